# Model-written. No expert has reviewed these.
kind: technique
answers:
  potato-boil:
    says: >-
      Start potatoes in cold salted water and simmer once boiling: 15 to 20 minutes for chunks or
      new potatoes, and 25 to 35 for large whole ones. They are done when a knife slides in easily.
    about: [potato]
    asks:
      - how long to boil potatoes
      - new potatoes boiling time
      - potatoes in cold or boiling water
      - how do I know potatoes are boiled
      - baby potatoes how long
      - potato boil how many minute
      - boil whole potatoes with skin
      - potatoes for potato salad time
      - how long do spuds take
      - boil potatos
      - spuds in cold or boiling water
      - baby potatoes boil time
      - aloo boiling without cooker
      - potatoes for salad when are they done
      - whole big potatos in pot mins
      - jersey royals how long
      - boiling aloo for chaat while the kids finish homework, how many minutes for whole ones
      - do tatties go in cold water or boiling, my flatmate and I disagree
      - Neighbour left a bag of Jersey Royals on the step. How long should they simmer?
      - how long i must boil potato in pieces for olivier salad please
      - um the spuds have been bubbling a while now how do I tell they're ready
  potato-mash:
    says: >-
      For smooth mash, simmer chunks of floury potato, 250 g (9 oz) a person, for about 20 minutes
      until very soft, then drain and steam dry for 2. Mash by hand while hot; lumps mean they were
      undercooked.
    about: [potato]
    tips:
      - Beat in warm milk and butter for a creamy mash.
      - Olive oil and a little of the cooking water make it silky.
    asks:
      - how to make mashed potatoes
      - my mash is lumpy
      - fluffy mash secret
      - how many potatoes per person for mash
      - how long to boil potatoes for mash
      - creamy mashed potato
      - mash potato how make
      - smooth mash without a ricer
      - best way to mash spuds
      - mashed potatos method
      - how to make mash
      - lumpy mashed potatoes
      - creamy mash secret
      - how many spuds for mash for 6
      - mashed potato from scratch
      - Evie gags on lumps in mash how to get it smooth
      - what do i add to mashed potatos
      - First Thanksgiving at ours, nine coming, and I've never made mashed potatoes without lumps. Method?
      - how do u get mash propper smooth, mine always has hard bits in
      - Making champ for six on Friday, what weight of potatoes and how long before mashing?
      - my husband want potato puree like in restaurant, how to make with no pieces
      - bangers are sorted but talk me through the mash I've only ever done instant
  potato-mash-gluey:
    says: >-
      Mash turns gluey when it is overworked, especially in a blender, and that can't be undone.
      Spread it in a dish and bake at 200°C (400°F), or 180°C (350°F) fan, for 20 minutes for a
      crisp top. Next time, mash floury potatoes briefly by hand.
    about: [potato]
    asks:
      - my mash is gluey
      - mashed potatoes turned gummy
      - can I use a blender for mash
      - mash like wallpaper paste
      - fix sticky mashed potato
      - potato mash become elastic
      - why is my mash gloopy
      - overmixed the potatoes
      - food processor ruined my mash
      - pasty mashed potatoes
      - put potatoes in the food processor now its slime
      - gummy mashed potatoes fix
      - why is my mash stretchy
      - used stick blender on the spuds oops
      - potato puree became like chewing gum
      - can sticky mash be saved
      - put the spuds in the Magimix to save time and now it's wallpaper paste
      - My purée de pommes de terre has become elastic and sticky. Can anything be done?
      - why is my mashed potato like chewing gum after i use hand blender
      - toddler was helping and beat the mash for ages, its gone all gloopy and stretchy
      - y'all these mashed taters came out gummy and company's due at six, help
  potato-mash-runny:
    says: >-
      To firm up runny mash, stir it gently in a wide pan over a low heat for 5 minutes, or fold in
      more cooked potato. Next time, let the drained potatoes steam dry and add liquid a little at a
      time.
    about: [potato]
    asks:
      - my mash is too runny
      - watery mashed potatoes
      - put too much milk in the mash
      - how to thicken mashed potato
      - sloppy mash fix
      - mash potato too liquid
      - soupy mashed potatoes
      - mash too wet for cottage pie
      - dry out mash
      - why is my mash so thin
      - mash too runny
      - too much milk in mashed potatoes
      - thicken sloppy mash
      - mash is like soup
      - watery potato for top of cottage pie
      - mashed potato too liquid what to do
      - my mash pours off the spoon
      - hand slipped with the milk and the mash is basically soup, sausages nearly done
      - My stamppot potatoes are far too wet to hold a well of gravy. How might I firm them?
      - mashed potatos to watery how do i thicken them up befor dinner
      - aloo bhorta mash came very loose, potatoes took too much water, how to make it stiff
      - okay so the mash is sliding off the spoon it's really sloppy what now
  potato-roast:
    says: >-
      For crisp roast potatoes, boil floury chunks for 8 to 10 minutes, drain, steam dry and shake
      to roughen them. Turn in hot oil, space them out and roast at 220°C (425°F), or 200°C (400°F)
      fan, for 45 to 55 minutes, turning twice.
    about: [potato]
    asks:
      - how to make crispy roast potatoes
      - how long do roast potatoes take
      - roasties won't crisp
      - how long to parboil potatoes
      - roast potato oven temp
      - my roast potatoes are soggy
      - potato in oven crispy how
      - do I need to parboil for roasting
      - best roast spuds
      - roasted potatos time
      - crispy roast potatoes
      - roasties how long
      - my roast spuds never crunch
      - do i parboil before roasting potatoes
      - christmas potatoes oven temp
      - roast tatties soft and pale
      - fluffy inside crunchy outside potatoes in oven
      - Mother-in-law's roasties are legendary and she's coming Sunday. How do I get mine that crunchy?
      - my roast spuds come out pale and leathery every single christmas, what am i missing
      - how english people make the oven potato crispy outside and fluffy inside
      - got a jar of goose fat and two kilos of Roosters, what temp and time for roasting
      - do I boil the tatties first for roasting and how hot should the oven be
  potato-roast-air-fryer:
    appliance: air fryer
    says: >-
      For air-fryer roast potatoes, toss chunks in a tablespoon of oil and cook at 190°C (375°F) for
      25 to 30 minutes, shaking twice. Boiling them for 8 minutes first makes them fluffier; small
      cubes take 15 to 20.
    about: [potato]
    asks:
      - roast potatoes in the air fryer
      - air fryer roasties
      - and roast potatoes in the air fryer?
      - baby potatoes airfryer
      - diced potatoes air fryer time
      - potato cubes air frier minute
      - do I parboil for air fryer potatoes
      - air fry potatoes temp
      - crispy airfryer potatoes
      - how long do potatoes take in the air fryer
      - roasties in air fryer
      - roast potatoes ninja time
      - diced potato airfry
      - parboil for air fryer roast spuds?
      - oven full of turkey can roast potatoes go in airfryer
      - breakfast potato cubes air frier
      - baby potatoes halved in cosori
      - oven's full of turkey so the roasties have to go in the Ninja, how long
      - In the caravan with only an air fryer. Can I manage decent roast potatoes?
      - patatas bravas cubes in airfryer, which temperature and how many minute please
      - air frier roast spuds, is it worth parboiling or can i chuck them in raw
      - my daughter bought me this air fryer thing and I'd like to roast potatoes in it
  potato-jacket:
    says: >-
      Prick large potatoes, rub with oil and salt, and bake on the oven shelf at 200°C (400°F), or
      180°C (350°F) fan, for 60 to 80 minutes, until soft in the middle. Leave off the foil for
      crisp skin.
    about: [potato]
    asks:
      - how long for a jacket potato
      - baked potato oven temp
      - crispy skin baked potato
      - should I wrap baked potatoes in foil
      - baked potato at 400
      - whole potato in oven how long
      - how do I bake a potato
      - and jacket potatoes in the oven?
      - jacket spud still hard after 45 minutes
      - jaket potato time
      - jacket potato oven time
      - baked potato temp
      - foil or no foil baked potatoes
      - 4 big russets in oven how long
      - crispy skin jackets
      - whole spud in oven mins
      - is an hour enough for jacket spuds
      - Doing jackets for eight after the bonfire, when do they need to go in the oven?
      - big russets for a baked potato bar tonight, foil or no foil and what temp
      - how long bake whole big potato in oven for kumpir, i want inside soft
      - want a baked tattie with proper crackly skin like the van in town does
      - jaket potatoe in a fan oven how long, there pretty massive ones
  potato-microwave:
    says: >-
      Prick a large potato and microwave on full power for 8 to 10 minutes, turning halfway; two
      take 12 to 15. Stand for 2 minutes and test with a knife. For crisp skin, oil it and finish in
      a hot oven for 10 to 15 minutes.
    about: [potato]
    asks:
      - how long to microwave a potato
      - jacket potato in the microwave
      - and a baked potato in the microwave?
      - quick baked potato
      - two potatoes microwave time
      - potato microwave how many minute
      - start jacket in microwave finish in oven
      - do I prick potatoes for the microwave
      - speed up a jacket potato
      - mircowave baked potato
      - potato in microwave
      - quick jacket potato 10 mins
      - nuke 2 baked potatoes how long
      - do i poke holes before microwaving a spud
      - start jacket in micro finish in oven
      - aloo in microwave time
      - baked potato at work only microwave
      - office kitchen only has a microwave and I've brought a raw potato and beans, how long
      - Would you kindly tell me how long two baking potatoes require in the microwave?
      - i live in dormitory, can i cook whole potato in microwave, how many minutes
      - just off nights and starving, how long do i nuke a spud for
      - can I zap a jacket potato first and then crisp it in the oven after
  potato-jacket-air-fryer:
    appliance: air fryer
    says: >-
      Prick and oil baking potatoes and air-fry at 200°C (400°F) for 40 to 50 minutes, turning once,
      until soft in the middle. Microwaving for 6 minutes first cuts that to 15 to 20.
    about: [potato]
    asks:
      - jacket potato in the air fryer
      - air fryer baked potato
      - and a jacket potato in the air fryer?
      - whole potato airfryer time
      - baked potato air fryer temp
      - can I bake a potato in an air fryer
      - big potato air frier minute
      - microwave then air fry jacket potato
      - crispy jacket airfryer
      - air fry a russet
      - jacket potato air fryer
      - baked potato in ninja
      - whole potato airfry time
      - microwave then air fry a jacket
      - russet in air frier temp
      - 2 big spuds whole in the airfryer
      - can air fryer do jackets faster
      - not putting the big oven on for one jacket spud, how long in the air fryer
      - whole russets in the Cosori while I walk the dog, what temp and time
      - baked potatoe in airfryer, does microwaving it first speed it up much
      - Is it possible to bake a whole potato in its skin in my new air fryer?
      - two big jackets air fryer tuna mayo's already made just need the timing
  chips-oven:
    says: >-
      For oven chips, cut potatoes 1 cm (½ inch) thick, soak in cold water for 30 minutes and dry
      very well. Toss with oil and bake in one layer at 220°C (425°F), or 200°C (400°F) fan, for 35
      to 40 minutes, turning once.
    about: [potato, chips]
    asks:
      - how to make homemade chips in the oven
      - oven fries from scratch
      - my homemade fries are soggy
      - why soak potatoes for chips
      - crispy baked fries
      - potato fries in oven how long
      - homemade chips without a fryer
      - and homemade chips in the oven?
      - temp for baking fresh cut fries
      - home made oven chips time
      - homemade oven chips
      - bake fries from real potatoes
      - my homemade oven fries are limp
      - soak potatoes before baking chips?
      - french fries in oven from scratch temp
      - how thick to cut chips for the oven
      - finger chips without frying in otg
      - kids want chips and I've only got actual potatoes and an oven, no fryer
      - how to make frites in oven from fresh potato, mine always stick and stay soft
      - Should hand-cut fries be soaked before baking, and at what temperature do they go in?
      - homemade oven chips to go with fish fingers tonite, how thick and how long
      - trying to do poutine without deep frying so how do I bake the fries from scratch
  chips-air-fryer:
    appliance: air fryer
    says: >-
      For air-fryer chips, rinse and dry potato sticks, toss with a tablespoon of oil and cook at
      180°C (350°F) for 20 to 25 minutes, shaking often. Finish at 200°C (400°F) for 5 minutes to
      crisp them.
    about: [potato, chips]
    asks:
      - homemade chips in the air fryer
      - air fryer fries from scratch
      - and chips in the air fryer?
      - fresh cut fries airfryer time
      - how much oil for air fryer chips
      - raw potato chips air frier
      - my air fryer chips aren't crispy
      - air fry french fries from potatoes
      - airfryer chips temp
      - how long do chips take in the air fryer
      - homemade chips air fryer
      - fresh cut fries in ninja
      - how much oil for airfryer chips
      - raw potato to french fries air frier
      - my own chips not crispy in airfryer
      - hand cut chips air fry time
      - finger chips from aloo in airfryer
      - cut up some Maris Pipers for chips, what do I set the air fryer to
      - finger chips from fresh aloo in Philips airfryer, how much oil and time is needed
      - my homemade fries come out of the air fryer limp, what's the right way
      - We gave away the chip pan. How does one make real chips in an air fryer?
      - scratch made papas fritas in the air frier how long and do i shake em
  chips-frozen:
    says: >-
      Cook frozen chips without thawing: air-fry at 200°C (400°F) for 12 to 15 minutes if thin or 18
      to 22 if thick, shaking twice, or bake at 220°C (425°F), or 200°C (400°F) fan, for 20 to 30.
      Stop when they are golden.
    about: [chips, potato]
    asks:
      - frozen chips in the air fryer
      - frozen fries how long
      - and chips from frozen?
      - frozen french fries oven temp
      - oven chips in airfryer
      - frozen chips air frier minute
      - lost the bag, how long for frozen chips
      - do I thaw frozen fries
      - crispy frozen fries
      - bag of frozen chips cooking time
      - frozen chips air fryer
      - frozen fries oven temp
      - mccain chips how long
      - thaw fries first?
      - crinkle cut from freezer in ninja
      - bag of shoestring fries no instructions
      - frozen steak cut chips mins
      - tipped the McCain into a freezer bag and binned the packet, how long do they take
      - frozen shoestring fries in the air fryer, kids are screaming, temp and time
      - must i defrost the frozen pommes before oven or put directly inside
      - Half a bag of frozen crinkle cuts, label's all in Polish. What oven setting?
      - how long for them thick frozen steak chips in the airfryer just back from the pub
  chips-deep-fried:
    says: >-
      Fry well-dried chips twice: at 140°C (285°F) for 8 minutes until soft, then at 180°C (350°F)
      for 3 to 4 until golden. Fill the pan no more than a third with oil, and never leave it
      unattended.
    about: [potato, chips]
    asks:
      - how to deep fry chips
      - double fried french fries
      - oil temp for chips
      - chip shop chips at home
      - how long to fry fries in oil
      - deep fried chips go limp
      - potato fry in deep oil how
      - twice cooked chips
      - chips in a deep fat fryer
      - why fry chips twice
      - oil temp for french fries
      - double fried chips how
      - proper chippy chips at home
      - fries soggy out of the deep fryer
      - how much oil in chip pan
      - finger chips in kadai crispy
      - want proper chippy chips at home, got a pan of dripping, what temperatures
      - My Belgian colleague insists frites must be fried twice. How is that done?
      - deep frying potato for chips mayai, they go brown outside and raw inside, how hot the oil
      - bought a deep fat fryer at the car boot how long do fresh cut chips take
      - dubble fried french fries, how many mins for first fry and second fry
  potato-wedges:
    says: >-
      Cut potatoes into 8 wedges each, dry them and toss with oil and salt. Bake in one layer at
      220°C (425°F), or 200°C (400°F) fan, for 35 to 40 minutes, or air-fry at 200°C (400°F) for 20
      to 25, turning once.
    about: [potato]
    asks:
      - how to make potato wedges
      - wedges oven time
      - wedges in the air fryer
      - crispy homemade wedges
      - and wedges in the air fryer?
      - potato wedge how many minute
      - what temp for wedges
      - my wedges are soft
      - do I boil wedges first
      - potatoe wedges baking
      - potato wedges how long
      - homemade wedges air fryer
      - how to cut wedges
      - crispy wedges oven temp
      - jojos from scratch
      - wedges to go with burgers tonight how
      - skin on potato wedgies timing
      - footy's on at seven and I want homemade wedges with sour cream, how long
      - how do I make jojos in the oven from a sack of russets
      - skin on potato wedgies for a kids party, oven or air fryer and what temp
      - I would like to prepare potato wedges for four. How should they be cut and baked?
      - my wedges is always soft not crispy, how to do from fresh potato
  potato-types:
    says: >-
      Use floury potatoes, such as Maris Piper, King Edward or russet, for mash, roasting, baking
      and chips. Waxy ones, such as Charlotte, red or new potatoes, hold their shape for boiling,
      salads and stews.
    about: [potato]
    asks:
      - best potatoes for mash
      - which potatoes for roasting
      - waxy or floury potatoes
      - my potatoes fall apart when boiled
      - what potato for salad
      - which potato good for fries
      - potatoes dissolve in my stew
      - what kind of potato for baking
      - are russets good for boiling
      - which spuds should I buy
      - which spuds for roasting
      - waxy vs floury
      - what potato wont fall apart in stew
      - russet or red for potato salad
      - in tesco which potatoes for chips
      - are charlottes ok for baking
      - stood in Aldi looking at six kinds of spud, which one's for mashing
      - Recipe for Kartoffelsalat says waxy potatoes. Which varieties would those be in England?
      - which potato i should buy so it not break in the stew
      - are the red ones any good for roasting or do I need King Edwards
      - whats the diffrence between floury and waxy potatos, veg box never says
  sweet-potato-bake:
    says: >-
      Roast sweet potatoes at 200°C (400°F), or 180°C (350°F) fan: 45 to 60 minutes whole and
      pricked, or 25 to 35 in oiled chunks. They are done when a knife meets no resistance.
    about: [sweet potato]
    asks:
      - how long to bake a sweet potato
      - roast sweet potato cubes
      - sweet potato oven temp
      - and sweet potato in the oven?
      - whole sweet potato at 400
      - sweet potato jacket
      - sweet potato oven how many minute
      - roasting sweet potato chunks
      - how do I cook sweet potatoes
      - baked sweet potatoe time
      - baked sweet potato time
      - kumara in oven how long
      - whole yams at 400
      - sweet potato jacket temp
      - shakarkandi in oven
      - sweet potato chunks traybake mins
      - got some big kumara from the market, how long whole in the oven
      - roasting sweet potato chunks for this week's lunch bowls, what temp and how long
      - I miss the baked goguma from home. How long to bake sweet potato in oven?
      - shakarkandi in the oven instead of on coals, how many minutes till soft
      - baking whole sweet potatos alongside the ham, when should they go in
  sweet-potato-boil-microwave:
    says: >-
      Boil or steam sweet potato chunks for 10 to 15 minutes. Or prick a whole one and microwave on
      full power for 6 to 8 minutes, turning halfway, until soft right through.
    about: [sweet potato]
    asks:
      - how long to boil sweet potato
      - microwave a sweet potato
      - steam sweet potato time
      - sweet potato for mash how long
      - and sweet potato in the microwave?
      - quickest way to cook sweet potato
      - sweet potato boil how many minute
      - simmer sweet potato cubes
      - soften sweet potato fast
      - sweet potatoe microwave minutes
      - microwave sweet potato
      - how long boil sweet potato
      - steam kumara for baby
      - fastest way to cook a sweet potato
      - sweet potato for mash simmer time
      - nuke a yam mins
      - shakarkandi boiling time
      - ten minute lunch break and a raw sweet potato, how long in the microwave
      - boiling camote in chunks for merienda, how many minutes until it is soft
      - How long ought sweet potato to be steamed if I intend to mash it?
      - oven's packed in so can I just boil these kumara and for how long
      - sweet potatoe in microwave do i stab it first and how many mins
  sweet-potato-fries:
    says: >-
      Cut sweet potato fries thinly, dry and oil them, and leave space between them. Bake at 220°C
      (425°F), or 200°C (400°F) fan, for 25 to 30 minutes, or air-fry at 190°C (375°F) for 14 to 18,
      and salt afterwards.
    about: [sweet potato]
    tips:
      - A light dusting of cornflour before the oil makes them crisper.
    asks:
      - crispy sweet potato fries
      - sweet potato fries are soggy
      - sweet potato in the air fryer
      - sweet potato wedges time
      - and sweet potato fries in the air fryer?
      - sweet potato chips oven
      - sweet potato fry not crunchy
      - airfryer sweet potato cubes
      - homemade sweet potato fries temp
      - why are my sweet potato chips limp
      - sweet potato fries soggy
      - sweet potato chips air fryer
      - kumara chips in oven
      - cornstarch on sweet potato fries?
      - homemade yam fries temp
      - how get orange fries crispy
      - Lily loves sweet potato fries mine go floppy
      - my sweet potato fries always flop, nothing like the burger place, what's the trick
      - kumara chips in the air fryer for the grandkids, what temp and how long
      - how to make batata doce fries in oven so they not become soft
      - Cutting sweet potatoes into fries for tonight. Should I salt before or after baking?
      - sweet potato frys burnt on the ends and soggy in the middle agian
  squash-roast:
    says: >-
      Roast oiled butternut squash or pumpkin at 200°C (400°F), or 180°C (350°F) fan: 30 to 40
      minutes in cubes, or 45 to 60 in halves. Cubes also boil or steam in 12 to 15 minutes. It is
      done when a knife slides in.
    about: [squash]
    asks:
      - how long to roast butternut squash
      - pumpkin in the oven time
      - squash halves baking
      - boil butternut squash
      - squash oven temp
      - pumpkin cook how many minute
      - how do I cook squash
      - acorn squash roasting
      - steam pumpkin cubes
      - butternut sqaush cubes time
      - roast butternut how long
      - pumpkin in oven temp
      - squash halves bake time
      - boil pumpkin for soup mins
      - steam butternut for baby
      - kabocha cubes roasting
      - how to cook acorn squash
      - allotment neighbour gave me a butternut the size of a baby, how long to roast it
      - roasting kabocha cubes for a salad to take to work, temp and time?
      - how long pumpkin halves need in oven, i want make soup after
      - Could you advise how long diced butternut takes to steam or to roast?
      - got a load of kaddu chopped up and oiled how hot do I put the oven
  squash-cutting:
    says: >-
      To make a hard squash easier to cut, prick it and microwave for 3 minutes. Trim the ends,
      stand it on a flat side, then peel, halve and scoop out the seeds. Butternut skin softens when
      roasted, so it can stay on.
    about: [squash]
    asks:
      - how to cut a butternut squash
      - squash is too hard to cut
      - do I need to peel butternut
      - easy way to peel pumpkin
      - can't get the knife through this squash
      - pumpkin very hard how cut
      - soften squash before chopping
      - can I leave the skin on squash
      - prep a butternut
      - dice butternut sqaush
      - cant cut this butternut
      - do i have to peel squash
      - knife stuck in pumpkin
      - easy way to chop a squash
      - soften butternut before cutting
      - nearly lost a finger on a kabocha
      - can you leave skin on butternut
      - knife is literally stuck in this butternut, is there an easier way to cut it
      - My wrists are not what they were. How can I get into a hard squash?
      - calabaza skin is too much hard, how to peel and cut it
      - do i realy have to peel a butternut squash it takes forever
      - nearly lost a thumb on an acorn squash last time, how do people chop these
  vegetable-roast:
    says: >-
      Toss evenly cut vegetables with oil and roast in one uncrowded layer at 220°C (425°F), or
      200°C (400°F) fan. Roots take 35 to 45 minutes and softer vegetables 20 to 25. They go soggy
      if they are wet or piled up.
    asks:
      - how long to roast vegetables
      - roast veg oven temp
      - my roasted vegetables are soggy
      - tray of mixed veg timing
      - sheet pan veggies
      - vegetable in oven how many minute
      - how to get roast veg to brown
      - roasting root vegetables
      - mediterranean veg in the oven
      - roast vegtables at 425
      - roast veg temp
      - roasted vegetables go soggy
      - sheet pan veggies how long
      - mixed veg in oven what goes in first
      - tray of root veg timing
      - my oven veggies steam not brown
      - how to roast vegtables
      - clearing the fridge before holiday, odd carrots peppers and onions, how do I roast them together
      - my tray of veg always steams instead of browning and ends up a wet heap
      - what temperature for mixed verdure in oven, and which ones go first
      - Sheet pan veggies for twelve at the church potluck, how hot and how long?
      - rosting a mix of root veg for the first time, no clue on timings
  vegetable-air-fryer:
    appliance: air fryer
    says: >-
      Air-fry lightly oiled vegetables at 190°C (375°F), shaking halfway: 8 to 12 minutes for
      florets and soft vegetables, or 15 to 20 for chunks of root or squash.
    asks:
      - vegetables in the air fryer
      - air fryer broccoli time
      - carrots in the air fryer
      - and veg in the air fryer?
      - air fry cauliflower
      - zucchini airfryer minutes
      - brussels sprouts air fryer
      - vegetable air frier temp
      - asparagus in the air fryer
      - air fry parsnips
      - veg in air fryer
      - broccoli airfryer time
      - carrots in the ninja
      - air fry zucchini and peppers
      - gobi in air frier temp
      - mixed veggies cosori how long
      - can i airfry parsnips
      - can I chuck mixed veg in the air fryer while the salmon rests, how long
      - sabzi pieces in airfryer with little oil, what temperature should be kept
      - Is there a general rule for timing vegetables in an air fryer? Mine came without a booklet.
      - air frying veggies for meal prep, got florets and some root chunks, times pls
      - student here, airfyer is all i own, how do i do vegtables in it
  vegetable-steam:
    says: >-
      Steam vegetables over boiling water with the lid on: 2 to 3 minutes for leaves, 4 to 6 for
      florets and pods, 6 to 8 for sliced roots, and 15 to 20 for chunks. A covered sieve over a pan
      works as a steamer.
    asks:
      - how long to steam vegetables
      - steaming veg times
      - steam veggies without a steamer
      - how do I steam mixed veg
      - vegetable steam how many minute
      - my steamed veg is mushy
      - can I steam veg in a colander
      - steamer timings for vegetables
      - and if I steam the veg?
      - steam vegtables on the stove
      - how long to steam veg
      - steam vegetables without a steamer
      - steaming times for veggies
      - bok choy in steamer mins
      - steam mixed veg for baby fingers
      - can i use a colander to steam
      - how to make vegetable by vapour
      - got a bamboo steamer from Chinatown, how long do different vegetables take in it
      - Trying to boil less and steam more. What are the timings for ordinary vegetables?
      - how many minutes for steam the mixed vegetable so still little crunchy
      - my steamed veg is either raw or mush, give me rough times
      - steaming a few veggies over the pot for tea tonight how long do they want
  vegetable-microwave:
    says: >-
      Microwave evenly cut vegetables in a loosely covered bowl with 2 tablespoons of water. For 250
      g (9 oz), allow 3 to 4 minutes for green vegetables or 5 to 6 for sliced roots, then stand for
      a minute.
    asks:
      - how to microwave vegetables
      - broccoli in the microwave
      - microwave carrots time
      - and veg in the microwave?
      - steam veggies in microwave
      - green beans microwave minutes
      - vegetable microwave how long
      - cauliflower in the microwave
      - quick microwaved veg
      - how much water to microwave veg
      - microwave vegetables how long
      - fresh broccoli in microwave
      - can i nuke carrots
      - steam veg in micro how much water
      - no rings free can the green beans go in microwave
      - raw veggies microwave time
      - cauliflower in a bowl in the microwave
      - all four rings are taken, can I do the fresh veg in the microwave
      - Kitchen's being refitted for a month. How does one cook raw vegetables by microwave?
      - how much water i put for cook fresh vegetable in microwave bowl
      - in a motel with a microwave and a bag of fresh veggies, how long
      - microwaving fresh veg for one, do i cover it and how meny minutes
  vegetable-frozen:
    says: >-
      Cook frozen vegetables without thawing: boil or microwave for 3 to 6 minutes, until steaming
      hot, and drain well. To avoid sogginess, roast them with oil on a hot tray at 220°C (425°F),
      or 200°C (400°F) fan, for 20 to 25 minutes.
    asks:
      - how to cook frozen vegetables
      - frozen veg goes soggy
      - can I roast frozen broccoli
      - do I thaw frozen veg first
      - and vegetables from frozen?
      - frozen mixed veg how long
      - frozen vegetable boil minute
      - frozen green beans time
      - make frozen veggies less watery
      - frozen cauliflower in the oven
      - how to cook frozen veg
      - frozen veggies always soggy
      - can you roast frozen broccoli
      - thaw mixed vegetables first?
      - bag of freezer veg boil time
      - frozen cauliflower watery
      - make frozen vegetables less sad
      - the frozen mixed veg always turns out waterlogged and the kids won't touch it
      - can i roast a bag of frozen veggies straight from the freezer or thaw first
      - Should frozen macédoine vegetables be defrosted before cooking, and how long do they need?
      - big Costco sack of frozen vegetable, what is best way to cook not soggy
      - only frozen veg left till payday how do I cook it so it's decent
  vegetable-stir-fry:
    says: >-
      For crisp stir-fried vegetables, cut them thinly, dry them and cook small batches in a very
      hot oiled pan. Start with the hard ones and add leaves last, 4 to 6 minutes in all.
    asks:
      - my stir fry is soggy
      - how long to stir fry vegetables
      - what order do veg go in a stir fry
      - stir fry goes watery
      - keep stir fry veg crunchy
      - vegetable in wok become soft
      - stir fry tips
      - how hot for stir frying veggies
      - stirfry veg steams instead of frying
      - crisp veg like the takeaway
      - stir fry goes soggy
      - what order veg in wok
      - how to keep stir fry veggies crunchy
      - my stirfry is swimming
      - veg like chinese restaurant still crisp
      - capsicum and bok choy go limp in the wok
      - my stir fry veg ends up stewing in a puddle, nothing like the takeaway
      - which vegetable go first in the wok for cap cay so all stay crunchy
      - New wok, electric hob, heap of vegetables. How do I keep them crisp?
      - doing veg for chow mein and it always goes limp what am I doing wrong
      - how long do u stirfry veggies for, got carrot peppers and some greens
  broccoli-times:
    says: >-
      Boil broccoli florets for 3 to 4 minutes or steam for 4 to 6, until bright green and just
      tender. Or roast with oil at 220°C (425°F), or 200°C (400°F) fan, for 15 to 20 minutes.
    about: [broccoli]
    asks:
      - how long to boil broccoli
      - steam broccoli time
      - roast broccoli
      - broccoli goes mushy
      - how do I cook broccoli
      - brocoli how many minute
      - tenderstem cooking time
      - broccoli oven temp
      - keep broccoli green
      - and for broccoli?
      - how long boil broccoli
      - roast brocoli temp
      - steam broccoli mins
      - broccoli goes mushy and khaki
      - tenderstem timing
      - little trees for Finn how long in the pan
      - crispy oven broccoli
      - my son only eats broccoli if it's bright green, how many minutes in the pan
      - how long to roast a head of calabrese so the edges go brown
      - brocoli boil or steam how long, last time it went to mush
      - Please, how many minutes broccoli must cook? In my country we don't have it often.
      - pasta's nearly done and I forgot the broccoli how long does it need
  cauliflower-times:
    says: >-
      Boil cauliflower florets for 4 to 6 minutes or steam for 6 to 8. Or roast with oil at 220°C
      (425°F), or 200°C (400°F) fan, for 25 to 30 minutes; a whole head takes about an hour.
    about: [cauliflower]
    asks:
      - how long to boil cauliflower
      - roast cauliflower time
      - steam cauliflower
      - whole cauliflower in the oven
      - how do I cook cauliflower
      - cauliflower how many minute
      - parboil cauliflower for cauliflower cheese
      - cauliflour oven temp
      - cauliflower goes mushy
      - and for cauliflower?
      - cauliflower boil time
      - roast cauli how long
      - whole cauliflower in oven
      - steam gobi mins
      - cauli for cauliflower cheese how long to parboil
      - califlower florets temp
      - how to cook cauliflower not mushy
      - want to roast a whole cauli as the centrepiece for my veggie sister, how long
      - gobi florets in oven instead of frying, what temperature and how many minutes
      - How long should cauliflower be boiled before it goes under the cheese sauce?
      - colliflower always falls to bits when i boil it, whats the right time
      - steaming half a cauliflower that's been sat in the drawer how long do I give it
  carrot-times:
    says: >-
      Boil sliced carrots or parsnips for 5 to 8 minutes or steam for 8 to 10. Or roast them in
      oiled batons at 200°C (400°F), or 180°C (350°F) fan, for 30 to 40 minutes, until tender and
      browned.
    about: [carrot, parsnip]
    asks:
      - how long to boil carrots
      - roast carrots time
      - steam carrots
      - roast parsnips how long
      - how do I cook parsnips
      - carrot boil how many minute
      - carrots oven temp
      - my roast carrots are still hard
      - carrot batons cooking time
      - and for carrots?
      - how long boil carrots
      - roast parsnips time
      - honey carrots oven temp
      - steam carrot sticks
      - carrots still hard after 4 mins
      - gajar boiling time
      - carrots and parsnips for sunday roast
      - carrots and parsnips to go with the Sunday joint, how long in the oven
      - how many minute to boil gajar slices so they are just soft
      - Pulled the first carrots from the garden today. How long should they be steamed?
      - my roast parsnips are always hard in the middle, what temp and time
      - boiling carrotts for tea cut in rounds, how long do they take
  green-bean-times:
    says: >-
      Trim green beans and boil for 4 to 5 minutes or steam for 5 to 7, until tender. Or roast with
      oil at 220°C (425°F), or 200°C (400°F) fan, for 12 to 15 minutes.
    about: [green bean]
    asks:
      - how long to boil green beans
      - steam green beans
      - runner beans cooking time
      - roast green beans
      - string beans how long
      - french bean how many minute
      - my green beans are squeaky
      - how do I cook fresh green beans
      - blanch green beans time
      - and for green beans?
      - green beans how long
      - string beans boil time
      - french beans steam mins
      - runner beans cooking
      - haricots verts timing
      - picked a colander of string beans this morning, how long do I boil them
      - haricots verts for a niçoise, how many minutes so they're tender but green
      - can u roast green beans, ovens already on for the chicken, how long
      - how long to steam fasolakia green beans, mine stay squeaky and hard
      - Kindly tell me the boiling time for French beans, topped and tailed.
  pea-times:
    says: >-
      Boil frozen or fresh peas for 2 to 4 minutes, or microwave with a splash of water for 3 to 4,
      until steaming hot. Mangetout and sugar snaps take 2 to 3 minutes.
    about: [pea, mangetout, sugar snap pea]
    asks:
      - how long to boil peas
      - frozen peas cooking time
      - peas in the microwave
      - when to add frozen peas
      - mangetout how long
      - green pea how many minute
      - sugar snap peas boiling
      - how do I cook fresh peas
      - petit pois time
      - and for peas?
      - how long do peas take
      - frozen peas microwave
      - sugar snaps boil time
      - snow peas how to cook
      - fresh matar boiling
      - mange tout mins
      - just podded peas from the garden how long
      - pie's on the table and I forgot the peas, how long from frozen
      - fresh matar just shelled with my nani, how many minutes to boil
      - How long do sugar snaps and mangetout need? I always overdo them.
      - mug of frozen petit pois in the microwave how long and do I add water
      - my pees go grey and wrinkly, how long are you ment to boil them
  sprout-times:
    says: >-
      Boil Brussels sprouts for 5 to 7 minutes or steam for 7 to 9; overcooking makes them smelly
      and bitter. Or halve them and roast with oil at 220°C (425°F), or 200°C (400°F) fan, for 20 to
      25 minutes.
    about: [brussels sprout]
    asks:
      - how long to boil brussels sprouts
      - roast brussels sprouts
      - steam brussel sprouts
      - crispy brussels sprouts
      - why are my brussels sprouts bitter
      - brussel sprout how many minute
      - christmas sprouts timing
      - brussels sprouts oven temp
      - best way to cook brussels sprouts
      - and for brussels sprouts?
      - how long boil sprouts
      - roast brussel sprouts
      - sprouts stink and taste bitter
      - crispy brussels temp
      - christmas sprouts steam time
      - tiny cabbages how to cook
      - make brussels the kids wont hate
      - scarred by school dinner sprouts but the wife wants them at Christmas, how do I cook them
      - roasting brussels for Friendsgiving, halved, what temp and for how long
      - why my spruitjes smell so bad and taste bitter, how long should they boil
      - Bought Brussels sprouts still on the stalk. How many minutes in the steamer?
      - brussel sprouts how long so there not mushy, doing about thirty
  asparagus-times:
    says: >-
      Trim the woody ends from asparagus, then boil or steam for 3 to 5 minutes, or fry for 5 to 6.
      Or roast with oil at 200°C (400°F), or 180°C (350°F) fan, for 8 to 12 minutes.
    about: [asparagus]
    asks:
      - how to cook asparagus
      - roast asparagus time
      - boil asparagus how long
      - how much to trim off asparagus
      - asparagus is stringy
      - asparagus how many minute
      - steam asparagus
      - pan fry asparagus
      - aspargus oven temp
      - and for asparagus?
      - asparagus oven time
      - which bit of asparagus do i cut off
      - steam asparagus mins
      - asparagus in frying pan
      - asparagas ends stringy
      - boil asparagus spears how long
      - splashed out on asparagus at the farm shop and don't want to wreck it, how long
      - green Spargel in the pan, how many minutes and do I cut the ends
      - asparagas in the oven next to the salmon, when do i put it in
      - I have never cooked asparagus and my date arrives at eight. What do I do?
      - how long to steam a bunch of asparagus mine always goes stringy and limp
  cabbage-times:
    says: >-
      Boil or steam shredded cabbage or kale for 3 to 5 minutes, or fry it for 5 to 7, cutting out
      tough stalks first. Braised red cabbage needs an hour or more on a low heat.
    about: [cabbage, kale]
    asks:
      - how long to boil cabbage
      - how to cook kale
      - fry cabbage time
      - braised red cabbage how long
      - steam savoy cabbage
      - cabbage how many minute
      - my cooked kale is tough
      - cabbage goes soggy and smelly
      - saute kale
      - and for cabbage?
      - how long boil cabbage
      - red cabbage for christmas how long
      - fry savoy time
      - kale stems so tough
      - patta gobhi cooking time
      - steam spring greens
      - half a savoy left from the veg box, how long do I cook it shredded
      - how long does Rotkohl red cabbage need to braise, goose is at two
      - frying kale like sukuma wiki, how many minutes and do stalks stay in
      - My mother boiled cabbage for an hour. What is the proper time?
      - cavolo nero for a side tonite, boil or fry and how long
  spinach-wilt:
    says: >-
      Wilt washed spinach in a hot pan for 1 to 2 minutes, with no extra water, then press it in a
      sieve. It shrinks a lot, so allow 100 to 150 g (about 4 oz) a person.
    about: [spinach]
    asks:
      - how to cook spinach
      - how long to wilt spinach
      - spinach is watery
      - when to add spinach to curry
      - spinach shrank to nothing
      - spinach how many minute
      - saute baby spinach
      - how to get water out of spinach
      - how much fresh spinach per person
      - do I boil spinich
      - whole bag of spinach shrank to nothing
      - how much spinach for 4
      - palak need water to cook?
      - saute baby spinach time
      - get liquid out of spinach for lasagne
      - whole bag of spinach cooked down to a spoonful, how much do I need for four
      - do I add water to wilt palak or just put it in the kadai
      - Wilting spinach for eggs Florentine. How do I stop it leaking over the plate?
      - how long cook fresh spinach in pan, it become very wet always
      - spinnach as a quick side with steak, whats the way to cook it
  courgette-times:
    says: >-
      Fry sliced courgettes in one layer on a high heat for 5 to 7 minutes, or roast at 220°C
      (425°F), or 200°C (400°F) fan, for 15 to 20. To stop them going watery, salt them for 15
      minutes first and pat or squeeze dry.
    about: [courgette]
    asks:
      - how to cook courgettes
      - zucchini goes soggy
      - roast zucchini time
      - fry courgette how long
      - get water out of grated zucchini
      - courgette how many minute
      - do I salt zucchini first
      - courgettes turn to mush
      - saute zuchini
      - and for courgettes?
      - how to cook courgette
      - zucchini goes watery
      - courgettes turn to mush in pan
      - salt zucchini first?
      - fry baby marrow slices
      - zuchini oven temp
      - drowning in courgettes from the garden and they always fry up soggy, help
      - zucchini slices in the oven, how hot so they brown and don't weep
      - how to fry calabacitas so they not make so much water in pan
      - Ought one to salt baby marrows before frying, and how long do they take?
      - corgettes for tea sliced in rounds how long in the frying pan
  pepper-roast:
    says: >-
      Roast sliced, oiled peppers at 220°C (425°F), or 200°C (400°F) fan, for 20 to 25 minutes, or
      fry them for 8 to 10. To skin them, grill whole until blackened, cover in a bowl for 10
      minutes, then peel.
    about: [bell pepper]
    asks:
      - how to roast peppers
      - bell peppers oven time
      - how to peel roasted red peppers
      - fry peppers how long
      - char bell peppers
      - capsicum cook how many minute
      - soften peppers for fajitas
      - get the skin off peppers
      - roast sweet peppers temp
      - and for bell peppers?
      - roast peppers how long
      - get skin off capsicum
      - bell peppers oven temp
      - fry peppers for fajitas time
      - char red peppers like the jarred ones
      - shimla mirch roasting
      - peeling peppers for romesco
      - making ajvar like my baba, how do I get the skins off the peppers
      - three capsicums going spare, how long to roast them in strips
      - How do I char bell peppers so they're soft like the jarred ones?
      - sliced peppers for fajitas how long in the pan or the oven
      - i want roast red paprika peppers and remove skin, what is the method
  beetroot-times:
    says: >-
      Cook beetroot whole and unpeeled: simmer for 40 to 60 minutes, or roast in foil at 200°C
      (400°F), or 180°C (350°F) fan, for about an hour, until a knife slides in. The skins rub off
      once cool enough to handle.
    about: [beetroot]
    asks:
      - how to cook beetroot
      - boil beets how long
      - roast beets time
      - do I peel beetroot first
      - raw beetroot in the oven
      - beetroot how many minute
      - how to skin beets
      - fresh beets method
      - when is beetroot done
      - beet root boiling
      - how to cook raw beetroot
      - peel beetroot before or after
      - chukandar boiling
      - veg box has muddy beetroot what do i do
      - beets in foil temp
      - got raw beetroot with mud still on, only ever had it from a jar, how to cook
      - how long to boil whole buraki beets for vinegret salad, peel before or after
      - Roasting beets in foil for a goat cheese salad. Temperature and time, please.
      - beetroots been simmering half an hour and still rock hard is that normal
      - chukandar how many minutes in open pot, i have no cooker here
  swede-times:
    says: >-
      Peel and dice swede, turnip or celeriac, then boil until soft: 25 to 30 minutes for swede, or
      15 to 20 for the others. Or roast with oil at 200°C (400°F), or 180°C (350°F) fan, for 40 to
      50 minutes.
    about: [swede, turnip, celeriac]
    asks:
      - how long to boil swede
      - how to cook rutabaga
      - turnip cooking time
      - roast celeriac
      - swede for mash
      - turnip boil how many minute
      - my swede is still hard
      - roast swede time
      - celeriac boiling
      - how do I cook neeps
      - how long boil swede
      - rutabaga cooking
      - roast celeriac time
      - neeps for burns night
      - turnip how to cook
      - swede still hard after 15 min
      - celery root for mash mins
      - Burns Night tomorrow and I've never done neeps, how long do they boil
      - rutabaga showed up in my CSA box, how do I cook this thing
      - How long does diced celeriac take to roast alongside a joint of pork?
      - shalgam turnip pieces how many minutes to boil until soft for mashing
      - swede for carrot and swede mash always stays hard, how long dose it need
  corn-cob:
    says: >-
      Boil corn on the cob for 5 to 7 minutes, or 8 to 10 from frozen, or microwave one cob for 3 to
      4. On a barbecue, or in an air fryer at 200°C (400°F), give it 10 to 15 minutes, turning
      often.
    about: [sweetcorn]
    asks:
      - how long to boil corn on the cob
      - corn in the microwave
      - grill corn on the cob
      - frozen corn cobs time
      - corn on the cob air fryer
      - sweetcorn how many minute
      - bbq corn
      - how do I cook fresh corn
      - ears of corn boiling time
      - and for corn on the cob?
      - corn on the cob how long
      - sweetcorn cobs air fryer
      - microwave an ear of corn
      - corn on bbq
      - frozen cobettes boil
      - bhutta boiling time
      - grill whole corn for elote
      - mielies on the braai this afternoon, how long do they need on there
      - picked up a dozen ears at the farm stand, how long do I boil them
      - one bhutta corn cob in microwave, how many minutes is enough
      - frozen corn cobettes for the kids tea how long in the pan
      - Making elote without a grill. Can corn on the cob go in the air fryer?
  onion-caramelise:
    says: >-
      To caramelise onions, cook them sliced with oil and a pinch of salt over a medium-low heat for
      40 to 50 minutes, stirring often, until deep brown. Add a splash of water whenever they catch.
    about: [onion]
    asks:
      - how to caramelise onions
      - how long to caramelize onions
      - my onions burn instead of caramelising
      - do I need sugar to caramelize onions
      - sweet jammy onions
      - onion make brown and sweet how
      - speed up caramelised onions
      - onions for french onion soup
      - why won't my onions go brown
      - carmelized onions
      - how to caramelize onions
      - sweet jammy onions for burgers
      - onions for french onion soup how long
      - 20 mins and my onions arent dark and sticky
      - caramelised onions need sugar?
      - slow brown onions keep catching
      - can onions really caramelise in 10 min
      - recipe claims onions caramelise in ten minutes, it's been twenty and they're still white
      - how do I get onions dark and jammy for French onion soup without burning
      - for mujaddara i need sweet deep brown slow onions, how long it takes
      - want them sticky carmelized onions for burgers on saturday, whats the method
      - Might you explain how to caramelise a kilo of onions for a pissaladière?
  onion-soften:
    says: >-
      Soften chopped onion in oil with a pinch of salt over a medium-low heat for 8 to 10 minutes,
      until translucent; golden takes about 15. If the edges darken first, lower the heat and add a
      splash of water.
    about: [onion]
    asks:
      - how long to fry onions
      - how to soften onions
      - onions still crunchy in my sauce
      - saute onions time
      - how long until onions are translucent
      - onion fry how many minute
      - what heat for onions
      - onions keep catching in the pan
      - sweating onions how long
      - cook onions until soft
      - how long to saute onions
      - what does sweat the onion mean
      - onions burn before they go soft
      - fry onion till see through time
      - onion still crunchy in my bolognese
      - pyaz golden how many minutes
      - what heat for onions at start of soup
      - recipe says cook onion till translucent, I'm new to this, how long is that
      - my pyaz burns at the edges before it goes soft, what flame should I use
      - starting a risotto and the onion's always still crunchy at the end, how long to soften
      - how many minutes to fry chopped cebolla until is soft and little golden
      - just put the diced onions in the pan how long till they're softened
  onion-tears:
    says: >-
      To cry less over onions, chill them for 30 minutes, use a very sharp knife and work near an
      open window or fan. Cut the root end last. Swimming goggles really do work.
    about: [onion]
    asks:
      - how to cut onions without crying
      - onions make my eyes water
      - stop onion tears
      - why do onions make me cry
      - eyes sting chopping onions
      - onion make me cry what do
      - does chilling onions help with tears
      - trick for no tears onion
      - my eyes burn when I slice onions
      - cant chop onions without streaming
      - onions make me cry
      - stop eyes stinging chopping onion
      - do goggles work for onions
      - eyes burning cutting pyaz
      - cut onion no tears
      - Maya wants to help but onions hurt her eyes
      - does cold onion sting less
      - five kilos of onions to chop for the langar and my eyes are streaming already
      - is there any trick that actually stops you crying over onions, mascara's ruined
      - why i cry so much when cutting onion, how to stop this
      - My grandson swears by goggles for slicing onions. Is there a better way?
      - onions make my eyes sting somthing awful, tried the spoon in mouth thing, useless
  onion-chop:
    says: >-
      Halve an onion through the root, peel it and lay it flat. Make lengthways cuts, stopping short
      of the root, then slice across them into dice, with your fingertips curled under.
    about: [onion]
    asks:
      - how to chop an onion
      - dice an onion
      - finely chop onion technique
      - easiest way to cut onions
      - onion falls apart when I dice it
      - onion cut small how
      - how do chefs dice onions
      - how to mince a shallot
      - which way do I cut an onion
      - choping onions for beginners
      - how to dice an onion
      - chop onion small
      - onion slides everywhere when i cut it
      - cut onions like a chef
      - finely chopped onion technique
      - my onion bits are all different sizes
      - how to cut onion without cutting fingers
      - how do TV chefs dice an onion so fast, mine slides all over the board
      - just moved out and embarrassed to ask mum how you chop an onion
      - for kachumber i need onion in small even pieces, how to cut it
      - What is the correct way to dice an onion without it falling apart?
      - talk me through chopping an onion I've got it peeled and I'm holding the knife
  garlic-peel:
    says: >-
      To peel garlic, trim the root end of a clove and press it under the flat of a knife until the
      skin splits. Then chop it finely, grate it, or crush it to a paste with a pinch of salt.
    about: [garlic]
    asks:
      - how to peel garlic
      - mince garlic without a press
      - quick way to peel garlic cloves
      - how do I crush garlic
      - garlic skin sticks
      - garlic skin remove easy
      - how to chop garlic finely
      - make garlic paste
      - no garlic crusher what do I do
      - peeling lots of garlick
      - easy way to peel garlic
      - garlic skin wont come off
      - mince garlic no press
      - how to crush garlic
      - lehsun peeling trick
      - papery bits stick to my fingers doing garlic
      - make garlic paste with knife
      - twenty cloves to peel for adobo and the skins keep sticking to my fingers
      - no garlic press in this Airbnb, how do I peel and crush it
      - what is easy way to remove skin of lehsun, it takes me so long
      - Is there a knack to peeling garlic? I pick at it with my nails.
      - how do u get the papery bit off garlick and mince it up
  garlic-burning:
    says: >-
      Garlic needs only 30 to 60 seconds over a medium heat, so add it once the other vegetables
      have softened. If it turns dark brown it will be bitter: wipe out the pan and start again.
    about: [garlic]
    asks:
      - my garlic keeps burning
      - when to add garlic
      - how long to fry garlic
      - garlic or onion first
      - burnt the garlic
      - garlic go black fast
      - why does fried garlic taste bitter
      - saute garlic time
      - stop garlic catching
      - what heat for garlic
      - garlic keeps burning
      - burnt the garlic can i carry on
      - garlic went bitter in the pan
      - onion or garlic first
      - how long fry garlic
      - garlic black in seconds for aglio e olio
      - turned round to answer the door and the garlic's gone dark brown, carry on or restart
      - my aglio e olio always tastes bitter, think the garlic catches, how long should it fry
      - garlic go in before onion or after? mine always become black
      - Why does the garlic scorch every time I begin a sauce with it?
      - keep burning the bawang when i saute, when am i suposed to add it
  garlic-roast:
    says: >-
      To roast garlic, slice the top off a whole bulb, drizzle with oil, wrap in foil and bake at
      200°C (400°F), or 180°C (350°F) fan, for 40 minutes. Squeeze out the soft cloves once cool
      enough to handle.
    about: [garlic]
    asks:
      - how to roast garlic
      - whole garlic bulb in the oven
      - roasted garlic time
      - garlic in foil temp
      - soft sweet garlic how
      - garlic oven how many minute
      - bake a head of garlic
      - do I peel garlic before roasting
      - spreadable roast garlic
      - rosted garlic method
      - whole head of garlic in oven
      - soft spreadable garlic
      - garlic bulb in foil time
      - roasted garlic for mash temp
      - squeezy sweet garlic how
      - bake full garlic how long
      - had a whole squishy roasted garlic bulb at a restaurant, how do I do that
      - oven's on anyway, how long for a head of garlic in foil
      - i want soft sweet ajo asado for spread on bread, how to roast it
      - Please describe how to roast garlic bulbs for stirring into mashed potato.
      - roasting a hole garlic do i cut the top off and what temp
  ginger-prep:
    says: >-
      Scrape the skin off fresh ginger with the edge of a teaspoon, then grate it or slice it thinly
      across the fibres. It grates most easily straight from the freezer.
    about: [ginger]
    asks:
      - how to peel ginger
      - grating ginger
      - do I need to peel ginger
      - ginger is stringy when I grate it
      - how to chop fresh ginger
      - ginger skin remove how
      - mince ginger root
      - easy way to prep ginger
      - ginger clogs my grater
      - what do I do with a knob of ginger
      - ginger is all stringy when grated
      - adrak skin removing
      - can i grate frozen ginger
      - knobbly ginger root what do i do with it
      - spoon trick ginger
      - cutting fresh ginger for stir fry
      - this ginger's so knobbly I lose half of it with the peeler, better way?
      - grating adrak for morning chai and it just goes to strings, any tip
      - How should fresh root ginger be prepared? I have only used the powder.
      - recipe want thumb of ginger, how i take off the skin and cut
      - is it true you can peel ginger with a spoon or is that tiktok nonsense
  leek-prep:
    says: >-
      Trim the root and tough dark tops from leeks, split them lengthways and rinse between the
      layers. Slice and soften in oil over a medium-low heat for 8 to 10 minutes.
    about: [leek]
    asks:
      - how to clean leeks
      - which part of the leek do I use
      - leeks are gritty
      - how to cut leeks
      - how long to cook leeks
      - leek have sand inside
      - wash leeks properly
      - do I use the green bit of leeks
      - saute leeks
      - prepping leaks for soup
      - which part of leek do you use
      - grit in my leeks
      - how to cook leeks
      - cut leek for soup
      - leeks full of mud inside
      - saute leeks how long
      - last cawl I made was full of grit, how do you clean leeks properly
      - which part of the poireau leek i use, the green also or only white
      - Three muddy leeks from the allotment. How do I prepare and soften them?
      - never cooked a leak before how do i wash and cut it for a pie
      - doing cock-a-leekie and there's soil right down in the leek layers what do I do
  mushroom-fry:
    says: >-
      Fry sliced shop-bought mushrooms in oil in a wide pan on a high heat for 8 to 10 minutes,
      without crowding. If they release water, keep going until it has gone and they brown, then add
      salt.
    about: [mushroom]
    asks:
      - how to fry mushrooms
      - mushrooms go watery
      - how long to cook mushrooms
      - my mushrooms won't brown
      - saute mushrooms
      - mushroom give much water
      - golden mushrooms secret
      - mushrooms turn rubbery in the pan
      - when to salt mushrooms
      - soggy fried mushroms
      - how to brown mushrooms
      - saute mushrooms time
      - my fried mushrooms are slimy and grey
      - mushroom leaving so much water in pan
      - golden mushies for toast
      - supermarket mushrooms always go grey and swim in water, I want them brown for toast
      - how to fry champignons so they are golden and not like boiled
      - Sautéing a punnet of cremini for steak night. When does the salt go in?
      - mushies for the fry up keep coming out rubbery and wet, how long and how hot
      - pan's full of liquid from the button mushrooms do I drain it or keep going
  mushroom-clean:
    says: >-
      Wipe shop-bought mushrooms, or rinse them quickly and pat dry, just before cooking. They need
      no peeling; trim only dry or woody stalk ends.
    about: [mushroom]
    asks:
      - should I wash mushrooms
      - how to clean mushrooms
      - do I peel mushrooms
      - can you rinse mushrooms
      - dirt on my mushrooms
      - mushroom wash or not
      - do I remove mushroom stalks
      - wipe or wash mushrooms
      - will washing make mushrooms soggy
      - prep button mushrooms
      - should i wash mushrooms
      - do you peel mushrooms
      - dirt on button mushrooms
      - can mushrooms get wet
      - take stems off mushrooms?
      - how clean portobello
      - nan always peeled her mushrooms do i need to
      - my nan peeled every mushroom, do I need to or is a rinse fine
      - bits of compost on these chestnut mushrooms from Tesco, wash or wipe them
      - is it true champignons from shop must never touch water when cleaning
      - How ought one to clean portobellos, and should the stalks be removed?
      - got a big box of button mushroms for stroganoff, quickest way to clean em
  aubergine-cook:
    says: >-
      Brush aubergine with oil rather than pouring it on, and roast at 220°C (425°F), or 200°C
      (400°F) fan, for 25 to 30 minutes in cubes or 40 in halves, until completely soft. Salting for
      30 minutes first is optional, but helps it fry less greasily.
    about: [aubergine]
    asks:
      - how to cook aubergine
      - do I need to salt eggplant
      - eggplant soaks up all the oil
      - roast aubergine time
      - aubergine is rubbery
      - brinjal how long cook
      - eggplant oven temp
      - why is my eggplant spongy
      - greasy fried aubergine
      - aubergene cubes in the oven
      - salt eggplant first?
      - brinjal in oven time
      - aubergine spongy and squeaky
      - roast eggplant halves for baba ganoush
      - baingan cubes baking temp
      - brinjal drinks all my oil and still stays spongy, how to cook it properly
      - roasting eggplant halves for baba ganoush, how long until they collapse
      - Is salting aubergine still necessary? My old moussaka recipe insists on it.
      - my melanzane cubes come out from oven like rubber, what temperature and time
      - aubergene always squeaky and greasy when i do it, what am i doing wrong
  avocado-ripen:
    says: >-
      Ripen an avocado in a paper bag at room temperature for 2 to 4 days; it is ready when it gives
      to gentle pressure. An oven or microwave only softens it, without ripening it.
    about: [avocado]
    tips:
      - A banana or apple in the bag speeds it up.
    asks:
      - how to ripen an avocado
      - avocado is rock hard
      - ripen avocados fast
      - how do I know an avocado is ripe
      - can I microwave an avocado to ripen it
      - avocado not soft what do
      - need ripe avocados by tomorrow
      - do avocados ripen in the fridge
      - avacado ripening trick
      - soften an avocado
      - avocado rock hard
      - ripen avo fast
      - microwave avocado to ripen?
      - how to tell avocado is ready
      - need guac saturday and avocados are like stones
      - banana with avocado trick
      - butter fruit not ripe
      - taco night is Friday and these avocados are like cricket balls, how to ripen
      - does the oven trick really ripen an avo or is it a myth
      - bought palta very hard and green, how i make it ready faster
      - How can I tell when an avocado is ripe, and can I hurry it?
      - ripen at home avacados been solid since monday what do i do with them
  avocado-browning:
    says: >-
      Cut avocado browns where air touches it, so press cling film right onto the surface and
      refrigerate. Leaving the stone in protects only the part beneath it.
    about: [avocado, guacamole]
    tips:
      - Brush the cut side with lemon or lime juice.
      - A thin film of oil also keeps the air off.
    asks:
      - stop avocado going brown
      - keep guacamole green
      - half an avocado turns brown
      - does the pit stop browning
      - why does avocado go dark
      - avocado become black after cut
      - keep sliced avocado green for lunch
      - guac browning trick
      - prevent avacado oxidising
      - mashed avocado goes grey
      - avocado goes brown
      - keep half an avo
      - stop guacamole turning grey
      - does leaving the pit in work
      - baby only eats half the avocado how to keep it green
      - lime on avocado helps?
      - cut avocado black by lunch
      - I only eat half an avo at breakfast, how do I keep the other half green
      - does leaving the pit in really stop a cut avocado going brown
      - half aguacate become dark in the fridge by next day, how to prevent
      - Living alone, I never finish an avocado. How do I prevent it discolouring?
      - sliced avacado for my lunch goes brown by noon, how should i wrap it
  fruit-ripen:
    says: >-
      Bananas, mangoes, pears, peaches, plums, kiwis and tomatoes ripen faster in a closed paper bag
      at room temperature, usually in 1 to 3 days. Check daily, and keep them out of the fridge
      until ripe.
    about: [banana, mango, pear, peach, plum, kiwi, tomato, nectarine]
    asks:
      - how to ripen bananas quickly
      - mango is too hard
      - ripen pears
      - peaches not ripe yet
      - green tomatoes ripen indoors
      - banana green how make yellow
      - soften hard kiwis
      - paper bag trick for peaches
      - speed up ripening plums
      - rock hard nectarines
      - ripen bananas quickly
      - mangoes are hard
      - pears like rocks
      - green tomatoes how to make red
      - peaches not ripe fridge or counter
      - kiwi too firm and sour
      - paper bag for plums work?
      - box of Alphonso mangoes arrived hard and green, how to ripen them before Sunday
      - need ripe bananas for the school bake sale and the shop only had green
      - These pears are like stones. Is there a way to bring them on?
      - peaches from market very hard, i put in fridge or outside for become ripe
      - picked the last tomatos before the frost how do i get them to ripen indoors
  apple-browning:
    says: >-
      To stop cut apples or pears browning, soak them for 5 minutes in 500 ml (2 cups) of cold water
      with ¼ teaspoon of salt. Rinse, dry and pack in an airtight box.
    about: [apple, pear]
    tips:
      - Tossing the slices in a little lemon juice works too.
    asks:
      - how to stop apples going brown
      - apple slices for lunchbox turn brown
      - keep cut pears white
      - why do apples brown
      - salt water for apple slices
      - apple become brown after cut
      - my kid won't eat browned apple
      - prevent sliced apple discolouring
      - cut apples ahead without browning
      - keep apple looking fresh without lemon
      - apple slices go brown
      - keep apple white in lunchbox
      - Poppy wont eat apple once its brown
      - cut pears discolour
      - salt water for apples?
      - slice apples night before
      - stop apple rusting in tiffin
      - my daughter won't eat apple slices in her lunchbox once they've gone brown
      - cutting pears early for a cheese board, how do I keep them white
      - apple pieces in tiffin become brown by recess, any solution without lemon taste
      - How might I stop sliced apples discolouring for a playgroup of twenty?
      - is it salt water you dunk cut apple in to stop it going manky looking
  potato-browning:
    says: >-
      Keep peeled or cut potatoes covered in cold water, in the fridge, for up to 24 hours so they
      don't turn brown or grey. Drain and dry them well before roasting or frying.
    about: [potato]
    asks:
      - can I peel potatoes the night before
      - stop peeled potatoes going brown
      - cut potatoes turn grey
      - prep potatoes ahead
      - leave potatoes in water overnight
      - potato become dark after peel
      - grated potato goes pink
      - keep chopped potatoes white
      - peel spuds in advance for christmas
      - why do raw potatoes discolour
      - peel potatoes night before?
      - cut potatoes going grey
      - how long can spuds sit in water
      - prep roasties christmas eve raw
      - aloo turning black after cutting
      - peeled potatoes went pinkish
      - chop potatoes this morning for tonight
      - can I peel the spuds Christmas Eve and leave them in water overnight
      - cut aloo is turning grey while I prepare the other things, how to stop
      - I should like to peel the potatoes before church. Will they discolour by lunchtime?
      - peeled potatos for tomorows chips, how do i keep them from going black
      - if i cut kartoshka in morning for evening, how to keep so not brown
  vegetable-limp:
    says: >-
      Revive limp vegetables or leaves by trimming them and soaking in iced water: 15 minutes for
      leaves, or an hour for roots and stalks. Throw away any that are slimy, mouldy or smell bad.
    asks:
      - how to revive limp carrots
      - wilted lettuce fix
      - celery has gone bendy
      - crisp up floppy veg
      - soft rubbery carrots
      - salad leaves sad how make fresh
      - bring wilted kale back
      - perk up droopy herbs
      - limp broccoli rescue
      - does ice water crisp vegetables
      - bendy carrots
      - lettuce wilted can i save it
      - floppy celery
      - make sad veg crisp again
      - broccoli gone soft in fridge
      - droopy spinach leaves revive
      - radishes rubbery bin or fix
      - celery's gone so bendy I could tie a knot in it, can I crisp it up
      - lettuce wilted in the car on the way home, any way to revive it
      - my carrots and mooli became soft like rubber, how to make crunchy again
      - The chard has drooped since market day. Can it be perked up?
      - floppy veg in the bottom drawer does the ice water thing actually work
  herb-when:
    says: >-
      Add woody fresh herbs and dried herbs early, so they have time to give their flavour. Stir
      soft leafy herbs in at the very end, as heat quickly dulls them.
    asks:
      - when do I add fresh herbs
      - basil at the start or end
      - when to add cilantro
      - do dried herbs go in early
      - herbs lose flavour when cooked
      - coriander put when
      - when does rosemary go in
      - should I cook parsley
      - how to cook with fresh herbs
      - basil went black in my sauce
      - when to add herbs
      - basil at start or end
      - dried oregano when does it go in
      - coriander loses its taste in my curry
      - rosemary early or late in stew
      - fresh parsley before or after cooking
      - dill goes dull in soup when should i put it
      - do I put the dhania in at the start of the curry or at the end
      - got rosemary and basil for a stew, which herb goes in when
      - Why do my fresh herbs taste of nothing after an hour in the pot?
      - at what moment i should add the dill and thyme to soup
      - when do u chuck herbs in, dried ones and fresh, making a casserole
  herb-chop:
    says: >-
      Dry washed herbs well, bunch them up and slice once or twice with a sharp knife, so they don't
      bruise. Tender stalks can be chopped in too; strip the leaves from woody stems by pulling
      against the way they grow.
    asks:
      - how to chop fresh herbs
      - can I use coriander stalks
      - get thyme leaves off the stem
      - herbs turn to mush when I chop
      - how to cut basil
      - parsley cut how
      - do I use cilantro stems
      - strip rosemary
      - finely chop mint
      - prep fresh herbs
      - how to chop herbs
      - basil goes black when i cut it
      - can i use cilantro stems
      - get thyme leaves off stalk
      - parsley turns to wet mush on the board
      - cut dhania fine
      - strip rosemary quickly
      - parsley for tabbouleh turns to wet black mush when I chop it, why
      - is there a quick way to get thyme leaves off the stalks, losing my mind
      - can i chop the cilantro stems also or only the leafs
      - What is the proper way to cut basil without bruising it?
      - massive bunch of herbs for kuku sabzi how do I chop them all nicely
  tomato-peel:
    says: >-
      To peel tomatoes, cut a small cross in each base, cover with boiling water for 30 to 60
      seconds, then move to cold water. The skins will slip off.
    about: [tomato]
    asks:
      - how to peel tomatoes
      - get skins off tomatoes
      - blanch tomatoes time
      - skinning tomatoes for sauce
      - easy way to skin a tomato
      - tomato skin remove how
      - tomato skins won't come off
      - boiling water to peel tomatoes
      - recipe says peeled fresh tomatoes, how
      - peel tomatos
      - how to skin tomatoes
      - peel tomato easy
      - blanch tomatoes how long
      - kids hate tomato skin in sauce how to get it off
      - tamatar skin remove
      - why cut an x in tomatoes
      - skinning 2kg tomatoes for passata
      - glut of tomatoes for passata and I need the skins off, easiest way
      - how to remove tamatar skin for smooth gravy, peeler is not working
      - My father dislikes tomato skins in his soup. How are they removed?
      - recipe for gazpacho says peeled tomatos, how on earth do you peel one
      - do I pour the kettle over tomatoes to skin them and for how long
  tofu-crisp:
    says: >-
      For crisp tofu, press a firm block for 20 minutes, cube it and pat dry. Fry in oil for 8 to 10
      minutes, air-fry at 200°C (400°F) for 12 to 15, or bake at 200°C (400°F), or 180°C (350°F)
      fan, for 25 to 30.
    about: [tofu]
    tips:
      - Toss the cubes in a tablespoon of cornflour first.
    asks:
      - how to make crispy tofu
      - tofu in the air fryer
      - bake tofu time
      - my tofu is soggy
      - how long to fry tofu
      - tofu not crunchy why
      - how do I cook tofu
      - and tofu in the air fryer?
      - tofu oven temp
      - golden tofu cubes
      - crispy tofu how
      - tofu air fryer
      - tofu always soft and pale
      - cornstarch on tofu?
      - crunchy tofu like the takeaway
      - how long fry bean curd cubes
      - daughter's gone vegan and my tofu is like wet sponge, how do I crisp it
      - want tahu goreng style crunchy tofu but in the air fryer, time and temp
      - How long should cubed bean curd be baked to become crisp?
      - how to make the tofu golden and crispy outside like in thai restaurant
      - tofu for a noodle bowl tonite never goes crunchy, pan or oven how long
  tofu-press:
    says: >-
      Wrap firm tofu in a clean towel and press under a heavy pan for 20 to 30 minutes, so it holds
      together and takes up flavour. Let it brown before turning. Silken tofu is too soft to press
      or stir-fry.
    about: [tofu]
    asks:
      - how to press tofu
      - do I need to press tofu
      - tofu falls apart in the pan
      - get water out of tofu
      - no tofu press what do I do
      - tofu break when fry
      - which tofu for stir fry
      - can I press silken tofu
      - how long to drain tofu
      - tofu crumbles and sticks
      - tofu crumbles in stir fry
      - do i need a tofu press
      - can i press silken tofu
      - tofu wont soak up marinade
      - bean curd breaks when i turn it
      - recipe says press the tofu and I don't own a press, what do I do
      - my doufu breaks into scramble in the wok, how to keep the cubes whole
      - Is it truly necessary to press tofu before marinating, and for how long?
      - bought silken by mistake can I squeeze the water out and stir fry it
      - tofus sat under two cookbooks right now how long do i leave it
