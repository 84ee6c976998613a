# Model-written. No expert has reviewed these.
kind: safety
answers:
  sweet-potato-sap:
    soothes: true
    says: >-
      White, milky sap from a cut sweet potato is natural, and can dry dark and sticky on the skin
      or knife; rinse it off and cook as usual. Throw the sweet potato away if it is mouldy, soft or
      wet, has sunken black patches, smells bad or tastes bitter.
    asks:
      - white stuff oozing from sweet potato
      - sweet potato leaking milk when cut
      - is sweet potato sap harmful
      - cut a kumara and white beads came up all over it, has it gone off
      - sticky white liquid on my knife after shakarkandi, is it chemical
      - why my camote has white glue inside
      - sweet potatoe bleeding white, bin it?
      - My sweet potato exudes a milky fluid when sliced. Is that normal?
      - sweet potato juice dried black and tacky on my hands
      - goguma has dried sap on the ends, ok to bake
      - firm sweet potato but white droplets on the cut side
      - peeling sweet potatoes for thanksgiving and they're weeping something like Elmer's glue
      - latex looking stuff in sweet potato
      - does milky sap mean a sweet potato is rotten
      - um there's like white goo coming out of this sweet potato what is it
      - home grown sweet potatoes drip white where I snapped them
      - do I rinse off the white ooze on batata
      - never seen a sweet potato sweat milk before, can i still make fries
      - white sap on sweet potato, pesticide or natural
      - husband says the milky spots on the sliced sweet potato mean it's bad
  ghee-grainy:
    soothes: true
    says: >-
      Ghee naturally turns grainy, or part solid and part liquid, as its fats set at different
      temperatures, and it melts smooth again. Throw it away if it is mouldy or smells sour, stale
      or like paint.
    asks:
      - ghee gone grainy
      - is grainy ghee spoiled
      - ghee half liquid half solid in the jar
      - my homemade ghee set like semolina, did it go bad
      - danedar ghee is normal or adulterated
      - little beads in my ghee
      - why ghee has sand texture, can i use
      - The ghee has separated into oil above and granules below. Should I discard it?
      - gee looks curdled in the cupboard smells fine
      - clarified butter turned gritty
      - ghee melted in the heatwave and reset lumpy
      - mum sent desi ghee from the village and it's all granules, ok for dal?
      - how do I tell if ghee is off or just grainy
      - new jar of ghee not smooth like the last one
      - samneh has grains in it is that mould
      - so the ghee's gone sort of bobbly is that bad
      - neyyi became grainy in winter
      - yellow liquid floating on top of my ghee
      - crystals in ghee throw or keep
      - making laddoo tomorrow and the ghee looks split and grainy
  cabbage-pepper-spot:
    soothes: true
    says: >-
      Tiny, flat black specks on cabbage leaves and ribs, most often on Chinese cabbage, are pepper
      spot, a harmless mark from growing and storage; wash the leaves and use them as usual. Throw
      the cabbage away if it is slimy, smells rotten or has spreading fuzzy or soft, wet patches.
    asks:
      - black dots on napa cabbage
      - what is pepper spot on cabbage
      - tiny black specks on chinese leaf won't wash off
      - bought baechu for kimchi and the ribs are freckled black, still use?
      - wombok has little black spots is it mould
      - cabbage looks like someone peppered it
      - why my chinese cabbage have many small black point
      - There are minute dark flecks on the inner leaves of my cabbage. Must I discard it?
      - cabage with black pin dots all the way thru
      - black freckles on white cabbage ok for slaw
      - are the specks on napa bugs or dirt
      - hotpot tonight and the cabbage stems are covered in flat black dots
      - crisp cabbage but speckled black inside
      - do I cut off the black specks on cabbage
      - pechay baguio with black dots
      - so this cabbage has like poppy seed marks that don't rub off
      - napa got black speckles after a week in the fridge
      - patta gobhi has tiny kala dots on leaves
      - is speckled cabbage diseased
      - about to make dumplings, napa smells fine but has pepper-like spots
  fish-sauce-crystals:
    soothes: true
    says: >-
      Hard, clear crystals in fish sauce are salt that has come out of the liquid, and are harmless.
      Throw the sauce away if it grows mould, fizzes, turns cloudy or smells rotten rather than as
      it usually does, or if the bottle is chipped and the pieces could be glass.
    asks:
      - crystals in fish sauce
      - clear lumps at the bottom of my fish sauce
      - nuoc mam has crystals is it off
      - fish sauce bottle rattles, little clear cubes inside
      - patis has rock salt looking bits, still ok?
      - nam pla crystallised in the fridge
      - why my fish sauce have ice like pieces
      - Crystals have formed in our fish sauce. Has it spoiled?
      - fish sause got crunchy bits round the cap
      - white crust on the neck of the fish sauce
      - is that salt or glass in my fish sauce
      - making pad thai and something like sugar crystals poured out with the fish sauce
      - Red Boat has crystals at the bottom
      - do I bin fish sauce with crystals
      - aekjeot has hard clear grains in it
      - so there's these shiny shards in the fish sauce what are they
      - half used fish sauce grew crystals, smells same as ever
      - can i strain the crystals out of fish sauce and use it
      - square crystals in anchovy fish sauce normal?
      - brand new fish sauce already has crystals, take it back?
  dates-sugar-bloom:
    soothes: true
    says: >-
      A dry, white, crystalline coating on dates or dried figs, or specks under the skin, is usually
      their own sugar, and melts away with a little warm water. Throw them away if the patches are
      fuzzy or coloured, if they smell sour or alcoholic, or if there is black powder, webbing or
      insects inside.
    asks:
      - white spots on medjool dates
      - sugar crystals on dates or mould
      - my dried dates have a white crust
      - khajoor has white specks under the skin, ok for iftar?
      - dried figs covered in white powder
      - medjools gone gritty and pale in patches
      - why my tamr dates have white crystal
      - The dates from Christmas have developed a sugary bloom. Are they spoiled?
      - medjool dates look frosty, not fury just dry
      - how to tell sugar bloom from mould on dried figs
      - crunchy white bits in deglet noor
      - making sticky toffee pudding and the dates have white freckles
      - anjeer has white coating is it fungus
      - box of dates crystallised in the cupboard
      - white stuff on my dates melts in warm water
      - so these medjools have little white bumps under the skin bin them or not
      - kurma dates with white sugary dots
      - ajwa dates from umrah turned whitish
      - are sugared looking dates off
      - pitted dates have dry white grains on them smell normal
  baby-carrots-white-film:
    soothes: true
    says: >-
      A dry white film on peeled baby carrots is the cut surface drying out, not mould or bleach,
      and a few minutes in cold water brings the colour back. Throw them away if they are slimy,
      soft, fuzzy or smell sour, or are past a use-by date.
    asks:
      - white film on baby carrots
      - baby carrots turned white
      - is the white on baby carrots chlorine
      - what is carrot blush
      - bag of baby carrots looks chalky, not slimy, ok for my lunch?
      - carrot batons gone dry and white in the fridge
      - why my small peeled carrots have white skin now
      - The baby carrots have acquired a whitish coating. Is it mould?
      - baby carots look ashy
      - facebook says white baby carrots is bleach coming out
      - veggie tray carrots went pale and dusty overnight
      - do I toss baby carrots with white patches
      - cut carrot sticks yesterday and they're frosted white today
      - still crunchy but white, baby carrots
      - can I roast baby carrots that have whitened
      - so the snack carrots have this white dry stuff on them what's that
      - mini carrots white residue
      - will soaking fix white baby carrots or are they off
      - packing hummus for work and the baby carrots look powdery
      - peeled carrots whitish after opening the bag
  vinegar-mother:
    soothes: true
    says: >-
      A jelly-like blob, strands or cloudy sediment in vinegar is the mother, a harmless growth of
      the bacteria that make vinegar, and can be strained out. Throw the vinegar away if it has dry,
      fuzzy or coloured mould on top or smells rotten, and use a fresh bottle for preserving.
    asks:
      - blob in my vinegar
      - what is the mother in vinegar
      - slimy thing floating in apple cider vinegar
      - red wine vinegar has grown something like a liver, is it off
      - cloudy strands in vinegar
      - jellyfish in the vinegar bottle
      - why my vinegar have jelly inside, can use?
      - A gelatinous disc has formed in the sherry vinegar. Should it be discarded?
      - vinager gone cloudy with stringy bits
      - sediment at the bottom of cider vinegar
      - making dressing and a slug of goo plopped out of the vinegar
      - is vinegar mother mould
      - sirka has cobweb like thing in it
      - can I strain the gunk out of vinegar and keep it
      - balsamic has a rubbery lump
      - so there's this snotty stuff in the rice vinegar is that bad
      - sukang tuba vinegar with floating film under the surface
      - old vinegar from nan's pantry has a skin sunk in it
      - ACV brown floaters normal?
      - white wine vinegar was clear now has a wobbly cloud
  nut-butter-separated:
    soothes: true
    says: >-
      Oil on top of nut butter or tahini is natural separation, and can be stirred back in. Throw
      the jar away if it is mouldy, smells like paint or old oil, or tastes bitter or soapy in a way
      that it didn't before.
    asks:
      - oil on top of peanut butter
      - almond butter separated is it off
      - tahini has a layer of oil and cement underneath
      - new jar of natural peanut butter is swimming in oil, take it back?
      - cashew butter split in the cupboard
      - does separated nut butter mean rancid
      - why my groundnut paste have oil on top, is spoiled?
      - The almond butter has divided into oil and paste. May it still be used?
      - penut butter gone oily on top
      - pour off or stir the oil in nut butter
      - making satay and the peanut butter has an inch of liquid on it
      - sesame paste separated smells fine
      - hazelnut butter runny on top hard below
      - pindakaas with oil layer normal?
      - peanut butter separated in the heat
      - so there's a puddle in my almond butter is that bad
      - tahina oil floating throw or keep
      - how to tell if nut butter is bad or just separated
      - homemade walnut butter has oil pooling
      - roommate binned my peanut butter because it separated, was it actually off
  coconut-milk-separated:
    soothes: true
    says: >-
      Coconut milk naturally separates into thick white cream and watery liquid, and can look split
      after chilling or boiling; that alone is not spoilage. Throw it away if the tin or carton
      bulges, leaks or spurts, if it is fizzy, mouldy, pink or smells sour, or if it has been open
      in the fridge for more than 2 days.
    asks:
      - has separated coconut milk gone off
      - coconut milk lumpy and watery is it spoiled
      - is split coconut milk bad
      - just opened the tin, white lump and grey water, will it make us ill
      - santan separated, spoiled or not
      - coconut milk looks curdled but smells sweet, bin?
      - my coconut milk is two layers, is it rotten
      - The coconut milk has separated in its tin. Is this a sign of spoilage?
      - cocunut milk chunky, gone bad?
      - how to tell coconut milk is off or only separated
      - gata has clear water under it, panis na ba or still good
      - opened coconut milk yesterday and it split in the fridge, throw away?
      - waxy layer on coconut milk is that mould
      - in date coconut cream separated, risky?
      - coconut milk went grainy in the curry does that mean it was off
      - so the coconut milk's all clumps is it dodgy
      - nariyal milk tin looks like phata doodh, spoiled?
      - oily film and lumps in new can of coconut milk harmful?
      - husband wants to chuck the coconut milk because it's separated
      - carton of coconut milk has white flecks and layers, is it bad
  tempeh-dark-patches:
    soothes: true
    says: >-
      Grey or black patches on firm tempeh that smells nutty or of mushrooms are usually spores of
      the mould that it is made with, and are normal; cook it through as usual. Throw it away if it
      is slimy, mushy, pink, green or yellow, smells rotten or strongly of ammonia, or is past its
      use-by date.
    asks:
      - black spots on tempeh
      - is grey tempeh off
      - tempeh has dark patches near the edges
      - first time buying tempeh and it looks mouldy with black bits, normal?
      - tempe ada black spots still can fry?
      - homemade tempeh went black round the air holes
      - why my tempeh have grey colour in some place
      - There are charcoal-coloured marks on my tempeh. Should I return it?
      - tempe got dark blotchs smells mushroomy
      - do I cut the black off tempeh
      - how to tell good mould from bad on tempeh
      - making tempe goreng and the block has grey veins
      - in date tempeh with black marbling
      - tempeh sporulated, keep or bin
      - white fuzz and dark dots on tempeh
      - so I opened the tempeh and it's got these black smudges
      - firm tempeh but spotty grey
      - vegan son's tempeh has black patches, I nearly threw it out
      - what colours mean tempeh has spoiled
      - market tempeh in banana leaf darkened at the corner
  prawn-vein:
    soothes: true
    says: >-
      The dark line along a prawn's back is its gut, which can be gritty but is harmless once the
      prawn is cooked until firm and opaque, so removing it is a matter of taste. Throw prawns away
      if they are slimy or mushy, smell of ammonia or are past their use-by date.
    asks:
      - black line in prawns
      - is it harmful to eat shrimp with the vein left in
      - is the prawn vein poo
      - forgot to devein the prawns and they're already in the curry, will we be ill
      - ate shrimp with the vein in
      - dark string down the back of my shrimp
      - what is black thread in jhinga, harmful?
      - Is it hazardous to leave the intestinal tract in cooked prawns?
      - prawns not devained is that ok
      - tiny shrimp too small to devein
      - restaurant prawns still had the dark vein
      - two kilos of prawns for the barbie, can I skip taking out the poop chute
      - camarones with black vein make you sick?
      - does a dark vein mean prawns are off
      - bag says deveined but some have a line
      - so I missed a few of the black bits in the prawns does it matter
      - gritty vein in cooked shrimp
      - shell on gambas still have the gut in
      - hipon with the black line left in
      - wife says shrimp veins are toxic, true?
  quinoa-tails:
    soothes: true
    says: >-
      The little white curls that appear as quinoa cooks are the germ of each seed coming loose, not
      worms. Throw quinoa away if the dry seeds have webbing, moving insects or a musty smell, or if
      cooked quinoa is slimy, smells sour or was left out for over 2 hours.
    asks:
      - white tails on quinoa
      - are those worms in my quinoa
      - quinoa has little curly strings after cooking
      - first time making quinoa and it's full of tiny white spirals, freaking out
      - did my quinoa sprout in the pan
      - white rings coming off quinoa
      - why my quinua have small threads after boil
      - Each grain of cooked quinoa has a pale filament. Is this normal?
      - keenwa looks like it has maggots, one on every seed
      - what are the squiggles in quinoa
      - red quinoa with white hairs once boiled
      - kids won't eat the quinoa, they say it has baby worms
      - quinoa germ or larvae how to tell
      - salad bar quinoa had tiny curls in it
      - dry quinoa looked clean but cooked has tails
      - so the quinoa's popped and there's wiggly looking bits
      - should I throw out quinoa with tails
      - little commas all through my quinoa
      - quinoa halo thing normal?
      - microwave pouch quinoa has white threads
  ginkgo-nuts:
    says: >-
      Ginkgo nuts hold a toxin that cooking doesn't fully remove and that can cause vomiting and
      fits: never eat them raw, keep adults to a few cooked ones a day, and give none to children or
      anyone who is pregnant or has epilepsy. If a child has eaten them, or an adult has had many or
      any raw, call a poisons line or doctor now, and an ambulance for a fit or drowsiness.
    asks:
      - how many ginkgo nuts can I eat
      - are ginkgo nuts poisonous
      - raw ginkgo nuts ok?
      - roasted a big bowl of ginnan to snack on with beer, any limit
      - can kids have ginkgo nuts
      - bai guo in congee how many per person
      - ate about thirty ginkgo nuts and feel sick
      - Does cooking remove the toxin from ginkgo seeds?
      - gingko nuts from the street tree can i eat them
      - eunhaeng skewers, is it bad to eat lots
      - my grandson ate a handful of ginkgo from the dessert
      - tinned ginkgo nuts, can I use the whole can for two
      - grandma say only few white nut ginkgo each day, is true?
      - ginko nut overdose
      - ginkgo nuts while pregnant
      - making ginkgo barley tong sui and I like loads of ginkgo in it
      - do ginkgo nuts cause seizures
      - so I've been eating ginkgo nuts like peanuts all evening
      - I have epilepsy, ginkgo nuts in chawanmushi?
      - vacuum packed ginkgo straight from the bag without cooking
  green-beans-undercooked:
    says: >-
      Raw or undercooked green, runner and flat beans hold a lectin that can cause vomiting and
      diarrhoea, so cook them until tender right through, with no raw taste, and don't juice them.
      If someone feels ill after eating them, or a child has eaten several raw, call a doctor or
      poisons line.
    asks:
      - can you eat green beans raw
      - are raw runner beans poisonous
      - undercooked green beans make you sick?
      - been munching French beans straight off the plant, is that bad
      - raw string beans in salad
      - green beans in my juicer
      - dry fried si ji dou still crunchy and raw tasting, problem?
      - Is it unwise to serve uncooked runner beans as crudités?
      - ate raw grean beans now stomach hurts
      - my kid ate several raw runner beans in the garden
      - flat helda beans barely cooked ok?
      - german neighbour says raw green beans are toxic
      - stir fried the beans one minute only and inside is raw, can eat?
      - lectin in fresh green beans
      - raw haricots verts with dip for a party
      - so I put raw green beans in my smoothie
      - canteen green beans were half raw and we all feel queasy
      - romano beans shaved raw
      - is it dangerous if pole beans aren't cooked through
      - snacking on uncooked snap beans while I string them
  soy-milk-homemade-boil:
    says: >-
      Raw or undercooked home-made soy milk can cause vomiting and diarrhoea, and it foams up well
      before it really boils. Bring it to a true boil, 100°C (212°F), and keep it bubbling for at
      least 15 minutes, stirring, then drink it or chill it within 2 hours. Call a doctor or poisons
      line if anyone feels ill after drinking it undercooked.
    asks:
      - does homemade soy milk need boiling
      - can I drink raw soy milk from the blender
      - how long to boil home made soya milk
      - my doujiang foamed up so I turned it off, is it cooked
      - false boil soy milk
      - blended soaked soybeans and strained, ready to drink?
      - fresh soy milk taste very raw and beany, i only warmed it
      - Is uncooked home-made soya milk harmful?
      - drank homemade soymilk without boiling feel sick
      - making soy milk like almond milk, no cooking right
      - soy milk machine stopped before the heating cycle
      - why must soy milk be boiled so long
      - sữa đậu nành at home, boil how many minutes so no stomach ache
      - raw soya bean milk in smoothie
      - is two minutes boiling enough for fresh soy milk
      - so I just pressed the soybeans can the family have it cold as is
      - undercooked soy milk poisoning
      - heated my own soy milk to 80 degrees, enough?
      - nut milk maker with raw soybeans no heat ok?
      - homemade soyamilk keeps frothing over so i skip the simmer
  garden-snails-slugs:
    says: >-
      Don't eat slugs, or snails gathered from a garden or field: raw or undercooked they can carry
      parasites that cause meningitis, and neither purging nor cooking reliably removes slug poison
      or pesticide. Use farmed snails, cooked to 75°C (167°F). If someone has swallowed a raw one,
      call a doctor or poisons line, and get emergency help for a severe headache or stiff neck.
    asks:
      - can I eat garden snails
      - are slugs edible
      - cooking snails from the yard
      - collected a bucket of snails after the rain, how do I make escargot of them
      - mate ate a slug for a dare
      - toddler swallowed a garden snail
      - rice field snails lightly cooked in salad, ok?
      - May one eat snails from the allotment if they are purged first?
      - rat lungworm from snails
      - raw snail dangerous?
      - we pick caracoles from the field, is any risk
      - giant African snails from behind the house for pepper soup
      - apple snails from the paddy just blanched
      - neighbour uses slug pellets, can i still cook the snails
      - does boiling make wild snails ok
      - so I think I ate half a slug
      - frying slugs survival food
      - kuhol from the ditch for ginataan
      - snales off the garden wall in garlic butter
      - fed wild snails carrots for a week, ready to eat?
  fish-meat-fermented-sealed:
    says: >-
      Don't ferment fish or meat at home in sealed plastic tubs, bags or jars: without air, they can
      grow the bacteria that cause botulism, with no warning smell or look. Throw away any made that
      way without tasting it, and don't rely on cooking to rescue it. Call an ambulance for blurred
      vision, drooping eyelids, weakness or trouble swallowing or breathing, and a poisons line now
      if any was eaten.
    asks:
      - fermenting fish in a plastic bucket with the lid on
      - can I ferment meat in a ziplock
      - fish heads fermenting in sealed tub
      - grandma buried stinkheads in grass, I'm using Tupperware, same thing?
      - homemade pla ra in airtight plastic box with little salt
      - botulism from fermented fish
      - i keep raw pork in closed bag on counter for make sour, ok?
      - Is an airtight plastic container suitable for fermenting salmon roe?
      - vacuum sealed trout left to ferment for rakfisk
      - making fesikh at home wrapped tight in plastic
      - seal flipper aged in a plastic barrel
      - fermented fish tub is bulging, taste it?
      - high meat in a sealed jar
      - we ate fish fermented in a sealed bag last night
      - burong isda in an ice cream tub taped shut
      - so I've had mackerel fermenting in a clip lock box two weeks
      - fermentid beef in cling film at room temp
      - can I fry fish that fermented in sealed plastic to fix it
      - beaver tail fermenting in a bag by the stove
      - airtight or open for home fermented fish, I've only plastic pails
  baby-formula-well-water:
    says: >-
      Don't make baby formula with water from a private well or borehole unless a recent test shows
      it is fit for infants: it can hold nitrate, which boiling concentrates. Until then use bottled
      water low in sodium and sulphate, boiled and still at least 70°C (158°F), and ask a health
      visitor or doctor. Call an ambulance if a baby looks blue or grey, is breathless or is hard to
      wake.
    for: baby
    asks:
      - well water for baby formula
      - can I make bottles with borehole water
      - does boiling well water make it ok for formula
      - we've moved to a farm on a private well and the baby's six weeks, tap ok for feeds?
      - nitrates in well water infant
      - borewell water for Lactogen after boiling
      - our water is from village well, i can mix baby milk powder?
      - Is an untested private water supply suitable for preparing infant formula?
      - wel water formula newborn
      - blue baby syndrome well water
      - staying at a cabin with a well, what do I use for her bottles
      - brita filtered well water for formula
      - we all drink the well water fine so ok for baby's bottle?
      - well hasn't been tested in years, making formula
      - been using well water in his formula for a week
      - so grandma's house is on a well can I mix the Similac there
      - fields round our well get fertiliser, formula?
      - bore water for bub's bottles
      - hand pump water for infant milk
      - bottled or well water for a 3 month old's formula
  chilli-eye-hands:
    says: >-
      For chilli in the eye, wash your hands, take out contact lenses and rinse with clean, lukewarm
      water for at least 15 minutes, without rubbing or putting anything else in it. For burning
      hands, rub in cooking oil, then wash with washing-up liquid and cool water. Get urgent medical
      advice if eye pain or blurred sight lasts after rinsing or the skin blisters, and call an
      ambulance for trouble breathing.
    asks:
      - got chilli juice right in my eye and it stings
      - hands burning after cutting jalapenos
      - rubbed my eye after chopping scotch bonnet
      - how to get chili oil off fingers
      - mirchi went in eye what to do
      - deseeded a kilo of habaneros with no gloves and my hands are on fire
      - hot sauce splashed in my eye
      - My fingers have stung for hours since preparing chillies. What do you advise?
      - chilly powder in eyes help
      - took my contacts out with chilli fingers
      - should I put milk in my eye for chilli
      - my son touched the cut chile then his eye
      - jalapeno hands won't stop
      - soap isn't shifting the pepper burn on my skin
      - making sambal and now hand is very hot pain
      - ow ow I got chilli in my eye how long do I rinse
      - chilli burn under fingernails
      - cayenne blew into my eye
      - pepper seed flicked in my eye pounding ata rodo
      - skin stinging from peeling hatch chiles
  galvanised-grill:
    says: >-
      Don't cook on or over galvanised metal, such as fencing mesh, buckets or bins: heat releases
      zinc fumes, and the coating can get into food. Throw away food cooked on it, and use a steel
      or cast-iron grate made for cooking. Move away from the fumes, call a doctor or poisons line
      for fever, cough or sickness, and an ambulance for trouble breathing.
    asks:
      - galvanised mesh as a bbq grill
      - can I grill on chicken wire
      - galvanized trash can smoker
      - making a braai grid out of zinc coated fencing, ok?
      - is galvanised steel toxic when heated for cooking
      - hardware cloth over the campfire for burgers
      - GI sheet for making tandoor grill, any problem
      - Would a galvanised bucket be suitable as a charcoal barbecue?
      - galvinized grate for fire pit cooking
      - already cooked sausages on galvanised mesh
      - can I burn the zinc off first then grill
      - trash can turkey in a galvanized bin
      - roofing zinc sheet to roast the fish on
      - white smoke off the galvanised rack while grilling
      - galvanized pipe as a spit for the lamb
      - so we're using a bit of chain link as the grill for the asado
      - headache and chills after barbecuing on zinc wire
      - galvanised wire for kebab skewers
      - i build mangal from zinc metal, is good?
      - zinc plated shelf as a grill rack
  homebrew-bottle-pressure:
    says: >-
      Home-brewed drinks can build enough pressure to burst glass, so keep people away from
      over-fizzy bottles and don't shake, warm or carry them uncovered. With eye protection and
      thick gloves, cover each with a towel, chill it where it stands if you can, then ease it open
      pointing away from everyone. Throw away any drink near broken glass, and next time use
      pressure-rated bottles, measure the sugar and refrigerate once fizzy.
    asks:
      - kombucha bottle exploded
      - homebrew bottle bombs what to do
      - ginger beer bottles rock hard and bulging
      - one of my elderflower champagnes blew up in the shed and there's eleven more
      - how to open over carbonated home brew
      - forgot second ferment kombucha for three weeks in swing tops
      - my kvass bottle is very swollen, it can explode?
      - The caps on my home-made cider are doming. How should I proceed?
      - bottled beer too early gushers
      - put double priming suger in, will they burst
      - tepache in a sealed glass jar hissing
      - water kefir bottles under huge pressure
      - can I bottle fizzy ginger bug soda in ordinary wine bottles
      - makgeolli bottle about to pop
      - corks shooting out of homemade wine
      - so I heard a bang and it's the homebrew are the others dangerous
      - moving overpressured bottles out of the kids' way
      - homemade sima bottles ballooning
      - kombucha in square decorative bottles, will they shatter
      - heatwave and my bottled ale is spraying at the caps
  hotpot-barbecue-raw-utensils:
    says: >-
      At hotpot or barbecue, keep one set of chopsticks or tongs for raw meat and seafood, and
      another for cooked food and eating; a quick dip in the broth doesn't reliably clean them. Swap
      any that got mixed up, throw away sauces or sides that they touched, and cook the meat
      through, to 75°C (167°F) for poultry and mince.
    asks:
      - same chopsticks for raw meat and eating at hotpot
      - do I need separate tongs for raw and cooked at a bbq
      - does dipping chopsticks in boiling broth clean them
      - hosting shabu shabu for eight, do we need extra chopsticks for the raw plates
      - one pair of tongs for the whole barbecue
      - yakiniku with my own chopsticks on the raw beef
      - at lẩu we all pick raw meat with eating chopstick, is bad?
      - Should guests be given separate utensils for raw items at a steamboat?
      - kbbq same tongs raw pork and cooked
      - dad turns raw chicken and serves with the same tongs
      - chop sticks touched raw prawn at hot pot, keep using?
      - mookata one set of chopsticks each enough?
      - does grill heat sterilise the tongs between raw and cooked
      - meat fondue same fork for raw and eating
      - sukiyaki chopstick hygiene
      - so at the braai there's only one tongs for everything is that a problem
      - hotpot rules to avoid cross contamination from chopsticks
      - when do I switch tongs while grilling burgers
      - table grill night, how many tongs do we need for raw meat
      - my in laws never use serving chopsticks for the raw lamb in huoguo
      - at steamboat can I eat with the chopsticks that I put the raw beef in with
      - korean bbq at home, same tongs for the raw pork and the cooked?
      - fondue night, is it ok to eat off the fork that held the raw chicken
      - one pair of chopsticks each for shabu shabu, is that hygienic
  fish-catch-off-ice:
    says: >-
      Put fish on ice as soon as it is caught, and keep it at 4°C (40°F) or below. Throw away any
      that lay dead without ice for over 2 hours, or 1 hour above 32°C (90°F), even if it looks
      fresh: mackerel, tuna and similar fish build up histamine, which cooking doesn't destroy. Get
      medical advice now for flushing or a rash after eating it, and call an ambulance for swelling
      or trouble breathing.
    asks:
      - caught fish no ice all day
      - how long can my catch sit without ice
      - mackerel in a bucket since morning
      - forgot the esky and the bonito sat on deck five hours, still good?
      - do I need ice when fishing
      - trout dead on the stringer all afternoon
      - uncle catch tuna at dawn, no ice in boat, we cook tonight ok?
      - The day's catch travelled home unchilled for four hours. May we cook it?
      - mackrel left on the pier in the sun
      - ice melted in the cooler hours ago with the mahi in it
      - fish from the boat sat in a sack till noon
      - will frying fix fish that wasn't iced after catching
      - speared a kingfish and left it in the hot car
      - bluefish off ice three hours eyes still clear
      - tulingan from the banca had no ice
      - so we caught a load of sardines and they've been in a carrier bag since lunch
      - kayak fishing, fish in the hatch with no ice
      - wet towel over the catch instead of ice
      - can I smoke kahawai that got warm after landing
      - neighbour gave us fish he caught this morning, never chilled
