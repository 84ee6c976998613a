# What people call allergens, and what else they type for a food. Model-written.

allergen_names:
  peanut: [peanut]
  groundnut: [peanut]
  tree nut: [tree_nut]
  treenut: [tree_nut]
  nut: [peanut, tree_nut]
  milk: [milk]
  dairy: [milk]
  dairy product: [milk]
  milk product: [milk]
  milk protein: [milk]
  cow's milk protein: [milk]
  cmpa: [milk]
  lactose: [milk]
  casein: [milk]
  whey: [milk]
  egg: [egg]
  egg white: [egg]
  egg yolk: [egg]
  gluten: [gluten]
  coeliac: [gluten]
  celiac: [gluten]
  coeliac disease: [gluten]
  celiac disease: [gluten]
  wheat: [wheat]
  soy: [soy]
  soya: [soy]
  soybean: [soy]
  fish: [fish]
  seafood: [fish, crustacean, mollusc]
  shellfish: [crustacean, mollusc]
  crustacean: [crustacean]
  mollusc: [mollusc]
  mollusk: [mollusc]
  sesame: [sesame]
  tahini: [sesame]
  mustard: [mustard]
  celery: [celery]
  celeriac: [celery]
  lupin: [lupin]
  lupine: [lupin]
  sulphite: [sulphite]
  sulfite: [sulphite]
  sulphur dioxide: [sulphite]
  sulfur dioxide: [sulphite]

# Whoever cannot eat the first cannot eat these, though no cook would call them a kind of it.
avoided_with:
  sweetcorn: [maize]
  nightshade: [tomato, potato, aubergine, bell pepper, chilli, paprika, tomatillo, goji berry,
    padron pepper, physalis, tamarillo]
  allium: [onion, garlic, leek, chive]
  brassica: [cabbage, broccoli, cauliflower, kale, brussels sprout, kohlrabi, pak choi, collard green,
    turnip, swede, radish, rocket, watercress]
  pulse: [pea, green bean, peanut, fenugreek, bean sprout]
  stone fruit: [peach, nectarine, apricot, plum, cherry]
  root vegetable: [carrot, parsnip, turnip, swede, beetroot, celeriac, radish, potato, sweet potato,
    yam, cassava, taro]
  chocolate: [cocoa]
  caffeine: [coffee, tea, cola, cocoa, guarana]
  game meat: [venison, rabbit, pheasant, partridge, grouse, pigeon, wild boar, wild duck, woodcock]
  offal: [chicken liver, duck liver, foie gras, giblet, gizzard, pork kidney, lamb's kidney, haggis,
    black pudding, chicken heart, pork heart, pork intestine, pork blood]
  yeast: [bread, pizza base, naan, pitta, croissant, crumpet, yeast extract, nutritional yeast,
    brewer's yeast, sourdough starter, beer]
  mushroom: [quorn]
  peach: [nectarine]

# Having "vegetables" does not mean having every vegetable.
broad_families: [vegetable, fruit, citrus, berry, herb, spice, pulse, nut, seed, grain, meat, red meat,
  poultry, game, offal, seafood, shellfish, sauce, seasoning, dressing, alcohol, spirit, liqueur, juice,
  dairy, sweets, additive, pickle, paste, syrup, soft drink, dried fruit, root vegetable, cereal]

# In prose, a name that ends in one of these is a dish.
dishes: soup, stew, casserole, curry, salad, pie, tart, quiche, cake, cheesecake, brownie, cookie,
  muffin, scone, flapjack, pancake, crepe, waffle, omelette, omelet, frittata, shakshuka, porridge,
  smoothie, pizza, calzone, lasagne, lasagna, risotto, paella, biryani, pilaf, pilau, jambalaya,
  gumbo, chowder, bisque, minestrone, gazpacho, borscht, ramen, pho, laksa, pad thai, chow mein,
  lo mein, stir-fry, fried rice, sushi, dumpling, satay, katsu, korma, tikka, vindaloo, dal, dhal,
  tagine, falafel, kebab, shawarma, moussaka, taco, burrito, enchilada, fajita, quesadilla,
  con carne, burger, meatloaf, meatball, sandwich, carbonara, bolognese, ragu, alfredo, traybake,
  gratin, ratatouille, goulash, stroganoff, schnitzel, hotpot, hot pot, fishcake, fritter, hash,
  crumble, cobbler, trifle, tiramisu, mousse, souffle, pavlova, pudding, sorbet, wellington,
  coq au vin, bourguignon, cacciatore, piccata, cassoulet, bibimbap, rendang, adobo, kedgeree,
  sunday roast, pot roast, roast dinner

# Of those, these alone name no recipe: "how about a soup?"
kinds_of_dish: soup, stew, casserole, curry, salad, pie, tart, cake, cookie, smoothie, stir-fry,
  sandwich, traybake, pudding

# These foods, families and words make a dish only straight after another food: "garlic prawns".
mains: meat, seafood, tofu, pasta, noodle, rice, couscous, chilli, bake, bowl, skillet, skewer,
  wrap, surprise, delight, medley, supreme

# In chat, a slip is read as the name of an allergen, of a food with `photo`, or as one of these.
often_misspelt: zucchini, eggplant, cilantro, shrimp, yoghurt, arugula, scallion, cheddar, chili,
  quinoa, linguine, tagliatelle, fettuccine, macaroni, lasagne, gnocchi, halloumi, ricotta,
  mascarpone, tahini, prosciutto, pepperoni, chorizo, turkey, venison, mackerel, anchovy, lobster,
  scallop, hazelnut, pistachio, macadamia, pecan, vegetable, cinnamon, turmeric, oregano, paprika,
  worcestershire

# Words that are one slip away from a food, and are not in ordinary.yaml.
not_typos: stallion, sapphire, paisley, venerable, friend, temple, latter, canal, dating, tokyo,
  battery, monster, tenth, brass, breed, raven, daisy, parrot, mellow, beading, dimpling, graying,
  jammed, poison, ducking, flooring, mouse, cackling, barbell, mishmash

pictures: {
  🍎: apple, 🍏: apple, 🍐: pear, 🍊: orange, 🍋: lemon, 🍌: banana, 🍉: watermelon, 🍇: grape,
  🍓: strawberry, 🫐: blueberry, 🍈: melon, 🍒: cherry, 🍑: peach, 🥭: mango, 🍍: pineapple,
  🥥: coconut, 🥝: kiwi, 🍅: tomato, 🍆: aubergine, 🥑: avocado, 🥦: broccoli, 🥬: lettuce,
  🥒: cucumber, 🌶: chilli, 🫑: bell pepper, 🌽: sweetcorn, 🥕: carrot, 🫒: olive, 🧄: garlic,
  🧅: onion, 🥔: potato, 🍠: sweet potato, 🫚: ginger, 🫛: pea, 🫘: bean, 🍄: mushroom, 🥜: peanut,
  🌰: chestnut, 🍞: bread, 🥖: baguette, 🥐: croissant, 🥯: bagel, 🫓: flatbread, 🧀: cheese,
  🥚: egg, 🍳: egg, 🧈: butter, 🥛: milk, 🥓: bacon, 🥩: steak, 🍗: chicken, 🐔: chicken, 🐓: chicken,
  🍖: meat, 🐖: pork, 🐷: pork, 🌭: sausage, 🐟: fish, 🐠: fish, 🦐: prawn, 🍤: prawn, 🦀: crab,
  🦞: lobster, 🦑: squid, 🐙: octopus, 🦪: oyster, 🍚: rice, 🍝: pasta, 🍜: noodle, 🍯: honey,
  🍫: chocolate, 🧂: salt, 🍷: wine, 🍺: beer, ☕: coffee, 🍕: pizza, 🌾: wheat,
}
