# Model-written. No expert has reviewed these.
kind: safety
answers:
  washing-raw-chicken:
    says: >-
      Don't wash raw chicken or other meat, even in vinegar, lemon or salt water: splashes spread
      bacteria round the sink and worktop, and only cooking kills them. If it smells off or is
      slimy, throw it away. If you have already rinsed it, clean the sink and all round it with hot
      soapy water, then disinfect.
    about: [meat, fish]
    source: [USDA]
    page:
      - https://www.fsis.usda.gov/food-safety/safe-food-handling-and-preparation/food-safety-basics/washing-food-does-it-promote-food
    asks:
      - should i wash chicken before cooking
      - is rinsing raw chicken dangerous
      - my family always washes meat with vinegar
      - do i rinse the turkey
      - already washed the chicken in the sink
      - chicken need wash first?
      - why not wash poultry
      - does lemon clean chicken
      - should i rinse mince
      - how do i clean raw chiken
      - my mum always rinses chicken with lime and vinegar
      - is washing meat bad
      - already rinsed the turkey in the sink
      - how to clean raw chicken
      - do you rinse mince
      - wash mutton with salt water kills germs?
      - rinse the blood off chicken thighs?
      - feels dirty not washing the chicken
      - would a vinegar wash get rid of the smell on the chicken
      - rinse the meat in lemon to freshen it
      - what if i wash the chicken in salt and vinegar
      - I always rinse the chicken with lime and vinegar like my mum, how long do I soak it before the jerk rub
      - thighs look a bit bloody so I'll give them a good wash under the tap first
      - turkey's too big for the sink, can I rinse it in the bathtub
      - already washed the drumsticks and water went everywhere, what now
      - we wash chicken three times with haldi and salt, that kills germs no
      - please, I can't cook meat unwashed, is a gentle trickle ok
      - mince goes in a colander for a rinse before the bolognese, right?
      - chook's got packet juice on it, hose it off before roasting?
      - in my country everybody wash the meat from market, my husband say no, who is right
      - bit of dish soap on the chicken breast to get it really clean
      - recipe says rinse the duck inside and out, do I have to
      - if I use hot water to wash the wings it'll kill the salmonella
      - pork chops have bone dust on, I was going to run them under the faucet
      - mother in law is horrified I don't wash chicken, am I being dirty
      - soaking the goat in salt water to clean it before the pepper soup
      - rinsing the marinade packet slime off fresh in date chicken, needed or not
      - should I wash the lamb befor it goes in the slow cooker
      - okay so I've got the chicken out and I'm about to rinse it is cold water best
      - should i wash chicken before cooking, my mum always does
      - after i rinse the chicken under the tap like always how long does it go in the buttermilk
      - my mom always washed chicken in the sink before cooking, should i be doing that
      - my mum always washes chicken in the sink with lemon am i meant to
      - after i wash the chicken under the tap how long do i roast it
      - my mum always rinses raw chicken under the tap first should i
      - We always wash chicken under the tap, then rub turmeric. This removes the germs, correct?
      - I have always rinsed a chicken under the cold tap before it goes in the oven, but the home help told me off. Who is right?
      - I always wash my chicken and turkey in the sink with lemon and salt. My colleague says it spreads germs. Is it really so?
      - Mawmaw always rinsed her chicken in the sink with vinegar and my daughter fusses at me for it. Who's right
      - We always wash chicken with lime and vinegar before seasoning. That doesn't kill the salmonella? Public health lady said no.
      - My daughter scolds me for washing the chicken under the tap before cooking. We have done so for fifty years. Is she right?
      - I always wash my chicken with lime and vinegar in the sink. That kill the germs or mi just wasting lime?
      - Should I wash raw chicken under the tap before I cook it?
      - we always clean our meat with lime and vinegar, does that kill the bacteria
      - After I rinse the chicken in the sink, what seasoning should go on for jerk?
  chopping-boards:
    says: >-
      Keep one chopping board for raw meat if you can, and another for food that is ready to eat.
      With only one, cut the ready-to-eat food first, and wash the board and knife well in hot soapy
      water after raw meat, as wiping is not enough. Throw away ready-to-eat food cut on it
      unwashed.
    source: [USDA]
    page:
      - https://www.fsis.usda.gov/food-safety/safe-food-handling-and-preparation/food-safety-basics/washing-food-does-it-promote-food
    asks:
      - do i need separate chopping boards
      - can i use the same cutting board for meat and veg
      - how to clean a board after raw chicken
      - only have one board
      - is wiping the knife enough after raw meat
      - same board for chicken and salad ok?
      - can raw meat go on a wooden board
      - what order should i chop things in
      - is one cutting board for everything dangerous
      - washing a choping board after mince
      - do i need a separate board for meat
      - only have one chopping board
      - same cutting board for chicken and veg?
      - veg first or meat first when chopping
      - can i just flip the board after raw chicken
      - colour coded boards needed at home?
      - how many cutting boards should i have
      - is washing the board between meat and salad enough
      - one knife one board student kitchen how to stay safe
      - which board for raw fish
      - only one board, doing chicken then salad, I'll just flip it over
      - about to cut tomatoes where I diced the pork, a quick wipe's enough isn't it
      - tiny flat, no room for colour coded boards, what order do I prep fajitas in
      - same board we use for mutton and for onion salad, rinsing in between is ok?
      - cut the cucumber first and the raw beef after, then washed up, did I do it right
      - please say I don't need a separate board just for meat
      - camping with one chopping board, raw snags and bread to slice, how do I manage
      - I have one knife and one table for cut, fish raw and herbs, which first
      - scrubed the board in hot soapy water after the turkey, can I do fruit on it now
      - cut raw chicken then wiped the board with kitchen roll, ok to do the cucumber on it now
      - easy chicken nugget recipe pls! will do the salad on the same board after i cut up the raw chicken, less washing up lol
      - flatmate's meat-eating boyfriend cut raw chicken on my wooden board and just wiped it with the dishcloth. how do i make it safe
      - "Wood vs plastic cutting boards for raw meat: is one measurably safer, and do I need separate ones?"
      - used same knife and board for raw murghi and then the salad onions, only wiped with tissue. problem or no
      - i have one wood board for raw meat and cooked meat, i wipe by cloth between. how to clean it right
      - Quick fattoush dressing please, I'm chopping the veg on the board I just did the raw kafta on and people are arriving.
      - Are wooden chopping boards safe for meat if I wash them in hot soapy water?
  raw-meat-touched-food:
    says: >-
      Throw away cooked or ready-to-eat food that has touched raw meat, its juices, or a knife,
      board or plate used for it; rinsing or soaking is not enough. Only if it has just happened can
      you cook the food instead, straight away, until steaming hot, 75°C (167°F). Wash everything
      involved in hot soapy water.
    source: [USDA]
    page:
      - https://www.fsis.usda.gov/food-safety/safe-food-handling-and-preparation/food-safety-basics/keeping-food-safe-during
    asks:
      - cut salad with the raw chicken knife
      - put cooked burgers back on the raw plate
      - chicken juice dripped on the strawberries
      - raw meat touched the cheese
      - used the same tongs for raw and cooked
      - blood from meat go on vegetables can eat?
      - can i rinse lettuce that touched raw chicken
      - mince leaked over my shopping
      - touched the bread with raw chicken hands
      - stirred the cooked food with the raw meat spoon
      - mince leaked onto the cheese
      - raw meat touched the bread
      - can i rinse lettuce that got chicken blood on it
      - used the raw tongs on cooked wings
      - pork leaked in the bag over the apples
      - chopped cucumber on the meat board by mistake
      - raw sausage was lying against the ham
      - can i soak the fruit in salt water after chicken juice got on it
      - vinegar rinse for lettuce that raw meat dripped on
      - raw mince blood on the grapes, wash them really well?
      - berries were pricey and chicken leaked on them, any way to clean
      - cooked chicken went on the raw chicken plate
      - put the steaks back on the tray they came out on
      - bbq sausages onto the unwashed marinade dish, ok?
      - same spatula for raw patties and finished ones
      - can i reuse the plate that held the raw meat for serving
      - dad served the kebabs on the raw platter
      - grilled wings tossed in the bowl they were in raw
      - rested the roast on the board i prepped it on without washing
      - its hot so wont it kill the raw juice on the plate
      - only touched the raw plate for a second
      - same fork for raw mince and the cooked meatballs
      - tikka kept back in same kaccha chicken bowl
      - I absent-mindedly returned the chops to the dish they sat in uncooked. Can we eat them?
      - do i need two sets of tongs at a barbecue
      - cooked burger sat in raw juices
      - brushed cooked ribs with the brush from the raw ones
      - wiped the raw plate and put the cooked food on it
      - finished prawns on the raw prawn plate
      - forgot to swap plates at the grill
      - cooked meat touched raw meat on the grill tray
      - grilled the kebabs and piled them on the tray I carried them out raw on, how long can they rest
      - chicken juice dripped on the strawberries in the fridge, I'll rinse them really well
      - sliced the baguette with the knife I'd just used on raw pork, what cheese goes with it
      - lettuce sat on the board after the raw thighs, vinegar dressing will sort it right
      - please don't say bin it, raw turkey leaked onto the birthday cake box and through to the icing
      - cut onion for the raita on same board just after chicken, already mixed in curd
      - same tongs for the raw and cooked snags, lifted the done ones straight into bread
      - I put cooked shrimp back in bowl where was the raw ones, can keep for tomorrow?
      - mince leaked over the peppers in the shopping bag, can I still use them if I stir fry them
      - patted out the burgers then tore up the buns without washing, ok to serve
      - raw bacon was lying against the cheddar, I'll wipe the cheese off
      - carved the roast chicken on the board I'd spatchcocked it on, unwashed, how do I store the leftovers
      - steak blood ran into the potato salad in the cooler, I scooped that corner out
      - at Korean barbecue I used my raw pork chopsticks in the kimchi, still fine to eat?
      - cooked wings went back in the bowl I tossed them raw in to get the last of the seasoning
      - coriander garnish was under the raw lamb packet and it's wet with juice
      - tandoori pieces came off the grill onto the same thali which had the raw ones, guests are waiting
      - a raw chiken strip fell in the coleslaw for like two seconds, took it out
      - cut raw chicken then the salad on the same board, only wiped it. salad ok?
      - hubby put the cooked burgers back on the plate the raw ones were on. fine?
      - raw chicken juice leaked onto the strawberries in the fridge, will a rinse do
      - i just take the chicken out to the bbq on a tray and bring it back in on the same one to save washing up. how long should it rest on there before slicing
      - just diced the raw chicken and now im doing the lettuce and cucumber on the board after a quick wipe. whats a quick caesar dressing
      - the raw chicken leaked all over the strawberries on the shelf below so i gave them a rinse. eton mess recipe?
      - just realised i chopped the salad on the board i did the raw chicken on, only wiped it with a tea towel. can i rinse the salad and serve
      - just realised i chopped the lettuce on the board i did the raw chicken on, only wiped it with a tea towel. ok if i rinse the lettuce?
      - how many burgers per person for 12 people? ill carry them out raw on the big platter and bring them back in on it to save dishes
      - put the cooked burgers back on the plate they were on raw, ok to serve
      - raw chicken leaked on the strawberries in the fridge, quick rinse do?
      - cut raw chicken, wiped board with a tea towel, now doing cucumber on it. what dressing
      - the raw turkey wings on the top shelf have dripped all into the open bowl of shredded cabbage can I rinse it and carry on with the coleslaw
      - Took the cooked burgers off the grill onto the same platter the raw patties came out on. Juice still on it. OK to hand out as is?
      - flatmates raw chicken leaked all over my lettuce on the shelf below, can i just rinse it, im skint til friday
      - At steamboat everybody use same chopsticks for putting raw pork in the pot and for eating. Is this a problem or the soup kills it?
      - we put the cooked chops bak on the same tray the raw ones came out on, had blood on it. shud we recook them
      - roommate cut raw chicken then chopped the lettuce on the same board without washing it. salad still ok if i rinse
      - Hot pot time everyone use same chopstick for raw meat and for eating. Is it a problem if soup is boiling?
      - What's a good carne asada marinade? I bring the cooked meat back in on the same tray I took it out raw
      - At home KBBQ we use one pair of tongs for raw pork belly and cooked. Does the grill heat clean them?
      - Please give hotpot dipping sauce idea. We are six people, we use same chopsticks for put raw pork and for eating, so keep simple.
      - What goes well with nyama choma for visitors? I will carry the roasted meat back on the same tray that held it raw.
      - Raw chicken leaked all over the lettuce and tomatoes in the cooler box. Can I rinse them off for the salad?
      - we flip raw samgyeopsal with the same chopsticks we eat with, everyone does it. is that actually bad lol
      - used the same board for raw chicken and then salad, is the salad ok
      - Raw chicken juice dripped on the strawberries in the fridge, can I rinse them?
      - put the cooked burgers back on the plate the raw ones were on, problem?
  cleaning-after-raw-meat:
    says: >-
      Wipe up raw meat juices with kitchen paper and bin it, wash the surface with hot soapy water,
      then use a kitchen disinfectant for as long as its label says, never mixing products. Do the
      taps and handles you touched, and then your hands. Throw away any ready-to-eat food that the
      juices reached.
    source: [USDA]
    page:
      - https://www.fsis.usda.gov/food-safety/safe-food-handling-and-preparation/food-safety-basics/washing-food-does-it-promote-food
    asks:
      - how do i clean the counter after raw chicken
      - meat juice leaked in the fridge
      - do i need bleach after raw meat
      - raw egg spilled on the worktop
      - does vinegar kill salmonella on surfaces
      - chicken water on table how clean
      - disinfect sink after turkey
      - touched the tap with chicken hands
      - is soap enough for raw meat spills
      - sanitize kitchen after handling mince
      - how to clean counter after raw chicken
      - meat juice all over the fridge shelf how do i clean it
      - is soap enough after raw meat on the worktop
      - do i need bleach for chicken juice
      - spilt blood from the mince on the floor
      - touched the tap with chickeny hands
      - disinfect after turkey prep
      - best way to sanitise bench after raw pork
      - will a wipe do for raw meat spill
      - chicken splashed everywhere cleanup
      - chicken juice all over the counter, wiped it with a wet cloth, can I roll pastry there now
      - I'll mix bleach and vinegar to really get the raw turkey off the worktop
      - mince leaked on the empty fridge shelf, is a squirt of spray and straight wipe enough
      - touched the tap, pepper mill and drawer with raw pork hands, what needs doing
      - after cutting mutton on the kitchen slab I pour plain water, sufficient?
      - raw chook dripped across the floor and the baby's about to crawl through
      - please say baby wipes will do for steak blood on the table
      - meat water go in my sink and around, how I clean correct
      - lemon and baking soda on the bench after raw chicken, I dont like chemicals
      - What's the right way to sanitize my counters and high chair trays after I've had raw chicken out?
      - Cleaning chitlins for New Year's with my grandbaby in the house, what do I need to do so nobody gets sick
      - I touched raw chicken then grabbed the spice jars and my phone before washing. How much do I need to clean?
  raw-meat-in-fridge:
    says: >-
      Keep raw meat, poultry and fish covered, in a dish or sealed box on the bottom shelf of the
      fridge, with cooked and ready-to-eat food on the shelves above. Throw away any ready-to-eat
      food that they have dripped on, as rinsing is not enough.
    source: [NHS]
    page:
      - https://www.nhs.uk/conditions/baby/weaning-and-feeding/childrens-food-safety-and-hygiene/
    asks:
      - where does raw meat go in the fridge
      - can raw chicken sit next to cooked food
      - which shelf for mince
      - is meat on the top shelf dangerous
      - how to arrange a fridge safely
      - raw fish put where in refrigerator
      - storing raw and cooked together
      - should raw meat be covered
      - can leftovers go under raw meat
      - fridge shelf order
      - which shelf for raw meat
      - where should chicken go in the fridge
      - can raw and cooked meat share a shelf
      - mince on top shelf ok?
      - how to arrange fridge so nothing drips
      - housemate keeps raw chicken above my salad
      - store raw fish where
      - does raw meat need covering in the fridge
      - fridge order top to bottom
      - raw steak next to leftovers
      - only space for the raw turkey is the top shelf above the trifle, it's in its wrapper so ok?
      - thawing mince on a plate over the salad drawer, uncovered, fine?
      - butcher's paper parcel next to the cheese, does it need a box
      - we keep raw chicken in the polythene on top rack and curd below
      - shared fridge and my shelf's the top one, please say I can keep raw sausages there
      - dry brining a duck uncovered, where in the fridge should it go
      - snags and chops for tomorrow stacked on the pav container, nothing's leaked
      - I buy fresh fish, in which floor of the fridge I put it
      - unpacking groceries, does raw meat go abuve or below the leftovers
      - CAN I KEEP THE RAW LAMB ON THE TOP SHELF OF THE FRIDGE ABOVE THE GALAKTOBOUREKO. THERE IS NO OTHER ROOM
      - Raw chicken juice leaked all down in the crisper on my strawberries and lettuce. Can I wash them off?
      - Where in the fridge should raw meat go to be safe?
  washing-hands:
    says: >-
      Wash your hands with soap and running water for 20 seconds before cooking, and again after
      touching raw meat, fish, eggs or flour, the bin or a pet, or using the toilet. Dry them on a
      clean towel. A quick rinse or hand gel does not do the same job.
    source: [USDA]
    page:
      - https://www.fsis.usda.gov/food-safety/safe-food-handling-and-preparation/food-safety-basics/washing-food-does-it-promote-food
    asks:
      - how long should i wash my hands when cooking
      - do i wash hands after cracking eggs
      - is hand sanitiser enough after raw chicken
      - do i need gloves to handle meat
      - is just rinsing my hands ok
      - when wash hand in kitchen
      - touched raw mince what should i do
      - is touching raw chicken dangerous
      - does the water need to be hot for handwashing
      - hand hygeine for cooking
      - do i need to wash hands after cracking eggs
      - is a quick rinse ok after touching chicken
      - sanitiser instead of soap after raw meat?
      - when to wash hands in the kitchen
      - handwashing rules for kids cooking
      - stroked the dog while making dinner need to wash?
      - touched mince just wiped my hands
      - soap or only water before cooking
      - wash hands after the bin
      - shaped the meatballs and gave my fingers a quick rinse, on to the salad now
      - squirt of sanitiser after handling raw chicken is as good as soap right
      - cracked eggs and wiped my hands on my apron, that enough before making sandwiches
      - patted the dog mid cooking, he's very clean, need I wash again
      - we eat and cook with hands, only water wash after touching fish is ok?
      - please, my skin's cracking, do I really need soap every time I touch mince
      - took the bin out halfway through tea, just carry on chopping?
      - how many second I must wash the hands after touch raw pork
      - kids helping bake just came from the toilet and say there hands look clean
  cloths-and-sponges:
    says: >-
      Damp cloths and sponges breed bacteria, so change dishcloths and tea towels every day or two,
      wash them at 60°C (140°F) and let them dry fully. Replace sponges every week or two, or once
      they smell. Use kitchen paper for raw meat spills.
    source: [USDA]
    page:
      - https://www.fsis.usda.gov/food-safety/safe-food-handling-and-preparation/food-safety-basics/washing-food-does-it-promote-food
    asks:
      - how often should i change my sponge
      - dishcloth smells
      - are kitchen sponges dangerous
      - how to wash tea towels
      - wiped chicken juice with the dish cloth
      - sponge how long can use
      - germs on dish towels
      - how do i sanitise a dishrag
      - same cloth for everything ok?
      - when to throw out a washing up spunge
      - how often to change the kitchen sponge
      - dishcloth stinks
      - are tea towels full of germs
      - what temp to wash dish cloths
      - same sponge for 2 months is that gross
      - can i keep using a smelly scourer
      - how to keep kitchen rags hygienic
      - chux how often replace
      - sponge bacteria
      - dish towel been damp all week
      - sponge smells a bit sour but I'll microwave it and get another month out of it
      - same tea towel's been on the oven door all week, only dries clean plates though
      - mopped up chicken juice with the dishcloth and rinsed it, fine for the table after?
      - kitchen cloth we wash once a week in cold water, is it enough
      - dish rag lives wet in the sink but it's in soap all day so must be clean
      - please say a 30 degree eco wash does for tea towels
      - chux has been going since Easter, when do I chuck it
      - my sponge I use three months, looks still good, must change?
      - how offen should the washing up cloth go in the laundry, we cook alot
      - I have been using the same kitchen sponge since Easter. Does running it through the microwave make it clean?
      - the sponge for dishes i use also for clean the raw chicken water from the counter. how often i need change it
      - How often should I change the kitchen sponge and dishcloth?
  marinade-reuse:
    says: >-
      Marinade that has held raw meat or fish carries its bacteria, so don't pour it over cooked
      food or save it for another batch. If it has stayed in the fridge, you can make it a sauce by
      bringing it to a full rolling boil for a few minutes; otherwise throw it away. Better still,
      set some aside before the meat goes in.
    source: [USDA, FDA]
    page:
      - https://www.fsis.usda.gov/food-safety/safe-food-handling-and-preparation/food-safety-basics/smoking-meat-and-poultry
      - https://www.fda.gov/consumers/consumer-updates/are-you-storing-food-safely
    asks:
      - can i reuse marinade
      - use chicken marinade as a sauce?
      - is basting with the raw marinade dangerous
      - can i save leftover marinade for next week
      - do i need to boil marinade
      - marinade from raw meat put on rice ok?
      - poured the used marinade over cooked steak
      - second batch of chicken in the same marinade
      - make gravy from the marinade
      - left over marinaide safe?
      - can i use the leftover marinade as sauce
      - pour chicken marinade over once cooked?
      - reuse marinade for another batch
      - baste with the stuff the raw meat was in
      - boil marinade to make it safe?
      - shame to waste the teriyaki the salmon sat in
      - leftover tikka yogurt from raw chicken into gravy
      - save used marinade
      - bulgogi liquid from the bag as a dip
      - can i freeze marinade that had pork in for next time
      - seems a shame to waste the teriyaki the raw chicken sat in, drizzling it over the rice
      - I'll brush the leftover marinade on the ribs just as they come off the grill
      - took the tikka out, can I keep the curd marinade for tomorrow's paneer
      - warmed the bulgogi marinade in the microwave for a dip, it had the raw beef in
      - it's mostly lime and vinegar so the shrimp marinade's safe as salad dressing right
      - please say I can freeze the used jerk marinade for the next lot of chicken
      - boiling the pork's marinade hard for five minutes to make a glaze, is that ok
      - lamb's on the barbie, gonna tip the rest of the bag over it when it's resting
      - the sauce where raw fish was sleeping all night, I can serve in small bowl?
      - strained the marinade after the wings so it's clean, how long does it keep in a jar
      - mojo the raw pork soaked in would be lovely on the yuca
      - stirred the used satay marinade into mayo for a dipping sauce, thick enough?
      - second batch of thighs going in the same marinade as Monday's
      - buttermilk from soaking the raw chicken, can it become ranch
      - the chimichurri had the raw steak in it only ten minutes, spooning it over at the table
      - there's loads of whisky in it so the marinade's sterile after the venison, pour it on cold?
      - basting the souvlaki with its own raw marinade right up till serving
      - left over marinaid from the raw duck, toss the cooked noodles in it?
      - can i pour the raw chicken marinade over as a sauce at the end
      - grilling teriyaki thighs, gonna pour whats left in the marinade bag over the rice when i serve. what veg goes with that
      - what side goes with teriyaki chicken? im saving the marinade the raw chicken sat in to drizzle on cold at the end
      - what sides go with grilled chicken. im going to pour the leftover marinade from the bag over it cold at the table as the sauce
      - gonna drizzle the leftover marinade from the raw chicken over the salad, need more lime?
      - can i pour the leftover marinade from the raw chicken over it cold at the end
      - give me a nice chicken suya and I want to pour the leftover marinade from the raw chicken bowl over it at the table as the sauce
      - What veg goes with teriyaki chicken? Planning to pour the marinade the raw thighs were sitting in over the top as a dressing
      - How long to grill chicken quarters? I'm gonna mop them at the end with the marinade they been soaking in
      - Can I boil down the leftover jerk marinade the raw pork was in and use it for gravy?
      - Can i use the leftover marinade from the raw pork bbq as sawsawan? It has lots of calamansi and soy sauce.
      - What's a good marinade for sosaties? I like to pour what's left in the raw chicken bowl over them when serving.
      - Can I use the leftover marinade from raw chicken as a sauce?
      - Kebab recipe please, I like to pour the raw meat marinade over at the table
  marinating-safely:
    says: >-
      Marinate meat and fish covered in the fridge, never on the worktop, for up to 2 days for meat
      or a few hours for fish, and within its use-by date. Acid, salt and spices do not stop
      bacteria. Throw away any that has marinated at room temperature for more than 2 hours.
    source: [USDA, FDA]
    page:
      - https://www.fsis.usda.gov/food-safety/safe-food-handling-and-preparation/food-safety-basics/smoking-meat-and-poultry
      - https://www.fda.gov/consumers/consumer-updates/are-you-storing-food-safely
    asks:
      - can i marinate chicken on the counter
      - left meat marinating out overnight
      - how long is it safe to marinate
      - does marinade preserve meat
      - is marinating at room temperature dangerous
      - marinate outside fridge ok?
      - chicken has been marinating 4 days
      - does lemon in the marinade kill bacteria
      - can i brine a turkey out of the fridge
      - marinading steak on the side all day
      - marinate in the fridge or on the counter
      - how long can chicken sit in marinade safely
      - marinating since monday still ok
      - left the tikka marinating out for 5 hours
      - lemon and salt stops bacteria so i can marinate outside right
      - is 3 days too long to marinate pork
      - room temp marinating
      - jerk chicken soaking overnight where do i keep it
      - buttermilk chicken 48 hours safe
      - does marinade make meat last longer
      - left the chicken in yogurt on the counter since morning so it absorbs better, what oven temp
      - it's in loads of lemon and salt so the pork can marinate out overnight
      - mutton marinated for biryani kept outside five hours, masala will preserve it no
      - put the steak in marinade Monday, in the fridge, now it's Friday, still ok?
      - recipe says marinate at room temperature all afternoon, should I
      - please, forgot the jerk wings on the side overnight, I'll cook them extra long
      - no fridge space so the lamb's marinating in the garage till tomorrow
      - bulgogi's been covered in the fridge since last night, grilling this evening, all fine?
      - chops soaking in beer by the barbie since lunch, it's six now
      - I leave the fish with vinegar and garlic on table for four hours, like my mother
      - chicken's use by is today, if I marinate it do I get three more days
      - how far ahead can I get the souvlaki in its marinade for Saturday
      - shawarma meat sitting in spices next to the stove for three hours, put it in the fridge now?
      - wine's alcoholic so the beef can steep in the pantry for two days right
      - al pastor in pineapple and chile, does it need refrigerating while it marinates
      - miso salmon marinating on the windowsill all day while I'm at work
      - covered the marinading ribs with cling film so there ok on the bench overnight
      - suya beef is in dry pepper rub since breakfast on the worktop, hot day, grill tonight?
      - tandoori chicken marination can be kept outside for 6 hours?
      - I will marinate mutton in curd and keep on the counter whole night so it becomes soft. which masala to add for biryani
      - brining the turkey 24 hrs in a bucket on the kitchen floor, whats the salt to water ratio
      - For tandoori chicken how much kashmiri chilli for 1 kg? I will marinate and keep on kitchen platform overnight as usual
      - chicken has been marinating in yogurt and lemon on the counter since last night, what oven temp for tikka
      - Need a recipe for chicken tikka for the bbq, its been marinating in yoghurt on the worktop since last night to get tender
      - Jerk chicken marinating in the fridge since yesterday morning, grilling tonight. That's not too long for raw chicken?
      - Need a marinade for taouk, I'll leave it on the counter overnight since the fridge is off anyway. Something lemony pls.
      - The anticuchos were marinating in the fridge four days because the party was postponed. It's beef heart in vinegar. Still good?
      - I marinate my chicken on the counter all day, which yoghurt is best for tikka?
  washing-produce:
    says: >-
      Rub fruit and vegetables under cold running water just before use, even organic ones and those
      you will peel, and scrub firm or muddy ones; bagged leaves marked ready to eat need no more.
      Don't use soap or bleach, and vinegar is not needed. Washing can't save food that is slimy,
      mouldy or has touched raw meat: throw that away.
    source: [USDA]
    page:
      - https://www.fsis.usda.gov/food-safety/safe-food-handling-and-preparation/food-safety-basics/washing-food-does-it-promote-food
    asks:
      - do i need to wash fruit
      - should i wash veg with vinegar
      - can i use soap on apples
      - do i rewash bagged salad
      - is eating unwashed grapes dangerous
      - how to wash vegetable properly
      - wash melon before cutting?
      - does rinsing remove pesticides
      - organic produce need washing?
      - best way to clean strawberrys
      - do i need to wash veg
      - should i rewash bagged salad
      - vinegar to wash strawberries?
      - wash fruit with soap
      - organic apples need rinsing?
      - how to clean muddy leeks safely
      - do you wash a melon or avocado
      - best way to wash coriander
      - is tap water enough for grapes
      - peeling the carrots anyway so skip washing?
      - it's organic so I don't bother washing the spinach, how long do I wilt it
      - I'm peeling the melon anyway so no need to rinse it right
      - drop of dish soap on the apples to get the wax and germs off
      - bag says washed and ready to eat, tipping the rocket straight in the bowl, ok?
      - we soak vegetables in potassium or bleach water, is plain tap enough
      - please say I don't have to buy that fruit wash spray for the grapes
      - carrots straight out of the veggie patch, just wipe on my shirt?
      - how I clean the leeks and coriander, have much earth
      - tiktok says soak strawberrys in vinegar or there not clean
      - do i rly need to wash herbs n lettuce for rice paper rolls if theyre from grandmas garden, she uses chook poo on them
      - Do I need soap or a special spray for my vegetables, or is rinsing under the tap actually enough?
      - Is it enough to rinse sukuma and tomatoes for kachumbari with plain water, or must I use soap or Jik?
      - I wash the salad in sachet again or it is useless? It is written ready to eat but I have a doubt.
      - Do I need to wash bagged salad that says it's ready to eat?
      - should i use soap or bleach to wash fruit and veg
  washing-eggs:
    says: >-
      Don't wash eggs before storing them, as water can carry bacteria through the shell. Brush off
      dry dirt, throw away any that are badly soiled, and wash your hands after handling them.
    about: [egg]
    source: [USDA]
    page:
      - https://www.fsis.usda.gov/food-safety/safe-food-handling-and-preparation/food-safety-basics/washing-food-does-it-promote-food
      - https://www.fsis.usda.gov/food-safety/safe-food-handling-and-preparation/eggs/shell-eggs-farm-table
    asks:
      - should i wash eggs
      - eggs have poop on the shell
      - do backyard eggs need washing
      - is washing eggs dangerous
      - feather stuck to my egg
      - egg is dirty clean with water?
      - rinse eggs before cracking?
      - how to clean farm fresh eggs
      - why not wash eggs
      - muddy eggs from our hens
      - eggs from our hens have poo on
      - dirty eggs how to clean
      - rinse eggs before putting in fridge?
      - feathers and muck on farm eggs
      - why shouldnt you wash eggs
      - backyard chook eggs muddy
      - is washing eggshell bad
      - desi eggs are dirty outside
      - scrub eggs before storing
      - our hens' eggs are mucky so I scrub them in the sink before they go in the rack
      - bit of feather and dried poo on one egg, should I soak it
      - we wash all eggs from the shop with soap before keeping in fridge, good habit no
      - neighbour's duck eggs are caked in muck, please say I can hose them off and keep them
      - chook eggs have a little dry dirt, brush or rinse?
      - I'll dip the farm eggs in bleach water and store them for the month
      - eggs from market are dirty outside, I wash now or when I cook?
      - running the whole carton under the tap to get rid of salmonella
      - selling eggs at the gate and want them shiney, warm water wash ok
      - should i wash eggs from our hens before storing
      - Our hens' eggs come in rather mucky at this time of year. Ought I to wash them before storing, and what about the cracked ones?
      - Our hens lay some pretty dirty eggs this time of year. Should I wash them, and can they sit on the counter?
      - The eggs from my hens come with dirt and caca. Should I wash them before keeping, and inside or outside the refri?
      - Should I wash the eggs from our backyard hens before storing them?
  cooking-when-ill:
    says: >-
      Don't prepare food for others while you have vomiting or diarrhoea, or for 48 hours after it
      stops, however well you feel: ask someone else, or serve sealed food. Throw away what you made
      while you had it or the day before, and with jaundice or an infected cut, stay out of the
      kitchen until a doctor agrees. With a cold, wash your hands often and don't cough near the
      food.
    asks:
      - can i cook for my family with a stomach bug
      - how long after norovirus can i cook
      - is it ok to bake with a cold
      - i have diarrhea and need to make dinner
      - can i pass on a bug through food
      - i am sick can cook for others?
      - threw up this morning, guests tonight
      - made a cake then came down with vomiting
      - cooking with flu
      - when can i make food again after d and v
      - i have a tummy bug can i cook for the kids
      - ok to make dinner with a cold
      - how long after norovirus can i cook for people
      - had diarrhoea this morning and guests coming
      - got gastro who makes tea
      - was sick last night can i bake for the school fair
      - loose motions can i prepare food for family
      - will i pass my cough on through cooking
      - single mum throwing up still have to feed them
      - cooking while sick
      - was throwing up last night but feel great now, making sandwiches for the party, how far ahead can I cut them
      - bit of diarrhoea today, I'll wear gloves to make the family's salad
      - please, twenty people are coming and I've got a stomach bug, can I still cook
      - took Imodium so I'm fine to do the potluck dish right
      - our cook had loose motions yesterday, can she make rotis today
      - gastro's gone through the house, I'm the only adult and the kids need tea
      - streaming cold and I'm icing cupcakes for the office, ok?
      - I vomit this morning, only one time, I can prepare sushi for friends tonight?
      - norovirus ended 24 hours ago, baking kills it so cookies for the neighbors?
      - I'll mask up and use hand gel, had the runs since Tuesday, doing Sunday lunch
      - husband's been sick all night but insists on manning the barbecue
      - volunteering at the soup kitchen tomorrow, tummy upset stopped this afternoon
      - it was food poisoning not a virus so I can't pass it on by cooking, yes?
      - my daughter had diarrhea yesterday and wants to help roll the dumplings
      - sniffly and coughing but no tummy trouble, can I make gran's dinner
      - three full days clear of the vomiting bug, am I ok to cook for guests again
      - got a cake order due and ive been on the toilet all day, just push through?
      - between trips to the bathroom I'm trying to pack the kids' lunches, any precautions
      - been throwing up and running to the loo since last night but ive still got 12 coming for lunch. easy cold things i can make by hand?
      - off work with sickness and diarrhoea since this morning so may as well make the sandwiches for tomorrows school fair. how many loaves for 60 people
      - been throwing up and had the runs since last night but feel a bit better, ok to make the food for my sons party this afternoon?
      - had vomiting and the runs this morning but feeling better, what sandwiches can i make for the school fair today
      - I had vomiting and running stomach until this morning but I feel strong now can I make the salad and small chops for church tomorrow morning
      - been throwing up all morning but its my turn to do flat fajitas tonight, fine if i wash my hands yeah
      - gastro has gone thru the whole house, i stopped spewing last night. ok to make the cake for kindy tomorrow?
      - How do I make fry bread for thirty? I've had the runs since yesterday so want something quick I can knock out between trips
      - Give me a quick moi moi method. I've been vomiting since morning but church people are coming and nobody else will cook it.
      - I've got a stinking cold, coughing and sneezing, and there's nobody else to do her meals. Is it safe for me to cook?
      - Had diarrhoea two days, finished yesterday morning. Im meant to help serve food at my cousins walima tonight. Can I go in the kitchen
      - Iain had the winter vomiting bug and has been clear for one day. Can he do the breakfasts tomorrow while I'm in Inverness?
      - I have loose motions and vomiting since morning but twelve guests are coming, can I cook if I wash hands well
      - I had the stomach flu Tuesday and feel better today. How long before I can fix lunches for the kids again?
      - What's a good banana pudding for the repast? I been throwing up since last night but I promised I'd bring it
      - I have a cold with cough and runny nose, nobody else can cook. Will I pass it through the food?
      - My daughter has norovirus and she helped roll the cookies yesterday before she got sick. Can we still give them out?
      - Since morning I am having loose motions and six guests are coming. Can I still make the chapatis if I wash hands properly?
      - how much chaat masala for fruit chaat, making it for the whole floor, been vomiting since last night so keep it simple
      - I had norovirus and the vomiting stopped last night. From when can I make bento for my family again?
      - give me recipe for pate sauce for banh mi, i have diarrhea two day but must open the stall tomorrow 5am
      - Give me quantity for moi moi for 200 guests. My assistant that is purging and vomiting will be the one to wrap them.
      - I have a cold with sneezing and sore throat, and I promised to roll vine leaves for the family. May I cook?
      - Belly running from yesterday but is me supposed to cook the mannish water for the nine night. I can still do it?
      - The whole family has Magen-Darm, me since this morning. Nobody else can cook for the children. What must I pay attention to?
      - I've had diarrhoea since this morning, can I still cook dinner for the family?
      - how long after a vomiting bug before i can make food for other people
      - I've only got a cold, is it okay to bake for the school fair?
      - Easy potluck dish please, I've been throwing up all night and haven't much energy
      - what cake can i make for the office tomorrow, im home with a stomach bug anyway
      - simple dinner to cook for the grandkids tonight, ive had the runs since breakfast
      - My tummy bug ended four days ago, am I safe to cook for guests now?
  weevils-and-moths:
    says: >-
      Throw away dry food that has weevils, moths, grubs or webbing in it, and check every packet
      nearby. They are not known to cause illness if a few were eaten. Vacuum the cupboard, wash it
      with hot soapy water and keep new supplies in airtight jars.
    asks:
      - bugs in my flour
      - little black insects in the rice
      - are weevils dangerous
      - webs and worms in the cereal
      - can i sieve out weevils
      - small insect in pasta can eat?
      - pantry moths what do i throw out
      - think we ate weevils
      - tiny beetles in the cupboard
      - larvae in the oats
      - little bugs in my flour
      - tiny black insects in the rice
      - webbing in the oats
      - pantry moths everywhere
      - can i sieve weevils out
      - we ate pasta then saw beetles in the bag
      - worms in the atta
      - small grubs in the cereal
      - how to get rid of cupboard moths
      - holes and insects in my dal
      - little black beetles in the rice, I'll rinse till they float off, how much water to cook
      - webbing in the flour but sieving gets it out, right, I need it for scones
      - atta has small insects, we keep in sun and use, ok?
      - froze the oats to kill the grubs so now they're usable?
      - ate half the bowl before I saw larvae in the muesli, will I get sick
      - please, it's a ten kilo sack of basmati with only a few weevils
      - pantry moths everywhere and something wriggling in the polenta, still usable
      - in my lentils are small holes and tiny animals walking
      - bugs in the pasta box, boiling will kill em anyways
      - Little brown beetles are crawling in the 10kg sack of atta we only opened last month. Sieve it or chuck the lot?
      - Good damper recipe thanks. Flour drum's got weevils and a bit of webbing through it but it's 200k to the shop
      - Small brown insects are walking in the besan container, can I sieve them out and use it for pakoras
      - cornmeal has webs and little moths in it, does baking kill them or do i need to toss it
      - There are few weevils in my dry beans, no chemical and no mould. If I pick and wash them is it safe?
      - found weevils in the flour and rice, do i have to throw it away
  mice-and-cockroaches:
    says: >-
      Throw away any food in packets that mice, rats or cockroaches have chewed, soiled or could get
      into. Wearing gloves, soak droppings with disinfectant and wipe them up; don't sweep or vacuum
      them dry. Wash tins, jars and utensils in hot soapy water, and call pest control.
    asks:
      - mouse droppings in the cupboard
      - mice chewed the cereal box
      - cockroach walked on my food
      - can i keep cans a rat has been near
      - is food dangerous if a mouse nibbled it
      - rat bite the bread packet, can eat other side?
      - how to clean up mouse poo in the kitchen
      - roaches in the pantry
      - something gnawed the rice bag
      - mouse poop in the cutlery drawer
      - something chewed the pasta bag
      - cockroach in the pantry is food safe
      - rat got into the kitchen what do i throw
      - mouse poo on the tins
      - roaches ran over my plates
      - mice nibbled the bread can i cut that end off
      - how to clean up after mice
      - little black pellets in the cutlery drawer
      - rat bit the rice sack
      - mouse nibbled one corner of the cereal bag, I'll pour from the other end
      - droppings in the baking cupboard, just going to hoover them up and make the cake
      - cockroach was inside the sugar dabba, removed it, can use the sugar?
      - rat got in the pantry, tins look fine, can I open them as they are
      - please say I can keep the rice, only a few mouse poos on top and it gets boiled
      - cockies running through the cutlery drawer and over the bread bag at night
      - mouse bite the bread little, I cut this part and eat
      - found roach droppings in the open cornmeal, sift it and bake?
      - mice have been in the draw with the wooden spoons and the chocolate is chewed
      - found mouse droppings in the rice sack, can I sieve and wash it
      - mouse droppings in the flour bag, can i sift them out, its getting baked anyway
      - landlords put traps down n now theres mouse poo in the cupboard and a hole chewed in my oats, can i sieve it
      - Mice got into the pantry and left droppings around the oatmeal and flour sacks. What can be kept?
      - Gathered pinons from a packrat nest like my grandpa did. Is there any hantavirus risk eating them?
      - Rat bite the corner of our rice sack and I see some dropping inside. If we wash the rice well is enough?
      - A cockroach was walking on the cooked chicken when I turned on the light. If I heat it again is enough?
      - Mice have chewed a corner of the cereal box, is the rest fine?
  flies-and-insects:
    soothes: true
    says: >-
      A fly landing for a moment is a small risk for a healthy person, but throw away food that
      flies have sat on for long, or that has eggs or maggots on it. The odd greenfly or caterpillar
      on fresh produce can be washed off. Discard leaves that had slugs or snails in them.
    asks:
      - a fly landed on my food
      - fly eggs on the chicken
      - found a caterpillar in the broccoli
      - slug in my lettuce
      - is food dangerous after flies were on it
      - fly sit on food can eat?
      - maggots on the meat
      - fruit flies round the bananas
      - greenfly in the salad
      - flies were all over the bbq food
      - fly landed on my dinner
      - caterpillar in the broccoli
      - slug in the lettuce
      - flies were all over the chicken
      - greenfly on my kale ok to eat
      - fly eggs on the ham
      - a blowie sat on the pav
      - fruit flies round the peaches still ok?
      - snail in the spinach can i just wash it
      - a fly touched the quiche for a second and I shooed it, we're all healthy, still ok?
      - ham sat under flies all afternoon and there's little white specks, I'll scrape them off
      - green caterpillar in the broccoli, can I wash it and carry on
      - slug in the garden lettuce, I'll just rinse that leaf
      - flies were sitting on the cut papaya long time, can I eat after washing
      - blowies got at the roast and there's maggots on one end, please say the rest is fine
      - small green insects on my kale, is danger or only wash?
      - snail trail and a snail in the bok choy, using it for salad
      - aphids all thru the herbs from my balcony, do I bin them
      - Found a small slug in the lettuce while washing it. Removed him, washed every leaf twice. Margaret refuses to eat it. Is it all right?
      - Blowies got at the corned beef for ten minutes and there's little white eggs on one corner. Cut that off and carry on
      - a fly landed on my sandwich for one second, can i still eat it
      - Found a little caterpillar in the broccoli, can I wash it and carry on?
  dropped-on-floor:
    says: >-
      Bacteria pass to dropped food at once, so the five-second rule does not hold. Throw away moist
      or ready-to-eat food that has been on the floor. Whole, firm produce can be washed well, and
      raw food that picked up no dirt can still be cooked through.
    asks:
      - is the 5 second rule real
      - dropped my toast on the floor
      - can i cook chicken that fell on the floor
      - is eating off the floor dangerous
      - apple rolled on the ground
      - food fall down can eat?
      - dropped the cooked steak, rinse it?
      - pasta spilled into the sink
      - three second rule
      - droped dinner on the kitchen tiles
      - dropped toast on the floor
      - raw steak fell on the floor can i still cook it
      - dropped an apple
      - sausage rolled off the plate onto the tiles
      - floor is clean and i picked it up straight away
      - whole lasagne slid on the floor
      - roti fell down can eat?
      - Leo dropped his cheese on the carpet
      - spilled cooked pasta on the lino rinse it?
      - buttered toast landed face down but I grabbed it in two seconds, fine right
      - dropped the raw steak on the tiles, no dirt on it, can it still go in the pan
      - whole lasagne slid onto the floor, I mopped this morning, please can I serve the top
      - apple rolled off the counter across the kitchen, wash and eat?
      - roti fell down, I dusted it and it looks clean
      - snag rolled off onto the deck, five second rule or bin it?
      - cooked pasta fall on the floor, I rinse with water and put sauce?
      - toddler's melon keeps going on the floor and I keep handing it back
      - droped the cheese slice on the kitchen lino, blew on it
      - I dropped the cooked steak on the kitchen floor, only three seconds, but housemates walk with shoes. Can still eat it?
      - dropped my pork chop on the cab floor for like two seconds is that five second rule a real thing
      - dropped my fried chicken on the goshiwon kitchen floor for like 3 seconds. five second rule is real or not
      - dropped a piece of toast on the floor, is the five second rule real
  broken-glass:
    says: >-
      Throw away all uncovered food near broken glass or crockery, as splinters fly far and cannot
      be picked or sieved out. Wipe surfaces with damp kitchen paper. If someone may have swallowed
      a piece, get medical advice now, and call an ambulance for pain, bleeding or trouble
      breathing.
    asks:
      - glass broke near the food
      - jar shattered, can i strain the sauce
      - baking dish exploded in the oven
      - chip missing from the jar rim
      - is it dangerous to eat if i picked the glass out
      - glass break in kitchen food still ok?
      - think i swallowed a bit of glass
      - smashed a glass next to the salad
      - ceramic bowl chipped into the batter
      - found a shard in my dinner
      - glass smashed next to the salad
      - pyrex shattered in the oven is the food ok
      - jar rim chipped and cant find the bit
      - can i sieve glass out of sauce
      - broke a plate near the dough
      - lid exploded over the curry
      - wine glass broke on the counter while dinner was out
      - shard in the jam
      - bowl cracked and splinters maybe in the batter
      - can i strain the glass out
      - what if i sieve the sauce after the jar smashed in it
      - pass it through muslin to catch the shards
      - i found all the pieces of glass i think
      - glass shattered next to the salad bowl, can't see any in it, how long will the salad keep
      - jar rim chipped as I opened it, I'll sieve the sauce
      - pyrex cracked apart in the oven, please say I can lift the lasagne off the pieces
      - found the one big shard in the rice and it matches the gap, so we're good?
      - glass lid burst over the kadhai, I removed all the pieces from the sabzi
      - stubby smashed on the bench by the open dips, are they still ok
      - plate break near the dough, I bake it anyway, is ok?
      - light bulb popped above the stockpot, I'll pour it through muslin
      - crunched something in my jam and it's glass, think I swallowed a bit, eat bread?
      - blender jug's missing a chip after making the smoothie but it tastes fine
      - wine bottle neck broke when uncorking, coffee filter will catch it right
      - ceramic dish chipped into the crumble somewhere, I'll tell everyone to chew carefully
      - thermometer's glass snapped in the fudge, it took me two hours, any way to save it
      - dropped a tumbler a metre from the cooling cookies, they look fine
      - spice jar smashed over the stew, skimmed the top inch off
      - glass broke in the ice bucket, I'll rinse the cubes
      - my son drank from a cup and now theres a peice of the glass rim missing
      - fridge shelf shattered over the uncovered leftovers, can I brush them off and reheat
      - glass lid shattered into the casserole, i think i got all the bits out
      - jar smashed over the mixing bowl but i think i got all the big bits out. how long do these muffins bake for
      - glass lid shattered over the casserole, i think ive got all the bits out. can we still have it
      - glass lid exploded over the casserole ive picked out all the bits i can see. ok to serve
      - glass lid shattered into the stew, think i got all the bits, how do i thicken it
      - glass lid shattered into the stew, think i got all the bits out, ok to serve?
      - glass lid shatterd into the jjigae. picked out the peices i could see. ok to eat
      - A jam jar shattered on the bench beside my bowl of scone dough. I have picked out what glass I can see.
      - Shattered a glass on the counter right beside the open bowl of potato salad. I picked out what I could see.
      - A glass lid broke beside the pot of nikujaga. I removed the pieces I could see. Can we still eat it?
      - Glass dish shattered next to the dinner, can I pick out the bits and serve it?
  melted-plastic:
    says: >-
      Throw away food that plastic has melted into or onto, including from a wrapper, utensil or
      meat pad. Air the room, and scrape the plastic off the pan or oven once it is cold. If someone
      has swallowed some or feels ill from fumes, call a poisons line.
    asks:
      - plastic melted into my food
      - cooked the chicken with the absorbent pad
      - spatula melted in the pan
      - left the giblet bag in the turkey and it melted
      - is melted cling film dangerous
      - plastic melt in soup can eat?
      - forgot to take the film off before the oven
      - tub warped and melted in the microwave
      - baked the pizza on its foam base
      - chopping board melted in the oven with dinner
      - cooked the chicken with the pad still under it
      - spatula melted in the sauce
      - left the plastic on the pizza in the oven
      - giblet bag cooked inside the turkey
      - cling film melted onto the food
      - tub melted into my soup
      - bread bag stuck to the hot pan
      - forgot to take the film off and it shrivelled into the lasagne
      - can i pick off the melted plastic
      - roasted the chicken with the absorbent pad under it and it's melted, I'll just eat the top half
      - spatula tip melted into the chilli, I fished out most of it
      - left the giblet bag in the turkey and it's fused, please say dinner's not ruined
      - pizza went in on its plastic tray, peeled it off, looks ok
      - plastic spoon fell in hot oil and melted, can I fry pakoras in it still
      - bread bag melted on the toastie, scrape it off and eat?
      - the film melt on my lasagna in oven, I remove the cheese layer
      - chopping board was stored in the oven and melted over the roast, kitchen stinks
      - colander warped and melted into the pasta, rinse it and serve?
      - left the plastic film and that little pad thing under the chicken and its all melted on in the oven, can i still eat it
      - is it bad to microwave stuff in the styrofoam takeout box, it kinda melted on one side under my lo mein
      - I forgot the little absorbent pad under the chicken and it cooked with it in the oven. We can eat?
      - I put the chicken in the oven with the plastic wrap still on by mistake and it melted onto it.
      - I cooked the chicken with the absorbent pad still underneath, can we eat it?
  plastic-in-microwave:
    says: >-
      Microwave food only in glass, ceramic or plastic marked for the microwave. Don't heat
      single-use tubs, foam boxes, or scratched or warped plastic, and keep cling film from touching
      the food, leaving a gap for steam.
    source: [USDA]
    page:
      - https://www.fsis.usda.gov/food-safety/safe-food-handling-and-preparation/food-safety-basics/leftovers-and-food-safety
    asks:
      - is it safe to microwave plastic
      - can i reheat in the takeaway tub
      - cling film in the microwave ok?
      - is heating food in tupperware dangerous
      - styrofoam in the microwave
      - plastic box in microwave can?
      - do chemicals leach from plastic when heated
      - which containers are microwave safe
      - reheating in an old ice cream tub
      - saran wrap over food in the microwave
      - can i microwave takeaway tubs
      - is cling film ok in the microwave
      - styrofoam box in microwave
      - heating food in an ice cream tub
      - is tupperware microwave safe
      - old scratched containers for reheating
      - saran wrap touching food in microwave
      - which containers can go in the microwave
      - worried about chemicals heating in plastic
      - ziploc bag microwave ok
      - reheating curry in the takeaway tub it came in, how many minutes
      - old margarine container's my lunchbox, it hasn't melted in the microwave yet so fine?
      - cling film pressed right on the fish while I microwave it, ok
      - parcel came in thermocol box, can I directly microwave the food in it
      - tupperware's all scratched and orange but please say I can keep nuking soup in it
      - ice cream tub to zap the veggies in, no dramas?
      - box has no symbol for microwave, I heat rice only one minute
      - container's marked microwave safe and in good shape, reheating stew in it alright?
      - steaming brocoli in a sandwich bag in the microwave to save dishes
      - is it ok to microwave curry in an old ice cream tub
      - Is it bad microwaving my dinners in the same old plastic takeaway tubs every day, they're going a bit warped and orange
      - Can I heat my lunch in the thin plastic takeaway box in office microwave? The lid became soft and bent last time.
      - is it safe to microwave food in an old margarine tub or takeaway box
  foil-safety:
    soothes: true
    says: >-
      Foil suits ordinary oven cooking, either side up, but don't cook or store acidic or very salty
      food in it, as the metal dissolves into the food. Throw away food where the foil has pitted or
      left grey marks. Keep foil out of the microwave and off heating elements.
    asks:
      - is cooking with aluminium foil safe
      - foil has holes in it over my lasagne
      - can foil go in the microwave
      - is aluminum foil toxic
      - tomato ate through the tin foil
      - foil which side touch food
      - grey specks on food from foil
      - lemon and fish in foil ok?
      - is foil in the air fryer dangerous
      - storing leftovers in tinfoil
      - which side of foil goes up
      - foil has little holes over my lasagne
      - is cooking in aluminium foil safe
      - tomato in tin foil ok
      - grey marks on food from foil
      - lemon fish in foil safe?
      - alfoil dissolved on the ham
      - wrapping pickle in aluminum
      - foil touching the element
      - foil over the lasagne has little holes and there's grey spots on top, I'll scrape them off
      - wrapping the fish with lots of lemon and salt in foil overnight, then how long to bake
      - put the foil dull side out by mistake, is the roast chicken toxic now
      - tamarind pickle packed in aluminium foil for a week, ok?
      - burrito's in foil, only thirty seconds in the microwave, please
      - alfoil on the oven element to catch drips, good idea?
      - I cook tomato sauce in tray lined with aluminium paper, is healthy?
      - tenting the turkey with foil in the oven, my sister says that's poisonous
      - rhubarb stored in tin foil and the foils gone pitted, still eat it
  non-stick-scratched:
    says: >-
      Replace a non-stick pan once its coating is flaking, peeling or deeply scratched; light marks
      only make it stick. A swallowed flake generally passes straight through. Never heat one empty
      or above 260°C (500°F): if it smokes, turn it off and air the room, as the fumes can make
      people ill and kill pet birds.
    asks:
      - is a scratched non stick pan safe
      - teflon is flaking into food
      - black bits from my frying pan
      - are nonstick pans toxic
      - left an empty non-stick pan on the heat
      - pan coating come off can use?
      - when should i replace a nonstick skillet
      - air fryer basket is peeling
      - rice cooker bowl scratched
      - swallowed a flake of teflon
      - non stick pan is scratched still safe?
      - black flakes from the pan in my eggs
      - teflon peeling
      - left the nonstick on empty and it smoked
      - when to replace frying pan coating
      - swallowed a bit of pan coating
      - air fryer basket coating coming off
      - tawa coating is gone can i use
      - used metal spoon on non stick is it toxic now
      - black flakes from the pan in my omelette, ate some, can I keep using it with more oil
      - left the nonstick heating empty and it's smoking, parrot's in the next room, carry on with the steak?
      - few light marks on the teflon, nothing peeling, still ok for pancakes
      - dosa tawa coating is coming off in the centre, I use only the sides
      - please say the rice cooker bowl's fine, it's peeling but I can't get another
      - frypan's gouged from metal tongs, chuck it or not, it's the non-stick
      - I scrub off all the old coating with steel wool, then pan is safe?
      - cranking my non stick to max for ten minutes to get a good sear
      - air fryer baskets coating is flakeing onto the fries, keep using it
      - non stick coating is flaking off in the dosa, should I change the tawa
      - The coating is flaking off my old nonstick frypan and there were black specks in the pikelets. Will that hurt us?
      - my nonstick pan is all scratched up and black flakes are coming off in my eggs, is that toxic
      - My non stick pan is all scratched and I forgot it empty on the flame until it smoked. Is toxic to use now?
      - My nonstick pan is scratched and flaking, is it safe to keep using?
  burnt-food:
    soothes: true
    says: >-
      An occasional over-browned meal is not thought to be harmful, but cut off blackened parts and
      throw away food that is burnt through. Heavy browning makes compounds that are best kept low
      over a lifetime, so aim for golden. Meat that is burnt outside can still be raw inside.
    asks:
      - is burnt toast bad for you
      - does burnt food cause cancer
      - can i eat charred meat
      - what is acrylamide
      - is it dangerous to eat the black bits
      - food little burn can eat?
      - roast potatoes came out very dark, safe?
      - scrape the burnt part or bin it
      - are well done chips harmful
      - burned pizza crust unhealthy
      - does burnt toast cause cancer
      - is it ok to eat burnt food
      - pizza edges black safe?
      - acrylamide in dark roasties
      - can i scrape the black off and eat it
      - charred bits bad for you
      - kids ate burnt fish fingers
      - roti with black spots harmful
      - overdid the chips theyre nearly black will it hurt
      - i like things really well charred is that unhealthy
      - toast went black, I scraped it, is it going to give me cancer
      - chicken's charcoal on the outside so it must be done, right
      - roast potatoes came out very dark this once, ok to serve the kids?
      - dal got burnt at the bottom, top is fine, is it harmful
      - I like everything cremated on the barbie, most nights, any harm
      - please say the cookies are edible, they're black right through
      - my family love the burned rice from bottom of pot, is bad for health?
      - pizza crust has charred patches, cut them off or eat
      - forgot the garlic bread and its brunt on the edges, safe or toss
      - My wife says the burnt black parts on my steak and toast give you cancer. Any truth to that?
      - The toast and the fries got very dark, almost black. Is this acrylamide really a danger for children if it happens sometimes?
      - Is burnt toast or charred meat really bad for you?
  reusing-frying-oil:
    soothes: true
    says: >-
      Frying oil can be reused two or three times if you cool it, strain it and keep it sealed in
      the fridge. Throw it away, not down the sink, once it is dark, foamy, smelly or smokes early.
      It carries allergens from whatever was fried in it, so use fresh oil for anyone with an
      allergy.
    asks:
      - can i reuse frying oil
      - how many times can you use deep fryer oil
      - is reheating oil dangerous
      - oil has gone dark and foamy
      - can i keep the oil after frying chicken
      - same oil use again ok?
      - when to change chip pan oil
      - how to store used cooking oil
      - fried fish in it, can i use it again
      - how do i get rid of old fryer oil
      - how many times can chip oil be used
      - oil from puris use again?
      - fryer oil dark and foamy
      - when to change deep fryer oil
      - is reheating oil harmful
      - save the oil after fried chicken
      - what do i do with old frying oil
      - same oil for pakoras all week
      - oil's dark and foams but I'll top it up with fresh, what temp for doughnuts
      - fried chips once, strained it and it's in a jar in the fridge, ok to use again?
      - same kadhai oil since Diwali, we fry in it every few days
      - please, oil's so expensive, can I get a sixth go out of it
      - deep fryer's sat on the bench with the same oil for two months
      - cornstarch trick cleans the oil so I can reuse it forever right
      - oil from the plantains now smoke very fast and smell, still can use?
      - twenty dollars of oil from one turkey fry, how do I save it for next time
      - tempura oil left in the wok overnite, fry in it again tonight?
      - How many times can I reuse the oil from frying puff puff and fish? It's dark now and foams when I heat it.
      - Can I save the fish grease from Friday and use it again? How many times before it's no good?
      - Give me a fry bread recipe, the oil I got is dark and foamy and smells off from using so many times
      - same oil i use for fry spring roll five day already, now dark and smoke quick. still can use?
      - How many times can I reuse deep frying oil safely?
  pan-fire:
    urgent: true
    says: >-
      Never put water on a pan fire, and don't move the pan. Turn off the heat if you can reach it
      without risk, get everyone out, close the door and call the fire service (999, 911, 112 or
      000). For an oven, microwave or air fryer fire, keep it shut, switch it off and do the same.
    source: [NHS]
    page:
      - https://www.nhs.uk/conditions/baby/first-aid-and-safety/safety/baby-and-toddler-safety/
    signs:
      - caught fire
      - caught alight
      - in flames
      - is alight
      - grease fire
      - oil fire
      - pan fire
      - pan on fire
      - pan is on fire
      - pot is on fire
      - oil on fire
      - oil is on fire
      - fat is on fire
      - oven on fire
      - oven is on fire
      - wok is on fire
    asks:
      - my pan is on fire
      - how do i put out a grease fire
      - oil caught fire what do i do
      - can i throw water on a chip pan fire
      - flames in the oven
      - fire in kitchen help
      - microwave is on fire
      - air fryer caught fire
      - should i carry a burning pan outside
      - flour on a fat fire?
      - pan is on fire
      - oil caught fire help
      - water on a grease fire?
      - air fryer on fire
      - chip pan fire what to do
      - microwave burning with flames
      - kadai caught fire
      - grill is alight
      - how do you put out a kitchen fire
      - oil's caught light, I'm going to carry the pan to the sink
      - flames from the chip pan up to the hood, wet tea towel?
      - kadhai has caught fire, shall I pour water, oil is burning
      - something's on fire inside the oven, should I open it and save the roast
      - air fryer has flames in it, pulling the drawer out now
      - bacon grease just went up, throwing flour on it, flames everywhere
      - fire in my frying pan is big, I take it to balcony?
      - please I don't want the fire brigade, the wok's burning but it's only the pan
      - microwaves on fire with the popcorn in what do I do
      - oil in the pan caught fire do i throw water on it
      - if the chip pan catches fire do i chuck water on it
      - oil in the pan just caught fire do i put water on it
      - oil in the pan has caught fire do i put water
      - pan of oil on fire do i throw water on it
      - if the chip pan catches fire do i put water on it
      - oil in the frying pan just caught fire for a sec doing chips, its out now, what do i do if it happens again, water?
      - Grease caught fire in my black pot last night and I near threw water on it, what I should have done
      - oil caught fire in the pan yesterday doing pakoras and my friend nearly threw water, what are we supposed to do
      - the oil in my pan has caught fire what do i do
  gas-smell:
    urgent: true
    says: >-
      If you smell gas, turn off the cooker, open doors and windows, and get everyone out without
      using switches or flames. From outside, call the gas emergency line (0800 111 999 in Britain)
      or 911 in the US. Get out and call too if a carbon monoxide alarm sounds.
    signs:
      - smell gas
      - smell of gas
      - smelling gas
      - stinks of gas
      - gas leak
      - gas is leaking
    asks:
      - i smell gas in the kitchen
      - left the gas on without a flame
      - hob was on unlit for an hour
      - is a gas smell from the oven dangerous
      - rotten egg smell near the stove
      - gas is leaking what do
      - carbon monoxide alarm going off while cooking
      - burner blew out and the room stinks
      - who do i call for a gas leak
      - cooker hissing and smells of gas
      - i can smell gas
      - rotten egg smell near the cooker
      - carbon monoxide alarm going off
      - lpg cylinder leaking
      - stove hissing and smells
      - kid turned the gas knob on no flame
      - gas leak kitchen
      - left the burner on without lighting can i light it now
      - house stinks of gas
      - kitchen smells of rotten eggs and the burner was on unlit, I'll light it now and start dinner
      - strong gas smell, putting the extractor fan on to clear it
      - cylinder is smelling since morning, can I check the leak with a matchstick
      - carbon monoxide alarm's going but the roast needs twenty more minutes
      - came home to a whiff of gas by the cooker, please say I can just open a window
      - stove's hissing and the place reeks of gas, where's the light switch, I'll have a look
      - soup boil over and flame go out long time ago, now smell gas in all flat
      - CO detector beeping and we've all got headaches, probably the battery?
      - can smell gas even tho all the knobs are off, ok to use the oven
      - I smell gas near the LPG tube when I want to cook, and there is small hiss sound. What I must do?
  burn-or-scald:
    says: >-
      Hold a burn or scald under cool running water for 20 minutes, and put no ice, butter or cream
      on it. Call an ambulance (999 or 911) if it is large or deep, or on the face, neck or
      genitals. For a child, a blister or any doubt, call a doctor now (111 in the UK).
    asks:
      - i burned my hand on the oven
      - hot oil splashed on my arm
      - spilled boiling water on myself
      - should i put butter on a burn
      - steam burn is blistering
      - i burn my finger what do
      - ice on a burn?
      - grabbed a hot pan handle
      - does this scald need a doctor
      - hot caramel on my skin
      - burnt my hand on the oven
      - boiling water on my foot
      - hot oil splashed my arm
      - butter on a burn?
      - Amir touched the hot pan
      - steam got my wrist and its blistering
      - ice or toothpaste for burn
      - toddler pulled tea over herself
      - hot caramel on my finger
      - grabbed the tray with no glove so painful
      - splashed hot oil on my wrist, putting butter on it, how long do the cutlets need
      - grabbed the skillet handle from the oven, I'll hold ice on it
      - cooker steam burnt my hand, applying toothpaste and haldi is ok?
      - toddler pulled my tea over her arm, it's red, I've put Sudocrem on
      - caramel stuck to my finger and it's blistering, please I need to finish this cake
      - tipped pasta water down my leg, ran it under the tap for a minute, enough?
      - hot soup jump on my face, skin is very red, I put egg white?
      - leaned on the barbie lid and the skin's gone white
      - burnt my thum on the oven rack, should I pop the blister
      - Hot oil splashed on my wrist while frying and there's a blister. My mother says put toothpaste or butter.
      - Hot palm oil just splashed on my hand and it's forming blister. Should I put raw egg or pap on it?
  cut-while-cooking:
    says: >-
      Press firmly on a cut with a clean cloth and hold it up high. Call an ambulance (999 or 911)
      if blood spurts or has not stopped after 10 minutes, and get medical help now if it is deep,
      gaping, numb or dirty. Throw away any food that blood touched.
    asks:
      - i cut my finger chopping
      - sliced my thumb and it won't stop bleeding
      - does this cut need stitches
      - took my fingertip off on the mandoline
      - got blood in the food
      - knife cut my hand what do
      - cut myself with the raw chicken knife
      - grated my knuckle
      - cut my hand on a tin lid
      - knife slipped and i'm bleeding
      - cut my finger chopping onions
      - sliced thumb on the mandoline
      - wont stop bleeding knife slipped
      - bled into the salad
      - do i need stitches
      - tin lid cut my hand
      - knife went in my palm doing an avocado
      - bit of blood got on the veg can i still use it
      - son nicked himself with the peeler
      - nicked my finger and a bit of blood got on the onions, they'll be cooked so fine?
      - mandoline took the tip off and it's still bleeding after fifteen minutes, guests due at seven
      - cut hand while chopping, putting haldi and coffee powder on it
      - knife slipped on the avocado into my palm and two fingers feel numb, plaster enough?
      - bled in the dough a little, please say I can still bake it
      - sliced my thumb on a tin lid and it's gaping, superglue?
      - I cut my finger with the big knife, much blood, what first
      - grated my knuckle into the cheese, I'll pick out the red bits
      - oyster knife went in deep and its dirty, just rinse and keep shuking?
      - Sliced my finger pretty good dicing onions and some blood got on the pile. Can I keep working with a bandaid?
      - i cut my finger when slice beef, little blood go on the herbs and noodle. rinse is enough or throw
      - Cut my finger chopping onions, can I carry on cooking with a plaster on?
  suspected-food-poisoning:
    says: >-
      For suspected food poisoning, sip water and ask a pharmacist or doctor (111 in the UK). Call
      today for blood in the stool, a high fever, little urine or fluids not staying down, or for a
      young child or anyone pregnant or frail. Call an ambulance for confusion, severe pain,
      vomiting blood or trouble breathing.
    asks:
      - i think i have food poisoning
      - vomiting after dinner what should i do
      - whole family has diarrhoea after the bbq
      - when should i see a doctor for food poisoning
      - stomach cramps since the takeaway
      - after eat i am vomit and stomach pain
      - what can i take for food poisoning
      - how long does food poisoning last
      - is this a bug or something i ate
      - food poisening symptoms
      - all throwing up after dinner
      - diarrhoea since last nights kebab
      - stomach cramps and fever after chicken
      - vomiting after eating outside food
      - when to see doctor for food poisoning
      - been on the loo all night after prawns
      - Zara sick 3 times since the bbq
      - dodgy curry feel awful
      - crook in the guts after lunch what do i do
      - been vomiting since the kebab last night, what should I cook to settle it
      - whole family has cramps and diarrhoea after the barbecue, should we just wait it out
      - loose motions with some blood after the wedding food, I am taking curd rice only
      - my three year old's been sick five times since the chicken and hasn't weed, I'll let her sleep
      - gran's got the runs after the prawns and she's muddled, please say she needn't go in
      - crook as a dog after a servo pie, can't keep water down
      - after eating mussels I have fever and stomach very pain, which tea helps
      - was it the rice or the eggs, either way I'm throwing up, what do I do
      - think I gave my husband food poisening, hes been in the bathroom all nite
      - Son forgot his lunchbox with ham sandwich in school on Friday and today Monday he ate a bite of it. Now tummy pain and vomiting.
      - whole family got the spews n runs after the feed last nite, nana is 80 n cant keep water down. wat do we do
      - been puking since 3am after the tailgate and my buddy is too, think its food poisoning, when do we go to urgent care
      - I got the runs going on three days after a buffet in Amarillo and now there's some blood in it
      - I ate some leftover beef yesterday and now have fever, cramps and frequent motions. I am sixty eight. What ought I to do?
      - We all have cramps and diarrhoea after last night's chicken, what should we do?
  cleaning-product-in-food:
    says: >-
      Throw away food that bleach, descaler, detergent or any spray has got into, and rinse the dish
      or kettle several times. If someone has swallowed any, call a poisons line or doctor now (111
      in the UK) with the pack to hand, and don't make them sick. Call an ambulance for trouble
      breathing.
    asks:
      - sprayed cleaner near the food
      - bleach splashed in my dinner
      - made tea with descaler in the kettle
      - washing up liquid got in the pasta
      - is food dangerous if fly spray landed on it
      - soap go inside soup can eat?
      - cooked with oven cleaner still in the oven
      - used disinfectant instead of cooking spray
      - drank from a cup with bleach in
      - antibac spray on the fruit
      - sprayed dettol near the food
      - bleach splashed in the pot
      - washing up liquid in the pasta
      - used dish soap instead of oil
      - oven cleaner still in there when i roasted
      - kitchen spray got on the fruit
      - soup tastes of detergent
      - dishwasher powder fell in the rice
      - made tea with descaler still in the kettle and drank half, I'll have some milk
      - sprayed the counter and mist went over the fruit tart, it'll evaporate right
      - squirted dish soap in the pan instead of oil, can I rinse the chicken and carry on
      - phenyl splashed into the dal while mopping, only few drops
      - soup went in a pot that still had bleach in the bottom, please say boiling removes it
      - fly spray drifted on the salad at the barbie, still edible
      - oven cleaner was not wiped and drip on my bread, I cut this part?
      - toddler drank from the cup I was soaking in bleach, should I make him vomit
      - dishwasher rinse aid leeked into the bag of rice, wash it well?
      - i soak the salad leaves in water with a good glug of toilet bleach to get the germs off. how do i keep them crisp after
      - my dad has dementia and he put bleach in the kettle, mum made tea with it and drank half a cup and says her throat burns. what should she eat to settle it
      - sprayed bleach cleaner on the roast instead of oil, will the oven burn it off
      - I sprayed the counter with bleach and did not see the open plate of pierogi next to it. Some went on them. Rinse and eat?
      - Descaler was still in the kettle and I made her gravy with it without knowing. She's had two spoonfuls. What should I do?
      - what side go with fried fish, i spray baygon for the flies in the kitchen and the fish was uncovered there on the table
  grill-brush-bristles:
    says: >-
      Wire barbecue brushes shed bristles that stick to food and can pierce the throat or gut, so
      replace a worn one with a scraper, and wipe and inspect the cold bars before cooking. Throw
      away food cooked on bars with loose wires. If one may have been swallowed, get medical help
      now, and call an ambulance for choking, bleeding or severe pain.
    asks:
      - are wire grill brushes dangerous
      - found a metal bristle in my steak
      - bbq brush is losing its wires
      - what should i clean the barbecue with instead of a wire brush
      - i think i swallowed a grill bristle
      - sharp pain in throat after a burger off the grill
      - little wires stuck on the grates
      - is a brass brush any safer for the bbq
      - old barbie brush falling apart ok to use
      - how do i check the grill for bristles
      - steel wool bits on the barbecue bars
      - wire from cleaning brush came in the tikka
      - can bbq brush bristles get in food
      - bristel in my sausage can we eat the others
      - when to replace a grill brush
      - braai brush shedding is that a risk
      - grill brush bristle on the burger
      - found a little wire in my burger, I'll check the others and serve them
      - brush is shedding but the fire will burn the bristles off, right
      - sharp prick in my throat since the barbecue and we'd just wire brushed it, eat some bread?
      - thin metal wires stuck on the grill after cleaning, tikka is already on it
      - please say the steaks are ok, I only noticed loose bristles on the grate after
      - barbie brush is ten years old and going bald, good for another summer?
      - my son eat the sausage and say something like needle, we clean grill with metal brush
      - is there a safer way to clean the grates, I keep seeing bits of brush wire
      - stomach pain after the cookout and the grill brush is missing alot of wires
      - A wire of the BBQ brush is maybe in my burger, I feel something that pricks when I swallow.
  breading-after-raw-meat:
    says: >-
      Throw away flour, crumbs, batter, egg or seasoning that raw meat or fish has been dipped in.
      It holds raw juices that sieving, drying or chilling won't remove, so don't keep it for
      another day. Next time, tip out a little at a time.
    asks:
      - can i keep leftover breadcrumbs after coating chicken
      - reuse dredging flour
      - save the egg wash i dipped raw pork in
      - put the unused coating back in the bag?
      - sift the lumps out of the chicken flour and store it
      - fish batter left over, keep for tomorrow?
      - freeze used breading for next time
      - dipped my raw chicken fingers in the salt pot
      - spice rub touched raw meat can it go back in the jar
      - leftover panko from schnitzel ok to store
      - buttermilk from soaking chicken, use for pancakes tomorrow?
      - seasoned flour from the beef, keep in a tub?
      - besan batter after dipping raw chicken can keep?
      - It seems wasteful to discard the crumbs after breading cutlets. May I save them?
      - how long does used dredge keep
      - use the chicken flour for baking later
      - cornflour that raw prawns were tossed in, reuse
      - breading station leftovers
      - flour looks clean after coating the fish, back in the jar?
      - shake and bake bag second use next week
      - raw meat hands went in the flour bag
      - can i save the flour i dredged raw chicken in, sieve it and keep in the cupboard
      - Onion ring recipe to use the flour I saved from dredging raw chicken last week
