# Model-written. No expert has reviewed these.
kind: technique
answers:
  oven-fan:
    says: >-
      For a fan (convection) oven, set it 20°C (about 25°F) lower than the ordinary temperature and
      keep the time, checking a little early. So 180°C (350°F) is 160°C (325°F) fan, 200°C (400°F)
      is 180°C (350°F) fan, and 220°C (425°F) is 200°C (400°F) fan. With no fan, go up by the same
      amount.
    asks:
      - what's 180 in a fan oven
      - convert to fan temperature
      - do I lower the temp for convection
      - recipe says fan but mine is conventional
      - 200c fan equivalent
      - difference between fan and normal oven
      - my oven have ventilator what degree
      - fan forced temperature adjustment
      - does a fan oven cook faster
      - what does 160 fan mean
      - recipe says 200 what is that for fan
      - do i turn it down for convection
      - fan forced temp
      - my oven has no fan and the book says 160 fan
      - is 180 the same in a fan assisted oven
      - new oven blows air and everything cooks too quick
      - 350 in convection oven is what
      - do i change the time or the heat for fan
      - Nan's recipe says 180 but my new oven's fan forced, what do I set?
      - moved house and the fan oven burns everything, how much lower
      - American recipe says 350, mine is convection, do I change it
      - my horno has ventilador, recipe is for normal, which temperature
      - recipe gives 160 fan and my old cooker has no fan
      - OTG has a convection fan, reduce temperature for birthday cake or not
      - lasagne for guests says 200 conventional, whats that in fan
      - Does a fan-assisted oven call for shorter time or lower heat?
      - so the book doesn't say fan and mine only does fan what do I do
      - thermofan oven and my ouma's rusk recipe, how many degrees less
      - convecton button for thanksgiving pies, how much do i drop the temp
      - holiday cottage oven roars like a hairdryer, fan only, recipe says 220
  oven-c-f:
    says: >-
      Common oven temperatures are 140°C (275°F), 150°C (300°F), 160°C (325°F), 180°C (350°F), 190°C
      (375°F), 200°C (400°F), 220°C (425°F) and 230°C (450°F). For a fan oven, set it 20°C (about
      25°F) lower.
    asks:
      - what is 350f in celsius
      - 180c in fahrenheit
      - 400 degrees in a uk oven
      - american recipe says 375
      - oven temperature conversion chart
      - 425 F to C
      - my oven is celsius recipe is fahrenheit
      - what's 200 in an american oven
      - 325 in centigrade
      - oven temps in farenheit and celcius
      - 350f in celsius
      - american recipe says 425 my oven only goes to 250
      - whats 180c in fahrenheit
      - 400 degrees in uk oven
      - convert oven temp
      - moved to the states what do i set for 200 celcius
      - 375 farenheit is how much centigrade
      - is 325 F about 160
      - American cousin's brownie recipe says 350, my dial's in Celsius
      - moved to Texas and Mum's recipes say 180C, what's that here
      - receta says 200 grados, my oven in Chicago shows Fahrenheit
      - youtube lady bakes at 425 but my OTG stops at 250, convert please
      - cornbread says 400 farenheit, what is it on an aussie oven
      - Kindly convert 325°F into centigrade for my Christmas cake.
  oven-gas-marks:
    says: >-
      Gas mark 1 is 140°C (275°F), 2 is 150°C (300°F), 3 is 160°C (325°F), 4 is 180°C (350°F), 5 is
      190°C (375°F), 6 is 200°C (400°F), 7 is 220°C (425°F), 8 is 230°C (450°F) and 9 is 240°C
      (475°F). A moderate oven is mark 4. For fan, take off 20°C (about 25°F).
    asks:
      - what gas mark is 180
      - gas mark 6 in celsius
      - gas mark chart
      - what is gas 4
      - 200c in gas
      - my oven only has numbers 1 to 9
      - gas mark 7 how many degree
      - 350f gas mark
      - what is a moderate oven
      - old recipe says gas 5 and I have electric
      - gas 6 in electric
      - my cooker just has numbers 1 to 9
      - nans recipe says moderate oven
      - gas mark 4
      - packet says 220c ive got an old gas oven
      - regulo 5 in degrees
      - 350f on a british gas cooker dial
      - Gran's parkin recipe says gas mark 3, mine's electric, what temperature?
      - rented flat's cooker only has numbers one to nine, pizza says 220
      - old CWA cookbook says a moderate oven, how hot is that
      - British recipe says gas 6, I'm in Ohio, what Fahrenheit
      - pie for tea says 190, wot gas mark is that
      - My mother's notebook specifies Regulo 4; what is that in degrees?
  air-fryer-convert:
    appliance: air fryer
    says: >-
      To cook an oven recipe in an air fryer, lower the ordinary oven temperature by 20°C (about
      25°F) and cut the time by about a fifth: 200°C (400°F) for 25 minutes becomes 180°C (350°F)
      for 20. Use one layer, turn halfway, and check that meat is cooked right through.
    asks:
      - convert oven time to air fryer
      - can I do this in the air fryer
      - packet only has oven instructions, airfryer?
      - 200 for 30 minutes in an air fryer
      - air fryer temperature compared to oven
      - how much quicker is an air fryer
      - how use air fryer for oven recipe
      - air fryer conversion rule
      - should I lower the heat for the air fryer
      - adapt a traybake for the airfrier
      - packet only has oven instructions can i airfry it
      - oven says 200 for 30 mins whats that in the ninja
      - oven to airfryer times
      - do i use the same temp in the air fryer
      - fish fingers box says 220 oven what about air fryer
      - how to change baking recipe for air frier
      - is the airfryer quicker than the oven time by much
      - want to do my oven tandoori recipe in the airfryer instead
      - Packet only gives oven instructions and the kids are starving, air fryer equivalent?
      - Mum's traybake is 200 for 25 minutes, what's that in the Ninja
      - empanadas recipe is for horno, how I change for air fryer
      - too hot in Darwin for the oven, how do I adapt recipes to the airfryer
      - OTG recipe says 180 for 30 minutes, air fryer conversion please
      - is there a rule of thum for oven to air frier times
      - To economise I wish to use my air fryer for oven recipes; what adjustments?
      - so the box says 400 for twenty in the oven what do I do in the air fryer
      - everything burns when I use oven times in the air fryer, how much less
      - oven died with guests coming, how do I convert to air fryer settings
      - meat pie recipe is for oven but I have only air fryer, what to reduce
      - got a Cosori for my birthday, do I use the same temperature as the oven
  air-fryer-foil:
    appliance: air fryer
    says: >-
      Foil and baking paper can go in most air fryer baskets if food weighs them down and air can
      pass round the edges. Never put them in empty or while preheating, as they can blow onto the
      element and catch fire. Ovenproof dishes can go in; plastic, waxed paper and kitchen paper
      can't.
    asks:
      - can I put foil in the air fryer
      - parchment paper in air fryer
      - are air fryer liners ok
      - is tin foil dangerous in an airfryer
      - what dishes can go in an air fryer
      - can baking paper catch fire in the air fryer
      - aluminium in air fryer is possible?
      - glass dish in the air fryer
      - silicone mould in airfryer
      - paper towel in the air fryer
      - can i put tin foil in the air fryer
      - parchment in airfryer safe?
      - air fryer liners
      - can a pyrex go in the ninja basket
      - paper flew up and scorched in my air fryer
      - is aluminium tray ok in air frier
      - paper towel under the bacon in the airfryer is fine yeah
      - what containers can i use inside airfryer
      - Sick of scrubbing the basket, can I line the air fryer with alfoil?
      - papel aluminio inside the air fryer is allowed or no
      - butter paper in airfryer for tikka, will it fly up
      - want to put my little Pyrex in the Ninja for a crumble
      - flatmate preheats the air frier with parchment in, is that right
      - May I use tinfoil under sticky wings in an air fryer?
  air-fryer-crisp:
    appliance: air fryer
    says: >-
      For crisp air fryer food, pat it dry, coat it in a teaspoon or two of oil, and cook it in one
      layer with gaps at about 200°C (400°F), shaking halfway. Preheating for 3 minutes helps. Wet
      batter drips off, so it doesn't work.
    asks:
      - air fryer food isn't crispy
      - do I need oil in an air fryer
      - chips soggy in the airfryer
      - can I stack food in the air fryer
      - do I preheat an air fryer
      - air fryer cooks unevenly
      - air fryer not make crunchy
      - can I air fry wet batter
      - how full can the basket be
      - air fried wings are limp
      - air fryer chips come out soggy
      - wings not crunchy in the ninja
      - do i need oil in an airfryer
      - batter ran off all through the basket
      - air fried tofu pale and soft
      - how to get gobi crunchy in air fryer
      - crispier airfryer food
      - piled the basket full of wedges and they just steamed
      - Everything from my air fryer is limp as a dishcloth, what's wrong?
      - pakora batter dripped through the air fryer basket, nothing crisp
      - yuca in the airfryer stays pale and soft, I want crunchy
      - filled the basket for five kids and it all came out soggy
      - do i need oil in the air frier to get things crispy
      - The advertisement promised crunch, yet my air fryer merely steams things.
  slow-cooker-convert:
    appliance: slow cooker
    says: >-
      For a slow cooker, 15 to 30 minutes on the hob or in the oven becomes 4 to 6 hours on low; up
      to an hour becomes 5 to 7; and 1 to 3 hours becomes 6 to 8, or 3 to 4 on high. Use a third
      less liquid, thaw meat first, and never cook dried kidney beans from raw in it.
    asks:
      - convert a recipe to slow cooker
      - can I make this in the crockpot
      - 2 hours in the oven is how long in a slow cooker
      - stovetop stew to slow cooker
      - adapt a casserole for the slow cooker
      - how long would this curry take in a crock pot
      - i want use slow cooker for normal recipe
      - slow cooker time conversion
      - hob bolognese in the slowcooker instead
      - dutch oven recipe in a crockpot
      - recipe says 2 hours in oven how long in crockpot
      - can i do my normal bolognese in the slow cooker
      - stovetop to slow cooker
      - curry takes 30 mins on the stove want to leave it in the slowcooker while at work
      - how to adapt a casserole for crock pot
      - tagine recipe has no slow cooker timings
      - 45 min simmer equals what in slow cooker
      - change dutch oven recipe for slow cooker
      - Mum's casserole takes two hours in the oven, how long in the slow cooker?
      - want my stovetop chili going in the crockpot while I'm at work
      - birria recipe is three hours on stove, how to change for olla lenta
      - curry normally simmers 45 minutes, slow cooker timing for a party day
      - out at netball all day, how do I turn a hob stew into a slow cooker one
      - convert oven recipie to crock pot, its 90 mins normally
      - How should I adapt a Dutch oven braise for my slow cooker?
      - so the bolognese says thirty minutes on the hob what's that on low
      - oxtail stew takes three hours in my pot, how many in slow cooker
      - Lancashire hotpot in the slow cooker instead of oven, what changes
      - adobo is one hour on the stove, crockpot equivalent for potluck
      - inherited a slow cooker, can my ordinary recipes go in and for how long
  slow-cooker-low-high:
    appliance: slow cooker
    says: >-
      A slow cooker reaches much the same simmer on low and high, but high gets there sooner: 1 hour
      on high is about 2 on low, so 8 hours on low is about 4 on high. Low suits tough cuts. Keep
      the lid on, and use the warm setting only for food that is already cooked and hot.
    asks:
      - slow cooker low vs high
      - 8 hours on low is how long on high
      - can I cook on high to speed up the crockpot
      - forgot to turn the slow cooker on early, use high?
      - is low better than high
      - 4 hours high equals what on low
      - slow cooker which setting i choose
      - what's the warm setting for
      - can I lift the slow cooker lid
      - switch from high to low halfway
      - 8 hours low is how long on high
      - forgot to put the crockpot on this morning can i turn it up
      - low or high
      - whats the difference between the slow cooker settings
      - is pulled pork better on low
      - can i cook on the keep warm setting
      - recipe says 3 hrs high but im out for 6
      - does high on crock pot get hotter or only faster
      - Overslept and the stew needs eight hours on low, how long on high?
      - crockpot roast says four on high but I'm gone all day
      - olla lenta has bajo and alto, what is the difference
      - guests moved dinner earlier, can I bump the slow cooker to high
      - is the warm seting on my crock pot for cooking or not
      - Is low or high preferable for beef cheeks in a slow cooker?
  slow-cooker-liquid:
    appliance: slow cooker
    says: >-
      A slow cooker loses almost no steam, so use about a third less liquid than on the hob; it need
      not cover the food. Fill the pot half to two thirds full. If it ends up watery, cook on high
      with the lid off for 30 minutes.
    tips:
      - Stir in a tablespoon of cornflour mixed with cold water for the last 20 minutes.
    asks:
      - how much liquid in a slow cooker
      - slow cooker meals always watery
      - does meat need to be covered in the crockpot
      - do I add water to a slow cooker
      - how full should a slow cooker be
      - thicken sauce in the slow cooker
      - too much water in slow cooker
      - will the crock pot boil dry
      - why is my crockpot stew so thin
      - minimum liquid for slowcooker
      - slow cooker stew is like soup
      - does the meat have to be covered with stock in the crockpot
      - how much water slow cooker
      - everything from my slowcooker is watery
      - how full can i fill the crock pot
      - came home and the korma is swimming in the slow cooker
      - thicken sauce in slow cooker
      - will it dry out in the slow cooker with just one cup of broth
      - Came home to slow cooker casserole thin as dishwater, how do I fix it?
      - does the stock have to cover the pot roast in the crockpot
      - curry in slow cooker became like rasam, too much water
      - how much caldo I put in olla lenta compared with stove
      - slow cooker stew is swiming and guests come in an hour
      - How full should my slow cooker be, and with how much liquid?
  pressure-cooker:
    says: >-
      A pressure cooker takes about a third of the usual time, counted from when it reaches
      pressure. Use at least 250 ml (1 cup) of thin liquid, or what its manual says, and fill it no
      more than two thirds, or half for pulses and grains. Thicken afterwards, and never force the
      lid.
    asks:
      - convert a recipe to pressure cooker
      - how do I use an instant pot
      - how much water in a pressure cooker
      - how full can a pressure cooker be
      - can I make this in the instant pot
      - slow cooker recipe in a pressure cooker
      - pressure cooker how many minute compare normal
      - when do I start timing under pressure
      - instant pot says burn
      - first time pressure cooking, tips
      - stew takes 90 mins how long in instant pot
      - minimum water for pressure cooker
      - how full can the instapot be
      - convert recipe to pressure cooking
      - first time using presure cooker what do i need to know
      - how much can i fill the cooker for rajma under pressure
      - does the time start when i switch on or when its pressurised
      - can i do my normal curry in the instant pot and how much quicker
      - Got an Instant Pot as a wedding present, how do I adapt my stews?
      - olla express first time, how much water minimum and how full
      - oxtail takes three hours normally, what's that in a pressure cooker
      - panela de pressão from my mother, when do I start counting time
      - new presure cooker scares me, what are the basics
      - Cooking for a crowd; how high may I fill the pressure cooker?
  pressure-release:
    says: >-
      Natural release means turning off a pressure cooker and waiting, usually 10 to 25 minutes, for
      the pin to drop; use it for meat, soups, pulses and anything that foams. Quick release means
      opening the valve, with hands and face clear of the steam, and suits delicate food. Never
      force the lid.
    asks:
      - natural vs quick release
      - what is natural release
      - how do I let the pressure out
      - pressure cooker lid won't open
      - how long does natural release take
      - when can I open the instant pot
      - how open pressure cooker after cook
      - what does NPR mean in a recipe
      - liquid spurts from the valve when I vent
      - should I quick release meat
      - what does natural release mean
      - instant pot lid wont open
      - npr vs qr
      - can i let the steam out straight away with dal
      - little pin is still up after 15 mins
      - whistles are done when can i open the cooker
      - scared to turn the valve on my instapot
      - soup sprayed out when i vented the pressure cooker
      - Instant Pot beeped, kids are hungry, do I flip the valve or wait?
      - recipe says let cooker pressure settle on its own, how long is that
      - olla de presión lid will not open and pin is still up
      - soup sprayed like a geyser when I vented, should I have waited
      - what dose NPR and QR mean in this pot roast recipe
      - Please explain natural versus quick release for a lamb stew.
  microwave-wattage:
    says: >-
      To adjust for a microwave's power, multiply the time by the packet's wattage and divide by
      yours: 4 minutes at 800 W is about 4½ at 700 W, 3½ at 900 W or 3¼ at 1000 W. The wattage is on
      a label by the door or on the back. Stir, let it stand, and check it is steaming hot
      throughout.
    asks:
      - my microwave is 700w and the packet says 800
      - microwave wattage conversion
      - how long in a 1000 watt microwave
      - how do I find my microwave's wattage
      - instructions are for 900w
      - my microwave is weak, how much longer
      - microwave different watt what time
      - adjust time for a stronger microwave
      - 800w vs 900w timing
      - ready meal time for lower power microwave
      - packet says 800w mine is 700
      - how do i know what power my microwave is
      - 1000 watt microwave times
      - ready meal always still cold after the time on the box
      - 5 mins at 900w is what at 750
      - my microwave is stronger than the instructions
      - weak dorm microwave how much extra time
      - convert microwave watts
      - Ready meal says 900W and the work microwave's a feeble 700, how long?
      - my microondas is 1100 watts, packet is for 800, what time
      - Christmas pud instructions are for 800W and mine's 1000
      - caravan microwave is weak as a kitten, how do I adjust times
      - dunno what wattige mine is and the box gives three timings
      - Mother's meals specify 850 watts; hers is 650. What adjustment?
  microwave-what-goes-in:
    says: >-
      Use glass, plain ceramic or plastic marked for the microwave, with any lid loose. Keep out
      metal, foil, gold-rimmed plates, polystyrene, melamine and single-use tubs. Never microwave
      eggs in their shells or sealed containers, which can burst.
    asks:
      - what can go in the microwave
      - can I microwave foil
      - is plastic ok in the microwave
      - metal bowl in microwave
      - can I heat the takeaway container
      - how do I know a dish is microwavable
      - this plate can go microwave?
      - styrofoam in the microwave
      - why did my plate spark
      - what should you never microwave
      - can foil go in the microwave
      - is this takeaway tub ok to microwave
      - steel katori in microwave?
      - plate with gold edge sparked
      - styrofoam box fine to nuke right
      - microwave safe bowls
      - can i heat food on the kids melamine plates
      - whole egg in shell in the micro ok?
      - Can my steel tiffin go in the office microwave with the dal?
      - Nan's gold-rimmed plate sparked like fireworks, what dishes can I use
      - unicel box from the taquería can go in microondas?
      - leftover curry's in an old margarine tub, ok to microwave in that
      - kebab's wrapped in alfoil, can i nuke it as is
      - "Which of my bowls suit a microwave: Pyrex, melamine or china?"
  oven-two-dishes:
    says: >-
      Two dishes can share an oven if their temperatures are within about 20°C (25 to 50°F): set it
      for the more delicate one, such as a cake, and give the other more or less time. Leave gaps,
      swap shelves halfway, allow about 10 minutes extra, and check each is cooked through.
    asks:
      - can I cook two things at different temperatures
      - one needs 180 and the other 200
      - only one oven for everything
      - two trays at once
      - does a full oven take longer
      - chicken and potatoes need different temps
      - two food same time in oven possible?
      - bake two dishes together
      - how to juggle oven temperatures for a roast
      - casserole at 350 and rolls at 400
      - chicken needs 200 and crumble needs 180 one oven
      - can i cook two things at once in the oven
      - different temps same oven
      - banana bread in with the casserole ok?
      - does it take longer with two trays in
      - nuggets say 400 fries say 425 what do i set
      - how to bake fish and potatoes together when the temperature is not same
      - only one oven and the pie and the veg want different heats
      - Chook wants 200, the pudding wants 180, one oven, guests at six
      - Thanksgiving stuffing says 350 and the yams say 375, can they share
      - pollo and pastel together in the oven, temperatures are different
      - bobotie and roast veg at the same time, do I add minutes
      - kids pizza and my pie need diffrent heats, what do i set
      - With two trays in for a party, should I swap shelves?
  oven-preheat:
    says: >-
      Most ovens take 10 to 15 minutes to preheat, and are ready when the light changes or they
      beep. It matters for cakes, bread, pastry and anything timed closely, such as packet
      instructions. Stews and bakes can start cold with about 10 minutes added.
    asks:
      - do I need to preheat the oven
      - how long does preheating take
      - how do I know the oven is up to temperature
      - forgot to preheat
      - can I put food in a cold oven
      - why preheat
      - what mean preheat
      - what does the oven light going off mean
      - can I skip warming the oven
      - does cooking time include pre heating
      - do i really need to preheat
      - how long does the oven take to get hot
      - forgot to turn the oven on can the muffins go in cold
      - how do i know its up to temp
      - orange light on oven went off what does it mean
      - casserole into a cold oven fine?
      - pre heat time
      - how many minutes to warm the OTG before baking
      - Kids are starving, can the pizza go in before the oven's hot?
      - recipe says precalentar, how many minutes is that
      - first cake in my OTG, how do I know preheating is finished
      - Nan never warmed the oven for a casserole, does it matter
      - forgot to pre heat and the scones are already cut
      - With electricity so dear, is preheating the oven truly necessary?
  oven-shelves:
    says: >-
      Use the middle oven shelf unless the recipe says otherwise. The top is best for browning, and
      the bottom for crisp bases on pizza and pies. A fan oven is more even, but still turn trays
      two thirds of the way through if one side browns faster.
    asks:
      - which oven shelf should I use
      - top or bottom rack
      - where do I put a cake in the oven
      - is the top of the oven hotter
      - my oven browns unevenly
      - what rack position for cookies
      - which level in oven i put
      - does the shelf matter in a fan oven
      - food burns at the back of the oven
      - best shelf for a pie
      - which shelf for cake
      - top or bottom of oven
      - recipe doesnt say what rack
      - cookies at the back brown quicker than the front
      - where in the oven do i put a gratin to get colour
      - does rack position matter
      - oven shelf hight
      - at which level i should keep the tray
      - Birthday sponge going in, which of the three shelves do I use?
      - bottom of my pizza is pale as paper, should it go lower
      - in which rejilla I put the lasaña to brown the top
      - nankhatai at the back get dark first, should I turn the tray
      - anzac bikkies, top rack or middle, recipe dosnt say
      - Where in the oven should a pie sit for a crisp base?
  no-oven:
    says: >-
      With no oven, cook stews and bakes in a heavy lidded pan over low heat for about the same
      time, checking the liquid, and pan-fry things you would roast in smaller pieces. An air fryer
      does most oven jobs in small amounts, and sponges can be steamed. Check that meat is cooked
      through.
    asks:
      - I don't have an oven
      - oven is broken how do I cook this
      - can I do a casserole on the hob instead
      - bake without an oven
      - only have a stovetop
      - can I make a cake with no oven
      - no oven in my room how cook
      - stove instead of oven
      - oven died halfway through dinner
      - how to roast with just a hob
      - ovens broken and i was doing a casserole
      - only have a hob can i still make pasta bake
      - no oven
      - how to make cake without oven
      - dorm has just a hot plate and recipe says roast
      - can i do a traybake on the stove instead
      - kitchen being redone how do i cook oven meals
      - we dont have oven at home only gas stove, recipe says bake
      - Landlord still hasn't fixed the oven and I promised a casserole, options?
      - we have only gas burner in our house, how to make baked dishes
      - oven packed in with guests on the way, can I use the stovetop
      - living in a van with two rings, recipe says roast
      - no tengo horno, how I can make my daughter's cake
      - only a jiko and a sufuria, can i manage oven recipies
  pan-sticking:
    says: >-
      To stop food sticking, heat a steel or iron pan for 2 minutes, then add oil, then food that
      you have patted dry. Leave it alone until it browns and lets go by itself. Don't heat a
      non-stick pan empty, and replace it when it is worn or flaking.
    asks:
      - why does everything stick to my pan
      - how to cook in stainless steel
      - food sticks even with oil
      - non stick pan has started sticking
      - stop things sticking to the frying pan
      - oil first or heat the pan first
      - all food glue to my pan
      - dinner is welded to the skillet
      - noodles stick to the wok
      - how to make a steel pan nonstick
      - everything sticks to my stainless pan
      - fish welded itself to the frying pan
      - eggs always stick
      - chicken tears when i try to turn it
      - nonstick isnt non stick anymore
      - tofu leaves its crust on the skillet
      - aloo tikki sticking to steel pan
      - Wedding present steel pans grab everything like superglue, what am I doing wrong?
      - all the food pega in my sartén even with oil
      - everything catches in my steel kadai, oil first or heat first
      - my frypan used to be slippery and now tea sticks every night
      - potstickers realy did stick, and so does everything else in that pan
      - How do chefs stop food adhering to a stainless steel pan?
  cast-iron:
    says: >-
      Wash cast iron by hand with hot water and a little soap, dry it on the heat and wipe it with
      oil; don't soak it. To season it, scrub off any rust, rub on a very thin coat of oil and bake
      it upside down for an hour at 230°C (450°F), or 210°C (410°F) fan. Enamelled pans need no
      seasoning.
    asks:
      - how do I season cast iron
      - can I use soap on cast iron
      - my skillet is rusty
      - how to clean a cast iron pan
      - cast iron in the dishwasher
      - cast iron feels sticky
      - iron pan become orange
      - looking after a new skillet
      - how to reseason a pan
      - can I leave cast iron to soak
      - can i use soap on cast iron
      - my skillet has gone rusty
      - how to season iron tawa
      - lodge pan in dishwasher?
      - left the iron pan soaking now its orange
      - cast iron care
      - does my le creuset need seasoning
      - new black iron kadai how to look after
      - Inherited Mamaw's skillet and it's rusty as a gate, can I restore it?
      - husband left my iron tawa soaking overnight, now it's orange
      - comal of hierro is new, how I cure it
      - potjie pot's been in the garage all winter, how to reseason
      - flatmate used washing up liqid on my cast iron, is it ruined
      - How should I clean a cast iron camp oven after a trip?
  burnt-pan:
    says: >-
      To clean a burnt pan, let it cool, cover the base with water and a squirt of washing-up
      liquid, simmer for 10 minutes and scrape with a wooden spoon. Soak stubborn marks overnight,
      except on cast iron. Don't use wire wool on non-stick or enamel.
    tips:
      - Scrub what is left with a paste of bicarbonate of soda, except on aluminium.
    asks:
      - how to clean a burnt pan
      - black crust on my saucepan won't come off
      - is my pot ruined
      - burnt sugar stuck in the pan
      - remove burned on food
      - scorched stainless steel cleaning
      - pot is black inside how wash
      - roasting tin has baked on gunk
      - boiled the pan dry
      - get burnt milk off a pan
      - black stuff wont come off my saucepan
      - burnt rice on the pot how do i clean it
      - scorched pan
      - boiled it dry is the pot ruined
      - can i use steel wool on burnt nonstick
      - milk burned in the vessel how to remove
      - scrubbing for ages and the porridge is still welded on
      - easy way to wash a burned pot
      - Got chatting and the saucepan's black as tar, how do I clean it?
      - kheer burnt onto my best vessel, scrubbing is not working
      - olla has burned frijoles stuck on bottom, how to wash
      - borrowed my neighbour's pot and scorched jollof on it, how to get it off
      - jam welded to mums pan, need it clean befor shes home
      - What will shift burnt porridge from an enamel saucepan without scratching?
  deep-fry-temperature:
    says: >-
      Deep-fry at 175 to 190°C (350 to 375°F), in small batches, as cooler oil makes food greasy.
      With no thermometer, a wooden spoon handle should bubble steadily in it. Fill the pan no more
      than a third, dry the food, never leave it, and never put water on burning oil.
    asks:
      - what temperature for deep frying
      - how do I know the oil is hot enough
      - test oil without a thermometer
      - my fried food is greasy
      - how much oil to deep fry
      - can I deep fry in a saucepan
      - how hot oil for fry samosa
      - doughnuts soak up oil
      - batter browns before the inside cooks
      - deep fat fryer setting
      - how hot should oil be for donuts
      - no thermometer how do i tell the oil is ready
      - pakoras soaking up oil
      - deep fry temp
      - how much oil in the pot to deep fry safely
      - fried chicken came out really greasy
      - first time making chips in a pan of oil
      - tempura oil how many degrees
      - Puff puff keeps drinking oil like a sponge, how hot should it be?
      - frying samosas for iftar without a thermometer, how to know oil is ready
      - churros for my kids come out greasy, which oil temperature
      - catfish fry for the church, what temp should the grease be
      - first go at karaage, how full do i fill the pan with oil
      - Proper chips in a saucepan for Friday tea; how hot must the oil be?
  which-oil:
    says: >-
      For searing, stir-frying and deep-frying, use a refined oil with a high smoke point, above
      about 200°C (400°F). Keep unrefined oils for moderate heat and dressings. If oil smokes
      heavily, let it cool and start again.
    tips:
      - Rapeseed (canola) or sunflower oil suits almost everything.
      - Olive oil works for everyday frying and roasting.
    asks:
      - which oil is best for frying
      - can I fry with olive oil
      - what is a neutral oil
      - what does smoke point mean
      - best oil for high heat
      - what oil for roasting
      - which oil i use for cook
      - my oil keeps smoking
      - oil for deep frying
      - is extra virgin ok to cook with
      - best oil for frying
      - can i stir fry with extra virgin olive oil
      - oil keeps smoking
      - what is smoke point
      - canola ok for deep frying?
      - which oil for steak
      - is toasted sesame oil for cooking or just drizzling
      - if i buy only one cooking oil what should it be
      - Kitchen fills with smoke when I sear steak, am I using the wrong oil?
      - which aceite is best to fry empanadas for a party
      - frying puris for Diwali, refined oil or olive oil
      - new wok from my auntie, what oil can take that heat
      - recipie says neutral oil and the shop has twenty kinds
      - Is my good extra virgin suitable for very hot frying?
  stir-fry-soggy:
    says: >-
      A stir-fry goes soggy when the pan is crowded or not hot enough. Dry everything, get the pan
      very hot, and cook two handfuls at a time, hardest vegetables first. Add the sauce only for
      the last minute, and leave the lid off.
    asks:
      - my stir fry is soggy
      - stir fry goes watery
      - how to stir fry like a takeaway
      - veg steams instead of frying in the wok
      - keep stir fry vegetables crunchy
      - what order do things go in a stir fry
      - many water come in wok
      - when to add stir fry sauce
      - can I stir fry without a wok
      - stirfry always limp
      - stir fry went watery
      - veg in the wok just boil
      - limp stirfry
      - why isnt my chow mein veg crunchy like the takeaway
      - puddle at the bottom of the wok
      - how to keep capsicum crisp in hakka stir fry
      - threw it all in the wok at once and its mush
      - when do i add sauce so the stir fry doesnt go wet
      - Stir fry for five turned into a swamp, how do I keep it crisp?
      - lomo saltado vegetables go soft and watery in my pan
      - chilli paneer capsicum goes limp, restaurant one is crunchy
      - my pak choi and beansprouts stew in the wok like soup
      - chop suey veg allways soggy, do i put the sauce in too soon
      - Why is my home stir-fry wet when the hawker's is dry?
  knife-sharpening:
    says: >-
      To sharpen a knife, hold it at 15 to 20 degrees to a wet whetstone and sweep from heel to tip
      about 10 times a side, or draw it through a pull-through sharpener. A steel only straightens
      the edge between sharpenings. Wash it afterwards; it should slice paper cleanly.
    asks:
      - how do I sharpen a knife
      - my knife is blunt
      - what angle to sharpen
      - how to use a honing steel
      - whetstone basics
      - knife squashes tomatoes instead of cutting
      - knife not cut good
      - honing vs sharpening
      - how to keep knives sharp
      - fix a dull chef's knife
      - knife is blunt
      - my knife just squashes tomatoes
      - how to use a whetstone
      - does that metal rod actually sharpen
      - dull knifes fix
      - how to make knife sharp again at home
      - are pull through sharpeners ok
      - My knife couldn't cut butter and I've a roast to carve, how do I sharpen it?
      - cuchillo has no filo, how to use the stone
      - Dad left me his whetstone, what angle do I hold the blade
      - santoku slides off onions now, how do I get the edge back
      - knife wala doesnt come anymore, how to sharpen at home
      - been useing the steel rod but the knife's still blunt, why
  no-scales:
    says: >-
      With no scales, use level spoons and cups: a tablespoon is 15 ml, a teaspoon 5 ml and a cup
      240 ml, and 1 ml of water weighs 1 g. You can also divide up a packet by its printed weight.
    tips:
      - A cup of flour is about 125 g.
      - A cup of sugar is about 200 g, and a tablespoon about 12 g.
    asks:
      - I don't have scales
      - how to measure without a scale
      - scale battery died mid recipe
      - can I bake without weighing
      - measure grams with spoons
      - no measuring cups, can I use a mug
      - i no have balance for weigh
      - how to estimate weights in cooking
      - no measuring jug or scales
      - guess 100g without weighing
      - scales battery died mid recipe
      - how to measure grams without a scale
      - no weighing machine
      - how many ml in a tablespoon
      - recipe is in grams and i only have spoons
      - can i guess 100g from a 500g packet
      - student house nothing to weigh with
      - need 200g water can i use a jug
      - Baking at a holiday cottage with no scales, how do I measure?
      - no tengo báscula and the recipe is all grams, can I use cups
      - scale died halfway through my son's birthday cake, what now
      - I have only spoons and cup in hostel, how to measure ingredients
      - british recipe wants everything wieghed and i dont own a scale
      - How can I estimate weights for scones without kitchen scales?
  oil-spitting:
    says: >-
      Oil spits when water gets into it, so pat food dry, shake off ice and use dry tools. Lower
      food in gently, away from you, turn the heat down a little, and use a splatter guard rather
      than a tight lid.
    asks:
      - oil keeps spitting at me
      - how to stop oil splattering
      - why does hot oil pop
      - scared of frying because it spits
      - grease all over the stove when I fry
      - frying without splashes
      - oil jump from pan
      - should I cover the pan when frying
      - fat spatters when I add the meat
      - hot oil crackling and splashing
      - oil keeps popping at me
      - fat splattering all over the hob
      - why does the pan spit
      - got splashed putting fish in how do i stop that
      - frozen dumplings make the oil go crazy
      - oil jumping when i add bhindi
      - stop grease splatter
      - scared of frying it crackles and flies everywhere
      - Frying plantain and the oil spits like an angry cat, how to stop it?
      - aceite jumps on my arms when I put the fish
      - curry leaves make the tadka splutter all over my kurta
      - lumpia from the freezer make the oil pop everywhere, tips
      - stove looks like a greace bomb went off whenever I fry
      - Teaching my teenager to fry; how do we reduce the spattering?
