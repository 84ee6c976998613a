# Model-written. No expert has reviewed these.
kind: technique
answers:
  lentil-red:
    says: >-
      Rinse red lentils and simmer 1 cup in 3 cups of water for 15 to 20 minutes, skimming off the
      foam. They need no soaking, and are meant to collapse into a purée.
    about: [lentil]
    asks:
      - how long to cook red lentils
      - red lentil water ratio
      - masoor dal cooking time
      - red lentils turned to mush
      - split red lentils in soup how long
      - red lentil how many minute
      - how much water for dal
      - and for red lentils?
      - when are red lentils done
      - orange lentils boiling
      - red lentils how long
      - masoor dal water ratio
      - orange lentils turned to mush is that right
      - foam on red lentils
      - how to cook split red lentils
      - red lentils for baby puree timing
      - pink dal in open pot time
      - Masoor dal for my homesick roommate, how long and how much water?
      - mercimek soup tonight, how long do red lentils take to collapse
      - misir wot for friends, red lentils simmer how many minutes
      - parippu in a saucepan, the orange lentils, water ratio
      - my red lentels dissolved like baby food, is that meant to happen
      - Red lentils for a soup at the food bank; what cooking time?
  lentil-green:
    says: >-
      Simmer 1 cup of rinsed green, brown or Puy lentils gently in 3 cups of water for 20 to 30
      minutes, until tender, then drain. Split red lentils take only 15 to 20.
    about: [lentil]
    asks:
      - how long to cook lentils
      - green lentils time
      - puy lentils method
      - brown lentil water ratio
      - how do I cook dried lentils
      - lentil boil how many minute
      - lentils for salad that hold their shape
      - and for green lentils?
      - black beluga lentils timing
      - lentels cooking
      - green lentils how long
      - puy lentils cook time
      - brown lentils water ratio
      - french lentils how to boil
      - whole lentils for mujadara timing
      - how do i cook dry lentils the greeny ones
      - Lentejas for New Year luck, the brown ones, how long to boil?
      - Puy lentils under salmon for guests, how do I keep them whole
      - sabut masoor in open pot, how much water and time
      - brown lentils for koshari, how many minutes to simmer
      - daughters gone vegie, how do i cook dry green lentils
      - Green lentils for a meatless shepherd's pie; how long, please?
  lentil-soak:
    says: >-
      Lentils and split peas need no soaking: just pick out any grit and rinse them. An hour's soak
      shortens the cooking of whole lentils and split peas a little.
    about: [lentil, split pea]
    asks:
      - do I need to soak lentils
      - should lentils be rinsed
      - forgot to soak the lentils
      - soak red lentils?
      - can I cook lentils without soaking
      - dal soak necessary or not
      - do split peas need soaking
      - how long to soak green lentils
      - wash lentils first?
      - lentils overnight in water needed?
      - do lentils need soaking
      - forgot to soak the dal
      - soak split peas overnight?
      - can i cook lentils right away without soak
      - does soaking lentils speed things up
      - must i put lentil in water night before
      - just rinse lentils and go yeah?
      - Guests at seven and I never soaked the dal, does it matter?
      - my abuela always soaked lentejas overnight, is it necessary
      - split peas for ham soup today, should they have been soaked
      - lentils for misir wot, soak first or just wash
      - just got in from work, can lentels go strait in the pot
      - Must green lentils be steeped beforehand, as dried beans are?
  split-pea-time:
    says: >-
      Simmer 1 cup of rinsed split peas or chana dal in 4 cups of water for 45 to 75 minutes, until
      completely soft. Toor dal takes about 40 minutes, and split moong about 25.
    about: [split pea, lentil]
    asks:
      - how long to cook split peas
      - yellow split peas time
      - chana dal boiling time
      - toor dal without pressure cooker
      - split pea water ratio
      - moong dal how many minute
      - green split peas for soup
      - when are split peas done
      - and for split peas?
      - how do I cook yellow split peas
      - split peas how long
      - chana dal without cooker time
      - toor dal on stove
      - moong dal boiling time
      - yellow peas for pease pudding
      - water for a cup of split peas
      - arhar dal in saucepan how many minutes
      - Pease pudding for Granda, how long do yellow split peas boil?
      - cooker gasket broke, how long for toor dal in open pot
      - kik alicha for fasting day, split peas take how many minutes
      - chana dal for puran poli, how long to boil till soft
      - pea and ham soup for the shearers, how long for split peas
      - moong dal for my mothers upset tummy, stove time and water
  chickpea-dried:
    says: >-
      Soak dried chickpeas in plenty of water for 8 to 12 hours, then drain. Boil in fresh water for
      10 minutes and simmer for 1 to 1½ hours, until they squash easily.
    about: [chickpea]
    asks:
      - how to cook dried chickpeas
      - how long to boil chickpeas
      - soak chickpeas how long
      - garbanzo beans from dry
      - chickpeas for hummus cooking time
      - kabuli chana boil how much time
      - when are chickpeas done
      - and for dried chickpeas?
      - soaked chick peas, now what
      - chickpeas from scratch
      - garbanzos from dry for hummus
      - kabuli chana without pressure cooker
      - soaked chickpeas boil how long
      - bought hard chickpeas in a bag now what
      - chole in a normal pot time
      - how do i know chick peas are cooked
      - Hummus from scratch for a Lebanese friend, how long do dried chickpeas take?
      - garbanzos secos for cocido, soak and boil how many hours
      - chole for Sunday bhature, no cooker, how long to boil
      - channa for doubles, soaked since last night, simmer how long
      - bought chickpeas hard as marbles insted of tinned, what now
      - How should dried chickpeas be prepared for a large tagine?
  chickpea-roast:
    says: >-
      Drain tinned or cooked chickpeas, dry them very well and toss with oil. Roast at 200°C
      (400°F), or 180°C (350°F) fan, for 30 to 35 minutes, or air-fry at 190°C (375°F) for 12 to 15.
      Crunchy chickpeas can choke children under 5.
    about: [chickpea]
    asks:
      - how to roast chickpeas
      - crispy chickpeas
      - chickpeas in the air fryer
      - my roasted chickpeas are soft
      - chickpea oven temp
      - crunchy garbanzos
      - chickpea snack oven how long
      - and chickpeas in the air fryer?
      - bake canned chickpeas
      - roast chick peas time
      - chickpeas air fryer
      - roasted garbanzos stay soft
      - crunchy chana snack in oven
      - can of chickpeas into a snack how
      - roast chick peas temp
      - baked chickpea croutons time
      - Want chickpeas crunchy as nuts for the pub quiz, oven time?
      - garbanzos from can in air fryer for snack, how many minutes
      - boiled chana to crispy namkeen without frying, how to bake
      - my roasted chickpeas are soft as peas inside, how to crisp
      - tin of chick peas to top a salad, what temp to roast
      - Spiced roast chickpeas for drinks with neighbours; how long in the oven?
  bean-dried:
    says: >-
      Soak dried beans for 8 to 12 hours and drain. Boil hard in fresh water for at least 10
      minutes, which destroys a natural toxin, then simmer for 1 to 1½ hours until soft right
      through. Never cook them from raw in a slow cooker.
    about: [bean]
    asks:
      - how to cook dried beans
      - black beans from dry how long
      - boil kidney beans time
      - pinto beans on the stove
      - dried butter beans method
      - rajma boil how much time
      - soaked the beans, now what
      - cannellini from scratch
      - when are dried beans done
      - how long to simmer beans
      - dry kidney beans in slow cooker ok?
      - black beans from scratch
      - rajma in open pot how long
      - do red beans need a hard boil
      - pinto beans stovetop time
      - bag of dry cannellini what do i do
      - Frijoles de olla like my mother's, how long do dry pintos cook?
      - dried red peas for rice and peas Sunday, how to cook them
      - feijão preto without pressure pan, how many hours
      - sugar beans for samp, soaked already, how long to boil
      - sack of dryed kidney beans for a chilli cook off, method
      - Dried haricots for a cassoulet; what soaking and simmering is required?
  bean-soak:
    says: >-
      Soak dried beans or chickpeas in 3 times their volume of water for 8 to 12 hours. For a quick
      soak, boil for 3 minutes, cover and leave for 1 hour. Either way, drain, boil hard in fresh
      water for 10 minutes, then simmer until soft.
    about: [bean, chickpea]
    asks:
      - how long to soak beans
      - forgot to soak the beans
      - quick soak method for beans
      - do I have to soak dried beans
      - no time to soak chickpeas
      - bean soak how many hour
      - how much water to soak beans
      - speed up soaking black beans
      - do I keep the bean soaking water
      - need beans tonight and they're dry
      - forgot to soak the rajma
      - quick soak method
      - how much water to soak chickpeas
      - need beans tonight didnt soak overnight
      - is 4 hours soaking enough for black beans
      - cook beans in the soaking water or change it
      - Chili cook-off is tonight and I forgot to soak the beans, shortcut?
      - rajma for lunch and I didn't soak last night, what to do
      - frijoles en remojo, how many hours is enough
      - feijoada on Saturday, when do the black beans go in water
      - chickpeas for tomorrow's chole, how much water to soak in
      - red beans for monday, how long do they gotta soak
      - Is there a quicker alternative to soaking butter beans overnight?
      - so I meant to soak the cannellini and fell asleep can I do it fast
      - sugar beans for visitors this evening, still dry, fastest soak
      - maharagwe soaked overnight, do I pour that water away
      - leaving for work at eight, if I soak beans now are they ready by six
      - nan soaked her harricot beans all night, can boiling water speed it up
  bean-hard:
    says: >-
      Beans and other pulses stay hard when they are old, or cooked in hard water or with something
      acidic, such as tomato. Keep simmering in plain water until soft, and throw them away if they
      are still hard after 3 hours.
    about: [bean, chickpea, lentil, split pea]
    tips:
      - A quarter teaspoon of bicarbonate of soda in the water helps them soften.
    asks:
      - my beans are still hard
      - chickpeas won't soften
      - lentils still crunchy after an hour
      - why won't my beans cook
      - split peas staying hard
      - bean not soft after 2 hour
      - do tomatoes stop beans softening
      - old dried beans tough
      - baking soda to soften beans?
      - beans are gritty after hours of simmering
      - beans wont soften
      - chickpeas still like bullets after 2 hours
      - rajma not getting soft
      - lentils still crunchy in tomato sauce
      - split peas been boiling forever still hard
      - old bag of pintos never cooks
      - Beans have simmered all afternoon and they're still like pebbles, why?
      - frijoles no se ablandan after two hours, family is waiting
      - rajma still hard after so many whistles, packet is old
      - ewa has been on fire since morning and is not soft
      - put tomatoes in early and the chickpeas are like ball bearings
      - split peas in my ham soup wont go soft, its been ages
      - Could our hard water explain why my butter beans never soften?
      - so the pintos from the back of the pantry just will not get tender
      - feijão continues hard even cooking long time, what I do
      - dal is not melting, I added imli at the start
      - githeri beans still tough after hours, will bicarb help
      - baked beans for the cookout still crunchy in the molasses and ketchup
  pulse-dried-tinned:
    says: >-
      A 400 g (15 oz) tin of beans, chickpeas or lentils holds about 240 g (1½ cups) drained, the
      same as 110 g (a generous ½ cup) dried. Tinned ones are already cooked; dried ones must be
      cooked first.
    about: [bean, chickpea, lentil, pulse]
    asks:
      - dried beans vs canned how much
      - how much dried chickpeas equals a tin
      - can I use tinned lentils instead of dried
      - one can of beans in dry weight
      - recipe says dried beans but I have cans
      - dry chickpea same as one can how much
      - how much do dried beans swell
      - tinned or dried pulses
      - 200g dried chickpeas is how many tins
      - drained weight of a can of beans
      - how much dried chickpeas equals a can
      - recipe says 2 tins beans i have dry
      - dry to canned beans conversion
      - drained weight of a tin of lentils
      - 200g dried rajma is how many cans
      - cups in a can of black beans
      - swap tinned for dried butter beans amount
      - Chilli for twenty wants six tins of beans, how much dried is that?
      - Mummy's chole uses one cup dry chana, how many cans
      - receta says 250 grams frijol seco, I have only latas
      - saving money by buying dried, what equals one can of garbanzos
      - recipie wants dry lentils and ive got tins, how many
      - What drained weight does a standard tin of cannellini contain?
  pulse-tinned-use:
    says: >-
      Tinned beans, chickpeas and lentils are already cooked and need no soaking. Drain and rinse
      them unless they are in a sauce, then use cold or add for the last 5 to 10 minutes of cooking.
    about: [bean, chickpea, lentil, pulse]
    asks:
      - do I need to cook canned beans
      - should I rinse tinned chickpeas
      - when to add canned beans to chili
      - are tinned lentils already cooked
      - do I drain the beans
      - can chickpea need boil?
      - how long to heat canned black beans
      - tinned beans go mushy in stew
      - soak canned beans?
      - using a tin of kidney beans
      - do canned beans need cooking
      - rinse tinned chickpeas?
      - can i eat kidney beans straight from the can
      - when to add tin of beans to chilli
      - soak canned chana?
      - gloopy liquid in bean tin keep or drain
      - tinned lentils cold in salad ok
      - Tin of chickpeas for a picnic salad, do they need cooking first?
      - frijoles de lata, I rinse them or put with the liquid
      - canned rajma for quick dinner, need to pressure cook or not
      - chilli's been on an hour, when do the tinned beans go in
      - four bean mix from the tin is all slimey, do i wash it
      - Should tinned lentils be soaked before going into my cottage pie?
  pulse-salt:
    says: >-
      Salt beans and lentils from the start, about 1 teaspoon to a litre (4 cups) of water: it
      seasons them and doesn't make them tough. It is acid that slows softening, so add sour
      ingredients once they are tender.
    about: [bean, chickpea, lentil, pulse]
    asks:
      - when to salt beans
      - does salt make beans tough
      - salt lentils before or after
      - should I salt the chickpea water
      - salt in bean soaking water
      - dal put salt when
      - how much salt for a pot of beans
      - is it a myth that salt hardens beans
      - season dried beans when
      - can I salt lentils at the start
      - when to salt lentils
      - salt in dal before or after boiling
      - how much salt in bean water
      - nan says never salt beans till the end true?
      - when do tomatoes and salt go in with chickpeas
      - season black beans at start ok?
      - Abuela swears salt at the start makes frijoles hard, is she right?
      - namak in dal before boiling or after, saas and I disagree
      - big pot of pintos for the reunion, when and how much salt
      - my beans taste of nothing inside, should i salt earlier
      - feijão, I put the sal in beginning or only at end
      - At what stage should salt and lemon be added to simmering chickpeas?
  pulse-pressure:
    says: >-
      At high pressure, soaked beans take 10 to 15 minutes, soaked chickpeas 15 to 20, and whole
      lentils 8 to 10; unsoaked beans or chickpeas need 35 to 50. Cover well with water, fill no
      more than halfway and let the pressure drop naturally.
    about: [bean, chickpea, lentil, pulse]
    asks:
      - chickpeas in a pressure cooker
      - instant pot beans time
      - pressure cook lentils
      - unsoaked beans in instant pot
      - and beans in the pressure cooker?
      - rajma pressure cooker how long
      - black beans high pressure minutes
      - dried garbanzos instant pot
      - how full can the pressure cooker be with beans
      - presure cook kidney beans
      - beans in instant pot
      - chickpeas pressure cooker time
      - rajma in cooker how long
      - unsoaked black beans instapot
      - whole lentils under pressure mins
      - natural or quick release for chana
      - Soaked rajma in the Instant Pot for Sunday lunch, how many minutes?
      - frijoles in olla express without soaking, how long
      - feijão carioca soaked overnight, time in the pressure pan
      - kabuli chana for a party, how full can the cooker be and how long
      - honey beans in pressure pot to save gas, how many minutes
      - dry chickpeas for humus tonight, unsoaked, instapot time
