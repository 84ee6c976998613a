# Ready foods and named dishes. A dish that could hold anything is `vague`. Model-written.
aisle: other
foods:
  soup: {also: [soup mix, minestrone], vague: true, aisle: tins, photo: true}
  stew: {also: [casserole, tagine, goulash, hotpot], vague: true}
  curry: {vague: true}
  salad: {vague: true}
  filling: {vague: true}
  topping: {vague: true}
  glaze: {vague: true}
  pudding: {also: [mousse], vague: true}
  smoothie: {vague: true}
  patty: {also: [fritter, croquette, nugget], vague: true}
  cream soup: {also: [cream of celery soup, condensed soup, chowder], has: [cream, flour], may: [soy, celery], animal: unsure, aisle: tins}
  cream of mushroom soup: {also: [mushroom soup], has: [mushroom, cream, flour], may: [soy, celery], aisle: tins}
  cream of chicken soup: {has: [chicken, cream, flour], may: [soy, celery], aisle: tins}
  tomato soup: {also: [cream of tomato soup], has: [tomato], may: [milk, wheat, gluten, celery], aisle: tins}
  onion soup mix: {also: [onion soup, french onion soup], has: [onion], may: [soy, wheat, gluten, celery, milk], animal: unsure, aisle: tins}
  miso soup: {has: [miso, dashi]}
  baked bean: {has: [haricot bean, tomato], may: [mustard], aisle: tins, photo: true}
  refried bean: {also: [frijoles refritos], has: [pinto bean], may_have: [lard], aisle: tins}
  mushy pea: {has: [marrowfat pea], aisle: tins}
  creamed corn: {also: [cream-style corn], has: [sweetcorn], may: [milk], aisle: tins}
  fruit salad: {also: [fruit cocktail], has: [fruit], aisle: tins}
  coleslaw: {also: [slaw, cole slaw], has: [cabbage, mayonnaise], may: [milk], photo: true}
  potato salad: {has: [potato, mayonnaise]}
  caesar salad: {has: [lettuce, caesar dressing, crouton]}
  waldorf salad: {also: [waldorf], has: [walnut, celery, apple, mayonnaise]}
  greek salad: {has: [feta, tomato, cucumber, olive]}
  tabbouleh: {also: [tabouli, tabouleh], has: [bulgur, parsley, tomato]}
  falafel: {has: [chickpea], may: [sesame, wheat, gluten], photo: true}
  mashed potato: {also: [instant mash, potato flake, potato mash], is: potato, may: [milk, sulphite]}
  chips: {also: [french fries, fries, oven chips, potato wedge], has: [potato], may: [wheat, gluten], aisle: frozen, photo: true}
  hash brown: {also: [tater tot, rosti, potato waffle], has: [potato], may: [wheat, gluten, milk], aisle: frozen}
  fish finger: {also: [fish stick, fish cake], has: [fish, breadcrumb], may: [egg, mustard], aisle: frozen, photo: true}
  chicken nugget: {also: [schnitzel, chicken kiev, chicken finger, chicken goujon, chicken dipper], has: [chicken, breadcrumb], may: [egg, celery], aisle: frozen, photo: true}
  scotch egg: {has: [egg, sausage meat, breadcrumb]}
  sausage roll: {also: [pork pie], has: [sausage meat, pastry]}
  pizza: {also: [calzone], has: [pizza base, cheese, tomato], animal: unsure, aisle: frozen, photo: true}
  pie: {also: [tart, pasty, strudel, galette, cobbler], has: [pastry], may: [tree_nut], animal: unsure, aisle: bakery}
  shepherd's pie: {also: [cottage pie], has: [minced meat, mashed potato], may: [wheat, gluten, celery, fish]}
  quiche: {has: [pastry, egg, cream], animal: unsure}
  crumble: {also: [streusel, crumble topping, apple crisp], has: [flour, butter], may: [tree_nut]}
  sandwich: {also: [toastie], has: [bread], vague: true}
  dumpling: {also: [gyoza, wonton, potsticker, pierogi, momo, bao, dim sum, knodel, pot sticker, knoephla], has: [flour], may: [egg, soy, sesame, milk, crustacean], animal: unsure, aisle: frozen, photo: true}
  spring roll: {also: [egg roll, lumpia, samosa, empanada], has: [flour], may: [egg, soy, sesame, crustacean, peanut], animal: unsure, aisle: frozen}
  pakora: {also: [bhaji, onion bhaji], has: [gram flour], may: [wheat, gluten]}
  tempura: {also: [tenkasu], has: [flour], may: [egg, crustacean]}
  omelette: {also: [omelet, frittata, shakshuka, souffle, tamagoyaki], has: [egg], may: [milk]}
  french toast: {also: [eggy bread, bread pudding], has: [bread, egg, milk]}
  macaroni cheese: {also: [mac and cheese, macaroni and cheese, mac n cheese], has: [macaroni, cheese], may: [mustard]}
  carbonara: {has: [egg, pecorino, guanciale]}
  pad thai: {has: [rice noodle, peanut, egg, fish sauce], may: [crustacean, soy, wheat, gluten]}
  kung pao: {has: [peanut, soy sauce, chilli], may: [sesame, tree_nut], animal: unsure}
  fried rice: {has: [rice], may: [egg, soy, wheat, gluten, sesame, crustacean], animal: unsure}
  risotto: {has: [rice], may_have: [parmesan, stock, white wine]}
  sushi: {has: [rice], may: [fish, crustacean, soy, wheat, gluten, sesame, egg]}
  rice pudding: {also: [kheer], has: [rice, milk], may: [egg, tree_nut], aisle: tins}
  tiramisu: {has: [mascarpone, egg, sponge finger, coffee], may: [sulphite, tree_nut]}
  trifle: {has: [sponge cake, custard, cream], may_have: [gelatine, sherry]}
  panna cotta: {has: [cream, gelatine]}
  creme brulee: {also: [creme caramel, flan], has: [cream, egg]}
  milkshake: {has: [milk]}
  onion ring: {has: [onion], may: [wheat, gluten, milk], aisle: frozen}
  nut roast: {also: [nut loaf], has: [nut], may: [wheat, gluten, egg, milk, celery]}
  coronation chicken: {has: [chicken, mayonnaise], may: [tree_nut, milk]}
  pigs in blankets: {has: [sausage, bacon]}
  corn dog: {has: [frankfurter, batter]}
  arancini: {also: [suppli], has: [risotto, breadcrumb], may: [egg]}
  latke: {has: [potato, egg], may: [wheat, gluten]}
  potato scone: {also: [tattie scone, potato farl, potato cake], has: [potato, flour], may: [milk], aisle: bakery}
  pilau rice: {also: [pilaf, pilau, pulao, pilav], has: [rice], may_have: [stock, butter, nut]}
  chow mein: {has: [egg noodle, soy sauce], may: [sesame], animal: unsure}
  mozzarella stick: {has: [mozzarella, breadcrumb], may: [egg], aisle: frozen}
  borek: {also: [burek, spanakopita], has: [filo pastry], may: [milk, egg, sesame], animal: unsure}
  leftovers: {vague: true}
