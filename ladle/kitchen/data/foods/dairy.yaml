# Eggs, milk and what is made from milk. Model-written.
aisle: dairy
foods:
  egg: {also: [whole egg, hen's egg, chicken egg, egg free range, egg wash, eggwash, eggshell, liquid egg, huevo, oeuf, egg washed, uova, egg glaze, eggy, mayai, itlog, eyin adie, akwa, kwai, kosua, amagi, mazira, mazai, enkulal, telur, telor, anda, muttai, mutta, guddu, yumurta, jajko, tojas, ovo, uovo, eier, tamago, itlog na maalat, itlog na pula, telur asin], contains: [egg], photo: true}
  egg yolk: {also: [yolk, yoke, egg yoke, egg yellow], is: egg}
  egg white: {also: [albumen, white of egg, white of an egg, albumin, ovalbumin, beaten whites, whisked whites, whipped whites, stiff whites, egg beaters], is: egg}
  duck egg: {also: [goose egg], is: egg}
  quail egg: {is: egg}
  century egg: {also: [preserved egg, salted duck egg, thousand year egg], has: [egg], aisle: other}
  egg powder: {also: [powdered egg, dried egg, meringue powder, egg white powder, dried egg white], has: [egg], aisle: baking}
  dairy: {also: [dairy product, milk product, milk solid, milk fat, milkfat, butterfat], contains: [milk]}
  milk: {also: [whole milk, full-fat milk, regular milk, normal milk, ordinary milk, plain milk, dairy milk, cow's milk, sweet milk, full cream milk, uht milk, leche, doodh, lait, maziwa, peak milk, raw milk, jersey milk, madara, mmiri ara ehi, nufusuo, mukaka, wetet, dudh, paal, haleeb, halib, mleko, mlijeko, lapte, leite, milch, gyunyu, toned milk, homo milk, mlik], has: [dairy], photo: true}
  skimmed milk: {also: [skim milk, semi-skimmed milk, low-fat milk, nonfat milk, fat-free milk], is: milk}
  lactose-free milk: {also: [lactaid, lactofree], is: milk}
  goat's milk: {is: milk}
  sheep's milk: {also: [ewe's milk], is: milk}
  buffalo milk: {also: [carabao milk, yak milk], is: milk}
  camel milk: {is: milk}
  buttermilk: {also: [sour milk, soured milk, filmjolk, amasi, chaas, laban, lait ribot, majjige, moru, neer mor, takra, chhachh, omaere, sawer, mabisi, lacto, maslanka, karnemelk, ryazhenka, prostokvasha, clabber, clabbered milk, leben, lait caille, lait fermente], has: [milk]}
  kefir: {also: [ayran, lassi, doogh, nono, nunu, yakult, fura da nono, kindirmo, mursik, maziwa lala, ikivuguto, lben, raib], has: [milk]}
  kumis: {also: [airag], has: [milk, alcohol]}
  evaporated milk: {also: [carnation milk, carnation, leche evaporada, evaporada, ebaporada, evap, ideal milk, susu cair, tin milk, kondensmilch, koffiemelk], has: [milk], aisle: tins}
  condensed milk: {also: [sweetened condensed milk, milkmaid, leche condensada, leite condensado, lechera, la lechera, kondensada, condensada, susu kental manis, sgushchenka, condensed sweetened milk], has: [milk, sugar], aisle: tins, photo: true}
  milk powder: {also: [powdered milk, dried milk, dry milk, infant formula, baby formula], has: [milk], aisle: baking}
  malted milk: {also: [malted milk powder, horlicks, ovaltine, milo, bournvita], has: [milk, malt], may: [wheat, soy], aisle: drinks}
  chocolate milk: {has: [milk, cocoa]}
  khoa: {also: [khoya, mawa, khova, kova, rabri, rasgulla, peda], has: [milk]}
  whey: {also: [whey powder, whey protein, lactoserum], has: [milk]}
  casein: {also: [caseinate, sodium caseinate, calcium caseinate, milk protein, lactalbumin], has: [milk], aisle: other}
  lactose: {also: [milk sugar], has: [milk], aisle: other}
  kashk: {also: [jameed, qurut], has: [milk], may: [wheat, gluten]}
  cream: {also: [fresh cream, dairy cream, pouring cream, sweet cream, cooking cream, all-purpose cream, table cream, malai, panna, elmlea, sahne, creme double, creme liquide, media crema, top of the milk, crema de leche, creme de leite, slivki, smetanka, frisca, tejszin, slagroom, schlagobers, obers, schlagsahne, flote, gradde, qishta, kashta, eshta, creme fleurette, creme entiere, kremdensada], has: [milk], photo: true}
  double cream: {also: [heavy cream, whipping cream, heavy whipping cream, thickened cream], is: cream}
  single cream: {also: [light cream, half-and-half, half n half, coffee cream], is: cream}
  whipped cream: {also: [chantilly, chantilly cream, creme chantilly, squirty cream], is: cream}
  whipped topping: {also: [cool whip, dream whip, dream topping, nondairy whipped topping, non-dairy whipped topping], may_have: [maize, coconut], contains: [milk], may: [soy], aisle: frozen}
  creamer: {also: [coffee creamer, coffee mate, coffee whitener], may_have: [maize], contains: [milk], may: [soy]}
  non-dairy creamer: {also: [nondairy creamer], may_have: [coconut], may: [milk, soy, tree_nut]}
  clotted cream: {also: [devon cream, devonshire cream, kaymak, kajmak, ashta], has: [cream]}
  sour cream: {also: [soured cream, smetana, crema, mexican crema, schmand, smietana, smantana, tejfol, pavlaka, mileram, creme aigre, crema agria, romme, graddfil, suero], has: [cream], photo: true}
  creme fraiche: {also: [creme freche, creme fresh, creme fraishe, cream fraiche, creme frache, creme fraich], has: [cream]}
  butter: {also: [salted butter, unsalted butter, regular butter, dairy butter, sweet butter, sweet cream butter, beurre, beurre noisette, makhan, lurpak, kerrygold, buttered, anchor spreadable, anchor butter, goat's butter, sheep's butter, cow's butter, buffalo butter, mantequilla, makkhan, buttering, land o lakes, plugra, beurre doux, beurre sale, siagi, mentega, mantikilya, zibda, zebda, tereyagi, maslo, manteiga, vennai, beurre demi-sel, beurre clarifie], has: [milk], photo: true, grams_per_cup: 227}
  ghee: {also: [clarified butter, niter kibbeh, nitir kibe, smen, samneh, samna, manshanu, dairy-free ghee, desi ghee, asli ghee, tesmi, neyyi, kibbeh butter, kibe, qibe, niter kibe, nit'ir qibe, subag, manshanu oil, mai shanu, ghi, ghrita, samli, man shanu, manshanou, eshabwe, tuppa, toop, ghyu, gawa ghee, samn, samna baladi, sman, minyak samin, roghan, nitter kibbeh, niter kebbeh, niter qibe, butterschmalz], has: [butter], photo: true, grams_per_cup: 205}
  garlic butter: {has: [butter, garlic]}
  brandy butter: {also: [rum butter, hard sauce], has: [butter, sugar, alcohol]}
  margarine: {also: [marge, oleo, oleomargarine, baking spread, stork, flora, sunflower spread, olive spread, vegetable spread, blue band, i can't believe it's not butter, butter-flavoured spread, olive oil spread, vegetable oil spread, low-fat spread, buttery spread, country crock, smart balance, nuttelex, clover spread, benecol, utterly butterly, parkay, meadow lea, margarin, rama margarine, topper margarine, star margarine, prestige margarine, becel, blue bonnet, margerin], replaces: butter, may: [milk, soy], photo: true, grams_per_cup: 227}
  yogurt: {also: [yoghurt, yoghourt, yogourt, plain yogurt, natural yogurt, plain yoghurt, natural yoghurt, regular yogurt, dahi, curd, hung curd, goat's yogurt, goat's yoghurt, sheep's yogurt, sheep's yoghurt, ewe's yogurt, yaourt, jogurt, yogert, yoghert, matsoni, viili, thayir, mtindi, irgo, zabadi, zabady, maast, yiaourti, iaurt, kiselo mlyako, kiselo mleko, katyk, qatiq, matzoon, tok doi, mishti doi, perugu, mosaru, thairu, dadih, meekiri, yogart], has: [milk], photo: true, grams_per_cup: 245}
  greek yogurt: {also: [greek yoghurt, greek-style yogurt, greek-style yoghurt, strained yogurt, skyr], is: yogurt}
  labneh: {also: [labne, labna, lebneh], has: [yogurt]}
  custard: {also: [creme anglaise, custard sauce, egg custard], has: [milk, egg, sugar]}
  zabaglione: {also: [sabayon], is: custard, has: [wine]}
  pastry cream: {also: [creme patissiere, creme pat, confectioner's custard], has: [milk, egg, sugar], may: [wheat, gluten]}
  ice cream: {also: [gelato, frozen yogurt, soft serve], has: [milk, sugar], may_have: [nut, strawberry], may: [egg, soy], aisle: frozen, photo: true}
  vanilla ice cream: {is: ice cream, has: [vanilla], aisle: frozen}
  kulfi: {has: [milk, sugar], may: [tree_nut], aisle: frozen}
  dulce de leche: {also: [cajeta, manjar, arequipe], has: [milk, sugar], aisle: tins}

  cheese: {also: [queso, fromage, formaggio, cheese rind, cheesy, cheeze, chese, jibna, gibna, peynir, kase, sajt, keju, keso, kaas, formatge, warankasi, wagassi, wagasi, gibna bayda, rumi cheese, areesh, halloum, majdouli, chechil, suluguni, tvorozhny, bundz, trappista, trappist cheese, bierkase, pinzgauer, graukase, tilsiter, romadur, almkase, fontal, fontinella, pepato, incanestrato, caprino, bucheron, montrachet, explorateur, saint albray, chaumes, etorki, istara, roncal, majorero, arzua, serra da estrela, sao jorge, azeitao, chontaleno, queso de mano, guayanes, paipa, chanco, reggianito, sardo cheese, menonita, myzithra, xynomizithra, kopanisti, metsovone, anari, bandel, kalimpong, eden cheese, quickmelt, chees], has: [milk], photo: true, grams_per_cup: 113}
  cheddar: {also: [cheddar cheese, chedder, tasty cheese, dubliner, cathedral city, cornish yarg, cotswold cheese, lincolnshire poacher, longhorn cheese, colby cheddar, cracker barrel, tillamook, coon cheese, davidstow], is: cheese}
  parmesan: {also: [parmesan cheese, parmigiano, parmigiano-reggiano, reggiano, parmesean, parmezan, parm, parmiggiano, parmeggiano, parmigiana, parmasan, parmigiano regiano, parmesano, sarvecchio, parmesian, parmeasan, permesan, parmasean, parmagiano, parmegiano, parmigianno, regiano], is: cheese, photo: true, grams_per_cup: 100, animal_rennet: true}
  grana padano: {also: [grana], is: cheese, contains: [egg], animal_rennet: true}
  pecorino: {also: [pecorino romano, romano, romano cheese, pecorino sardo], is: cheese, animal_rennet: true}
  mozzarella: {also: [mozzarella cheese, mozarella, mozzarela, bocconcini, fior di latte, mozzarella ball, mozerella, mozzeralla, mozza, mozz, ciliegine, perline, ovoline, treccia], is: cheese, photo: true}
  string cheese: {also: [cheese string, cheestring], is: mozzarella}
  buffalo mozzarella: {also: [bufala, mozzarella di bufala], is: mozzarella, animal_rennet: true}
  burrata: {also: [stracciatella], is: cheese}
  feta: {also: [feta cheese, fetta, sirene, beyaz peynir, bryndza, telemea, brindsah], is: cheese, photo: true}
  halloumi: {also: [haloumi, hellim], is: cheese, photo: true}
  paneer: {also: [panir, chhena, chenna, wara, wagashi cheese, chhurpi], is: cheese}
  ricotta: {also: [ricotta salata, requeson, anthotyro, mizithra], is: cheese, photo: true}
  mascarpone: {also: [marscapone], is: cheese}
  cream cheese: {also: [soft cheese, philadelphia, neufchatel, boursin, cheese spread, demi-sel cheese, creme cheese, kiri], is: cheese, photo: true, grams_per_cup: 232}
  cottage cheese: {also: [curd cheese, farmer's cheese, pot cheese, tvorog, twarog, ayib, cheese curd, tvaroh, turo, biezpiens, tworog, lor peynir, chakka], is: cheese, photo: true}
  quark: {also: [fromage frais, fromage blanc, topfen], is: cheese}
  goat's cheese: {also: [chevre, crottin], is: cheese, photo: true}
  sheep's cheese: {also: [ewe's cheese, ossau-iraty, idiazabal], is: cheese}
  blue cheese: {also: [bleu cheese, danish blue, cambozola, cabrales, fourme d'ambert, saint agur, bleu d'auvergne, shropshire blue, cashel blue, maytag blue, valdeon], is: cheese, photo: true}
  stilton: {is: blue cheese}
  gorgonzola: {also: [dolcelatte], is: blue cheese, animal_rennet: true}
  roquefort: {is: blue cheese, animal_rennet: true}
  brie: {also: [brillat-savarin, chaource, coulommiers, saint-andre, tunworth], is: cheese, photo: true}
  camembert: {is: cheese}
  gruyere: {also: [beaufort, challerhocker, bergkase], is: cheese, animal_rennet: true}
  comte: {is: cheese, animal_rennet: true}
  emmental: {also: [emmenthal, emmentaler, emmenthaler, appenzeller, emental, ementhaler], is: cheese, animal_rennet: true}
  swiss cheese: {also: [swiss, jarlsberg, leerdammer, maasdam], is: cheese}
  gouda: {also: [beemster, leyden, old amsterdam], is: cheese}
  edam: {also: [queso de bola, edamer], is: cheese}
  babybel: {is: edam}
  manchego: {also: [mahon, tetilla, zamorano, garrotxa], is: cheese, animal_rennet: true}
  provolone: {also: [scamorza, caciocavallo, provola, kashkaval, kasar], is: cheese, animal_rennet: true}
  fontina: {is: cheese, animal_rennet: true}
  taleggio: {also: [stracchino, robiola], is: cheese, animal_rennet: true}
  asiago: {also: [montasio, piave], is: cheese}
  monterey jack: {also: [jack cheese, pepper jack, colby, colby jack, monterrey jack, montery jack], is: cheese}
  processed cheese: {also: [american cheese, cheese slice, velveeta, cheez whiz, dairylea, laughing cow, kraft single, provel], is: cheese, may: [soy]}
  red leicester: {is: cheese}
  double gloucester: {is: cheese}
  wensleydale: {is: cheese}
  lancashire cheese: {also: [cheshire cheese, caerphilly], is: cheese}
  havarti: {also: [tilsit, esrom, danbo, tilsitter], is: cheese}
  muenster: {also: [munster, limburger, port salut, limberger], is: cheese}
  raclette: {also: [morbier, tomme, cantal, mimolette], is: cheese}
  reblochon: {also: [vacherin, epoisses, mont d'or], is: cheese, animal_rennet: true}
  queso fresco: {also: [queso blanco, queso panela, panela cheese, costeno], is: cheese}
  cotija: {also: [queso anejo], is: cheese}
  oaxaca cheese: {also: [queso oaxaca, quesillo, asadero, chihuahua cheese, oaxaca], is: cheese}
  kefalotyri: {also: [kefalotiri, graviera, kasseri, kefalograviera, manouri], is: cheese}
  akkawi: {also: [nabulsi, sulguni], is: cheese}
  brunost: {also: [gjetost, geitost], is: cheese}
  # In "creamy tomato sauce" and its like, the one word that hints at milk.
  creamy: {also: [creamed, buttery, milky], may_have: [cream], vague: true}
  cheese puff: {also: [wotsit, cheeto], has: [cheese, maize], may: [wheat, gluten, soy], aisle: snacks}
  whites: {may_have: [egg white], vague: true}
  gbejna: {also: [cheeselet], is: cheese}
  cheese powder: {has: [cheese], aisle: baking}
  pimento cheese: {also: [liptauer, obatzda], has: [cheese], may: [egg, mustard, gluten, fish]}
  beer cheese: {is: pimento cheese, has: [beer]}
  quark dessert: {also: [petit suisse, petit filous], has: [quark, sugar], may_have: [fruit]}
  fruit yogurt: {also: [fruit yoghurt, flavoured yogurt, flavored yogurt, flavoured yoghurt], is: yogurt, may_have: [fruit]}
  herb butter: {also: [compound butter, maitre d'hotel butter, cafe de paris butter], has: [butter, herb], may_have: [garlic, anchovy, mustard]}
  saint-nectaire: {also: [saint-marcellin, saint-paulin, pont l'eveque, livarot, maroilles, langres, abondance, salers, laguiole, brocciu, valencay, banon, picodon, rocamadour, cancoillotte], is: cheese, animal_rennet: true}
  castelmagno: {also: [bitto, casera, crescenza, squacquerone, caciotta, ragusano, fiore sardo, bel paese, primo sale, pecorino toscano], is: cheese, animal_rennet: true}
  oscypek: {also: [korbacik, urda, brinza, branza, cascaval, adyghe, imeruli, lighvan, shanklish, jibneh, domiati, tulum, kalari], is: cheese}
  queijo: {also: [catupiry, requeijao, queijo minas, queijo coalho, cuajada, kesong puti], is: cheese}
  vasterbotten: {also: [prastost, herrgard, norvegia, samso, maribo, juustoleipa], is: cheese}
  sage derby: {also: [derby cheese, yarg, berkswell, crowdie, caboc, dunlop cheese, single gloucester, ogleshield, cashel, gubbeen, durrus, stinking bishop], is: cheese}
  brick cheese: {also: [hoop cheese, teleme, humboldt fog, butterkase, harzer, handkase], is: cheese}
  sbrinz: {is: cheese, animal_rennet: true}
  tete de moine: {is: cheese, animal_rennet: true}
  cheese stick: {also: [cheese bite, cheese finger, cheese nugget, halloumi fries, halloumi stick, cheese popper], has: [cheese], may_have: [breadcrumb, egg]}
  cheese ball: {also: [cheese log, cheese ring, cheese curl, cheese crisps, cheese chips], has: [cheese], may_have: [nut, flour, maize, egg]}
  yogurt chips: {also: [yoghurt chips, yogurt coating, yoghurt coating, yogurt melt], has: [milk, sugar], may: [soy]}
