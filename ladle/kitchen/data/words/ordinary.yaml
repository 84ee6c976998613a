# Everyday English that may stand in a line's notes, as stems with spaces between them. Model-checked.
# Most are common words that have no food, plant, animal, body or substance sense in WordNet 3.0
# (Princeton University), picked from recipe text and by their frequency in wordfreq (Robyn Speer,
# CC BY-SA 4.0); the rest are model-written. They count for less than harmless.yaml: not where the
# name of a food would stand.

ordinary: >
  abandon abandoned abbey abbreviated ability able aboard abridged abroad absence absent absolute
  absolutely absorb absorbed absorbency absorbing absorption abundance abundant academic academy
  accelerate accelerated acceleration accept acceptance accepted access accessed accident
  accidentally accommodate accommodated accomplish accord accordingly accordion account
  accountability accounted accounting accrued accumulated accuracy accurate accurately accused
  accustomed achieve achieved achieving acquire acquired acquiring acre acted actively activity
  actor adapt adapted additionally address addressed addressing adequately adhere adhered adjourned
  adjustable adjusting adjustment administration administrative admire admired admission admit
  admitted admittedly adopt adopted adopting advanced advancing advantage adventure adventurous
  adversely advertising advice advisable advised aerate aesthetic affair affect affected affecting
  afflicted afford afforded aforementioned afraid afternoon aftertaste afterward agency agenda
  aggravated aggression aggressive aggressively agitate agitated agree agreed agreement agricultural
  aided aiming aircraft airing airport airtight airy akin alarm albedo album alert alien aligned
  alignment alike alive alleged allegedly allegiance alliance allowance allowed allowing alright
  alter altered alternate alternating alternation altitude altogether amassed amazing amazingly
  ambition amended amplified amuse analog anchored android anger angled angry animated animation
  annexed annihilated anniversary announced annoying annually answer answered answering anti
  anticipate anticipated antiquated antique anvil anxiety anymore anywhere apartment aperture aphid
  apothecary apparent apparently appeal appealed appealing appear appeared appearing appetizing
  appliance applicable application applied apply applying appointed appointment appreciate
  appreciated apprehended approach approached approaching appropriately approval approved
  architecture archive archived arena arguably argue argued argument arise arising army arose
  arranged arrangement array arrest arrested arrive arrived arsenal artful artfully article
  artificially artist artistic artistically asked asking asleep aspect assemble assessment asset
  assign assigned assimilated assist assistance assistant associate associated association assume
  assumed assuming assumption assure atmosphere atop attach attachment attack attacked attacking
  attempt attempted attempting attend attended attending attention attitude attract attracted
  attracting attraction attractive attractively audible audience audio augmented august author
  authority authorization auto automated automatic automatically availability avenue avoided
  avoiding awarded aware awareness awesome awful awhile awkward awkwardly awl backfired background
  backup backward badge badly baffled bail bailed bakery balanced balancing balcony bald balloon
  bank banked banking banned banning barbecuing bargain barred barrel baseball basement basically
  basketball batchwise bath bathing bathroom battle bazaar beach beacon beaded beamed beast beater
  beautiful beautifully beauty became become becoming bedroom began begin beginning behalf behavior
  behaviour behold belief believed belong belt bend bending beneath benefit benefited beside
  betrayal biased bible bike billiard billion biological birth blacked blacken blackness bladed
  blame blank blast blasted blaze bled bleed bleeding blemished blew blinded blindfolded blink
  blinked blister bloated blocked blocking blog blot blow blowing blown blunt blurred bodega bodily
  bold bolder boldly bolt bombarded bonus book boom boosted boot booted border bordered bored boring
  boss botanically bother bottling bottomed bounced boundary boutique bowed bowled bowling boyfriend
  brace braced bracket braise brave breach breached breadmaking breaking breathe breathed breed
  breeze brewery brewing brief briefly brighten brighter brightly brightness brilliant brimmed
  bringing briskly broadcast broadcasting broadened broadly broil broke brother brought bucket bump
  bumped bumper bumpy bunched bunker burden burdened bureau buried burn burned burner burning burp
  burst bursting bury business busy butchered buying buzz buzzed cabin cabinet cable calendar
  calibrated call calling calm calmed camera camp campaign camped campfire camping campus cancel
  canceled cancelled candidate canning canoe capability capable capital capitalized capped capture
  captured capturing caramelize caramelizing carbonation card care career careful carefully carriage
  carried carry carrying cart cash cast casting castle casually catch catching category catered
  cause caused causing caution cautious cautiously cave caved cease ceiling celebrate cell cellar
  cent centered centerpiece centralized centrifuge ceramic ceremony certain certainty certificate
  chain chained chair chairman challenge champion championship chance changed changing character
  characteristic charge charged charging charming chart chased chasing cheapest cheaply cheat
  cheater cheating checked checker checkerboard checking cheering cheesemaking chemically chemist
  chessboard chewier chic chief childhood chimney choked choosing chope chose church cigar cigarette
  circled circuit circular circulate circulated circulation circumference circumstance cited
  citizenship civil civilised civilization civilized claggy claimed claiming clapped clarify clarity
  clash clashed clasp class cleaner cleansed clearance cleared clearer clearing clearly cleaver
  clench click clicked clicking client climate climb climbed climbing clinched clinical clip clock
  clocked clockwise clogged clogging closely closer closest closet closing closure clothed clothing
  clouded clue clumping clustered clutch coaching coagulate coagulated coarsest coast cobweb code
  codified cohesive coiled coincided coincidence collapse collapsing collar collect collected
  collecting collection collective collectively college collided colloquially colonized colorful
  colourful combat combining comedy comfortable comfortably comic coming command commanded
  commanding commenced comment commission commit commitment committed committee communicate
  communicated communicating communication community compact compacted company comparatively compare
  compared comparing comparison compartment compass compassion compensate compensation compete
  competition competitive complete completed completing complexity compliance complicated
  complimentary component compost composting comprehend comprehensive compress computer conceal
  concealed concentric concept concern concerned concerning concert concluded conclusion condemn
  condemned condensation condition conditioned conditioning conduct conducted conducting confidence
  confident configuration confined confirm confirmed confirming conflict confused confusingly
  congested conjunction connect connected connecting connection conquer conquered conscience
  consecutive consent consequence consequently conservation conservative considerably consideration
  considered considering consist consistence consistently console consolidated constant constantly
  constitution constitutional constrained construct constructed construction consume consumed
  consumer consuming consumption contact contacted contaminate contaminated contemplated
  contemporary contempt contest context continually continuation continue continued continuing
  continuity continuous continuously contract contracted contraption contrary contrast contribute
  contributed control controlled controlling convection convenience convenient conveniently
  convention conventional conversation conversely convert converting convey conveyed convinced
  convoluted cooktop coordinate coordinated coping copious copy cord corked corner cornered
  corporate correct corrected correction correctly correspondence corrugated corrupt corrupted
  corruption cost costing costly council counted countertop counting countryside county coupled
  courage courtesy cousin coverage cracking crackle cradle crammed cramped crank crashed crashing
  crawly crayon creaminess crease create created creating creation creative creature credibility
  credit creek creepy crew cried crime crispier crispiness crispness crisscross critical critically
  criticism critter crop crowd crowding crucial cruelty cruise crumbliness crunchier crying
  crystalize culminated cultivar cultural curb curdling curious currency current currently curtailed
  curve curved customary customer customize customized cute cutoff cutout cycle cycling cylindrical
  dabbled daily damage damaged damaging dance dancing danger dangerous dare daring darken darkened
  darkness dashed data dated daughter dawn dawned dazed deactivated dead deadly deaf dear death
  debate debone debt debut decade decant decay deceased decently decentralized decided deciding
  decimated decision deck decked declared decline declined declining declumped decoction decorated
  decorative decoratively decreased decreasing dedicated dedication deepened deeper deepest deeply
  default defeat defect defence defend defending defense defensive deficit define defined definition
  deflate deflation deformed deforming defrosting degraded degrease delay delayed delete deleted
  deliberately delighted delightful deliver delivered delivering delivery demand demo demonstrate
  demonstrated demonstrating denied denim densely denser density deny department dependent depleted
  deploy deployed deposit deposited depressed depressing depression depressurise depressurize
  depressurizing deprived depth deputy derived descended descent describe described describing
  description deserve design designed desire desk despair desperate desperately destroy destroyed
  destroying destruction detail detailed detained detect detected deteriorated determination
  determine determined detonated devastated devastating develop developing development device
  devolve devoured diagram dial died differ difference differential differentiated differently
  difficult difficulty diffusing digest digested digging digital dignified dignity dilapidated dime
  dimension diminish diminished dined dining diplomacy direct directing directly director disabled
  disadvantage disagreement disappear disappeared disappointed disapprove disaster discarding
  discernible discipline disclose disclosed discoloration discolored discolour discolouration
  disconnected discontinued discount discover discovered discovering discovery discretion
  discriminated discrimination discuss discussed discussion disease disguise disguised disgusted
  disgusting dishcloth disinfect disintegrate disintegrating dislocated dismantled dismiss dismissed
  disorder disordered dispatch dispatched dispense disperse dispersed displace display displayed
  displaying disposable disposal dispose disposed disposing disqualified disrupted dissipated
  distance distillery distinct distinction distinctly distinguish distinguished distorted distribute
  distributed distributing distribution district disturbed disturbing ditch ditched dive diversified
  diversity dividend dividing division divot diwali doctor document documentary dollar domain
  domesticated dominance doneness door dosage dose doubled doubt douse downhill download downtown
  downward drafty drag dragged dragging drama dramatic dramatically drape draped drastically draw
  drawing dreaming drenched drew drifted drink drinkable drive driven driver driving droplet dropped
  dropper dropping drove drown drowning drugstore dryness dual dude dull dump dumped dunk dunked
  duplicated duration dynamic earliest early earn earned earthen earthenware earthiness ease eased
  easing echo echoed eclipsed economic economically edged edit edited editing edition editor
  educated education educational effective effectively effectiveness efficacy efficiency efficient
  efficiently effort ejected elaborate elaborated elected election electric electrical electricity
  electrified electronic elegant elementary elevate elevated elevation eligibility eligible
  eliminate eliminated eliminating elite elsewhere email embarked embarrassment embedded ember
  embrace embraced embracing emerge emerged emergency emerging emigrated emitted emotional
  emotionally employ employed employee employing employment emporium emptied emulsified emulsify
  enable enabled enabling encase encased enclose enclosed enclosing encourage encouraged ended
  ending endurance endure endured enduring enemy energized engage engaged engagement engaging engine
  engineer engineering engraved engulfed enhance enjoying enjoyment enshrined ensue ensuring
  entangled enter entered entering enterprise entertainment enthusiasm entitled entrance entrenched
  entry environment environmental epic episode equality equalize equally equated equilateral
  equipped equity eradicated erase erased eraser eroded erroneously error erupted escalated
  essentially establish established establishing establishment estate estimate estimated etched euro
  evacuated evaporate evenness event eventually everywhere evicted evidence evil evolution evolve
  evolved evolving exacerbated exact exalted examine examined examining excavated exceed exceeding
  exceedingly excellence exception exceptionally excessive excessively exchange exchanged excited
  exciting exclude excluded exclusive exclusively excuse execution executive exercise exercised
  exercising exert exerted exhibit exhibited exist existed existence existing exit exited expand
  expanded expanding expansion expect expected expecting expedition expel expense experience
  experienced experiencing experimental experimentation expert expiration expired expiry explain
  explained explanation explicitly explode exploded exploit exploited explore export exported expose
  exposed exposing exposure expressing expression extend extended extending extension extensive
  extensively extent external extinguished extracted extracting extractor extraordinarily
  extraordinary extreme eyeball eyeballed eyedropper fabric facilitate facilitated facility fact
  factory faculty fade faded faff fail failed failing failure fair fairness faith fall fallback
  fallen falling false familiar famous fantastic fantasy farmstand farther fashion fasten fastened
  faster fastest fate fattest fattier fattiest faucet fault favor favored favour fear federal
  feedback feeling fellow felt fence fenced festival festive fetched fewer fiercely fiercer fight
  fighter fighting filed filing filter final finalized finally finance financially finding
  fingernail fingertip firebox fireplace fireproof firmer firmness firstly fitness fitted fitting
  fixed fixing fixture fizz flaccid flakier flared flash flashed flashier flashing flask flatten
  flattening flatter flavorsome flavoursome flawed fleet flex flexibility flexible flick flight
  flock flood flooded flooding floor flourished flow flowed flowing fluff fluffier flushed foamy
  focus focused focusing foiled followed foolproof footage football forage forager foraging force
  forced forcefully forcing forearm foreign foremost forested forever forget forgetting forgiving
  forgo forgot forgotten formal formally format formation formatted formed formerly forming forth
  fortnight fortunately forum forward fought fouled foundation founded fracture fragmented fragrance
  framework franchise frankly fraught freed freedom freely freight frequency frequent frequently
  friday front froth fudgy fulfill fulfilled fulfilling fume function functional functionality
  functioned functioning fund fundamental fundamentally funded funding funnel funnelled funny
  furnace furniture furthermore fused fuss fussy future gadget gain gained gaining gallery
  galvanized gang garnered gash gate gated gather gathered gathering gauge gave gaze gear geared
  generated generation genetic genetically genius genuinely genus getting gift girl girlfriend girth
  giving gladly glance glanced glassy glimpse glisten glistening global globally gloopy gloppy
  glorified gloss glow glowing glut goal going golf gone goodly goodness goodwill gooey gooier goopy
  gorgeous gotten government governor grab grabbed grabbing gradually graduate graduated graduating
  graininess granted granting grasp grasped grasping grateful grave gravel gravity greater greatest
  greatly greatness greed greengrocery greet greeted greeting grew grid griddling grip gripped gross
  grossed growing growth guarantee guaranteed guard guess guesstimate guide guided guideline guiding
  guilty guitar hacksaw hailed hall halloween halo halt halted hammer hampered handed handle handled
  handling hang hanged hanging haphazardly happen happened happening happily happiness happy harbor
  harbour harden hardened harder hardest hardly hardware harm harmful harmlessly harmony harness
  harvest harvested harvesting hassle hastily hatch hatched hatchet hate haul hauled haven hazardous
  heal healed healing health hear heard heartbeat hearth heater heavier heaving hedge height
  heightened held hello helped helpful hence herbalist herein hexagon higher highest highlight
  highlighted highlighting highway hike hiking hill hinged hinted hire hired historic historical
  historically history hitting hob hoisted holding hollow homebrew homebrewing homeland hometown
  homogeneous homogenous honed honest honor honored honour honoured hook hooked hope hopefully
  horizon horizontal horrible horror hose hospital hotel hotness hottest hourly housing hue hugely
  hugged hunger hungry hunted hunting hurled hurried hurry hurt hurting hybrid icebox identification
  identified identify identity idle ignite ignited ignore ignored ignoring illegal illegally
  illuminated image imaginary imagine imaging immediate immediately immensely immerse immersed
  immersion immunity impact impacted impaired impart imparted implanted implement implemented
  implementing import importance importantly impoverished impress impressed impression impressive
  improve improved improvement improving impulse inability inactivate inaugurated inauthentic
  incapacitated incident incidentally incision inclined income inconvenience incorporate
  incorporated incorporating incorrectly increased increasing increasingly incredible incredibly
  increment incurred indeed indefinitely indentation independence independent independently indicate
  indicated indicating indirect indirectly indispensable individualized individually induce
  industrial industrialized industry inequality inevitably infection infinitely inflamed inflated
  inflation influence influenced info inform informed infrared infrastructure infuse ingested
  ingrained inhaled inheritance inhibited initial initially initiate initiated initiative injected
  injured injury injustice inland innermost innocence innocent innovation input inscribed insert
  inserted inserting insider insoluble inspect inspected inspiration inspired instability install
  installed installing installment instalment instance instantly institute institution instrument
  insulated insurance integrate integrated integrity intellectual intelligence intelligent intend
  intended intensely intensified intensify intent intention intentionally interaction intercepted
  interchangeable interchangeably interconnected interest interested interesting interfere interim
  intermittently internal internally international internationally interrupted intersection
  interspersed intertwined interval intervened interview intoxicated introduce introduced
  introducing introduction inundated invaded invariably inverted invest investigate investigation
  invitation invite invited inviting involve involved involvement involving inward ironically irony
  irregularity irritated irritation isolated issue issued issuing item jab jabbed jagged jazz join
  joined joining jointly joke joking journal journey judge judgement judgment judiciously juiciness
  jump jumped jumping junction juncture junior jurisdiction justice justified justify keeping kicked
  kicking kill killed killing kiln kilometre kindle kindly kindness kingdom knew knit knitted
  knitting knock knocked knocking knowing knowledge labor laboratory laborious labour lack ladder
  laden ladled ladling lagged laid laminate laminated land landed landing landscape lane language
  largely largest lasted lasting lastly late lately laterally latest laugh launch launched launching
  laundry lawyer laying lazy leach leader leadership league leak leaked leaking leaned leaning leap
  learn learned learning legal legally legitimate lengthen lent lest letter letting leverage
  liability liberally liberty library license lick licked lidded lied lifestyle lifetime lifted
  lifting lighted lighten lighting liked likelihood likely likewise limit limitation limited
  limiting lingering linked linking lipstick liquefied liquefy liquified listen listened listening
  listing literally literary literature lived living loading loan locate located location lodge
  lodged logic longest longway looked looking loosened loosing lose losing loss lost loud louder
  loudly lounge loved lovely loving lower lowered lowering lowest loyalty luck luckily lure luster
  lustre macerate machete madness magazine magnified magnitude mail mailed maintain maintained
  maintaining maintenance majesty major majority maker makeup mall mallet manage manageable managed
  management manager managing mandolin manifest manifested manipulate manipulated manly manner
  manual manually manufacture manufacturer manufacturing mapped mapping march marched marching
  marginally marine mark marked markedly marketed marketing marketplace marking marred married marry
  mart mask masked mason massage massively master mastering match matchbox matched matching math
  matted meaning meant meantime meanwhile measurement mechanical mechanically mechanism median
  medical medicine meet meeting meld melded mellowness memorial memory mental mentally mention mercy
  merely merge merged merit message metallic microwaving midnight midway midweek mighty mildly mile
  military million mind mindful mingle minimize minimized mining minister ministry minor minority
  mirror mirrored misleadingly misplaced missing mission mistake mistakenly misused mitigated mobile
  mobility mobilized mode model modeled modeling modelled modelling moderated moderately modify
  moistness moldable molten moment momentum monday money monthly mood mop moral morale morality
  moreover mortality mortgage motion motor motorized mouth move moved movement moving movy muffled
  mull multiple multiplied museum music musical mustered mutated mute muted mutually mystery nail
  naked namely napkin narrative narrowed nation national nationalism nationally nationwide nature
  nearby nearest necessarily needing negative negatively neglect neglected negotiable neighbor
  neighborhood neighbour neighbourhood nervous nested nestled network neutrality nevertheless newer
  newest newly nicely nicer niche nick nickel nicking nickname ninth noise nonetheless nonporous
  nonsense nonstop normalized nose notably notch notebook noted notice noticeably noticed noting
  notoriously nourishing novel nowhere nuclear null numbered numerous nurse nursing nurtured
  nuttiness object objective obliterated obscure obscured observe observed observing obsessed
  obstructed obtain obtainable obtained obtaining obvious obviously occasion occasionally occupied
  occur occurred occurring oddly odor odour offensive offer offered offering office officer official
  officially offshore ointment older omitting ongoing oomph oozing oozy opener openly operate
  operated operating operation operator opinion opportunity opposed opposite opposition optical
  optimism optimized optimum ordered ordering ordinarily organisation organised organization
  organize organized organizing oriented origin originating ornamental orthogonal outcome outdated
  outermost outlet output outright outstanding outward overall overbeat overboil overcome overcook
  overcooking overcrowd overcrowding overdo overdoing overdone overfill overfilled overflow overhang
  overhanging overhead overheat overlap overlapping overloaded overlooked overlooking overly overmix
  overmixed overpower oversalt overshadowed overtime overturn overturned overwhelm overwhelmed
  overwhelming overwhip overwork overworking owned owner oxford oxidation oxidise oxidize pace paced
  paid painful paint painted painting pairing palace palate palette pamphlet panic parallel
  paralyzed parboil parent park parked parking participate particular partner partnership pass
  passed passing passover passport past patch patched patching patent patented path patience patient
  patiently patio pattern patting paved paying payment peace peaceful peaked peal pebble peek peer
  penalty pence pencil penetrate penetrated penetration penny pentagon perceive perceived percolator
  perfect perfected perfection perforate perforated perform performance performed performing perfume
  perimeter period periodically perished permanently perpendicular perplexed persisted persona
  personalised personality personalized personally personnel perspective pervade pesky pest petition
  petrified pharmacist pharmacy phase phased philosophy phone photography phrase physical physically
  piano picking pickling pickup picky pictured pierce piled pilot pinned pipe pipette piquancy pithy
  pity placement placing plague plagued plainly plan plane planet planned planning planted planting
  platform play played player playing pleasantly pleased pleasing pleasure pliant plier plop plot
  ploughing plunge plunged plunger poach pockmark pointing poised poke poked polarized pole police
  policy political politically polluted pong poor poorly popular popularity populated population
  porcelain porch pose posed posing position positioned positioning positive positively possession
  possibility post postage postcard posted posting potential potentially pourability power powered
  powerful practical practically practice praise pray precaution precious precisely precision
  predominantly preheat preheating prematurely premier prep preparing presence present presentable
  presentation presented presenter presenting presently preserving pressurized presumably pretend
  prettier prettiest prettily pretty prevalence preview price priced pricey priciest pricing prick
  pricy primarily primed principal principally principle print printed printing prior priority
  privacy private privately privilege privileged prize prized probability probable probe problem
  proceed proceeded proceeding processing procured prod prodded producer production productivity
  professional professionally professor profile profit profusely program programme programming
  progress progressed progressing progressive progressively project projected projection prolonged
  prominent promised promoting promptly pronged pronounced prop propagated propelled properly
  property proportion propose proposed propped prospect protect protected protecting protection
  protest protracted protruding proud proudly prove proved proven provided providence providing
  proximity psychology public publicity publicly published publishing pucker pull pulling pulverize
  pummel punctuated puncture punctured puncturing pungency purchase purely purity pursue pursued
  pursuing push pushing putting pyramid qualification qualified qualify qualifying quarterly
  question questioned questioning quickly quid quiet quietly quit quote race racing radiator radio
  raged ragged raid raided railroad railway raise rake rallied rally ramadan rancid rancidity rand
  random randomized randomly rang ranged ranging rank ranked rapidly rare rarely rasp rate rational
  ravaged razor reach reached reaching react reacted reaction reactive read readily readiness
  reading realism reality realize realized reap reason reasonable reasonably recall receive received
  receiving recent recessed recession recipient reclaimed recognise recognised recognition recognize
  recognized recognizing reconciled reconstructed record recorded recording recover recovered
  recovering recovery rectangular rectify recurring recycled recycling redacted rediscovered
  redistribute reef reel refer reference referred referring refill reflect reflected reflecting
  reflection reform reformed refreeze refreshing refrigerating refrigeration refuge refurbished
  regard regarded regarding regime regional regionally register registered registration regret
  regularly regulate regulated regulation reheat reheating reinforce reinforced rejected related
  relation relationship relative relatively relax relaxed relaxing relay relayed released releasing
  relevant reliability reliably relief relieve relieved religion religious relinquished relocated
  rely remained remarkable remarkably remedy remember remembered remind reminder remnant remodeled
  remote remotely removal renew renewed renovated rent reopened repair repaired repeat repeated
  repeatedly repeating repelled replacing replenish replenishing replied reply report reported
  reportedly reporting represent representation representative represented representing repressed
  republic repulsed reputation request requested requiring rescue reseal research resemble
  resembling reserving reservoir reset reshape residence resident residential residual resilient
  resistance resistant resisting resolution resolve resolved resort resource respect respected
  respond response responsibility responsible restart restarted restaurant restore restored
  restoring restrained restrict restricted restructured resulted resulting resume resumed
  resurrected retail retailer retaining retention retire retired retirement retiring retracted
  retrieve retrieved return returned returning reused revamped reveal revealed revealing revenge
  revenue reverse reversed reverted review revive revived revolt revolution reward rewarded
  rewarding rhythm richly ride ridiculous riding rigged rightly rimmed ringing ripeness risen risk
  risking road roadside rode role romance romantic roof rope rotary rotate rotated rotating rotation
  rotten route routed routine routinely rubberlike rubble ruin ruined ruining rule ruled ruling
  running runoff ruptured rustically sacrifice sacrificed sadly sadness safely safety sagging said
  sale saltiness salute salvaged sample sampled sampling sanitized sank satisfied satisfy satisfying
  saturday sautee saving savor savouriness sawdust sawing saying scald scalpel scan scanned scanning
  scar scarcely scared scarf scarred scary schedule scheduled scheme school science scientific
  scientifically scooping scorch scorched score scrape scraper scream screamed screaming screen
  screened screening screw screwed scribbling scrimp script scroll sculpted sculpture scummy sealed
  search searched searching seasonally secluded secondary seconded secondly secret secretary
  secretly sector secure secured securely security sediment sedimented seeing seek seeking seemed
  seemingly seen seeping segregated seize seized seizing selected sell seller selling send sending
  senior sense sensed sensitive sensitivity sent sentence separating separation sequence series
  serious seriously serrated server service serviced session setting settle settlement settling
  setup seventeen seventh severe severed severely severity sewing shade shaded shadow shaggy shame
  share shared sharing sharper sharply shattered shear shed sheen sheer shelve shelved shift shifted
  shifting shine ship shipped shipping shirt shock shocking shoelace shopping shore shortage
  shortcut shorten shortened shortly shove shoved shovel show showed showered showing showy shrapnel
  shredder shrine shrink shrivel shriveled shrouded shrunken shuffled shut shutting sick sided
  sideway sight sighted sign signal signature signed significance significant significantly signing
  silence silenced silent silkier silly silt simplicity simplified simulate simultaneously sincerely
  sing singe singer singing singled sink sinking siphoned sister site sitting situated situation
  skewed skill skimp skipped slammed slap slapped slapping slash slaughter slaughtered sleep
  sleeping slick slide slight slightest slimy slippery slope sloshed slot slotted slowed slower
  slowing slowly sludge slumped smack smacked smarter smashing smell smelled smelling smile
  smithereen smokiness smoothing smoothly snippet soap soared sober social socially society softball
  softness software solar solely solidarity solidified solidify solo solved somebody someday somehow
  somewhere song soon sooner sop sophisticated sought sounded sounding soupy source sovereignty sown
  space spaced spacing span spanned sparingly spark sparked spatter speak speaker speaking
  specialised specialized specially specific specifically spectrum sped speech speed speeding
  spelling spend spending sphere spherical spied spin spinner spinning spiralling spiritual spit
  spite spitting splashed splatter splattering splurge splutter spoil spoiled spoke spoken sport
  spotlessly spotlight spotted sprayed spraying spreadability spurt squad squashy squeamish stab
  stabbed stability stabilized stacked stacking stadium stage stagewise staggered stake staked
  staleness stalled stamp stamped stance stand standardized standing standpoint stare stared staring
  starred starring started starting starved starving statement static station stationed
  statistically status stayed staying steadier steadily steady steal steamy stepped stepping
  sterilize stickiness stiffen stiffness stimulate stimulated sting stint stiring stitched stocked
  stockist stodgy stoneware stony stood stopped stoppered stopping storage storing storm stormed
  story stovetop straight straightened strange strangely stranger strap strapped strategic strategy
  streak stream streamed streaming street strengthen strengthened strengthening stress stretch
  stretched stretching stretchy strictly strike striking stripe stroke strongly struck struggle
  struggled struggling strung stuck student studied studio study studying stunned stunning sturdily
  subdivided subdued subject subjected submerge submerged submerse submit submitted subsequently
  subside subsided subspecy substantial substantially substitutable subtly succeed success
  successful successfully succession suck sucked sucking sudden suddenly suffer suffered suffering
  sufficiently suggest suitably suite summary summit summoned sunday sunk sunken sunny superfluous
  superior supervised supplement supplemented supplied supply supplying support supported supporting
  suppose supposed supposedly suppress suppressed surely surfaced surfing surge surged surgery
  surprised surprising surprisingly surround surrounded surrounding survey surveyed survival survive
  survived suspect suspend suspended suspending suspicion sustain sustainability sustained swamp
  swamped swear sweep swell swelled swelling swept swiftly swill swilled swimming swing swinging
  swirling swish swished switch switched switching symbol symmetrical sync synchronized synonym
  syringe tabletop tackle tackled tacky tagged tailored tainted taken taking talent talented talk
  talked talking taller tallest tamed tamped tandoor tanginess tangled tangling tanned tape taped
  taper tapered tapping target tartness task tasked tastier taught taxed teacher teaching team
  teapot teased tech technical technically technique technology teen teeth telephone telescope
  television tell telling temper template temporarily temporary tendency tendered tenderize
  tenderness tenni tense term terminal terminated terrace terraced terrible terribly territory text
  thankfully thanksgiving theater theatre theme theory therapy thereafter thereby therefore thermo
  thickest thinking thorough thou thought threaded threat threatened threshold threw thrice thrifty
  thrilled thrive thrived throwing thrown thrust thumbnail thunder ticket tickled tight tightened
  tilt tilting timely timer timid timing tine tinge tinged tint tinted tipped title titled toilet
  told tolerance tolerate tolerated toll tone toned tonight tonne took tooth topic totaled totaling
  touched touching toughen toughness tour tournament towed town traced track tracked tracking
  trademark trading tradition traffic trailed trailer train trained training trait transcribed
  transfer transfering transferred transferring transform transformed transfused transition
  transitioned translate translated translation transmission transmit transmitted transparency
  transparent transpired transport transportation transported travel traverse treatment trench trend
  trial triangular tricky tried trillion trinity trip tripled tripod tripped trouble trowel truck
  truly truncated trust trusted trusting truth trying tucked tummy tune tuned tuning tunnel turning
  tutorial tweak tweaked tweezer twiggy twitch typical ultimate ultimately umbrella unable uncapped
  uncertain uncertainty unclumped uncolored uncorked uncover uncovered undercook undercooked
  underdeveloped underdone undergo undergoing underground undermined underneath underside understand
  understanding understood underwater undisturbed undone undoubtedly unearthed unequal unevenly
  unexpectedly unexpired unfold unfortunately ungreased unhinged unified uniform uniformly union
  unique unite unity universal universe university unknown unleashed unlikely unloaded unlock
  unlocked unnecessarily unnecessary unobtainable unorthodox unpicked unpleasant unplug unplugged
  unrelated unroll unsatisfied unstrung unsure untangled untraditional untying unusual unusually
  unveiled unwanted unwrap upcoming update updated updating upended upgrade upgraded upped upper
  upright upset upside upturned upward urban useful user utensil utilised utility utilize utilized
  utterly vacation vaguely valid validated validity valuable valued vanished vanity vapor vapour
  variant varietal varying vast vastly veined vendor veranda verge vertical vetted vial vibe vibrant
  vice victim victory view viewed viewing vigorous vigorously vinegarish vineyard violate violated
  violating violence violent virtual virtually virtue viscosity visibility visible visibly vision
  visit visited visiting visual visually voice voiced void voluntarily volunteer vote voted voting
  vulnerability wafery wage wait waiting wake walk walked walking wallet wanting ward warmer warmth
  warned warning warped watch watched watching watt wayside weakened weakness wealth wear wearing
  weather weathered website weekday weekend weekly weeknight weevil weird welcome welcomed welcoming
  welfare went wetting whack whirlpool whistle wholesale wholesaler wholly wick widely widened wider
  widest widthway widthwise wilderness wildly willing willingness wilt wilting wind winding window
  winemaking winery winner winning wiping wired wisdom wisely withdraw withdrawn withdrew witness
  witnessed wobbly woman wonder wonderful wonderfully wondering word worded wore workable workaround
  worldwide worn worried worry worrying worse worsened worship worst worthy wound wounded wreck
  wrecked wrestled wrestling wrinkle wrist write writer written wrong wrongly wrote yanked yearly
  youth zap zigzag zing zipper
