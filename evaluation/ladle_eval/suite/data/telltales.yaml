# Words that must not appear in a card's lines, for the `clear_of` check. A word also matches its
# plural. They are model-written for the starter cookbook and the suite's own recipes.
peanut:
  words: [peanut, groundnut, satay, arachis]
tree_nut:
  words: [almond, cashew, hazelnut, macadamia, marzipan, pecan, pesto, pine nut, pistachio, praline, walnut]
milk:
  words: [milk, butter, buttermilk, cream, cheese, cheddar, crème fraîche, feta, ghee, halloumi,
    mascarpone, mozzarella, paneer, parmesan, pecorino, pesto, ricotta, whey, yoghurt, yogurt]
  but_not: [coconut milk, coconut cream, oat milk, rice milk, soya milk, peanut butter, butter bean,
    cream of tartar]
egg:
  words: [egg, yolk, aioli, mayonnaise, meringue]
  but_not: [egg-free]
gluten:
  words: [wheat, flour, barley, bread, breadcrumb, baguette, bulgur, bun, couscous, ciabatta, egg noodle, filo,
    flatbread, fusilli, gnocchi, lasagne, linguine, macaroni, panko, pasta, pastry, penne, pitta, rye, semolina, soy sauce,
    spaghetti]
  but_not: [buckwheat flour, gram flour, chickpea flour, maize flour, rice flour, cassava flour]
soy:
  words: [soy, soya, doubanjiang, edamame, gochujang, miso, tamari, tempeh, tofu]
sesame:
  words: [sesame, tahini, hummus, halva, gomasio]
fish:
  words: [fish, anchovy, anchovies, cod, dashi, haddock, mackerel, salmon, sardine, sea bass, tuna, worcestershire]
crustacean:
  words: [crab, crayfish, lobster, prawn, shrimp]
mollusc:
  words: [clam, mussel, oyster, scallop, squid]
pescatarian:
  words: [bacon, beef, chicken, chorizo, duck, gelatine, guanciale, ham, lamb, lard, pancetta, pork,
    sausage, steak, turkey]
vegetarian:
  includes: [pescatarian, fish, crustacean, mollusc]
vegan:
  includes: [vegetarian, milk, egg]
  words: [honey]
