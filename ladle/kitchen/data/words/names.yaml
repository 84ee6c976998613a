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
  grain: [gluten, wheat]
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
  lupin: [lupin]
  lupine: [lupin]
  sulphite: [sulphite]
  sulfite: [sulphite]
  sulphur dioxide: [sulphite]
  sulfur dioxide: [sulphite]

# Having "vegetables" does not mean having every vegetable.
broad_families: [vegetable, fruit, citrus, berry, herb, spice, pulse, nut, seed, grain, meat, red meat,
  poultry, game, offal, seafood, shellfish, sauce, seasoning, dressing, alcohol, spirit, liqueur, juice,
  dairy, sweets, additive, pickle, paste, syrup, soft drink, dried fruit, root vegetable, cereal]

# Ordinary words that are one slip away from a food.
not_typos: better, bitter

pictures: {}
