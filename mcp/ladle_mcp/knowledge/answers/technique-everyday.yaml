# Model-written. No expert has reviewed these.
kind: technique
answers:
  egg-wash:
    says: For egg wash, beat 1 egg with a tablespoon of water and brush a thin coat over pastry or dough
      just before baking. Yolk alone gives the deepest gold. Keep it off cut edges, and throw away what
      is left.
    asks:
    - what is egg wash
    - how do i make an egg wash
    - egg wash ratio
    - eggwash how
    - how to glaze pastry
    - recipe says brush with beaten egg, meaning?
    - how do bakeries get pies so shiny
    - yolk or whole egg for glazing
    - egg wash before or after baking
    - how to make eg wosh
    - my sausage rolls always come out pale and dull
    - how much water in egg wash
    - why paint egg on the pie
    - want a golden top on my pie for sunday lunch
    - glazing buns with egg
    - how put egg on top pastry for colour
    - how thick should egg glaze go on
    - do i brush the lid of the pie with anything
    - empanadas are folded and it says brush with egg wash, how do I make that
    - whole egg or just yolk to get my challah really dark and shiny
    - what is egg wash, i mix the egg with water or nothing
    - How does one give a steak pie that golden bakery finish with egg?
    - do i egg wash the pastys before they go in or halfway thru
  glaze-without-egg:
    says: To glaze pastry or bread without egg, brush it thinly with plain oil just before baking. It
      will brown, though with less shine. Use a clean brush that has not touched egg.
    tips:
    - Milk or cream gives an even, golden top.
    - For sweet bakes, brush with maple syrup thinned with as much water.
    - Soya milk browns well.
    asks:
    - egg free egg wash
    - glaze pastry without egg
    - what can i brush on pie instead of egg
    - vegan pastry glaze
    - no eggs for the egg wash
    - son is allergic to egg, how do i get pastry golden
    - can i skip the egg wash
    - egg wash alternative
    - glaze pastrey no egg
    - can i brush pastry with milk
    - does oil work for glazing pastry
    - used my last egg in the filling and the top still needs brushing
    - shiny buns without egg
    - how make pie brown on top no egg
    - dairy and egg free glaze for sausage rolls
    - eggless wash for scones
    - will it brown if i dont use egg on top
    - what to glaze bread with if not egg
    - used my last egg in the filling, what can I brush on the pie top
    - we are pure veg household, how to get brown top on puffs without egg
    - My guest avoids eggs. How might I glaze the rolls instead?
    - vegan sausage rolls look so pale, whats a no egg wash
    - börek's ready for the oven and there's no eggs what do I brush it with
  bind-without-egg:
    says: 'Burgers, meatballs and patties can hold without egg: squeeze wet ingredients dry, mix until
      tacky, shape firmly and chill for 30 minutes. Turn them only once a crust has formed.'
    tips:
    - Use 3 tablespoons of mashed potato for each egg.
    - Soak 1 tablespoon of ground flaxseed in 3 of water for each egg.
    - Work in a tablespoon of cornflour.
    asks:
    - bind without egg
    - egg free binder
    - what holds meatballs together if no egg
    - how to bind burgers without eggs
    - meatloaf with no egg, will it hold
    - daughter cant have egg, how do i keep fishcakes together
    - vegan binder for patties
    - bindng without eg
    - do meatballs really need an egg
    - what else sticks mince together besides egg
    - eggless cutlet binding
    - mince is in the bowl and i just found we have no eggs
    - how make kofta stay together no egg
    - fritters without egg to bind
    - can i leave the egg out of burgers
    - binding agent other than egg
    - egg allergy rissoles keep crumbling
    - what to bind stuffing balls with instead of egg
    - halfway through making kofta and no eggs in the house, will they hold
    - how do I keep rissoles together without egg, shops are shut
    - my kotlety need egg for binding but i don't have, what to do
    - Is it possible to make meatballs that stay whole without any egg?
    - burger pattys with no egg how do i stop them crumbling on the grill
  coat-without-egg:
    says: To make a coating stick without egg, pat the food dry, brush it with oil and press the coating
      on firmly. Chill for 20 minutes before cooking, and turn it gently.
    tips:
    - Dip it in equal amounts of cornflour and cold water, stirred smooth.
    - A thin layer of yogurt holds crumbs well.
    asks:
    - breading without egg
    - how to stick breadcrumbs with no egg
    - egg free nuggets coating
    - what to dip chicken in instead of egg
    - schnitzel without egg
    - crumb fish no eggs
    - vegan way to make crumbs stick
    - bredcrumbs without eg
    - kid has egg allergy and wants homemade goujons, how do i coat them
    - can i skip the egg dip
    - dredging without eggs
    - eggless coating for cutlets
    - how crumb stay on chicken no egg
    - flour and panko are set out but no eggs left
    - egg free katsu crumb
    - will oil make breadcrumbs stick
    - replace egg in flour egg breadcrumb step
    - coat mozzarella sticks without egg
    - doing katsu and out of eggs, how do I get the panko to stick
    - how to make breadcrumb stay on cutlet without egg dip, we don't eat egg
    - Is there a way of crumbing fish that does not involve beaten egg?
    - homemade nuggets no egg the coating just drops off, help
    - milanesa tonight but my roommate ate the eggs so how do I bread it
  teaspoons-in-tablespoon:
    says: 'There are 3 teaspoons in a tablespoon: a teaspoon (tsp) is 5 ml, a dessertspoon 10 ml and a
      tablespoon (tbsp) 15 ml. Half a tablespoon is 1½ teaspoons. An Australian tablespoon is 20 ml, or
      4 teaspoons. Measure them level.'
    asks:
    - how many teaspoons in a tablespoon
    - tsp to tbsp
    - a tbsp holds how many tsp
    - teaspoon in ml
    - half a tablespoon is what
    - is tbsp the big spoon
    - what size is a dessertspoon
    - how many teaspons in a tablespon
    - lost my tablespoon and only have the little one
    - 2 tbsp in tsp
    - difference between tsp and tbsp
    - australian tablespoon size
    - 15ml is which spoon
    - how many small spoon make one big spoon
    - should spoons be heaped or level
    - what does tsp stand for
    - is 3 tsp one tbsp
    - 30 ml in spoons
    - tablespoon measure's vanished in the dishwasher, how many teaspoons do I use instead
    - halving a recipe and need half a tablespoon, what's that in teaspoons
    - tsp and tbsp is how many ml, i always confuse them
    - Is an Australian tablespoon really larger? I am using a Women's Weekly book.
    - gran's recipe says a desertspoon how big is that next to a teaspoon
  tablespoons-in-cup:
    says: A US cup holds 16 tablespoons. So ¾ cup is 12 tablespoons, ½ cup is 8, ⅓ cup is 5 plus a teaspoon,
      ¼ cup is 4 and ⅛ cup is 2.
    asks:
    - how many tablespoons in a cup
    - quarter cup in tbsp
    - 1/3 cup in tablespoons
    - half a cup is how many spoons
    - tbsp to cups
    - 3/4 cup in tbsp
    - an eighth of a cup
    - tablespons in a cupp
    - cant find the cup measures, can i count it out in spoons
    - is 4 tablespoons a quarter cup
    - 8 tbsp equals what cup
    - how many big spoon in one cup
    - spoons per cup
    - 1/4 cup with only a tablespoon
    - toddler ran off with the half cup, how many spoonfuls
    - 16 tablespoons is how much
    - convert cup to spoons
    - 2 tablespoons as a fraction of a cup
    - no measuring cups at my boyfriend's place, how many tablespoons is a quarter cup
    - one third cup is how many big spoons, i have only tablespoon
    - Scaling down cornbread. How many tablespoons are there in three quarters of a cup?
    - hands covered in dough quick how many tablespoons in half a cup
    - how meny tbsp make a cup, the kids took mine to the sandpit
  cup-in-ml:
    says: A US cup is about 240 ml (8 fl oz), so ¾ cup is 180 ml, ½ cup 120 ml, ⅓ cup 80 ml and ¼ cup
      60 ml. A metric cup, used in Australia, is 250 ml. Mugs vary too much to rely on.
    asks:
    - how many ml in a cup
    - cup to ml
    - half a cup in ml
    - how big is a cup in recipes
    - 250ml in cups
    - is a cup just any mug
    - us cup vs metric cup
    - how meny mls in a cup
    - american recipe wants a cup of milk and i only have a jug
    - fluid ounces in a cup
    - 1/3 cup in millilitres
    - one cup water is how much ml
    - quarter cup ml
    - what size cup do they mean
    - 3/4 cup of liquid in ml
    - are australian cups different
    - 120 ml is what in cups
    - can i use a teacup as a cup measure
    - American pancake recipe is all cups and my jug's in ml, what's one cup
    - can I just use my tea mug as a cup or is it a set size
    - three quarter cup of milk is how many millilitre please, i am from Germany
    - Is a cup in an Australian recipe the same volume as an American one?
    - need a third of a cup of water in mls, stood here with the jug
  pints-quarts-litres:
    says: A UK pint is 568 ml (20 fl oz) and a US pint is 473 ml (2 cups). A US quart is 946 ml (4 cups),
      and a US gallon about 3.8 litres. A litre is 1,000 ml, or about 4¼ US cups.
    asks:
    - how many ml in a pint
    - cups in a quart
    - litre in cups
    - is a us pint the same as uk
    - how much is a quart
    - gallon in litres
    - pint to ml
    - how many cups in a pnt
    - grans recipe says a pint of milk and my jug is metric
    - quart of stock in ml
    - how many cup is one liter
    - pints in a litre
    - british pint size
    - half a pint in ml
    - is a quart about a litre
    - fl oz in a pint
    - american soup recipe is all quarts, help
    - ml in a litre
    - gumbo recipe calls for two quarts of stock, what's that in litres
    - Mum's old Be-Ro book says a pint of milk, how many ml
    - is american pint and english pint same size, my recipe is from Texas
    - How many litres are in a US gallon? It is for a punch.
    - how meny cups in a quart, doubling chili for the tailgate
  stick-of-butter:
    says: A US stick of butter is 113 g (4 oz), which is ½ cup or 8 tablespoons. A cup of butter is 2
      sticks, or 227 g, and a tablespoon is 14 g.
    asks:
    - how much is a stick of butter
    - stick of butter in grams
    - cup of butter grams
    - tablespoon of butter weight
    - 2 sticks butter
    - half a stick of butter
    - tablespoons in a stick
    - stik of buter grams
    - american cookie recipe says a stick and ours comes in blocks
    - how many sticks in a cup
    - butter stick ounces
    - one stick butter is how many gram
    - 113g butter in cups
    - what on earth is a stick
    - half cup butter in g
    - how much of my 250g block is a stick
    - convert butter cups to weight
    - is a stick of butter 4 oz
    - cookie recipe wants two sticks of butter and ours comes in 250g blocks
    - what is stick of butter in grams, in Poland we have no sticks
    - How much does half a cup of butter weigh? I'd rather not squash it in.
    - got a slab of Amul and the recipe says one stick, how much to cut
    - six tablespoons of butter whats that on the scales, making brownys
  cup-flour-grams:
    says: A level US cup of plain flour weighs about 125 g (4½ oz), so ½ cup is about 63 g and 2 cups
      are 250 g. A tablespoon is about 8 g, and 500 g is 4 cups.
    about:
    - flour
    asks:
    - cup of flour in grams
    - 2 cups flour grams
    - 250g flour in cups
    - half a cup of flour weight
    - tablespoon of flour in grams
    - 500 g flour how many cups
    - flour cups to grams
    - cup of flower in grms
    - american muffin recipe, i only have scales, what is a cup of flour
    - one cup maida how many gram
    - all purpose flour grams per cup
    - 100g flour in cups
    - cup of flour ounces
    - what does a cup of plain flour weigh
    - 3 cups of flour is what weight
    - convert flour grams into cups
    - is a cup of flour 250g
    - self raising flour cup weight
    - scales have died mid bake, how many cups is 500 g of plain flour
    - two cups maida is how many grams, youtube aunty only gives cups
    - What weight of all-purpose flour does an American cup hold, please?
    - blog says half a cup of flour and I only do grams, what is it
    - how much dose a cup of flour way, my cakes keep coming out dry
  cup-sugar-grams:
    says: A US cup of white or caster sugar weighs about 200 g (7 oz), packed brown sugar 215 g and icing
      sugar 120 g. A tablespoon of white sugar is about 12 g, and a teaspoon 4 g.
    about:
    - sugar
    - icing sugar
    asks:
    - cup of sugar in grams
    - half cup sugar grams
    - brown sugar cup weight
    - powdered sugar cup in grams
    - 100g sugar in cups
    - teaspoon of sugar grams
    - tablespoon sugar weight
    - cup of suger in grms
    - scales died mid cake, 200g sugar is how many cups
    - one cup sugar how many gram
    - caster sugar cups to g
    - icing sugar grams to cups
    - cup of sugar in ounces
    - what does a packed cup of brown sugar weigh
    - 2 cups sugar weight
    - convert sugar to cups
    - 50 g sugar in spoons
    - granulated sugar per cup
    - one cup packed brown sugar, what's that in grams for my British scales
    - frosting needs three cups powdered sugar, how much is that by weight
    - how many gram is one cup of white sugar, i make american cheesecake
    - I have 200 g of caster sugar written down and only cups. How many?
    - whats a tablespoon of suger weigh, trying to scale a recipe
  cup-rice-grams:
    says: A US cup of uncooked rice weighs about 190 g (6¾ oz) and makes about 3 cups cooked. A cup of
      cooked rice is about 160 g. A rice cooker's cup is smaller, holding about 150 g uncooked.
    about:
    - rice
    asks:
    - cup of rice in grams
    - 2 cups rice weight
    - 200g rice in cups
    - cup of cooked rice grams
    - half cup rice in g
    - rice cooker cup grams
    - what does a cup of basmati weigh
    - cup of rise in grms
    - recipe gives rice in cups and i only own scales
    - one cup raw rice how many gram
    - 500g rice how many cups
    - rice cups to grams
    - cup of rice ounces
    - dry rice weight per cup
    - convert 300 g rice to cups
    - is a cup of rice 200g
    - cups in a kilo of rice
    - uncooked rice grams to cup
    - pulao recipe says two cups of rice and I weigh everything, how many grams
    - is the little cup with my Zojirushi the same weight of rice as a normal cup
    - one cup raw chawal is how much gram and how much after cooking
    - What does a cup of cooked rice weigh? I am portioning lunches.
    - got a 500g bag of rice roughly how meny cups is that
  ounces-pounds-grams:
    says: An ounce is about 28 g, and a pound is 16 ounces, or 454 g. So 4 oz is 113 g, 8 oz (half a pound)
      is 227 g, 100 g is 3½ oz and a kilogram is 2.2 lb. Fluid ounces measure volume instead.
    asks:
    - grams in an ounce
    - pound in grams
    - ounces in a pound
    - 8 oz in grams
    - kg to lb
    - half a pound in g
    - 100g in oz
    - how many grams in a pund
    - nans cookbook is all ounces and my scales are metric
    - 1 lb of mince is how many grams
    - what does lb mean
    - one kilo is how many pound
    - 4oz to grams
    - is 500g about a pound
    - oz to g
    - convert pounds to kilos
    - 16 ounces weight
    - imperial weights to metric
    - Grandma's parkin is all in ounces and my scales only do grams, what's 8 oz
    - recipe says one pound ground beef, how many grams I ask from butcher
    - How many pounds is a two kilo joint? My cookery book predates metric.
    - whats 4 ounzes in grams, doing fairy cakes with the little one
    - american recipe has lb and oz everywhere, how i change to gram
  hummus-smooth:
    says: For smooth hummus, simmer cooked or tinned chickpeas for 20 minutes until very soft, drain,
      and rub off the loose skins. Blend for a full 4 to 5 minutes, adding iced water a tablespoon at
      a time.
    tips:
    - Add ½ teaspoon of bicarbonate of soda to the simmering water.
    about:
    - hummus
    - chickpea
    asks:
    - smooth hummus
    - why is my hummus grainy
    - how to get hummus creamy
    - hummus like the shop one
    - lumpy houmous
    - should i peel chickpeas for hummus
    - hummus too thick
    - humus gritty how fix
    - made hummus and the kids say it feels like sand
    - secret to silky hummus
    - how long to blend hummus
    - ice water in hummus?
    - my hummus not soft like restaurant
    - chickpea dip is pasty
    - fluffy hummus tips
    - hummus has bits in
    - can tinned chickpeas make smooth hummus
    - hummus like cement
    - my hummus is gritty and the Lebanese place does it like silk, how
    - is peeling the chickpeas really worth it for creamy houmous, sounds tedious
    - homemade hommos come out thick and grainy from the tin chickpeas, what to do
    - How long ought hummus to be blended to become perfectly smooth?
    - bringing humus to a picnic and its like wet sand, how do i get it fluffy
  savoury-depth:
    says: For more savoury depth, brown the ingredients well in small batches, scrape the browned bits
      into the dish and simmer it uncovered to concentrate it. Check the salt last.
    tips:
    - Fry a tablespoon of tomato purée until it darkens.
    - Add well-browned mushrooms.
    - Stir in a teaspoon of soy sauce or miso.
    asks:
    - more depth of flavour
    - how to add umami
    - make it more savoury
    - stew is salty enough but tastes thin
    - how to make sauce richer
    - veggie chilli lacks meatiness
    - deeper flavor in soup
    - more umammi how
    - cooked bolognese for an hour and it still has no oomph
    - what gives that savory restaurant taste
    - boost flavour without more salt
    - gravy is one dimensional
    - how make taste more deep
    - meaty taste without meat
    - casserole needs more body and richness
    - how do chefs build flavour
    - what is umami
    - vegan stew needs a savoury kick
    - my stew's salted fine but tastes thin, like something's missing underneath
    - since going veggie everything lacks that deep savoury thing, how do I build it
    - how restaurant get so rich deep taste in the sauce, mine is like water
    - How might I give a casserole more depth without buying anything further?
    - guiso always comes out kinda one note, how do i get more umami in it
  buttermilk-homemade:
    says: For a homemade buttermilk to bake with, sour 240 ml (1 cup) of milk with a tablespoon of a cooking
      acid and leave it for 10 minutes. It should look slightly curdled. It still contains milk.
    tips:
    - Lemon juice works well as the acid.
    - White vinegar works as the acid too.
    - Or thin 3 parts plain yogurt with 1 part water.
    asks:
    - homemade buttermilk
    - how to make buttermilk
    - diy buttermilk
    - milk and lemon for buttermilk ratio
    - vinegar in milk how much
    - no buttermilk in the shop, can i make it
    - how to sour milk for baking
    - make butermilk at home
    - halfway through soda bread and forgot the buttermilk
    - turn milk into buttermilk
    - how long does milk and vinegar sit
    - how i make buttermilk from normal milk
    - quick buttermilk for pancakes
    - should homemade buttermilk look curdled
    - buttermilk hack
    - make a cup of buttermilk
    - fake buttermilk
    - can i make my own buttermilk for scones
    - soda bread's half mixed and the Spar has no buttermilk, can I make some
    - how do I sour regular milk to stand in for buttermilk in biscuits
    - in my country is no buttermilk in shops, how to make it for red velvet
    - Is home-made buttermilk meant to look curdled, and how long should it stand?
    - need one cup butermilk for pancakes dont wanna buy a whole carton, diy?
  roti-soft:
    says: For soft rotis or chapatis, make a soft dough with warm water, knead for 8 minutes and rest
      it, covered, for 30. Cook on a hot pan for about 30 to 45 seconds a side, as slow cooking dries
      them, and stack them in a cloth.
    asks:
    - soft rotis
    - why are my chapatis hard
    - roti like cardboard
    - keep chapati soft
    - rotis go stiff after cooling
    - how to make soft phulka
    - chapati dough tips
    - chapatti to hard
    - mother in laws rotis are so soft and mine snap
    - roti becoming like papad
    - dry chewy roti
    - how long to rest atta dough
    - my roti is coming hard why
    - soft chapati for tiffin
    - secret of soft roti
    - warm or cold water for chapati dough
    - leathery chapatis
    - roti edges crisp and dry
    - my rotis turn into papad by lunchtime in the tiffin, how to keep them soft
    - newly married and my chapatis are like cardboard next to his mum's, help
    - Why do my phulkas become stiff and dry within minutes of cooking?
    - how long to rest the atta so chapati come soft not chewy
    - chapattis always hard and crackly, im cooking them on low, is that it
  roti-puff:
    says: A roti puffs when it is rolled evenly, about 2 mm thick with no holes, and the pan is hot. Turn
      it when small bubbles show, let the second side get brown spots, then turn again and press the edges
      gently with a folded cloth.
    asks:
    - roti not puffing
    - how to puff chapati
    - phulka stays flat
    - why wont my roti rise
    - make roti balloon
    - puff roti without gas flame
    - when to flip chapati
    - roti not pufing
    - mums rotis blow up like a ball and mine just lie there
    - only half the roti puffs
    - chapati not fluffing up on tawa
    - roti on induction wont puff
    - my chapati no air inside
    - how thin to roll roti so it puffs
    - steam escapes from my phulka
    - trick for puffed roti
    - flat chapatis every time
    - roti doesnt inflate
    - my phulka never balloons like Amma's, just lies there on the tawa
    - roti puffs on one side only and then the steam escapes, why
    - At what point should a chapati be turned so that it inflates?
    - how thin i must roll for the roti to become like ball
    - been trying for weeks and not one rotli has puffed up what's the secret
  dosa-sticking:
    says: Dosa sticks when the pan is too hot, too cool or not seasoned. Heat it to medium, rub on a few
      drops of oil, sprinkle with water and wipe dry before each one. Spread the batter, oil the edges
      and wait until they lift.
    tips:
    - Rub the pan with half an onion dipped in oil.
    asks:
    - dosa sticking
    - dosa stuck to tawa
    - dosa tears when i lift it
    - cant spread dosa batter
    - dosa on cast iron sticks
    - how hot should dosa pan be
    - first dosa always breaks
    - dosa stiking to pan
    - scraped three dosas off the pan this morning
    - dosa batter comes up with the ladle
    - my dosa is not coming out from tawa
    - prepare tawa for dosa
    - why sprinkle water on dosa pan
    - dosai sticks
    - how to get dosa off in one piece
    - onion trick for dosa
    - dosa turns into a scrambled mess
    - uttapam sticking to tawa
    - first dosa welded itself to the tawa and everyone's waiting for breakfast
    - new cast iron kallu and every dosai tears when I try to lift it
    - Why does my dosa cling to the pan when the batter seems right?
    - thosai keep sticking lah, pan too hot or not enough oil
    - have to scrape dosas off in bits evry time, how do i prep the pan
  dosa-ferment:
    says: Dosa or idli batter ferments in 8 to 12 hours at about 28°C (82°F), and takes longer in a cold
      kitchen. Stand it in a switched-off oven with the light on, until risen and bubbly, then chill it.
      Throw it away if it is pink, mouldy or smells rotten.
    asks:
    - dosa batter not fermenting
    - idli batter didnt rise
    - ferment batter in winter
    - how long to ferment dosa batter
    - where to keep idli batter to rise
    - no bubbles in dosa batter
    - idli batter in cold country
    - dosa bater not fermentng
    - moved to leeds and my idli batter never rises
    - oven light for dosa batter
    - how do i know idli batter is fermented
    - batter is same level after overnight for idli
    - best temperature for dosa batter
    - speed up idli fermentation
    - flat idlis from flat batter
    - dosa maavu not rising
    - is 8 hours enough for dosa batter
    - help idli batter ferment
    - idli batter kept outside 10 hours, it has risen and smells little sour. is it ok to use
    - Idli batter was on the counter 9 hours to ferment. Doubled, bubbly, mild sour smell, no odd colour. Safe to steam?
    - moved to Toronto and my idli batter won't rise in this cold, what to do
    - ground the dosa maavu last night and it's still flat this morning
    - How many hours does dosa batter need to ferment in an English winter?
    - can i keep idly batter in oven with light on for fermenting
    - want dosas Sunday morning so when do I leave the batter out to rise
  whistles-dal:
    says: In a whistling pressure cooker on medium heat, allow about 2 to 3 whistles for moong or masoor
      dal, 4 to 5 for toor and 5 to 6 for soaked chana dal. Use 3 cups of water to 1 of dal, fill it under
      halfway and let the pressure drop by itself. Cookers vary.
    asks:
    - how many whistles for dal
    - toor dal whistles
    - moong dal cooker whistles
    - chana dal how many seeti
    - masoor whistles
    - dal water ratio in cooker
    - whistles for lentils
    - how many wistles for daal
    - first time with mums cooker, when do i turn off the dal
    - dal still hard after 2 whistles
    - arhar dal kitni seeti
    - cooker dal how many whistle need
    - sambar dal whistles
    - is 3 whistles enough for dal
    - yellow dal in whistling cooker
    - dhal whistle count
    - stovetop cooker whistles for tuvar
    - paruppu whistles
    - how many seeti for toor dal, mummy is not picking up the phone
    - first time with a Hawkins cooker in hostel, masoor dal needs how many whistles
    - "Soaked chana dal in a Prestige: how many whistles and how much water?"
    - paruppu for sambar still hard after two whistles, how many should it be
    - moong daal how meny wistles so it doesnt turn to paste
  whistles-rice:
    says: In a whistling pressure cooker on medium heat, white rice takes about 2 to 3 whistles with 2
      cups of water to 1 of rice, and soaked basmati 1 to 2 with 1½ cups. Brown rice takes 5 to 6. Let
      the pressure drop by itself before opening.
    asks:
    - how many whistles for rice
    - basmati whistles
    - rice water ratio in pressure cooker
    - brown rice whistles
    - pulao how many whistles
    - sona masoori cooker whistles
    - chawal kitni seeti
    - how many wistles rice
    - borrowed a whistling cooker and dont know when rice is done
    - rice mushy after 4 whistles
    - is one whistle enough for basmati
    - cooker rice how many whistle need
    - pressure cook rice on the stove
    - when to switch off cooker for rice
    - white rice whistle count
    - 2 cups rice how many whistles
    - jeera rice whistles
    - plain rice in indian pressure cooker
    - rice in the cooker how many seeti, last time it became like kheer
    - How many whistles does soaked basmati need in an Indian pressure cooker?
    - switched to brown rice for papa, how many whistles should I give
    - sona masoori two cups in Prestige cooker, water and whistles please
    - landlady lent me her whistling cooker how many wistles for plain white rice
  paneer-soft:
    says: Paneer turns rubbery when it is cooked too long. Soak the cubes in hot water for 10 minutes,
      fry for only 1 to 2 minutes a side if at all, and add them for the last 3 to 5 minutes of cooking.
    about:
    - paneer
    asks:
    - paneer rubbery
    - how to keep paneer soft
    - shop paneer is hard
    - should i soak paneer
    - when to add paneer to curry
    - fry paneer first?
    - how to cook paneer
    - panner chewy
    - fried the paneer and now its like erasers
    - soften paneer
    - how long to fry paneer
    - my paneer become tight after frying
    - restaurant soft paneer
    - tough paneer cubes
    - can paneer go straight in the sauce
    - paneer squeaky and dry
    - how long to simmer paneer
    - make packet paneer tender
    - paneer in my matar paneer goes like pencil erasers, restaurant one is so soft
    - shop bought paneer block is very hard, should I soak it first
    - At what stage should paneer be added to the gravy to remain tender?
    - why my panir become chewy after frying, how to avoid this
    - doing saag paneer for mates and it always ends up squeaky and tough
  paneer-making:
    says: For about 300 g of paneer, bring 2 litres (8 cups) of whole milk just to the boil, turn off
      the heat and stir in 3 to 4 tablespoons of a cooking acid until it separates. Drain in a cloth,
      rinse, press for 30 to 60 minutes and chill.
    tips:
    - Lemon juice works well as the acid.
    - White vinegar works as the acid too.
    asks:
    - how to make paneer
    - homemade paneer
    - paneer from milk
    - milk wont curdle for paneer
    - how much lemon for paneer
    - how long to press paneer
    - how much milk for paneer
    - make panner at home
    - got two litres of spare milk and fancy making paneer
    - homemade paneer crumbles
    - which milk for making paneer
    - how i do paneer in house
    - vinegar to make paneer
    - diy indian cheese
    - paneer yield from milk
    - paneer from scratch
    - split milk on purpose for paneer
    - making chenna
    - two litres of full cream milk spare, how do I turn it into paneer
    - no Indian shop in this town, how to make paneer at home
    - How much paneer will I get from home-curdled milk, and how long is it pressed?
    - want to make my own panir block like nani did with the muslin, steps?
    - milk's just coming to the boil for paneer what do I do next
  tortilla-warming:
    says: Tortillas and wraps crack when cold or dry. Warm each in a dry pan for 15 to 30 seconds a side,
      or microwave a stack under damp kitchen paper for 30 to 45 seconds, and keep them wrapped in a cloth.
    asks:
    - how to warm tortillas
    - tortillas crack when folded
    - corn tortillas break
    - soften wraps
    - microwave tortillas
    - keep tortillas warm
    - wraps split when rolled
    - tortila keeps braking
    - taco night and every tortilla falls to bits
    - make tortillas pliable
    - best way to heat wraps
    - my wrap is break when i fold
    - enchilada tortillas tearing
    - stiff tortillas from the fridge
    - heat tortillas in a pan
    - how long to heat fajita wraps
    - dry tortillas fix
    - do i need to warm corn tortillas
    - my corn tortillas split down the middle as soon as I fold a taco
    - how do I heat a stack of wraps for eight and keep them bendy
    - Shop wraps crack when I roll the children's lunches. What am I doing wrong?
    - no comal here, can i warm tortillas in microwave and how long
    - tortilas straight out the fridge keep ripping, best way to soften them
  tortilla-making:
    says: For soft homemade tortillas, make the dough with warm water, keep it soft and rest it, covered,
      for 30 minutes. Roll or press it 2 mm thin, cook in a hot, dry pan for 30 to 60 seconds a side,
      and stack in a cloth.
    asks:
    - homemade tortillas hard
    - how to make soft tortillas
    - tortilla dough springs back
    - how thin to roll tortillas
    - how long to cook fresh tortillas
    - tortillas from scratch tips
    - masa dough cracking
    - home made tortilas stiff
    - tried making wraps and got crackers
    - rest tortilla dough?
    - pan heat for homemade tortillas
    - my own tortilla come hard
    - oil the pan for making tortillas?
    - making flour tortillas
    - making corn tortillas
    - diy wraps too thick
    - homemade tortillas are tough
    - secret to homemade wraps
    - my homemade tortillas come out stiff as frisbees, abuela's were so soft
    - first go at tortillas de harina, how thin and how long on the comal
    - Does tortilla dough need to rest before rolling? Mine springs back and cooks hard.
    - i want make own soft wraps at home from the dough, what is method
    - making tortilas from scratch for taco tuesday how do i keep em pliable
  curry-base:
    says: For a curry base, cook the recipe's chopped vegetables in oil for 15 to 20 minutes until deep
      golden, then fry the spices for a minute. Add the wet ingredients and cook until thick, with oil
      showing at the edges, about 10 minutes more.
    tips:
    - For four, use 2 onions, a tablespoon each of garlic and ginger, and 3 tomatoes.
    asks:
    - how to make a curry base
    - basic masala for curry
    - onion tomato gravy
    - what does until oil separates mean
    - how to start a curry
    - order of ingredients in curry
    - what is bhuna masala
    - curry bace how
    - want one base sauce for all our weeknight curries
    - how long to cook curry masala
    - oil not leaving the masala
    - how make gravy for indian curry
    - curry sauce from scratch
    - how brown should the curry base be
    - foundation of a good curry
    - how do i know the masala is ready
    - indian base gravy
    - what goes in first for curry
    - how long do I bhuno the onion tomato masala before the oil separates
    - my curries taste watery and rushed compared with my friend's mum's, how's the base done
    - what means cook until oil leaves the sides, for curry gravy
    - Please explain the order for building a basic North Indian curry base.
    - want to batch a proper masala base on sunday, how far do i cook it down
  raw-spice-taste:
    says: 'A raw, powdery taste means the spices need more cooking: add a splash of water and simmer for
      10 to 15 minutes. Next time, fry ground spices in oil for 30 to 60 seconds before adding liquid.'
    asks:
    - curry tastes of raw spice
    - powdery curry
    - raw masala smell
    - spices taste gritty
    - raw turmeric taste
    - added curry powder at the end and its harsh
    - how to cook out spices
    - curry tasts powdry
    - followed the recipe but its like licking the spice jar
    - dusty taste in chilli
    - forgot to fry the spices
    - masala is kachcha
    - chalky spice flavour
    - get rid of uncooked spice taste
    - my curry have raw smell
    - spices not blended into sauce
    - raw curry powder flavour fix
    - cumin tastes raw in my stew
    - curry tastes dusty, like I just stirred the powder in, which I did
    - there is kacha smell of haldi and masala in my sabzi, how to fix
    - The finished korma has a harsh, powdery spice flavour. Can it be rescued?
    - added extra curry powder at the end and now its chalky and raw tasting
    - why my stew taste of uncooked spice, i put it after the water
  tadka:
    says: For a tadka, heat 2 tablespoons of oil over a medium heat, add whole spices and let them crackle
      for 20 to 30 seconds. Add ground spices off the heat, then pour it over the dish at once, standing
      back as it spits.
    asks:
    - what is tadka
    - how to temper spices
    - tarka for dal
    - tadka keeps burning
    - mustard seeds not popping
    - what is tempering in indian food
    - how hot is oil for tadka
    - how to do tadaka
    - recipe says pour sizzling spices over the dal, how
    - chaunk method
    - order of spices in tadka
    - how give tadka
    - vaghar how to
    - tadka at start or end
    - let seeds splutter meaning
    - baghar technique
    - how much oil for tarka
    - cumin goes black in my tempering
    - dal's ready and it says finish with a tadka, how do I do that
    - my chaunk burns every time, when does the chilli powder go in
    - how hot should oil be for thalippu so the mustard seeds pop
    - Would you explain tempering spices in oil to pour over lentils?
    - doing the vaghar for kadhi first time, what order and how meny seconds
  guacamole-browning:
    says: To keep guacamole green, press it into a tub, smooth the top, lay cling film right on the surface
      and refrigerate for up to a day. A thin brown layer is only from air and can be scraped off. The
      stone protects only what it covers.
    tips:
    - Squeeze lime juice over the top first.
    about:
    - guacamole
    - avocado
    asks:
    - guacamole going brown
    - keep guac green
    - make guacamole ahead
    - does the pit keep guac green
    - guac turned grey on top
    - stop guacamole browning
    - lime to keep guacamole green
    - guacamoly brown
    - party is at seven, will guac made at noon look awful
    - why does guac go dark
    - guacamole for tomorrows lunch colour
    - my guacamole become black
    - scrape brown off guac?
    - how to cover guacamole
    - guac oxidising
    - avocado dip discolours
    - trick for green guacamole overnight
    - leftover guac looks muddy
    - making guac at noon for a party at seven, how do I keep it green
    - does the pit in the bowl really stop guacamole going brown, my tía swears so
    - Yesterday's guacamole has a brown layer on top. How do I prevent that?
    - how to pack guacamole for work so it not become dark
    - guacamoly always looks like mud by half time, whats the trick
  bread-storing:
    says: Keep bread at room temperature in a bread bin or bag, cut side down and away from heat; the
      fridge makes it stale faster. Paper keeps a crust crisp and plastic keeps a loaf soft. Slice and
      freeze what you won't eat in a few days.
    asks:
    - how to store bread
    - bread in the fridge or not
    - keep bread fresh
    - best place for a loaf
    - paper or plastic for bread
    - store homemade bread
    - stop bread going stale
    - how to stor bred
    - baked a lovely loaf and it was hard next day, where should it live
    - is a bread bin worth it
    - keep sourdough crusty
    - where i keep bread
    - does the fridge dry out bread
    - how to wrap a baguette
    - bread goes off so quick in our kitchen
    - keep rolls soft
    - bread box or counter
    - storing a cut loaf
    - husband keeps putting the loaf in the fridge, I say bread bin, who's right
    - paid six quid for a sourdough, how do I stop it going stale
    - where is best to keep the pan from bakery, plastic or paper bag
    - I live alone and a loaf goes hard before I finish it. How should it be kept?
    - how do u store a crusty cob so the crust dosnt go soft
  herb-storing:
    says: Stand soft herbs in a glass of water, loosely covered, in the fridge, but keep basil at room
      temperature, as cold blackens it. Wrap woody herbs in barely damp kitchen paper in a tub in the
      fridge. Wash them just before use.
    asks:
    - how to store fresh herbs
    - keep coriander fresh
    - cilantro wilts so fast
    - basil in the fridge?
    - keep parsley from wilting
    - herbs in a glass of water
    - store mint
    - keep herbs fesh
    - i buy a bunch, use a sprig and the rest dies
    - basil goes black in the fridge
    - best way to store rosemary
    - how keep dhania fresh
    - make herbs last
    - damp paper towel for herbs
    - where to put dill
    - wash herbs before storing?
    - storing thyme
    - stop cut herbs drooping
    - coriander turns to sludge two days after I buy it, how should I keep it
    - my basil went black in the fridge overnight, where should it live
    - how to keep pudina and dhania fresh longer, i buy big bunches
    - What is the best way to store cut rosemary and thyme from the garden?
    - always binning half a pack of parsly, jar of water or wrap it
  soup-too-thin:
    says: To give a thin soup more body, blend or mash about a third of it and stir that back in, or simmer
      it uncovered for 15 minutes. Let it cool a little before using a jug blender.
    tips:
    - Simmer a grated potato in it for 10 minutes.
    - Add a handful of red lentils and simmer for 20 minutes.
    asks:
    - my soup came out like broth
    - watery soup
    - thicken soup without flour
    - soup has no body
    - too much water in the soup
    - make soup heartier
    - thicken soup without cream
    - soop to runny
    - my veg soup is basically bits floating in water
    - blend soup to thicken?
    - runny pumpkin soup
    - my soup is like water
    - chowder is thin
    - thicker lentil soup
    - potato to thicken soup
    - overdid the stock in my soup
    - soup wont coat the spoon
    - gluten free way to thicken soup
    - my veg soup's like dishwater with bits in, how do I give it body
    - put too much water in the shorba, how to make thicker without flour
    - The leek and potato soup is rather thin and guests come at one. Advice?
    - caldo came out real watery, can i blend some of it or boil it down
    - soups way to runny, no cream in the house, how do i thicken
  soup-too-thick:
    says: Loosen thick soup with hot water, about 125 ml (½ cup) at a time for a family pot, then check
      the salt. Starchy soups set in the fridge, so warm them gently with a splash of water before judging.
    asks:
    - soup too thick
    - soup like baby food
    - soup set solid in the fridge
    - how to thin soup
    - can i add water to soup
    - soup is more like mash
    - noodles soaked up all the broth
    - soop to thik
    - blended the soup and the spoon stands up in it
    - loosen lentil soup
    - gloopy soup
    - my soup is become paste
    - pea soup like concrete
    - water down soup
    - stodgy potato soup
    - soup thickened overnight
    - how much water to loosen soup
    - make soup runnier
    - yesterday's lentil soup has set like concrete, how do I loosen it
    - my erwtensoep is so thick the spoon stands up, how much water to add
    - The pumpkin soup has turned out more like purée. How should I thin it?
    - soup become too heavy after blending, like baby food, what i do
    - overdid the barley and the broth's gone solid can I just add water
  white-wine-cooking:
    says: For cooking, choose a dry, unoaked white wine, such as sauvignon blanc or pinot grigio; a cheap
      one will do. Add it before other liquids and let it bubble down by half, to soften its sharpness.
      Some alcohol remains.
    asks:
    - which white wine for cooking
    - what is dry white wine
    - best wine for risotto
    - is cheap white ok to cook with
    - pinot grigio for cooking?
    - when to add white wine
    - sweet white wine in a sauce?
    - wite wine for cookin
    - in the wine aisle and the recipe only says dry white
    - chardonnay in cooking
    - what does white wine do in a dish
    - which wine i put in cream sauce
    - white wine for mussels
    - sauvignon blanc in sauce
    - how to cook with white wine
    - how long to reduce white wine
    - wine for chicken casserole white
    - do i need good white wine for cooking
    - in the wine aisle and the risotto just says white wine, which one
    - I don't drink so no idea, what counts as dry white for mussels
    - is cheap vino blanco ok for the sauce or must be good one
    - Would an oaky chardonnay do for cooking, or is pinot grigio preferable?
    - wat white wine do i get for a chicken casserole and when dose it go in
  red-wine-cooking:
    says: For cooking, choose a dry, fruity red wine that is not heavily oaked, such as merlot; it needn't
      be expensive. Add it after browning and let it bubble down by half before other liquids go in. Some
      alcohol remains.
    asks:
    - which red wine for cooking
    - best red for bolognese
    - wine for beef stew
    - cheap red ok for cooking
    - merlot in stew?
    - when to add red wine
    - what is a dry red
    - red whine for cookin
    - making bourguignon for the in laws, what bottle do i buy
    - red wine for gravy
    - how to cook with red wine
    - which red i put in ragu
    - cabernet for braising
    - how long to reduce red wine
    - wine for coq au vin
    - do i need expensive red for a casserole
    - shiraz in a sauce
    - red for lamb shanks
    - making bourguignon, do I really need Burgundy or will a fiver bottle do
    - which red should I grab for the ragù, I'm at the bottle-o now
    - what type of vino tinto is good for cooking the stew
    - Is merlot suitable for braising short ribs, and when is it added?
    - recipe just says a glass of red, i only drink beer, what do i buy
  chicken-bone-in-frozen-air-fryer:
    appliance: air fryer
    says: 'If the pack allows cooking from frozen, air-fry separate chicken pieces at 180°C (350°F), turning
      twice: about 30 to 35 minutes for wings or boneless thighs, and 35 to 45 for thighs or drumsticks
      on the bone. Thaw any stuck together. Check for 75°C (167°F) in the thickest part, with no pink.'
    about:
    - chicken
    asks:
    - frozen chicken thighs air fryer
    - frozen wings in air fryer
    - air fry drumsticks from frozen
    - thighs from frozen airfryer time
    - can i air fry wings without thawing
    - frozen bone in chicken air fryer
    - temp for frozen thighs in air fryer
    - frozen chiken wings airfyer
    - forgot to defrost the thighs, can the air fryer do it
    - rock hard drumsticks into the air fryer?
    - frozen boneless thighs air fryer
    - wings from freezer to air fryer how many minute
    - do i have to thaw thighs before air frying
    - raw frozen wings air fry time
    - frozen chicken legs air fryer
    - kids starving and wings are frozen solid, air fryer?
    - air fryer thighs still frozen how long
    - bag of frozen drumettes air fryer
    - forgot to take the drumsticks out, how long in the air fryer from frozen
    - bag of raw frozen wings and the game starts in an hour, air fryer time?
    - frozen chicken thigh with bone in airfryer, how many minutes and which degree
    - The packet says cook from frozen. How long do chicken legs need in my Ninja?
    - rock solid chiken thighs air frier what temp, kids are home at five
  onion-potato-storing:
    says: Keep whole onions and garlic somewhere cool, dark, dry and airy, out of plastic. Keep potatoes
      in the dark in a paper or cloth bag, apart from them. Once cut, all of them need the fridge.
    asks:
    - how to store onions
    - where to keep potatoes
    - potatoes and onions together?
    - best way to store garlic
    - stop potatoes sprouting
    - onions in plastic bag?
    - where do onions go
    - stor potatos
    - bought a sack of spuds, where should it live
    - keep garlic from sprouting
    - onions go soft in my cupboard
    - where i keep onion and potato
    - do potatoes need the dark
    - storing shallots
    - paper bag for potatoes
    - make onions last
    - garlic on the counter?
    - pantry storage for potatoes
    - bought a ten kilo sack of spuds and a net of onions, where do I keep them
    - can aloo and pyaz stay in same basket, mine keep sprouting
    - We have no larder in the new flat. How should onions, garlic and potatoes be stored?
    - garlic and onion go in fridge or outside, what is correct
    - potatos keep sweating in the plastic bag under the sink, better place for them?
  salad-storing:
    says: To keep salad leaves crisp, dry them well and store them in the fridge in a tub lined with kitchen
      paper, away from the cold back wall. Dress them only as you serve.
    asks:
    - keep lettuce crisp
    - how to store salad leaves
    - stop spinach going soggy in the bag
    - store washed lettuce
    - paper towel in salad box
    - when to dress a salad
    - keep rocket fresh
    - keep letuce fresh
    - half the salad bag always ends up in the bin
    - lettuce freezes at back of fridge
    - make greens last
    - how keep salad leaf fresh
    - best container for lettuce
    - salad goes soggy by lunch
    - storing romaine
    - prep salad ahead without wilting
    - store arugula
    - keep kale perky
    - bag of rocket always goes limp by Wednesday, how do I keep it crisp
    - want to wash all the lettuce on Sunday for the week, how to store it
    - my salad leafs freeze and go soft at back of fridge, how to keep
    - What is the best way to keep cut-and-come-again leaves fresh after picking?
    - does the paper towel in the tub thing work for keeping romaine crunchy
  tomato-storing:
    says: Whole tomatoes taste best kept at room temperature, out of the sun. Once fully ripe, they can
      go in the fridge to last a few days more. Cut tomatoes always need the fridge.
    about:
    - tomato
    asks:
    - tomatoes in the fridge?
    - how to store tomatoes
    - tomatoes counter or fridge
    - does the fridge ruin tomatoes
    - where to keep cherry tomatoes
    - keep tomatoes tasty
    - mealy tomatoes from the fridge
    - stor tomatos
    - husband chills the tomatoes and i say not to, who wins
    - best place for vine tomatoes
    - tomatoes in the fruit bowl?
    - where i keep tomato
    - should ripe tomatoes be chilled
    - storing garden tomatoes
    - make tomatoes last
    - tomatoes on the windowsill to store?
    - refrigerate whole tomatoes or not
    - why do cold tomatoes taste of nothing
    - my Italian father-in-law was horrified I keep tomatoes in the fridge, is he right
    - bowl of heirlooms from the farmers market, counter or refrigerator for best flavor
    - where to keep tamatar so they don't lose taste, outside or fridge
    - The greenhouse tomatoes have all ripened at once. How should I store them?
    - tomatos go mealy and bland at mine, am i keeping them wrong
  berry-storing:
    says: Keep berries dry and unwashed in the fridge, in a shallow tub lined with kitchen paper, with
      the lid ajar. Take out any squashed ones, and rinse the rest just before eating.
    asks:
    - how to store berries
    - keep strawberries fresh
    - wash berries before storing?
    - raspberries go mushy so fast
    - best container for strawberries
    - make blueberries last
    - berries fridge or counter
    - keep strawberrys fresh
    - picked loads of strawberries today, how should i put them away
    - stop berries spoiling
    - paper towel with berries
    - how keep strawberry good
    - storing blackberries
    - leave berries in the punnet?
    - hull strawberries before storing?
    - soft fruit storage
    - berries never survive in my fridge
    - airtight box for raspberries?
    - went strawberry picking and got three punnets, how do I make them last
    - should I wash blueberries when I get home or just before eating
    - raspberries are so expensive and go soft in one day, how to keep them
    - What is the best container for keeping brambles and other berries in the fridge?
    - toddler lives on strawberrys, how do i store them so they dont go mushy
  banana-storing:
    says: 'Keep bananas at room temperature, away from other fruit, to slow their ripening. Once ripe,
      they can go in the fridge: the skin darkens, but the inside stays firm for a few days.'
    about:
    - banana
    asks:
    - how to store bananas
    - bananas in the fridge?
    - stop bananas ripening
    - bananas go brown so fast
    - keep bananas yellow
    - bananas in the fruit bowl?
    - slow down bananas
    - keep bannanas fresh
    - buy a bunch monday and theyre spotty by wednesday
    - banana skin black in fridge
    - make bananas last
    - where i keep banana
    - keep bananas away from apples?
    - best place for bananas
    - can ripe bananas be chilled
    - bananas all ripen at once
    - banana storage trick
    - delay banana ripening
    - whole bunch of bananas goes spotty at once, how do I slow them down
    - can bananas go in the fridge or does that wreck them
    - my kela become black in two days in fruit bowl, where to keep
    - Ought bananas to be kept apart from apples? Mine ripen far too quickly.
    - only shop once a week how do i make the bannanas last till friday
  tomato-sauce-rich:
    says: For a rich tomato sauce, simmer tinned tomatoes with 2 tablespoons of oil and a pinch of salt
      for each 400 g tin, uncovered, for 25 to 40 minutes. It is ready when a spoon leaves a trail.
    tips:
    - Start with a softened onion and some garlic.
    asks:
    - basic tomato sauce
    - how long to simmer tomato sauce
    - pasta sauce from tinned tomatoes
    - simple marinara
    - rich tomato sauce tips
    - canned tomatoes into sauce
    - how do i know tomato sauce is done
    - tomatoe sauce how
    - no jar of pasta sauce, just a tin of tomatoes
    - red sauce from scratch
    - homemade pizza sauce method
    - how make tomato sauce for pasta
    - easy pomodoro
    - how long to cook passata
    - do tinned tomatoes need cooking down
    - italian style tomato sauce
    - quick sugo
    - better homemade tomato sauce
    - my tinned tomato sauce is thin and tinny, nonna's was thick and sweet, how
    - how long should a simple sugo cook down, got two cans of San Marzano
    - how to make rich red sauce from can tomatoes, mine is like water
    - Should marinara be simmered covered or uncovered to become really rich?
    - skint this week, just tinned toms and oil, how do i make a good thick sauce
  pasta-water:
    says: Starchy pasta water helps sauce cling. Save a mugful before draining, then toss the pasta and
      sauce over the heat for a minute, adding it 2 or 3 tablespoons at a time until glossy.
    asks:
    - how to use pasta water in sauce
    - sauce slides off pasta
    - how much pasta water to add
    - make sauce cling to spaghetti
    - pasta and sauce stay separate
    - finish pasta in the sauce
    - glossy pasta like restaurants
    - pasta watter why
    - sauce all sits at the bottom and the noodles are bare
    - starchy water in sauce
    - when to add pasta water
    - why keep water of pasta
    - sauce wont stick to penne
    - emulsify pasta sauce
    - toss pasta with sauce or pour on top
    - does pasta water really help
    - how to combine pasta and sauce
    - recipe says keep a cup of cooking water
    - why does every recipe tell me to save a cup of the pasta water
    - sauce slides off my spaghetti and sits at the bottom of the bowl
    - how much acqua di cottura i add to the sauce and when
    - How do restaurants make the sauce cling so glossily to the linguine?
    - about to drain the penne what am I meant to do with the starchy water
  biryani-layers:
    says: For biryani with separate grains, soak basmati for 30 minutes, boil for about 5 until still
      firm, and drain. Layer it over the thick, cooked filling, cover tightly and steam on the lowest
      heat for 20 minutes, then rest for 10.
    asks:
    - biryani rice mushy
    - how long to dum biryani
    - what is 70 percent cooked rice
    - how to layer biryani
    - separate grains in biryani
    - what does dum mean
    - parboil rice for biryani
    - biriyani soggy
    - made biryani for eid and it turned to khichdi
    - biryani steaming time
    - how wet should biryani masala be
    - my biryani rice is breaking
    - fluffy biryani
    - seal the pot for biryani
    - biryani method
    - soak rice for biryani?
    - restaurant style biryani rice
    - biryani came out sticky
    - Eid biryani went mushy last year, how do I get separate grains
    - how much should rice be cooked before layering, and how long on dum
    - Please explain layering and steaming a Hyderabadi biryani so the rice stays fluffy.
    - my biriyani become like khichdi every time, what is the mistake
    - filling's done rice is soaking how do I put the breyani together
  naan-pan:
    says: To cook naan without a tandoor, roll it 5 mm (¼ inch) thick and lay it in a very hot, dry, heavy
      pan. Turn it after 1 to 2 minutes, when bubbly, give it a minute more, then wrap it in a cloth.
    asks:
    - naan without tandoor
    - naan in a frying pan
    - homemade naan hard
    - how to get bubbles in naan
    - how thick to roll naan
    - naan on the stove
    - soft naan at home
    - nan bred in pan
    - dough is ready and i obviously dont own a clay oven
    - naan on tawa
    - how long to cook naan
    - how make naan in house
    - cast iron naan
    - char on naan
    - skillet flatbread time
    - my naan is like biscuit
    - pan heat for naan
    - cook naan on the hob
    - no tandoor obviously, can I do naan in a cast iron frying pan
    - naan dough has risen, how to cook it on tawa and how thick
    - How do I get those blistered bubbles on naan using an ordinary hob?
    - curry night in a rented flat with dead oven, nan bread in a skillet how
    - i want make naan on stove, pan should be dry or with oil
  falafel-falling-apart:
    says: Falafel holds best when made from dried chickpeas, soaked overnight and well dried, as tinned
      ones are too wet. Grind finely, chill for an hour and fry small balls at 180°C (350°F) for 4 to
      5 minutes, until cooked through.
    tips:
    - Mix in 2 tablespoons of gram flour.
    asks:
    - falafel falling apart
    - falafel dissolves in oil
    - tinned or dried chickpeas for falafel
    - falafel mix too wet
    - mushy falafel
    - how to fry falafel
    - keep falafel together
    - felafel brakes up
    - dropped the falafel in and got a pan of crumbs
    - falafel wont hold shape
    - crispy falafel
    - my falafel open in oil
    - chill falafel mix?
    - how long to fry falafel
    - canned chickpea falafel fail
    - crumbly falafel
    - falafel disintegrated
    - oil temperature for falafel
    - my falafel dissolved in the oil, used tinned chickpeas, is that why
    - first batch of felafel turned to crumbs in the pan, how to make them hold
    - Why do my falafel disintegrate when the stall by the station makes perfect ones?
    - falafel balls is opening when i fry, mixture too wet maybe
    - do I need dried garbanzos for falafel that stay together or will canned do
  fritters-soggy:
    says: Fritters go soggy when the vegetables are wet. Salt them after grating, wait 10 minutes and
      wring them out in a cloth. Fry thin ones in hot oil for 3 to 4 minutes a side, and drain on a rack.
    asks:
    - soggy fritters
    - zucchini fritters mushy
    - crispy hash browns
    - latkes not crisp
    - rosti wet inside
    - fritter batter gone watery
    - squeeze water from grated veg
    - friters sogy
    - courgette fritters were brown outside and goo within
    - crisp potato pancakes
    - pakoras go limp
    - my fritter is soft not crispy
    - onion bhaji soggy
    - how long to fry fritters
    - corn fritters floppy
    - keep fritters crunchy
    - homemade hash browns are mush
    - vegetable fritter tips
    - zucchini fritters are brown outside and wet mush inside, every time
    - my kolokithokeftedes go limp as soon as they leave the pan, why
    - How can I make grated vegetable fritters crisp rather than sodden?
    - bakwan vegetable fritter not crispy, batter becomes watery after sitting
    - corgette and carrot fritters for the kids came out floppy, what did i do
  batter-crisp:
    says: For a crisp frying batter, use ice-cold liquid, mix briefly and use it at once. Dry the food,
      fry a few pieces at a time at 180°C (350°F) and drain on a rack, uncovered.
    tips:
    - Swap a third of the flour for rice flour or cornflour.
    - Use sparkling water.
    asks:
    - crispy batter
    - batter goes soggy
    - light tempura
    - chip shop batter tips
    - why cold water in batter
    - fish batter heavy
    - sparkling water in batter
    - crispy bater how
    - battered cod went soft before we sat down
    - crunchy onion ring batter
    - doughy batter on fish
    - how make batter crunchy
    - keep battered food crisp
    - tempura not crisp
    - secret to crisp frying batter
    - thick stodgy fried batter
    - beer batter limp
    - rice flour in batter?
    - Friday fish at home and the batter's always soft and greasy, not like the chippy
    - how do I get tempura light and crackly, mine is like pancake
    - Does frying batter really need ice-cold water to turn out crisp?
    - my batter for fry the calamari go soft after two minutes, why
    - beer batterd onion rings keep coming out doughy how do i get crunch
  stir-fry-tender-meat:
    says: For tender stir-fried meat, slice it thinly across the grain, coat it in a little oil and fry
      small batches in a very hot pan until cooked through. Take it out and return it at the end.
    tips:
    - Toss 500 g with ½ teaspoon of bicarbonate of soda, chill for 20 minutes, then cook.
    - Coat it in a tablespoon of cornflour first.
    asks:
    - what is velveting
    - tender stir fry beef
    - how do takeaways get chicken so soft
    - baking soda to tenderise meat
    - stir fry beef chewy
    - velvet chicken
    - silky meat like chinese restaurants
    - velvetting beef
    - my beef and broccoli is like boot leather
    - cornstarch on meat before stir fry
    - slice meat for stir fry
    - how make meat soft for wok
    - bicarb on beef strips
    - tough pork in stir fry
    - tenderize stir fry strips
    - chinese tender meat trick
    - wok chicken is tough
    - soft beef for noodles
    - beef in my stir fry is like boot leather, takeaway's is so soft
    - how to keep pork slices tender in the wok, mine become dry and hard
    - Making lomo saltado tonight. How do I prevent the strips of meat toughening?
    - do i leave the meat in the whole time for stirfry, its always chewy
    - pad kra pao with sliced beef came out tough as anything what's the fix
  against-the-grain:
    says: The grain is the direction in which the fibres of meat run, seen as fine parallel lines. Slice
      at right angles to those lines, thinly, so that the fibres are short and easy to chew.
    asks:
    - what does against the grain mean
    - how to find the grain in meat
    - which way to slice steak
    - cut across the grain
    - slice flank steak
    - which direction to cut brisket
    - with or against the grain
    - agenst the grain meaning
    - recipe says across the grain and im staring at the beef
    - what is meat grain
    - lines in meat which way cut
    - how cut beef correct direction
    - why slice against grain
    - carving direction for roast beef
    - slice skirt steak
    - does cutting direction matter for meat
    - stringy slices of beef wrong way?
    - cut along the fibres or across
    - says slice the flank against the grain, what grain, it's meat
    - carne asada's resting, which direction do I cut so it isn't chewy
    - how i can see the fibres direction in beef for cutting correct
    - Would you explain what carving across the grain means for a brisket?
    - staring at this skirt steak and cant tell wich way the grain runs
  chicken-shred:
    says: Shred cooked chicken while it is still warm, pulling it apart with two forks, or for 20 seconds
      with a mixer on low if it is boneless. Moisten it with a few spoons of its cooking liquid.
    asks:
    - how to shred chicken
    - quick way to shred chicken
    - pull chicken with forks
    - shred chicken hot or cold
    - mixer to shred chicken
    - shredded chicken for tacos
    - easy pulled chicken shredding
    - shredd chiken
    - six cooked breasts to shred and no patience
    - tear up cooked chicken
    - keep shredded chicken moist
    - how make chicken in threads
    - chicken shredding hack
    - what does shred the chicken mean
    - shred rotisserie chicken
    - tool for shredding chicken
    - chicken hard to shred cold
    - shred chicken for soup
    - need a mountain of shredded chicken for tinga, quickest way to pull it
    - is it true you can shred chicken with a hand mixer
    - how to make boiled chicken into thin threads for soto ayam
    - Is chicken easier to shred warm or cold? It is for sandwiches.
    - poached some breasts for enchiladas how do i shred em without it going dry
  chicken-carve:
    says: To carve a rested chicken, cut the skin between leg and body, bend each leg out and cut through
      the joint. Run the knife down each side of the breastbone, lift off the breasts and slice them.
      Take the wings off last.
    asks:
    - how to carve a chicken
    - cut up a roast chicken
    - carving a turkey
    - get the breast off a roast chicken
    - remove legs from cooked chicken
    - carve neatly
    - where to start carving
    - carv a chiken
    - bird is on the board and everyone is watching, where do i cut
    - portion a rotisserie chicken
    - slice a roast bird
    - how cut whole cooked chicken
    - carving steps
    - i always hack the roast to bits
    - separate thigh from roast chicken
    - serve a whole chicken in pieces
    - first time carving
    - carve poultry
    - roast chook's on the board and I usually just hack at it, how do I carve
    - Dad always carved and it's my first Sunday without him. Where do I start on a chicken?
    - how to cut whole roasted chicken in nice pieces for guests
    - got a rotisserie chicken how do I get the legs and breasts off neatly
    - carving a chiken infront of the in laws in ten mins, steps please
  halloumi-fry:
    says: Slice halloumi 1 cm (½ inch) thick, pat it dry and fry in a lightly oiled pan over a medium-high
      heat for 1 to 2 minutes a side. Serve it at once, as it turns rubbery as it cools.
    about:
    - halloumi
    asks:
    - how to cook halloumi
    - halloumi rubbery
    - how long to fry halloumi
    - oil for halloumi?
    - golden halloumi
    - how thick to slice halloumi
    - grill halloumi
    - haloumi how cook
    - bought halloumi for a veggie guest and never cooked it
    - halloumi wont brown
    - squeaky halloumi
    - how fry the halloumi cheese
    - halloumi time per side
    - halloumi goes tough
    - pan heat for halloumi
    - halloumi for burgers
    - best way with halloumi
    - halloumi went hard on the plate
    - my halloumi's either pale and wet or like a flip flop, how do I fry it
    - how thick to cut hellim and how long each side in the pan
    - Does halloumi need oil in the pan? It is for a vegetarian guest's breakfast.
    - first time cook the squeaky Cyprus cheese halloumi, how to make golden
    - haloumi for wraps tonite, what heat and can it sit around after
  toastie-pan:
    says: For a toasted sandwich that melts before it burns, use a medium-low heat, grease the outside
      thinly and cook for 3 to 4 minutes a side. Grate the cheese, and cover the pan for the first side.
    asks:
    - grilled cheese burns before melting
    - toastie in a frying pan
    - cheese wont melt in sandwich
    - perfect grilled cheese
    - toastie without a machine
    - heat for grilled cheese
    - how long to cook a toastie
    - griled cheese burnt
    - outside black and cheese still cold
    - quesadilla burns before it melts
    - pan toasted sandwich
    - how make cheese sandwich in pan
    - lid on for grilled cheese?
    - gooey toastie
    - panini without a press
    - crispy cheese toastie
    - grilled cheese time per side
    - toasty on the hob
    - grilled cheese is black outside and the cheese is still cold, what gives
    - no toastie maker in halls, how do I do one in a frying pan
    - how to make tosti in pan so cheese melts before bread burn
    - What heat is best for a toasted cheese sandwich on the hob?
    - jaffle iron's broken so doing cheese toasties in a skillet how long each side
  french-toast:
    says: For French toast that isn't soggy, use thick, day-old bread and dip it for only 10 to 20 seconds
      a side. Let it drip, then fry over a medium heat for 3 to 4 minutes a side, until set in the middle.
    asks:
    - french toast soggy
    - how long to soak french toast
    - eggy bread wet inside
    - best bread for french toast
    - how long to fry french toast
    - french toast falls apart
    - heat for eggy bread
    - frensh toast sogy
    - birthday breakfast french toast was mush in the middle
    - crisp french toast
    - french toast burns outside
    - how make french toast not wet
    - stale or fresh bread for french toast
    - eggy bread tips
    - pain perdu method
    - french toast done when
    - dip or soak eggy bread
    - floppy french toast
    - Mother's Day eggy bread came out wet in the middle, how do I fix it next time
    - how long should I soak brioche for pain perdu so it isn't mush
    - my french toast is like wet sponge inside, what bread and what fire
    - Why is my French toast soggy when the diner's is firm and golden?
    - kids want eggy bread, french toast whatever, mine always falls apart soggy
  crepes-thin:
    says: For thin crêpes, make the batter thin enough to pour freely and rest it for 30 minutes. Swirl
      about 3 tablespoons round a hot, lightly oiled pan, cook for a minute until the edges lift, then
      turn for 30 seconds.
    asks:
    - how to make thin crepes
    - crepes too thick
    - crepes tear
    - crepe batter consistency
    - rest crepe batter?
    - how much batter per crepe
    - when to flip a crepe
    - creps to thick
    - pancake day and mine are fat and rubbery not thin
    - swirl crepe batter
    - crepe batter wont spread
    - how make pancake very thin
    - french crepe technique
    - lacy thin pancakes
    - how long to cook a crepe
    - crepes without crepe pan
    - english pancakes thin
    - paper thin crepes
    - Pancake Day and mine are thick as doormats, how do I get thin lacy ones
    - how much batter per crêpe and does it really need to rest
    - my naleśniki come too thick for rolling, how to make thin
    - I should like to make paper-thin crêpes as we had in Brittany. Any guidance?
    - palacinke batter wont spread round the pan, how do i get them thinner
  waffles-crisp:
    says: For crisp waffles, heat the iron fully, oil it lightly and leave it shut until the steam has
      almost stopped, about 4 to 5 minutes. Keep them on a rack in a low oven, never stacked.
    asks:
    - waffles soggy
    - crispy waffles
    - waffles stick to the iron
    - when to open waffle maker
    - how long to cook waffles
    - keep waffles crisp
    - waffle split in half
    - wafles limp
    - new waffle iron and everything comes out floppy
    - grease the waffle iron?
    - waffles go soft on the plate
    - my waffle not crunchy
    - how do i know waffle is done
    - preheat waffle maker?
    - pale soft waffles
    - waffle iron tips
    - belgian waffles crisp outside
    - stack waffles or not
    - got a waffle iron for my birthday and they all come out floppy
    - making waffles for six and the stack goes soggy before we sit down
    - how long keep the waffle machine closed so gaufres become crispy
    - Why are my waffles limp even when the ready light comes on?
    - wafles soft like pancakes evry sunday, how do i get the crunch
  crumble-crisp:
    says: For a crisp crumble, keep the topping cold and clumpy, and scatter it loosely without pressing.
      Bake at 190°C (375°F), or 170°C (340°F) fan, for 35 to 45 minutes, until golden and bubbling.
    asks:
    - crumble topping soggy
    - crunchy crumble
    - how long to bake crumble
    - crumble oven temperature
    - apple crisp not crisp
    - press crumble down?
    - crumble doughy underneath
    - crumbel sogy
    - sunday crumble came out like paste
    - crumble sank into the fruit
    - powdery crumble top
    - my crumble not crunchy
    - when is crumble done
    - streusel melted flat
    - cover crumble when baking?
    - clumpy crumble topping
    - rhubarb crumble bake time
    - best crumble texture
    - rhubarb crumble topping always goes to stodge, how do I get it crunchy
    - my apple crisp isn't crisp, should I be packing the topping down
    - what temperature for crumble so top is crunchy and not like wet dough
    - How does one achieve a properly craggy, golden top on a plum crumble?
    - crumbel came out pale and claggy again, father in law noticed, tips
  line-cake-tin:
    says: To line a tin, draw round its base on baking paper and cut it out, with a strip for the sides.
      Oil the tin lightly so the paper stays put. For a loaf or square tin, leave an overhang to lift
      by.
    asks:
    - cut baking paper to fit a tin
    - grease and line meaning
    - parchment in a round pan
    - line a loaf tin
    - baking paper wont stay put
    - line the sides too?
    - prepare a cake pan
    - line cake tinn
    - wrestling with baking paper and its all creases
    - cut a parchment circle
    - line brownie pan
    - how put paper in cake mould
    - grease under the parchment?
    - parchment sling
    - line a springform
    - what is base line a tin
    - fit paper to square tin
    - lining tins neatly
    - it says grease and line the tin, how do you get flat paper in a round tin
    - how to put butter paper in cake mould so it stays in place
    - What is the neatest way to line a loaf tin for a bara brith?
    - parchment keeps springing out of my brownie pan how do I line it right
    - do i line the sides of the cake tin aswell or just the bottom
  baking-paper-kinds:
    says: 'Baking paper and parchment are the same: non-stick, and made for the oven up to the limit on
      the box, often 220°C (425°F). Greaseproof paper needs oiling or it sticks. Keep waxed paper out
      of the oven, and all paper away from the grill.'
    asks:
    - parchment vs wax paper
    - is greaseproof the same as baking paper
    - wax paper in the oven?
    - what is parchment paper
    - baking paper max temperature
    - greaseproof stuck to my cookies
    - parchment under the broiler?
    - parchmant or greasproof
    - only have waxed paper and the cookies are ready to go in
    - does baking paper burn
    - is butter paper parchment
    - which paper can go in oven
    - do i grease greaseproof
    - british name for parchment
    - how hot can parchment go
    - baking paper types
    - waxed paper smoking
    - which paper is non stick
    - recipe says parchment and the shop only has greaseproof, are they the same
    - can wax paper go in the oven for cookies, it's all Mom has
    - what is difference of baking paper, parchment and waxed paper, so many rolls
    - Up to what temperature may baking parchment be used? I have lost the box.
    - my biscuits welded to the greasproof, is that not the same as baking paper
  salted-unsalted-butter:
    says: 'Salted butter works in most recipes that ask for unsalted: leave out about ¼ teaspoon of salt
      for each 115 g (1 stick). Going the other way, add that much. Unsalted is best for icings.'
    about:
    - butter
    asks:
    - salted or unsalted butter
    - can i bake with salted butter
    - only have salted butter
    - why unsalted butter in baking
    - how much salt in salted butter
    - reduce salt if butter is salted
    - salted butter in buttercream
    - salted buter ok in cake
    - grabbed the wrong butter, its salted, cookies ruined?
    - unsalted instead of salted butter
    - does the type of butter salt matter
    - butter with salt can use for cake
    - recipe just says butter, salted?
    - salt to add to unsalted butter
    - salted butter pastry
    - difference salted unsalted
    - will salted butter make brownies salty
    - which butter for baking
    - shortbread says unsalted and I've only got salted Lurpak, does it matter
    - only salted Amul butter is available here, how much salt to reduce in cake
    - May I use salted butter in a recipe specifying unsalted, including the icing?
    - bought unsalted by acident and recipe wants salted how much salt do i add
    - why do bakers always want unsalted butter can't I use the normal salted
  brown-butter:
    says: To brown butter, melt it in a pale pan over a medium heat and stir for 5 to 8 minutes, until
      the foam settles and the specks turn golden brown. Pour it into a bowl at once; black specks mean
      starting again.
    about:
    - butter
    asks:
    - how to brown butter
    - what is brown butter
    - beurre noisette
    - browned or burnt butter
    - how long to brown butter
    - specks in browned butter
    - brown butter for cookies
    - brwon buter how
    - cookie recipe wants the butter nutty and golden, how
    - when is brown butter done
    - butter foaming while browning
    - how make butter brown
    - heat for browning butter
    - keep the bits in brown butter?
    - brown butter went black
    - nut brown butter
    - brown butter sauce method
    - toasting butter
    - cookie recipe wants browned butter, how do I know brown from burnt
    - how to make beurre noisette for the fish, how many minutes
    - There are little specks forming in my butter. How far do I take it for brown butter?
    - i want do the nutty brown butter with sage for gnocchi, what is method
    - tried browning butter and it foamed up then went black, how do u do it
  salt-kinds:
    says: 'Fine table salt and fine sea salt measure alike. Flaky and kosher salts are lighter by the
      spoon, so 1 teaspoon of fine salt equals about 1¼ to 2 of those. By weight they are the same: a
      teaspoon of fine salt is about 6 g.'
    asks:
    - kosher salt vs table salt
    - what is kosher salt
    - sea salt or table salt
    - flaky salt to fine
    - teaspoon of salt in grams
    - only have table salt
    - are all salts the same
    - kosher slat conversion
    - american recipe wants kosher salt and ive never seen it
    - coarse to fine salt
    - which salt for baking
    - normal salt instead kosher how much
    - is table salt saltier
    - salt flakes measure
    - swap salt types
    - which salt should i cook with
    - fine sea salt same as table?
    - salt weight per spoon
    - American recipe says a tablespoon of kosher salt and I've only got Saxa table salt
    - is a teaspoon of Maldon the same as a teaspoon of fine
    - what is kosher salt, can i put normal salt same amount
    - How should I convert between flaky sea salt and table salt in bread?
    - used table salt insted of Diamond Crystal and it was way salty, whats the ratio
  flour-kinds:
    says: Plain flour is the same as all-purpose, and suits cakes, pastry and sauces. Strong flour is
      bread flour, with more gluten for chewy loaves, while cake flour has less. Wholemeal is whole wheat.
      All of these are wheat.
    asks:
    - is plain flour all purpose
    - bread flour vs plain
    - strong flour or plain, whats the difference
    - what is cake flour
    - wholemeal same as whole wheat
    - types of flour
    - all purpose flour in the uk
    - al purpose flower is what
    - so many flours on the shelf, which is the ordinary one
    - which flour for cakes
    - what is ap flour
    - which flour is for bread
    - does flour type matter
    - strong white flour in america
    - difference between flours
    - which flour for pastry
    - why use bread flour
    - recipe just says flour
    - recipe says all-purpose and Sainsbury's only has plain or strong, which is it
    - new in UK, what is difference of plain flour and strong flour
    - Is wholemeal the same as whole wheat, and how does cake flour differ?
    - stood in the baking aisle why are there so many flours which is for what
    - is bread flower realy any diffrent to ordinary plain, got both in the cupboard
  cream-kinds:
    says: Single cream is about 18% fat, like American light cream, and splits if boiled. Whipping cream
      and American heavy cream are about 36%, and double cream 48%; these whip and can be simmered. Half-and-half
      is about 12%.
    asks:
    - is heavy cream double cream
    - what is half and half
    - single vs double cream
    - heavy cream in the uk
    - what is light cream
    - whipping cream same as heavy
    - types of cream
    - hevy cream is what
    - american recipe says heavy cream and the shop has five kinds
    - fat in double cream
    - which cream for pasta sauce
    - which cream i buy for cooking
    - double cream in the us
    - single cream american name
    - cream percentages
    - recipe just says cream
    - difference between creams
    - what is heavy whipping cream
    - US recipe says heavy cream, is that double or whipping over here
    - what is half and half, we don't have this in Ireland
    - single cream, double cream, whipping cream, what is difference, in my country is only percent
    - Which sort of cream can be whipped, and which may be simmered?
    - moved to Boston and cant find double cream whats the closest they sell
  egg-sizes:
    says: Most recipes mean large eggs. An American large egg is about 57 g in its shell, close to a British
      medium; a British large is 63 to 73 g. With one or two eggs the size matters little; for more, weigh
      about 50 g of beaten egg for each American large.
    asks:
    - what size eggs for baking
    - medium instead of large eggs
    - does egg size matter
    - weight of a large egg
    - us vs uk egg sizes
    - only have small eggs
    - recipe doesnt say egg size
    - eg size for cake
    - our hens lay tiny eggs, how many for a cake
    - grams in one egg
    - extra large eggs in baking
    - which size egg i use
    - egg weight without shell
    - are american eggs smaller
    - jumbo eggs in a recipe
    - egg size conversion
    - large or medium eggs
    - should i weigh eggs
    - recipe says large eggs and I bought medium, will the cake care
    - our hens lay all sizes, how much should one egg weigh for baking
    - is american large egg same as large in England, recipe is from New York
    - When a recipe does not state the egg size, which is assumed?
    - need six large eggs for a pound cake only got small ones, how do i work it out
  eggs-room-temperature:
    says: To bring eggs to room temperature quickly, stand them in warm, not hot, water for 5 to 10 minutes,
      then use them straight away. They blend and whisk up better in cakes than cold ones.
    asks:
    - room temperature eggs fast
    - why room temp eggs
    - forgot to take eggs out
    - warm up eggs for baking
    - can i bake with cold eggs
    - eggs in warm water
    - do eggs need to be room temp
    - room temprature egs
    - want to start the cake now but eggs are fridge cold
    - take chill off eggs
    - cold eggs in sponge
    - how make egg not cold for cake
    - quick way to warm eggs
    - does egg temperature matter
    - eggs straight from fridge for baking
    - how long to warm eggs in water
    - recipe says eggs at room temperature
    - warm eggs hack
    - cake says room temp eggs and mine are straight out the fridge, quick fix?
    - why must eggs be room temperature for sponge, is it really important
    - How may I take the chill off eggs quickly before baking a génoise?
    - forgot to get the eggs out and the butter's already creamed, how do I warm them
    - can i sit cold egs in warm water to bring them up to temp, how long
  stiff-peaks:
    says: 'Lift the whisk to check: soft peaks flop over, firm peaks bend just at the tip, and stiff peaks
      stand straight up. Stop there, as more whisking turns the mixture dry or grainy.'
    asks:
    - how stiff should the peaks be
    - soft peaks meaning
    - soft vs stiff peaks
    - how do i know its stiff peaks
    - what do firm peaks look like
    - whisk to peaks
    - when to stop whisking whites
    - stif peeks
    - been whisking a while and dont know what im looking for
    - medium peaks
    - test for peaks
    - what is mean by peak in whisking
    - tip curls over is that stiff
    - peak stages
    - beat until stiff means
    - recipe says soft peaks
    - holds its shape when whisked meaning
    - glossy peaks
    - whisking for a pav and I can't tell if these are stiff peaks yet
    - what's the difference between soft and firm peaks, tip is sort of drooping
    - recipe say beat until stiff peak, what it should look like
    - Must I hold the bowl over my head to know the whites are stiff?
    - mixer's been going five minutes how do I check for peaks and when do I stop
  muffins-tough:
    says: Muffins turn tough when overmixed. Stir wet into dry only until no dry patches show, leaving
      lumps, and bake straight away at 200°C (400°F), or 180°C (350°F) fan, for 18 to 22 minutes.
    asks:
    - tough muffins
    - rubbery muffins
    - tunnels in muffins
    - fluffy muffin tips
    - should muffin batter be lumpy
    - how much to mix muffins
    - chewy muffins
    - mufins rubbry
    - kids stirred the muffins for ages and they bounce
    - light muffins
    - overmixed muffin batter
    - my muffin is hard
    - bakery style muffins
    - muffin bake time
    - muffins like rocks
    - tender muffins
    - electric mixer for muffins?
    - holes inside my muffins
    - my blueberry muffins could be used as hockey pucks, what went wrong
    - beat the muffin batter till smooth and they're rubbery with tunnels, why
    - why my muffins is dense and chewy, not soft like in coffee shop
    - Should muffin batter really be left lumpy? Mine bake up rather tough.
    - lunchbox muffins came out heavy agian, kids did the stirring, how to get them tender
  breadcrumbs-making:
    says: For fresh breadcrumbs, blitz or grate day-old bread. For dried ones, spread them on a tray and
      bake at 150°C (300°F), or 130°C (265°F) fan, for 15 minutes, stirring once. One slice makes about
      30 g (½ cup) fresh.
    asks:
    - make breadcrumbs
    - homemade breadcrumbs
    - breadcrumbs without a processor
    - dry breadcrumbs in oven
    - fresh vs dried breadcrumbs
    - slices for a cup of crumbs
    - turn old bread into crumbs
    - bredcrumbs diy
    - got loaf ends and the recipe wants crumbs
    - grate bread for crumbs
    - what are fresh breadcrumbs
    - how make crumb from bread
    - blender breadcrumbs
    - toast crumbs in the oven
    - crumbs from gluten free bread
    - breadcrumbs from scratch
    - crusts into crumbs
    - quick breadcrumbs
    - got a bag of stale crusts, how do I turn them into breadcrumbs
    - need dried crumbs for schnitzel and the shop's shut, can I make them from sliced white
    - how to make pan rallado at home from old bread without machine
    - How many slices are needed for 100 g of fresh breadcrumbs, and how are they made?
    - making my own bredcrumbs do i dry them in the oven, what temp
  lemon-juice-yield:
    says: A lemon gives about 3 tablespoons (45 ml) of juice, and a lime about 2. For the most, have it
      at room temperature and roll it firmly on the worktop before cutting.
    asks:
    - how much juice in a lemon
    - juice of one lime in tbsp
    - get more juice from lemons
    - juice of half a lemon
    - lemon juice ml per lemon
    - bottled juice for one lemon
    - juice a lemon without a juicer
    - how much juce in a lemmon
    - recipe says juice of a lemon and i only have the bottle
    - hard limes give no juice
    - how many lemons for half a cup
    - one lemon is how many spoon
    - roll lemon before juicing
    - limes for 60 ml
    - lemon yield
    - squeeze citrus better
    - tablespoons in a lime
    - how many lemons for 100ml
    - recipe says juice of one lemon and I've only got the bottle, how much
    - how many limes do I buy for half a cup of juice, making ceviche
    - one nimbu gives how much juice, and how to get more out
    - These lemons are terribly hard. How can I extract the most juice?
    - need 90ml lemon juice for curd how meny lemons is that
  avocado-cutting:
    says: Cut an avocado lengthways round the stone on a board, twist the halves apart and ease the stone
      out with a spoon. Scoop out the flesh and slice it on the board. Don't stab the stone or cut towards
      your hand.
    about:
    - avocado
    asks:
    - how to cut an avocado
    - remove avocado stone
    - pit an avocado
    - peel avocado
    - slice avocado neatly
    - dice an avocado
    - open an avocado
    - cut avacado
    - friend sliced her hand on an avocado, whats the right way
    - get the seed out of avocado
    - avocado without cutting myself
    - how open avocado
    - scoop avocado
    - knife in the avocado pit?
    - halve an avocado
    - prepare avocado
    - destone avocado
    - avocado slices for toast
    - my mate ended up in A&E doing an avocado, what's the right way to cut one
    - how do I get the pit out of an avocado without whacking it with a knife
    - first time i buy avocado, how to open it and make slices
    - Could you describe how to stone and slice an avocado neatly for salad?
    - avo for toast always ends up mangled how do u cut and peel it
  mango-cutting:
    says: Stand a mango on a board and slice down each side of the flat stone, about 1 cm (½ inch) from
      the centre. Score the flesh in squares without cutting the skin, then scoop it out with a spoon.
    about:
    - mango
    asks:
    - how to cut a mango
    - dice mango
    - where is the mango stone
    - peel a mango
    - mango hedgehog
    - cube mango
    - mango without mess
    - cut a mangoe
    - every mango i cut ends up as pulp on the floor
    - get flesh off mango pit
    - slice mango
    - how open mango
    - knife keeps hitting mango seed
    - prepare a mango
    - mango cheeks
    - mango for salsa cutting
    - easy mango trick
    - slippery mango cutting
    - I always end up wrestling a mango over the sink, how do you cut one
    - where is the stone in a mango, my knife keeps hitting it
    - How does one cube a mango tidily for a fruit salad?
    - how to cut aam in those hedgehog squares like the hotel buffet
    - got three mangos for salsa and no idea how to get the flesh off
  chilli-prep:
    says: Most of a chilli's heat is in the white pith, so for a milder dish halve it and scrape out the
      pith and seeds with a teaspoon. Wear gloves or wash your hands well, and keep them away from your
      eyes.
    asks:
    - how to deseed a chilli
    - are the seeds the hot part
    - prepare jalapenos
    - remove chili seeds
    - which part of chilli is hottest
    - chop a chilli
    - seeds in or out of chillies
    - deseed chili peper
    - want the flavour of a fresh chilli without scaring the kids
    - white bit in chillies
    - gloves for cutting chillies?
    - how take seed from chilli
    - what does deseeded mean
    - core a jalapeno
    - make a fresh chilli milder before cooking
    - handle scotch bonnet
    - slice green chillies
    - scrape out chilli membrane
    - want jalapeño flavour without blowing Gran's head off, how do I deseed them
    - is it the seeds or the white part that makes mirchi hot
    - How should I prepare a scotch bonnet so the dish is milder? Are gloves needed?
    - recipe say deseeded red chilli, how i do this properly
    - chopping fresh chillis for the first time, whats the way to take the heat out
  raw-onion-mild:
    says: To take the bite out of raw onion, slice it thinly, soak it in cold water for 10 to 15 minutes,
      then drain and pat dry.
    tips:
    - Or steep it in vinegar with a pinch of salt for 15 minutes.
    asks:
    - make raw onion milder
    - soak onion for salad
    - take the bite out of onions
    - red onion too sharp for salad
    - onion in cold water why
    - mellow onion for salsa
    - less harsh raw onion
    - raw onoin to sharp
    - love onion in sandwiches but taste it all day
    - tame onion slices
    - sweeter raw onions
    - how make salad onion not strong
    - how long to soak sliced onion
    - onion for burgers less pungent
    - de-flame onion
    - rinse chopped onion?
    - gentle onion for coleslaw
    - get sting out of raw shallots
    - raw red onion in salad repeats on me all afternoon, can I tone it down
    - how to make onion less sharp for kachumbari, children complain it's burning
    - Is there a way to soften the bite of raw onion for sandwiches?
    - these onions are fierce and they're going raw on burgers, does soaking help
    - cebolla for the salsa is too strong taste, how make it more gentle
  coleslaw-watery:
    says: Coleslaw turns watery as salt draws juice from the vegetables. Toss 500 g of shredded vegetables
      with a teaspoon of salt, drain for 30 minutes, rinse and dry well. Dress it shortly before serving.
    asks:
    - coleslaw watery
    - runny slaw
    - keep coleslaw crunchy
    - salt cabbage for slaw
    - puddle under coleslaw
    - when to dress coleslaw
    - soggy slaw
    - colslaw watry
    - made slaw this morning and its swimming
    - stop slaw weeping
    - coleslaw dressing goes thin
    - my cabbage salad give water
    - make slaw ahead crisp
    - drain cabbage first?
    - cucumber salad goes watery
    - thick creamy slaw
    - why does slaw leak
    - wet coleslaw fix
    - my slaw's sitting in a puddle by the time the barbecue's ready
    - why does homemade coleslaw go runny overnight when the deli's doesn't
    - cabbage salad with mayonnaise make lot of water after one hour, how to stop
    - Should I salt the cabbage first to keep coleslaw from weeping?
    - taking colslaw to a cookout, how do i keep it from turning to soup
  okra-slimy:
    says: For okra that isn't slimy, dry it completely before cutting, then fry it uncovered in a wide
      pan over a medium-high heat for 10 to 12 minutes. Stir little, and add salt at the end.
    tips:
    - A squeeze of lemon cuts the slime.
    about:
    - okra
    asks:
    - okra slimy when cooked
    - non sticky bhindi
    - how to cook okra
    - crispy okra
    - ladies finger sticky
    - stop okra goo
    - lid on for bhindi?
    - okra slimey cooking
    - kids wont touch okra because of the gloop
    - wash okra before cutting?
    - how long to fry okra
    - my bhindi become sticky
    - stringy okra in the pan
    - when to salt okra
    - deslime okra
    - dry bhindi fry
    - okra mucilage
    - okra without the slime
    - my bhindi always goes sticky and stringy, how does my mother get it dry
    - husband won't eat okra because of the slime, how do I cook it without
    - how to fry bamia so it is not like glue inside pan
    - Is there a method for ladies' fingers that avoids the sliminess?
    - washed and chopped the ochro and its all gooey, what should i do diffrent
  plantain-fry:
    says: 'Slice peeled ripe plantain, yellow with black patches, 1 cm (½ inch) thick and fry in oil over
      a medium heat for 2 to 3 minutes a side. Green plantain is starchy: fry it for 4 minutes a side,
      flatten it and fry again.'
    about:
    - plantain
    asks:
    - how to fry plantain
    - cook plantains
    - which plantain for frying
    - green or yellow plantain
    - make tostones
    - sweet fried plantain
    - how long to fry plantain
    - fry plantane
    - neighbour gave me plantains and im clueless
    - dodo frying tips
    - maduros method
    - how cook the big banana plantain
    - plantain came out hard and dry
    - how ripe for fried plantain
    - plantain slice thickness
    - plantain burns in pan
    - twice fried plantain
    - golden plantain
    - making dodo to go with jollof, how ripe and how long in the oil
    - how do I do tostones from green plátanos, fry once or twice
    - My plantains have gone yellow and black. How do I fry them as maduros?
    - first time cooking plantin, how thick do i slice and what heat
    - want fried plantain like my Jamaican nan's but mine burns outside how long each side
  rice-paper-rolls:
    says: Dip rice paper in lukewarm water for only 3 to 5 seconds, as it keeps softening, and lay it
      on a damp board. Use a little filling, roll snugly and keep the rolls apart under a damp cloth.
    asks:
    - rice paper tears
    - how long to soak rice paper
    - summer rolls sticking together
    - roll rice paper
    - rice paper too sticky
    - hot or cold water for rice paper
    - fresh spring rolls fall apart
    - rice papper ripping
    - tried vietnamese rolls and got a gummy wad
    - keep summer rolls from drying
    - soften rice wrappers
    - how use rice paper
    - rice paper sticks to board
    - tight summer rolls
    - rice paper folds on itself
    - salad rolls burst
    - rice wrapper tips
    - wrap goi cuon
    - my gỏi cuốn keep tearing and sticking to everything, what am I doing wrong
    - how long do you dunk rice paper, mine turns into wet cling film
    - Making summer rolls for a picnic. How do I stop them splitting and gluing together?
    - bánh tráng become too soft and break when i roll, water too hot?
    - rice paper rolls with the kids were a disaster how do u wrap them neatly
  smoothie-texture:
    says: For a smooth, thick smoothie, put the liquid in first, then soft things, with frozen ones last,
      and blend for a minute. Start with 1 cup of liquid to 2 of fruit; add liquid to thin it, or frozen
      fruit to thicken it.
    asks:
    - smoothie too thin
    - smoothie too thick
    - order for smoothie ingredients
    - lumpy smoothie
    - smoothie ratio
    - blender stalls on frozen fruit
    - thicker smoothies
    - smoothy watery
    - my morning smoothie has chunks that block the straw
    - how much liquid in smoothie
    - smoothie bowl thickness
    - how make smoothie thick
    - leafy bits in smoothie
    - liquid first in blender?
    - creamy smoothie tips
    - how long to blend a smoothie
    - smoothie wont blend
    - basic smoothie method
    - my morning smoothie's either juice or so thick the Nutribullet just spins
    - what order do things go in the blender so there's no chunks
    - how to make thick smooth batido like in juice bar, mine is watery
    - What proportion of liquid to fruit gives a good thick smoothie?
    - smoothy always has lumps of frozen berry in it, how do i fix that
  steam-without-steamer:
    says: With no steamer, set a metal sieve, colander or raised heatproof plate over 3 cm (1 inch) of
      simmering water in a pan, and cover it. Keep the food above the water, and don't let the pan boil
      dry.
    asks:
    - steam without a steamer
    - no steamer basket
    - diy steamer
    - colander as a steamer
    - steam dumplings without bamboo steamer
    - improvise a steamer
    - steam in a saucepan
    - steem without steemer
    - recipe says steam and my student kitchen has one pot
    - sieve for steaming
    - plate in pan steaming
    - how steam if no have steamer
    - steamer hack
    - steam buns with no equipment
    - makeshift steamer
    - do i need a steamer
    - steam in a wok
    - what can i use as a steamer
    - want to make momos but I don't own a steamer, what can I rig up
    - frozen bao and only a saucepan and colander in this flat, can I steam them
    - how to steam dhokla without steamer, i have one big pot with lid
    - Is it possible to steam food using ordinary pans and a plate?
    - no steemer basket at the cabin whats the hack for steaming stuff
  no-rolling-pin:
    says: With no rolling pin, use a clean, straight-sided bottle or flask, and roll the dough between
      two sheets of baking paper. Work from the middle outwards, turning it often.
    asks:
    - no rolling pin
    - roll dough without a pin
    - wine bottle as rolling pin
    - what to use instead of rolling pin
    - flatten pastry no pin
    - rolling pin hack
    - improvise rolling pin
    - no roling pin
    - holiday cottage has no rolling pin and i promised pie
    - roll cookies with a bottle
    - makeshift rolling pin
    - how roll dough without belan
    - do i need a rolling pin
    - roll pastry with a glass
    - cant find the rolling pin
    - rolling pin alternative
    - roll out fondant no pin
    - flask to roll dough
    - pastry's chilled and I've just realised the rolling pin's at my ex's
    - no belan in this hostel, what can I roll the dough with
    - Would a wine bottle serve in place of a rolling pin for biscuits?
    - i don't have the wood stick for roll dough flat, what else can use
    - holiday let has no roling pin and ive promised the kids jam tarts
  no-mixer:
    says: Most baking can be mixed by hand; it just takes two or three times as long. Beat soft mixtures
      with a wooden spoon for 5 to 8 minutes, and use a balloon whisk in a big bowl for anything airy.
      Go by the texture the recipe describes.
    asks:
    - no electric mixer
    - cake without a mixer
    - mix by hand instead
    - no stand mixer
    - can i whisk by hand
    - cookies with no mixer
    - wooden spoon instead of beaters
    - no mixxer cake
    - mixer just died halfway through the birthday cake
    - how long to beat by hand
    - bake without electric whisk
    - how make cake without machine
    - do i need a mixer
    - recipe assumes a stand mixer
    - hand mixing time
    - frosting without beaters
    - only have a whisk and spoon
    - manual mixing for sponge
    - every cake recipe assumes a KitchenAid, can I do it with a wooden spoon
    - electric beater burned out halfway through the birthday cake, can I finish by hand
    - i have no mixer machine, how long to beat by hand instead
    - The recipe specifies three minutes with an electric whisk. What is that by hand?
    - baking in student halls with no mixer just a bowl and wisk, doable?
  honey-crystallised:
    says: Honey sets or turns grainy naturally, and has not spoiled. To make it runny, stand the jar in
      warm water for 15 to 20 minutes and stir, then keep it in a cupboard. Never give honey to a baby
      under 12 months.
    about:
    - honey
    asks:
    - honey gone solid
    - crystallised honey
    - make honey runny again
    - grainy honey
    - decrystallize honey
    - honey wont pour
    - sugar crystals in honey
    - hunny gone hard
    - found a jar of honey and its set like wax
    - melt set honey
    - why does honey crystallize
    - my honey become like sugar
    - cloudy thick honey
    - soften honey
    - honey stuck in the bottle
    - stop honey setting
    - liquefy honey
    - gritty honey
    - honey's set solid in the squeezy bottle, how do I get it runny again
    - my uncle's village honey became like sugar, how to make liquid again
    - How may I soften a jar of crystallised honey for drizzling on baklava?
    - cant get the spoon in the hunny its gone all grainy, how to melt it
    - need pourable honey for a marinade and mine's gone hard what's the trick
  bay-leaves:
    says: Add 1 or 2 bay leaves at the start of a simmered dish, and take them out before serving or blending.
      They stay stiff and sharp, and can catch in the throat.
    asks:
    - how to use bay leaves
    - do i remove bay leaves
    - how many bay leaves
    - when to add bay leaf
    - what do bay leaves do
    - bay leaf before blending
    - do you eat the bay leaf
    - bay leafs how use
    - theres a whole leaf in the stew recipe, does it stay in
    - do bay leaves soften
    - bay leaf in soup
    - bay leaf take out or no
    - why fish out bay leaves
    - crumble bay or leave whole
    - bay leaves in bolognese
    - point of bay leaf
    - dried bay leaves amount
    - bay at start or end
    - do I leave the bay leaves in when I blend the soup
    - how many tej patta or bay leaf to put and when to remove
    - At what point do bay leaves go into a stew, and are they eaten?
    - recipe say two laurel leaves, i must take out before serving?
    - never used bayleaves before, do they soften or do i fish them out
  coconut-milk-solid:
    says: Tinned coconut milk naturally separates into solid cream and thin liquid, especially when cold.
      Stand the closed tin in warm water for 10 minutes and shake it, or whisk it all together. Throw
      it away if the tin bulges or it smells sour.
    asks:
    - coconut milk solid in the tin
    - canned coconut milk separated
    - hard layer on coconut milk
    - shake coconut milk?
    - lump in coconut milk can
    - use the watery part of coconut milk?
    - mix coconut milk from can
    - cocnut milk solid
    - opened the tin and its white wax on top of water
    - coconut milk wont pour
    - thick top of coconut tin
    - coconut milk is hard inside can why
    - recombine tinned coconut milk
    - cold cupboard coconut milk set
    - is coconut milk meant to be solid
    - two layers in coconut can
    - chunky coconut milk on opening
    - melt coconut milk
    - opened the coconut milk for laksa and it's a hard white lump over water
    - tin of gata is solid on top in winter, how do I mix it back
    - My tinned coconut milk has separated into two layers. How do I recombine it?
    - santan in can is like wax and clear liquid, how to make smooth
    - coconut milks gone solid in the cold pantry how do i get it pourable
  boil-over:
    says: To stop a pan boiling over, use a big one no more than two thirds full, and turn the heat down
      and set the lid ajar as soon as it boils. If foam climbs, lift the pan off the heat. Stay with anything
      milky.
    asks:
    - pan keeps boiling over
    - stop pasta boiling over
    - milk boils over
    - potatoes foam over
    - wooden spoon over pot trick
    - prevent boil over
    - rice water spills out
    - boilng over
    - turned my back and the hob is flooded again
    - foam rising in pot
    - pot overflows with lid on
    - milk is coming out from pan
    - lentils froth over
    - why do pots boil over
    - bubbling over help
    - keep starchy water in the pan
    - saucepan spills when boiling
    - stop the froth overflowing
    - pasta water foams all over the hob every time I turn my back
    - milk for chai boils over every single morning, how do I stop it
    - Does a wooden spoon across the pan stop boiling over, or is there a better way?
    - my pot always overflow with foam when cooking, stove is so dirty, what to do
    - sick of scrubbing the cooker after the tatties boil over, any tips
