# Model-written. No expert has reviewed these.
kind: safety
answers:
  pregnancy-soft-blue-cheese:
    says: >-
      In pregnancy, avoid any soft cheese made from raw milk. Avoid white-rinded soft cheeses such
      as brie, camembert and chèvre too, and soft blue cheeses such as gorgonzola and roquefort,
      unless cooked until steaming hot throughout. Rinded and blue soft cheeses can carry listeria
      even when pasteurised.
    about: [cheese, ranch dressing]
    for: pregnancy
    source: [NHS]
    page:
      - https://www.nhs.uk/pregnancy/keeping-well/foods-to-avoid/
    asks:
      - can i eat brie pregnant
      - baked camembert i'm 20 weeks
      - blue cheese in pregnancy
      - gorgonzola on pizza while expecting
      - goats cheese when pregnant
      - is pasteurised brie still a risk for pregnancy
      - soft cheese first trimester
      - wife is pregnant can she have roquefort
      - why no mouldy cheese when pregnant
      - stilton sauce at 30 weeks
      - brie when pregnant
      - baked camembert 20 weeks
      - gorgonzola pizza pregnancy
      - goats cheese with rind expecting
      - pasteurised brie is fine pregnant right
      - blue cheese dressing while preggo
      - roquefort second trimester
      - why no mouldy cheese in pregnancy
      - taleggio pregnant wife
      - raw milk soft cheese pregnant
      - pregnant, is farm queso fresco from raw milk ok
      - can i have brie baked until bubbling while pregnant
      - expecting, oven baked camembert piping hot ok?
      - the brie's pasteurised so I'm fine at 20 weeks, how long should it sit out before serving
      - I'll cut the rind off the camembert and eat the middle, I'm pregnant
      - gorgonzola crumbled on after the pizza comes out, pregnant sister's coming
      - please, one bite of roquefort, I'm 38 weeks and it's Christmas
      - baking the camembert till it's bubbling right through, can my pregnant wife have it
      - goat's cheese log just warmed on toast, still cool inside, second trimester
      - wings with homemade soft blue cheese dip for the baby shower, mom to be loves it
      - I am expecting, office party has brie on crackers, small piece is ok na
      - froze the camembert first to kill listeria, I'm 14 weeks
      - my mother in France ate raw milk reblochon all her pregnancies, so I can too?
      - triple cream brie from a really good deli, up the duff, reckon it's alright
      - pear and dolcelatte salad for my expecting daughter, what dressing goes with it
      - brie and cranberry toastie, cheese only just softened, I'm pregnant
      - unpasteurised queso fresco from my neighbor on the tacos, I'm five months along
      - I am pregnant and the cheese has white skin outside and soft inside, I can eat?
      - stirring danish blue into the risotto off the heat, guest is in her first trimester
      - cheeseboard has cambozola and chevre, bump and I are starving
      - opened the camembear today so its super fresh, ok when pregnent?
      - 14 wks pregnant and theres a ripe unpasteurised brie on the cheeseboard staring at me. can i
      - 22 weeks pregnant, what goes nice with cold brie on crackers
      - estoy embarazada, my neighbor makes queso fresco with milk straight from her cow, good on tacos?
      - pregnant. camembert baked till steaming hot right through, allowed?
      - can i have cold brie on crackers, 5 months pregnant
      - Man at the flea market sells queso fresco from his own cows, not pasteurized. My daughter is EXPECTING.. can she have some on her tostada
      - I'm 22 weeks pregnant and work are doing a baked camembert and a cheeseboard for someone's leaving do. Which cheeses can I actually have?
      - The brie at my shower was baked until bubbling and made from pasteurized milk. I'm pregnant and spiraling. Was that okay?
      - My prima is pregnant and we have queso fresco a lady sells from her ranch, no label. Can she have some?
      - My blonde is pregnant of three months, can she eat the raw milk cheese from Charlevoix if we remove the crust?
      - My nuera is pregnant and loves the queso fresco from the rancho, it's not pasteurized. Can she eat it in enchiladas?
      - can i eat brie while pregnant if its baked till bubbling
      - my cousin is fourteen weeks gone, the brie says pasteurised so she can have it cold can't she
      - she's five months gone, is a runny camembert on crackers alright
  pregnancy-other-cheese:
    soothes: true
    says: >-
      Pasteurised hard cheeses such as cheddar can be eaten in pregnancy. Avoid raw-milk soft
      cheese, and white-rinded or blue ones unless cooked until steaming hot. UK advice allows
      pasteurised mozzarella, feta, paneer, ricotta and cream cheese, chilled and in date, but
      Australian advice is stricter: cook feta, ricotta and other soft cheese too.
    about: [cheese]
    for: pregnancy
    source: [NHS]
    page:
      - https://www.nhs.uk/pregnancy/keeping-well/foods-to-avoid/
    asks:
      - feta while pregnant?
      - can i have mozzarella i'm 14 weeks
      - which cheeses can i eat in pregnancy
      - parmesan is unpasteurised and i'm pregnant
      - cream cheese when expecting
      - halloumi pregnancy
      - is ricotta bad for pregnant woman
      - cheddar ok at 8 weeks pregnant
      - paneer during pregnancy
      - cottage cheese second trimester
      - feta pregnant
      - mozzarella ok in pregnancy?
      - paneer while expecting
      - parmesan is unpasteurised can i have it pregnant
      - halloumi 14 weeks
      - cream cheese bagel pregnant
      - which cheeses can i eat pregnant
      - ricotta first trimester
      - cheddar ok for mum to be
      - cottage cheese preggers
      - made saag paneer with pasteurised paneer from the shop, I'm 12 weeks, all fine?
      - my mum took the parmesan away because I'm pregnant, was she right
      - greek salad with supermarket feta, label says pasteurised, in date, can my expecting wife eat it
      - craving bagels with Philadelphia at 30 weeks, tub's fresh from the fridge
      - caprese with pasteurised mozzarella for a pregnant guest, or must I cook it
      - halloumi on the barbie, sister's preggers, is that one of the ok cheeses
      - please tell me mature cheddar's allowed, it's all I can stomach this trimester
      - I am pregnant and eat cottage cheese each morning, pasteurised, is good?
      - ricotta from the grocery store in my canoli, im 6 months along
      - im pregnant can i eat cheddar
      - pregnant, 22 weeks. am i allowed normal supermarket cheddar
      - can i eat mature cheddar when pregnant ive been avoiding all cheese and im miserable
      - can i eat cheddar and parmesan pregnant
      - pregnant and living on mature cheddar toasties. is cheddar allowed
      - Pregnant and just demolished a bowl of pasta with heaps of parmigiano, then saw it's made with raw milk 😳 is it ok for me?
      - Practically living on shop-bought pasteurised paneer and cheddar toasties this trimester. My masi says no cheese when pregnant. They're fine, aren't they?
      - Im preggy, is it ok to eat the Eden processed cheese and pasteurized fresh milk from the supermarket? My tita keeps scaring me.
      - Is cheddar and cream cheese safe for me now I'm expecting?
      - 30 weeks pregnant, is pasteurised paneer or halloumi ok for me to eat
  pregnancy-eggs:
    says: >-
      In pregnancy, cook eggs until white and yolk are firm, unless they are pasteurised: only UK
      advice excepts British Lion hen's eggs, and other countries' is stricter. That also applies to
      the egg in home-made mayonnaise, mousse, hollandaise and tiramisu. Jarred mayonnaise is
      normally made with pasteurised egg: check the label.
    for: pregnancy
    source: [USDA]
    page:
      - https://www.fsis.usda.gov/food-safety/safe-food-handling-and-preparation/eggs/shell-eggs-farm-table
    asks:
      - runny eggs when pregnant
      - can i have mayo i'm 20 weeks
      - chocolate mousse in pregnancy
      - poached egg while expecting
      - is hollandaise risky pregnant
      - homemade aioli first trimester
      - raw egg in tiramisu and my sister is pregnant
      - carbonara at 12 weeks pregnant
      - over easy eggs pregnancy
      - soft duck egg for pregnant wife
      - runny egg pregnant
      - mayo in pregnancy
      - eggs benedict 28 weeks
      - homemade mousse while expecting
      - hellmanns ok pregnant?
      - lion eggs soft boiled pregnancy
      - half fry egg pregnant lady
      - carbonara egg barely cooked im pregnant
      - fresh aioli first trimester
      - over easy with a bump
      - carbonara sauce cooks from the heat of the pasta so it's fine while pregnant, right
      - poached eggs with runny middles, they're Lion stamped, I'm 16 weeks
      - made aioli with eggs from our hens, lots of lemon to kill germs, wife's expecting
      - left the booze out of the tiramisu for my pregnant friend, still has raw yolks though
      - please say I can have eggs over easy, I'm in Ohio and 28 weeks
      - Hellmann's from the jar in my sandwich and my aunt says no mayo in pregnancy
      - half fry egg daily for protein, I am in fifth month, ok?
      - jammy ramen eggs marinated overnight in soy, does that make them ok for pregnancy
      - hollandaise is gently warmed, doing eggs benedict for the baby shower
      - chocolate mousse with whipped raw whites, set in the fridge all night, I'm pregnant
      - soft boiled duck egg from the farm shop, second trimester, how many minutes
      - I am pregnant, tortilla española we like it liquid in the centre, can I?
      - licking the cake batter at 22 weeks, only one egg in it
      - caesar dressing with a raw yolk, organic free range, for my expecting daughter
      - sukiyaki dipped in raw egg, I'm seven months, eggs are very fresh
      - smashed avo with a gooey poachie at the cafe, 10 weeks preggo
      - using carton pasteurized eggs for the eggnog with no rum, ok for a pregnant guest
      - shakshuka yolks still wobbly, im pregnent, do I have to cook mine more
      - im pregnant and want a chocolate mousse recipe, the proper kind with raw eggs
      - proper tiramisu with raw yolks for my sisters baby shower, shes 7 months along and its her favourite
      - runny eggs while pregnant?? my mum says no, my friend in london says yes
      - how many does one tiramisu feed? its for my sisters baby shower, shes 7 months gone and its her fave, i do it the proper way with raw eggs from our own hens
      - how far ahead can i make tiramisu for my baby shower, im using nonnas recipe with raw eggs from next doors chickens and i plan on eating half of it myself lol 32 weeks
      - pregnant in the UK, can i have a runny boiled hens egg if its lion stamped
      - im 22 weeks pregnant in the uk can i have a runny yolk if the eggs have the red lion stamp
      - Pregnant and craving a dippy egg with soldiers. They're Lion stamped ones from Sainsbury's, bought this week. Am I allowed a runny yolk?
      - How to make salatka jarzynowa with homemade mayonnaise from raw yolks? It is for my sister, she is seven months pregnant.
      - Making tiramisu for Saturday with raw eggs, and one guest has just told me she's pregnant. Do I need to change pudding?
      - Looking for a classic tiramisu for Friday, the real kind with raw yolks. It's my third trimester craving.
      - Need one breakfast idea for my pregnant wife, she like raw egg over hot rice with shoyu every morning
      - What's a good carbonara for my granddaughter, she's expecting in May and likes the egg good and runny.
      - how do i make mayak eggs with really runny yolks, its a gift for my unni who is 7 months pregnant
      - wife is pregnant can she have shop bought mayonnaise from a jar
      - Are runny eggs okay now that I'm twenty weeks along?
      - Chocolate mousse with raw eggs for my pregnant sister's birthday, how many eggs for six?
  pregnancy-liver-pate:
    says: >-
      Avoid liver, liver products and all pâté, even vegetarian, in pregnancy. Liver and cod liver
      oil hold enough vitamin A to harm the baby, however they are cooked, and pâté can carry
      listeria. If you have had some, tell your midwife or doctor.
    for: pregnancy
    asks:
      - pate when pregnant
      - can i eat liver i'm 16 weeks
      - mushroom pâté in pregnancy
      - chicken livers for iron while pregnant
      - is haggis ok expecting
      - liverwurst pregnancy
      - foie gras for pregnant guest
      - why no liver in pregnancy
      - cod liver oil first trimester
      - liver parfait at 28 weeks
      - pate pregnant
      - liver for iron in pregnancy
      - mushroom pate ok expecting?
      - cod liver oil pregnant
      - kaleji in 5th month pregnancy
      - foie gras 18 weeks
      - liverwurst sandwich pregnant
      - liver and onions well cooked fine when pregnant right
      - chicken liver parfait pregnant guest
      - why no liver pregnancy
      - midwife says I'm anaemic so I'm frying liver and onions, well done obviously
      - mushroom pate has no meat so it's fine at 18 weeks, yes?
      - banh mi with just a smear of pate, please, I'm pregnant and craving it
      - kaleji fry weekly for strength in pregnancy, mother in law is making
      - I'll bake the chicken liver parfait till piping hot so my expecting sister can have it
      - taking cod liver oil for the baby's brain, second trimester, with food or without
      - dirty rice has chicken livers chopped fine, I'm five months along
      - I am pregnant, leberwurst on bread each morning, is pasteurised
      - foie gras for our aniversary, wife is 30 weeks, seared or cold
      - pregnant and craving chicken liver pate, one slice wont hurt?
      - midwife says my iron is low so im going to have lambs liver three times a week. how do i cook it so its not rubbery
      - Is chicken liver pate ok in pregnancy if I make it myself and cook it really well
      - 14 wks pregnant and its chicken liver pate for starter at my sisters, can i have a bit
      - expecting in march and low on iron so liver and onions recipe please
      - im pregnant, mushroom pate from the deli is ok since no liver right
      - wife is expecting, is chicken liver pate ok if i make it fresh myself
      - Baby shower grazing board!! Can I (the pregnant one lol) have the chicken liver pâté?
      - Can I have a recipe for keema with lamb's liver? I'm expecting in April and the midwife said my iron is low.
      - Daughter in law pregnant five month, I want to cook her pork liver soup every day for blood, is good?
      - What can i pair with runny sunny side eggs and half cooked liver for breakfast? Need more iron, im on my second trimester.
      - Is liver pate safe to eat during pregnancy at all?
      - liver and onions recipe please, im pregnant and need the iron
  pregnancy-mercury-fish:
    says: >-
      In pregnancy, avoid shark, swordfish, marlin, king mackerel, tilefish, orange roughy and
      bigeye tuna, which are high in mercury. Other fish can be eaten cooked through, with no more
      than 2 portions a week of oily fish such as salmon or sardines, and tuna limited too.
    about: [fish, seafood, chips]
    for: pregnancy
    asks:
      - which fish to avoid pregnant
      - swordfish i'm 20 weeks
      - mercury fish pregnancy
      - how much salmon can i eat pregnant
      - cooked cod while expecting
      - mackerel in first trimester
      - is marlin bad for unborn baby
      - oily fish limit in pregnancy
      - can pregnant woman eat fish
      - sardines at 25 weeks
      - which fish can i eat pregnant
      - swordfish pregnancy
      - how much salmon a week expecting
      - mercury fish list pregnant
      - flake and chips 22 weeks
      - king mackerel pregnant
      - sardines daily in pregnancy?
      - cod ok while pregnant
      - surmai for pregnant wife
      - marlin steak first trimester
      - grilling swordfish for my pregnant wife, I'll cook it really well so the mercury's gone
      - flake and chips on Friday, I'm 24 weeks, it's deep fried so fine?
      - baked salmon twice a week, cooked through, second trimester, is that alright
      - husband caught a king mackerel, please say I can have some while expecting
      - shark puttu is given to pregnant ladies in our place, can I take
      - soaking the marlin in milk to draw out mercury, I'm pregnant
      - sardines every day for the omega 3, 15 weeks, too much?
      - I am pregnant and make cod stew well cooked, this fish is allowed?
      - orange ruffy was on sale, im in my third trimester, how long to bake
      - which fish should I avoid while expecting
      - swordfish marinade? we have it a couple times a week, trying to eat well before the baby comes in march (im 28 wks)
      - wife is expecting in june and I got swordfish steaks for our anniversary. good to serve if fully cooked?
      - I am pregnant 5 month. My husband buyed swordfish, is good for the baby brain yes?
      - wife is preggers, grilling marlin for her tonight, how long each side
      - swordfish steaks on sale, ok in first trimester?
      - Hubby brought home swordfish steaks, can I have them three nights running while pregnant? Hate wasting it
      - How often can i eat tuna panga and swordfish while pregnant? My husband gets it cheap from his friend at the port.
      - How should I grill swordfish for my wife? She's six months pregnant.
  pregnancy-tuna:
    says: >-
      Limit tuna in pregnancy because of its mercury: at most 2 drained 140 g (5 oz) cans of light
      or skipjack a week, or one small steak or can of albacore instead. Some countries allow more.
      Avoid bigeye tuna, and cook fresh tuna through.
    about: [tuna]
    for: pregnancy
    asks:
      - tuna when pregnant
      - how many cans of tuna a week pregnancy
      - tuna sandwich i'm 10 weeks
      - is tuna steak ok expecting
      - tuna every day pregnant bad?
      - albacore in pregnancy
      - mercury in tinned tuna and my bump
      - tuna pasta bake for pregnant wife
      - tuna limit first trimester
      - can i eat tuna melt 32 weeks
      - tuna pregnant
      - tuna steak 25 weeks
      - albacore vs light expecting
      - craving tuna melts every day pregnant
      - tinned tuna first trimester
      - tuna pasta bake ok for pregnant sister
      - skipjack limit pregnancy
      - third tuna sandwich this week and im pregnant
      - mercury in canned tuna unborn baby
      - tuna mayo jacket every lunch is all I can face at nine weeks, please say ok
      - I rinse the canned tuna to wash the mercury off, pregnant, so can I have more
      - one tin of skipjack this week in a pasta bake, I'm 20 weeks, fine?
      - bought white albacore as it's better quality, three cans a week while expecting
      - two tuna steaks on the grill for my pregnant wife this week, plus a sandwich
      - tuna cutlets thrice a week in pregnancy, tin tuna only, any limit
      - the little flavoured tuna tins at smoko daily, I'm preggers
      - I am pregnant, atún in oil or in water, how many cans is permitted
      - bigeye tuna cooked well done, thats ok for pregnent women rite
      - 30 weeks and living on canned tuna, is there a limit
      - how much tinned tuna can i have pregnant
      - how much tuna can i have a week when pregnant
  pregnancy-smoked-fish:
    says: >-
      In pregnancy, avoid all chilled smoked or cured fish, including smoked salmon, trout, mackerel
      and gravlax, unless it is cooked until steaming hot, 75°C (167°F). It can carry listeria,
      which can seriously harm the baby. Tinned smoked fish can be eaten.
    about: [fish, smoked salmon, egg]
    for: pregnancy
    source: [USDA]
    page:
      - https://www.foodsafety.gov/risk/pregnant
    asks:
      - smoked salmon pregnant
      - lox bagel i'm 20 weeks
      - gravlax in pregnancy
      - cooked smoked salmon in pasta while expecting
      - smoked trout first trimester
      - is smoked fish dangerous for pregnant women
      - smoked mackerel at 30 weeks
      - smoked salmon blinis for pregnant guest
      - cured salmon pregnancy
      - smoked samon and eggs when pregnant
      - lox bagel 16 weeks
      - gravlax pregnancy
      - smoked salmon cooked in quiche ok expecting?
      - smoked trout pregnant
      - salmon blinis at xmas with bump
      - cold smoked fish listeria pregnancy
      - smoked mackerel preggo
      - cured herring while pregnant
      - its smoked so not raw, fine for pregnant wife?
      - lox and bagels for the baby shower, it's smoked so it's cooked, right, for the mom to be
      - laying smoked salmon over warm scrambled eggs, I'm 19 weeks, does that heat it enough
      - cured the gravlax myself and froze it first, pregnant sister's coming
      - hot smoked mackerel cold from the packet in a salad, I'm expecting
      - please, it's Christmas, just one smoked salmon blini at 33 weeks
      - smoked trout baked in a pie until steaming, ok for my pregnant wife?
      - I am pregnant, smoked sprats from the tin on bread, allowed?
      - hotel buffet has smoked salmon, I am in sixth month, with lemon it is safe?
      - smoked salmon is vaccum packed and well in date, im pregnant
      - cold smoked salmon blinis for my sisters baby shower, its her favourite. how many will she eat
      - Building a bagel board for Sunday with the in-laws, what goes beside the lox? It's all I want to eat this pregnancy.
      - Bagel topping ideas with smoked salmon please, it's all I fancy at fourteen weeks pregnant
  pregnancy-sushi:
    says: >-
      In pregnancy, choose only freshly made sushi in which any fish or shellfish is thoroughly
      cooked. Avoid raw, cured and cold-smoked fish, including sashimi, ceviche and poke.
    for: pregnancy
    source: [USDA]
    page:
      - https://www.foodsafety.gov/risk/pregnant
    tips:
      - Cucumber or avocado rolls avoid raw fish altogether.
    asks:
      - sushi while pregnant
      - sashimi i'm 18 weeks
      - raw salmon in pregnancy
      - california roll when expecting
      - poke bowl first trimester
      - is ceviche bad for pregnant woman
      - supermarket sushi pregnant
      - raw fish ok if frozen first? pregnant
      - what sushi can my pregnant wife have
      - craving nigiri at 24 weeks
      - sushi pregnant
      - california roll pregnancy
      - sashimi 12 weeks
      - poke bowl while expecting
      - ceviche pregnant
      - veggie maki ok with bump
      - which rolls can pregnant wife order
      - raw salmon nigiri if frozen first pregnancy
      - supermarket sushi second trimester
      - dying for sushi 30 weeks
      - it's sushi grade and was frozen so I can have the sashimi at 22 weeks, yeah?
      - rolling cucumber and fully cooked prawn maki at home to eat straight away, I'm pregnant
      - lime cooks the fish in ceviche so my expecting wife can have it
      - please, Japanese women eat nigiri when pregnant, why can't I
      - extra wasabi kills the germs in the raw salmon roll, I'm 15 weeks
      - poke bowl for lunch, second trimester, how do I season the raw ahi
      - food court sushi that's been in the cabinet since morning, I'm preggers
      - I am carrying, team dinner is at sushi place, what can I order
      - torched salmon aburi is kinda cooked so ok for pregnent?
      - How do I make dry fish taste better for my daughter, she's pregnant and eating lot of raw frozen whitefish and pike
      - Hi po, im 5 months pregnant and craving kinilaw so bad. The vinegar cooks the fish already so its safe for me right?
      - Can I have sushi or smoked salmon in my second trimester?
  pregnancy-shellfish:
    soothes: true
    says: >-
      Shellfish can be eaten in pregnancy when it is in date, has been kept cold and is thoroughly
      cooked, including prawns, mussels, crab, lobster and scallops. Avoid any other, above all raw
      or lightly cooked shellfish such as raw oysters, which can cause food poisoning.
    about: [shellfish, seafood, crustacean, mollusc, crab cake, chowder]
    for: pregnancy
    source: [USDA]
    page:
      - https://www.foodsafety.gov/risk/pregnant
    asks:
      - prawns when pregnant
      - shrimp i'm 20 weeks
      - oysters in pregnancy
      - mussels while expecting
      - is crab bad for pregnant women
      - scallops first trimester
      - can pregnant wife eat seafood paella
      - lobster at 30 weeks
      - shellfish pregnancy ok?
      - calamari pregnant
      - prawns pregnant
      - mussels in pregnancy
      - oysters 20 weeks
      - crab cakes expecting
      - lobster while pregnant
      - shrimp tacos first trimester
      - scallops ok preggo
      - clam chowder pregnancy
      - jhinga curry pregnant lady can eat?
      - crawfish boil 7 months along
      - prawn curry simmered till they're pink and firm, I'm five months, aunty says no seafood
      - oysters with plenty of Tabasco to kill the bugs, I'm 12 weeks
      - moules all opened and steaming hot, can my pregnant wife tuck in
      - scallops seared but raw in the middle, how chefs like them, guest is expecting
      - crawfish boil this weekend, all fully cooked, I'm 28 weeks, good to go?
      - please say I can have one raw oyster on our anniversary, third trimester
      - soy marinated raw crab is my craving, I am pregnant, salt makes it safe?
      - made clam chowder, boiled well, for my daughter who's due in May
      - bugs and lobster cooked thru on the barbie, im preggo, fine?
      - Can you give me a soy marinated raw crab recipe? It's for my sister, she's 6 months pregnant and begging for it.
      - are cooked prawns alright to eat when your pregnant or best avoided
  pregnancy-cured-deli:
    says: >-
      In pregnancy, cook cured meats such as salami, chorizo, pepperoni and Parma ham until steaming
      hot, as they can carry toxoplasma or listeria. Advice on cooked ham and other deli slices
      varies by country; the cautious course is to heat those, and hot dogs, until steaming too.
    for: pregnancy
    source: [NHS]
    page:
      - https://www.nhs.uk/pregnancy/keeping-well/foods-to-avoid/
    asks:
      - salami when pregnant
      - deli meat i'm 20 weeks
      - pepperoni pizza pregnancy
      - parma ham while expecting
      - ham sandwich first trimester
      - is cooked chorizo ok pregnant
      - cold cuts bad for pregnancy?
      - charcuterie board for pregnant friend
      - hot dog at 26 weeks
      - turkey lunch meat pregnant
      - salami pregnant
      - deli turkey sub 15 weeks
      - prosciutto while expecting
      - ham sandwich pregnant
      - chorizo cooked in paella ok pregnant?
      - hot dogs pregnancy
      - do i have to heat lunch meat pregnant
      - jamon on holiday with bump
      - cold cuts first trimester
      - prosciutto's aged two years so nothing could live in it, wrapping melon for my pregnant sister
      - pepperoni pizza's sizzling from the oven, I'm 25 weeks, can I have it
      - turkey sub sliced fresh at the counter, please say I don't have to heat it, I'm pregnant
      - parma ham goes on after the pizza's baked, does that count as cooked for pregnancy
      - froze the salami overnight so it's ok at 18 weeks, how thin should I slice
      - cold chorizo on the tapas board for my expecting wife
      - Christmas ham cold off the bone all week, I'm preggers, no worries?
      - hot dogs are precooked so can I eat them cold from the pack, second trimester
      - chicken salami sandwich in pregnancy, packet says ready to eat
      - I am pregnant, my father make the jamón at home, very clean, I can?
      - charcuterie cups for the baby shower, what can the mom to be have of the meats
      - pastrami on rye just lukewarm from the press, 32 weeks
      - biltong is my pregnancy craving, it's dried and salted so safe?
      - mortadella in a panini, I'll give it ten seconds in the microwave, I'm expecting
      - frying the chorizo till crisp and hot for the paella, pregnant guest, alright?
      - sucuk uncooked at breakfast, I am six months pregnant, only few slices
      - nitrate free organic deli ham so no need to cook it while pregnant right
      - bresaola and rocket salad, its beef not pork so ok for pregnent?
      - Is cold deli turkey OK in my second trimester?
      - 22 weeks pregnant, stuck at a deposition, and the only lunch is cold turkey subs. Can I eat one or not?
      - my daughter 16 is pregnant, she can eat the salami and ham cold from the colmado or i have to fry
      - Pregnant and craving a deli turkey sub, is that okay?
      - what goes on an antipasto platter with salami and parma ham, just for me and my bump
  pregnancy-rare-meat:
    says: >-
      In pregnancy, eat meat only when it is well done, with no pink or blood, including steak,
      lamb, duck and burgers. Rare or raw meat can carry toxoplasma and other germs that can harm
      the baby.
    for: pregnancy
    source: [NHS]
    page:
      - https://www.nhs.uk/pregnancy/keeping-well/foods-to-avoid/
    asks:
      - medium rare steak pregnant
      - pink lamb i'm 20 weeks
      - does steak have to be well done in pregnancy
      - rare roast beef while expecting
      - steak tartare first trimester
      - pink burger for pregnant wife
      - duck breast pink pregnancy
      - is bloody meat bad for unborn baby
      - carpaccio at 15 weeks
      - how should my steak be cooked now i'm pregnant
      - pink lamb pregnancy
      - burger bit pink 24 weeks can i eat
      - steak tartare expecting
      - duck breast pink pregnant
      - does steak have to be well done pregnant
      - carpaccio pregnancy
      - rare roast beef for pregnant daughter
      - kibbeh nayyeh while pregnant
      - toxoplasmosis undercooked meat pregnancy
      - steak's seared hard outside so pink inside is fine at 20 weeks, how long to rest it
      - duck breast is ruined well done, please can my pregnant wife have it rosy
      - ground the beef myself so a medium burger's ok while expecting?
      - kibbeh nayeh from our trusted butcher, I'm four months pregnant
      - lamb rack blushing in the middle, sister's preggers, I'll give her the end bit
      - raw beef slices in the pho go a bit pink in the broth, second trimester
      - I am pregnant and want kitfo only little warmed, the spice protects?
      - mutton chops are slightly red near bone, I am expecting, can eat?
      - rare roast beef for sunday lunch, hot gravy over it shoud do for my pregnant daughter
      - 22 wks pregnant, anniversary dinner, can i have my steak rare just once
      - Give me a romantic menu for my girlfriend, we celebrate 10 weeks of her pregnancy. Main will be picanha very rare, how she loves.
      - Selam, I am pregnant 12 weeks and for Meskel the family will serve kitfo raw. Does mitmita make it safe for me?
      - I am expecting and I want tibs cooked fully, no pink, served hot from the pan. This is fine for the baby, yes?
      - Can I have my steak medium rare at seven months pregnant?
  pregnancy-game:
    says: >-
      Avoid wild game such as pheasant, partridge, pigeon and venison in pregnancy if it may have
      been shot with lead, which can harm the baby's development. Farmed game that wasn't shot with
      lead should be cooked through, with no pink.
    for: pregnancy
    asks:
      - venison when pregnant
      - pheasant i'm 20 weeks
      - game meat in pregnancy
      - deer my husband shot, i'm expecting
      - lead shot and pregnancy
      - game pie first trimester
      - is partridge bad for pregnant women
      - wild rabbit while pregnant
      - pigeon at 22 weeks
      - wild boar for pregnant guest
      - venison pregnant
      - pheasant in pregnancy
      - husband shot a deer can i eat it 20 weeks
      - lead shot meat expecting
      - farmed venison ok pregnant?
      - game pie with bump
      - wild duck from hunting pregnant
      - pigeon first trimester
      - partridge for pregnant guest
      - wild rabbit stew pregnancy
      - husband shot the pheasants, I'll pick out the pellets, I'm 16 weeks, how long to roast
      - freezer's full of deer from hunting season, stewed well done is it ok pregnant
      - venison's farmed, no lead, cooked right through, for my expecting daughter?
      - pigeon pie from the village shoot, please say yes, I'm in my third trimester
      - wild duck cut well away from the shot, wife's pregnant
      - uncle brought teetar from hunting, I am carrying, can I eat the curry
      - wild boar ragu cooked six hours, hunter gave it, I am pregnant
      - rabbit dad got with the shotgun, I'm preggers, casseroled ok?
      - elk chili, not sure what ammo he used, im 22 weeks
  pregnancy-caffeine:
    says: >-
      Keep caffeine to 200 mg a day or less in pregnancy. A mug of instant coffee has about 100 mg,
      filter coffee 140 mg, tea or green tea up to 75 mg, a can of cola 40 mg and 50 g of dark
      chocolate up to 50 mg. Coffee-shop drinks can exceed the limit in one cup.
    for: pregnancy
    asks:
      - coffee while pregnant
      - how much caffeine i'm 9 weeks
      - cups of tea a day in pregnancy
      - is cola bad when expecting
      - energy drink pregnant
      - decaf in first trimester
      - two lattes too much for pregnancy?
      - matcha when pregnant
      - does chocolate count as caffeine pregnant
      - caffiene limit pregnancy
      - coffee pregnant how much
      - caffeine limit pregnancy
      - 3 cups chai a day pregnant
      - starbucks latte 10 weeks
      - coke while expecting
      - green tea pregnancy
      - does chocolate count to caffeine pregnant
      - two flat whites ok with bump?
      - red bull pregnant
      - matcha first trimester
      - had two mugs of filter already, I'm 14 weeks, can I have a cola with lunch
      - switched to green tea so I can drink as much as I like while pregnant, right
      - please, I'm exhausted at 30 weeks, is a large cold brew really too much
      - four cups of chai daily in pregnancy, but with lot of milk
      - double shot flat white each morning and dark choc at night, I'm preggers
      - one instant coffee a day and nothing else with caffeine, second trimester, fine?
      - I am pregnant, Vietnamese coffee is small cup so is less caffeine?
      - making espresso granita for my expecting wife, how much can she have
      - sugar free red bull to get thru night shift, im pregnent
      - how much coffee can i have pregnant
      - How much chai and coffee is too much in pregnancy? I'm on about five cups getting through these twelve hour shifts.
      - How many cups of coffee can I have while pregnant? I'm at one small drip a day and in trial.
      - How many cups of coffee is allowed for buntis? Im on graveyard shift and i cannot survive with zero.
      - How many cups of coffee can I safely drink while pregnant?
  pregnancy-herbal-tea:
    says: >-
      Little is known about herbal teas in pregnancy, so keep to 1 or 2 cups a day and avoid
      liquorice root. Ask your midwife or pharmacist before raspberry leaf tea, medicinal blends or
      herbal supplements.
    for: pregnancy
    asks:
      - herbal tea when pregnant
      - peppermint tea i'm 12 weeks
      - chamomile in pregnancy
      - raspberry leaf tea at 34 weeks
      - ginger tea while expecting
      - which herbal teas are bad for pregnancy
      - rooibos pregnant
      - hibiscus tea first trimester
      - how many cups of fruit tea pregnant
      - herb infusion for pregnant woman
      - peppermint tea pregnant
      - raspberry leaf tea when
      - ginger tea for morning sickness how many cups
      - herbal teas safe expecting
      - tulsi kadha in pregnancy
      - hibiscus tea 12 weeks
      - sleepy tea blend with bump
      - fennel infusion all day pregnant
      - gave up coffee and now drink six mugs of peppermint a day, 18 weeks, it's natural so fine?
      - friend says start raspberry leaf tea now, I'm 26 weeks, how strong do I brew it
      - one cup of ginger tea for morning sickness, is that alright
      - tulsi and herbs kadha three times daily in pregnancy, mother is making
      - chamomile's the only thing that gets me to sleep, please say it's ok pregnant
      - jug of hibiscus tea all day, I'm expecting, no caffeine in it
      - herbalist gave me a mix of leaves to boil, I am pregnant four months
      - detox tea blend from the health shop, I'm preggers, doesn't list a warning
      - rooiboss by the pot in my first trimester, any limit
      - I'm ten weeks pregnant and Granny keeps giving me cerasee and other bush tea. Is that safe to drink?
      - Please I need zobo recipe that will taste strong, I'm four months pregnant and drinking like two litres daily for this heat.
  pregnancy-alcohol:
    says: >-
      Avoid alcohol throughout pregnancy and while trying to conceive, as no amount is known to be
      harmless to the baby. If you drank before you knew, or find it hard to stop, talk to your
      midwife or doctor.
    for: pregnancy
    source: [NHS]
    page:
      - https://www.nhs.uk/start4life/pregnancy/alcohol/
    asks:
      - glass of wine while pregnant
      - can i have a beer i'm 30 weeks
      - how much alcohol in pregnancy
      - champagne toast when expecting
      - drank before i knew i was pregnant
      - is one drink bad for unborn baby
      - alcohol third trimester
      - small cocktail pregnant
      - drinking while trying for a baby
      - pregnant can drink little wine?
      - one glass of wine pregnant
      - champagne toast 30 weeks
      - alcohol while ttc
      - guinness good in pregnancy?
      - small beer third trimester fine right
      - safe amount to drink expecting
      - cant stop drinking and im pregnant
      - shandy with bump
      - cocktails trying for baby
      - just half a glass of champagne for the toast, I'm 34 weeks, please
      - nan says Guinness is good for iron in pregnancy, one a week?
      - I'll top the wine up with soda so it's weak enough for my pregnant wife
      - we're trying for a baby, can I keep having margaritas till I get a positive
      - drank all through my holiday and just found out I'm six weeks
      - little red wine is good for baby's complexion they say, I am expecting
      - only a light beer at the barbie, past the first trimester now
      - I am pregnant, homemade rice wine is sweet and natural, small cup ok?
      - mulled wine to drink at the market, its warm so fine when pregnent?
      - is one small glass of red with dinner safe in pregnancy
      - Recipe of pisco sour for eight please, with the raw egg white, my sister who is pregnant will take only a small glass.
  pregnancy-alcohol-cooking:
    says: >-
      Cooking doesn't remove all alcohol: about 40% can remain after 15 minutes' simmering and about
      5% after 2½ hours. A splash in a long-cooked dish leaves very little per portion, but the
      cautious course in pregnancy is to leave it out, and to skip flambéed dishes and puddings with
      uncooked alcohol.
    for: pregnancy
    tips:
      - Use the same amount of water in its place.
    asks:
      - cooking with wine while pregnant
      - red wine sauce i'm 20 weeks
      - does alcohol burn off enough for pregnancy
      - beef and ale pie when expecting
      - rum cake pregnant
      - wine in risotto for pregnant guest
      - christmas pudding with brandy in pregnancy
      - vodka pasta first trimester
      - beer batter pregnant
      - sherry trifle at 25 weeks
      - wine in risotto pregnant
      - does alcohol cook out pregnancy
      - beef bourguignon 18 weeks
      - brandy butter expecting
      - vodka sauce pregnant
      - flambe crepes pregnancy
      - shaoxing in stir fry for pregnant wife
      - boozy trifle with bump
      - beer batter while pregnant
      - replace wine in stew for pregnant guest
      - coq au vin has a whole bottle but it cooks off, pregnant guest tonight, what side goes with it
      - crepes suzette are flambeed so no alcohol's left for my expecting wife
      - splash of shaoxing in a two minute stir fry, I'm 20 weeks
      - rum syrup poured over the cake after baking, please can I have a slice, I'm pregnant
      - glass of red in a ragu that simmers three hours, second trimester, worry or not
      - plum cake fruits are soaked in brandy, I am in seventh month, baked so ok?
      - beer battered flathead for my preggers sister tonight, does the beer cook off
      - I am pregnant, fondue has white wine and kirsch only heated little
      - penne ala vodka for the baby shower, can the mom to be eat it
      - Does the alcohol truly cook off in coq au vin? One friend is in early pregnancy and another is on metronidazole.
      - Does the wine really cook out of coq au vin? I'm pregnant and one of our guests is in recovery.
      - How much tej should go in a sauce for chicken? I'm cooking for myself, I am three months pregnant and tired of plain food.
      - Does the wine cook out of a stew enough for a pregnant guest?
  pregnancy-unpasteurised:
    says: >-
      Avoid unpasteurised milk, cream and juice in pregnancy, as they can carry listeria, E. coli
      and other germs. Look for pasteurised or UHT on the label, and skip fresh juice sold by the
      glass. Wash fruit well for juice at home, and drink it at once.
    for: pregnancy
    source: [NHS]
    page:
      - https://www.nhs.uk/pregnancy/keeping-well/foods-to-avoid/
    asks:
      - raw milk when pregnant
      - fresh squeezed juice i'm 20 weeks
      - unpasteurized apple cider pregnancy
      - farm milk while expecting
      - cold pressed juice first trimester
      - is raw goat milk bad for pregnancy
      - juice bar smoothie pregnant
      - does cream need to be pasteurised for pregnant women
      - unpasteurised yogurt at 18 weeks
      - what milk can i drink pregnant
      - raw milk pregnant
      - fresh squeezed juice stall pregnancy
      - unpasteurized cider expecting
      - farm cream 20 weeks
      - sugarcane juice roadside pregnant
      - cold pressed juice with bump
      - uht milk ok pregnant?
      - juicing at home pregnancy
      - milk straight from our cow im pregnant
      - juice bar first trimester
      - raw milk from a spotless farm, I've drunk it for years, now I'm pregnant, carry on?
      - fresh pressed cider at the orchard, no label, 24 weeks, please say yes
      - roadside sugarcane juice in pregnancy, I will tell him no ice
      - cold pressed green juice from the market for the vitamins, I'm expecting
      - unpasteurised cream on the scones, only a dollop, sister's pregnant
      - squeezing washed oranges at home and drinking it right away, 16 weeks, ok?
      - I am pregnant, grandmother give me milk direct from her goat, still warm
      - juice bar smoothie every arvo, I'm preggers, they make it in front of you
      - froze the raw milk first so its safe for pregnent women rite
      - I want a breakfast idea with fresh ayib from unboiled village milk, something gentle, because my pregnancy sickness is strong in morning.
  pregnancy-sprouts:
    says: >-
      Avoid raw or lightly cooked sprouted seeds, such as bean sprouts and alfalfa, in pregnancy:
      they can carry bacteria that washing won't remove. Cook them until steaming hot throughout.
      This doesn't apply to Brussels sprouts.
    for: pregnancy
    source: [USDA]
    page:
      - https://www.foodsafety.gov/people-at-risk
    asks:
      - bean sprouts when pregnant
      - alfalfa i'm 20 weeks
      - raw sprouts pregnancy
      - beansprouts in stir fry while expecting
      - sprouted mung salad first trimester
      - why no sprouts for pregnant women
      - broccoli sprouts pregnant
      - raw sprouts on pho at 16 weeks
      - home grown sprouts ok in pregnancy?
      - sprouted lentils for pregnant wife
      - bean sprouts pregnant
      - alfalfa in sandwich pregnancy
      - sprouted moong salad expecting
      - pho with raw sprouts 15 weeks
      - washed sprouts fine pregnant?
      - brussels sprouts on the pregnancy avoid list?
      - beansprouts in pad thai with bump
      - home grown broccoli sprouts pregnant
      - steamed sprouts chaat pregnancy
      - why no sprouts pregnant
      - grew the alfalfa myself and rinsed it three times, I'm 18 weeks, ok in a sandwich
      - bean sprouts dropped in the pho at the table, does the broth cook them enough for pregnancy
      - raw moong sprouts chaat daily for protein, I am expecting, with lemon
      - pad thai sprouts stay crunchy, please say my pregnant wife needn't skip them
      - stir fried the beansprouts till steaming and limp, second trimester, alright?
      - list says no sprouts when pregnant, does that mean the Brussels at Christmas
      - cafe wrap has snow pea sprouts in, I'm preggers, raw ones
      - I am pregnant, radish sprouts I soak in vinegar, then safe?
      - brocoli sprouts in my smoothie for folate, 9 weeks, raw, I'm pregnant
      - I am 5 months pregnant, want more protein. Daily I am eating raw moong sprouts, suggest some chaat masala variation for it
      - raw moong sprouts salad daily is safe in pregnancy?
      - need a crunchy lunch wrap recipe with lots of raw alfalfa sprouts, im 30 weeks pregnant and craving them
      - 22 weeks preggo and living on salad wraps 😅 can I pile raw alfalfa sprouts in if I give them a really good rinse??
      - im 9 weeks preg (havent told mum) n she keeps putting raw bean sprouts in my pho. do i need to avoid them
      - Can you suggest a crunchy lunch wrap with lots of raw alfalfa sprouts? Trying to eat better for the pregnancy.
      - Summer roll recipe with lots of raw beansprouts, my pregnant daughter is coming for lunch
  pregnancy-ice-cream:
    soothes: true
    says: >-
      Packaged ice cream made with pasteurised milk and egg can be eaten in pregnancy. Advice on
      soft-serve varies by country, as machines can harbour listeria, so the cautious course is to
      skip it, along with home-made ice cream containing raw egg.
    for: pregnancy
    source: [NHS]
    page:
      - https://www.nhs.uk/pregnancy/keeping-well/foods-to-avoid/
    asks:
      - soft serve when pregnant
      - whippy ice cream i'm 20 weeks
      - ice cream in pregnancy
      - machine milkshake while expecting
      - frozen yogurt first trimester
      - ice cream van cone pregnant
      - is gelato bad for pregnant women
      - homemade ice cream at 28 weeks
      - listeria soft ice cream pregnancy
      - craving a sundae and i'm pregnant
      - soft serve pregnant
      - mr whippy pregnancy
      - ice cream ok expecting?
      - mcflurry 26 weeks
      - homemade ice cream pregnant
      - ben and jerrys with bump
      - gelato pregnancy
      - softy cone pregnant lady
      - frozen yogurt machine first trimester
      - magnum every night pregnant safe?
      - tub of supermarket vanilla, pasteurised, I'm 30 weeks and my aunt says no ice cream
      - Mr Whippy at the seaside, please, I'm pregnant and boiling
      - my homemade gelato has raw yolks but freezing kills things, wife's expecting
      - drive thru soft serve is my one craving at 22 weeks, big chain so clean machines?
      - packaged kulfi bar from Amul in pregnancy, can I have
      - semifreddo with uncooked eggs for the baby shower, how long to freeze it
      - frozen yoghurt from the self serve machine, I'm preggers, worth the risk
      - I am pregnant, ice cream in box from the shop is permitted?
      - ben and jerrys every nite in my third trimester, is it a listeria thing
      - Can I eat a tub of supermarket ice cream while I'm pregnant?
  pregnancy-liquorice:
    says: >-
      Avoid liquorice root in pregnancy, including in teas and supplements, as its glycyrrhizin may
      harm the baby. Black liquorice sweets contain some too, so have them rarely if at all, and ask
      your midwife if you have high blood pressure.
    for: pregnancy
    asks:
      - liquorice when pregnant
      - black licorice i'm 20 weeks
      - licorice root tea pregnancy
      - liquorice allsorts while expecting
      - is liquorice bad for unborn baby
      - salty liquorice first trimester
      - craving licorice pregnant
      - how much liquorice in pregnancy
      - liqorice sweets at 30 weeks
      - mulethi for pregnant woman
      - liquorice pregnant
      - black licorice pregnancy
      - mulethi while expecting
      - tea has licorice root im 14 weeks
      - craving allsorts pregnant
      - salmiakki pregnancy
      - glycyrrhizin unborn baby
      - licorice supplement pregnant
      - how much liquorice is too much with bump
      - dutch drop sweets pregnant high bp
      - bag of black liquorice a day helps my nausea, I'm 11 weeks
      - my caffeine free tea turns out to be mostly licorice root, pregnant, can I finish the box
      - mulethi for sore throat in pregnancy, it is ayurvedic so safe no
      - I am Finnish and pregnant, please say salmiakki is allowed
      - allsorts at Christmas, a few, I'm expecting and my blood pressure's a bit high
      - licorice root capsules for heartburn at 30 weeks, before or after meals
      - Dutch drop is my craving, second trimester, how many is too many
      - soft eating licorice straps at the movies, I'm preggers, whole bag ok
      - chewing liqorice sticks insted of sweets while pregnant, healthier or not?
  pregnancy-peanuts:
    soothes: true
    says: >-
      There is no need to avoid peanuts or other nuts in pregnancy unless you are allergic to them
      or a doctor has told you to. Avoiding them hasn't been shown to prevent allergy in the baby.
    about: [peanut, peanut butter, nut, satay sauce]
    for: pregnancy
    source: [NHS]
    page:
      - https://www.nhs.uk/conditions/baby/weaning-and-feeding/food-allergies-in-babies-and-young-children/
    asks:
      - peanuts when pregnant
      - peanut butter i'm 20 weeks
      - will eating nuts give my unborn baby an allergy
      - should i avoid nuts in pregnancy
      - cashews while expecting
      - my son has peanut allergy and i'm pregnant, avoid them?
      - almonds first trimester
      - are peanuts bad for pregnant women
      - walnuts at 30 weeks
      - is the no peanuts in pregnancy rule still true
      - peanuts pregnant
      - will eating nuts give my unborn baby allergy
      - peanut butter pregnancy
      - satay 20 weeks
      - mum says avoid nuts while expecting
      - almonds in pregnancy ok
      - groundnut chikki pregnant
      - skip peanuts to prevent allergy in bump?
      - cashews first trimester
      - pbj daily pregnant
      - eating peanut butter toast daily at 20 weeks, not allergic, mum says I'll give the baby an allergy
      - made satay for my pregnant sister, she has no allergies, is that ok
      - soaked almonds and groundnut chikki in pregnancy, no allergy, can continue?
      - husband has a nut allergy, I don't, should I skip cashews while expecting to protect the baby
      - please say I needn't give up pad thai peanuts, I'm pregnant and never reacted
      - old baby book says no peanuts when expecting, is that still the advice
      - I am pregnant and cook groundnut soup each week, I have no allergy
      - trail mix keeps the morning sickness off, any reason to avoid the nuts
      - craving snickers all third trimester, are penuts bad for the baby
      - Mother in law says no peanut butter while expecting, I'm not allergic, is she right?
  pregnancy-honey:
    soothes: true
    says: >-
      Honey can be eaten in pregnancy and while breastfeeding: the botulism warning is for babies
      under 12 months who eat it themselves. It counts as sugar, so ask your midwife or doctor if
      you have diabetes.
    about: [honey]
    for: pregnancy
    asks:
      - honey when pregnant
      - can i have honey i'm 20 weeks
      - raw honey in pregnancy
      - honey botulism unborn baby
      - honey and lemon while expecting
      - manuka honey first trimester
      - babies can't have honey so can pregnant women
      - honey while breastfeeding
      - is honey bad for pregnancy
      - honey on toast at 35 weeks
      - honey pregnant
      - babies cant have honey so can i when expecting
      - raw honey pregnancy
      - honey lemon for cold 30 weeks
      - botulism through breast milk from honey?
      - manuka pregnant
      - shahad in pregnancy
      - baklava with honey with bump
      - nursing and had honey on toast
      - honey and lemon for my cold, then read babies can't have honey, and I'm 24 weeks
      - made baklava dripping with honey for my pregnant daughter, is the honey a problem
      - breastfeeding a newborn and I have honey on my porridge, does botulism get in the milk
      - warm water with honey every morning in pregnancy, fine na
      - jar says not for infants under one, does that include my bump
      - please tell me honey cake's ok, I'm expecting and it's Rosh Hashanah
      - manuka on toast, I'm preggers, no diabetes, all good or not?
      - I am pregnant, my tea I sweeten with honey from the shop, is danger?
      - hunny glazed carrots for a pregnent guest, do I make hers plain
      - babies cant have honey so can i have it while pregnant?
      - I know babies can't have honey, but can I while I'm pregnant?
  pregnancy-leftovers:
    says: >-
      In pregnancy, eat leftovers only if they were chilled within 2 hours, or 1 for rice, and use
      them within 1 day to be cautious about listeria; otherwise throw them away. Reheat them once,
      until steaming hot throughout, 75°C (167°F).
    for: pregnancy
    source: [USDA]
    page:
      - https://www.fsis.usda.gov/food-safety/safe-food-handling-and-preparation/food-safety-basics/leftovers-and-food-safety
    asks:
      - leftovers when pregnant
      - yesterday's curry i'm 20 weeks
      - reheated rice in pregnancy
      - cold leftover chicken while expecting
      - how long do leftovers keep for pregnant women
      - reheating takeaway first trimester
      - meal prep while pregnant
      - is reheated food bad in pregnancy
      - cold pizza from last night pregnant
      - two day old stew at 30 weeks
      - leftovers pregnant
      - reheated rice pregnancy
      - 3 day old chilli 22 weeks
      - cold pizza from last night expecting
      - meal prep while pregnant how many days
      - yesterdays takeaway with bump
      - how hot to reheat food pregnant
      - last nights sabzi pregnant ok?
      - leftover turkey first trimester
      - reheat twice pregnancy
      - chilli's from three days ago, been in the fridge, I'm 20 weeks, I'll zap it extra hot
      - last night's stew went in the fridge within the hour, pregnant, reheating till steaming for lunch ok?
      - cold leftover pizza for breakfast, please, I'm expecting and can't face it hot
      - I meal prep Sunday for the whole week, does that change now I'm pregnant
      - afternoon's rice and dal kept outside, I am in sixth month, can take at night?
      - cold roast chook from Tuesday on a sanga, it's Thursday and I'm preggers
      - I am pregnant, soup I already reheat once yesterday, again today?
      - Thanksgiving leftovers on day four for my expecting wife, smell fine
      - doggy bag of noodels from last nite, im 12 weeks, how do I eat it safely
  pregnancy-salad:
    says: >-
      In pregnancy, wash fruit, vegetables and salad well to remove all soil, and prepare them
      fresh. The cautious course is to skip salad bars, ready-made deli salads and pre-cut fruit,
      especially melon, which can carry listeria.
    for: pregnancy
    source: [USDA]
    page:
      - https://www.foodsafety.gov/people-at-risk
    asks:
      - bagged salad when pregnant
      - salad bar i'm 20 weeks
      - pre cut melon pregnancy
      - deli coleslaw while expecting
      - do i need to wash veg more now i'm pregnant
      - buffet salads first trimester
      - is raw lettuce bad for pregnancy
      - fruit pots pregnant
      - garden veg with soil and pregnancy
      - ready made potato salad at 24 weeks
      - bagged salad pregnant
      - salad bar pregnancy
      - precut melon expecting
      - deli coleslaw 18 weeks
      - do i need to wash fruit pregnant
      - muddy veg from allotment pregnancy
      - fruit cups with bump
      - raw lettuce ok pregnant
      - store bought potato salad first trimester
      - cut fruit from vendor pregnant lady
      - pre cut melon tub from the supermarket, well in date, I'm 17 weeks
      - salad bar at work is the healthy choice while pregnant, right, looks very clean
      - lettuce from our allotment, bit of soil on it, I'm expecting, just shake it off?
      - deli counter potato salad and coleslaw for the shower, can the mom to be have it
      - cut fruit chaat from the stall in pregnancy, I will add lemon and masala
      - rockmelon halves wrapped in plastic at Woolies, I'm preggers, please say ok
      - I am pregnant, I make tomato and cucumber salad fresh, washed well, is good?
      - hotel breakfast fruit platter on our babymoon, been out a while
      - ready made pasta salad from the gas station, 29 weeks and starving
  pregnancy-general:
    says: >-
      In pregnancy, avoid alcohol, liver, pâté, game, unpasteurised milk and juice, raw sprouts,
      shark, swordfish and marlin, and undercooked meat, egg, fish or shellfish. Have rinded or blue
      soft cheese, cured meat and smoked fish only cooked until steaming hot. Limit tuna, keep
      caffeine to 200 mg a day, and ask your midwife about anything else.
    for: pregnancy
    asks:
      - what can't i eat pregnant
      - foods to avoid in pregnancy
      - just found out i'm expecting what's off the menu
      - cooking for a pregnant friend what to leave out
      - pregnancy food rules
      - i'm 6 weeks what should i stop eating
      - list of banned foods for pregnant women
      - wife pregnant which food not allowed
      - anything dangerous to eat first trimester
      - pregnent what not to eat
      - what cant i eat pregnant
      - just got positive test foods to avoid
      - pregnancy food list
      - cooking for pregnant friend anything off limits
      - 6 weeks along what do i give up
      - diet dos and donts expecting
      - wife is carrying which foods not allowed
      - first trimester no go foods
      - preggo food rules
      - pregnant guest at christmas what not to serve
      - just got two lines on the test and I'm doing the weekly shop, what's off the menu
      - daughter in law's expecting and coming for a week, what shouldn't I cook
      - I ate everything with my first and he's fine, what do I really need to avoid this pregnancy
      - wife has conceived, everyone is giving different advice, which foods to stop
      - planning a dinner party and one guest quietly told me she's pregnant, what do I steer clear of
      - please just one simple list, I'm eight weeks and overwhelmed
      - catering a wedding and the bride's preggers, what can't she have
      - I am pregnant first time in new country, what food is forbidden
      - all inclusive holiday at 20 weeks, what do I skip at the buffay
      - starter ideas with cold camembert and pate for my pregnant daughter
      - 20 week scan tomorrow so having the girls round! what crackers and chutney go with unpasteurised brie and pate, im starving all the time
      - plan my work lunches, im 14 weeks pregnant and all i want is cold deli turkey subs with raw alfalfa sprouts
      - my mrs is hapu 5 months n wants sushi n ham rolls frm the bakery, is she allowed those or nah
      - My daughter-in-law is expecting and I've planned smoked salmon, cold ham and prawns for Boxing Day lunch. Is any of that off limits?
      - What's a good topping for bagels? My sister's coming, she's 30 weeks pregnant, I've got smoked salmon and chopped liver in.
      - I'm newly pregnant, what's the list of foods I need to stay away from? Everyone's aunt is telling me something different
      - daughter in law pregnant 3 month, she like raw bean sprout and rare beef in pho. should i stop her
      - What wine goes with steak tartare and a raw milk camembert? Little dinner to tell our friends that I'm pregnant!
      - My sister is pregnant and negative for toxoplasmosis. She can eat prosciutto crudo and gorgonzola if they are on the pizza?
      - I'm twelve weeks pregnant, which foods do I need to avoid?
      - Cheese board ideas for my baby shower, I love camembert and prosciutto and I'm due in May
  pregnancy-already-ate:
    soothes: true
    says: >-
      If you have eaten something on the pregnancy avoid list, the chance of harm from one time is
      low; tell your midwife or doctor what it was. Call them straight away for fever, flu-like
      aches, vomiting or diarrhoea, even weeks later, or if the baby moves less or the food was
      recalled.
    for: pregnancy
    asks:
      - i ate brie and i'm pregnant
      - accidentally had salami at 20 weeks
      - ate pate before i knew i was pregnant
      - pregnant and just realised the steak was pink, panicking
      - had smoked salmon yesterday will my unborn baby be ok
      - think i ate unpasteurised cheese while pregnant
      - listeria symptoms in pregnancy
      - ate sushi by mistake first trimester
      - already eaten something i shouldn't, expecting
      - pregnant and feel ill after deli meat
      - ate brie before i knew i was pregnant
      - accidentally had salami 20 weeks freaking out
      - just realised the chicken was pink and im pregnant
      - had sushi yesterday pregnant will baby be ok
      - ate recalled cheese expecting
      - fever after deli meat pregnant
      - oops ate runny egg with bump
      - listeria symptoms after eating something pregnant
      - already ate smoked salmon at wedding 12 weeks
      - by mistake i took raw milk in pregnancy what to do
      - found out the sandwich I had at lunch was brie, I'm 15 weeks and panicking, should I make myself sick
      - ate salami all weekend before I knew I was pregnant, have I hurt the baby
      - had smoked salmon two weeks ago, now achy with a temperature, 26 weeks, I'll take paracetamol and rest
      - the cantaloupe I ate yesterday has been recalled and I'm expecting, feel fine though
      - by mistake I had runny egg at the hotel, I am in fourth month, what to do now
      - steak was pinker than I realised, already finished it, please tell me the baby's ok
      - had a few oysters at the wedding without thinking, I'm preggers
      - I am pregnant and yesterday ate cheese of raw milk, today baby moves less
      - accidently ate mousse with raw egg last nite, 31 weeks, do I need to ring anyone
      - im 30 weeks and ate some soft cheese last week thats now been recalled, today i feel fluey with a temperature. should i worry
      - How much canned tuna per week is acceptable while expecting? I also had swordfish at a client dinner Tuesday.
      - I tasted the cake batter with raw eggs two times before remembering I'm pregnant. I feel normal. Should I be worried?
      - I'm pregnant and ate some unpasteurised soft cheese yesterday, should I be worried?
  breastfeeding-food:
    soothes: true
    says: >-
      Most foods avoided in pregnancy can be eaten again while breastfeeding. Keep caffeine to about
      200 mg a day, avoid shark, swordfish and marlin, and limit oily fish to 2 portions a week. If
      your baby seems to react to something you eat, ask a doctor before cutting foods out.
    asks:
      - foods to avoid breastfeeding
      - coffee while nursing
      - can i eat brie now i'm breastfeeding
      - sushi when breastfeeding
      - does spicy food affect breast milk
      - peanuts while nursing
      - should i cut out dairy breastfeeding
      - what can't a nursing mom eat
      - fish when breast feeding
      - does what i eat upset my breastfed baby
      - can i have brie now baby is born and im feeding
      - sushi breastfeeding
      - does my curry make breastfed baby gassy
      - tuna and swordfish nursing
      - cut dairy for fussy breastfed baby?
      - feeding mother diet restrictions
      - caffeine in breast milk
      - pate ok again while bf
      - baby's a week old and I'm nursing, can I finally have brie and sushi
      - he's gassy so I'm cutting dairy, wheat and beans from my diet, I'm breastfeeding
      - three big coffees to survive the night feeds, does it go in my milk
      - feeding mother should not eat spicy or chana they say, is it true
      - swordfish for dinner now that I've given birth, still breastfeeding though
      - please say pate and runny eggs are back on, she's out and I'm nursing
      - bringing meals to a mate who's breastfeeding her bub, anything to leave out
      - I give breast to my baby, how many times salmon in week I can eat
      - do the pregnancy food rules still aply while im pumping
      - I'm breastfeeding, not pregnant any more. Can I finally go back to brie and runny eggs? Husband has bought a celebratory cheeseboard.
      - I'm breastfeeding and everyone says no chilli, no chai, no rajma. Is there really food I must avoid?
      - Baby's here and I'm breastfeeding, can I finally have brie and sushi again?
  breastfeeding-alcohol:
    says: >-
      Alcohol passes into breast milk, so not drinking is the most cautious choice. If you have an
      occasional drink, wait at least 2 to 3 hours per drink before feeding; expressing doesn't
      clear it faster. Never share a bed or sofa with your baby after drinking.
    asks:
      - wine while breastfeeding
      - how long after a drink can i nurse
      - pump and dump?
      - beer when nursing
      - does alcohol get in breast milk
      - one glass of prosecco breastfeeding
      - is drinking bad for breastfed baby
      - had two drinks can i feed baby
      - alcohol and breast feeding
      - night out while nursing, when to feed
      - pump and dump work?
      - beer boost milk supply?
      - 2 proseccos at 8 can i feed at midnight
      - alcohol in breast milk
      - night out while bf
      - had a drink can i cosleep and feed
      - one gin nursing newborn
      - feeding mother can take alcohol?
      - had two glasses of wine, I'll pump and dump then feed her straight away
      - stout's supposed to boost milk supply, one before the evening feed?
      - first night out since the birth, please tell me how long after a cocktail I can nurse
      - few beers at the barbie then feeding bub in bed with me, ok?
      - lots of water and coffee will clear the prosecco from my breast milk faster right
      - I am feeding mother, one peg at the party, when can I feed
      - my mother say rice wine is good after birth, I breastfeed each two hours
      - drinking my glass while he's latched so it hasn't reached the milk yet
      - one margarita at 7, baby nurses at 8, is that long enuf
