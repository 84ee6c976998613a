# What shows the job that a food does in a recipe. Model-written. ../README.md has the format.
# A sign holds if any one of its fields does. Phrases have commas between them; * ends a word's start.
#   title, line, method: a phrase is there. `line` is the food's own.
#   beside: a phrase is in a sentence that names the food. always_beside: in every such sentence.
#   has: the list has one of these foods, making up `least_share` of its weight.
# Code adds: named (the title names the food), unlisted (only the method does), suggested (only as
# a serving suggestion) and divided (a step takes a measured part of it).

signs:
  optional: {line: "optional*, if desired, if using, if you like, if liked"}
  garnish:
    line: garnish*, to serve, for serving, for topping, to top, for sprinkling, to sprinkle,
      to decorate, for decorat*, to finish
    always_beside: garnish*, serve, serving, decorate
  sprinkled: {always_beside: "garnish*, serve, serving, sprinkl*, top, topped, scatter*, grate, dust"}
  sweet: {has: [sugar, honey, syrup, chocolate, condensed milk, jam, treacle], least_share: 0.06}
  savoury: {has: [onion, garlic, meat, seafood, stock, tomato, mushroom, spring onion, leek, soy sauce]}
  floury: {has: [flour, gluten-free flour, cake mix, pancake mix, semolina], least_share: 0.12}
  raised:
    has: [baking powder, bicarbonate of soda, self-raising flour, cake mix, pancake mix,
      cornbread mix, baker's ammonia]
  yeasted:
    has: [yeast, sourdough starter]
    method: doubled in size, doubles in size, double in size, doubled in bulk, ferment*
  short: {has: [butter, margarine, lard, shortening, suet, ghee, coconut oil], least_share: 0.1}
  dough: {method: dough}
  kneaded: {method: knead*}
  rolled: {method: "roll out, rolled out, roll it out, rolling pin, roll the dough, roll dough, roll the pastry, roll each, roll thin*, rolling out"}
  batter: {method: batter}
  baked: {method: "bake*, baking, oven, microwave*, steam*"}
  heated: {method: "bake*, oven, simmer*, boil*, fry, fried, cook*, heat*, saute*, roast*, grill*, microwave*"}
  simmered: {method: "simmer*, boil*, brais*, stew*, reduce*, deglaz*, slow cooker, bake*"}
  frozen: {method: "churn*, ice cream maker, ice cream machine", title: "ice cream, frozen yogurt, gelato, kulfi, semifreddo"}
  candy:
    title: fudge, toffee, caramel, brigadeiro, dulce de leche, butterscotch, barfi, burfi, tablet,
      praline, nougat
    method: soft ball, hard ball, hard crack, soft crack, candy thermometer, sugar thermometer
  cookie:
    title: cookie, biscuit, snickerdoodle, shortbread, speculaas, snap, gingerbread men, flapjack,
      biscotti, crumble, crisp, streusel, oatie
    method: cookie, cookie sheet
  brownie: {title: "brownie, blondie"}
  pancake: {title: "pancake, waffle, hotcake, pikelet, griddle cake, drop scone", method: "pancake, waffle"}
  pie: {title: "pie, tart, tartlet, tourte, flan, galette, bar, square"}
  pastry: {title: "pastry, crust, pasty, pasties, pie, tart, tartlet, galette, shell, paste"}
  layered:
    title: puff pastry, filo, phyllo, strudel, croissant, danish, layered, paratha, mille feuille,
      baklava, choux, eclair, profiterole, churro, popover, yorkshire, souffle, angel, chiffon
    method: laminat*, paper thin, translucent dough, see through, stretch*, fold in thirds, fold into thirds
  boiled_dough:
    title: noodle, pasta, gnocchi, dumpling, ravioli, tortellini, pierogi, spaetzle, wrapper,
      potsticker, wonton, bagel, pretzel, quenelle, knoedel, matzo ball, gyoza
    method: pasta machine, pasta maker, dumpling, float to the, rise to the surface, rise to the top
  flatbread:
    title: flatbread, chapati, roti, naan, tortilla, pitta, pita, puri, samosa, pizza, calzone, hard tack,
      swallow, porridge, seitan, starter, damper, bannock, bun, roll
  patty:
    title: burger, hamburger, cheeseburger, slider, meatball, meatloaf, loaf, rissole, patty, patties,
      kofta, crab cake, fish cake, fishcake, latke, hash brown, fritter, croquette, falafel, stuffing,
      stuffed, cabbage roll, pakora, beanburger
    method: patty, patties, meatball, meatloaf
  holds_together: {has: [minced meat, minced beef, minced pork, minced lamb, minced chicken, minced turkey, sausage meat, breadcrumb, bread, cracker, flour, potato, oat, cornbread, rice, cassava, matzo]}
  coating:
    beside: dredg*, dip, dipped, dipping, coat, coated, coating, shallow dish, shallow bowl, roll in,
      roll them in, toss
    line: dredg*, coating, to coat, breading
  crumbed: {has: [breadcrumb, cracker, cornflake, cornmeal, flour, crispy onion, matzo, cornflour]}

  # Milk
  curdled: {method: "whey, curdl* the, curds, rennet, milk solids, culture, incubat*, churn the"}
  reduced: {title: "khoa, rabri, halwa, kulfi, tres leches, basundi, rasmalai, gulab jamun, burfi, barfi, peda, dulce de leche"}
  frothed: {beside: "froth*, foam*"}
  butter_itself:
    title: beurre, ghee, brandy butter, hollandaise, bearnaise, brown butter, browned butter, drawn butter,
      clarified, cannabutter, butter sauce, egg butter, kiev, niter kibbeh
    beside: brown butter, browned butter, brown the butter, butter browns, butter is brown*, nutty,
      clarify, milk solids
  frying:
    beside: fry, frying, saute*, skillet, frying pan, wok, heat, melt, brown, sweat, sear
    line: for frying, to fry, for sauteing, for cooking
  solid_fat:
    beside: cream, beat, rub*, cut in*, spread*, dot, whisk*, mash*, melted, melts, melting, foam*,
      froth*, bubbl*, knob, pat, lump, piece, cube, swirl*, stir in, finish*, top, soften*, sizzl*,
      blend*, mix*, combine, toast, bread, roux, flour, pour*, brush*, drizzl*, toss*, dab
    line: soften*, cold, chilled, cube*, melted, room temperature, divided, plus, knob, pat, piece
  whipped:
    beside: whip, whipped, whisk the cream, whisk cream, beat the cream, beat cream, peak, stiff*
    line: whipped
  cheese_itself:
    title: fondue, caprese, cheesecake, cheese pie, cheese tart, cheese stick, mozzarella stick,
      cheese ball, cheese curd, cheese and cracker, cheese board, cheese straw, raclette, rarebit,
      saganaki, cacio, queso, tiramisu, cannoli, souffle, four cheese, three cheese, filling, gnocchi,
      dumpling, fritter, crisp, tuile, encrusted, crusted, alfredo, carbonara, gorgonzola, stilton,
      goat cheese, blue cheese, brie, camembert, burrata, halloumi, banitsa, kanafeh, mint, mousse,
      cheese spread, aligot, pao de queijo, tequeno
  melted_over:
    title: macaroni, mac, pizza, toastie, grilled cheese, quesadilla, cauliflower cheese, nacho,
      cheese sauce, sandwich, panini, burger, cheeseburger, melt, enchilada, toast
  set_pudding: {has: [pudding mix], method: "instant pudding"}

  # Egg
  egg_itself:
    title: omelet*, frittata, quiche, meringue, meringata, pavlova, souffle, custard, creme, curd, flan,
      carbonara, shakshuka, french toast, mayonnaise, aioli, hollandaise, bearnaise, yorkshire,
      popover, choux, eclair, profiterole, bread pudding, butter pudding, mousse, tiramisu,
      cheesecake, flourless, sponge, macaroon, macaron, angel, chiffon, pound cake, torte, sachertorte,
      eggnog, zabaglione, strata, kugel, scramble*, benedict, huevo, crepe, dutch baby, clafoutis,
      toad in the hole, spoonbread, madeleine, financier, friand, genoise, swiss roll, roulade,
      eton mess, monte cristo, passover, kuku, bobotie, moussaka, gooey
  separated:
    method: separate the egg, separate egg, separate the yolk, separate the white, meringue, the whites
    beside: separat* the, separated, until stiff, peak, ribbon, tripled, in volume, thick and pale,
      pale and thick, very thick, very pale, fold in the egg, fold the egg
    line: separated, whipped, stiff*, peak
  custard:
    method: custard, coat* the back of, bain marie, water bath
    beside: temper, tempering, tempered, curdl*, scrambl*, double boiler, thicken*
  glaze:
    line: wash, glaz*, for brushing, to brush, to seal, for sealing
    always_beside: brush*, glaz*, egg wash, paint*
  boiled_egg: {line: "boiled, hard cooked, hardboiled", beside: "hard boil*, boil the egg, boil egg, boiled egg, peel*"}
  cooked_alone: {beside: "scrambl*, fry the egg, fry egg, fried egg, poach*, omelet*, sunny, cook the egg, cook egg, boil the egg, until set, egg is set, eggs are set, egg is cooked, eggs are cooked"}
  in_the_dough: {beside: "dough, flour, pastry, crumb*, dry ingredient"}
  stir_fry: {title: "fried rice, pad thai, nasi goreng, khao pad, lo mein, chow mein, stir fry, stir fried, noodles"}

  # Gluten
  gluten_itself: {method: "gluten, elastic, windowpane"}
  dusting: {line: "dust*, for rolling, work surface, for the board, for the tin, for the pan, sprinkling"}
  slurry: {beside: "slurry, cold water, dissolv*"}
  thickening: {beside: "roux, thicken*, sauce, gravy, stir*, whisk*, sprinkl*, add, blend*, paste", line: "thicken*"}
  cooked_grain: {line: cooked}
  soaked: {method: "soak*, steam*, let stand, let sit, pour* boiling, pour the boiling, couscoussier, fluff*"}
  pasta_filled: {title: "cannelloni, manicotti, stuffed shell, ravioli"}
  soaks_up: {title: "dumpling, knoedel, summer pudding, bread bowl"}

  # Meat, fish and drink
  in_a_sauce:
    title: chili, chilli, bolognese, ragu, cottage pie, shepherd*, taco, burrito, enchilada, lasagn*,
      spaghetti, keema, sloppy, nacho, sauce, stuffed pepper, moussaka, pasta, penne, ziti
  in_pieces:
    line: diced, cubed, cube, strip, bite size*, chunk, sliced, piece
  one_pot: {title: "curry, korma, masala, stir fry, stir fried, fried rice, noodle, pad thai, laksa, fajita"}
  whole_meat:
    method: bone, bones, skin, carve*, juices run, internal temperature, thermometer, pink, shred*,
      pull*, fall* apart, falling, render*, dripping, carcass, cavity, trim*, gristle, hour, hours, opaque,
      shell, shells, devein*, peel the, head, tail
    line: bone*, whole, skin, joint, wing, drumstick, leg
  rendered: {method: "render*, dripping, grease, bacon fat, the fat, its fat, excess fat, wrap*"}
  flamed: {method: "flambe*, ignite*, flame*, light it, set alight, set fire, burn off"}
  drink: {title: "cocktail, punch, sangria, martini, mojito, margarita, toddy, mulled, liqueur, wine, ale, beer, mead, sour, fizz, eggnog, shot", method: "cocktail, shaker, highball, on the rocks, over ice"}
  popped: {beside: "pop*, splutter*, sputter*, crackl*"}

# What gives a bake its body, against which its eggs are weighed.
flours: [flour, gluten-free flour, cake mix, pancake mix, cornbread mix, oat, cornmeal, polenta, semolina,
  rice flour, buckwheat flour, rye flour, oat flour, gram flour, ground almond, bran, cocoa, cornflour]
