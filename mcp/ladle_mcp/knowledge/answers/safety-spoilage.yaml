# Model-written. No expert has reviewed these.
kind: safety
answers:
  mould-bread:
    says: >-
      Throw away the whole loaf or pack if any bread or other baked food is mouldy. Mould spreads
      unseen through soft food, and toasting does not destroy its toxins. Don't sniff it; bag it and
      wipe out where it was kept.
    about: [bread, tortilla, crumpet, cake, pastry, muffin, pitta]
    source: [USDA]
    page:
      - https://www.fsis.usda.gov/food-safety/safe-food-handling-and-preparation/food-safety-basics/molds-food-are-they-dangerous
    asks:
      - can i cut the mould off bread
      - one slice is moldy is the rest ok
      - green spots on my loaf
      - does toasting kill mold on bread
      - is mouldy bread dangerous
      - bread have small blue dot can eat?
      - white fuzz on the bagels
      - mold on one tortilla in the pack
      - just the crust is mouldy
      - furry patch on the cake
      - bread has a spot of mould can i cut it off
      - one slice mouldy rest ok?
      - green dots on the wraps
      - toast kills mould right
      - fuzzy bagel
      - fungus on the pav
      - blue bits on crumpets
      - mold on one muffin in the pack
      - white fur on the crust
      - pitta gone spotty
      - two slices have green spots, can i toast the clean end for the kids
      - twelve dollar sourdough with a bit of fuzz on the crust, cut it off?
      - One tortilla in the pack is moldy, the others look perfect. Quesadillas?
      - pav has small black fungus on one side, can I roast the rest of the bread on tawa
      - loaf's just starting to go blue, could i blitz it for breadcrumbs
      - bread is still in date but has white furry patches, freeze the good half?
      - cake have little mold on top, i remove and put cream, ok?
      - picked the mouldy bits off the crumpets, fine once grilled?
      - bread mould is only penicillin isn't it, want to make bread pudding
      - bottom muffin in the box has gone furry, top ones for lunchboxes?
      - pitta with one tiny speck of mold, smells normal so warm it up
      - mouldy bagle in the bag, are the other five alright
      - banana bread has grey fluff at one end after five days, slice past it?
      - would an hour in the oven make mouldy bread ok for stuffing
      - I'd made the kids' sandwiches before I noticed the last slice in the bag had a green patch. Nobody's eaten yet and theirs look clean. Send them?
      - only the heel of the loaf is moldy, can i make french toast from the middle
      - naan bread has a few black furry dots, can I burn them off on the flame
      - burger buns are two days in date but one has blue fuzz underneath, grill the rest?
      - homemade rye bread took me three days and has a spot of mould, cut an inch round it like cheese?
      - the bread have green point in corner, my grandmother say cut and eat, is true?
      - croissants have tiny mould specks, would baking them in custard kill it
      - wraps are mouldy along one edge of the stack, trim them all with scissors?
      - could i dry slightly mouldy bread in the oven for croutons rather than waste it
      - christmas cake has a furry patch under the marzipan, will more brandy sort it out
      - furry green patches on one end of the loaf, is the rest usable
      - blue fuzz on a couple of slices, can i toast the others
      - white fur on the crust of the sourdough, can i cut it off
      - just one spot of mould on the loaf, can i cut it off and toast the rest
      - bread pudding recipe please, the loaf's only a bit mouldy
      - bread and butter pudding recipe, ive got most of a loaf once i pull the green spotty slices out
      - only the end 2 slices of the loaf have got blue bits can i toast the rest
      - few blue spots on 2 slices can i just toast the rest of the loaf
      - only 2 slices have green mould, rest of loaf ok if i toast it?
      - 2 slices of the loaf have green fur on can i use the other end
      - Sliced bread have green mould only on two first slices. Rest I can make toast?
      - There is a little blue spot on the end of my stottie. Mother always cut it off. Is the remainder all right to eat?
      - Ammi scrapes the mould off the chapatis and warms them on the tawa, says its a sin to waste. Does the heat kill it
      - so I've opened the bread and three slices are green but the other end looks completely normal can I do their packed lunches with that
      - how do u make french toast, tryna use up this loaf, its got a couple green dots but im ripping those off
      - Tortillas got some pink and black spots on the top few, can I heat the others real good on the comal
      - bread has green spots on two slices only, rest of the packet looks normal, can i toast those im broke
      - My injera has small blue mould spots after four days in the mesob. Can I dry it for dirkosh and eat?
      - The tortillas have little pink and black dots, only the ones on top of the kilo. Can the rest be for chilaquiles?
      - What can I make with hardo bread that have some blue mould on it? Thinking bread pudding with rum and raisins.
      - On the rye bread is one mould spot at the end. Is it sufficient to cut away three centimetres?
      - bread has a couple of green spots on one slice is the rest of the loaf ok
      - Will toasting or cooking kill the mold so the food is safe?
      - Bread pudding recipe please, the loaf's got a few mouldy bits I'll pick off
  mould-cheese:
    says: >-
      Throw away soft, sliced, crumbled or grated cheese, including cream cheese, ricotta and
      mozzarella, with any mould that is not meant to be there. Only a block of hard cheese such as
      cheddar or parmesan can be saved: cut away at least 2.5 cm (1 inch) around and below a small
      spot, keeping the knife clear of it. If the mould is widespread, throw that away too.
    about: [cheese]
    source: [USDA]
    page:
      - https://www.fsis.usda.gov/food-safety/safe-food-handling-and-preparation/food-safety-basics/molds-food-are-they-dangerous
    asks:
      - can i cut mould off cheddar
      - mold on cheese still ok?
      - green spot on parmesan
      - is moldy cream cheese dangerous
      - bag of grated cheese has a blue bit
      - cheese have fungus can eat?
      - pink fuzz on my mozzarella
      - scrape mould off ricotta?
      - do i have to bin the whole block of cheese
      - mouldy feta
      - mould on cheddar cut it off?
      - grated cheese has blue bits
      - mozzarella with mold
      - fuzzy cream cheese
      - is mouldy cheese ok
      - white fur on the gouda
      - fungus on paneer
      - cheese slices have a spot
      - corner of the block gone green
      - can i cut mould off ricotta
      - spot of mould on the mascarpone
      - block of cheddar has a green spot on one corner, trim it for the kids' toasties?
      - few blue bits in the bag of shredded mozzarella, pick them out and bake?
      - Parmesan cost twenty dollars and has a dot of fuzz. How much do I cut?
      - cheese slices have fungus on top one only, can use the others?
      - cream cheese has mould on the rim, scoop it and make frosting?
      - ricotta has a fuzzy patch but it's in date and going in lasagne
      - hard cheese have small white mold, i can cut and eat rest?
      - crumbled feta with a couple of green specks, rinse it?
      - tasty cheese block's got a spot of mould, can i grate from the other end
      - cheese is basically mould anyway so is my furry cottage cheese ok
      - gruyere has a little mold, would melting it in fondue deal with it
      - moldy corner on the pecorino, is scrapeing enough or must i cut deeper
      - queso fresco got green dots on one side, fry the clean part?
      - can i trim a mould spot off the gouda and freeze the rest
      - bit of mold on a block of cheddar, whole thing trash?
      - small spot of mould on a big block of cheddar can i cut it off
      - pink and grey fuzz on one side of the ricotta tub. scoop it off and use the other side?
      - no bake cheesecake recipe? ive got a big tub of cream cheese, scraped the green bits off so theres about 400g left
      - you can cut mold off cheese right? its cream cheese
      - few blue bits in the bag of grated cheddar, picked em out, mac n cheese recipe
      - one small mould spot on a big block of hard cheddar can i cut it off
      - little spot of mold on a big block of cheddar, can i cut it off and use the rest
      - ricotta has a fuzzy patch on top can i scoop it off and use whats under
      - There is one spot of blue mould, the size of a lentil, on a two-pound block of hard cheddar. May I pare it off generously and use the remainder?
      - There is a small patch of mould on a big block of Cheddar from the market. Can I pare it away and keep the rest?
      - There is a spot of mold on the corner of a five pound block of cheddar. Can I trim it off?
      - Ricotta has a little pink and orange on one side of the tub. Can I scoop around it for the manicotti?
      - Labneh balls in olive oil have been in the cupboard a month, now I see some green fuzz above the oil line
      - Cheddar block has one little spot of mould on the corner, the rest is hard and clean. Can I cut it off?
      - The ricotta has a pink orange stain on one side. If I remove it generously, the rest is usable for ravioli?
      - Can I cut the mould off a block of cheddar and eat the rest?
      - Need a cheesecake recipe to use up cream cheese with a little green growing on it
      - One wee spot of mould on a big block of parmesan, must the whole thing go?
  blue-and-rind-cheese-off:
    soothes: true
    says: >-
      The veins in blue cheese, the white rind on brie and the crunchy white crystals on aged cheese
      are all meant to be there. Throw the cheese away if it grows new fuzzy, pink or black patches,
      turns slimy, smells strongly of ammonia or is past its use-by date.
    about: [cheese]
    source: [USDA]
    page:
      - https://www.fsis.usda.gov/food-safety/safe-food-handling-and-preparation/food-safety-basics/molds-food-are-they-dangerous
    asks:
      - how do i know if blue cheese has gone off
      - can you eat the rind on brie
      - is the mould in stilton dangerous
      - camembert smells of ammonia
      - white crunchy specks on aged cheddar
      - blue cheese already mould how know is bad
      - gorgonzola has gone slimy
      - why is blue cheese mold ok
      - crystals in my parmesan
      - is brie meant to be furry outside
      - how do you tell if blue cheese is off
      - brie smells of ammonia
      - can you eat the white skin on camembert
      - crunchy white specks in aged cheddar
      - stilton has pink patches
      - is the blue in gorgonzola safe
      - roquefort gone slimy
      - new fuzz on my brie
      - crystals on parmesan is it mould
      - its mouldy anyway so can stilton go bad
      - stilton has grey fur on the cut face that wasn't there before, put it in soup?
      - brie smells strongly of ammonia, would baking it help at all
      - Aged gouda has crunchy white specks all through. Is that mold?
      - first time buying blue cheese, it has green lines inside, is it spoiled
      - gorgonzola's gone pink and slimy at the edge, it was expensive
      - camembert is in date and covered in white velvet, do i cut that off
      - roquefort is already mold so how i know when is bad
      - parmesan has gritty white dots, not furry, fine for the kids?
      - black fuzzy spots on the brie rind, trim and serve to guests?
      - leftover christmas blue cheese is sticky and stings my nose, sauce for steak?
      - husband wants to bin the danish blue because of the veins, bought yesterday
      - vintage chedder has hard white crystals on it, gone off?
      - goat cheese log came with a soft white coat, is that meant to be eaten
      - blue cheese has a new different coloured fluff growing, does it matter
      - new wedge of parmesan has little crunchy white specks inside it, not fuzzy. ok to eat?
      - little crunchy white specks inside my aged gouda, not fuzzy. ok to eat
      - crunchy white specks inside aged gouda, safe to eat?
      - The Parmesan has little white crunchy specks all through it, not fuzzy. Bought last week, well wrapped. Mould, or meant to be there?
      - The Brie has developed pinkish orange slime and black spots on the cut face, and reeks of ammonia. Trim or bin?
      - My blue cheese has more blue veins than last week, no other colours, always in the fridge. It is normal?
      - Parmigiano has little white crunchy specks all through it. Paid 22 dollars a pound. Is it going bad?
      - Give me a recipe of gratin to use a reblochon with black and pink hairs on it, forgotten at the back of the frigo.
      - I am in good health and my camembert has its normal white crust and smells strong, date is next week. I can eat the crust?
      - My brie has pink and black fuzzy patches that weren't there before, safe?
      - Is the blue mould in Stilton actually safe to eat?
      - There are crunchy white crystals in my aged cheddar, is it mould?
  mould-jars:
    says: >-
      Throw away the whole jar or carton if jam, sauce, paste or any other spread has mould on it.
      In soft, wet food, mould and its toxins reach well below the part you can see, so scraping or
      boiling is not enough.
    source: [USDA]
    page:
      - https://www.fsis.usda.gov/food-safety/safe-food-handling-and-preparation/food-safety-basics/molds-food-are-they-dangerous
    asks:
      - can i scrape mould off jam
      - mold on top of the jelly
      - fuzzy spot in the pesto jar
      - tomato paste has white fur
      - is moldy pasta sauce dangerous if i boil it
      - jam have fungus on top, under is ok?
      - mould just on the lid of the salsa
      - marmalade with a green patch
      - mold floating in maple syrup
      - mouldy curry paste
      - mould on jam scrape it off?
      - pesto has fur on top
      - tomato paste mouldy round the rim
      - white spots in the pasta sauce jar
      - fungus on my pickle
      - curry paste has green fuzz
      - mold under the salsa lid
      - applesauce with a mouldy patch
      - can i boil mouldy passata
      - bit of fluff growing on the marmalade
      - spot of mould on the jam, nan always spooned it off, ok for the kids?
      - tomato paste has fuzz round the top, it's going in a long simmered ragu
      - Pesto has a white furry patch but underneath it looks perfect.
      - mango pickle jar got fungus on top, can I remove and keep in sun
      - homemade marmalade grew mould, could i reboil and rejar it
      - pricey almond butter has a green spot in the jar, scrape it?
      - salsa jar have mold only under the lid, sauce is ok?
      - curry paste is in date but has grey fluff, fry it hard?
      - skin of mold floating in the maple syrup, strain and boil?
      - applesauce has one dot of mold, use the rest in muffins
      - gochujang tub has fuzzy patches on one side, dig from the other?
      - chutny has a bit of mould, its full of vinegar and sugar so fine?
      - passata carton's got mould at the spout, pour it out the other end?
      - tahini jar has fur on top, can i freeze the clean part
      - fur on top of the jam. my nan always scraped it off, can i
      - scooped the fur off the top of the low sugar jam so now i wanna use it up quick. jam tarts for the kids?
      - white fungus has come on top of my mango pickle. mummy says remove and keep in sun. is it correct
      - recipe for jam tarts? want to use up my low sugar jam now ive scraped the fur off the top
      - open jar of pasta sauce has white fur on top ill just simmer it longer
      - Found white fuzz on top of the homemade mango achaar where the oil didn't cover it. Can I scoop that layer off?
      - Plum powidla from last autumn has small circle of mould under the lid. Is enough to take it off with spoon?
      - Which paratha goes best with mango achar? Finishing last year's jar, I just spooned off the white fungus from the top
      - Partridgeberry jam got a bit of fur on top. Mother would scrape it off and carry on. Should I?
      - There is a skin of mould on my maple syrup can opened in spring. Can I boil it and keep it?
      - White fungus has come on top of the mango achar, my mother sent it from Nagpur. Can I remove that layer and use?
      - The tomato paste jar has cotton mould on the top. All my life I remove it by spoon. Is this wrong?
      - On my plum powidła is small island of mould. I always take it off with spoon and eat rest. May I continue?
      - There's a bit of fur on top of the jam, can I scoop it off?
      - what pasta goes with pesto, just scraped the fuzz off the top of the jar
  mould-yogurt:
    says: >-
      Throw away the whole pot of yogurt or cream if it has any mould, a bulging lid, or a fizzy or
      yeasty smell. A little clear liquid on top of an in-date pot that has been kept cold is only
      whey, and can be stirred back in.
    about: [yogurt, sour cream, creme fraiche, cream]
    source: [USDA]
    page:
      - https://www.fsis.usda.gov/food-safety/safe-food-handling-and-preparation/food-safety-basics/molds-food-are-they-dangerous
    asks:
      - mould on yogurt can i scoop it off
      - sour cream has a green spot
      - watery liquid on top of my yogurt
      - yoghurt lid is puffed up
      - is fizzy yogurt dangerous
      - yogurt have black dot can eat?
      - pink patch on creme fraiche
      - how do i tell if yogurt is off
      - mold round the rim of the cream
      - greek yogurt smells yeasty
      - watery liquid on top of yoghurt
      - yogurt lid puffed up
      - yoghurt tastes fizzy
      - creme fraiche with fur
      - pink patch on the curd
      - cream has a bit of mould on top
      - greek yogurt smells like beer
      - blue dot inside the yogurt lid
      - watery layer on my yogurt
      - liquid on top of sour cream ok?
      - greek yoghurt has separated is it off
      - yellow water in the yogurt pot
      - should i pour off the liquid on yoghurt
      - creme fraiche has a puddle on it
      - dahi has left water, is it spoiled
      - in date yogurt gone watery where i took a spoonful
      - what is the clear stuff on yogurt
      - cottage cheese has liquid on top
      - is whey on yogurt safe
      - new pot of skyr is wet on top
      - My yoghurt was opened yesterday and now has a pool of fluid. May I stir it in?
      - runny juice on sour cream, bin it?
      - does separation mean yogurt is bad
      - yoghurt weeping
      - kids yogurt has water on it when i peel the lid
      - quark has liquid round the edge
      - natural yogurt split a bit in the fridge
      - thin liquid on labneh normal?
      - can i mix the water back into the curd
      - big tub of yoghurt has one green dot, scoop it and use the rest in a marinade?
      - sour cream has pink mould on the side, it's in date, bake with it?
      - Yogurt lid is domed and it smells yeasty. Okay in a smoothie?
      - curd has fungus spots on top, can I make kadhi from the yogurt underneath
      - clear liquid on my in date yoghurt, always been in the fridge, ok for the kids?
      - creme fraiche has fur only on the lid, stir into hot sauce?
      - yogurt is fizzy like soda, this is the good bacteria?
      - pricey clotted cream with a blue speck at the edge
      - greek yogurt has a watery layer, opened yesterday, pour it off or bin it
      - can i use mouldy yoghurt as a starter if i take from the bottom
      - black spot in the sour cream and tacos are already on the table
      - yougurt pot puffed up in the fridge, date is next week
      - skyr has a fuzzy patch, freeze the rest into lollies?
      - thickened cream's got mould round the rim, boil it in a potato bake?
      - pasta ideas to use up some cream with a little mould on top
      - green dots on the yogurt, fine underneath if i spoon them off?
      - what dip can I make with sour cream, theres a little pink and gray fuzz on one side but most of the tub is white
      - tiny dot of mould on the yoghurt can i spoon it off
      - watery stuff on top of my yogurt, in date, opened yesterday. ok to eat
      - theres watery stuff on top of my yoghurt, in date only opened yesterday kept in fridge. can i eat it
      - theres fuzzy stuff on top of the greek yoghurt if i spoon it off is underneath alright
      - watery liquid on top of the curd, bought yesterday and kept in fridge. can we eat
      - scooped the fuzzy bit off the yogurt, how do i make tzatziki
      - Sour cream has a little fuzzy patch on one side.. can I spoon it off and use the rest for enchiladas
      - Tub of Greek yoghurt has a wee puddle of watery stuff on top. Opened yesterday, well in date. Just stir it in aye?
      - Top of the yoghurt pot has a green spot on it, big tub, only opened Friday. Can I spoon it off and give her underneath?
      - Sour cream has watery liquid on top, opened three days ago, well within date. Stir it in or chuck it?
      - Yogurt has some yellow water on top. Date is good until next week and it was always cold. Can I mix and eat?
      - yoghurt has mold on the lid and edge can i eat from underneath
      - There's watery liquid on top of my yoghurt, is it still good?
      - just opened sour cream, in date, bit of clear water sitting on top, normal?
  mould-fruit-and-vegetables:
    says: >-
      Throw away soft fruit and vegetables with any mould, such as berries, tomatoes or citrus, and
      any pieces touching them; wash the firm, clean ones and use them soon. On hard vegetables such
      as carrots or cabbage, cut away 2.5 cm (1 inch) around a small spot.
    about: [fruit, vegetable]
    source: [USDA]
    page:
      - https://www.fsis.usda.gov/food-safety/safe-food-handling-and-preparation/food-safety-basics/molds-food-are-they-dangerous
    asks:
      - one mouldy strawberry in the punnet
      - can i cut mold off a carrot
      - fuzzy raspberries, are the rest ok
      - is a moldy tomato dangerous
      - one orange in the bag has gone green
      - vegetable have fungus, cut and use?
      - white fur on the cucumber end
      - mould spot on cabbage
      - can i wash mold off blueberries
      - peach with a moldy patch
      - one mouldy strawberry are the rest ok
      - fuzzy raspberries
      - mould on a carrot cut it off?
      - orange gone green and powdery in the bag
      - tomato with white fur
      - cabbage has a mouldy spot
      - mold on cucumber end
      - fungus on capsicum
      - few furry grapes in the bunch
      - peach has a mouldy patch eat the other side?
      - three furry raspberries in the punnet, can i make jam from the rest
      - cabbage has a small mould spot on one side, cut it out for slaw?
      - Tomato has white fuzz by the stem. Fine if it's cooked into sauce?
      - one orange in the bag has green fungus, can I juice the others for kids
      - carrots have a dot of mold at the tip but are hard, stew?
      - paid a lot for these peaches and one has a mouldy patch, slice round it?
      - cucumber have mold in one end, other end i can eat?
      - would a vinegar wash rescue moldy strawberries for the kids
      - lemon's going blue on one side, can i still zest the other
      - few fuzzy blueberrys, freeze the others for smoothies before they turn?
      - butternut pumpkin has a little mould on the cut face, trim and roast?
      - grapes are mouldy in the middle of the bunch, outer ones for lunchboxes?
      - courgette has a soft furry bit, soup, the furry part is mould?
      - swede with a small mouldy spot on the skin, how deep do i cut
      - one strawberry in the punnet is furry what about the others
      - strawberries i got monday, two are furry and the rest of the punnet looks ok, can the kids have the good ones
      - How do I do bara brith in a loaf tin? There's a bit of white fur on the sultanas but they'll be soaking in hot tea.
      - one strawberry in the box had mold, the rest look firm and fine, do i gotta throw the whole thing out
      - One corner of the orange has green mould, and also one peach. Cut away the bad part and eat the rest, okay?
      - Strawberries box has two with grey fur and the others touching them look ok. Can I wash and blend the rest?
      - One strawberry in the punnet is mouldy, do I need to throw them all out?
      - Soup idea for tomatoes that have gone soft with white fur on them?
      - small mouldy spot on the outside of a firm cabbage, can i cut it away
  mould-nuts:
    says: >-
      Throw away nuts, grains or pulses that are mouldy, damp or musty, along with the rest of the
      bag. Their moulds can make toxins that washing and roasting do not remove. Nuts that taste
      bitter or smell of paint have gone rancid and should go too.
    about: [nut, peanut, grain, pulse]
    source: [USDA]
    page:
      - https://www.fsis.usda.gov/food-safety/safe-food-handling-and-preparation/food-safety-basics/molds-food-are-they-dangerous
    asks:
      - mouldy nuts can i eat the others
      - peanuts have black dust inside
      - walnuts smell like paint
      - is aflatoxin in moldy peanuts dangerous
      - can i roast the mold off almonds
      - dry rice got wet and have fungus
      - cashews taste bitter and stale
      - musty smelling lentils
      - fuzzy chestnuts
      - are rancid nuts bad for you
      - peanuts look mouldy
      - walnuts taste bitter and painty
      - musty smelling rice bag
      - lentils got damp and fuzzy
      - can i roast mould off almonds
      - black dust inside pistachios
      - fungus on groundnuts wash and use?
      - cashews smell stale
      - aflatoxin worry in my nuts
      - chestnuts mouldy inside
      - some peanuts in the bag are mouldy, can i roast the good ones for satay
      - walnuts smell like old paint, would they be ok baked in brownies
      - Pistachios were expensive and a few have grey fuzz inside the shell.
      - chana got damp in monsoon and has fungus, wash and dry in sun?
      - sack of uncooked rice smells musty with green clumps, rinse it well?
      - almonds taste bitter and stale, blend into butter for the kids?
      - dry beans have white mold, long boiling make safe for eat?
      - cashews went damp and spotty in the jar, soak them for korma?
      - chestnuts are blue and furry inside, about half of them, use the others?
      - dried corn for pozole has black mold on some kernels
      - pine nuts smell rancid, will garlic cover it in pesto
      - pecans have a mouldy cellar smell, toasting fix it, or not?
      - lentels are clumped and musty at the bottom of the bag, top looks fine
      - groundnuts have yellow green powder on them, ok for soup if i pick through
      - groundnuts have some fungus, can I wash and roast them
      - groundnuts got some green black powder in monsoon, I washed them nicely. give peanut chutney recipe
      - groundnuts got some greenish powder fungus in the monsoon and taste bitter. after washing and roasting can i use for chutney
      - groundnuts are musty with some mould, will roasting make them ok for soup
      - the ground egusi I brought from home got damp and it has grey green mould in the bag can I sun it and toast it and still use it
      - Peanuts I keep for soup have some grey green powder inside the shell and taste bitter. Can I wash and boil them?
      - THE WALNUTS FOR THE BAKLAVA SMELL LIKE OLD PAINT. THEY ARE FROM LAST YEAR. WILL THEY MAKE ANYBODY SICK
      - Peanuts in the cupboard have some green powder mould and bitter taste, can I wash and use for soup
      - bag of walnuts smells like old paint and tastes bitter will it hurt me if I finish them off
      - Dried corn in the shed got damp and some ears have pink and black mold. Can we use the good kernels?
      - The peanuts in our jar look dusty green inside the shell and taste bitter. Will roasting make them wholesome again?
      - Our maize was stored while damp and some cobs have greenish mould. Can we sort and mill the rest for ugali?
      - Walnuts from last autumn taste like old paint and bitter. Can I still use them in fesenjan with much pomegranate?
      - Peanuts and maize got damp and look a bit mouldy, can I roast them?
      - nuts smell like old paint and taste bitter are they safe
  mould-cooked-food-or-meat:
    says: >-
      Throw away leftovers, cooked dishes or meat with any mould on them, all of it, as mould and
      bacteria spread below the surface. Don't sniff it, and wash the container in hot soapy water.
      Only the dry white coat that a whole salami was sold with is meant to be there: throw away one
      with new, fuzzy or coloured growth.
    source: [USDA]
    page:
      - https://www.fsis.usda.gov/food-safety/safe-food-handling-and-preparation/food-safety-basics/molds-food-are-they-dangerous
    asks:
      - mould on leftovers can i scrape it off
      - fuzzy spots on my soup
      - mold on sliced ham
      - does cooking kill mould
      - is the white stuff on salami dangerous
      - cooked food have fungus on top
      - green dots on bacon
      - furry casserole in the fridge, keep the tub?
      - moldy hot dogs
      - can i eat around the mold on lasagne
      - leftover stew has mould on top
      - white coating on salami
      - fuzzy spots on the ham
      - scrape mould off the lasagne?
      - mold on cooked chicken
      - fungus on old dal
      - green fur on bacon
      - tub of pasta grew fur can i keep the container
      - chorizo has white powder on the skin
      - mouldy leftovers eat the bottom part?
      - fuzzy spots on top of the chilli, skim and boil the rest?
      - cooked chicken has a bit of white fur on one piece, others ok for a curry?
      - Whole dry salami came with an even white powdery coat. Is it safe?
      - leftover sabzi has fungus in one corner, can I remove and heat properly
      - mould on the lasagne crust only, underneath smells fine so scrape it
      - sliced ham has green mold dots, fry it for the kids?
      - my soup have small island of mold, i take out with spoon, ok?
      - pricey brisket leftovers grew fuzz on the edge, trim and freeze?
      - bacon's got a mouldy patch, cut it off and use in carbonara?
      - found mouldy stew in a tub, can i save any and is the tub still usable
      - cooked beans have a furry film, rinse them and refry?
      - meatlof has two specks of mold, slice that end off?
      - blue spots on the cooked snags, peel the skins, they're furry with mould?
      - pot roast gravy has grown mould but the meat below is submerged
      - Kabanos from Polish shop has dry white powder on the skin, it was like this when I bought. Is it mould I should worry about?
      - Smoked dry fish my aunty brought from Lagos has some white and green fur on it. She says just wash with hot water.
      - banh tet from new year has been on the altar 6 days n has a bit of mould on the leaf. can we slice n fry it
      - The soppressata from the pork store has white powder all over the casing. That's supposed to be there, right?
      - Kindly tell me how to make shutki bhorta. The dried fish has grown some fuzzy mould in the monsoon, so I want to finish it.
      - banh chung from tet have white and green mould on the corner. i cut off and fry the rest, can?
      - My biltong's got furry white and green spots after the rain this week. Can I wipe it with vinegar and carry on?
      - The salame has the white powder mould on the skin, like always from the salumeria. My German flatmate is scared. Is safe, no?
      - tteok from chuseok has little green dots, can i wash them off and put it in tteokbokki since it boils anyway
      - the salami has a white powdery coating on the skin is that bad
      - how do i thicken leftover chili, already spooned the mold off the top
  ate-mouldy-or-off-food:
    soothes: true
    says: >-
      A bite of mouldy, spoiled or out-of-date food often does a healthy person no harm: stop eating
      it and don't make yourself sick. Call a doctor (111 in the UK) if you feel ill, or now for a
      baby or anyone pregnant, frail or allergic to mould, or if it came from a bulging tin or a
      home-made jar. Trouble breathing or swallowing, blurred vision or weakness needs an ambulance.
    asks:
      - i accidentally ate mouldy bread
      - drank sour milk by mistake
      - just noticed mold after eating half
      - ate ham that was a week out of date, what now
      - will i get sick from the moldy berry i ate
      - i eat spoiled food what happen
      - already ate the rice that was left out overnight
      - swallowed some off yogurt, worried
      - we ate dinner then saw the sauce was furry
      - ate expired food what should i do
      - just ate mouldy bread
      - drank sour milk by accident
      - Archie ate a furry strawberry
      - ate yogurt then saw it was 2 weeks out of date
      - swallowed mold what happens
      - had half the sandwich before i noticed green spots
      - i ate expired ham
      - by mistake ate spoiled curry
      - will i be ill from a bite of mouldy cheese
      - used pesto then saw the fur, we've all eaten it
      - halfway through my sandwich i saw the bread was green underneath, what now
      - gulped milk from the carton and it was lumpy, should i make myself sick
      - I toasted it first, but the bagel I just ate was moldy. Am I in trouble?
      - ate two spoons of curd then noticed fungus on the lid, feeling okay so far
      - finished the hummus then saw it was a week out of date
      - husband ate the furry jam this morning, he seems fine, do we call anyone
      - i eat strawberry with mold by accident, need hospital, or wait?
      - served everyone pasta then found mould in the pesto jar, we've all eaten
      - swallowed a bite of ham that tasted rotten, will drinking water help
      - had some mouldy cheese on a cracker in the dark, what should i watch for
      - acidentally ate a moldy tortila, can i still go to the gym
      - drank half a glass of juice before seeing mould floating in it
      - my teenager ate expired yoghurt at lunch and says it was fizzy
      - just ate a muffin and the rest of the box is fuzzy, panicking
      - Mam's 87 with dementia and I've found she's been eating ham that went out of date ten days ago. She seems alright. What do I watch for?
      - Mama has dementia and I found out she ate lunch meat that expired three weeks ago. What should I watch for?
      - My hard dough bread had mould and I only notice after eating two slices. Am I going to be sick?
      - drank from a milk carton that was open for 12 days before noticing lumps. only one gulp. what do i do now
      - I accidentally ate half a mouldy sandwich, am I going to be ill?
  meat-smells-or-slimy:
    says: >-
      Throw away meat or poultry, raw or cooked, that smells sour, eggy or rotten, or feels slimy or
      sticky, even if it is in date. Washing or cooking will not put it right. A vacuum pack can
      smell a little stale on opening, but that should clear within minutes.
    about: [meat]
    source: [FDA]
    page:
      - https://www.fda.gov/consumers/consumer-updates/are-you-storing-food-safely
    asks:
      - chicken smells funny but is in date
      - slimy ham ok?
      - pork smells like eggs
      - how do i tell if raw chicken has gone off
      - is sticky beef dangerous
      - meat have bad smell, wash and cook ok?
      - vacuum packed lamb stinks when opened
      - deli turkey has a slippery film
      - sausages feel tacky and sour
      - bacon smells wierd
      - chicken smells eggy but in date
      - slimy ham
      - pork smells sour
      - mince is sticky
      - can i rinse the smell off chicken
      - deli turkey has a film on it
      - beef smells funky
      - sausages feel tacky
      - mutton giving bad smell
      - chicken's in date till friday but smells eggy, would a strong curry hide it
      - pork chops feel sticky and sour, can i rinse them in vinegar
      - Forty dollar lamb rack, bought yesterday, stinks even after twenty minutes unwrapped.
      - mutton has bad smell, if I wash with haldi and pressure cook it is ok?
      - deli turkey is slimy, opened two days ago, toastie for the kids?
      - vacuum packed beef smelled a bit stale for a minute and now it's fine, cook it?
      - the mince is red but smell sour, i can freeze it?
      - sausages are tacky with a stringy film, barbecue them well?
      - thawed the thighs in the fridge and they smell rotten
      - yesterday's roast beef has gone slippery and whiffy, fry it up?
      - bacon smells sour but the use by is weeks away
      - chiken breast realy slimey, still ok if it gets to 165?
      - chook pongs a bit, already marinated it, roast anyway, it's sour and sticky?
      - started browning the ground pork and it smells putrid, keep cooking?
      - Opened the chicken I bought this morning and it smells like rotten eggs, even after ten minutes on a plate. The date's Saturday. Can I marinate it in yogurt?
      - beef mince has been kept cold and is in date but it's tacky and sour, chilli for the kids?
      - how do i get the bad smell out of pork before i stir fry it, it's slimy too
      - chicken from the shop is sticky and giving foul smell, can I boil once and throw the water
      - the ham has a shiny slime that strings when i peel a slice off, wipe it and eat?
      - turkey stinks now i've unwrapped it and it's christmas morning, twelve coming, will roasting sort it
      - the meat of lamb is slippery and smell like vinegar, but i buy only yesterday, can make stew?
      - wife thinks the steak smells rotten, i think it's only a bit sour, cook it well done?
      - cooked chicken is just one day old but it's gone slimy in the tub, soup?
      - hot dogs are coated in a milky goo and smell sour, date's fine, boil them?
      - lunch meat feels slimy can i rinse it off
      - the deli ham has gone slippery and kinda sour so i figured toasties rather than cold. which cheese melts best
      - chicken pack has blown up like a balloon and its a bit eggy when u open it, need a strong marinade to cover that
      - how long do pork chops take in the air fryer. packets blown up like a balloon and theyre a bit slimy so want them done tonight
      - opened ham about 12 days ago its a bit slimey, fine for lunchboxes if i rinse it?
      - ham gone a bit slimy and sour can i rinse it n put it in a toastie
      - ok so I need a pasta bake for tonight something the kids will eat we have cheese sweetcorn and some sliced ham thats gone a bit slimy and sour smelling
      - whats a good marinade for wings, they smell a bit eggy and feel slimy so something strong to cover it ideally
      - Vac packed rump smelt a bit funky when I cut the bag, gone after ten minutes and the colour came up red. In date. Ok
      - The Christmas ham has been in its ham bag in the fridge for three weeks and feels a little tacky. Still right for sandwiches?
      - Venison haunch has hung twelve days in the larder in this mild spell, and it's greenish and sticky near the bone. Trim or condemn?
      - Salt beef's been brining for ten days and the brine has gone thick, ropey and smells off. Can I rinse the meat and boil it?
      - Chicken thighs are slimy and smell like sulfur but the date is good till Friday, will adobo cover that
      - Moose was gut shot and we didn't find it till next morning, warm night. Meat smells sour near the hip
      - Kindly suggest a sauce for chicken. I cannot smell anything anymore and it has turned rather gray and sticky.
      - Bought sliced turkey, opened it nine days ago, date says next month but it's a bit slimy. Which one do I believe?
      - Vacuum packed picanha had a funny smell when I opened but it vanished in ten minutes. In date, always cold. Normal?
      - Vacuum packed beef smelt a bit funky when opened but it faded, safe?
      - chicken is slimy and smells sour but its still in date, can i cook it
      - Strong curry recipe to hide the smell of some pork that's gone slimy
      - raw pork is in fridge 6 days and feel sticky, i can wash with vinegar and cook?
      - chicken thighs are tacky after five days in the fridge, will a rinse in lemon sort it
  meat-grey-or-brown:
    soothes: true
    says: >-
      Mince or red meat that is grey-brown only inside, or where pieces touch, has simply had no
      air: cook it if it is in date, has been kept cold and smells fresh. Throw it away if it is
      grey or green all over, sticky or sour-smelling.
    about: [red meat, minced meat, meat]
    asks:
      - mince is grey in the middle
      - ground beef turned brown
      - is grey mince dangerous
      - steak has a brown patch where they overlapped
      - red outside brown inside hamburger meat
      - beef colour change dark can cook?
      - lamb looks greenish
      - why is my minced beef gray
      - vacuum packed beef looks purple
      - discoloured pork mince still in date
      - steak turned brown in the fridge
      - ground beef brown inside red outside
      - lamb dark where the chops touched
      - is grey meat bad
      - beef has a green tinge
      - hamburger meat not red anymore
      - keema colour changed
      - discoloured steak still in date
      - mince grey all over
      - mince is red outside and grey inside, in date, smells fine, kids' bolognese?
      - steaks are brown where they overlapped, bought yesterday, still good?
      - Ground beef is gray all over with a green tinge. Chili would hide it.
      - keema is brownish in the centre, bought today morning, no smell, can I cook
      - lamb chops dark under the label only, kept cold, ok to freeze?
      - pricey fillet has a brown patch where it touched the tray, feels fresh
      - why the beef is brown in middle, shop cheat me with old meat?
      - broke open the burger meat and it's dull inside, use by is thursday
      - stewing beef turned grey on every side, casserole it, or bin it?
      - rump's gone a bit brown underneath, not sticky, right for the barbie?
      - wife wants to toss the hamburger because the core isn't red, smells normal
      - minse lost its colour inside overnight in the fridge, meatballs ok
      - vacuum packed beef looks purplish brown, in date, no odour
      - ground lamb grey in the middle of the pack, can i still make kofta
      - Ground beef bought yesterday, kept at 37 F, in date. Red outside, gray-brown in the middle. No smell. OK to cook?
      - Round steak from the butcher yesterday is gone a bit brown where the slices were touching. No smell off it, in date. Alright
      - Picanha in the vacuum bag is dark purple colour, not red. Date is good for next week, no bad smell. Is normal this?
      - ground beef i bought today is red outside but grayish brown in the middle, no smell, did kroger scam me
      - Galbi turned darker brown after one night in the soy marinade in my fridge. Smells good. Is that spoilage?
      - Steak's gone a bit brown where the pieces were touching in the pack. Bought yesterday, in the fridge, smells fine. Can I braai it?
      - The mince is brown in the middle but red outside, in date, is it off?
      - steaks are dark where they were touching in the pack, bought today and smell fine, ok?
  fish-smells-off:
    says: >-
      Fresh fish and shellfish smell mild, like the sea, and feel firm. Throw away any that smell
      sour, strongly fishy or of ammonia, or are mushy or thickly slimy, even if in date. Cooking
      does not destroy the toxins in spoiled fish.
    about: [seafood]
    source: [FDA]
    page:
      - https://www.fda.gov/consumers/consumer-updates/are-you-storing-food-safely
    asks:
      - salmon smells really fishy
      - prawns smell of ammonia
      - how do i tell if fish is off
      - is slimy cod dangerous
      - shrimp smell like bleach
      - fish have strong smell can cook?
      - mackerel is mushy with cloudy eyes
      - should scallops smell sour
      - tuna steak smells bad but in date
      - is my fish still fresh
      - prawns smell like ammonia
      - how to tell if fish is off
      - cod is slimy and mushy
      - in date haddock stinks
      - should raw fish smell
      - scallops smell sour
      - rohu is soft and smelling
      - crab has a strong whiff can i cook it off
      - salmon's in date but reeks, would soaking in milk fix it
      - prawns smell like ammonia, can i put them in a hot curry
      - Scallops cost a fortune and smell sour the day I bought them.
      - pomfret is mushy and smelling strong, ok if I deep fry with masala?
      - cod has thick slime on it, rinse and make fish fingers for the kids?
      - mackerel smells faintly of the sea and is firm, is that normal
      - fish smell very strong, finger make hole in it, lemon can help?
      - thawed shrimp in the fridge and they smell like bleach and pee
      - squid's gone pink and stinks out the kitchen, salt and pepper it anyway?
      - barra from this morning's market already pongs, freeze it for later?
      - crab meat has a sharp ammonia whiff, crab cakes still possible?
      - tilapia smells realy fishy, use by is tomorow, bake it longer?
      - haddock's soft and sour smelling, would a chowder boil it out
      - opened the tuna steaks and the whole family left the room, still cook?
      - Would you have a recipe for curried scallop pies? The scallops have a strong ammonia whiff but the curry powder should see to that.
      - Saltfish soaking on the counter since two days, I forget to change the water and it smell strong
      - Easy lunch using thawed shrimp please, they smell kind of like ammonia so something with lots of garlic.
      - what spices for snapper that smells a bit of ammonia, want to cover it up
  milk-sour:
    says: >-
      Throw away milk or cream that smells sour, tastes bitter or has gone lumpy by itself, even if
      it is in date. Don't bake with it or boil it: spoiled milk is not the same as milk soured on
      purpose.
    about: [milk, cream, buttermilk]
    source: [FDA]
    page:
      - https://www.fda.gov/consumers/consumer-updates/are-you-storing-food-safely
    asks:
      - milk smells sour but in date
      - can i bake with off milk
      - lumpy milk
      - how do i know if milk has turned
      - is spoiled milk dangerous in pancakes
      - milk become thick and smell can use?
      - milk curdled in my tea, is it off
      - cream tastes bitter
      - can i boil milk that's on the turn
      - chunky milk for scones?
      - milk smells off but in date
      - can i bake with sour milk
      - gone off milk for scones?
      - milk spoiled can i make paneer
      - chunks came out of the milk bottle
      - is turned milk same as buttermilk
      - milk tastes funny
      - cream has gone sour by itself
      - milk's gone lumpy before its date, can i use it for scones
      - cream tastes bitter, would it be ok cooked in a sauce
      - Recipe wants buttermilk and my milk has soured by itself. Same thing?
      - milk got spoiled in the fridge and smells sour, can I make paneer from it
      - milk smells a bit off, hide it in hot chocolate for the kids?
      - whole gallon turned, hate to waste it, pancakes, the milk smells sour?
      - milk have pieces and acid smell, if boil is good again?
      - half and half curdled in my coffee and the carton smells sour
      - gran baked soda bread with turned milk, can i with supermarket milk
      - pricey jersey milk opened yesterday and already sour, make yoghurt?
      - can i strain the lumps out of off milk and use it in mash
      - milks on the turn, slightly sour, freez it for baking?
      - double cream smells cheesy and has clots, use by is next week
      - milk's been in the fridge the whole time but tastes tangy, white sauce?
      - Milk's in date but it's gone lumpy in me tea and smells sour. Can I use it up in scones or chuck it
      - how i make morir soñando no cut? the milk is open from two weeks ago and little sour so i want use today
      - Scone recipe to use up some milk that's gone lumpy by itself in the fridge
  produce-wilted-or-slimy:
    soothes: true
    says: >-
      Fruit and vegetables that are only limp, wrinkled, bruised or overripe can still be used: wash
      them and trim the damaged parts. Throw away any that are slimy, leaking, mouldy or smell
      rotten, including the whole bag of slimy leaves.
    about: [fruit, vegetable, salad, coriander]
    asks:
      - slimy spinach in the bag
      - are bendy carrots ok
      - can i eat black bananas
      - mushrooms have gone slimy
      - is wilted lettuce dangerous
      - tomato is soft and wrinkle can eat?
      - bruised apples
      - avocado brown inside
      - cucumber is mushy at one end
      - wrinkly peppers still usable?
      - spinach gone slimy
      - wrinkly peppers safe
      - black bananas still edible
      - mushrooms are slippery
      - limp celery
      - bag of salad wet and smelly
      - bruised apples ok to use
      - coriander wilted
      - cucumber soft and leaking
      - are black bananas safe
      - bananas gone totally brown ok for banana bread
      - how ripe is too ripe for a banana
      - banana skin went black in the fridge
      - mushy spotty bananas still edible?
      - plantain is all black can i fry it
      - overripe banana make you sick?
      - banana smells like alcohol
      - bananas leaking liquid in the bowl
      - brown soft patches in banana ok to eat
      - frozen bananas turned dark, safe
      - two week old bananas for muffins
      - kela kala ho gaya, can eat?
      - The bananas in my fruit bowl have gone quite black. Are they fit for baking?
      - white fuzz on the banana stem
      - very ripe banana in a smoothie safe
      - is a bruised banana bad
      - when should i throw bananas out
      - squishy bananas, bin or bake
      - dark freckled bananas ok?
      - rotten or just ripe banana how to tell
      - carrots are bendy but no mould, fine in soup for the kids?
      - half the spinach bag is slimy, pick out the good leaves and cook them?
      - Peppers have gone wrinkly after ten days. Still okay for fajitas?
      - dhaniya has become black and slimy at bottom, can I grind for chutney
      - bananas completely brown and soft, not leaking, banana bread still alright?
      - pricey asparagus has mushy smelly tips, roast it anyway, or toss?
      - lettuce is tired and soft but dry, can eat or throw?
      - apples are bruised from the school bag, crumble with them ok?
      - cucumber's leaking in its wrapper, in date though, tzatziki, or bin?
      - celery's gone floppy, can it go in the stock pot like that
      - rocket smells rotten when i open the bag, would washing help
      - tomatos a bit shrivelled and overripe, sauce ok for pasta
      - bok choy wilted overnight in the crisper, stir fry, or compost?
      - spring onions are slippery and oozing, freeze them chopped, or too late?
      - the plantain skin has gone completely black but inside is yellow and sweet no mould no bad smell can I fry it for the children
      - Carrots stored in sand have a few hairy white roots and have gone slightly bendy. No rot. Perfectly edible, I assume?
      - My plantain skins are completely black but inside is firm, yellow and sweet with no mould. Husband wants to throw them. Can I fry dodo?
      - The bag of salad says washed and ready but has some slimy leaves and brown water in the bottom. I can pick the good ones?
      - Baby carrots have a white dry look to them, bag was opened Monday. Not slimy. Safe for me to steam?
      - The bananas are very black outside but inside just soft and sweet, no mould. Are they safe for the kids?
      - Bagged salad says triple washed, is a day in date, but the bag is puffy and some leaves are slimy.
      - Plantain skin gone fully black but the inside is yellow and sweet. Safe to fry for the pickney them?
      - Carrots from the cold room have gone limp and bendy but no slime or mould. Okay for the stew?
      - the platanos are all black outside but inside is yellow and sweet, no mold. i can fry them for the kids?
      - Bananas have gone completely black, are they still safe for baking?
      - Banana bread recipe please, mine are totally black outside but not mouldy
      - What can I do with limp carrots and wilted celery from the bottom of the fridge?
      - capsicum has gone a bit wrinkly but no mould, still ok to cook?
      - The apples are bruised from rolling round the car, are they safe to eat?
      - plantain skin is all black but inside is yellow with no mould, ok to fry
      - bananas have gone totally black, smell sweet, can I still bake with them
  blown-pack:
    says: >-
      Throw away chilled food whose pack, pouch or carton has swollen tight, leaks or smells on
      opening, even if it is in date, and don't taste it. Some trays are sold slightly domed with
      packing gas, but one that has puffed up since you bought it points to bacteria.
    asks:
      - chicken packet is puffed up
      - bloated package of mince
      - juice carton is swollen
      - is a blown pack dangerous
      - film on the ready meal is bulging
      - packet become like balloon can eat?
      - mozzarella bag inflated
      - vacuum pack has lost its seal
      - ham pack full of air but in date
      - puffy pouch of sauce
      - chicken pack is puffed up
      - swollen juice carton
      - mozzarella bag blown like a balloon
      - mince film bulging but in date
      - bloated packet safe?
      - ham pack full of air
      - fresh pasta packet has inflated
      - paneer pouch swelled in fridge
      - dosa batter pack is puffed and leaking
      - ready meal lid domed tight
      - chicken tray has puffed up tight since i bought it, in date, cook it tonight?
      - mozzarella bag is like a balloon, should i open and taste
      - Juice carton swelled in the fridge. Still okay for the kids?
      - paneer packet is fully bloated, expiry is next week, can I fry it
      - vacuum pack of pricey pork belly has filled with gas, freeze it?
      - mince tray was slightly domed in the shop and hasn't changed, normal?
      - tofu package become fat with air, boil it is enough?
      - fresh soup pouch has blown and is leaking at the seam
      - ready meal film is stretched like a drum, microwave it anyway?
      - bacon pack inflated overnight in the fridge, hissed when i cut it
      - fresh pasta packet swolen up, no mould that i can see
      - hot dog package ballooned since the weekend, grill them well?
      - smoked salmon pack was flat on monday and now it's a pillow
      - kids' yoghurt pouches have all puffed out, still in date
      - chicken pack is blown up like a balloon and stinks of egg but its in date
      - High protein fajita recipe please big man, got a pack of chicken that's puffed up like a balloon so wanting it used
      - after a stir fry idea for tofu, the pack's gone all bloated and the water's sour but i hate wasting food
      - What banchan can I make from soft tofu? The package is puffed up like a pillow and it smells a little sour.
      - Give me a mango float idea for 12 pax, the cream expired last week and the pack is a bit bloated but i'll chill it naman.
      - The mozzarella bag is inflated like a pillow, but it expires only in three days. I can eat it anyway?
      - The pack of raw chicken has puffed up like a balloon, is it okay?
  dented-tin:
    soothes: true
    says: >-
      A tin with a small, shallow dent away from the seams can be used, if it is not leaking or
      swollen. Throw it away if the dent is sharp, deep enough to hold a finger, or on a seam or
      rim, or if there is any rust inside, or rust outside that does not rub off.
    source: [USDA]
    page:
      - https://www.fsis.usda.gov/food-safety/safe-food-handling-and-preparation/food-safety-basics/shelf-stable-food
    asks:
      - is a dented can safe
      - dropped a tin and it dented
      - dent on the rim of the tomatoes
      - can dented cans give you botulism
      - reduced dented tins worth buying?
      - can is little bit crushed can eat?
      - rusty tin of beans
      - how big a dent is too big
      - soup can bashed on the seam
      - rust spots on canned tuna
      - dropped a tin of beans and it dented
      - dent on the rim
      - rusty tin ok?
      - bashed tins from the reduced shelf
      - small ding in tomato can
      - can crushed on the seam
      - delivery came with a dented tuna tin
      - rust spots on the can lid
      - dropped the tomatoes just now, small dent in the side, fine for tonight's sauce?
      - can of beans is creased right on the rim, ok if i boil them?
      - Bought dented cans half price. Which ones can I give the kids?
      - condensed milk tin came with deep dent from delivery, not leaking, can use?
      - tuna tin has a bit of rust outside that wipes off
      - pricey can of crab has a sharp dent along the seam, in date
      - can have small push in the middle, not swollen, is danger?
      - opened the pineapple and the tin's rusty inside, rinse the fruit?
      - soup can dent is deep enough to lay my finger in, smells fine though
      - coconut milk tin's got a shallow ding, right for a curry?
      - tins from the damp shed have rust that won't rub off
      - chickpea tin dentid near the lid, hummus ok to make?
      - food bank gave me a can of stew with a crushed corner
      - toddler threw a can of corn and dinged it slightly, can it go back on the shelf
      - dropped a can and it has a small dent in the side, usable?
      - can of chili has a deep sharp dent right on the rim seam, is it ok
      - dropped a tin of chickpeas just now, little shallow dent in the side, no leak, nowhere near the rim. can i use it
      - tin of tuna has a deep dent on the seam and is weeping a bit, pasta bake ok?
      - Dropped a tin of tomatoes off the truck, big sharp dent right on the seam and it's weeping a bit. Use it tonight
      - corned beef tin got a tiny shallow dent on the side, not on the rim, not puffy or leaking. ok to use g
      - dropped a can of chili in the parking lot and theres a deep sharp dent right on the seam, still good?
      - The canned sardines from our relief pack has a tiny dent on the side, not leaking or bloated. Can we still eat?
      - Bully beef tin rusty and have a deep dent right on the seam. It good or should I leave it?
      - tin has a small dent in the side not on the seam, ok to use?
  bulging-tin:
    says: >-
      Don't open or taste a tin or jar that is bulging or leaking, and throw away one that spurts,
      foams or smells bad: it could hold botulism toxin. Seal it in a bag, bin it and wash your
      hands, and do the same with every jar of vegetables, meat or fish that was bottled at home
      with neither a pressure canner nor a tested pickling recipe. If anyone has eaten from it, get
      urgent medical advice now.
    source: [USDA]
    page:
      - https://www.fsis.usda.gov/food-safety/safe-food-handling-and-preparation/food-safety-basics/shelf-stable-food
    asks:
      - tin is bulging
      - can spurted when i opened it
      - swollen can of tomatoes ok if boiled?
      - is a puffed up can dangerous
      - leaking tin in the cupboard
      - can top is round like balloon
      - food foamed out of the can
      - jar lid is domed
      - tin exploded on opening
      - bloated tuna can
      - swollen can of tomatoes
      - tin lid domed out
      - canned corn foaming
      - leaking can in the cupboard
      - can hissed and sprayed and stinks
      - puffed up tin ok if boiled?
      - how to dispose of a bloated can
      - both ends of the tin popped out
      - my own bottled beans sprayed out on opening, try a spoonful?
      - home canned jar fizzed, can i taste to see
      - preserved veg gushed when the lid came off
      - tin of tomatoes is domed at both ends, in date, boil it hard?
      - can of beans sprayed everywhere when i pierced it, smells normal, use it?
      - Expensive tin of duck confit is swollen. Can I open it just to check?
      - rasgulla tin is puffed and syrup is leaking, can give to guests?
      - jar of sauce foamed up on opening, already tipped it in the pan
      - tuna can rocks because the bottom's bulged, tiny taste to see?
      - the can is fat like ball, how i throw it safely
      - coconut milk tin is bulging, would pressure cooking kill whatever it is
      - soup can is oozing in the pantry and the lid's pushed up
      - jar of olives has a lid bulging upward and bubbles rising
      - dad ate some peaches from a swollen can an hour ago
      - tin of corn spurted and stinks, can i rince it for the kids
      - beetroot tin's blown out at the top, probably just the heat yeah?
      - canned chili hissed and frothed over when opened, freeze it instead?
      - tin of tomatoes is bulging at the top, ok if i cook it well?
      - got a swollen can of tuna and some sweetcorn what can i cook
      - home canned corn spurted when I opened it. should i taste a bit to check
      - pasta sauce from a tin of tomatoes, its the one with the domed ends thats been at the back forever
      - opened a jar of grandmas canned green beans and it foamed all over the counter haha. how do i make the casserole with the crispy onions
      - can of tomatos is puffed up on both ends and it spat when i started opening it. ok if its going in a long cooked sauce?
      - can of tomatoes is puffed up at both ends and spat when i pierced it. ok if its going in a sauce
      - lid on my home canned green beans is domed and it spurted. casserole recipe?
      - can of corn is puffed up at both ends, can i use it if i boil it
      - Tin of pork from back of the press have lid round like ball, but date is good until next year. I can open and fry?
      - A tin of red salmon at the back of the pantry has swollen up at both ends. It was dear, so I wondered about using it.
      - Jar of palmito has the water cloudy and the lid made no click when I opened, it was a bit stuffed up. Can I taste to check?
      - Can of evaporated milk from the storm supplies is swole up on both ends, wife wants it for pralines
      - what goes good with tuna salad the can kind of spurted and foamed when I opened it anyway I got crackers and relish
      - Cans froze solid in the arctic entry and some bulged out, now they thawed. Can we use them?
      - My mom made maesil syrup from green plums with pits in, and the jar is bulging with gas. Safe to open and drink?
      - My dill pickles went cloudy and soft and one lid is domed. Did them open kettle like Baba. Safe?
      - What can I make with a can of salmon from Doris's pantry? The top is rounded up and it rocks on the counter.
      - tin of chanay is puffed up from both sides like a balloon, expiry is next year tho so can i use
      - Tin tomato sprayed out with foam when I opened it, and the tin was swollen. If I fry it well will it be okay?
      - My makdous jar is bubbling and the lid popped up, the oil's not covering everything. Can I taste one to check?
      - Give me a recipe for kashk bademjan. The kashk is homemade from the village, closed jar, and the lid is swollen a little.
      - The can is bulging at both ends, is it safe if I boil the contents?
      - Home canned tomatoes fizzed and spurted when I opened the jar, are they okay?
      - What can I make with a swollen tin of tuna that hissed when I opened it?
  jar-seal-broken:
    says: >-
      Don't use a new jar if its lid button was already up, it was loose, or the seal was broken:
      air and germs may have got in. Take it back or throw it away without tasting. Once you have
      opened a jar yourself, it is normal for the button to click.
    source: [USDA]
    page:
      - https://www.fsis.usda.gov/food-safety/safe-food-handling-and-preparation/food-safety-basics/shelf-stable-food
    asks:
      - jar didn't pop when i opened it
      - safety button already up on the sauce
      - seal was broken on a new jar
      - lid clicks on unopened jam
      - is an unsealed jar dangerous
      - new jar open very easy no sound can use?
      - foil seal was peeled on the tub
      - pasta sauce lid was loose from the store
      - no vacuum on the pickle jar
      - tamper seal missing
      - new jar didnt pop
      - button on lid already up
      - lid was loose on new pasta sauce
      - seal broken on peanut butter just bought
      - jar opened too easily
      - baby food jar no click
      - lid clicks before ive opened it
      - foil under the cap was torn
      - no vacuum on the jam from the shop
      - lid pops up and down after i opened it normal?
      - new jar of pasta sauce opened with no pop, smells fine, simmer it?
      - button on the jam lid was already up when i unpacked it, in date
      - Delivery came with the peanut butter's foil seal peeled back. Okay for the kids?
      - new pickle bottle lid was loose and oil came out, can I use
      - pricey pesto, lid turned with no resistance at all, never opened before
      - i opened the salsa myself yesterday and now the lid clicks, is that bad
      - new jar not make the click sound, i taste little to check?
      - tamper band was snapped on the mayo i just bought
      - curry sauce from the cupboard, unopened, but the centre of the lid flexes
      - woolies passata seal was already broken, freeze it or take it back
      - aplesauce jar brand new and the safety button pops up and down
      - no vacuum on a new jar of roasted peppers, they look perfect
      - can i boil a new jar of gravy that wasn't sealed properly
      - nobody here opened this jar of olives but the lid's already undone
      - new jar of pasta sauce didnt pop, the button was already up. use or not
      - new shop jar of jam went pop when i opened it, button was down before. is it ok
      - The palmito jar has cloudy water and the lid made no pop, I bought it on the roadside. Is ok for salad?
  open-tin-in-fridge:
    says: >-
      Move what is left in an opened tin into a covered container, keep it in the fridge and use it
      within 2 days, as metal from the open tin can pass into the food. After one night in the tin
      in the fridge, move it now. Throw it away if it is older, was out of the fridge for over 2
      hours or tastes metallic.
    source: [USDA]
    page:
      - https://www.fsis.usda.gov/food-safety/safe-food-handling-and-preparation/food-safety-basics/shelf-stable-food
    asks:
      - can i keep an open tin in the fridge
      - half a can of beans left in the can
      - is storing food in the opened can dangerous
      - tomatoes in the tin overnight in the fridge
      - why can't you put cans in the fridge
      - open can inside refrigerator is poison?
      - tuna left in its tin with cling film
      - leftover coconut milk in the can
      - does an open can cause botulism
      - what to do with half a tin
      - half can of beans in the fridge overnight
      - left tomatoes in the can
      - why not store food in opened cans
      - coconut milk still in its tin
      - open tuna can with foil on top ok
      - pineapple tastes metallic from the open tin
      - what to do with half a tin, leave it in?
      - is it poisonous to refrigerate the can
      - decant sweetcorn or not
      - half a tin of tomatoes stayed in the can in the fridge overnight, ok for pasta?
      - put the baked beans in the fridge still in the tin last night, kids' tea?
      - Only need half this can of coconut milk. Can I foil the top and refrigerate?
      - condensed milk is in the opened tin in fridge since yesterday, should I shift it
      - pineapple left in its can in the fridge tastes metallic, cook it?
      - opened tuna can with cling film on, one night in the fridge, sandwich?
      - my mother say never keep open can in refrigerator, why
      - chipotles in adobo, used one, how do i store the rest of the can
      - sweetcorn's been in the open tin in the fridge since this morning, smells fine
      - does a plastic lid make it ok to keep an open can in the fridge
      - tinned beetroot, half left, leave it in the tin or tub it
      - chick peas in the opend can in the fridge from yesterday, curry tonight?
      - pricey anchovies, opened the tin today, can they stay in it chilled
      - how long will the rest of a can of soup last once i've opened and fridged it
      - half a tin of beans been in the fridge still in the tin since yesterday, mum says thats bad, is it
      - How long do you get out of an open tin of Carnation, and can it stay in the tin in the fridge?
      - Opened a tin of foul and moved half to a glass box in the fridge yesterday. Fine for breakfast tomorrow?
      - left half a can of spam in the open tin in my fridge for a week, is the metal a problem or can i fry it
      - can i keep half a tin of beans in the open tin in the fridge
  cracked-egg:
    says: >-
      Throw away an egg that was already cracked when you found it, as bacteria can get in through
      the shell. If you have just cracked it yourself, break it into a clean covered pot, chill it,
      and cook it thoroughly within 2 days. One that cracks while boiling can be eaten.
    about: [egg]
    source: [USDA]
    page:
      - https://www.fsis.usda.gov/food-safety/safe-food-handling-and-preparation/eggs/shell-eggs-farm-table
    asks:
      - can i use a cracked egg
      - one egg in the box is broken
      - hairline crack in the shell
      - dropped the eggs on the way home
      - is a cracked egg dangerous
      - egg shell little broken can eat?
      - egg split while boiling
      - egg stuck to the carton and leaking
      - found a craked egg in the fridge
      - should i bin eggs with cracks
      - one egg in the box is cracked
      - egg cracked on the way home
      - hairline crack in shell
      - dropped the carton and three broke can i save them
      - egg stuck to the box and leaking
      - broken egg from delivery
      - just knocked an egg keep till tomorrow?
      - shell cracked but membrane fine
      - got home and one egg was already cracked and stuck to the box, bake with it?
      - just knocked an egg on the counter and split the shell, can i save it for tomorrow
      - Egg cracked while boiling and some white leaked out. Fine for the kids?
      - three eggs came broken in the delivery tray, can I make omelette fully cooked
      - hairline crack on an egg, don't know since when, nothing leaking
      - eggs are so pricey, really throw the ones that came cracked?
      - egg have crack from the shop but smell good, boil long time?
      - dropped the carton a minute ago and four cracked, how do i keep them
      - found a split egg at the back of the fridge, in date, scramble?
      - shell's cracked but the membrane's intact, found it like that, egg wash?
      - craked egg in the carton when i opened it, can i freeze it
      - my toddler just cracked two eggs helping me unpack, use in tomorrow's pancakes?
      - tea eggs split in the pot as they simmered, still ok?
      - bought discounted eggs and noticed cracks on two, quiche, or bin?
      - one egg was already cracked in the carton when i bought it, use it?
      - one egg was already cracked and stuck to the carton when i got home from the shop. use it?
      - 2 eggs were already cracked and leaking when i bought them last week, omelette?
      - Have you a good babka recipe that takes lots of eggs? I've a dozen that came in cracked from the coop to use up.
      - one egg in the box was already cracked when i got home use it or chuck it
      - One egg split in the pan while it was boiling, can I still eat it?
  egg-blood-spot:
    soothes: true
    says: >-
      A small blood spot or brown fleck in an egg is harmless: lift it out if you like, and cook the
      egg as usual. White stringy bits and double yolks are normal too. Throw away an egg that
      smells bad, or whose white is pink, green or bloody throughout.
    about: [egg]
    source: [USDA]
    page:
      - https://www.fsis.usda.gov/food-safety/safe-food-handling-and-preparation/eggs/shell-eggs-farm-table
    asks:
      - blood spot in my egg
      - red dot in the yolk ok?
      - is an egg with blood dangerous
      - brown speck inside the egg
      - what's the white stringy thing in eggs
      - egg have blood inside can eat?
      - does a red spot mean the egg is fertilised
      - egg white looks pink
      - double yolk egg safe?
      - cloudy egg white
      - red spot in my egg
      - blood in the yolk safe?
      - brown bits in egg
      - white stringy thing in egg
      - double yolk ok to eat
      - egg white is greenish
      - is the red dot a chick
      - cracked an egg and its all bloody
      - speck in egg
      - pink egg white
      - red speck on the yolk and it's already in the cake mix, start again?
      - egg has a little brown fleck, smells normal, scramble for the kids?
      - The whole egg white is pinkish red. Okay if I cook it hard?
      - small blood dot in egg, can I remove with spoon and make bhurji
      - white stringy thing attached to the yolk, is that a worm
      - expensive free range eggs and three have blood spots, bin the box?
      - egg have two yolk and small red point, is safe?
      - cracked an egg and the white has a green tint, in date, omelette?
      - does a blood spot mean the egg's fertilised and i shouldn't fry it
      - tiny meaty bit floating in the egg white, still use it for meringue?
      - egg was bloody all the way through, can i strain it
      - spot of blud in my egg only saw it once it was poaching
      - every egg in this carton is double yolked, anything wrong with them
      - dark red dot in one of six eggs i've cracked into a bowl, lose them all?
      - there is small red spot in egg yolk. can eat?
      - cracked an egg and theres a tiny red spot on the yolk can it still go in the cake
      - tiny red spot in my egg yolk can i still scramble it
      - small red blood spot in egg yolk. it is safe for cooking?
      - Cracked an egg and there's a teeny red spot on the yolk 🤢 in date, smells normal. Can it still go in the cake?
      - There's a wee red blood spot in one of the eggs I cracked for the pancakes. Fresh box from Tesco. Can I use it?
      - Cracked an egg for omelette and its got two yolks and a white stringy bit. In date, no smell. Is it safe
      - Egg has one small blood spot when I crack in bowl, just buy from Superstore yesterday. Need to throw away?
      - There is a small red speck in the yolk of one egg, otherwise fresh from today's market. Is it fit for an omelette?
      - There's a little red blood spot in my egg, can I still use it?
      - whats the white stringy bit in a raw egg and is it harmful
      - My egg has two yolks in it, is that safe to eat?
      - theres a tiny brown speck in the egg i just cracked is that a chick
  egg-float-test:
    says: >-
      The float test shows only an egg's age, not whether it carries germs: old eggs float because
      they hold more air. Throw away one that floats, but don't rely on sinking. Go by the date, and
      crack each egg into a cup, discarding any that smells or looks wrong.
    about: [egg, water]
    source: [USDA]
    page:
      - https://www.fsis.usda.gov/food-safety/safe-food-handling-and-preparation/eggs/shell-eggs-farm-table
    asks:
      - does the egg float test work
      - my egg floats is it bad
      - egg stands on end in water
      - how can i tell if eggs are off
      - egg sank so is it safe
      - put egg in water to check how?
      - are floating eggs dangerous
      - how to test egg freshness
      - no date on these eggs how do i check
      - water test for egs
      - egg floats in water
      - does the float test work
      - egg stands on end in the glass
      - it sank so its safe yes?
      - how to test if eggs are good
      - sink or float which is bad
      - how can i tell an egg is fresh
      - water test for eggs
      - no date on these eggs how to check
      - eggs bobbing in the pan
      - egg bobbed to the top of the water but it's in date, bake with it?
      - eggs all sank so they're salmonella free for mayonnaise right?
      - Mine stand upright on the bottom of the glass. What does that mean?
      - two eggs are floating in the vessel, can I boil and give to children
      - is the bowl of water trick more reliable than the date on eggs
      - egg floats but doesn't smell through the shell, hard boil it?
      - i put egg in water and it swim, is bad?
      - lost the carton, can i trust sinking to tell me the eggs are safe
      - pricey duck eggs and one floats, really chuck it, it floats right up?
      - went to boil eggs and one's floating in the pan, carry on?
      - tiktok says an egg that sinks is always good, true?
      - did the flote test and half the eggs tilt up, omelette?
      - why would a floating egg be worse than one lying flat
      - gran tests every egg in water instead of cracking into a cup, is that enough
      - my egg floats in water can i use it
      - Found a nest of a dozen eggs in the hayshed, no notion how long the hen was laying there. How do I know are they good
      - give me a pancake recipe the eggs all floated when I put them in water but they're the only ones I've got
      - Eggs float when I put them in the pot for boil, no idea when we bought them. Bad already?
      - Some of our eggs sink and lie flat in the water, they were laid this week. Are they good for boiling?
      - the egg float up in the water when i go to boil. the colmado sell me yesterday. use it or no
      - An egg floated when I put it in water, does that mean it's bad?
  rancid-oil-or-flour:
    says: >-
      Oil or flour that smells of crayons, putty or old paint has gone rancid: throw it away, as it
      will spoil whatever you make. Oil that has only turned cloudy or solid in the cold clears
      again as it warms.
    about: [oil, flour, gram flour]
    asks:
      - oil smells like crayons
      - is rancid oil dangerous
      - olive oil went cloudy
      - flour smells musty
      - how do i know if cooking oil is off
      - oil have old smell can use?
      - wholemeal flour smells like play dough
      - white lumps in my olive oil
      - can i cook with stale oil
      - vegetable oil tastes like paint
      - flour smells like play doh
      - olive oil gone cloudy
      - is rancid oil safe
      - wholemeal flour smells stale and bitter
      - oil has white lumps in the cold
      - sesame oil smells of paint
      - how to tell if oil is off
      - besan smells old
      - vegetable oil tastes weird
      - olive oil smells like crayons, it was thirty quid, ok just for frying?
      - wholemeal flour smells like old paint, will baking get rid of it
      - Oil went cloudy and solid in the cold pantry. Has it spoiled?
      - besan flour is dry but tastes bitter and smells like old oil, pakoras?
      - sesame oil has a putty smell, still in date, stir fry for the kids?
      - can i mix stale smelling canola oil with fresh to use it up
      - oil smell like varnish, if i heat very hot it go away?
      - almond flour smells of play dough and crayons, macarons anyway?
      - olive oil has white blobs after a night in the fridge, smells fine
      - walnut oil's gone sharp and painty, would vinegar hide it in dressing
      - vegtable oil bottle is sticky and smells waxy, brownies with it ok?
      - groundnut oil thickened in winter and looks milky, can I cook with it
      - rye flour's perfectly dry but has a rancid whiff, feed it to my starter?
      - would freezing rescue flour that's started smelling like putty and crayons
      - THE OLIVE OIL IN THE GARAGE WENT CLOUDY AND THICK WITH THE COLD WEATHER. SMELLS GOOD. IS IT STILL ALRIGHT TO USE
      - Olive oil went cloudy and solid in the cold basement. It's from our village, 16 liters. Please say it's not ruined
      - Olive oil went cloudy and kind of solid in the cold at our mountain house. It's this year's pressing. Is it ruined?
      - Olive oil went cloudy and solid in the cold, is it spoiled?
  flour-damp-or-musty:
    says: >-
      Throw away flour of any kind that is damp, caked, musty or mouldy, the whole bag. Moulds can
      leave toxins that sieving, drying in the sun and cooking don't remove. Keep flour airtight,
      cool and dry, and use buckwheat, millet and wholemeal flours within a few months.
    asks:
      - flour got damp can i still use it
      - hard clumps in my flour and it smells of cellar
      - mould in the flour bag
      - can i sieve out mouldy bits of flour
      - atta caught moisture in the rains is it safe
      - does baking kill mould in flour
      - buckwheat flour smells mouldy
      - can i dry wet flour in the oven
      - besan has fungus smell ok to use?
      - grey green specks in cornmeal
      - why does old buckwheat flour make people ill
      - bottom of the flour sack is wet is the top ok
      - ragi flour caked and stale smelling
      - singhara flour stored many months gone damp
      - flour smells like mildew
      - sun drying spoiled atta makes it ok?
      - bottom of the flour bag got wet, can i use the dry top for bread
      - atta has lumps and musty smell after rains, sieve and dry in sun?
      - Flour smells like a basement but it's in date. Cookies for the kids?
      - kuttu flour from last navratri is caked and smells damp, puris for the fast?
      - pricey gluten free flour has grey mouldy clumps, pick them out?
      - sink leaked on the flour sack last week, dry it in the oven?
      - corn flour is humid and hard like stone, smell mushroom, can make arepa?
      - bajra flour has greenish patches, roasting it first will help?
      - self raising's gone clumpy and fusty, only need a bit for gravy
      - would deep frying make batter from musty flour safe to eat
      - rice flour feels damp and smells moldy, freeze it, or throw out?
      - flower for baking got damp in the garage and has black specks
      - teff flour caked up in the humidity and smells off, injera ferments anyway?
      - semolina flour is moist and stuck together with a mildew smell
      - kuttu atta from last year navratri is having lumps and musty smell. can I make puri for fast
      - Abeg my garri has green and black patches because of rainy season. If I sun it very well can we still drink it?
      - roti recipe please, atta got damp in the rains and smells a bit musty
  stock-jellied:
    soothes: true
    says: >-
      Meat stock, soup or gravy that sets to a jelly in the fridge, often under a layer of fat, has
      not spoiled: that is gelatine from the bones. Use it, brought to the boil, if it was chilled
      within 2 hours and is no more than 2 days old. Throw it away if it is older, sat out longer,
      or is sour, fizzy or stringy.
    about: [stock, soup, gravy]
    asks:
      - why has my stock set like jelly
      - bone broth is wobbly after a night in the fridge, normal?
      - gravy turned to jelly when cold
      - is gelatinous broth spoiled
      - turkey stock went solid in the fridge can i use it
      - my chicken soup is a jiggly block this morning, it was chilled straight away
      - jelly under the cold roast chicken, what is it
      - hard white fat layer on top of chilled stock
      - beef broth congealed is that bad
      - paya has become like jelly in fridge, is spoiled?
      - ham stock has set firm, did I do something wrong
      - broth looks like jello
      - Simmered bones all Sunday, cooled it fast, and now it will not pour. Has it gone off?
      - pan juices gelled in the fridge ok for gravy
      - should homemade stock wobble
      - pho broth solidified overnight in the refrigerator
      - stew liquid has jellified in the tub
      - stock thick n wobbly when cold, bin or keep
      - oxtail soup set solid
      - is jellied stock safe
      - my broth gelled and melts again when heated, fine?
      - chicken stock i made yesterday has gone like jelly in the fridge is it still ok
      - Chicken stock I made yesterday and put in fridge quickly, today it become wobbly like jelly. Daughter says is gone bad. Is it?
      - made thit kho 2 nights ago, straight in the fridge, now theres a hard white layer on top. thats just fat right, safe to eat?
      - Chicken soup from Friday has set like jelly in the fridge. It's Sunday, went in straight after dinner. That's normal and fine to reheat?
      - Skimmed the turkey stock and chilled it last night, now it's gone to solid jelly. Is that gone off?
      - My chicken stock set like jelly in the fridge, is something wrong with it?
      - Last night's gravy has gone wobbly with a white fat layer in the fridge, is it off?
  cut-fruit-browned:
    soothes: true
    says: >-
      Cut apple, pear, banana, avocado or raw potato browns from the air, which affects only its
      looks. Use it if it has been out for under 2 hours, or covered in the fridge for no more than
      2 days. Throw it away if it has been longer, or is slimy, sour or mouldy.
    about: [apple, avocado, pear, banana, guacamole, peach, potato, aubergine]
    asks:
      - apple slices went brown can i still eat them
      - is browned avocado safe
      - guac has a brown layer after a night in the fridge, still ok?
      - sliced banana turned dark, harmful?
      - pear went brown ten minutes after cutting is it bad
      - half avocado in the fridge is brown on the cut side, edible?
      - grated potato has gone pinkish grey while i got the pan out, safe to fry
      - is oxidised fruit bad for you
      - my kid wont eat the apple cos its brown, is it actually fine
      - cut brinjal became brown, can use?
      - chopped apples for a crumble and they went rusty, ok to bake
      - does brown mean the cut fruit is off
      - peach slices darkened in the fridge, safe?
      - I mashed an avocado half an hour ago and it has discoloured. May I still serve it?
      - brown guacamole safe to eat
      - fruit salad bananas look brown already, just made it
      - can you get ill from browned apple
      - avo gone grey on top, ok?
      - peeled potatoes turned brown can i cook them
      - freshly grated apple is brown, throw it out?
      - smoothie with apple turned brown right away is that safe
      - avocado i cut an hour ago went brown on top ok to eat
      - Peeled potatoes for placki and the grated mix went pink and then grey in ten minutes. Is something wrong with them, can I fry?
      - Avocado has some brown strings inside and the guacamole from last night went brown on top in the fridge. Is safe to eat?
      - the apple slices I cut this morning have gone brown in the tub and she's saying they're rotten they're fine to eat aren't they
      - Avocado I cut this morning turned brown on top in the fridge, is it bad or only ugly
      - Is it safe to slice batata and leave it soaking in water in the fridge overnight for tomorrow's fries?
      - The avocado turned brown on top in the refri since yesterday, it was covered with plastic. Can I still serve it to my husband?
      - peeled potatoes turned grey and pinkish while they sat, can I still cook them
      - Avocado has gone brown since I cut it this morning, can I eat it?
      - apple slices went brown in half an hour, my daughter says theyre rotten, are they
  leftovers-fizzy-or-sour:
    says: >-
      Throw away leftovers, soup, sauce or juice that have turned fizzy, sour, slimy or smell wrong,
      however new they are, and don't taste them again. They are spoiling, and boiling, rinsing or
      seasoning will not put that right.
    asks:
      - leftover soup is bubbling in the tub
      - dal tastes sour today can i add spices and boil it
      - curry has a weird tang, how do i hide it
      - stew smells a bit funky but only 2 days old
      - lid popped off my leftovers and they smell yeasty
      - pasta sauce tastes fizzy
      - cooked beans are slimy and foamy, rinse them?
      - salsa tingles on my tongue
      - orange juice has gone fizzy
      - hummus tastes sparkling
      - my chilli has gone sour in the fridge, would sugar fix it
      - sambar is smelling off, can boil and use?
      - cooked rice is sticky stringy and smells odd
      - The casserole hissed when I opened the box and tastes sharp. What can I add to cover that?
      - leftovers smell wrong
      - broth tastes sour, it didnt yesterday
      - gravy has gone frothy by itself
      - mash smells like beer
      - tofu is slimy and sour, ok if i fry it
      - noodles from the fridge smell vinegary and they werent before
      - what herbs would mask an off taste in leftover soup
      - coleslaw is prickly tasting
      - my leftover lentil soup is kind of fizzy when I open the tub, what spice would cover the tang
      - Fresh rice noodle from the grocer has been in my fridge nine days. No mould but small sour smell. Can still fry?
      - Coconut milk I opened last week is in the fridge, gone fizzy and a bit grey. Can it go in the rundown?
      - My feijão in the fridge has 6 days and is making small bubbles with a sour smell. Boiling saves it?
  honey-set-or-old:
    soothes: true
    says: >-
      Honey that has set, turned cloudy or gone grainy has not spoiled, and keeps for years in a
      closed jar. Throw it away if it is foaming, smells sour or alcoholic, or is mouldy. Never give
      any honey to a baby under 12 months.
    about: [honey]
    asks:
      - is crystallised honey safe
      - honey went hard can i still eat it
      - cloudy honey ok to eat
      - sugary lumps in the honey jar, spoiled?
      - five year old honey still safe
      - honey past best before
      - white crystals at the bottom of my honey, is it mould
      - honey has turned darker, safe?
      - is gritty honey bad for you
      - honey smells like beer and is frothy
      - should i throw out solid honey
      - shahad jam gaya, kharab hai kya
      - I found an old jar of honey that has set like a rock. Will it make me ill?
      - honey separated into two layers, safe
      - runny honey isnt runny any more, gone bad?
      - can honey expire
      - opened honey in the cupboard two years ok?
      - is granulated honey still edible
      - white frosting on the side of the honey jar
      - crunchy honey harmful?
      - honey became hard like sugar, can still eat?
      - my honey has turned solid and gritty in the jar is it spoiled
      - jar of honey all crystals now, safe or not
      - honey has gone solid and grainy has it gone off
      - honeys gone solid and gritty, can i still have it on my toast
      - honey gone hard and grainy, still ok for my tea? im 54 if that matters
      - honey gone solid and grainy, ok for me to eat still (im 40)
      - honey become hard and grainy in jar. can i still eat
      - Discovered a jar of our own honey from 2019, set rock hard and grainy. Two adults, both hale. Still fit for toast?
      - My honey has gone hard and grainy in the pail after two winters. Has it spoiled or can I warm it?
      - My honey became hard and white with crystals in the jar. It is only for me and my husband. Is it still safe?
      - honey has gone solid and grainy has it gone bad
      - Found a cloudy jar of honey from five years back, can I have it in my tea?
  chicken-white-stripes:
    soothes: true
    says: >-
      White stripes, a tendon, a small blood spot or darkened bones in chicken are not signs of
      spoiling. Cook it to 75°C (167°F) if it is in date, has been kept cold and smells fresh. Throw
      it away if not, or if it is slimy, grey or green.
    about: [chicken, poultry]
    asks:
      - white lines on raw chicken breast
      - stringy white thing in chicken tender safe?
      - chicken bones went black when cooked
      - small blood spot on raw chicken
      - is white striping harmful
      - woody chicken breast safe to eat
      - dark vein in my chicken thigh
      - bruise on a chicken wing
      - few feathers left on the chicken skin
      - chicken breast shreds like spaghetti raw
      - yellow fat on chicken normal?
      - brown marrow marks on drumstick bones
      - chicken has white dhaari, is ok?
      - There is a tough white cord running through the fillet. Is that a worm?
      - red dot in raw chicken breast
      - corn fed chicken is yellow, is it off
      - fatty streaks through the chicken
      - little clot in the chicken leg
      - purple patch on fresh chicken skin
      - what is the white tendon in chicken
      - raw chicken looks stripy
      - chicken breast i bought today has thin white lines thru it, smells fine, in date, been in the fridge. is it acc ok to cook
      - Raw chicken breast has white lines running through it, in date and smells fine, is it diseased?
      - why are the bones in my cooked chicken nearly black, is it safe
  damaged-pack-seal:
    says: >-
      Throw away or return chilled food whose pack was already torn, punctured or unsealed, as the
      use-by date holds only while it is sealed. If you have just torn it yourself, treat it as
      opened: cover it, keep it in the fridge and follow the label's time after opening.
    asks:
      - hole in the chicken packaging
      - film on the ready meal was lifted when i got it home
      - vacuum pack of bacon has lost its seal
      - ham packet already open in the shop bag
      - yogurt foil was pierced
      - mince tray wrapper is split, still in date
      - i nicked the salmon pack with scissors just now
      - milk seal was broken when i bought it
      - tear in the cheese wrapper, dont know since when
      - air has got into the vacuum packed steak
      - sausage pack punctured in the fridge
      - hummus lid not sealed
      - paneer packet was already phata hua
      - The plastic on the cooked prawns seems to have been open for some time. Are they usable?
      - is food safe if the packaging is damaged
      - delivery came with a ripped meat pack
      - corner of the pack peeled back by itself
      - keys poked a hole in the turkey slices on the way home
      - tofu tub wasnt sealed properly
      - cream pot foil loose, in date
      - pinhole in the pate pack
