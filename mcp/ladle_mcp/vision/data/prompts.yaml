# What the local model compares a picture with. Model-written.

# Each food is described by its name, and also in the way given for its aisle.
name: "a photo of {}."
aisles:
  produce: "fresh {} from the supermarket."
  meat: "raw {} in a supermarket pack."
  fish: "raw {} in a supermarket pack."
  other: "a package of {}."

# Other ways in which a food turns up in a kitchen. These replace its aisle's description.
looks:
  apple: [red apples, green apples]
  pear: [green pears, brown pears]
  grape: [a punnet of grapes]
  strawberry: [a plastic punnet of strawberries]
  blueberry: [a plastic punnet of blueberries]
  raspberry: [a plastic punnet of raspberries]
  orange: [whole oranges]
  mandarin: [clementines, satsumas]
  lime: [whole green limes]
  kiwi: [whole kiwi fruits]
  melon: [a yellow honeydew melon, a galia melon]
  date: [dried dates]
  avocado: [whole dark avocados, green avocados]
  passion fruit: [whole purple passion fruits, wrinkled passion fruits at a market]
  grapefruit: [whole pink grapefruits, large yellow grapefruits]
  peach: [fuzzy peaches, flat peaches]
  nectarine: [smooth red nectarines]
  plum: [dark purple plums, red plums]
  aubergine: [eggplants]
  courgette: [a zucchini]
  bell pepper: [red bell peppers, green bell peppers, yellow bell peppers]
  chilli: [red chili peppers, green chili peppers]
  tomato: [red tomatoes, tomatoes on the vine]
  onion: [yellow onions]
  spring onion: [a bunch of scallions]
  potato: [raw potatoes]
  sweet potato: [raw sweet potatoes]
  carrot: [raw carrots, a plastic bag of carrots]
  beetroot: [raw beets]
  swede: [a rutabaga]
  ginger: [ginger root]
  cabbage: [a head of white cabbage]
  spinach: [a plastic bag of spinach leaves]
  rocket: [arugula leaves]
  salad leaf: [a plastic bag of mixed salad]
  coriander: [a bunch of cilantro]
  green bean: [a plastic bag of green beans]
  sweetcorn: [a can of sweet corn]
  mushroom: [white button mushrooms in a tray, brown mushrooms]
  egg: [brown eggs, white eggs, a carton of eggs]
  milk: [a carton of cow's milk, a plastic bottle of milk]
  oat milk: [a carton of oat drink]
  soy milk: [a carton of soya drink]
  almond milk: [a carton of almond drink]
  orange juice: [a carton of orange juice]
  apple juice: [a carton of apple juice]
  cream: [a carton of whipping cream]
  sour cream: [a tub of sour cream]
  yogurt: [a pot of yogurt, a carton of yoghurt]
  butter: [a wrapped block of butter, a tub of butter]
  cheese: [a block of cheese in plastic, a pack of sliced cheese, a bag of grated cheese]
  bread: [a loaf of bread, sliced bread in a plastic bag]
  rice: [a bag of rice, a packet of basmati rice]
  oat: [a bag of oat flakes]
  quinoa: [a bag of quinoa grains, a box of organic quinoa]
  flour: [a paper bag of flour]
  sugar: [a bag of sugar]
  chocolate: [a wrapped chocolate bar]
  olive oil: [a bottle of olive oil]
  chicken: [a whole raw chicken in a supermarket pack]
  turkey: [raw turkey meat in a supermarket pack]
  minced beef: [raw ground beef in a tray]
  ham: [a pack of sliced ham]
  salmon: [raw salmon fillets in a pack]
  smoked salmon: [thin slices of smoked salmon]
  paprika: [a jar of ground paprika powder]
  tuna: [a can of tuna]
  prawn: [a pack of shrimp]

# A doubtful food is given its family's name ("cheese" for gouda), unless it is one of these.
unlike_their_family: [
  watermelon, mandarin, spring onion, tinned tomato, sun-dried tomato, desiccated coconut,
  corned beef, minced beef, salmon, tuna, sardine, anchovy, crab stick, cream cheese,
  cottage cheese, olive oil, mangetout, broad bean, bagel, stock cube,
]

# What a part of a food photo may show that names no food.
clutter:
  - an empty fridge shelf
  - the inside wall of a fridge
  - a lamp
  - a fan vent
  - a plastic drawer
  - an empty table top
  - a plastic container
  - a plastic bag
  - a cardboard box
  - an empty glass jar
  - an empty bottle
  - a label with a barcode
  - a price tag
  - a hand
  - an empty plate
  - an empty bowl
  - a cup
  - a saucepan
  - a knife
  - a chopping board
  - a kitchen appliance
  - a cloth
  - a bottle of detergent
  - a bottle of shampoo
  - a box of medicine
  - a candle
  - a book
  - a phone
  - a toy
  - a ball
  - a vase of flowers
  - a house plant
  - a blurry dark shape

# What a whole photo may show, with and without food. An empty fridge is in neither list, since
# it looks too much like a stocked one: there, the detector finds nothing to name.
food_scenes:
  - food
  - groceries on a table
  - food inside an open fridge
  - food on pantry shelves
  - fruit and vegetables
  - a food package
  - a meal on a plate
other_scenes:
  - a person
  - an animal
  - a pet
  - a vehicle
  - a street
  - a building
  - a landscape
  - a garden
  - a bedroom
  - a bathroom
  - a living room
  - an office desk
  - an empty kitchen
  - a stove
  - furniture
  - clothes and shoes
  - tools
  - electronics
  - toys
  - flowers
  - a sport
  - a document
  - a screenshot
  - a plain colour
  - an abstract pattern
