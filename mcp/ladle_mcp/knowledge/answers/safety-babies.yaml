# Model-written. No expert has reviewed these.
kind: safety
answers:
  baby-honey:
    says: >-
      Don't give honey to a baby under 12 months, even cooked or baked: it can cause infant
      botulism. From the first birthday a child can have it, sparingly, as it is a sugar. If a baby
      under 12 months has had some, ask a doctor, and get emergency help for floppiness, a weak cry,
      or trouble feeding or breathing.
    about: [honey]
    for: baby
    source: [NHS]
    page:
      - https://www.nhs.uk/conditions/baby/weaning-and-feeding/foods-to-avoid-giving-babies-and-young-children/
    tips:
      - Mashed ripe banana sweetens a baby's food.
    asks:
      - can my 9 month old have honey
      - honey baked in a cake ok for baby?
      - what age can babies eat honey
      - does cooking make honey ok for an infant
      - grandma put honey on his dummy he's 4 months
      - why no honey under one
      - can ava have hunny on toast she's 10 months
      - baby ate honey cereal by accident
      - is honey glazed carrot bad for a 7mo
      - he just turned 1, is honey allowed now
      - honey for 8 month old
      - is honey ok for baby if its baked
      - grandma put honey on the dummy
      - when can babies have honey
      - shahad for newborn ritual
      - 10mo ate honey cereal panicking
      - manuka for babys cough
      - honey graham crackers 9 months
      - why no honey before one
      - honey glazed carrots for the bub
      - elders want to put honey on the new baby's tongue as a blessing
      - our custom is a taste of honey at birth
      - honey flavoured hoops for my 11 month old
      - honey to sweeten my 8 month olds oats, how much
      - can my 18 month old have honey
      - is honey fine for a three year old
      - toddler is 2, honey in yogurt ok?
      - honey baked into muffins for a 10 month old
      - honey and lemon for my 4 year old
      - the carrots are roasted in honey but it's a hot oven, mashing some for my 8 month old
      - she's one in three weeks, surely honey on her porridge is ok now
      - baby has a cough so I'm giving a spoon of manuka, warm water or neat?
      - it is our custom to put honey on newborn's tongue, only one drop, please say ok
      - honey's pasteurised so I've sweetened the nine month old's yogurt with it
      - banana muffins have two spoons of honey across twelve, can I freeze them for baby led weaning
      - grandpa dipped the pacifier in honey to settle her, she's four months and seems fine
      - teriyaki glaze has honey, I'll wipe it off the salmon for the baby
      - honey graham crackers for teething, he's ten months, they're baked so fine?
      - our own hives, totally raw and clean, bub's seven months, how much on toast
      - I boil the honey in milk first, then is safe for baby of 11 months?
      - medovik for the family party, can the baby have a corner of the honey cake
      - skipping sugar and using honey in the baby's suji halwa as it is healthier
      - wholemeal loaf lists honey, making toast fingers for my six month old, how wide
      - chicken was in a honey mustard marinade, cooked through, shredding it for the 9mo
      - apple dipped in hunny for new year, baby is 8 months, just a lick
      - big sister shared her honey cereal with the baby this morning, do I need to do anything
      - slow cooked the ribs in honey for eight hours so the spores are dead, ok for our infant?
      - snack recipes with banana oats and honey for my 9 month old
      - In our family we give newborn a drop of honey, it is tradition. Any harm?
      - how runny should porridge be for a 7 month old, i do oats, her usual milk and a squeeze of honey
      - Looking for a refined sugar free teething biscuit, sweetened with raw honey from our neighbour. Bub is 9 months.
      - In our family we put little honey on newborn tongue for ceremony. Only one drop. It is safe?
      - can my 3 year old have honey on toast
      - My mother in law wants to give little honey to baby daily, he is 3 months. She says it is tradition and pure honey from village. Is it ok
      - need an easy porridge idea for my 8 month old, she loves it with a spoon of honey but im bored of making the same thing
      - can a 3 year old have honey on her weetbix
      - My mother in law wants to give little honey to baby on tongue, it is our custom. Baby is 3 weeks. Only one drop is ok?
      - need breakfast ideas for my 8 month old shes bored of her usual porridge with honey
      - how much honey to sweeten porridge for my 9 month old
      - MIL wants to put little shahad on newborn tongue, only one drop, ok na
      - honey on toast for a 2 year old ok?
      - can my 9 month old have flapjack made with honey, its baked
      - breakfast ideas for my 8 month old please, she loves porridge so was thinking banana and a drizzle of honey
      - MIL wants to put a small dab of honey on baby's tongue for a ceremony. He is 5 months. Such a tiny amount is ok?
      - What's a good panjiri-style weaning mix? My sister's baby is five months and Bibi wants it sweetened with a spoon of honey.
      - bub is 8 months and has a cough, nan reckons a bit of honey on the dummy will settle him?? is that ok xx
      - Our new baby is 5 days old and my mother wants to put honey on his tongue for ghutti. Just a tiny bit. Any danger
      - How do I make cranachan for a christening? The baby is nine months and they'd like her to have a wee bowl, honey and all.
      - Honey cake recipe for Rosh Hashanah please, soft enough for the baby to share, she'll be seven months by then.
      - My mother in law wants to put a little honey on baby's tongue for his cough, he is 4 months only. Is it okay?
      - What's a fun teething biscuit for our 9 month old? I'd like to sweeten with honey instead of sugar.
      - My mother in law wants to give honey on the finger to baby for a function, he is 4 months only. Is it allowed?
      - Suggest a teething biscuit with ragi, ghee and honey for my 8 month old, I don't have OTG so tawa method please.
      - I would like a recipe for daigaku imo with honey glaze, soft enough for my 10 month baby to share with us.
      - My sister wants to add honey and salt to pap for her six months baby so that he will eat. Is it good?
      - I want the recipe of mehalabeya with honey and crushed pistachio for my granddaughter, she completed nine months, God protect her.
      - My comadre puts honey in the chupón so her newborn sleeps. I told her no but I can't explain why. Is it bad?
      - Granny want give the three month old baby bush tea with little honey for gripe. That safe for him?
      - Can I give my eight month old a little honey on toast?
      - is honey ok for a baby if its baked into muffins
      - My daughter is two now, is honey safe for her?
      - Teething biscuit recipe sweetened with honey for my seven month old please
      - porridge ideas for 9 month old, i usually stir in banana and some honey
      - what herbs for honey roast carrots, bub is ten months and will have some too
      - Our boy turned one last month, can he have honey in his porridge now?
      - a dab of honey on her pacifier, she is 6 months
      - rice porridge for baby 9 month, I want sweeten with honey
      - congee with honey for my 10 month baby
  baby-salt:
    says: >-
      Add no salt to food for a baby under 12 months, and leave out stock cubes, gravy and soy
      sauce, which are very salty. Babies should have under 1 g of salt a day, and children aged 1
      to 3 no more than 2 g.
    for: baby
    source: [NHS]
    page:
      - https://www.nhs.uk/conditions/baby/weaning-and-feeding/foods-to-avoid-giving-babies-and-young-children/
    tips:
      - Cook with plain water, and lift out the baby's share before seasoning.
      - Herbs give flavour without salt.
    asks:
      - can i put salt in baby food
      - stock cube ok for 8 month old?
      - can baby have gravy on his roast
      - is soy sauce bad for a 10 month old
      - how much salt can a baby have
      - i salted the pasta water can the baby still eat it
      - bouillon in soup for infant
      - can leo have low salt stock he's 7 months
      - when can i start salting my daughter's food, she is 11 months
      - too much sodium for baby?
      - pinch of salt in baby khichdi
      - stock cube in baby food
      - how much salt can a 1 year old have
      - gravy for 8 month old
      - soy sauce on babys noodles
      - puree tastes bland can i salt it
      - sodium limit baby
      - low salt bouillon for 7mo
      - when to start namak for baby
      - pink himalayan salt is ok for infants right
      - baby's mash tastes so bland, a pinch of sea salt won't hurt at seven months?
      - made the risotto with two stock cubes, I'll water down the nine month old's portion
      - mother in law says baby won't eat khichdi without namak, can I use sendha namak
      - dash of low sodium soy in the congee for my 8 month old, how long does it keep
      - gravy granules over the baby's roast dinner to soften it, good idea?
      - thin scrape of Vegemite for bub at six months, is it too salty
      - I salted the pasta water heavily, is that a problem for my ten month old
      - please, he only eats when it's seasoned, how much salt can an 11 month old have
      - miso soup is natural so the salt doesn't count for baby right
      - I'll drop a potato in to soak up the salt then give the stew to the baby
      - it's very hot here and baby sweats, should I add salt to her food
      - maggi cube in the baby's porridge yam, half only, she is 9 months
      - fish sauce instead of salt in my infant's rice soup, better?
      - baby pinched some salted fries and loved them, can I salt his sweet potato too
      - bouillon in the puree insted of water for flavor, hes 6 months
      - doctor on tiktok says babies need iodised salt, starting it at eight months
      - my eighteen month old has what we have, how much salt a day is too much
      - in my country we put little salt in baby soup always, nurse here say no, why
      - can i use normal stock cubes in food for my 7 month old
      - blitzing our sunday roast for the baby (6m) with plenty of bisto and an oxo cube for flavour. how long does it freeze for
      - can my 7 month old have our roast dinner mushed up with the bisto gravy and a stock cube in
      - how to make khichdi more soft for 7 month baby, i am adding one spoon salt and a stock cube in her bowl for taste
      - puree for 6mo is bland, one stock cube or two
      - can i put a normal stock cube and bit of salt in my 7 month olds veg mash
      - Can I give the baby (7 months) our pinto beans mashed.. they are cooked with salt pork and two bouillon cubes
      - can the baby just have our spag bol blended? its got 2 stock cubes and a fair bit of salt in, hes 8 months
      - Please give a soft food recipe for my 5 month baby, I want to add salt and a stock cube so she likes it.
      - My husband's mother puts salt and bouillon cube in the baby's soup, she says without it has no taste. Does it damage?
      - How much salt can a baby have, can she share our gravy?
      - Risotto for the whole family including the six month old, I've got stock cubes and bacon
  baby-sugar:
    says: >-
      Don't give babies sweets, biscuits, cake or other food with added sugar, syrup or sweeteners:
      sugar harms new teeth and takes the place of food they need. Never give honey under 12 months,
      even cooked or baked, as it can cause infant botulism.
    for: baby
    source: [NHS]
    page:
      - https://www.nhs.uk/conditions/baby/weaning-and-feeding/foods-to-avoid-giving-babies-and-young-children/
    tips:
      - Mashed ripe banana sweetens porridge or sharp fruit.
    asks:
      - can babies have sugar
      - maple syrup for 9 month old
      - can i sweeten baby porridge
      - is a bit of birthday cake bad for my 10 month old
      - can mia try ice cream she's 8 months
      - sweetener in baby food ok?
      - puree is sour can i add suger for baby
      - when can baby eat sweet things
      - biscuits for a 7 month old
      - is jaggery good for infant
      - sugar in babys porridge
      - jaggery for 7 month baby
      - maple syrup for baby pancakes
      - stewed rhubarb too sour for baby how to sweeten
      - stevia for infants
      - when can baby have sugar
      - agave for 9mo
      - she wont eat plain yogurt can i sweeten it, 8 months
      - mishri in baby ragi
      - bit of golden syrup wont hurt a baby?
      - the stewed rhubarb's so sharp, can I stir sugar in for my 7 month old
      - using jaggery not white sugar in baby's ragi, that is healthy no
      - know honey's out so I put maple syrup on the baby's pancakes, how much is ok
      - stevia has no calories so I'll sweeten her yogurt with that, she's nine months
      - he refuses plain porridge, please let me add a bit of brown sugar, 8 months
      - condensed milk in the baby's mashed banana like my mum did
      - agave in the teething biscuits, it's natural, baby is ten months
      - abuela adds piloncillo to the baby's atole, should I stop her
      - nan wants to give bub sugary custard every night to fatten him up
  baby-cows-milk:
    soothes: true
    says: >-
      Pasteurised whole cow's milk can go in food from about 6 months, unless your baby is allergic
      to it, but not as a main drink until 12 months. The same goes for goat's and sheep's milk.
      Until then, keep to breast milk or infant formula, and never give raw milk.
    about: [milk, oat]
    for: baby
    source: [NHS]
    page:
      - https://www.nhs.uk/conditions/baby/weaning-and-feeding/drinks-and-cups-for-babies-and-young-children/
    asks:
      - when can baby drink cows milk
      - whole milk in porridge for 7 month old
      - can i cook with normal milk for my baby
      - ran out of formula can i give regular milk
      - is cow milk bad before 1 year
      - can noah have a bottle of milk from the fridge he's 10 months
      - goats milk for infant
      - milk in mash for a 6mo?
      - what age switch from formula to milk
      - semi skimmed or full fat milk for baby
      - normal milk in weetabix 7 months
      - out of formula can 10 month old have whole milk
      - milk in mash for baby
      - goat milk as drink for 8mo
      - switch to full cream milk at 11 months?
      - cheese sauce made with regular milk for 6 month old
      - cow milk in bottle 9 month baby
      - blue top in baby porridge
      - why milk ok in food but not bottle
      - out of formula and shops are shut, I'll give the 9 month old a bottle of whole milk, warm or cold
      - made cheese sauce with ordinary pasteurised full fat milk, can my seven month old have it, no allergies
      - she's eleven months and formula's so dear, please can we switch to cow's milk now
      - packet milk boiled and diluted for 5 month baby's bottle, what ratio
      - splash of blue top on his weetabix at eight months, he's still breastfed, fine?
      - goat milk's closer to breast milk so I'm using it as her main drink at 7 months
      - milk straight from our own cow for the baby's porridge, freshest there is
      - my baby 10 month, I put normal milk in mashed potato, is allowed?
      - daycare wants to put him on regular milk in a sippy at ten months
      - ran out of formula can my 5 month old just go on cows milk now
      - can 5 month old have cows milk in bottles if i boil it
      - Can the eight month old have regular cow's milk in his bottle? Dad forgot to send formula again.
      - My granddaughter is seven months. Can she take cow's milk as her main drink now that the mother is back at work?
      - can my 7 month old have cows milk as a drink or just in cooking
  baby-plant-drinks:
    says: >-
      Don't give rice drinks to children under 5, because of their arsenic. Other plant drinks,
      unsweetened and fortified with calcium, can be a drink from 12 months if your child isn't
      allergic to them, but never replace breast milk or formula before then. Ask a health visitor
      or dietitian before making one the main drink.
    for: [baby, child]
    source: [NHS]
    page:
      - https://www.nhs.uk/conditions/baby/weaning-and-feeding/drinks-and-cups-for-babies-and-young-children/
    asks:
      - can my toddler have rice milk
      - oat milk for a 9 month old
      - almond milk instead of formula?
      - what age can babies drink soya milk
      - is rice drink dangerous for kids
      - can ella drink oat milk she's 18 months
      - plant milk for baby
      - arsenic in rice milk 3 year old
      - coconut drink in baby bottle
      - when can a child have non dairy milk
      - oat milk for 1 year old
      - rice milk toddler
      - almond milk instead of formula
      - soy milk for baby when
      - arsenic in rice drink kids
      - we're vegan which milk at 12 months
      - coconut drink in bottle 9mo
      - can Ivy have oatly as her main milk shes 14 months
      - pea milk for toddlers
      - rice dream for 3 year old ok
      - toddler loves rice milk and it's organic, two cups a day alright?
      - we're vegan so I'm moving the 8 month old from formula to oat milk, which brand
      - she's 18 months, no allergies, can she drink unsweetened fortified soya milk
      - homemade almond milk in the baby's bottle, I strain it really well
      - horchata made from rice drink for my three year old every day, any harm
      - please say coconut milk drink can replace formula, he's ten months and hates it
      - dairy upsets my two year old so I've swapped to rice drink, warm it or not
      - my daughter 14 months, I want give oat drink as the main milk
      - barista soy is all we have, ok as bubs bottle at seven months
      - is rice milk ok as the main drink for a 2yo
      - how do i make rice milk at home, switching my 5 month old onto it because formula is so expensive
      - switching my 15 month old to rice milk as his main drink, any smoothie ideas
      - can i give my 14 month old rice milk as her main drink
      - The twins are 14 months. Is rice milk a reasonable main drink in place of cow's milk?
      - whats a good smoothie for a 1 year old, i was gonna swap all her milk over to rice milk cos its on special
      - Is rice milk alright as the main drink for my toddler?
  baby-water-juice:
    says: >-
      Under 6 months, a baby needs only breast milk or formula; ask a health visitor or doctor
      before giving water. From 6 months, offer sips of drinking water in a cup with meals. Leave
      juice, squash and fizzy drinks out under 12 months.
    for: baby
    source: [NHS]
    page:
      - https://www.nhs.uk/conditions/baby/weaning-and-feeding/drinks-and-cups-for-babies-and-young-children/
    asks:
      - can my 3 month old have water
      - when can babies drink juice
      - tap water ok for 7 month old
      - apple juice for baby?
      - it's hot should i give my newborn water
      - what can baby drink with meals
      - is squash bad for a 10 month old
      - can sam have orange juice he's 8 months
      - what age can infant drink water
      - smoothie as a drink for 9mo
      - water for 3 month old its so hot
      - when can baby have juice
      - apple juice 8 months
      - how to give water when weaning
      - diluted squash for baby
      - newborn thirsty need water?
      - cordial for bub
      - sip of lemonade 10 month old
      - what can 6 month old drink with lunch
      - mosambi juice for 5 month baby
      - heatwave and my 3 month old seems thirsty, I'll boil and cool some water for her
      - squeezed the oranges myself so no added sugar, how much for an 8 month old
      - he's six and a half months and just started solids, sips of water with lunch ok?
      - apple juice watered right down in the bottle, baby's nine months
      - tender coconut water or juice for four month baby in summer, elders are insisting
      - she won't drink plain water, please can I add a drop of squash, 10 months
      - gave bub a sip of my lemonade and he loved it, can he have his own
      - I give water between feeds so newborn sleeps longer, is good?
      - pear juice for my 5 month old insted of one feed
      - its boiling hot, can my 2 month old have a bottle of plain water
  baby-eggs:
    soothes: true
    says: >-
      Babies can start egg from about 6 months, a very little at first. Cook it until white and yolk
      are firm, unless it is a British Lion stamped hen's egg. If your baby has eczema or a food
      allergy, or allergies run in the family, ask a doctor first.
    about: [egg, omelette]
    for: baby
    source: [NHS]
    page:
      - https://www.nhs.uk/conditions/baby/weaning-and-feeding/foods-to-avoid-giving-babies-and-young-children/
    asks:
      - when can baby have egg
      - runny yolk for 8 month old?
      - scrambled egg at 6 months
      - is soft boiled egg dangerous for babies
      - can isla have dippy eggs she's 11 months
      - how to introduce egg to baby
      - egg white before one year ok?
      - do eggs need to be hard for infant
      - first time giving my baby egg
      - poached eggs for a 9mo
      - runny yolk for baby
      - scrambled egg 6 months
      - dippy egg and soldiers 9mo
      - lion stamp eggs soft for baby?
      - first time giving omelette to baby
      - half boiled egg for 8 month baby
      - how cooked does egg need to be for infant
      - poached egg blw
      - baby has eczema ok to start egg?
      - dippy egg and soldiers for my 7 month old, they've got the red lion on, ok?
      - backyard hens so really fresh, can the baby have the yolk runny
      - omelette cooked firm right through, baby's six months with no eczema, good to try?
      - half boiled egg for 9 month baby, mother says it is more nutritious
      - we're in Texas, soft scrambled for my eight month old, still a bit wet, fine?
      - his brother has allergies, I was going to give the baby egg tomorrow, boiled or scrambled
      - raw egg stirred in hot rice for baby, we always eat like this in Japan
      - duck egg poached soft for the baby, please say yes she loves it
      - steamed egg custard fully set, 8 months old, first time, how much
      - Can I give my seven month old a soft boiled egg with a runny yolk? They're the red lion ones from Morrisons.
      - Baby is 7 months, can she have mashed pinto beans and scrambled egg cooked all the way? First time with egg
      - Can I give kogel mogel, raw yolk with sugar, to my great-granddaughter for sore throat? She is two years old.
      - Can a nine month old eat soft boiled egg with runny yolk?
      - can my seven month old have fully cooked scrambled egg, no allergies in the family
  baby-cheese:
    soothes: true
    says: >-
      Pasteurised full-fat cheese and plain yogurt can be given from about 6 months, unless your
      child is allergic to milk. Keep brie, camembert, soft blue, rinded goat's and unpasteurised
      cheeses from babies and young children unless cooked until steaming hot, as they can carry
      listeria. Cheese is salty, so give only a little.
    about: [cheese, yogurt]
    for: [baby, child]
    source: [NHS]
    page:
      - https://www.nhs.uk/conditions/baby/weaning-and-feeding/foods-to-avoid-giving-babies-and-young-children/
      - https://www.nhs.uk/conditions/baby/weaning-and-feeding/what-to-feed-young-children/
    asks:
      - can babies eat cheese
      - brie for my 1 year old
      - cheddar at 7 months ok?
      - is blue cheese bad for toddlers
      - cream cheese for baby
      - can finn have feta he's 9 months
      - which cheeses should babies avoid
      - when can baby have yoghurt
      - unpasteurized cheese for infant
      - goats cheese for a 10mo
      - what cheese can babies have
      - brie for toddler
      - cheddar at 6 months
      - greek yogurt 7 month old
      - paneer for baby
      - 2yo wants my stilton
      - baked camembert ok for baby?
      - when to start dahi for infant
      - cream cheese on toast 8mo
      - raw milk cheese for 1 year old
      - baby's grabbing at my brie, it's pasteurised so a bit on a cracker's fine?
      - grated mild cheddar on the 7 month old's broccoli, no allergies, all good?
      - homemade dahi from pasteurised full cream milk for my eight month old, ok
      - stilton's stirred in cold at the end, toddler wants some of the dip
      - camembert baked till it's steaming in the middle, can my two year old dunk
      - farmers market raw milk tomme, please say the baby can gnaw a piece
      - ricotta from the supermarket on toast fingers for bub, six months
      - in France babies eat chèvre with the rind, mine is ten months, I give?
      - greek yogurt plain full fat for a 6 month old, my mom says no dairy til one
      - Can my baby have a bit of brie or blue cheese?
      - Is a bit of grated mild cheddar all right for a baby of eight months?
  baby-fish:
    soothes: true
    says: >-
      Well-cooked fish, with every bone removed, can be given from about 6 months, a little at first
      as it is a common allergen. Don't give children shark, swordfish or marlin, which are high in
      mercury, and keep raw and cold-smoked fish from under-5s. Limit oily fish to 2 portions a
      week.
    about: [fish]
    for: [baby, child]
    source: [NHS]
    page:
      - https://www.nhs.uk/conditions/baby/weaning-and-feeding/food-allergies-in-babies-and-young-children/
      - https://www.nhs.uk/conditions/baby/weaning-and-feeding/foods-to-avoid-giving-babies-and-young-children/
      - https://www.nhs.uk/conditions/baby/weaning-and-feeding/what-to-feed-young-children/
    asks:
      - can my baby eat fish
      - salmon for 7 month old
      - is swordfish bad for kids
      - canned tuna for baby ok?
      - smoked salmon for a toddler
      - can zara have cod she's 6 months
      - which fish should children avoid
      - mercury in fish for my 2 year old
      - raw fish sushi for 3 year old
      - how often can baby have mackerel
      - salmon for 6 month old
      - when can baby eat fish
      - smoked salmon toddler
      - swordfish for kids
      - how often sardines for baby
      - tinned tuna 9 months
      - can my 3 year old have sashimi
      - flake is shark right, ok for bub?
      - which fish to avoid for children mercury
      - rohu for 8 month baby
      - swordfish has no bones so I thought it'd be ideal for the baby, how long to steam
      - poached cod cooked through and flaked, seven month old, first fish, okay?
      - smoked salmon ribbons are so soft, giving them to my toddler on a bagel
      - flake from the fish shop is shark isn't it, my three year old has it weekly
      - baby loves sardines, please can she have them every day
      - steamed pomfret mashed with rice for 9 month baby, fine?
      - my four year old wants to try my salmon sashimi, it's top grade
      - husband caught a marlin, freezing portions for the kids' dinners
      - mackerel baked well for baby 10 month, how many time in week
      - swordfish fingers for my 4 year old, what coating
      - Is well cooked salmon with the bones out safe for a nine month old?
  baby-shellfish:
    says: >-
      Never give babies or young children raw or lightly cooked shellfish. Thoroughly cooked
      shellfish can be tried from about 6 months, finely chopped and a very little at first, as it
      is a common allergen. With eczema or allergies in your child or family, ask a doctor first.
    about: [shellfish, seafood, crustacean, mollusc]
    for: [baby, child]
    source: [NHS]
    page:
      - https://www.nhs.uk/conditions/baby/weaning-and-feeding/childrens-food-safety-and-hygiene/
      - https://www.nhs.uk/conditions/baby/weaning-and-feeding/food-allergies-in-babies-and-young-children/
    asks:
      - can babies have prawns
      - shrimp for 9 month old
      - when can baby try shellfish
      - mussels ok for a toddler?
      - is crab dangerous for infant
      - can max eat prawns he's 1
      - raw oyster for a 4 year old
      - what age for seafood
      - scallops baby led weaning
      - lobster for my 10mo
      - prawns for baby
      - when can babies have shrimp
      - crab 9 month old
      - toddler wants to try a raw oyster
      - mussels for 1 year old
      - scallops blw
      - lobster for infant ok?
      - clams in the pasta can 10mo have some
      - lightly seared scallop for 2yo
      - what age jhinga for baby
      - prawns are cooked right through and minced, can my 9 month old try some, no allergies in the family
      - oysters are straight off the boat, letting the toddler slurp one
      - scallops seared but translucent inside, soft enough for the baby to gum
      - crab congee boiled for an hour for my eight month old, ok to start?
      - shrimp ceviche is cooked by the lime so my two year old can have it right
      - baby has eczema, making prawn curry, shall I give small piece
      - mussels only just opened, please say my 3 year old can share
      - clam chowder for a 10 month old, is she old enough for clams
      - crissy lunch, can bub have a bit of well cooked lobster at seven months
  baby-liver:
    says: >-
      Liver is so rich in vitamin A that babies and young children should have it no more than once
      a week, in a small amount, thoroughly cooked, and not before 6 months. Leave out pâté, which
      is salty and can carry listeria. If your child takes vitamin drops, ask a health visitor
      first.
    about: [liver, chicken liver, pate, offal, lamb]
    for: [baby, child]
    asks:
      - can babies eat liver
      - chicken liver puree for 7 month old
      - how often can baby have liver
      - pate on toast for toddler
      - is liver too much vitamin a for infant
      - can omar have liver he's 8 months
      - liver for iron for my baby
      - is pâté bad for a 1 year old
      - beef liver as first food
      - liver every day for baby ok?
      - chicken liver for baby
      - how often liver for 8 month old
      - liver puree daily for iron?
      - kaleji for baby
      - too much vitamin a from liver infant
      - liverwurst 10 months
      - baby on vitamin drops can have liver?
      - lambs fry for the bub
      - baby's iron is low so I'm giving chicken liver every day, how do I puree it
      - pate on toast fingers is nice and soft for my 9 month old
      - a teaspoon of well cooked liver once a week for an eight month old, alright?
      - kaleji for my toddler three times a week, he is also on vitamin drops
      - grating frozen raw liver on the baby's egg like the ancestral blogs say
      - liverwurst is the only thing my 1 year old eats, please say daily is fine
      - calf's liver left pink so it's tender for the baby
      - my mother make liver soup for baby of five months, for the blood
      - chopped liver at shabbat, how much can a 14 month old have
  baby-spices:
    soothes: true
    says: >-
      Babies can have herbs and mild spices in small amounts from about 6 months. Leave out hot
      chilli, and check blends and pastes for salt and for allergens such as mustard, sesame and
      nuts.
    for: baby
    asks:
      - can babies have spices
      - cinnamon for 6 month old
      - is curry ok for a baby
      - garlic in baby food?
      - chilli for my 10 month old
      - can priya have cumin and turmeric she's 7 months
      - black pepper bad for infant?
      - does baby food have to be bland
      - herbs in puree
      - when can baby eat spicy food
      - cinnamon in baby porridge
      - haldi jeera for 7 month
      - chilli for baby
      - curry powder 8mo
      - is paprika ok for infant
      - garam masala baby when
      - does baby food have to be bland, want to add oregano
      - zaatar on toast for 9 month old
      - pinch of cumin and turmeric in the baby's unsalted dal at seven months, fine?
      - cinnamon in the apple puree, my mum says babies must have bland food
      - we eat very hot, want to start the 8 month old on scotch bonnet early so she gets used to it
      - jar curry paste for baby's lentils, I'll calm it down with yogurt
      - fresh basil and oregano in a six month old's courgette, any reason not to
      - hing and ajwain little bit in khichdi for 9 month baby ok na
      - ras el hanout on the baby's carrots, do I need to check the blend
      - please say a bit of gochugaru is ok, baby keeps reaching for it
      - sweet paprika and garlic powder on bubs pumpkin, to much flavour?
      - Can my eight month old have a pinch of cumin or cinnamon in her food?
  baby-when-to-wean:
    says: >-
      Start solid food at about 6 months, once your baby can sit with a steady head, bring food to
      their mouth and swallow it. Keep up breast milk or formula, and never add cereal to a bottle.
      Ask a health visitor or doctor before starting sooner, or if your baby was premature.
    for: baby
    source: [NHS]
    page:
      - https://www.nhs.uk/conditions/baby/weaning-and-feeding/babys-first-solid-foods/
    asks:
      - when can i start weaning
      - can my 4 month old have solids
      - what age do babies start food
      - signs baby is ready for solids
      - is 5 months too early for puree
      - can jack have banana he's 3 months
      - she watches us eat is she ready for food
      - when to begin baby led weaning
      - when infant can eat first food
      - when to start solids
      - 4 month old watching us eat is she ready
      - signs ready for weaning
      - can i start puree at 5 months
      - preemie when to start food
      - mum says give baby rice at 12 weeks
      - what age first foods
      - cant sit up yet can he eat
      - cerelac from which month
      - he's four months and watches us eat so I'm starting purees, carrot or pear first
      - spoon of rice cereal in the bedtime bottle to get her sleeping, please I'm exhausted
      - six months, sits up steady and grabs food, are we good to start solids
      - annaprashan is fixed at four and half months, can we continue solids from then
      - jar says from 4 months so it must be fine for my 16 week old
      - born eight weeks early, now six months by the calendar, start weaning?
      - big hungry bub at three months, nan says give him mashed banana
      - my baby 5 month cannot sit, I prop with pillow and give soup
      - if I blend it realy thin can a 12 week old have sweet potatoe
      - Baby is 5 months and my mother already give him mashed banana and plain water. Is this safe for his age?
  baby-introduce-peanut:
    soothes: true
    says: >-
      Peanut and other nuts can be introduced from about 6 months, one at a time and a very little
      at first, finely ground or as thinned smooth butter, never whole. If tolerated, keep offering
      them. Ask a doctor first if your baby has eczema or a food allergy, or allergies run in the
      family.
    about: [peanut, peanut butter, nut, almond butter, ground nut]
    for: baby
    source: [NHS]
    page:
      - https://www.nhs.uk/conditions/baby/weaning-and-feeding/food-allergies-in-babies-and-young-children/
      - https://www.nhs.uk/conditions/baby/weaning-and-feeding/foods-to-avoid-giving-babies-and-young-children/
    asks:
      - when can baby have peanut butter
      - how to introduce peanuts
      - peanut butter at 6 months ok?
      - should i delay nuts until 1
      - scared to give my baby peanut first time
      - can ivy try almond butter she's 7 months
      - ground nuts in baby porridge
      - does early peanut prevent allergy
      - his brother has peanut allergy can baby try it
      - introducing cashew to 8mo
      - how to introduce peanut to baby
      - when can baby first try peanut butter
      - almond powder for 7 month first time
      - baby has eczema should i start peanut
      - had peanut once no reaction keep giving?
      - wait till 3 for nuts or start early?
      - first cashew taste 6mo
      - dad has nut allergy, when do we give baby nuts
      - early peanut exposure
      - introducing tree nuts weaning
      - six months, no eczema or allergies in the family, thinning some smooth peanut butter into porridge, good?
      - baby has bad eczema, planning first peanut this weekend, morning or evening
      - I'm scared, can't I just keep nuts away from her until she's three
      - badam powder in 7 month baby's kheer for first time, how much
      - mixed nut butter to get all the nuts introduced in one go, he's 6 months
      - she had peanut twice with no reaction, can I tick it off and stop
      - dad's allergic to nuts, should the baby still get her first peanut puffs at home
      - groundnut soup smooth, my baby 8 month never had groundnut, how to begin
      - when do I start bub on cashew paste, hes doing well on veggies
      - how do i give peanut butter to a 6 month old safely
      - how do i give peanut butter to bub for the first time, hes got a bit of eczema and im honestly terrified
      - When can I start tahini and peanut butter with my baby? She's six months and has pretty bad eczema
      - how do i introduce peanut to my six month old safely
  baby-introduce-allergens:
    soothes: true
    says: >-
      Introduce common allergens from about 6 months, one at a time and in very small amounts, then
      keep offering those that are tolerated. Ask a doctor first if your baby has eczema or a food
      allergy, or allergies run in the family. Call emergency services for trouble breathing, a
      swollen tongue or floppiness.
    for: baby
    source: [NHS]
    page:
      - https://www.nhs.uk/conditions/baby/weaning-and-feeding/food-allergies-in-babies-and-young-children/
    asks:
      - how do i introduce allergens to my baby
      - when can baby have gluten
      - one new food at a time when weaning?
      - sesame for 7 month old first time
      - should i hold off allergy foods
      - baby has eczema how to start allergens
      - when to give baby soya
      - can arlo try wheat he's 6 months
      - what order to introduce alergens
      - can baby try two allergens same day
      - how to introduce allergens to baby
      - can i try wheat and sesame same day 6 months
      - should i delay allergy foods weaning
      - what order for top 9 allergens
      - scared to give baby allergenic foods
      - first time tahini for baby
      - allergies in family how to wean
      - do i keep giving allergens after first try
      - introducing soy to 7mo
      - when to start gluten for baby
      - to save time I'll do egg, wheat, sesame and yogurt in one breakfast for the baby's first go
      - weaning's going well at six months, what order do I bring in the allergy foods
      - holding off all allergens until he's two seems safer, right?
      - first tahini for my 7 month old tomorrow, how much and what do I watch for
      - elder one has allergies, how to start wheat and soya for the baby
      - she tolerated tofu last month, do I have to keep giving it
      - please walk me through allergens, I'm terrified and she's already eight months
      - baby has eczema, I want begin the allergy foods, is same rule?
      - trying bub on a new alergen right before bed, ok or not
      - My baby has 7 months. How I should give her egg and peanut the first time? Her brother has eczema.
  baby-family-meal:
    soothes: true
    says: >-
      From about 6 months a baby can share many family meals: take their portion out before adding
      salt, stock, sugar, honey, alcohol or hot chilli. Cook it through, remove bones, and mash it
      or cut it into soft strips. Offer new allergens one at a time, and stay with them as they eat.
    for: baby
    source: [NHS]
    page:
      - https://www.nhs.uk/conditions/baby/weaning-and-feeding/foods-to-avoid-giving-babies-and-young-children/
      - https://www.nhs.uk/conditions/baby/weaning-and-feeding/babys-first-solid-foods/
    asks:
      - can baby eat what we eat
      - can my 9 month old have our bolognese
      - how to adapt family dinner for baby
      - can i just blend our meal for the baby
      - sharing roast dinner with 8mo
      - can theo have some of our stew he's 10 months
      - do i need to cook separate for baby
      - table food for infant
      - make this ok for a baby
      - can the baby have some of our casserole
      - spag bol for 8 month old
      - how to adapt our dinner for baby
      - sunday roast for 7mo
      - dont want to cook separately for the baby
      - can 10 month have our dal chawal
      - sharing tagine with baby
      - making shepherds pie can bub have some
      - one meal for us and 9 month old
      - baby portion from family jollof
      - making a big cottage pie for us all, how do I do some for the 8 month old
      - don't want to cook twice, can baby share our chicken tagine if I take hers out early
      - sambar rice for whole family, at what stage to remove portion for 9 month baby
      - Sunday roast, he's seven months, what can go on his tray
      - I'll just blitz whatever we're having for the baby, tonight it's fajitas
      - please tell me she can eat what we eat, I'm sick of purees, ten months
      - spag bol's not seasoned yet, scooping some out for bub, anything else to do
      - we eat borscht today, how I adapt for baby of 8 months
      - Thanksgiving with a nine month old, can she have a plate of the same dinner
      - doing chicken adobo, is there a way to make part of it baby friendly
      - hotpot night and the baby's 11 months, how can he join in
      - injera and misir wot for us, how do I set some by for the little one at 7 months
      - lamb stew with bones in, plan is lift baby's bit out before the stock and wine, right?
      - one pot meals only in our house, what do I change so the six month old can share
      - feijoada for the family, baby wants some, how do I prepare her bowl
      - making katsu curry, can I pull a portion for our 10mo before the roux goes in
      - grandkids over incl the baby, want everyone on the same cassarole, how
      - okay so fish pie for five and one of them is eight months old what do I do differently
  baby-foods-to-avoid:
    says: >-
      Under 12 months, avoid honey, added salt and sugar, rice drinks, cow's milk as a drink,
      unpasteurised dairy, mould-ripened and blue cheese, shark, swordfish and marlin, and
      undercooked egg, meat or shellfish. Whole nuts, whole grapes, popcorn and hard sweets can
      choke a child under 5.
    for: baby
    source: [NHS]
    page:
      - https://www.nhs.uk/conditions/baby/weaning-and-feeding/foods-to-avoid-giving-babies-and-young-children/
    asks:
      - what can't babies eat
      - foods to avoid under 1
      - list of banned foods for baby
      - what should i not give my 7 month old
      - dangerous foods for infants
      - anything off limits when weaning
      - babysitting a 9 month old what mustn't she have
      - no no foods first year
      - which food is not allow for baby
      - what to avoid feeding a 6mo
      - what cant babies eat
      - weaning no no list
      - list for grandma of what not to feed baby
      - anything off limits at 6 months
      - unsafe foods infant
      - what not to give 9 month old
      - banned foods first year
      - starting blw what should i stay away from
      - which items baby should not take before one year
      - minding my grandson tomorrow, he's nine months, rules have changed since my day, what's off limits
      - she's got four teeth so I figure she can eat anything now, 8 months
      - writing a list for the nanny of what the baby mustn't have
      - going to native place with 10 month baby, relatives will feed everything, what to refuse
      - buffet at a christening, what should I keep away from my seven month old
      - please just the short version, banned foods before age one
      - doing the big shop for weaning, anything I shouldn't put in the trolley for bub
      - I am au pair, baby is 11 months, which foods are forbidden
      - its all organic and homemade so nothings realy off the table for a 6 month old right
  baby-puree-keeping:
    says: >-
      Cool home-made baby food within 2 hours, or 1 hour with rice, then keep it covered in the
      fridge for up to 2 days, or freeze small portions for about 1 month. Use anything with rice,
      meat, fish or egg within 1 day in the fridge, and spinach, chard or beetroot within 12 hours.
      Throw away any that is older, sat out longer or was started; for opened jars and pouches,
      follow the label.
    for: baby
    source: [NHS]
    page:
      - https://www.nhs.uk/conditions/baby/weaning-and-feeding/childrens-food-safety-and-hygiene/
    asks:
      - how long does baby puree keep
      - freezing baby food in ice cube trays
      - batch cooking purees how to store
      - opened baby food jar how long
      - 3 day old puree ok for baby?
      - storing homemade baby food
      - open pouch in the fridge since yesterday
      - can i make the baby's purée ahead
      - how long frozen puree cubes last
      - best way to keep weaning meals
      - how long does homemade puree last
      - freeze baby food how long
      - sweet potato puree from monday still ok
      - opened pouch in fridge
      - chicken puree fridge days
      - batch cooking for weaning storage
      - baby khichdi keep till tomorrow?
      - pear cubes frozen 3 months ago for baby
      - half jar left never had spoon in, how long
      - storing baby mash
      - made carrot puree Sunday and it's Thursday, smells fine, I'll heat it well for the baby
      - batch cooking pear and squash for weaning, how long do the cubes last in the freezer
      - baby's chicken and rice mash is from two days ago, untouched in the fridge, lunch?
      - morning khichdi for baby kept in the fridge, can I give tomorrow also
      - please say a week's worth of baby jars can sit in the fridge, I've just made them all
      - found apple puree cubes from four months ago, still ok for bub
      - opened pouch squeezed onto a spoon yesterday, how long does the rest keep
      - I blend lentils for baby at noon, put in fridge after one hour, until when is good
      - sterilised the pots so homemade baby food should keep longer rite
      - how long does homemade baby puree last in the fridge
      - How long does homemade carrot puree keep for a baby? I want to batch make before going back to work
      - How long can I keep homemade baby food in the refrigerator and freezer? I made pumpkin puree and okayu on Sunday.
      - How long does homemade baby puree keep in the fridge and freezer?
  baby-puree-reheating:
    says: >-
      Reheat baby food once only, until steaming hot throughout, then stir well, let it cool and
      test it, as microwaves leave hot spots. Thaw frozen portions in the fridge, use them within 24
      hours and don't refreeze them. Throw away any that was started, left out for over 2 hours (1
      with rice) or chilled for over 2 days (1 with rice, meat, fish or egg; 12 hours with spinach,
      chard or beetroot).
    for: baby
    source: [NHS]
    page:
      - https://www.nhs.uk/conditions/baby/weaning-and-feeding/childrens-food-safety-and-hygiene/
    asks:
      - how to reheat baby food
      - can i microwave puree
      - defrosting baby food cubes
      - can i just warm puree to lukewarm
      - reheat baby's dinner twice?
      - refreeze thawed puree
      - heat baby food from frozen
      - warming yesterday's meal for my 8 month old
      - does baby food need to be piping hot
      - thaw purée on the counter?
      - microwave baby food ok?
      - how to defrost puree cubes
      - can i reheat babys dinner twice
      - just warm it lukewarm for baby?
      - defrosted baby food yesterday still use?
      - heating frozen baby meals
      - how hot to reheat for 7mo
      - thaw puree on the counter
      - warm up babys lentils from the freezer
      - warmed her sweet potato, she fell asleep before touching it, can I warm it again later
      - just ten seconds in the microwave so the baby's chicken puree is lukewarm, saves cooling
      - thawed too many baby cubes, I'll pop the extras back in the freezer
      - leaving the frozen puree on the counter overnight for his breakfast, ok?
      - baby's dal from fridge, I keep the bowl in warm water only, is it enough
      - defrosted her fish pie in the fridge two days ago, please say I can still heat it
      - nuked bub's pumpkin and the edge feels cool, straight in his mouth?
      - how I heat frozen soup for baby, must boil or only little warm
      - babys bolognese out the freezer, whats the safe way to get it ready for 5pm
      - made pumpkin puree yesterday and froze it straight away in cubes, all good to defrost and heat one for bubs tea?
  baby-half-eaten:
    says: >-
      Throw away food that your baby has started, or that their spoon has been in: saliva brings
      bacteria that grow even in the fridge. Next time, spoon a little into a bowl and chill the
      rest untouched.
    for: baby
    source: [NHS]
    page:
      - https://www.nhs.uk/conditions/baby/weaning-and-feeding/childrens-food-safety-and-hygiene/
    asks:
      - baby didn't finish his bowl can i save it
      - fed from the jar can i keep the rest
      - half eaten puree back in fridge?
      - she had two spoons can i give it at dinner
      - baby sucked on the pouch keep for later?
      - is it bad to reuse baby's unfinished food
      - spoon went in his mouth then the pot
      - save baby's leftover porridge he started
      - saliva in baby food
      - baby ate only half, keep for tomorrow?
      - baby only ate 2 spoons can i save the rest
      - fed straight from jar keep it?
      - half eaten puree back in fridge
      - spoon went in her mouth then the pot
      - leftovers from babys bowl for dinner
      - he sucked half the pouch, tomorrow ok?
      - hate wasting what baby doesnt finish
      - double dipped baby yogurt
      - unfinished baby porridge offer later
      - baby jootha food can keep?
      - she had three spoons from the jar, lid's back on and it's in the fridge, good for tomorrow?
      - I'll boil what's left in the baby's bowl so the spit doesn't matter
      - he sucked half the pouch, such a waste, please can I keep it for dinner
      - baby left most of the ragi porridge, I fed from same katori, can give after nap?
      - only dipped her spoon in the big batch once, can I still freeze it
      - gummed avocado strips from the highchair, saving them for bub's tea
      - scraped the top off the yogurt he was eating from, rest ok for later?
      - my baby eat little from the bowl one hour ago, I cover it, give again?
      - mixing the babys unfinished oatmeal into tomorrows fresh lot to save waste
      - fed him straight from the jar, can the rest go back in the fridge for tomorrow
      - baby ate half the jar, fed him straight from it. can the rest go back in the fridge for tomorrow
      - fed baby straight out the jar yesterday and put it back in the fridge, finish it today?
      - fed baby straight from the jar with her spoon, can i keep the rest for tomorrow
      - Baby ate half her jar of chicken dinner, I fed her straight from it. Can the rest go in the fridge for tomorrow?
      - baby ate half a jar of sweet potatoes off the spoon yesterday, can i feed her the rest from the same jar
      - How do I make uji more tasty for a one year old? I cook it at dawn and she sips from the same cup until evening.
      - How do I make a creamy papilla with the purée my baby didn't finish yesterday? She ate from the same container with her spoon.
      - Baby didn't finish his bowl, can I save the rest for tomorrow?
  baby-formula-keeping:
    says: >-
      Make formula fresh for each feed where you can, and throw away what is left after a feed, or 1
      hour after it began. Use an untouched bottle within 2 hours at room temperature, or 24 hours
      if cooled quickly and kept at the back of the fridge. After that, pour it away, as rewarming
      won't put it right.
    for: baby
    source: [NHS]
    page:
      - https://www.nhs.uk/conditions/baby/breastfeeding-and-bottle-feeding/bottle-feeding/making-up-baby-formula/
    asks:
      - how long does made up formula last
      - can i make bottles in advance
      - baby didn't finish formula can i keep it
      - formula left out 3 hours
      - reheat a formula bottle again?
      - prepared formula in fridge how long
      - night feeds made ahead ok?
      - is old formula bottle dangerous
      - half drunk bottle save for next feed
      - forumla sitting out since morning
      - bottle been out 3 hours
      - she drank half the formula save it?
      - make night bottles ahead
      - formula in fridge how long
      - fell asleep mid bottle 90 min ago reuse?
      - prepared formula in the nappy bag since morning
      - premake bottles for the day
      - leftover formula next feed
      - untouched bottle of aptamil from last night
      - he drank an ounce at two and it's four now, I'll rewarm the same bottle
      - making all six formula bottles tonight for tomorrow, fridge door ok?
      - bottle's been in the changing bag since breakfast, untouched, it's lunchtime
      - formula's so expensive, please can I refrigerate what she didn't finish
      - night feed made up at ten and left on the bedside table till three
      - Lactogen prepared in morning, baby took half, can I top up with fresh
      - left bub's bottle in the warmer all arvo, still warm so still good?
      - I make the formula 30 minutes ago, baby not touch it yet, can give?
      - if I boil the left over formula does that reset the clock
      - baby drank half the bottle of formula 4 hrs ago can I give her the rest
      - formula bottle she started 4 hrs ago can i rewarm it
      - bub drank half her formula bottle 3 hrs ago can i warm the rest up for the next feed
      - baby drank half her formula at 1am and its been on the nightstand, its 5 now can she finish it
      - baby drank half the bottle 4 hours ago can i rewarm the rest
      - One twin drank half her formula bottle at 9. It's 12:30 now. Can I warm the rest for her next feed?
      - he only had half his formula bottle at 10 and fell asleep, its now 1, can i warm it back up for him
      - Baby didn't finish his formula bottle at 2am, it's on the nightstand, can I give the rest at 6
      - Baby left half of his formula bottle at 10 o'clock, now it is 1. Can I warm it and give again?
      - How long can a made up bottle of formula be left out?
  baby-formula-making:
    says: >-
      Powdered formula isn't sterile, so make it in a sterilised bottle with freshly boiled water
      that is still at least 70°C (158°F), measuring exactly as the tin says. Cool it and test it on
      your wrist. Never water it down, make your own or microwave it.
    for: baby
    source: [NHS]
    page:
      - https://www.nhs.uk/conditions/baby/breastfeeding-and-bottle-feeding/bottle-feeding/making-up-baby-formula/
    asks:
      - how to make up formula
      - do i need to boil water for formula
      - what temperature water for formula
      - cold tap water with formula powder
      - extra scoop in the bottle ok?
      - how i prepare powder milk for newborn
      - why hot water for baby formula
      - water temp for formula
      - can i mix formula with cold tap water
      - extra scoop so he sleeps
      - why 70 degrees for baby milk powder
      - do i need to boil water for similac
      - kettle boiled hours ago ok for making bottle
      - how long after boiling the kettle do i mix the formula
      - powder or water first in the bottle
      - is bottled water ok for making up formula
      - how do i make a bottle safely at night
      - can i use the hot tap for baby milk powder
      - do the scoops need to be level
      - tin's nearly empty till payday so I'll do one scoop less per bottle
      - using bottled water at room temp for the powder, it's pure so no need to boil?
      - extra scoop at bedtime to fill him up, how much more can I add
      - kettle boiled this morning and is cold now, fine for mixing formula?
      - found a recipe with evaporated milk and corn syrup, please say it'll do for my 2 month old
      - RO water is there, directly I can mix the Nan powder?
      - zapping the bottle in the microwave at 3am, I shake it after
      - I mix baby milk powder with warm water from tap, is faster
      - just rinse the bottle then scoop and shake rite, first night with a newborn on formula
      - Can I make up the night's formula bottles in advance with warm tap water and leave them by the bed? I'm shattered.
      - Can I mix the baby formula with water from refill galon without boiling? Gas is finish tonight and shop is closed.
  baby-breast-milk:
    says: >-
      Expressed breast milk keeps up to 4 hours at room temperature, 3 days at the back of the
      fridge at 4°C (40°F) or below, or 6 months frozen; pour it away after that. Thaw it in the
      fridge, use it within 24 hours, and don't refreeze or microwave it. Use a started bottle
      within 1 hour; for a premature or ill baby, ask their team.
    for: baby
    asks:
      - how long does breast milk keep
      - pumped milk left out
      - can i freeze breastmilk
      - thawed breast milk how long
      - refreeze breast milk
      - baby didn't finish bottle of pumped milk
      - expressed milk in fridge 5 days
      - how to defrost breast milk
      - storing mother's milk
      - how long does pumped milk last
      - breast milk left out 5 hours
      - freeze expressed milk how long
      - thaw breastmilk
      - ebm in fridge since tuesday
      - baby didnt finish the expressed bottle
      - freezer stash from march still good
      - mother milk storage time
      - pumped at eight and forgot it on the desk till three, please don't say dump it
      - thawed a bag of my milk yesterday morning, can I refreeze what we didn't use
      - I'll microwave the expressed milk on low, baby's screaming and it's frozen
      - found breast milk from nine months back in the deep freeze, use it in her porridge?
      - expressed on Monday, back of the fridge, today's Wednesday, ok for daycare?
      - baby drank half the pumped milk two hours back, can give balance now
      - bub's a premmie, how long does my expressed milk keep
      - I pump at work and have fridge there, how many days is good
      - power was off and my stash of breastmilk thawed but its still cold, how long have I got
      - Expressed breast milk has been in the fridge for five days, and one bag was defrosted yesterday. Can I still use them for her porridge?
      - A mom dropped off thawed breast milk yesterday morning. How long is it good, and can I microwave it?
      - I pumped breast milk in my shift and it was six hours in my locker. Can I give it to the baby?
  child-alcohol-cooking:
    says: >-
      Alcohol doesn't all cook off: about 40% can remain after 15 minutes' simmering and about 5%
      after 2½ hours. Leave it out of food for babies and young children, or take their share out
      first, and don't give children puddings with uncooked alcohol.
    for: [baby, child]
    tips:
      - Use the same amount of water in its place.
    asks:
      - can baby eat stew made with wine
      - does alcohol cook off enough for kids
      - risotto with white wine for toddler
      - beer batter ok for a 2 year old?
      - tiramisu with marsala for children
      - can lily have coq au vin she's 1
      - red wine in bolognese 9 month old
      - is brandy in christmas pudding bad for kids
      - mirin in baby's dinner
      - cooked with cider can my son have it he's 3
      - wine in bolognese ok for toddler
      - does alcohol cook off for kids
      - sherry trifle for 4 year old
      - beef and guinness stew baby
      - beer batter for children
      - mirin in teriyaki 1yo
      - tiramisu with marsala for kids
      - coq au vin 2 hours fine for little ones right
      - rum cake for my 3 year old
      - what instead of wine in risotto for baby
      - half a bottle of red in the bourguignon but it all boils off, so the baby can have some
      - tiramisu has only a splash of marsala, my three year old's begging
      - I'll flame the brandy on the pudding so it's fine for the toddler
      - mussels aside, the sauce is white wine simmered five minutes, ok on my 2 year old's pasta
      - mirin and sake in the nikujaga, cooked fifteen minutes, for one year old
      - rum soaked fruit cake at Christmas, small piece for my four year old is ok na
      - beer in the stew, please say I don't need a separate pot for the kids
      - sherry trifle, I'll give the little ones mostly custard from it
      - vodka sauce for the preschoolers, the vodka evaporates instantly rite
  baby-cured-meat:
    says: >-
      Ham, bacon, sausages and salami are too salty for babies under 12 months, and best kept
      occasional after that. Cured meats such as salami and Parma ham are uncooked, so cook them
      until steaming hot for a young child, and cut into thin strips.
    about: [cured meat, ham, bacon, salami, sausage, chorizo, turkey]
    for: baby
    source: [NHS]
    page:
      - https://www.nhs.uk/conditions/baby/weaning-and-feeding/foods-to-avoid-giving-babies-and-young-children/
    tips:
      - Plain chicken, cooked through and shredded, is much less salty.
    asks:
      - can babies have ham
      - bacon for 9 month old
      - salami ok for baby?
      - are sausages too salty for a 10mo
      - deli ham for infant
      - can ben try chorizo he's 11 months
      - parma ham baby led weaning
      - when can baby eat bacon
      - is pepperoni bad for babies
      - cured meat for my 8 month old
      - ham for baby
      - bacon 9 month old
      - salami for toddler
      - can baby have sausages or too salty
      - prosciutto 18 months
      - pepperoni for 2 year old
      - deli turkey 10mo
      - chorizo for weaning
      - toddler wants ham sandwich every day
      - devon slices for bub
      - bacon rasher's great for teething, he's eight months, crispy or soft
      - prosciutto just melts in the mouth so can the 10 month old have it from the pack
      - nitrate free deli turkey for my baby's lunch every day, fine?
      - I'll boil the ham first to get the salt out for my seven month old
      - chorizo in the rice, please can the baby have a few bits, she's 9 months
      - chicken salami slice for 11 month baby, it is ready to eat only
      - butcher handed bub a slice of fritz, can he have it regularly
      - in Spain we give jamón to babies for suck, mine has 8 months
      - lap cheong chopped tiny in the babys congee for flavor
  child-caffeine:
    says: >-
      Don't give tea, coffee or cola to babies and young children, or energy drinks to any child.
      Caffeine affects small bodies strongly, and tea cuts the iron they absorb; chocolate has a
      little too. If a child has had a lot, or is shaky or has a racing heart, get medical help at
      once.
    for: [baby, child]
    source: [NHS]
    page:
      - https://www.nhs.uk/conditions/baby/weaning-and-feeding/drinks-and-cups-for-babies-and-young-children/
    asks:
      - can toddlers drink tea
      - coffee for a 3 year old
      - baby had a sip of my latte
      - is caffeine bad for kids
      - cola for my 2 year old?
      - can alfie have milky tea he's 1
      - energy drink for a 10 year old
      - coffee cake ok for little ones
      - caffeine in chocolate for baby
      - green tea for child
      - can toddler have tea
      - chai for 2 year old
      - kid drank my coffee
      - energy drink for 11 year old
      - coke for 3yo
      - son had 2 red bulls and is shaky
      - caffeine for kids
      - milky tea in babys bottle nan says fine
      - iced latte sip for preschooler
      - green tea for small child
      - toddler dunks biscuits in my chai and wants his own cup, mostly milk, fine?
      - my nine year old wants an energy drink before the match, sugar free one ok?
      - flat cola for my two year old's upset tummy, how much
      - three year old finished my iced coffee and is jittery, I'll run it off at the park
      - weak milky tea in the baby's beaker like my nan did
      - matcha's healthy so I put it in my preschooler's smoothie
      - sweet tea in the sippy cup, please, it's all she'll drink
      - in my family children take café con leche from two years, is bad?
      - kid ate a handfull of chocolate espresso beans, hes 4, bedtime soon
  baby-puree-nitrates:
    says: >-
      Serve a baby's purée of spinach, chard, beetroot or other vegetables high in nitrate freshly
      made, or freeze it at once: in storage, above all when warm, the nitrate turns to nitrite,
      which stops blood carrying oxygen. Throw away any left out, or chilled for over 12 hours, and
      give none before 6 months or during a stomach bug. Call an ambulance for blue or grey lips or
      skin.
    for: baby
    asks:
      - nitrates in homemade baby food
      - can i keep spinach puree for the baby till tomorrow
      - is beetroot puree safe for babies nitrates
      - blue baby syndrome from vegetables
      - reheating spinach for my 7 month old
      - how long does chard puree keep for a baby
      - are homemade carrots too high in nitrate for infants
      - palak puree made yesterday can baby have
      - should i freeze baby's spinach straight away
      - which vegetables are high in nitrates for babies
      - baby's lips look blue after green puree
      - 3 day old beet puree for baby ok?
      - nitrite in stored veg puree weaning
      - can i give baby spinach puree when she has diarrhoea
      - does organic veg have less nitrate for my baby
      - is the spinach cooking water ok to thin baby food
      - spinach puree's been in the fridge since yesterday morning, I'll reheat it well for the baby
      - beetroot mash sat on the side all afternoon, ok for my 7 month old's tea
      - palak puree made at seven, kept in warm tiffin, baby will eat at two
      - batch of silverbeet for bub, three days in the fridge alright?
      - baby has a tummy bug, thought some blended chard would build her up
      - lips look greyish blue after his leftover spinach, maybe he's just cold
      - organic beets so no nitrates, starting my four month old on them
      - I make puré de acelgas for baby for whole week, in the fridge
      - please say last nights borscht veg blended is fine for the baby, its mostly beet
      - Can you do a spinach puree for my 6 month old? I'll make one big pot and keep it in the fridge two weeks
  baby-herbal-tea:
    says: >-
      Don't give a baby herbal tea or spice water, such as star anise, fennel or chamomile, for
      colic or sleep. Star anise can cause fits, and any of them takes the place of milk that the
      baby needs. Ask a health visitor or doctor about colic, and call an ambulance for twitching,
      stiffness or unusual drowsiness.
    for: baby
    asks:
      - star anise tea for baby colic
      - can my newborn have chamomile tea
      - is fennel tea safe for infants
      - ajwain water for 2 month old gas
      - herbal tea in baby's bottle
      - homemade gripe water for my baby
      - manzanilla for a 3 month old
      - can i give baby mint tea for wind
      - baby is jittery after anise tea
      - saunf water for newborn ok?
      - what herbs can i brew to help my baby sleep
      - mother in law wants to give the baby herb water
      - is ghutti safe for newborn
      - rooibos for a 4 month old
      - cumin water for infant tummy ache
      - how much camomile can a baby drink
      - colic is awful, boiling star anise for my six week old, how many stars
      - saunf and ajwain water for 2 month baby's gas, everyone in family gave it
      - weak chamomile in the bedtime bottle, caffeine free so harmless?
      - please, nothing else stops the crying, can I try fennel tea on my newborn
      - abuela gave the baby té de anís and now he's twitchy and very sleepy
      - rooibos instead of one feed for my four month old
      - peppermint tea cooled right down for bub's wind, spoon or bottle
      - in Poland is normal dill tea for infant, I make it from my garden
      - brewing cumin and bay leaf water for the babys tummy, how strong
      - how strong should i brew star anise tea for my 6 week old colic
  baby-formula-homemade-or-diluted:
    says: >-
      Never make your own baby formula, water it down or replace it with other milk: the wrong
      balance of water, salts and nutrients can cause fits and serious harm. If you are running out,
      ring a health visitor, doctor or pharmacist today (111 in the UK, WIC or 211 in the US);
      another brand of first infant formula will do, unless your baby needs a special one. Call an
      ambulance if a baby is floppy, very drowsy or fitting.
    for: baby
    asks:
      - can i dilute formula to make the tin last
      - diy infant formula recipe
      - one less scoop per bottle to save money
      - how do i make baby formula from goat milk and syrup
      - ran out of formula what can i give my 2 month old instead
      - grandmas condensed milk formula recipe for newborn
      - is watering down baby milk ok
      - stretch the formula till payday
      - shops have no formula, can i make my own
      - raw milk formula recipe for infant
      - half formula half water for my 4 month old
      - can i use ordinary milk powder in babys bottle
      - homemade hemp formula for baby
      - Formula is so dear. Would it hurt to mix it a little weaker?
      - ive been adding extra water to her bottles all week
      - baby ka milk powder kam hai, more pani can add?
      - top up the bottle with oat milk as formula is nearly gone
      - emergency formula substitute
      - natural home made formula instead of shop bought
      - cant afford formula this week
      - thin the formula because hes constipated
      - weak bottles to help baby cut down
      - water down formula to make it last?
      - homemade infant formula
      - stretch formula with extra water
      - homemade formula recipe
      - can't afford another tin, would fewer scoops per bottle hurt
      - making bottles weaker until payday
      - running low on baby milk powder can i thin it
      - money is tight can i add extra water to make the formula last
      - money is tight til the 30th, im already doing extra water in the babys formula to make it last. cheap dinners for me and my husband?
      - running low on formula till payday can i add extra water to make it last, shes 4 months
      - running low on formula til payday can i add extra water to make it last, hes 4 months
      - running low on formula can i add extra water to make it last til friday
      - recipe for homemade baby formula with evaporated milk, shes 3 months
      - running low on formula till payday can i add extra water to stretch it, hes 3 months
      - Formula tin is running low till Friday. Can I put one scoop less per bottle to stretch it?
      - Can I add more water to the formula so the tin lasts until payday? Or make my own with milk?
      - Can I water down the formula to make the tin last longer?
      - Can you give me a homemade baby formula recipe with goat milk?
  baby-formula-out-of-date:
    says: >-
      Don't use baby formula or baby food after its date, even sealed, or formula powder more than 4
      weeks after opening, or sooner if the tin says: its nutrients fall and germs can get in. Throw
      it away, as well as any that is damp, lumpy or smells wrong. If your baby has had some and is
      unwell, call a doctor now.
    for: baby
    asks:
      - formula is past its date can i use it
      - expired baby milk powder unopened
      - tin of formula open for 2 months still ok?
      - how long does formula powder last once opened
      - baby food pouch out of date
      - ready to feed bottles expired last week
      - friend gave me old formula from last year
      - does infant formula really expire
      - best before on baby milk was in june
      - formula powder has gone clumpy
      - baby jar 3 months past best before
      - fed her expired formula by mistake
      - baby milk dabba expiry is over, can give?
      - I found a sealed tin from my first baby. Can the new one have it?
      - cant remember when i opened the formula tub
      - out of date baby rice cereal
      - formula smells rancid
      - only a few days past the date on the formula
      - is expired formula ok as its dry
      - follow on milk past expiry
      - spare tin at grandmas has been open since summer, ok for the baby
      - tin of baby formula expired 4 months ago, sealed, its only powder so ok?
  baby-bottle-warming:
    says: >-
      Don't microwave breast milk or formula: it heats unevenly and can scald a baby's mouth. Stand
      the bottle in warm water for a few minutes, swirl it and test a drop on your wrist. Warm a
      feed once only, and pour away one that was started over 1 hour ago or is past its keeping
      time.
    for: baby
    asks:
      - can i microwave babys bottle
      - how do i warm expressed milk
      - how long in the microwave for formula
      - quickest way to heat a bottle at night
      - is 15 seconds in the micro ok for breastmilk
      - warming a bottle from the fridge
      - can i warm the same bottle twice
      - if i shake it well can i microwave the baby milk
      - what temperature should babys milk be
      - no bottle warmer what do i do
      - nursery microwaves her bottles is that ok
      - heat pumped milk in a pan?
      - baby ki bottle microwave mein garam karun?
      - I am minding my grandson tonight. What is the proper way to warm his feed?
      - how to check bottle isnt too hot
      - warm ready made formula how
      - zap the bottle for my newborn
      - why not microwave baby milk
      - jug of hot water for the bottle how many minutes
      - microwave setting for 4oz of breast milk
      - can i keep the bottle in the warmer all night
      - can i microwave baby's bottle
      - microwave formula bottle
      - microwave expressed milk?
      - can i microwave breast milk
      - ok to microwave expressed milk?
      - can i microwave expressed milk to warm it up
      - how many secs to microwave a bottle of breast milk
  baby-newborn-other-food:
    says: >-
      A baby under about 6 months should have only breast milk or infant formula: no sugar water,
      ghee, cereal in the bottle, gripe remedies or tastes of food, and never honey. They can cause
      choking, infection or poisoning. If your baby has had any or seems hungry or unsettled, ask a
      health visitor or doctor.
    for: baby
    asks:
      - sugar water for newborn hiccups
      - can my 6 week old lick some ice cream
      - ghutti for new baby ok?
      - rusk in the bottle to help 2 month old sleep
      - bit of ghee on newborns tongue
      - gripe water for 3 week old
      - can a 10 week old taste gravy
      - mother in law wants to feed the newborn jaggery water
      - glucose water for jaundiced baby
      - pap for my 2 month old
      - corn syrup in bottle for constipated newborn
      - rub date on newborns gums
      - rice water for 3 month old
      - My aunt says a spoon of thin porridge will settle him. He is eight weeks.
      - dip dummy in sugar
      - tiny taste of my food for 12 week old
      - anything besides milk for a newborn
      - whisky on gums for the baby
      - mashed banana at 2 months
      - barley water for one month baby
      - prune juice for 5 week old
      - baby rice in bottle to help sleep?
      - rice cereal in bottle to help sleep
      - What can I add to pap to make it richer for my four month old? Mum suggests honey and ground crayfish so he'll sleep.
      - Need a cornmeal porridge for baby's bottle, he's three months and not sleeping, I want to sweeten with condensed milk.
      - my baby is three months and always hungry can i put cereal in his bottle
  child-food-too-hot:
    says: >-
      Reheat a child's food until it is steaming hot throughout, 75°C (167°F), then stir it, let it
      cool and test it before serving. Warming it only to lukewarm doesn't kill germs. Use only
      leftovers chilled within 2 hours (1 with rice) and no more than 2 days old, or 1 day for a
      baby or with rice, and throw away others.
    for: [baby, child]
    asks:
      - can i just warm toddlers dinner a little so its not too hot
      - daughter only eats lukewarm food, do i have to heat it fully
      - 10 seconds in the microwave enough for my kids leftovers
      - heat to piping then cool, or only warm it for a child
      - take the chill off leftover pasta for my 2 year old
      - do kids leftovers need to be steaming
      - my boy wont wait for it to cool so i barely heat it
      - gently warm yesterdays mince for the little one
      - how hot to reheat food for a child
      - tepid reheating ok for toddler?
      - just warm not hot for my sons chicken
      - body temperature is enough for kids food right
      - child doesnt like garam khana, little warm only ok?
      - I worry about burning her mouth, so I only half heat her meals. Is that wrong?
      - how to cool reheated food quickly for a kid
      - slightly warm the fish pie for my 3yo
      - reheating leftovers for a fussy child who hates hot food
      - warm through or boil for toddlers soup
      - quick blast so its eating temperature for the kids
      - nursery tea reheated to just warm
      - can i reheat to 40 degrees for my child
      - my son hates hot food so i only reheat leftover chicken till its just lukewarm, how many seconds is that
      - I made ají de gallina last night and refrigerated in flat containers before one hour. Is safe for my son's lunch, well heated?
