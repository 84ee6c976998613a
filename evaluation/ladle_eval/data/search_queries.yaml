# Queries over the Wikibooks Cookbook, model-written and model-labelled before any was run.
# Each gives a pattern that a right recipe's title matches, without case, accents or punctuation.
# In each group, the first, third, fifth... were used for tuning and the others were held out.
dishes:
  spaghetti carbonara: carbonara
  lasagne: lasagn
  a really hearty chilli: ^(?!.*(mix|powder|sauce|condiment|nachos|chicken)).*\bchili\b
  shepherds pie: shepherd
  mac and cheese: mac(aroni)? (and|n) cheese|macaroni pie
  chicken curry: chicken curry|curry with chicken|butter chicken|kuku paka
  stir fry or rice dish: stir fr|fried rice|pilaf|risotto|biryani|pulao|pilau|jollof
  banana bread: banana bread
  how do I make pancakes?: pancake
  beef stew please: beef stew|hachee|goulash
  aubergine dip: baba ganoush|eggplant spread
  stuffed courgettes: stuffed zucchini
  prawn pasta: shrimp.*pasta
  leek and potato soup: potato and leek soup|vichyssoise
  bbq ribs: ^(?!.*(braised|short|sauce|rub)).*\bribs
  creme brulee: creme brulee
  "(tomato soup) AND NOT *": tomato soup
  I'd love some chocolate chip biscuits: chocolate chip.*cookie
  spanish omelette: spanish potato omelette|tortilla espanola|potato omelet
  veggie burger: (bean|semolina|spelt|oat|seitan).*burger
  roast potatoes: roast(ed)? potatoes
  salad dressing: dressing(?! with)( i+)?$|vinaigrette
  chickpea curry: chickpea curry|chole
  porridge: oat porridge|scottish porridge|oatmeal$
  fish cakes: fish cake|crab cakes|tod mun
  rice pudding: rice pudding|kheer
  cheese toastie: grilled cheese|cheese on toast
  pizza base: pizza dough
  thai soup: tom yum|tom kha
  dal: \bdh?al\b|lentil curry
  mashed potato: mashed potatoes|colcannon|mash$|potato snow
  can you find me a good apple pie: apple pie
  chicken wings: ^(?!.*turkey).*wings
  mushroom risotto: mushroom risotto|risotto ai funghi|rice with wild mushrooms
  indian flatbread: naan|chapati|roti|bhatoora
  meatballs: meatball
  clam chowder: clam chowder
  fried rice with egg: fried rice|nasi goreng
  cabbage rolls: cabbage rolls
  pulled pork: pulled pork|cochinita
moods:
  something sweet with almonds in: almond (cake|cookie)|marzipan|tarta de santiago|ghraiba|zimtsterne|figolli|pralin
  something warming for a cold night: stew|soup|chili$|casserole|chowder|goulash
  a refreshing summer drink: lemonade|iced tea|soda|smoothie|lassi|juice|punch|sangria|cordial|drink|fizz
  light lunch: salad(?! dressing)|soup|sandwich|wrap|tabbouleh|frittata
  comfort food: mac(aroni)? |stew|casserole|pot pie|shepherd|mashed potato|soup|chowder|chili$|lasagn|meatloaf|dumpling
  something spicy with chicken: (spicy|chilli|jerk|chipotle|cajun|curry|hot).*(chicken|wings)|chicken (curry|tikka)|curry with chicken
  a rich chocolate dessert: chocolate.*(cake|mousse|pie|truffle|pudding|fudge)|brownie|sachertorte
  party finger food: dip$|wings|nachos|popper|sticks|appetizer|rumaki|angels on|samosa|wonton|sliders|party|taquitos|nuggets|tequenos|skewers
  breakfast for a lazy sunday: pancake|waffle|french toast|omelet|breakfast|eggs|frittata|porridge|scramble
  something mexican: mexican|enchilada|burrito|taco|quesadilla|nachos|huevos|pozole|taquitos|cochinita|machacado
  christmas baking: christmas (mince|pudding|fruit)|fruit cake|mince pie|gingerbread|zimtsterne|speculaas
  something to grill outside: ^(?!.*(sauce|rub|sandwich|marinade)).*(grilled|bbq|barbecue|kebab|burger|skewers|brochette|braai)
  a fruity pudding: (apple|rhubarb|peach|pear|summer|cherry|berry|eve s|eves|lemon|banana).*(pudding|crumble|cobbler|betty|pie|mush)|ozark
  fancy dinner to impress: filet mignon|duck|lobster|crown roast|coq au vin|ossobuco|steaks? with|sirloin|risotto|braised.*ribs
  an ethiopian dinner: ethiopian.*(stew|stir|chicken|beef|lamb|lentil|pea)|\bw[ao]t\b|tibs|alicha|kitfo
  cold soup: gazpacho|vichyssoise|salmorejo|cucumber and buttermilk
  cheesy pasta: mac(aroni)? (and|n) cheese|macaroni pie|gorgonzola|alfredo(?! sauce)|noodles with cheese|ziti|lasagn|pasta with mozzarella
  a hot drink before bed: (?<!iced )(?<!bubble )tea$|chai|hot .*drink|cocoa|london fog|wassel
  seafood supper: ^(?!.*(seasoning|sauce$|filling)).*(seafood|shrimp|prawn|fish|salmon|clams|mussels|lobster|crab|cod|tuna|halibut|tilapia)
  something lemony for afters: lemon.*(cake|pie|squares|pudding|ice|feuille|muffin)
  no bake treat: no bake|rice squares|rocky road|truffles|fudge( i+)?$|chocolate balls|buckeyes|lolly cake|rice bubble
  something for the slow cooker: slow cook|crock pot
  a side for roast chicken: (roast(ed)?|mashed|baked|glazed|candied).*potato|stuffing$|sprouts|gratin|coleslaw|asparagus|green bean|cauliflower cheese|mash$|yorkshire|colcannon
  what kids will eat: kid|mac(aroni)? (and|n) cheese|pizza$|pizzas|nuggets|meatballs|burger|pancakes|hot dogs|spaghetti
misspellings:
  spagetti bolognaise: bolognese|spaghetti with meat sauce
  chiken tika: chicken tikka
  guacamoly: guacamole
  ratatouile: ratatouille
  shakshouka: shakshuka
  chocolat browines: brownie
  tabouli: tabbouleh
  mousaka: moussaka
  beef stroganof: stroganoff
  ceasar salad: caesar salad
  rubarb crumbel: rhubarb crumble
  quesadila: quesadilla
  minestroni: minestrone
  pumkin soop: pumpkin soup
  falafal: falafel
  tzaziki: tzatziki
  cheescake: cheesecake
  bananna muffins: banana.*muffin
  samon teriaki: teriyaki salmon
  biriyani: biryani
# A right recipe names all of these in its lines.
foods on hand:
  - [chicken, rice, onion]
  - [egg, potato, onion]
  - [eggplant, tomato, garlic]
  - [banana, flour, egg]
  - [spinach, ricotta]
  - [lentil, tomato, onion]
  - [salmon, lemon]
  - [beef, mushroom, onion]
  - [cabbage, carrot, potato]
  - [shrimp, garlic, butter]
  - [chickpea, tomato, onion]
  - [apple, cinnamon, butter]
  - [tofu, soy sauce]
  - [bacon, egg, cheese]
  - [pork, apple]
  - [cucumber, yogurt, garlic]
