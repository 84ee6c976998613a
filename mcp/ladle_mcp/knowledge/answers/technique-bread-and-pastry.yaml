# Model-written. No expert has reviewed these.
kind: technique
answers:
  dough-not-rising:
    says: >-
      Dough that isn't rising is usually just cold: cover it and give it another hour somewhere
      warm, about 25°C (77°F). If nothing happens, the yeast was old or killed by hot liquid. New
      yeast can be mixed with a little warm water and kneaded in.
    tips:
      - Roll it thin and cook it in a pan as flatbreads.
    asks:
      - my dough isn't rising
      - bread dough hasn't doubled
      - pizza dough did nothing after an hour
      - why won't my bread rise
      - did I kill the yeast
      - kitchen is cold and the dough is just sitting there
      - dough no grow up
      - can I save dough that didn't rise
      - cinnamon rolls not puffing up
      - how to make dough rise faster
      - dough hasnt moved in an hour
      - bread dough still same size
      - pizza dough not rising
      - kitchen is freezing and my buns are doing nothing
      - can i save dough that didnt puff up
      - naan dough did not become double
      - forgot the yeast can i add it now
      - 2 hours and its just a lump do i bin it
      - Puff puff mix has sat since noon, flat as ever, and the aunties come at four
      - made hot cross buns with the grandkids and the dough's sulking in the bowl
      - My bao dough stay same size two hours, apartment is very cold
      - conchas for my abuela tomorrow but the masa never puffed, is it a lost cause
      - um so the challah dough looks exactly like it did when I covered it
      - Could you advise why my Chelsea bun dough has failed to rise this morning?
      - kulcha dough with yeast kept from morning, still not fluffing up at all
      - vetkoek dough lying there like a dead jellyfish, braai starts soon
      - piza doe hasnt budged and ive got five hungry teenagers waiting
      - Tassie winter, no heating, scroll dough won't get going. Any tricks?
      - y'all my Thanksgiving yeast rolls are just sitting there doing nothing
      - I used really hot milk for the pandesal and now the dough won't grow
  yeast-kinds:
    says: >-
      Instant (fast-action) yeast goes straight in with the dry ingredients; active dry and fresh
      yeast are best stirred into warm water first. A 7 g sachet of instant is 2¼ teaspoons, does
      the work of about 9 g active dry or 20 g fresh, and raises a 500 g batch.
    asks:
      - difference between instant and active dry yeast
      - is fast action yeast the same as instant
      - fresh yeast vs dried
      - how much yeast is in a sachet
      - do I need to activate instant yeast
      - which yeast should I buy
      - what is easy bake yeast
      - i have other type of yeast how use
      - how much yeast for one loaf
      - what's rapid rise yeast
      - is instant yeast the same as active dry
      - recipe wants fresh yeast i have sachets
      - how many teaspoons in a packet of yeast
      - fast action vs dried
      - do i need to put quick yeast in water first
      - how much yeast for 500g flour
      - 30g fresh yeast in dry
      - which yeest do i buy theres three sorts
      - Oma's stollen recipe calls for a cube of fresh yeast and Tesco only had sachets
      - making pav for tonight, shop gave active dry but video uses instant, same method?
      - Mom's kolache card says one envelope yeast, I've got a jar, how many teaspoons
      - my recipe of pan de muerto say levadura fresca, how much dry one is equal
      - does the fast acshun stuff go straight in the flour or water first
      - Kindly explain how the various types of baker's yeast differ before I order some.
  yeast-test:
    says: >-
      To test yeast, stir a teaspoon into 100 ml (a scant ½ cup) of lukewarm water, about 38°C
      (100°F), and wait 10 to 15 minutes: live yeast foams. Water above about 55°C (130°F) kills it.
    tips:
      - Half a teaspoon of sugar in the water makes the foam much easier to see.
    asks:
      - how do I know if my yeast is still alive
      - yeast didn't foam
      - how warm should the water be for yeast
      - how to activate yeast
      - what does bloom the yeast mean
      - found old yeast, will it still work
      - yeast no bubbles is dead?
      - how hot is lukewarm
      - test yeast
      - can water be too hot for yeast
      - is my yeast dead
      - found yeast from lockdown how do i check it
      - yeast didnt froth
      - how warm should water be for yeast
      - did boiling water kill my yeast
      - expired yeast still work?
      - how to know yeast is active
      - no bubbles in the cup after 5 mins of yeast and sugar
      - tin of yeast at the back of mum's pantry, how do I tell it's got any life
      - before I waste a kilo of flour on mandazi can I check the yeast works
      - stirred yeast in warm water for mantou and it just looks like dishwater
      - how warm is warm for yeast, like a baby's bath or like tea
      - yeest packet opened last monsoon, any way of testing if it is working
      - okay doing king cake and it says wait till the yeast foams how long's that
  kneading:
    says: >-
      To knead, push the dough away with the heel of your hand, fold it back, turn it and repeat,
      for about 10 minutes, or 5 to 7 in a mixer. It is ready when smooth and springy, and a piece
      stretches thin enough to let light through.
    asks:
      - how do I knead dough
      - how long to knead bread
      - how do I know I've kneaded enough
      - what is the windowpane test
      - can you over knead
      - kneading time with a dough hook
      - what mean knead
      - can I make bread by hand with no mixer
      - my arms hurt, when can I stop kneading
      - how to nead pizza dough
      - how do i knead
      - arms hurt how do i know when to stop working the dough
      - windowpane test
      - how long with the dough hook
      - how to need bread by hand
      - is 3 mins of kneading enough
      - what should dough feel like when its been worked enough
      - showing Arjun how to knead whats the movement
      - first go at a cottage loaf, what am I actually meant to do with my hands
      - been pummelling this bagel dough like a punchbag, how will I know it's enough
      - For shokupan the teacher say knead until thin film, what is this
      - got a KitchenAid for my birthday, how many minutes does roll dough need in it
      - how long should I work the dough for Agege bread, my wrists are tired
      - teaching the cubs to make bread tonite and i dont know how to kneed myself
  proving:
    says: >-
      Proving (proofing) is leaving covered dough to rise until about doubled: usually 1 to 2 hours,
      then 30 to 60 minutes after shaping. It is ready to bake when a gentle poke springs back
      slowly. If it collapses it has overproved, so reshape it and let it rise again.
    asks:
      - how long should dough rise
      - what does prove mean
      - how do I know dough has proofed enough
      - I left my dough too long
      - what is the poke test
      - overproofed dough fix
      - why does bread need a second rise
      - how many time i wait for dough grow
      - dough rose then collapsed
      - when are my rolls ready to go in the oven
      - how long do i leave bread to rise
      - poke test
      - dough puffed up huge then deflated
      - how can i tell the rolls are ready for the oven
      - whats a second rise
      - left dough out too long overproofed?
      - recipe says proof until doubled how long is that
      - forgot the baps on the side during the school run, they ballooned then caved in
      - My bolillos are shaped and under a towel, how can I tell they've risen enough?
      - ladi pav after shaping how much time to keep before putting in OTG
      - Paul Hollywood keeps saying underproved, how do I tell when mine's right
      - pressed the babka dough and the dent comes back slowly, does that mean go
      - fell asleep and my bred dough rose over the bowl and flopped
  dough-overnight:
    says: >-
      Most yeast doughs can rise overnight in the fridge, covered, in an oiled bowl with room to
      double. Use bread dough within about 24 hours and pizza dough within 3 days, and give it about
      an hour to warm and puff up before baking.
    asks:
      - can I leave dough overnight
      - make pizza dough the day before
      - can dough rise in the fridge
      - what is a cold proof
      - have to go out, can I pause my bread
      - prep cinnamon rolls tonight and bake in the morning
      - i make dough today bake tomorrow ok?
      - does fridge dough need to warm up first
      - slow rise bread dough how
      - no time to bake the dough now
      - can i make dough tonight and bake tomorrow
      - pizza dough in fridge how many days
      - cold proof
      - have to go out can i stick the bread dough in the fridge
      - cinnamon rolls dough night before?
      - does fridge dough need to warm up before baking
      - too tired to finish the focaccia can it wait til morning
      - will yeast dough still rise in refrigerator
      - want warm sticky buns Christmas morning without getting up at five, can the dough wait in the fridge
      - mixed naan dough and now friends cancelled till tomorrow, how do I hold it
      - Would it harm my bridge roll dough to do its rising overnight in the refrigerator?
      - pizza night's Friday arvo, can I knock the dough up on Wednesday
      - i want prepare baozi yeast dough before sleep and continue in morning
      - baby's woken up, got to abandon this loaf half risen, can I chill it
  dough-sticky:
    says: >-
      Bread dough should be a little sticky, and gets less so as you knead. Cover it and rest it for
      15 minutes, then work it with wet or oiled hands. If it still won't hold a shape, add more of
      the recipe's own flour, a tablespoon at a time.
    asks:
      - my dough is too sticky
      - bread dough sticks to my hands
      - added too much water to the dough
      - pizza dough is wet and gloopy
      - is dough supposed to be tacky
      - should I keep adding flour while kneading
      - dough like glue what do
      - how to handle wet dough
      - can't shape the loaf, it sticks to everything
      - roti dough too soft and sticky
      - dough is stuck all over my hands
      - bread dough too wet
      - should i keep adding flour its so tacky
      - pizza dough like glue
      - put too much water in the atta
      - cant shape the rolls its a gloopy mess
      - is dough meant to be this sticky
      - dough wont come off the worktop when i knead
      - my hands look like swamp monster gloves, this bap dough won't let go
      - chapati atta has become chipchipa, sticking on fingers and plate, guests at eight
      - doing pizzas with the twins and the dough is like chewing gum
      - The dough for pan dulce glues to the table, I put more flour?
      - I fear I mismeasured the water, as my bloomer dough is quite unmanageable.
      - milk bread dough so wet cannot make ball, stick everywhere lah
      - bred dough stickey as anything, scraping it off the bench with a knife
      - okay so the dinner roll dough is climbing up my arms what now
      - roosterkoek dough too slack to shape and the coals are almost ready
      - first focaccia for book club and I can't handle it, it clings to everything
      - hardo bread dough clammy and tacky no matter how I knead it
      - my son tipped the whole jug in the bread mix, now it's wallpaper paste
  bread-done:
    says: >-
      Bread is done when it is well browned and sounds hollow when tapped underneath: about 95°C
      (203°F) inside, or 88°C (190°F) for soft, rich doughs. If it is doughy, bake it 10 minutes
      more. Cool a loaf for an hour before slicing, or it will seem gummy.
    asks:
      - how do I know when bread is baked
      - loaf is doughy in the middle
      - should bread sound hollow
      - is my sourdough cooked through
      - can I cut bread straight from the oven
      - homemade bread gummy inside
      - bread inside still wet
      - when to take rolls out
      - can I put an underbaked loaf back in
      - how long to cool bread before slicing
      - how do i know the loaf is cooked
      - bread internal temp
      - cut my bread and its raw inside
      - why do people knock on bread
      - can i slice the loaf straight out of the oven
      - brioche is brown is it ready
      - are my rolls baked through
      - sourdough gummy when i cut it warm
      - cob loaf is a lovely colour but how do I tell it's baked inside
      - sliced my challah for Shabbat and there's a wet doughy stripe through it
      - what should the thermometer read in the center of a pan of Hawaiian rolls
      - My pan de campo is brown outside, I knock and no hollow sound
      - everyones hovering with butter, how long must the fresh loaf sit before cutting
      - milk bread came out of OTG kaccha inside, can it go back in
  bread-dense:
    says: >-
      Dense bread most often needed longer to rise, more kneading or a wetter dough. Wait until it
      has really doubled, whatever the clock says, and keep it soft and slightly tacky. Wholemeal,
      rye and gluten-free loaves are always closer in texture.
    asks:
      - why is my bread so dense
      - loaf came out like a brick
      - how to get fluffier bread
      - homemade bread is heavy
      - my rolls are hard and tight inside
      - sourdough has no holes
      - bread not soft like shop
      - wholemeal loaf always stodgy
      - how do I get a lighter crumb
      - bread machine loaf is short and solid
      - bread too heavy
      - why is my homemade bread never fluffy
      - wholemeal loaf is solid
      - no air holes in my bread
      - my pav are tight and heavy not like bakery
      - kids wont eat my bread its so stodgy
      - how to get a lighter loaf
      - you could prop a door open with my granary loaf, where am I going wrong
      - homemade pandesal came out heavy like stones, lola was not impressed
      - Why my mantou is tight and heavy, not fluffy like in shop
      - third sandwich loaf this month that slices like a hockey puck
      - My husband politely describes my bread as substantial. How might I lighten it?
      - atta bread always turning out solid, no sponginess, what is the mistake
      - tried Agege bread at home and it's weighty, none of that soft stretch
      - sourdoh is all tight and stodgey with hardly a bubble
      - so my teleras for tortas came out small and really dense inside any idea why
      - had a crack at tiger rolls and they're heavy as cricket balls
      - rye loaf for dad's birthday weighs a ton, is that normal
      - breadmaker keeps giving me squat little bricks, I want it airy for packed lunches
  bread-stale:
    says: >-
      To revive stale bread with no mould on it, wet the crust and bake it at 180°C (350°F), or
      160°C (325°F) fan, for 5 to 10 minutes, then eat it soon. Bread goes stale fastest in the
      fridge, so keep it wrapped in a cupboard or freeze it sliced.
    asks:
      - how to revive stale bread
      - baguette has gone rock hard
      - can I soften old bread
      - freshen up yesterday's rolls
      - why does my bread go stale so fast
      - does the fridge make bread stale
      - bread is dry and hard how make soft
      - wet bread oven trick
      - make a day old loaf crusty again
      - stop homemade bread drying out
      - baguette rock hard can i save it
      - bread gone dry
      - should bread live in the fridge
      - freshen up yesterdays rolls
      - how to stop loaf going hard so fast
      - does wetting old bread really work
      - make old ciabatta soft again
      - two day old sourdough no mold just tough
      - bought a French stick yesterday for tonight's soup and you could play rounders with it
      - bolillos from Tuesday are hard, no mold, can I bring them back for tortas
      - banh mi rolls dried out overnight, how to make crusty and soft again
      - I live alone and my pan loaf goes hard before I'm halfway through
      - pav left uncovered has become dry like rusk, any way to soften
      - hoagie rolls went stail and the guys are coming for the game
  pizza-crisp-base:
    says: >-
      For a crisp pizza base, heat the oven to its highest, about 250°C (480°F), or 230°C (450°F)
      fan, with a heavy tray or stone inside for 30 minutes. Stretch the dough thin, use few,
      well-drained toppings, and bake on the hot tray for 8 to 12 minutes.
    asks:
      - homemade pizza is soggy
      - how to get a crispy pizza crust
      - what temperature for homemade pizza
      - pizza base raw in the middle
      - toppings cooked but dough isn't
      - pizza without a stone
      - my pizza is wet under
      - how long to bake pizza from scratch
      - why is my pizza watery
      - pizza bottom pale and floppy
      - homemade pizza soggy in the middle
      - how hot oven for pizza
      - crispy crust without a stone
      - cheese is done but pizza is doughy under
      - should i heat the tray first for pizza
      - my pizza is always wet under the toppings
      - Friday pizza with the kids always droops like a wet flannel when you lift it
      - How do I get New York style crunch underneath in a regular apartment oven?
      - paneer pizza top is browning but base staying soft and white
      - my fugazza is wet in the bottom, which temperature is correct
      - home made peetza comes out like soup in the middle every single time
      - mates coming round for pizzas, no stone, how do I avoid floppy bases
  pizza-springs-back:
    says: >-
      Pizza dough that springs back or tears is cold or needs a rest. Cover it for 15 to 20 minutes,
      or an hour if it came from the fridge, then press it from the middle outwards and stretch it
      gently over your knuckles.
    asks:
      - pizza dough keeps shrinking back
      - how to stretch pizza dough
      - dough tears when I stretch it
      - can't roll my pizza thin
      - dough is too elastic
      - holes in my pizza base
      - pizza dough come back small again
      - shape pizza without a rolling pin
      - flatbread dough snaps back
      - why won't my pizza dough stay stretched
      - pizza dough keeps shrinking when i roll it
      - cant stretch the base
      - holes when i pull the pizza out
      - dough is like elastic
      - how to get pizza thin without ripping
      - i roll pizza big and it becomes small again
      - stretching pizza dough
      - dough from fridge fights back and wont go round
      - every time I roll this pizza out it pings back like a rubber band
      - Trader Joe's dough ball won't stretch past a saucer and the kids are starving
      - I pull the lahmacun dough thin and it returns to small size
      - naan keeps shrinking on the chakla as soon as I lift the belan
      - How does one stretch a pizza base without putting one's fingers through it?
      - calzone doe rips then snaps back, its straight out the fridge
  soggy-bottom:
    says: >-
      To avoid a soggy pastry bottom, use a metal tin on a preheated tray, low in an oven at 200°C
      (400°F), or 180°C (350°F) fan. Keep the filling thick and let it cool before it goes in, and
      bake the case of an open tart empty first.
    asks:
      - how to avoid a soggy bottom
      - pie crust is wet underneath
      - quiche base is raw
      - apple pie bottom never cooks
      - get crisp pastry under a pie
      - tart base went soft
      - under of my pie is not cook
      - can I put hot filling in pastry
      - sausage rolls soggy underneath
      - why is my bottom crust doughy
      - pie is raw underneath
      - soggy bottom
      - quiche base always wet
      - how to get the bottom crust of apple pie crisp
      - glass or metal dish for a crisp pie base
      - top of my meat pie is golden but under is mush
      - can hot filling go into pastry
      - tart juice soaks the base
      - my mince and cheese pie looks a picture on top but it's wet dough underneath
      - pumpkin pie for Thanksgiving, how do I keep the bottom crust from going gummy
      - melktert base always comes out damp and pale, my skoonma notices
      - Bakewell for the village show and I dread the judges turning it over, always soggy
      - The pascualina is cooked above but pastry below stays soft, why
      - chicken patties from my oven are flaky on top, soggey at the base
  blind-baking:
    says: >-
      Blind baking is cooking a pastry case empty. Prick and chill it, line it with baking paper and
      baking weights, and bake at 200°C (400°F), or 180°C (350°F) fan, for 15 minutes, then 5 to 10
      more uncovered until dry.
    tips:
      - Uncooked rice works as the weight.
    asks:
      - what is blind baking
      - how do I blind bake pastry
      - no baking beans what can I do
      - how long to prebake a pie crust
      - do I need to cook the quiche case first
      - what are pie weights for
      - bake blind what it means
      - empty tart shell puffed up
      - par bake crust temperature
      - why prick the pastry base
      - what does bake blind mean
      - no baking beans what can i use
      - prebake pie crust how long
      - do i cook the quiche case first and how
      - pie weights
      - empty tart shell puffed up in the middle
      - can i use rice to hold the pastry down
      - temp for par baking a pie shell
      - treacle tart recipe says bake the case blind, I haven't the foggiest what that involves
      - doing chocolate cream pie for church, how long does the empty crust go in
      - for pay de limón I must cook the shell alone first, how
      - no ceramic beads in this holiday cottage, what'll weigh the flan case down
      - so it says line with parchment and fill with beans, for a quiche, what's that about
      - Please give the time and temperature for pre-cooking an unfilled tart shell.
  pastry-shrinks:
    says: >-
      Pastry shrinks and toughens when it is overworked, too wet or stretched into the tin. Handle
      it lightly, ease it into the corners, chill the lined tin for 30 minutes, and trim the
      overhang after baking.
    asks:
      - why does my pastry shrink
      - pie crust slid down the sides
      - shortcrust is tough
      - tart case shrank in the oven
      - do I have to rest pastry
      - pastry hard like cardboard
      - pie dough become small after bake
      - how to make tender flaky pie crust
      - stop quiche pastry shrinking
      - why chill pastry before baking
      - sides of my tart slid down
      - pastry shrank
      - pie crust got smaller in the oven
      - shortcrust is tough as boots
      - quiche case pulled away from the tin
      - trim the crust before or after baking
      - why is my pastry hard and chewy
      - how to stop the shell shrinking so the filling fits
      - lined the tin beautifully and the sides slumped like old socks in the oven
      - my pecan pie crust pulls down from the rim every single holiday
      - egg tart shells become shorter after baking, cannot hold much custard
      - the pastry on my pasties is so tough grandad took his teeth out
      - Why does the masa quebrada get smaller in the mould when it bakes?
      - mince pie cases shrunk to nothing and there hard as leather
  pastry-crumbles:
    says: >-
      Pastry that cracks as you roll it is too cold or too dry: leave it out for 10 minutes, or work
      in cold water a teaspoon at a time. If it is soft and sticky, chill it for 20 minutes. Roll it
      between sheets of baking paper and patch holes with scraps.
    asks:
      - pastry keeps cracking when I roll it
      - pie dough is too crumbly
      - shortcrust falls apart
      - pastry sticks to the rolling pin
      - pastry won't come together
      - can't lift the pastry into the tin
      - tart dough breaking always
      - pastry too soft to roll
      - hole in my pie crust
      - easiest way to roll out pastry
      - pastry falls apart when i roll it
      - pie dough cracking
      - shortcrust sticking to the rolling pin
      - cant lift the pastry into the tin it breaks
      - tart dough like sand wont roll
      - hole in my raw pie crust can i patch it
      - mince pie pastry too soft to handle
      - pastry out the fridge splits at the edges
      - trying to roll shortcrust for jam tarts and it breaks up like dry mud
      - my empanada pastry splits at the edges when I pass the rolling pin
      - hot day in Brisbane and the pie pastry's gone soft and stuck to the bench
      - can't get Grandma's pie dough into the pan in one piece, it just shatters
      - Nigerian meat pie dough is scattering when I roll it, what do I do
      - pastery keeps tearing and crumbling, in laws due at one, help
  puff-pastry-rise:
    says: >-
      Puff pastry rises when it goes cold into a hot oven, 220°C (425°F), or 200°C (400°F) fan, for
      15 to 25 minutes. Thaw frozen pastry in the fridge, cut it with a sharp knife, keep any glaze
      off the cut edges, and chill it again before baking.
    asks:
      - puff pastry didn't puff
      - what temperature for puff pastry
      - how to use ready rolled puff
      - my puff pastry is flat and greasy
      - butter leaked out of the puff pastry
      - how long does puff pastry take
      - puff pastry no have layers
      - tips for frozen puff pastry
      - puff lid is doughy inside
      - turnovers didn't rise
      - puff pastry didnt puff
      - sausage rolls flat and greasy
      - what temp for puff pastry
      - how to defrost jus rol
      - no layers in my veg puffs
      - turnovers not flaky butter leaked out
      - vol au vents rose lopsided
      - how long do ready rolled puff sheets take
      - sausage rolls for the wake came out flat and greasy, no layers at all
      - veg puffs not getting layers like bakery, I am using readymade sheets
      - My vol-au-vents barely lifted. What oven temperature ought I to have used?
      - Pepperidge Farm sheets for turnovers, how do I get them really tall and flaky
      - the hojaldre for my pastelitos don't inflate in the oven
      - pot pie lid stayed flat as cardboard, it was shop bought puff
  pancakes-stick:
    says: >-
      Pancakes stick or burn when the pan is at the wrong heat. Warm a non-stick pan over medium
      heat until a drop of water sizzles, and wipe it with oil. Flip only when the edges are dry
      and, on thick ones, bubbles burst on top, after 1 to 2 minutes.
    asks:
      - pancakes keep sticking
      - when do I flip a pancake
      - why is the first pancake always bad
      - pancakes burnt outside raw inside
      - my crepes tear
      - how hot should the pan be for pancakes
      - pancake break when i turn
      - how to flip pancakes
      - hotcakes going black too quick
      - pancaks fall apart in the pan
      - first pancake always a disaster
      - pancakes black outside raw inside
      - when to flip pancake
      - crepes glued to the pan
      - what heat for pikelets
      - hotcakes tear when i turn them
      - pancakes keep burning and the kids are waiting
      - how to stop pancake sticking on tawa
      - it's Shrove Tuesday and every pancake is welded to the pan, kids in tears
      - pikelets are black outside and runny in the middle, what heat should I use
      - my hotcakes break when I turn them, half stays on the pan
      - Saturday flapjacks keep scorching on the griddle before I can flip them
      - pannekoek for the church bazaar keep tearing and sticking, eish
      - besan chilla not leaving the tawa, becomes a mess when flipping
      - so the first crepe always ends up scrambled and glued down why is that
      - How can one tell the right moment to turn a drop scone?
      - pancaks stuck like cement, sleepover lot want breakfast now and im panicking
      - pajeon stick to my pan and fall apart when I try turn over
      - Mother's Day breakfast going badly, dad here, pancakes won't come off the skillet
      - making panqueques for dulce de leche and they all burn and stick
  pancakes-fluffy:
    says: >-
      For fluffy pancakes, keep the batter thick, stir only until just mixed (small lumps cook out),
      and rest it for 5 to 10 minutes. Check that the raising agent is in date, and don't press them
      in the pan. Thin crêpe batter should be smooth and rest for 30 minutes.
    asks:
      - how to make pancakes fluffy
      - my pancakes are flat
      - why are my pancakes rubbery
      - should pancake batter be lumpy
      - do I need to rest pancake batter
      - how thick should pancake batter be
      - pancake not soft and high
      - american pancakes didn't rise
      - tough chewy pancakes
      - secret to thick diner pancakes
      - pancakes flat and rubbery
      - how to get thick american pancakes
      - lumps in pancake batter ok?
      - should crepe batter rest
      - fluffier hotcakes
      - Lily wants tall diner style pancakes
      - why my pancake is not soft and spongy
      - can you overmix pancakes
      - my daughter wants diner style stacks and mine come out like beer mats
      - Scotch pancakes are thin and rubbery, nothing like my gran's
      - How to make hotcakes more esponjosos, mine are always flat
      - pikelets for playgroup have no lift, should the batter sit first
      - i whisk til theres no lumps and my pancakes are chewey, why
      - Is it really necessary to rest crêpe batter before a brunch party?
  yorkshire-puddings:
    says: >-
      For tall Yorkshire puddings, rest the batter for 30 minutes and heat a teaspoon of oil in each
      hole of a metal tin at 220°C (425°F), or 200°C (400°F) fan, for 10 minutes. Half fill them
      quickly and bake for 20 to 25 minutes without opening the door.
    asks:
      - yorkshire puddings didn't rise
      - how to get big yorkies
      - my yorkshires collapsed
      - popovers came out flat
      - how hot should the oil be for yorkshire pudding
      - toad in the hole batter is stodgy
      - yorkshire pudding not go up
      - should yorkshire batter rest
      - how long do yorkshires take
      - yorkshire puds like hockey pucks
      - yorkies didnt rise
      - flat yorkshires
      - how hot should the fat be for yorkshire puds
      - popovers like hockey pucks
      - can i peek at the yorkshires
      - secret to massive yorkshire puddings
      - how long do yorkies take
      - toad in the hole batter stayed flat
      - doing my first roast for her parents and my Yorkshires always look like biscuits
      - popovers came out like hockey pucks, no pop whatsoever, what gives
      - beef's resting, how hot does the tin need to be for proper tall yorkies
      - My English husband miss Yorkshire pudding, mine stay flat, what is secret
      - toad in the hole batter never climbs the sides like me mam's did
      - yorkshire puds went up lovely then I peeked and they flopt
  dumplings-stew:
    says: >-
      For light stew dumplings, mix the dough only until it holds, shape it loosely into
      golf-ball-sized pieces, and sit them on top of the gently simmering stew. Cover and cook for
      20 minutes without lifting the lid; they should be fluffy right through. Hard boiling breaks
      them up.
    asks:
      - why are my dumplings heavy
      - how long do dumplings take in stew
      - dumplings dissolved in the soup
      - when to add dumplings to casserole
      - lid on or off for dumplings
      - suet dumplings doughy inside
      - dumpling in stew is hard
      - how to make fluffy dumplings
      - chicken and dumplings came out gummy
      - how do I know stew dumplings are cooked
      - dumplings like bullets
      - when do dumplings go in the casserole
      - suet dumplings dissolved in the stew
      - chicken and dumplings gummy inside
      - how big to roll dumplings for stew
      - fluffy dumplings like nans
      - do dumplings sit on top or get pushed under the gravy
      - suet dumplings in my mince came out like cannonballs, how do I get them light
      - Mamaw's drop dumplings were clouds, mine dissolve into the chicken broth
      - when do the doughboys go on the stew and is it lid on
      - dombolo on top of the beef stew is gluey in the centre
      - casserole's nearly ready, how big do I roll the dumplins and how long for
      - My herb dumplings disintegrated and have rather turned the stew into porridge.
  dumplings-filled:
    says: >-
      To stop filled dumplings bursting, use a heaped teaspoon of fairly dry filling, press out the
      air and seal the edge with water. Simmer them gently, or steam on pierced baking paper, for 8
      to 10 minutes, longer from frozen, until the filling is cooked through.
    asks:
      - my dumplings burst open
      - how to seal gyoza
      - wontons fall apart when boiled
      - dumplings stick to the steamer
      - how long to steam dumplings
      - pierogi keep opening
      - momo is breaking when cook
      - ravioli leak their filling
      - potsticker wrappers won't stay shut
      - how much filling per dumpling
      - gyoza keep splitting open
      - momos breaking in steamer
      - pierogi burst in the water
      - how to seal wontons
      - ravioli leaked all its filling
      - how much filling per potsticker
      - how long to steam jiaozi
      - pelmeni come unstuck at the edge
      - folded eighty jiaozi for New Year and they're splitting open in the pot
      - momos tearing and sticking in the steamer, filling is falling out
      - Babcia's pierogi never leaked but mine come unstuck as soon as they boil
      - how much filling per mandu so they don't explode, kids are helping
      - my won tons opened up and now its pork soup with rags
      - "Homemade ravioli for our anniversary: how should I seal them so that none burst?"
