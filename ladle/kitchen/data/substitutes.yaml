# What can stand in for a food, best first. Model-written.
# A key is an amount of the food. Each choice lists the lines that together replace that amount.
# A note says where the choice works, and names no food: only the lines are screened.

# Dairy and eggs
100 g butter:
  - {use: [80 ml sunflower oil], note: For frying and for batters that call for it melted.}
  - {use: [80 ml olive oil], note: For savoury dishes.}
  - {use: [80 g coconut oil], note: For baking. Use it cold to rub in.}
  - {use: [80 g ghee]}
  - {use: [100 g margarine]}
100 g margarine: [{use: [100 g butter]}, {use: [80 ml sunflower oil], note: Where it is melted.}]
100 g ghee: [{use: [120 g butter], note: Keep the heat lower.}, {use: [100 ml sunflower oil]}]
100 g lard: [{use: [100 g vegetable shortening]}, {use: [120 g butter]}, {use: [100 g coconut oil]}]
100 g vegetable shortening: [{use: [120 g butter]}, {use: [100 g coconut oil]}, {use: [100 g lard]}]
100 g suet: [{use: [100 g vegetable shortening], note: Freeze and grate it.}, {use: [120 g butter], note: Freeze and grate it.}]
250 ml milk:
  - {use: [250 ml oat milk]}
  - {use: [250 ml soy milk]}
  - {use: [250 ml rice milk], note: Thinner and sweeter.}
  - {use: [250 ml almond milk]}
  - {use: [125 ml coconut milk, 125 ml water]}
  - {use: [125 ml evaporated milk, 125 ml water]}
250 ml buttermilk:
  - {use: [235 ml milk, 1 tbsp lemon juice], note: Leave for five minutes.}
  - {use: [190 ml yogurt, 60 ml water]}
  - {use: [235 ml soy milk, 1 tbsp lemon juice], note: Leave for five minutes.}
  - {use: [235 ml rice milk, 1 tbsp lemon juice]}
250 ml cream:
  - {use: [190 ml milk, 60 g butter], note: For cooking. It will not whip.}
  - {use: [250 ml coconut cream], note: Chill it first to whip it.}
  - {use: [250 ml evaporated milk], note: For cooking.}
  - {use: [100 g cashews, 170 ml water], note: "Soak, then blend until smooth."}
250 ml half and half: [{use: [125 ml milk, 125 ml cream]}, {use: [250 ml coconut milk]}]
200 g sour cream: [{use: [200 g Greek yogurt], note: Do not let it boil.}, {use: [200 g creme fraiche]}, {use: [190 ml coconut cream, 2 tsp lemon juice]}]
200 g creme fraiche: [{use: [200 g sour cream], note: Do not let it boil.}, {use: [190 ml coconut cream, 2 tsp lemon juice]}]
200 g yogurt: [{use: [200 g sour cream]}, {use: [170 ml buttermilk], note: For baking and marinating.}, {use: [200 g silken tofu, 2 tsp lemon juice], note: Blend until smooth.}, {use: [190 ml coconut cream, 2 tsp lemon juice]}]
250 ml evaporated milk: [{use: [600 ml milk], note: Simmer until reduced to the amount needed.}, {use: [250 ml coconut milk]}]
400 g condensed milk: [{use: [350 ml evaporated milk, 250 g sugar], note: Simmer until thick.}, {use: [600 ml coconut milk, 200 g sugar], note: Simmer until thick.}]
200 g cream cheese: [{use: [200 g mascarpone, 1 tsp lemon juice]}, {use: [200 g ricotta], note: Blend until smooth.}, {use: [200 g silken tofu, 1 tbsp lemon juice], note: Drain well and blend.}]
250 g mascarpone: [{use: [200 g cream cheese, 50 ml cream]}, {use: [250 ml coconut cream], note: Chill and whip it.}]
250 g ricotta: [{use: [250 g cottage cheese], note: Drain and sieve it.}, {use: [250 g tofu, 1 tbsp lemon juice], note: Crumble finely.}]
250 g cottage cheese: [{use: [250 g ricotta]}, {use: [250 g tofu], note: Crumble it.}]
50 g parmesan: [{use: [50 g pecorino]}, {use: [25 g nutritional yeast, ¼ tsp salt]}]
50 g pecorino: [{use: [50 g parmesan]}, {use: [25 g nutritional yeast, ¼ tsp salt]}]
100 g cheese: [{use: [30 g nutritional yeast], note: For flavour alone. It does not melt.}]
100 g cheddar: [{use: [100 g gouda]}, {use: [100 g gruyere]}, {use: [30 g nutritional yeast], note: For flavour alone.}]
100 g gruyere: [{use: [100 g emmental]}, {use: [100 g cheddar]}]
100 g mozzarella: [{use: [100 g provolone]}, {use: [100 g gouda]}]
100 g feta: [{use: [100 g goat cheese]}, {use: [100 g tofu, 1 tbsp lemon juice, ½ tsp salt], note: Marinate for an hour.}]
200 g paneer: [{use: [200 g halloumi], note: It is saltier.}, {use: [200 g tofu], note: Press it first.}]
200 g halloumi: [{use: [200 g paneer, ½ tsp salt]}, {use: [200 g tofu, ½ tsp salt], note: Press it first.}]
1 egg:
  - {use: [1 tbsp ground flaxseed, 3 tbsp water], note: For binding and baking. Leave for ten minutes.}
  - {use: [1 tbsp chia seeds, 3 tbsp water], note: For binding and baking. Leave for ten minutes.}
  - {use: [60 g mashed banana], note: For sweet baking.}
  - {use: [3 tbsp chickpea flour, 3 tbsp water], note: For savoury batters.}
  - {use: [60 g silken tofu], note: For dense bakes and set fillings.}
1 egg white: [{use: [2 tbsp aquafaba], note: It takes longer to whip.}]
1 egg yolk: [{use: [1 tsp cornflour, 1 tbsp water], note: For thickening.}]

# Flours, grains and baking
100 g flour:
  - {use: [60 g rice flour, 25 g potato starch, 15 g tapioca starch, ¼ tsp xanthan gum], note: For baking.}
  - {use: [50 g cornflour], note: For thickening. Mix it cold first.}
  - {use: [100 g spelt flour]}
  - {use: [90 g chickpea flour], note: For savoury batters.}
150 g self-raising flour: [{use: [150 g flour, 2 tsp baking powder]}, {use: [100 g rice flour, 50 g potato starch, 2 tsp baking powder, ½ tsp xanthan gum]}]
125 g cake flour: [{use: [110 g flour, 15 g cornflour], note: Sift twice.}]
100 g bread flour: [{use: [100 g flour], note: Knead for longer.}]
100 g almond flour: [{use: [100 g sunflower seeds], note: Grind finely.}, {use: [80 g flour]}]
100 g rice flour: [{use: [100 g sorghum flour]}, {use: [100 g cornflour], note: For coating.}]
1 tbsp cornflour: [{use: [1 tbsp arrowroot]}, {use: [1 tbsp potato starch]}, {use: [2 tbsp flour], note: Cook for longer.}]
1 tbsp arrowroot: [{use: [1 tbsp cornflour]}, {use: [1 tbsp tapioca starch]}]
100 g semolina: [{use: [100 g cornmeal]}, {use: [100 g rice flour]}]
100 g cornmeal: [{use: [100 g semolina]}, {use: [100 g millet], note: Grind it coarsely.}]
100 g breadcrumbs: [{use: [100 g oats], note: For binding.}, {use: [100 g cornmeal], note: For coating.}, {use: [100 g ground almonds]}]
100 g oats: [{use: [100 g quinoa flakes]}, {use: [100 g millet], note: Simmer for longer.}]
200 g pasta: [{use: [200 g rice noodles]}, {use: [500 g courgettes], note: Cut into ribbons and cook briefly.}]
200 g noodles: [{use: [200 g rice noodles]}, {use: [200 g spaghetti]}]
200 g rice: [{use: [200 g quinoa]}, {use: [200 g bulgur]}, {use: [600 g cauliflower], note: Grate and fry briefly.}]
200 g couscous: [{use: [200 g quinoa], note: Simmer for 15 minutes.}, {use: [200 g bulgur]}, {use: [200 g millet], note: Simmer for 20 minutes.}]
200 g bulgur: [{use: [200 g quinoa]}, {use: [200 g couscous]}]
200 g quinoa: [{use: [200 g millet]}, {use: [200 g couscous]}, {use: [200 g rice]}]
200 g barley: [{use: [200 g brown rice]}, {use: [200 g buckwheat]}]
1 tsp baking powder: [{use: [¼ tsp baking soda, ½ tsp cream of tartar]}, {use: [¼ tsp baking soda, 1 tsp lemon juice], note: Bake at once.}]
1 tsp baking soda: [{use: [3 tsp baking powder]}]
1 tsp cream of tartar: [{use: [2 tsp lemon juice]}]
1 tbsp gelatine: [{use: [1 tsp agar], note: Boil for two minutes. It sets firmer.}]
1 tsp xanthan gum: [{use: [2 tsp psyllium husk]}, {use: [1 tsp ground flaxseed, 2 tsp water]}]
1 tsp vanilla extract: [{use: [½ vanilla pod]}, {use: [2 tsp maple syrup]}]
30 g cocoa powder: [{use: [30 g carob powder]}, {use: [50 g dark chocolate], note: Melt it.}]
100 g chocolate: [{use: [35 g cocoa powder, 35 g sugar, 30 g coconut oil], note: Where it is melted.}]

# Sweet things
100 g sugar: [{use: [100 g brown sugar]}, {use: [75 g honey], note: Use a little less liquid.}, {use: [75 ml maple syrup], note: Use a little less liquid.}]
200 g brown sugar: [{use: [185 g sugar, 1 tbsp molasses]}, {use: [200 g sugar]}]
100 g icing sugar: [{use: [100 g sugar, 2 tsp cornflour], note: Blend to a powder.}]
2 tbsp honey: [{use: [2 tbsp maple syrup]}, {use: [2 tbsp golden syrup]}, {use: [2½ tbsp sugar, 2 tsp water]}]
2 tbsp maple syrup: [{use: [2 tbsp honey]}, {use: [2 tbsp golden syrup]}]
2 tbsp golden syrup: [{use: [2 tbsp honey]}, {use: [2 tbsp maple syrup]}]
2 tbsp corn syrup: [{use: [2 tbsp golden syrup]}, {use: [2 tbsp honey]}]
2 tbsp molasses: [{use: [2 tbsp brown sugar]}, {use: [2 tbsp maple syrup]}]

# Nuts and seeds
100 g nuts: &seeds [{use: [100 g sunflower seeds], note: Toast them.}, {use: [100 g pumpkin seeds], note: Toast them.}]
100 g peanuts: *seeds
100 g almonds: [{use: [100 g hazelnuts]}, {use: [100 g sunflower seeds]}]
100 g walnuts: [{use: [100 g pecans]}, {use: [100 g pumpkin seeds]}]
100 g pecans: [{use: [100 g walnuts]}, {use: [100 g pumpkin seeds]}]
100 g cashews: [{use: [100 g macadamias]}, {use: [100 g sunflower seeds]}]
50 g pine nuts: [{use: [50 g sunflower seeds]}, {use: [50 g almonds]}]
2 tbsp peanut butter: [{use: [2 tbsp sunflower seed butter]}, {use: [2 tbsp almond butter]}, {use: [2 tbsp tahini]}]
2 tbsp almond butter: [{use: [2 tbsp sunflower seed butter]}, {use: [2 tbsp peanut butter]}]
2 tbsp tahini: [{use: [2 tbsp sunflower seed butter]}, {use: [2 tbsp almond butter]}]
1 tbsp sesame seeds: [{use: [1 tbsp poppy seeds]}, {use: [1 tbsp sunflower seeds], note: Chop them.}]
400 ml coconut milk: [{use: [200 ml coconut cream, 200 ml water]}, {use: [200 ml cream, 200 ml water]}, {use: [400 ml rice milk, 1 tbsp cornflour]}]
250 ml almond milk: [{use: [250 ml oat milk]}, {use: [250 ml rice milk]}, {use: [250 ml milk]}]
250 ml soy milk: [{use: [250 ml oat milk]}, {use: [250 ml rice milk]}, {use: [250 ml milk]}]
250 ml oat milk: [{use: [250 ml rice milk]}, {use: [250 ml soy milk]}, {use: [250 ml milk]}]

# Oils, sauces and drinks
1 tbsp oil: [{use: [1 tbsp sunflower oil]}, {use: [1 tbsp rapeseed oil]}, {use: [1 tbsp olive oil]}, {use: [1 tbsp butter]}]
1 tbsp soy sauce: [{use: [1 tbsp tamari]}, {use: [1 tbsp coconut aminos, ⅛ tsp salt]}, {use: [½ tsp salt, 1 tbsp water], note: It seasons but adds no depth.}]
1 tbsp fish sauce: [{use: [1 tbsp soy sauce, 1 tsp lime juice]}, {use: [½ tsp salt, 1 tbsp lime juice]}]
1 tbsp oyster sauce: [{use: [1 tbsp hoisin sauce]}, {use: [2 tsp soy sauce, 1 tsp sugar]}, {use: [1 tbsp coconut aminos]}]
2 tbsp hoisin sauce: [{use: [1 tbsp soy sauce, 1 tbsp brown sugar]}, {use: [1 tbsp coconut aminos, 1 tbsp molasses]}]
1 tbsp Worcestershire sauce: [{use: [2 tsp soy sauce, 1 tsp lemon juice]}, {use: [2 tsp tamarind paste, ¼ tsp salt]}]
1 tbsp miso: [{use: [2 tsp soy sauce]}, {use: [1 tbsp nutritional yeast, ½ tsp salt]}]
100 g mayonnaise: [{use: [100 g Greek yogurt]}, {use: [100 g avocado, 1 tsp lemon juice], note: Mash until smooth.}]
1 tsp mustard: [{use: [½ tsp horseradish]}, {use: [1 tsp lemon juice, 1 pinch turmeric]}]
100 g ketchup: [{use: [80 g passata, 1 tbsp sugar, 1 tbsp lemon juice], note: Simmer until thick.}]
1 tbsp tomato paste: [{use: [3 tbsp passata], note: Cook it down.}, {use: [1 tbsp ketchup]}]
400 g passata: [{use: [600 g tomatoes], note: "Simmer, blend and sieve."}, {use: [130 g tomato paste, 270 ml water]}]
100 g pesto: [{use: [40 g basil, 20 g sunflower seeds, 3 tbsp olive oil, 1 clove garlic], note: Blend.}]
1 tbsp tamarind paste: [{use: [1 tbsp lime juice, 1 tsp brown sugar]}]
1 tbsp vinegar: [{use: [1 tbsp lemon juice]}, {use: [1 tbsp lime juice]}]
1 tbsp balsamic vinegar: [{use: [1 tbsp red wine vinegar, ½ tsp sugar]}, {use: [2 tsp lemon juice, 1 tsp molasses]}]
1 tbsp rice vinegar: [{use: [1 tbsp cider vinegar, ¼ tsp sugar]}, {use: [1 tbsp lime juice]}]
1 tbsp lemon juice: [{use: [1 tbsp lime juice]}, {use: [2 tsp cider vinegar]}]
1 tbsp lime juice: [{use: [1 tbsp lemon juice]}, {use: [2 tsp rice vinegar]}]
500 ml stock: [{use: [500 ml vegetable stock]}, {use: [500 ml water, ½ tsp salt, 1 bay leaf]}]
250 ml wine: &white [{use: [200 ml water, 50 ml apple juice, 1 tbsp lemon juice]}, {use: [250 ml vegetable stock, 1 tbsp lemon juice]}]
250 ml white wine: *white
250 ml red wine: [{use: [125 ml pomegranate juice, 125 ml water]}, {use: [250 ml beef stock, 1 tbsp red wine vinegar]}]
250 ml beer: [{use: [250 ml sparkling water], note: For batters.}, {use: [250 ml vegetable stock], note: For braising.}]
2 tbsp mirin: [{use: [2 tbsp sherry, 1 tsp sugar]}, {use: [2 tbsp apple juice]}]
2 tbsp sherry: [{use: [2 tbsp white wine]}, {use: [2 tbsp apple juice]}]
2 tbsp brandy: [{use: [2 tbsp rum]}, {use: [2 tbsp apple juice]}]

# Meat, fish and pulses
400 g chicken: [{use: [400 g turkey]}, {use: [400 g tofu], note: Press it first.}, {use: [400 g cooked chickpeas], note: For simmered dishes.}]
400 g beef: [{use: [400 g lamb]}, {use: [500 g mushrooms], note: Brown them well.}]
400 g minced beef: [{use: [400 g minced turkey]}, {use: [170 g lentils], note: Simmer until tender first.}, {use: [500 g mushrooms], note: Chop finely and brown well.}]
400 g pork: [{use: [400 g chicken thighs]}, {use: [400 g tempeh]}, {use: [400 g jackfruit], note: For shredding.}]
400 g lamb: [{use: [400 g beef]}, {use: [500 g aubergine], note: Roast it first.}]
100 g bacon: [{use: [100 g pancetta]}, {use: [150 g mushrooms, ½ tsp smoked paprika], note: Fry until crisp.}]
100 g pancetta: [{use: [100 g bacon]}, {use: [150 g mushrooms, ½ tsp smoked paprika], note: Fry until crisp.}]
100 g chorizo: [{use: [100 g minced pork, 2 tsp smoked paprika]}, {use: [100 g cooked chickpeas, 2 tsp smoked paprika, 1 tbsp olive oil]}]
300 g fish: [{use: [300 g chicken breast], note: Cook for longer.}, {use: [300 g tofu]}]
300 g cod: [{use: [300 g haddock]}, {use: [300 g tofu]}]
300 g salmon: [{use: [300 g trout]}, {use: [300 g chicken thighs], note: Cook for longer.}]
150 g tuna: [{use: [150 g salmon]}, {use: [150 g cooked chickpeas], note: Mash roughly.}]
4 anchovies: [{use: [1 tbsp capers]}, {use: [2 tsp miso]}]
300 g prawns: [{use: [300 g chicken breast], note: Cut small and cook for longer.}, {use: [300 g cod]}, {use: [300 g oyster mushrooms]}]
300 g tofu: [{use: [300 g paneer]}, {use: [300 g cooked chickpeas]}, {use: [300 g chicken breast]}]
250 g chickpeas: [{use: [250 g cannellini beans]}, {use: [250 g cauliflower], note: Roast it.}]
250 g beans: [{use: [250 g chickpeas]}, {use: [250 g lentils], note: They cook sooner.}]
200 g lentils: [{use: [200 g split peas], note: Cook for longer.}, {use: [200 g quinoa]}]

# Vegetables and fruit
1 onion: [{use: [3 shallots]}, {use: [1 leek]}, {use: [½ fennel bulb]}]
3 shallots: [{use: [1 onion]}, {use: [6 spring onions]}]
1 leek: [{use: [1 onion]}, {use: [6 spring onions]}]
4 spring onions: [{use: [4 tbsp chives]}, {use: [1 shallot]}]
1 clove garlic: [{use: [¼ tsp garlic powder]}, {use: [1 tbsp chives]}]
2 stalks celery: [{use: [½ fennel bulb]}, {use: [1 carrot]}]
1 fennel bulb: [{use: [4 stalks celery, ½ tsp fennel seeds]}, {use: [1 leek]}]
200 g carrots: [{use: [200 g parsnips]}, {use: [200 g sweet potato]}]
400 g potatoes: [{use: [400 g sweet potatoes]}, {use: [400 g turnips]}]
400 g sweet potatoes: [{use: [400 g butternut squash]}, {use: [400 g carrots]}]
400 g pumpkin: [{use: [400 g butternut squash]}, {use: [400 g sweet potatoes]}]
400 g tomatoes: [{use: [300 g passata], note: For cooking.}, {use: [300 g bell peppers, 2 tsp lemon juice], note: Roast and blend.}]
1 aubergine: [{use: [2 courgettes]}, {use: [300 g mushrooms]}]
2 courgettes: [{use: [1 aubergine]}, {use: [300 g green beans]}]
200 g mushrooms: [{use: [200 g aubergine]}, {use: [200 g courgette]}]
200 g spinach: [{use: [200 g chard]}, {use: [150 g kale], note: Cook for longer.}]
200 g kale: [{use: [200 g cabbage]}, {use: [300 g spinach], note: Cook briefly.}]
300 g broccoli: [{use: [300 g cauliflower]}, {use: [300 g green beans]}]
300 g cauliflower: [{use: [300 g broccoli]}, {use: [300 g cabbage]}]
1 chilli: [{use: [½ tsp chilli flakes]}, {use: [¼ tsp cayenne]}]
1 lemon: [{use: [2 limes]}, {use: [2 tbsp cider vinegar], note: For sharpness alone.}]
2 limes: [{use: [1 lemon]}]
2 apples: [{use: [2 pears]}]
1 banana: [{use: [120 g apple sauce], note: For baking.}, {use: [120 g cooked pumpkin], note: For baking.}]
100 g raisins: [{use: [100 g dates], note: Chop them.}, {use: [100 g dried cranberries]}]
1 tbsp capers: [{use: [1 tbsp green olives], note: Chop them.}, {use: [1 tbsp gherkins], note: Chop them.}]

# Herbs and spices
1 tbsp basil: [{use: [1 tsp dried oregano]}, {use: [1 tbsp parsley]}]
1 tbsp coriander: [{use: [1 tbsp parsley]}, {use: [1 tbsp basil]}]
1 tbsp parsley: [{use: [1 tbsp chives]}, {use: [1 tbsp chervil]}]
1 tbsp dill: [{use: [2 tsp tarragon]}, {use: [1 tbsp parsley]}]
1 tsp oregano: [{use: [1 tsp marjoram]}, {use: [1 tsp thyme]}]
1 tsp thyme: [{use: [1 tsp oregano]}, {use: [½ tsp rosemary]}]
1 tsp rosemary: [{use: [1 tsp thyme]}, {use: [1 tsp sage]}]
1 tbsp ginger: [{use: [½ tsp ground ginger]}, {use: [1 tbsp galangal]}]
1 stalk lemongrass: [{use: [1 tsp lemon zest]}]
1 pinch saffron: [{use: [¼ tsp turmeric], note: For colour alone.}]
1 tsp cumin: [{use: [½ tsp caraway seeds]}, {use: [1 tsp coriander seeds], note: Grind them.}]
1 tsp paprika: [{use: [¼ tsp cayenne], note: Much hotter.}]
1 tsp cinnamon: [{use: [¼ tsp allspice]}, {use: [¼ tsp nutmeg]}]
1 tsp nutmeg: [{use: [1 tsp mace]}, {use: [1 tsp cinnamon]}]
1 tsp allspice: [{use: [½ tsp cinnamon, ¼ tsp nutmeg, ¼ tsp ground cloves]}]
1 tbsp garam masala: [{use: [2 tsp cumin, ½ tsp cinnamon, ½ tsp cardamom]}]
1 tbsp curry powder: [{use: [1 tsp cumin, 1 tsp turmeric, 1 tsp ground coriander]}]
1 tsp sumac: [{use: [1 tsp lemon zest]}]
