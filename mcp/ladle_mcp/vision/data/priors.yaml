# How often kitchens hold a food, from general knowledge and not from any set of photos.
# Model-written. Between two foods that look alike, the commoner is the better guess.
# A food in neither list lies between them.
everyday: [
  apple, pear, banana, orange, mandarin, lemon, lime, grape, strawberry, blueberry, peach, plum,
  kiwi, mango, melon, watermelon, pineapple, avocado, tomato, cucumber, bell pepper, courgette,
  aubergine, onion, spring onion, leek, garlic, ginger, potato, sweet potato, carrot, broccoli,
  cauliflower, cabbage, lettuce, spinach, celery, green bean, pea, sweetcorn, mushroom, chilli,
  parsley, coriander, basil, chicken, chicken breast, beef, minced beef, steak, sausage, bacon, ham,
  salmon, tuna, prawn, egg, milk, butter, cheese, yogurt, cream, bread, rice, pasta, spaghetti, oat,
  flour, sugar, olive oil, orange juice, ketchup, mayonnaise, mustard, jam, honey, chocolate,
  oat milk, soy milk, almond milk, raspberry, nectarine, beetroot, asparagus,
]
rare: [
  quince, loquat, persimmon, blood orange, pomelo, kumquat, gooseberry, blackcurrant, redcurrant,
  physalis, guava, longan, rambutan, mangosteen, star fruit, jackfruit, durian, soursop,
  custard apple, prickly pear, tamarind, hibiscus, corned beef, mortadella, luncheon meat,
  black pudding, duck, sea bream, tilapia, trout, dried fish, crayfish, lobster, octopus, yam,
  cassava, taro, daikon, jerusalem artichoke, jicama, kohlrabi, lotus root, water chestnut,
  horseradish, romanesco, cavolo nero, collard green, tomatillo, poblano, acorn squash, kabocha,
  summer squash, chayote, bitter melon, bottle gourd, ridge gourd, breadfruit, plantain,
  bamboo shoot, samphire, shimeji, porcini, chanterelle, kombu,
]
