# Model-written. No expert has reviewed these.
kind: technique
answers:
  egg-boil-times:
    says: >-
      Lower eggs into boiling water and simmer for 6 minutes for a runny yolk, 8 for a jammy one, or
      10 to 12 minutes for hard-boiled, then cool them in cold water. These times are for large eggs
      from the fridge; take off a minute for smaller ones. Cook them firm for young children and
      anyone pregnant or frail.
    about: [egg]
    asks:
      - how long to boil an egg
      - hard boiled eggs how many minutes
      - how do I hard boil eggs
      - egg boil how much time
      - how long do eggs need so the yolk is firm
      - do eggs go in cold or boiling water
      - boiling eggs for sandwiches, how long
      - how lng to boil eggs from the fridge
      - is 10 minutes enough for a boiled egg
      - boiled egg timings
      - how long do u boil eggs
      - need 12 hard eggs for deviled eggs how many mins
      - anda kitne minute boil karna hai
      - is 10 min enough for a solid yolk, its for Mia's lunchbox
      - never boiled an egg in my life help
      - egg in hot water how much time for full boil
      - how long for a soft boiled egg
      - dippy eggs how many minutes
      - boiled egg with a runny yolk timing
      - how do I make jammy eggs
      - egg and soldiers how long
      - i want boil egg but yellow still liquid
      - soft boil eggs for ramen
      - my soft boiled eggs always come out hard
      - how to get set white and gooey middle in a boiled egg
      - half boiled egg time
      - dippy eggs how long
      - Alfie wants egg and soldiers, how many minutes
      - gooey ramen egg timing
      - boiled egg with liquid yellow but white is cooked how
      - googy egg for brekkie how long in the pot
      - my soft boiled always come out hard
      - 3 mins enough for a dunky egg?
      - Scotch eggs for a picnic, how long do I boil the eggs first?
      - ajitama for ramen night, how many minutes for a fudgy yolk
      - anda curry for six guests, how long to boil the eggs hard
      - huevos duros for my kids' lunch, how many minutes in water
      - googy eggs and soldiers for the grandkids, timing please
      - two dozen eggs to hard boil for the Easter hunt, how long
      - boiling eggs for doro wat, how much time till firm
      - I am eighty and my wife always boiled the eggs. How many minutes?
      - so the water's bubbling and the eggs are from the fridge how long for runny
      - boild eggs for nasi lemak, want the middle just set
      - eggs to go with waakye, how long should they boil
      - my boiled eggs are either soup or golf balls, what are the times
  egg-peeling:
    says: >-
      For eggs that peel easily, start them in boiling water, then chill them in iced water for 10
      minutes. Crack the shell all over and peel from the wide end under a running tap. Very fresh
      eggs cling the most.
    about: [egg]
    asks:
      - how to peel boiled eggs easily
      - shell sticks to my hard boiled eggs
      - why are my eggs so hard to peel
      - half the white comes off with the shell
      - trick for peeling eggs
      - egg skin not coming off after boil
      - do older eggs peel better
      - should I put eggs in ice water after boiling
      - pealing eggs without wrecking them
      - how do I get smooth eggs for deviled eggs
      - shell wont come off my boiled eggs
      - half the white rips away with the shell
      - trick to peel eggs
      - my deviled eggs look like the moon, all craters
      - how remove cover of boiled egg nicely
      - eggs from our own hens are a nightmare to shell
      - does an ice bath make shells slip off
      - Deviled eggs for the potluck look like the dog chewed them, peeling tips?
      - thirty eggs to shell for biryani and the white keeps tearing
      - cáscara sticks to my huevos duros, how to take off easy
      - our chooks' eggs are impossible to peel once boiled, why
      - ramen eggs get ugly when I remove shell, any trick
      - took me ten minits to peel one egg for my sandwich
      - How can I shell boiled eggs neatly for a funeral tea?
      - okay so the shell's coming off in tiny bits with half the egg attached
      - peeling eggs for thit kho at Tet, want them smooth
      - boiled eggs for egg roll snack, shell is gumming to the body
      - making scotch eggs and the shells cling like glue, help
      - farm fresh eggs for egg salad won't peel, would ice water help
  egg-poached:
    says: >-
      To poach an egg, crack a very fresh one into a sieve to drain the wispy white, then slide it
      into barely simmering water about 8 cm (3 inches) deep. Cook for 3 to 4 minutes for a soft
      yolk, or 5 to 6 for a firm one.
    about: [egg]
    tips:
      - A tablespoon of white vinegar in the water helps the white set.
    asks:
      - how do I poach an egg
      - poached egg how long
      - my poached eggs fall apart
      - egg white goes all stringy in the water
      - do I need vinegar to poach eggs
      - easiest way to do poached eggs
      - how cook egg in water without shell
      - should I swirl the water for poaching eggs
      - poched eggs keep spreading
      - how many minutes for a firm poached egg
      - poached eggs how
      - my poached egg turned into stringy soup
      - do i need vinegar and a whirlpool for eggs
      - eggs for benedict keep spreading in the water
      - poachies like the cafe does
      - how many mins to poach a egg
      - Eggs Benedict for Mother's Day and mine look like jellyfish, help
      - poachies on smashed avo like the cafe, how do I do them
      - huevo pochado disappears in the water, what I do wrong
      - cilbir for brunch guests, how long do the eggs poach
      - my poached eggs come out like wet tissue every time
      - never poched an egg, girlfriend wants one on toast
      - Please describe how to poach an egg with a firm yolk for my father.
      - so do I spin the water or not when I drop the egg in
      - water poach egg for diet breakfast, how many minutes
      - eggs florentine for four, how hot should the poaching water be
      - poached egg for my smoked haddock, white goes everywhere, why
      - egg without shell in hot water like hotel breakfast, teach me
  egg-scrambled:
    says: >-
      For scrambled eggs, beat 2 eggs a person with a pinch of salt and stir them in a lightly oiled
      non-stick pan over a medium-low heat for 2 to 4 minutes. Take them off as soon as they are
      softly set, with no liquid egg left.
    about: [egg]
    tips:
      - A knob of butter makes them richer.
    asks:
      - how do I make scrambled eggs
      - how long to scramble eggs
      - secret to creamy scrambled eggs
      - how many eggs per person for scrambled
      - do I need milk in scrambled eggs
      - what heat for scrambling eggs
      - fluffy scrambled egg how
      - scrambeld eggs method
      - never made scrambled eggs, talk me through it
      - when are scrambled eggs done
      - how do i make scrambled egg
      - scrambeled eggs for 3 kids how many and how long
      - soft fluffy scramble tips
      - what heat for scrambling
      - do you have to put milk in scrambled eggs
      - first time doing scrambled on the hob talk me thru it
      - when do i stop stirring my scramble
      - Breakfast in bed for Mum, how do I scramble eggs nicely?
      - huevos revueltos for four children, how many eggs and what flame
      - want hotel style soft scrambled eggs for Sunday brekkie
      - just moved out, never scrambeled an egg, step by step
      - plain egg bhurji, soft type, how long to stir in pan
      - Scrambled eggs for my convalescing husband; what heat and how long?
  egg-scrambled-rubbery:
    says: >-
      Rubbery or watery scrambled eggs have been cooked too hot or too long, which squeezes the
      water out. Drain off the puddle, and next time use a lower heat, add little or no liquid, and
      tip them from the pan as soon as they set.
    about: [egg]
    asks:
      - why are my scrambled eggs watery
      - scrambled eggs came out rubbery
      - liquid leaking from my scrambled egg
      - my scramble is dry and tough
      - eggs weeping on the plate
      - scramble egg make water why
      - how to stop scrambled eggs going chewy
      - overcooked the scrambled eggs
      - soggy toast from wet scrambled eggs
      - scrambled eggs like bouncy little lumps
      - scrambled eggs sitting in water
      - my scramble is bouncy
      - why does scrambled egg make the toast soggy
      - Leo says the scrambled eggs are like erasers
      - egg bhurji leaving water
      - tough dry scramble what did i do
      - is it the milk making my scrambled eggs weep
      - My scrambled eggs bounce like a squash ball and sit in a puddle
      - huevos revueltos release water and wet the tortilla, why
      - bhurji turns hard and chewy by the time the kids sit
      - brekkie scramble leaked all over the toast in front of guests
      - scrambeled eggs like packing foam, what did i do
      - Why do my scrambled eggs weep when the hotel's stay creamy?
  egg-fried:
    says: >-
      Fry an egg in 2 teaspoons of oil over a medium heat for about 3 minutes, with a lid on for the
      last minute to set the top. For a firm yolk, flip it and cook for 2 minutes more. A higher
      heat gives crisp edges.
    about: [egg]
    asks:
      - how do I fry an egg
      - fried egg how long
      - sunny side up eggs how
      - top of my fried egg is still slimy
      - how to do eggs over easy
      - fried egg burns underneath before the white sets
      - crispy edge fried egg
      - how make fry egg with hard yolk
      - what heat for frying eggs
      - should I cover the pan for fried eggs
      - how to fry a egg
      - sunny side up but top is still snotty
      - over hard eggs how long
      - lacy crunchy fried egg for nasi goreng
      - fried egg bottom done top raw
      - egg half fry method
      - frying eggs for butties, want the yolk solid
      - Fried egg to top my bibimbap, how do I set the white on top?
      - huevo estrellado with crispy edges like my mamá makes, how
      - eggs for a fry-up, Dad wants his yolk hard, how long
      - khai dao for pad krapow, what heat for crunchy edge
      - my sunny side up is allways snotty on top and burnt under
      - half fry anda for breakfast, how much oil and time
  egg-sticking:
    says: >-
      Eggs stick when the pan is cold, dry or scratched. Warm it over a medium heat for 2 minutes,
      add 2 teaspoons of oil, then add the eggs and let them set before you move them. A non-stick
      pan is easiest.
    about: [egg]
    asks:
      - eggs keep sticking to the pan
      - how to stop fried eggs sticking
      - my omelette is stuck to the pan
      - cooking eggs in stainless steel without sticking
      - scrambled egg glued to the saucepan
      - egg stick in pan always why
      - can't get the spatula under my egg
      - eggs stick to cast iron
      - how much oil so eggs don't stick
      - egg welded to the skillet
      - eggs welded to the pan
      - why does my omelette always glue itself down
      - eggs in stainless steel disaster
      - cant get the fried egg off the skillet without wrecking it
      - egg is catching on tawa every time
      - i lose half the scramble to the bottom of the pan
      - do i need a new pan, eggs wont slide
      - Eggs cling to my new steel pan like cement, what's the trick?
      - huevos always stick in the sartén and breakfast is broken
      - omelette is not leaving the tawa, every morning same problem
      - tamagoyaki sticks and rips when I try for my son's bento
      - chiselling fryed egg off grandmas skillet again, how do i stop it
      - Must the pan be hot first to prevent my eggs adhering?
  egg-omelette:
    says: >-
      For an omelette, pour 2 or 3 beaten eggs into an oiled 20 cm (8 inch) non-stick pan on a
      medium heat. Draw the edges inwards until just set, 2 to 3 minutes, then add a little cooked
      filling and fold. Too much filling makes it tear.
    about: [egg]
    asks:
      - how do I make an omelette
      - omelet keeps breaking
      - how many eggs in an omelette
      - how long to cook an omelette
      - how to fold an omelet
      - my omelette turns into scrambled egg
      - when do I add omelette filling
      - omlette method
      - omelette brown outside runny inside
      - do you have to flip an omelette
      - how to make omlette
      - omelet breaks when i fold it
      - when does the cheese go in an omelette
      - how many eggs in one omelet
      - my omelettes always end up as scramble
      - quick ham omelette for Sam after football how
      - plain amlet steps pls
      - Omelette for my girlfriend ended up like roadkill, how do I fold it?
      - masala omelette for hostel friends, how many eggs and how long
      - Denver omelet splits open every time, too much filling maybe
      - tortilla francesa for my child's dinner, how to make it
      - cheese omlet for tea, never done one, what size pan
      - I should like to learn a plain omelette for suppers alone.
  egg-separating:
    says: >-
      To separate an egg, crack it cold on a flat surface and let the white run through your clean
      fingers into a cup. Do one at a time, so a broken yolk spoils only one white, and wash your
      hands afterwards.
    about: [egg]
    asks:
      - how do I separate eggs
      - easiest way to get the yolk out
      - separating egg whites from yolks
      - yolk keeps breaking when I separate
      - how take only white of egg
      - seperate an egg without a gadget
      - are cold eggs easier to separate
      - recipe needs just yolks, how do I split them
      - trick to split egg white and yolk
      - how to divide yellow from white in egg
      - how to get just the yolk
      - need 4 whites for pavlova how do i split them
      - yellow keeps getting in my whites
      - seperate eggs no gadget
      - how to take white part only from egg
      - easiest way for my 8 year old to divide yolk and white
      - are eggs easier to separate cold
      - Six whites for the Christmas pav and I keep breaking yolks
      - leche flan needs ten yolks, easiest way to separate them
      - how to part claras from yemas for my suspiro, no tool
      - carbonara for friends, how do i seperate out the yokes
      - gym diet needs only egg white, how to remove the yellow neatly
      - Baking meringues with my granddaughter; how should we separate the eggs?
  egg-cracks-boiling:
    says: >-
      Eggs crack in the pan when they are dropped in or knocked about by a hard boil. Lower them in
      on a spoon, in one layer, and keep the water at a gentle simmer. Taking the chill off in warm
      water first helps too.
    about: [egg]
    asks:
      - why do my eggs crack when boiling
      - stop eggs cracking in the pan
      - egg burst in the boiling water
      - white leaks out while boiling eggs
      - cold eggs split in hot water
      - egg break when i boil
      - how to boil eggs without the shell breaking
      - shells keep popping in the saucepan
      - every boiled egg I make cracks
      - prevent craked boiled eggs
      - eggs burst in the pot
      - white leaking out while boiling
      - why do my eggs split as soon as they hit the water
      - 3 of 6 eggs broke boiling again
      - stop shells cracking in saucepan
      - egg is opening in hot water and foam comes
      - fridge eggs pop open when i boil them
      - Boiling eggs for Easter dyeing and half split open like popcorn
      - huevos break in the pot and white comes out like cloud
      - eggs for anda curry burst in the vessel every time, why
      - my googs crack the second they hit the water, how to stop it
      - eggs for tea eggs keep craking too early while boiling
      - How do I keep shells intact when boiling eggs for a picnic?
  egg-green-ring:
    says: >-
      A grey-green ring round a hard-boiled yolk comes from overcooking, as iron in the yolk reacts
      with sulphur in the white, and does no harm. Boil for no more than 12 minutes and cool the
      eggs straight away in cold water.
    about: [egg]
    asks:
      - why is my boiled egg yolk green
      - grey ring around the yolk
      - how to avoid the green layer in hard boiled eggs
      - boiled egg dark round the yellow
      - gray yolks after boiling
      - chalky greenish yolk
      - what happens if I overboil eggs
      - boiled egg yellow have green outside
      - left eggs boiling 20 minutes and the yolk has a ring
      - keep hard boiled yolks yellow
      - boiled egg yolk gone green
      - grey edge round the yolk why
      - dark circle inside my hard boiled eggs
      - Ava wont eat her boiled egg cos the yellow is greenish outside
      - yolk blackish after boiling
      - how to keep hard boiled yolks bright yellow
      - did i boil too long, middle has a bluey coating
      - hard boiled eggs have a grey green ring round the yolk are they ok
      - boiled egg is having grey green colour around the yolk. boiled just now. can i eat
      - boiled eggs this morning and the yoke has a grey green ring round it are they ok for the kids
      - grey green ring round yolk of the eggs i just hard boiled, ok to eat?
      - Deviled eggs for the shower have yolks ringed like a bruise, why?
      - huevo duro has green around the yema, how to avoid
      - boiled eggs for biryani turned grey round the yellow, looks bad for guests
      - forgot the eggs on the boil during a call, now yolks have a khaki edge
      - son calls my boild eggs zombie eggs cos of the green ring
      - What causes the slate-coloured rim on my hard-boiled yolks?
  egg-microwave:
    says: >-
      To microwave eggs, beat 2 in a mug with a tablespoon of water and cook on full power in
      30-second bursts, stirring between, until set: about 90 seconds. Never microwave an egg in its
      shell or with an unpierced yolk, as it can explode.
    about: [egg]
    asks:
      - how to cook eggs in the microwave
      - microwave scrambled eggs how long
      - can I boil an egg in the microwave
      - egg in a mug
      - and eggs in the microwave?
      - no stove, how do I microwave an egg
      - egg microwave how many second
      - will an egg explode in the microwave
      - quick microwaved eggs for breakfast
      - mircowave egg time
      - eggs in the microwave?
      - mug scramble how long
      - dorm has no stove how do i cook an egg
      - can i nuke a whole egg to boil it
      - egg blew up in the microwave
      - 2 eggs 800w how many secs
      - scrambled egg at work only got a micro
      - Night shift with only a microwave, how do I do eggs in a mug?
      - huevo in the microondas for my son, how many seconds
      - hostel has no gas, how to make egg in microwave
      - motel room brekkie, can I nuke a couple of eggs and how long
      - egg went off like a granade in the microwave, whats the right way
      - My hob is being replaced; how are eggs scrambled in a microwave?
  egg-air-fryer:
    appliance: air fryer
    says: >-
      Air-fry eggs in their shells at 130°C (265°F) for about 10 minutes for a soft yolk or 15 for a
      hard one, then put them straight into cold water. Machines vary, so test one first.
    about: [egg]
    asks:
      - boiled eggs in the air fryer
      - how long to air fry eggs
      - can you hard boil eggs in an air fryer
      - air fryer egg temperature
      - and eggs in the air fryer?
      - soft boiled egg airfryer time
      - egg with shell in air fryer how
      - airfry eggs minutes
      - no pan free, can the air fryer do my eggs
      - air fryer hard cooked eggs setting
      - boiled eggs in airfryer
      - can i put whole eggs in the ninja
      - air fryer egg temp and time
      - hard eggs without water in the air fryer really works?
      - 6 eggs in the cosori for lunchboxes how long
      - runny boiled egg air frier
      - will shell on eggs be ok in the airfryer basket
      - Saw a video of boiled eggs in an air fryer, what time and temp?
      - huevos duros in the freidora de aire, how many minutes
      - eggs for curry, gas finished, can air fryer boil them in shell
      - dippy eggs in the Ninja for the twins, how long
      - dozen hard eggs for meal prep in the air frier, setting
      - May whole eggs in their shells be air-fried for sandwiches, and how long?
  egg-shell-in-bowl:
    says: >-
      Scoop a bit of eggshell out of the bowl with a larger piece of shell or a wet fingertip, then
      wash your hands. Cracking eggs with one firm tap on a flat surface makes fewer fragments.
    about: [egg]
    asks:
      - how to get eggshell out of the bowl
      - bit of shell fell in my eggs
      - how do I crack an egg cleanly
      - always get shell in when cracking eggs
      - best way to crack eggs
      - small egg shell piece inside how remove
      - can't catch the shell fragment in the egg
      - crack eggs on the rim or the counter
      - teaching my son to crack an egg
      - fish out egg shell trick
      - dropped shell in the eggs
      - cant catch this tiny bit of shell
      - toddler cracked the eggs and now theres crunchy bits in the bowl
      - eggshell in cake batter how to fish it out
      - how to crack eggs without getting bits in
      - small piece egg cover fell inside
      - shell keeps sliding away from my spoon
      - Baking with my four-year-old and there's shell in the bowl, how to get it out?
      - piece of cáscara keeps escaping my spoon like a fish
      - bit of eggshell fell in the omelette mix, it keeps slipping
      - my pav whites have a fleck of shell, best way to lift it
      - allways get shell in when i crack eggs for brekkie
      - How does one crack eggs without fragments ending up in the batter?
