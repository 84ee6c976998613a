# Model-written. No expert has reviewed these.
kind: technique
answers:
  sauce-thicken:
    says: >-
      To thicken a sauce, soup or stew, simmer it uncovered for 10 to 20 minutes, stirring now and
      then. Season afterwards, as it gets saltier.
    tips:
      - Mix 1 tablespoon of cornflour (cornstarch) with 2 of cold water for each 500 ml (2 cups), stir it in and simmer for 2 minutes.
      - Mash or blend some of the vegetables into it.
    asks:
      - how do I thicken a sauce
      - my stew is too watery
      - soup too thin
      - curry is runny
      - added too much water to the chilli
      - thicken sauce without flour
      - sauce is like water how make thick
      - gravy won't thicken
      - bolognese has too much liquid
      - casserole came out like soup
      - stew is too runny
      - curry like water
      - how to thicken soup
      - gravy too thin
      - bolognese is sloppy dinner in 15
      - put too much water in the chole
      - make sauce thicker
      - chowder has no body its all liquid
      - my scouse is more like a broth and they're all sat at the table
      - rajma gravy is patli, beans are separate and water is separate
      - the guiso came out aguado, how can I make it more thick
      - groundnut stew is too light, it runs off the ugali
      - How might I give a rather thin beef bourguignon more body before eight?
      - crockpot pot roast left a lake of thin juice, want it to cling
      - Japanese curry is like soup, I added too much water, kids waiting
      - curried snags are swimming, sauce needs thickening quick smart for the kids
      - caserole to runny, no flour in the house and shops are shut
      - so the etouffee's real thin and it just runs through the rice what do I do
      - my kare-kare sauce is watery, how to make it malapot
      - pie filling is too sloppy to go under pastry, it's steak and ale
  sauce-thin:
    says: >-
      To thin a sauce or soup, stir in hot water a tablespoon or two at a time over low heat until
      it pours as you like, then check the seasoning. Most sauces thicken as they cool, so leave it
      a little loose.
    tips:
      - Stock thins it without weakening the flavour.
    asks:
      - sauce is too thick
      - how to thin out soup
      - my gravy is like paste
      - cheese sauce gone gloopy
      - reduced the curry too far
      - loosen a sauce
      - soup very thick how make more liquid
      - put in too much cornstarch
      - stew is drying out
      - white sauce set solid
      - soup is so thick the spoon stands up
      - gravy like paste
      - sauce too thick
      - dal became solid after sitting
      - how to loosen alfredo
      - can i just add water to make the curry runnier
      - overdid the thickener its gloop
      - satay sauce wont pour
      - made the parsley sauce early and you could lay bricks with it now
      - my mole is thick like mud, how do I loosen for serving
      - ogbono has become too thick to swallow, what should I add
      - dal makhani has set like halwa and guests are sitting down
      - sausage gravy's turned to spackle while I waited on the biscuits
      - pumkin soup is basically baby puree, want it pourable for mugs
  sauce-lumps:
    says: >-
      For a lumpy sauce or gravy, take it off the heat and whisk hard, then sieve or blend it if
      needed. Next time add the liquid a little at a time, and never tip dry thickener straight into
      hot liquid: mix it with cold water first.
    asks:
      - my sauce is lumpy
      - how to get lumps out of gravy
      - bechamel has lumps
      - flour clumped in the soup
      - stop white sauce going lumpy
      - can I save lumpy cheese sauce
      - small balls of flour in my sauce
      - cornflour went into blobs
      - make gravy smooth
      - why does my sauce always clump
      - lumpy gravy
      - white sauce full of lumps
      - tipped flour in the stew and it made little balls
      - how to get lumps out
      - can i blitz a lumpy bechamel
      - besan clumps in my kadhi
      - blobs of cornstarch in the sauce
      - sauce has floury bits wont go smooth
      - turkey's carved and the gravy looks like frogspawn, lumps everywhere
      - my salsa blanca has grumos, can I take them out
      - sawmill gravy's full of little flour dumplings I didn't intend
      - white sauce for pasta got guthliyan, how to make it smooth
      - The parsley sauce has gone lumpy, and the vicar is due shortly.
      - put starch powder direct in the mapo tofu sauce and it made jelly balls
      - mornay for the tuna bake is all clumpy, can I blitz it
      - bisto gone lumpey again what am i doing wrong with this gravy
      - okay I dumped the milk in all at once and the bechamel's like porridge
      - curry roux didn't dissolve and there are floury lumps through the sauce
      - my atole keeps making little balls when I add the maizena
      - sauce for the macaroni pie full of lumps, Sunday lunch in an hour
  cornflour-slurry:
    says: >-
      To thicken with cornflour (cornstarch), mix 1 tablespoon with 2 of cold water, stir it into
      the simmering liquid and cook for 1 to 2 minutes. That lightly thickens 500 ml (2 cups); use
      double for a sauce that coats. Long boiling thins it again.
    about: [cornflour]
    asks:
      - how do I use cornflour to thicken
      - what is a cornstarch slurry
      - cornstarch to water ratio
      - how much cornflour for a pint of sauce
      - hot or cold water with cornflour
      - when do I add the cornstarch
      - how put corn starch in soup
      - can I add cornflour straight in
      - cornstarch sauce went thin again
      - does cornflour need to boil
      - what is a slurry
      - how much cornstarch to water
      - cornflour hot or cold water
      - how do i use corn flour for manchurian gravy
      - cornstarch per cup of liquid
      - thickened with cornflour then it went thin again
      - how long does cornflour take to work
      - can i use cornstarch in stir fry sauce and how much
      - want that glossy takeaway sauce on my beef and broccoli, how much cornflour
      - how do I put maizena in the stew without ruining it
      - for gobi manchurian gravy how much corn flour and water to mix
      - egg drop soup recipe says add a slurry, never heard of it
      - Should cornflour be slaked in hot or cold water before going into a casserole?
      - thickend the stir fry with cornstarch then it went thin again after boiling
  cream-sauce-split:
    says: >-
      Cream and milk sauces split when boiled hard or mixed with something acidic. Take the pan off
      the heat and whisk in a spoonful or two of cold water, or blend it. Next time use full-fat,
      add it last and keep it below a boil.
    asks:
      - my cream sauce split
      - milk curdled in the soup
      - creamy sauce looks separated
      - how to stop cream curdling
      - alfredo went oily
      - added lemon and the sauce curdled
      - cream in sauce become small pieces
      - fix a broken pan sauce
      - dauphinoise curdled
      - tomato soup went bitty when I added milk
      - creamy sauce curdled
      - added lemon and the cream went bitty
      - stroganoff separated
      - milk split in my soup
      - why does half fat creme fraiche go grainy in the pan
      - cream sauce broke
      - boiled the peppercorn sauce now its curds and water
      - how to stop cream splitting in tomato pasta
      - stroganoff boiled while I found the plates and now it's all curdy
      - squeezed lemon in my creamy Tuscan chicken and it broke
      - my rajas con crema se cortó, looks like little grains in water
      - Cullen skink has separated into flecks, I let it bubble
      - malai gravy phat gayi after adding tomato, the cream has split
      - peppercorn sauce for date night curdeled, used half fat cream
  cheese-sauce-grainy:
    says: >-
      Cheese sauce turns grainy, stringy or oily when it gets too hot. Take the pan off the heat,
      add the grated cheese a handful at a time, and don't boil it again. To rescue it, blend it
      with a splash of warm water.
    tips:
      - A teaspoon of lemon juice helps to smooth a stringy sauce.
    asks:
      - cheese sauce is grainy
      - mac and cheese sauce gritty
      - cheese clumped instead of melting
      - how to get smooth cheese sauce
      - my fondue separated
      - oil on top of the cheese sauce
      - cheese become like rubber in sauce
      - queso went stringy
      - when to add cheese to the sauce
      - cacio e pepe clumps
      - mac and cheese is gritty
      - cheese went into a rubbery ball in the sauce
      - queso turned oily
      - grainy cheese sauce
      - cauliflower cheese sauce feels sandy
      - how to melt cheddar into sauce smoothly
      - fondue gone stringy and separated
      - why is my nacho sauce not silky
      - Thanksgiving mac and cheese sauce feels like sand on the tongue
      - cauliflower cheese sauce has gone oily with a rubbery lump in it
      - my queso dip turned stringy and greasy right before the game
      - The cheese sauce for pasta become rough, not creamy, after I boil it
      - Why does my Mornay turn gritty the moment the Gruyère goes in?
      - rarebit sauce split into grease and chewey bits, help the toast is ready
  yogurt-splits:
    says: >-
      Yogurt splits when it is heated fast. Use full-fat, stir a few spoonfuls of the hot sauce into
      it first, then add it off the heat and don't let it boil. Splitting in the pan spoils only the
      look, and blending helps.
    tips:
      - Whisk a teaspoon of cornflour into the yogurt first.
    asks:
      - yogurt curdled in my curry
      - how to add yoghurt without splitting
      - white specks in the korma
      - can you boil yogurt
      - sour cream split in the stroganoff
      - when do I stir in the yogurt
      - curd is breaking in gravy
      - greek yogurt sauce went grainy
      - stop dahi splitting
      - cooking with yoghurt it always separates
      - curd splits in gravy
      - yoghurt went bitty in the curry
      - white specks in korma after adding yogurt
      - how to add dahi without curdling
      - kadhi has separated
      - can we still eat it if the yogurt curdled in the pan
      - greek yogurt in hot sauce without splitting
      - shakriya yogurt sauce broke
      - dahi turned into little grains as soon as it hit the korma
      - my shakriya yogurt broke in the pot, teta would be horrified
      - stirred Greek yoghurt in the goulash and it looks like baby sick
      - kadhi phat gayi on high flame, how to stop that next time
      - How does one add yoghurt to a rogan josh without it curdling?
      - moru curry separated into water and bits when it boiled
      - used fat free yogurt instead of cream in the pasta and it's all speckled
      - yayla soup got cut when I put the yogurt, guests in half hour
      - yoghert gone bitty in my tikka masala, can i smooth it
      - so I put cold curd straight into the hot gravy and it's gone funny
      - my Cape Malay curry went grainy after the yoghurt went in
      - Afghan qorma looks curdled every time I add the yogurt, what's the trick
  coconut-splits:
    says: >-
      Coconut milk splits when it is boiled hard, so add it late and simmer it gently, uncovered.
      Whisk or blend to bring it back; a little oil on top is normal in Thai curries, and so is a
      solid layer in the tin.
    tips:
      - A teaspoon of cornflour mixed with cold water holds it together.
    asks:
      - coconut milk split in my curry
      - thai curry looks curdled
      - can you boil coconut milk
      - coconut milk is solid on top in the can
      - oil separating from coconut sauce
      - when to add coconut milk
      - coconut milk have lumps when cook
      - coconut soup went grainy
      - stop coconut cream separating
      - why is my laksa bitty
      - coconut milk curdled
      - green curry separated
      - oil on top of thai curry normal?
      - tin of coconut milk is solid on top and water under
      - laksa looks grainy
      - when to add coconut milk so it stays smooth
      - fish moilee split after boiling
      - coconut cream gone bitty in the soup
      - my laksa broth went curdly after a rolling boil, friends on their way
      - santan pecah in my gulai, oil and white bits separate
      - Kerala stew split after I added the thick coconut milk, Easter breakfast tomorrow
      - the moqueca looks grainy since the coconut milk boiled, can I fix
      - kuku paka sauce has separated, the coconut is in tiny flecks
      - red oil pooling on my massaman, have i wrecked the coconut milk
  mayonnaise-split:
    says: >-
      To rescue split mayonnaise, put a tablespoon of warm water in a clean bowl and whisk in the
      split mixture, drop by drop at first. It splits when the oil goes in too fast or the
      ingredients are cold.
    tips:
      - A teaspoon of mustard in the clean bowl helps it take.
    asks:
      - my mayonnaise split
      - homemade mayo won't thicken
      - aioli separated
      - how to fix broken mayo
      - mayo is just oily liquid
      - added the oil too fast
      - mayonnaise not become thick
      - why does mayonnaise curdle
      - stick blender mayo failed
      - how to get mayonaise to emulsify
      - homemade mayo is liquid
      - aioli broke
      - mayo wont thicken just oil
      - can i save curdled mayonaise
      - poured the oil in too quick and it separated
      - why does my mayo split
      - egg and oil not coming together for mayonnaise
      - making mayo for coronation chicken and it's turned to oily soup
      - my mayonesa casera se cortó in the blender, completos are waiting
      - alioli for the paella party collapsed when I poured the oil faster
      - trying Kewpie style at home but it separate and stay liquid
      - Can curdled mayonnaise be recovered? I have used my best olive oil.
      - stick blender mayo for the tater salad never thickend, just yellow oil
  hollandaise-split:
    says: >-
      To rescue split hollandaise, put a tablespoon of warm water in a clean bowl and whisk in the
      sauce a little at a time. If it has scrambled, start again. Keep the heat very gentle, add the
      fat slowly, and serve it straight away.
    asks:
      - hollandaise split
      - how to fix broken hollandaise
      - bearnaise separated
      - eggs benedict sauce curdled
      - my hollandaise scrambled
      - butter leaking out of hollandaise
      - hollandaise sauce is oil and lumps
      - stop hollandaise breaking
      - tips for holandaise
      - why is my hollandaise greasy
      - hollandaise broke
      - eggs benedict sauce has gone oily
      - butter leaking out of my holandaise
      - hollandaise has eggy lumps can i fix it
      - how to stop hollandaise curdling
      - mothers day brunch and the yolk butter sauce split
      - eggs benny sauce rescue
      - eggs Benny for Mother's Day and the sauce has turned to melted butter and bits
      - béarnaise broke just as the steaks came off, anniversary dinner
      - My salsa holandesa for the asparagus separated, there is a rescue?
      - hollandays went greasy and thin while i poached the eggs
      - The hollandaise for the salmon has curdled slightly; need I begin afresh?
      - brunch for six and I poured the butter too fast, hollandaise is an oil slick
  roux:
    says: >-
      A roux is equal weights of fat and flour cooked together to thicken a sauce: about 40 g of
      each for 500 ml (2 cups) of liquid. Stir it over medium heat for 2 minutes to lose the raw
      taste, or longer for a brown roux, then add the liquid gradually.
    asks:
      - what is a roux
      - how do I make a roux
      - roux ratio
      - how long to cook a roux
      - my sauce tastes of raw flour
      - what does cook out the flour mean
      - roux what it means
      - how dark should roux be
      - is roux supposed to look like paste
      - how to make a rue for sauce
      - butter to flour ratio for thickening
      - how long to cook the flour and butter
      - roo for gumbo
      - sauce tastes of raw flour
      - can roux be made with oil
      - how much roux for a pint
      - brown roux how
      - first gumbo and everybody says start with a roux, how's that go
      - Japanese cream stew from scratch, how much butter and flour to cook together
      - recipe for croquetas says make a roux, I don't know this word
      - how long do i cook the butter and flour paste so it doesnt taste raw
      - What proportions of fat and flour will thicken a pint of liquid?
      - so it says make a roo for the chowder what even is that
  white-sauce:
    says: >-
      For a smooth white sauce (béchamel), cook the recipe's fat and thickener together for 2
      minutes, then whisk in the liquid a splash at a time and simmer for 5 minutes, stirring.
    tips:
      - The classic amounts are 40 g butter, 40 g plain flour and 500 ml (2 cups) milk.
      - Or thicken 500 ml (2 cups) of oat drink with 3 tablespoons of cornflour, mixed cold.
    asks:
      - how do I make white sauce
      - bechamel ratio
      - what is bechamel
      - basic white sauce method
      - white sauce for lasagne how
      - how much milk and flour in white sauce
      - how make the white cream for lasagna
      - how long should bechamel simmer
      - never made a white sauce, talk me through it
      - foolproof besciamella
      - how to make bechamel
      - white sauce for lasagne
      - basic milk sauce for fish pie
      - how much milk butter flour for white sauce
      - beshamel recipe
      - jar ran out can i make the white layer myself
      - white sauce for pasta from maida and milk steps
      - never made white sauce talk me through it
      - no jar left for tonight's lasagne, how do I do the white layer myself
      - daughter wants white sauce pasta like the cafe, how to make the sauce
      - salsa blanca for canelones, how much milk, flour and butter
      - Nan always did corned silverside with white sauce, how's it made
      - making macarona bechamel for iftar, steps for a smooth bechamel please
      - never done a beshamel and the fish pie needs one, talk me thru it
  gravy-making:
    says: >-
      For gravy, spoon most of the fat from the roasting tin, add 500 ml (2 cups) of hot water,
      scrape up the brown bits and simmer for 5 to 10 minutes, adding any resting juices.
    tips:
      - Thicken it with 1 to 2 tablespoons of cornflour mixed with cold water.
      - Stock in place of the water gives more flavour.
    asks:
      - how do I make gravy
      - gravy from the roasting juices
      - what to do with pan drippings
      - gravy without granules
      - homemade gravy method
      - how to make turkey gravy from the tin
      - how make sauce from roast chicken juice
      - proper gravy from scratch how
      - not many drippings, can I still do gravy
      - easy way to do gravey
      - gravy from the chicken juices
      - no bisto how do i make gravy
      - turkey drippings gravy
      - homemade gravy
      - what do i do with the roasting tin to get gravy
      - proper gravy for sunday beef
      - lamb is resting need gravy in 10 mins
      - how to make brown gravy for roast
      - chicken's resting and we're out of Bisto, how do I use what's in the tin
      - first Thanksgiving on my own, how do drippings become gravy
      - lamb's out of the Weber with a tray of juices, how do I make gravy
      - My British guests expect gravy with the roast, I never made, how?
      - I should like to make proper gravy from the beef tin rather than granules.
      - theres brown sticky stuff and fat under the pork, can that be gravey
      - okay roast chook's done Gravox is empty what do I do for gravy
      - dad always did the Christmas gravy and now it's my turn, where do I start
      - roasted a chicken in the OTG, how to make English style gravy from the juices
      - how much water goes in the roasting pan to get gravy for six
      - Sunday leg of lamb at ouma's, need a pan gravy for the rice
      - I want make the brown sauce from juice of the Christmas turkey
  vinaigrette:
    says: >-
      A vinaigrette is 3 parts oil to 1 part vinegar, with a pinch of salt, shaken hard in a jar. It
      separates as it stands, so shake it again and dress the salad just before serving.
    tips:
      - Half a teaspoon of mustard holds it together longer.
    asks:
      - oil to vinegar ratio
      - how do I make a vinaigrette
      - my salad dressing separates
      - basic french dressing proportions
      - how to emulsify dressing
      - oil and vinegar won't mix
      - how much oil and vinegar for salad
      - when should I dress a salad
      - what is vinaigrette
      - simple vinegarette method
      - easy salad dressing
      - my dressing keeps separating
      - french dressing how
      - vinegrette recipe
      - got olive oil and balsamic how much of each
      - when do i put dressing on the leaves
      - quick homemade dressing for green salad
      - asked to bring a salad to the barbie, what's a basic dressing in a jar
      - how much oil and how much vinegar for a simple vinagreta
      - my French dressing splits into two layers before it reaches the table
      - out of ranch, how do I shake up an oil and vinegar thing
      - In my country we don't eat raw salad, how is basic dressing made?
      - home made vinegarette for the in laws, what proportions and when to toss
  stock-making:
    says: >-
      For stock, cover the bones or trimmings with cold water and simmer very gently, skimming: 3 to
      4 hours for poultry, 6 for beef, 45 minutes for vegetables, 20 for fish. Boiling makes it
      cloudy. Strain it and refrigerate within 2 hours; setting to a jelly is normal.
    asks:
      - how do I make stock
      - how long to simmer chicken bones
      - make broth from a carcass
      - why is my stock cloudy
      - my stock turned to jelly
      - vegetable stock from scraps how
      - how make soup water from bones
      - should I skim stock
      - bone broth cooking time
      - should stock boil
      - what to do with chicken carcass to make broth
      - how long to boil bones
      - veg stock from peelings
      - why is my broth cloudy
      - homemade stock
      - fish heads for stock how many minutes
      - beef bone broth on the stove
      - seems a shame to bin the Christmas turkey carcass, how do I make stock
      - how many hours should beef bones simmer for a clear pho broth
      - my caldo from chicken bones comes out cloudy, what am I doing wrong
      - boiled up the chook frame and it set like jelly overnight, is that right
      - fishmonger gave me heads and bones free, how long to simmer for stock
      - saving veg peelings in a bag, how do i turn them into broth
  stock-cube-ratio:
    says: >-
      Most stock cubes make 450 to 500 ml (about 2 cups) with boiling water, but small ones make
      only 190 to 250 ml (about 1 cup), so check the packet. For powder, use about 1 teaspoon to 250
      ml. Cubes are salty and often contain celery, wheat, milk or soya.
    asks:
      - how much water per stock cube
      - how many stock cubes for a litre
      - bouillon cube to water ratio
      - recipe says 500ml stock, how many cubes
      - how do I use a stock cube
      - how much bouillon powder per cup
      - one cube how many water
      - can I crumble the cube straight in
      - how much does a stock pot make
      - how to make up broth from cubes
      - how much water for one oxo
      - recipe says 1 litre stock how many cubes
      - bouillon powder per cup
      - knorr cube water
      - need 500ml broth only have cubes
      - is one maggi cube enough for 2 cups
      - do stock cubes have allergens
      - how do i make up stock from a cube
      - risotto wants a litre of stock and I've only got Oxo, how many
      - how much water for one Maggi cube if recipe says two cups broth
      - I have Knorr Suiza powder, how many spoons per cup for the sopa
      - Vegeta powder instead of liquid stock, what's the ratio to water
      - How many bouillon cubes would equal a quart of chicken broth?
      - soup says 750ml stock, is that one cube or two, never cookd before
  carbonara-scrambled:
    says: >-
      To stop carbonara scrambling, take the pan off the heat for a minute, then add the egg mixture
      with a splash of the cooking water and toss constantly until glossy. Scrambled sauce won't
      turn smooth again. The egg is only lightly cooked, so use pasteurised for anyone vulnerable.
    asks:
      - my carbonara scrambled
      - how to make carbonara creamy
      - eggs cooked into bits in the pasta
      - when do I add the egg to carbonara
      - carbonara looks like scrambled eggs
      - carbonara on or off the heat
      - egg become omelette in spaghetti
      - can I rescue lumpy carbonara
      - carbonara sauce clumped
      - trick to silky carbonarra
      - carbonara turned into scrambled egg
      - when do i add the eggs to carbonara
      - eggy bits in my spaghetti
      - how to get carbonara silky
      - is the egg in carbonara cooked im pregnant
      - can i fix clumpy carbonara
      - carbonara heat on or off
      - bacon and egg pasta went like omelette
      - tried to impress a date with carbonara and served spaghetti omelette
      - my carbonara egg becomes small lumps, not creamy like in Rome
      - when exactly do the eggs go in carbonara so they don't cook into bits
      - carbonarra always ends up like breakfast, bacon and scrambled egg
      - How is a silky carbonara achieved without cream? Mine invariably curdles.
      - so I poured the yolks on the pasta with the burner on and it clumped
  lasagne-watery:
    says: >-
      Lasagne turns watery when its sauces are thin or its vegetables wet. Simmer the sauce until a
      spoon leaves a trail, cook and drain any vegetables first, and rest it for 15 to 20 minutes
      before cutting. If it is already sloppy, bake it uncovered for 15 minutes more.
    asks:
      - why is my lasagne watery
      - lasagna falls apart when I cut it
      - pool of liquid in my pasta bake
      - veggie lasagne is soupy
      - how long should lasagna rest
      - how to get neat lasagne slices
      - lasagna have too much water
      - moussaka came out wet
      - fix runny lasagna
      - lasagne slides everywhere on the plate
      - lasagne is soup
      - lasagna slides apart when i cut it
      - puddle in the bottom of veggie lasagne
      - how to get neat slices of lasagna
      - sloppy lasagne
      - zucchini made my lasagna wet
      - can i fix a runny lasagne thats just come out
      - why so much water coming in my lasagne
      - my veggie lasagne sits in a puddle and slides apart on the plate
      - lasagna for the team dinner came out like soup with noodles
      - My pasticho has much liquid when I cut, layers don't stay
      - zucchini lasagna floods the dish every time, how do I get neat squares
      - just pulled the lasagne out and it's swimming, guests here, can I dry it
      - paneer spinach lasagna leaving lot of water at the bottom
  deglazing:
    says: >-
      To deglaze, pour off spare fat after browning, add about 125 ml (½ cup) of water or the
      recipe's liquid to the hot pan, and scrape up the brown bits as it bubbles. They flavour the
      sauce; black bits are bitter, so don't use those.
    asks:
      - what does deglaze mean
      - how do I deglaze a pan
      - what is fond
      - what to do with the brown bits in the pan
      - can I deglaze with water
      - how to make a pan sauce
      - deglaze meaning simple english
      - recipe says scrape up the browned bits
      - why deglaze
      - how much liquid for deglazing
      - brown stuff on the pan after steak do i use it
      - deglaze without wine
      - how to get the stuck bits into the sauce
      - recipe says add wine and scrape the pan why
      - how much liquid to de glaze
      - bits left from the pork chops are black still ok for pan sauce?
      - coq au vin recipe says deglaze and I'm stood here holding the wine
      - seared pork chops and there's brown stuff stuck on, how's that become sauce
      - What means desglasar the pan after I brown the meat?
      - chef on telly splashed stock in and scraped the pan, what's that for
      - browned the oxtail and the pot bottom's all crusty brown, lift it with water?
      - how much liquid to get the fond up after searing stake
  reducing:
    says: >-
      To reduce a sauce, let it bubble uncovered so that water steams off and it gets thicker and
      stronger. A wide pan is quickest, often 5 to 15 minutes. Reduce by half means until half is
      left; add salt only at the end.
    asks:
      - what does reduce mean in cooking
      - how do I reduce a sauce
      - reduce by half meaning
      - lid on or off to reduce
      - how long does reducing take
      - what is a reduction
      - recipe say reduce the liquid, i remove it?
      - sauce taking forever to cook down
      - what heat to reduce wine
      - how to boil down stock
      - what does reduce by half mean
      - how long to reduce a sauce
      - recipe says reduce the wine
      - how do i know its reduced enough
      - cook down meaning
      - balsamic reduction taking forever
      - salt before or after boiling it down
      - does reduce the sauce mean turn the heat down
      - Sunday's short rib recipe says reduce by half, half of what exactly
      - teriyaki should be boiled down to a glaze, lid on or off
      - The recipe tells let the wine reduce, it means lower the fire?
      - been waiting ages for this jus to cook down in a tiny saucepan, faster way?
      - adobo says simmer until sauce is reduced, how do I know it has
      - Should I season before or after boiling down a port sauce?
