# Sweets, snacks and spreads. Model-written.
aisle: snacks
foods:
  sweets: {also: [candy, confectionery], vague: true}
  boiled sweet: {also: [hard candy, candy cane, lollipop, peppermint candy, candy floss, cotton candy], has: [sugar]}
  gummy sweet: {also: [gummy, gummy bear, gummy worm, haribo, wine gum, jelly baby, jelly bean, gumdrop, candy corn], has: [sugar, gelatine]}
  marshmallow: {also: [marshmellow], has: [sugar, gelatine], photo: true}
  marshmallow fluff: {also: [marshmallow creme, marshmallow cream], has: [sugar, egg white]}
  liquorice: {also: [licorice], may: [wheat, gluten]}
  toffee: {also: [butterscotch, fudge, butterscotch chips, toffee bit, werther's], has: [sugar, butter], may: [soy, tree_nut]}
  honeycomb: {also: [cinder toffee], has: [sugar], may_have: [honey]}
  nougat: {also: [turron, torrone], has: [egg white, almond, sugar], may: [milk, peanut, wheat, gluten]}
  peanut brittle: {also: [chikki], has: [peanut, sugar], may: [milk]}
  halva: {also: [halvah, halwa, halawa], has: [sesame, sugar], may: [tree_nut, milk, wheat, gluten]}
  turkish delight: {also: [lokum], has: [sugar], may: [tree_nut], animal: unsure}
  gianduja: {also: [gianduia], has: [hazelnut, milk chocolate], may: [wheat, gluten]}
  chocolate truffle: {has: [chocolate, cream]}
  snickers: {also: [reese's piece, peanut butter cup, butterfinger, baby ruth, reese's], has: [peanut, milk chocolate], contains: [soy], may: [egg]}
  mars bar: {also: [milky way], has: [milk chocolate, egg white, malt], contains: [soy]}
  kit kat: {also: [twix, maltesers, whoppers, tim tam, chocolate finger], has: [milk chocolate, flour]}
  smarties: {also: [m&m, m&ms, m&m's], has: [milk chocolate], may: [peanut, wheat, gluten]}
  toblerone: {also: [daim, heath bar, skor, almond joy], has: [milk chocolate, almond], may: [egg]}
  crunchie bar: {also: [cadbury flake, aero bar, bounty bar, after eight, rolo], has: [milk chocolate]}
  sorbet: {also: [granita, ice lolly, popsicle], has: [sugar], may_have: [fruit], may: [egg], aisle: frozen}
  sherbet: {has: [sugar], may: [milk, egg], aisle: frozen}
  crisps: {also: [potato chips, potato crisps, potato chip, pringles], has: [potato], may: [milk, wheat, gluten], photo: true}
  tortilla chips: {also: [tortilla chip, corn chips, corn chip, nacho, nacho chips, dorito, frito, totopos], has: [maize], may: [milk, wheat, gluten], photo: true}
  plantain chips: {also: [banana chips], has: [plantain]}
  popcorn: {has: [maize], may: [milk], photo: true}
  pretzel: {has: [flour], may: [milk, sesame, soy], photo: true}
  prawn cracker: {also: [shrimp cracker, shrimp chips, krupuk, kerupuk], has: [prawn], may: [wheat, gluten]}
  bombay mix: {also: [chevdo, chivda, namkeen], has: [gram flour, peanut], may: [tree_nut, wheat, gluten, sesame, mustard]}
  sev: {also: [boondi], has: [gram flour], may: [peanut]}
  trail mix: {has: [nut, peanut, dried fruit], may: [milk, soy]}
  kuli-kuli: {has: [peanut]}
  crispy onion: {also: [crispy fried onion, french fried onion, crispy shallot, crispy fried shallot], has: [onion], may: [wheat, gluten]}
  peanut butter: {also: [groundnut paste, peanut paste, groundnut butter, pb, pb2, peanut butter powder, creamy peanut butter, jif, skippy], has: [peanut], aisle: sauces, photo: true, grams_per_cup: 258}
  nut butter: {has: [nut], may: [peanut], aisle: sauces}
  almond butter: {has: [almond], aisle: sauces}
  cashew butter: {has: [cashew], aisle: sauces}
  pistachio cream: {also: [pistachio paste], has: [pistachio], may: [milk, soy], aisle: sauces}
  chestnut puree: {also: [creme de marron, marron glace], has: [chestnut], aisle: tins}
  sunflower seed butter: {also: [sunflower butter, sunbutter, sun butter], has: [sunflower seed], aisle: sauces}
  pumpkin seed butter: {has: [pumpkin seed], aisle: sauces}
  soy butter: {also: [soy nut butter, wowbutter], has: [soybean], aisle: sauces}
  tahini: {also: [tahina, tehina, sesame paste, sesame butter, sesame seed paste], has: [sesame], aisle: sauces, photo: true, grams_per_cup: 240}
  chocolate spread: {also: [nutella, chocolate hazelnut spread, hazelnut spread], has: [hazelnut, cocoa, milk], contains: [soy], aisle: sauces, photo: true}
  jam: {also: [preserves, conserve, confiture, fruit spread, compote, coulis], has: [sugar], may_have: [fruit], aisle: sauces, photo: true}
  strawberry jam: {is: jam, has: [strawberry, sugar], aisle: sauces}
  raspberry jam: {is: jam, has: [raspberry, sugar], aisle: sauces}
  apricot jam: {also: [apricot preserves, apricot glaze], is: jam, has: [apricot, sugar], aisle: sauces}
  jelly: {has: [sugar], may_have: [fruit, gelatine], aisle: sauces}
  redcurrant jelly: {also: [red currant jelly, currant jelly], has: [redcurrant, sugar], aisle: sauces}
  grape jelly: {has: [grape, sugar], aisle: sauces}
  marmalade: {has: [orange, sugar], aisle: sauces, photo: true}
  lemon curd: {also: [lime curd, orange curd, fruit curd], has: [citrus, egg, butter, sugar], aisle: sauces}
  kaya: {also: [coconut jam], has: [coconut, egg, sugar], aisle: sauces}
  apple sauce: {also: [apple butter, apple puree], has: [apple], aisle: sauces}
  quince paste: {also: [membrillo], has: [quince, sugar], aisle: sauces}
  red bean paste: {also: [anko, sweet bean paste], has: [adzuki bean, sugar], aisle: tins}
  yeast extract: {also: [marmite, vegemite, promite], contains: [gluten], may: [wheat, celery], aisle: sauces, photo: true}
  nata de coco: {has: [coconut], aisle: tins}
  bamba: {also: [cracker jack, peanut puff], has: [peanut, maize]}
  sesame snap: {also: [sesame brittle, pasteli], has: [sesame, sugar]}
  amlou: {has: [almond, honey], aisle: sauces}
  barfi: {also: [burfi, ladoo, laddu, gulab jamun], has: [milk, sugar], may: [tree_nut, wheat, gluten]}
  dacquoise: {has: [egg white, nut], may: [milk]}
  lotus paste: {also: [lotus seed paste], has: [lotus seed], may: [peanut]}
  grape molasses: {also: [pekmez], has: [grape], aisle: sauces}
  seed butter: {has: [seed], aisle: sauces}
  pumpkin butter: {has: [pumpkin], aisle: sauces}
  protein bar: {also: [energy bar], may: [milk, soy, peanut, tree_nut, wheat, gluten, egg]}
  ferrero rocher: {also: [kinder bueno], has: [hazelnut, milk chocolate, flour], contains: [soy]}
  creme egg: {has: [milk chocolate, egg white]}
