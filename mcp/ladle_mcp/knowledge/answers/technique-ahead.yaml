# Model-written. No expert has reviewed these.
kind: technique
answers:
  reheat-pizza:
    says: >-
      Reheat pizza in a dry frying pan over medium heat for 3 minutes, then add a teaspoon of water
      beside it and cover for 1 to 2 more. Or bake it at 190°C (375°F), or 170°C (340°F) fan, for 8
      to 10 minutes. Reheat it once only, until steaming hot.
    asks:
      - best way to reheat pizza
      - leftover pizza goes soggy in the microwave
      - reheat pizza in the oven how long
      - warm pizza in a pan
      - make last night's pizza crispy
      - what temp to reheat pizza
      - how make hot again pizza
      - heat up a cold slice
      - reheated pizza is always rubbery
      - revive takeaway piza
      - last nights dominos, best way to warm it
      - leftover pizza goes floppy in the microwave
      - cold pizza hot again
      - can i do yesterdays slices in a skillet
      - how to heat again pizza from fridge
      - Jake wants the rest of the pepperoni pizza for lunch how long in oven
      - reheet piza
      - day old margherita without the crust going like cardboard
      - half a Domino's in the fridge and a hangover, how do I get it crisp again
      - last night's New York slices go rubbery in the microwave, better way?
      - can I warm leftover pizza on the tawa, no oven in hostel
      - How to heat the pizza of yesterday so it's not like gum?
      - kids want party pizza from the fridge for lunch, what oven temp to revive it
      - cold piza, frying pan trick, how does it go agen
  reheat-pasta:
    says: >-
      Reheat pasta with 1 to 2 tablespoons of water a portion, in a pan over medium heat or covered
      in the microwave for 2 to 3 minutes, stirring halfway. Plain pasta needs only a minute in
      boiling water. Reheat it once only, until steaming hot throughout.
    asks:
      - best way to reheat pasta
      - leftover spaghetti dries out
      - how to reheat mac and cheese
      - microwave pasta how long
      - warm up plain noodles
      - creamy pasta goes oily when reheated
      - how heat yesterday pasta
      - cold pasta is one solid lump
      - reheat penne on the stove
      - make leftover pasta taste fresh
      - warming up yesterdays spag bol
      - leftover mac and cheese dries out when i nuke it
      - cold penne stuck in a block how do i heat it
      - how long microwave pesto pasta from the fridge
      - reheat spaghetti
      - can i just dunk last nights fusilli in hot water
      - husband home late how does he warm his tagliatelle
      - how to make hot again the cooked macaroni
      - last night's spag bol has set into a brick, how do I warm it nicely
      - taking penne to the office, how to microwave it without it drying out
      - my tallarines from yesterday are stuck together, best way to heat
      - mac and cheese from the fridge goes claggy when I warm it for the kids
      - What is the best method of reviving plain cooked linguine for supper?
      - red sauce pasta from fridge becomes dry on heating, should I add water
  reheat-chips:
    says: >-
      Reheat chips (fries) and other fried food in one layer at 200°C (400°F), or 180°C (350°F) fan,
      for 5 to 10 minutes, or in an air fryer at 180°C (350°F) for 3 to 5. Thick pieces need about
      twice that. A microwave makes them limp. Reheat once only, until steaming hot inside.
    asks:
      - how to reheat chips
      - make leftover fries crispy again
      - reheat fries in the air fryer
      - chip shop chips next day
      - reheating roast potatoes
      - microwaved fries are soggy
      - how make french fries crunchy again
      - warm up fried food without it going soft
      - reheat spring rolls crispy
      - best way to heat up wedges
      - leftover mcdonalds fries any way to save them
      - chippy chips gone cold
      - warm up kfc so its still crunchy
      - samosas from yesterday how to heat without going soft
      - can i microwave last nights onion rings
      - reheat spring rolls airfryer
      - cold schnitzel want it hot and crispy again
      - how to make pakoras hot again for evening tea
      - chippy gave us a mountain last night, can I crisp them up from the fridge
      - leftover samosas go limp in the microwave, want them crunchy for chai
      - slap chips from yesterday, will the air fryer bring them back
      - cold Popeyes and fries in the fridge, how do I get the crunch back
      - lumpia from the party are soft now, how to make crispy again
      - How I heat fried empanadas from the fridge so they aren't soggy?
  reheat-roast:
    says: >-
      To reheat roast meat without drying it, slice it, add a few spoons of water or its own juices,
      cover tightly and heat at 160°C (325°F), or 140°C (275°F) fan, for 15 to 25 minutes. Reheat it
      once only, until steaming hot throughout, 75°C (167°F).
    tips:
      - Simmering the slices in gravy keeps them moist.
    asks:
      - how to reheat roast beef without drying it
      - best way to warm leftover turkey
      - reheated chicken is always dry
      - heat up sliced roast pork
      - reheat roast lamb in the oven
      - keep leftover meat moist
      - how warm roast meat and stay soft
      - warming up yesterday's joint
      - reheat brisket
      - leftover roast goes tough when I heat it
      - sundays beef goes like leather when i warm it
      - how to heat up leftover turkey so its not dry
      - warm cold lamb
      - got half a cooked pork joint want it hot for tonight
      - can i warm yesterdays carved chicken in the gravy
      - leftover brisket oven temp to heat back up
      - reheting roast dinner meat
      - xmas ham slices hot again but still juicy
      - Boxing Day and I want the turkey hot without it turning to cardboard
      - leftover pernil from Nochebuena, how to warm it and keep it juicy
      - half a roast chook in the fridge, how do I heat it so it's not stringy
      - My late wife could warm Sunday's beef without toughening it. How is it done?
      - meat from the asado gets dry like shoe when I heat again
      - got sliced tri tip from yesterdays cookout, oven temp to warm it up moist
  reheat-lasagne:
    says: >-
      Reheat chilled lasagne or a similar bake, sprinkled with water and covered in foil, at 180°C
      (350°F), or 160°C (325°F) fan: 20 to 25 minutes for a portion and 40 to 50 for a whole one. Or
      microwave a portion, without foil, for 3 to 5 minutes. Reheat once only, to 75°C (167°F) in
      the centre.
    asks:
      - how to reheat lasagne
      - lasagna from the fridge how long in the oven
      - microwave a slice of lasagna
      - reheat a pasta bake
      - warm up cottage pie
      - lasagne hot at the edges cold in the middle
      - how heat again lasagna
      - reheat a casserole without drying it
      - what temp for leftover lasagna
      - cover with foil to reheat moussaka?
      - leftover lasagna how long to warm through
      - yesterdays cottage pie is in the fridge what temp to heat it up
      - reheat moussaka
      - warmed a slice of lasagne and the middle is still cold
      - neighbour dropped off a cooked tuna bake, its chilled, how do i heat it
      - can i zap a square of baked ziti
      - heating up last nights enchiladas in the oven
      - whole cooked shepherds pie from fridge how many mins
      - church ladies left us a cooked hotdish, it's in the fridge, how do I heat it
      - yesterday's pastitsio for six, how long in the oven to get the middle hot
      - pastel de papa from the fridge, which temperature to warm it again
      - one square of lasagne for my night shift, how long in the microwave
      - half a bobotie left from Sunday, how to heat it without drying the top
      - mum sent over her cooked potato bake chilled, foil on or off to reheet
  frozen-lasagne:
    says: >-
      Cook a frozen homemade lasagne or similar bake, covered, at 180°C (350°F), or 160°C (325°F)
      fan, for about 1¼ to 1½ hours, then 15 minutes uncovered, until the centre is steaming hot,
      75°C (167°F). For a bought one, follow the packet. A frozen glass or ceramic dish can crack in
      a hot oven.
    asks:
      - can I cook lasagne from frozen
      - how long for a frozen lasagna
      - forgot to defrost the casserole
      - frozen shepherd's pie in the oven
      - do I need to thaw lasagne first
      - bake a freezer pasta bake
      - lasagna is ice, direct in oven?
      - what temp for frozen homemade lasagna
      - freezer to oven cottage pie
      - frozen enchiladas bake time
      - forgot to defrost the lasagne can it go straight in
      - cottage pie rock solid how long in oven
      - lasagna from frozen
      - mums moussaka from the freezer what temp
      - can pyrex of baked ziti go freezer to oven
      - frozen pasta bake been in 40 mins still ice in the middle
      - how to cook freezed cannelloni i made last month
      - tray of enchiladas in the deep freeze need it for 6pm no time to thaw
      - new baby, no sleep, friend's homemade lasagne is frozen solid, how do I cook it
      - meant to thaw the King Ranch casserole and didn't, can it bake as is
      - my pastel de choclo is frozen like a rock, direct to oven how long
      - Might a home-made shepherd's pie be baked straight from the freezer this evening?
      - tuna mornay bake's a block of ice and footy training ends at seven
      - frozen lazanya i made last month, what temp and do i cover it
  frozen-pie:
    says: >-
      Bake a frozen homemade pastry pie in a metal tin on a hot tray at 200°C (400°F), or 180°C
      (350°F) fan, for 20 minutes, then 20°C (about 25°F) lower for 40 to 60 more, covering it if it
      darkens. The centre must reach 75°C (167°F). Thaw one with raw meat first, and for a bought
      pie follow the packet.
    asks:
      - can I bake a pie from frozen
      - how long for a frozen apple pie
      - frozen chicken pot pie oven time
      - should I thaw a pie before baking
      - homemade steak pie straight from the freezer
      - frozen pie burnt on top and cold inside
      - pie is frozen how cook
      - what temperature for a frozen pie
      - unbaked frozen fruit pie
      - forgot to defrost the pie
      - apple pie straight from freezer to oven ok
      - how long for a frozen steak pie i made
      - pie from frozen
      - do i have to thaw my chicken pot pie before baking
      - nans meat pie is frozen solid what temp
      - froze an unbaked cherry pie how do i cook it
      - frozen pie crust getting dark but filling is icy
      - didnt defrost the shortcrust leek pie, tea is at 6
      - froze an unbaked peach pie in August for Thanksgiving, how do I bake it now
      - mum's homemade steak and kidney pie is straight out the chest freezer, oven time?
      - my tarta de acelga with pastry is frozen, must I defrost before oven
      - bacon and egg pie I made is frozen hard, need it for tea
      - How long should a frozen home-made Bramley pie have, and at what heat?
      - tourtiere from memere is still froze and reveillon is tonight
  batch-cooking:
    says: >-
      For batch cooking, choose saucy dishes such as stews, curries and soups. Cool them in shallow
      containers, get them into the fridge or freezer within 2 hours (1 hour for rice), and label
      them. Keep 2 days' worth in the fridge (rice 1 day) and freeze the rest in portions, best used
      within 3 months.
    asks:
      - batch cooking tips
      - how do I start meal prepping
      - what kind of meals freeze well
      - cook once for the whole week
      - how to portion freezer meals
      - filling the freezer before the baby comes
      - i want cook sunday for all week how
      - best way to store batch cooked food
      - how to organise bulk cooking
      - meal prep for beginners
      - want to cook once on sunday for the whole week
      - meal prep tips
      - baby due in 3 weeks how do i stock the freezer with dinners
      - made a giant pot of chilli for the week how much goes in fridge vs freezer
      - what meals are good to make in bulk
      - bach cooking where to start
      - i work nights, can i make many days dal and sabzi together and store
      - student here how do i cook loads and portion it up safely
      - hip operation next month, I want to cook and put away dinners beforehand
      - I make big pots of stew and egusi on Saturdays, how best to portion for the week
      - both of us working, want to cook rajma and curries on Sunday for weekdays
      - I want cook guisos one day for all the month, how to organize
      - hubby's FIFO and I'm flat out, how do I start doing bulk freezer meals
      - skint till payday, gonna cook loads at once, how do i pack it all away
  freezes-badly:
    says: >-
      Watery raw salad and fruit, boiled eggs, mayonnaise, custard, jelly and thin creamy sauces
      freeze badly, turning limp, rubbery or split. Chunks of potato go grainy, pasta softens and
      fried coatings lose their crunch. Undercook things slightly for the freezer, and add delicate
      ingredients after reheating.
    asks:
      - what doesn't freeze well
      - foods you shouldn't freeze
      - what goes weird in the freezer
      - why did my soup go grainy after freezing
      - which meals are bad for freezing
      - what should I leave out of freezer meals
      - which food no good for freezer
      - why is my food mushy after thawing
      - things that split when frozen
      - list of stuff not to freeze
      - what shouldnt i freeze
      - does potato salad freeze ok
      - soup came out the freezer and the spuds are all mealy
      - can hard boiled eggs go in the freezer
      - froze cucumber now its mush
      - foods not good for freezer
      - trifle will freeze fine wont it
      - why did my creamy sauce go weird after being frozen
      - going away for a month, which things aren't worth putting in the freezer
      - my aloo curry came out of the freezer with potatoes like wet sponge
      - can I freeze the ensalada rusa or will the mayonnaise go strange
      - Which ingredients ought I to omit from meals I am freezing for my father?
      - loads of egg mayo and lettuce left from the christening, any good frozen
      - thawed my chowder and its all grainy and seperated, why
  keep-warm:
    says: >-
      Keep cooked food warm in an oven at about 100°C (210°F), covering moist dishes and leaving
      crisp ones uncovered on a rack. It must stay at 63°C (145°F) or above, and is best within an
      hour. For a long delay, cool it, refrigerate it and reheat it once.
    asks:
      - how do I keep food warm
      - guests are late and dinner is ready
      - what oven temp to keep things warm
      - keep pancakes hot while I cook the rest
      - hold dinner without drying it out
      - keep fried food crisp between batches
      - how keep food hot until husband come
      - keeping dishes hot for a buffet
      - one dish is ready too early
      - how to get everything to the table hot
      - dinners ready and hes stuck in traffic
      - guests are 45 mins late what do i do with the food
      - keep pancakes hot while i cook the rest
      - what oven temp just to hold food
      - chicken is done but the potatoes need another half hour
      - how to stop pooris going cold till everyone sits
      - keeping tea warm til Mia is back from swimming
      - how long can a casserole sit in a low oven once its cooked
      - roast's ready and my daughter's train is delayed forty minutes, how do I hold it
      - frying latkes for fifteen, how do the first ones stay hot and crisp
      - biryani is done but the guests are on Indian time, how to keep it hot
      - jollof and chicken ready, people still at church, how do I keep everything warm
      - How to maintain the enchiladas hot until my family arrives?
      - The speeches are overrunning. At what temperature may I hold the main course?
      - snags are cooked but the rest of the barbie's miles off, keep them warm how
      - doing schnitzels two at a time, want us all to eat together
      - turkeys done an hour early and the sides arnt, can it stay warm in the oven
      - so he's just texted he's running late and the pie's ready now what
      - making many dishes for reunion dinner, first ones get cold before I finish
      - waffles for a sleepover crowd, where do I park them so they stay hot
  crowd-quantities:
    says: >-
      For a crowd, allow each adult about 400 g (14 oz) of a main dish, 100 g (3½ oz) of each side,
      or 300 ml (1¼ cups) of soup, and half that for young children. With several dishes, cut each
      by a third.
    tips:
      - Allow 75 g of uncooked rice each.
      - Allow 175 g (6 oz) of raw boneless meat each.
      - Allow 100 g of dry pasta each.
    asks:
      - how much food for 20 people
      - quantities for a crowd
      - how much to cook per person for a party
      - catering for 12, how much do I need
      - buffet portions per head
      - worried I won't have enough for everyone
      - many guest coming how much food make
      - how much chilli for 30
      - portion sizes for a big family gathering
      - how many sides per guest
      - how much chilli for 20 people
      - feeding 12 adults and 6 kids how much do i make
      - party portions per head
      - how many kg biryani for 30 guests
      - how many litres of soup for 25 at scouts
      - whole family coming scared i wont have enough food
      - how much coleslaw and sides per person for a buffet
      - rice quantity for 15 persons
      - doing jollof and stew for forty at a naming ceremony, how much per head
      - pozole for 25 at the posada, how many litres should I make
      - housewarming puja with 35 people, how much rice and sabzi to cook
      - I am catering a funeral tea for thirty. What quantity per person is usual?
      - pulled pork and three sides for a graduation party of fifty, how many pounds
      - eighteen rellies for Chrissy lunch, half are kids, how much tucker
      - how much pancit and adobo for 30 guests, I always overcook
      - hotpot supper for the rugby club, 22 big lads, how much do i need
      - so it's my turn to host iftar for twenty how do I work out amounts
      - potjie for sixteen adults, how many kilos of meat must I buy
      - never cooked for more then four and theres 14 coming, how much food
      - bonfire night soup for the whole street, about forty, what do I allow each
  doubling-recipe:
    says: >-
      To double a recipe, double the ingredients, but start with 1½ times the salt and hot spices
      and then taste. Keep the same temperature and don't double the time: two tins, or a wider one
      at the same depth, take about as long, while a deeper dish needs a quarter to a half longer.
    asks:
      - if I double the recipe do I double the time
      - how to double a recipe
      - does twice as much take longer to cook
      - should I double the spices
      - can I double a cake recipe
      - tripling a stew, what changes
      - i make two times more, same minutes?
      - oven temp for a double batch
      - scaling up tips
      - double batch cooking time
      - recipe serves 4 i need 8
      - if i make twice as much does it take twice as long
      - double batch curry do i double the chilli too
      - scale up recipe
      - 2x the brownies same oven temp?
      - making two lots of cottage pie in one go what changes
      - dubble the recipe salt also dubble?
      - in laws staying so need twice the goulash
      - cousins just invited themselves so I need twice the hotpot, does the time double too
      - making two times the chole for langar, should masala and salt also be double
      - If I duplicate the pastel de elote recipe, the oven is the same?
      - two batches of zucchini slice in one deep dish, how much longer will it take
      - I wish to double my usual casserole for the bell-ringers. What needs adjusting?
      - dubbling my jambalaya for the tailgate, twice the cayenne or no
  halving-recipe:
    says: >-
      To halve a recipe, halve the ingredients, keep the same temperature and use a pan or tin with
      about half the area, so the depth stays the same. Start checking at about two thirds of the
      time, and watch that sauces don't dry out.
    asks:
      - if I halve the recipe is the time halved
      - how to halve a recipe
      - does a smaller amount cook faster
      - half a cake recipe what tin
      - cutting a recipe down for two
      - same oven temp for half?
      - i make only half, how long cook
      - half batch baking time
      - scaling down tips
      - what changes when you make half
      - recipe is for 4 and theres only 2 of us
      - half the amount means half the time right
      - scale down recipe
      - want a half batch of flapjacks what tin
      - how to make only half quantity of this kheer
      - live alone, can i cut the casserole recipe in two
      - halfing a recipe oven temp same?
      - dont need 8 servings of cobbler just 4
      - just me since Jean passed, how do I make half of our crumble recipe
      - cornbread recipe feeds eight and there's two of us, what pan for half
      - I want do only the half of the budín, bake same minutes?
      - flatmates have gone home so making half the biryani bake, is timing also half
      - only enough butter for half a batch of slice, what tin and how long
      - cuttin a stew recipe in half for me and the wife, anything to watch
  assemble-ahead:
    says: >-
      Most bakes, such as lasagne, can be assembled a day ahead: cool the cooked parts quickly, then
      cover and refrigerate. Add 15 to 20 minutes to the baking time, and check that the centre is
      steaming hot, 75°C (167°F). Add crunchy toppings at the last moment, and never part-cook meat
      to finish later.
    asks:
      - can I assemble lasagne the night before
      - make a casserole ahead and bake later
      - prep dinner in the morning and cook tonight
      - how much longer if it's cold from the fridge
      - can I put the pasta bake together early
      - what can I do the day before a dinner party
      - i prepare today and oven tomorrow ok?
      - make ahead cottage pie
      - build enchiladas in advance
      - get ahead on tomorrow's bake
      - can i put the lasagne together tonight and cook it tomorrow
      - prep cottage pie in morning bake at 6
      - make ahead pasta bake
      - built the moussaka yesterday not baked yet how much extra time from fridge
      - ok to roll enchiladas the night before
      - when do the breadcrumbs go on if i prep the gratin a day early
      - can i layer up the casserole before work and oven it later
      - want fish pie ready to go in the oven for tomorrows guests
      - christening's Sunday morning, can I build the lasagne Saturday and just bake it after
      - want the green bean casserole put together Wednesday, when do the onions go on
      - Can I leave the pastel de papa armed in the fridge and bake tomorrow?
      - bobotie for book club, can I get it in the dish the night before
      - I should like to prepare the moussaka in the morning and bake it at seven.
      - potato bake for tomorrow's barbie, okay to layer it up tonight
      - macaroni pie assembled from yesterday, not baked, how much longer in the oven
      - on a late shift tomorow, can i make up the cottage pie for him to bung in
      - so if I stuff the cannelloni now and fridge them can they cook tomorrow night
      - fasting tomorrow, want the macarona bechamel layered today and baked before iftar
      - for party I want to set the veg au gratin in advance and bake when guests come
      - breakfast strata for Christmas morning, can it sit assembled overnight in the fridge
  cake-ahead:
    says: >-
      Most cakes can be baked 1 to 2 days ahead: cool them fully, wrap them tightly and keep them at
      room temperature, or freeze the plain layers for up to 3 months. Decorate on the day or the
      night before, and refrigerate any cake with a fresh or perishable filling.
    asks:
      - how far ahead can I bake a birthday cake
      - can I make the cake the day before
      - party is saturday, when should I bake
      - keep a sponge fresh overnight
      - when to ice a cake made in advance
      - bake cupcakes ahead of time
      - i make cake 2 day before is ok?
      - how to store cake layers before decorating
      - will the cake go dry if I bake it early
      - make ahead cake timeline
      - party is saturday can i bake the cake thursday
      - how early can i make a birthday cake
      - freeze sponges ice later
      - will Evies cake be stale if i do it 2 days before
      - can i frost the cake the night before
      - cake in advance
      - no time next week can i bake the layers now
      - baked the chocolate cake today for sunday how do i keep it nice
      - working all Friday and the twins' party is Saturday, how early can I bake
      - can I do the sponge for lamingtons two days before the fete
      - The quinceañera is Sunday, can I bake the layers on Friday?
      - daughter's first birthday, want to finish cake beforehand, how to keep it fresh
      - Might I bake and freeze the tiers three weeks before our anniversary party?
      - red velvet for mothers day, bake ahed and frost when?
  reheat-soup-stew:
    says: >-
      Reheat soup, stew or curry in a pan over medium heat with a splash of water, stirring, until
      it simmers throughout, about 5 to 10 minutes. From frozen, start low with the lid on and break
      it up as it thaws. Reheat it once only, and never in a slow cooker.
    asks:
      - best way to reheat stew
      - how to heat soup from frozen
      - warm up leftover curry
      - frozen block of bolognese, how do I heat it
      - reheat chili on the stove
      - stew catches when I reheat it
      - how make hot soup from freezer
      - leftover soup has gone thick, how to warm it
      - how long to heat a portion of curry
      - reheating batch cooked sauce
      - best way to warm up last nights curry
      - frozen block of soup straight in the pan?
      - reheat dal
      - can i heat yesterdays stew in the crockpot
      - how long to heat leftover chilli on the stove
      - goulash from fridge how to make hot again
      - warming minestrone for the kids lunch
      - tub of tagine from the freezer how do i heat it through
      - mum sent me back to uni with frozen scouse, how do I heat it
      - yesterday's pozole is in the fridge, best way to warm the whole pot
      - egusi from the freezer is one block, how to warm it without burning
      - last night's rajma has gone thick, how should I heat it for lunch
      - What is the proper way to warm a chilled venison casserole on the hob?
      - quart of gumbo froze solid and company's coming, can it go right in the pot
      - kimchi jjigae from yesterday, how many minutes on stove to heat again
      - pumpkin soup's straight from the freezer, kids home from footy in twenty
      - reheeting lamb curry without it catching on the bottom, how
      - so I've got cold chili can I warm it in the crockpot or use the stove
      - neighbour brought sinigang, it's chilled now, how do I heat it properly
      - oxtail stew has set to jelly in the fridge, how to bring it back hot
