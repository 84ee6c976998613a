# Model-written. No expert has reviewed these.
kind: technique
answers:
  cake-sank:
    says: >-
      A cake usually sinks because it came out before the middle had set, the oven door opened
      early, or it had too much raising agent. Keep the door shut for three quarters of the time and
      test with a skewer.
    tips:
      - If it is cooked through, fill the dip with fruit.
    asks:
      - why did my cake sink in the middle
      - sponge rose nicely then collapsed
      - cake fell
      - how do I stop cakes sinking
      - my banana bread caved in as it cooled
      - big crater in the birthday cake, what went wrong
      - cake go down in center after oven why
      - muffins deflate when I take them out
      - can i save a sunken cake
      - does opening the oven door make a cake drop
      - cake has a crater
      - sponge collapsed in the middle
      - it rose lovely then fell
      - opened the oven and the cake dropped
      - why does banana bread cave in
      - sunken cake
      - can i hide the dip in Noahs birthday cake
      - my cake is going down in centre after taking out
      - Victoria sponge for the fete has a crater you could park in
      - banana bread rose like a dream then caved in on the counter
      - my bizcocho go down in the center after I open the oven
      - pressure is on, son's birthday cake has dipped in the middle again, why
      - rava cake puffed nicely then sat down in the centre while cooling
      - Might you explain why my lemon drizzle invariably subsides in the middle?
      - mud cake for smoko has collapsed into a bowl shape
      - choclate cake sunk like the titanic, what did i do
      - okay so the cupcakes all have little sinkholes and the bake sale's tomorrow
      - pandan butter cake middle drop down after take out, so sad
      - Jamaican ginger cake ended up with a valley down the centre
      - I put extra baking powder in the pound cake and it fell in
  cake-dense:
    says: >-
      A heavy, flat cake usually comes from old or missing raising agent, overmixing or cold
      ingredients. Use them at room temperature, stop mixing as soon as the batter is smooth, and
      bake at once in a preheated oven, in the stated tin size.
    asks:
      - why is my cake so dense
      - cake didn't rise
      - how do I get a light fluffy sponge
      - my muffins are heavy and rubbery
      - victoria sponge came out flat as a pancake
      - cake is like brick not soft
      - banana bread always gummy and stodgy
      - what happens if you overmix cake batter
      - secret to airy cakes
      - my cupcakes wont rise
      - cake like a brick
      - sponge didnt rise
      - victoria sponge flat as a biscuit
      - why is my cake heavy and rubbery
      - how to make cake lighter
      - cake not coming spongy
      - did i overmix, its so stodgy
      - dense vanilla cake
      - my sponge is about as tall as a pancake and twice as heavy
      - made queque for my suegra and it came out apelmazado, no air in it
      - Why is my Madeira cake so close and leaden when I follow Delia exactly?
      - pound cake for the repast turned out like a brick, barely rose
      - tea cake not becoming spongy, it's heavy like barfi, what to change
      - fairy cakes came out flat and rubbery, the kids beat the mix for ages
      - sponge for lamingtons didn't get off the ground, solid as
      - My castella style cake is low and heavy, not soft like bakery
      - carrot cake stodgey and flat agen, want it light for mums 70th
      - so I used eggs and butter right from the fridge and the cake's really dense
      - my Nigerian butter cake is strong and heavy, customers want it fluffy
      - box mix always comes out airy but my scratch cake is a doorstop
  cake-dry:
    says: >-
      A dry cake is usually overbaked or had too much flour. Weigh the ingredients, start testing 5
      to 10 minutes early, and wrap the cake as soon as it is cool.
    tips:
      - Brush it with a syrup of 50 g (¼ cup) sugar dissolved in 60 ml (¼ cup) hot water.
      - Serve it warm with custard.
    asks:
      - why is my cake dry
      - how to make a cake more moist
      - overbaked my sponge can I rescue it
      - muffins came out dry
      - cake is like sawdust
      - fix for dry chocolate cake
      - my cake no moist what i do
      - cupcakes always dry out in the oven
      - left the cake in too long and its a bit hard
      - how do bakeries get cakes so moist
      - how to make a dry sponge moist
      - overbaked the cake can i save it
      - why are my cakes never moist
      - dry cake fix
      - need a glass of water to swallow my madeira
      - chocolate cake dried out in the oven party in 3 hours
      - sugar syrup to moisten cake layers
      - coffee and walnut cake is like eating a loofah, visitors at three
      - my red velvet needs a glass of milk per bite, can I moisten it
      - The torta for the quinceañera came out very seca, how to rescue
      - mawa cake is dry and sticking in throat, what went wrong
      - every sponge I bake is dry as sawdust by teatime, any advice
      - left the buttercake in too long and its parched, can it be saved
  cake-domed:
    says: >-
      A cake domes and cracks when its outside sets too soon, usually in too hot an oven or too
      small a tin. Next time bake 10 to 20°C (about 25°F) cooler on the middle shelf. Level this one
      with a serrated knife once cold; a crack along a loaf cake is normal.
    asks:
      - why did my cake crack on top
      - cake has a big dome
      - how do I get flat cake layers
      - sponge rose like a volcano
      - how to level a cake
      - my cake have mountain in middle
      - cupcakes peak and split
      - is a loaf cake meant to crack
      - hump on my cake so I can't stack it
      - stop cakes doming
      - cake looks like a volcano
      - top of sponge split
      - how to get flat cake layers
      - big hump on my cake cant stack it
      - is a crack down banana loaf normal
      - cake peaked
      - why cake is breaking on top while baking
      - how do i level a cake
      - my sandwich cakes come out like volcanoes and I can't stack them
      - need flat layers for a unicorn cake but both have big humps
      - my panqué opened a big crack on top, is that a mistake
      - cake in OTG rises like a hill in centre and splits
      - Why should a Christening cake peak and fissure, and how do I level it?
      - mudcake top looks like an earthquake hit, all raised and craked
  cake-stuck:
    says: >-
      To free a stuck cake, let it cool for 10 to 15 minutes, run a knife round the edge and turn it
      over. If it is already cold, stand the tin in shallow hot water for a minute or two (not a
      loose-bottomed tin). Next time grease the tin and line it with baking paper.
    asks:
      - cake stuck in the tin
      - how do I get a cake out of the pan without breaking it
      - bundt won't release
      - how to line a cake tin
      - half my sponge stayed in the tin
      - stop cakes sticking
      - cake not come out from mould
      - when should I turn my cake out
      - do I need to grease and line the pan
      - banana bread is glued to the loaf pan
      - cake wont come out of the tin
      - bundt stuck
      - forgot to grease the pan
      - half the sponge stayed in the tin
      - how long before i turn a cake out
      - cake gone cold and glued to the mould
      - how to stop cakes sticking
      - how to demould cake without breaking
      - bundt for the potluck won't come out and I've been banging it like a drum
      - forgot to line the tin and the parkin is cemented in
      - My bolo de fubá is glued in the pan, I fear to break it
      - sponge has cooled fully and is not demoulding, birthday is at six
      - banana loaf wont budge out the tin, half the bottom's clinging on
      - how do I stop leaving a chunk of every cake behind in the pan
  cake-raw-middle:
    says: >-
      If a cake is raw in the middle, cover it loosely with foil and put it back at 160°C (325°F),
      or 140°C (275°F) fan, testing every 5 to 10 minutes until a skewer shows no wet batter. If it
      browned too fast, use a cooler oven or a wider tin next time.
    asks:
      - cake raw in the middle
      - top is burning but the inside is still wet
      - can I put an undercooked cake back in the oven
      - cut my banana bread and it's batter inside
      - cake still liquid after an hour
      - outside cooked inside not cook cake
      - sponge is browning too quickly
      - how to fix underbaked cake
      - edges done centre gooey on my loaf cake
      - muffins are doughy in the center
      - cake burnt on top liquid inside
      - cut the cake and its goo in the centre
      - can i put an undercooked cake back in
      - banana bread still wet inside after an hour
      - raw middle cake
      - outside done inside batter
      - cake is brown but uncooked from inside what to do
      - lemon loaf getting dark and still sloshy
      - cut into the birthday cake and batter ran out, party's in an hour
      - banana bread is nearly black on top yet liquid in the centre
      - my bibingka cake is brown outside but inside still wet batter
      - cake upar se done but kaccha in the middle, can I bake again
      - The timer has gone, the top is dark, and my Madeira still sloshes.
      - cornbread's browned all over but the center is pure goop, supper's waiting
      - mud cake's been in ninety minutes, edges burning, guts still runny
      - torta de zanahoria is cruda in the center, it can return to the oven?
      - sponge gooey in the midle but top catching what do i do
      - so I turned the lemon loaf out and the inside's uncooked can I put it back
      - malva pudding has gone dark on top and underneath is still batter
      - my cakes always burn outside before the inside bakes, landlord's oven is fierce
  cake-done:
    says: >-
      A cake is done when a skewer pushed into the middle comes out with no wet batter, the top
      springs back when pressed, and the edge is just leaving the tin. If not, give it 5 more
      minutes and test again.
    asks:
      - how do I know when my cake is done
      - skewer test
      - is my sponge cooked
      - toothpick has a few crumbs on it, ready?
      - how to tell if cupcakes are baked
      - how check cake is ready inside
      - when do I take banana bread out
      - cake still wobbles is it done
      - should the knife come out clean
      - how can you tell muffins are finished
      - how do i know the cake is ready
      - toothpick test
      - few crumbs on the skewer is that ok
      - timer went how do i check the cake
      - how to tell muffins are baked
      - knife came out clean can i take it out
      - what should a finished cake feel like on top
      - first cake ever, for my girlfriend, how do I tell when to take it out
      - toothpick from my sheet cake has a few crumbs on it, is that ready
      - How I can know the bizcocho is finished without cutting it?
      - making cake in cooker, how to check if it's baked fully
      - it's golden and smells lush but is there a test for a sponge
      - rented oven has no markings so what signs show a tea loaf is baked
  cake-batter-curdled:
    says: >-
      Curdled cake batter still bakes well: it splits when the eggs are cold or go in too fast. Beat
      in a spoonful of the recipe's dry ingredients and carry on. Next time have everything at room
      temperature and add the eggs a little at a time.
    asks:
      - cake batter curdled
      - mixture split when I added the eggs
      - my butter sugar and egg looks scrambled
      - can I still bake a curdled cake mix
      - why does sponge mixture separate
      - cake batter look like small lumps after egg
      - have I ruined the batter, it went grainy
      - how to stop cake mix curdling
      - do eggs need to be room temp for cakes
      - cupcake batter looks like cottage cheese
      - added eggs and the cake mix looks like sick
      - batter split
      - butter and sugar went lumpy when the eggs went in
      - can i still bake curdled mixture
      - cake mix looks like cottage cheese
      - why does sponge batter separate
      - do i have to start over the batter is all bitty and slimy
      - stop cake mix curdeling
      - added the eggs to my Victoria sponge mix and it looks like cottage cheese
      - pound cake batter went all curdy, do I have to toss a pound of butter
      - butter and sugar was smooth, after egg it become separated, still can bake?
      - My Christmas cake mixture has taken on a scrambled appearance. Is it ruined?
      - la mezcla del queque se cortó, batter looks split after the eggs
      - fairy cake mix gone bitty and slimey when my nephew dumped all the eggs in
  cake-tin-size:
    says: >-
      Match cake tins by area: a 20 cm (8 inch) square holds about the same as a 23 cm (9 inch)
      round. Going from a 20 cm round to a 23 cm needs a quarter more batter. Fill no more than two
      thirds; check a shallower cake 10 minutes early, and give a deeper one longer.
    asks:
      - can I use a different size cake tin
      - recipe says 8 inch and I have 9 inch
      - square pan instead of round
      - my tin is too small
      - how does pan size change baking time
      - only have a loaf tin for this cake
      - my mould is more big than recipe
      - scale a sponge for a 23cm tin
      - how full should a cake tin be
      - don't have the right size baking pan
      - recipe says 8 inch i have 9
      - square tin instead of round
      - wrong size pan
      - how much more mix for a 23cm tin
      - does a bigger cake tin change the time
      - how high do i fill a cake pan
      - only got a smaller deeper tin
      - 20cm square equals what round
      - Nigella wants a 23 cm round and all I own is an eight inch square
      - baking at my sister's and her pans are an inch wider than the recipe's
      - my mould is 20 cm but the torta recipe is for 23, what changes
      - Women's Weekly cake says round tin, I need square for a Minecraft block
      - only bigger tin is available at home, should I increase the cake batter
      - how full can i fill a smaller cake tin befor it overflows
  cake-as-cupcakes:
    says: >-
      To bake cake batter as cupcakes, fill the cases two thirds full and bake at 180°C (350°F), or
      160°C (325°F) fan, for 18 to 22 minutes, until they spring back. Mini ones take 10 to 12
      minutes. Batter for one 20 cm (8 inch) layer makes about 12.
    asks:
      - can I make this cake as cupcakes
      - how long do cupcakes take to bake
      - how full to fill cupcake cases
      - turn a cake recipe into muffins
      - cupcakes overflowed the liners
      - what oven temp for fairy cakes
      - how many cupcakes from one cake recipe
      - i want small cakes not one big, how many minute
      - mini cupcake bake time
      - how much batter in each muffin cup
      - can i make this cake as cupcakes
      - how long for fairy cakes using sponge mix
      - how full to fill cupcake liners
      - mini cupcakes time
      - need 24 little ones for school instead of one big cake
      - carrot cake batter in muffin tin
      - patty pans instead of a cake tin what temp
      - school says individual portions only, can my chocolate cake recipe go in paper cases
      - want to turn Nana's buttercake into patty cakes, how long in the oven
      - how many fairy cakes would I get from one sponge layer's worth
      - I have batter of torta but want make small ones in muffin tray, time?
      - doing mini cupcakes for a baby shower from a regular cake recipe, how many minutes
      - left over cake mix, how high do i fill the bun cases and what temp
  brownies-done:
    says: >-
      Brownies are done when the top is set and papery, the middle no longer wobbles, and a skewer
      brings out moist crumbs but no wet batter. They firm up as they cool, so wait 2 hours before
      cutting. If they are dry or cakey, bake 5 minutes less next time.
    asks:
      - how do I know when brownies are done
      - brownies still gooey in the middle
      - how to get fudgy brownies
      - my brownies came out cakey
      - should brownies wobble
      - brownie is raw or just soft how to know
      - brownies fall apart when I cut them
      - are my blondies underbaked
      - why are my brownies hard and dry
      - when to take browines out
      - brownies still jiggly
      - are my brownies gooey or raw
      - when to take brownies out
      - brownies came out like cake
      - how long before i can cut brownies
      - toothpick has sticky crumbs brownie ready?
      - want them fudgy how do i tell
      - blondies cooked or not
      - brownies for the night shift have a shiny top but jiggle like a waterbed
      - how do I tell fudgy from underbaked, these brownies are for a fundraiser
      - my brownie the stick comes out with wet crumbs, take out or no
      - walnut brownie always turns out cakey, when exactly should I remove it
      - kids are circling, how long before I can cut the tray of brownies
      - blondies been in 30 mins and I cant tell if there set
  cookies-spread:
    says: >-
      Cookies spread too much when the dough is warm, the tray is hot or greased, or the mix is
      short of flour. Chill the shaped dough for 30 to 60 minutes and bake it 5 cm (2 inches) apart
      on a cold tray lined with baking paper.
    asks:
      - why did my cookies spread
      - cookies came out flat
      - biscuits all merged into one giant one
      - how to get thick cookies
      - do I have to chill cookie dough
      - gingerbread men lose their shape
      - my cookie melt in oven like puddle
      - cookies thin and greasy
      - shortbread ran all over the tray
      - stop cookies going flat
      - cookies merged into one giant cookie
      - biscuits went flat
      - why chill cookie dough
      - choc chip puddles
      - gingerbread men lost their shape
      - nankhatai melted all over the tray
      - second batch spread way more than the first
      - my choc chip cookies have merged into one giant sheet like a map
      - Anzac bikkies ran all over the tray, thin as lace
      - nankhatai melted flat in the oven instead of staying round, Diwali is tomorrow
      - Santa's sugar cookies turned into puddles, you can't tell they were stars
      - My galletas expand too much and join together, what is the reason?
      - first tray was fine but the second lot of cookies went flat as coins
      - Could you tell me why my shortbread rounds lose their shape and sprawl?
      - snickerdoodles pancaked again and the cookie swap is tonight, half the dough left
      - biscits spred everywhere, want them thick like the bakery ones
      - so hot in Singapore my butter cookies all flatten out when baking
      - gingerbread men came out as fat blobs holding hands with each other
      - soetkoekies keep running into each other on the pan, how to stop it
  cookies-hard:
    says: >-
      For soft cookies, take them out when the edges are set and golden but the middles look a
      little soft, usually after 10 to 12 minutes, and leave them on the tray for 5 minutes to firm.
      Hard ones were baked too long; for crisp ones, add 2 to 3 minutes.
    asks:
      - why are my cookies hard
      - how to make chewy cookies
      - how do I know when cookies are done
      - cookies still soft out of the oven
      - biscuits went rock solid when they cooled
      - want crunchy cookies not soft
      - cookie become like stone
      - should cookies look underdone
      - when to take biscuits out of the oven
      - keep overbaking my cookies
      - cookies like rocks
      - how to get chewy cookies
      - cookies still soft in the middle are they done
      - when to take biscuits out
      - anzacs nearly broke a tooth
      - i want crunchier cookies
      - nice when warm then went solid, oat cookies
      - how many mins for soft bake cookies
      - nearly broke a tooth on my oatmeal raisin cookies, I wanted them chewy
      - how do I get them soft in the middle like Millie's, mine are rocks
      - cookies seemed soft so I gave ten more minutes, now they're like stones
      - My galletas are good when hot but after cooling very hard
      - my lot like their Anzacs chewy and I keep making roof tiles
      - grandpa has dentures, when do i pull cookies so they stay tender
  baking-powder-soda:
    says: >-
      Baking soda (bicarbonate of soda) needs something acidic in the recipe to work, while baking
      powder has its own acid. Soda is three to four times as strong, so they don't swap spoon for
      spoon, and too much tastes soapy. Some baking powders contain wheat, so check the label.
    asks:
      - difference between baking powder and baking soda
      - is bicarb the same as baking powder
      - what does baking soda do
      - why does the recipe use both soda and powder
      - is bicarbonate of soda baking soda
      - my cake tastes soapy
      - baking powder and soda is same thing?
      - used bicarb by mistake instead of baking powder
      - what is baking powder for
      - scones have a metallic aftertaste
      - can i use baking soda instead of powder
      - muffins taste of soap
      - soda vs powder
      - used the wrong one bicarb not baking powder
      - why does the recipe need both soda and powder
      - is meetha soda and baking powder different
      - does baking powder have gluten
      - American recipe says baking soda and I've got a tub marked baking powder, same thing?
      - is meetha soda equal to baking powder for my cake, same quantity?
      - used bicarb by mistake and the scones taste like a bar of soap
      - polvo de hornear and bicarbonato, what is the difference between them
      - My granddaughter asks why the muffins need both soda and powder, and I cannot say.
      - irish soda bread calls for bread soda, is that diffrent to baking powder
  self-raising-flour:
    says: >-
      Self-raising flour is plain (all-purpose) flour with baking powder mixed in, about 2 teaspoons
      to 150 g. American self-rising flour also has salt. It suits cakes and scones, but makes
      pastry puffy and is wrong for yeast bread, which does best with strong (bread) flour.
    asks:
      - what is self raising flour
      - difference between plain and self-raising flour
      - is all purpose the same as plain flour
      - is self rising the same as self raising
      - does self raising already have baking powder in
      - which flour is for what
      - what mean self raising
      - what is strong flour
      - does it matter which type of flour I use
      - bread flour vs all purpose
      - only have plain flour recipe says self raising
      - what is self rising flour
      - make SR flour
      - can i use self raising for bread
      - british recipe wants self raising im in the US
      - how much baking powder to turn maida to self raising
      - is self raising ok for shortcrust
      - plain vs self raising
      - I'm in Ohio making a British sponge, what on earth is self-raising flour
      - damper recipe says SR flour, how is that different from plain
      - is maida same as self raising or something is mixed in it
      - only self raising in the cupboard, will it do for a yeast loaf
      - Is harina leudante okay for pie pastry or it will puff?
      - bought White Lily self-rising by accident, does it already have salt in it
  soften-butter:
    says: >-
      To soften butter quickly, cut it into small cubes and leave it for 15 minutes, grate it, or
      roll it between sheets of baking paper. In a microwave use low power in 5 to 10 second bursts.
      It is ready when a finger dents it easily but it isn't shiny.
    about: [butter]
    asks:
      - how to soften butter quickly
      - forgot to take the butter out
      - butter is rock hard and I need to bake
      - can I microwave butter to soften it
      - what does softened butter mean
      - how soft is room temperature butter
      - butter too cold for mix
      - soften butter without melting
      - fast way to get butter spreadable
      - how long does butter take to go soft
      - butter is rock hard and i need to bake now
      - soften butter fast
      - can i microwave butter without melting it
      - fridge cold butter for cookies any trick
      - how to make butter soft quickly
      - kids want to bake and the butters like a brick
      - butter's like a house brick and I promised fairy cakes by three
      - Amul butter straight from fridge, need it soft for creaming, quick way?
      - recipe wants room temp sticks of butter and my kitchen is an icebox
      - How to make the butter soft for alfajores without it melts?
      - every time I nuke butter for cookies I get a puddle, just want it soft
      - need spreadable buttter for forty sandwiches and its rock solid
  soften-brown-sugar:
    says: >-
      To soften hard brown sugar, cover it in a bowl with damp kitchen paper and microwave it in 20
      second bursts, breaking it up with a fork. Or leave it under a damp cloth overnight. Store it
      airtight.
    about: [sugar]
    asks:
      - brown sugar has gone hard
      - how to soften brown sugar
      - my sugar is a solid brick
      - muscovado is one big lump
      - can I still use hardened brown sugar
      - keep brown sugar soft
      - brown sugar become stone
      - get lumps out of brown sugar
      - microwave hard sugar?
      - why does brown sugar clump
      - brown sugar is a solid lump
      - muscovado gone hard
      - sugar brick
      - can i still use rock hard brown sugar
      - how to stop brown sugar clumping
      - cant get a spoon into the dark sugar
      - brown suger became like stone
      - quick way to loosen soft brown sugar thats set in the bag
      - my muscovado has set like concrete and the Christmas cake's half mixed
      - could knock out a burglar with this bag of brown sugar, cookies waiting
      - azúcar morena became one stone in the packet, how to loosen it
      - after monsoon the brown sugar is one hard lump, cannot take spoon
      - Is there a means of reviving solidified soft brown sugar for a crumble?
      - been chiseling at the brown suger for the ham glaze, easier way?
  measure-flour:
    says: >-
      Weigh flour if you can. With cups, stir it, spoon it in and level it with a knife, which gives
      about 125 g a cup; scooping from the bag can pack in a fifth more and make a bake dry. Spoon
      measures are level unless the recipe says heaped.
    asks:
      - how do I measure flour properly
      - should I pack flour in the cup
      - what is spoon and level
      - scoop or spoon flour
      - is it better to weigh flour
      - heaped or level teaspoons in baking
      - i press the flour in cup or no
      - why do my cups of flour weigh different
      - right way to use measuring cups
      - are cups accurate for baking
      - do i pack flour in the cup
      - how to measure flour properly
      - is a tablespoon heaped or flat
      - my cup of flour weighs different each time
      - what does spooned and leveled mean
      - cups or scales for flour which is better
      - can i just dip the cup in the maida bag
      - American muffin recipe is all cups, do I squash the flour down or not
      - no scales at the bach, how do I get a cup of flour right
      - should maida be heaped or level when the video says one cup
      - my sister scoops and I spoon the flour and our biscuits differ, who's right
      - When recipe says a tablespoon of flour, is with mountain or flat?
      - I just dig the cup into the flour sack, is that throwing off my baking
  gluten-free-crumbly:
    says: >-
      Gluten-free bakes crumble because nothing binds them as gluten does. Rest the batter or dough
      for 30 minutes, add 1 to 2 tablespoons more liquid if it is stiff, and cool the bake fully
      before cutting.
    tips:
      - Add ¼ teaspoon of xanthan gum for each 125 g (1 cup) of gluten-free flour, if the blend has none.
    asks:
      - gluten free cake falls apart
      - why are my gf cookies so crumbly
      - tips for gluten-free baking
      - do I need xanthan gum
      - coeliac son's birthday cake came out gritty
      - how to make wheat free bakes hold together
      - cake without gluten is break in pieces
      - gluten free muffins dry and sandy
      - gluten free pastry keeps crumbling
      - my celiac brownies turn to dust
      - gf cake falls to bits
      - do i need xanthan gum
      - gluten free cookies turn to sand
      - daughter is coeliac and all my bakes crumble
      - how much xanthum per cup
      - wheat free muffins wont hold together
      - swapped to gluten free flour now i cant slice it
      - crumbly gf banana bread
      - made a cake for my coeliac niece and it collapses into sand when sliced
      - gf cornbread for Friendsgiving won't hold together long enough to butter
      - my sin TACC cookies break only from touching them, what can help
      - rice flour and jowar muffins are crumbling like powder, no wheat allowed
      - swapped in Doves Farm gluten free and the scones just disintegrate
      - Why do gluten-free brownies refuse to come out of the tin in squares?
  egg-free-crumbly:
    says: >-
      Egg-free bakes are fragile, so make them small or shallow, bake as soon as they are mixed, and
      cool them fully before moving them. A recipe written without eggs works better than adapting
      one that needs three or more.
    tips:
      - For binding, soak 1 tablespoon of ground flaxseed in 3 of water for each missing egg.
      - Apple purée, 60 g (¼ cup) for each missing egg, keeps a cake moist.
    asks:
      - egg free cake falls apart
      - why is my vegan cake crumbly
      - eggless muffins don't hold together
      - tips for baking without eggs
      - daughter has an egg allergy and my cakes always collapse
      - cake with no egg is breaking
      - egg-free cookies crumble
      - vegan sponge dense and gummy
      - how to get an eggless cake to rise
      - egg free brownies won't hold their shape
      - eggless cake breaks apart
      - vegan brownies wont hold together
      - how to make a flax egg
      - Sam has egg allergy and my muffins just crumble
      - what binds cookies with no egg
      - left the eggs out and it fell to pieces
      - can i make a 4 egg sponge without eggs
      - egg free baking tips
      - eggless cake for my Jain in-laws broke into pieces when I lifted it
      - left the eggs out for a kid at daycare and the muffins are rubble
      - vegan banana bread tastes great but you need a spoon to eat it
      - My queque without egg doesn't stay together when I cut, why?
      - How might I stop an egg-free birthday sponge from breaking as I stack it?
      - no egg brownies for my vegan flatmate just crumbel to bits
  scones-rise:
    says: >-
      For tall, light scones, keep the ingredients cold, mix only until the dough holds, and pat it
      3 cm (1¼ inches) thick. Cut straight down without twisting, and bake at 220°C (425°F), or
      200°C (400°F) fan, for 12 to 15 minutes.
    asks:
      - why didn't my scones rise
      - scones are hard as rocks
      - how to make fluffy scones
      - how thick should scone dough be
      - scones come out lopsided
      - my buttermilk biscuits are flat and tough
      - scone is heavy not soft
      - secret to tall scones
      - should I knead scones
      - what temp and how long for scones
      - scones flat
      - my scones are like rock cakes
      - how thick to cut scones
      - scones lean over sideways
      - buttermilk biscuits dont rise tall
      - what temp for scones
      - how to get cafe style high scones
      - cheese scones heavy and tough
      - cream tea for the neighbours and my scones look like digestives
      - how do the CWA ladies get their scones so high, mine are pucks
      - my buttermilk biscuits bake up squat and tough, Granny's were a mile high
      - cheese scones lean over and barely lift, am I cutting them wrong
      - I tried English scone for afternoon tea but it's flat and hard
      - scones for the stokvel meeting came out like stones, want them light
  cheesecake-cracked:
    says: >-
      A baked cheesecake cracks when it is overbeaten, overbaked or cooled too fast. Bake it at
      150°C (300°F), or 130°C (265°F) fan, until only the centre wobbles, cool it for an hour in the
      switched-off oven with the door ajar, then chill it overnight.
    tips:
      - Hide a crack under berries.
    asks:
      - why did my cheesecake crack
      - how do I know baked cheesecake is done
      - cheesecake still jiggles in the centre
      - stop cheesecake splitting on top
      - big crack across my new york cheesecake
      - cheesecake sank as it cooled
      - cheese cake top is broken
      - how should I cool a cheesecake
      - hide cracks in cheesecake
      - is baked cheesecake supposed to wobble
      - big split across my cheesecake
      - how to stop cheesecake cracking
      - baked cheesecake still wobbly in centre take it out?
      - hide crack in new york cheesecake
      - should cheesecake cool in the oven
      - cheesecake top like an earthquake
      - what temp for baked cheesecake
      - cheese cake was perfect then opened up as it cooled
      - New York cheesecake for Dad's birthday has the Grand Canyon across it
      - my baked pay de queso opens on top when it cools, how to avoid
      - baked cheesecake still wobbles in the centre after an hour, oven off now?
      - Shavuot is coming and every year my cheesecake splits down the middle
      - How should a baked ricotta cheesecake be cooled so the surface stays whole?
      - took the cheescake out the oven and watched it crack in front of me
  cheesecake-not-set:
    says: >-
      A no-bake cheesecake needs full-fat ingredients, beaten until thick, and at least 6 hours in
      the fridge. If it is still soft, freeze it for 1 to 2 hours and serve it half frozen, or spoon
      it into glasses.
    asks:
      - no bake cheesecake won't set
      - cheesecake filling is runny
      - how long does a fridge cheesecake take to set
      - cheesecake collapsed when I took the tin off
      - used light cream cheese and it's sloppy
      - firm up a cheesecake fast
      - cold cheesecake not become hard
      - can I freeze cheesecake to make it set
      - unbaked cheesecake too soft to slice
      - rescue a soupy cheesecake
      - no bake cheesecake is runny
      - cheesecake hasnt set guests at 7
      - used light philly and its sloppy
      - how long does fridge cheesecake need
      - can i freeze cheesecake to firm it
      - took the tin off and the cheesecake slumped
      - biscoff cheesecake like mousse wont slice
      - unbaked cheese cake still liquid
      - Baileys cheesecake has been in the fridge three hours and it's still like yoghurt
      - used light Philly in the no-bake and it oozes when I unclip the tin
      - mango no bake cheesecake not setting, kitty party is at five
      - My cold cheesecake of maracuyá is too soft for cutting, can I save it
      - fridge cheesecake for the braai is slop, any quick way to firm it
      - no bake oreo cheescake is soup and the potlucks tonight
  cake-fruit-sinks:
    says: >-
      Fruit and chips sink when they are heavy or wet, or the batter is thin. Chop them small, dry
      them well, toss them in a spoonful of the recipe's dry mix, and scatter some on top just
      before baking.
    asks:
      - fruit sinks to the bottom of my cake
      - stop blueberries sinking in muffins
      - chocolate chips all at the bottom
      - cherries sank in the loaf
      - how to keep raisins evenly spread in a cake
      - why coat berries in flour
      - all fruit go down in cake
      - sultanas ended up in one layer
      - keep mix-ins suspended in batter
      - raspberries fell to the base of the sponge
      - all the cherries went to the bottom
      - choc chips sink in muffins
      - stop blueberries sinking
      - sultanas all in one layer at the base
      - does flouring fruit work
      - tutti frutti settles down in cake
      - how to keep raspberries spread through the loaf
      - walnuts and dates dropped to the bottom of cake
      - all the glacé cherries end up in a layer at the base of my cake
      - tutti frutti is settling at the bottom of the tea cake every time
      - picked huckleberries with the kids and they all dove to the muffin bottoms
      - In my budín the raisins go all to the floor of the mould
      - How may I keep sultanas evenly distributed through a light fruit cake?
      - choc chips allways drop to the bottom of my banana loaf
