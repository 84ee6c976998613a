# What labels list and recipes do not. Model-written. On a label these outrank foods of the same name.
# Each group has the fields of a food (../README.md), less the doubts of what it `has`, and
# `may_be`, the animal origins that
# some makers use. `numbered` gives the names of an E or INS number; `numbers` and `names` list the
# rest. A number with a letter that is not listed is read as the bare number.

additives:
  # Mineral, plant or made by fermentation.
  - numbered:
      "100": curcumin, turmeric colour, turmeric color
      "101": riboflavin, riboflavine
      "102": tartrazine, yellow 5, yellow no 5
      "104": quinoline yellow
      "110": sunset yellow, yellow 6, yellow no 6
      "122": carmoisine, azorubine
      "124": ponceau, ponceau 4r, cochineal red a
      "127": erythrosine, erythrosin, red 3
      "129": allura red, red 40, red no 40
      "131": patent blue
      "132": indigo carmine, indigotine, indigo, blue 2
      "133": brilliant blue, blue 1, blue no 1
      "140": chlorophyll, chlorophyllin
      "150": caramel colour, caramel color, caramel colouring, caramel coloring, plain caramel,
        ammonia caramel, burnt sugar, caramelised sugar, caramelized sugar, caramel sugar syrup,
        caramelised sugar syrup, caramelized sugar syrup, colour caramel, color caramel
      160a: carotene, betacarotene, carotenoid
      160b: annatto, bixin, norbixin
      160c: paprika extract, capsanthin, capsorubin, paprika oleoresin
      "162": betanin, beetroot red
      "171": titanium dioxide
      "200": sorbic acid
      "202": potassium sorbate, sorbate
      "210": benzoic acid
      "211": sodium benzoate, benzoate
      "249": potassium nitrite
      "250": sodium nitrite, nitrite
      "251": sodium nitrate, nitrate
      "282": calcium propionate, propionate
      "300": ascorbic acid
      "319": tbhq, butylhydroquinone
      "320": bha, butylated hydroxyanisole
      "321": bht, butylated hydroxytoluene
      "330": citric acid
      "406": agar
      "407": carrageenan, carrageen, carragenan, eucheuma
      "410": locust bean gum, carob bean gum, carob gum, locust bean
      "412": guar gum, guar, guar bean gum
      "414": gum arabic, acacia gum, gum acacia, arabic gum, acacia
      "415": xanthan gum, xanthan, xanthum
      "420": sorbitol
      "440": pectin
      "621": monosodium glutamate, msg, glutamate
      "950": acesulfame, acesulphame
      "951": aspartame, phenylalanine
      "954": saccharin, saccharine
      "955": sucralose
      "960": steviol glycoside, stevia, steviol, rebaudioside, reb a, rebaudiana, rebiana
      "965": maltitol
      "967": xylitol
      "968": erythritol
    numbers: >
      123 141 142 143 151 153 155 160 161 163 164 170 172 173 174 175 180 181 201 203 212 213 214 215
      216 218 219 234 235 239 242 243 246 252 260 261 262 263 264 267 270 280 281 283 284 285 290 296
      297 301 302 303 307 308 309 310 311 312 315 316 325 326 327 328 329 331 332 333 334 335 336 337
      338 339 340 341 342 343 349 350 351 352 353 354 355 356 357 359 363 365 366 367 368 375 380 381
      385 386 392 400 401 402 403 404 405 409 413 416 417 418 421 423 425 427 428a 444 450 451 452 455
      456 459 460 461 462 463 464 465 466 467 468 469 480 499 500 501 503 504 507 508 509 510 511 512
      513 514 515 516 517 518 519 520 521 522 523 524 525 526 527 528 529 530 534 535 536 538 541 551
      552 553 554 555 556 558 559 560 574 575 576 577 578 579 580 585 586 620 622 623 624 625 636 637
      650 900 902 903 905 907 912 914 917 924 925 927 928 938 939 941 942 943 944 946 948 949 952 953
      956 957 959 961 962 964 969 999 1001 1103 1200 1201 1202 1203 1204 1205 1209 1400 1401 1402 1403
      1404 1405 1410 1412 1413 1414 1420 1422 1440 1442 1450 1451 1452 1503 1504 1505 1519 1520 1521
      1522
    names: >
      sodium, disodium, trisodium, tetrasodium, pentasodium, monosodium, potassium, dipotassium,
      tripotassium, tetrapotassium, pentapotassium, monopotassium, calcium, monocalcium, dicalcium,
      tricalcium, magnesium, trimagnesium, dimagnesium, ammonium, diammonium, monoammonium,
      triammonium, ammonia, aluminium, aluminum, iron, ferric, ferrous, zinc, copper, cupric,
      manganese, chromium, selenium, molybdenum, iodine, phosphorus, silicon, silica, titanium, boron,
      carbon, nitrogen, oxygen, hydrogen, dihydrogen, argon, nitrous, chlorine, fluoride, alum,
      phosphate, diphosphate, triphosphate, polyphosphate, tripolyphosphate, pyrophosphate,
      orthophosphate, metaphosphate, hexametaphosphate, monophosphate, glycerophosphate,
      carbonate, bicarbonate, sesquicarbonate, hydrogencarbonate, chloride, hydrochloride, hcl,
      sulphate, sulfate, bisulphate, bisulfate, oxide, dioxide, peroxide, hydroxide, silicate,
      silicoaluminate, aluminosilicate, iodide, iodate, bromate, selenite, selenate, molybdate,
      ferrocyanide, prussiate, yellow prussiate of soda, citrate, acetate, diacetate, lactate, malate,
      tartrate, bitartrate, fumarate, succinate, gluconate, ascorbate, isoascorbate, erythorbate,
      alginate, algin, adipate, gallate, picolinate, aspartate, cyclamate, mononitrate, chelate,
      bisglycinate, glycinate, isobutyrate, butyrate, octenylsuccinate, octenyl, triethyl, edta,
      acid, citric, malic, lactic, acetic, tartaric, fumaric, adipic, phosphoric, sorbic, benzoic,
      propionic, ascorbic, erythorbic, gluconic, succinic, alginic, folic, nicotinic, pantothenic,
      carbonic, hydrochloric, sulphuric, sulfuric, tannic, glutamic, linoleic, linolenic, formic,
      metatartaric, amino acid, alkali, alkaline, lye, soda, baking soda, bicarbonate of soda,
      vitamin, vit, provitamin, mineral, trace mineral, trace element, electrolyte, niacin,
      niacinamide, nicotinamide, thiamin, thiamine, folate, folacin, biotin, pantothenate,
      pyridoxine, cobalamin, cyanocobalamin, methylcobalamin, retinol, retinyl, ergocalciferol,
      phytonadione, phylloquinone, menaquinone, phytomenadione, tocopherol, tocopheryl, tocotrienol,
      vitamin a palmitate, retinyl palmitate, ascorbyl palmitate, ascorbyl, vitamin d2, choline,
      inositol, taurine, carnitine, theanine, leucine, isoleucine, valine, lysine, arginine,
      glutamine, methionine, tryptophan, tyrosine, threonine, alanine, histidine, citrulline, creatine,
      glucuronolactone, nucleotide, caffeine, quinine, guarana, ginseng, panax, coenzyme,
      lutein, lycopene, zeaxanthin, astaxanthin, canthaxanthin, anthocyanin, carotenal, apocarotenal,
      spirulina, chlorella, safflower, oleoresin, extractive, fcf, lake, fd, dye, pigment, mica,
      vegetable carbon, brilliant black, fast green, copper complex, gardenia, carthamus, huito,
      gum, gellan, tara gum, karaya, konjac, tragacanth, cellulose, methylcellulose,
      carboxymethylcellulose, carboxymethyl, hydroxypropyl, hydroxypropylmethylcellulose,
      hypromellose, microcrystalline, methyl, ethyl, propyl, butyl, benzyl, cmc, hpmc, pullulan,
      inulin, oligofructose, oligosaccharide, fructooligosaccharide, fructo, fos, isomalto,
      isomaltooligosaccharide, isomaltulose, polydextrose, cyclodextrin, maltodextrin, trehalose,
      maltose, dextrose, fructose, glucose, sucrose, allulose, tagatose, xylose, ribose, isomalt,
      mannitol, polyol, neotame, advantame, thaumatin, neohesperidine, glycoside, monk fruit,
      luo han guo, glycyrrhizin, invert sugar, inverted sugar, invert syrup, sugar alcohol,
      glycol, propylene, polyethylene, propane, propanediol, diol, butane, isobutane, propellant,
      glucono, delta, lactone, deltalactone, gluconolactone, gdl, natamycin, nisin, paraben,
      methylparaben, propylparaben, dimethyl, dicarbonate, dimethylpolysiloxane, polydimethylsiloxane,
      silicone, simethicone, azodicarbonamide, benzoyl, butylated, tertiary butylhydroquinone,
      carnauba, carnuba, candelilla, wax, paraffin, mineral oil, talc, rosin, ester gum, gum base,
      glycerol ester of wood rosin, glycerol ester of rosin, vanillin, ethylvanillin, maltol,
      menthol, eucalyptol, benzaldehyde, citral, limonene, acetoin, triacetin, quillaia, quillaja,
      yucca, sterol, stanol, phytosterol, polyphenol, flavonoid, bioflavonoid, catechin,
      amylase, protease, invertase, xylanase, cellulase, hemicellulase, pectinase, glucoamylase,
      oxidase, catalase, asparaginase, papain, bromelain, lactase, chymosin, microbial enzyme,
      microbial rennet, microbial coagulant, vegetarian rennet, vegetable rennet, vegetarian coagulant,
      lactobacillus, lactococcus, streptococcus, bifidobacterium, bifidus, bacillus, leuconostoc,
      pediococcus, propionibacterium, saccharomyces, aspergillus, lacticaseibacillus, acidophilus,
      thermophilus, bulgaricus, delbrueckii, casei, paracasei, rhamnosus, plantarum, reuteri, lactis,
      cremoris, helveticus, gasseri, bifidum, longum, breve, infantis, animalis, coagulans, subtilis,
      cerevisiae, boulardii, oryzae, roqueforti, probiotic, prebiotic, bacteria, torula, scoby,
      kombucha culture, palm, palm kernel, palm kernel oil, palm fat, palm olein, palmolein, olein,
      palm stearin, palm fruit, shea, shea butter, shea oil, shea fat, sal, sal butter, sal fat, illipe,
      illipe butter, kokum butter, kokum gurgi, mango kernel, mango butter, cottonseed, mct,
      medium chain triglyceride, algae, algal, alga, microalgae, schizochytrium, mortierella, kelp,
      lithothamnium, bamboo fibre, bamboo fiber, chicory root, smoke, wood smoke, smoke flavour,
      smoke flavor, smoke flavouring, smoke flavoring, rosemary extract, hop extract, reishi,
      cordyceps, chaga, ashwagandha, maca, moringa, baobab, acerola, aronia, camu camu, lucuma,
      ginkgo, echinacea, rhodiola, gentian, kola, yerba mate, rooibos, aloe, aloe vera, carbon dioxide,
      distilled vinegar, spirit vinegar, alcohol vinegar, vegetable oil, vegetable fat,
      vegetable glycerin, vegetable glycerine, vegetable glycerol, vegetable shortening

  - {has: [rapeseed oil], names: "rapeseed, rape seed, canola, rapeseed lecithin, canola lecithin"}
  - {has: [cocoa], names: "cocoa liquor, cocoa paste, unsweetened chocolate, cacao mass, cacao paste"}
  - {has: [cocoa], may: [milk, soy], names: "chocolate, dark chocolate, plain chocolate,
      bittersweet chocolate, semisweet chocolate, semi-sweet chocolate"}
  - {has: [maize], names: "corn, zein, corn protein, corn gluten, maize gluten, masa, corn bran"}
  - {has: [sugar], names: "caramel powder, caramel syrup, cane juice, sugar beet, refiner's syrup"}
  - {has: [yeast], may: [gluten],
     names: "yeast extract, autolyzed yeast, autolysed yeast, autolyzed yeast extract"}
  - {has: [mustard seed], names: "mustard flour, ground mustard, mustard bran, mustard husk"}
  - {may: [tree_nut], names: "sheanut, shea nut, sheanut oil"}
  - {may: [soy], numbers: "306"}
  - {has: [soybean], numbers: "426", names: "soy, soya, soybean oil, soy oil, soya oil, isoflavone"}
  - {has: [alcohol], numbers: "1510", names: "ethanol, ethyl alcohol, alcohol"}
  - {may_have: [wheat, maize], names: "starch, modified starch, food starch, modified food starch,
      distarch, dextrin"}
  - {may: [soy, egg], numbered: {"322": lecithin}}
  - {may: [gluten, wheat], names: cereal}
  - {contains: [gluten], names: "cereals containing gluten, gluten containing cereal"}
  - {has: [wheat], names: "crackermeal, cracker meal, graham flour, triticum, wheatflour, wheatgerm,
      wheaten, durum, gliadin, khorasan"}
  - {has: [barley], names: "hordeum, maltextract, barley grass"}
  - {has: [peanut], names: "arachis, arachis oil, arachis hypogaea"}
  - {has: [sesame], names: sesamum}

  - contains: [sulphite]
    numbered:
      "220": sulphur dioxide, sulfur dioxide, so2
      "221": sodium sulphite, sodium sulfite
      "222": bisulphite, bisulfite
      "223": metabisulphite, metabisulfite, metabisulfate, metabisulphate, disulphite, disulfite
    numbers: 224 225 226 227 228 539
    names: sulphiting agent, sulfiting agent, sulphurous, sulfurous, sulphured, sulfured, pyrosulphite,
      hydrosulphite, hydrosulfite, thiosulphate, thiosulfate
  - may: [sulphite]
    numbered: {150b: caustic sulphite caramel, 150d: "sulphite ammonia caramel, sulfite ammonia caramel"}

  # From animals.
  - has: [milk]
    names: caseinate, casein, lactalbumin, lactoglobulin, lactoferrin, lactoperoxidase, butteroil,
      butter oil, butterfat, milkfat, milk fat, milk solid, milk mineral, whey permeate, recaldent,
      lactoserum, lactulose, colostrum, milk derivative, dairy
  - {may: [milk], animal: product, numbered: {"966": lactitol},
     names: "galactose, galactooligosaccharide, galacto, permeate, diacetyl, starter distillate"}
  - {has: [egg], numbered: {"1105": lysozyme},
     names: "albumen, albumin, ovalbumin, ovomucoid, ovomucin, ovoglobulin, egg lecithin"}
  - {has: [cochineal], numbered: {"120": "carmine, cochineal, carminic, crimson lake, natural red 4"}}
  - {has: [gelatine], may_have: [pork, beef], numbers: 441 428}
  - {has: [meat], may_have: [pork, beef], numbered: {"542": bone phosphate}, numbers: "1000",
     names: "animal fat, animal shortening, animal protein, bone char, bone meal, blood plasma,
       haemoglobin, hemoglobin, pepsin, animal rennet, chondroitin, elastin, natural casing"}
  - animal: product
    numbered:
      "901": beeswax, bees wax
      "904": shellac, confectioner's glaze, lac resin, lac, resinous glaze, pharmaceutical glaze
      "913": lanolin
  - {may_be: [product], names: "vitamin d, vitamin d3, cholecalciferol, colecalciferol"}
  - {contains: [crustacean], names: "chitosan, chitin, krill, penaeus, litopenaeus, pandalus, nephrops"}
  - {may: [crustacean], names: glucosamine}
  - {contains: [mollusc], names: "mytilus, loligo, pecten, crassostrea"}
  - {contains: [fish], names: "gadus, salmo, oncorhynchus, thunnus, katsuwonus, scomber, engraulis,
      sardina, clupea, melanogrammus, merluccius, theragra, pangasius, dicentrarchus, pollachius"}
  - {may: [fish], names: "omega 3, dha, epa, docosahexaenoic, eicosapentaenoic"}

  # From plants or from animal fat or flesh, as the maker chooses.
  - animal: unsure
    numbered:
      "422": glycerol, glycerine, glycerin
      "433": polysorbate
      "442": ammonium phosphatide, phosphatide
      "471": mono and diglyceride, monoglyceride, diglyceride, glyceride, monodiglyceride,
        mono and di glyceride
      472e: datem, diacetyl tartaric, diacetyltartaric
      "476": pgpr, polyglycerol polyricinoleate, polyricinoleate
      "481": stearoyl lactylate, stearoyl, lactylate, ssl
      "491": sorbitan
      "570": stearic, fatty acid
      "572": magnesium stearate, stearate
      "920": cysteine
    numbers: 304 430 431 432 434 435 436 445 470 472 473 474 475 477 478 479 482 483 492 493 494 495
      640 641 910 921 1100 1101 1102 1104 1517 1518
    names: monostearate, tristearate, monooleate, oleate, palmitate, monoester, diester, polyglycerol,
      glyceryl, triglyceride, stearin, stearine, glycine, enzyme, coagulant, phospholipid, casing
  - animal: unsure
    may_be: [fish]
    numbered: {"627": guanylate, "631": inosinate, "635": ribonucleotide}
    numbers: 626 628 629 630 632 633 634
