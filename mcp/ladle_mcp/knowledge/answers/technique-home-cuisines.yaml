# Model-written.
kind: technique
answers:
  garlic-bread-bake:
    says: >-
      Bake garlic bread at 200°C (400°F), or 180°C (350°F) fan, for 10 to 15 minutes for a baguette
      or 6 to 8 for slices, adding about 3 from frozen. Air-fry slices at 180°C (350°F) for 4 to 6
      minutes. For a soft loaf, wrap it in foil and open it for the last 5 minutes.
    asks:
      - garlic bread how long
      - garlic bread oven temp
      - frozen garlic baguette time
      - garlik bred in oven mins
      - texas toast air fryer
      - should garlic bread be wrapped in foil
      - how much time for bake bread with garlic
      - can i do garlic bread in the airfryer
      - garlic bread at 400
      - my garlic bread goes rock hard
      - homemade garlic bread baking time
      - what heat for garlic bread slices
      - garlic bread is soggy in middle why
      - The lasagne has ten minutes left and I've only just remembered the garlic bread, how long does it need?
      - Binned the wrapper off the garlic baguette before reading it, what do I set the oven to?
      - my son has friends over and I found garlic bread in the freezer, how many minutes
      - I made garlic bread first time for my host family, how long it must stay in oven?
      - Last time the garlic bread nearly broke a tooth, how do I bake it so it stays soft?
  pigs-in-blankets:
    says: >-
      Bake pigs in blankets, seam down, at 200°C (400°F), or 180°C (350°F) fan, for 20 to 25
      minutes, or air-fry them at 180°C (350°F) for 10 to 14, turning once; allow half as long again
      from frozen. The American kind, wrapped in dough, take 12 to 15 minutes at 190°C (375°F). The
      sausages must reach 75°C (167°F) in the middle.
    asks:
      - pigs in blankets how long
      - pigs in blankets oven temp
      - pigs in blankets air fryer
      - pigs in blankits time
      - frozen pigs in blankets
      - chipolatas wrapped in bacon cooking time
      - how many minute for small sausage with bacon around
      - pigs in a blanket crescent dough how long
      - kilted sausages oven
      - do i turn pigs in blankets
      - how to get pigs in blankets crispy
      - when are pigs in blankets done
      - bacon wrapped cocktail sausages bake
      - Turkey's out resting and I've two dozen pigs in blankets to do, how long do they take?
      - No room left in the oven this Christmas, so how long for the pigs in blankets in the Ninja?
      - my English wife asked me to cook the pigs in blankets, what temperature please
      - Rolled forty little pigs in a blanket for the Super Bowl, how long do they bake?
      - The kids only eat the pigs in blankets and last year I cremated them, what's the right time?
  hot-dogs-heat:
    says: >-
      Heat ready-cooked hot dogs in barely simmering water for 5 minutes, or 8 to 10 from frozen; a
      hard boil splits them. Or fry or grill them for 5 to 7 minutes, or slit one and microwave it,
      covered, for 40 to 60 seconds. They should be steaming hot, 75°C (167°F) in the middle.
    asks:
      - how to heat hot dogs
      - boil hot dogs how long
      - hotdog microwave time
      - frankfurters from a jar how to cook
      - hot dogs keep splitting
      - how long to simmer wieners
      - frankfurter sausage how many minute in water
      - best way to cook hot dogs
      - hotdogs in a frying pan
      - frozen hot dogs boil time
      - warming tinned hotdogs
      - heat up saveloys
      - frankfurtas how long
      - Twelve six-year-olds arrive at four and I've three jars of hot dogs, how do I heat them?
      - I'm in a dorm with just a microwave and a pack of franks, how long for one?
      - we buy vienna sausages for the children party, how I make them hot without bursting
      - Boiled the hot dogs for bonfire night and every one split open, how should I have done it?
      - It's raining so the cookout has moved indoors, how do I do the hot dogs on the stove?
  bacon-microwave:
    says: >-
      Microwave bacon on full power for about 1 minute a rasher, in one layer on a plate between
      sheets of kitchen paper. Check at 3 minutes for four rashers, then go on in 20-second bursts
      until it is browned and cooked through. It crisps as it stands, and the plate gets very hot.
    asks:
      - microwave bacon
      - bacon in the microwave how long
      - can you cook bacon in a microwave
      - bacon microwave time per slice
      - microwave bakon crispy
      - 4 rashers in the micro
      - how many minute bacon in microwave oven
      - paper towel bacon method
      - and bacon in the microwave?
      - nuke bacon how long
      - streaky bacon 800w
      - stop bacon spattering the microwave
      - my microwaved bacon is rubbery
      - The kitchen's being refitted and we only have a microwave, how do I cook bacon in it?
      - I just want two rashers for a sandwich and no pan to wash, how long in the microwave?
      - in my student room is no stove, how I can make bacon with microwave
      - Staying in a motel with a pack of bacon and a microwave, what's the timing?
      - My dad swears he gets crisp bacon out of the microwave but won't say how, do you know?
  stuffing-texture:
    says: >-
      Gluey stuffing had too much liquid or bread that was too fresh: spread it out and bake it
      uncovered for 15 minutes more. If it is dry, sprinkle on 125 ml (½ cup) of hot water, cover
      and bake for 10. Next time dry the bread first, add about 600 ml (2½ cups) of liquid to 450 g
      (1 lb), a little at a time, and bake at 180°C (350°F) for about 45 minutes, to 75°C (167°F) in
      the middle.
    asks:
      - stuffing is gluey
      - stuffing too dry
      - how much broth for stuffing
      - fix soggy stuffing
      - stufing came out mushy
      - thanksgiving dressing is like paste
      - how wet should stuffing be before baking
      - why my bread stuffing is so sticky
      - dry crumbly stuffing rescue
      - do i dry the bread for stuffing
      - how long to bake stuffing in a dish
      - sage and onion stuffing stodgy
      - stuffing liquid to bread ratio
      - Everyone sits down in twenty minutes and the stuffing is a wet lump, can I save it?
      - My mother-in-law called last year's stuffing sawdust, how do I keep it moist?
      - first Thanksgiving in America, I made the stuffing and it is like glue, what is wrong
      - I poured the whole carton of broth over the bread cubes and now the stuffing's a swamp
      - Baked the dressing early this morning and it has dried right out, how do I bring it back?
  corned-beef-simmer:
    says: >-
      Simmer corned beef or corned silverside very gently, rinsed and covered with water, for about
      1 hour per 500 g (55 minutes per lb), until a fork slides in easily. It takes 8 to 10 hours on
      low in a slow cooker, or about 90 minutes at high pressure. Rest it for 15 minutes and slice
      it across the grain; the cure keeps it pink.
    asks:
      - how long to cook corned beef
      - corned silverside simmer time
      - corn beef brisket boil how long
      - corned beef slow cooker
      - salt beef cooking time
      - cornd beef per pound
      - my corned beef is tough
      - 1.5kg corned silverside
      - how many hour to boil corned beef piece
      - do i rinse corned beef first
      - corned beef instant pot
      - pickled silverside on the stove
      - when is corned beef done
      - Bought a three pound corned beef for St Patrick's Day and have never cooked one, how long?
      - Nan always had corned silverside on the stove all afternoon, how long does it really need?
      - I buy by mistake beef in bag with salty water, it says corned, how to cook it
      - Want the corned beef ready when I get in from work, how many hours in the crockpot?
      - The salt beef has been boiling an hour and it's like a tyre, do I keep going?
  goat-mutton-simmer:
    says: >-
      Simmer bone-in pieces of goat or mutton gently, covered, for 1½ to 2½ hours, or up to 3 for an
      older animal. Keep them nearly covered with liquid. The meat is ready when it pulls easily
      from the bone, and if it is still chewy it needs longer.
    asks:
      - how long to cook goat
      - curry goat time
      - goat meat still tough
      - mutton curry without pressure cooker how long
      - how to get goat tender
      - gote meat boiling time
      - how many hours mutton in open pot
      - goat stew simmer
      - how long boil goat meat for pepper soup
      - goat meat is hard after one hour
      - birria de chivo stove time
      - mutton on the bone simmering time
      - when is goat meat done
      - Making curry goat for my Jamaican father-in-law on Sunday, how early should I start it?
      - we have no cooker in this flat, how much time mutton will take in normal pot
      - The butcher talked me into a kilo of goat and I've never cooked it, how long does it stew?
      - abeg this goat meat don boil forty minutes and e still strong, how long again
      - Guests come at seven for Eid and the goat is still chewy, how much longer on the stove?
  whistles-mutton:
    says: >-
      Mutton or goat takes about 5 to 6 whistles on medium heat, or 15 to 20 minutes on low after
      the first whistle, with at least 250 ml (1 cup) of water. Older meat can need 8 to 10
      whistles. Let the pressure drop by itself, and give it 2 or 3 more if it is still firm.
    asks:
      - mutton how many whistles
      - whistles for goat meat
      - mutton cooker whistle
      - how many seeti for mutton
      - mutton wistles
      - 1 kg mutton whistles and water
      - mutton hard after 4 whistles
      - how many whistle to make mutton soft
      - and whistles for mutton?
      - gosht kitni seeti
      - lamb curry whistles
      - mutton curry in prestige cooker whistles
      - whistle count for biryani mutton
      - Amma is not picking up the phone and the mutton is already in the cooker, how many whistles?
      - First time making Sunday mutton for my in-laws, how many whistles till it's soft?
      - I gave three whistles and opened, the goat is still like rubber, how many more
      - My flatmate left me her Hawkins and I've half a kilo of mutton, how many whistles do I count?
      - butcher gave meat of old goat I think, how many whistles it will need
  oxtail-times:
    says: >-
      Oxtail needs 3 to 4 hours, browned first and then covered, at a gentle simmer or in the oven
      at 160°C (325°F), or 140°C (285°F) fan. Allow 8 to 10 hours on low in a slow cooker, or 45 to
      60 minutes at high pressure with a natural release. It is ready when the meat slips off the
      bone; skim off the fat before serving.
    asks:
      - how long to cook oxtail
      - oxtail stew time
      - oxtail still tough
      - ox tail fall off the bone how long
      - oxtale cooking time
      - braised oxtail oven temp
      - how many hours for oxtails on the stove
      - tail of cow how long to boil
      - oxtail in the crockpot hours
      - jamaican oxtail tender how
      - rabo de toro simmer time
      - oxtail for kare kare boil time
      - when is oxtail ready
      - Spent a small fortune on oxtail for Sunday and don't want to ruin it, how long does it need?
      - The oxtail has had two hours and is still clinging to the bone, is that normal?
      - my grandmother cooked oxtail soup all the day, how many hours is really necessary
      - I'd like the oxtail on the table at six, when should it go in the oven?
      - My husband's homesick for his mum's oxtail and I've never made it, how do I get it soft?
  black-pudding-fry:
    says: >-
      Fry black pudding in slices 1.5 cm (⅝ inch) thick, in a little oil over a medium heat, for 3
      to 4 minutes a side, until crisp and 75°C (167°F) in the middle. To stop it crumbling, slice
      it cold, leave any casing on until it is cooked, and turn it only once.
    asks:
      - how to cook black pudding
      - black pudding frying time
      - black pudding falls apart
      - blak puding how long
      - how thick to slice black pudding
      - take the skin off black pudding before frying?
      - how to fry blood sausage
      - morcilla breaks in the pan
      - white pudding slices how long
      - black pudding how many minute each side
      - black pudding goes to mush
      - crispy black pudding
      - what heat for black pudding
      - Doing a full English for the in-laws and I've never cooked black pudding, what do I do?
      - Brought a Stornoway black pudding home from holiday and it turns to rubble in the pan
      - my Irish friend gave me black pudding, I don't know how long to fry it
      - The cafe's black pudding is crisp outside and soft inside, how do I fry mine like that?
      - Eggs and bacon are nearly ready and I forgot the black pudding, how long will it take?
  haggis-heat:
    says: >-
      Wrap a haggis in foil and simmer it gently for about 45 minutes per 500 g (1 lb); a hard boil
      can burst it. Or bake it in foil in a dish with 2 cm (¾ inch) of water at 180°C (350°F), or
      160°C (325°F) fan, for about an hour per 500 g. Remove any outer bag first, and heat it to
      75°C (167°F) in the middle.
    asks:
      - how to cook haggis
      - haggis how long
      - haggis in the oven
      - boil haggis time
      - hagis cooking time
      - stop haggis bursting
      - 1kg haggis timing
      - do i wrap haggis in foil
      - how many minute haggis in water
      - haggis oven or pan
      - heating a whole haggis
      - what temp for haggis
      - does haggis cook in its skin
      - Hosting my first Burns supper and the haggis came from the butcher with no instructions, how long?
      - Last year the haggis exploded in the pan and we had soup, how should I heat it?
      - I bring haggis from Edinburgh trip, how I must cook this thing
      - The piper's booked for seven, so when does a two pound haggis go in the oven?
      - Won a haggis in the raffle and haven't the faintest idea how to heat it
  fish-pin-bones:
    says: >-
      To pin-bone a fish fillet, run a fingertip along its thickest part from the head end to find
      the row of bones. Grip each with clean tweezers and pull it out at the angle it lies, holding
      the flesh down beside it. Draping the fillet over an upturned bowl makes the bones stand out;
      feel along it again at the end.
    asks:
      - how to remove pin bones
      - pin boning salmon
      - get small bones out of fish fillet
      - pinbone trout
      - debone salmon filet
      - tweezers for fish bones how
      - where are the pin bones
      - how to take out little bones from raw fish
      - pin bones tear the flesh
      - find bones in a fillet
      - samon has bones how to remove
      - which way to pull pin bones
      - sea bass fillet row of bones
      - Bought a whole side of salmon for Christmas Eve and can feel a line of bones in it, how do I get them out?
      - My husband won't touch fish if he finds one bone, how do I clear the fillets before cooking?
      - the fish man cut fillet but thin bones are still inside, how I remove
      - I've been digging at this trout with tweezers and it's in shreds, what's the knack?
      - A neighbour gave us fillets from his fishing trip and they still have the pin bones in, what now?
  saltfish-desalt:
    says: >-
      To desalt saltfish (salt cod), rinse it and soak it in plenty of cold water in the fridge for
      24 hours, changing the water 3 or 4 times; thick pieces need 2 to 3 days. In a hurry, simmer
      it for 15 minutes, drain, and repeat in fresh water once or twice. Taste a cooked flake before
      adding any salt to the dish.
    asks:
      - how to desalt saltfish
      - soak salt cod how long
      - saltfish too salty
      - bacalao soaking time
      - quick way to get salt out of saltfish
      - sault fish boil or soak
      - bacalhau how many days in water
      - how to remove salt from dry salted fish
      - baccala water changes
      - forgot to soak the saltfish
      - prepare salted codfish
      - how many times to boil saltfish
      - salted pollock soak overnight?
      - Promised ackee and saltfish for breakfast and forgot to soak the fish, is there a quick way?
      - My Portuguese neighbour gave me a plank of salt cod, how do I get the salt out?
      - I want make bacalao for Good Friday, which day I must start the soaking
      - The last lot of saltfish fritters were so salty nobody ate them, how should I prepare the fish?
      - Nonna always soaked the baccalà for Christmas Eve and now it's my job, how long does it take?
  yam-taro-boil:
    says: >-
      Boil peeled 4 cm (1½ inch) chunks of African or Caribbean yam for 20 to 30 minutes, or taro
      (cocoyam, dasheen) for 15 to 25, until a knife slides right through, then throw away the
      water. Never taste either raw or half cooked, as they can irritate the mouth and throat. Wear
      gloves to peel them, because the sap can itch.
    asks:
      - how long to boil yam
      - boil taro time
      - puna yam cooking time
      - cocoyam how many minutes
      - dasheen boiling
      - how to cook taro root
      - yellow yam boil how long
      - arbi how long to boil
      - tarro cook time
      - white yam how much time in water
      - eddoes how to cook
      - how do i know yam is done
      - how long to steam or boil taro chunks
      - Bought a yam as long as my arm at the African shop, how do I boil it?
      - My boyfriend's mum is coming and I want to do boiled yam and egg sauce, how long does the yam take?
      - I have taro from the market, first time, how many minutes until is cooked
      - Peeling dasheen made my hands itch last time, how do I prepare and boil it properly?
      - The yam has been on for ten minutes and is still hard in the centre, how much longer?
  cauliflower-rice:
    says: >-
      For cauliflower rice, grate or briefly pulse dry florets, then fry in a little oil in a wide,
      uncovered pan over a medium-high heat for 4 to 6 minutes. Add no water and salt it at the end,
      as crowding and overcooking make it wet and smelly. Cook frozen cauliflower rice without
      thawing, for 6 to 8 minutes.
    asks:
      - how to make cauliflower rice
      - cauliflower rice soggy
      - cauli rice how long
      - riced cauliflower from frozen
      - colliflower rice mushy
      - cauliflower rice without a food processor
      - why cauliflower rice smells bad
      - how to cook rice made from cauliflower
      - do i boil cauliflower rice
      - dry fluffy cauli rice
      - cauliflower rice is watery
      - ricing a cauliflower
      - frying cauliflower rice time
      - We've gone low carb and my cauliflower rice is a puddle every time, what am I doing wrong?
      - Picked up a bag of frozen riced cauliflower on a whim, how do I cook it?
      - my daughter wants cauliflower instead of rice, how I make it small and cook it
      - The whole flat stank after I made cauli rice, is there a better way to do it?
      - I've a big cauliflower and a box grater and want to turn it into rice for the curry, how?
  dried-chillies-soak:
    says: >-
      Soak dried chillies in just-boiled water for 15 to 30 minutes, weighed down, until soft. First
      remove the stems and seeds and toast them in a dry pan for about 20 seconds a side; scorching
      makes them bitter. Taste the soaking water before using it, as it can be bitter too, and wash
      your hands afterwards.
    asks:
      - how to soak dried chillies
      - rehydrate guajillo
      - dried chiles how long in hot water
      - ancho peppers soften
      - rehidrate dry chilis
      - do i toast dried chiles first
      - kashmiri chilli soaking time for paste
      - how to make dry chili soft
      - use the chile soaking water?
      - prep pasilla for sauce
      - dried chillies wont blend smooth
      - how to use whole dried chipotles
      - hot or cold water for dried chillies
      - Making birria for the first time and I've a bag of leathery guajillos, what do I do with them?
      - My enchilada sauce was full of bits of skin, should the dried chiles have soaked longer?
      - recipe of sambal say soak the dried chilli but not say how long
      - A friend brought anchos back from Oaxaca and they're stiff as card, how do I soften them?
      - I toasted and soaked the chiles for mole and they came out bitter, how is it meant to be done?
  tempeh-cook:
    says: >-
      Steam or simmer tempeh for 10 minutes to take away its bitterness, then pat it dry. Fry 1 cm
      (½ inch) slices in oil over a medium heat for 3 to 4 minutes a side, or bake them at 200°C
      (400°F), or 180°C (350°F) fan, for 20 to 25, until golden and hot through.
    asks:
      - how to cook tempeh
      - tempeh tastes bitter
      - tempe frying time
      - steam tempeh first?
      - crispy tempeh
      - tempeh in the oven
      - tempah how to prepare
      - how many minute fry tempeh
      - how thick to slice tempeh
      - what do i do with a block of tempeh
      - baked tempeh temp
      - why boil tempeh before frying
      - make tempeh less bitter
      - My daughter's gone vegan and brought home a block of tempeh, how do I cook it?
      - Tried tempeh once and it was horribly bitter, did I miss a step?
      - I ate tempe goreng in Bali and want to fry same at home, how long
      - The shop was out of tofu so I grabbed tempeh, does it need anything doing first?
      - Doing grain bowls for the week and want to bake a tray of tempeh, what heat and time?
  soya-chunks:
    says: >-
      Boil dry soya chunks in plenty of salted water for 5 minutes, or soak them in just-boiled
      water for 15 to 20, until soft right through. Rinse them in cold water and squeeze them hard,
      twice, to lose the beany smell. Then fry them briefly and simmer them in the dish for 10
      minutes.
    asks:
      - how to cook soya chunks
      - soya chunks soaking time
      - nutrela boil how long
      - meal maker preparation
      - soya chunks smell bad
      - soy chunks rubbery
      - tvp chunks rehydrate
      - soyabean badi how to make soft
      - do i squeeze soya chunks
      - soya nugets hard inside
      - can soya chunks go straight in curry
      - soy curls how to prepare
      - dry soya pieces how many minute in hot water
      - Bought soya chunks for cheap protein and they look like dog biscuits, what do I do first?
      - My kids say the soya curry smells funny, how do I get rid of that raw smell?
      - I put meal maker directly in the pulao and it stayed hard, what is correct way
      - Just moved into a hostel and mum packed a box of Nutrela, how do I prepare it?
      - We're cutting down on meat and my soya chunks are like wet sponges with no flavour, why?
  congee-ratio:
    says: >-
      For congee, use 1 cup of rinsed white rice to 8 cups of water for a thick bowl, or 10 to 12
      for a thin one. Simmer it with the lid ajar for 1 to 1½ hours, stirring now and then, until
      the grains break down. Loosen it with boiling water if it gets too thick.
    asks:
      - congee ratio
      - how to make congee
      - jook rice to water
      - congee how long
      - conjee water amount
      - rice porridge how much water
      - lugaw water ratio
      - congee too thick
      - my congee is watery and grains are whole
      - how many cup water for one cup rice congee
      - silky congee how
      - kanji rice porridge cooking time
      - chao simmer time
      - My wife is in bed with a cold and asked for congee, how much water to rice?
      - Po po never measured anything for her jook, what proportions should I use?
      - I cook congee thirty minutes but still is rice in water, how long it needs
      - Had congee every morning in Hong Kong and want to make it here, how's it done?
      - I've half a cup of rice and a free morning, how much water turns it into congee?
  pap-ugali-smooth:
    says: >-
      For stiff pap, ugali or sadza without lumps, stir a third of the maize meal into a paste with
      cold water, whisk it into the boiling water and simmer for 5 minutes. Beat in the rest a
      handful at a time, crushing lumps against the pot, then cover and cook on low for 15 to 20
      minutes. Use about 1 cup of meal to 2 of water in all, or to 4 for soft pap.
    asks:
      - ugali without lumps
      - pap ratio
      - how to make sadza
      - my pap is lumpy
      - mielie meal to water
      - ugalli how much flour
      - nshima has lumps
      - how long to cook stywe pap
      - posho water amount
      - how to make ugali firm and smooth
      - soft pap for breakfast how much water
      - ugali tastes raw
      - maize meal is making balls in the pot
      - I've been put in charge of the pap for Saturday's braai and mine is always lumpy, help
      - My Kenyan husband is too polite about my ugali, how do I get it smooth?
      - first time away from home and I am cooking sadza, how much mealie meal for the water
      - I tipped all the maize meal into the boiling water at once and got dry lumps, what's the right way?
      - We ate ugali every day in Tanzania and I've found the flour here, how do I cook it?
  eba-smooth:
    says: >-
      For smooth eba, sprinkle 1 cup of garri evenly over about 1½ cups of just-boiled water, off
      the heat, until the water is taken up. Cover it for 2 minutes, then turn it firmly with a
      wooden spoon, pressing lumps against the bowl. Work in a splash more hot water if it is too
      stiff.
    asks:
      - how to make eba
      - eba has lumps
      - garri to water ratio
      - eba too hard
      - smooth eba how
      - gari swallow method
      - eba too soft
      - how to turn eba
      - ebba lumpy
      - garri first or water first
      - how much hot water for one cup garri
      - eba get koko
      - dry bits in my eba
      - The egusi is ready and my eba is full of lumps again, how do I get it smooth?
      - My Nigerian flatmate left me a bag of garri, how do I make eba with it?
      - abeg my mother in law dey come, how I go turn eba wey no get lumps
      - I poured the kettle over a heap of garri and the middle stayed dry, what should I have done?
      - Mum always made the eba and now I'm at uni, how much water do I use?
  grits-ratio:
    says: >-
      Whisk 1 cup of grits slowly into 4 cups of boiling salted water, or 5 for stone-ground. Cover
      and cook on low, stirring often, for 5 to 7 minutes for quick grits, 15 to 20 for regular and
      45 to 60 for stone-ground. Loosen them with hot water if they stiffen.
    asks:
      - grits ratio
      - how to cook grits
      - stone ground grits time
      - grits are lumpy
      - quick grits water amount
      - gritz how long
      - creamy grits how
      - my grits are runny
      - how much water for half cup grits
      - how many minute to boil grits
      - grits still gritty
      - old fashioned grits on the stove
      - grits too thick
      - Brought a cloth bag of stone-ground grits back from Charleston, how do I cook them?
      - My husband's from Georgia and says my grits are like cement, what's the right ratio?
      - I am new in Alabama and bought grits, how much water I put
      - Making shrimp and grits for six tonight, how long do the grits themselves need?
      - Grandma's grits never had one lump and mine are full of them, what's her trick?
  idli-steam:
    says: >-
      Steam idlis in oiled moulds, three quarters full, for 10 to 12 minutes over a medium heat,
      until a toothpick comes out clean; in a pressure cooker, leave the weight off. Wait 3 to 5
      minutes, then lift them out with a wet spoon. Hard or flat idlis usually mean under-fermented
      or runny batter, or too long in the steam.
    asks:
      - idli steaming time
      - how long to steam idli
      - idli sticking to mould
      - idly came hard
      - soft idli how
      - idli in pressure cooker without whistle
      - idlis are flat
      - how many minutes idli should keep
      - how to remove idli from plate
      - idli wet and sticky on top
      - how full to fill idli moulds
      - iddli done how to know
      - idli stand in instant pot time
      - Amma sent me an idli stand and I've bought batter, how long do I steam them?
      - My idlis tear in half when I take them out and the children won't eat them, what to do?
      - hotel idli is soft like flower but mine is like stone, what is the mistake
      - Making idlis for my Tamil in-laws tomorrow, how do I tell when they're cooked?
      - I left the idlis steaming while I took a call and they went rubbery, what's the right time?
  poha-rinse:
    says: >-
      Don't soak poha: rinse thick poha in a sieve for about 30 seconds, then leave it to drain for
      5 to 10 minutes, until a flake crushes easily. Fold it gently into the pan and cover on a low
      heat for 2 to 3 minutes. Thin poha needs only a sprinkle of water, or it turns to paste.
    asks:
      - poha mushy
      - how long to soak poha
      - poha is dry and hard
      - thick or thin poha
      - pohe sticky
      - how to wash poha
      - flattened rice how to soften
      - aval upma becoming paste
      - fluffy poha how
      - powa soaking time
      - how much water for poha
      - beaten rice goes to lumps
      - kanda poha flakes breaking
      - I left the poha in water while I cut the onions and now it's halwa, how long should it get?
      - My colleague's poha is so light and separate, how do I stop mine clumping?
      - making poha first time for my husband tiffin, I should soak or only wash
      - The shop only had the paper-thin poha and it dissolved when I rinsed it, what now?
      - Ate poha every morning in Indore and have bought a packet, how do I prepare the flakes?
  pasta-dough:
    says: >-
      For fresh pasta dough, use 1 large egg to each 100 g (3½ oz) of 00 or plain flour, which feeds
      one generously. Knead for 10 minutes until smooth and firm, wetting your hands if it crumbles,
      then wrap it and rest it for 30. Roll it about 1 mm thick for ribbons, and thin enough to see
      your hand through for filled pasta.
    asks:
      - pasta dough ratio
      - eggs to flour for pasta
      - how to make fresh pasta
      - homemade pasta dough too dry
      - pasta doe recipe ratio
      - how long to knead pasta dough
      - does pasta dough need to rest
      - how many egg for 300g flour pasta
      - how thin to roll pasta
      - pasta dough tears in the machine
      - tagliatelle from scratch
      - pasta dough crumbly
      - how thin should ravioli sheets be
      - Got a pasta machine for my birthday and it's still in the box, how do I make the dough?
      - The kids want to make tagliatelle this weekend, how much flour and egg for four?
      - I try to make pasta by hand but the dough is like sand and not come together
      - We did a class in Bologna and I've lost the sheet, what were the pasta dough proportions?
      - I've only a rolling pin and want to make my own lasagne sheets, how do I do the dough?
  croutons-make:
    says: >-
      For croutons, toss 2 cm (¾ inch) cubes of bread with a little salt and about a tablespoon of
      oil for every two slices. Bake in one layer at 190°C (375°F), or 170°C (340°F) fan, for 10 to
      15 minutes, turning once, or air-fry at 180°C (350°F) for 5 to 7. They crisp further as they
      cool.
    asks:
      - how to make croutons
      - croutons oven temp
      - croutons in air fryer
      - crutons from stale bread
      - homemade croutons how long
      - my croutons are chewy
      - croutons burn
      - how to make small crunchy bread for soup
      - how much oil for croutons
      - sourdough croutons time
      - crispy bread cubes for salad
      - crootons baking
      - what size to cut croutons
      - Half a baguette has gone hard and the soup's on, how do I turn it into croutons?
      - I refuse to pay three quid for a bag of croutons, how do I make my own?
      - for Caesar salad I need the crispy bread cubes, how to do in oven
      - My last croutons were black outside and soft inside, what heat should I use?
      - The kids leave all the crusts and I thought they could be croutons, how long do they bake?
  pesto-darkening:
    says: >-
      Pesto darkens when cut basil meets air and heat. To keep it green, dip the leaves in boiling
      water for 5 to 10 seconds, chill and dry them, and add them last, blending in short pulses.
      Refrigerate it with cling film pressed on the surface, and stir it into food off the heat.
    asks:
      - pesto turns brown
      - keep pesto green
      - why does pesto go dark
      - pesto went black on top
      - bright green pesto how
      - pesto oxidising
      - blanch basil for pesto?
      - my pesto colour is ugly brown
      - peso sauce goes dark after blending
      - pesto goes khaki on hot pasta
      - stop homemade pesto discolouring
      - blender makes pesto dark
      - basil sauce lose green color
      - Picked all the basil in the garden and the pesto was brown within ten minutes, why?
      - I'm making pesto this morning for guests tonight, how do I keep it green?
      - in Genova the pesto was so bright but mine is like mud color, what I do wrong
      - My son won't eat the pesto because it's gone swamp coloured, how do I stop that next time?
      - The pesto looked lovely until I heated it in the pan and then it went grey, what happened?
  onions-quick-pickle:
    says: >-
      To quick-pickle a thinly sliced onion, cover it with a hot brine of 125 ml (½ cup) each of
      water and 5% vinegar, with a teaspoon of salt. It is ready in 30 minutes and better the next
      day. Keep it under the brine in the fridge, never the cupboard, and use it within 2 weeks.
    tips:
      - A tablespoon of sugar in the brine softens the sharpness.
    asks:
      - quick pickled onions
      - pickled red onion ratio
      - how to make pink onions
      - pickeld onions for tacos
      - how long till quick pickled onions are ready
      - vinegar to water for pickling onion slices
      - do i heat the brine for pickled onions
      - how to make onion in vinegar fast
      - sirka pyaz method
      - fridge pickled onion brine
      - cebolla encurtida how
      - how much salt for pickled red onions
      - 30 minute pickled onions
      - It's taco night in an hour and I want those pink onions, is there time to pickle some?
      - The burger van does amazing pickled red onions, how do I make them at home?
      - I have too many red onion and one jar, how to do quick pickle
      - My last jar of quick-pickled onions took the roof off my mouth, what should the brine be?
      - Friends are over tomorrow and I've never pickled anything, how do I do a sliced onion?
  camembert-bake:
    says: >-
      Bake a whole Camembert at 180°C (350°F), or 160°C (325°F) fan, for 15 to 20 minutes, until
      molten and steaming hot in the middle. Take off all the wrapping, score the top, and sit it on
      a tray in its wooden box, if that is stapled rather than glued, or in a snug dish. Overbaking
      turns it firm and rubbery.
    tips:
      - Push a few sprigs of rosemary into the cuts.
    asks:
      - baked camembert time
      - camembert oven temp
      - bake camembert in the box?
      - camembear how long
      - baked brie how long
      - camembert went rubbery
      - do i cut the top off camembert
      - how many minute whole camembert in oven
      - camembert no box how to bake
      - gooey camembert how
      - camembert leaked everywhere
      - 250g camembert baking
      - do i take the plastic off camembert before baking
      - Friends are coming for drinks at eight and I've a Camembert to bake, when does it go in?
      - I left the Camembert in for forty minutes and it set like rubber, what's the right time?
      - I buy round French cheese in wood box, camembert, how to make it melted for dipping
      - It's our Christmas Eve treat but this year's Camembert came in cardboard, how do I bake it?
      - Had a baked brie at the pub and want to do one tonight, what heat and how long?
  rice-pudding-cook:
    says: >-
      For rice pudding, use 100 g (½ cup) of short-grain rice to 1 litre (4 cups) of the recipe's
      liquid. Bake it uncovered at 150°C (300°F), or 130°C (265°F) fan, for about 2 hours, stirring
      only once, after 30 minutes, so that a skin forms; or simmer it gently for 35 to 45 minutes,
      stirring often. Stop while it is still loose, as it thickens on standing.
    asks:
      - rice pudding how long
      - rice pudding ratio
      - baked rice pudding oven temp
      - rice pudding on the hob
      - rice puding too runny
      - how to get skin on rice pudding
      - rice still hard in rice pudding
      - how much rice for one litre milk pudding
      - arroz con leche simmer time
      - kheer rice to milk
      - rice pudding too thick
      - which rice for rice pudding
      - stovetop rice pudding time
      - Dad keeps talking about his mother's rice pudding with the brown skin, how long do I bake it?
      - I've two pints of milk to use and a bag of pudding rice, how much rice goes in?
      - my rice pudding is one hour in the oven and still is only milk, is normal?
      - The oven's full of the roast, so how long does rice pudding take in a saucepan?
      - Made rice pudding for the kids and it set like a brick, what proportions should it be?
  christmas-pudding-steam:
    says: >-
      Steam a cooked 900 g (2 lb) Christmas pudding for 1½ to 2 hours to reheat it, or a small one
      for 1; a newly mixed one needs about 6 to 8 hours. Cover the basin with pleated baking paper
      and foil, and stand it on a trivet in a lidded pan with simmering water halfway up. Top it up
      with boiling water so it never runs dry.
    asks:
      - steam christmas pudding how long
      - reheat xmas pudding
      - christmas pud steaming time
      - how to steam a plum pudding
      - chrismas puding in a saucepan
      - how much water when steaming christmas pudding
      - 2lb christmas pudding on the day
      - first steam for christmas pudding hours
      - how many hour Christmas pudding must steam
      - how to cover a pudding basin
      - christmas pudding without a steamer
      - figgy pudding reheating
      - can you oversteam christmas pudding
      - Auntie made the pudding in October and handed it over with no instructions, how long do I steam it?
      - It's Stir-up Sunday and my first Christmas pudding is in its basin, how many hours now?
      - my British neighbour gift me Christmas pudding in a bowl, how I make it hot
      - We want the Christmas pudding at three, when should it go on the hob?
      - Last year the pan boiled dry under the Christmas pud, how do I set it up properly?
  chia-pudding-ratio:
    says: >-
      For chia pudding, stir 3 tablespoons of chia seeds into 240 ml (1 cup) of liquid, or 4 for a
      thick one. Stir again after 10 minutes to break up clumps, then refrigerate for at least 4
      hours. If it is still runny, add another tablespoon of seeds and wait 30 minutes.
    asks:
      - chia pudding proportions
      - how much chia per cup of milk
      - chia pudding runny
      - chia pudding not setting
      - chai seed pudding ratio
      - chia pudding clumpy
      - how long does chia pudding take to set
      - how many spoon chia for one glass
      - overnight chia amounts
      - chia pudding too thick
      - make chia pudding
      - chia seeds sank to the bottom in a lump
      - chia to coconut milk ratio
      - Left my chia pudding overnight and it's still a drink this morning, what went wrong?
      - I want to make jars of chia pudding for work, how much seed goes in each?
      - I see chia pudding in cafe, very expensive, how to make in home
      - My teenager bought a huge bag of chia and wants pudding for breakfast, what's the ratio?
      - There's a solid lump at the bottom of my chia pudding and milk on top, how do I avoid that?
  sourdough-starter-begin:
    says: >-
      To start a sourdough starter, mix 50 g (1¾ oz) each of flour and water in a loosely covered
      jar and keep it at about 24°C (75°F). Each day, throw away all but 50 g and stir in 50 g more
      of each. It is ready when it regularly doubles within 8 hours of a feed, usually after 7 to 14
      days; a lull around day 4 is normal.
    asks:
      - how to start a sourdough starter
      - sourdough starter from scratch
      - make my own starter
      - sour dough starter day 1
      - how many days to make a starter
      - new starter stopped bubbling day 4
      - begin levain with flour and water
      - how to create mother dough from zero
      - sourdoh starter beginning
      - when is a brand new starter ready
      - grow wild yeast
      - masa madre from nothing
      - week old starter not rising yet
      - Everyone at work bakes sourdough and I want my own starter, how do I begin?
      - My new starter went mad on day two and has done nothing since, should I start over?
      - I have only flour, water and a jar, how I can make the starter for sourdough
      - My daughter wants to grow a sourdough starter for a school project, what do we do each day?
      - I killed the starter my friend gave me and I'm too embarrassed to ask again, how do I make one?
  bread-machine-collapse:
    says: >-
      A bread-machine loaf usually collapses because it rose too fast, from too much yeast or
      liquid, too little salt, or warm ingredients. Next time weigh everything, and use a quarter
      less yeast and 1 to 2 tablespoons less water, cool in hot weather. After 10 minutes of
      kneading, the dough should be a smooth, slightly tacky ball.
    asks:
      - bread machine loaf collapsed
      - breadmaker bread sinks in the middle
      - bread maker top caved in
      - bred machine sunken top
      - crater in bread machine loaf
      - loaf rises then falls in breadmaker
      - why my bread in machine go down
      - panasonic loaf sunk
      - too much yeast in bread machine?
      - bread machine dough hit the lid then dropped
      - breadmaker loaf dips in summer
      - flat sunken bread maker loaves
      - fix collapsing machine bread
      - I set the breadmaker overnight and woke to a loaf with a crater in it, why?
      - It looks perfect through the window until the bake starts, then my bread machine loaf sinks
      - I got bread machine from my aunt, every bread falls inside on top, what to change
      - Same recipe all winter, but since the heatwave the breadmaker loaves cave in
      - Picked up a bread maker at the charity shop and three loaves running have collapsed, is it me?
  baking-altitude:
    says: >-
      For baking at altitude, above about 900 m (3,000 feet), use an eighth to a quarter less
      raising agent, 1 to 2 tablespoons more liquid and slightly less of anything sweet. Set the
      oven a little hotter, such as 190°C (375°F) in place of 180°C (350°F), and check early. Yeast
      dough rises faster, so use a quarter less yeast; higher up, all these changes need to be
      larger.
    asks:
      - high altitude baking
      - adjust cake for altitude
      - baking at 5000 feet
      - high altitude cookies
      - altitud baking changes
      - cakes sink since moving to the mountains
      - less baking powder at elevation?
      - how to bake in high city like Bogota
      - bread rises too fast at altitude
      - oven temp for high elevation
      - baking in johannesburg altitude
      - 7000 ft muffins
      - convert sea level recipe for altitude
      - We moved to Colorado Springs and every cake I've made for years now falls, what do I change?
      - Baking a birthday cake at a ski cabin at 8,000 feet, does the recipe need adjusting?
      - I live in Quito, very high, and my cakes go up and then down, how to adapt
      - My sister in Santa Fe says my recipe overflowed her pan, is that the altitude?
      - Since we got to Nairobi my bread overproofs in no time, how do I allow for the height?
  cupcake-cases-peeling:
    says: >-
      Cupcake cases usually peel away because of trapped steam or underbaking. Bake until the tops
      spring back, lift the cakes out of the tin within 5 minutes, and cool them fully on a rack
      before boxing them. Use greaseproof or foil cases, filled two thirds full.
    asks:
      - cupcake cases peeling
      - cupcake liners pull away
      - paper cases coming off cakes
      - cup cake wrappers seperate
      - muffin liners falling off
      - why do cupcake papers come loose
      - paper is leaving my cupcake
      - cases peel overnight in the box
      - stop cupcake liners detaching
      - fairy cake cases unstick
      - patty pans come away from cupcakes
      - which cases don't peel
      - bun cases gaping after baking
      - Made two dozen cupcakes for the school fair and by morning half had shed their cases, why?
      - I bought pretty liners for the baby shower and they all flop open as the cakes cool
      - my cupcakes taste good but the paper opens by itself, what is reason
      - I left the cupcakes in the tin while I did the school run and the cases have come away
      - A customer complained that the wrappers were hanging off her cupcakes, how do I stop it?
  royal-icing-consistency:
    says: >-
      Royal icing for outlines should hold a soft peak; for flooding, add water a few drops at a
      time until a trail sinks back in 10 to 15 seconds. Keep the bowl covered, and let iced work
      dry uncovered for 8 to 24 hours. It is not cooked, so any egg white in it should be
      pasteurised.
    asks:
      - royal icing consistency
      - flood icing how thin
      - 10 second icing rule
      - royal icing drying time
      - royal iceing for outlines
      - outline vs flood icing
      - royal icing wont dry
      - how thick must be royal icing for cookies
      - flood icing runs off the cookie
      - thin royal icing for flooding
      - royal icing crusting in bowl
      - how long before i can stack royal iced biscuits
      - flooding sugar cookies how
      - I'm icing fifty biscuits as wedding favours and the flood keeps running over the edge, how thick should it be?
      - Decorated the cookies last night, shut them in a tin, and the royal icing is still tacky
      - first time I make royal icing, video says flood consistency, what it means
      - The kids and I want those smooth iced Christmas cookies, how do I get the royal icing right?
      - My royal icing dries lumpy with every line showing, how much should I thin it?
  sugar-syrup-string:
    says: >-
      Sugar syrup is at one-string when a cooled drop, pressed between finger and thumb and pulled
      apart, makes a single unbroken thread, at about 105°C (221°F) to 110°C (230°F). Dissolve 2
      parts sugar in 1 of water and simmer for 5 to 8 minutes; half-string comes just before, and
      two-string a few minutes after. Always cool the drop on a saucer first, as hot syrup burns
      badly.
    asks:
      - one string consistency
      - ek taar chashni
      - how to check sugar syrup thread
      - two string syrup
      - 1 string suger syrup time
      - half string syrup meaning
      - thread stage temperature
      - how to know chasni is ready
      - sugar syrup for jalebi consistency
      - one string without thermometer
      - paagu one string how
      - sugar water ratio for one string
      - syrup for ladoo how thick
      - Making sweets for Diwali and the recipe just says cook to one string, what does that mean?
      - My mother tests the chashni with her fingers and I never learned how, can you explain?
      - I am boiling sugar syrup since five minutes and no thread is coming, how much more
      - The barfi didn't set and my aunt says the syrup hadn't reached the right string, how do I check?
      - I've bought a sugar thermometer for Mysore pak, what reading is one-string?
  sugar-syrup-simple:
    says: >-
      Simple syrup is equal amounts of sugar and water, by weight or volume, warmed and stirred just
      until clear; rich syrup is 2 parts sugar to 1 of water. It does not need to boil. Cool it and
      keep it in a clean, closed jar in the fridge for up to 2 weeks.
    asks:
      - simple syrup ratio
      - how to make sugar syrup for drinks
      - simple sirup
      - rich syrup 2 to 1
      - sugar syrup for cocktails
      - do i boil simple syrup
      - how much sugar and water for syrup
      - syrup for iced coffee homemade
      - soaking syrup for cake layers ratio
      - make liquid sugar
      - stock syrup proportions
      - bar syrup at home
      - plain sugar syrup for lemonade
      - Friends are coming for mojitos and the recipe wants simple syrup, how do I make it?
      - Sugar never dissolves in my iced tea and I'm told to make a syrup, what's the ratio?
      - recipe say brush the sponge with simple syrup, what is this and how to do
      - I nearly paid five pounds for a bottle of sugar syrup, can't I make it myself?
      - Got a cocktail shaker for Christmas and everything calls for rich syrup, how's that made?
  evaporated-or-condensed:
    says: >-
      Evaporated milk is unsweetened and pours like thin cream, while condensed milk is thick,
      sticky and nearly half sugar. Both are milk with about 60% of the water removed, but one
      cannot replace the other: evaporated suits savoury dishes and custards, and condensed suits
      sweets that must set. A recipe that says condensed means the sweetened kind.
    asks:
      - evaporated vs condensed milk
      - is condensed milk the same as evaporated
      - what is evaporated milk
      - evaperated or condenced
      - which tinned milk is the sweet one
      - are evaporated and condensed interchangeable
      - what is different condensed milk and evaporated milk
      - does condensed milk mean sweetened
      - is evaporated milk sweet
      - carnation milk two kinds
      - lechera vs evaporada
      - what is condensed milk
      - evap or condensed which one
      - The fudge recipe says condensed and I've come home with evaporated, are they the same thing?
      - I'm in the shop looking at two tins, evaporated and condensed, how do they differ?
      - tres leches asks evaporated and also condensed milk, why two, is not same?
      - My mac and cheese came out like pudding, is condensed milk not the same as evaporated?
      - Gran's recipe just says a tin of milk and I don't know evaporated from condensed, what's each for?
  soy-light-or-dark:
    says: >-
      Light soy sauce is the thin, salty, everyday one for seasoning and dipping, and is what a
      recipe means by plain soy sauce. Dark soy is thicker and slightly sweet, and is used by the
      teaspoon for colour, mainly in braises. Light does not mean low in salt, and both usually
      contain wheat.
    asks:
      - light vs dark soy sauce
      - which soy sauce to use
      - what is dark soy for
      - lite or dark soya sauce
      - recipe just says soy sauce which one
      - is light soy less salty
      - difference dark soy and light soy
      - is regular soy light or dark
      - which soya sauce for fried rice
      - do i need both soy sauces
      - dark soy made everything black
      - what is different in two soy sauce
      - light or dark soy for dipping
      - I'm in the Chinese supermarket facing a wall of soy sauce, do I want light or dark?
      - Used three spoons of dark soy in the stir-fry and it looks like tar, was that the wrong one?
      - recipe want light soy and dark soy together, why both
      - My husband bought light soy thinking it was the diet one, is that what it means?
      - The takeaway's noodles are deep brown and mine are pale, is that what dark soy is for?
  pressure-cooker-burn:
    says: >-
      A pressure cooker's BURN notice means the base is too hot, usually from stuck food, thick
      sauce or too little liquid. Cancel, let all the pressure out with hands and face clear of the
      vent, and open it only once the pin drops. Scrape the base clean, add 125 to 250 ml (½ to 1
      cup) of water, check the seal and restart, with thick sauces on top and unstirred.
    asks:
      - instant pot burn message
      - pressure cooker says burn
      - food burn warning
      - instapot burn notice fix
      - why does my instant pot say burn
      - ovht on pressure cooker
      - ninja foodi add water error
      - my electric cooker show BURN what to do
      - avoid burn notice with tomato sauce
      - burn error before it reaches pressure
      - instant pot brun
      - can i keep cooking after burn warning
      - multicooker burn code
      - Put the chilli in the Instant Pot, went to bath the kids and came back to BURN on the screen, what now?
      - Every time I do pasta sauce in the pressure cooker it beeps and says burn, why?
      - I make biryani in instant pot and display is writing food burn, how to continue
      - Sautéed the onions, locked the lid, and five minutes later the burn warning came on
      - It's my first go with this multicooker and it's flashing BURN, have I broken it?
  jar-lid-stuck:
    says: >-
      To open a stuck jar, run hot tap water over the lid for 30 seconds, dry it and twist with a
      rubber glove. If it holds, ease the tip of a spoon, never a knife, under the rim until the
      seal pops. Throw the jar away unopened if its lid is bulging.
    asks:
      - stuck jar lid
      - how to open a tight jar
      - jar wont open
      - cant unscrew jam jar
      - jar lid stuk
      - trick for opening jars
      - pickle jar too tight
      - the cover of glass jar not turning
      - open jar with weak hands
      - break the vacuum on a jar
      - honey jar lid glued on
      - loosen a lid
      - no jar opener what do i do
      - The pasta's nearly done and I cannot get the sauce jar open, any tricks?
      - I live alone and my wrists aren't what they were, how do I shift a tight lid?
      - me and my flatmate both try to open this jar ten minutes, it not move
      - I've gone red in the face over a jar of gherkins, how do I get into it?
      - Gran's marmalade has been in the cupboard a month and the lid won't budge, how do I loosen it?
  kettle-descale:
    says: >-
      To descale a kettle, half fill it with water, boil it, unplug it and stir in 2 tablespoons of
      citric acid, or use a kettle descaler as its label says. Leave it for 30 minutes, marked so
      that nobody drinks from it. Rinse it well, then boil and throw away one or two full kettles of
      fresh water.
    tips:
      - Equal parts white vinegar and water also work, left for an hour.
    asks:
      - how to descale a kettle
      - limescale in kettle
      - kettle furred up
      - descale ketle with vinegar
      - citric acid kettle how much
      - white flakes in kettle
      - clean inside electric kettle
      - how to remove white stone from kettle
      - hard water crust on kettle element
      - get rid of kettle scale
      - decalcify kettle
      - chalky kettle bottom
      - how long to leave descaler in kettle
      - We've moved to a hard water area and the kettle is furred up after a month, how do I clean it?
      - My mother's visiting and there are white bits floating in the tea, how do I descale the kettle?
      - inside my kettle is white hard layer, sponge not remove it, what to do
      - The office kettle looks like a limestone cave and I've volunteered to sort it, how?
      - Our kettle has got slow and noisy and the bottom's crusted over, what shifts it?
  brisket-stall:
    says: >-
      The stall is when a smoking brisket or pork shoulder sticks at about 70°C (160°F) for 2 to 6
      hours, because evaporation cools it. Keep the smoker steady and wait, or wrap the meat tightly
      in foil or butcher paper once the bark is dark and firm. Raising the smoker to 135°C (275°F)
      also speeds it up.
    asks:
      - what is the stall
      - brisket stuck at 160
      - brisket temp not rising
      - when to wrap brisket
      - texas crutch
      - briskit stall how long
      - pork butt stalled on smoker
      - push through the stall
      - why meat temperature stop in smoker
      - foil or butcher paper for the stall
      - brisket plateau
      - brisket been 70c for hours
      - internal temp dropped while smoking
      - I've been up since four and the brisket hasn't moved a degree in three hours, is my probe broken?
      - Guests come at six and the brisket's sitting at 165, how do I hurry it along?
      - my first time with smoker, the meat is same temperature long time, what happens
      - The guys at work keep warning me about the stall before my first brisket, what is it?
      - The pork shoulder climbed nicely all morning on the Traeger and has now stopped dead, do I wrap it?
  brisket-smoke-time:
    says: >-
      Smoke a brisket at 120°C (250°F) for about 2¼ to 3¼ hours per kg (1 to 1½ per lb), over
      untreated hardwood such as oak or hickory. It is ready at about 95°C (203°F) inside, when a
      probe slides in with no resistance. Rest it, wrapped, for an hour before slicing across the
      grain, and start early, as times vary widely.
    asks:
      - how long to smoke a brisket
      - brisket smoker temp
      - smoked brisket hours per pound
      - 12 lb brisket smoking time
      - smoke briskit at 250
      - what internal temp to pull smoked brisket
      - pellet grill brisket time
      - how many hour brisket in smoker
      - best wood for brisket
      - how long to rest smoked brisket
      - 5kg brisket offset smoker
      - low and slow bbq brisket timing
      - when is smoked brisket done
      - Got a smoker for Father's Day and a ten pound brisket, how long am I in for?
      - We're eating at five on the Fourth, when should the brisket go on the smoker?
      - I want make Texas brisket with smoke, four kilo, which temperature and how long
      - My first smoked brisket was tough after six hours, did I pull it too soon?
      - The butcher's holding a whole packer for me and I've only ever smoked ribs, what's the timing?
  fried-dough-greasy:
    says: >-
      Doughnuts, puff-puff and other fried dough soak up oil when it is too cool, or the dough is
      too wet or over-risen. Fry a few at a time at 175°C (350°F), letting the oil heat up again
      between batches, and drain them on a rack. Fill the pan no more than a third, and never leave
      it.
    asks:
      - doughnuts greasy
      - puff puff soaking oil
      - donuts absorb too much oil
      - mandazi oily
      - why is my fried dough so oily
      - beignets heavy with grease
      - dougnuts full of oil
      - my puff puff drink oil
      - vetkoek oily inside
      - fry bread greasy
      - less oily homemade donuts
      - lokma soggy with oil
      - bhatura soaks oil
      - Made puff-puff for the church picnic and you can squeeze the oil out of them, why?
      - The first doughnuts were lovely but each batch after got greasier, what changed?
      - my mandazi are drinking all the oil from the pan, what I do wrong
      - We fried sufganiyot for Hanukkah and they soaked through the napkins, how do I avoid that?
      - I let the doughnuts rise all afternoon and they fried up like oily sponges
  fried-dough-raw-inside:
    says: >-
      Doughnuts or puff-puff that are brown outside and raw inside were too big, under-risen or
      fried too hot. Finish them in the oven at 180°C (350°F), or 160°C (325°F) fan, for 5 to 10
      minutes, until no wet dough is left. Make the rest smaller, fry them at about 170°C (340°F)
      for 2 to 3 minutes a side, and break one open to check.
    asks:
      - doughnuts raw in the middle
      - puff puff not cooked inside
      - donuts burnt outside doughy inside
      - fried dough raw centre
      - mandazi uncooked inside
      - dounuts gooey middle
      - how long to fry doughnuts
      - why my puff puff is brown but inside is wet
      - vetkoek doughy
      - can i finish doughnuts in the oven
      - beignets brown too fast
      - bunuelos raw inside
      - how to tell donuts are cooked through
      - I've fried a whole tray of doughnuts and just found they're raw in the middle, can I save them?
      - My puff-puff go dark in a minute but are still batter inside, and the party's at four
      - I make pączki like my mother but center stays raw dough, why
      - The kids bit into their homemade donuts and the middle was goo, what do I change?
      - First go at jam doughnuts and they're nearly black before the inside cooks, help
  steamed-buns-collapse:
    says: >-
      Steamed buns collapse or wrinkle when they are over-risen, steamed too fiercely or cooled
      suddenly. Let them rise only by about half after shaping, and steam over a medium heat for 10
      to 15 minutes, with a cloth tied round the lid, clear of the flame, to catch drips. Turn off
      the heat and wait 5 minutes before opening; any mince filling must reach 75°C (167°F).
    asks:
      - steamed buns collapsed
      - bao deflate after steaming
      - mantou wrinkled
      - boa buns shrink
      - baozi sink when i open the lid
      - how long to steam bao
      - why my steam bun become small and hard
      - siopao wrinkly
      - smooth fluffy steamed buns how
      - wet patches on steamed buns
      - char siu bao went flat
      - banh bao collapse
      - leave buns in steamer after cooking?
      - My bao looked perfect until I took the lid off and they shrivelled in front of me, why?
      - Made mantou for New Year with my mother-in-law watching and they came out like walnuts
      - I steam the pork buns on big fire and after they fall down, what is problem
      - Spent all afternoon pleating baozi and half have sunk and gone glassy, what went wrong?
      - The restaurant's bao are like clouds and mine deflate on the plate, what's the secret?
  dumplings-frozen:
    says: >-
      Cook frozen dumplings or pierogi without thawing: stir them into plenty of boiling water and
      simmer for 3 to 5 minutes after they float, about 6 to 10 in all. Or steam them on pierced
      baking paper for 10 to 15 minutes. Floating does not prove that they are done: the filling
      must be steaming hot, 75°C (167°F) for mince or poultry.
    asks:
      - how to boil frozen dumplings
      - frozen pierogi how long
      - steam frozen dumplings time
      - frozen perogies boil
      - frozen momos steaming
      - thaw dumplings before boiling?
      - frozen wontons how many minutes
      - pelmeni from freezer cook time
      - frozen dumplins in water
      - are frozen dumplings done when they float
      - frozen dim sum in steamer
      - how to cook ice dumpling from supermarket
      - frozen mandu boil or steam
      - Got a big bag of frozen dumplings from the Asian grocer and can't read the packet, how long do I boil them?
      - Babcia filled our freezer with pierogi, how do I cook them from frozen?
      - I come home late and have only frozen vareniki, how many minutes in the water
      - We froze half the jiaozi we folded at New Year, how long do they need now?
      - Just bought a bamboo steamer and some frozen siu mai, how long do they steam?
  flan-holes:
    says: >-
      Holes in flan or steamed custard mean that it got too hot and bubbled. Stir the mixture
      without frothing it, strain it and cover it, then bake in a water bath at 150°C (300°F), or
      130°C (265°F) fan, or steam over the lowest heat with the lid ajar. Stop when it is set with a
      slight wobble in the middle.
    asks:
      - holes in my flan
      - creme caramel has bubbles
      - steamed egg honeycomb
      - leche flan not smooth
      - flan spongy
      - caramel custard full of holes
      - chawanmushi pitted
      - why my pudim has little holes
      - silky steamed custard how
      - flann bubbly sides
      - smooth flan secret
      - steamed egg custard rough surface
      - baked custard holey and watery
      - Turned out the flan for my suegra's birthday and it looks like Swiss cheese, why?
      - Lola's leche flan is like silk and mine is full of bubbles, what does she do differently?
      - my steamed egg always look like moon surface, how to make smooth
      - I whisked the crème caramel really well and it baked up full of little holes
      - Steamed the caramel pudding on high to save time and it's gone like a sponge, was it the heat?
  tamales-steam:
    says: >-
      Steam tamales upright, open end up and clear of the water, for 60 to 90 minutes, topping up
      the pot with boiling water. Rest one for 5 to 10 minutes: it is done if the husk peels away
      cleanly, and if it sticks they need 15 more. Cooked ones reheat in 15 to 20 minutes, or about
      30 from frozen, to 75°C (167°F) in the middle.
    asks:
      - how long to steam tamales
      - tamales stick to husk
      - when are tamales done
      - tamales still mushy
      - tamalies steaming time
      - masa not setting in tamales
      - how to stack tamales in the pot
      - how many time tamales in vaporera
      - raw tamales cook time
      - tamales doughy after an hour
      - which end up for tamales
      - how much water to steam tamales
      - tamal not coming off the leaf
      - We wrapped six dozen tamales for Nochebuena and abuela's asleep, how long do they steam?
      - It's been an hour and the masa is still soft and stuck to the husk, do I keep going?
      - first time I make tamales without my mom, how I know they are ready
      - My neighbor gave me a bag of uncooked tamales, how do I steam them?
      - The family arrives at seven, so what time should the tamales go in the steamer?
  jollof-mexican-rice-mushy:
    says: >-
      Jollof or Mexican rice turns mushy from too much liquid or stirring. Use long-grain rice,
      rinsed and drained, cook the sauce down first, and count it as part of the liquid: about 1½
      cups in all to 1 of rice, or 2 for parboiled. Cover tightly and leave it on a low heat for 20
      to 30 minutes, then rest it for 10; if it is already wet, dry it uncovered on low.
    asks:
      - jollof always mushy
      - mexican rice gummy
      - how much water for jollof
      - spanish rice turns to mush
      - jolof rice soggy
      - arroz rojo liquid ratio
      - separate grains in jollof
      - why my jollof is like porridge
      - which rice for jollof
      - fluffy mexican rice how
      - should i stir jollof
      - tomato rice mushy outside hard inside
      - red rice comes out sticky and wet
      - I'm doing the jollof for my cousin's party and mine always ends up soft and clumped, how do I get it right?
      - The taqueria's rice is so fluffy and my Mexican rice is paste every time, why?
      - my jollof was hard so I keep adding water and now e don soggy, what is correct way
      - My suegra makes arroz rojo by eye and mine comes out batido, how much liquid should it have?
      - I made jollof with basmati for my Ghanaian boyfriend and it went to mush, what do I change?
  biscuits-american:
    says: >-
      For flaky American biscuits, keep the fat very cold and in pea-sized bits, and stir the dough
      only until shaggy. Pat it out and fold it in three a few times, then cut it 2.5 cm (1 inch)
      thick without twisting. Bake them close together at 220°C (425°F), or 200°C (400°F) fan, for
      12 to 16 minutes.
    asks:
      - flaky biscuits how
      - southern biscuits method
      - american biscuits oven temp
      - how to get layers in biscuits
      - buttermilk biskits baking time
      - biscuits for biscuits and gravy how to make
      - fold biscuit dough how many times
      - how to make American biscuit like KFC
      - butter leaks out of my buttermilk biscuits
      - should biscuits touch in the pan
      - how thick to cut southern biscuits
      - homemade breakfast biscuits no layers
      - cathead biscuits how long to bake
      - Mawmaw's biscuits pulled apart in layers and she never wrote it down, how do I get that?
      - I'm British and promised my Texan wife proper biscuits and gravy, how are the biscuits made?
      - I ate soft biscuit with fried chicken in America, not cookie, how to bake this
      - We've always used the canned biscuits and I want to try scratch ones Sunday, any pointers?
      - My buttermilk biscuits taste fine but they're bready instead of flaky, what am I missing?
  cornbread-dry:
    says: >-
      Cornbread turns dry and crumbly when it is overbaked or the batter is too stiff. Make the
      batter just pourable, rest it for 10 minutes, and bake it in a hot, greased pan at 200°C
      (400°F), or 180°C (350°F) fan, for 20 to 25 minutes, until a skewer is just clean. Warm dry
      slices briefly under damp kitchen paper in the microwave.
    tips:
      - Two spoonfuls of soured cream in the batter keep it moist.
    asks:
      - cornbread dry
      - moist cornbread how
      - corn bread crumbles
      - cornbread falls apart
      - cornbred too gritty and dry
      - how long to bake cornbread
      - skillet cornbread temp
      - why my corn bread is like sand
      - jiffy cornbread dry
      - how thick should cornbread batter be
      - rescue dry cornbread
      - corn muffins dry and crumbly
      - did i overbake my cornbread
      - Took cornbread to the chili cook-off and it crumbled to dust on the plates, what went wrong?
      - My husband needs a glass of water with every bite of my cornbread, how do I make it moist?
      - I bake cornbread first time for Thanksgiving and is very dry, why
      - I inherited Granny's skillet but my cornbread comes out parched, how long should it get?
      - The barbecue place has such soft cornbread and mine's like a brick, what do I change?
  samosas-frozen-air-fryer:
    appliance: air fryer
    says: >-
      Air-fry frozen samosas or spring rolls without thawing, lightly oiled and in one layer, at
      180°C (350°F), turning halfway: 8 to 10 minutes for small ones and 12 to 16 for large. They
      should be crisp and steaming hot, 75°C (167°F) in the middle. Any with raw mince or poultry
      inside need longer, so follow the pack.
    asks:
      - frozen samosas air fryer
      - frozen spring rolls in airfryer
      - air fry frozen egg rolls time
      - frozen samosa air frier temp
      - frozen lumpia air fryer
      - mini spring rolls ninja how long
      - oil frozen samosas before air frying?
      - how many minute freezer samosa in air fryer
      - thaw spring rolls before air fryer?
      - frozen springrolls airfry
      - punjabi samosa from frozen cosori
      - and frozen samosas in the air fryer?
      - frozen samoosas airfryer crispy
      - Iftar is in twenty minutes and I've a bag of frozen samosas, how long in the air fryer?
      - The box of frozen spring rolls only gives oven times, what do I set the air fryer to?
      - my auntie made lumpia for my freezer, I want use air fryer not oil, how long
      - Neighbours have dropped in and all I have is frozen party samosas and the Ninja, what setting?
      - My frozen egg rolls came out of the air fryer brown but cold inside, what's the right time?
  pavlova-bake:
    says: >-
      For a pavlova with a crisp shell and soft middle, heap the stiff meringue into a 20 cm (8
      inch) round, about 6 cm (2½ inches) high. Bake at 120°C (250°F), or 100°C (210°F) fan, for 1¼
      to 1½ hours, until dry to the touch, and let it go cold in the closed oven. It keeps airtight
      for 2 days; add the topping only just before serving.
    tips:
      - A teaspoon of cornflour folded in keeps the middle soft.
    asks:
      - how long to bake a pavlova
      - pavlova oven temp
      - how to shape pavlova
      - pavlova marshmallow centre
      - pavalova baking time
      - when to top a pavlova
      - make pav the day before?
      - how to know pavlova is ready
      - how high to pile pavlova
      - pav fan forced temp
      - 4 egg white pavlova time
      - how many minute pavlova cake in oven
      - crisp outside soft inside pavlova
      - I've been told I'm bringing the pav on Christmas Day and have never made one, how's it baked?
      - The meringue's whipped and glossy, so how do I shape it into a pavlova and how long does it get?
      - my Australian husband want pavlova for birthday, which temperature I use
      - Lunch is tomorrow at one, can I bake the pavlova tonight and when do I put the fruit on?
      - Mum's pavlova was pillowy inside and mine is crunchy right through, how should I bake it?
  soda-bread-bake:
    says: >-
      For light soda bread, mix the dough only until it holds, don't knead it or leave it to rise,
      and bake it at once. Shape a round 4 cm (1½ inches) thick, cut a deep cross, and bake at 200°C
      (400°F), or 180°C (350°F) fan, for 35 to 45 minutes, until it sounds hollow underneath. A
      soapy taste or green specks come from too much or badly mixed soda.
    asks:
      - soda bread how long
      - soda bread dense
      - irish soda bread oven temp
      - do you knead soda bread
      - soda bred doughy in middle
      - soda bread tastes soapy
      - why cut a cross in soda bread
      - does soda bread need to rise
      - wheaten bread baking time
      - how to bake bread with soda no yeast
      - soda bread like a brick
      - when is soda bread done
      - green spots in fresh baked soda bread crumb
      - We're out of bread and yeast and I thought I'd try soda bread, how is it baked?
      - I kneaded my soda bread for ten minutes and it could stop a door, what went wrong?
      - I lived in Galway and miss the soda bread, which temperature and time for it
      - Granny turned out a soda loaf every morning and mine is always wet in the centre, why?
      - Made soda bread for St Patrick's Day and it tastes of soap, what did I do?
  dried-mushrooms-soak:
    says: >-
      Soak dried mushrooms in hot water for about 30 minutes, weighed down, until soft; thick
      shiitake are better left in cold water overnight in the fridge, never on the counter. Squeeze
      them, trim off tough stems and cook them thoroughly that day. Strain the soaking water for
      grit if you cook with it.
    asks:
      - how to soak dried shiitake
      - rehydrate dried mushrooms
      - dried porcini how to use
      - shitake soaking hot or cold
      - dried mushrooms still tough
      - quick way to soften dried shiitake
      - dry mushroom how many minute in water
      - use the porcini soaking water?
      - dried mushrooms gritty
      - do i cut stems off dried shiitake
      - reconstitute mushrooms
      - chinese black mushroom prepare
      - dryed mushrooms for risotto prep
      - My mother posted me a bag of dried shiitake and they're hard as wood, how do I soften them?
      - The risotto calls for dried porcini and I've never used them, what do I do first?
      - I want cook dry mushroom tonight, only have one hour, hot water is ok?
      - I threw dried mushrooms straight into the stir-fry and they were like leather, what's the method?
      - Making braised mushrooms for New Year tomorrow, how should I rehydrate them?
  lemongrass-prep:
    says: >-
      Use the pale bottom 10 cm (4 inches) of a lemongrass stalk, with the root end and tough outer
      layers removed. For soups and curries, bash it, simmer it whole and take it out before
      serving. For pastes and stir-fries, slice it very thinly across, then mince or pound it, or it
      stays woody.
    asks:
      - how to prepare lemongrass
      - which part of lemongrass
      - do you eat lemongrass stalk
      - lemon grass how to cut
      - bruise lemongrass meaning
      - lemongrass is woody
      - lemongras for curry paste
      - how to use the stick of lemongrass
      - peel lemongrass?
      - take lemongrass out before serving?
      - mince lemongrass
      - stringy lemongrass bits
      - trim fresh lemongrass
      - I've bought lemongrass for a Thai curry and it looks like a bundle of twigs, which bit do I use?
      - We were all picking splinters out of our teeth, how should I have cut the lemongrass?
      - recipe of tom yum says bruise the lemongrass, I don't understand how
      - My neighbour gave me an armful of lemongrass from her garden, how do I get it ready for cooking?
      - The blender won't break down the lemongrass for my paste, what should I do to it first?
  tamarind-block:
    says: >-
      To use block tamarind, break off about 50 g (2 oz), cover it with 125 ml (½ cup) of hot water
      and leave it for 15 to 20 minutes. Mash it, push it through a sieve and throw away the seeds
      and fibres. Jarred concentrate is stronger, so start with a third to half as much.
    asks:
      - how to use tamarind block
      - tamarind pulp to paste
      - soak tamarind how long
      - tamerind water how to make
      - imli pulp extraction
      - tamarind block has seeds
      - tamarind concentrate vs block
      - how to take juice from tamarind
      - lemon sized tamarind how much water
      - make tamarind paste for pad thai
      - wet tamarind slab prepare
      - strain tamarind
      - tamarind extract for sambar
      - I went for tamarind paste and came back with a sticky brown brick, what do I do with it?
      - The sambar recipe says extract the tamarind and assumes I know how
      - I have tamarind with seeds and strings inside, how to make it sauce
      - Chopped block tamarind straight into the curry and it's full of hard bits, how is it meant to be used?
      - Making pad thai tonight and it wants tamarind water, how do I get that from the slab?
  cafetiere-coffee:
    says: >-
      For a cafetière (French press), use 15 g (about 2½ tablespoons) of coarse coffee to each 250
      ml (1 cup) of water, just off the boil. Stir, wait 4 minutes, then plunge slowly, never
      forcing it. Pour it all at once, as it turns bitter if it stands.
    asks:
      - french press ratio
      - cafetiere how much coffee
      - how long before plunging coffee
      - cafetier coffee bitter
      - plunger coffee scoops per cup
      - what grind for french press
      - how many spoon coffee in press pot
      - french press steep time
      - 1 litre cafetiere grams
      - french press coffee weak
      - how to use a cafetiere
      - bodum coffee amount
      - plunger hard to push down
      - We only drink instant and my in-laws have given us a cafetière, how do I use it?
      - The holiday cottage has just a French press and I need coffee for four, how much goes in?
      - I make coffee in glass pot with plunger but it is like water, what is right amount
      - My French press coffee is always bitter by the second cup, what am I doing wrong?
      - The coffee machine died this morning and I've dug out the old plunger, how long does it brew?
  masala-chai-boil:
    says: >-
      For two cups of masala chai, simmer the crushed spices in 250 ml (1 cup) of water for 3
      minutes, then with 2 to 3 teaspoons of tea for 2 more. Add the recipe's milk, usually as much
      as the water, bring it up to the boil and simmer for 2 to 3 minutes before straining. Watch
      it, as it boils over quickly.
    asks:
      - how to make masala chai
      - chai milk to water ratio
      - how long to boil chai
      - masala tea boiling time
      - chai too watery
      - when to add milk in chai
      - masla chai method
      - how much tea powder for two cup
      - kadak chai how
      - stovetop indian tea
      - chai tastes bitter overboiled
      - do spices go in before the tea
      - karak tea simmer time
      - My in-laws land from Delhi tomorrow and I've only ever used teabags, how do I make proper chai?
      - I miss the chai from the station stall and mine is thin and pale, how long should it boil?
      - my Indian roommate made tea with milk in a pot, how I can do same
      - I've got loose Assam and whole spices, what order does everything go in for chai?
      - Mummy makes chai by eye and I've just moved out, what are the amounts for two cups?
  chestnuts-roast:
    says: >-
      To roast sweet chestnuts, cut a cross through each shell so that they don't explode, then
      roast at 200°C (400°F), or 180°C (350°F) fan, for 20 to 30 minutes, until the cuts open. Wrap
      them in a tea towel for 5 minutes and peel them while still warm, inner skin too. Never use
      horse chestnuts (conkers), which are poisonous.
    asks:
      - how to roast chestnuts
      - chestnuts oven time
      - peel chestnuts easily
      - chesnuts roasting temp
      - do i score chestnuts
      - chestnut inner skin wont come off
      - chestnuts exploded in oven
      - how many minute castañas in oven
      - roast chestnuts hard and dry
      - shelling fresh chestnuts
      - cook raw chestnuts in shell
      - why cut a cross in chestnuts
      - when are roasted chestnuts done
      - Bought a net of chestnuts at the Christmas market and have no open fire, how do I roast them?
      - My thumbs are raw from peeling chestnuts for the stuffing, is there a knack?
      - in my country we buy hot chestnuts on street, how to make in home oven
      - A chestnut went off like a gunshot in the oven last year, how do I roast them properly?
      - The kids want roast chestnuts like in the song, what temperature and how long?
  collard-greens-simmer:
    says: >-
      Simmer washed, stemmed and sliced collard greens, partly covered, for 45 minutes to 1½ hours,
      until silky. If the recipe has a smoked hock, give that 1 to 1½ hours alone first, and salt
      only at the end. Very thinly shredded collards can instead be fried in 5 to 8 minutes.
    asks:
      - how long to cook collard greens
      - collards still tough
      - southern greens simmer time
      - colard greens how to cook
      - do i remove collard stems
      - collards with smoked turkey how long
      - how many minute boil collard leaf
      - tender collard greens
      - saute collards time
      - sukuma wiki frying time
      - mess of greens cooking time
      - couve how to cook
      - when are collards done
      - I'm bringing the greens to Sunday dinner for the first time, how long do collards need?
      - The farm box came with collard leaves as big as fans, how do I cook them?
      - I boil collard ten minutes like spinach and it is still hard, how long needs
      - Grandma had her collards on all day for New Year's, do they really take that long?
      - I've a ham hock and three bunches of collards, which goes in first and for how long?
  poppadoms-cook:
    says: >-
      Microwave uncooked poppadoms (papad) one at a time on full power for 30 to 60 seconds, until
      blistered all over, watching closely as they scorch quickly. A light brush of oil helps them
      puff. Or fry them in oil at 180°C (350°F) for 3 to 5 seconds a side; either way, they crisp as
      they cool.
    asks:
      - poppadoms in microwave
      - how to cook papad
      - papadum frying time
      - popadoms how long
      - raw poppadoms what to do
      - papad without frying
      - microwave papad seconds
      - how to make pappadam crispy
      - poppadoms burn in the middle
      - appalam oil temperature
      - uncooked pappadums
      - lijjat papad microwave
      - poppadom has chewy patches
      - I bought poppadoms for curry night and they're flat hard discs, how do I cook them?
      - We're trying to fry less, so how long does papad take in the microwave?
      - my friend gave me packet of papad, it is like plastic, how to make it ready
      - The takeaway forgot our poppadoms but there's a dry packet in the cupboard, what do I do?
      - I gave a pappadum two minutes in the microwave and it went black, what's the right time?
  paratha-layers:
    says: >-
      For flaky layered paratha, roll soft, rested dough very thin, brush it with the recipe's fat,
      pleat it like a fan and coil it up. Rest it for 10 minutes, roll it gently to 3 mm (⅛ inch),
      and cook on a medium-hot greased pan for about 2 minutes a side. Scrunch it in a cloth while
      hot to open the layers.
    asks:
      - lachha paratha layers
      - flaky paratha how
      - paratha has no layers
      - laccha parata folding
      - kerala parotta flaky
      - how to pleat paratha
      - paratha layers stick together
      - how to make many layer in paratha
      - layered paratha comes hard
      - how thick to roll lachha paratha
      - buss up shut layers
      - porotta coil method
      - why crush paratha after cooking
      - The dhaba's lachha paratha falls into rings and mine is one flat sheet, what's the trick?
      - My husband's from Kerala and I want to surprise him with parotta, how do I get the layers?
      - I fold and fold but after rolling all layers of paratha are gone, why
      - We always buy the frozen flaky parathas and I'd like to make my own, how are they folded?
      - I can manage plain roti and want to try layered paratha on Sunday, how's it done?
  sabudana-soak:
    says: >-
      To keep sabudana from turning sticky, rinse it until the water runs clear, then soak 1 cup in
      just ¾ cup of water for 5 to 8 hours in the fridge, until a pearl squashes with no hard
      centre. Drain it well. Cook it over a medium-low heat for only 4 to 6 minutes, stirring
      little, until translucent.
    asks:
      - sabudana sticky
      - how long to soak sabudana
      - sabudana water ratio
      - sago khichdi clumps
      - sabudhana hard in centre
      - non sticky sabudana khichdi
      - how much water for soaking sago
      - sabudana became lump
      - javvarisi upma gluey
      - how to know sabudana is soaked
      - sabudana khichdi rubbery
      - separate pearls in khichdi
      - sabakki soaking time
      - I'm fasting for Navratri and my sabudana khichdi is one big ball of glue, what went wrong?
      - Aai's sabudana has every pearl separate, how do I soak it like hers?
      - I kept sabudana in full bowl of water and now is paste, how much water is right
      - Want to make sabudana khichdi for breakfast tomorrow, what do I do tonight?
      - I soaked the sago for an hour and it's still chalky inside, how long does it need?
  lemon-curd-thicken:
    says: >-
      Lemon curd thickens at about 77°C (170°F): stir it over a low heat for 10 to 15 minutes,
      without boiling, until it thickly coats the spoon. It sets further in the fridge, and a runny
      batch can be gently cooked again. A metallic taste comes from aluminium, copper or worn metal,
      so use glass or stainless steel and a silicone spatula.
    asks:
      - lemon curd runny
      - lemon curd not thickening
      - how long to cook lemon curd
      - lemon curd metallic taste
      - lemmon curd wont set
      - lemon curd temperature
      - can i recook thin lemon curd
      - how to know lemon curd is ready
      - lime curd too thin
      - does lemon curd thicken as it cools
      - lemon butter spread not setting
      - passionfruit curd still liquid
      - why my lemon curd taste like coin
      - I've been stirring this lemon curd for ten minutes and it's still like juice, do I keep going?
      - Made lemon curd for the cake last night and it pours off the spoon, can I fix it?
      - I make lemon curd in old pot and it has taste of metal, why
      - Our tree's loaded and I want to give jars of curd as presents, how do I tell when it's thick enough?
      - I was so scared of scrambling the lemon curd that it never set, how hot should it get?
  induction-pans:
    says: >-
      A pan works on an induction hob if a magnet sticks firmly to its base; many also carry a coil
      symbol. Cast iron, carbon steel and much stainless steel work, but aluminium, copper, glass
      and clay do not unless they have a magnetic base. The base should be flat and about the size
      of the ring.
    asks:
      - which pans work on induction
      - induction pan test
      - is my pan induction compatible
      - induction hob not detecting pan
      - aluminium on induction?
      - cast iron on induction
      - indution cookware how to tell
      - why my pot not heat on induction stove
      - magnet test for pans
      - induction symbol on pan
      - does stainless steel work on induction
      - induction cooktop beeps and turns off with my pan
      - do i need new pans for induction
      - We're swapping the gas for induction next month, how do I tell which pans to keep?
      - The new flat's hob just flashes at my favourite saucepan and stays cold, why?
      - I bring my pot from home country but induction plate not see it, what is the problem
      - I'm at a car boot sale looking at a set of pans, how can I check they'll do for induction?
      - Mum's offered me her copper pans but we have an induction hob, will they work?
  ghee-making:
    says: >-
      To make ghee, simmer unsalted butter uncovered on a low heat for 15 to 25 minutes, until the
      bubbling quietens, the fat is clear and the solids are golden, then strain it into a dry jar.
      From malai, first churn it with cold water until the butter separates, and rinse that. Ghee
      can still hold milk protein, so it does not suit a milk allergy.
    asks:
      - how to make ghee
      - ghee from butter
      - ghee from malai
      - homemade gee how long
      - when is ghee done
      - clarify butter
      - ghee burnt at the bottom
      - how to take out ghee from milk cream
      - what heat for making ghee
      - clarified butter method
      - desi ghee at home
      - do i strain ghee
      - butter foaming while making ghee
      - I've a box of malai saved in the freezer and my mother isn't here, how do I turn it into ghee?
      - Ghee costs a fortune here and butter was on offer, how do I make my own?
      - I am boiling butter for ghee since ten minutes, how I know it is finish
      - My last batch of ghee went dark and smelled burnt, when should I have stopped?
      - The recipe calls for clarified butter and I've only a block of ordinary, how do I do it?
  meatballs-frozen-cooked:
    says: >-
      Ready-cooked frozen meatballs need no thawing: simmer them, covered, in the dish's sauce for
      15 to 20 minutes, or microwave six, covered, for 2 to 3 minutes, turning halfway. Heat them to
      75°C (167°F) in the middle. Check the pack first, as raw ones can look browned too and must be
      fully cooked as it directs.
    asks:
      - frozen meatballs straight into sauce?
      - microwave frozen meatballs
      - precooked frozen meatballs simmer time
      - heat fully cooked meatballs from frozen
      - frozen meetballs in microwave
      - thaw store bought meatballs first?
      - can i put freezer meatballs direct in tomato sauce
      - bagged frozen meatballs on the stove
      - ready cooked meatballs how to warm
      - frozen meatballs in marinara how long
      - costco meatballs in a saucepan
      - frozen meatballs no oven
      - how many minute frozen meatball in microwave
      - The sauce is bubbling and the meatballs are still frozen solid, can they just go in?
      - I've a bag of ready-cooked frozen meatballs and only the office microwave, how long?
      - I buy frozen meatballs, packet say fully cooked, how to heat in the pot
      - Practice ends at six and dinner is frozen meatballs in a jar of sauce, how long do they simmer?
      - My teenager wants to heat a few frozen meatballs for a sub without the oven, what do I tell him?
