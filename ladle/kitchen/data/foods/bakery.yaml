# Bread, pastry, cakes, biscuits and cereals. Model-written.
aisle: bakery
foods:
  bread: {also: [white bread, brown bread, wholemeal bread, whole wheat bread, wheat bread, wholegrain bread, granary bread, sandwich bread, toast, bloomer, cob loaf, pain de mie, agege bread, loaf], has: [flour], may_have: [milk, egg, sesame], may: [soy], photo: true}
  sourdough: {also: [sourdough bread, pain de campagne], is: bread}
  baguette: {also: [french bread, french stick, ficelle], is: bread, photo: true}
  ciabatta: {also: [italian bread, panini], is: bread, may: [milk]}
  focaccia: {is: bread, may: [milk]}
  rye bread: {also: [pumpernickel, black bread], is: bread, has: [rye], may: [sesame], photo: true}
  soda bread: {also: [irish soda bread, wheaten bread, farl], is: bread, has: [buttermilk]}
  bread roll: {also: [bun, bap, dinner roll, roll, kaiser roll, hoagie roll, sub roll, bolillo, pav, pandesal, barm, slider bun, kaiser bun, mantou, banh mi], is: bread, may: [milk, egg, sesame]}
  burger bun: {also: [hamburger bun, hamburger roll, burger roll, burger bap], is: bread roll, photo: true}
  hot dog bun: {also: [hot dog roll, hotdog bun], is: bread roll}
  brioche: {also: [brioche bun], is: bread, has: [butter, egg]}
  challah: {is: bread, has: [egg], may: [sesame]}
  bagel: {also: [bialy], is: bread, may: [egg, sesame], photo: true}
  simit: {is: bread, has: [sesame]}
  english muffin: {is: bread, may: [milk]}
  crumpet: {also: [pikelet], has: [flour], may: [milk, soy], photo: true}
  cornbread: {also: [corn bread], has: [cornmeal, milk, egg, flour]}
  garlic bread: {is: bread, has: [garlic, butter]}
  gluten-free bread: {also: [gf bread], may: [egg, soy, milk, lupin, sesame], replaces: bread}
  flatbread: {also: [flat bread, lavash, khubz, pide, piadina, taboon, markook, lefse, bannock, damper, markouk, taboun, tannour], has: [flour], may: [milk, sesame]}
  pitta: {also: [pita, pita bread, pitta bread], has: [flour], replaces: flatbread, may: [sesame], photo: true}
  naan: {also: [nan, naan bread, nan bread, kulcha], is: flatbread, has: [yogurt], may: [egg], photo: true}
  peshwari naan: {is: naan, has: [almond, coconut]}
  chapati: {also: [chapatti, roti, phulka, puri, poori], is: flatbread}
  paratha: {also: [parotta, roti canai], is: flatbread}
  tortilla: {also: [flour tortilla, wheat tortilla, tortilla wrap, wrap, taco, burrito], has: [flour], may: [soy], photo: true}
  corn tortilla: {also: [taco shell, tostada, arepa], has: [maize], may: [wheat, gluten], replaces: tortilla}
  injera: {has: [teff], may: [wheat, gluten]}
  dosa: {also: [idli, dosa batter, idli batter, appam], has: [rice], may_have: [urad dal, ghee]}
  poppadom: {also: [papad, papadum, poppadum, pappadam], has: [lentil], may: [wheat, gluten], aisle: snacks}
  breadcrumb: {also: [bread crumb, crumb, breading, rusk, corn flake crumb, breaded, pangrattato, crumbed], has: [flour], may_have: [milk, sesame], may: [soy], aisle: baking, grams_per_cup: 108}
  panko: {also: [panko breadcrumb, panko bread crumb], is: breadcrumb, aisle: baking, grams_per_cup: 60}
  crouton: {also: [crostini, melba toast, bruschetta], has: [bread]}
  stuffing: {also: [stuffing mix, paxo], has: [bread], may: [celery, tree_nut], animal: unsure}
  matzo: {also: [matzah, matza, matzoh, matzo meal, matzah meal, matsoh], has: [flour], aisle: snacks}
  dough: {also: [dough ball], has: [flour], may: [milk, egg]}
  batter: {also: [battered], has: [flour], may: [milk, egg]}
  roux: {also: [beurre manie], has: [flour], may: [milk]}
  pizza base: {also: [pizza dough, pizza crust, bread dough], has: [flour], may: [milk, soy]}
  pastry: {also: [pastry dough, pastry sheet, crust], has: [flour], may: [milk, egg, soy], aisle: frozen}
  puff pastry: {also: [flaky pastry, rough puff, vol-au-vent, pate feuilletee], is: pastry, photo: true}
  shortcrust pastry: {also: [shortcrust, short crust, pie crust, pie dough, pie shell, pie pastry, pastry case, pastry shell, tart shell, tart case, pate brisee, pate sucree, empanada dough, pate sablee], is: pastry, may_have: [lard]}
  filo pastry: {also: [filo, phyllo, fillo, phyllo dough, filo dough, yufka, brik, warka, kataifi, kadaif, fini kori], has: [flour], aisle: frozen}
  choux pastry: {also: [choux, profiterole, eclair, cream puff, gougere], has: [flour, butter, egg]}
  biscuit base: {also: [graham cracker crust, crumb crust, cookie crust], has: [biscuit]}
  croissant: {also: [pain au chocolat, danish pastry, crescent roll], has: [flour, butter], may: [egg, soy, tree_nut], photo: true}
  pancake: {also: [crepe, blini, hotcake, drop scone], has: [flour, milk, egg], photo: true}
  waffle: {has: [flour, egg], may: [milk, soy], photo: true}
  yorkshire pudding: {also: [popover], has: [flour, milk, egg]}
  scone: {also: [buttermilk biscuit], has: [flour, milk], may: [egg]}
  doughnut: {also: [donut, churro, beignet, youtiao, jalebi], has: [flour], may: [milk, egg, soy], photo: true}
  cake: {also: [cupcake, gateau, cake crumb, jaffa cake, lamington, parkin, pain d'epices, pandoro, twinkie, mooncake, bundt cake], has: [flour, egg, sugar], may: [milk, soy, tree_nut], photo: true}
  sponge cake: {also: [sponge, genoise, swiss roll, trifle sponge, angel food cake, biscochuelo, bizcocho], is: cake}
  pound cake: {also: [madeira cake, butter cake, madeleine], is: cake, has: [butter]}
  fruit cake: {also: [christmas cake, christmas pudding, panettone, stollen, hot cross bun, teacake, barmbrack, eccles cake], is: cake, has: [raisin], may: [sulphite]}
  bakewell tart: {also: [bakewell, battenberg, financier, friand], has: [almond, flour, egg, butter]}
  cheesecake: {has: [cream cheese, biscuit], may: [egg], animal: unsure}
  muffin: {has: [flour, egg], may: [milk, soy, tree_nut], photo: true}
  brownie: {also: [blondie], has: [flour, egg, butter, chocolate]}
  baklava: {has: [filo pastry, nut, butter], may_have: [honey], may: [peanut]}
  meringue: {also: [meringue nest, pavlova], has: [egg white, sugar]}
  macaron: {has: [almond, egg white], may: [milk]}
  macaroon: {has: [egg white], may_have: [coconut, almond], may: [milk, wheat, gluten]}
  biscuit: {also: [cookie, tea biscuit, rich tea, marie biscuit, maria biscuit, custard cream, bourbon biscuit, shortcake, cookie crumb, biscuit crumb, tuile, sable, stroopwafel, anzac biscuit, fortune cookie, feuilletine, jammie dodger, garibaldi, chips ahoy, animal cracker], has: [flour], may: [milk, egg, soy], aisle: snacks, photo: true}
  digestive biscuit: {also: [digestive, graham cracker, graham, hobnob, graham cracker crumb, graham crumb], is: biscuit}
  shortbread: {also: [butter cookie, butter biscuit, petit beurre], is: biscuit, has: [butter]}
  ginger biscuit: {also: [gingersnap, ginger snap, ginger nut, gingerbread, lebkuchen], is: biscuit, has: [ginger]}
  speculoos: {also: [biscoff, speculaas, lotus biscuit, cookie butter, biscoff spread], is: biscuit, contains: [soy]}
  oreo: {also: [sandwich cookie], is: biscuit, has: [cocoa], contains: [soy]}
  wafer: {also: [nilla wafer, vanilla wafer, ice cream cone, waffle cone, cannoli shell, wafer crumb], is: biscuit}
  sponge finger: {also: [ladyfinger, savoiardi, boudoir biscuit, trifle finger], has: [flour, egg], aisle: snacks}
  amaretti: {also: [ratafia, amaretti biscuit, amaretti cookie], has: [almond, egg white], may: [wheat, gluten, milk], aisle: snacks}
  biscotti: {also: [cantucci, cantuccini], is: biscuit, has: [almond, egg]}
  florentine biscuit: {has: [almond, butter, chocolate], may: [wheat, gluten], aisle: snacks}
  cracker: {also: [saltine, cream cracker, soda cracker, water biscuit, ritz, oyster cracker, breadstick, grissini, cheese straw, cracker crumb, twiglet, cheez-it, goldfish cracker, triscuit, taralli, wheat thin, tuc], has: [flour], may: [milk, soy, sesame], aisle: snacks, photo: true}
  crispbread: {also: [ryvita, knackebrod], has: [rye], may: [wheat, sesame, milk], aisle: snacks, photo: true}
  oatcake: {has: [oat], may: [wheat, milk], aisle: snacks}
  rice cake: {has: [rice], aisle: snacks, photo: true}
  rice cracker: {also: [senbei], has: [rice], may: [soy, wheat, gluten, sesame, peanut], aisle: snacks}
  flapjack: {has: [oat, butter], may: [wheat, tree_nut], aisle: snacks}
  cereal: {also: [breakfast cereal, froot loop, lucky charm, cap'n crunch], has: [grain], may_have: [milk powder, soybean, nut], contains: [gluten], may: [wheat], aisle: grains, photo: true}
  cornflake: {also: [corn flake, frosties], has: [maize, malt], aisle: grains}
  crisped rice: {also: [rice krispies, rice bubble, rice crispies, coco pop, crispy rice cereal, rice cereal], has: [rice, malt], aisle: grains}
  puffed rice: {also: [murmura, kurmura], has: [rice], aisle: grains}
  wheat cereal: {also: [weetabix, weet-bix, shredded wheat, bran flake, all-bran, shreddies, grape-nut, chex, cheerio, special k, wheaties, frosted mini-wheat, nutri-grain], is: cereal, has: [wheat]}
  granola: {also: [granola bar, cereal bar], has: [oat], may_have: [nut, honey], may: [wheat, milk, soy, sesame], aisle: grains, photo: true}
  muesli: {has: [oat], may_have: [nut, dried fruit], may: [wheat, milk], aisle: grains}
  peanut butter cookie: {also: [nutter butter], is: biscuit, has: [peanut butter]}
  mince pie: {has: [pastry, mincemeat]}
