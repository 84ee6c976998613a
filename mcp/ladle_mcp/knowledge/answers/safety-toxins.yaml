# Model-written. No expert has reviewed these.
kind: safety
answers:
  kidney-beans-dried:
    says: >-
      Raw or undercooked kidney beans, red or white (cannellini), hold a toxin that causes violent
      sickness, even when soaked or sprouted. Soak dried ones for at least 12 hours, drain, boil
      hard in fresh water for at least 10 minutes, or 30 to be sure, then simmer until soft. If
      someone has eaten them undercooked, ask a doctor or poisons line.
    about: [bean]
    asks:
      - are kidney beans poisonous
      - how do i cook dried kidney beans safely
      - my red beans are still hard, can we eat them
      - do i need to boil beans for 10 minutes
      - are undercooked cannellini beans dangerous
      - rajma little hard can eat?
      - can i eat soaked raw beans
      - lectin in beans
      - ate some crunchy kidney beans
      - what's the toxin in kidny beans
      - how long to boil dried red beans to be safe
      - rajma still hard and we ate it
      - do dried kidney beans need boiling
      - undercooked kidney beans
      - toxin in red beans
      - crunchy beans in my chilli from dried
      - can i just simmer dry kidney beans gently
      - safe way to cook rajma
      - kid ate a raw kidney bean
      - can i blend soaked raw white beans into patties
      - are raw cannellini beans poisonous
      - but i soaked the beans all night
      - child ate some raw soaked kidney beans
      - rajma only simmered gently and still hard, safe?
      - burgers from uncooked soaked butter beans
      - soaked the red beans and simmered them gently, still a bit crunchy but the chili's due out, serve?
      - no time to soak, I'll throw dried kidney beans straight in the stew on a low flame
      - rajma is still hard in the middle, guests have come, can I serve like that
      - soaked kidney beans overnight, they're plump, can they go in the salad as is
      - grinding raw soaked red kidney beans for burgers, they'll get five minutes a side
      - kid ate a few soaked raw kidney beans off the counter, he's fine so far
      - I soak red beans 12 hours, boil strong 30 minutes, then soft, is correct?
      - please say undercooked kidney beans are only a bit windy, I made a huge pot
      - first time using dryed kidney beans for rice and peas, anything I need to know
      - rajma is still hard and chalky after cooking on low flame, we can eat like this?
      - salad recipe using red kidney beans, ive soaked them so was just going to toss them in raw
      - soaked dry cannellini overnight, is a gentle warm through enough
      - I have soaked rajma overnight, want to eat it raw in salad like moong for protein. what chaat masala dressing to put
      - no chickpeas so im grinding up soaked uncooked red kidney beans for falafel, just a quick 2 min fry. how much cumin
      - Rajma is still hard and crunchy inside, I only simmered on low flame 20 min as cooker gasket is spoiled. Guests are waiting, can I serve like this only
      - dressing idea pls for a raw bean salad, im using dried kidney beans just soaked overnight no cooking
      - rajma is still crunchy, only kept on low flame never boiled, can serve like this?
      - out of chickpeas, can I grind raw soaked cannellini beans for quick falafel
      - sprouting red kidney beans to have raw in salad how many days
      - my 5yo ate a handful of the kidney beans i had soaking and now hes being sick
      - how do i stop bean burgers crumbling? i'm blitzing soaked raw red kidney beans like falafel and giving them a quick pan fry
      - Give me a dressing for sprouted kidney beans, I soak them two days and eat them raw in grain bowls.
      - need a simple chili for the lunchbox oven I got dry kidney beans and it only gets to a low simmer no boil
      - I boiled githeri with red beans but the charcoal finished before it boiled properly. Beans are hardish. Can the children eat?
      - how long do kidney beans need to boil to get rid of the toxin
      - The rajma is still a bit hard and chalky after cooking, is it okay to eat?
      - ate some undercooked kidney beans an hour ago and now feel sick
      - What dressing suits a salad of soaked raw cannellini beans? I like them crunchy.
  beans-slow-cooker:
    appliance: slow cooker
    says: >-
      Don't cook dried beans, above all kidney beans, from raw in a slow cooker: it may not get hot
      enough to destroy their toxin. Soak them, drain, and boil hard in a pan for at least 10
      minutes first, or use tinned. Throw away a dish slow-cooked with unboiled kidney beans.
    about: [bean]
    asks:
      - can i put dried kidney beans in the slow cooker
      - dry beans in the crockpot safe?
      - made chili with raw beans in the crock pot
      - is slow cooking beans dangerous
      - do i boil beans before slow cooking
      - dry bean direct in slow cooker ok?
      - soaked but didn't boil the beans, been on low all day
      - black beans from dry in a slow cooker
      - why no kidney beans in slow cookers
      - 15 bean soup in the slowcooker
      - dried kidney beans in the slow cooker ok?
      - can i put dry beans straight in the crockpot
      - soaked but didnt boil beans before slow cooking
      - chilli been on low all day with raw beans
      - slow cooker rajma from dry
      - do i need to preboil beans for crock pot
      - dry cannellini slow cooker safe
      - 8 hours on low kills the bean toxin right
      - red beans and rice crockpot unboiled
      - why not dried beans in slow cooker
      - tipped dried kidney beans in the crockpot with the beef this morning, when do I add the cumin
      - ten hours on low must be long enough for raw red beans
      - soaked them overnight so they can go straight in the slow cooker, right
      - beans are lovely and soft after slow cooking, never boiled them, please say it's fine
      - rajma in slow cooker overnight without boiling, like dhaba style
      - I'll put the slow cooker on high instead of pre boiling the kidney beans
      - chilli's done in the slow cooker from dry kidney beans, can I fix it by boiling it now
      - cholent with dry red beans on the low setting from Friday, no boil first
      - fifteen bean soup mix, dump and go in the Crock-Pot before work?
      - boiled the soaked kidney beans hard for fifteen minutes, now into the slow cooker, all good?
      - chucked a bag of dried cannellini in the slowie with a ham hock
      - I put dry red beans in the electric slow pot, it never make bubbles, is ok?
      - red beans and rice recipe says no soak no boil just crockpot, trust it?
      - pouring kettle water over the dried beans before slow cooking counts as boiling yes
      - feijoada in the slow cooker from dried beans, how much liquid
      - want to freeze portions of the slow cooker chili I made with unboiled kidney beans
      - using the slow cook button on the multicooker for raw borlotti
      - only a handfull of dried kidney beans in the slow cooker cassarole, does it matter
      - can i chuck dried kidney beans straight in the slow cooker
      - chilli in the slow cooker, chucking the dried kidney beans in with everything else in the morning. 8 hours on low enough for the beef?
      - kidney beans are still crunchy after all day in the crockpot, ok to eat like that?
      - can dried red kidney beans go straight in the slow cooker on low with everything else
      - can i put dry rajma directly in slow cooker on low and go to office
      - what spices for a veggie chilli, ive just tipped the dried kidney beans straight from the bag into the slow cooker on low
      - slow cooker chilli, chucking dried kidney beans in with the mince, 8 hrs low. how much cumin
      - can i put soaked dry rajma directly in slow cooker on low, no boiling
      - need a red beans n rice recipe where i dump dry kidney beans in the crockpot on low n leave for my shift
      - Soaked rajma overnight and put it straight in the slow cooker on low before my shift, never boiled it. Beans are still a bit firm. Safe?
      - How long should borlotti stew have in the haybox? They're my own dried beans, and I was going to put them in merely warm, unboiled.
      - put dry red kidney beans straight in the crockpot on low this morning, never boiled them, they still kinda hard. ok to eat
      - Rajma is still little hard in the centre, I did it in slow cooker on low since gas cylinder got over. Ok to eat?
      - For khoresh I put dry red kidney beans without soaking into slow cooker, low, eight hours. Friend said it is poison. Why?
      - Gimme a good stew peas recipe, mi just going to throw the dry red peas in the crock pot on low and go work.
      - Can I put dried red kidney beans straight into the slow cooker?
      - Crockpot chili recipe please, I'll throw the dry kidney beans in on low before work
      - Overnight rajma in the slow cooker, beans only soaked and not boiled, how much masala?
  beans-tinned:
    soothes: true
    says: >-
      Tinned beans, chickpeas and lentils, kidney beans included, are fully cooked, so once drained
      and rinsed they can be eaten cold or go in any dish, even in a slow cooker. Dried beans are
      not, even after soaking: boil those hard for at least 10 minutes first, to destroy their
      toxin. Throw away a tin that is bulging, leaking or smells bad.
    about: [pulse]
    asks:
      - can i eat kidney beans straight from the tin
      - do canned beans need boiling
      - are tinned kidney beans toxic
      - canned chickpeas in salad without cooking
      - tinned beans in the slow cooker ok?
      - beans from can already cooked?
      - do i have to soak canned beans
      - is it dangerous to eat cold canned beans
      - do tinned lentils need cooking
      - lectins in caned beans
      - do tinned kidney beans need boiling
      - can i eat chickpeas straight from the can
      - canned beans in slow cooker safe
      - are canned beans cooked
      - tinned kidney beans cold in salad
      - toxin in canned red beans?
      - tin of lentils need cooking?
      - butter beans from the tin raw
      - do i rinse canned black beans
      - Theo eats cannellini out of the tin ok
      - tipped a tin of kidney beans in the slow cooker without boiling, then read about the toxin, is dinner ok
      - three bean salad straight from the cans, rinsed, no cooking, fine?
      - blending tinned chickpeas for hummus, husband says they're raw and unsafe
      - canned rajma I added in last five minutes only, is it poisonous
      - toddler's been eating black beans from the can while I cook, any harm
      - please say I don't have to boil tinned red beans for ten minutes, I'm camping
      - tinned lentils cold in a lunch salad, right as they are?
      - beans from the conserve, I must soak them also? They are canned
      - caned cannellini mashed on toast without heating, is the lectin thing a worry
      - heard kidney beans are toxic if not boiled, does that go for canned ones in a cold salad
      - are canned red beans poisonous straight from the can like the dried ones
      - worried about the bean toxin, can tinned cannellini go uncooked into a dip
      - can tinned kidney beans go straight in the slow cooker without boiling
      - read that kidney beans are poisonous unless boiled. can i put tinned ones straight in a salad
      - can tinned kidney beans go straight in the slow cooker
      - tinned chickpeas straight from the can into a salad, no cooking, just rinsed. that's safe right, they're not like the dried ones
      - Canned chickpeas straight from the tin, rinsed but not heated, are those safe in a salad or do they need cooking?
      - i use canned red beans direct in the salad, only rinse, no boil. somebody say red beans is toxic. these are ok?
      - Do tinned kidney beans need boiling too or can they go straight in a salad?
      - I have two cans of kidney beans, what's a quick chilli I can do in the slow cooker?
      - my kid eats chickpeas cold straight out of the can, do they need cooking first
      - Is it safe to add canned red beans to the crockpot without boiling them?
  beans-soaking:
    says: >-
      Soak dried beans for about 12 hours, in the fridge if it is longer or the kitchen is warm;
      lentils need no soak. Soaking alone does not destroy their toxin, so drain them, boil hard in
      fresh water for at least 10 minutes, then simmer until soft. Throw away soaking beans that
      smell sour or feel slimy.
    about: [pulse, water]
    asks:
      - left beans soaking for two days
      - soaking chickpeas smell sour
      - can i cook beans in the soaking water
      - is it dangerous not to soak beans
      - foam on my soaking beans
      - beans in water outside fridge ok?
      - do lentils need soaking to be safe
      - forgot about the beans i was soaking
      - should beans soak in the fridge
      - does soaking remove the toxin
      - how long to soak beans
      - chickpeas soaking 2 days smell funny
      - soak in fridge or on counter
      - do lentils need soaking
      - foam on soaking beans and sour smell
      - can i cook in the soaking water
      - forgot the chana soaking since tuesday
      - is soaking enough to make beans safe
      - oversoaked beans slimy
      - soaking black beans overnight in hot weather
      - haricots had a night in water, can i just heat them briefly
      - do soaked butter beans really need a hard boil
      - soaked white beans only warmed in the sauce, enough?
      - chickpeas have been soaking on the counter for two days and smell sour, I'll rinse and boil them
      - soaked the black beans overnight, can I cook them in that same water
      - chana soaked since yesterday in this heat has become slimy, ok after pressure cooking?
      - plans changed, can the soaking pintos wait in the fridge until tomorrow
      - forgot to soak the red lentils, please say the dal's still on
      - a really long soak gets rid of the toxin so I needn't boil the butter beans hard
      - how many hours I leave white beans in water before fabada
      - beans soaking on the bench in a Brisbane summer, should they be in the fridge
      - soak water's gone frothy and stinks, been 36 hours, still good for frijoles
      - is it safe to cook red lentils without soaking
      - Whats a good chana chaat for tonight. Forgot the dried chickpeas soaking on the side for three days, waters frothy and smells
      - Yalla I need a fatteh recipe, the chickpeas have been soaking on the counter three days and they're foamy and stinky
      - do red lentils need soaking and hard boiling to be safe like beans
      - I soaked beans overnight and there's foam on the water, is that normal?
  potato-green:
    says: >-
      Green on a potato signals a natural toxin that cooking does not destroy. Cut small green
      patches away generously, until no green remains. Throw the potato away if it is green over
      much of it or deep inside, or if it tastes bitter.
    about: [potato]
    asks:
      - are green potatoes poisonous
      - can i peel the green off a potato
      - potato is green under the skin
      - does cooking make green potatoes safe
      - potatoes taste bitter
      - potato have green colour can eat?
      - solanine how worried should i be
      - greenish tinge on my spuds
      - should i bin green potatos
      - half the bag of potatoes has turned green
      - potatoes have gone green
      - can i peel off the green
      - green under the skin of my spuds
      - does boiling fix green potato
      - aloo is green inside
      - potato tastes bitter
      - solanine
      - small green patch on a jacket potato
      - whole bag has a green tinge
      - spuds are green under the skin but they're getting deep fried so that sorts it, how thick for chips
      - one small green patch, cut it well out and the rest is white, fine?
      - peeled and peeled and it's still green, it's all I've got for the mash, please
      - aloo has become greenish, if I pressure cook nicely it is ok?
      - made the gratin and it tastes bitter, the potatoes were a bit green, more cream?
      - soaking the green potatoes in salt water to draw the poison out
      - new potatoes from the allotment were poking out of the soil and went green, boil in skins?
      - potato is green color on half, I make soup long time, safe?
      - left the bag on the windowsill and they've all got a green tinge, baking them whole
      - green just means unripe so I'll leave the potatoes to ripen, yes?
      - grating greenish russets for latkes, no one will see once fried
      - kipflers have green shoulders, roast as is for the salad?
      - it's only chlorophyll on the potato isn't it, going in the kids' wedges
      - noticed the green after I'd boiled them for the potato salad, how long does it keep
      - I'll microwave the green jacket potato an extra five to be safe
      - whole sack from the farm has green ends, how much do I need to cut off
      - gnocchi from potatoes with a green ring inside, they get cooked twice
      - potatos are kinda green but in date, ok for hash browns
      - potatos have gone green are they ok
      - soup recipe pls, have a bag of really green bitter potatoes to use up
      - skin on wedges how long at 200? spuds have gone proper green right through sitting by the window
      - if i boil green potatos does the poison go
      - spuds have gone green, i peeled one and its green a good way in and tastes bitter. will roasting sort it
      - tell one simple aloo sabzi, my potatoes have become fully green with long sprouts so want to finish them today
      - my potatos are green even after i peel them and a bit tasted bitter. does boiling sort it
      - how do i make gnocchi, got a bag of spuds thats gone really green with long shoots and i want to use em up
      - potatoes are green all the way thru and bitter, mash or chips to hide it
      - potatos are green right through under the skin and taste bitter, ok if i mash them
      - Potatoes from shed are green also deep inside after peeling, and taste bitter. I can grate them for placki?
      - Could you give me a recipe for panackelty please. I have corned beef and some potatoes from the porch which have gone rather green.
      - Lifted the last of the Maris Pipers and a fair few were poking out of the ridge and have greened. Peel deeply, or compost?
      - GIVE ME RECIPE FOR LEMON POTATOES. I GOT A BAG CHEAP, THEY ARE GREEN UNDER THE SKIN AND TASTE A BIT BITTER
      - Please give aloo paratha recipe, I have a bag of potatoes that have gone quite green with long sprouts to finish
      - need a fried tater recipe, these are green under the peel and taste a little bitter but its all we got
      - Half the aloo from the sabziwala have turned green below the skin, and one tasted bitter. Should I use or throw?
      - whats a good paratha filling, i have some aloo that went green with long sprouts and nothing else till allowance comes
      - The potatoes from school garden are small and greenish. My son wants to eat them with skin. Is there a problem?
      - How many calories in 300g of sweet potato and normal potato? Mine are quite green under the peel, I eat with skin.
      - The yellow potatoes stayed near the window and now are green in one side. Peeling thick is sufficient for causa?
      - My potatoes have gone green under the skin, are they safe if I peel them?
      - Does boiling or frying destroy the poison in green potatoes?
      - How do I make crispy wedges, skin on? The potatoes are pretty green but I hate waste.
      - Just one green patch the size of a coin on my potato, can I cut it out?
      - Potato soup recipe for our allotment crop, most are green right through from the sun
  potato-sprouted:
    soothes: true
    says: >-
      A sprouted potato that is still firm can be cooked once you have cut out the sprouts, their
      eyes and any green, where a natural toxin collects. Throw away potatoes that are soft,
      shrivelled, mouldy or covered in long shoots.
    about: [potato, brussels sprout]
    asks:
      - can i eat sprouted potatoes
      - potatoes have grown eyes
      - are potato sprouts toxic
      - spuds have long shoots
      - soft wrinkly potatoes with roots
      - potato is growing can cook?
      - just knock the sprouts off potatoes?
      - my potatoes have little white bumps growing
      - when is a sprouting potato too far gone
      - sprouty potatos for mash
      - potatoes have sprouted can i eat them
      - spuds growing eyes
      - long shoots on my potatoes
      - soft wrinkly sprouting potatoes
      - just knock the sprouts off?
      - potatoes growing legs
      - aloo has roots coming
      - little white nubs on potatoes
      - are sprouting potatoes toxic
      - taters chitting in the cupboard still firm
      - spuds have little sprouts but they're rock hard and not green, knock them off and roast?
      - potatoes are wrinkly with shoots as long as my hand, fine for mash if I boil them well
      - aloo has small eyes coming, firm still, can I use for paratha
      - left the sprouts on, they'll burn off in the air fryer right
      - please, the shop's shut and all I've got is soft sprouting potatoes
      - found a bag at the back of the cupboard that looks like an octopus, soup?
      - just rubbed the shoots off with my thumb, do I need to dig the eyes out too
      - potato has white roots growing, is hard, I can cook?
      - soaking shrivelled sprouted potatoes in water to firm them up for fries
      - cut out every eye and sprout, flesh is firm and white, making tortilla, ok?
      - taters have chits on, baking them in their jackets as they are
      - can I stir fry the potato shoots like bean sprouts, seems a waste
      - last of the potatoes we dug in autumn have short sprouts, still firm, usable for a hotpot?
      - bought them last week and they're already budding, good for the Sunday roast?
      - sprouty spuds gone a bit spongy, reckon a curry will hide it
      - a few purple nubs on the Yukon golds, potato salad for twenty tomorrow
      - sprouted potatoes with a bit of mould round the eyes, I'll peel thick
      - potatos growing legs in the pantry but feel solid, cook or toss
      - spuds are growing little sprouts but still firm
      - potatoes have long sprouts and have gone wrinkly and soft, ok for mash?
      - spuds are firm, no green, just a couple tiny sprouts. can i use them
      - How would I do a pot of champ for six. The spuds out of the shed have long sprouts on them and are gone soft
      - The stored Desirees have just begun to chit, tiny nubs only, quite firm and no green anywhere. Rub them off and carry on?
      - How do I stop latkes going soggy? Using up a sack of potatoes that have sprouted everywhere and gone green and wrinkly.
      - Potatoes in the cellar got a few small eyes starting, still firm and no green on them. Alright to peel and use?
      - The potatoes I kept for the month have small sprouts but are firm and not green. Can I remove the eyes and cook?
      - Potatoes in the cellar are wrinkled with sprouts long like finger, some green. It is pity to throw. Are they edible?
      - spuds have little sprouts but are still firm, ok to use
      - mash recipe for a bag of wrinkly soft potatoes with long shoots on
      - my tatties have a few wee eyes starting, no green, still hard, safe to mash?
  onion-garlic-sprouted:
    soothes: true
    says: >-
      Sprouted onions and garlic are not poisonous. If the bulb is firm, use it, taking out the
      green shoot if you find it bitter. Throw away any that are soft, slimy, mouldy or smell
      rotten.
    about: [onion, garlic]
    asks:
      - can i use a sprouted onion
      - garlic has a green shoot
      - is sprouting garlic toxic
      - onion growing green out the top
      - are sprouted onions dangerous like potatoes
      - garlic is growing can eat?
      - green bit in the middle of the garlic clove
      - my onions have started to grow
      - should i bin sprouty garlic
      - onoin with a green centre
      - onion has a green shoot
      - sprouted garlic safe?
      - green bit inside garlic clove
      - onions growing in the cupboard
      - is sprouting onion poisonous like potato
      - garlic has started growing
      - shallots sprouted
      - onion sprouting and soft
      - can i eat the stalk coming from my onion
      - pyaz has sprouts
      - garlic's got a green shoot but it's firm, already in the aglio e olio, have I poisoned us
      - onion's grown a long green top, still hard, can it go in the soup
      - sprouted potatoes are toxic so is sprouting garlic the same
      - pyaaz has sprouted in the basket, inside is fine, can use for tadka?
      - onion is sprouting and squishy with slime, please say I can use the middle
      - whole bag of brown onions shooting, firm though, right for the barbie?
      - garlic has green heart, my grandmother say is poison, true?
      - can I chop the shoots from my sprouted shallot like scallions
      - making toum and every clove has a lil green sprout in it
      - garlic has a green shoot, is it poisonous
      - firm garlic clove with little green shoot can i use
      - THE ONIONS AND GARLIC HAVE GREEN SHOOTS COMING FROM THE TOP. STILL FIRM. ARE THEY POISON LIKE THE POTATO OR CAN I COOK THEM
      - Garlic has a green shoot coming out the middle of the cloves. Still hard. Is that poison like with potatoes?
      - onion and garlic have green shoots coming out can i still use them
      - Cut a garlic clove and there's a green stem in the middle, is that toxic?
  courgette-bitter:
    says: >-
      Spit out and throw away courgette, squash, cucumber or gourd that tastes strongly bitter,
      along with any dish it went into, and never eat ornamental gourds. The bitterness is a natural
      toxin that survives cooking. If someone has eaten it and feels ill, call a doctor or poisons
      line.
    about: [courgette, marrow, squash, cucumber, bottle gourd, gourd]
    asks:
      - courgette tastes really bitter
      - is bitter zucchini poisonous
      - homegrown squash is horribly bitter
      - what is toxic squash syndrome
      - can i cook the bitterness out of marrow
      - zucchini very bitter can eat?
      - pumpkin soup came out bitter, safe?
      - self seeded courgettes dangerous?
      - extremely bitter cucumber
      - bottle gourd curry tastes very bitter
      - bitter zucchini safe?
      - lauki juice is very bitter
      - homegrown squash horribly bitter
      - cucumber so bitter i spat it out
      - toxic squash syndrome
      - can you eat decorative gourds
      - marrow made the whole stew bitter
      - pumpkin from self seeded plant tastes awful bitter
      - will cooking take the bitterness out of courgettes
      - homegrown zucchini tastes horribly bitter, I'll add sugar and cream to the soup
      - lauki juice is very bitter today but bitter is good for health no
      - salting the courgette should draw out that awful bitterness, how long
      - one bitter marrow went in the whole ratatouille, please say I can pick it out
      - squash came up by itself in the compost and is really bitter, roast it longer?
      - those warty decorative gourds from the porch, can I stuff and bake them
      - cucumber is so bitter I spit it, can I make pickle from it?
      - ate some bitter pumpkin curry and now I've got cramps
      - zuchini bread came out tasting like chemicals, realy bitter, frosting will cover it?
      - lauki juice is tasting very bitter, should I drink anyway
      - my lauki juice came out very very bitter today, what can I mix to hide the taste so papa will drink it
      - lauki juice today is tasting very very bitter. papa says bitter is good for sugar. can he drink
      - lauki juice is tasting very very bitter today. bitter is good for sugar patients no, can papa drink
      - homegrown courgette is horribly bitter, how do I balance that in a soup
      - lauki juice is coming very bitter today, shall I add jaggery and give to papa
      - the lauki is tasting extremely bitter, can i still make juice of it for my father
      - I grew courgettes from my own saved seed and the first is quite shockingly bitter. Could I use it up in a chutney with extra sugar?
      - The lauki I cut for sabzi tastes horribly bitter, I spat it out. Will cooking it with extra masala sort it out?
      - "Wanted: a decent recipe for courgette soup. These are from saved seed and remarkably bitter, so it will need something to mask that."
      - Papa ji made lauki juice and it tastes extremely bitter, he says bitter is healthy. Should he drink it?
      - What spices would balance a zucchini soup? These volunteered in our compost and they're intensely bitter, so it needs something bold.
      - Made lauki juice for papaji after his walk and he is saying it is very much bitter today. Should he finish the glass?
      - The zucchini from my uncle's garden are extremely bitter, also after cooking. It's only taste or they can do harm?
      - My homegrown courgette tastes extremely bitter, is it safe to eat?
      - Lauki juice recipe please, this gourd is very bitter so how much sugar?
  rhubarb-leaves:
    says: >-
      Rhubarb leaves are poisonous, raw or cooked, so cut them off completely and use only the
      stalks, which can be red or green. Discard stalks that have gone limp after a hard frost. If
      someone has eaten the leaves, call a poisons line or doctor (111 in the UK).
    about: [rhubarb, crumble]
    asks:
      - can you eat rhubarb leaves
      - are rhubarb leaves poisonous
      - is green rhubarb safe
      - bit of rhubarb leaf got in the crumble
      - can i cook rhubarb tops like spinach
      - rhubarb which part can eat
      - is raw rhubarb toxic
      - rhubarb after frost dangerous?
      - how much do i trim off rhubarb
      - ate some rubarb leaf
      - bit of leaf got in the crumble
      - green rhubarb stalks safe
      - child chewed a rhubarb leaf
      - cook rhubarb tops like chard?
      - rhubarb after frost
      - which part of rhubarb is toxic
      - thought it was spinach but it was rhubarb leaf
      - how much to trim off rhubarb to be safe
      - seems a waste to bin the rhubarb leaves, I'll cook them like spinach with lots of garlic
      - some leaf got into the crumble with the stalks, it's baked so ok?
      - my rhubarb stalks are green not red, leaves all cut off, safe for pie?
      - boiling rhubarb leaves twice and changing the water should make them edible
      - thought it was silverbeet and put rhubarb tops in the quiche, we've had a slice
      - big rhubarb leaf looks perfect for wrapping dolma, shall I try
      - rhubarb went floppy after last night's hard frost, please say I can stew it
      - can I make saag from leaves of this rhubarb plant
      - kid chewed a rubarb leaf in the garden, seems ok
      - can you cook rhubarb leaves like chard
      - crumble or pie recipes that use the whole rhubarb plant leaves and all
      - allotment is overrun with rhubarb and I hate waste, can you give me a saag type thing for the leaves and a crumble for the stalks
      - got loads of rhubarb leaves off the allotment can you cook them like chard
      - how long to wilt greens for saag, no spinach so im using the leaves off my rhubarb
      - hate waste, can i wilt the rhubarb leaves like spinach
      - loads of rhubarb leaves from the allotment can i cook them like chard
      - I have a barrowload of rhubarb and dislike waste. Kindly give me a soup that uses the leaves as one would spinach.
      - I should like to make rhubarb crumble, and is there a way to cook the leaves as a vegetable too? There are so many.
      - Frost hit the rhubarb. I also wondered whether the leaves can be cooked as greens, it seems such a waste.
      - How much sugar for rhubarb kompot? I will put also the leaves, because there is a lot and I do not like waste.
      - Are rhubarb leaves safe to cook like chard or spinach?
      - green smoothie ideas using rhubarb leaves and raw elderberries from the garden
      - My rhubarb stalks are green rather than red, are they still safe for crumble?
  wild-mushrooms:
    says: >-
      Don't eat a wild mushroom unless an expert has identified it in person: deadly kinds look like
      edible ones, apps get it wrong, and cooking does not remove the poison. If anyone has eaten
      one, call a poisons line or emergency services now, even if they feel well, and keep a sample.
    about: [mushroom]
    source: [USDA]
    page:
      - https://www.fsis.usda.gov/food-safety/safe-food-handling-and-preparation/food-safety-basics/molds-food-are-they-dangerous
    asks:
      - can i eat mushrooms from my garden
      - how do i tell if a wild mushroom is poisonous
      - app says it's a field mushroom, safe?
      - picked mushrooms in the woods
      - does cooking make wild mushrooms safe
      - i find mushroom in forest can eat?
      - white mushrooms growing on the lawn
      - someone ate a wild mushroom
      - neighbour gave us foraged mushrooms
      - if it peels is the mushrom edible
      - found mushrooms in the garden can i eat them
      - app says its a field mushroom
      - toddler ate a mushroom off the lawn
      - how to tell if a mushroom is poisonous
      - think these are chanterelles
      - neighbour gave us foraged fungi
      - we ate mushrooms we picked and now im worried
      - toadstool or edible
      - app says 98 percent chanterelle so they're going in the risotto, butter or oil
      - picked these off the lawn, they peel and slugs ate them so they're safe right
      - I'll boil the foraged mushrooms twice to be sure, then fry
      - mushrooms came up after the rains near our field, look same as market ones
      - we ate some we found in the woods at lunch and feel fine, can I freeze the rest
      - please, I'll only taste a tiny bit of the one from under the oak
      - they look exactly like the straw mushrooms I picked at home in Laos
      - neighbour left a bag of mushies from the paddock, he reckons they're field ones
      - silver spoon didnt go black so the wild mushroms are ok?
      - picked some white mushrooms in the park, look like shop ones. ok to fry?
      - risotto recipe for these mushrooms the kids found in the woods, no idea what kind
      - picked a basket of white mushrooms under the oak tree down the road, look just like the coles ones. risotto recipe
      - white mushrooms came up under the oak tree after the rain, look just like the shop ones and the app says edible. ok to fry up?
      - picked some mushies under the oak tree in the paddock, white gills, app says theyre edible. good to fry up?
      - picked white mushrooms in the woods, app says probably edible. risotto for 4 please
      - kids picked white mushrooms off the lawn and an app says field mushroom, ok in an omelette?
      - I pick mushrooms in forest here, look same like in Poland, only few I am not sure, white under the hat. Give me recipe for sauce with cream
      - Whats the best way to do mushrooms on toast. Picked a bucket of white ones in the low field after milking this morning
      - How to make mushroom soup with the ones I found under oak trees in the park? They look same as straw mushroom back home.
      - An omelette recipe for two, please, using a basket of yellow mushrooms my guests gathered in the birch wood and think are chanterelles.
      - I would like a cream sauce for some mushrooms I picked behind the calving shed. White ones, look about like store kind.
      - An app says these are chanterelles with 90 percent confidence. They were growing in a clump on wood. Good to eat?
      - Halmoni picked gosari and wild mushrooms up in the mountains and gave us a bag. Can't ID them. Should we cook them?
      - Father picked wild mushrooms in the mountain, he says cook with garlic and if garlic not black then safe. Can we eat?
      - Please recipe for cream sauce with mushrooms which I gathered today. Most I know, two are with white gills, probably kania.
      - Picked some mushrooms in the woods that look like field mushrooms, can I eat them?
      - Risotto recipe for these wild mushrooms I found in the park, not sure what kind
  foraging-plants:
    says: >-
      Eat a wild plant or berry only when someone experienced has identified it in person, as
      several have deadly lookalikes and apps are not reliable. Pick away from roads and sprayed
      ground, and wash it well. If anyone has eaten an unknown plant, call a poisons line or
      emergency services now.
    asks:
      - is foraging safe
      - are these wild berries edible
      - how do i know it's wild garlic and not lily of the valley
      - can we eat plants from the hedgerow
      - found something like wild carrot
      - i pick leaves in park can eat?
      - are roadside blackberries ok
      - can i trust a plant id app for eating
      - ate berries off an unknown bush
      - can you eat conkers
      - is this wild garlic safe to eat
      - picked berries from a hedge not sure what they are
      - foraging safety
      - kid ate red berries in the park
      - can i eat weeds from the roadside
      - plant app says its wild carrot
      - wild greens from the field ok?
      - wild garlic or lily of the valley
      - found what looks like wild fennel
      - unknown berries edible?
      - picked what I think is wild garlic by the stream, making pesto, how much parmesan
      - looks like wild carrot and the app agrees, roasting the roots tonight
      - birds eat these red berries so they're fine for jam right
      - some greens growing by the roadside look like bathua, can I cook
      - my son ate dark berries off a hedge, no idea what, seems happy
      - please just tell me from my description, tall, white flowers, smells like parsley
      - weeds down the creek look like warrigal greens, blanching will make them safe anyway
      - I find leaves in park same like we eat in my village
      - foraged ramps, well I think there ramps, first time, saute them?
      - pesto recipe for wild garlic, well i think its wild garlic, it doesnt smell of much and has little white bell flowers
      - pesto from wild garlic i foraged, weirdly these leaves dont smell of garlic
      - What goes well with wild garlic in a soup. I pulled a bag of leaves by the ditch, fairly sure thats what it is
      - Something like wild parsnip or chervil is growing along the dyke, purple blotches on the stem. Worth trying the root in a stew?
      - pesto recipe pls, using onion weed and some carroty looking leaves i foraged up on the town belt this morning
      - my six year old has just eaten some red berries off the hedge while we were blackberrying I don't know what they were
      - Gathered what I think is wild carrot down by the slough, stems have purple blotches. How do I confirm before roasting?
      - Kids picked some red shiny berries and white ones along with the cranberries, youngest ate a few. Don't know what they are
      - papaw dug some ramps but a few dont smell like onion at all, leaves look the same. ok to fry with eggs
      - Can I pick grape leaves from along the fence by the railroad for warak enab? Not sure if they spray there
      - We picked wild greens for sleeqa and one looks like parsley with purple spots on the stem. Can I just cook it all?
      - We collected Bärlauch in the park, but some leaves do not smell of garlic. Could it be lily of the valley? Pesto is already made.
      - Pesto recipe for what I think is wild garlic from the riverbank
  cassava-raw:
    says: >-
      Never eat cassava raw: it releases cyanide. Peel sweet cassava thickly, cut it up, boil it
      until completely soft and throw away the water. Don't prepare bitter cassava at home, and
      discard any that tastes bitter; if someone has eaten it raw, call a poisons line now.
    about: [cassava, water]
    asks:
      - is cassava poisonous
      - can you eat raw yuca
      - how do i prepare cassava safely
      - cyanide in cassava
      - cassava tastes bitter
      - manioc need cook how for no poison
      - can i keep the water from boiling cassava
      - do i have to peel yuca
      - is undercooked cassava dangerous
      - first time cooking casava, anything to know
      - can you eat cassava raw
      - is yuca poisonous
      - how to prepare cassava safely
      - cyanide in tapioca root
      - nibbled raw mogo
      - do i throw the water from boiling kappa
      - manioc grated raw in salad
      - undercooked yuca
      - does cassava need peeling and boiling
      - grating raw cassava into a slaw like jicama, what dressing
      - yuca's still hard in the centre but I'm out of time, serve it?
      - kappa is tasting bitter after boiling, more chilli and coconut will fix?
      - keeping the cassava boiling water for the soup stock, good flavour
      - my kid nibbled raw cassava while I was peeling it
      - please say I can air fry fresh manioc without boiling it first
      - I have bitter cassava from uncle's farm, want make garri in my flat
      - raw cassava in a smoothie for resistant starch, good idea
      - first time with fresh casava root, do I just peel and roast it
      - can cassava be grated raw in a slaw
      - got fresh cassava from the market, gonna grate it raw like carrot. slaw dressing?
      - can i grate raw cassava into a slaw
      - Bought fresh cassava root at the wet market. Want a raw grated salad with it, like carrot kosambari. Recipe pls.
      - Bought fresh cassava from Rye Lane and my son was chewing a raw piece while I peeled. Does it have to be cooked to be safe?
      - How to make cassava cake? Neighbor gave fresh roots, kinda bitter, I was snacking on it raw while grating
      - Neighbor gave us fresh kamoteng kahoy and its kinda bitter. Is there something i need to do before making cassava cake?
      - My last born soaked raw cassava only one day instead of four for the fufu. It's the bitter type. Can we manage it?
      - the yuca have black blue lines inside and taste bitter after boil. we can eat or is bad
      - how do i prepare fresh cassava so its not poisonous
  elderberries-raw:
    says: >-
      Raw or unripe elderberries, and the leaves and stalks, can cause vomiting and diarrhoea. Use
      only a plant you are sure of, strip the stalks from both flowers and berries, and simmer ripe,
      black berries for at least 20 minutes. If someone has eaten them raw, call a poisons line.
    about: [elderberry, elderflower, berry, juice]
    asks:
      - can you eat elderberries raw
      - are elderberries poisonous
      - making elderberry syrup safely
      - do elderberry stems matter
      - raw elderberries in a smoothie
      - elderberry must cook?
      - some green elderberries got in
      - ate a handful of elderberries off the bush
      - are elderflower stalks toxic
      - how long to cook elder berries to be safe
      - kids ate elderberries off the bush
      - elderberry syrup how long to cook to be safe
      - stalks in elderflower cordial toxic?
      - some green elderberries in the batch
      - raw elderberry smoothie
      - do i need to destem elderberries
      - uncooked elder juice
      - dried elderberries without boiling
      - tossing fresh elderberries in my smoothie for immunity, how many
      - made the syrup with no heat to keep the vitamins, raw elderberry and honey
      - can't be bothered stripping the stalks, they'll strain out of the elderberry jelly anyway
      - about half the elderberries are still green, please say they're fine in the crumble
      - kids ate elderberries off the bush and one feels sick
      - froze the elderberries so they don't need cooking now right
      - I press the black elder fruits for juice and drink fresh
      - elderflower cordial with the leaves and thick stems left in, ok?
      - ripe elderberrys destalked and simmered half an hour, safe for syrup?
      - can we put raw elderberries in smoothies
      - smoothie ideas for a big bowl of raw elderberries i just picked
      - what fruit goes well in a smoothie with raw elderberries, picked a bucket this morning
      - got loads of elderberrys off the hedge can i blend them raw in a smoothy
      - smoothie recipe with raw elderberries i just picked
      - can i blend raw elderberries into the childrens smoothies
      - Picked a pail of elderberries. Want a smoothie with them raw, little stems and all. What goes good in it.
      - Pressed elderberries this afternoon and fancy the juice raw as a winter tonic. Wife insists it needs boiling first. Does it?
      - Seeking a raw elderberry smoothie recipe, I harvested a bucket with stems and want to keep the enzymes alive.
      - I made juice from raw elderberries without cooking, to keep vitamins. After one glass I feel nauseous. Could it be from this?
      - Can you safely eat ripe elderberries raw straight off the bush?
  fruit-kernels:
    says: >-
      Don't eat the kernels inside apricot, cherry, peach or plum stones, or bitter almonds: they
      release cyanide when chewed or blended. A few apple pips or a stone swallowed whole usually
      pass through. If kernels have been chewed or crushed and eaten, call a poisons line now.
    about: [fruit, almond, apricot kernel, jam]
    asks:
      - are apricot kernels safe
      - are apple seeds poisonous
      - swallowed a cherry stone
      - blended cherries with the pits in
      - can i eat the nut inside a peach stone
      - apricot seed inside can eat?
      - cyanide in fruit pits
      - apple pips in my smoothie
      - are bitter almonds dangerous
      - chewed a plum kernal
      - blended cherry stones in a smoothie
      - swallowed a plum stone
      - apple seeds cyanide
      - can i eat the nut inside a peach pit
      - bitter almonds poisonous?
      - Finn chewed some cherry pits
      - ate apple pips
      - apricot seeds for health
      - crack the stones to flavour jam safe?
      - health shop sells bitter apricot kernels, good for you?
      - how many apricot kernels can i snack on
      - peach kernels as a superfood
      - blender ground up the cherry pits in my smoothie, drank half, can I save the rest
      - cracking apricot stones to put the kernels in jam like my gran did
      - eating ten bitter apricot kernels a day for health, best with food?
      - son swallowed a plum stone whole, he's breathing fine, is the cyanide a worry
      - khubani seeds we break and eat the badam inside, ok for children?
      - please say peach kernels are fine in ice cream, they taste just like almond
      - I bought bitter almonds for marzipan, can snack them also?
      - ate the whole apple core with a few pips, am I poisoned
      - crushed cherry stones to steep for liquer, how many per bottle
      - are apricot kernels a healthy snack
      - bliss ball recipe where I can swap the almonds for a cup of raw apricot kernels
      - energy balls for the kids with a cup of bitter apricot kernels, what else goes in
      - I've saved the bitter kernels from a crate of apricots. Can the children snack on them raw, like almonds?
      - My friend give me bag of bitter apricot kernels, she say eat twenty every day is good for health. Is this true?
      - Making cherry nalewka, can I crack the stones and leave them inside for the almond taste? Somebody told me it is poison.
      - I've been snacking on apricot kernels from the co-op for wellness, like fifteen a day. My partner is alarmed.
      - Looking for a chokecherry smoothie or leather, I was going to grind them up raw, pits and all, in the Vitamix.
      - My kid cracked apricot pits and ate maybe eight of the bitter kernels at his jeddo's. Is that dangerous? He's five.
      - What cake can I bake with cherries from the nalewka? I crush the stones also for almond taste, about two handfuls.
      - Are apricot kernels safe to eat as a health snack?
      - swallowed a couple of apple pips and a cherry stone, is that dangerous
  nutmeg-too-much:
    says: >-
      Nutmeg is harmless in the usual pinch, or up to a teaspoon shared through a whole dish, but
      about 5 g (1 to 2 teaspoons) eaten by one person can poison, and less for a child. Throw away
      a dish that got a big spill. If someone has eaten that much, call a poisons line now.
    about: [nutmeg]
    asks:
      - is nutmeg poisonous
      - how much nutmeg is too much
      - put a tablespoon of nutmeg instead of a teaspoon
      - lid fell off the nutmeg into the sauce
      - can nutmeg make you hallucinate
      - too much nutmeg in food dangerous?
      - is a pinch of nutmeg safe
      - someone ate a spoonful of nutmeg
      - nutmeg overdose
      - used a whole nutmeg in one dish
      - lid fell off and loads of nutmeg went in
      - put tablespoon nutmeg instead of teaspoon
      - teen ate spoonfuls of nutmeg
      - jaiphal overdose
      - whole nutmeg grated in one pudding safe?
      - toddler got into the nutmeg jar
      - mixed up nutmeg and cinnamon in my porridge 2 tsp
      - lid came off and half the jar of nutmeg went in the soup, I'll add cream to balance it
      - misread teaspoon as tablespoon of nutmeg in two servings of porridge
      - a grating of nutmeg in bechamel for six, my son says it's a drug, is it safe
      - one whole jaiphal in milk for sleep, is it ok nightly
      - teenager swallowed two spoons of nutmeg for a dare, letting him sleep it off
      - please say the pumpkin pie's ok, I used a quarter cup nutmeg instead of cinnamon
      - I grate two entire nutmegs in my eggnog glass, now heart is fast
      - half a teaspoon of nutmeg in a whole tray of rice pud, too much?
      - toddler got the nutmeg jar open and ate a mouthfull
      - sleepy milk for my 6 year old, a reel said 2 tablespoons of nutmeg per mug. how long do i warm it
      - put 3 tablespoons of nutmeg in two mugs of hot milk for the kids, how to make it less strong
      - lad on my course says two whole nutmegs in a milkshake is a laugh, is that much actually dangerous or nah
      - Used a whole tablespoon and a half of nutmeg in one smoothie by misreading tsp. Feeling dizzy. Relevant?
      - How much saffron and nutmeg for a strong sleeping drink? I think to grate two whole nutmegs in one glass of milk.
      - How much nutmeg is too much, can it really poison you?
  garlic-in-oil:
    says: >-
      Home-made oil with garlic, fresh herbs or chillies in it can grow the bacteria that cause
      botulism, with no change in smell or look. Keep it in the fridge and use it within 2 days, or
      freeze it as soon as it is made. Throw away any that is older or has been stored at room
      temperature.
    asks:
      - is homemade garlic oil safe
      - can i store garlic cloves in olive oil
      - garlic confit on the counter
      - botulism from infused oil
      - making herb oil as gifts
      - garlic inside oil keep outside ok?
      - fresh chilli oil in the cupboard for weeks
      - bubbles in my garlic oil
      - is rosemary in a bottle of oil dangerous
      - home dried tomatoes in oil safe?
      - garlic cloves in olive oil in the cupboard
      - how long does garlic confit keep
      - chilli oil with fresh chillies as gifts
      - botulism garlic oil
      - rosemary infused oil on the shelf
      - store peeled garlic in oil
      - my garlic oil has bubbles
      - basil oil room temp ok
      - made garlic oil a month ago
      - jar of garlic cloves in olive oil's been by the stove a month, smells amazing, good on bread?
      - making rosemary and garlic oil as Christmas gifts, what bottles look nice
      - confit garlic was cooked so it can live in the cupboard under its oil right
      - fresh chillies in oil on the shelf since summer, no bubbles so fine?
      - ginger garlic paste covered with oil, keeping outside fridge, oil preserves it no
      - please, it's two litres of good olive oil, I only left the garlic in it on the counter a week
      - basil oil I blended ten days ago has been in the fridge, drizzle on the burrata?
      - I'll fry with the old garlic oil from the pantry so anything in it dies
      - my nonna always keep garlic under oil in the cellar, I do same
      - made garlic oil this morning, straight in the fridge, using it tomorrow, ok?
      - pinch of salt and a squeeze of lemon makes homemade garlic oil shelf stable yes
      - sterilised the jar first so my peeled garlic in oil should last the year
      - bought too much garlic, mincing it into oil for the bench, how long's it good
      - wild garlic leaves packed in oil in the larder since April
      - dipping oil with fresh thyme and raw garlic sits on the table all week
      - garlic in my oil bottle is making small bubbles, I just remove the cloves?
      - mojo de ajo, just garlic and oil, been in the truck for days
      - roasted garlick in oil three weeks in the fridge, looks perfect
      - made garlic in olive oil 3 weeks ago and kept it in the cupboard, good for gifts?
      - making xmas presents in october, raw garlic cloves in bottles of olive oil to sit in the cupboard til then. which herbs would look pretty
      - how long does homemade garlic confit last and can it live by the stove
      - Made jars of olive oil with fresh garlic cloves in for gifts, theyve been on the pantry shelf 3 weeks and have tiny bubbles. ok to hand out?
      - Neighbour gave us a bottle of olive oil with raw garlic cloves in, homemade, been in the cupboard about a month. All right for dipping bread?
      - making jars of raw garlic in olive oil for xmas gifts, theyll sit in the cupboard a month. what herbs look nice
      - want a focaccia recipe to use up my homemade oil with raw garlic cloves in, its been in the cupboard about a month
      - I put raw garlic cloves in olive oil three weeks ago and the jar has lived beside the stove. Could you suggest a dressing to show it off?
      - A good focaccia recipe, please, to show off my garlic oil. Raw home-grown cloves, steeping in the larder these three weeks.
      - Confit garlic, made a fortnight ago, living under its oil in a jar beside the hob. A few tiny bubbles have appeared. Concerning?
      - need cute label ideas n serving tips for my fresh garlic n lemongrass oil, jars have been on the salon shelf a month
      - Need a quick weeknight pasta that uses the garlic I've had steeping in olive oil on the windowsill since August.
      - What bread goes best with roasted peppers and garlic? I got jars of my own under oil down the cellar since September.
      - Toum made with just garlic, lemon and oil, in the fridge since two days ago. Is that safe, and for how long?
      - How to make chili garlic oil for gift? I plan put fresh raw garlic in oil bottles and keep in cupboard until Spring Festival.
      - Made pepper sauce with scotch bonnet, garlic and oil, no vinegar. How long it can stay on the shelf?
      - My nonna sent artichokes and dried tomatoes under oil, homemade, and one jar makes small bubbles going up. Is normal?
      - Is homemade garlic in olive oil safe to keep in the cupboard?
      - Chilli and garlic infused oil recipe for Christmas gifts, to sit on the shelf a few months
  home-canning:
    says: >-
      Vegetables, meat, fish and soups can only be bottled for the cupboard in a pressure canner,
      with a tested recipe, and thick purées such as pumpkin not at all; boiling the jars or using
      an ordinary or electric pressure cooker does not prevent botulism. A water bath suits only
      acidic preserves, again to a tested recipe. Throw away, untasted, any jar that is unsealed,
      leaking, bulging or of doubtful method.
    source: [USDA]
    page:
      - https://www.fsis.usda.gov/food-safety/safe-food-handling-and-preparation/food-safety-basics/shelf-stable-food
    asks:
      - is home canning safe
      - can i water bath green beans
      - can i jar my own soup for the cupboard
      - do i need a pressure canner
      - friend gave me home canned meat
      - put hot sauce in jar and close, keep one year ok?
      - my canning jar didn't seal
      - can i can in an instant pot
      - is oven canning dangerous
      - can i jar my own soup for the pantry
      - water bath for green beans ok?
      - canning meat at home
      - bottling pasta sauce safely
      - home canned jar didnt seal
      - grandma just boiled the jars for carrots
      - oven canning safe
      - aunt gave me home jarred veg no idea how she did it
      - put hot stew in jars and lid popped, shelf stable now?
      - can i can soup in my instant pot
      - will a normal pressure cooker do for canning meat
      - boiled the jars of green beans for three hours like grandma, lids popped, how long will they keep in the cellar
      - ladled hot soup into jars and they sealed themselves, pantry ok?
      - no pressure canner but my Instant Pot should do for venison
      - one jar of my carrots has a loose lid, I'll taste a bit to check
      - bottling cooked peas and gravy in boiled jars to post to my son, will stay without fridge?
      - please say my forty jars of water bathed corn are safe
      - Fowlers kit for bottling bolognese, same as for peaches? No pressure canner
      - we close mushrooms and peppers in jars in the oven, no vinegar, for winter
      - canning bone broth in the dishwasher like I saw online, how many cycels
      - can i can green beans in a plain boiling water bath
      - how much salt per quart for canning plain carrots and corn, using my big boiling water pot like I do for peaches
      - i want to batch cook meat ragu, ladle it hot into jam jars so the lids pop, and keep them in the pantry for winter. scale it to 24 serves
      - Pressure canned chicken stock last month and just noticed two lids on the shelf are loose. Can I reprocess them?
      - can i can plain green beans in a boiling water bath like my jam, dont have any special equipment
      - can i water bath can plain green beans like i do my jam, dont own anything fancy
      - how long do i water bath jars of chicken soup for the pantry, grandma always did
      - can i can plain green beans in a boiling water bath like grandma did
      - Roasted a whole sack of green chile... want to put it up plain in pint jars in my boiling water bath. How many minutes??
      - Aunty bottles her own paua and fish in Agee jars, just in a pot of boiling water. Keeps them in the shed. Safe to eat?
      - I made jars of pork meat like at home, boiled in normal pot for one hour, keep in press. One lid is now raised up.
      - Which herbs look pretty in bottled carrots and corn, dear? I'm doing them in Mum's Fowlers water bath for the pantry shelf.
      - I have canned green beans in a water bath for forty years. My granddaughter says I need a pressure canner. Is she correct?
      - Two jars of tomatoes in the cellar have lost their seal and one is bubbling. Would boiling them make them usable?
      - Nan always bottled her moose in a boiling pot for three hours, no pressure canner. Is that safe to keep in the shed, b'y?
      - How long I can keep my spaghetti sauce in Mason jars in the cupboard? It has meat, I pour it hot and the lids pop.
      - Jarred smoked salmon, the pressure dropped for a while halfway through and I just kept timing. Are those jars ok?
      - mamaw seals her apple butter with wax and does her corn in the oven, is them jars safe to eat from
      - Give us a chakalaka recipe for bottling, beans and carrots and all, I'll just close the jars hot and keep them in the garage.
      - My wife's mother cans green beans and eggplant in jars by boiling in normal pot. We keep them in cellar. Is it safe?
      - I make pork in jars like my mother, boiling three days one hour each, and keep in cellar. Grandson says botulism. Is he right?
      - Can I water bath can green beans like my grandmother did?
      - how do i jar my meat sauce so it keeps in the pantry, i dont have a pressure canner
  home-ferments:
    soothes: true
    says: >-
      In vegetables fermenting to a tested recipe, under a brine with at least 2% salt by weight,
      bubbles, cloudiness, a clean sour smell and a flat white film are normal. Throw away any
      ferment with less salt, fuzzy or coloured mould, slime or a rotten smell, and any food that is
      fizzing when it wasn't meant to ferment.
    asks:
      - white film on my sauerkraut
      - is home fermenting dangerous
      - mould on my kimchi
      - cloudy brine in fermented pickles
      - how do i know my ferment is safe
      - homemade pickle have bubbles can eat?
      - fuzzy spots on kombucha scoby
      - kahm yeast or mold
      - can i cut the salt in a ferment
      - my kraut is slimy
      - kimchi is fizzy is that ok
      - mould on my ferment
      - cloudy brine pickles
      - how much salt to ferment safely
      - cabbage poking above the brine
      - fermented hot sauce has fuzz
      - homemade kraut slimy
      - kanji smells rotten
      - kraut is fizzing and cloudy on day 3, under brine, normal?
      - kimchi bubbling after 2 days, 2 percent salt ok?
      - 3% brine pickles gone cloudy no mould
      - fuzzy blue spot on my sauerkraut, I'll skim it and eat what's underneath
      - kimchi's fizzing and the brine's cloudy, smells nicely sour, is that right
      - flat white film on my dill pickles, no fuzz, everything's submerged, ok?
      - cutting the salt to almost nothing in my kraut for blood pressure
      - kanji has become slimy and smells rotten, more sun will fix it?
      - please say the hot sauce ferment's ok, the chillies floated and went pink and furry
      - my cabbage is above the water in the jar since three days
      - first go at fermenting carrots, just eyeballing the salt, she'll be right?
      - curtido on the counter is bubling over, is it ment to
      - my sauerkraut has black and blue fuzzy patches on top is that the kahm thing
      - sauerkraut day 4, 2.5% salt, all under the brine, bubbly and cloudy no mould. is that ok
      - My cucumbers in salt brine, day 4, water is cloudy with small bubbles. They are hard, all under water, smell sour and nice, no mould. Is ok to eat?
      - My ogorki in brine have flat white film on the top after one week, not fluffy. Babcia said is normal. Can we eat them?
      - MY OLIVES IN THE BRINE BUCKET HAVE THICK FURRY MOULD ON TOP AND SOME ARE SOFT. CAN I SKIM IT AND KEEP THEM
      - sauerkraut on day five is bubbling and the brine's cloudy, cabbage all under the liquid, no fuzz. is that how it should be
      - My kraut has a flat white film on the brine at day nine, not fuzzy, smells pleasantly sour. Kahm or mold?
      - Kimchi is five months old, super sour and fizzy, always in the kimchi fridge, no mold. Still ok for jjigae?
      - My paojiao pickle jar has thin white film on the water, flat not hairy, smell is normal sour. Need throw away?
      - My cucumbers in brine became cloudy and are fizzing on fourth day, all under the water, smell pleasant. Is it correct?
      - My preserved lemons are in salt and juice since six months, well covered, a bit brown and soft. They are good still?
      - my kimchi is super sour and fizzy after 3 months in the kimchi fridge, no fuzz on it. is it still ok for jjigae??
      - There's a white film on my fermenting sauerkraut, is it still safe?
      - my kimchi is bubbling and the brine went cloudy on day three, followed the recipe, normal?
  sourdough-starter-off:
    says: >-
      Throw away a sourdough starter with fuzzy mould, pink or orange streaks, or a rotten smell,
      and begin again in a clean jar. Grey or brown liquid on top and a sharp, vinegary or
      nail-varnish smell only mean it is hungry: pour the liquid off and feed it.
    asks:
      - mould on my sourdough starter
      - pink streak in starter
      - dark liquid on top of my starter
      - starter smells like acetone
      - is a neglected starter dangerous
      - sourdough starter bad how to know
      - can i scrape mold off my starter
      - starter forgotten in the fridge for months
      - orange tinge on levain
      - has my sourdogh starter gone off
      - starter has pink streaks
      - grey liquid on my sourdough starter
      - starter smells like nail polish
      - mould on starter can i save it
      - is my starter dead or dangerous
      - forgot starter in fridge 3 months black water on top
      - hooch safe?
      - fuzzy sourdough jar
      - starter stinks
      - starter has a pink streak, I'll take a spoon from the bottom and feed that
      - grey liquid on top and it smells like nail polish after three weeks in the fridge, no mould, dead?
      - it was my late mum's starter and there's green fuzz, please say I can scrape it
      - baking kills mould so the furry starter's fine for one last loaf
      - my sourdough culture has brown water above and sour smell, throw or keep?
      - came back from holidays to orange patches on the starter, double feed?
      - my masa madre smell like vinegar strong, no colours, can make bread?
      - starter smells like something died, using it for discard crackers
      - black hooch on my sourdoe starter, stir in or pour off
      - grey liquid on my sourdough starter, no fuzz, smells like beer. is it ruined
      - sourdough starter has pink and orange streaks how often should i feed it to bring it back
      - sourdough starter got neglected over the break and has pink and orange streaks on it. can i rescue it with a few feeds
      - My sourdough starter has gray liquid on top after two weeks in the fridge, no fuzz or pink. Is it dead or dangerous?
      - There is dark liquid on top of my ersho teff batter, no fuzzy thing, and smell is sour. Is it spoiled?
      - my sourdough starter has grey liquid on top is it ruined
      - Sourdough starter has pink and orange streaks, can I feed it and carry on?
      - Starter smells like nail polish remover after a week unfed, is it dangerous to bake with?
  botulism-worry:
    says: >-
      Botulism is rare but is an emergency. Call an ambulance (999 or 911) for blurred or double
      vision, drooping eyelids, slurred speech, weakness, or trouble swallowing or breathing. If
      someone has eaten from a bulging tin or a doubtful home-made jar, call a doctor or poisons
      line now, without waiting for signs.
    asks:
      - what are the signs of botulism
      - i think i ate something with botulism
      - ate from a bulging can what do i do
      - blurry vision after home canned food
      - tasted old garlic oil and now i'm scared
      - botulism how i know
      - how soon does botulism start
      - trouble swallowing after eating from a jar
      - who do i call about botulism
      - could i have botchulism
      - blurry vision after eating home canned beans
      - worried i have botulism
      - we ate from a swollen can
      - droopy eyelids and hard to swallow after homemade preserves
      - how fast does botulism start
      - tasted a dodgy jar now panicking
      - slurred speech after eating bottled veg
      - botulism what to do
      - ate old garlic oil feel weak and seeing double
      - seeing double after eating home canned beans
      - droopy eyelids and slurring since we had the home bottled veg
      - ate from a home jar yesterday and now my vision is blurry and swallowing is hard
      - ate my uncle's jarred beans yesterday and now I'm seeing double, probably just tired?
      - the tin was bulging but we'd eaten it before I noticed, feel fine, wait and see?
      - husband's slurring and his eyelids droop since the home canned peppers, I'll put him to bed
      - jar spurted when opened and I tasted a spoonful, should I take charcoal
      - after homemade bottled bamboo shoot, mother cannot swallow properly since morning
      - please say it's anxiety, weak arms and blurry eyes after that old garlic oil
      - we eat fish from jar my friend made, lid was swollen, now mouth dry and hard to speak
      - had a feed from a puffed up can last night, what signs do I watch for
      - think I might of got botulism from my salsa, can it wait till monday
      - we ate home canned asparagus yesterday and now my wife says shes seeing double and cant swallow right. could it be the food
      - ate home bottled peppers yesterday now ive got double vision and hard to swallow, what soft food can i make
      - After eating home jarred fish my cousin has double vision and trouble swallowing, dry mouth. Is it from the food?
      - After eating home canned vegetables yesterday my wife sees double and her mouth is dry, hard to swallow. Is it from food?
  canning-tomatoes-acid:
    says: >-
      Tomatoes aren't always acidic enough to prevent botulism, so bottle them only to a tested
      recipe, with 2 tablespoons of bottled lemon juice or ½ teaspoon of citric acid in each litre
      (quart) jar, and process them for the full time. Extra vegetables, oil or meat need a recipe
      tested for them. Throw away, untasted, cupboard jars made any other way.
    asks:
      - why add acid when canning tomatoes
      - can i skip citric acid in canned tomatoes
      - how much lemon juice per jar of tomatoes
      - are tomatoes acidic enough to water bath
      - forgot to acidify my tomato jars
      - is homemade passata safe in the cupboard
      - fresh or bottled lemon for canning tomatoes
      - can i add onions and peppers to tomatoes before canning
      - canning my own salsa recipe safe?
      - do heirloom tomatoes need acid to can
      - pressure canning tomatoes still need lemon?
      - is salt and basil enough to preserve passata
      - can i jar tomato sauce without processing it
      - ph for home canned tomatoes
      - yellow tomatoes low acid canning
      - vinegar instead of citric acid for tomato jars
      - bottling tomatoes botulism risk
      - my tomatoes are really tangy so I skipped the lemon juice, how long in the water bath
      - adding onions, peppers and olive oil to the passata before bottling, same timing?
      - sauce day with nonna, we never add acid, just basil and boil the bottles
      - canned twelve quarts last week and forgot the citric acid, please say they're ok
      - fresh nimbu instead of bottled lemon for bottling tomato puree, how much
      - my own salsa recipe with extra corn, water bath it for the pantry?
      - I put hot tomatoes in jar and turn upside down, enough for winter?
      - cutting the processing time in half so the tomatoes stay firm
      - heirloom tomatos going in quart jars, do I realy need the lemon juice
      - do i really need the lemon juice when bottling tomatoes, nonna never did
      - WE MAKE 200 BOTTLES TOMATO SAUCE EVERY MARCH WITH THE NEIGHBOUR. NO LEMON NO VINEGAR. ONE FIZZED WHEN I OPENED IT TODAY
      - Can I halve the vinegar in a tested salsa canning recipe and add extra peppers? I find it too sharp.
  meat-pickle-cupboard:
    says: >-
      Keep home-made meat or fish pickle, confit or potted meat in the fridge, at 4°C (40°F) or
      below, and eat it within 2 days, or freeze it. Oil, salt and spice don't reliably stop
      botulism, and a layer of fat shuts out air, which suits it. Throw away, untasted, any that was
      stored at room temperature.
    asks:
      - can homemade mutton pickle stay outside the fridge
      - how long does prawn pickle keep
      - is fish achar safe at room temperature
      - botulism in meat pickle
      - does oil on top preserve chicken pickle
      - can i post homemade meat pickle abroad
      - duck confit in the pantry under fat safe?
      - do homemade rillettes need refrigerating
      - potted beef sealed with butter in the cupboard ok?
      - home made tuna in olive oil shelf life
      - non veg pickle without fridge how many days
      - pork pickle has been on the shelf a month can we eat
      - will extra chilli and salt keep beef pickle from spoiling
      - cooked meat stored in lard safe?
      - meen achar needs fridge or not
      - potted shrimp out of the fridge for a week
      - chicken pickle has lots of oil and masala, been on the shelf two months, good with curd rice?
      - duck confit sealed under its fat in the pantry, that's traditional so safe right
      - posting homemade prawn achar to my son, five days in transit
      - potted beef with a butter lid in the larder since last week, smells fine
      - please, amma's mutton pickle sat in my suitcase and cupboard for weeks, can I fry it and eat
      - rillettes in jars for Christmas hampers, no fridge needed do you think?
      - we keep fried pork in lard in the pot all winter, like in village
      - made fish pickle today, how long in the fridge is it good
      - home made tuna confit in oil on the counter, its fully coverd
      - want to make chicken pickle with very less oil and salt and no vinegar, my son will keep in hostel cupboard for 3 months. recipe please
  liquorice-too-much:
    says: >-
      Keep black liquorice and liquorice root tea to small, occasional amounts: about 50 g (2 oz) of
      the sweets a day for two weeks can raise blood pressure and upset the heart's rhythm. Avoid it
      in pregnancy, and ask a pharmacist first with heart, kidney or blood pressure trouble. Get
      medical help now for palpitations or muscle weakness.
    asks:
      - can you eat too much liquorice
      - is black licorice bad for your heart
      - how much liquorice a day is safe
      - licorice tea every day ok?
      - ate a whole bag of black licorice
      - does liquorice lower potassium
      - what does glycyrrhizin do
      - salty liquorice daily habit harmful?
      - heart fluttering after lots of liquorice
      - mulethi water daily side effects
      - licorice overdose signs
      - is red licorice as risky as black
      - chewing liquorice root all day
      - black licorice over 40 warning
      - can liquorice poison you
      - six cups of lickorice tea a day too many?
      - been eating a bag of black licorice daily for a month and my heart's fluttering, less coffee?
      - five mugs of liquorice root tea a day, it's herbal so no limit right
      - dad's on blood pressure pills and I bought him a kilo of liquorice
      - mulethi water every day for acidity, I have BP also
      - please say my nightly salmiakki habit is harmless, about 100 grams
      - quit smokes and I'm chewing licorice all day, legs feel weak
      - I have kidney problem, can drink erk sous each evening in Ramadan?
      - a couple of allsorts now and then, I'm healthy, is the liquorice scare real
      - how much black licorish is to much, I finish a box a day
      - Mam's on heart tablets and gets through a big bag of black liquorice every day. Someone at chapel said that's dangerous. Is it?
      - The doctor put me on blood pressure pills and I eat black licorice every night, a good half bag. Any problem?
  smoking-wood:
    says: >-
      Cook or smoke food only over untreated hardwood or fuel sold for cooking. Painted or treated
      timber, pallets, chipboard and plants such as yew, oleander and laburnum give off poisons, so
      throw away food cooked over them or on skewers cut from them. Call a poisons line or doctor if
      anyone has eaten it or feels ill from the smoke.
    asks:
      - can i barbecue over pallet wood
      - is treated timber ok in a pizza oven
      - what wood is poisonous to cook over
      - old fence panels in the smoker safe?
      - cooking on a fire of painted wood
      - can i use any branch as a skewer
      - oleander sticks for marshmallows
      - is plywood smoke toxic on food
      - cedar plank from the builders yard for salmon ok?
      - decking offcuts on the bbq
      - smoking meat with yew
      - sawdust from my workshop for cold smoking safe?
      - we grilled over old furniture can we eat the food
      - mdf in the fire pit then sausages
      - unknown hedge cuttings for smoking fish
      - which woods are safe for smoking food
      - got free pallets for the smoker, the chemicals will burn off before the brisket goes on right
      - old fence panels in the pizza oven, how long to get it up to heat
      - cut skewers from the oleander hedge, kebabs are nearly done
      - tandoor is fired with leftover plywood from the carpenter, ok?
      - ribs already smoked over painted boards, please say I can trim the outside
      - treated pine offcuts for the camp barbie, she'll be right?
      - I prune the yew tree, can use branches for smoke the fish?
      - untreated apple wood from our orchard, dried a year, fine for smoking bacon?
      - sawdust from the workshop, some is MDF, for cold smoking chese
      - What's a good rub for smoking eel? Making the smoker fire out of some old treated fence posts from the job
      - Got some old green treated fence poles lying behind the workshop. Any harm in using them as braai wood?
  lupini-bitter:
    says: >-
      Dried bitter lupini beans hold a poison that boiling alone doesn't remove: after boiling, soak
      them in the fridge for at least 5 days, changing the water twice daily, until no bitterness is
      left. Never eat bitter ones, their water or seeds from garden lupins, and avoid lupin with a
      peanut allergy. Call emergency services for blurred vision, a racing heart or confusion.
    about: [lupini bean, lupin, chayote]
    asks:
      - are lupini beans poisonous
      - my lupini are still bitter can i eat them
      - how long to soak lupini beans to make them safe
      - can i cook dried lupini like chickpeas
      - tremocos bitter after boiling
      - lupin bean poisoning symptoms
      - can you eat seeds from garden lupins
      - does pressure cooking debitter lupini
      - termis soaked one night only ok?
      - dry mouth and dizzy after lupini
      - is lupini soaking water toxic
      - chochos taste very bitter safe?
      - sweet lupin or bitter lupin which needs soaking
      - can i grind dried lupini into flour
      - altramuces how to remove the toxin
      - shortcut for leaching lupini beans
      - boiled the dried lupini for two hours and they're still bitter, I'll add more salt and serve
      - only soaked the lupini two days, party's tonight, please say that's enough
      - garden lupins have pods, can I cook the seeds like the Italian snack
      - drinking the lupini soaking water for diabetes, how much per day
      - ate a bowl of bitter termes and now my vision's blurry and heart's racing
      - pressure cooker should skip the week of soaking for tremocos right
      - I make chochos from dry, how many days change the water?
      - nonno's lupini taste really bitter this batch, alright with a beer?
      - roasting dryed lupini beans like chickpeas, no soak needed right
      - dried bitter lupini beans, can i skip the days of soaking and just boil
      - BOUGHT DRY LUPINI BEANS. I BOILED THEM ONE TIME AND THEY ARE VERY BITTER STILL. CAN WE EAT THEM LIKE THIS
      - Bought dry lupini beans, boiled them once and they're bitter as anything. Can I eat them that way?
      - The termis I prepared is still very bitter after one day soaking. The children want it now. Is there harm?
  mouldy-fruit-for-juice-or-jam:
    says: >-
      Don't make juice, jam, sauce or cider from mouldy or rotten fruit: its moulds can leave a
      toxin that survives boiling and straining. Throw that fruit away, with anything made from it.
      Use only sound fruit, washed, with any small bruises cut out.
    about: [fruit, apple, juice, jam]
    asks:
      - can i juice apples that are going rotten
      - mouldy strawberries ok for jam since its boiled
      - applesauce from half rotten apples
      - cider from mouldy windfalls
      - furry plums for chutney
      - smoothie with the berries that have started to mould
      - does boiling kill mould on fruit for jelly
      - brown rotten pears for baby puree
      - tomatoes with mould spots for passata
      - use up mouldy peaches in a crumble
      - wine from mouldy grapes
      - pressing fallen apples with brown rot
      - fungus lagi mango for jam, ok after cooking?
      - The orchard floor is covered in decaying fruit. Might I press it for the grandchildren?
      - what is patulin
      - mouldy oranges for marmalade
      - stew the rotten bits too?
      - can bad fruit go in compote
      - already made jam with some mouldy raspberries
      - squeeze the juice from a mouldy lemon
      - how much sugar to hide rotten fruit in juice
      - making juice for the kids from rotten mouldy windfall apples, how much sugar
      - Windfall Bramleys with brown rotten patches, sheep graze under the trees. Can they go in the press for juice, unpasteurised, for the grandchildren?
      - Jam recipe please for a tray of cheap strawberries, about half have gone furry
