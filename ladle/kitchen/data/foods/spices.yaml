# Single spices, dried chillies and dried seasonings. Model-written.
aisle: spices
foods:
  spice: {also: [whole spice, ground spice], may_have: [mustard seed, celery seed]}

  # Peppers
  black pepper: {also: [pepper, ground pepper, cracked pepper, peppercorn, black peppercorn, kali mirch, paminta, pepper corn, pimienta, poivre, milagu, mixed peppercorn, peper, blackpepper, kampot pepper, sarawak pepper, mignonette pepper, pimienta negra, pepe nero, pfeffer, lada hitam, kurumulaku, miriyalu, gol morich, golmirch, pilipili manga, kundo berbere, karabiber, pieprz, pamintang buo, pamintang durog, peppper], is: spice, staple: true, photo: true}
  white pepper: {also: [white peppercorn], is: spice}
  green peppercorn: {is: spice}
  pink peppercorn: {also: [pink pepper, rose pepper], is: spice, may: [tree_nut]}
  sichuan pepper: {also: [szechuan pepper, sichuan peppercorn, szechuan peppercorn, szechwan pepper, sansho, timur, hua jiao, huajiao, prickly ash, timut, szechuan peppers, mala pepper], is: spice}
  long pepper: {also: [pippali, timiz], is: spice}
  cubeb: {is: spice}
  ashanti pepper: {also: [uziza seed, iyere, masoro, uziza pepper, esoro wisa, soro wisa, sorowisa, benin pepper, guinea cubeb, etinkene, odusa seed], is: spice}
  grains of paradise: {also: [alligator pepper, melegueta pepper, atare, guinea pepper, efom wisa, ose oji, ataiko, atariko, chitta, ehin-edo, fom wisa, maniguette, ataare, mbongo pepper, guinea grain, melegueta, aframomum, ntuen ibok], is: spice}
  grains of selim: {also: [uda, uda pod, uda seed, negro pepper, selim pepper, hwentia, djar, kimba, eeru, eru alamo, enge, unien, atta pod, diarr, kili pepper, ethiopian pepper, senegal pepper, etso, eru pod, hwentea, whentia, hwenteaa, udah, eeru alamo, xylopia], is: spice}
  tasmanian pepper: {also: [mountain pepper, pepperberry], is: spice}
  andaliman: {is: spice}
  teppal: {also: [tirphal], is: spice}
  penja pepper: {is: spice}

  # Dried chillies
  dried chilli: {also: [dried chili, dried chile, dried chillies, dried chilies, dried red chilli, dried red chili, dried red chillies, dried red chilies, dry red chilli, dried pepper, dry pepper, guntur, guntur chilli, nora pepper, choricero, chiltepin, japones, facing heaven, tien tsin, nora chilli, sukha lanka, sukhila lanka, shukno lanka, sookhi mirch, vara milagai, ata gbigbe, cili kering, puya, costeno chile, mirasol, catarina chile, sanaam, mundu chilli], is: spice, has: [chilli], photo: true}
  chilli flake: {also: [chili flake, chile flake, red pepper flake, crushed red pepper, pepper flake, crushed chilli, red chilli flake, red chili flake, chile caribe, caribe, marash pepper, maras biber, isot, ichimi, peperoncino flake, ata gungun], is: spice, has: [chilli], photo: true}
  chilli powder: {also: [chili powder, chile powder, red chilli powder, red chili powder, ground chilli, ground chili, ground red pepper, lal mirch, red pepper powder], is: spice, has: [chilli], may_have: [garlic]}
  kashmiri chilli: {also: [kashmiri chili, kashmiri chilli powder, kashmiri chili powder, deggi mirch, byadgi, byadagi, bedgi, bedagi, reshampatti], is: spice, has: [chilli]}
  cayenne pepper: {also: [cayenne], is: spice, has: [chilli]}
  cameroon pepper: {is: spice, has: [chilli]}
  gochugaru: {also: [korean chilli flake, korean chili flake, korean red pepper flake], is: spice, has: [chilli]}
  aleppo pepper: {also: [pul biber, urfa biber, urfa pepper], is: spice, has: [chilli]}
  espelette pepper: {also: [piment d'espelette], is: spice, has: [chilli]}
  chipotle: {also: [chipotle pepper, chipotle chile, chipotle powder, morita], is: spice, has: [chilli]}
  ancho: {also: [ancho chile, ancho chilli, ancho pepper, mulato], is: spice, has: [chilli]}
  guajillo: {also: [guajillo chile, guajillo pepper], is: spice, has: [chilli]}
  pasilla: {also: [pasilla chile], is: spice, has: [chilli]}
  chile de arbol: {also: [arbol, arbol chile, cascabel, pequin], is: spice, has: [chilli]}
  aji panca: {is: spice, has: [chilli]}

  # Seeds, barks, buds and roots
  paprika: {also: [sweet paprika, hungarian paprika, hot paprika, paprika powder, paprica, pimenton dulce, noble sweet paprika, piros paprika, edesnemes, rozsa paprika, kirmizi biber, felfel hlou, colorau doce, aleva paprika], is: spice, has: [bell pepper], photo: true}
  smoked paprika: {also: [pimenton, pimenton de la vera], is: paprika}
  cumin: {also: [ground cumin, cumin powder, jeera, jira, comino, cummin, zeera, jeerige, jeeragam, kamoun, kammun, kemun, jeeru, jeerakam, jilakarra, jintan, jinten, jintan putih, kimyon, zeereh, kamun, binzari nyembamba, suduru, jerra, cominho, cumino, safed jeera], is: spice, photo: true}
  cumin seed: {is: cumin, photo: true}
  black cumin: {also: [shahi jeera, kala jeera, shah jeera], is: spice}
  ground coriander: {also: [coriander powder, dhania powder, dhana, dhane], is: spice, has: [coriander]}
  coriander seed: {also: [ketumbar, kothamalli vidai, dhaniyalu, giligilani, dimbilal, kuzbara, sabut dhania], is: spice, has: [coriander], photo: true}
  turmeric: {also: [tumeric, haldi, turmeric powder, curcuma, turmeric root, manjal, kunyit, haldi powder, tumeric powder, ata ile pupa, gangamau, manjano, bizari, luyang dilaw, pasupu, arishina, holud, halad, kurkuma, zardchoobeh, kurkum, khamin], is: spice, photo: true}
  ground ginger: {also: [ginger powder, dried ginger, powdered ginger, dry ginger, sonth], is: spice, has: [ginger]}
  sand ginger: {also: [kencur], is: spice}
  cinnamon: {also: [ground cinnamon, cinnamon powder, dalchini, canela, cinamon, cinammon, tuj, cinnamom, darchini, pattai, kayu manis, saigon cinnamon, korintje, mdalasini, kerefa, qerfa, kirfa, darchin, daruchini, karuvapatta, lavangapattai, kurundu, cannelle, zimt, tarcin, cinnimon, cinnamin, kanela], is: spice}
  cinnamon stick: {also: [cinnamon quill, cinnamon bark, cassia, cassia bark], is: cinnamon, photo: true}
  nutmeg: {also: [jaiphal, nuez moscada, muskat, jathikai, jaifal, jaiphul, kungumanga, noix de muscade, noce moscata, jozt al tib], is: spice, photo: true}
  mace: {also: [javitri, mace blade], is: spice}
  calabash nutmeg: {also: [ehuru, ehu, african nutmeg, ariwo, pebe, ehiri, gujiya dan miya, wedie aba, ehuru seed, awerewa, erhe, erhuru, jamaican nutmeg, monodora, ayerewamba, wediaba, airama], is: spice}
  clove: {also: [whole clove, laung, lavang, kanafuru, kanunfari, lavanga, krambu, cengkeh, karafuu, pepre, kanumfari, krinfud, qurunful, girofle, clou de girofle, clavo, clavo de olor, cravo, lavangam, grambu, labanga, cengkih, karanfil, mikhak], is: spice, photo: true}
  allspice: {also: [allspice berry, pimento berry, jamaica pepper, all spice, pimento seed], is: spice}
  cardamom: {also: [green cardamom, cardamom pod, cardamom seed, cardamon, elaichi, elachi, elackai, elakkai, ilaichi, cardamum, iliki, hayl, elakka, yelakki, yalakulu, elach, enasal, kapulaga, kakule, cardomon, choti elaichi, velchi], is: spice, photo: true}
  black cardamom: {also: [badi elaichi], is: cardamom}
  korarima: {also: [ethiopian cardamom, korerima], is: spice}
  star anise: {also: [badian, star aniseed, chakra phool, chakri phool, bunga lawang, pekak, badiane, anasphal, sangke], is: spice, photo: true}
  aniseed: {also: [anise, anise seed, nketenkete, nkitinkiti, yansoon, anason, anice], is: spice}
  fennel seed: {also: [saunf, ground fennel, fennel pollen, sombu, mouri, variyali, perunjeerakam, sompu, badishep, shomar, saumph, sonf], is: spice, has: [fennel]}
  caraway: {also: [caraway seed, kummel seed, carvi, karawya, shia jeera], is: spice}
  dill seed: {is: spice, has: [dill]}
  ajwain: {also: [carom, carom seed, ajowan, bishop's weed, nech azmud, netch azmud, omam, vamu, ajwan, ajmo], is: spice}
  nigella seed: {also: [nigella, kalonji, black onion seed, onion seed, black seed, nigella sativa, tikur azmud, kalo jeera, kalojira, charnushka, habbat al barakah, karunjeeragam, corek otu, tikur azmoud, habba sawda, habbatus sauda, siyah daneh, mangrela, jintan hitam, sanouj, czarnuszka], is: spice}
  fenugreek: {also: [fenugreek seed, methi seed, abish, hilba, methi daana, methi dana, vendhayam, helba, uluva, menthulu, uluhal, holba, hulba, cemen, shambala, venthayam], is: spice}
  mustard seed: {also: [yellow mustard seed, black mustard seed, brown mustard seed, rai, kadugu, sarson seed, mohri, shorshe, avalu, sarson dana, sarshe, rai dana, kaduku, sasive, senafich, sinafich, hardal, gorczyca, biji sawi], is: spice, contains: [mustard], photo: true}
  mustard powder: {also: [dry mustard, ground mustard, dried mustard, powdered mustard, mustard flour, powdered mustard], is: spice, contains: [mustard], may: [wheat, gluten]}
  celery seed: {also: [ground celery, celery powder, celery flake], is: spice, has: [celery], contains: [celery]}
  radhuni: {is: spice, may: [celery]}
  saffron: {also: [saffron thread, saffron strand, kesar, zafran, azafran, za'faran, zaafaran, zaferan, safran, zafferano, kungumapoo, jafran, kumkumapoo], is: spice, photo: true}
  safflower: {also: [kasubha], is: spice}
  sumac: {also: [sumak, sumach, somagh, summaq, sumaq], is: spice}
  juniper berry: {also: [juniper], is: spice}
  vanilla pod: {also: [vanilla bean, vanilla seed], is: spice, aisle: baking, photo: true}
  tonka bean: {is: spice}
  asafoetida: {also: [hing, asafetida, heengh, perungayum, asoefetida, perungayam, inguva, kayam, heeng, perungaayam, kaayam, asofoetida, hingu], is: spice, may: [wheat, gluten]}
  amchur: {also: [amchoor, mango powder, dried mango powder, dry mango powder], is: spice, has: [mango]}
  anardana: {also: [dried pomegranate seed], is: spice, has: [pomegranate]}
  kokum: {also: [kudampuli, goraka, malabar tamarind, amsul, asam gelugur, asam keping, kodampuli, gambooge], is: spice}
  annatto: {also: [achiote, atsuete, achuete, annatto seed, roucou, anatto, anato, urucum, atchuete, bijol, annato, onoto, colorau, colorifico, kesumba], is: spice}
  mahlab: {also: [mahleb, mahlepi, mahlep, mahaleb], is: spice, may: [tree_nut]}
  mastic: {also: [mastiha], is: spice}
  liquorice root: {also: [licorice root, mulethi], is: spice}
  stone flower: {also: [dagad phool, kalpasi], is: spice}
  file powder: {also: [gumbo file, sassafras], is: spice}
  aidan fruit: {also: [prekese, aridan, uyayak, aidon, osakirisa, oshosho, uhio, uhiokirihio, yanghanyanghan, esese, tetrapleura, dawo], is: spice}
  gbafilo: {is: spice}
  oburunbebe stick: {also: [oburunbebe, banga stick], is: spice}
  wattleseed: {is: spice}
  cassia bud: {also: [nagkesar], is: spice}
  kapok bud: {also: [marathi moggu], is: spice}
  ratan jot: {also: [alkanet], is: spice}
  golpar: {is: spice, may: [celery]}
  blue fenugreek: {also: [utskho suneli], is: spice}
  dried tangerine peel: {also: [chenpi], is: spice, has: [mandarin]}
  orris root: {also: [orris], is: spice}
  sarsaparilla: {is: spice}
  gentian root: {also: [gentian], is: spice}
  cinchona bark: {also: [cinchona], is: spice}
  vetiver: {is: spice}
  kluwek: {also: [buah keluak], is: spice, may: [tree_nut]}
  country onion: {is: spice}
  cress seed: {also: [halim seed, aliv], is: spice, may: [mustard]}
  parsley seed: {is: spice, has: [parsley]}
  garlic powder: {also: [granulated garlic, garlic granule, dried garlic, garlic flake, powdered garlic], is: spice, has: [garlic]}
  onion powder: {also: [granulated onion, onion granule, dried onion, onion flake, dehydrated onion], is: spice, has: [onion]}

  # West African seasonings and soup thickeners
  locust bean: {also: [iru, african locust bean, fermented locust bean, soumbala, netetou, nune, iru woro, iru pete, woro, eware, sumbala, afitin, kainda, ogiri okpe, kalwa, kalawa, dorawa, nere seed, soumbara], may: [soy]}
  dawadawa: {also: [daddawa, dadawa, dawa dawa], may: [soy]}
  ogiri: {also: [ogiri igbo, ogiri ijebu, castor seed paste, ogili, ogiri isi, ogiri ugu, ogili isi], may: [sesame, soy]}
  okpei: {also: [okpehe, ogiri okpei, okpeye]}
  achi: {also: [achi seed, akalado, brachystegia]}
  ofo: {also: [ofor, detarium, ditakh]}
  akpalata: {also: [akparata]}
