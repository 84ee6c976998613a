# Model-written. No expert has reviewed these.
kind: technique
answers:
  soup-silky:
    says: >-
      For a silky, rich soup, soften the vegetables slowly in oil, simmer until completely tender
      and blend for a full 2 minutes, then sieve it. Let it cool a little before using a jug
      blender.
    tips:
      - Blend in a cooked potato or 2 tablespoons of olive oil.
      - Stir in some coconut milk at the end.
      - A splash of cream, off the heat, makes it richer.
    asks:
      - how to make soup creamy
      - my soup is grainy after blending
      - velvety soup like a restaurant
      - creamy soup with no cream
      - soup lacks richness
      - get a smoother pumpkin soup
      - stringy bits in blended soup
      - how make soup smooth
      - luxurious texture for veg soup
      - dairy free way to enrich soup
      - kids want soup with no bits
      - should i sieve soup
      - secret to smooth bisque
      - soup mouthfeel is thin and rough
      - smoth soup tips
      - how do restaurants get soup so velvety, mine's always a bit bitty
      - want my butternut velouté really smooth for a dinner party starter
      - my crema de verduras has small grains after blender, how to make like silk
      - Is sieving necessary for a perfectly smooth, rich-tasting soup like the hotel serves?
      - blitzed the soup but its still kinda fibery how do i get it silky
  coating-crunchiest:
    says: >-
      For the crunchiest coating, dry the food, use a coarse crumb or a starchy dusting and press it
      on well. Fry at 180°C (350°F) in small batches and drain on a rack, uncovered.
    tips:
      - Cornflour or potato starch fries very crisp.
      - Rice flour or fine polenta gives a light crunch.
      - Panko makes the biggest flakes.
    asks:
      - best coating for extra crunch
      - what to dredge chicken in for crispiness
      - crumb isnt crunchy
      - gluten free crispy coating
      - how do takeaways get that crunch
      - which flour fries crispest
      - breading is soft and pale
      - what to put outside fish for crispy
      - crunchier homemade goujons
      - cornstarch or flour for frying
      - crispy crust on cutlets
      - what to roll tofu in for crunch
      - shatteringly crisp crust
      - crumbed food goes limp
      - crunchey coating ideas
      - I want the coating so crunchy you hear it across the room, how
      - what gives the loudest crunch on fried things, like Korean places do
      - my breading is ok but not very crispy, how to make maximum crunch
      - Which sort of crumb produces the crunchiest crust when frying cutlets?
      - crumbed stuff never gets propper crunchy at home, whats the secret
  dressing-flat:
    says: >-
      A flat dressing usually needs more salt or sharpness: add a pinch at a time and taste it on a
      leaf. If it is too sharp, whisk in more oil or a teaspoon of water.
    tips:
      - Chopped capers or a little grated garlic add savoury punch.
      - A teaspoon of mustard sharpens and thickens it.
      - Grated parmesan or miso adds depth.
    asks:
      - salad dressing tastes of nothing
      - how to give dressing more punch
      - my ranch is boring
      - dressing needs more umami
      - what's missing from my salad dressing
      - homemade caesar is dull
      - pep up a vinaigrette
      - salad sauce no taste what add
      - dressing just tastes oily
      - make dressing taste like shop bought
      - more zing in a creamy dressing
      - savoury dressing without anchovies
      - how to balance a dressing
      - dip and dressing lack flavour
      - bland dresing
      - my vinaigrette tastes of nothing but oil, what's it missing
      - made salad dressing in a jam jar and it's just meh, how do I lift it
      - sauce for the salad is boring, and when i add vinegar too sour, how balance
      - How does one correct a French dressing that tastes rather dull?
      - homemade dresing never has the zing of the bottled one, why
  fried-chicken:
    says: >-
      Deep-fry coated chicken at 165 to 175°C (330 to 350°F), a few pieces at a time: 12 to 15
      minutes on the bone, or 5 to 7 for strips. Fill the pan only a third with oil. It is done at
      75°C (167°F) inside, with no pink.
    about: [chicken]
    asks:
      - how long to deep fry chicken
      - fried chicken oil temp
      - southern fried chicken at home
      - deep frying chicken drumsticks
      - chicken tenders in the fryer time
      - fried chicken browns too fast
      - how do i make kfc style chicken
      - chicken deep fry how many minutes
      - deep fried chicken wings timing
      - karaage chicken frying time
      - buttermilk chicken frying method
      - bone in chicken in hot oil
      - popcorn chicken how long in oil
      - first go at fried chicken
      - deep fry chicken thighs
      - first go at Southern fried chicken, how hot's the oil and how long for drumsticks
      - my ayam goreng is dark outside and pink at bone, what oil temperature
      - How many minutes should buttermilk chicken strips be deep-fried, and how hot?
      - fakeaway KFC night, thighs are floured, how long do they fry
      - frying chiken pieces in a dutch oven how much oil and what temp
  schnitzel-fry:
    says: >-
      Pound the meat to 5 mm (¼ inch), coat it and shallow-fry in 1 cm (½ inch) of oil at 175°C
      (350°F) for 3 to 4 minutes a side. Drain on a rack. Chicken is done at 75°C (167°F) and pork
      at 71°C (160°F), with no pink.
    asks:
      - how long to fry schnitzel
      - katsu frying time
      - how thin should an escalope be
      - shallow frying breaded cutlets
      - milanese how to cook
      - how much oil for schnitzel
      - schnitty in a pan
      - how to flatten meat for cutlets
      - pork schnitzel minutes per side
      - crumbed fillet fry how long
      - parmigiana cutlet cooking
      - my schnitzel is greasy
      - tonkatsu at home
      - what heat for breaded escalopes
      - shnitzel method
      - how thin do I bash the pork for schnitzel and how long each side
      - chicken schnitty for parmas tonight, how much oil in the pan and how hot
      - how to fry kotlet schabowy so crumb is golden and meat is cooked
      - I should like to make Schnitzel as my Oma did. How is it fried?
      - milanesas are breaded and ready how many minutes in the oil
  chicken-slow-cooker:
    says: >-
      In a slow cooker, thawed chicken breasts take 3 to 4 hours on low, thighs 5 to 6, and a whole
      bird about 4 to 5 on high. Keep the lid on. It is done at 75°C (167°F) in the thickest part,
      with no pink.
    about: [chicken]
    asks:
      - chicken breast in the crockpot how long
      - slow cooker chicken thighs time
      - whole chicken in a slow cooker
      - is 8 hours too long for chicken on low
      - crock pot chicken for shredding
      - slow cooker chicken comes out stringy
      - chicken casserole slow cooker hours
      - chicken in slow cooker how much time
      - high or low for chicken
      - chicken drumsticks in the crockpot
      - slow cooked chicken timing
      - raw chicken straight in the slow cooker
      - pulled chicken hours
      - slowcooker chicken curry how long
      - chicken legs on low
      - chicken thighs in the crockpot before the school run, how many hours on low
      - can a whole chook go in the slow cooker and how long does it take
      - how many hours for chicken breast in slow cooker, mine become dry after work
      - I have been given a slow cooker. What are the timings for fresh chicken?
      - slowcooker chiken for tacos, its defrosted, low for how long
  meat-pressure-times:
    says: >-
      At high pressure, with at least 250 ml (1 cup) of liquid, chicken breasts take 8 to 10
      minutes, thighs 10 to 12, stewing meat 30 to 35 and a pot roast 60 to 80. Let the pressure
      drop by itself, and check that poultry is 75°C (167°F).
    asks:
      - instant pot chicken breast time
      - pressure cook beef stew how long
      - mutton in the pressure cooker
      - pot roast instant pot minutes
      - pork shoulder under pressure
      - goat curry pressure time
      - oxtail in a pressure cooker
      - meat in cooker how many minutes
      - pressure cooking chicken thighs
      - beef still tough after pressure cooking
      - lamb shanks instant pot
      - multicooker meat times
      - brisket on high pressure
      - stewing steak in the ninja foodi
      - presure cooker chicken
      - Instant Pot newbie, how many minutes for stewing beef on high pressure
      - chicken thighs in the electric pressure cooker, time and how much liquid
      - how long for pot roast in olla express, family comes at two
      - Could you give me pressure-cooking times for the usual cuts of meat?
      - got home late, chicken breasts in the instapot how long and do I let it release
  beef-slow-cooker:
    says: >-
      A thawed 1.5 kg (3¼ lb) joint of beef or lamb takes 8 to 10 hours on low in a slow cooker, or
      5 to 6 on high; cubes take about 8 on low. Add 250 ml (1 cup) of liquid. Browning first is
      optional, and it is ready when a fork pulls it apart.
    about: [beef, lamb]
    asks:
      - beef joint in the slow cooker
      - crockpot chuck roast how long
      - slow cooker lamb shoulder hours
      - do i brown beef before the slow cooker
      - brisket in a crock pot
      - silverside beef slow cooked time
      - slow cooker beef still chewy
      - beef in slow cooker how much hour
      - lamb shanks on low
      - shredded beef crockpot
      - how much water with a beef joint in the slow cooker
      - short ribs of beef slow cooker
      - leg of lamb in the crockpot
      - beef cheeks on low all day
      - slowcooker beef stew time
      - out from eight till six, will a brisket be right in the slow cooker on low
      - lamb shoulder in the crock pot for Sunday, how many hours till it pulls
      - must i brown the beef before slow cooker and how long it cooks
      - How long does a three-pound chuck roast require in a slow cooker?
      - diced beef in the slowcooker for stew how long and how much liquid
  meatloaf-bake:
    says: >-
      Bake a 900 g (2 lb) meatloaf at 180°C (350°F), or 160°C (325°F) fan, for 60 to 75 minutes,
      until 75°C (167°F) in the middle. Mix it lightly so it stays tender, and rest it for 10
      minutes so it slices cleanly.
    asks:
      - how long to bake meatloaf
      - meatloaf oven setting
      - meatloaf falls apart when sliced
      - 2 lb meatloaf time
      - why is my meatloaf dense
      - keep meatloaf moist
      - cover meatloaf or not
      - meat loaf how many minutes in oven
      - turkey meatloaf baking time
      - meatloaf in a tin or freeform
      - dry meatloaf
      - should meatloaf rest
      - first meatloaf any tips
      - meatloaf at 350
      - meatlof timing
      - making Mom's meatloaf but her card just says bake till done, two pounds
      - how long for Hackbraten in fan oven, about one kilo of mince
      - My meatloaf crumbles when sliced. How long should it bake and rest?
      - what temperature for pastel de carne meat loaf and how i know is ready
      - meatlofe is in the tin ovens heating how long dose it take
  spatchcock:
    says: >-
      To spatchcock a chicken, cut along both sides of the backbone with strong scissors, turn it
      over and press it flat. Roast at 220°C (425°F), or 200°C (400°F) fan, for 45 to 55 minutes,
      until 75°C (167°F) in the thickest part.
    about: [chicken]
    asks:
      - how to spatchcock a chicken
      - butterflied whole chicken oven time
      - flatten a chicken for roasting
      - what is spatchcock chicken
      - take the backbone out of a chicken
      - faster way to roast a whole chicken
      - spatchcock chicken temp
      - open chicken flat how
      - do i need shears to split a chicken
      - flat roast chicken how long
      - split chicken in the oven
      - which side up for spatchcock chicken
      - chicken flattie cooking
      - spachcock chicken
      - why butterfly a whole chicken
      - how do I flatten a whole chicken so it roasts quicker, got kitchen scissors
      - piri piri recipe says spatchcock the bird, what do I cut
      - how to open chicken like butterfly and how long in the oven
      - Would you talk me through removing the backbone and roasting a chicken flat?
      - butterflied chook from Woolies, well spatchcocked, what temp and how long
  brining:
    says: >-
      For a wet brine, use 60 g of salt to a litre (4 cups) of water, in the fridge: an hour for
      chops or breasts, 8 to 12 for a whole bird. For a dry brine, rub on 2 teaspoons of fine salt
      per kg and chill overnight. Pat dry and add no more salt.
    asks:
      - how to brine a turkey
      - brine ratio
      - what is dry brining
      - how long to brine pork chops
      - salt water soak for chicken
      - is brining worth it
      - wet or dry brine
      - how much salt in water for meat soaking
      - salting a bird the night before
      - do i rinse after brining
      - quick brine for breasts
      - can you over brine
      - what does brining do
      - basic brine
      - brineing chicken
      - pork chops always dry out, someone at work said brine them, how much salt
      - wet or dry brine for the Thanksgiving bird and how many hours
      - how to make salmuera brine for chicken breast, how much salt per litre
      - What quantity of salt per kilo is correct for dry-brining a turkey?
      - wanna try brineing a chicken overnight, whats the ratio and do i salt after
  skewers-kebabs:
    says: >-
      Soak wooden skewers for 30 minutes, cut everything to about 3 cm (1¼ inches) and leave small
      gaps. Grill on a medium-high heat for 10 to 15 minutes, turning often, until poultry or mince
      is 75°C (167°F). Chill mince kebabs first so they hold.
    asks:
      - do i soak wooden skewers
      - kebab sticks keep burning
      - how long to grill kabobs
      - kofta falls off the skewer
      - veg burns before the meat on skewers
      - shish kebab timing
      - what size pieces for skewers
      - seekh kabab breaking from stick
      - food spins on the skewer
      - satay sticks under the grill
      - metal or bamboo skewers
      - souvlaki how long
      - threading kebabs tips
      - skewers on the bbq
      - scewers cooking time
      - doing souvlaki on the barbie, do I soak the sticks and how long do they cook
      - my seekh kebabs slide off the skewer into the coals, how to grill them
      - how big to cut meat for shashlik and how many minutes on grill
      - "Chicken and pepper brochettes for twelve: how should they be threaded and cooked?"
      - sosaties on wooden skewers keep burning before there done, tips
  barbecue-lighting:
    says: >-
      Light charcoal outdoors 20 to 30 minutes ahead, and cook once it is glowing under grey ash.
      Bank it to one side, so you can brown over the coals and finish on the cooler side. Never use
      petrol, or add lighter fluid to hot coals.
    asks:
      - how do i light a charcoal bbq
      - when are the coals ready
      - what is indirect heat
      - barbecue keeps going out
      - bbq flare ups
      - how long before cooking to light the grill
      - two zone grilling
      - coal how to start for barbecue
      - everything burns on my barbie
      - first time using charcoal
      - control the heat on a kettle grill
      - should coals be white
      - using a chimney starter
      - bbq too hot
      - lighting a barbeque
      - first braai on my own, how do I light the charcoal and when's it ready
      - guests at four, when should I start the coals on the Weber
      - how to start mangal with charcoal, i put meat when there is flames?
      - Could you explain how to light and arrange a charcoal barbecue?
      - bbq coals are lit but still black how long till i can cook
  liver-fry:
    says: >-
      Trim liver, slice it 1 cm (½ inch) thick, pat it dry and fry over a medium-high heat for 3 to
      4 minutes a side. Stop as soon as it is cooked through, 75°C (167°F), as longer makes it tough
      and grainy.
    about: [liver, chicken liver]
    asks:
      - how to cook liver
      - liver goes like leather
      - lambs liver frying time
      - chicken livers in a pan
      - tender liver and onions
      - how to trim liver
      - liver is grainy
      - liver fry how many minutes
      - never cooked liver before
      - calves liver method
      - how thick to slice liver
      - why is my liver tough
      - pan fried liver
      - preparing chicken liver
      - ox liver how long
      - liver and onions for my dad, how do I stop it going like shoe leather
      - how many minutes to fry kaleji slices so it's cooked but not hard
      - How thick should lamb's liver be cut, and how long is it fried?
      - my hígado always come grainy and dry in the pan, why
      - got some calfs liver cheap, never cooked it, how long each side
  bolognese-simmer:
    says: >-
      For a rich bolognese or chilli, brown the mince well, soften the vegetables, then simmer
      gently with the lid ajar for at least 45 minutes, or up to 2 hours. Add a splash of water if
      it catches, and season at the end.
    asks:
      - how long should bolognese simmer
      - secret to a good ragu
      - spag bol tastes thin
      - chilli con carne cooking time
      - does meat sauce get better with longer
      - mince is chewy in my bolognese
      - better spaghetti sauce with meat
      - bolognese how much time cook
      - lid on or off for ragu
      - can you overcook chili
      - quickest i can do a bolognese
      - restaurant style ragu
      - how to improve my chilli con carne
      - meat sauce simmer time
      - bolognaise tips
      - my spag bol tastes like mince in tomato, how long should it really simmer
      - rainy Sunday, want a proper deep ragù, lid on and how many hours
      - how long chili con carne must cook for rich taste, i do twenty minutes
      - Does bolognese improve with longer cooking, and what if it begins to catch?
      - spag bog for the rugby lads how do i get it rich not watery
  lasagne-layering:
    says: >-
      Layer lasagne as meat or vegetable sauce, sheets, then white sauce, 3 or 4 times, covering
      every sheet. Most dried sheets need no boiling if the sauce is loose. Bake at 190°C (375°F),
      or 170°C (340°F) fan, for 40 to 50 minutes and rest for 15.
    asks:
      - what order do lasagne layers go
      - do i boil lasagne sheets first
      - how long to bake lasagna
      - lasagne sheets still hard
      - how many layers in lasagne
      - what goes on the bottom of a lasagna
      - lasagne oven temp
      - lasagna how to arrange
      - no boil noodles how to use
      - top sheet curls up and is crunchy
      - should lasagne be covered
      - assembling my first lasagne
      - can the sheets overlap
      - fresh lasagne baking time
      - lasange layering
      - both sauces are made and I've blanked, what order does lasagne go in
      - do I boil the dry lasagna sheets first and how long does it bake
      - how many layer for lasaña and what goes on top, bechamel or meat
      - Assembling a lasagne for a neighbour with a new baby. Order and oven time, please.
      - my lasanga slides apart with crunchy corners, how should i be layering it
  pasta-bake-dry:
    says: >-
      For a moist pasta bake, boil the pasta 3 minutes short of the packet time and use enough sauce
      to look a little too wet. Bake at 200°C (400°F), or 180°C (350°F) fan, for 20 to 25 minutes,
      covered for the first half.
    asks:
      - pasta bake comes out dry
      - how long does a pasta bake take
      - do i cook pasta before baking it
      - baked ziti oven time
      - mac and cheese dries out in the oven
      - hard bits on top of pasta bake
      - tuna bake temperature
      - oven pasta become dry why
      - pasta bake is mushy
      - how much sauce for a pasta bake
      - foil on a pasta bake?
      - macaroni cheese baking time
      - baked pasta soaks up all the sauce
      - noodle casserole how long
      - pasta bak tips
      - tuna pasta bake comes out dry as a bone with crunchy bits on top
      - my baked ziti soaks up all the sauce, how do I keep it saucy
      - pasta al forno always too dry, should i cover and boil pasta less
      - How can I prevent a macaroni bake from drying out in the oven?
      - kids say the pasta bake is claggy and dry, more sauce or less time
  cottage-pie-topping:
    says: >-
      To stop a mash topping sinking, simmer the filling until thick and let it cool, keep the mash
      stiff and spoon it on from the edges inwards. Rough it up with a fork and bake at 200°C
      (400°F), or 180°C (350°F) fan, for 30 to 35 minutes.
    asks:
      - mash sinks into my cottage pie
      - shepherds pie oven time
      - crispy top on shepherd's pie
      - fish pie topping collapses
      - how to spread mash on mince
      - gravy bubbles through the potato
      - cottage pie is sloppy
      - potato going inside the pie
      - what temp for cottage pie
      - brown the top of a fish pie
      - layers mix in my shepherds pie
      - how long to bake fish pie
      - cool the filling before the mash?
      - cottage pie wont hold its shape
      - sheperds pie tips
      - the mash sank into my shepherd's pie and now it's a swamp, why
      - how do I spread potato on cottage pie without dragging the mince up
      - my hachis parmentier mix together in oven, how to keep potato on top
      - Should the filling be cold before the mash goes on a fish pie?
      - sheperds pie gravy always swallows the topping, how do i get neat layers
  gratin-potatoes:
    says: >-
      For a potato gratin, slice the potatoes 3 mm (⅛ inch) thick, don't rinse them, and simmer them
      in the recipe's liquid for 5 minutes first. Bake at 160°C (325°F), or 140°C (275°F) fan, for
      60 to 80 minutes, until a knife slides through.
    asks:
      - dauphinoise still hard
      - how long for scalloped potatoes
      - potato bake takes forever
      - how thin to slice for gratin
      - gratin is watery
      - boulangere cooking time
      - dauphinoise oven temp
      - sliced potato in oven not cooking
      - au gratin potatoes crunchy in the middle
      - parboil for potato gratin?
      - top of the gratin burns first
      - layered potatoes method
      - creamy potato bake split
      - when is a gratin done
      - dauphinois tips
      - dauphinoise still crunchy after an hour last Easter, how do I get it right
      - how thin do I slice for scalloped potatoes and how long do they bake
      - for potato gratin i should wash the slices or no, and which temperature
      - "A potato gratin for eight to accompany lamb: method and timing, please."
      - creamy potato bake for the barbie, sliced spuds never go soft, what do i do
  hash-browns-rosti:
    says: >-
      For crisp hash browns or rösti, grate the potatoes and wring them very dry in a cloth. Press a
      thin layer into hot oil and fry over a medium heat for 6 to 8 minutes a side, turning only
      once.
    asks:
      - homemade hash browns
      - rosti falls apart
      - crispy latkes
      - grated potato goes grey and gluey in the pan
      - hash browns are soggy
      - how long to fry a rosti
      - diner style hash browns
      - grated potato cake not crispy
      - flip a rosti
      - do i squeeze potatoes for hash browns
      - potato pancakes raw inside
      - shredded potatoes stick
      - rosti from raw or cooked potato
      - breakfast potato patties
      - hashbrowns how
      - my rösti's grey and gluey in the middle, in Zurich it was so crisp
      - how do I get diner style shredded hash browns that actually crunch
      - grated potato cake in pan stay wet and break when i turn
      - Must the grated potato be squeezed for hash browns, and how long per side?
      - homemade hashbrowns for a hangover brekkie always go soggy, help
  fishcakes-hold:
    says: >-
      Fishcakes, croquettes and vegetable patties fall apart when the mix is wet or warm. Drain and
      dry everything, shape firmly and chill for 30 minutes, then fry over a medium heat for 4 to 5
      minutes a side, until hot right through, turning once.
    asks:
      - fishcakes fall apart
      - croquettes burst in the oil
      - bean burgers are mushy
      - how long to fry fish cakes
      - crab cakes wont hold
      - aloo tikki breaking
      - salmon patties crumble
      - cutlet is breaking in oil
      - fishcake mix too wet
      - veggie burgers collapse
      - firm up potato cakes
      - chill fishcakes first?
      - tuna patties method
      - lentil patties too soft
      - croquets disintegrate
      - salmon fishcakes collapsed into hash the second I flipped them, why
      - my aloo tikki and veg cutlets break in the pan, how to make them hold
      - croquetas are too soft and open when frying, what i do wrong
      - How can I keep cod and potato cakes intact while frying?
      - tuna pattys mix is warm and sloppy will they stay together or should i chill
  quiche-set:
    says: >-
      For a quiche that sets, bake the case empty first, cook and drain wet fillings, and use about
      1 egg to 100 ml of the recipe's liquid. Bake at 180°C (350°F), or 160°C (325°F) fan, for 30 to
      40 minutes, until no liquid shows in the centre.
    asks:
      - quiche is runny in the middle
      - how long to bake a quiche
      - egg ratio for quiche
      - watery quiche
      - when is quiche done
      - quiche oven temp
      - my quiche puffed then sank
      - quiche not setting why
      - cook veg before putting in quiche?
      - savoury flan filling wont firm
      - crustless quiche time
      - quiche lorraine method
      - rubbery quiche
      - how many eggs for a 9 inch quiche
      - keesh baking time
      - quiche for the christening was still runny in the middle, what's the egg ratio
      - my quiche lorraine is wet like soup inside after thirty minutes, why
      - Need I bake the case first for a spinach quiche, and how long until it sets?
      - how many eggs to 300 ml cream so the quiche firms up
      - keesh always weeps with mushrooms in it how do i get it to set
  frittata-cook:
    says: >-
      For a frittata, cook the fillings in a 24 cm (9½ inch) ovenproof pan, pour in 6 to 8 beaten
      eggs and cook on a low heat for 8 to 10 minutes. Finish under the grill for 3 to 5, until set
      right through.
    asks:
      - how to make a frittata
      - frittata burnt underneath raw on top
      - spanish omelette wont set
      - how many eggs in a frittata
      - finish frittata under the broiler
      - tortilla espanola without flipping
      - frittata cooking time
      - thick egg with vegetable in pan how
      - what pan for frittata
      - when is a frittata done
      - frittata is wet
      - big omelette for the family
      - do i precook frittata fillings
      - stovetop frittata
      - fritata tips
      - eight eggs and leftover veg, how do I make a frittata without flipping it
      - frittata burns underneath while the top's still liquid, what do I do
      - how long frittata stay on the stove before i put under grill
      - What size of pan and how many eggs for a frittata to serve four?
      - fritata for tomorows lunchboxes how do i get it cooked through
  toad-in-the-hole:
    says: >-
      For toad in the hole, roast the sausages in oil in a metal tin at 220°C (425°F), or 200°C
      (400°F) fan, for 15 minutes. Pour in the rested batter quickly and bake for 25 to 30 more
      without opening the door.
    asks:
      - toad in the hole didnt rise
      - how long for toad in the hole
      - soggy middle toad in the hole
      - cook sausages first for toad in the hole?
      - what tin for toad in the hole
      - toad in the hole temperature
      - batter stodgy round the sausages
      - sausage in batter oven how
      - toad in the hole sank
      - crispy toad in the hole
      - when to pour batter over sausages
      - toad in the hole in a ceramic dish
      - flat toad in the hole
      - toad in hole method
      - toad in the whole
      - my toad in the hole comes out flat and stodgy, Mum's was enormous
      - do the bangers go in first for toad in the hole and how hot
      - english husband ask for toad in the hole, batter is ready, how to bake it
      - Is a metal tin better for toad in the hole, and how long does it take?
      - toad in the whole how long after the batter goes in, can i peek
  sausage-rolls-bake:
    says: >-
      Bake chilled, home-made sausage rolls seam down at 200°C (400°F), or 180°C (350°F) fan, for 25
      to 35 minutes, until deep golden and 75°C (167°F) inside. Keep the filling thin and slash the
      tops so they don't burst.
    asks:
      - how long to bake sausage rolls
      - sausage rolls burst open
      - homemade sausage roll temp
      - sausage rolls greasy underneath
      - mini sausage rolls time
      - how to seal sausage rolls
      - pastry raw inside my sausage rolls
      - sausage roll oven how many minutes
      - sausage rolls unroll
      - when are sausage rolls done
      - making sausage rolls for a party
      - how much filling in a sausage roll
      - do i slash sausage rolls
      - pale sausage rolls
      - sausge rolls baking
      - made forty sausage rolls for the wake, what temp and how long
      - my homemade sausage rolls burst open and the pastry's raw underneath
      - how many minutes bake the sausage meat in puff pastry rolls, fan oven
      - How can I tell that home-made sausage rolls are cooked in the middle?
      - snag rolls for the footy, rolled and chilled, oven setting and time pls
  filo-handling:
    says: >-
      Thaw filo in the fridge, keep the stack under a barely damp cloth and brush each sheet thinly
      with oil or the recipe's fat. Tears won't show once layered. Bake at 190°C (375°F), or 170°C
      (340°F) fan, until golden, usually 20 to 35 minutes.
    asks:
      - filo keeps drying out
      - phyllo tears
      - how to work with filo
      - filo sheets stuck together
      - do i brush every layer of phyllo
      - filo pie not crisp
      - filo oven temp
      - thin pastry sheet is breaking
      - spanakopita pastry tips
      - filo cracks when i fold it
      - first time with phyllo dough
      - how many layers of filo
      - baklava sheets crumble
      - filo parcels baking time
      - fillo handling
      - phyllo keeps drying out and shattering before I finish the spanakopita
      - first baklava, how do I handle the sheets without ripping them all
      - thin yufka filo is frozen, how to thaw and work with it
      - Does it matter if filo tears, and must every sheet be brushed?
      - fillo pastry scares me, got a box for a strudel, how do i use it
  spring-rolls-samosas:
    says: >-
      For crisp spring rolls or samosas, use a cooked, cool, dry filling, wrap tightly and seal the
      edge well. Fry at 175°C (350°F) for 4 to 6 minutes, or brush with oil and bake at 200°C
      (400°F), or 180°C (350°F) fan, for 20 to 25.
    asks:
      - spring rolls burst when frying
      - samosas open in the oil
      - can i bake samosas
      - how long to fry egg rolls
      - soggy spring rolls
      - sealing samosa edges
      - lumpia frying time
      - samosa not crispy why
      - oven baked spring rolls
      - oil gets inside my rolls
      - how to wrap a spring roll for frying
      - filling too wet for samosas
      - empanadas leak in the fryer
      - homemade spring roll oil temp
      - samoosa tips
      - samosas for iftar keep opening in the oil and going soft, how to get crisp
      - can I bake lumpia instead of frying, what temp and how long
      - my chả giò spring rolls become soggy, filling was still warm, is that problem
      - How hot should the oil be for home-made samosas, and for how many minutes?
      - making springrolls for new year how do i stop them bursting
  potstickers-fry:
    says: >-
      Fry gyoza or potstickers flat side down in a little oil for 2 minutes, add 80 ml (⅓ cup) of
      water and cover for 5 to 6, or 8 from frozen. Uncover and cook until dry and crisp, with the
      filling cooked through.
    asks:
      - how to cook gyoza
      - frozen potstickers in a pan
      - crispy bottom dumplings
      - gyoza stick to the pan
      - how much water for potstickers
      - steam fry method
      - pan fried dumplings time
      - dumpling fry and steam how
      - do i thaw gyoza first
      - mandu in a skillet
      - fried momos in a pan
      - gyoza burnt base raw top
      - lid on for potstickers?
      - pan frying jiaozi
      - gyosa cooking
      - frozen gyoza, how do I get the crispy bottom and steamed top
      - how much water goes in the pan for guotie and how long with the lid
      - i folded fifty mandu, now how to pan fry and steam them
      - Would you explain the fry-then-steam method for potstickers? Mine tear and stick.
      - pot stickers from the freezer in a skillet how meny minutes
  sushi-rolling:
    says: >-
      Lay nori shiny side down on a mat and, with wet hands, spread a thin layer of just-cooled
      rice, leaving 2 cm (¾ inch) bare at the far edge. Add a narrow line of filling, roll firmly,
      and slice with a sharp, wet knife.
    asks:
      - how to roll sushi
      - sushi rolls fall apart
      - rice sticks to my hands making maki
      - which side of nori faces up
      - cutting sushi without squashing
      - sushi without a mat
      - how much rice per nori sheet
      - sushi roll not closing
      - kimbap rolling tips
      - my maki are too fat
      - seal a sushi roll
      - nori tears when rolling
      - making sushi rolls with kids
      - loose sushi rolls
      - rolling suhsi
      - my maki rolls are fat, loose and explode when I slice them
      - which side of the nori faces down and how much rice goes on
      - daughter want sushi party, how to roll with bamboo mat, rice stick to my hands
      - How does one roll and cut sushi neatly? Mine are squashed ovals.
      - rolling califonia style maki tonight and the seaweed wont close, what am i doing wrong
  burrito-folding:
    says: >-
      Warm a large wrap, put the filling in a line just below the middle and leave 5 cm (2 inches)
      clear at each side. Fold the sides in, roll tightly from the bottom, then toast it seam down
      for a minute to seal.
    asks:
      - how to fold a burrito
      - wraps keep unrolling
      - filling falls out of my wrap
      - rolling a tortilla properly
      - keep a wrap closed
      - burrito bursts
      - how much filling in a burrito
      - how to close the wrap
      - seal a burrito
      - fold a fajita so it doesnt drip
      - wrap for lunch comes apart
      - tuck the ends of a wrap
      - tight burrito like the shop
      - shawarma rolling
      - burito folding
      - my burrito unloads into my lap every time, how do they wrap them at Chipotle
      - how do I fold a wrap so it survives my son's school bag
      - how to close burrito so filling not fall from the bottom
      - Is it sides first or bottom first when rolling a burrito?
      - making ten breakfast burritoes and they keep unrolling, how do i seal them
  overnight-oats:
    says: >-
      For overnight oats, stir 50 g (½ cup) of rolled oats with 125 to 150 ml of your usual liquid
      and refrigerate, covered, for at least 6 hours. Loosen with a splash more in the morning, and
      eat within 2 days.
    asks:
      - overnight oats ratio
      - how do you make overnight oats
      - overnight oats too thick
      - do overnight oats need cooking
      - bircher muesli soaking time
      - which oats for overnight oats
      - my overnight oats are runny
      - oats soak in night how much milk
      - cold soaked oats
      - how long must overnight oats sit
      - oats in a jar for breakfast
      - overnight oats still chewy
      - no cook porridge
      - fridge oats method
      - overnite oats
      - on earlies all week, what's the oats to milk ratio for overnight oats
      - my overnight oats set like cement, how much liquid should it be
      - how to make the cold oats in jar at night, no cooking needed?
      - How long must Bircher-style oats soak in the refrigerator, and in what proportions?
      - overnite oats for the train tomorow, rolled oats how much of each
  granola-clusters:
    says: >-
      For crunchy granola, press it into a thin layer and bake at 150°C (300°F), or 130°C (265°F)
      fan, for 35 to 45 minutes, turning once. Let it cool completely on the tray for clusters, and
      add any dried fruit afterwards.
    asks:
      - how to get granola clusters
      - homemade granola isnt crunchy
      - granola oven temp
      - granola burns
      - how long to bake granola
      - when to add raisins to granola
      - granola still soft out of the oven
      - granola not making lumps
      - clumpy granola
      - should i stir granola
      - making my own toasted muesli
      - chewy granola fix
      - granola browns unevenly
      - when is granola done
      - granloa tips
      - my granola's just loose toasted oats, how do I get the big clumps
      - homemade granola burns at the edges and the raisins go like bullets
      - what temperature for bake crunchy muesli granola so it makes clusters
      - Making granola as Christmas gifts. How do I ensure it is crisp and chunky?
      - granola came out soft and crumbly do i stir it less or cool it longer
  flapjacks-crumble:
    says: >-
      Oat flapjacks crumble when they are short of the recipe's syrup and fat, or cut warm. Press
      the mix down hard, bake at 180°C (350°F), or 160°C (325°F) fan, for 20 to 25 minutes, and cool
      completely in the tin. Less time makes them chewier.
    asks:
      - flapjacks fall apart
      - oat bars too crumbly
      - flapjack is rock hard
      - chewy flapjacks how
      - when to cut flapjacks
      - granola bars wont hold together
      - flapjack baking time
      - oat slice breaking why
      - flapjacks still soft in the tin
      - muesli bars crumble
      - how do i know flapjack is done
      - greasy flapjack
      - crunchy or chewy flapjack
      - cereal bars dont stick
      - flapjaks
      - flapjacks for the Scouts fell to rubble when I cut them, why
      - how do I get chewy oat flapjack that holds in a lunchbox
      - i reduced golden syrup and now the oat bars not stay together
      - Ought flapjacks to be cut warm or cold? Mine invariably disintegrate.
      - my flapjack is basicly granola, wont stick at all, what went wrong
  banana-bread-gummy:
    says: >-
      Bake banana bread at 180°C (350°F), or 160°C (325°F) fan, for 55 to 70 minutes, covering it if
      it darkens, until a skewer shows no wet batter. A gummy loaf had too much banana, too much
      mixing or too little time. Cool it before slicing.
    asks:
      - banana bread is gummy
      - how long does banana bread take
      - wet line at the bottom of banana loaf
      - banana bread oven temp
      - too many bananas in banana bread
      - banana loaf stodgy
      - banana bread dark outside
      - banana cake inside sticky why
      - when is banana bread ready
      - rubbery banana bread
      - slice banana bread warm?
      - banana loaf in a 2lb tin time
      - heavy banana bread
      - best banana bread tips
      - bannana bread timing
      - banana bread's dark on top with a wet rubbery stripe along the bottom
      - used five bananas to get rid of them and the loaf's like pudding
      - why my banana cake loaf is gummy in middle after fifty minutes
      - How long should banana bread bake, and how do I know the centre is done?
      - bananna bread always dense and claggy inside, what am i doing wrong
  cookies-cut-out:
    says: >-
      For cut-out biscuits that keep their shape, roll the dough 5 mm (¼ inch) thick between sheets
      of baking paper and chill the shapes for 20 minutes. Bake at 180°C (350°F), or 160°C (325°F)
      fan, for 10 to 12 minutes.
    asks:
      - how thick to roll sugar cookies
      - rolling and cutting gingerbread men
      - dough sticks to the cutters
      - cut out cookies baking time
      - biscuit dough too soft to roll
      - moving shapes to the tray
      - sharp edges on shaped biscuits
      - cookie shape not staying
      - rolling out christmas cookies
      - how long for gingerbread biscuits
      - shortbread shapes thickness
      - rerolling cookie scraps
      - using cookie cutters with kids
      - stamped biscuits blur
      - cutout cookys
      - the kids' dinosaur biscuits spread into blobs, how do I keep the shapes
      - how thick to roll sugar cookies so the stars stay sharp
      - my Plätzchen lose their form in oven after cutting, what to do
      - Should gingerbread men be chilled before baking to hold their outline?
      - cutter cookies for a baby shower need crisp edges for icing, temp and tips
  cookies-dont-spread:
    says: >-
      Cookies stay in mounds, or their dough crumbles, when there is too much flour or the dough is
      very cold. Work in water a teaspoon at a time if it is dry, and flatten the balls before
      baking. Weigh the flour next time.
    asks:
      - cookies didnt spread
      - my cookies stayed in balls
      - cookie dough is crumbly
      - cookies too puffy
      - biscuit dough wont come together
      - why are my cookies cakey
      - dry sandy cookie dough
      - cookie not becoming flat
      - how to get thinner cookies
      - domed cookies
      - should i flatten cookie dough
      - cookies like little rocks that never melted down
      - shortbread dough falls to bits
      - too much flour in cookie dough
      - cookes too thick
      - my choc chip cookies came out the same balls they went in as
      - cookie dough's dry and crumbly and they bake into little domes, why
      - why my cookies not become flat in oven, they stay like small mountain
      - My biscuits refuse to spread. Could I have used too much flour?
      - first tray of cookys stayed in lumps can i fix the rest of the dough
  icing-a-cake:
    says: >-
      Level the cold cake, spread on a thin coat of icing to trap the crumbs and chill for 30
      minutes. Add the rest, working from the top down, and smooth it with a palette knife warmed in
      hot water and dried.
    asks:
      - how to frost a cake smoothly
      - crumbs in my icing
      - what is a crumb coat
      - cake tears when i spread buttercream
      - neat sides on a birthday cake
      - stacking and icing layers
      - layers slide about when decorating
      - how put cream on cake nicely
      - icing a cake for beginners
      - smooth finish without a turntable
      - chill cake before frosting?
      - my frosting looks messy
      - what to spread icing with
      - covering a sponge in buttercream
      - frosting tecnique
      - buttercream's full of crumbs and the party's at three, how do I get it smooth
      - what's a crumb coat and do I need one for a layer cake
      - how to put frosting on cake with smooth sides like bakery
      - I am icing my granddaughter's birthday cake. In what order should I proceed?
      - frosting keeps dragging the sponge up, how do u ice a cake neatly
  fondant-cracks:
    says: >-
      Knead fondant until soft, roll it 4 mm thick and lift it on the rolling pin over a chilled,
      thinly iced cake. Smooth the top first, then ease down the sides. It cracks when dry, so work
      quickly and keep the rest wrapped.
    asks:
      - fondant keeps cracking
      - how to cover a cake in fondant
      - sugarpaste tears at the edges
      - how thick to roll fondant
      - air bubbles under fondant
      - ready to roll icing sticks
      - elephant skin on fondant
      - fondant breaking what do
      - pleats at the bottom of my fondant
      - first fondant cake
      - lifting rolled icing
      - fondant dried out
      - what goes under fondant
      - smooth sugar paste
      - fondent tips
      - my fondant's gone all elephant skin and tore at the edge of the cake
      - how do I cover a cake in sugarpaste without cracks and pleats
      - how thick to roll the fondant, it break when i lift it
      - Ready-to-roll icing splits at the corners of my Christmas cake. What is the remedy?
      - first time useing fondant for a unicorn cake how do i get it on smooth
  piping-basics:
    says: >-
      Stand the piping bag in a glass, half fill it, push out the air and twist the top. Squeeze
      steadily from the top, and stop squeezing before you lift. With no bag, snip a corner off a
      strong freezer bag.
    asks:
      - how to use a piping bag
      - no piping bag what can i use
      - pipe swirls on cupcakes
      - filling a pastry bag without mess
      - icing comes out the top of the bag
      - piping for beginners
      - air pockets when piping
      - cream design on cake how to press
      - writing on a cake
      - ziplock as a piping bag
      - my piping is wobbly
      - how full should the icing bag be
      - holding a piping bag
      - neat rosettes
      - pipeing tips
      - icing squirts out the top of the piping bag and all over my wrist
      - no piping bag and twenty four cupcakes to do, what can I use
      - how to fill and hold the manga pastelera piping bag, i am beginner
      - Could you give a novice the basics of piping buttercream?
      - my pipeing comes out in splutters with air bubbles, how do i do it right
  choux-flat:
    says: >-
      Choux collapses when the paste is too runny or underbaked. Add the egg gradually, until it
      falls from the spoon in a V, and bake at 200°C (400°F), or 180°C (350°F) fan, for 25 to 35
      minutes with the door shut. Pierce and dry for 5 more.
    asks:
      - profiteroles went flat
      - choux didnt puff
      - eclairs collapse
      - choux paste too runny
      - cream puffs soggy inside
      - how long to bake choux
      - right consistency for choux
      - puff shell going down after oven
      - choux buns not hollow
      - gougeres deflated
      - how much egg in choux
      - crisp eclair shells
      - why pierce profiteroles
      - first time choux pastry
      - shoe pastry tips
      - profiteroles puffed up lovely then sank flat as soon as they came out
      - my éclairs are pancakes, the paste was quite runny, is that why
      - why cream puff shells collapse and are wet inside, i opened oven once
      - How do I judge the amount of egg so that choux rises and stays up?
      - shoe pastry buns went flat again for the gougères what am I doing wrong
  swiss-roll-cracks:
    says: >-
      A Swiss roll cracks when it is overbaked or rolled cold. Bake it only until springy, about 10
      to 12 minutes, then roll it up warm in baking paper and let it cool. Unroll gently, fill and
      roll again.
    asks:
      - swiss roll cracked
      - how to roll a roulade
      - jelly roll breaks
      - yule log splits
      - roll sponge hot or cold
      - swiss roll baking time
      - pumpkin roll cracking
      - roll cake is breaking why
      - tight spiral on a swiss roll
      - rolling cake in a tea towel
      - when to fill a swiss roll
      - sponge snapped as i rolled
      - stop a roulade tearing
      - cake roll method
      - swis roll
      - my yule log split in three places when I rolled it, how do I avoid that
      - do you roll a jelly roll sponge hot or wait till it's cool
      - brazo de gitano cake always break when rolling, what is my mistake
      - How can I prevent a Swiss roll from cracking? It is for the village show.
      - swis roll sponge snapped like a biscuit, did i bake it to long
  fruit-pie-runny:
    says: >-
      A fruit pie is runny when its filling hasn't boiled or it is cut warm. Drain very juicy fruit,
      cut vents and bake until the juices bubble in the middle, then cool it for 3 hours.
    tips:
      - Toss each 500 g of fruit with 1 to 2 tablespoons of cornflour.
      - A spoonful of ground almonds under the fruit soaks up juice.
    asks:
      - apple pie is watery
      - berry pie filling runs everywhere
      - thicken fruit pie filling
      - cherry pie soup
      - how long to cool a pie before cutting
      - rhubarb makes too much juice in pie
      - cobbler too liquid
      - pie inside water coming
      - frozen fruit in a pie goes sloppy
      - blueberry pie didnt set
      - puddle in my peach pie
      - pie slices collapse
      - juicy tart filling
      - when is a fruit pie done
      - runy pie
      - cut into my blueberry pie and it flooded the dish, what happened
      - apple pie's always swimming in juice, how do I get clean slices
      - why cherry pie inside is like soup, we ate direct from oven
      - How long must a peach pie cool before the filling sets?
      - blackberry pie filling to runny every year even tho the crust is brown
  stewing-fruit:
    says: >-
      To stew fruit, chop 500 g, add 2 to 3 tablespoons of water and cook gently, covered: about 5
      minutes for berries, 8 to 10 for rhubarb stalks or plums, and 10 to 15 for apples or pears.
      Sweeten to taste at the end.
    asks:
      - how to stew apples
      - making applesauce
      - fruit compote method
      - how long to cook rhubarb
      - stewed plums
      - how much water for stewing fruit
      - berry sauce for pancakes
      - apple cook soft how
      - cooking down soft pears
      - compote from frozen berries
      - apple puree on the hob
      - stewed fruit time
      - quick coulis
      - softening cooking apples
      - stewd rhubarb
      - carrier bag of windfall Bramleys, how do I stew them down
      - how long to stew rhubarb for on porridge and how much water
      - i want cook plums soft like compote, sugar at start or end
      - Please tell me how to stew pears gently for my mother's pudding.
      - berrys going soft, how do i cook them down in a pan for yoghurt
  sourdough-starter-feed:
    says: >-
      Feed a sourdough starter with equal weights of starter, its usual flour and water, such as 50
      g of each: daily at room temperature, or weekly in the fridge. It is ready when it doubles in
      4 to 8 hours. A new one takes 1 to 2 weeks.
    asks:
      - how do i feed a sourdough starter
      - starter isnt rising
      - when is my starter ready to bake
      - how to begin a sourdough starter
      - starter feeding ratio
      - keeping starter in the fridge
      - why discard starter
      - sourdough mother no bubbles
      - how often to feed levain
      - wake up a sluggish starter
      - going on holiday what about my starter
      - day 5 starter gone quiet
      - what does 1:1:1 mean
      - maintaining a starter
      - sourdogh starter care
      - colleague handed me a jar of starter called Gerald, how do I feed him
      - I only bake weekends, how often does the starter need feeding in the fridge
      - how much flour and water for feed my masa madre, and when is ready
      - How will I know my Sauerteig starter is active enough to bake with?
      - day five of a new sourdogh starter, whats the feeding ratio and how much longer
  bread-crust:
    says: >-
      For a crisp crust, slash the loaf and bake it with steam at 230°C (450°F), or 210°C (410°F)
      fan: in a hot lidded pot for 20 minutes and then uncovered, or above a metal tray of hot
      water. For a soft crust, wrap it in a cloth as it cools.
    asks:
      - how to get crusty bread
      - loaf is pale and soft
      - steam in the oven for bread
      - baking bread in a dutch oven
      - crust too hard on my loaf
      - why score bread
      - bread bursts at the side
      - bread outside not crispy
      - bakery style crust
      - soft topped rolls
      - crust goes soft as it cools
      - water tray under bread
      - how deep to slash a loaf
      - crackly baguette
      - crusty bred
      - my loaves taste fine but the crust's dull and soft, I want it to crackle
      - how do I get a bakery crust on a boule without a steam oven
      - kids complain homemade bread crust is too hard, how to make it soft
      - Does baking in a lidded cast-iron pot give a crisper crust, and at what heat?
      - tray of water in the oven for crusty bread, dose that work and how
  yogurt-homemade:
    says: >-
      For yogurt, heat 1 litre (4 cups) of pasteurised milk to 85°C (185°F), cool it to 43°C (110°F)
      and stir in 2 tablespoons of live yogurt. Keep it that warm for 6 to 10 hours, until set and
      sour, then chill. Strain it for a thicker one.
    asks:
      - how to make yogurt
      - homemade yoghurt is runny
      - setting curd at home
      - what temperature for yogurt making
      - how much starter for yogurt
      - thicker homemade yogurt
      - make greek yogurt myself
      - dahi how to set thick
      - yogurt in a flask
      - how long to incubate yogurt
      - why heat milk for yoghurt
      - instant pot yogurt
      - yogurt without a machine
      - diy natural yogurt
      - yougurt making
      - my dahi never sets here in Leeds, how warm and for how long
      - we get through tubs of yoghurt, how do I make it from a litre of milk
      - how to make thick yoğurt at home like my anne, how much starter
      - To what temperature should milk be heated and cooled when making yogurt?
      - wanna try homemade greek yogert with a spoon of the shop one, steps?
  ice-cream-icy:
    says: >-
      Home-made ice cream turns icy when it freezes slowly or has too little sugar or fat. Chill the
      mix well, and freeze it in a shallow tub, beating every 30 minutes for 3 hours if you have no
      machine. Soften it in the fridge for 15 minutes before scooping.
    asks:
      - homemade ice cream is icy
      - ice cream without a machine
      - my ice cream freezes rock hard
      - crystals in sorbet
      - creamier homemade ice cream
      - ice cream wont thicken in the churner
      - too hard to scoop
      - kulfi have ice pieces why
      - no churn method
      - gritty frozen yogurt
      - how often to stir ice cream
      - gelato texture at home
      - sorbet is a solid block
      - smooth ice cream tips
      - icecream icey
      - homemade ice cream froze into a gritty brick, I've no machine
      - cut the sugar in my gelato and now it's full of ice crystals, why
      - how to make helado at home creamy and not like ice, only freezer
      - Why is my vanilla ice cream icy and too hard to scoop?
      - no churn icecream came out crunchy, am i ment to stir it while it freezes
  tempering-chocolate:
    says: >-
      To temper dark chocolate, melt two thirds to 45°C (113°F), then stir in the rest, chopped,
      until it falls to 31°C (88°F); go 2°C (4°F) lower for milk or white. A smear should set shiny
      within 5 minutes in a cool room.
    about: [chocolate]
    asks:
      - how to temper chocolate
      - chocolate sets dull
      - get a snap on chocolate
      - dipped chocolate stays soft
      - seeding method for chocolate
      - tempering temperatures for chocolate
      - shiny chocolate for moulds
      - chocolate melting in fingers after set
      - do i need to temper chocolate
      - chocolate wont come out of the mould
      - glossy chocolate coating
      - what is tempering chocolate
      - homemade chocolates look streaky
      - easy way to temper chocolate
      - temper white chocolate
      - my dipped truffles went dull and streaky, how do I temper for a snap
      - making Easter eggs in moulds, what temperatures for tempering dark chocolate
      - how to temper couverture without marble table, i have thermometer
      - Would you explain the seeding method for tempering milk chocolate?
      - how do i get choclate to set shiny and how do i test its in temper
  pineapple-cutting:
    says: >-
      Slice the top and base off a pineapple, stand it up and cut the skin away in strips, then nick
      out the eyes. Quarter it lengthways, cut off the hard core and slice. A ripe one smells sweet
      at the base.
    about: [pineapple]
    asks:
      - how to cut a pineapple
      - peel a pineapple
      - core a pineapple without a tool
      - is my pineapple ripe
      - getting the eyes out of pineapple
      - whole pineapple where do i start
      - pineapple into chunks
      - pineapple how to clean
      - fresh pineapple rings
      - least waste cutting pineapple
      - choosing a pineapple
      - do i remove the pineapple middle
      - prep fresh pineapple
      - pineapple skin off
      - slice pineapple for fruit salad
      - bought a whole pineapple on offer and it's just staring at me, how do I cut it
      - how to remove skin and eyes from ananas without wasting so much
      - What is the tidiest way to peel and core a fresh pineapple?
      - need piña chunks for al pastor, only ever used canned, where do I start
      - how do u chop up a pinapple and do i cut the middle out
  pomegranate-seeding:
    says: >-
      Score a pomegranate's skin into quarters and pull it apart in a bowl of water. Ease out the
      seeds with your thumbs: they sink and the pith floats. Skim and drain.
    about: [pomegranate]
    asks:
      - how to deseed a pomegranate
      - open a pomegranate without mess
      - getting pomegranate seeds out
      - pomegranate juice sprays everywhere
      - cut a pomegranate
      - pomegranate water trick
      - separate pith from pomegranate
      - pomegranate how to peel
      - quickest way with a pomegranate
      - which part of pomegranate do you eat
      - pomegranate arils out whole
      - whacking a pomegranate with a spoon
      - prep pomegranate for salad
      - never opened a pomegranate
      - pomegranate seeding
      - kitchen looks like a crime scene after one pomegranate, is there a cleaner way
      - how to take out anar dana quickly without the white skin
      - Six pomegranates to seed for Yalda night. What is the easiest method?
      - whats the underwater trick for getting pomegranite seeds out for my fattoush
      - first time i buy granada pomegranate fruit, how to open it
  pak-choi-cook:
    says: >-
      Rinse pak choi well at the base and separate the stalks from the leaves. Stir-fry the stalks
      for 2 minutes and the leaves for 1 more, or halve it and steam for 3 to 4 minutes.
    about: [pak choi]
    asks:
      - how to cook pak choi
      - bok choy stir fry time
      - do you eat pak choi stalks
      - steaming baby bok choy
      - pak choi goes watery
      - how to cut pak choi
      - when to add bok choy to soup
      - pak choi how many minutes
      - cleaning bok choy
      - pak choi leaves slimy stems hard
      - got pak choi in the veg box
      - bok choy whole or chopped
      - keep pak choi crunchy
      - pak choi side dish method
      - frying pak choi
      - bok choy leaves go to slime before the stems are done, how do I cook it
      - got baby pak choi in the veg box, steam or stir fry and how long
      - how many minutes for pechay in the wok, stalk and leaf together?
      - How should pak choi be washed and cooked to accompany salmon?
      - never done pack choy before do i chop it or leave it in halfs
  kale-crisps:
    says: >-
      For kale crisps, tear out the stalks, dry the leaves very well and rub with a little oil and
      salt. Bake in one layer at 150°C (300°F), or 130°C (265°F) fan, for 15 to 20 minutes, checking
      often.
    about: [kale]
    asks:
      - how to make kale chips
      - kale crisps are soggy
      - crispy kale in the oven
      - kale burns when i roast it
      - kale chip temperature
      - how long to bake kale
      - crunchy kale snack
      - kale crispy how make
      - kale crisps taste bitter
      - how much oil on kale chips
      - roasted kale
      - kale chips uneven
      - do i destem kale for crisps
      - oven dried kale
      - kale crisps timing
      - my kale chips are half burnt and half soggy, what temp should it be
      - garden's overrun with curly kale, how do I bake it into crisps
      - how to make crunchy boerenkool kale snack in oven, how many minutes
      - Could you tell me how to make kale crisps like the expensive packets?
      - tryin to get the kids on kale chips but they come out chewy
  stuffed-peppers:
    says: >-
      Halve and deseed the peppers and bake them empty at 200°C (400°F), or 180°C (350°F) fan, for
      15 minutes. Add a cooked filling and bake for 20 to 25 more, until soft and steaming hot in
      the middle.
    asks:
      - how long to bake stuffed peppers
      - stuffed peppers still crunchy
      - precook peppers before stuffing?
      - stuffed capsicum oven temp
      - watery stuffed peppers
      - peppers fall over in the dish
      - cook the filling first for stuffed peppers
      - capsicum with filling how long oven
      - stuffed bell peppers method
      - when are stuffed peppers done
      - raw rice in stuffed peppers
      - halves or whole for stuffing peppers
      - softer stuffed peppers
      - baked filled peppers
      - stufed peppers
      - stuffed peppers are always still crunchy when the filling's done, should I prebake
      - got leftover cooked rice and mince, how long do stuffed capsicums take
      - how long bake pimientos rellenos in oven, the filling is already cooked
      - At what temperature should halved, stuffed bell peppers be baked?
      - doing stuffed pepers for tea do they go in empty first
  frozen-pizza-bake:
    says: >-
      Bake a frozen pizza without thawing, straight on the oven shelf, at about 220°C (425°F), or
      200°C (400°F) fan, for 12 to 18 minutes; the packet's times come first. Remove all packaging,
      and check that the centre is steaming hot.
    asks:
      - how long for a frozen pizza
      - threw away the pizza box what temp
      - frozen pizza on tray or rack
      - thaw pizza before cooking?
      - frozen pizza cold in the middle
      - supermarket pizza oven setting
      - store bought pizza time
      - freezer pizza how to bake
      - frozen pizza edges burn
      - lost the instructions for the pizza
      - two frozen pizzas at once
      - fan oven frozen pizza
      - when is frozen pizza done
      - shop pizza from the freezer
      - frozzen pizza
      - recycled the box before reading it, how long for a frozen pizza
      - does frozen pizza go on a tray or straight on the rack, middle's always floppy
      - must i defrost Tiefkühlpizza frozen pizza first, and which oven temperature
      - My grandson has left a frozen pizza for me. How do I cook it?
      - its 2am frozen piza fan oven what number and how long
  roast-dinner-timing:
    says: >-
      Time a roast dinner backwards from serving, with the meat coming out 30 minutes before. Start
      roast potatoes 60 minutes before and root vegetables 45, turn the oven up while the meat
      rests, and do greens and gravy in the last 10.
    asks:
      - how to time a roast dinner
      - get everything ready at once
      - christmas dinner schedule
      - what order to cook sunday lunch
      - thanksgiving timings with one oven
      - when do the potatoes go in with the joint
      - sides are cold by the time the meat is done
      - all dishes same time finish how
      - first roast dinner plan
      - juggling a roast
      - when to start the veg for a roast
      - roast timetable
      - coordinating a big meal
      - what goes in first for a roast
      - sunday roast timeings
      - doing my first Sunday roast for two o'clock, what goes in when
      - meat's always cold by the time the roasties are done, how do I time it all
      - how english people get all roast dinner ready in same moment with one oven
      - Could you outline a running order for a roast lunch with all the trimmings?
      - chicken spuds carrots greens gravy eating at six help me work out the timings
  freezing-vegetables-blanch:
    says: >-
      To freeze fresh vegetables, cut them up, boil for 2 to 3 minutes, cool in iced water and dry.
      Freeze them spread on a tray, then bag them so they stay loose. Berries, onions and peppers
      need no boiling first.
    asks:
      - how do i prep veg for the freezer
      - stop berries freezing in a clump
      - what is open freezing
      - do i blanch beans before freezing
      - glut of runner beans how to freeze them
      - best method to freeze garden veg
      - home frozen veg goes mushy
      - vegetable freezing steps
      - flash freezing on a tray
      - which veg need blanching for the freezer
      - keep frozen fruit separate
      - freezing broccoli properly
      - boil first or freeze raw
      - bagging veg for the freezer
      - freezeing produce method
      - allotment's gone mad with beans, do I have to blanch before freezing
      - how to freeze fresh matar and gajar so they don't become one lump
      - We are away for a month. How should I prepare fresh vegetables for the freezer?
      - can peppers and onions go in freezer raw or i must boil first
      - got a crate of reduced brocoli whats the right way to freeze it
