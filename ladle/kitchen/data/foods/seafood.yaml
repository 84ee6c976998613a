# Fish, crustaceans, molluscs and other seafood. Model-written.
aisle: fish
foods:
  seafood: {also: [sea food], may_have: [fish, crustacean, mollusc], replaces: meat, animal: fish}
  shellfish: {also: [shell fish], is: seafood, may_have: [crustacean, mollusc]}
  mixed seafood: {also: [seafood mix, seafood cocktail, fruits de mer, frutti di mare, marinara mix, seafood medley], is: seafood, has: [crustacean, mollusc], may_have: [fish]}
  fish: {also: [fish fillet, fish steak, whole fish, machli, isda, samaki, pescado], is: seafood, contains: [fish], photo: true}

  # White fish
  white fish: {also: [whitefish], is: fish, photo: true}
  cod: {also: [codfish, scrod, cod loin], is: white fish}
  haddock: {is: white fish}
  smoked haddock: {also: [finnan haddie, finny haddock, arbroath smokie], is: haddock}
  pollock: {also: [pollack, coley, saithe], is: white fish}
  hake: {also: [merluza], is: white fish}
  whiting: {also: [panla], is: white fish}
  ling: {also: [cusk], is: white fish}
  hoki: {is: white fish}
  plaice: {is: white fish}
  sole: {also: [lemon sole, dover sole], is: white fish}
  flounder: {also: [fluke], is: white fish}
  halibut: {is: white fish}
  turbot: {also: [brill], is: white fish}
  monkfish: {also: [anglerfish], is: white fish}
  sea bass: {also: [seabass, bass, branzino, striped bass], is: white fish, photo: true}
  sea bream: {also: [bream, dorade, porgy, dorado], is: white fish, photo: true}
  snapper: {also: [red snapper, maya maya], is: white fish}
  grouper: {also: [lapu lapu, hamour], is: white fish}
  tilapia: {is: white fish, photo: true}
  basa: {also: [pangasius, swai, river cobbler, cream dory], is: white fish}
  john dory: {also: [dory], is: white fish}
  gurnard: {is: white fish}
  rockfish: {also: [redfish, ocean perch, scorpionfish], is: white fish}
  orange roughy: {is: white fish}
  barramundi: {is: white fish}
  mahi mahi: {also: [mahimahi], is: white fish}
  pomfret: {also: [pompano, butterfish], is: white fish}
  croaker: {also: [corvina, drum fish], is: white fish}
  dab: {is: white fish}
  megrim: {is: white fish}
  lingcod: {is: white fish}
  tilefish: {is: white fish}
  toothfish: {also: [chilean sea bass], is: white fish}
  wolffish: {is: white fish}
  flathead: {is: white fish}
  parrotfish: {is: white fish}
  triggerfish: {is: white fish}
  threadfin: {is: white fish}
  rabbitfish: {also: [danggit], is: white fish}
  emperor fish: {is: white fish}
  wrasse: {is: white fish}
  lizardfish: {is: white fish}
  pufferfish: {also: [fugu], is: white fish}
  cobia: {is: white fish}
  trevally: {also: [talakitok], is: white fish}
  lionfish: {is: white fish}

  # Oily, river and other fish
  oily fish: {is: fish}
  salmon: {also: [salmon fillet, salmon steak, sockeye, coho], is: fish, photo: true}
  smoked salmon: {also: [lox, nova lox], is: salmon, photo: true}
  gravlax: {also: [gravadlax], is: salmon, may: [mustard]}
  tinned salmon: {also: [canned salmon], is: salmon, aisle: tins}
  trout: {also: [rainbow trout, sea trout, steelhead], is: fish, photo: true}
  arctic char: {is: fish}
  tuna: {also: [tuna fish, tunafish, tinned tuna, canned tuna, albacore, skipjack], is: fish, aisle: tins, photo: true}
  tuna steak: {also: [ahi, yellowfin, bluefin, fresh tuna, maguro], is: tuna}
  mackerel: {also: [titus, titus fish, galunggong, scad, kote, bangda], is: fish, photo: true}
  smoked mackerel: {is: mackerel}
  kingfish: {also: [king mackerel, seer fish, surmai, tanigue, wahoo], is: fish}
  sardine: {also: [pilchard], is: fish, aisle: tins, photo: true}
  anchovy: {also: [anchovy fillet, boquerones], is: fish, aisle: tins, photo: true}
  dried anchovy: {also: [dilis, ikan bilis, niboshi], is: anchovy}
  herring: {also: [shawa, matjes], is: fish}
  kipper: {also: [bloater], is: herring}
  pickled herring: {also: [rollmop], is: herring, may: [mustard, sulphite]}
  sprat: {also: [brisling], is: fish}
  whitebait: {is: fish}
  smelt: {also: [capelin], is: fish}
  swordfish: {is: fish}
  marlin: {is: fish}
  yellowtail: {also: [hamachi, amberjack], is: fish}
  bonito: {is: fish}
  bonito flake: {also: [katsuobushi], is: bonito, aisle: spices}
  mullet: {also: [red mullet, grey mullet], is: fish}
  barracuda: {is: fish}
  bluefish: {is: fish}
  sablefish: {also: [black cod], is: fish}
  shark: {also: [dogfish, huss, rock salmon], is: fish}
  skate: {also: [skate wing, ray wing, stingray], is: fish}
  eel: {also: [conger, unagi], is: fish}
  catfish: {also: [cat fish, mudfish, hito], is: fish}
  carp: {also: [rohu, catla], is: fish}
  pike: {is: fish}
  perch: {also: [nile perch, zander, walleye], is: fish}
  sturgeon: {is: fish}
  hilsa: {also: [ilish, shad, kelee shad], is: fish}
  milkfish: {also: [bangus], is: fish}
  bombay duck: {also: [bombil], is: fish}
  saury: {also: [sanma], is: fish}
  garfish: {also: [needlefish], is: fish}
  flying fish: {is: fish}
  ribbonfish: {also: [hairtail, beltfish, cutlassfish], is: fish}
  snoek: {is: fish}
  escolar: {is: fish}
  opah: {is: fish}
  sailfish: {is: fish}
  lamprey: {is: fish}
  elver: {is: eel}
  snakehead: {also: [dalag], is: fish}
  gourami: {is: fish}
  pearl spot: {also: [karimeen], is: fish}
  tench: {is: fish}
  burbot: {is: fish}
  grayling: {is: fish}
  bluegill: {also: [crappie, sunfish], is: fish}
  arapaima: {also: [pirarucu], is: fish}
  pacu: {also: [tambaqui], is: fish}
  ayu: {also: [sweetfish], is: fish}
  lungfish: {is: fish}
  smoked trout: {is: trout}
  smoked eel: {is: eel}

  # Preserved fish and fish products
  dried fish: {also: [dry fish, tuyo, daing, maldive fish, bonga fish, bonga, mangala], is: fish, photo: true}
  small dried fish: {also: [omena, dagaa, kapenta, mukene, ndagala], is: dried fish}
  stockfish: {also: [stock fish, okporoko, lutefisk], is: dried fish}
  salt cod: {also: [saltfish, salt fish, salted fish, bacalao, bacalhau, baccala, spelding], is: dried fish}
  fermented fish: {also: [momoni, koobi, guedj, pla ra, prahok], is: fish}
  smoked fish: {also: [tinapa], is: fish}
  fish head: {also: [fish bone, fish frame, fish trimming], is: fish}
  fish maw: {is: fish}
  cod liver: {is: fish, has: [cod]}
  milt: {also: [shirako], is: fish}
  shark fin: {is: fish, has: [shark]}
  fish floss: {is: fish, may: [soy, wheat, gluten, sesame]}
  fish pie mix: {is: fish, has: [salmon, white fish], may: [crustacean]}
  fish roe: {also: [roe, fish egg, cod roe, tarama, bottarga], is: fish}
  caviar: {is: fish roe}
  salmon roe: {also: [ikura], is: fish roe, may: [soy, wheat, gluten]}
  tobiko: {also: [masago, flying fish roe, mentaiko], is: fish roe, may: [soy, wheat, gluten]}
  crab stick: {also: [surimi, imitation crab, imitation crab meat, imitation crabmeat, seafood stick, kani, kanikama, crabstick, krab], is: fish, may: [crustacean, egg, wheat, gluten, soy], photo: true}
  fish ball: {also: [fishball, kamaboko, narutomaki, gefilte fish], is: fish, may: [wheat, gluten, egg, soy, crustacean]}

  # Crustaceans
  crustacean: {is: shellfish, contains: [crustacean]}
  prawn: {also: [shrimp, hipon, camaron, gamba, jhinga, crevette], is: crustacean, may: [sulphite], photo: true}
  king prawn: {also: [tiger prawn, jumbo shrimp, tiger shrimp], is: prawn}
  dried shrimp: {also: [dried prawn, hibe, ebi], is: prawn, may: [sulphite]}
  crab: {also: [blue crab, king crab, snow crab, dungeness, soft-shell crab, alimango, crab claw], is: crustacean, photo: true}
  crab meat: {also: [crabmeat, lump crab], is: crab}
  lobster: {also: [lobster tail, rock lobster, lobster meat], is: crustacean, photo: true}
  langoustine: {also: [dublin bay prawn], is: crustacean}
  scampi: {is: crustacean, may: [wheat, gluten]}
  crayfish: {also: [crawfish, crawdad, cray fish, yabby, craw], is: crustacean, photo: true}
  ground crayfish: {also: [crayfish powder, dried crayfish], is: crayfish, aisle: spices}
  krill: {is: crustacean}
  brown shrimp: {is: prawn, may: [milk]}
  mantis shrimp: {is: crustacean}
  slipper lobster: {also: [moreton bay bug, balmain bug], is: lobster}
  spider crab: {is: crab}
  crab roe: {also: [crab fat, aligue], is: crab}
  prawn shell: {also: [shrimp shell, prawn head, shrimp head], is: crustacean, has: [prawn]}
  barnacle: {also: [percebes], is: crustacean}

  # Molluscs
  mollusc: {also: [mollusk], is: shellfish, contains: [mollusc]}
  mussel: {also: [tahong, moules], is: mollusc, photo: true}
  clam: {also: [quahog, littleneck, vongole, cherrystone, geoduck, mahogany clam, carpet clam], is: mollusc, photo: true}
  razor clam: {is: clam}
  cockle: {is: mollusc}
  oyster: {also: [talaba], is: mollusc, photo: true}
  scallop: {also: [sea scallop, bay scallop, conpoy], is: mollusc, photo: true}
  squid: {also: [calamari, pusit, calamar], is: mollusc, photo: true}
  squid ink: {also: [cuttlefish ink, nero di seppia], is: mollusc, has: [squid]}
  cuttlefish: {is: mollusc}
  octopus: {also: [pulpo, octopi], is: mollusc, photo: true}
  snail: {also: [escargot, congo meat, kuhol], is: mollusc}
  periwinkle: {also: [winkle, isam, mfi], is: mollusc}
  whelk: {is: mollusc}
  conch: {also: [lambi], is: mollusc}
  abalone: {also: [paua], is: mollusc}
  limpet: {is: mollusc}
  surf clam: {is: clam}
  pipi: {is: clam}
  smoked oyster: {is: oyster, aisle: tins}
  dried oyster: {is: oyster}
  dried squid: {is: squid}
  queen scallop: {also: [queenie], is: scallop}

  # Other sea creatures
  sea urchin: {also: [uni], is: seafood, may: [mollusc, crustacean]}
  sea cucumber: {is: seafood, may: [mollusc, crustacean]}
  jellyfish: {is: seafood}
  dressed crab: {has: [crab], may: [egg, mustard, wheat, gluten]}
  potted shrimp: {has: [brown shrimp, butter]}
