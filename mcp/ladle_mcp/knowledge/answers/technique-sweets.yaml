# Model-written. No expert has reviewed these.
kind: technique
answers:
  melt-chocolate:
    says: >-
      Chop chocolate and melt it in a dry bowl over, not touching, barely simmering water. Or
      microwave it at half power in 20 to 30 second bursts, stirring each time and stopping while a
      few lumps remain. Keep water out, and go most gently with white chocolate.
    about: [chocolate]
    asks:
      - how do I melt chocolate
      - melt chocolate in the microwave
      - best way to melt chocolate chips
      - how to melt white chocolate without burning
      - can I melt chocolate straight in a pan
      - melting chocolate for dipping strawberries
      - how make chocolate liquid
      - how long to microwave chocolate
      - melt choclate on the stove
      - chocolate over hot water how
      - how to melt chocolate
      - choc chips in microwave how long
      - melting white choc without burning
      - melt dairy milk for crispy cakes
      - can i melt chocolate straight in a saucepan
      - chocolate for dipping strawberries
      - easiest way for kids to melt choclate
      - how to make chocolate bar liquid
      - doing Easter nests with the little ones, what's the foolproof way to melt the chocolate
      - need to melt a block for hedgehog slice, only got a microwave
      - how to melt compound chocolate slab on gas for Rakhi sweets
      - I want melt chocolate for cover alfajores, how is the baño maría
      - dipping buckeyes tonight and I always scorch the chocolate, walk me through it
      - Would you describe the gentlest method of melting white chocolate for a christening cake?
      - topping for millionaire's shortbread, do I just bung the chocolate in a pan
      - first time making Valentine honmei choco, how do I melt the bar
      - melting choclit for rocky road how many seconds at a time
      - okay so I've got a bowl and a pot of water how do I melt these chips
      - leftover Easter eggs, want them runny for dipping marshmallows, best method?
      - should the bowl touch the water when melting chocolate for my peppermint bark
  chocolate-seized:
    says: >-
      Chocolate seizes into a grainy lump when it meets a little water or overheats. Off the heat,
      stir in just-boiled water a teaspoon at a time until smooth; it will do for a sauce or a cake
      but won't set hard. If it smells burnt, start again.
    about: [chocolate]
    asks:
      - chocolate seized
      - my melted chocolate went grainy
      - got water in the chocolate
      - chocolate turned into a thick paste
      - can I save lumpy melted chocolate
      - burnt the chocolate in the microwave
      - chocolate become hard ball when melting
      - white chocolate clumped up
      - why did my chocolate go stiff
      - fix siezed chocolate
      - melted chocolate went thick and gritty
      - got a drop of water in the chocolate
      - choc turned to paste in the microwave
      - can i save clumpy melted chocolate
      - added colouring and the white chocolate went solid
      - chocolate like mud instead of melting
      - why did my chocolate suddenly stiffen in the bowl
      - chocolate for the profiteroles was silky then suddenly went like wet cement
      - steam got in the bowl and my Dairy Milk is a gritty clod
      - The chocolate for my fresas became a hard paste, it has solution?
      - wet spoon touched the melted chocolate and now it's like dough
      - overzapped the white chocolate for cake pops and it's crumbly gunk
      - my last bar of Lindt has siezed up solid in the bowl, dinner party tonight
  ganache-split:
    says: >-
      To mend split, oily ganache, warm it gently over hot water and whisk in warm water a teaspoon
      at a time, from the centre outwards, until glossy. If it is only runny, chill it for 20 to 30
      minutes, stirring now and then.
    asks:
      - ganache split
      - my ganache is oily
      - ganache too runny
      - how to fix broken ganache
      - chocolate and cream separated
      - ganache won't set
      - oil come out from ganache
      - truffle mixture looks curdled
      - grainy ganache rescue
      - how to get glossy smooth ganache
      - ganache is oily
      - ganache too runny to spread
      - grease on top of my truffle mix
      - fix broken ganache
      - ganash looks curdled
      - ganache wont thicken
      - chocolate cream topping gone slick and lumpy
      - ganache for my sister's wedding cake has an oil slick on it
      - truffle cake ganache is leaving ghee-like oil on the sides
      - poured hot cream on the chocolate and it's gone greasy and curdled looking
      - My ganache for the drip is liquid like milk, how to make thicker
      - mud cake ganash has separated and the party's this arvo
      - Can a broken ganache be restored, or must I buy more chocolate?
  caramel-making:
    says: >-
      For caramel, dissolve the sugar in a little water over low heat, then boil without stirring
      until deep amber, about 175°C (347°F). If it turns grainy, add a splash of water, dissolve it
      and try again; if black, start over. It spits and burns skin badly, so keep children away.
    asks:
      - how do I make caramel
      - my caramel crystallised
      - sugar went hard and white in the pan
      - should I stir caramel
      - caramel is grainy
      - how do I know caramel is ready
      - sugar not melt become like sand
      - burnt my caramel
      - how to caramelize sugar
      - carmel keeps clumping
      - how to make caramel
      - sugar crystallised in the pan
      - do i stir caramel
      - melting sugar for flan what colour
      - caramel went black
      - caramel turned white and sandy
      - what temp for caramel
      - can Zoe help melt the sugar for creme caramel
      - sugar for my flan napolitano keeps turning into white rocks before it browns
      - making caramel for leche flan, how dark should I let it go
      - third go at tarte tatin caramel and it's gone like wet sand again
      - for caramel custard should I keep stirring the sugar or leave it
      - Sunday pudim for my sogra, how I make the burnt sugar without crystals
      - never melted suger before and want to do praline, talk me through it
  whip-cream:
    says: >-
      Cream whips only if it is cold and at least 30 to 35% fat, such as double, heavy or whipping
      cream; single cream won't. Whisk it in a cold bowl for 2 to 4 minutes by machine, or 5 to 8 by
      hand, and stop when it holds soft peaks.
    about: [cream]
    asks:
      - my cream won't whip
      - how to whip cream
      - can you whip single cream
      - how long does whipping cream take
      - whip cream by hand
      - which cream is for whipping
      - cream stay liquid after mixing long time
      - been whisking for ages and the cream is still runny
      - how to make whipped cream thick
      - does cream need to be cold to whip
      - cream wont whip
      - how long to whip cream by hand
      - amul fresh cream not getting stiff
      - which cream for whipping
      - been beating half and half 10 mins still liquid
      - whipped cream for pav how
      - when to stop whisking cream
      - trifle's waiting and I've been whisking this single cream till my arm's dead
      - cream for the pavlova is still sloshing about, rellies arrive in ten
      - crema for tres leches doesn't get firm, I am beating fifteen minutes
      - Chennai heat and my fresh cream won't form peaks for the pineapple cake
      - out of Cool Whip, how do I whip real cream for the pie
      - Which sort of cream ought I to buy if it must hold its shape on scones?
      - no electric mixer at the cabin, can I whip cream with a balloon whisk
      - making strawberry shortcake Japanese style, what fat percent cream can whip
      - creem wont thicken its just frothy like a milkshake, jelly and scones waiting
      - so I left the cream on the counter and now it won't whip up
      - doing cranachan for Burns night, how long do I beat the double cream
      - cream for my peppermint crisp tart stays runny however long I beat it
  cream-overwhipped:
    says: >-
      If whipped cream has gone stiff and grainy, gently fold in cold unwhipped cream, a tablespoon
      at a time, until smooth. Once it has split into yellow lumps and thin liquid, it can't be
      brought back.
    about: [cream]
    tips:
      - Keep whisking split cream, drain it, and you have butter.
    asks:
      - overwhipped my cream
      - whipped cream went grainy
      - cream is turning into butter
      - can I fix over beaten cream
      - whipped cream looks curdled
      - left the mixer on and the cream's lumpy
      - i mix cream too much
      - whipping cream separated
      - cream too stiff to spread
      - rescue overwhiped cream
      - whipped the cream too much
      - cream turned to butter
      - whipped cream looks grainy
      - left the mixer on and the cream is lumpy
      - overbeaten cream fix
      - yellow bits and water in my whipped cream
      - double cream gone too stiff to pipe
      - can i unwhip cream
      - answered the door with the Kenwood running and the cream's like cottage cheese
      - cream for the Eton mess went past fluffy to stiff and bitty
      - my chantilly got cut, it has grains and a little water
      - beat the cream for the gateau too long and makhan is forming
      - let my son whip the cream for pie and now it's chunky, fixable?
      - over did the cream for the pav, looks rough and curdeled
  meringue-wont-stiffen:
    says: >-
      Egg whites won't stiffen if there is any yolk or grease in them, so use a spotless glass or
      metal bowl and start again if need be. Whisk to soft peaks, which flop over, then add the
      recipe's sugar a spoonful at a time until stiff, glossy peaks stand upright.
    asks:
      - egg whites won't whip
      - meringue mixture is runny
      - what are stiff peaks
      - got a bit of yolk in the whites
      - soft peaks vs stiff peaks
      - how long to whisk egg whites
      - white of egg not become foam
      - when do I add sugar to meringue
      - my meringue won't thicken
      - how to beat whites for pavlova
      - egg whites wont go stiff
      - bit of yolk got in the whites
      - meringue mix still runny after 15 mins
      - when to add sugar to egg whites
      - plastic bowl ok for whipping whites?
      - pavlova mixture is soup
      - egg white only foamy not becoming firm
      - Christmas pav and the whites are still slop after twenty minutes of beating
      - my claras for suspiro limeño won't reach punto de nieve
      - speck of yellow fell in and my lemon meringue topping won't stand up
      - egg whites for chiffon cake only bubbles, cannot get the peak
      - angel food cake says stiff peaks, how do I know I'm there
      - chucked all the sugar in at the start and the merang is like paint
  meringue-weeps:
    says: >-
      Meringue weeps when its sugar hasn't dissolved or the air is damp, and cracks when heated or
      cooled too fast. Whisk until it feels smooth between your fingers, bake at 120°C (250°F), or
      100°C (210°F) fan, for 1 to 1½ hours, and let it cool in the oven.
    asks:
      - why is my meringue weeping
      - pavlova cracked and collapsed
      - meringues are sticky
      - syrup leaking from my pavlova
      - how long to bake meringues
      - meringue went brown
      - meringue is soft not crispy
      - meringues chewy in the middle
      - how do I know meringues are done
      - stop pavlova sinking
      - pavlova leaking syrup
      - meringues cracked
      - sticky beads on my meringue
      - what temp to bake meringues
      - pav collapsed and split as it cooled
      - humid day meringues gone tacky
      - should i leave pavlova in the oven to cool
      - why is liquid oozing from the meringue nests
      - my pav is sitting in a puddle of syrup, it's muggy as here
      - meringue kisses for the shower came out tan and tacky like gum
      - My suspiros cry little drops after the oven, why it happens?
      - How long and how low should meringue nests bake to be properly crisp?
      - took the pavlova straight out and it cracked like a dry riverbed
      - merangues for eton mess ooze sticky stuff from the bottom
  custard-curdled:
    says: >-
      If custard starts to curdle, stand the pan in cold water, whisk hard, then sieve or blend it;
      fully scrambled custard can't be saved. Next time pour the hot liquid slowly onto the eggs
      while whisking, and keep the heat low, stopping by 82°C (180°F).
    asks:
      - my custard curdled
      - custard has bits of scrambled egg
      - lumpy custard fix
      - how to temper eggs
      - creme anglaise split
      - stop custard scrambling
      - custard have small pieces
      - lemon curd has eggy lumps
      - I boiled the custard by accident
      - ice cream base went grainy in the pan
      - custard has eggy lumps
      - custard scrambled
      - how to add hot milk to yolks without cooking them
      - boiled the custard can i save it
      - pastry cream curdled
      - how hot can egg custard get
      - turned my back on the trifle custard and it's sweet scrambled egg
      - crema pastelera got little pieces of egg, I had the fire high
      - banana pudding custard went curdy on the stove, church supper's at six
      - my kaya is turning lumpy like egg bits, can still smooth it?
      - How do I add hot milk to yolks for crème anglaise without disaster?
      - egg nog base boiled for a sec and now its got flecks in
  custard-thin:
    says: >-
      Thin custard usually needs longer: stir it over low heat for 5 to 10 minutes, until a finger
      leaves a clear line on the back of the spoon. One made with starch must bubble for a minute or
      two. It thickens more as it cools.
    tips:
      - Whisk in 2 teaspoons of cornflour mixed with cold water, and heat until thick.
    asks:
      - custard won't thicken
      - my custard is runny
      - how do I know custard is ready
      - what does coat the back of a spoon mean
      - pastry cream too thin
      - homemade pudding didn't set
      - custard is like water
      - make custard thicker
      - how long to stir custard
      - creme pat is sloppy
      - custard wont thicken
      - runny custard
      - creme pat is too loose
      - how do i know custard is thick enough
      - birds custard like milk
      - will custard thicken when its cold
      - stirring vanilla pudding for ages still liquid
      - coats the back of a spoon custard meaning
      - crumble's on the table and the custard still pours like milk
      - melktert filling won't thicken in the pot, I've stirred for ages
      - fruit custard for the guests is patla, how to make it thick
      - My natilla stays liquid, how many minutes more on the stove?
      - custard for vanilla slice is way too sloppy to hold up
      - stovetop pudding for a coconut cream pie isnt thickning at all
  icing-runny:
    says: >-
      Chill runny buttercream or frosting for 20 minutes and beat it again, as it is often just
      warm. Loosen stiff icing with water, half a teaspoon at a time. Ice a cake only when it is
      completely cold, or the icing will slide off.
    tips:
      - Thicken thin icing with sifted icing sugar, 2 tablespoons at a time.
    asks:
      - my icing is too runny
      - how to thicken frosting
      - buttercream too soft to pipe
      - icing slid off the cake
      - can I ice a warm cake
      - frosting too stiff to spread
      - icing is like water
      - cream cheese frosting went soupy
      - glaze runs straight off
      - how long to cool cake before frosting
      - icing too runny
      - frosting sliding off the cake
      - icing too stiff to spread
      - can i ice the cake while its warm
      - put too much water in the icing sugar
      - cream cheese frosting is soup
      - glaze dripping straight off the kids biscuits
      - the frosting is sliding off my son's dinosaur cake like a mudslide
      - icing for the Belgian buns ran straight onto the plate
      - My betún is too soft, the roses lose their shape in the bag
      - forty degrees here and the buttercream's melting as I pipe
      - lamington day at school and my icing is thin as cordial
      - I iced the sponge while warm, and the topping has rather slithered away.
      - cream cheese frosting for the hummingbird cake won't stay put, too loose
      - royal icing so stiff it burst the bag, gingerbread house half built
      - iceing to runny for the fairy cakes, kids added the water
      - so the party's at two and the cake's just out when can I frost it
      - glaze on my koeksister cupcakes is dripping off, need it thicker
      - Lagos heat has turned my butter icing to soup, how do I firm it
  buttercream-split:
    says: >-
      Curdled buttercream is usually too cold: warm the bowl over hot water for 10 to 20 seconds and
      keep beating. If it is greasy and loose, chill it for 15 minutes first. For gritty
      buttercream, sift the dry ingredients and beat for a full 5 minutes.
    asks:
      - buttercream has split
      - frosting looks curdled
      - why is my buttercream grainy
      - how to get smooth buttercream
      - swiss meringue buttercream separated
      - lumps in my butter icing
      - butter cream not smooth
      - gritty frosting fix
      - how long to beat buttercream
      - make buttercream light and fluffy
      - buttercream looks curdled
      - gritty frosting
      - swiss meringue buttercream like cottage cheese
      - butter icing separated
      - can feel the sugar in my buttercream
      - frosting gone greasy and broken
      - how to get buttercream smooth not grainy
      - added cold milk and the butter icing went bitty
      - Swiss meringue buttercream for the engagement cake looks like scrambled egg
      - my butter icing crunches like sand, it's for a christening
      - The crema de mantequilla separated in little lumps when I added milk
      - cold kitchen and the frosting has gone curdy and wet looking in the mixer
      - Korean buttercream for flowers became broken and watery, throw or keep beating?
      - butercream gone greasy and split, cupcakes due at school in the morning
  jam-setting:
    says: >-
      Jam sets at about 105°C (221°F): a spoonful on a frozen saucer should wrinkle when pushed
      after a minute. If it is runny a day later, boil it again, testing every 3 minutes, and pot it
      in freshly sterilised jars.
    tips:
      - A tablespoon or two of lemon juice helps it set.
    asks:
      - my jam didn't set
      - how do I know jam is ready
      - what is the wrinkle test
      - can I reboil runny jam
      - setting point for marmalade
      - strawberry jam is like syrup
      - jam too liquid what to do
      - how long to boil jam
      - thicken homemade preserves
      - test jam without a thermometer
      - jam didnt set
      - how do i know jam is ready
      - wrinkle test
      - can i reboil runny marmalade
      - jam temperature
      - strawberry jam is syrup next morning
      - does lemon help jam thicken
      - my plum preserves are pouring out the jar
      - twelve jars of bramble jelly for the fete and it pours like Ribena
      - my feijoa jam is still sloppy next day, can I cook it again
      - How I know the mermelada de guayaba has reached its point?
      - put up peach preserves yesterday and they're more like pancake syrup
      - Seville marmalade has boiled forty minutes, how does the cold saucer business work
      - apricot konfyt wont firm up and I've no thermometer on the farm
  gelatine-use:
    says: >-
      Soak leaf gelatine in cold water for 5 minutes and squeeze it, or sprinkle powder over a
      little cold water, then dissolve it in hot, not boiling, liquid. About 7 g of powder or 4 to 5
      leaves sets 500 ml (2 cups) in 4 to 6 hours. Raw pineapple, kiwi and papaya stop it setting.
    asks:
      - how do I use gelatine
      - jelly won't set
      - what does bloom gelatin mean
      - panna cotta is still liquid
      - how much gelatine for 500ml
      - how long does jello take to set
      - gelatin make lumps
      - how to use gelatine leaves
      - why didn't my pineapple jelly set
      - can you boil gelatin
      - gelatin powder to sheets
      - pineapple jelly wont set
      - how much gelatine for 500ml panna cotta
      - can i boil gelatin
      - how long does jello take to firm up
      - kiwi mousse stayed liquid even with gelatine
      - first panna cotta for a dinner party, what do I do with these plasticky leaves
      - how to hydrate grenetina for a gelatina de mosaico without lumps
      - put fresh pawpaw in the kids' jelly and it's still juice
      - Grandma's Jell-O salad with fresh pineapple never firmed up, what happened
      - mango pudding for dim sum night, how much gelatin for two cups liquid
      - soaked gelatin for the souffle, do i boil it or just warm
  popcorn-pan:
    says: >-
      For popcorn, heat 2 tablespoons of oil with three kernels in a large lidded pan over medium
      heat. When they pop, add 100 g (½ cup), cover with the lid ajar, and shake until the pops are
      2 seconds apart. Don't give popcorn to children under 5, who can choke on it.
    asks:
      - how to make popcorn on the stove
      - my popcorn burns
      - lots of kernels don't pop
      - popcorn in a saucepan
      - why is my popcorn chewy
      - how much oil for popcorn
      - how cook corn for popcorn in pot
      - popcorn without a machine
      - when to take popcorn off the heat
      - homemade pop corn tips
      - popcorn on the stove
      - how to pop kernels without a machine
      - half my popcorn doesnt pop
      - can my 3 year old have popcorn
      - popcorn keeps burning in the pot
      - movie night homemade popcorn
      - making pop corn in kadai
      - film night and the microwave's died, how do I do popcorn in a saucepan
      - my palomitas burn below and half the corn stays closed
      - making popcorn in pressure cooker pot for the match, how much oil and flame
      - for the coffee ceremony I want to pop corn on the stove without scorching
      - stovetop popcorn comes out tough like packing peanuts, lid on or off
      - got a bag of kernals for the teenagers sleepover, what now
  fudge-set:
    says: >-
      Traditional fudge needs boiling to the soft-ball stage, 113 to 116°C (235 to 240°F), then
      cooling unstirred for 10 minutes or more before beating until it loses its shine. If it is
      soft or grainy, melt it gently with 3 tablespoons of water and boil it again.
    asks:
      - fudge won't set
      - my fudge is grainy
      - what is soft ball stage
      - can I reboil fudge
      - what temperature for fudge
      - fudge is gooey after a night in the fridge
      - fudge not become hard
      - how long to beat fudge
      - fudge came out sugary
      - rescue runny fudge
      - fudge wont set
      - grainy fudge
      - fudge temp
      - can i reboil fudge
      - fudge for teachers gifts is still goo
      - when do i beat fudge
      - my fudge is like toffee sauce
      - Christmas fudge for the neighbours needs a spoon, it never firmed up
      - my Russian fudge for the school gala is still gooey this morning
      - Mamaw's cocoa fudge came out gritty as sand, can I recook it
      - What is meant by soft ball in this old Cornish fudge recipe?
      - I boil the fudge but it stay like dulce de leche, not cutting
      - clotted cream fudge wont go firm, how hot shoud it have got
