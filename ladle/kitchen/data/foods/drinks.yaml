# Juices, soft drinks, tea, coffee and alcohol. Model-written.
aisle: drinks
foods:
  juice: {also: [nectar], may_have: [fruit]}
  fruit juice: {is: juice, has: [fruit]}
  lemon juice: {is: juice, has: [lemon], aisle: produce}
  lime juice: {is: juice, has: [lime], aisle: produce}
  orange juice: {also: [oj], is: juice, has: [orange], photo: true}
  grapefruit juice: {is: juice, has: [grapefruit]}
  apple juice: {is: juice, has: [apple], photo: true}
  pineapple juice: {is: juice, has: [pineapple]}
  cranberry juice: {is: juice, has: [cranberry]}
  grape juice: {also: [grape must], is: juice, has: [grape], may: [sulphite]}
  tomato juice: {is: juice, has: [tomato]}
  vegetable juice: {also: [v8, vegetable juice cocktail], is: juice, has: [tomato, celery, carrot]}
  coconut water: {has: [coconut]}
  sparkling water: {also: [soda water, club soda, seltzer, carbonated water, fizzy water, mineral water]}
  soft drink: {also: [soda, soda pop, fizzy drink, sprite, 7up, 7-up, fanta, mountain dew, irn-bru, red bull, energy drink, cream soda, root beer, kool-aid, lemon-lime soda, fruit drink, lucozade, gatorade, cherryade, orangeade, lilt]}
  cola: {also: [coke, coca-cola, pepsi, dr pepper], is: soft drink, photo: true}
  lemonade: {also: [limeade, bitter lemon], is: soft drink, has: [citrus], photo: true}
  tonic water: {also: [tonic], is: soft drink}
  ginger ale: {also: [ginger beer], is: soft drink, has: [ginger]}
  cordial: {also: [orange squash, ribena, sour mix, sweet and sour mix, margarita mix, vimto], may_have: [fruit], may: [sulphite]}
  grenadine: {has: [pomegranate, sugar]}
  orgeat: {also: [almond syrup, falernum], has: [almond, sugar]}
  horchata: {may_have: [rice, tiger nut, almond, milk]}
  barley water: {also: [malt drink, kvass], has: [barley], may: [wheat]}
  kombucha: {also: [scoby], has: [tea]}
  coffee: {also: [espresso, coffee bean, coffee granule, instant coffee, espresso powder, coffee ground, cold brew, nescafe], photo: true}
  latte: {also: [cappuccino, mocha], has: [coffee, milk]}
  tea: {also: [black tea, tea bag, tea leaf, earl grey, oolong, darjeeling, assam tea, lapsang souchong], photo: true}
  green tea: {also: [matcha, sencha, hojicha], is: tea}
  herbal tea: {also: [rooibos, yerba mate], may_have: [herb]}
  chai: {has: [tea], may: [milk]}
  hot chocolate: {also: [drinking chocolate, nesquik, cocoa mix], has: [cocoa, sugar], may: [milk, soy]}
  eggnog: {also: [egg nog], has: [egg, milk]}

  alcohol: {also: [booze], vague: true}
  wine: {also: [cooking wine, table wine, vino], is: alcohol, has: [grape], contains: [sulphite], photo: true}
  red wine: {also: [merlot, cabernet, cabernet sauvignon, pinot noir, shiraz, syrah, rioja, chianti, burgundy, claret, bordeaux, malbec, zinfandel, beaujolais, barolo, sangria, primitivo, tempranillo, sangiovese, grenache, cotes du rhone, valpolicella], is: wine}
  white wine: {also: [chardonnay, sauvignon blanc, pinot grigio, pinot gris, riesling, chablis, muscadet, chenin blanc, gewurztraminer, pouilly-fume, sancerre, soave, viognier, albarino, semillon], is: wine}
  rose wine: {is: wine}
  sparkling wine: {also: [champagne, prosecco, cava, spumante, cremant], is: wine}
  dessert wine: {also: [sauternes, moscato, muscat, vin santo, tokaji, ginger wine, moscatel], is: wine}
  sherry: {also: [fino, amontillado, oloroso, manzanilla, pedro ximenez, cream sherry], is: wine}
  port: {also: [porto], is: wine}
  madeira: {is: wine}
  marsala: {is: wine}
  vermouth: {also: [noilly prat, martini, lillet, dubonnet], is: wine}
  rice wine: {is: alcohol, has: [rice], may: [wheat, gluten]}
  shaoxing wine: {also: [shaoxing, shaohsing, shao hsing, shaoxing rice wine, chinese cooking wine, chinese rice wine], is: rice wine, has: [wheat]}
  sake: {also: [soju, shochu, cheongju], is: alcohol, has: [rice]}
  mirin: {also: [hon-mirin], is: alcohol, has: [rice], aisle: sauces}
  palm wine: {also: [toddy], is: alcohol}
  mead: {also: [tej, honey wine], is: alcohol, has: [honey], may: [sulphite]}
  cider: {also: [apple cider, hard cider, scrumpy], is: alcohol, has: [apple], may: [sulphite]}
  perry: {is: alcohol, has: [pear], may: [sulphite]}
  beer: {also: [lager, ale, pilsner, ipa, shandy, budweiser], is: alcohol, has: [barley], may: [wheat], photo: true}
  stout: {also: [guinness, porter], is: beer}
  milk stout: {is: beer, has: [lactose]}
  wheat beer: {also: [hefeweizen, witbier, weissbier], is: beer, has: [wheat]}
  spirit: {also: [liquor, grain alcohol, everclear], is: alcohol}
  vodka: {also: [smirnoff, absolut], is: spirit}
  gin: {also: [sloe gin, genever], is: spirit}
  rum: {also: [cachaca, bacardi, captain morgan], is: spirit}
  whisky: {also: [whiskey, bourbon, scotch, rye whiskey, jack daniel's, jameson, jim beam, rye whisky, single malt, malt whisky], is: spirit}
  brandy: {also: [cognac, armagnac, grappa, pisco, eau de vie, slivovitz, rakia, hennessy], is: spirit}
  calvados: {also: [applejack], is: spirit, has: [apple]}
  kirsch: {also: [kirschwasser, maraschino], is: spirit, has: [cherry]}
  tequila: {also: [mezcal, jose cuervo], is: spirit}
  pastis: {also: [pernod, ouzo, raki, arak, sambuca, absinthe, anisette, aquavit, akvavit], is: spirit, has: [aniseed]}
  liqueur: {also: [schnapps], is: alcohol, may: [tree_nut, milk]}
  orange liqueur: {also: [cointreau, triple sec, grand marnier, curacao], is: alcohol, has: [orange]}
  coffee liqueur: {also: [kahlua, tia maria], is: alcohol, has: [coffee]}
  fruit liqueur: {also: [creme de cassis, cassis, chambord, framboise, limoncello, midori, southern comfort, peach schnapps, pimm's, cherry brandy], is: alcohol, may_have: [fruit]}
  herbal liqueur: {also: [chartreuse, benedictine, galliano, jagermeister, campari, aperol, amaro, fernet, creme de menthe, st germain, drambuie], is: alcohol, may_have: [honey]}
  creme de cacao: {is: alcohol, has: [cocoa]}
  coconut rum: {also: [malibu], is: alcohol, has: [coconut]}
  amaretto: {also: [disaronno, creme de noyaux, amaretto di saronno], is: alcohol, has: [almond]}
  hazelnut liqueur: {also: [frangelico], is: alcohol, has: [hazelnut]}
  nocino: {is: alcohol, has: [walnut]}
  cream liqueur: {also: [baileys, bailey's, irish cream, amarula, rumchata], is: alcohol, has: [cream]}
  advocaat: {also: [rompope, eierlikor], is: alcohol, has: [egg yolk], may: [milk]}
  bitters: {also: [angostura, angostura bitters, peychaud's], is: alcohol}
