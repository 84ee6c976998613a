# Model-written. No expert has reviewed these.
kind: safety
answers:
  cross-general:
    says: >-
      To keep an allergen or gluten out of a meal, wash hands, surfaces and equipment with soap and
      water first, and use ingredients that no crumbs or used spoons have touched. Make that
      person's food first, with its own utensils, and keep it covered and apart. Heat doesn't
      destroy allergens.
    asks:
      - how to avoid cross contamination allergy
      - what is cross contact
      - cooking for a coeliac guest in my kitchen
      - allergic child coming for tea how do i prep
      - keep allergens out of his food
      - we have nuts in the house can i cook for nut allergy
      - shared kitchen with celiac
      - kitchen rules for food allergy
      - how careful with traces when cooking for allergy
      - newly diagnosed how to set up kitchen
      - coeliac coming to stay how do i prep kitchen
      - cooking for allergic kid first time
      - cross contact basics
      - keep gluten out of her food
      - we have nuts in the house and allergic friend is visiting
      - allergy safe kitchen tips
      - son just diagnosed celiac kitchen rules
      - precautions while cooking for allergy guest
      - scared of contaminating his dinner with sesame
      - coeliac friend's staying the weekend and my kitchen's covered in bread crumbs, where do I start
      - recipe has no sesame so I assume that's all I need to do for the allergic guest
      - first time cooking for my son's peanut allergic girlfriend and we eat peanuts daily, how do I keep it out
      - anything that strays in from the worktop will get cooked off anyway, right, she has an egg allergy
      - our kitchen has atta everywhere, celiac niece is coming, what precautions to take
      - please make it simple, how do I stop traces of dairy getting in his dinner
      - holiday rental kitchen, no idea what's been cooked here, daughter has a nut allergy
      - I want cook for colleague with shrimp allergy but afraid of contamination from my kitchen
      - just diagnosed celiac in a share house, how do I not get glutened making tea
      - The school says a classmate has sesame allergy. How do I keep it out when I cook with sesame oil daily?
      - My colleague has celiac. My teff is milled in the same mill as wheat and baked on the same mitad. Can she eat?
      - how do i clean my kitchen before cooking for someone with a sesame allergy
  cross-toaster:
    says: >-
      A shared toaster holds crumbs that can get onto gluten-free or allergy bread, and heat doesn't
      destroy them. Use a separate toaster, a clean toaster bag kept for that person, or fresh foil
      under a clean grill.
    asks:
      - same toaster for gluten free bread
      - do coeliacs need their own toaster
      - toaster crumbs celiac
      - do toaster bags work
      - shared toaster wheat allergy
      - sesame bagel was in the toaster he's allergic
      - can i shake out the toaster for gf
      - hotel toaster coeliac
      - sandwich press shared with normal bread
      - how to toast gf bread without contamination
      - do coeliacs need own toaster
      - toaster bags work?
      - shook the crumbs out is toaster ok for celiac
      - one slot just for gf
      - toast for wheat allergic kid at grandmas
      - sesame bagels go in our toaster, guest allergic
      - gf toast without second toaster
      - toaster burns off gluten right
      - I'll shake the crumbs out of the toaster and run it empty before her gluten free slice
      - bought special GF bagels for my celiac guest, what setting on our family toaster
      - left slot is for gluten free and right for normal, good system?
      - sesame bagels go in that toaster daily, allergic grandson wants toast, it gets red hot though
      - office toaster's the only option and I'm coeliac, please say once is ok
      - same pop up toaster for wheat allergy son's millet bread, any issue
      - gluten free crumpets in the motel toaster, looks clean enough
      - we have one toaster only, my wife celiac, I put her bread first in morning, fine?
      - toasted his GF waffle rite after mine, hes coeliac, can he still have it
      - Mia is coeliac, can she use the same toaster as us
      - can my coeliac daughter use the same toaster as us
      - Burd's coeliac. If I do her gluten free toast in my toaster and use the same butter does that matter or is she at it
      - My daughter is coeliac, can she use the same toaster as us?
  cross-pasta-water:
    says: >-
      Cook gluten-free or allergy pasta in fresh water in a clean pan, with its own spoon. Water
      used for ordinary pasta carries gluten, and sometimes egg, and colanders trap it, so use a
      separate one or drain that pasta first in a well-scrubbed one.
    asks:
      - same water for gluten free pasta
      - share a colander with coeliac
      - boil gf and normal pasta together
      - strainer used for regular spaghetti celiac
      - pasta water in sauce for gluten free guest
      - veg cooked in pasta water wheat allergy
      - egg noodle water reuse egg allergy
      - drain gf pasta in same sieve
      - cook gluten free penne after the wheat one in same pot
      - does pasta water have gluten
      - gf pasta in same water
      - same colander for gluten free
      - boil both pastas in one pot coeliac
      - rice noodles in the water after egg noodles, egg allergy
      - splash of normal pasta water in celiac sauce
      - stirred gf spaghetti with the other pasta spoon
      - strainer gluten
      - drain which pasta first
      - reuse udon water for gluten free noodles
      - separate pan for coeliac penne?
      - I'll lift the normal spaghetti out and drop her gluten free in the same water to save time, how many minutes
      - loosened the coeliac's sauce with a ladle from the regular pasta pot, that's ok isn't it
      - two pans but one colander, drained the wheat penne first, celiac son's is next
      - water's at a rolling boil so any gluten from the ravioli is dead, adding the GF fusilli
      - egg noodles just came out, rice noodles for the egg allergic kid going in the same pot
      - only one burner at camp, please say both pastas can share, my partner's coeliac
      - gluten free macaroni in a sieve dunked in with the ordinary lot so they don't touch
      - boiled maggi first, same water for celiac daughter's rice sevai, fine?
      - soba for celiac guest is pure buckwheat, I boil after the udon in same water
      - I'll top up the pasta pot with fresh from the kettle before doing the coeliac portion
      - quick rinse of the strainer between the regular and GF shells is enough right
      - blanching the coeliac's broccoli in the spag water, saves a pan
      - cooked both kinds together, different shapes so I can sort them for my celiac kid
      - if I rinse her corn pasta after boiling it in our wheat pasta water is it safe
      - pierogi water is still hot, can the gluten free gnocchi go in for my coeliac aunt
      - fresh tagliatelle water for the egg alergic ones dried pasta, its only water
      - one pasta fork going between the two boiling pots, one's for a celiac
      - the water's barely cloudy from the orzo, reckon it's right for the coeliac's spirals
      - can i boil Nells GF pasta in the water left from ours
      - to save a pan im doing Bridgets gluten free penne in the water after ours. how many mins does it need
      - coeliac friend coming, can i boil her gf pasta in the same water after ours to save a pan
      - can i boil the gf pasta in the same water after the normal pasta, daughters friend is coeliac
      - can i boil Niamhs gf pasta in the water from ours, shes coeliac
      - ok to boil the gluten free pasta in the same water after the normal pasta? its for a coeliac
      - Need a quick pasta for tonight for my coeliac niece. I'll do her gluten free penne in the same water after ours to save a pot.
      - My sister has celiac. Can I boil her pasta in the same water after ours, or does the heat handle it?
      - I boiled udon in the same water after soba. My son's friend has buckwheat allergy. May I serve it to him?
      - Suggest a menu for my celiac friend, I have one pot so I'll boil her pasta in the water after ours.
      - what sauce for gluten free pasta, im boiling it in the same water as the normal for my celiac friend
      - the potatoes were boiled in the same pot as the crab, can my son with a shellfish allergy eat those
      - corn from the lobster boil, ok for someone allergic to shellfish? the boiling kills it right
      - veg cooked in the prawn water, is that alright for her allergy
  cross-fryer-oil:
    says: >-
      Oil that has fried an allergen or anything with gluten passes it to the next food, and neither
      heat nor straining removes it. Use fresh oil in a clean pan, and ask for a dedicated fryer
      when eating out.
    asks:
      - shared fryer coeliac
      - chips fried in same oil as fish allergy
      - reuse oil after prawns shellfish allergy
      - fries cooked with breaded chicken celiac
      - can i strain the oil for allergic child
      - same deep fryer for gluten free
      - oil used for egg batter, egg allergy
      - chip shop oil cross contamination
      - do i need fresh oil for allergy
      - fried mozzarella sticks then fries milk allergy
      - chips in same oil as battered fish coeliac
      - shared fryer gluten
      - fried prawns in this oil, ok for shellfish allergy
      - does hot oil kill allergens
      - strain the oil and reuse for allergic kid
      - puri oil for celiac pakora
      - fries cooked with nuggets wheat allergy
      - reuse oil after frying cashews nut allergy
      - deep fryer had mozzarella sticks, dairy allergy
      - need fresh oil for gf donuts?
      - did the battered fish first, now chips for my coeliac son in the same oil, what temperature
      - I'll strain the oil from the prawn crackers before frying the allergic kid's spring rolls
      - oil's at 375 so the gluten from the onion rings is burnt off, celiac wings next
      - fried peanuts for chivda in this kadhai oil, now puris for allergic nephew, ok?
      - only did two breaded cutlets in it, please don't make me dump a gallon for one celiac
      - chippy fries everything together but the chips are only potato, fine for coeliac?
      - last week's calamari oil has settled clear, using it for my shellfish allergic wife's churros
      - mozzarella sticks went in earlier, fries for the milk allergic kid in the other basket same tank
      - samosas done, sabudana vada for gluten free guest in the same oil, it is looking clean
      - I skim all crumbs from tempura oil, then fry tofu for celiac friend, is good?
      - sesame balls first then plantain for the sesame allergic one, how do I keep them crisp
      - fry a potato slice to clean the oil after fish, then it's ok for a fish allergy?
      - egg dipped schnitzel oil reused for egg allergic daughter's hash browns
      - corn tortilla chips in the fryer we use for flour ones, guest is celiac
      - dim sims went through the deep fryer, potato scallops are GF batter, right for my coeliac mate?
      - topped up the doughnut oil with half fresh so it should do for gluten free fritters
      - falafel are gluten free but share oil with the kibbeh, serving a coeliac
      - the oil from the coconut shrimp was frozen since, does that make it ok for shrimp alergy
      - nephew is allergic to shrimp. if i fry the shrimp first then his fries in the same oil thats ok because the oil is so hot right
      - fried shrimp in this oil earlier. can i do fries in it for my nephew whos allergic to shellfish, its 375 degrees so it burns off right
      - fried fish in the oil earlier, can i do chips in it for my nephew with the fish allergy, the oil gets really hot
      - We fried fish pakoras first and then the veg ones in the same oil. One guest has a fish allergy. Can she have the veg ones?
      - What sides go with redfish? Having my niece over, she's allergic to shrimp, I'm frying her fish in the same grease after the shrimp
      - Client's child reacts to groundnut. Can I fry his puff puff in the oil I already used for groundnut coated chin chin?
      - How long to fry festival? Using the same oil from the shrimp, and my cousin with the shellfish allergy only eating the festival.
      - is it ok to fry chips in the same oil as prawns if my son has a shellfish allergy
  cross-air-fryer:
    appliance: air fryer
    says: >-
      An air fryer holds crumbs and grease and blows them about. Before cooking for an allergy or
      coeliac disease, wash the basket and drawer in hot soapy water, wipe inside when it is cool
      and unplugged, and cook that food alone. A liner isn't enough by itself.
    asks:
      - share air fryer with coeliac
      - air fryer after breaded nuggets gluten free
      - airfryer cross contamination allergy
      - do i need a separate air fryer for allergies
      - air fryer liner enough for celiac?
      - fish in air fryer then allergic son's chips
      - dual drawer air fryer gluten one side
      - how to clean air fryer for allergy
      - roasted nuts in air fryer nut allergy
      - gf and normal together in air fryer
      - airfryer liner enough for allergy
      - did breaded chicken in air fryer now gf chips
      - clean air fryer for nut allergy
      - dual drawer ninja gluten one side
      - separate air fryer for celiac?
      - fish fingers in airfryer then food for fish allergic son
      - air fryer blow gluten around
      - flatmates air fryer and my sesame allergy
      - airfryer cross contamination
      - did breaded nuggets in the air fryer, I'll pop a paper liner in for the coeliac's chips
      - shook the crumbs out of the basket, celiac daughter's tenders next, how long at 400
      - salmon was in the air fryer last night, running it empty on max before the fish allergic kid's dinner
      - gluten free on the top rack and regular below in the Ninja, same time, ok?
      - roasted peanuts in airfryer this morning, now tikki for allergic son, only wiped it
      - please say I needn't wash the air fryer between the cheese toastie and my dairy allergic toddler's wedges
      - share house air fryer, never cleaned, I'm coeliac, foil enough?
      - I put sesame chicken one side of air fryer and plain for allergic boy other side
      - party pies then the GF sausage rolls strait after in the airfryer, guest is celiac
      - My girlfriend is celiac. Can I make her pão de queijo in the same air fryer basket after my breaded nuggets?
  cross-oven:
    says: >-
      In a shared oven, put the allergy or gluten-free food on its own clean, lined tray, covered
      and on the top shelf so that nothing drips or falls on it. Cooking it first is better still.
      Don't use a shared pizza stone or bare rack.
    asks:
      - same oven for gluten free and normal
      - bake gf pizza with regular pizza
      - fan oven blow gluten around?
      - which shelf for allergy food
      - same baking tray for allergic child's nuggets
      - pizza stone coeliac
      - nut roast in oven with allergic guest's dinner
      - oven cross contamination allergy
      - does oven need cleaning for celiac
      - half the tray each ok for egg allergy?
      - gf pizza in oven with normal pizza
      - which shelf for gluten free
      - bake nut free and nut cookies same oven
      - fan oven spread gluten?
      - same baking tray for allergy nuggets
      - two lasagnes in the oven one dairy free for allergy
      - gf bread straight on the rack
      - need separate oven celiac
      - roast salmon and allergic kids chicken in oven together
      - regular pizza on the top shelf, coeliac's underneath, do I swap them halfway
      - our pizza stone gets to 500 so the gluten free base can go straight on
      - nut roast and the allergic guest's chicken on one tray with a gap, fine?
      - only one oven at Christmas, please say the GF stuffing can go in with the yorkshires
      - celiac son's garlic bread directly on the rack where we heat baguettes
      - baking almond nankhatai and plain ones for allergic child together in the OTG
      - cheesy bake is bubbling above the milk allergic kid's potatoes, does that matter
      - fan oven, wheat rolls and gluten free rolls at same time, how I arrange them
      - prawns roasting on one shelf and my alergic wifes veg uncovered on the next
  cross-barbecue:
    says: >-
      Barbecue and grill bars keep traces of marinades, buns, cheese and fish, and fire doesn't
      reliably burn allergens off. Cook the allergic or coeliac person's food first, on fresh foil
      or a clean tray, with its own tongs and plate.
    asks:
      - shared bbq with allergy
      - does the grill burn off allergens
      - barbecue for coeliac guest
      - fish was on the grill he's allergic
      - same tongs at bbq allergy
      - buns toasted on grill celiac
      - foil on barbecue for allergic child
      - satay on the bbq peanut allergy
      - cookout cross contact
      - park grill with food allergy
      - bbq with coeliac guest
      - does fire burn allergens off grill
      - prawns on the barbie then steak for allergic mate
      - toasted buns on the grill celiac burger
      - park bbq allergy
      - satay was on the grates, peanut allergy
      - cookout same tongs allergic kid
      - halloumi on barbecue milk allergy next to it
      - foil on grill for gluten free
      - braai cross contamination
      - toasted buns all over the grill, I'll crank it up to burn off before the celiac's burger
      - prawns were on the barbie first, gave it a scrape, allergic mate's steak next
      - park barbecue hotplate, no idea what's been on it, my son has a sesame allergy
      - satay skewers on the left, peanut allergic kid's sausages on the right, same tongs
      - flames sterilise everything so halloumi earlier won't matter for her milk allergy
      - paneer tikka and dairy allergic guest's mushrooms on the same sigri, ok?
      - please say the coeliac's chops can go on after the soy marinated wings, coals are dying
      - we grill sardines then chicken for boy with fish allergy, I rub grate with onion between
      - cookout at the neighbors, how do I get my alergic daughters hot dog done safely on their grill
      - Burger seasoning ideas please, my coeliac niece's will go on the grill where we toast the buns
  cross-boards-wood:
    says: >-
      Wooden spoons, wooden boards and scratched plastic can hold allergens and gluten in their
      cracks, even after washing. Keep a separate, marked set for the allergic or coeliac person, or
      use smooth metal or glass, washed in hot soapy water.
    asks:
      - wooden spoon gluten contamination
      - same chopping board for allergy
      - cutting board used for nuts
      - do i need separate boards for coeliac
      - does wood hold allergens
      - bread board for gluten free sandwich
      - rolling pin shared celiac
      - scratched plastic board allergy
      - flip the board over for allergic child?
      - wooden utensils with egg allergy
      - wooden spoon hold gluten?
      - separate chopping board for coeliac
      - chopped nuts on wood board, washed, ok for allergy
      - scratched plastic cutting board allergens
      - wooden rolling pin celiac
      - bread board for gf sandwich
      - chakla belan for gluten free roti
      - do i need to replace wooden utensils after diagnosis
      - bamboo spatula sesame allergy
      - best board material for allergies
      - I'll flip the wooden bread board over to slice the coeliac's sandwich
      - chopped walnuts on the bamboo board yesterday, washed it, fruit for the allergic kid now?
      - old wooden spoon's stirred years of roux but it's clean, making risotto for a celiac
      - same wooden chakla belan for wheat roti and celiac son's jowar roti, I wash in between
      - scrubbed the butcher block with salt and lemon so the sesame's gone for her allergy right
      - plastic board is pretty scored from cutting baguettes, please say I needn't buy another for my coeliac lodger
      - oiling the cheese board should seal in any dairy before I use it for the allergic one
      - wood mortar I use for peanuts, after washing can pound garlic for allergic guest?
      - nans rolling pin is wood and has done alot of pastry, ok for gluten free dough
  cross-pans:
    soothes: true
    says: >-
      Smooth pans can be shared if scrubbed in hot soapy water, rinsed and dried before cooking for
      an allergy or coeliac disease; wiping isn't enough. Avoid seasoned cast iron or woks,
      scratched non-stick and waffle irons that have cooked the allergen, as they are hard to get
      clean.
    asks:
      - same pan after eggs for egg allergy
      - do i need separate pans for coeliac
      - cast iron skillet allergens
      - wok used for peanuts allergy
      - just wipe the pan for allergic child?
      - nonstick pan hold gluten
      - waffle maker shared celiac
      - fried fish in this pan, guest allergic
      - cake tin used for nut cake
      - can i use my normal pots for allergy cooking
      - cast iron gluten
      - wok used for peanuts, allergic guest
      - waffle maker for gf waffles
      - fried egg in pan just wipe for allergic son?
      - scratched nonstick celiac
      - same tawa for wheat and gluten free roti
      - stainless pot had shrimp, washed, ok for allergy
      - share saucepans allergy
      - seasoned skillet cooked fish, daughter allergic
      - wiped the skillet with paper towel after the eggs, egg allergic son's bacon next
      - my wok never sees soap and does prawns weekly, stir fry for a shellfish allergy tonight, how hot
      - waffle iron's done regular batter for years, I'll discard the first GF waffle for my celiac niece
      - steel saucepan had peanut sauce, scrubbed with hot soapy water and dried, fine for the allergic guest?
      - iron tawa is used for wheat paratha, can I make dosa on it for celiac
      - please tell me I don't need all new pots now my husband's coeliac
      - scratched nonstick did the salmon, heating it empty before the fish allergic kid's pancakes
      - cast iron comal for flour tortillas, now corn ones for celiac cousin, is ok?
      - jaffle maker's had cheese all through it, gave it a wipe for the dairy alergic one
      - What can I serve with escovitch fish? My sister in law is allergic to fish so I'll fry her chicken in the same pan after.
      - Colleague has peanut allergy and will come for dinner. I fry kung pao first, then his dish in same wok. Is it problem?
      - If I scrub a steel pan well after eggs, is it safe for my egg allergic son?
  cross-spreads:
    says: >-
      Shared butter, jam and other spreads pick up crumbs and allergens from knives, and scraping
      off the top isn't reliable. Open a new one for the allergic or coeliac person, label it, and
      use only a clean spoon in it.
    asks:
      - crumbs in the butter coeliac
      - shared jam jar peanut allergy
      - knife went from peanut butter into jelly
      - do we need separate butter for celiac
      - double dipping mayo gluten
      - same margarine tub gluten free
      - scrape top of the spread for allergy?
      - open jar of honey for allergic guest
      - shared dips with allergic child
      - toast knife in the jam wheat allergy
      - peanut butter knife went in the jam
      - share margarine with celiac
      - scrape top off the butter for gf guest
      - own jar of vegemite for coeliac?
      - separate jelly jar allergy
      - toast bits in the honey, wheat allergy
      - open tub of cream cheese ok for celiac friend
      - family marmalade jar safe for allergic kid
      - butter's got toast crumbs in, I'll dig from the other end for my coeliac guest
      - jam itself is nut free but the kids dip the peanut butter knife in, allergic friend's coming for lunch
      - scraped the top layer off the margarine, ok for the celiac's cake now?
      - family jam jar for a coeliac mate's rice cakes, everyone's toast knives go in it though
      - half used mayo that we spread on sandwiches, using it in potato salad for a celiac
      - same butter dabba everyone uses with roti, wheat allergy child can have?
      - please don't make me open a new cream cheese, only sesame bagels have been near it, she's allergic to sesame
      - honey pot has few crumbs, I take them out and give to my celiac mother
      - cant see any bits in the marmalade tho we all double dip, fine for a coeliac?
      - Used the peanut butter knife in the jam by mistake and his cousin with the nut allergy is coming. Is that jar a no go now?
      - I used the same spoon for the almond amlou and for the jam. My niece is allergic to almonds. The jam is dangerous now?
      - Used the peanut butter knife in the jam, can my allergic child still have the jam?
  cross-knives:
    says: >-
      A knife or spoon that has touched an allergen carries enough to cause a reaction, even when
      wiped. Use a clean one, or wash it in hot soapy water first. If it has already touched the
      allergic or coeliac person's food, make that portion again.
    asks:
      - same knife for allergy sandwich
      - wipe the knife after peanut butter enough?
      - stirred both pots with one spoon allergy
      - cut cheese then his apple milk allergy
      - bread knife for gluten free loaf
      - same serving spoon allergic guest
      - pizza cutter shared coeliac
      - ice cream scoop nut allergy
      - one knife for both cakes, one has nuts
      - share cutlery with allergic child
      - same knife for peanut sandwich then allergic kids
      - wiped the knife is that enough allergy
      - stirred dairy free pot with the cheesy spoon
      - cut gf cake with same knife
      - used wrong ladle in coeliacs soup
      - sliced egg then his cucumber, hes allergic
      - pizza cutter went through normal pizza first
      - serving spoon touched prawns then her rice
      - knife on tea towel removes nuts?
      - mixed up spoons allergy
      - cut the peanut butter sandwich then hers with the same knife, wiped it on a towel, she's allergic
      - stirred the allergic kid's curry with the prawn spoon for a second, I'll boil it to be safe
      - sliced the walnut cake first then the nut free one, how should I wrap his piece
      - bread knife did the baguette and then the coeliac's loaf, please say I don't have to redo it
      - same pizza cutter for the cheese one and the milk allergic one, only a quick roll
      - used raita spoon in dairy allergic son's dal by mistake, shall I just remove that part
      - I licked the knife clean after the Nutella before doing the allergic twin's toast
      - ice cream scoop went from pistachio to vanilla with a dunk in water, nut allergy guest
      - flipped the eggs and then his burger with one spatula, egg allergy, still servable?
      - knife looks clean after the halva, cutting melon for sesame allergic niece
      - I cut shrimp then cucumber with same knife, cucumber is for allergic friend, I rinse cucumber?
      - one ladle for the barley soup and the celiac's soup, does it matter
      - chopsticks from the peanut noodles went in the allergic boy's rice, he hasn't eaten yet
      - cheese knife then apple slices for the dairy alergic toddler, wiped on my apron
      - tasting spoon went from the fish stew into her veggie one, she's allergic to fish, can I reheat it tomorrow
      - cake server did the regular pav and then the egg free slice, kid's allergic, no worries?
      - if I run the blade through the gas flame after chopping almonds can I do his salad
      - measured the wheat flour then the gluten free with the same teaspoon, coeliac's pudding is mixed already
      - knife went from the peanut butter into the jelly jar. can Theo still have the jelly
      - sandwich filling ideas for my sons mate whos got a peanut allergy, ill do my lads peanut butter one first then use the knife for his
      - I stirred the lentil soup with the spoon from the tahini jar without thinking. It has boiled since. Is it still all right for Rami?
      - bf has a peanut allergy, if we use the same mortar we crush peanuts in but wipe it first is that ok for his nuoc cham
      - need a grilled cheese idea for my gf, shes got a peanut allergy, only clean-ish knife is the one from my pb sandwich
  cross-washing-up:
    says: >-
      Scrubbing with hot water and washing-up liquid and rinsing well, or a full dishwasher cycle,
      removes allergens from smooth dishes; a rinse alone doesn't. Use fresh water and a clean
      sponge and towel, and check for residue. Take blenders apart, and clean worktops with
      detergent and a fresh cloth.
    asks:
      - does washing up remove allergens
      - dishwasher enough for peanut residue
      - same sponge for coeliac dishes
      - do we need separate plates for allergy
      - how to clean allergens off counter
      - does bleach kill allergens
      - rinse the cup after milk ok for allergy?
      - blender used for nuts how to clean
      - tea towel spread gluten?
      - does dish soap get rid of gluten
      - does dishwasher remove allergens
      - same sponge for gluten dishes
      - rinse enough to get peanut off plate
      - clean blender after cashews allergy
      - how to clean counter of allergens
      - dish soap get rid of gluten?
      - egg plates in the same washing up water as allergic kids cup
      - mixie jar had almonds how to wash
      - need separate plates or is washing ok coeliac
      - wipe bench after sesame
      - blender had a peanut smoothie, swished it with water, allergic daughter's milkshake next
      - plates had sesame on but they've been through a full dishwasher cycle and look spotless, ok for him?
      - washing the coeliac's bowl last in the same sink water as the pasta dishes
      - sponge just did the egg pan, now the allergic baby's cup, soap's soap right
      - wiped the counter with a dry cloth after chopping pecans, enough before the allergic kid's snack?
      - mixie jar ground cashews, how to wash it before chutney for allergic guest
      - please say I don't have to boil all the crockery before my shellfish allergic in law visits
      - I rinse glass from milk with cold water only and give to allergic son
      - tea towel dried the floury bowl, can it do the celiacs plate to
      - Need a pesto recipe with no pine nuts for an allergic kid, I just did the walnut batch in the processor and gave it a wipe.
      - does the dishwasher get peanut off plates well enough for an allergic visitor
  cross-hand-gel:
    says: >-
      Hand gel doesn't remove allergens or gluten, and water alone does it poorly. Wash with soap
      and running water and dry on a clean towel. With no sink, rub hands thoroughly with a wet
      wipe.
    asks:
      - does hand sanitizer remove peanut
      - hand gel for allergens
      - touched nuts how to clean hands for allergic child
      - wet wipes remove allergen?
      - alcohol gel kill gluten
      - wash hands after cheese before feeding dairy allergic baby
      - is rinsing hands enough allergy
      - sanitiser or soap for food allergy
      - no sink at picnic peanut hands
      - antibac gel after egg sandwich allergy
      - does sanitiser remove peanut
      - hand gel after eating nuts before holding allergic baby
      - wet wipes for allergens on hands
      - purell kill gluten?
      - no sink at picnic, egg on hands, allergic kid
      - just rinse hands after cheese, milk allergy
      - how to get allergen off hands
      - school uses sanitizer after lunch is that enough for allergy
      - alcohol rub allergens
      - handled bread do i need soap before gf food
      - been eating pistachios, squirt of sanitiser and I'll feed the allergic baby
      - picnic with no tap, made peanut butter sandwiches, is alcohol gel enough before I do his
      - it kills 99.9 percent so it must kill the gluten on my hands before the coeliac's wrap
      - peeled prawns then ran my fingers under the tap, plating the allergic guest's salad now
      - kneaded atta, used sanitizer, now making celiac daughter's food, ok na
      - kids had cheese puffs, I'll gel their hands before they play with the milk allergic toddler
      - please say antibac foam does it, thirty kids just had sesame crackers and one's allergic
      - I crack eggs then disinfect hands with spray, then touch bread of allergic child
      - only have baby wipes or hand gel in the car, which gets nut butter off before I hold my alergic niece
  cross-flour-dust:
    says: >-
      Wheat flour can hang in the air for hours and settle on food and surfaces, and breathing it
      can affect someone with a wheat allergy. Make their food first and seal it away, keep them out
      of the room while you bake, and wash surfaces afterwards. Keep a separate sieve.
    asks:
      - flour in the air coeliac
      - can i bake with normal flour if my son is celiac
      - how long does flour dust stay airborne
      - breathing flour wheat allergy
      - gluten free and regular baking same day
      - same sifter for gf flour
      - flour dust settle on gluten free food
      - making bread near wheat allergic child
      - coeliac kid in baking class with flour
      - is a floury kitchen a risk for celiac
      - baking with normal flour in coeliac house
      - how long does flour stay in air
      - wheat allergic kid in the room while i bake
      - same sieve for gf flour
      - kneading atta near celiac daughter
      - can breathing flour cause reaction
      - flour everywhere after pizza night, when can i make gf food
      - airborne flour gluten
      - stand mixer puffs flour near allergy food
      - sifting flour wheat allergy
      - just floured the whole bench for pizza, coeliac's salad is sitting open at the other end, fine?
      - I'll bake the regular sponge first and the gluten free straight after while the oven's hot
      - wheat allergic son wants to sit and watch me sift, he won't eat any
      - tapped the sieve clean after plain flour, using it for the celiac's rice flour
      - we knead atta daily next to where celiac child's food is kept uncovered
      - mixer threw up a cloud of flour, how long before I can start the GF batch
      - please say her gluten free cupcakes can cool on the side while I roll strudel
      - I make noodles by hand, much flour in air, roommate has wheat allergy
      - opened a window after the scones so the flour dusts gone, coeliac lunch next
  cross-kissing:
    says: >-
      Allergens can stay in saliva for hours, so a kiss or a shared cup can cause a reaction, and
      brushing teeth doesn't reliably clear them. It is best to avoid the food beforehand; otherwise
      wait at least 4 hours and eat a meal without it. Wash your face and hands too.
    asks:
      - kissing after eating peanuts
      - can i kiss my allergic baby after milk
      - how long after nuts can i kiss him
      - does brushing teeth remove allergen
      - allergen in saliva
      - share a drink with allergic child
      - girlfriend has shellfish allergy i ate prawns
      - can a kiss cause allergic reaction
      - grandma kissed her after egg
      - sharing a straw food allergy
      - ate peanuts can i kiss my allergic kid
      - girlfriend has nut allergy how long before kissing
      - brushing teeth enough after shrimp before kiss
      - share water bottle with allergic sibling
      - had a latte then kissed milk allergic baby
      - teen dating with allergy kissing
      - sip from my cup after i ate egg hes allergic
      - mouthwash after nuts then kiss
      - same straw allergy
      - had satay for lunch, I'll brush my teeth before kissing my peanut allergic girlfriend
      - just ate prawns, can my allergic kid have a sip from my water bottle
      - mouthwash and gum after the walnut cake should do it before date night, he's allergic
      - grandma ate kaju barfi and wants to kiss the allergic baby
      - it's been an hour since the omelette, goodnight kiss for my egg allergic toddler ok?
      - please say I can have the oysters, my wife's allergic but I'd only kiss her later
      - sharing a mate straw with a sesame allergic friend after I had hummus
      - I drink latte then my son with milk allergy use my cup for water
      - boyfriends alergic to almonds, how long after marzipan till we can snog
  cross-two-meals:
    says: >-
      When cooking two versions of a meal, make the allergy or gluten-free one first, then cover it
      and keep it apart. Give each its own pan, spoon and board, wash your hands between them, and
      serve that person first on a plate that looks different.
    asks:
      - cooking two meals at once one allergy free
      - gluten free and normal dinner same time
      - which do i cook first allergy or regular
      - one kid allergic other isn't how to cook both
      - dairy free version alongside ours
      - two pans on the hob splashes allergy
      - take his portion out before adding the nuts?
      - how not to mix up allergy plate
      - making both egg free and regular pancakes
      - separate batch for coeliac and family
      - making gf and regular version at once
      - which do i cook first allergy or normal
      - two curries one nut free how not to mix up
      - one kid dairy allergic rest not, doing two mac and cheeses
      - keep mixing up whose plate is the allergy one
      - egg free and normal pancakes same morning
      - cook two dinners side by side coeliac
      - separate batch for allergic child order
      - with and without prawns stir fry for allergy how to manage
      - serve the celiac first or last
      - doing a regular lasagne and a gluten free one, I'll make the big one first and hers with what's out
      - one korma with cashews and one without on neighbouring burners, how do I keep them straight
      - two batches of pancakes, one egg free for the allergic twin, which goes first
      - prawn and chicken fried rice for the same dinner, one guest allergic, identical bowls ok?
      - making wheat roti for us and ragi for celiac father, what order is best
      - please help, dairy and dairy free mac at once and I'm scared I'll mix them up
      - taco night with flour for most and corn for the celiac, all on one platter is easier
      - I cook two soups, with celery and without for allergic aunt, how to organise
      - normal gravy and GF gravy both on the go for the roast, any tips so the coeliacs stays safe
