# What can harm someone at a stage of life. Model-written, and reviewed by no expert.
#   to:        baby (under 12 months), child (under 5 years) or pregnant.
#   beside:    an allergen, in place of `to`.
#   foods:     these and their varieties.      made_from: these and all that is made from them.
#   named:     words that mean it, in a title or a line.
#   unless:    the line must have none of these words.
#   when_raw:  only in a dish that is not heated, or is one of `raw_dishes`.
#   cautions:  it can make them ill, so the card is `check`. Otherwise it is a note.
#   says:      {food} is the food, and {whose} is "Mia's" or "your".

raw_dishes: [sushi, sashimi, ceviche, tartare, carpaccio, poke, crudo, gravlax, kinilaw, kitfo,
  kibbeh nayeh, yukhoe, tataki, mayonnaise, aioli, mousse, tiramisu, eggnog, egg nog, caesar,
  hollandaise, bearnaise, royal icing, cookie dough, semifreddo, tamago kake gohan]

hazards:
  honey:
    to: [baby]
    cautions: true
    made_from: [honey]
    says: "Keep {food} out of {whose} portion: under 12 months, honey can cause botulism, even when it is cooked."
  high-mercury fish:
    to: [baby, child, pregnant]
    cautions: true
    made_from: [shark, swordfish, marlin, sailfish, tilefish, orange roughy, kingfish]
    named: [king mackerel, bigeye]
    says: "Keep {food} out of {whose} portion: it is high in mercury, which harms a developing brain."
  liver:
    to: [pregnant]
    cautions: true
    made_from: [liver, foie gras, haggis, cod liver]
    named: [liver]
    says: "Keep {food} out of {whose} portion: liver has more vitamin A than an unborn baby can bear."
  pate:
    to: [pregnant]
    cautions: true
    foods: [rillette]
    named: [pate, meat spread]
    unless: [brisee, sucree, sablee, choux, feuilletee]
    says: "Keep pâté of any kind out of {whose} portion: it can carry listeria, a danger in pregnancy."
  unpasteurised:
    to: [baby, child, pregnant]
    cautions: true
    named: [unpasteurised, unpasteurized, raw milk, raw cream, raw goat's milk, raw cow's milk,
      lait cru, raw juice, raw cider]
    says: "Keep unpasteurised food out of {whose} portion: it can carry listeria and other germs."
  soft cheese:
    to: [baby, child, pregnant]
    cautions: true
    foods: [brie, camembert, blue cheese, gorgonzola, roquefort, goat's cheese, taleggio,
      reblochon, queso fresco]
    says: "Keep {food} out of {whose} portion unless it is cooked until steaming hot: it can carry listeria."
  cured and smoked:
    to: [baby, pregnant]
    cautions: true
    foods: [prosciutto, salami, coppa, lomo embuchado, fuet, nduja, duck prosciutto, beef salami,
      smoked salmon, smoked trout, smoked eel, smoked mackerel, gravlax]
    named: [deli meat, cold cuts, charcuterie, bresaola]
    says: "Keep {food} out of {whose} portion unless it is cooked until steaming hot: it can carry listeria and parasites."
  uncooked cured meat:
    to: [pregnant]
    cautions: true
    foods: [chorizo, pepperoni, mortadella, bologna, smoked fish]
    when_raw: true
    says: "Keep {food} out of {whose} portion unless it is cooked until steaming hot: it can carry germs that are a danger in pregnancy."
  raw egg:
    to: [baby, child, pregnant]
    cautions: true
    foods: [egg]
    when_raw: true
    unless: [boiled, cooked, pasteurised, pasteurized, pickled, scrambled, fried, omelette]
    says: "Keep this out of {whose} portion unless the egg is cooked through or pasteurised: raw egg can carry salmonella."
  raw meat and fish:
    to: [baby, child, pregnant]
    cautions: true
    foods: [beef, lamb, venison, fish, crustacean, mollusc]
    when_raw: true
    unless: [cooked, leftover, leftovers, tinned, canned, tin, can, smoked, roast, roasted,
      boiled, poached, grilled, jar, drained, dried, imitation, stick, anchovy, flaked, corned]
    says: "Keep {food} out of {whose} portion unless it is cooked through: raw, it can carry germs and parasites."
  said to be raw:
    to: [baby, child, pregnant]
    cautions: true
    named: [sushi grade, sashimi, ceviche, steak tartare, carpaccio, rare steak, rare beef,
      medium rare, rare roast beef, raw oyster, raw fish, raw meat, on the half shell]
    says: "Cook {whose} portion right through: raw or rare meat and seafood can carry germs and parasites."
  raw sprouts:
    to: [baby, child, pregnant]
    cautions: true
    foods: [broccoli sprout, radish sprout, sunflower sprout]
    named: [alfalfa]
    says: "Keep raw sprouts out of {whose} portion: they can carry salmonella and E. coli."
  bean sprouts:
    to: [baby, child, pregnant]
    foods: [bean sprout, soybean sprout]
    says: "Cook the {food} in {whose} portion until steaming hot."
  uncooked alcohol:
    to: [baby, child, pregnant]
    cautions: true
    foods: [alcohol]
    when_raw: true
    says: "Keep {food} out of {whose} portion: the alcohol is not cooked."
  alcohol:
    to: [baby, pregnant]
    foods: [alcohol]
    says: "Cooking does not drive off all the alcohol in {food}, so leave it out of {whose} portion if you can."
  rice drink:
    to: [baby, child]
    foods: [rice milk]
    says: "Use another milk for {whose} portion: rice drinks hold too much arsenic for under-fives."
  lupin:
    beside: peanut
    cautions: true
    made_from: [lupin]
    says: "Keep {food} out of {whose} portion unless a doctor has cleared it: some people with a peanut allergy react to lupin."

  whole nuts:
    to: [baby, child]
    foods: [nut, peanut]
    unless: [ground, powder, meal, paste, blended, finely, grated, flour, pureed]
    says: "Whole and chopped nuts can choke a child under five: crush the {food} finely for {whose} portion."
  round foods:
    to: [baby, child]
    foods: [grape, cherry tomato, cherry, blueberry, olive, lychee, longan, rambutan, kumquat,
      gooseberry, physalis, quail egg]
    unless: [quartered, finely, pureed, blended, juiced, mashed]
    says: "Round foods can choke a child under five: cut each {food} lengthways into quarters for {whose} portion, with no stone."
  hard_sticks:
    to: [baby, child]
    named: [carrot stick, raw carrot, crudite]
    says: "Hard raw vegetables can choke a child under five: soften or grate them for {whose} portion."
  sausages:
    to: [baby, child]
    foods: [sausage]
    named: [hot dog]
    unless: [sausage meat, sausagemeat, crumbled, minced, ground, casings removed, skinned, bun]
    says: "Rounds of sausage can choke a child under five: skin it and cut it into thin strips for {whose} portion."
  never under five:
    to: [baby, child]
    foods: [popcorn, marshmallow, boiled sweet, gummy sweet]
    unless: [melted]
    says: "Keep {food} out of {whose} portion: it can choke a child under five, however it is cut."
  salt:
    to: [baby]
    foods: [salt, stock, gravy, soy sauce, fish sauce, oyster sauce, miso, cured meat, anchovy]
    unless: [unsalted, no salt, salt free, homemade]
    says: "Babies can take very little salt: set {whose} portion aside before you add the {food}."
