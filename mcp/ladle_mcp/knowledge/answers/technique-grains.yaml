# Model-written. No expert has reviewed these.
kind: technique
answers:
  rice-white-method:
    says: >-
      For white long-grain rice, use 1 cup of rinsed rice to 1½ cups of water. Bring to the boil,
      cover and cook on the lowest heat for 12 minutes, then leave off the heat, still covered, for
      10. Brown rice needs 2 cups of water and about 30 minutes.
    about: [rice]
    asks:
      - how do I cook rice
      - rice to water ratio
      - how long does rice take
      - how much water for 2 cups of rice
      - white rice on the stove
      - how many minutes to boil long grain rice
      - rice how much water put
      - do I keep the lid on rice
      - foolproof fluffy rice on the hob
      - how to cok plain rice
      - how do i cook rice
      - plain rice in a saucepan
      - 2 cups long grain how much water
      - how long does white rice take on the stove
      - first week at uni never made rice
      - normal chawal in pot water quantity
      - Rice cooker died and I've never done it in a pot, how?
      - arroz blanco for my suegra, how much water for each cup
      - plain rice to go with stew for my visitors, water and time
      - I'm forty and only ever used pouches, how do I cook real rice
      - long grain for red beans on Monday, stovetop ratio please
      - chilli's nearly ready, how long dose white rice take
      - Kindly explain the absorption method for ordinary white rice.
      - so I've got a mug of rice and a saucepan what do I do now
      - wali for the family in a sufuria, how much water to measure
      - sada chawal in open patila with lid, how many minutes
      - rice to go with curried sausages for the kids, how on the stove
      - my wife is away and I must cook white rice, lid on or off
  rice-basmati:
    says: >-
      For white basmati, rinse well and use 1 cup of rice to 1½ cups of water. Cover and simmer very
      gently for 10 minutes, then rest off the heat for 10. A 20-minute soak first gives longer,
      separate grains.
    about: [rice]
    asks:
      - how to cook basmati rice
      - basmati water ratio
      - how long does basmati take
      - should I soak basmati
      - fluffy basmati like the restaurant
      - one glass basmati how much water
      - and for basmati rice?
      - basmatti cooking time
      - basmati by absorption method
      - how many minutes to simmer basmati for curry
      - how long for basmati
      - should i soak basmati
      - want long fluffy rice like the indian takeaway
      - 2 katori basmati how much pani
      - tilda dry basmati on the hob
      - basmatti rice for curry night how
      - Curry night for eight, how do I get basmati long and separate?
      - saas is visiting, basmati in a pot, how much water per katori
      - arroz basmati first time, same water like normal or no
      - bought a sack of basmati big as a pillow, how do I cook it
      - plain basmati with rajma for Sunday, soak how long and cook how long
      - basmarti to go with butter chicken, stove timing pls
      - What proportion of water suits white basmati for a dinner party?
      - so the dal's done how long does the basmati need with the lid on
      - basmati to serve with ghormeh sabzi, simple pot method
      - Daawat basmati without pressure cooker, water and minutes
      - want basmati like the curry house for my dad's birthday
      - we switched to basmati for our stew, how much water does it take
  rice-jasmine:
    says: >-
      For jasmine rice, rinse and use 1 cup of rice to 1¼ cups of water. Cover and cook on the
      lowest heat for 12 minutes, then rest for 10 with the lid on. It should be soft and slightly
      clingy.
    about: [rice]
    asks:
      - how to cook jasmine rice
      - jasmine rice water ratio
      - how long for jasmine rice
      - thai fragrant rice method
      - and for jasmine rice?
      - does jasmine rice need less water
      - jasmin rice how much water
      - 2 cups jasmine rice on the stove
      - do I soak jasmine rice
      - thai rice cooking time
      - jasmine rice ratio
      - thai fragrant rice how to cook
      - how much water 2 cups jasmine
      - jasmin rice on stove time
      - does jasmine need less water than normal
      - rice for green curry, its the hom mali kind
      - is jasmine rice supposed to stick a bit
      - Green curry for friends, how much water for jasmine rice in a pot?
      - hom mali from the Asian grocer, no rice cooker, what do I do
      - perfumed Thai rice for my Ghanaian stew, water and time
      - arroz jazmín, two cups, how many minutes on stove
      - jasmin rice for thit kho, mum never measures, whats the ratio
      - Should fragrant jasmine rice have less water than ordinary long grain?
  rice-brown:
    says: >-
      For brown rice, use 1 cup of rice to 2 cups of water, simmer covered for 30 to 40 minutes, and
      rest for 10. Or boil it in plenty of water for 25 to 30 minutes, until tender, and drain.
    about: [rice]
    asks:
      - how long to cook brown rice
      - brown rice water ratio
      - wholegrain rice cooking time
      - and for brown rice?
      - does brown rice take longer
      - brown rice how much water i put
      - easiest way to make brown rice
      - brown basmati timing
      - my brown rice is always chewy
      - boil brwon rice minutes
      - brown rice how long
      - wholegrain rice water amount
      - can i boil brown rice like pasta
      - switched to brown rice and no idea how to cook it
      - does brown rice really take 40 min
      - unpolished rice in pot how
      - Doctor put Dad on brown rice and I can't cook it, how long?
      - arroz integral for my diet, how much water each cup
      - genmai in a saucepan for lunchboxes, timing please
      - my brown rice is like gravel after twenty minutes, how long really
      - wholegrain rice for burito bowls, can i just boil and drain
      - Brown basmati for a health-minded guest; what method do you recommend?
  rice-sushi:
    says: >-
      For sushi or short-grain rice, rinse until the water is nearly clear, then soak 1 cup in 1¼
      cups of water for 30 minutes. Bring to the boil, cover, cook on low for 12 minutes and rest
      for 10.
    about: [rice]
    tips:
      - For sushi, fold in 2 tablespoons of rice vinegar mixed with 2 teaspoons of sugar and ½ teaspoon of salt.
    asks:
      - how to cook sushi rice
      - sushi rice water ratio
      - japanese rice on the stove
      - short grain rice how long
      - and for sushi rice?
      - how do I season sushi rice
      - rice for onigiri how to make
      - korean short grain rice water
      - do I soak sushi rice
      - making maki tonight, how do I do the rice
      - how to make sushi rice
      - rice for onigiri
      - how much vinegar and sugar in sushi rice
      - japanese short grain on the stove
      - Emi wants to roll maki saturday how do i do the rice
      - calrose water ratio
      - kimbap rice cooking
      - Sushi party for my daughter's tenth, how do I cook the rice?
      - koshihikari in a pot, no cooker in my dorm, water amount
      - rice for kimbap picnic tomorrow, soak and cook how long
      - spam musubi for the potluck, how do I do the Calrose
      - arroz para sushi first time, how much water I put
      - poke bowls tonite, short grain rice on the hob how
  rice-glutinous:
    says: >-
      Soak Thai sticky (glutinous) rice in cold water in the fridge for 4 hours or overnight. Drain,
      then steam it in a cloth-lined steamer for 20 to 25 minutes, turning once, until translucent
      and chewy.
    about: [rice]
    asks:
      - how to cook glutinous rice
      - how do I make thai sticky rice
      - steaming sticky rice time
      - how long to soak glutinous rice
      - sweet rice cooking method
      - rice for mango sticky rice
      - glutinous rice boil or steam
      - lao sticky rice how
      - sticky rice without a bamboo basket
      - glutenous rice steaming minutes
      - thai sticky rice how
      - do i have to soak glutinous rice
      - khao niao without the basket
      - how long steam sweet rice
      - lao style rice you eat with your hands
      - malagkit boil or steam
      - Mango sticky rice for Songkran guests, how do I steam the rice?
      - khao niew to go with larb, how long to soak it
      - gao nep for xoi like my grandmother's, steaming time
      - pulut for rendang tomorrow, soak overnight then what
      - bought glutinus rice by accident, how is it cooked
      - Thai sticky rice for a supper club; how long in the steamer?
  rice-wild:
    says: >-
      Simmer wild rice in at least 4 times its volume of salted water for 45 to 55 minutes, until
      the grains split, then drain. Red and black rice cook the same way in 30 to 40 minutes.
    about: [wild rice, rice]
    asks:
      - how to cook wild rice
      - wild rice how long
      - black rice cooking time
      - red rice how much water
      - wild rice water ratio
      - when is wild rice done
      - forbidden rice method
      - camargue red rice timing
      - and for wild rice?
      - wild rice still hard after 30 minutes
      - wild rice cook time
      - how to cook black rice
      - red rice how long
      - long black grains still hard after 25 min, its wild rice
      - forbidden rice water amount
      - is wild rice meant to burst open
      - camargue rice for salad
      - Manoomin from my aunt in Minnesota for Thanksgiving, how long to simmer?
      - wild rice is like pine needles after half an hour, how much longer
      - arroz negro grain, the forbidden kind, how to boil
      - Camargue red rice for a wedding salad, water and time
      - riceberry black rice from a thai freind, how do i cook it
      - How will I know when wild rice is ready for my hotdish?
  rice-rinsing:
    says: >-
      Rinse long-grain, basmati, jasmine and sushi rice in 3 or 4 changes of cold water, until
      nearly clear: it removes the loose starch that makes grains clump. Leave risotto, paella and
      pudding rice unrinsed.
    about: [rice]
    asks:
      - do I need to rinse rice
      - should you wash rice before cooking
      - why rinse rice
      - how many times wash rice
      - forgot to rinse the rice
      - do you rinse risotto rice
      - rice water is cloudy, keep washing?
      - is washing rice necessary
      - how to rinse rice properly
      - can I skip rinsing the rice
      - do i need to wash rice
      - rice water is cloudy how many times rinse
      - should arborio be washed
      - my mother in law says always wash the rice is she right
      - whats the point of rinsing rice
      - wash paella rice or not
      - can i skip washing basmati
      - My Filipino girlfriend is horrified I don't wash rice, should I?
      - washed the chawal five times and still milky, when to stop
      - arroz bomba for paella Sunday, I rinse it or no
      - in a rush for tea, does rinsing the rice really matter
      - risoto for guests, do i wash the carnaroli first
      - My mother always washed rice thrice; what does it achieve?
  rice-portion:
    says: >-
      Allow 75 g (a generous ⅓ cup) of uncooked rice for an adult and 30 to 50 g for a child. It
      roughly triples as it cooks, so 300 g (1½ cups) serves four adults.
    about: [rice]
    asks:
      - how much rice per person
      - rice for 4 people
      - how many grams of rice each
      - cups of rice for a family
      - i always cook too much rice
      - how many does a cup of rice feed
      - rice portion for a child
      - how much dry rice for two
      - how much does rice expand
      - rice quantity for 6 person
      - rice for 2 adults 3 kids
      - i always cook way too much rice
      - grams of dry rice each
      - how many does one cup of rice feed
      - chawal quantity for 10 guests
      - how much rice for a 5 year old
      - I always cook enough rice for an army, how much for four?
      - curry for fourteen at Diwali, how many grams of dry rice
      - cuánto arroz for two adults and a small child, in cups
      - how much raw rice for twenty guests at a naming ceremony
      - living alone now, how much rice is one portion
      - scout camp, 30 kids, how much rice do i buy
      - What weight of uncooked rice should I allow per dinner guest?
      - so there's six of us having chilli how many cups of rice
      - will one kilo of basmati stretch to twelve people
      - rice for the footy team's dinner, how much per head
      - bigas for five people tonight, how many cups to cook
      - three teenagers and a toddler for stir fry, how much dry rice
  rice-mushy:
    says: >-
      Mushy rice has had too much water or time. Drain it, spread it on a tray and dry it in the
      oven at 180°C (350°F), or 160°C (325°F) fan, for 5 minutes, then serve at once. Next time use
      1½ cups of water to 1 of white rice.
    about: [rice]
    asks:
      - my rice is mushy
      - rice came out soggy
      - too much water in the rice
      - how to fix overcooked rice
      - rice is cooked but still wet
      - rice become like porridge
      - can I save watery rice
      - why does my rice turn to mush
      - dry out wet rice
      - rice too soft help
      - rice turned to porridge
      - soggy rice fix
      - put too much water in the rice
      - can i save overcooked wet rice
      - pulao became like khichdi
      - rice is sludge and guests here in 10
      - gluggy waterlogged rice
      - Rice is like wallpaper paste and the in-laws are parking, can I save it?
      - my arroz came out batido, all soft and wet, how to fix
      - jollof has turned soggy like porridge and visitors are coming
      - chawal became gila, too much pani, what to do now
      - rice went gluggy and wet again, can I dry it out
      - drownd the rice, its cooked but sloppy, help
      - Is there any remedy for overcooked, waterlogged rice before serving?
      - so I forgot the timer and the rice is basically baby food
      - sinaing came out malata like lugaw, can it be rescued
      - pilau for Eid is mushy like ugali, any fix
      - rice for the gumbo is soft as grits, what went wrong
      - doubled the water by mistake and my basmati is a swamp
  rice-crunchy:
    says: >-
      If rice is still hard and the water has gone, sprinkle in 3 or 4 tablespoons of boiling water,
      cover tightly and cook on the lowest heat for 5 minutes. Rest it for 5 more, and repeat if
      needed.
    about: [rice]
    asks:
      - my rice is still crunchy
      - rice hard in the middle
      - water gone but rice not cooked
      - how to fix undercooked rice
      - top layer of rice is raw
      - rice not soft what do
      - can I add more water to rice that's still firm
      - why is my rice always gritty
      - rice boiled dry and is chalky
      - rice is chewy and dry after the time is up
      - rice still hard
      - waters gone but rice isnt cooked
      - gritty in the middle rice
      - undercooked rice fix
      - biryani rice is kaccha on top
      - my jollof has bite and the pot is dry
      - can i add more water to rice thats not done
      - Rice is like gravel, the pot's dry and everyone's sitting down
      - arroz quedó duro in the middle and no water left, what I do
      - jollof still hard but the sauce has dried, party is at four
      - pulao grains are kachcha inside, guests have come, quick fix
      - sinaing is hilaw on top, how to finish cooking it
      - timer went and the rice is still crunchie, add water?
      - My rice remains chalky although all the liquid has been absorbed.
      - so I lifted the lid and it's dry and the rice cracks in my teeth
      - rice and peas for Sunday, the rice still tough and pot dry
      - Mexican rice is hard as birdseed after twenty minutes, can I fix it
      - nasi still hard in centre, water finished already, how
      - curry's ready but the rice has little hard bits in every grain
  rice-clumping:
    says: >-
      Rice clumps because of loose starch, stirring or too much water. Rinse it well first, leave it
      alone as it cooks, then rest it covered for 10 minutes and fluff with a fork. To loosen a
      clumpy batch, pour boiling water through it in a sieve.
    about: [rice]
    asks:
      - why is my rice sticky
      - rice clumps together
      - how to get separate grains of rice
      - my rice is gluey
      - stop rice being stodgy
      - rice all stick together one lump
      - gummy rice fix
      - should I stir rice while it cooks
      - how do I make rice less starchy
      - claggy rice every time
      - rice comes out in one lump
      - how to get separate grains
      - why is my rice always sticky
      - rice all stuck together
      - want fluffy not claggy rice
      - is stirring what makes my rice gummy
      - how to break up clumpy cooked rice
      - Rice turns out in one lump like a sandcastle, how do I get it loose?
      - I want arroz suelto like my mother's, mine sticks together
      - chawal is chipchipa, not khila khila, what is my mistake
      - my rice is gumming together and I want it one by one
      - claggy rice again for curry nite, is it cos i stir
      - How can I separate clumped rice before my guests are served?
  rice-burnt:
    says: >-
      If rice has burnt on the bottom, lift the good rice into a clean dish without scraping, and
      throw it out if it tastes of smoke. Next time use a heavy pan on the lowest heat, and let it
      finish off the heat with the lid on.
    about: [rice]
    asks:
      - I burnt the rice
      - rice stuck to the bottom of the pan
      - can I save burned rice
      - rice always catches underneath
      - rice smells scorched
      - bottom of rice is black
      - how to stop rice burning
      - rice burn in pot what to do
      - why does rice stick to my saucepan
      - rice has a burnt crust but the top looks ok
      - burnt the rice
      - rice black on the bottom can i use the top
      - rice always catches on the pan
      - was bathing the baby and the rice scorched
      - rice smells smoky
      - chawal jal gaya what to do
      - how to stop rice burning underneath
      - Answered the door and the rice burnt black underneath, is the top usable?
      - se quemó el arroz on the bottom, how I save the rest
      - biryani caught at the base and smells smoky, guests in an hour
      - my jollof burnt too much under, can I rescue the top
      - rice scorches evry time in my thin camping pot
      - How do I prevent rice from catching on my electric hob?
  rice-microwave:
    says: >-
      To microwave raw white rice, put 1 cup of rinsed rice and 2 cups of boiling water in a large
      bowl and cover loosely. Cook on full power for 10 to 12 minutes, then stand for 5 and fluff
      with a fork.
    about: [rice]
    asks:
      - how to cook rice in the microwave
      - microwave rice from raw how long
      - can I make rice without a stove
      - and rice in the microwave?
      - water ratio for microwaving rice
      - uncooked rice microwave minutes
      - rice in micro oven how
      - microwave basmati in a bowl
      - hob is broken, can I microwave dry rice
      - mircowave rice method
      - can you cook rice in microwave
      - uncooked rice microwave time
      - hob is broken need to make rice
      - dry rice in the micro how much water
      - only a microwave in hostel, rice from scratch?
      - nuke raw rice in a pyrex
      - basmati in microwave not the pouch
      - Kitchen's being ripped out, how do I cook raw rice in the microwave?
      - PG room has only microwave, how to make chawal
      - arroz crudo in microondas, how much water and minutes
      - all four burners are busy for the party, can dry rice be microwaved
      - uni halls, bag of uncooked rice and a microwav, how
      - I find saucepans heavy now; how is rice cooked by microwave?
  rice-cooker-water:
    says: >-
      In a rice cooker, use the cup that came with it and fill to the matching line, or about 1¼
      cups of water to 1 of rinsed white rice and 1¾ for brown. Leave the lid shut for 10 minutes
      after it finishes.
    about: [rice]
    asks:
      - how much water in a rice cooker
      - rice cooker ratio
      - brown rice in the rice cooker water
      - lost the rice cooker cup, how much water
      - and in a rice cooker?
      - 2 cups rice in electric rice cooker how much water
      - what are the lines in my rice cooker for
      - how do I make rice in a rice maker
      - jasmine rice in rice cooker
      - ricecooker water amount
      - how much water in rice cooker
      - lost the little rice cooker cup
      - brown rice in the zojirushi water
      - new rice maker how do i use it
      - 3 cups rice electric cooker water level
      - rice cooker clicked can i open it
      - Op shop rice cooker came with no booklet, how much water?
      - arrocera new from my sister, until which line I fill
      - Mum uses her knuckle for the rice cooker, what's the real measure
      - brown rice in my Cuckoo for meal prep, water ratio
      - toddler lost the rice cookers little cup, how do i measure
      - Three cups of sona masoori in the electric rice cooker, how much water?
  rice-fried:
    says: >-
      For fried rice that isn't soggy, use cooked rice that was cooled within 1 hour and kept in the
      fridge for no more than 1 day, or fresh rice steamed dry on a tray for 15 minutes. Fry small
      batches in very hot oil until steaming hot throughout.
    about: [rice, fried rice]
    asks:
      - how do I make good fried rice
      - my fried rice is mushy
      - can I use fresh rice for fried rice
      - why use day old rice for frying
      - fried rice sticks to the wok
      - fried rice like the takeaway
      - egg fried rice goes clumpy
      - fry rice become wet
      - best rice for fried rice
      - stir fried rice tips
      - fried rice goes soggy
      - does fried rice need day old rice
      - can i use fresh rice for egg fried rice
      - nasi goreng turned to mush
      - how to get takeout style fried rice
      - my chaufa is wet and sticky in the wok
      - tips for stir frying rice
      - My egg fried rice is like pudding, the takeaway's is dry, how?
      - sinangag for breakfast goes mushy, what rice should I use
      - arroz chaufa for friends tonight and only fresh rice, will it work
      - chahan turns into a wet lump in my pan, why
      - nasi goreng for the kids allways soggy, tips
      - Schezwan fried rice gets sticky, how to make it like the stall?
  risotto-method:
    says: >-
      For risotto for four, use 300 g (1½ cups) of unrinsed risotto rice and about 1.2 litres (5
      cups) of hot cooking liquid. Add it a ladle at a time, stirring often, for 18 to 20 minutes,
      until creamy with a slight bite.
    asks:
      - how do I make risotto
      - how long does risotto take
      - how much stock for risotto
      - risotto rice to liquid ratio
      - do I have to stir risotto constantly
      - how do I know risotto is done
      - arborio rice cooking time
      - how much risotto rice for 4
      - does risotto stock need to be hot
      - rissoto method
      - how to make risotto
      - arborio for 4 people amount
      - do i really have to keep stirring risotto
      - how long does rissoto take
      - first go at mushroom risotto whats the technique
      - does the broth need to be hot for risotto
      - Risotto for four on Saturday to impress her parents, how much stock?
      - carnaroli from my Italian neighbour, how do I cook it
      - never made risoto, how long am i stood stirring
      - risotto de hongos for dinner, how much caldo for the rice
      - pumpkin risotto for tea, what amounts of arborio and liquid
      - Please outline the basic method for a risotto alla milanese.
  risotto-texture:
    says: >-
      If risotto is chalky, keep adding hot water and simmer for 5 minutes more; if it is stiff or
      gluey, loosen it with a ladleful just before serving. If it is soupy, simmer for 2 minutes and
      let it stand.
    asks:
      - my risotto is still crunchy
      - risotto is gluey
      - risotto too runny
      - ran out of stock and risotto is hard
      - risotto went stodgy
      - why isn't my risotto creamy
      - risotto like cement
      - risotto rice not get soft
      - too much liquid in the risotto
      - fix thick risotto
      - risotto still crunchy
      - my risotto is too runny
      - out of stock and the arborio is still hard
      - risotto went stodgy while waiting for husband
      - how to thicken wet risotto
      - 25 mins in and risotto is gritty
      - Risotto's set like cement while we waited for guests, can I loosen it?
      - stock's all gone and the arborio is still chalky
      - my risotto is like sopa, too liquid, how to fix
      - risoto gone gluggy and stiff, date arrives in five
      - twenty five minutes stirring and the risotto still crunches, now what
      - My risotto stands in a mound rather than flowing; any remedy?
  pasta-time:
    says: >-
      Boil dried pasta in plenty of salted water: 9 to 11 minutes for spaghetti and 10 to 12 for
      penne or fusilli. Taste a piece 2 minutes before the packet time; it should be tender with a
      slight bite and no chalky core.
    about: [pasta]
    asks:
      - how long to cook pasta
      - how long does spaghetti take
      - penne boiling time
      - how do I know pasta is done
      - how to boil macaroni
      - pasta how many minute
      - how do I get pasta al dente
      - threw out the packet, how long for fusilli
      - does the water need to boil before pasta goes in
      - how long to cook spagetti
      - how long to boil pasta
      - spaghetti mins
      - how do i know penne is done
      - what is al dente
      - pasta in a jar no packet how long
      - macaroni boiling time
      - is 8 min enough for the twirly pasta
      - Pasta's in a jar with no packet, how long does penne take?
      - spag bol for my housemates, how many minutes for the spaghetti
      - tallarines dry, Italian type, how long to boil for al dente
      - fusilli for kids' tiffin, how much time to boil
      - do i realy throw spagetti at the wall to see if its done
      - Cooking for an Italian guest; how do I judge when dried pasta is ready?
  pasta-fresh:
    says: >-
      Fresh pasta needs 2 to 4 minutes in gently boiling salted water, and filled pasta 3 to 5. From
      frozen, add 1 to 2 minutes and check that the filling is steaming hot.
    about: [pasta]
    asks:
      - how long to cook fresh pasta
      - ravioli cooking time
      - how long for tortellini
      - fresh tagliatelle minutes
      - cook ravioli from frozen
      - homemade pasta boil time
      - and for fresh pasta?
      - pasta from the fridge section how long
      - when is stuffed pasta done
      - frozen tortelini how long
      - fresh pasta how long
      - tortellini cook time
      - frozen ravioli boil how many mins
      - made our own tagliatelle how long in the water
      - the soft pasta from the fridge aisle timing
      - do i thaw tortelloni
      - homemade fettuccine quicker than dry right
      - Made tagliatelle with the kids, how long does fresh pasta boil?
      - ravioles frescos for Sunday with family, how many minutes
      - frozen tortellini after hockey practice, how long in the water
      - chiller aisle agnolotti for tea, binned the pack, timing
      - homemade fetuccine, dont want to wreck two hours work, boil how long
      - sorrentinos from the freezer, how much extra time to boil
  pasta-salt:
    says: >-
      For each 100 g (3½ oz) of pasta, use about 1 litre (4 cups) of water and 1 teaspoon of salt,
      added before the pasta. The salt is only for flavour, so leave it out for babies and go
      lightly for children.
    about: [pasta]
    asks:
      - how much salt in pasta water
      - do I need to salt pasta water
      - how much water to boil pasta
      - when to add salt to pasta
      - forgot to salt the pasta
      - can I cook pasta without salt
      - why salt the spaghetti water
      - pasta water how much salt put
      - how many litres for 500g pasta
      - should pasta water be salty like the sea
      - do i have to salt pasta
      - how much water for 500g spaghetti
      - baby is sharing the pasta skip the salt?
      - when does salt go in for pasta
      - forgot to salt the macaroni water does it matter
      - salty like the sea really?
      - Italian flatmate says salty like the sea, how much salt for pasta really?
      - cuánta sal and water for half kilo of spaghetti
      - baby's sharing our penne, should I skip salting the water
      - boiling macaroni for ten, how much water and salt
      - forgot wether salt goes in before or after the pasta
      - Does salting pasta water do anything besides adding flavour?
  pasta-portion:
    says: >-
      Allow 75 to 100 g (about 3 oz) of dried pasta for an adult and 40 to 60 g for a child, or 125
      g of fresh for an adult. Dried pasta a little more than doubles in weight as it cooks.
    about: [pasta]
    asks:
      - how much pasta per person
      - spaghetti for 4 how much
      - grams of pasta each
      - I always make too much pasta
      - how many does 500g of pasta feed
      - pasta portion for kids
      - ounces of dry pasta per serving
      - how much penne for two
      - pasta quantity for 6 person
      - how much fresh pasta each
      - spaghetti for 4 how many grams
      - always make enough pasta for the whole street
      - pasta amount for toddler and 7 year old
      - will a 500g bag of penne feed 6
      - 100g dry pasta is how much cooked
      - ounces of pasta per serving
      - I make enough spaghetti to feed the street, how much for two?
      - pasta night for fifteen swimmers, how many pounds dry
      - fideos for three adults and one child, how many grams
      - will a 500g bag of penne do six for tea
      - fresh tagliatele for a dinner party, how much per head
      - Cooking for one since my divorce; what is a portion of pasta?
  pasta-sticking:
    says: >-
      To stop pasta sticking, use plenty of boiling water, stir well for the first 2 minutes and
      dress it as soon as it is drained. Oil in the water does little. Loosen clumped pasta with a
      splash of hot water.
    about: [pasta]
    asks:
      - how to stop pasta sticking together
      - my spaghetti is one big clump
      - should I put oil in pasta water
      - pasta sticks after draining
      - pasta stuck to the bottom of the pot
      - macaroni stick each other
      - how to unstick pasta
      - pasta's ready before the sauce, how do I stop it clumping
      - why is my pasta gluey
      - tagliatelle clumps up
      - spaghetti stuck in a clump
      - should i put oil in pasta water
      - pasta turned into a brick in the colander
      - how to keep penne from gluing together
      - macaroni sticking each other
      - unstick cooked pasta
      - linguine comes out in ropes
      - Spaghetti came out in one lump like a bird's nest, how to avoid?
      - tallarines stick together while I wait for the sauce
      - macaroni becomes one block after draining, oil in water helps or not
      - drained the penne early and guests are late, it's glued together
      - fetuccine allways welds itself into ropes in the pot
      - How do I stop pasta clumping when cooking for a crowd?
  pasta-rinse:
    says: >-
      Don't rinse pasta that you are serving hot, as its starch helps the sauce cling; save a mugful
      of the cooking water to loosen the sauce. Rinse it in cold water only for a salad or to cool
      it quickly.
    about: [pasta]
    asks:
      - should I rinse pasta
      - do you wash pasta after boiling
      - why save pasta water
      - sauce won't stick to my pasta
      - rinse pasta for pasta salad?
      - cold water on spaghetti after cooking good or not
      - how much pasta water to keep
      - is rinsing pasta bad
      - what is reserved pasta water for
      - sauce slides off the penne
      - should i rinse pasta
      - do you wash spaghetti after draining
      - cold water on pasta for pasta salad?
      - why do people save pasta water
      - my mum always runs pasta under the tap is that wrong
      - sauce slides off after i rinse the penne
      - wash macaroni after boil yes or no
      - Mum always ran spaghetti under the tap, my boyfriend's appalled, who's right?
      - macaroni salad for the cookout, do I rinse the noodles
      - I must wash the fideos after boiling or no
      - sauce slides off my penne, is it cos i rinse it
      - we always put cold water on boiled pasta at home, is it needed
      - Ought pasta to be rinsed before it joins a hot ragù?
  pasta-overcooked:
    says: >-
      Overcooked pasta can't be made firm again, but it improves if you drain it, cool it under the
      tap and fry it in a little oil for 2 to 3 minutes. Next time, start tasting 2 minutes before
      the packet time.
    about: [pasta]
    asks:
      - I overcooked the pasta
      - pasta is mushy
      - can I fix soggy spaghetti
      - boiled the penne too long
      - pasta too soft what do
      - forgot the pasta on the stove and it's bloated
      - rescue overdone macaroni
      - why is my pasta always limp
      - firm up soft pasta
      - over cooked pasta help
      - pasta gone mushy
      - boiled the spaghetti 20 mins oops
      - can soggy pasta be saved
      - forgot the penne while on the phone its all floppy
      - macaroni too soft now what
      - any way to firm pasta back up
      - fusilli bloated and falling apart
      - Phone rang and now the penne's soft as wet bread, can I save it?
      - se pasó la pasta, very soft, guests are here, what to do
      - macaroni boiled too much and became like halwa, any fix
      - spag's gone to mush while I bathed the kids, rescue ideas
      - overcookd the fusilli and its the last bag, help
      - Can flabby, overboiled spaghetti be firmed up before serving?
  gnocchi-cook:
    says: >-
      Boil gnocchi in salted water for 2 to 3 minutes, and lift them out soon after they float.
      Packet gnocchi can also be fried in oil, without boiling, for 8 to 10 minutes until golden.
    about: [gnocchi]
    asks:
      - how to cook gnocchi
      - gnocchi how long
      - can I fry gnocchi
      - are gnocchi done when they float
      - do I have to boil gnocchi first
      - crispy gnocchi in a pan
      - my gnocchi go mushy
      - gnochi boiling time
      - shop bought gnocchi method
      - gnocchi boil or fry
      - gnocchi floating are they done
      - can i fry gnocchi straight from the pack
      - nyoki boil time
      - little italian potato dumplings how long
      - crispy gnocchi do i boil first
      - gnochi mins
      - Ñoquis for the 29th with family, how long in the water?
      - shelf packet of gnocchi after work, can I just fry them
      - my gnocchi are bobbing like corks, are they done
      - never cooked nocki before, kids want it for tea, how
      - potato gnocchi from the deli for guests, boiling time please
      - want golden crispy gnocchi in the skillet, boil first or not
  noodle-times:
    says: >-
      Boil dried egg or wheat noodles for 3 to 5 minutes, soba for 4 to 5, dried udon for 8 to 10,
      and fresh noodles for 1 to 3. For a stir-fry, stop a minute early, rinse in cold water and
      toss with oil so they don't stick.
    about: [noodle]
    asks:
      - how long to cook noodles
      - egg noodles boiling time
      - how long for udon
      - soba noodles how to cook
      - noodles stick together in my stir fry
      - do I boil noodles before stir frying
      - noodle how many minute
      - should I rinse noodles
      - my chow mein noodles go soggy
      - ramen noodle cooking time
      - egg noodles how long
      - soba cook time
      - udon boil mins
      - noodles clump in my chow mein
      - hakka noodles how to boil non sticky
      - do i cook the noodle nests before the wok
      - fresh ramen noodles timing
      - Egg noodle nests for chow mein tonight, how long to boil?
      - zaru soba on a hot day for my kids, how many minutes
      - hakka noodles for party, how long to boil so they don't stick
      - dried udon and the packet's all Japanese, timing please
      - fresh hokkien noodels for a stir fry, how long in water
      - wheat noodles for tallarín saltado, how much I boil before wok
  noodle-rice:
    says: >-
      Soak rice or glass noodles in just-boiled water, off the heat: 3 to 5 minutes for thin ones
      and 8 to 10 for flat ones. Drain while still a little firm, rinse in cold water and toss with
      oil.
    about: [rice noodle, glass noodle, noodle, vermicelli]
    asks:
      - how to cook rice noodles
      - rice noodles go mushy
      - how long to soak rice vermicelli
      - pad thai noodles clump
      - glass noodles how long
      - do I boil or soak rice noodles
      - rice noodle break in pan
      - and for rice noodles?
      - flat rice sticks soaking time
      - stop rice noodles sticking
      - rice noodles how to cook
      - pad thai noodles go to mush
      - vermicelli for summer rolls soak how long
      - glass noodles boil or soak
      - pho noodles stuck in a ball
      - bee hoon preparation
      - see through noodles just kettle water?
      - Pad thai noodles turn to glue on me, do I boil or soak?
      - bihon for birthday pancit, how long in hot water
      - rice vermicelli for summer rolls with the kids, how to prepare
      - mung bean glass noodles for yum woon sen, soak how many minutes
      - flat rice noodels for pho night, how do i soften them
      - bee hoon breaks into bits when I fry, how long should it soak
  couscous-method:
    says: >-
      Pour 1 cup of boiling salted water over 1 cup of couscous, cover for 5 minutes, then fluff
      with a fork and a little oil. Allow 60 g (⅓ cup) a person. Giant couscous needs boiling for 6
      to 10 minutes instead.
    about: [couscous]
    asks:
      - how to make couscous
      - couscous water ratio
      - how long does couscous take
      - how much couscous per person
      - my couscous is clumpy
      - giant couscous cooking time
      - cous cous how much water
      - do I boil couscous
      - pearl couscous method
      - why is my couscous soggy
      - how do you make cous cous
      - couscous per person
      - pearl couscous how long
      - my couscous is a wet lump
      - can i do couscous with just the kettle
      - israeli couscous same as the small one?
      - Tagine's ready and I forgot the couscous, how much water?
      - cuscús instant for four persons, how to prepare
      - my couscous is like wet sand, what's the right ratio
      - pearl couscous for a barbecue salad, soak or boil
      - camping with just a kettle, how do i do cous cous
      - How much couscous and water should I allow for eight guests?
  quinoa-method:
    says: >-
      Rinse quinoa well to remove its bitterness, then simmer 1 cup in 1¾ cups of water, covered,
      for 15 minutes. Rest it for 5 and fluff. It is done when little white tails show; 1 cup serves
      three or four.
    about: [quinoa]
    asks:
      - how to cook quinoa
      - quinoa water ratio
      - how long does quinoa take
      - do I rinse quinoa
      - why is my quinoa bitter
      - quinoa is mushy
      - when is quinoa done
      - qinoa how much water
      - how much quinoa per person
      - fluffy quinoa method
      - quinoa tastes bitter
      - keenwa water ratio
      - little curly things coming out of quinoa is it done
      - do i wash quinoa
      - how much quinoa for 4
      - quinoa always soggy how much liquid
      - Vegan niece is visiting and I've never cooked quinoa, how?
      - quinua comes out bitter like soap, what I do wrong
      - dietician said quinoa in place of chawal, water and time
      - keenwa for work lunches, how long dose it simmer
      - my quinoa has sprouted little tails in the pan, is it done
      - Tricolour quinoa for a buffet salad; what ratio of water?
  bulgur-method:
    says: >-
      Simmer 1 cup of medium or coarse bulgur in 2 cups of water, covered, for 10 to 15 minutes,
      then rest for 5. Fine bulgur only needs soaking in 1½ times its volume of boiling water for 10
      to 15 minutes.
    about: [bulgur]
    asks:
      - how to cook bulgur
      - bulgur wheat water ratio
      - how long does bulgur take
      - bulgar wheat method
      - soak or boil bulgur
      - bulgur for tabbouleh
      - coarse bulgur timing
      - burghul how much water
      - fine bulgur soaking time
      - first time making bulgur, what do I do
      - bulgar wheat for tabbouleh soak?
      - burghul water ratio
      - cracked wheat how long
      - coarse bulgur pilaf timing
      - does fine bulgur need boiling
      - bought bulgur instead of couscous what do i do
      - Tabbouleh for a street party, do I boil fine burghul or soak it?
      - coarse bulgur pilavı like my Turkish neighbour's, how much water
      - trigo para quibe, the fine one, how long to soak
      - bulgar wheat instead of rice for dads diet, how to cook
      - fine bulgur for kısır at a picnic, water amount please
      - Medium bulgur to accompany lamb for six; how long to simmer?
  barley-method:
    says: >-
      Simmer 1 cup of pearl barley in at least 3 cups of water for 30 to 40 minutes, until tender
      but chewy, then drain. It needs no soaking. Pot or hulled barley takes about an hour.
    about: [barley]
    asks:
      - how to cook pearl barley
      - barley cooking time
      - do I soak barley
      - barley water ratio
      - how long does barley take in soup
      - pot barley how long
      - barley still chewy
      - barley how much time boil
      - when do I add barley to stew
      - hulled barley method
      - pearl barley how long
      - does barley need soaking
      - barley for soup cook time
      - barley still chewy after 30 min
      - hulled barley timing
      - water for a cup of barley
      - how to boil jau grains
      - Scotch broth for Burns Night, how long does the pearl barley need?
      - cebada perlada for soup, I must soak it before?
      - barley's like little rubber bullets after twenty minutes, how much longer
      - hulled barley from the co-op for grain bowls, timing
      - jau for my diabetic father, how much water and time to boil
      - perl barley for a winter salad, how do i cook it
  polenta-method:
    says: >-
      Whisk 1 cup of polenta in a thin stream into 4 to 5 cups of simmering salted water, to avoid
      lumps. Stir often over a low heat: 3 to 5 minutes for instant, or 40 for traditional. Loosen
      it with hot water if it stiffens.
    about: [polenta, cornmeal]
    asks:
      - how to cook polenta
      - polenta water ratio
      - my polenta is lumpy
      - how long does polenta take
      - instant polenta method
      - polenta too thick
      - soft creamy polenta how
      - polenta is gritty
      - pollenta how much water
      - cooking cornmeal into polenta
      - how to make polenta
      - polenta full of lumps
      - instant polenta how long
      - my polenta set solid in the pot
      - soft cornmeal mush to go with stew how
      - do i stir polenta the whole time
      - Polenta for my Italian father-in-law, how do I avoid lumps?
      - mămăligă like my grandmother made, how much water to cornmeal
      - angu de fubá gets full of balls, how to make smooth
      - instant polenta under a ragu for guests, how many minutes
      - polenta went stiff as a brick while we had drinks, can i loosen it
      - Coarse traditional polenta for six; how long must I stir?
  porridge-method:
    says: >-
      For one bowl of porridge, simmer 50 g (½ cup) of rolled oats in 300 ml (1¼ cups) of water or
      your usual liquid for 5 minutes, stirring. Add more liquid if it is too thick. Steel-cut oats
      need 4 times their volume and 25 to 30 minutes.
    asks:
      - how to make porridge
      - oats to water ratio
      - how long to cook oatmeal
      - how much oats per person
      - porridge too thick
      - steel cut oats cooking time
      - how much milk for porridge
      - oatmeal on the stove
      - porrige method
      - can I make porridge with just water
      - oatmeal ratio on the stove
      - oats to milk for one bowl
      - steel cut oats how long
      - porridge like wallpaper paste too thick
      - making Isla porridge in a pan how much oats
      - stovetop oats time
      - Cold school morning, how much oats and milk for one bowl of porridge?
      - avena on the stove for my abuelo, how many minutes
      - Jungle Oats in a pot for breakfast, water amount please
      - my porridge could lay bricks, what's the right ratio
      - pinhead oatmeal from scotland, how long dose it take
      - Steel-cut oats for weekend guests; how much water and time?
  porridge-microwave:
    says: >-
      Microwave 50 g (½ cup) of rolled oats with 250 ml (1 cup) of water or your usual liquid for 2
      to 3 minutes, stirring halfway, and stand for a minute. Use a big uncovered bowl so the
      porridge doesn't boil over.
    asks:
      - porridge in the microwave
      - how long to microwave oats
      - oatmeal overflows in the microwave
      - and porridge in the microwave?
      - microwave oatmeal ratio
      - oats microwave how many minute
      - can I microwave rolled oats
      - stop porridge exploding in the microwave
      - quick microwaved porridge for one
      - mircowave oatmeal time
      - microwave porridge how long
      - oatmeal explodes in the microwave
      - oats in micro how much milk
      - porridge overflows every morning in the microwave
      - can i nuke normal rolled oats
      - office oatmeal no stove
      - 2 mins enough for oats in the microwave?
      - Porridge erupts like a volcano in the work microwave, how do I stop it?
      - avena in microondas before the school bus, how many minutes
      - hostel breakfast, rolled oats in microwave, how much milk
      - out of sachets, how do I nuke ordinary oats for brekkie
      - microwave oatmeel for my toddler and me, time per bowl
      - I'd rather not wash a saucepan; how is porridge microwaved?
