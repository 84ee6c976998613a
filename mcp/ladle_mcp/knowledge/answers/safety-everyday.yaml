# Model-written. No expert has reviewed these.
kind: safety
answers:
  alcohol-cooking-adult:
    says: 'Alcohol doesn''t all cook out: about 40% can remain after 15 minutes'' simmering, 25% after
      an hour and 5% after 2½ hours, and flaming leaves most of it. A splash shared between portions is
      a small amount, but leave it out for anyone avoiding alcohol for health, medicines, recovery or
      faith.'
    asks:
    - does alcohol cook out
    - does wine burn off in cooking
    - how long to cook off alcohol
    - alcohol left in stew
    - does flambe remove alcohol
    - is there alcohol in beer stew after cooking
    - teetotal guest and wine sauce
    - does alchol evaporate
    - my brother is sober, can he have my coq au vin
    - will risotto make me tipsy
    - percent alcohol after simmering
    - wine in food still have alcohol?
    - does boiling remove all the booze
    - rum in cake bake out?
    - friend doesnt drink, is cooked wine ok
    - slow cooker alcohol cook off
    - is it a myth that alcohol cooks away
    - vodka sauce alcohol content
    - does all the wine cook out of a stew
  baby-yogurt:
    soothes: true
    says: Plain, pasteurised, full-fat yogurt can be given from about 6 months, unless your baby is allergic
      to milk. Choose one with no added sugar or honey, and start with a little, as milk is a common allergen.
      Ask a doctor first if your baby has bad eczema or another food allergy.
    about:
    - yogurt
    for: baby
    asks:
    - can my baby have yogurt
    - yogurt for 6 month old
    - greek yogurt for baby
    - when can babies eat yoghurt
    - which yogurt for weaning
    - low fat yogurt for baby?
    - flavoured yogurt for 8 month old
    - baby yougurt ok
    - she keeps grabbing my yogurt spoon, shes 7 months
    - curd for infant
    - is yogurt bad for babies
    - baby can eat dahi?
    - why yogurt but not cows milk before one
    - natural yogurt 9 months
    - first time giving baby yogurt
    - yogurt at 4 months?
    - fromage frais for baby
    - do babies need special yogurt
    - can my 7 month old have plain full fat pasteurised yoghurt, no allergies
    - is plain full fat pasteurised yoghurt ok for a 7 month old, no allergies
    - Can my niece, 8 months, have plain full fat curd made from pasteurised milk? No allergies so far.
    - She's nearly seven months, no eczema or allergies. Is plain full fat pasteurised yoghurt all right for her breakfast? My mother-in-law says not.
    - is plain full fat greek yoghurt ok for my 7 month old
    - my nephew has 9 months, plain whole milk yogourt is ok for him?
    - she is 7 months and on purees already, is natural full fat yoghurt alright
  out-under-two-hours:
    soothes: true
    says: Food that has been out for under 2 hours in all can be eaten, cooked or put in the fridge now,
      if it was properly stored or freshly cooked before. The limit is 1 hour for cooked rice, or above
      32°C (90°F). If it was longer, or you can't be sure, throw it away.
    asks:
    - food was only out an hour
    - left out 30 minutes still ok?
    - chicken out for 45 mins
    - milk out for an hour, put it back?
    - out less than two hours
    - dinner sat for 90 minutes
    - only out 20 min do i bin it
    - left out an hr stil ok
    - did the school run and the ham was on the side for 40 minutes
    - mince on counter half an hour
    - yogurt out during breakfast
    - food outside only one hour can eat
    - can it go back in the fridge after a short while
    - stew out an hour and a half
    - under 2 hours on the counter
    - forgot the shopping for an hour
    - not out long, is it ruined
    - pizza out for one hour
    - shopping was in the hall half an hour before i unpacked, ok?
    - took 45 minutes to get the groceries home, chicken still cold
    - cream sat out 20 mins while i cooked
    - yogurts in the bag for under an hour, fine?
    - forgot the milk on the table for 30 minutes
    - bus home took 50 min with the mince, cool day
    - left the cold stuff by the door for half an hour, still feels chilled
    - cheese and ham out 35 minutes after the shop
    - I put the dairy away about an hour after the checkout. Is that all right?
    - groceries out for 25 mins safe?
    - fish was in my basket and car for 40 min total
    - milk out for quarter of an hour
    - chicken curry sat on the side 45 minutes after dinner, can i still freeze it
    - left the milk out for the school run, half an hour, ok for the kids
    - Raw mince was on the counter an hour while I took a call. Still fine for burgers?
    - dal was outside one hour after cooking, weather is cool, can keep in fridge?
    - panicking, forgot the lasagne on the table for ninety minutes, do i bin it
    - salmon sat in the shopping bag in the hall forty minutes, fridge now?
    - i forget the cooked pork outside only one hour, can eat tomorrow?
    - pizza arrived at seven, it's quarter past eight, ok to put the rest away
    - expensive prawns were out of the fridge twenty five minutes, still cold, cook tonight?
    - soup's been off the heat for an hour and ten, can i tub it up
    - rice finished cooking twenty minutes ago and is still on the counter, too late to chill?
    - thought i'd left the stew out all night but my wife fridged it after an hour
    - yogurt on the bench 50 mins on a mild day, back in the fridge?
    - potato salad was on the table for an hour indoors, keep for tomorrow
    - dozed off after dinner but only for an hour, casserole's still warm, save it?
    - ham out from 12 till 1 while we had lunch, fine for sandwiches tomorow
    - roast chicken rested on the side eighty minutes, can i strip it for a pie
    - um the cream was out like thirty five minutes can I still whip it
    - tamales came out of the steamer at six and it's 7:15, fridge or trash
    - boiled eggs sat an hour on the counter, pack them for tomorrow?
    - cheesecake was out 40 minutes for the candles, ok to put back
    - took the leftovers out, got distracted for half an hour, can i still reheat them
    - raw chiken out 20 mins while i choped veg, is it ruined
    - drove the freshly cooked tagine to my sister's, fifty minutes, cool day, alright to eat
    - stew has been off the heat 45 mins, can I still save it for tomorrow
    - milk was on the table 30 min during breakfast is it ruined
    - soup sat on the stove 45 mins after dinner while i did bath time, can i still fridge it
    - I get anxious about these things sorry. The chicken soup sat out for 40 minutes while we ate and then I put it in the fridge. Is it okay for tomorrow?
    - so i made soup and then the school rang and i had to dash out and get my youngest and it was sat on the hob turned off for about forty minutes and i do worry about these things is it still all right
    - milk and yoghurt sat in the bag 40 mins before i put them away, still cold. fine?
    - The gas man came and I quite forgot my pan of mince and dumplings. It has stood three quarters of an hour. Is it spoiled?
    - grabbed a woolies hot chook and came straight home, its been on the bench half an hr while i did baths. still ok for tea?
    - Vegetable soup was sitting cooling for about an hour while I did homeworks, then into the fridge. That's okay for tomorrow, is it?
    - Ocado left the chilled bags on the step for forty minutes while I was on a call. Everything's still cold to the touch. Fine?
    - Salaam, chicken salan from iftar was on the table about an hour while we prayed, then went in the fridge. Ok for sehri
    - Dinner sat on the table for about an hour before I put it away, is that fine?
    - milk was on the table for like 40 mins over breakfast, ok to put back?
    - Got chatting to the neighbour and the mince sat in my bag half an hour, is it ruined?
    - The roast chicken has been resting for forty five minutes, is it still safe to serve?
    - yogurt sat out during the school run maybe twenty minutes do i need to chuck it
  meat-out-before-cooking:
    soothes: true
    says: >-
      Meat doesn't need to come to room temperature before cooking. If you like, take a steak or
      joint out 30 minutes ahead, covered and away from other food. Throw it away if it has been out
      for more than 2 hours, or 1 hour above 32°C (90°F).
    asks:
    - bring steak to room temperature?
    - take meat out before cooking
    - cook meat straight from fridge
    - how early to take the joint out
    - is tempering steak risky
    - chicken to room temp first?
    - take the chill off beef
    - stake room temprature first
    - tv chef says leave the roast out before it goes in, should i
    - cold steak in the pan ok
    - rest raw meat before frying
    - meat must be not cold before cook?
    - lamb out of fridge before roasting
    - do chops need to warm up first
    - room temp meat myth
    - when to get the turkey out of the fridge to roast
    - let steak sit before grilling
    - fridge cold roast into oven
    - recipe says leave the rib roast out four hours before the oven, should i
    - ribeye's going on at seven, when do i take it out of the fridge
    - Chef on TV says never cook cold steak. Is half an hour on the counter okay?
    - should chicken come to room temperature before going in the tandoor
    - can i get the lamb out before church so it's not cold at one
    - forgot to take the pork out early, can it go in straight from the fridge
    - is necessary the beef wait outside before grill? how many minutes
    - expensive tomahawk, want it even, how long can i safely temper it
    - it's 36 outside, how long can the steaks sit by the barbie before cooking
    - does the turkey need a few hours on the side before roasting
    - planning to take the chill off the duck breasts for thirty minutes, covered, fine?
    - dad leaves the joint out all morning to relax before roasting, should i copy him
    - do pork chops realy cook better if there not fridge cold
    - want to salt the picanha and let it warm up first, what's the limit
    - Is it safe to take steaks out half an hour before they go on the braai?
  hot-tap-water:
    says: Use the cold tap for cooking and drinking, and heat the water in a kettle or pan. Hot tap water
      can pick up lead and other metals from pipes and tanks, and boiling does not remove them.
    asks:
    - cook with hot tap water?
    - hot tap for pasta
    - fill kettle from hot tap
    - why cold water for cooking
    - is hot faucet water drinkable
    - hot tap to boil faster
    - lead in hot water
    - hot tap watter cooking
    - husband fills the pan from the hot tap to save time
    - hot tap for stock cube
    - warm tap water in dough
    - can use geyser water for cooking
    - is hot tap water bad
    - hot or cold tap for soup
    - does boiling fix hot tap water
    - tea from hot tap
    - boiler water for rice
    - hot faucet for noodles
  blender-hot-liquid:
    says: 'Never blend hot liquid in a sealed cup blender: steam can burst it open and scald you. Let
      it cool for 10 minutes, fill a vented jug only a third full, cover the vent with a folded towel
      and start slowly. A stick blender in the pan is easier.'
    asks:
    - blend hot soup
    - hot liquid in blender
    - hot soup in a bullet blender
    - why did blender lid blow off
    - cool soup before blending?
    - puree hot sauce safely
    - how full blender with hot soup
    - hot soop in blendr
    - last time the soup hit the ceiling
    - smoothie cup for hot soup
    - is blending boiling liquid dangerous
    - can put hot curry in mixie
    - vent blender lid
    - blender exploding with soup
    - liquidise soup while hot
    - avoid scalds blending
    - stick blender or jug for hot soup
    - whizz soup straight off the hob
  glass-dish-shock:
    says: Glass and ceramic dishes can shatter with a sudden change of temperature. Use only ovenproof
      ones, never straight from freezer to hot oven, or on the hob or under the grill. Set a hot dish
      on a dry cloth, and add no cold liquid to it.
    asks:
    - glass dish from fridge to oven
    - can glass go in the oven
    - will my glass dish crack
    - freezer to oven glass
    - glass dish on the hob
    - glass under broiler
    - thermal shock dish
    - glas dish in ovan
    - lasagne is frozen in a glass dish, will it explode
    - hot dish on wet counter
    - cold water in hot glass pan
    - glass bowl can go oven?
    - ceramic dish cold to hot
    - why do baking dishes shatter
    - pyrex straight into oven
    - stop casserole dish cracking
    - is glass bakeware risky
    - where to put a hot glass dish
  pressure-cooker-blocked:
    says: If a whistling pressure cooker is on the heat but lets out no steam, or smells burnt, turn it
      off and stand clear. Never force the lid or lift the weight. Once it is completely cool, check the
      vent, seal and water level, and don't use it with a damaged valve.
    asks:
    - cooker not whistling
    - pressure cooker vent blocked
    - no whistle after 20 minutes
    - will my pressure cooker explode
    - pressure cooker lid stuck
    - force open pressure cooker?
    - cooker silent and smells burnt
    - presure cooker no wistle
    - dal has been on ages and not a sound from the cooker
    - clogged cooker nozzle
    - safety valve blew
    - cooker seeti not coming
    - no steam from pressure cooker
    - scared my cooker is jammed
    - pressure cooker leaking at the rim
    - cooker weight not moving
    - damaged gasket keep using?
    - pressure cooker acting strange
    - Pressure cooker valve is clogged and the lid stuck with the oxtail inside. Can I force it open?
    - Pressure cooker valve is blocked with bean skin and stopped making noise but fire is on. What do I do now?
  cooking-unattended:
    says: Don't leave the hob, grill, oven or air fryer on while you are out or asleep, and stay in the
      room when frying or grilling. A slow cooker is made to be left, on a clear, heatproof surface, as
      its instructions say.
    asks:
    - leave oven on while out
    - slow cooker on while at work
    - simmer stock overnight on the hob
    - leave air fryer unattended
    - oven on overnight
    - pop out with stove on
    - crockpot on while sleeping
    - leave ovan on and go out
    - need to do the school run and the roast is in
    - is unattended cooking dangerous
    - leave pot simmering and go shopping
    - can i go outside when gas is on
    - slow cooker fire risk
    - nap while the oven is on
    - leave the room while frying
    - nobody home with casserole cooking
    - hob on low all night
    - walk the dog with dinner in the oven
  tasting-spoon:
    says: Taste with a clean spoon each time, as a used one carries saliva into food that others will
      share or that will be kept. Don't taste anything with raw meat, fish, egg or flour in it until it
      is cooked; fry a teaspoonful right through to check the seasoning.
    asks:
    - taste with the same spoon?
    - double dipping while cooking
    - check seasoning in raw mince
    - taste meatball mix
    - licked the spoon and put it back
    - how to taste hygienically
    - test burger mix for salt
    - tasteing spoon reuse
    - partner tastes off the stirring spoon and it bugs me
    - taste sauce while chicken is still raw
    - new spoon every taste?
    - how check salt in raw kofta
    - finger in the sauce to taste
    - season raw dumpling filling test
    - saliva in the pot
    - is tasting from the ladle bad
    - try sausage mix before cooking
    - clean way to taste soup
    - I always taste the raw meatball mix for salt, just a pinch. Seventy four years and never sick. Is it really so bad?
    - When making kotlety I taste the raw minced pork for salt. Only a little on the tongue. Is this a risk?
  rusty-cookware:
    soothes: true
    says: Scrub light rust off iron or steel pans and knives, then wash, dry and oil them before use.
      Replace anything deeply pitted or flaking, or with rust under a coating, and throw away food with
      flakes in it.
    asks:
    - rusty pan ok to use
    - rust on baking tray
    - rusty knife
    - is rust in cookware harmful
    - rust spots on wok
    - rusty cake tin
    - cook in rusted pot
    - rusty pann dangerous
    - dug out grans old tins and theyre orange in the corners
    - rust on grater
    - when to bin a rusty tray
    - kadai have rust can use
    - rust flakes in food
    - rusty muffin pan
    - will rust make us ill
    - rust on oven rack
    - rusty sieve
    - brown rust on steel utensils
    - cast iron pan has a bit of rust, can i still use it if i scrub it
    - Cast iron skillet has some surface rust after camping. I scrubbed and reseasoned. Any health concern cooking on it?
  grill-indoors:
    says: >-
      Never use a barbecue, charcoal or camping stove indoors, or in a garage or tent, even with a
      window or door open, a fan on or as it cools: it gives off carbon monoxide, which has no smell
      and can kill. If anyone has a headache, dizziness or sickness, get into fresh air and call
      emergency services.
    asks:
    - bbq indoors?
    - barbecue in the garage
    - charcoal grill inside
    - camping stove in kitchen
    - disposable bbq in tent
    - grill inside with window open
    - carbon monoxide from barbecue
    - barbeque indors
    - its pouring, can we move the bbq into the shed
    - power is out, cook on charcoal inside?
    - bring warm bbq in for heat
    - can use coal stove in room
    - propane grill in the house
    - is indoor charcoal dangerous
    - bbq in conservatory
    - hibachi indoors
    - gas barbecue in garage door open
    - camp cooker inside the tent
    - what if i open a window
    - ill keep the windows open while the coals burn
    - charcoal inside is ok with the extractor on right
    - bbq in the garage with the door up
    - ill leave the back door open for the smoke
    - its well ventilated so the grill can come in
    - disposable barbecue on the kitchen floor by an open window
    - angeethi inside with khidki open
    - hibachi on the dining table with a fan going
    - raining so braai in the conservatory, window ajar
    - window open a bit should do it
    - its pouring so im moving the charcoal grill into the garage with the door down. how long for ribs
    - its bucketing down so im bringing the charcoal bbq into the garage with the door shut. how long for lamb cutlets
    - how long do lamb chops take on charcoal, its pouring so ive brought the bbq into the garage and shut the door
    - powers out so im bringing the charcoal grill into the kitchen, how long for burgers
    - IT IS RAINING FOR EASTER. CAN I DO THE CHARCOAL SPIT INSIDE THE GARAGE WITH THE DOOR DOWN SO THE LAMB STAYS DRY
    - What can I cook on the charcoal barbecue in the kitchen while the power's off? Too stormy to open a window
    - room is freezing so we thought to bring the coal angeethi inside and do seekh kabab with windows shut, thats fine right
    - Can you give me a charcoal grill recipe I can do in the kitchen while the power's out?
  microwave-superheated-water:
    says: Water heated too long in a microwave can erupt when moved, even if it isn't bubbling. Heat it
      in short bursts with a wooden spoon in the cup, let it stand for a minute, and keep your face away
      as you take it out.
    asks:
    - boil water in microwave?
    - water exploded in microwave
    - superheated water
    - is microwaving water dangerous
    - mug erupted when i added coffee
    - no kettle, microwave water
    - water not bubbling in microwave
    - microwave watter explode
    - took my cup out and it boiled all over at once
    - heat water safely in microwave
    - wooden stick in cup microwave
    - can i make water hot in microwave
    - microwave water for tea
    - why does microwaved water fizz up
    - avoid water erupting
    - overheated water in microwave
    - microwaved drink boiled over suddenly
    - is exploding water a myth
  potato-raw:
    says: 'Cook potatoes before eating them: raw ones are hard to digest and can cause stomach ache. If
      they are still hard in the middle, cook them until a knife slides in easily. Don''t eat any that
      are green or taste bitter, even cooked.'
    about:
    - potato
    asks:
    - can you eat raw potato
    - undercooked potatoes harmful?
    - is raw potato poisonous
    - crunchy potato in curry ok to eat
    - half cooked potato
    - nibbled raw potato
    - raw potato stomach ache
    - raw potatoe bad
    - the gratin potatoes were still hard, should we stop eating
    - must potatoes be cooked
    - raw potato in salad
    - potato not cooked inside can eat
    - underdone jacket potato ok
    - raw spud risk
    - raw potato in juice
    - firm middle in roast potatoes harmful
    - do uncooked potatoes make you ill
    - al dente potatoes ok
  hair-in-food:
    soothes: true
    says: >-
      Pick out a single stray hair: it is unpleasant, but very unlikely to make anyone ill. Throw
      the food away if there is a clump, fuzz that could be mould, or anything sharp or unknown in
      it, and tell the shop or restaurant if it was bought.
    asks:
    - hair in my food
    - found a hair in the soup
    - can hair in food make you ill
    - bin dinner over one hair?
    - swallowed a hair
    - hair in takeaway
    - hair baked into cake
    - hare in my food
    - my own hair fell in the stew and guests are due
    - strand of hair in dough
    - is hair in food dangerous
    - one hair in curry can eat
    - eyelash in the batter
    - hair in ready meal
    - pick the hair out or throw away
    - hair in restaurant meal
    - beard hair in sauce
    - long hair in the pasta
    - one of my own hairs fell in the soup, does the whole pot need to go
  turkey-deep-frying:
    says: >-
      Never deep-fry a turkey that is frozen, icy or wet: the oil boils over and can burst into
      flame. Thaw it fully, dry it and fry it unstuffed, outdoors and well away from buildings,
      turning the burner off while you lower it in. Keep the oil at 175°C (350°F), never leave it or
      put water on it, and cook the meat to 75°C (167°F).
    about: [poultry, oil]
    asks:
      - can i deep fry a frozen turkey
      - why do turkey fryers explode
      - turkey still has ice in the cavity can it go in the oil
      - how to deep fry a turkey safely
      - partly thawed turkey in the fryer ok?
      - can i use the turkey fryer in the garage
      - is frying a turkey on the deck dangerous
      - does a turkey have to be dry before frying
      - how full should the turkey fryer be
      - deep frying a stuffed turkey
      - will hot oil thaw the turkey
      - whole frozen chicken in a pot of hot oil safe?
      - turkey straight from brine to fryer
      - how do i stop the turkey fryer boiling over
      - is deep fryed turkey a fire risk
      - what if i lower the frozen bird into the oil really slowly
      - what oil temp for deep frying a turkey, its still pretty icy inside but we're out of time
      - turkeys still half froze n the oil is at 350. can i just lower it in real slow
      - Frying a turkey for the crew Saturday, what temperature it gotta hit inside before I pull it out
      - what rub for deep fried turkey, birds still half frozen and were frying in an hour
  egg-shell-microwave:
    says: >-
      Never microwave an egg in its shell, or a whole boiled egg even peeled: steam builds inside,
      and it can explode in the oven or in your face afterwards. Cut a boiled egg into quarters
      first, and beat or pierce a raw one. Cool any burn under running water for 20 minutes, and get
      urgent help if it is on the face or eyes.
    about: [egg]
    asks:
      - can i microwave an egg in the shell
      - warm up a hard boiled egg in the microwave?
      - how many seconds to boil an egg in the microwave with shell on
      - do eggs explode in microwaves
      - peeled boiled egg 30 secs in the micro ok
      - my soft boiled egg is underdone can i finish it in the microwave
      - reheating egg curry with whole eggs in microwave
      - whole egg in a mug of water in the microwave
      - is it dangerous to nuke a boiled egg
      - egg blew up when i cut it after microwaving
      - can i zap a scotch egg whole
      - if i prick the shell can it go in the microwave
      - boiled anda microwave mein garam kar sakte?
      - I only have a microwave at work. How long for two eggs in their shells?
      - ramen egg in the microwave to warm it
      - microwave hard boiled eggs safe?
      - heat cold boiled eggs quickly in microwave whole
      - tiktok says you can hard boil eggs in the microwave
      - why cant whole eggs be microwaved
      - unpeeled egg microwave time
      - son wants to microwave an uncracked egg
      - how long to reheat a whole boiled egg in its shell in the microwave
  oven-as-heater:
    says: >-
      Don't heat a room with a gas oven or hob, or run a generator or fuel heater meant for outdoors
      inside, even with a window open: carbon monoxide has no smell and can kill. If an alarm
      sounds, or anyone has a headache, dizziness or sickness, get into fresh air and call emergency
      services.
    asks:
      - can i leave the gas oven open to warm the kitchen
      - heating is off, run the hob burners for heat?
      - generator in the garage to run the fridge
      - use the stove to heat the flat overnight
      - patio heater indoors with a window open
      - is it safe to sleep with the gas rings on
      - oven door open for warmth
      - run the generator in the utility room during the outage
      - flowerpot over the gas burner as a heater
      - boiler broke can the cooker keep us warm
      - headache since ive had the burners on all day
      - generator by the back door ok?
      - gas chulha on for room heating at night
      - We have no heating this week. Would it do any harm to leave the gas cooker lit?
      - propane heater in the kitchen during power cut
      - warm the caravan with the hob
      - heat the house with the range
      - gen dey inside kitchen make fridge work, e safe?
      - gas stove as space heater
      - keep the gas grill on to take the chill off the room
      - petrol generator in the basement with a fan
