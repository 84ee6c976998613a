# Model-written. No expert has reviewed these.
kind: technique
answers:
  term-simmer:
    says: >-
      To simmer is to keep liquid just below the boil, about 85 to 95°C (185 to 203°F), with small
      bubbles rising gently. Bring it to the boil, then turn the heat low. A boil has big, fast
      bubbles, and a rolling boil keeps going when stirred.
    asks:
      - what does simmer mean
      - simmer vs boil
      - what does a simmer look like
      - what heat is simmering
      - should it bubble when simmering
      - what's a rolling boil
      - simmer meaning easy english
      - bring to the boil then simmer, how
      - how low is a gentle simmer
      - how do I simer
      - should it be bubbling when it says simmer
      - whats a rolling boil
      - how do i get a gentle simmer
      - are tiny bubbles enough for the soup
      - bring to boil then simmer meaning
      - simer what temperature
      - recipe says simmer the dal, does that mean big bubbles or little ones
      - English is my second language, what is difference between simmer and boil
      - Gran's jam card says rolling boil and her stew says simmer. What do these look like?
      - so it says bring to a simmer how do I know when it's simmering
      - wot does simmer gently actualy mean, first time making soup here
  term-lid:
    says: >-
      Keep the lid on to hold in heat and moisture, as when bringing water to the boil, steaming or
      braising. Leave it off to thicken, brown or crisp. If a recipe doesn't mention a lid, it
      usually means uncovered.
    asks:
      - lid on or off
      - should I cover the pot
      - do I simmer with the lid on
      - recipe doesn't say whether to cover
      - what does partially covered mean
      - does a lid make it cook faster
      - i close the pot or open
      - covered or uncovered for soup
      - when do you use a lid
      - does the stew need its lid
      - recipe doesnt say to cover it
      - should i cover the curry while it cooks
      - does a lid make water boil quicker
      - what difference does a lid make
      - bolognese covered or not
      - do i keep the vessel open or closed
      - when to take the lid off the pot
      - recipe for goulash doesn't say lid on or off, which do I assume
      - should I cover the kadai while the gravy is cooking or leave it open
      - Does it really matter whether the saucepan is covered? My husband keeps lifting the lid.
      - when i must put the cover on pot and when not
      - stew's on now, lid on or lid off if I want it thicker
  term-saute:
    says: >-
      To sauté is to fry small pieces quickly in about a tablespoon of oil over medium-high heat,
      stirring or tossing often, until lightly browned and just tender. Use a wide pan and don't
      crowd it.
    asks:
      - what does saute mean
      - how do I sauté
      - is sauteing the same as frying
      - what heat to saute
      - how much oil for sauteing
      - recipe says saute the veg
      - sautee what is it
      - define sauté
      - sauteed means what
      - do I stir when I saute
      - is sauteing just frying
      - how to sautee mushrooms
      - saute heat level
      - recipe says saute the capsicum how
      - how much oil to saute
      - sotay meaning
      - do i keep stirring when i saute zucchini
      - meal kit card says sauté the veg, is that just a posh word for fry
      - what means saute in recipe, how much oil and which fire
      - Would you explain sautéing? I have taken up cooking at seventy-four.
      - it says sawtay the peppers and I've no idea what I'm meant to do
      - is sauteing same like our bhuna or something different, how is it done
  term-fold:
    says: >-
      To fold is to mix gently so that air stays in. With a spatula or large metal spoon, cut down
      through the middle, sweep along the bottom and turn the mixture over the top. Turn the bowl
      and repeat, stopping as soon as no streaks remain.
    asks:
      - what does fold in mean
      - how do I fold egg whites
      - folding vs stirring
      - fold in the flour how
      - can I fold with a mixer
      - how to mix without knocking the air out
      - fold the batter i not understand
      - what tool for folding
      - recipe says gently fold
      - how do you fold in the cheese
      - how to fold egg whites
      - fold vs stir
      - can i use the electric whisk to fold in flour
      - how to mix mousse without knocking the air out
      - cut and fold method
      - when do i stop folding
      - it says fold in the cream, fold it how
      - it says fold in the egg whites, fold how, it's a liquid
      - making a chiffon cake with my niece and neither of us knows what folding means
      - what is meaning of fold the flour gently, with which tool
      - Could you describe how to fold cream into a mousse without deflating it?
      - is folding diffrent to stirring or can i just use the whisk
  term-blanch:
    says: >-
      To blanch is to boil food very briefly, usually 1 to 3 minutes, then plunge it into iced water
      to stop the cooking. It keeps vegetables bright and crisp, readies them for freezing and
      loosens skins.
    asks:
      - what does blanch mean
      - how do I blanch
      - why blanch vegetables
      - what's the ice bath for
      - is blanching just boiling
      - how long is blanching
      - blanch meaning in cooking
      - recipe says blanch and refresh
      - what is shocking in cold water
      - define blanched
      - what is blanching
      - how to blanch green beans
      - why ice water after boiling veg
      - blanch palak how long
      - recipe says blanch the tomatoes
      - blanche meaning
      - quick boil broccoli before freezing?
      - blanch and shock
      - Korean namul recipe says blanch first, what exactly do I do
      - what does blanch mean and is the bowl of ice really needed
      - in recipe is written blanch and refresh, i don't understand this words
      - My gardening book says to blanch things. What does that involve, please?
      - is blanching just boiling for a bit, how long is it suposed to be
  term-parboil:
    says: >-
      To parboil is to boil food until only partly cooked, usually 5 to 10 minutes, before roasting
      or frying it. The outside should be softening and the middle still firm. Drain it and let it
      steam dry.
    asks:
      - what does parboil mean
      - how do I parboil
      - why parboil before roasting
      - parboil vs blanch
      - what is par cooking
      - how soft is parboiled
      - par boil meaning please
      - recipe says part boil
      - is parboiling fully cooking
      - define parboil
      - how long to par boil potatoes
      - parboil carrots
      - how soft should spuds be before roasting
      - half boil the gobi before frying how long
      - par boil parsnips first how
      - parboyl meaning
      - mum texted parboil them first and now she's not answering, what's that mean
      - what is parboil, is it half boil like we say in India
      - How can I tell when something is parboiled rather than fully cooked?
      - recipe says par boil before it goes on the barbie, how long is that
      - so it wants the veg parboiled what am I actually doing there
  term-broil:
    says: >-
      To broil is American for cooking under the grill, with strong heat from above. Put the food 10
      to 15 cm (4 to 6 inches) below it on a metal tray, with no baking paper or glass, and watch
      closely. In American recipes, grill means barbecue.
    asks:
      - what does broil mean
      - is broiling the same as grilling
      - what's a broiler in the uk
      - how do I broil
      - british recipe says put under the grill
      - my oven has no broil setting
      - broil what is it
      - bake vs broil
      - how far from the broiler
      - american recipe says broil 2 minutes
      - what is broil
      - american recipe says broiler i dont have one
      - is broil the same as grill
      - can pyrex go under the grill
      - broil 2 minutes meaning uk
      - parchment under broiler ok?
      - british recipe says put under the grill do they mean bbq
      - American recipe says broil five minutes, what's that on a British cooker
      - my oven in new apartment has button BROIL, what it does
      - Is broiling the same as grilling? I'm in Auckland with a US cookbook.
      - says finish under the broiler and i thought that was a kind of chicken
      - how close to the top does the tray go when you broil something
  term-al-dente:
    says: >-
      Al dente means cooked through but still slightly firm to bite, with no hard, chalky centre.
      Start tasting 2 minutes before the packet time is up.
    asks:
      - what does al dente mean
      - what is al dente like
      - is al dente undercooked
      - how do I get it al dente
      - aldente meaning
      - what does firm to the bite mean
      - al dente is what in english
      - recipe says cook until al dente
      - define al dente
      - all dente?
      - what is al dente
      - should pasta have a bit of bite
      - how to tell spaghetti is al dente
      - white bit in the middle of the penne is that right
      - does al dente mean undercooked
      - when to start testing pasta so its firm
      - recipe says risotto al dante
      - my Italian housemate keeps saying al dente and I just nod, what is it
      - how i know the spaghetti is al dente and not just raw
      - The packet advises cooking until al dente. What texture is intended?
      - whats al dentay mean, its on the back of the rigatoni
      - cooking for a girl from Naples tonight how do I hit al dente
  term-dice:
    says: >-
      To dice is to cut into even cubes: about 5 mm (¼ inch) for fine, 1 cm (½ inch) for medium and
      2 cm (¾ inch) for large. Chopped is rougher, minced is as fine as you can, and julienne is
      matchsticks. Keep your fingertips curled under.
    asks:
      - what does dice mean
      - difference between chopped and diced
      - how small is finely chopped
      - what does mince mean for garlic
      - what is julienne
      - how big is a dice
      - diced how i cut
      - roughly chopped meaning
      - what size are cubes in a recipe
      - knife cuts explained
      - chopped vs diced
      - how small is finely diced
      - whats julienne
      - mince the shallot meaning
      - how big should the carrot cubes be
      - difference between cutting words in recipes
      - how to dice a pepper without cutting my fingers
      - recipe has diced, chopped and minced all in one list, are they different
      - how small is finely diced supposed to be, like a pea or a sugar cube
      - what means julienne, it is in my japchae recipe for the vegetables
      - "For my catering course: what sizes are small, medium and large dice?"
      - it says dice everything and I don't know how big to cut it
  term-zest:
    says: >-
      Zest is the thin, coloured outer skin of citrus fruit. Wash the fruit, scrubbing off any wax
      in hot water, and grate it finely before juicing, stopping at the bitter white pith. With no
      grater, peel it thinly and chop it.
    asks:
      - what is zest
      - how do I zest a lemon
      - zest without a zester
      - is zest the same as rind
      - how deep do I grate an orange
      - can I zest waxed lemons
      - zest of lime means what
      - what is pith
      - zest or juice first
      - recipe wants grated peel, how
      - how to zest a lemon without a zester
      - do i grate the white part of the orange
      - waxed lemons ok to grate
      - lime rind how to get it off
      - zest of one lemon means the skin?
      - no grater need orange zest
      - drizzle cake wants zest of two lemons, is that the peel or the juice
      - no grater in this holiday cottage, how do I zest an orange
      - what is zest of limón, how deep i should grate it
      - My lime zest tasted bitter. Have I taken too much of the white?
      - how do u zest a waxed lemon and do i do it befor squeezing
  term-pinch:
    says: >-
      A pinch is what you can hold between finger and thumb, about one sixteenth of a teaspoon. A
      dash is about ⅛ teaspoon, a splash or drizzle 1 to 3 teaspoons, a knob 1 to 2 tablespoons (15
      to 25 g) and a handful about 30 g. None needs to be exact.
    asks:
      - how much is a pinch
      - what's a dash
      - how big is a knob of butter
      - how much is a splash
      - what counts as a handful
      - pinch of salt in teaspoons
      - a pinch is how many
      - what does a drizzle mean
      - how much is a glug of oil
      - generous pinch meaning
      - knob of butter in grams
      - whats a dash
      - how big is a handful
      - splash of milk is how much
      - drizzle of oil meaning
      - pinch of hing in teaspoons
      - recipe says a glug and a knob i need real amounts
      - Nan's recipes are all a knob of this and a dash of that, how much is that
      - how much is one pinch in teaspoon, I like exact measure
      - Jamie says a handful and a splash, my hands are huge, actual amounts please
      - What quantity is meant by a knob of butter in British recipes?
      - is a chutki the same as a pinch and how much is it really
  term-creaming:
    says: >-
      To cream is to beat a recipe's soft fat and sugar together until pale and fluffy, which traps
      air for a light bake. It takes 3 to 5 minutes with a mixer, or about 10 with a wooden spoon.
      The fat should be soft but not melted.
    asks:
      - what does cream the butter and sugar mean
      - how long to cream butter and sugar
      - what is light and fluffy supposed to look like
      - creaming by hand
      - what is the creaming method
      - can I cream melted butter
      - recipe say cream together but no cream in list
      - beat until pale meaning
      - why cream butter first
      - how do I know it's creamed enough
      - what does cream butter and sugar mean
      - how long til light and fluffy
      - creaming by hand no mixer
      - can i cream with melted butter
      - it says cream together but theres no cream in the recipe
      - creaming method
      - how pale should the butter and sugar go
      - why beat marg and sugar first
      - it says cream the butter and sugar but there's no cream in the ingredients
      - how long do I beat butter and sugar till light and fluffy, arm's dying
      - what is meaning to cream in cake recipe, butter must be melted?
      - Making a Victoria sponge for the fête. How do I know when it is properly creamed?
      - creaming marg and suger for fairy cakes what should it look like
  term-braise:
    says: >-
      To braise is to brown food, then cook it slowly, covered, with liquid about halfway up it. Use
      a very low hob, or an oven at 160°C (325°F), or 140°C (275°F) fan; tough cuts take 2 to 3
      hours to turn tender.
    asks:
      - what does braise mean
      - how do I braise
      - braising vs stewing
      - how much liquid for a braise
      - what oven temp for braising
      - what is pot roasting
      - braised meaning on recipe
      - can I braise on the stove
      - define braising
      - why braise something
      - what is braising
      - how to braise short ribs
      - braise oven temp
      - does braised mean fully under the stock
      - brase meaning
      - recipe says braise the lamb shanks how long
      - can i braise cabbage on the hob
      - butcher said just braise it and I was too shy to ask what that is
      - what is braising, how much liquid must be in the pot
      - Is braising different from stewing or pot roasting? I have a new Dutch oven.
      - recipe says braze low and slow, what oven temp does that mean
      - is schmoren what English calls braise and how is it done exactly
  term-season:
    says: >-
      Season to taste means add a little salt, stir, taste and repeat until the flavour seems full,
      once the food is cooked. Start with ¼ teaspoon in a dish for four. Never taste raw meat
      mixtures, and take out a baby's portion before salting.
    asks:
      - what does season to taste mean
      - how much salt should I add
      - salt to taste is how much
      - what does season well mean
      - how do I season properly
      - when should I add salt
      - to taste meaning
      - adjust the seasoning means what
      - recipe gives no amount for salt
      - how do I know if it needs more salt
      - recipe just says season
      - how do i know how much salt to put
      - adjust seasoning meaning
      - how to season to taste when meatballs are raw
      - namak swad anusar how much for 4 people
      - when do i salt if the baby is sharing
      - recipe just says season to taste, I don't know what it's meant to taste like
      - what means season, is it about spices or salt, and how much
      - I find the instruction season to taste unhelpful. Where does one begin?
      - pot of soup for four says adjust seasoning how do I go about that
      - how much salt is too taste, im scared of overdoing it
  term-bain-marie:
    says: >-
      A bain-marie is a water bath for gentle heat. On the hob (a double boiler), sit a heatproof
      bowl over barely simmering water without touching it. In the oven, stand the dish in a
      roasting tin with hot water halfway up its sides.
    asks:
      - what is a bain marie
      - how do I set up a water bath
      - what's a double boiler
      - I don't have a double boiler
      - how much water in a bain-marie
      - why bake in a tray of water
      - bano maria how to do
      - should the bowl touch the water
      - ban marie meaning
      - bowl over a pan of simmering water how
      - dont own a double boiler
      - water bath for creme brulee how
      - how high does the water go round the ramekins
      - bowl over a pan of water thing
      - why does flan go in a tray of hot water
      - crème caramel recipe wants a bain-marie, is that something I have to buy
      - how do I rig up a double boiler with just a pan and a bowl
      - flan must bake in baño maría, how high the water should come
      - it says ban marie or something for the chocolate what is that
      - Would you explain what a water bath is in a cheesecake recipe?
  term-sweat:
    says: >-
      To sweat vegetables is to cook them gently in a little oil with a pinch of salt, often
      covered, for 5 to 10 minutes, until soft and see-through but not browned. If they start to
      colour, lower the heat and add a splash of water.
    asks:
      - what does sweat mean in cooking
      - how do I sweat vegetables
      - sweat the onions meaning
      - what does translucent mean in a recipe
      - sweating vs sauteing
      - soften without colouring how
      - recipe say sweat, what is this
      - lid on to sweat veg?
      - how long does sweating take
      - cook until softened but not browned meaning
      - what does sweat the onions mean
      - how to soften leeks without browning
      - cook until translucent meaning
      - sweating veg
      - onions keep colouring when theyre only meant to go soft
      - how long to sweat celery and carrot
      - lid on when sweating shallots?
      - is sweating different from frying
      - soup recipe says sweat the vegetables which sounds disgusting, what is it
      - what is to sweat the mirepoix, should it become brown or no
      - How does sweating differ from frying? My leek recipe is most particular about it.
      - chef on telly said sweat it all down, how long and what heat
      - ment to be sweating the soffritto but its going brown, is that wrong
  term-medium-heat:
    says: >-
      Medium heat is about the middle of the dial, 4 to 5 out of 9, where food sizzles steadily
      without smoking. Low is 1 to 3, for gentle bubbling; medium-high is 6 to 7, for browning; high
      is for boiling and searing. Hobs vary, so go by the sizzle.
    asks:
      - what is medium heat
      - what number is medium high
      - my hob goes 1 to 9, which is medium
      - how low is low heat
      - induction setting for medium
      - how do I know the pan is at medium
      - medium fire is how much
      - moderate heat on a gas stove
      - what does medium-low mean
      - stove dial numbers explained
      - what number is medium heat
      - my hob goes 1 to 9 whats medium high
      - low flame means what
      - how do i know the pan is on medium
      - induction setting for low
      - stove dial numbers
      - recipe says med-high is that nearly full
      - is 6 too high for medium
      - my induction goes one to nine, which number is medium high
      - recipe says medium flame but here I have electric stove with numbers only
      - New flat, new hob, everything burns. What counts as medium heat?
      - how can u tell if the pans on medium, dial markings have worn off
      - Please tell me what low, medium and high correspond to on a ceramic hob.
  herbs-fresh-dried:
    says: >-
      Use a third as much dried herb as fresh: 1 teaspoon of dried for 1 tablespoon of chopped
      fresh. Add dried and woody herbs early, so that they soften, and soft fresh herbs at the end.
    asks:
      - fresh vs dried herbs
      - how much dried herb equals fresh
      - are dried herbs stronger
      - when do I add herbs
      - dried to fresh ratio
      - do fresh herbs go in at the start or end
      - dry herb same amount like fresh?
      - is it worth buying fresh herbs
      - recipe says a tablespoon fresh, mine are dried
      - rule for cooking with dried herbs
      - dried basil instead of fresh how much
      - fresh to dried herbs
      - recipe wants 2 tbsp fresh thyme i have the jar
      - same amount of dried oregano right
      - when do i add dried herbs
      - have fresh dill recipe says 1 tsp dried
      - does fresh coriander go in at start or end
      - no fresh parsley only flakes
      - recipe wants three tablespoons fresh oregano and I've only the dried jar, how much
      - shop had no fresh dill for my tzatziki, how much dried equals it
      - if recipe say dry thyme one teaspoon, how much fresh from my balcony
      - What is the conversion between fresh and dried herbs? I am snowed in.
      - swapping dryed parsley for fresh do i use the same amount or less
  term-garlic-clove:
    says: >-
      A clove of garlic is one segment of the bulb (or head), which has about 10. One clove gives
      about 1 teaspoon chopped, or the same from a jar. To peel it, press it under the flat of a
      knife until the skin cracks.
    about: [garlic]
    asks:
      - what is a clove of garlic
      - is a clove the whole garlic
      - garlic clove vs bulb
      - how much is one garlic clove in teaspoons
      - how many cloves in a head of garlic
      - how much jar garlic is a clove
      - 2 clove garlic means 2 whole?
      - what's a head of garlic
      - is a garlic clove one of the little segments
      - how big is a clove of garlic meant to be
      - how much jarred garlic is one clove
      - easy way to peel garlic
      - clove vs bulb
      - 3 cloves in teaspoons
      - how many cloves in a head
      - 2 garlic cloves means 2 small pieces or 2 full
      - lazy garlic equivalent
      - is a clove of garlic the whole thing or one bit, about to put in three bulbs
      - I've got the lazy jar garlic, how many teaspoons make four cloves
      - what is one clove garlic, in my language we say tooth, is it same
      - How many cloves are there in a head of garlic? I'm writing the shopping list.
      - recipie says 2 cloves minced how much is that in spoons
  toast-spices:
    says: >-
      Toast whole spices in a dry pan over medium heat for 1 to 3 minutes, shaking, until fragrant,
      then tip them out at once. Ground spices burn fast, so fry them in a little oil for only 30 to
      60 seconds.
    asks:
      - how do I toast spices
      - what does bloom spices mean
      - why dry roast cumin seeds
      - my spices keep burning
      - how long to fry spices
      - can you toast ground spices
      - how roast masala in pan
      - cook until fragrant meaning
      - what is tempering spices
      - curry tastes of raw powder
      - how to toast cumin seeds
      - dry roast masala how long
      - spices keep burning in the pan
      - what does bloom the spices mean
      - can i toast ground coriander
      - how do i know sichuan peppercorns are toasted
      - oil or no oil for roasting whole spices
      - how long to fry curry powder
      - making garam masala like my dadi did, how long do I dry roast the whole spices
      - my cumin seeds go from nothing to burnt in seconds, how do you toast them
      - for berbere i must toast the spices first, with oil or dry pan
      - How can one tell when coriander seeds are sufficiently toasted for grinding?
      - says bloom the ground spices how long before they burn
  toast-nuts:
    says: >-
      Toast nuts in one layer at 180°C (350°F), or 160°C (325°F) fan, for 5 to 10 minutes, or stir
      them in a dry pan over medium heat for 3 to 5; seeds take about 2. Tip them out as soon as
      they are golden, as they burn quickly.
    asks:
      - how do I toast nuts
      - toasting pine nuts without burning
      - how long to roast almonds
      - toast walnuts in a pan
      - how to toast sesame seeds
      - oven temp for toasting pecans
      - how make nuts brown and crunchy
      - do I need oil to toast nuts
      - recipe says toasted hazelnuts
      - toast pumpkin seeds how
      - how to toast pine nuts
      - roast almonds oven temp
      - i always burn the walnuts
      - toasting sesame seeds
      - can i do pecans in a frying pan
      - how long to roast kaju
      - toasted hazelnuts how
      - pumpkin seeds golden for salad
      - burnt two lots of pine nuts already and they cost a fortune, how do I toast them
      - toasting pecans for the pie, oven temp and how many minutes
      - how to roast badam and kaju lightly in pan for garnish
      - "Hazelnuts for a torte: should they be toasted in the oven or a pan?"
      - how long do sesame and pumkin seeds take to toast in a dry pan
  term-sear:
    says: >-
      To sear or brown is to cook food in a very hot, lightly oiled pan, without moving it, for 2 to
      3 minutes a side until deep brown. Dry it first and work in batches. It adds flavour, but
      doesn't cook the inside.
    asks:
      - what does sear mean
      - what does brown in batches mean
      - how do I sear
      - does searing seal in juices
      - why brown before stewing
      - what is sealing meat
      - sear meaning in recipe
      - what does don't crowd the pan mean
      - is searing the same as frying
      - define pan seared
      - how to brown beef for stew
      - meat goes grey not brown
      - how to get a crust on steak
      - is seared chicken cooked inside
      - why brown in batches
      - how long to sear scallops each side
      - recipe says seal the lamb first
      - casserole says sear the meat first, what does that mean and what's it for
      - what is searing, the inside is also cooked after or not
      - When a recipe says brown in batches, what precisely am I to do?
      - how do u get a proper sear, mine just goes grey in the pan
      - it says sear on all sides how hot and how long each side
  term-rub-in:
    says: >-
      To rub in (or cut in) is to work a recipe's cold, cubed fat into its dry ingredients with your
      fingertips until it looks like coarse crumbs. Work quickly, lifting as you go, and chill the
      bowl if it turns greasy. A few pulses in a food processor does the same.
    asks:
      - what does rub in mean
      - how to rub butter into flour
      - cut in the butter meaning
      - until it resembles breadcrumbs?
      - no pastry cutter how do I cut in
      - what is the rubbing in method
      - rub the butter i dont understand
      - why must butter be cold for crumble
      - can I rub in with a processor
      - crumble mix went to paste as I rubbed it
      - what does rub in the butter mean
      - cut in shortening meaning
      - until it resembles breadcrumbs how
      - can i use a processor to rub in
      - butter melting while i do the crumble with my fingers
      - rubbing in method
      - how to mix cold butter into flour for scones
      - no pastry cutter can i use hands
      - scone recipe says rub in the butter, rub it into what, with my hands?
      - what does cut in the shortening mean, making biscuits like my mamaw's
      - recipe say rub until like breadcrumbs but there is no bread, please explain
      - I have warm hands and rubbing in goes greasy. How should it be done?
      - can the food proccesor do the rubbing in bit for welsh cakes
  term-poach:
    says: >-
      To poach is to cook food gently in liquid that barely trembles, about 70 to 85°C (160 to
      185°F), with only a few small bubbles. It keeps delicate food moist and whole.
    asks:
      - what does poach mean
      - poaching vs boiling
      - what is poaching in cooking
      - how hot is poaching liquid
      - should poaching water bubble
      - define poached
      - poach meaning simple
      - is poaching the same as simmering
      - recipe says poach gently
      - why poach instead of boil
      - is poaching same as boiling
      - how hot is poaching water
      - poach salmon meaning
      - should the water bubble when poaching chicken
      - recipe says poach the pears what is that
      - poching how
      - what does poach actually mean, is it just boiling but fancier
      - recipe say poach gently in the broth, how hot the liquid must be
      - Could you explain the difference between poaching and simmering for my food tech homework?
      - should there be bubbles when your poaching somthing or not
      - it keeps saying poaching liquid and I don't know what poaching is
  term-baste:
    says: >-
      To baste is to spoon or brush pan juices over food as it cooks, for colour and flavour, about
      every 20 to 30 minutes for a roast. Shut the oven door quickly. Don't baste near the end with
      a marinade that has held raw meat.
    asks:
      - what does baste mean
      - how do I baste
      - how often should I baste
      - basting without a baster
      - is basting necessary
      - why baste a roast
      - baste meaning in recipe
      - spoon the juices over, what for
      - define basting
      - recipe says baste halfway
      - how often to baste turkey
      - no baster can i use a spoon
      - do i need to keep pouring juices over the chicken
      - can i brush leftover marinade on while it cooks
      - basting
      - whats the point of basting lamb
      - recipe says baste the tikka how
      - recipe says baste regularly, what's basting and how often is regularly
      - what means baste the roast, i don't have the big plastic pipette
      - First time in charge of the bird. What does basting achieve, and how is it done?
      - dad says keep basting it and then went to the pub, what do i do
      - is baisting just spooning the juices over, how many times
  term-sift:
    says: >-
      To sift is to shake dry ingredients through a sieve to remove lumps and add air. It matters
      for light sponges and lumpy powders; for most other baking, whisking them in a bowl for 30
      seconds does the job.
    asks:
      - do I really need to sift flour
      - what does sift mean
      - sift without a sieve
      - why sieve the flour
      - can I skip sifting
      - no sifter what do I do
      - sift meaning in cake
      - does sifting make a difference
      - should I sift cocoa
      - how to sift dry ingredients
      - do i really need to sift flour
      - no sieve
      - can i whisk instead of sifting
      - why sift cocoa
      - ok to skip seiving for cookies
      - should icing sugar be sifted
      - is it compulsory to sieve maida for sponge
      - do I honestly need to sift the flour or is that an old fashioned thing
      - what is sift, recipe says sift maida and cocoa together two times
      - I haven't a sieve in this flat. Does sifting matter for a sponge?
      - can i just wisk the dry stuff insted of sifting, making brownies
      - kids want to skip the sifting step what does it even do
