# Everyday English that may stand in a line's notes, as stems with spaces between them.
# Most have no food, plant, animal, body or substance sense in WordNet 3.0 (Princeton University),
# and were picked for their use in recipe text or their frequency in wordfreq (Robyn Speer,
# CC BY-SA 4.0). Some place names are from GeoNames (CC BY 4.0) and ISO 3166. The rest are
# model-written. Never add a word that could be a food.

# Things, people and places. A dish or a brand may be named after one, so these are not accepted
# where the name of a food would stand.
nouns: >
  abandon abandonment abbey ability abortion absence absolute absorbency absorption abstract
  abstraction absurd abundance academic academy acceleration accent acceptance access accessibility
  accession accessory accident accidental accolade accomplishment accord accordance accordion
  account accountability accountancy accountant accounting accumulation accuracy achievement aching
  acid acknowledgement acknowledgment acoustic acquaintance acquiring acquisition acre activating
  activation activism activist activity actor actress actuality acute adam adaptation adapter addict
  addiction address adelaide adept adherence adherent adjustment administration administrator
  admiration admirer admission adoption adoration advancement advantage advent adventure adventurer
  adversity advertisement advertiser advertising advice adviser advisor advisory advocacy advocate
  aerial aerosol aesthetic affair affect affection affiliate affiliation affinity aftermath
  afternoon aftertaste agency agenda agent aggregate aggression agitation agreement agriculture aide
  aircraft airing airline airliner airplane airport airspace akron alarm albany albedo alberta
  albion album albuquerque alder aleppo alert alexandria algier algorithm alien alienation alignment
  alkali allegation allegheny allegiance alliance allocation allowance allure ally aloha alphabet
  alteration altering alternate alternation altitude altogether amalgamation amateur amazement
  ambassador ambition ambulance amend amendment amenity amman amour amsterdam amusement analog
  analogy analysi analyst analyzer ancestor anchor ande android angel anger anglia animal animation
  ankara annapoli anniversary announcement announcer annoyance annoying answer antarctica anthem
  anti anticipation antigua antioch antique antiquity antwerp anvil anxiety apartment aperture aphid
  apology apothecary apparatus appeal appearing appetite applause appliance applicant application
  appointment appreciation approach approaching appropriation approval approving approximation
  aquarius arc arcadia arch archer architect architecture archive arena arguing argument arkansa
  arlington armageddon arming army arrangement arranging array arrest arrival arrow arsenal arthriti
  article artillery artist artwork ary asheville asking aspect aspirin assertion assessment asset
  assigning assignment assimilation assist assistance assistant associate association assumption
  assurance assure asterisk asylum athenian athlete athletic atlanta atmosphere attachment attack
  attacker attainment attempt attendance attendant attending attention attitude attorney attraction
  attractiveness attribute attribution auckland auction auctioneer audible audience audio audit
  augmentation august augusta aurora austin authentication author authority authorization autism
  auto automatic automobile auxiliary avail availability avenue aversion aviation avoidance
  awakening award awarding awareness awkwardness awl azerbaijan babe babylon babylonian babysitting
  bachelor backdrop background backing backpack backpacking backup bacteria badge bagging baghdad
  bahrain bail baiting bakersfield bakery balance balancing balcony ballet balloon ballot ballpark
  baltimore band bandage bangalore banging bangor bank banking bankruptcy banner banning banquet
  barbecuing barber barcelona bargain bargaining baron barrel barrier barring bartender baseball
  basel baseline basement basin basketball batchwise bath bathe bathing bathroom bathtub batman
  battle battlefield bayou bazaar beach beacon beaker beam bearing beast beater beaumont beauty
  bedding bedroom bedtime beech beggar begin beginner beginning behalf behavior behaviour beirut
  belfast belgrade belief believer believing belize bell belle bellow belonging beloved belt bend
  bending benefit benghazi bergen berkeley berlin bermuda beside bethlehem betrayal betterment
  bhutan bible bicycle bike biker billing billion binary binge biology birch birdy birmingham birth
  birthday bismarck blackness blame blank blanket blast blaze bleach bleeding blind blindness blink
  blinking bliss blister blizzard blocking blog blogger bloomington blot blow blowing blowout
  blueprint boast boasting boat boating bobby bodega bohemia boiler boise bold bolt bolton bomb
  bombing bonanza bond bonding bonus book booking booklet bookstore boom boomerang boost booster
  boot booth border borderline boring borrower borrowing boss botanical bother boulder bounce
  bouncing boundary bouquet bout boutique bowing bowling boxing boyfriend bracelet bracing bracket
  bradford bragging branching branding brave bravo breach breadmaking breakdown breaker breaking
  breakup breathing breeding breeze brewer brewery brewing bridal bride bridge bridgeport brief
  briefing brigade brightness brighton bringing brink brisbane bristol broadcast broadcaster
  broadcasting broadway broil bronx brook brooklyn brother browse browsing brunei brunswick brussels
  brute bryan bubble bucharest bucket buckle budapest buddy budge buffer building buildup bulge
  bullet bully bullying bump bumper bunker burden bureau burial burlington burn burner burning burp
  burst burying business businessman buster butch butler butte button buyer buying buzz buzzer
  byproduct byte byzantine cabin cabinet cable cafeteria cage calai calcium calculation calculator
  calendar calgary calibration calif call calling calm calming cambridge camera camp campaign camper
  campfire camping campsite campus canaan canberra cancel cancellation candidate canne cano canoe
  canon canterbury canva canyon capability capital capitalism capitalization capitol capri capricorn
  captain capture caraca caramelizing caravan carbohydrate carbonation card cardboard cardiff care
  career cargo caring carnival carol carousel carpet carriage carrier carry cart carthage cartoon
  cartridge casablanca cascade cash casino casper caspian cast caste caster casting castle casualty
  catalog catalogue catalyst catch catcher catching category cathedral catholic caucasian caucasus
  cause causing caution cautious cave caveat cavern cease cedar ceiling celebration cell cellar
  cello cemetery census cent centennial centerpiece centrifuge century ceremonial ceremony certainty
  certificate certification cesar chain chair chairman challenge challenger chamber champ champaign
  champion championship chance chancellor chang channel chant chanting chao chap chapel character
  characteristic characterization charge charle charleston charm chart charter chase chattanooga
  cheat cheater cheating checker checkerboard cheer cheering cheesemaking chemist chemistry
  chernobyl chessboard chester chevron chew cheyenne chic chief childhood chimney chope chore chorus
  christchurch christma chronicle church chute cigar cigarette cincinnati cinema circuit circular
  circulation circumference circumstance cite citizen citizenship city civilian civility
  civilization claggy claim clamp clan clapping clare clarendon clarification clarity clash clasp
  class classical classification classified classroom clause clay cleaner cleanser cleansing
  clearance clearing clench clerk cleveland click client cliff climate climb climbing clinic clinton
  clip clipping cloak clock clone cloning closeness closer closet closing closure clothe clothing
  cloud clown clubhouse clue clumping clustering clutch clyde coach coaching coalition coast coaster
  cobweb cocaine code coffin coherence cohesion coincidence collaboration collaborator collapse
  collar colleague collect collectible collecting collection collective collector colleen college
  collision colombo colonel colonial colonialism colony coloration columbia columbus column combat
  combatant combing combining combo comeback comedian comedy comet comfort comic coming command
  commandant commander commandment commencement comment commentary commentator commerce commission
  commissioner commissioning commitment committee commodity commonwealth communicating communication
  communist community compact companion company comparative compare comparing comparison compartment
  compass compassion compatibility compensation competence competency competition competitiveness
  competitor compilation compiler compiling complainant complaint complement complementary
  completeness completion complexity compliance complication complicity compliment component
  composer composing composition compost compound compounding comprehensive compress compression
  compromise compulsion compulsive computation computer computing concealing concept conception
  concern concert conclusion concord condensation condition conditioner conditioning conduct
  conducting conductivity conference confession confidence configuration confine confinement
  confirmation conflict conformity confusion congratulation congress conjunction connecticut
  connection connective connectivity conquering conscience consciousness consensus consent
  consequence conservation conservative consideration consistence console consolidation conspiracy
  constance constant constantine constantinople constipation constituency constituent constitution
  constitutional constraint construct construction consultancy consultant consultation consumer
  consumption contact containment contemplation contemporary contempt contender contention
  contentment contest contestant context continent continuation continuity contour contract
  contracting contraction contraption contrary contrast contribution contributor control controller
  controversy convection convenience convent convention conversation converse conversion convert
  converter convertible conveyor convict conviction cooper cooperation cooperative coordinate
  coordination coordinator cope copenhagen coping copy copying copyright cord cork corner corp
  corporal corral correction corrective correctness correspondence correspondent corrosion
  corruption cosmetic cosmopolitan cost costing costume cottage couch cough coughing council counsel
  countdown counterpart counterpoint countertop counting countryside county coupling coupon courage
  course court courtesy courting cousin coven covenant coventry coverage cowboy cracking crackle
  cradle cramp crank crash crater craving crawl crawling crayon craziness crazy creaminess crease
  creation creativity creator creature credibility credit creek creep creeping crew cricketer crime
  crimea criminal crisi crispiness crispness crisscross criteria critic criticism critter crook crop
  cross crossing crowd crowding cruelty cruise crumbliness crunch cry crying cuff cuisine curb
  curdling cure curiosity curling currency current curriculum curse curtain curvature curve cushion
  custody custom customer cutoff cutout cycle cycling czechoslovakia daddy dakota dalla damage
  damascus dance dancer dancing dandy danger dangling danube dare daring darkness darling darwin
  data database daughter dawn dawson daylight dayton dazzle dead deadline deaf dealer dealing dean
  dear death debate debt debut decade decadent decatur decay deception deciding decision deck
  declaration decline decoction decor dedication deductible deduction deepening default defeat
  defeated defect defence defendant defender defense defensive deficit defining definition deflation
  deformation degradation dehydration delaware delay delegate delegation deletion deliberation
  delight delivery delphi delta demand demo democracy democrat demographic demon demonstration
  demonstrator denial denim density dent dental dentist denver deodorant departed department
  departure dependence dependency dependent depletion deployment deposit deposition depot depression
  depressive depressurizing depth deputy derby derivation descendant descent description desert
  design designation designer designing desire desk desktop despair desperate desperation
  destination destiny destroyer destruction detachment detail detailing detecting detection
  detective detector detention detergent deterioration determination detox detriment developer
  developing development deviate deviation device devil devise devotion devotional dew dexterity
  dhaka diabete diagnosi diagram dial dialogue diaper diary dictate dictator dictionary diesel
  dieter difference differential difficulty diffusion digest digging dignity diligence dime
  dimension dining diplomacy diplomat dipper directive director directorate directory disability
  disadvantage disagreement disappearance disappearing disappointment disaster discharge discipline
  disclaimer disclosure disco discoloration discolouration discomfort disconnect discount discovery
  discretion discrimination discuss discussion disease disguise disgust dishwasher disintegration
  dislike dismantling dismay disneyland disorder dispatch dispatcher dispenser dispersal dispersion
  displacement display disposable disposal dispute disregard disruption dissection distance
  distillery distinction distortion distraction distress distribution distributor district
  disturbance ditch ditto diva dive diversion diversity dividend divine diving division divorce
  divot diwali dixy docking doctor doctorate doctrine document documentary documentation dodge
  dodging doll dollar domain dome dominance domination donation doneness donetsk donor doodle doomed
  door doorway dori dorian dortmund dosage dose dot doubling doubt dover downhill downtown drag
  drainage drama draw drawback drawer drawing dread dream dreaming dresden drew drilling drink
  drinker drive driver driving droplet drought drove drug drugstore drummer drumming dryness dubai
  duchess dude dudley duluth dummy dump dumping dunk dunkirk duplicate duplication durability
  duration dye dying dynamic dynamite eager earning earth earthiness earthquake ease easing easter
  eater echo eclectic eclipse ecology economic edging editing edition editor editorial edmonton
  education educator effectiveness efficacy efficiency effort elasticity elderly elect election
  elective electric electricity electron electronic elegance element elevation elevator eligibility
  elimination elite email embarrassment embassy ember emblem embrace embracing emergency emotion
  emphasi emphasizing employ employee employer employment emporium empress emptiness emptying
  emulation enclosing encounter encouragement endeavor ending endorsement endurance enemy energy
  enforcement engagement engine engineer engineering enhancement enjoyment enlargement enlightened
  enlightenment enrichment enrollment ensemble entering enterprise entertainer entertainment
  enthusiasm enthusiast entirety entity entrance entrepreneur entry environment epic episode
  equality equation equator equatorial equilateral equilibrium equipping equity equivalence era
  eraser erection errand error eruption escape escort essay establishment estate esteem estimate
  estimation etching eternity ethic ethnicity eugene eurasia europa evacuation evaluation
  evaporation evenness event evidence evil evolution exaggeration exam examination examiner
  excellence exception excerpt exchange excitation excitement exclusion exclusive excuse executing
  execution executive exercise exercising exhaust exhaustion exhibit exhibition existence exit
  expanse expansion expectancy expectation expedition expense experience experimentation expert
  expertise expiration expiry explanation exploit exploration explorer explosion explosive
  exponential export exporter exporting expose exposure expression extension extent external
  extractor extreme extremism eyeball eyedropper fabric fabrication facility facing fact factor
  factory faculty fade fading faff failing failure faint fair fairness fairy faith faithful
  faithfulness fall fallback familiar familiarity fanatic fantasy fare fargo farming farmland
  farmstand fascination fashion fate fatigue faucet fault favor favour fayetteville fear feat
  feature federal federation feedback feeling fellow felt female feminine feminist fence ferry
  fertility fertilization festival festivity fetch fever fiction fiddle fielding fiend fiesta fight
  fighter fighting figure figuring file filing filming filter final finale finalist finance
  financing finder finding finesse fingering fingernail fingerprint fingertip fire firearm fireball
  firebox firefighter fireplace firework firing firmness fishing fitness fitter fitting fixing
  fixture flag flagship flair flaming flander flannel flapping flare flash flashing flask flaw fleet
  flex flexibility flick flight fling flock flood flooding floor flop floppy flore florence florist
  flourish flow flowing fluctuation fluff fluffiness flute flying foam focus focusing fog folder
  folk follower fondness font fool footage football footballer footing forage forager foraging
  forbidding force forearm forecast forefinger foreigner foreman forge forging forgiveness formal
  formality format formation formative formatting formula fort forte forth fortnight fortune forum
  forward forwarding fossil foster fostering foul foundation founder founding fracture fragmentation
  fragrance frame framework framing franc franchise frankfurt fraud freak frederick freedom freeing
  freestyle freight frequency freshman friction friday friendship frightening fringe front frost
  froth frown frustration fudgy fuel fueling fugitive fulfillment fullness fumble fume function
  functionality functioning fund fundamental funding funeral funny furnace furniture fuse fusion
  fuss future gadget gain gainesville galilee gallery gallup galveston gambling gang garage garbage
  gardener gardening garland garnishment gas gash gate gather gathering gauge gaze gear gearing
  gemini gender generalization generation generator genesi genetic genius geniuse genre gent
  gentleman genus geography georgetown gesture getting gettysburg ghost gibraltar gift giggle girl
  girlfriend girth giving glacier glance glasgow gleaming glide gliding glimmer glimpse glisten
  glitter globalization gloppy glory gloss gloucester glow glowing glue glut goal goblin goddess
  goggle going golf golfing goodbye goodness goodwill google gospel governance governed governing
  government governor gown grab grader grading gradual graduate graduation graininess grammar
  granada grandchildren granddaughter grandfather grandpa grandparent grandson granite grant graph
  graphic grasp grasping gratitude grave gravel graveyard gravity graze grazing greatness
  greengrocery greenland greensboro greenville greenwich greeting grid griddling grief griffin
  grille grime grinning grip groan groom grooming groove gross grounding group grouping grove grower
  growing growth guangzhou guantanamo guarantee guard guardian guess guessing guesstimate guidance
  guide guideline guild guilt guitar gusto guy gym habit habitat hacksaw hail halftime halifax hall
  halle hallmark halloween halo halt hamilton hammer hammering handbag handbook handkerchief handle
  handler handling hang hangar hanger hanging hangover hannibal hanover happening happiness
  harassment harbor harbour hardness hardware hardy harlem harm harmonic harmony harness harrisburg
  hartford harvest harvesting hassle haste hasting hatch hatchet hate hater haul hauling haunt
  havana haven hazard headach headache headband heading headlight headline headquarter healing
  health healthcare hearing heartbeat hearth heartiness heartland heater heaven heaving heavyweight
  hedge heft height helena helicopter hello helmet helper helping helsinki herald herbalist hercule
  herd heresy hermit herrera hesitation hexagon hick hiding highlight highlighting highness highway
  hike hiking hill himalaya hinge hire hiroshima historian history hitting hoard hoarding hobart
  hobby hockey holder holding holiday holiness hollow hollywood homebrew homebrewing homeland
  homeless hometown homework honolulu honor honoring honour hook hooking hoop hope hopeful
  horizontal horror horsepower horseshoe hose hospital hospitality hospitalization host hostage
  hostess hostile hotel hotness houghton house household housekeeper housekeeping housing houston
  howling hubby hudson hue hugging human humanitarian humidity humming hunger hunter hunting
  huntington huntsville huron hurricane hurry hurt hurting icebox icon idealism identification
  identifier identity ideology idle ignition ignorance illinoi illness illusion illustration
  illustrator image imaginary imagination imaging immersion immigrant immigration immune immunity
  immunization impact impairment impedance imperative imperfect imperfection imperialism implement
  implementation implication import importance importation importer importing impossibility
  impossible impress impression imprint impromptu improvement improvisation impulse inability
  inaction inactivity incentive incident incidental incision inclination incline inclusion income
  incoming inconsistency inconvenience incorporation increment incubator indentation independence
  independent index indexing indiana indianapoli indication indicative indicator individualism
  individuality inducing induction indulgence indulging indus industrialization industry inequality
  inevitable infant infantry infection inferior infinite inflammation inflation influence info
  informant informing infrastructure inhabitant inhalation inheritance inhibition initial initiate
  initiation initiative injury injustice ink inning innocence innocent innovation innovator input
  inquiry insanity insert insertion insider insight insistence insisting inspection inspector
  inspiration instability installation installing installment instalment instance instinct institute
  institution instructor instrument instrumentation insult insurance insured insurer intake integral
  integrating integration integrity intellectual intelligence intensive intent intention interaction
  interchange interest interface interference interim intern international interpretation
  interpreter interpreting interrupt interruption intersection interstate interval intervention
  interview intimate intimidation intolerance intoxication intrigue intro introduction intuition
  invariant invasion invention inventory inverse inversion investigating investigation investing
  investor invitation invite involvement ionic iron ironing irony irregular irregularity irritation
  isabel islamabad island islander isle isolation issue issuing italia italic itching item iteration
  ithaca jab jacket jackson jacksonville jaipur jean jericho jerusalem jewelry jigsaw jingle jogging
  johannesburg john join joining joke jolly jordan journal journalism journalist journey jubilee
  juda judah judge judgement judging judgment juggle juggling juiciness jump jumping junction
  juncture jungle junior junk jupiter jurisdiction jury justice kabul kansa karachi karate kawasaki
  kazakhstan keeper keeping keg kennedy kennel kerry keyboard khaki kicker kicking kill killing kiln
  kilometre kimberley kindness kingdom kingston knack knight knit knitting knock knocking knowing
  knowledge knoxville kurdistan kuwait kyrgyzstan lab labor laboratory laborer labour labrador lace
  lack ladder lady lafayette lahore laminate lamp lancaster land landing landscape landscaping lane
  language lansing lantern laptop laser latch latest latina lattice laugh laughter launch launching
  laundry lawn lawrence lawsuit lawton lawyer laying layout laziness leach leader leadership leading
  league leak leakage leaning leap leaping learning lease leather lecture leed legacy legality
  legalization legend legging legislation legislature leicester leipzig leisure lender lending
  leningrad lent lesson letter lettering letting leveling lever leverage leveraging levy lexington
  liability liaison liberalism liberation liberty library licence license lick licking lieutenant
  life lifestyle lifetime lightening lighthouse lighting lightning lightweight likelihood likeness
  limit limitation limiting linen lineup lingering lipstick liquidation liquidity listener listening
  listing literacy literal literate literature litigation liverpool living loading loan lobby
  locality localization locating location lock locker locking lodge lodging logan logging logic logo
  loner longevity longing longway looking lookout loop looping lord lorraine loser loss lost lotion
  lottery louisville lounge lover lower lowering loyalty lubbock lucifer luck lunchtime lure luster
  lustre luxembourg lydia lynching lyric machete machinery mackenzy macro madam madame madison
  madness magazine magic magnesium magnet magnetism magnitude mahatma maid mail mailing mainstream
  maintenance majesty major majority maker makeshift makeup maldive male mall mama man management
  manager manchester mandate mandolin maneuver mania maniac manifest manipulation manitoba manner
  mansfield mansion mantra manual manufacture manufacturer manufacturing manuscript mapping marathon
  march marching margarita margin marina marine mariner mark marker marketer marketing marketplace
  marking marlborough marquette marsh mart martial marvel mask mason mass massachusett massacre
  massage master mastering masterpiece mat match matchbox material materialism math mathematic
  mattress maturity mauritius maxim mayor mckinley meaning meantime meanwhile measurement mechanic
  mechanism medal media median medical medication medicine medina meditation medley meet meeting
  meld mellowness member membership memorial memory men mendoza mentality mention mentor menu
  merchandise merchant mercy merger merging merit merton mess message messenger metabolism metro
  metropolitan miami mickey microbe midnight midst midway midweek migrant migration mile mileage
  military miller milling million millionaire milwaukee mimic mind mindfulness miner minimalist
  mining minion minister ministry minor minority minsk miracle miranda mirror mishap miss missile
  missouri mistake mistaking mister mitigation moan mobile mobility mobilization mode model modeling
  modelling moderation modernism modernity modernization modification modulation module moistness
  mojave molecule molotov moment momentum momma mommy monday money monitor monitoring monk monogram
  monroe monsieur montenegro monterey montgomery montreal monument mood moonlight moor mop moral
  morale morality morrow mortal mortality mortgage mosaic moscow mosul mother motif motion
  motivating motivation motive motor motorcycle motoring mound mounting mouth mouthfeel move
  movement mover movy mull multiple multiplication multiplier multitude munch munich munition mural
  murray museum music musical musician mute myriad mystery nail naming nancy nanjing napoli
  narrative narrowing nassau nasser nation national nationalism nationalist nationality nativity
  nature nausea navigation nazareth nebraska necessity necklace negative negativity neglect
  negligence negotiation negotiator neighbor neighborhood neighbour neighbourhood nelson nephew
  neptune nerd nervousness netting network neutrality nevada newark newcastle newport newspaper
  newton niagara nicaragua niche nick nickel nickname niece nightmare ninja ninth nirvana nitrogen
  noble noise nomination nominee nonsense nonstop noon norm norma norman norse northampton nose
  notable notch notebook notice notification notion nottingham novel novice nowhere nuance nudge
  nuisance nuke null numbering numeral nuremberg nurse nursery nursing nutrient nutrition nuttiness
  oakland oasi object objection objective objectivity obligation oblivion obscurity observance
  observation observer obsession obsessive occasion occupation oceanic odessa odor odour offender
  offense offensive offer offering office officer official officiating offset ogden ointment okinawa
  oklahoma olympia olympian olympic olympus omega oomph oozing opener opening openness opera
  operation operative operator opinion opponent opportunity opposite opposition optimism
  optimization optimum orchestra ordering orderly organisation organization orient orientation
  origin originality orion orlando orlean ornament ornamental ottawa outback outbreak outcome outfit
  outing outlet outline outlook output outrage outset outsider overall overflow overhang overhead
  overheating overlap overlapping overlay overload overlook oversalt overtaking overtime overtone
  overturn overview overwork overworking owner ownership oxford oxidation oxygen pacing packing pad
  padding paddle pail paint painting pairing palace palate palermo palestine palette pallet pamphlet
  panel panic pant papa parade paradise paragraph parallel parameter paranoid parasite parent
  parenthese parish park parking parliament parlor parson partial participant participation
  particular partner partnership party pasadena pass passage passenger passing passion passive
  passover passport password past pastoral patch patching patchwork patent paterson path patience
  patient patio patriot patriotism patrol patron pattern pause payment peace peal pebble pedal
  pedestal peek peep peer peg pegasus penalty pence pencil penetration peninsula penny pensacola
  pension pentagon peoria perception percolator perfect perfection performance performer performing
  perfume peril perimeter period periodical peripheral periphery perk permission permit
  perpendicular perseverance persistence persona personality personnel perspective perth peshawar
  pest pet petition petting petty pharmacist pharmacy phase phenomenon philosophy phone photograph
  photographer photography phrase physic physician piano picket picking pickup picnic pierce pierre
  pile pilgrim piling pill pillar pilot piloting pine pinky pinnacle pinning pioneer pipe pipeline
  piquancy pirate pistol pitch pittsburgh pity pivot placement plague plan plane planet planning
  plantation planting platform play player playing playoff plaza pleasing pleasure pleat plier plop
  plot ploughing plug plumbing plunge plunger plush pluto plymouth plywood pockmark poem poetry
  poisoning poke poker poking polari polarity polarization pole police policy polishing politic
  politician polka pollution pompeii pompey pong pool poor popularity population populism porch
  portable portfolio portland portrait portsmouth pose posing position positioning positive posse
  possession possessive possibility post postage postcard posting potassium potential potomac potter
  pottery pourability poverty power powerhouse practice prague prairy prayer precaution precedence
  precedent precision prediction prefect prefecture pregnancy preliminary premier premiere premise
  prep prescott prescription presence present presentation presenter preservation presidency pretend
  pretending pretoria prevalence preventative prevention preventive preview price pricing prick
  pride priest primer princess princeton principal principle print printer printing prior priority
  prison prisoner privacy private privatization privilege prize probability probable probe problem
  proceeding processing procession procurement prod producer production productivity profession
  professional professionalism professor profile profiling profit profitability program programme
  programmer programming progress progression progressive prohibition project projection prominence
  promise promoter promotion prompt prompting prop propaganda propeller property prophet proportion
  proportional proposal prosecution prosecutor prospect prosperity protection protector protest
  protester protocol provenance proverb providence provider province provincial provision proximity
  prussia pseudo psychology public publication publicity publisher publishing pucker pueblo pull
  pulling pump puncture pungency punishment purchase purchaser purchasing purge purist puritan
  purity purse pursuit push pushing putting puzzle pyongyang pyramid qatar qualification qualifier
  qualifying quantum quarterback queen quest question questioning quid quiet quilt quote race racing
  radar radial radiator radio radius rage raid raider rail railing railroad railway rain rainforest
  raise raising rake raleigh ramadan rancher rancidity rand range ranger rank ranking rapper rasp
  rate rating rational rationality rattling raving razor reach reaching reaction read reader
  readiness reading realism realist reality realization realm rear rearing reason reasoning rebel
  rebellion rebound rebuilding rebuttal recall recap receipt receiver recent reception recess
  recession recipient recital reckoning recognition reconstruction record recorder recording
  recovery recreation recruit recruiter recruitment recycling redding redistribution redneck reef
  reel referee reference referendum referral refinement refining reflection reform reformation
  reformer refrain refreeze refrigeration refuge refugee refund refusal regaining regard regime
  regiment regina register registration regret regularity regulating regulation regulator
  rehabilitation reign rein reinforcement reject rejection relation relationship relative relativity
  relaxation relay reliability relief religion religious reluctance remake remark remedy remembering
  reminder remnant remote removal rendezvous rendition renegade renewal renown rent rental repair
  reparation repeat repeating repertoire repetition replacing replication report reporter reporting
  representation representative reprint republic republican reputation request requisite resale
  rescue research researcher resemblance reservation reservoir reset residence residency resident
  residual resignation resilience resistance resolution resolve resort resource respect respondent
  response responsibility responsiveness restaurant restoration restraint restriction resultant
  resume retail retailer retailing retainer retention retirement retreat retreated retrieval return
  reunion revealing revelation revenge revenue reversal reverse reversible review reviewer revise
  revising revision revival revolt revolution revolutionary revolver reward rhetoric rhine rhodesia
  rhyme rhythm richmond ride rider ridge ridicule riding riff rifle rig rigging rigor ringing
  ripeness risk rite ritual rival rivera riviera riyadh road roadside roanoke roaring roaster
  robbery robe robot robotic rochester rock rocker rockford rocky roger rogue role roller romance
  romantic roof roofing rooky roommate roost rooting rope rosario roster roswell rotary rotation
  rotor rotterdam rotting route routine rowing rubber rubble rugby ruin ruining rule ruling rumble
  rumor running runway rupture rushing sabine sacramento sacrifice sadness safety sahara sail
  sailing sailor saint salary sale salem salisbury sally salon saltiness salute salvador salvage
  salvation sample sampling sanction sanctuary sander sanitation santiago santo sarajevo sarasota
  saskatchewan satellite satin satisfaction saturation saturday saturn sautee savage savannah saver
  saving savor savouriness savvy saying scaffold scald scalpel scan scandal scanning scar scare
  scarecrow scarf scenario scene scent schedule scheduling scheme scholar scholarship school science
  scientist scooper scope scorch score scorpio scout scouting scramble scranton scream screaming
  screeching screen screening screw screwing script scroll scrubbing sculpture search seat seating
  secondary secret secretary sectional sector secular security sediment seduction seeing seek
  seeking segmentation seizing self sell seller selling selma semblance semester senate senator
  sending senior seniority sensation sense sensibility sensing sensitive sensitivity sensor sent
  sentence sentiment separation sequel sequence serenity sergeant serial series seriousness servant
  server service servicing session setting settle settlement settler settling setup seventeen
  seventh severance severity severn sewing shack shade shading shadow shaft shame shampoo share
  shareholder sharing sharpness shattering shedding sheen sheffield shelter shelve shepherd sheriff
  sherman shielding shift shifting shilling shine ship shipment shipping shirt shock shoe shoelace
  shooter shopper shopping shore shortage shortcut shout shouting shove shovel show showcase shower
  showing shrapnel shredder shrine shrink shrinking shropshire shudder shuffling shutter shutting
  shuttle siberia sibling sick sickness sidebar siege sigh sight sighting sign signal signaling
  signature significance signing silence silk silt silva silverware similarity simplicity simulation
  simulator sinai sincerity singe singer singing sink sinking sirius sister site sitting situation
  skating skeptic skepticism sketch skiing skill sky skyline slam slap slash slate slaughter sleep
  sleeping slick slide slight slip slipper slope slot slough slowing sludge smack smacking smart
  smashing smell smelling smile smiling smith smithereen smokiness smoothness snap sneak sneeze
  sneezing sniff snippet snitch snow snowman snuggle soap sobbing soccer social socialism socialist
  socialization society sock sofia softball softness software solidarity solo solving somebody
  somewhere song sooner sop sophistication sore soreness sorting soul sounding soundtrack source
  southampton southerner sovereign sovereignty soviet space spacing spade span spank spanking spark
  sparkle sparta spatter speaker speaking spec specialist specialization specific specification
  spectacular speculation speech speeding spell spelling spending sphere spill spin spinner spinning
  spiritual spit spite spitting splashing splatter splattering splurge splutter spoiling spokane
  spoke sponsor sport spot spotlight spotting spouse spout spraying spreadability spreader
  springfield springtime sprinkler sprint spur spurt spy spying squad stab stability stabilization
  stable stack stadium stage stagewise staging stair stake staleness stalking stalling stamp stance
  stand standardization standby standing standpoint star stare starlight starting starving stash
  statement static station statistic statue status stave stead steady steal stealing steel steering
  sterilization sterling stickiness stiffness stimulant stimulation sting stinging stink stint
  stiring stirling stitch stitching stockholm stocking stockist stole stomp stopping storage storm
  story straight strait stranger strap strasbourg strategy straw streak stream streamer streaming
  street strengthening stress stretch stretching strike striker striking stripe striving stroke
  stroking structure struggle student studio study studying stuff stupidity stuttgart subject
  submission subscriber subscription subsidiary substance substituting substitution suburb subway
  success succession successor suck sucking suction sufferer suffering sufficiency suitability suite
  sultan sum summary summertime summit summon summoning sunday sunglass sunlight sunrise sunset
  sunshine superintendent superior superiority superman superstar supervising supervision supervisor
  supplement supplying support supporter supporting surf surfing surge surgeon surgery surprise
  surrender surround surrounding surveillance survey survival susceptibility suspect suspense
  suspension suspicion sustainability sutton swamp swansea swearing sweat sweater sweep sweetheart
  swell swelling swill swim swimmer swimming swing swinging swipe swish switch switching swoop sword
  symbol symbolism sympathy symphony symptom syndrome synonym syracuse system tab tabletop tackle
  tacoma tactic tag tailgate tailor tailoring taipei tajikistan taking tale talent talk talking
  tallahassee tampa tampering tanginess tangle tango tank tanning tape taper tapping tartness task
  tattoo taurus tavern tax teach teacher teaching team teammate teapot tease teasing tech technical
  technique technology teen teenager teeth tehran telegraph telephone telescope television tell
  telling temper temperament temperance temporary temptation tendency tenderness tending tenni tense
  tension tent tenure term terminal terrace terrain territorial territory terror test testament
  tester testimony text textile thame thanksgiving theater theatre theft theme theology theory
  therapy thermal thermostat thesi thinking thou thought threat threshold thrill thriller throat
  throne throttle thrust thumbnail thumping thunder ticket ticking tickle tide tight tightening
  tijuana tile tilt timeline timetable timid timing timor tine tinge tingling tint tire tissue titan
  title toilet token toledo tolerance toll tomb tombstone ton tonight tonne tool tooth toothpaste
  topeka topic tornado toronto touchdown touching toughness toulouse tour tourism tourist tournament
  tower town township toxicity toyota tracing track tracking traction trade trademark trader trading
  tradition traffic tragedy trail trailer trailing train trainer training trait transaction transfer
  transfering transformation transformer transit transition translation translator transmission
  transparency transport transportation transporter trap trapping trash trauma travel traveler
  traveling traveller travelling traverse tread treadmill treasure treasurer treasury treatment
  treaty tremble trembling trench trend trent trenton trial tribe tribunal tribune tribute trident
  trigger trillion trinity trip tripod triumph trojan troll trolling troop trophy tropic trouble
  trough trowel truck trucking trump trumpet trust trusty truth tubing tucson tuition tulsa tumble
  tumbling tummy tune tuni tuning tunnel turin turning turret tutorial tuxedo tweak tweet tweezer
  twelfth twin twinkle twisting twitch twitter tyler typing typo ultimate umbrella uncertainty uncle
  unconscious uncovering underestimate underground underside understanding undertone underwear
  undesirable undoing unemployed unemployment unfolding unfortunate unhappiness unicorn uniform
  uniformity union uniqueness unite uniting unity universal universe university unknown untouchable
  untying unveiling update updating upgrade upland upper upright upset upside uranus urbanization
  urge urging usability usage usefulness user utility utilization utmost uzbekistan vacation vaccine
  valentine validation validity valuable valve vancouver vanishing vanity vapor vapour variability
  variable variance variant varnish vat vault velocity velvet vendor ventilation venting venture
  venue veranda verdict verge verona versaille versatility verse versed vertical vessel veteran vial
  vibe vibration vibrator vice victim victor victoria victory view viewer viewing vigil vigilance
  vigor villa villager vineyard violation violence virginity virgo virtue visa viscosity visibility
  vision visit visitation visiting visitor visualization vitality vitamin vocal vogue voice voicing
  void volatility volcano voltage voluntary volunteer voodoo vortex vote voter voting vulnerability
  wad wafery wage wagon wait waiting wake waking walk walking walkway wall wallet wanderer ward ware
  warehouse warfare warmer warmth warning warrant warren warrior warsaw wart washer waste watch
  watcher watching waterford waterloo waterproof watt wave waving waxing wayside weakening weakness
  wealth weapon wear wearing weather weave weaving web website wedding weekday weekend weeknight
  weeping weevil weird welcome welding welfare westerner westminster wetting whack whatnot wheeling
  whine whirlpool whisper whispering whistle whistling whitehall whiteness whitney wholesale
  wholesaler whoop wichita wick widening widow widthway widthwise wiggle wilder wilderness wildfire
  willing willingness willpower wilmington wilson wilt wilting wimbledon winchester wind winding
  windmill window windshield windsor winemaking winery winner winning winnipeg wire wireless wiring
  wisdom wishing witch withdrawal withholding witness wizard wobble woman women wonder wool word
  wording workaround worker workforce workout workplace workshop workstation world worry worrying
  worse worship worst worthy wound wounding wreath wreck wrecking wrestle wrestling wrinkle wrist
  write writer writing wrong wyoming yangon yank yell yelling yellowstone yielding yokohama yosemite
  youth yugoslav yugoslavia zap zero zigzag zing zipper zone zoning

# Adjectives, adverbs and verbs. They name nothing, so they are accepted anywhere.
modifiers: >
  abandoned abandoning abbreviated abducted abide able abnormal aboard abolished aboriginal abridged
  abroad abruptly abruzzese absent absolutely absorb absorbed absorbing abstracted abstracting
  abundant abundantly abused abusing abusive acadian accelerate accelerated accelerating accented
  accentuate accentuated accept accepted accepting accessed accessible accessing accidentally
  acclaimed accommodate accommodated accommodating accompanying accomplish accomplished
  accomplishing accorded accordingly accountable accounted accredited accrued accumulate accumulated
  accumulating accurate accurately accuse accused accusing accustomed acehnese acetic achievable
  achieve achieved achieving acholi acknowledge acknowledged acknowledging acquaint acquainted
  acquire acquired acted actionable actively acutely adamantly adapt adaptable adapted adapting
  adaptive addicted addicting addictive additionally addressed addressing adequate adequately adhere
  adhered adhering adjacent adjoining adjourned adjustable adjusting administer administered
  administrative admirable admirably admire admired admiring admit admitted admittedly admitting
  adopt adopted adopting adoptive adorable adore adored adoring adorn adorned adorning advanced
  advancing advantaged advantageous adventuring adventurous adverse adversely advertise advertised
  advisable advise advised advising advocated advocating aerate aesthetically affected affecting
  affiliated affixed afflicted afford afforded affording aforementioned afraid afrikaan afrikaner
  afterward aggravated aggressive aggressively agitate agitated agitating agree agreeable agreed
  agreeing agricultural aided aiding aimed aiming airborne airtight airy akin alarmed alarming
  alarmingly albeit alerted alienate alienated alienating alight align aligned aligning alike alive
  alleged allegedly alleviate alleviated alleviating allied allocate allocated allocating allot
  allotted allowable allowed allowing alluring aloud alphabetical alphabetically alright alsacien
  alsatian alter altered alternated alternating am amalgamated amarilla amarillo amassed amaze
  amazed amazing amazingly ambiguous ambitious amenable amended amending amiss amorous amounted
  amounting amplified amply amuse amused amusing anaerobic analytical analyze analyzed analyzing
  anchored anemic angelic angered angering angled angry angular animate animated animating annexed
  annihilated announce announced announcing annoy annoyed annoyingly annual annually anointed
  anonymous answerable answered answering anticipate anticipated anticipating antiguan antillean
  antiquated anxious anxiously anybody anyhow anymore anytime anywhere apologize apologized
  apologizing apparent apparently appealed appealing appear appeared appellate appetizing applicable
  applied apply applying appoint appointed appreciable appreciate appreciated appreciating
  appreciative apprehended approachable approached appropriated appropriately appropriating approve
  approved approximated approximatley aptly apulian arbitrary archaeological arched arching
  architectural archived archiving arguably argue argued argumentative arise arising armed armored
  arose arranged arrayed arrested arresting arrive arrived arriving arrogant arterial artful
  artfully articulate artificially artistic artistically ascertain ascertained ashamed ashanti
  ashore asked askew asleep aspiring assaulted assemble assert asserted asserting assess assessed
  assessing assign assigned assimilate assimilated assisted assisting associated associating
  associative assume assumed assuming assured assuredly assuring astonishing astounded astounding
  asymmetric asymmetrical ate atmospheric atomic atop attach attaching attacked attacking attain
  attainable attained attaining attempted attempting attend attended attentive attentively attest
  attested attract attracted attracting attractive attractively attributable attributed attributing
  auburn auctioned auctioning audibly augment augmented augmenting authentically authenticate
  authenticated authored authoring authoritative authorize authorized authorizing automated
  automatically automotive autonomous autumnal averaged averaging averse avert averted avoidable
  avoided avoiding awadhi await awaited awaiting awake awaken awakened awarded aware awesome awful
  awfully awhile awkward awkwardly backed backfired backward bacterial badly baffled baganda bagged
  bahasa bahian bailed bailing baited balanced bald balding balked balled balling balochi bambara
  bandaged banded banged banked banned barbequed bared barefoot bargained barked barking barky
  barred barreled bashful basically basing basking basted batak bathed batted battled battling
  beached beaded beamed beaming beastly beautiful beautifully became become becoming bedded beeping
  began beget begged begun behave behaved behaving behavioral behead beheaded behold believable
  believe believed bellied belong belonged belted bemba benched beneath beneficial benefited
  benefiting benefitted benefitting benign bent besar bested betawi betrayed bettered bettering
  betting beware biased biblical bicolano biking bilateral billed billiard billowing biological
  bipolar birthed bisaya biting bitten bitterest bitterly bizarre blacked blacken blackest bladed
  blamed blaming blanca blanked blankly blasted blasting blazed bleaching bled bleed blemished bless
  blessed bletted blew blinded blindfolded blinding blindly blinked blissful blissfully bloated
  bloating blocked blooded bloodied bloodshot bloody blossomed blotting blown blunt blunted bluntly
  blurred blurring blushed blushing boasted boastful bobbing bodily boilt bolder boldly bolting
  bombarded bombed bonded boney bonny booed booing booked boomed booming boosted boosting booted
  booting bordered bordering bored boricua born borne borrow borrowed bossing botanically bothered
  bothering bottling bottomed bottomless bounced bouncy bounded bounding bountiful bowed bowled
  braced bracketed bragged braided braise braking branched branded brash braved bravely breached
  breaching breathe breathed breathtaking bridged bridging briefed briefly brighten brightened
  brightening brighter brightest brightly brilliant brilliantly brimmed brimming brisk briskly
  broadband broadcasted broadened broader broadly broke bronzed brotherly brought browsed bruising
  brutal brutally bubbled bubbly bubuk bucked bucking buckled budding budgeted budgeting buffered
  buffering bugged bugging build built bulging bulking bulky bullied bumble bumbling bummed bumped
  bumping bumpy bunched burdened burgundian buried burkinabe burly burned burnished bursting bury
  bushy busted busting busy butchered butted butting buttoned buzzed buzzing bypassed bypassing
  cabling caged calculate calculated calculating calibrate calibrated calmed calmly caloric camped
  canceled canceling cancelled cancelling cancerous candid candidly canning canoeing capable
  capitalize capitalized capitalizing capped capping captained captured capturing caramelize
  carcinogenic cardiac cardiovascular cared careful carefully careless carelessly carinthian
  carpeted carried carrying carted carve cascading cased cashed cashing casual casually cataloging
  catalogued cataloguing catastrophic catered caused cautioned cautiously caved cavernous caving
  ceased ceasing cebuano celebrate celebrated celebrating celebratory celestial cellular cemented
  cementing centered centralized centrally cerebral certain certify certifying chadian chained
  chaining chaired chairing chalked challenged challenging championed championing changed changing
  channeled channeling chanted chaotic characteristically characterize characterized characterizing
  charged charging charitable charmed charming charmingly charted chartered charting chased chasing
  chatted chatting cheapest cheaply cheated chechen checked checkered checking cheeky cheered
  cheerful cheerfully cheery chemically cherish cherokee chewa chewable chewed chewier childish
  chiseled choked choosing choppy chopt chose chota choti chronic chronicled chronicling chugging
  chunkier churned churning cinematic circassian circled circling circulate circulated circulating
  cited citing civic civil civilised civilized claimed claiming clamped clamping clapped clarify
  clarifying clashed clashing clasped classed classically classify classifying classy clawed clawing
  cleanest cleanly cleanse cleansed cleared clearer clearest clearly cleave clement clenched
  clenching clever cleverly clicked clicking climatic climbed clinched clinging clinical cloaked
  cloaking clocked clockwise clogged clogging cloned closed closely closest closeted clothed clouded
  clubbed clueless clustered coached coagulate coagulated coalesce coalesced coarsest coarsish
  coarsley coarsly coasting coaxed cobbled cocked cocking codified cognitive coherent cohesive
  coiled coincide coincided coincident coinciding coined coining coldest coldly collaborate
  collaborated collaborating collaborative collapsible collapsing collared collected collectively
  collided colloquially colonized colorful colourful combating combative combatting combed
  comfortable comfortably comforted comforting comfy comical comically commanded commandeered
  commanding commence commenced commencing commentating commented commenting commercialized
  commissioned commit committed committing communal communicable communicate communicated
  communicative comorian compacted comparatively compared compassionate compel compelled compelling
  compensate compensated compensating compete competed competent competently competing competitive
  competitively compile compiled complain complained complaining complemented complementing complete
  completed completing complex compliant complicate complicated complicating complimentary
  complimented complimenting comply compose composed composite composting compounded comprehend
  comprise comprised comprising compromised compromising compulsory computational computationally
  compute computed concave conceal concealed conceded conceived concentrating concentric conceptual
  concerned concerning conclude concluded concluding conclusive conclusively concocted concurrent
  concurrently condemn condemned condense conditional conditionally conditioned conducted conductive
  confer conferred conferring confess confessed confessing confide confided confident confidential
  confidently configure configured configuring confined confining confirm confirmed confirming
  conflicted conflicting conform conformed conforming confront confronted confuse confused confusing
  confusingly congealed congested congratulate congratulated congratulating congressional conjure
  conjured connect connected connecting conned conning conquer conquered conscious consciously
  consecutive consecutively consequent consequently conservatively considerable considerably
  considerate considered considering consist consisted consistently consisting consolidate
  consolidated consolidating constantly constipated constitute constituted constituting
  constitutionally constrained constructed constructing constructive constructively consult
  consultative consulted consulting consumable consume consumed consuming consummate consummated
  contacted contacting contagious contaminate contaminated contaminating contemplate contemplated
  contemplating contend contended contending contented contested contesting continual continually
  continue continued continuing continuous continuously contouring contracted contrasted contrasting
  contribute contributed contributing controllable controlled controlling controversial convenient
  conveniently conventional conventionally conversational conversely conversing converting convex
  convey conveyed convicted convince convinced convincing convincingly convoluted coolest cooperate
  cooperated cooperating cooperatively coordinated coordinating coorg coped copied copious copped
  copping copyrighted cordially cordless corked cornered cornering corny corporate corporeal correct
  corrected correcting correctional correctly correlated correspond corresponded correspondingly
  corroded corrugated corrupt corrupted corrupting cosmic costed costly coughed counted counteract
  counterclockwise countered countering countless coupled courageous courageously courted courtly
  covet coveted crafted crafting crafty craggy crammed cramming cramped cramping cranked cranking
  crashed crashing crave craved crawled crawly create created creating creative creatively credible
  creditable credited crediting creepy crested crewed cried cringe cringed cringing crippled
  crispier crispiest critical critically criticize criticized criticizing crooked cropped cropping
  crossed crowded crowned crowning crucial crucially crude crudely cruel cruised cruising crunchier
  crunching crystalize cubic culled culling culminated cultivate cultivating cultural culturally
  cumbersome cumulative cupped curbed curdle curious curiously currently cursed cursing curtailed
  curved curving curvy cushioned customary customize customized customizing cute cutted cycled
  cylindrical cynical dabble dabbled dabbling daily dally damaged damaging dammed dampen damping
  danced dangerous dangerously dangle dangled dared darken darkened darkly darned dashed dashing
  dated daunting dawned dazed dazzled dazzling deactivated deadly dealt dearly deathly debatable
  debated debating debone debuted decant decapitated decayed decaying deceased deceive deceived
  deceiving decently decentralized deceptive deceptively decided decidedly decimated decisive
  decisively decked decking declare declared declaring declined declining declumped decompose
  decomposed decomposing decorated decorative decoratively decreased decreasing dedicate dedicated
  dedicating deduct deducted deducting deductive deem deemed deeming deepen deepened deeper deepest
  deeply defaulted defaulting defeating defected defective defend defended defending defer deferred
  deferring define defined definite definitive deflate deflated deform deformed deforming defrosting
  deftly degrade degraded degrading degrease delayed delaying delectable delete deleted deleting
  deliberate deliberately deliberating delicately deliciously delighted delightful delightfully
  deliver delivered delivering demanded demanding democratic demolish demolished demonstrable
  demonstrably demonstrate demonstrated demonstrating denied denote denoted denoting densely denser
  dented deny denying depart departing dependable depended depict depicted deplete depleted
  depleting deploy deployed deported deposited depositing depress depressed depressing depressurise
  depressurize deprived derive derived descend descended descending describe described describing
  descriptive deserted deserting deserve deserved deservedly deserving designate designated
  designating designed desirable desiring desirous despairing desperately despise destined destroy
  destroyed destroying destructive detach detachable detailed detained detect detectable detected
  deter deteriorate deteriorated deteriorating determine determined determining deterred deterring
  detest detested detonated detract detrimental devastated devastating develop developmental
  deviated deviating devilish devised devolve devote devoted devoting devour devoured devouring
  diagnosed diagnostic dialed dialing diametrically dictated dictating died dietary differ differed
  differentiate differentiated differently differing difficult diffuse diffused diffusing digested
  digital digitally digitized dignified dilapidated diligent diligently dimensional diminish
  diminished diminishing dimly dimmed dimming dined diplomatic diplomatically direct directing
  directional directly dirty disable disabled disagree disagreeable disagreed disagreeing disappear
  disappeared disappoint disappointed disappointing disapprove disastrous disbursed discarding
  discern discerned discernible discerning discharged discharging disciplinary disciplined disclose
  disclosed discolor discolored discolour discoloured disconnected disconnecting discontinued
  discounted discounting discourage discouraged discouraging discover discovered discovering
  discreet discreetly discrete discriminate discriminated discussed discussing diseased disguised
  disguising disgusted disgusting disgustingly dishonest disinfect disintegrate disintegrated
  disintegrating disliked disliking dislocated dislodge dislodged dismantle dismantled dismayed
  dismiss dismissed disordered dispatched dispatching dispel dispelled dispense dispensed dispensing
  disperse dispersed dispersing displace displaced displacing displayed displaying dispose disposed
  disposing disputed disqualified disregarded disregarding disrespectful disrupt disrupted
  disrupting disruptive dissect dissected dissecting dissipate dissipated dissipating distanced
  distancing distant distantly distilling distinct distinctive distinctively distinctly distinguish
  distinguishable distinguished distinguishing distort distorted distorting distract distracted
  distracting distressed distribute distributed distributing distributive disturb disturbed
  disturbing disturbingly ditched ditching divded dived diverse diversified dividing divinely
  divisible divisive divorced djiboutian doable dock docked doctoral doctored documented documenting
  dodged doing domed domestically domesticated dominant dominate dominated dominating domineering
  don donate donated donating donned donning doodling dosed dosing doubled doubly doubted doubtful
  doubting douse download downloaded downloading downright downsize downsized downstair downstream
  downward downy drafty dragged dragging dramatic dramatically dramatized drank drastic drastically
  dreaded dreadful dreadfully dreading dreamed dreamy drenched driest drifted drilled drinkable
  dripped driven drooling drooping droopy dropped dropping drown drowned drowning drugged drummed
  drunkenly dual dubbed dudu dug dull dulled dumped dunked duplicated duplicating durable dusty
  dutiful dutifully dwarfed dwell eagerly earliest early earn earned earthen earthly eased echoed
  echoing eclipsed eclipsing ecological ecologically economical economically edged edit edited
  educate educated educating educational eery effected effecting effective effectively efficient
  efficiently effortless effortlessly ejected elaborate elaborated elaborately elaborating elapsed
  elected electing electoral electrical electrically electrified electromagnetic electronically
  elegant elegantly elemental elementary elevate elevated elevating eligible eliminate eliminated
  eliminating elliptical elongate elsewhere emailed emailing emanate emanating embarked embarrass
  embarrassed embarrassing embarrassingly embed embedded embedding embellish embellished embossed
  embraced emerge emerged emerging emigrated emilian eminent emit emitted emitting emotional
  emotionally emotive emphasize emphasized empirical empirically employed employing empower
  empowered emptied emulate emulated emulating emulsified emulsify enable enabled enabling enacted
  enameled enamelled encapsulate encapsulated encase encased enchant enchanted enchanting encircle
  encircled encircling enclose enclosed encompass encompassed encompassing encountered encountering
  encourage encouraged encouraging endanger endangered endangering ended endless endlessly endorse
  endorsed endorsing endure endured enduring energetic energetically energize energized enforce
  enforced enforcing engage engaged engaging engineered engraved engulf engulfed enhance enhanced
  enhancing enjoying enlarge enlarging enlighten enlightening enlist enlisted enormously enrich
  enrolled enshrined ensue ensued ensuing ensured ensuring entangled enter entered entero
  enterprising entertain entertained entertaining enthusiastic enthusiastically entice enticed
  enticing entire entitled entranced entrenched entwined enveloped enveloping envied environmental
  environmentally envision envisioned episodic equaled equalize equalized equalled equalling equally
  equate equated equip equipped eradicated erase erased erasing erect erected eroded errant erred
  erroneously erupt erupted erupting escalated escaped escaping essentially establish established
  establishing estimated estimating etched eternal eternally ethereal ethical ethnically evacuate
  evacuated evacuating evaluate evaluated evaluating evangelical evaporate evaporating eventful
  eventual eventually everywhere evicted evident evidently evolutionary evolve evolved evolving
  exacerbated exact exacting exaggerate exaggerated exaggerating exalted examine examined examining
  excavated exceed exceeded exceeding exceedingly excel excelled excellently excelling excepted
  excepting exceptional exceptionally excerpted excessive excessively exchanged exchanging excitable
  excite excited excitedly exciting exclaim exclaimed exclude excluded exclusively excused excusing
  executable execute executed exempt exercised exert exerted exerting exhale exhaled exhausted
  exhausting exhaustive exhibited exhibiting exist existed existent existing exited exiting expand
  expandable expanded expanding expansive expect expectant expected expecting expedite expedited
  expel expelled experienced experiencing experimental experimentally experimented experimenting
  expertly expire expired expiring explain explained explaining explanatory explicit explicitly
  explode exploded exploding exploited explore explored exploring exponentially exported exposed
  exposing expressing expressive exquisite exquisitely extend extended extending extensive
  extensively externally extinct extinguish extinguished extracted extracting extraneous
  extraordinarily extraordinary extravagant extruded exuberant exude eyeballed eyeing fabricate
  fabricated fabricating fabulous fabulously faced facile facilitate facilitated facilitating
  factored factual faded fail failed fainted faintest fainting faintly faithfully faked faking
  fallen falling false falsely famed familial familiarize famous famously fanatical fancied fanciful
  fanning fantastic fantastically fante farther farthest fascinate fascinated fascinating
  fashionable fasten fastened faster fastest fatal fateful fathered fatherly fatigued fatter fattest
  fattier fattiest faulted faulty favorable favorably favored favoring feared fearful fearing
  fearless fearlessly feasible featured featuring feeding feisty fell felled felling fenced ferment
  ferocious fertile fertilize fertilized festive fetched fetching fewer fictional fiddling fielded
  fiercely fiercer figurative figuratively figured filed filmed filtering filthy finalize finalized
  finalizing finally financed financial financially fined fineish fingered fining finite finley
  fired fireproof firmer firmest firstly fiscal fitted fittingly fixed flabby flaccid flagged
  flakier flammable flared flaring flashed flashier flatly flatten flattening flatter flattered
  flattering flattest flavorsome flavoursome flawed flawless flawlessly fleeing flexed flexible
  flexing flicked flickering flicking flinging flipped flipping floated floating flocked flocking
  flooded floored flopped flopping flossing flourished flourishing flowed flowered flowering flowery
  flown fluctuate fluctuated fluctuating fluent fluffier flung flushed flushing foamy focal focused
  foiled followed fondly fooled fooling foolish foolproof footed forbid forbidden forced forceful
  forcefully forcing forego foreign foremost forensic forested forever forewarned forged forget
  forgetful forgetting forgive forgiven forgiving forgo forgot forgotten formalized formally
  formatted formed formerly formidable forming formulaic formulate formulated formulating
  forthcoming fortify fortunate fortunately forwarded fostered fought fouled fouling founded
  foundered fractional fragile fragmented frai framed franconian frankly frantic frantically
  fraudulent fraught frayed freaked freaking freaky freed freehand freely freestanding frequent
  frequented frequently freshen freshley freshy fretted fretting frighten frightened frighteningly
  fringed frisch frisian frisky fronted fronting frowned frowning froze fruitful fruiting frustrate
  frustrated frustrating fueled fujian fulfil fulfill fulfilled fulfilling fuller fullest fumbled
  fumbling fuming functional functionally functioned fundamentally funded funfun fungal funneled
  funneling funnelled funniest furious furiously furnished furry furthermore furthest fused fusing
  fussed fussing fussy gabonese gagged gagging gained gaining galling galvanized gaping garish
  garnered gaseous gasped gasping gassed gated gathered gating gauging gave gazed gazing gbigbe
  geared gelled generalize generalized generalizing generate generated generating generative
  generically genetically gentlemanly gentler genuinely geographic geographical geological geometric
  geometrical germinate ghosted ghosting ghostly gibraltarian gifted gifting giggled giggling gilded
  gingerly glad gladly glamorous glanced glancing glassy glistening glittering global globally
  gloopy glorified glorious gloriously glossed gloved glowed glued gluggy gluing gnawing gobbled
  gobbling godly gone goodly gooey googled googling gooier goopy gorgeous gotta gotten gouged
  gouging govern governmental grabbed grabbing graced graceful gracefully gracing gracious
  graciously graded gradually graduated graduating grand grande granted granting grasped grassed
  grateful gratefully gratified gratifying gravelly gravely grazed greater greatest greatly greed
  greet greeted grenadian grew grinned gripped gripping grizzled gro groaned groaning groomed
  grooved groovy grossed grossing grouped grueling grunting guaranteed guaranteeing guarded guarding
  guessed guided guiding guilty gunned gunning gushed gushing gutsy guzzled habitable hacking hailed
  hailing hallow hallowed halted halting hampered handed handheld handing handled handmade handsome
  handsomely handwritten hanged haphazard haphazardly happen happened happier happiest happily happy
  harassed harbored harboring harden hardened harder hardest hardly hari harmed harmful harming
  harmlessly harmonious harmoniously harmonize harmonized harmonizing harnessed harnessing harping
  harry harsh harshly harvested hasten hastened hastily hatched hated hateful hating hauled haunted
  haunting hazardous hazing headfirst heady heal healed healthful healthiest heapedly hear heard
  heartbreaking heartily heavenly heavier heaviest hectic heeded heighten heightened held helped
  helpful helpfully helpless hemmed hemming hence herbaceous herded herding hereby herein hermetic
  herself hesitant hesitated hesitating hexagonal hidden higher highest highish highlighted hijau
  hiked hilarious himself hinder hindered hindering hinged hinted hinting hired hiring hissed
  historic historical historically hitam hoarded hogging hoisted hokey hokkienese holed holy homely
  homesick homey homing homogeneous homogenous homophobic honed honest honing honorable honorably
  honorary honored honoured hooded hooked hoped hopefully hopeless hopelessly hopi hoping hopped
  hopping hormonal horned horrible horribly horrid horrific hosed hospitable hospitalized hotly
  hottest hounded hounding hourly housed hover hovered hovering hugely hugged hulking humane
  humanely humanly humble humbled humbling humbly humid humorous humorously humping hunanese hung
  hungry hunted hurled hurried hurriedly hurtful hushed hydrate hydrating hydraulic hyped idealized
  identical identically identifiable identified identify identifying ideological idiotic idoma igala
  ignite ignited igniting ignorant ignore ignored ignoring illegal illegally illegible illuminated
  illustrate illustrated illustrating illustrative ilocano ilonggo imaged imaginable imaginative
  imagine imagined imagining imbued imitate imitated imitating immaculate immediate immediately
  immense immensely immerse immersed immersing immigrate immigrated immigrating imminent impacted
  impacting impair impaired impaled impart imparted impatient impatiently impeccable impeccably
  impede impeded impeding impending imperious implanted implemented implementing implied imply
  implying importantly impose imposed imposing impossibly impoverished imprecise impregnable
  impregnated impressed impressing impressive impressively imprinted imprisoned improper improperly
  improve improved improving improvise improvised improvising impure inaccurate inaccurately
  inactivate inadequate inadvertent inadvertently inappropriate inaugurated inauthentic incapable
  incapacitated inching incidentally incised incisive inclined inclusive incomparable incomplete
  inconsistent inconvenient incorporate incorporated incorporating incorrect incorrectly increased
  increasing increasingly incredible incredibly incremental incurred indeed indefinite indefinitely
  indented independently indexed indicate indicated indicating indicted indirect indirectly
  indispensable indistinguishable individualized individually indoor induce induced inducted
  inductive indulge indulged indulgent industrial industrialized industrious ineffective inevitably
  inexperienced infamous infect infected infecting infectious infinitely inflamed inflammatory
  inflatable inflate inflated inflating inflicted influenced influencing influential inform informal
  informally informational informative informed infrared infrequent infrequently infuse ingest
  ingested ingesting ingrained inhabit inhabited inhabiting inhale inhaled inhaling inherent
  inherently inherit inherited inhibit inhibited inhibiting initially initiated initiating inject
  injected injecting injure injured injuring injurious inked inking inland innermost innocently
  innovate innovating innovative insane insanely inscribed insecure inserted inserting insignificant
  insist insisted insistent insoluble inspect inspected inspecting inspirational inspire inspired
  inspiring install installed instantly instinctive instinctively instituted instituting
  institutional instruct instructed instructing instructional instructive instrumental insufficient
  insufficiently insulate insulated insulating insulted insulting insure insuring integrate
  integrated intelligent intend intended intending intensely intensified intensify intensifying
  intensively intentional intentionally intently inter interact interacted interacting interactive
  intercepted interchangeable interchangeably interconnected interested interesting interestingly
  interfere interfered interfering interlaced intermediate intermittent intermittently internal
  internally internationally interned interpret interpreted interpretive interred interrupted
  interrupting intersect intersected intersecting interspersed intertwined intervene intervened
  interviewed interviewing intimated intimately intimidate intimidated intimidating intolerable
  intolerant intoxicated intoxicating intricate intricately intrigued intriguing introduce
  introduced introducing introductory intuitive intuitively inundated invade invaded invading
  invalid invaluable invariably invasive invent invented inventing inventive inversely invert
  inverted inverting invest invested investigate investigated investigative invigorating invisible
  invitational invited inviting involve involved involving inward inwardly ironed ironic ironically
  iroquoi irregularly irrelevant irresistible irresistibly irresponsible irritable irritate
  irritated irritating isoko isolated isolating issued itemized iterate itsekiri jabbed jaded jagged
  jailed jalisco jarring jaunty jealous jealously jelled jogged joined jointly joked joking jokingly
  journeyed joyful joyfully judged judgmental judicial judiciously juiciest jumped justified justify
  kachcha kanuri kapampangan karelian kecil keenly kering keyed keying kicked kidding kidnapped
  kikuyu killed kinder kindle kindly kinky kinyarwanda kneaded knew knighted knitted knocked
  knowingly knowledgeable kolhapuri kumaoni kutchi kyrgyz labeling labelling labored laboring
  laborious lacked lacking lacy laden ladled ladling lagged laid lame laminated landed landscaped
  lapped largely largest lashed lasted lasting lastly latched latching late lately laterally
  latterly laughed laughing launched lavish lavished lavishly lawful lawfully layered lazily lazy
  lead leaded leaked leaking leaned leanest leaped learn learned learnt leased leasing led legal
  legalize legalized legalizing legally legendary legged leggy legislative legitimate leisurely
  lengthen lengthened lengthy lessen lessened lest lethal lettered levelling leveraged levied liable
  liberally liberate liberated liberating licensed licensing licked lidded lied lifelong lifted
  lifting lighted lighten lightened lighty liked likely liken likened likewise limited limitless
  limped linear linearly lingala linger lingered linguistic linked linking liquefied liquefy
  liquidate liquidated liquidy liquified listen listened literally literary littered littering lived
  lively liven lobbying lobed localize localized locate located locked lodged lofty logged logical
  logically lonely longed longest longitudinal longitudinally longtime looked looped loosened
  loosing lopsided lose losing loud louder loudly lounging loved lovely loving lovingly lowered
  lowest lowish lowly loyal lozi lubricated lubricating lucid luckily lucky lucrative luganda
  lugging luhya lumped lunar lunged luo lurk lurked lurking luscious lustrous luxurious lying lynch
  lynched macerate machined machining madden madly madurese magical magically magnetic magnetically
  magnetized magnificent magnificently magnified mailed maintain maintained maintaining majestic
  majored majoring maldivian malicious malvani manado manage manageable managed managerial managing
  mandated mandinka maneuvered maneuvering mangled maniacal manicured manifested manipulate
  manipulated manipulating manipulative manipuri manly manned mannered manning manually manufactured
  mapped marched marginal marginally marital maritime marked markedly marketable marketed marooned
  marred married marry marrying martinican marveled marvelous marwari mash mashable masked masonic
  massaging massed massing massively mastered masterful masterfully masticated matched matching
  materialize materialized materially maternal mathematical matted mattered maturing mauritanian
  maximal maximize maximized maximizing meaningful meaningless meant measurable meatier meatiest
  mechanical mechanically mechanized mediated medically medicated medicinal mediocre melded
  melodious memorable memorize memorized memorizing mended menstrual mental mentally mentioning
  merah merciful mercifully mercurial mere merely merge merged merrier merrily merry messed messier
  messy metabolic metabolized metallic metered metering methodical methodically meticulous
  meticulously microwaving mighty migrate migrated migrating mildish mildly mimicked mimicking
  minang minded mindful minding mined mineiro mingle mingled minimal minimally minimize minimized
  minimizing ministerial miraculous miraculously mired mirrored mirroring miscellaneous miserable
  miserably misleading misleadingly misplaced missed missing mistaken mistakenly misunderstood
  misused mitigate mitigated mitigating mixted moaned moaning mobilize mobilized mobilizing mocked
  mocking mockingly modeled modelled moderated moderately moderating modernize modernized
  modernizing modestly modified modify modifying modular modulate modulated modulating moisturize
  moisturizing moldable moldy molecular molida molido molten momentarily momentous monegasque
  monetary mongering monitored monthly monumental moonlighting moored morado morally moravian
  moreover mortally mothering motherly motivate motivated motivational motorized mouldable mouldy
  moulu mountainous mounted mouthed mouthing moved moving mucking muddy muffled mugged mughlai multi
  multinational multiplicative multiplied multiply multiplying multipurpose munching municipal murky
  muscled muscular mused musically mustered musty mutated muted muting mutual mutually mysterious
  mysteriously mystical nailed nailing naive naked namely napping narrowed narrower narrowest
  narrowly nasty nationalized nationally nationwide naturalized naughty naval navigate ndebele
  nearby neared nearer nearest nearing necessarily necessitate necessitated necessitating needful
  needing needless needlessly negate negated negating negatively neglected neglecting negligent
  negligible negotiable negotiate negotiated negotiating negra neighboring nervous nervously nested
  nesting nestled networked networking neural neurological neutralize neutralized neutralizing
  nevertheless newari newer newest newly nicely nicer nicest nicking nifty nigerien nightly nipping
  nodded nodding noisy nominate nominated nonetheless nonporous nonsensical normalize normalized
  normalizing northeastern northwestern nosed nostalgic notably noted noticeable noticeably noticed
  noticing notified notify noting notional notorious notoriously nourish nourished nourishing
  nuclear nudged nudging numbered numeric numerical numerically numerous nupe nursed nurtured
  nutritional nutritionally objected objecting objectively obligate obligated obligatory oblige
  obliged obliging obliquely obliterate obliterated obscene obscure obscured obscuring observable
  observant observational observe observed observing obsess obsessed obsessing obsessively obsolete
  obstructed obtain obtainable obtained obtaining obvious obviously occasional occasionally
  occasioned occitan occupational occupied occupy occupying occur occurred occurring octagonal oddly
  offend offended offending offensively offered officially officiate officiated offsetting offshore
  olden older oldest omitting ongoing onward oozy openly operable operate operated operating
  operational operationally opinionated opportune oppose opposed opposing oppressed opted optical
  optimal optimistic optimize optimized optimizing optinal opting orbital ordered ordinarily
  organised organizational organize organized organizing orientated oriented originate originated
  originating oriya ornamented ornate oromo orthodox orthogonal outdated outed outermost outfitted
  outgoing outlined outlining outlying outraged outrageous outrageously outright outstanding
  outstretched outward outwardly overbeat overboard overboil overcome overcoming overcook
  overcooking overcrowd overcrowded overcrowding overdo overdoing overdone overdose overdue overfill
  overfilled overflowed overflowing overhanging overheat overheated overlapped overloaded
  overloading overlooked overlooking overly overlying overmix overmixed overpower overpowered
  overrated oversee overshadowed oversize overt overtake overtly overturned overturning overwhelm
  overwhelmed overwhelming overwhelmingly overwhip overworked owing owned owning oxidise oxidize
  oxidized oxidizing oxygenated paced pacify padang padded paddled paddling paid pained painful
  painfully painted paisa pamper pampered paneled panelled panned panning paraded parading
  paralleled paralyzed paramount parboil parental parenting parked parliamentary parse parsing
  partake partaking parted participate participated participating partitioned partnered partnering
  partying pashtun passed passionate passionately passively pasted pasteurise pasteurize patagonian
  patched patented patently pathetic patiently patriotic patronize patronizing patterned patterning
  patting paused pausing paved payed paying peaceful peacefully peaked peaking pecking peculiar
  peculiarly pedaling pediatric peeked peeking peela peeping peered peering pegged pegging pelvic
  pending penetrate penetrated penetrating penned perceive perceived perceiving perceptible
  perceptive perfected perfecting perforate perforated perform performed perilous periodic
  periodically perish perished permanent permanently permeate permeated permissible permissive
  permitted permitting perpetual perpetually perpetuate perpetuated perpetuating perplexed persevere
  persist persisted persistent persistently persisting personable personalised personalize
  personalized personally persuade persuaded pertaining pervade pesky petit petitioned petitioning
  petrified phased phasing phenomenal phenomenally philosophical phoned phoning photographed
  photographic photographing phrased physical physically physiological picant picketing pickling
  picky pictured picturesque piercing piled piloted pinching pinged pinging pinker pinned pinoy
  pioneered pioneering pippy piqued pirated pithy pitied pitiful pivotal pivoted pivoting placing
  plagued plainly planetary planing planned planted plastered plausible played playful playfully
  plead pleaded pleasant pleasantly pleased pleasurable pleated plentiful pliant plotted plotting
  pluck plucking plugged plummeted plummeting plunged plunging poach pocketed pocketing podcast
  poetic pointedly pointing pointless poised poisoned poked polar polarized polarizing policed
  policing polite politely political politically polling polluted ponder pondered pondering pooled
  pooling poorer poorly popular popularized popularly populate populated populous porous portray
  portrayed posed posited positional positioned positively possess possessed possessing postal
  posted postponed potentially potting pouting powered powerful powerfully powering practicable
  practical practically practiced practicing practise praised praising pray prayed praying preach
  precede preceded precious precise precisely precooking predict predictable predictably predicted
  predicting predictive predominant predominantly predominate preferrable preferrably preferring
  prefry pregnant preheat preheating premature prematurely premiered premiering preparing prescribe
  prescribed prescribing prescriptive presentable presented presenting presently preserve preserving
  preset preside presided presidential presiding pressured pressuring pressurized prestigious presto
  presumably presume presumed presuming pretended prettier prettiest prettily pretty prevail
  prevailing prevalent preventable prevented preventing previewed priced priceless pricey priciest
  pricy prided priestly primal primarily primary primed primitive princely principally principled
  printable printed pristine privately privatize privatized privileged prized probed probing
  problematic procedural proceed proceeded proclaimed procure procured procuring prodded produce
  produced producing productive productively professionally profiled profitable profitably profited
  profiteering profiting profound profoundly profusely programmed progressed progressing
  progressively prohibit prohibited prohibiting prohibitive prohibitively projected projecting
  prolific prolong prolonged prolonging prominent prominently promised promising promote promoted
  promoting promotional prompted promptly prone pronged pronounce pronounced pronouncing pronto
  propagated propel propelled propelling properly proportionally proportionate proportionately
  proportioned propose proposed proposing propped propping prosecute prosecuted prospective
  prosperous protect protected protecting protective protested protesting protracted protruding
  proud proudly prove proved proven provided provident providing provisional provisioning provoke
  provoked prudent pruned prussian psychiatric psychological publicize publicized publicly publish
  published puffy pulmonary pulsating pulverize pummel pumped pumping punched punching punctuated
  punctured puncturing punish punished punishing punted purely purest purify purifying puritanical
  purposed purposeful purposefully purposely purring pursuant pursue pursued pursuing putih puzzled
  puzzling pyramidal quadrupled qualified qualify quantitative quarterly quasi quebecoi quechua
  quench questionable questioned quicken quickest quickly quietly quilted quintessential quirky quit
  quitting quoted quoting raced racial radiant radiate radiated radiating radically radioactive
  radioed rafting raged ragged raging raided raiding rained raining rainy raked raking rallado
  rallied rally rammed ramming rampant rancid random randomized randomly randy rang ranged ranging
  ranked rapidly raping rapped rapping rare rarely rarer rarest rated rationalize rationalized
  rationally rattled ravaged raved reached react reacted reacting reactivate reactivated reactive
  readily readjust realistic realistically realize realized realizing reap reaped reaping reappear
  reappeared reapply rearrange rearranged rearranging reasonable reasonably reasoned reassemble
  reassembled rebelled rebelling rebounded rebounding rebuild rebuilt recalled recalling recede
  receded receivable receive received receiving receptive recessed recite recited reciting reckless
  recklessly reckon reckoned reclaimed recognise recognised recognizable recognize recognized
  recognizing recommending reconcile reconciled reconsider reconstruct reconstructed reconstructing
  recorded recover recovered recovering recreate recreated recreating recreational recruited
  recruiting rectangular rectified rectify recurring recyclable recycle recycled redacted redeem
  rediscovered redistribute redistributed redundant refer refereed referenced referencing referred
  referring refill refilled refinance refine reflect reflected reflecting reflective reformed
  reforming refrained refresh refreshing refreshingly refrigerating refurbished refused refusing
  regain regained regal regarded regarding regional regionally registered registering regretful
  regretfully regretted regretting regularly regulate regulated regulatory reheat reheating
  reinforce reinforced reinforcing rejected rejecting rejoice rejoiced rejuvenate rejuvenated
  rejuvenating relate related relating relational relatively relax relaxed relaxing relayed release
  released releasing relentless relevant reliably relied relieve relieved relieving religiously
  relinquished relocated reluctant reluctantly rely relying remained remanded remarkable remarkably
  remarked remarking remedial remember remembered remind reminded reminding reminisce reminiscent
  reminiscing remodeled remotely removable rename renamed renaming render renew renewable renewed
  renewing renovated renowned rented reopen reopened reopening repaired repairing repay repeatable
  repeated repeatedly repel repelled repelling repetitive replaceable replenish replenished
  replenishing replicate replicated replicating replied reply replying reported reportedly represent
  representational represented representing repressed reprinted reprocessing reproduce reproduced
  reproducible reproducing reproductive repulsed reputed reputedly requested requesting requiring
  requisitioned rescued rescuing reseal researched resembled reserving resetting reshape reside
  resided residential residing resift resign resigned resilient resist resistant resisted resisting
  resolute resolutely resolved resorted resorting resourceful respectable respected respectful
  respectfully respecting respiratory respond responded responding responsible responsive restart
  restarted restarting restful restless restore restored restoring restrain restrained restraining
  restrict restricted restricting restrictive restructured restructuring resulted resulting resumed
  resuming resurrected retaining retire retired retiring retract retractable retracted retreating
  retrieve retrieved retrieving returned returning reunited reuse reused reusing revamped reveal
  revealed reversed reversing revert reverted reviewed reviewing revised revisit revisited
  revisiting revive revived reviving revolve revolved revolving rewarded rewarding rework reworked
  reworking rhymed rhyming rhythmic rhythmically richest richly ridden ridding ridged ridiculed
  ridiculing ridiculous ridiculously rigged righteous rightful rightfully righting rightly rigid
  rigidly rigorous rigorously rimmed ringed rip ripen ripping rippled risen risked risking risky
  roared robbed robbing rocketed rode roja romancing romantically roofed rooming rooted rooty roped
  rotate rotated rotating rotational rotted rotten roughed rougher roughing roughy roundly routed
  routinely routing rowed royally rubberlike ruffled rugged ruined ruled rumbled rumored runniest
  ruptured rushed rusted rustically ruthless sacred sacrificed sacrificial sacrificing sadly safed
  safely safer safest sagging sahelian said sailed saintly salaried salivating saltiest saluted
  saluting salvaged salvaging sampled sanctioned sanded sanding sang sanitary sanitized sank sappy
  sarcastic sarda sardinia sardo sassy satisfactorily satisfactory satisfied satisfy satisfying
  saturate sauted savoyard sawed sawing scalping scaly scanned scarce scarcely scared scaring
  scarred scarring scary scenic scheduled scheming scholarly scientific scientifically scolded
  scoopable scooping scoot scorched scoured scouted scrambling scratched screamed screened screwed
  scribbled scribbling scrimp scrolled scrolling scrumptious scrupulous sculpt sculpted sculpting
  sculptural scummy sealed seamless searched searching seasonally seated seca secco secluded
  seconded secondly secrete secreted secretive secretly secure secured securely sedimented seductive
  seductively seemed seeming seemingly seen seep seeped seeping segar segregated seismic seize
  seized seldom selected selecting selective selectively selfish semicircular send sensational
  sensed sensible sensibly sensory sensual sentenced sentencing sentimental separable separating
  seperately sequenced sequencing sequential sequentially serene serious seriously serrated
  serviceable serviced sever severe severed severely sewed shabby shaded shadowed shady shaggy shaky
  shallower shamed shameful shamefully shameless shamelessly shaming shanghainese shapeable shapely
  shared sharpen sharpening sharper sharpest sharpish sharply shatter shattered shaven sheared shed
  sheer sheltered sheltering shelved shelving shied shielded shifted shining shipped shocking
  shockingly shook shooting shopped shorted shorten shortened shortest shorting shortly shouted
  shoved shoveling shoving showed showered showering showy shreded shrivel shriveled shrouded shrunk
  shrunken shuddering shuffle shuffled shut shuttered sichuanese sickly sided sideway sighed sighing
  sighted signaled signalled signalling signed significant significantly signify signifying silenced
  silent silently silesian silkier silly simpler simplest simplified simplify simplifying simulate
  simulated simulating simultaneous simultaneously sincere sincerely sinewy sinful sing singled
  singling singly sinhalese sinister sinned sip siphoned sipped sipping sired sited siting situated
  sizzled skated skeptical sketched sketching skewed skilled skillful skillfully skimp skinnier
  skipped skipping skirted skirting slammed slamming slanted slapped slapping slashing slated
  slaughtered sleek sleepy slept sliding slighted slightest slimmer slimy slippery slipping slited
  slither slitted sloppy sloshed slotted slowed slower slowest slowly sluggish slumped slumping
  slurp slushy smacked smarter smartly smash smeared smelled smiled smitten smokier smoldering
  smoothed smoothest smoothing smoothish smoothly smothering smudged snagged snapping snappy
  snatched snatching snazzy sneaked sneaking sneaky sneezed sniping snowed snowing snowy snuck
  snuggled snugly soapy soared sobbed sober socialize socialized socially societal softest soiled
  solar soldered solely solider solidified solidify solidly solve solved someday somehow someplace
  sonic sookha soon soothe soothing sophisticated sorely sotho sought soulful sounded soundly soupy
  sourest southeastern sowed sowing sown spaced spanked spanned spanning spared sparingly sparked
  sparking sparse sparsely spatial spayed speak specialised specialize specialized specializing
  specially specifically specify specifying spectacularly speculative sped speed speedy spend spent
  spewed spewing spherical spiciest spied spiking spilled spilling spilt spiny spiraling spiralling
  spirited spiteful splashed splattered splendid splendidly splintered spoil spoiled spoilt spoken
  sponsored sponsoring spontaneous spontaneously spooked spooky spoonable sporadic sporadically
  sported sporting spotless spotlessly spotted spottier spottiest spouting sprayed springing spurred
  squarely squaring squashy squatted squeaking squeaky squeamish squirting stabbed stabbing
  stabilize stabilized stacked stacking staffing staged staggered staggering stained stainless
  staked staking stalky stalled stamped stamping standardize standardized stapled starchier stared
  staring stark starkly starred starring started starved stashed stately statewide stating
  stationary stationed statistical statistically statutory stayed staying steadier steadily steamy
  steered stellar stemming stepped stepping sterilize sternly stickier stiffen stiffened stimulate
  stimulated stimulating stinking stitched stocked stodgy stoked stoking stolen stomped stomping
  stonewall stony stood stopped stoppered storied storing stormed storming stowed straddling
  straighten straightened straightening straightforward stranded stranding strange strangely
  strapped strapping strategic strategically strayed streaked streaking streamed streamline
  streamlined streamlining strengthen strengthened stressed stressful stressing stretched stretchy
  strewn stricken strict strictly strikingly stringing strive stroked strongly struck structural
  structurally structured structuring struggled struggling strung stubborn stubbornly stuck studied
  stumbled stumped stun stunned stunning stunningly stupidly sturdier sturdily styled styling
  stylish styrian subbed subdivided subdue subdued subjected subjecting subjective subjectively
  sublime submerge submerged submerse submissive submit submitted submitting subscribe subscribed
  subscribing subsequently subside subsided subsidize subsidized subsidizing substantial
  substantially substantiate substantiated substitutable subtly subtract subtracted subtracting
  suburban succeed succeeded succeeding successful successfully successive successively sucked
  sudden suddenly sufaid suffer suffered sufficiently suggest suggesting suggestive suing suitably
  suited sukha sulfuric summed summery summing summoned sumptuous sundanese sundry sung sunk sunken
  sunny superb superficial superficially superfluous supervise supervised supplemental supplemented
  supplementing supplied supply supported supportive suppose supposed supposedly supposing suppress
  suppressed supremely surely surfaced surged surgical surgically surly surpassed surprised
  surprising surprisingly surreal surrendered surrounded surveyed survive survived surviving
  susceptible suspected suspecting suspend suspended suspending suspenseful suspicious suspiciously
  sustain sustained sustaining swallow swallowed swamped swapped swapping swayed swaying swear
  sweating sweetly swelled swept swerved swift swiftly swilled swiped swiping swirling swished
  switched swooped swooping swore sworn sylheti symbolic symbolically symbolize symbolized symmetric
  symmetrical sympathetic sync synchronized synonymous synthetic systematic systematically systemic
  tacked tackled tackling tacky tactful tactical tagged tagging tailgating tailored tainted tajik
  taken talented talked taller tallest tamed taming tamped tampered tangible tangled tangling tanked
  tanking tanned tantalizing taped tapered targeted targeting tarnished tarred tasked tasking tasted
  tasteful tastefully tastier tastiest tatar tattered taught taxed taxing teamed teaming teared
  tearful teased technically technological technologically tedious teenage teenaged teetering
  telegraphed telephoned televised temperamental temperate temporarily tempt tempted tempting tended
  tendered tenderer tendering tenderize tenderly tensed termed terminate terminated terraced
  terrible terribly terrific terrified terrifying tested testified testify testing textured thanked
  thankful thankfully thanking thankless theological theoretical theoretically thereabout thereafter
  thereby therefore therein thermally thickest thinley thirdly tho thorough thoughtful thoughtfully
  threaded threaten threatened threatening threw thrice thrifty thrilled thrilling thrive thrived
  thriving throwing thrown thru thundering thunderous thus ticked ticketed ticketing tickled tidal
  tidying tighten tightened tighter tigrinya tiled tilted tilting timeless timely tinged tiniest
  tinkering tinted tipped tipping tipsy tiring titanic titled tobagonian toiled toiling told
  tolerable tolerant tolerate tolerated tolerating tolling toned toning took tooling toothed topical
  topple toppled toppling torched totaled totaling totalled totalling toting touched toughen toured
  touring touted touting towed towering towing toyed traced tracked traded trademarked trafficking
  tragic tragically trailed trained transcribed transferable transferred transferring transform
  transformed transforming transfused transiting transitional transitioned transitioning translate
  translated translating transmit transmitted transparent transparently transpired transported
  transporting transylvanian trapped trashed trashing traumatic traveled travelled treading
  treasured treated treating trembled tremendous tremendously trended trending triangular tribal
  tricked trickier tricking trickled trickling tricky tried triggered triggering trini tripled
  tripped tripping trivial trolled troubled troubleshoot troubleshooting troublesome troubling truly
  truncated trusted trusting trustworthy truthful truthfully trying tswana tucked tucking tufted
  tugged tugging tulu tuned tunneling tunnelling turkmen tutu tweaked tweaking tweeted tweeting
  twiggy twinning twirling typed typical ubiquitous udupi ultimately unable unacceptable unanimous
  unanimously unappealing unarmed unattached unattended unattractive unauthorized unaware unbearable
  unbearably unbeatable unbelievable unbelievably uncapped uncertain unchanged unchecked unclean
  unclear unclumped uncolored uncomfortable uncomfortably uncommon uncommonly uncomplicated
  unconstitutional unconventional uncorked uncover uncovered undamaged undefeated undercook
  undercooked undercover underdeveloped underdone underestimated underestimating undergo undergoing
  undergone underlined underlining underly underlying undermine undermined underneath underrated
  underscored understand understandable understandably understood undertake undertaken underwater
  underwent undeveloped undisturbed undone undoubtedly undressing undying unearthed unequal uneven
  unevenly unexpected unexpectedly unexpired unfair unfamiliar unfilled unfinished unfit unflowered
  unfold unfortunately unfurled ungreased unhappy unhinged unidentified unified uniformed uniformly
  unify unifying uninterrupted unionized unique uniquely unlawful unleashed unlikely unlimited
  unlisted unloaded unlock unlocked unlocking unlucky unmanageable unmilled unmistakable
  unmistakably unmold unmould unmoved unnamed unnecessarily unnecessary unobtainable unofficial
  unorthodox unpack unpacking unpaid unpalatable unpicked unpleasant unplug unplugged unpopular
  unpounded unprecedented unpredictable unprepared unravel unraveled unraveling unreal unrealistic
  unreasonable unrelated unreliable unroll unrooted unsatisfied unsealed unsightly unstable unstrung
  unstuck unsuccessful unsuitable unsuited unsure untangle untangled untidy untouched untraditional
  unty unusable unused unusual unusually unveil unveiled unwanted unwavering unwieldy unwilling
  unwind unwinding unworkable unwrap unzip unzipped upcoming updated upended upgraded upgrading
  upheld uphold upload uploaded uploading upped uppermost upping upscale upsetting upstanding
  upstream upturned upward upwardly urban urbanized urged urgent urhobo urinate urinating usable
  useable useful usefully useless utilised utilize utilized utilizing utter uttered uttering utterly
  vacant vacate vacated vacuuming vague vaguely valid validate validated validating validly valued
  valuing vanish vanished vaporized variously varying vascular vast vastly vegetative veiled veined
  vented ventilated ventured venturing veracruz verbal verifiable verified verify verifying
  versatile vetted vetting viable vibrant vibrate vibrating vicious viciously victimized victorious
  viewed vigilant vigorous vigorously vinegarish violate violated violating violent violently
  virtual virtually virtuous visayan visible visibly visited visual visualize visualized visualizing
  visually vital vitally vivid vividly vocational voiced voided volcanic voluntarily volunteered
  volunteering voluptuous voted votive vouch vulgar vulnerable vying wacky wadded waged waging
  waited walked walled walling walloon wanna wanting warmest warmly warn warned warped warranted
  warring washable wasted wasteful wasting watched watchful watered watertight waved wavered waxier
  wayward weaken weakened weaker weakest weakly wealthy weary weathered weathering weaved webbed
  wedded weeding weedy weekly weep weirdly welcomed welcoming welded welling went westphalian
  whaling whatsoever wheeled wherein whimsical whined whining whispered whistled whiter whoever
  wholly whooped whooping wicked wickedly widely widen widened wider widespread widest wield wielded
  wielding wiggling wildly wilful wilfully willed willful willfully willingly wimpy winded windy
  winged winked wintering wintry wiping wired wise wisely wished wishful withdraw withdrawing
  withdrawn withdrew wither withered withhold withstand withstanding witnessed witnessing witty
  wobbling wobbly wolof womanly won wondered wonderful wonderfully wondering wooded wooed woolly
  worded wore workable worldly worldwide worn worried worsened worshiped worshipful worshiping
  worshipped worshipping worthless worthwhile wounded woven wowed wrecked wrestled wringing written
  wronged wrongful wrongfully wrongly wrote yanked yanking yearly yelled yemenite younger youngest
  youthful yucatecan zipped zipping zippy zoned zoomed zooming
