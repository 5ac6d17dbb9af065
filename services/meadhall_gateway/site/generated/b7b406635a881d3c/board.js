var mn=Object.defineProperty;var qe=(e,t,n)=>()=>{if(n)throw n[0];try{return e&&(t=e(e=0)),t}catch(o){throw n=[o],o}};var fn=(e,t)=>{for(var n in t)mn(e,n,{get:t[n],enumerable:!0})};import{drawingTexts as _n}from"/client/kit.js";var tt,s,f,C,y,tr,z=qe(async()=>{({locale:tt,say:s,sayCount:f,sayIn:C,sayParts:y,
listed:tr}=await _n(import.meta.url))});var dn={};fn(dn,{lessons:()=>qo,options:()=>Go});var Go,_e,X,qo,pn=qe(async()=>{await z();Go={edition:2},_e=(...e)=>({match:t})=>!!t.
decision&&e.includes(t.steps[0]?.type),X=(e,t=()=>!0)=>n=>_e("acting")(n)&&n.view.round>=e&&!!t(n.view.players[n.seat??0]),
qo=[{id:"goal",title:s("The most culture wins"),text:s("You lead a civilisation through about twenty rounds. Food lets i\
t grow, resources let it build, science brings better things to build, and strength protects it. Only culture counts at \
the end."),about:".tta-meters"},{id:"signs",title:s("Read the signs"),text:s("The star is culture, the flask science, th\
e apple food, the crate resources and the sword strength. Discs are civil actions, which most moves cost, and diamonds a\
re military actions. Both come back every turn."),about:".tta-meters"},{id:"row",title:s("Take cards"),text:s("A card co\
sts the civil actions shown under it, and gets cheaper as the row slides. An hourglass marks those about to leave. In th\
is round you only take cards: a green leader or a purple wonder is a good start. Touch one to read it."),when:X(1),about:"\
.tta-market"},{id:"politics",title:s("Politics come first"),text:s("Each turn opens with one political action, or a pass\
. Preparing an event from your military hand scores its age in culture (I is 1) and reveals an earlier event. Many event\
s reward the strongest and hurt the weakest."),when:_e("politics"),about:".tta-hands"},{id:"workers",title:s("Put worker\
s to work"),text:s("Each worker on a card yields what the card shows, every turn. Touch a card to build there: that take\
s an action, resources and an unused worker. “+ Population” gets you another worker for food. A third mine is a good sta\
rt."),when:X(2),about:".tta-works"},{id:"ending",title:s("The end of your turn"),text:s("You then score your culture and\
 science rates, produce, and feed your people; this forecast shows it beforehand. Unspent civil actions are lost. Unspen\
t military actions draw military cards, three at most."),when:e=>X(2,t=>t.civil_actions_left<=1)(e)||X(3)(e),about:".tta\
-forecast"},{id:"hand",title:s("Play your cards"),text:s("A card in your hand does nothing until you play it, for a civi\
l action. A technology also costs science. Then build on it, or upgrade a worker to it for the difference in cost. A won\
der is built stage by stage."),when:X(3,e=>e.civil_hand.length||e.unfinished_wonder),about:".tta-hands"},{id:"culture",title:s(
"Where culture comes from"),text:s("Temples, libraries, theaters and many wonders and leaders raise your culture rate, w\
hich you score every turn. Touch Culture, or any figure beside it, to see its sources. Build up your economy first, and \
culture after it."),when:X(4),about:".tta-meters"},{id:"happiness",title:s("Keep your people happy"),text:s("As the yell\
ow bank empties, your people eat more and need happy faces, as from temples. Each missing face makes a worker discontent\
. More discontent than unused workers is an uprising: you score and produce nothing."),when:X(2,e=>e.happiness_required>
e.ratings.happiness.value),about:".tta-yellow"},{id:"corruption",title:s("Do not hoard"),text:s("Stored food and resourc\
es are tokens from your blue bank. When it runs low, corruption takes resources every turn. Spend them, or upgrade: a to\
ken on a better farm or mine is worth more."),when:X(2,e=>e.forecast.corruption),about:".tta-blue"},{id:"strength",title:s(
"Strength and attacks"),text:s("Units cost military actions, and a tactic adds a bonus for each full army. An aggression\
 hits a weaker rival at once, unless their military cards close the gap. A war is fought a turn later, and the stronger \
side wins."),when:e=>_e("defending")(e)||X(5)(e),about:".tta-tabs"},{id:"colony",title:s("A territory is auctioned"),text:s(
"The highest bidder gets it as a colony, and must then send a force as large as the bid: at least one unit, plus any bon\
us cards. The units sent are lost, so mind the strength that you have left."),when:_e("bidding"),about:".tta-stage"},{id:"\
choice",title:s("A choice for you"),text:s("Events, attacks and your hand limit can put a choice to you, even in a rival\
's turn. This frame holds all that you can choose from. You may keep as many military cards as you have military actions\
."),when:e=>!!e.match.decision&&!_e("acting","politics","bidding","colonising","defending")(e)&&e.match.steps[0]?.seat===
e.seat,about:".tta-stage"},{id:"age",title:s("A new age"),text:s("An age ends when its last card is dealt. When age I en\
ds, everybody loses two yellow tokens, and their hand cards, leader and unfinished wonder of age A. The end of age II do\
es the same to age I, and so on."),when:({view:e})=>e.age>=2||e.age===1&&e.civil_deck.length<8,about:".tta-timeline"},{id:"\
final",title:s("The final scoring"),text:s("After age III comes one last round. Then every event of age III that is stil\
l in an event deck scores for everybody, so prepare those that suit you. The most culture wins."),when:({view:e})=>e.age>=
3,about:".tta-politics"}]});import{h as He}from"/client/kit.js";import{h as x,seatClass as Wn,seatName as xt}from"/client/kit.js";import{h as T}from"/client/kit.js";import{h as S}from"/client/kit.js";import{h as Oe}from"/client/kit.js";function he(e,t=(...n)=>n[0]){let n=new Map;return(...o)=>{let r=t(...o);return n.has(r)||n.set(r,e(...o)),n.get(r)}}var Ke=new WeakMap;
function j({news:e},t,n){let o=Ke.get(e)??new Map;return o.has(t)||Ke.set(e,o.set(t,n())),o.get(t)}var v=(e,t,n)=>`M${e-n} ${t}a${n} ${n} 0 1 0 ${2*n} 0a${n} ${n} 0 1 0 ${-2*n} 0z`,Qe=v(12,12,10.5)+v(8.3,9.3,1.6)+v(15.7,
9.3,1.6),Je=`${v(12,6,4.3)}M4 23c0-8 3-12 8-12s8 4 8 12z`,gn="M22 2l-1 5-10 10 2.5 2.5-1.5 1.5-3.5-3.5L4 22l-2-2 4.5-4.5\
L3 12l1.5-1.5L7 13 17 3z",Xe="M8 2h8v2h-1v5l6 10c1 1.7 0 3-2 3H5c-2 0-3-1.3-2-3L9 9V4H8zM11 4v5.6L8.5 14h7L13 9.6V4z",vn="\
M1 17h22l-4 5H5zM11 1v14H3c4-4 6-8 8-14zM13 4c4 2 7 6 7 11h-7z",Ze="M2 23c0-4 2-5.5 6.5-6.5L12 20l3.5-3.5C20 17.5 22 19 \
22 23z",ke="M7 9h10c0 9-10 9-10 0z",et="M12 3c7 0 6 13 0 13S5 3 12 3z",wn=[["M6.5 9C6 0 18 0 17.5 9c0 4-3 9-5.5 10C9.5 1\
8 6.5 13 6.5 9zM8.5 6.5v3L12 11l3.5-1.5v-3z",["aristotle","homer","moses","leonardo_da_vinci","michelangelo"]],[`${ke}M6\
 8c0-3 2-4 5-4.5C11 0 16-1 21 3c-3-1-6-1-7 .7 2.5.6 4 1.8 4 4.3z`,["alexander_the_great","julius_caesar","joan_of_arc","\
genghis_khan"]],[`${ke}M0 8c5-1 6-7 12-7s7 6 12 7z${v(15,5,1.2)}`,["napoleon_bonaparte","james_cook","christopher_columb\
us"]],[`${ke}M3 8V6.5h4C7-1 17-1 17 6.5h4V8z`,["charlie_chaplin","winston_churchill"]],[et+[6,10,14].map(e=>v(4.8,e,2)+v(
19.2,e,2)).join(""),["j_s_bach","isaac_newton","maximilien_robespierre","william_shakespeare"]],["M12 16c-3 0-5-3-5-6L3 \
10l2.5-2.5L3 4.5l4-.5 1-3.5L11 3l3-3 2 3 4-.5-1 3.5 3 3-5 1c0 3-2 6-5 6zM9 13h6c-1-2.5-5-2.5-6 0z",["albert_einstein","r\
ock_n_roll_icon","nikola_tesla"]],[et+v(9.8,9,1.7)+v(14.2,9,1.7),["mahatma_gandhi","bill_gates","sid_meier","game_design\
er"]]],Ie={...Object.fromEntries(wn.flatMap(([e,t])=>t.map(n=>[n,e+Ze]))),culture:"M12 1l3.2 7.2 7.8.8-5.8 5.3 1.6 7.7-6\
.8-4-6.8 4 1.6-7.7L1 9l7.8-.8z",science:Xe,strength:gn,happiness:`${Qe}M6 13.5h12c-1 7-11 7-12 0z`,unhappiness:`${Qe}M7 \
18c1-6.5 9-6.5 10 0-3-2-7-2-10 0z`,food:"M12 8c5-3.5 10 0 9 6-1 6-5 9.5-9 8-4 1.5-8-2-9-8-1-6 4-9.5 9-6zM11.5 6.5C11.5 3\
 14 1 17 1c0 3-2 5.5-5.5 5.5z",resources:"M12 1.5l9 4.7-9 4.7-9-4.7zM2 7.7l9.2 4.7v10.3L2 18zM22 7.7V18l-9.2 4.7V12.4z",
civil_actions:v(12,12,10)+v(12,12,7.2)+v(12,12,5),military_actions:"M12 .5 23.5 12 12 23.5.5 12zM12 4.5 4.5 12l7.5 7.5 7\
.5-7.5zM12 7l5 5-5 5-5-5z",colonisation:vn,defence:"M12 1l9 3v8c0 5-4 9-9 11-5-2-9-6-9-11V4zM12 4v16c4-2 6.5-4.5 6.5-8V6\
z",worker:Je,yellow_tokens:Je,blue_tokens:v(12,12,8),cards:"M8 2h13v17H8zM3 6h3.5v14.5H16V23H3z",warning:"M12 1l12 21H0z\
M10.7 8l.5 8h1.6l.5-8zM10.7 17.5V20h2.6v-2.5z",leaving:"M5 2h14v4l-5 6 5 6v4H5v-4l5-6-5-6zM7.5 4v1.3L9 7h6l1.5-1.7V4z",farm:"\
M11.2 17h1.6v6h-1.6zM12 0c3 3 3 5 0 8-3-3-3-5 0-8zM4 5c5 0 7 3 7.5 7C7 12 4 10 4 5zM20 5c0 5-3 7-7.5 7C13 8 15 5 20 5zM4\
 11.5c4 1.5 7 1 7.5 7C7 18.5 4 16 4 11.5zM20 11.5c0 4.5-3 7-7.5 7 .5-6 3.5-5.5 7.5-7z",mine:"M5 3c4-1.5 9-.5 12 2l1.5-1L\
20 5.5 19 7c2.5 3 3.5 8 2 12-1-4-2.5-7-5-9.5L4.5 22 2 19.5 14.5 8C12 5.5 9 4 5 3z",lab:Xe,temple:"M12 1l11 6v2H1V7zM3 10\
h3v9H3zM8 10h3v9H8zM13 10h3v9h-3zM18 10h3v9h-3zM1 20h22v3H1z",library:"M1 4c4-1.5 7.5-1 10.2 1v16C8 19 5 18.5 1 20zM23 4\
v16c-4-1.5-7-1-10.2 1V5C15.5 3 19 2.5 23 4z",theater:"M3 2c6 2.5 12 2.5 18 0v10c0 6-4 11-9 11S3 18 3 12zM6 10h4.5C10 7 6\
.5 7 6 10zM13.5 10H18c-.5-3-4-3-4.5 0zM7.5 14c1 6.5 8 6.5 9 0-3 1.5-6 1.5-9 0z",arena:"M1 6c4-2 9-2.5 13-2l2 4h4l3 3v10H\
1zM3.5 19h3v-4c0-2-3-2-3 0zM8.2 19h3v-4c0-2-3-2-3 0zM12.9 19h3v-4c0-2-3-2-3 0zM17.6 19h3v-4c0-2-3-2-3 0zM3.5 11h3V9c0-2-\
3-2-3 0zM8.2 11h3V8.5c0-2-3-2-3 0z",infantry:"M12 0l1.5 3c5 .7 7.5 4 7.5 9v7l-6.5 4v-8l4-2v-2.5L13 12v4h-2v-4l-5.5-1.5V1\
3l4 2v8L3 19v-7c0-5 2.5-8.3 7.5-9z",cavalry:`M7 23c0-5 4-7 5-11l-4 1.5-2.5 2L2 13l6-8V1l3 2.5C19 3 22 12 21 23z${v(9.5,7.8,
1)}`,artillery:`M21 3l2 4-8.5 6C12 9 6 9 3.5 13.5 1 12 2 9 5 8.5z${v(9,17,5.7)}${v(9,17,3.7)}${v(9,17,1.5)}M15.5 16l7.5 \
5v2l-8-3.5z`,air_force:"M12 0c1.5 1 2 3 2 8l10 5v3l-10-2-.5 5 3.5 2.5V24l-5-1.5L7 24v-2.5l3.5-2.5-.5-5-10 2v-3l10-5c0-5 \
.5-7 2-8z",government:"M1 6l6 5 5-9 5 9 6-5-2.5 12h-17zM3.5 19.5h17V22h-17z",leader:`M7 8V1.5L9.5 4 12 .5 14.5 4 17 1.5V\
8z${ke}${Ze}`,action:"M14 0 4 14h6l-1 10L20 9h-7z",law:"M11 2h2v2h8v2h-8v14h5v2H6v-2h5V6H3V4h8zM4.5 7 9 15c-1 3.5-8 3.5-\
9 0zM4.5 10 2 14.5h5zM19.5 7 24 15c-1 3.5-8 3.5-9 0zM19.5 10 17 14.5h5z",warfare:"M12 1l9 6v4l-9-6-9 6V7zM12 7l9 6v4l-9-\
6-9 6v-4zM12 13l9 6v4l-9-6-9 6v-4z",exploration:`${v(12,12,11)}${v(12,12,9)}M17.5 6.5 14 14l-7.5 3.5L10 10z${v(12,12,1.2)}`,
construction:"M2 4h9v5H2zM12.5 4H22v5h-9.5zM2 10.5h4v5H2zM7.5 10.5h9v5h-9zM18 10.5h4v5h-4zM2 17h9v5H2zM12.5 17H22v5h-9.5\
z",event:"M6 2h14c3 0 3 5 0 5h-1v12c0 2-1 3-3 3H4c-3 0-3-5 0-5h1V4zM8 6v1.5h8V6zM8 10v1.5h8V10zM8 14v1.5h5V14z",territory:"\
M1 22c2-5 5-7 9-7.5V1h1.5l9 4-8.5 4v5.5c5 0 9 2.5 11 7.5z",aggression:"M12 0c1 6 8 8 8 15 0 5-4 8-8 8s-8-3-8-8c0-3 1.5-5\
 3.5-7 0 2 1 3 2 3.5C10 8 9 4 12 0zM12 13c-5 5-3 8 0 8s5-3 0-8z",war:"M2 2l4 1 6 6 6-6 4-1-1 4-6 6 3 3 2-2 1.5 1.5-2.5 2\
.5 4 4-2 2-4-4-2.5 2.5L13 20l2-2-3-3-3 3 2 2-1.5 1.5L7 19l-4 4-2-2 4-4-2.5-2.5L4 13l2 2 3-3-6-6z",pact:v(8,12,7.5)+v(8,12,
5)+v(16,12,7.5)+v(16,12,5),tactic:"M3 1h2v22H3zM6 3h16l-4.5 5.5L22 14H6z",tanks:`M6 6h8l1 2h9v2h-8l1 2H4zM4 13h15c5 0 5 \
8 0 8H4c-5 0-5-8 0-8z${[4.5,9.2,13.8,18.5].map(e=>v(e,17,1.7)).join("")}`,rockets:"M23 1c0 3-1 5-3 7l-8 8v4l-2 2-1-5-2-2\
-5-1 2-2h4l8-8c2-2 4-3 7-3zM5.5 16.5l2 2L1 23z",riflemen:"M23 1l1 1L11 15l1 2-2 1-1-1-5 6-4-3 7-5v-2z",modern_infantry:"\
M3 14C2 0 22 0 21 14l3 2v1H0v-1zM5 18h1.5c2 4.5 9 4.5 11 0H19c-2 7-12 7-14 0z",oil:"M12 1c3 6 8 9 8 14 0 11-16 11-16 0 0\
-5 5-8 8-14zM7 15c0 3 2 5 5 5-2-1-3.5-2.5-3.5-5z",computers:"M1 3h22v15h-9v2h4v2H6v-2h4v-2H1zM3.5 5.5v10h17v-10z",wonder:"\
M12 0l3 4 1 15H8L9 4zM5 20h14v3H5z",pyramids:"M9 4l10 17H-1zM17 9l8 12h-4.5l-5.6-9z",hanging_gardens:`M1 23v-5h3v-5h4V9h\
8v4h4v5h3v5h-8v-3c0-4-6-4-6 0v3z${v(12,5,3.3)}${v(5,9.8,2.4)}${v(19,9.8,2.4)}`,colossus:`${v(11,4,2.5)}M8 7h6l3-2V1l1-1 \
1 1v5l-5 4v3l4 8h3v2h-7v-2l-3-5-3 5v2H1v-2h3l4-8v-3l-2 3-1.5-1z`,library_of_alexandria:"M2 5h4v15H2zM7 2h5v18H7zM8.2 5v1\
.5h2.6V5zM13 6l4-1 5 14-4 1zM1 21h22v2H1z",great_wall:"M0 22V12h2v2h2v-2h3V3h2.4v2h1.4V3h2.4v2h1.4V3H17v9h3v2h2v-2h2v10h\
-9v-4c0-4-6-4-6 0v4zM11 8v3h2V8z",st_peters_basilica:"M11.3 0h1.4v1.5H14v1.2h-1.3V5c4 .5 6 3 6 8H5.3c0-5 2-7.5 6-8V2.7H1\
0V1.5h1.3zM2 14h20v9h-3v-6h-2v6h-3.5v-6h-3v6H7v-6H5v6H2z",universitas_carolina:"M12 3l12 6-12 6L3 10.5V18H1.5V9.7L0 9zM6\
 13.5l6 3 6-3V18c-3 4-9 4-12 0z",taj_mahal:"M12 1c1 3 6 4 5 8l-1 3h3v10h-5v-4l-2-3-2 3v4H5V12h3L7 9c-1-4 4-5 5-8zM1 8l1-\
2 1 2 .5 14h-3zM21 8l1-2 1 2 .5 14h-3z",transcontinental_railroad:`M2 4h9v6h6V5h4v5h1v6l2 4h-4v-3H2zM4.5 6v4h4V6z${v(6,20,
2.7)}${v(12,20.5,2.2)}${v(17,20.5,2.2)}`,eiffel_tower:"M12 0c.5 10 3 17 9 23h-5c-1-6-7-6-8 0H3c6-6 8.5-13 9-23zM10.5 15h\
3L12 11z",kremlin:"M12 0l4 9v5h2v-3l2.5-5 2.5 5v12h-9v-4c0-3-4-3-4 0v4H1V11l2.5-5L6 11v3h2V9zM11 10v3h2v-3z",ocean_liner_service:"\
M0 15h24l-3 7H3zM4 10h15v4H4zM6 4h3l1 5H7zM12 4h3l1 5h-3z",hollywood:`${v(6,5.5,4)}${v(14.5,5.5,4)}M2 10.5h15V14l6-3v10l\
-6-3v3H2z`,internet:`${v(12,12,11)}M11 3C6 6 6 9 6.5 11H11zM13 3v8h4.5C18 9 18 6 13 3zM6.5 13C6 15 6 18 11 21v-8zM13 13v\
8c5-3 5-6 4.5-8z`,first_space_flight:`M12 0c4 4 5 8 4.5 13l3.5 4v4l-5-2.5H9L4 21v-4l3.5-4C7 8 8 4 12 0zM10 19.5h4L12 24z${v(
12,9,2)}`,fast_food_chains:"M2 10C2 0 22 0 22 10zM1 11.5h22v3H1zM2 16h20c0 4-1 5-4 5H6c-3 0-4-1-4-5z"};await z();var nt={culture:e=>f("{amount} culture","{amount} culture",e),science:e=>f("{amount} science","{amount} scienc\
e",e),strength:e=>f("{amount} strength","{amount} strength",e),happiness:e=>f("{amount} happiness","{amount} happiness",
e),food:e=>f("{amount} food","{amount} food",e),resources:e=>f("{amount} resource","{amount} resources",e),colonisation:e=>f(
"{amount} colonising force","{amount} colonising force",e),defence:e=>f("{amount} defence","{amount} defence",e),civil_actions:e=>f(
"{amount} civil action","{amount} civil actions",e),military_actions:e=>f("{amount} military action","{amount} military \
actions",e),worker:e=>f("{amount} worker","{amount} workers",e),yellow_tokens:e=>f("{amount} yellow token","{amount} yel\
low tokens",e),blue_tokens:e=>f("{amount} blue token","{amount} blue tokens",e),cards:e=>f("{amount} military card","{am\
ount} military cards",e)},ot=e=>(String(e).match(/\d+/g)??[]).reduce((t,n)=>t+Number(n),0);var me=e=>e in Ie,k=he(e=>Oe("svg",{class:`tta-icon tta-is-${e}`,viewBox:"0 0 24 24","aria-hidden":!0},Oe("path",{d:Ie[e]}))),
yn=e=>e==="colonisation"?"colonising force":e.replaceAll("_"," "),ue=(e,t)=>nt[e]?.({amount:t,count:ot(t)})??`${t} ${yn(
e)}`,p=he((e,t)=>Oe("span.tta-figure",{role:"img","aria-label":ue(e,t)},t,k(e)),(e,t)=>`${e} ${t}`),b=e=>e<0?`−${-e}`:
`+${e}`,V=(e,t)=>Array.from({length:Math.max(0,e)},(n,o)=>t(o));await z();var rt=["goods","food_or_resources","steal_goods","food_for_resource","resource_for_food","recruit"],kn={culture:["steal\
_culture","eliminate","purge","ruin_wonder"],science:["steal_science","steal_technology","unit_science","shared_research",
"science_rate","science_place","urban_output","cheaper develop"],strength:["strength_place","attack_bonus","urban_output"],
food:[...rt,"produce_food","run_economy","farm_output","cheaper population"],resources:[...rt,"produce_resources","run_e\
conomy","mine_output","pool","raid","building_discount","labs_produce","cheaper build","cheaper new_build","cheaper upgr\
ade","cheaper stage"],worker:["population","recruit","purge","steal_yellow_tokens"],happiness:["temple_faces","theater_f\
aces","wonder_faces","government_faces"],civil_actions:["spare_civil","take_cards","lose_next_civil_actions","military_r\
evolution","cheaper take"],colonisation:["annex","lose_colony","colonies","colonises","colonise_by_discards","better_col\
onisation_cards"]};function st(e){let t=new Set([...at(e),...(e.effects??[]).flatMap(it)]);return Object.entries(kn).filter(
([n,o])=>!e.gives?.[n]&&[n,...o].some(r=>t.has(r))).map(([n])=>n)}function at({gives:e,powers:t,rates:n=[],discounts:o=[],
permits:r=[],triggers:a=[],abilities:i=[],sides:l=[]}){return[...Object.keys({...e,...t}),...n.flatMap(({rating:c,per:u})=>[
c,...Object.keys(u)]),...o.flatMap(({on:c})=>[c,`cheaper ${c}`]),...r.flatMap(Mn),...[...a,...i].flatMap(({effects:c=[]})=>c.
flatMap(it)),...i.some(({colonises:c})=>c)?["colonises"]:[],...l.flatMap(at)]}var it=e=>[e.do,...Object.keys(e.per??{})],
Mn=({action:e,discount:t})=>t?[e,`cheaper ${e}`]:[e];var ct=e=>[" ","Enter"].includes(e.key);function L({memory:e,putDown:t},n,o,r){let a=i=>{i.preventDefault(),i.stopPropagation();
let l=i.currentTarget;e.reading=e.reading?.element===l?null:{element:l,page:o,name:r,key:n},t()};return{role:"button",tabindex:0,
"aria-label":n,"aria-haspopup":"dialog",onclick:a,onkeydown:i=>ct(i)&&a(i)}}function B(e,t,n,{page:o,copy:r}={}){let a=e.
target(t,n,r);if(!a.onclick)return o?{...a,...L(e,n,o,t)}:a;let i=l=>{e.memory.reading=null,a.onclick(l)};return{...a,onclick:i,
onkeydown:l=>ct(l)&&!l.repeat&&i(l)}}function ie({memory:e,putDown:t}){e.reading=null,t()}var A=({catalogue:e,view:t})=>e.editions[t.edition],U=["A","I","II","III","IV"];await z();var bn=s("Accep-tance Agree-ment Agri-culture Alexan-der Alexan-dria Architec-ture Assassi-nate Barba-rians Ba\
rba-rossa Break-through Carto-graphy Cavalry-men Chris-topher Civili-zation Commu-nism Compe-tition Conquis-tadors Const\
itu-tional Cooper-ation Develop-ment Endow-ment Engi-neering Entrench-ments Fortifi-cations Fundamen-talism Govern-ment \
Hammu-rabi Immi-gration Indepen-dence Inter-national Inter-vention Maxi-milien Mecha-nized Michel-angelo Napo-leon Napo-\
leonic Nation-alism Populari-zation Profes-sional Revolu-tionary Robes-pierre Shake-speare Sover-eignty Supre-macy Sword\
s-men Techno-logy Transconti-nental Univer-sitas"),xn="­",zn=new Map(bn.split(/\s+/).map(e=>[e.replaceAll("-",""),e.replaceAll(
"-",xn)])),Le=(e,t=0)=>e.replace(/\p{L}+/gu,n=>n.length>t&&zn.get(n)||n);await z();var lt={farm:s("Farm"),mine:s("Mine"),lab:s("Lab"),temple:s("Temple"),library:s("Library"),theater:s("Theater"),
arena:s("Arena"),infantry:s("Infantry"),cavalry:s("Cavalry"),artillery:s("Artillery"),air_force:s("Air force"),government:s(
"Government"),law:s("Law technology"),warfare:s("Warfare technology"),exploration:s("Exploration technology"),construction:s(
"Construction technology"),wonder:s("Wonder"),leader:s("Leader"),action:s("Action"),event:s("Event"),territory:s("Territ\
ory"),aggression:s("Aggression"),war:s("War"),pact:s("Pact"),tactic:s("Tactic"),bonus:s("Bonus")},Ee={farm:C("column","F\
arm"),mine:C("column","Mine"),lab:C("column","Lab"),temple:C("column","Temple"),library:C("column","Library"),theater:C(
"column","Theater"),arena:C("column","Arena"),infantry:C("column","Infantry"),cavalry:C("column","Cavalry"),artillery:C(
"column","Artillery"),air_force:C("column","Air force")};var $n=["infantry","cavalry","artillery"],An=24,Cn=20,Tn=C("cost","pay"),Sn={population:"worker",develop:"science",stage:"\
wonder",lab:"construction",pool:"strength"},de=he(e=>Le(e.name.replace(new RegExp(`\\s${U[e.age]}$`),"")),({name:e,age:t})=>`${e}\
 ${t}`),dt=({name:e,text:t})=>s("{name}: {text}",{name:e,text:t}),Z=e=>`tta-kind-${e.kind}`;function pe({id:e,kind:t,branch:n,
permits:o,effects:r}){if(me(e))return k(e);if(t==="action"){let a=o?.[0].kinds?.[0]??o?.[0].action??r?.[0].do??t;return k(
Sn[a]??(me(a)?a:t))}return k(n??(t==="bonus"?"defence":t))}function Me(e){let{gives:t={},effects:n=[],permits:o=[],army:r,
defence:a,colonisation:i=0,kind:l}=e;if(r)return[$n.map(u=>V(r[u],()=>k(u))),p("strength",b(r.bonus))];if(a)return[p("de\
fence",a),p("colonisation",i)];let c=Object.entries(t).toSorted(([u],[d])=>Number(d.endsWith("actions"))-Number(u.endsWith(
"actions"))).filter(([u])=>me(u)).map(([u,d])=>p(u,d<0?b(d):d));if(l==="action"){let u=n.filter(g=>me(g.do)&&g.amount&&!g.
per),[{action:d,discount:h}={action:""}]=o,m=h?[p(d==="develop"?"science":"resources",b(-h))]:[];c.push(...m,...u.map(g=>p(
g.do,b(g.amount??0))))}return c.length&&l!=="leader"?c.slice(0,4):[...c,...st(e).map(k)].slice(0,3)}function Hn(e){return[
e.science!==void 0&&p("science",e.science),e.build&&p("resources",e.build),e.stages&&p("resources",e.stages.join("·")),
e.military_actions&&p("military_actions",e.military_actions)].filter(Boolean)}function ee(e,t,n){let{title:o,upper:r,costs:a}=In(
e);return S("div.tta-card",{title:o,...t,class:[Z(e),t.class].flat()},r,n?S("div.tta-note",null,n):a)}var ut=new WeakMap;
function In(e){let t=ut.get(e)??On(e);return ut.set(e,t),t}function On(e){let t=Hn(e),n=[S("div.tta-art",null,S("span.tt\
a-age",null,U[e.age]),pe(e),e.kind==="action"&&S("span.tta-once",null,k("action"))),S("div.tta-name",{class:e.name.length>
An&&"tta-long"},de(e)),S("div.tta-gist",null,Me(e))],o=t.length>0&&S("div.tta-costs",null,t.length<2&&!e.stages&&S("smal\
l",null,Tn),t);return{title:dt(e),upper:n,costs:o}}var I=(e,t,n)=>S("div.tta-chip",{title:dt(e),...t,class:[Z(e),t.class].
flat()},S("span.tta-seal",null,pe(e)),S("span",null,de(e)),n),ce=e=>S("span.tta-back",{role:"img","aria-label":s("A card\
 of age {age}",{age:U[e]})},U[e]);function te(e,t=!0){let{science:n,revolution:o,build:r,stages:a,military_actions:i}=e,
l=[n!==void 0&&y("Develop {cost}",{cost:p("science",n)}),o!==void 0&&y("By revolution {cost}",{cost:p("science",o)}),r!==
void 0&&y("Build {cost}",{cost:p("resources",r)}),a&&y("Stages {cost}",{cost:p("resources",a.join(" · "))}),i!==void 0&&
y("Play {cost}",{cost:p("military_actions",i)})],c=s("{kind}, age {age}",{kind:lt[e.branch??e.kind],age:U[e.age]});return[
t?S("header.tta-heading",{class:Z(e)},pe(e),S("div",null,S("h3",null,Le(e.name,Cn)),S("span",null,c))):S("p.soft",null,c),
S("p",null,e.text),S("p.tta-terms",null,l.map(u=>u&&S("span",null,u)))]}var ne=(e,t)=>L(e,t.name,()=>te(t));function R(e,t,n,{
label:o=n.name,copy:r}={}){let a=e.leadsTo(t),i=a.length>0&&a.every(({type:u})=>u==="destroy"),l=()=>te(n);return{...e.staged.
has(t)&&r===void 0?L(e,o,l):B(e,t,o,{page:l,copy:r}),class:[e.news.has(t)&&"tta-new",i&&"tta-quiet"]}}function be({info:e}){
let{pool:t=0,resources:n=0,...o}=e?.cost??{};return Object.entries({...o,resources:n+t}).filter(([,r])=>r).map(([r,a])=>p(
r,a))}var xe="unused worker",oe="yellow bank",O=(e,t)=>`play ${t} ${e}`,fe=e=>`hand ${e}`,Ne=e=>`do upgrade ${e}`;function ze(e,t){
let n=Ln(e,t),o=A(t).cards[e.using]?.kind;return!n||!o||o==="event"?n:[o==="action"?fe(e.using):O(t.seat,e.using),...n]}
function Ln(e,{seat:t,view:n,match:o}){let{type:r,card:a,revolution:i,count:l,wonder:c,option:u,side:d}=e,h=["do",i?"rev\
olution":r,l,c,u,d].filter(Boolean).join(" ");switch(r){case"take_card":return[`row ${e.space}`,h];case"increase_populat\
ion":return[oe];case"build":return[O(t,a),h];case"upgrade":return[O(t,e.to),Ne(a)];case"build_stages":return[O(t,n.players[t??
0].unfinished_wonder??""),h];case"develop":case"play_leader":case"play_action_card":case"play_tactic":case"prepare_event":case"\
play_bonus":case"discard_for_bonus":case"discard":return[fe(a),h];case"attack":case"offer_pact":return[fe(a),`rival ${e.
target??e.partner}`,h];case"destroy":case"use_ability":case"cancel_pact":case"lose_worker":case"give_up_token":case"give\
_up":return[O(t,a),h];case"demolish":case"seize":case"eliminate":return[O(e.owner??o.steps[0].other,a),h];case"copy_tact\
ic":return[`common ${a}`,h];case"sacrifice":return[`unit ${a}`];case"bid":return[`bid ${e.force}`];case"choose_goods":return[
`goods ${e.food} ${e.resources}`];case"resign":return["resign"];default:return null}}var En=({type:e})=>["bid","resign"].
includes(e);function ge(e,{civil_hand:t,workplaces:n}){let[o,r]=[t.find(a=>a.card===e.id),n.find(a=>a.card===e.id)];return r?
{...e,science:void 0,build:r.build_cost}:{...e,science:o?.science_cost??e.science,revolution:o?.revolution_cost??e.revolution}}
function re({view:e,cards:t,seat:n},o){let[r,a,i=n]=o.split(" ");return r==="row"?t[e.row[Number(a)-1].card??""]:r==="pl\
ay"||r==="hand"?ge(t[a],e.players[Number(i)]):r==="common"?t[a]:void 0}function pt(e){let{actions:t,steps:n}=e.match,o=n[0]?.
type==="acting"?[]:t.map(r=>String(ze(r,e)?.[0]));return new Set(o.filter(r=>r.startsWith("play ")||r===oe))}function ht(e){
let t=e.match.actions.flatMap(n=>ze(n,e)?.flat()??[]);return[...new Set(t)].filter(n=>e.leadsTo(n).length)}var mt=(e,t)=>e.
leadsTo(t).find(n=>ze(n,e)?.flat().length===e.picked.length+1);await z();function ft(e,t,n,o){let r=e.find(i=>t>=i.tokens);return e.map((i,l)=>{let c=(l?e[l-1].tokens:Math.max(n,t)+1)-i.tokens,
u=i.tokens?V(c,d=>T("i",{class:i.tokens+d<=t&&"tta-full"})):[];return T("div.tta-band",{class:i===r&&"tta-now",style:{"f\
lex-grow":c}},T("div.tta-beads",null,u),o(i))}).reverse()}var gt=()=>[T("h3",null,s("The yellow bank")),T("p",null,s("Ea\
ch new worker leaves this bank. The framed band shows the food that your people eat each turn, and the happiness that th\
ey need.")),T("p",null,s("Each missing happy face makes one worker discontent. More discontent than unused workers means\
 an uprising."))],Nn=()=>[T("h3",null,s("Unused workers")),T("p",null,s("To put one to work, touch a farm, mine, urban b\
uilding or unit, and build there."))];function Be(e,{growth_cost:t},n){let[o]=n?e.leadsTo(oe):[];return T("div.tta-piece",
n?B(e,oe,o?.label??s("Increase population"),{page:gt}):null,s("+ Population"),o?be(o):t!==null&&p("food",t))}function vt(e,t){
let{yellow_bank:n,unused_workers:o,discontent:r}=t,a=t.seat===e.seat,i=f("{count} unused worker","{count} unused workers",
{count:o}),l=f("{count} discontent","{count} discontent",{count:r}),c=r?s("{unused}, {discontent}",{unused:i,discontent:l}):
i;return T("section.tta-bank.tta-yellow",null,T("div.tta-people",null,Be(e,t,a&&!e.staged.has(oe)),T("div.tta-piece.tta-\
unused",{"data-target":a&&xe,...L(e,c,Nn)},T("span.tta-workers",null,V(o,()=>k("worker"))),f("{count} unused","{count} u\
nused",{count:o}),r>0&&T("b.tta-bad",null,k("unhappiness")," ",l))),j(e,`yellow ${t.seat}`,()=>T("div.tta-track",L(e,f("\
Yellow bank: {count} token","Yellow bank: {count} tokens",{count:n}),gt),ft(e.rules.yellow_bands,n,e.rules.yellow_bank,u=>[
p("food",u.consumption&&b(-u.consumption)),p("happiness",u.happiness)]))))}function wt(e,{blue_bank:t}){let n=()=>[T("h3",
null,s("The blue bank")),T("p",null,s("Blue tokens leave this bank to stand for food, resources and wonder stages. The f\
ramed band shows the corruption at this level, paid in resources at the end of the turn."))];return T("section.tta-bank.\
tta-blue",null,T("h3.tta-label",null,s("Blue bank"),T("b",null,f("{count} token","{count} tokens",{count:t}))),T("p.soft\
.tta-hint",null,s("The emptier, the more corruption.")),T("div.tta-track",L(e,f("Blue bank: {count} token","Blue bank: {\
count} tokens",{count:t}),n),ft(e.rules.blue_bands,t,e.rules.blue_bank,({corruption:o})=>p("resources",o&&b(-o)))))}import{h as F}from"/client/kit.js";await z();function Pe({forecast:e,discontent:t,unused_workers:n}){let{uprising:o,missing_food:r,famine_culture:a,corruption:i}=e,
l=f("{count} worker is discontent.","{count} workers are discontent.",{count:t}),c=n?f("Only {count} is unused.","Only {\
count} are unused.",{count:n}):s("None is unused.");return[o&&[s("Uprising: no production!"),`${l} ${c}`],r&&[f("Famine:\
 {count} food short!","Famine: {count} food short!",{count:r}),f("It costs {count} culture.","It costs {count} culture.",
{count:a})],i&&[s("Corruption will take {amount}.",{amount:i}),""]].filter(u=>Array.isArray(u))}function _t(e){let t=e.forecast,
[n]=t.uprising||t.missing_food?Pe(e):[],o=(i,l,c,u)=>[F("span",null,p(i,b(l))),F("span",{class:i==="resources"&&c&&"tta-\
bad"},c),F("span",null,y("leaves {stock}",{stock:p(i,u)}))],r=t.consumption>0&&f("−{count} eaten","−{count} eaten",{
count:t.consumption}),a=t.corruption>0&&s("−{amount} corruption",{amount:t.corruption});return F("section.tta-forecast",
{"aria-label":s("Forecast"),class:n&&"tta-grave"},F("h3.tta-label",null,s("End of turn"),F("span.tta-price",null,p("cult\
ure",b(t.culture-t.famine_culture)),p("science",b(t.science)),p("cards",b(t.draws)))),!t.uprising&&F("div.tta-sums",null,
o("food",t.food_produced,r,t.food_after),o("resources",t.resources_produced,a,t.resources_after)),n&&F("p",null,F("span.\
tta-warning",null,k("warning"),n[0]),n[1]),t.discards>0&&F("p.soft",null,f("{count} military card over the limit.","{cou\
nt} military cards over the limit.",{count:t.discards})))}import{h as se}from"/client/kit.js";await z();var Bn=["develop","discard","play_bonus","discard_for_bonus"],Pn={civil:["acting_freely"],military:["discardin\
g","defending","colonising"]},yt=({step:e,match:t},n)=>Pn[n].includes(e?.type??"")&&t.actions.some(({type:o})=>Bn.includes(
o));function $e(e,t,n=!1){return se("div.tta-hands",null,yt(e,"civil")===n&&Rn(e,t),yt(e,"military")===n&&Vn(e,t))}function kt(e,t,n,o,r){
let a=ge(e.cards[n],t),i=t.seat===e.seat?R(e,fe(n),a,{copy:o}):ne(e,a);return ee(a,{key:n,"data-piece":e.pieces.heldBy(t.
seat,n),...i},r)}function Rn(e,t){let n=t.civil_hand.map(({card:r},a,i)=>{let c=i.slice(a+1).filter(u=>u.card===r).length<
t.turn.fresh.filter(u=>u===r).length;return kt(e,t,r,a,c&&s("next turn"))}),o=t.seat===e.seat?s("Civil hand"):s("Civil h\
and of {who}",{who:e.names[t.seat]});return Mt(o,n,t.civil_hand_limit)}function Vn(e,t){let n=t.military_hand.map(({age:o,
card:r},a)=>r?kt(e,t,r,a):ce(o));return Mt(s("Military hand"),n,t.military_hand_limit)}function Mt(e,t,n){return se("sec\
tion.tta-hand",{"aria-label":e},se("h3.tta-label",null,e,se("b",{class:t.length>n&&"tta-bad"},`${t.length}/${n}`)),se("d\
iv.tta-fan",null,t.length?t:se("div.tta-gap",null,C("hand","empty"))))}function Ae(e,{seat:t,civil_hand:n,military_hand:o}){
let r=n.map(({card:i})=>I(e.cards[i],{...ne(e,e.cards[i]),"data-piece":e.pieces.heldBy(t,i),class:e.news.has(`taken ${i}\
 ${t}`)&&"tta-new"})),a=o.map(({age:i})=>ce(i));return se("div.tta-chips",null,se("span.tta-label",null,r.length+a.length?
s("Hand"):s("No cards in hand")),r,a)}import{h as E}from"/client/kit.js";await z();var ve={culture:{name:s("Culture"),title:s("Culture each turn")},science:{name:s("Science"),title:s("Science each turn")},
food:{name:s("Food"),title:s("Food in store")},resources:{name:s("Resources"),title:s("Resources in store")},strength:{name:s(
"Strength"),title:s("Strength")},happiness:{name:s("Happiness"),title:s("Happiness")},colonisation:{name:s("Colonising"),
title:s("Colonising force")},civil_actions:{name:s("Civil actions"),title:s("Civil actions")},military_actions:{name:s("\
Military actions"),title:s("Military actions")}};function bt(e,t){let{ratings:n,forecast:o,seat:r,happiness_required:a}=t,
i=(m,g,$)=>E("div.tta-meter",L(e,g,N=>Dn(N,N.view.players[r],m)),E("span.tta-label",null,ve[m].name),E("span.tta-reading",
null,$)),l=(m,g,$)=>[k(m),E("b",null,g),$&&E("small",null,$)],c=(m,g,$)=>{let N=s("{stock}: {amount}, {change} at the en\
d of the turn",{stock:ve[m].name,amount:g,change:b($)});return i(m,N,l(m,g,b($)))},u=m=>{let g=n[m].value;return i(m,s("\
{rating}: {amount}",{rating:ve[m].title,amount:g}),l(m,g))},d=m=>{let g=s("Happiness: {amount}, need {needed}",{amount:m,
needed:a});return i("happiness",g,l("happiness",m,s("need {needed}",{needed:a})))},h=(m,g)=>{let $=n[m].value,N=f("{acti\
ons}: {count} of {total} left","{actions}: {count} of {total} left",{actions:ve[m].name,count:g,total:$}),w=V(Math.max(g,
$),Y=>E("span",{class:Y>=g&&"tta-spent"},k(m)));return i(m,N,[E("b",null,g),E("span.tta-pips",null,w)])};return E("div.t\
ta-meters",null,c("culture",t.culture,n.culture.value),c("science",t.science,n.science.value),c("food",t.food,o.food_after-
t.food),c("resources",t.resources,o.resources_after-t.resources),u("strength"),d(n.happiness.value),u("colonisation"),h(
"civil_actions",t.civil_actions_left),h("military_actions",t.military_actions_left))}function Dn({cards:e},t,n){let o=t.
ratings[n],r=c=>n==="resources"&&e[c].kind==="lab"?e[c].age:e[c].gives?.[n],a=t.workplaces.filter(({card:c,tokens:u})=>u&&
r(c)),i=o?o.sources.map(({card:c,amount:u})=>[e[c].name,b(u)]):a.map(({card:c,tokens:u})=>[e[c].name,`${u} × ${r(c)}`]),
l=o?.value??(n==="food"?t.food:t.resources);return[E("h3",null,ve[n].title),E("table",null,E("tbody",null,[...i,[E("b",null,
s("In all")),p(n,l)]].map(([c,u])=>E("tr",null,E("td",null,c),E("td.number",null,u)))))]}await z();var Un=["lab","temple","library","theater","arena"],jn=4,Fn={pool:e=>f("{count} resource for units this turn","{count} r\
esources for units this turn",{count:e}),unit_science:e=>f("{count} science off a unit technology","{count} science off \
a unit technology",{count:e}),food_for_resource:()=>s("Food may pay for 1 resource"),resource_for_food:()=>s("A resource\
 may pay for 1 food")};function $t(e,t){let n=[...Object.entries(Fn).map(([r,a])=>t.turn[r]>0&&a(t.turn[r])),t.lost_actions>
0&&f("{count} civil action fewer next turn","{count} civil actions fewer next turn",{count:t.lost_actions}),t.skips_politics&&
s("Skips the next politics"),t.resigned&&s("Has left the game")],o=Object.keys(Ee).map(r=>Yn(e,t,r)).filter(Boolean);return x(
"section.tta-civ",{class:Wn(t.seat),"aria-label":s("The civilisation of {who}",{who:e.names[t.seat]})},j(e,`ratings ${t.
seat}`,()=>bt(e,t)),x("div.tta-economy",null,vt(e,t),j(e,`economy ${t.seat}`,()=>[wt(e,t),_t(t)])),x("div.tta-realm",null,
x("div.tta-works",{style:{"--kinds":o.length}},o),x("div.tta-chips",null,Re(e,t,!0),n.map(r=>r&&x("span.tag",null,r)))),
e.seat!==null&&e.seat!==t.seat&&Ae(e,t))}function Yn(e,t,n){let{cards:o}=e,r=t.workplaces.filter(({card:i})=>o[i].kind===
n);if(!r.length)return null;let a=r.reduce((i,l)=>i+l.workers,0);return x("div.tta-column",{key:n,class:Z(o[r[0].card])},
x("h4",null,k(n),x("span",null,Ee[n]),Un.includes(n)&&x("small",null,`${a}/${t.urban_limit}`)),r.toSorted((i,l)=>o[l.card].
age-o[i.card].age).map(i=>Gn(e,t,i)))}function Gn(e,t,{card:n,workers:o,tokens:r,build_cost:a}){let[i,l]=[ge(e.cards[n],
t),O(t.seat,n)],c={card:i.name,workers:ue("worker",o),tokens:ue("blue_tokens",r)},u=r?s("{card}, {workers}, {tokens}",c):
s("{card}, {workers}",c);return x("div.tta-work",{key:n,title:i.text,"data-piece":e.pieces.heldBy(t.seat,n),...R(e,l,i,{
label:u})},j(e,l,()=>[x("div.tta-name",null,de(i),x("span.tta-age",null,U[i.age])),x("div.tta-yield",null,x("span",null,
Me(i)),x("span.tta-cost",{title:s("To build")},p("resources",a))),x("div.tta-crew",null,zt("worker",o),zt("blue_tokens",
r))]))}var zt=(e,t)=>x("span.tta-workers",null,t>jn?p(e,t):V(t,()=>k(e)));function Re(e,t,n){let{seat:o,government:r,leader:a,
unfinished_wonder:i,tactic:l}=t,c=(d,h)=>{let m=e.cards[d],g=[n&&!t.ruins.includes(d)&&Me(m),h];return I(m,{key:d,"data-\
piece":e.pieces.heldBy(o,d),...R(e,O(o,d),m)},x("span.tta-gist",null,g))},u=d=>[...t.turn.used,...t.used_for_good].includes(
d)&&x("small",null,C("ability","used"));return[c(r),a&&c(a,u(a)),i&&c(i,Kn(e.cards[i].stages??[],t.stages_built)),t.wonders.
map(d=>c(d,[u(d),t.ruins.includes(d)&&x("small",null,s("in ruins")),t.extra_faces.includes(d)&&p("happiness","+1")])),[...t.
specials,...t.colonies].map(d=>c(d)),l&&c(l,x("small",null,qn(t))),e.view.pacts.filter(({parties:d})=>d.includes(o)).map(
({card:d,parties:h})=>{let m=h.indexOf(o),g=xt(h[1-m],e.names[h[1-m]]),$=e.cards[d].sides?y("side {side}, with {partner}",
{side:"AB"[m],partner:g}):y("with {partner}",{partner:g});return c(d,x("small",null,$))}),e.view.wars.filter(({attacker:d})=>d===
o).map(({card:d,defender:h})=>{let m=y("on {defender}",{defender:xt(h,e.names[h])});return c(d,x("small",null,m))})]}function qn({
armies:e,obsolete_armies:t}){let n=f("{count} army","{count} armies",{count:e});return t?f("{armies}, {count} obsolete",
"{armies}, {count} obsolete",{armies:n,count:t}):n}var Kn=(e,t)=>x("span.tta-stages",{title:f("{count} of {total} stages\
 built","{count} of {total} stages built",{count:t,total:e.length})},e.map((n,o)=>x("span",{class:o<t&&"tta-full"},o<t?"\
✓":n)));import{h as _}from"/client/kit.js";await z();function Ct(e){let{view:t,cards:n}=e,o=n[t.past_events.at(-1)??""],r=n[t.current_events[0]?.card??""];return _("section.\
tta-politics",{"aria-label":s("Events")},_("h3.tta-label",null,s("Events"),Xn(e)),_("div.tta-events",null,_("div.tta-pil\
es",L(e,s("The event decks"),Jn),At(f("{count} current","{count} current",{count:t.current_events.length}),t.current_events),
At(f("{count} future","{count} future",{count:t.future_events.length}),t.future_events)),o?_("div.tta-latest",{key:o.id,
"data-piece":"event",class:e.news.has("event")&&"tta-new",...L(e,s("Latest event: {card}",{card:o.name}),()=>te(o))},_("\
b",null,o.name),_("span.abridged",null,o.text)):_("div.tta-latest",null,_("span",null,s("Preparing an event in your poli\
tics reveals the next current one.")))),e.step?.type==="politics"&&_("div.tta-chips",null,[...e.staged].map(a=>Qn(e,a))),
r&&_("div.tta-chips",null,y("Next event: {card}",{card:I(r,ne(e,r))})))}function Qn(e,t){let n=re(e,t);return n&&I(n,R(e,
t,n,{copy:1}))}var At=(e,t)=>_("div",null,t.length?ce(t[0].age):_("span.tta-back.tta-none"),_("span",null,e));function Jn(e){
let{view:t,cards:n}=e,o=(r,a)=>a.some(Boolean)&&[_("h4",null,r),a.map(i=>i&&_("p",null,y("{name}: {text}",{name:_("b",null,
n[i].name),text:n[i].text})))];return[_("h3",null,s("The event decks")),_("p.tta-chips",null,f("{count} current event:",
"{count} current events:",{count:t.current_events.length}),t.current_events.map(({age:r})=>ce(r))),_("p.tta-chips",null,
f("{count} future event:","{count} future events:",{count:t.future_events.length}),t.future_events.map(({age:r})=>ce(r))),
o(s("Yours among the current events"),t.own_current_events),o(s("Yours among the future events"),t.future_events.map(({card:r})=>r)),
t.past_events.length>0&&[_("h4",null,s("Past events")),_("div.tta-chips",null,t.past_events.toReversed().map(r=>I(n[r],e.
readable(n[r]))))]]}function Xn(e){if(!e.match.actions.some(({type:o})=>o==="resign"))return null;let t=o=>[_("h3",null,
s("Resign")),_("p",null,s("As your political action, you may resign. You rank below everyone who stays.")),o.leadsTo("re\
sign").length>0&&_("div.tta-deed.tta-harmful",B(o,"resign",s("Resign")),s("Resign"))],n=s("Resign as your political acti\
on…");return _("span.tta-link",L(e,n,t),n)}function Tt(e){let t=e.view.common_tactics.map(n=>I(e.cards[n],R(e,`common ${n}`,
e.cards[n])));return t.length>0&&_("section.tta-chips",{"aria-label":s("Common tactics")},_("h3.tta-label",null,s("Commo\
n tactics")),t)}function St(e){let{view:t,cards:n,names:o}=e;return _("ul.tta-wars",null,t.wars.map(({card:r,attacker:a,
defender:i})=>_("li",null,k("war"),y("{card}: {attacker} against {defender}, fought when {attacker}'s turn begins.",{card:_(
"span.tta-named",ne(e,n[r]),n[r].name),attacker:o[a],defender:o[i]}))))}import{h as D,seatName as Zn}from"/client/kit.js";await z();var we=8,eo=52,to=["do build","do develop","do revolution"],no=["destroy","cancel_pact"],oo=/\s\([^(]*\)$/;function It(e){
let{picked:t,memory:n,match:o}=e;o.decision&&o.decision!==n.question&&(n.reading=null),n.question=o.decision;let r=t.map(
u=>re(e,u)).findLast(Boolean);if(r)return Ht(e,t.join(),null,[te(r),ro(e),so(e,r),ao(e,r)]);let{element:a,page:i,name:l,
key:c}=n.reading??{};return!t.length&&a?.isConnected&&Ht(e,c,a,[i(e),l&&Ot(e,[l])])}function Ht(e,t,n,o){return D("div.t\
ta-reader",{key:t,role:"dialog","aria-label":s("Details"),tabindex:-1,onclick:r=>r.stopPropagation(),mounted:r=>lo(r,n,e.
picked.filter(a=>re(e,a)))},o,D("button.tta-close",{"aria-label":s("Close"),onclick:()=>ie(e)},"×"))}function ro(e){let t=ht(
e).map(o=>({name:o,action:mt(e,o)})),n=t.filter(({action:o})=>!o);return[n.length>0&&D("div.tta-onward",null,D("span",null,
s("Choose:")),n.map(({name:o})=>co(e,o))),t.map(({name:o,action:r})=>r&&io(e,o,r)),t.some(({action:o})=>o?.type==="prepa\
re_event")&&D("small",null,s("It joins the future events, scores its age in culture, and reveals a current event."))]}function so(e,t){
if(e.picked.length>1)return null;let o=e.match.actions.filter(r=>r.type==="upgrade"&&r.card===t.id&&!r.using).map(({to:r})=>I(
e.cards[r],{...B(e,O(e.seat,r),e.cards[r].name),tabindex:0}));return o.length>0&&D("div.tta-onward",null,D("span",null,s(
"Upgrade to:")),o)}function ao(e,t){let{players:n,order:o}=e.view,r=n[e.seat??0].workplaces.map(i=>Ne(i.card)),a=t.kind===
"aggression"||t.kind==="war"?o.map(i=>`rival ${i}`):[];return Ot(e,[...to,...r,...a])}function Ot(e,t){let n=new Set(t.map(
o=>e.whyNot(o)).filter(Boolean));return D("div.tta-reasons",{role:"status"},[...n].map(o=>D("p",null,o)))}function io(e,t,n){
let o=be(n);return D("div.tta-deed",{class:no.includes(n.type)&&"tta-harmful",...B(e,t,n.label)},D("span",null,o.length?
n.label.replace(oo,""):n.label),D("span.tta-price",null,o))}function co(e,t){let n=re(e,t);if(n)return I(n,B(e,t,n.name));
let o=Number(t.split(" ")[1]),r=p("strength",e.view.players[o].ratings.strength.value);return D("div.tta-chip.tta-person",
B(e,t,e.names[o]),Zn(o,e.names[o]),r)}function lo(e,t,n){let o=e.parentElement,r=n.map(c=>o.querySelector(`[data-pick=pi\
cked][data-target="${c}"]`)),a=t??r.findLast(Boolean)??o,i,l=new ResizeObserver(()=>{if(e.isConnected)return void(i=uo(e,
a,o,i));l.disconnect(),document.activeElement?.contains(o)&&a.focus({preventScroll:!0})});l.observe(e),l.observe(o),requestAnimationFrame(
()=>{(e.querySelector("[data-pick]:not(.tta-harmful)")??e).focus({preventScroll:!0})})}function uo(e,t,n,o){let[r,a,i]=[
e,t,n].map(g=>g.getBoundingClientRect()),l=we+(parseFloat(getComputedStyle(document.documentElement).scrollPaddingTop)||
0),c=document.querySelector(".action-bar")?.getBoundingClientRect().top??innerHeight,u=Math.min(c,innerHeight)-we-r.height,
d=a.bottom+we+eo<=u?a.bottom+we:a.top-we-r.height,h=Math.max(l,Math.min(o===void 0?d:a.top+o,u)),m=Math.max(i.left,Math.
min(a.left+(a.width-r.width)/2,i.right-r.width));return e.style.translate=`${Math.round(m-i.left)}px ${Math.round(h-i.top)}\
px`,h-a.top}import{h as P,seatClass as Et,seatName as Nt}from"/client/kit.js";await z();function Bt({view:e,memory:t,match:n,seat:o}){let r=t.shown?.decision===n.decision;return e.players[r?t.shown.seat:o??e.
active]}function Pt(e,t){let n=e.view.players.map(({seat:o,culture:r,science:a,ratings:i,resigned:l})=>{let c=()=>{e.memory.
shown={seat:o,decision:e.match.decision},ie(e)};return P("button.tta-tab",{class:[Et(o),o===t.seat&&"tta-now",l&&"tta-be\
yond"],"data-piece":`standing ${o}`,"aria-pressed":o===t.seat,onclick:c},P("span.abridged",null,Nt(o,e.names[o])),P("spa\
n.tta-price",null,P("span",null,p("culture",r),P("small",null,b(i.culture.value))),P("span",null,p("science",a),P("small",
null,b(i.science.value))),p("strength",i.strength.value)))});return P("div.tta-tabs",{role:"group","aria-label":s("Whose\
 board to show")},n)}var Rt=(e,t)=>t.seat===e.seat?Lt(e,t):j(e,`brief ${t.seat}`,()=>Lt(e,t));function Lt(e,t){let{cards:n,
names:o}=e,{seat:r}=t,a=t.workplaces.filter(({card:i,workers:l})=>l||n[i].age).map(({card:i,workers:l})=>I(n[i],{"data-p\
iece":e.pieces.heldBy(r,i),...R(e,O(r,i),n[i])},p("worker",l)));return P("section.tta-brief",{key:r,class:[Et(r),t.resigned&&
"tta-beyond"],"aria-label":s("{who} in brief",{who:o[r]})},P("header",null,P("h3",null,Nt(r,o[r])),P("span.tta-price",null,
p("food",t.food),p("resources",t.resources),p("happiness",`${t.ratings.happiness.value}/${t.happiness_required}`),p("wor\
ker",t.unused_workers),p("civil_actions",t.ratings.civil_actions.value),p("military_actions",t.ratings.military_actions.
value)),!!t.forecast.uprising&&P("b.tta-bad",null,k("warning")," ",s("Uprising looms"))),P("div.tta-chips",null,Re(e,t,!1)),
P("div.tta-chips",null,a),Ae(e,t))}import{h as W}from"/client/kit.js";await z();var po=[s("Antiquity"),s("The Middle Ages"),s("The age of discovery"),s("The modern age"),s("The present day")];function Vt(e){
let{view:t,rules:n,cards:o}=e,r=n.sweep[t.order.length-2],a=e.match.actions.length>0&&["acting","taking_cards"].includes(
e.step?.type??""),i=[...new Set(n.row_costs)],l=t.row.map(({space:c,id:u,card:d,cost:h},m)=>{let g=n.row_costs[m],$=`row\
 ${c}`,N=ue("civil_actions",h),w=d&&R(e,$,o[d],{label:s("{card}, for {actions}",{card:o[d].name,actions:N})}),Y=t.row.slice(
0,m).filter(G=>G.card===d).length;return W("div.tta-space",{key:d?u:$,style:{"--at":m,"--shelf":i.indexOf(g),"--column":m-
n.row_costs.indexOf(g)},class:a&&w&&!w["data-pick"]&&"tta-beyond"},d&&w?ee(o[d],{...w,"data-piece":e.pieces.inRow(d,Y)}):
W("div.tta-gap",{"data-target":$}),W("div.tta-toll",{title:m<r?s("{actions}; swept away when the next turn begins",{actions:N}):
N},h?V(h,()=>k("civil_actions")):C("cost","free"),m<r&&k("leaving")))});return W("section.tta-market",{"aria-label":s("T\
he card row")},ho(e),W("div.tta-row",{style:{"--spaces":t.row.length,"--shelves":i.length}},l))}function ho(e){let{age:t,
round:n,is_last_round:o,civil_deck:r}=e.view,a=f("{count} card to come","{count} cards to come",{count:r.length});return W(
"header.tta-timeline",null,W("span.tta-ages",{role:"img","aria-label":s("Age {age}",{age:U[t]})},U.map((i,l)=>W("span",{
class:[l<t&&"tta-past",l===t&&"tta-now"]},i))),W("h2",null,po[t]),W("span",{class:o&&"tta-last"},o?s("Last round"):s("Ro\
und {round}",{round:n})),r.length>0&&W("span.tta-deck",L(e,a,mo),k("cards"),a))}function mo(e){let{view:t,cards:n}=e,o=[
...Map.groupBy(t.civil_deck,r=>n[r])].sort(([r],[a])=>r.name.localeCompare(a.name,tt));return[W("h3",null,s("Still to co\
me in age {age}",{age:U[t.age]})),W("div.tta-chips",null,o.map(([r,{length:a}])=>I(r,e.readable(r),a>1&&`×${a}`)))]}var Dt=new WeakMap;function Wt(e){let t=Dt.get(e)??fo(e);return Dt.set(e,t),t}function fo(e){let t=new Map,n=new Map,o=(r,a)=>`\
card ${r} ${(t.get(r)??0)+a}`;for(let r of e)r.type==="card_taken"&&(n.set(`${r.seat} ${r.card}`,o(r.card,0)),t.set(r.card,
(t.get(r.card)??0)+1));return{inRow:o,heldBy:(r,a)=>n.get(`${r} ${a}`)}}import{h as M,seatClass as vo,seatName as wo}from"/client/kit.js";import{h as Ce}from"/client/kit.js";await z();await z();function Ut({attacker:e,defender:t,lead:n,isWar:o}){if(o&&!n)return s("The sides are equal, so nobody wins the\
 war.");if(o){let[r,a]=n>0?[e,t]:[t,e];return s("{winner} wins the war against {loser}, with an advantage of {lead}.",{winner:r,
loser:a,lead:Math.abs(n)})}return n>0?s("{attacker} is stronger than {defender}, so the aggression succeeds.",{attacker:e,
defender:t}):s("{defender} holds off {attacker}: an aggression fails unless it is stronger.",{attacker:e,defender:t})}function jt({
attacker:e,defender:t,lead:n,isWar:o}){if(o&&!n)return s("As it stands, nobody wins the war.");if(o){let r=n>0?e:t;return s(
"As it stands, {winner} wins the war with an advantage of {lead}.",{winner:r,lead:Math.abs(n)})}return n>0?s("As it stan\
ds, it succeeds. {defender} needs {lead} more to hold it off.",{defender:t,lead:n}):s("As it stands, {defender} holds it\
 off.",{defender:t})}var Ft=({unused_workers:e,workplaces:t})=>p("worker",t.reduce((n,{workers:o})=>n+o,e)),go={steal_culture:({culture:e})=>[
p("culture",e)],steal_science:({science:e})=>[p("science",e)],steal_technology:({science:e,specials:t})=>[p("science",e),
...t],steal_goods:({food:e,resources:t})=>[p("food",e),p("resources",t)],steal_yellow_tokens:({yellow_bank:e})=>[p("yell\
ow_tokens",e)],population:e=>[Ft(e)],purge:e=>[Ft(e)],annex:({colonies:e})=>e,eliminate:({leader:e,unfinished_wonder:t},{
targets:n=[]})=>[n.includes("leader")&&e,n.includes("wonder")&&t]};function Yt(e,t,n,o,r){let{cards:a,names:i,view:l}=e,
c=t.kind==="war",u=c&&r<0?n:o,d=(t.effects??[]).flatMap(h=>go[h.do]?.(l.players[u],t)??[]).filter(Boolean).map(h=>typeof h==
"string"?I(a[h],ne(e,a[h])):h);return Ce("div.tta-stake",{"data-in-view":!0},Ce("b",null,jt({attacker:i[n],defender:i[o],
lead:r,isWar:c})),d.length>0&&Ce("div.tta-chips",null,y("{who} has: {things}",{who:i[u],things:Ce("span.tta-chips",null,
d)})))}await z();var _o={bidding:yo,colonising:(e,t)=>[Qt([[q(e,t.seat),t.total,t.seat],[s("The bid"),t.bid,null]]),Jt(e,t)],attacking:(e,t)=>qt(
e,t,e.view.players[t.other].ratings.strength.value),defending:(e,t)=>qt(e,t,t.attack),answering_pact:ko},Gt={discarding:s(
"You hold more military cards than your hand limit allows."),giving_up_tokens:s("Your blue bank is empty, so the token m\
ust come from your stores."),facing_corruption:s("A token that goes back to your blue bank can lift it into a band with \
less corruption.")};function Kt(e){let{step:t,cards:n}=e;if(!t||e.match.result||["acting","politics"].includes(t.type))return null;
let o=n[t.card??t.pact?.card??t.cause],r=e.match.actions.length>0&&t.seat===e.seat,a=[...Mo(e),...bo(e)];return!o&&!(r&&
Gt[t.type])?null:M("section.tta-stage",{key:`${o?.id} ${r}`,class:o&&Z(o),"aria-label":o?.name??s("A choice")},!o&&M("p",
{"data-in-view":!0},Gt[t.type]),o&&M("div.tta-cause",{"data-in-view":!0},M("span.tta-seal",null,pe(o)),M("h3",null,o.name),
M("p",null,o.text)),M("div.tta-scene",null,_o[t.type]?.(e,t)??(!r&&M("p",null,y("{who} must choose.",{who:q(e,t.seat)}))),
a.length>0&&"other"in t&&M("p",null,y("From {who}:",{who:q(e,t.other)})),"budget"in t&&M("p",null,y("Left to spend: {act\
ions}",{actions:p("civil_actions",t.budget)})),M("div.tta-fan",null,a),r&&$e(e,e.view.players[t.seat],!0)))}var q=(e,t)=>wo(
t,e.names[t]);function yo(e,t){let n=a=>{let i=q(e,a);return a===t.leader?y("{who} leads with {bid}",{who:i,bid:M("b",null,
t.bid)}):a===t.seat?y("{who} is to bid",{who:i}):t.waiting.includes(a)?y("{who} waits",{who:i}):y("{who} has passed",{who:i})},
o=e.match.actions.filter(({type:a})=>a==="bid"),r=(o.at(-1)?.force??t.bid)+1;return[M("div.tta-chips",null,e.view.order.
map(a=>M("span.tta-bidder",null,n(a)))),M("div.tta-fan",null,o.map(({force:a,label:i})=>M("div.tta-coin",B(e,`bid ${a}`,
i),a)),e.seat===t.seat&&M("div.tta-coin.tta-beyond",e.target(`bid ${r}`,String(r)),r))]}function qt(e,t,n){let[o,r,a]=t.
type==="attacking"?[t.seat,t.other,t.total-n]:[t.other,t.seat,n-t.total],i=l=>l===o?y("{who} attacks",{who:q(e,l)}):y("{\
who} defends",{who:q(e,l)});return[Qt([[i(t.other),n,t.other],[i(t.seat),t.total,t.seat]]),Yt(e,e.cards[t.card],o,r,a),Jt(
e,t)]}function Qt(e){let t=Math.max(1,...e.map(([,n])=>n));return M("div.tta-gauges",{"data-in-view":!0},e.map(([n,o,r])=>[
M("span",null,n),M("span.tta-gauge",{class:r!==null&&vo(r),style:{"--share":o/t}}),p("strength",o)]))}function Jt(e,t){let n=e.
view.players[t.seat].workplaces.flatMap(({card:o,workers:r})=>{let a=e.cards[o],i=t.units.filter(c=>c===o).length,l=e.match.
actions.find(c=>c.type==="sacrifice"&&c.card===o);return V(l?r:i,c=>M("div.tta-piece",c<i?{class:"tta-sent"}:B(e,`unit ${o}`,
l?.label??"",{copy:c}),M("span.tta-seal",{class:Z(a)},pe(a)),de(a),c<i?M("b",null,C("unit","sent")):p("strength",a.gives?.
strength??0)))});return M("div.tta-fan",null,n)}function ko(e,{pact:t,seat:n,other:o}){let r=t.parties.map((a,i)=>M("spa\
n.tta-bidder",null,y("{who} takes side {side}",{who:q(e,a),side:M("b",null,"AB"[i])})));return[M("p",null,y("{who} offer\
s this pact to {partner}.",{who:q(e,o),partner:q(e,n)})),e.cards[t.card].sides&&M("div.tta-chips",null,r)]}var Mo=e=>e.match.
actions.filter(({type:t})=>t==="choose_goods").map(({food:t,resources:n,label:o})=>M("div.tta-piece.tta-goods",B(e,`good\
s ${t} ${n}`,o),t!==0&&p("food",b(t)),n!==0&&p("resources",b(n))));function bo(e){let{step:t}=e;return[...e.staged].flatMap(
n=>{if(n===oe)return[Be(e,e.view.players[t?.seat],!0)];let o=re(e,n);if(!o)return[];let r=e.view.players[t?.other??t?.seat].
workplaces.find(i=>i.card===o.id),a=r&&[p("worker",r.workers),r.tokens>0&&p("blue_tokens",r.tokens)];return[ee(o,R(e,n,o,
{copy:1}),a)]})}import{h as Fe}from"/client/kit.js";import{h as tn}from"/client/kit.js";await z();await z();var Ve={arena_levels:s("Levels of arenas"),civil_actions:s("Civil actions"),colonies:s("Colonies"),content_workers_over_ten:s(
"Content workers beyond ten"),discontent:s("Discontent workers"),farm_output:s("Food from farms"),food_surplus:s("More f\
ood made than eaten"),government_level:s("Level of the government"),happiness:s("Happiness"),military_actions:s("Militar\
y actions"),mine_output:s("Resources from mines"),modern_technologies:s("Technologies of age III"),special_levels:s("Lev\
els of special technologies"),special_technologies:s("Special technologies"),unit_levels:s("Levels of units"),unit_types:s(
"Types of unit"),urban_levels:s("Levels of urban buildings"),urban_types:s("Types of urban building"),weakest_output:s("\
Lowest yield of food, resources, science and culture"),wonder_levels:s("Levels of wonders"),wonders:s("Wonders")},Te={science_place:{
rating:"science",heading:s("By place in science rate")},strength_place:{rating:"strength",heading:s("By place in strengt\
h")}};import{h as H,seatMark as en,seatName as Zt}from"/client/kit.js";await z();var xo=new Set(["last_round_began","final_scoring_began","civilisation_fell","event_revealed","colony_gained","wonder_co\
mpleted","pact_signed","war_declared","conflict_decided"]),zo=new Set(["uprising_broke_out","worker_lost","wonder_lost",
"wonder_ruined","leader_lost","colony_lost","actions_forfeited"]),$o=new Set(["round_began","turn_began","row_swept","ca\
rds_dealt","politics_passed","actions_changed","banks_changed","perk_gained","offer_declined","token_given_up","tactic_s\
hared","war_ended","drew_unseen","discarded_unseen","foresaw_unseen","military_cards_discarded","discards_reshuffled","f\
uture_became_current"]),Ao=["culture","science","food","resources","change","yellow","blue"],Co=["event","aggression","w\
ar"];function To(e,t){let{cards:n}=A(t),o={seat:Xt(e,t.seat),weight:So(e,n,t.seat),cards:De(e,n),at:Io(e,t.seat)};return e.
type==="round_began"?{...o,round:s("Round {round}",{round:e.round})}:e.type==="final_scoring_began"?{...o,round:s("Final\
 scoring"),turn:null}:e.type==="turn_began"?{...o,turn:e.seat}:o}function Xt({seat:e,target:t,loser:n,pact:o,war:r},a){return a!==
null&&[t,n,...o?.parties??[]].includes(a)?a:e??o?.owner??r?.attacker??null}function So(e,t,n){let{type:o,cause:r,age:a}=e;
return o==="age_began"?a>0?"major":"minor":xo.has(o)||n!==null&&Xt(e,n)===n&&Ho(e,t)?"major":o==="banks_changed"&&r==="e\
nd_of_the_age"&&e.seat===n?void 0:["points_changed","goods_changed"].includes(o)&&!t[r]&&r!=="famine"||$o.has(o)?"minor":
void 0}function Ho(e,t){let{type:n,cause:o}=e;return zo.has(n)||["pact_ended","technology_seized"].includes(n)||o==="fam\
ine"?!0:Co.includes(t[o]?.kind)&&(n==="destroyed"||Ao.some(r=>e[r]<0))}function De(e,t){let{card:n,to:o,using:r,cause:a,
replaces:i,pact:l,war:c,units:u=[],impacts:d=[]}=e;return[n,o,r,a,i?.card??i,l?.card,c?.card,...u,...d].concat(e.cards).
flatMap(m=>t[m]??[])}function Io({type:e,seat:t,card:n,to:o,space:r,target:a},i){return e==="card_taken"?[`row ${r}`]:e===
"event_revealed"?["event"]:e==="population_increased"&&t===i?[xe]:a!==void 0?[`standing ${t}`,`standing ${a}`]:e==="turn\
_ended"||e==="points_changed"?[`standing ${t}`]:n?[O(t,o??n)]:[]}function Oo(e,t){let n=A(t).cards[e];return H("div.tta.tta-read",null,ee(n,{"aria-hidden":!0}),H("div",null,te(n,!1)))}var K=(e,t)=>H(
"span.tta-named",e.readable(t),t.name),We=(e,t)=>H("p.tta-quote",null,K(e,t),H("br"),t.text);function Se(e,t,n){let{cards:o}=A(
e),r=i=>[...new Set(De(i,o))].filter(({id:l})=>l!==n),a=t.map(i=>H("li",null,en(i.seat)," ",i.text,r(i).map(l=>[" ",K(e,
l)])));return a.length>0&&H("ul.tta-lines",null,a)}var ae=e=>e?b(e):"0";function Q({names:e},t,n,o){let r=({heading:l,cells:c,
isDetail:u},d)=>H("tr",{class:[u&&"tta-detail",n[d+1]?.isDetail&&"tta-detailed"]},H("th",{scope:"row",colspan:c.length?null:
t.length+1},l),c.map(h=>H("td.number",null,h))),a=t.length>2,i=l=>a?[en(l),H("span.unseen",null,e[l])]:Zt(l,e[l]);return H(
"div.tta-table",null,a&&H("p.tta-chips",{"aria-hidden":!0},t.map(l=>Zt(l,e[l]))),H("table.tta-breakdown",null,H("thead",
null,H("tr",null,H("td"),t.map(l=>H("th.number",{scope:"col"},i(l))))),H("tbody",null,n.map(r)),H("tfoot",null,r(o,n.length))))}
var J=(e,t)=>e.reduce((n,o)=>n+(o.type==="points_changed"&&o.seat===t?o.culture??0:0),0);function nn(e,t){let n=[...e.names.keys()],[o,r]=[e.log.slice(0,t),Ue(e,t)],a={heading:s("Culture before"),cells:n.map(l=>J(
o,l))},i={heading:s("Culture"),cells:n.map(l=>J(e.log,l))};return[tn("p",null,s("Every event of age III that is still in\
 an event deck is now scored.")),Q(e,n,[a,...r],i),je(e,t)]}function Ue(e,t){let{cards:n}=A(e),o=e.log.slice(t).filter(({
type:a})=>a==="points_changed");return[...new Set([...e.log[t].impacts,...o.map(({cause:a})=>a)])].flatMap(a=>{let i=o.filter(
({cause:c})=>c===a),l=e.names.map((c,u)=>ae(J(i,u)));return[{heading:K(e,n[a]),cells:l},...Lo(e,n[a])]})}function Lo({view:e},t){
let n=(t.effects??[]).flatMap(({per:r={}})=>Object.entries(r)),o=n.filter(([r])=>(Ve[r]??Te[r])&&e.final_measures?.[r]);
return!n.length||o.length<n.length?[{heading:t.text,cells:[],isDetail:!0}]:o.map(([r,a])=>{let i=Te[r];if(i){let u=e.players.
map(({ratings:d})=>d[i.rating].value);return{heading:i.heading,cells:u,isDetail:!0}}let[l,c]=[{measure:Ve[r],points:b(a)},
e.final_measures?.[r]??[]];if(r==="food_surplus"){let u=c.map(d=>d?s("yes"):s("no"));return{heading:s("{measure}, {point\
s} if so",l),cells:u,isDetail:!0}}return{heading:s("{measure}, {points} each",l),cells:c,isDetail:!0}})}function je(e,t){
let{cards:n,rules:o}=A(e),{impacts:r}=e.log[t],a=r.some(c=>n[c].effects?.some(({per:u={}})=>Object.keys(u).some(d=>Te[d]))),
i=o.place_points[e.view.order.length-2]?.map(String);return[!r.length&&s("No event of age III was left to score."),a&&s(
"The places score {points}. Of equals, the one earlier in turn order ranks higher.",{points:i}),e.view.order.length<e.names.
length&&s("A player who has left scores nothing here.")].map(c=>c&&tn("p.soft",null,c))}var Eo={final_scoring({view:e,names:t}){
let n=e.order.map(a=>e.players[a]).sort((a,i)=>i.culture-a.culture),o=n[0].culture,r=n.filter(({culture:a})=>a===o).map(
({seat:a})=>t[a]);return r.length>1?f("{who} end level, with {count} culture each.","{who} end level, with {count} cultu\
re each.",{who:r,count:o}):f("{who} ends with {count} culture, {lead} more than {second}.","{who} ends with {count} cult\
ure, {lead} more than {second}.",{who:r[0],count:o,lead:o-n[1].culture,second:t[n[1].seat]})}};await z();var on=s("Other cards"),rn={ratings:s("Culture rate"),preparation:s("Preparing events"),event:s("Events"),wonder:s("Wond\
ers"),leader:s("Leaders"),aggression:s("Aggressions and wars"),war:s("Aggressions and wars"),famine:s("Famine")},Ye=new WeakMap;
function No(e){return Ye.has(e.log)||Ye.set(e.log,Bo(e)),Ye.get(e.log)}function Bo(e){let{log:t,view:n,names:o}=e,{cards:r}=A(
e),a=[...o.keys()],i=t.findLastIndex(({type:w})=>w==="final_scoring_began"),l=(i<0?t:t.slice(0,i)).filter(w=>w.type==="p\
oints_changed"&&w.culture),c=Map.groupBy(l,({cause:w})=>rn[r[w]?.kind??w]??on),u=(w,Y)=>({heading:w,cells:a.map(G=>ae(J(
Y,G)))}),d=[...new Set([...Object.values(rn),on])].filter(w=>c.has(w)),h={heading:s("Culture"),cells:n.players.map(({culture:w})=>w)},
g=[...Map.groupBy(l,({cause:w})=>w)].flatMap(([w,Y])=>r[w]?[u(K(e,r[w]),Y)]:[]),$=u(s("In all"),l.filter(({cause:w})=>r[w])),
N=d.map(w=>u(w,c.get(w)??[]));return Fe("div.tta.tta-report",null,Q(e,a,[...N,...i<0?[]:Ue(e,i)],h),i>=0&&je(e,i),g.length>
0&&Fe("details",null,Fe("summary",null,s("The cards that scored during play")),Q(e,a,g,$)))}import{h as Ge}from"/client/kit.js";await z();var Po={acting:(e,{view:t,match:n,picked:o})=>o.length?s("Choose what to do with it."):n.actions.every(({type:r})=>["end\
_turn","undo","destroy"].includes(r))?s("You can afford nothing more."):t.round===1?s("Take cards from the row."):s("Tou\
ch a lit card or piece."),politics:({second:e},{match:t})=>t.actions.some(({card:n})=>n)?e?s("Politics: play a second li\
t card, or pass to your actions."):s("Politics: play one lit card, or pass to your actions."):s("Politics: you have noth\
ing to play, so pass to your actions."),answering_pact:({other:e},{names:t})=>s("{who} offers you a pact.",{who:t[e]}),bidding:(e,{
match:t})=>t.actions.some(({type:n})=>n==="bid")?s("Bid the force that you would send, or pass for good."):s("You cannot\
 outbid that."),colonising:({total:e,bid:t})=>s("Send units and bonus cards: your force is {total}, and you bid {bid}.",
{total:e,bid:t}),attacking:({total:e})=>s("You attack with {total}. Sacrifice units to add to it, or commit.",{total:e}),
defending:({total:e,attack:t})=>s("You defend with {total} against {attack}. Add what is lit, or commit.",{total:e,attack:t}),
discarding:({count:e})=>f("Discard {count} military card.","Discard {count} military cards.",{count:e}),choosing_goods:({
amount:e})=>e<0?s("Choose what to lose."):s("Choose what to gain."),plundering:()=>s("Choose your plunder."),losing_workers:({
count:e})=>f("You lose {count} worker. Touch the card that gives one up.","You lose {count} workers. Touch the card that\
 gives one up.",{count:e}),demolishing:()=>s("Touch the building to destroy."),raiding:()=>s("Touch the building to raid\
."),losing_colony:()=>s("Touch the colony that you lose."),ruining_wonder:()=>s("Touch the wonder that falls into ruin."),
annexing:()=>s("Touch the colony to annex."),eliminating:()=>s("Touch the card to remove from the game."),seizing_technology:({
amount:e})=>f("Seize a technology, or pass to take up to {count} science.","Seize a technology, or pass to take up to {c\
ount} science.",{count:e}),giving_up_tokens:()=>s("Touch the card that gives up a blue token."),acting_freely:({card:e},t)=>s(
"{card}: take its offer, or pass.",{card:A(t).cards[e].name}),swapping_goods:()=>s("Touch your pact to pay 1 of the othe\
r good instead, or pass."),taking_cards:({budget:e})=>f("Take cards from the row for up to {count} civil action, or pass\
.","Take cards from the row for up to {count} civil actions, or pass.",{count:e}),facing_corruption:({seat:e},{view:t})=>t.
players[e].turn.food_for_resource?s("Throwing one food or resource away would lower your corruption."):s("Throwing one r\
esource away would lower your corruption.")};function Ro(e){let[t]=e.match.steps,n=e.view.players[e.seat??0];if(t?.seat!==
e.seat)return s("You may still take your move back.");if(e.ready.length)return s("Confirm it, or cancel.");let o=Po[t.type]?.(
t,e);if(t.type!=="acting")return o;let[r]=Pe(n).map(([a])=>a);return[Ge("span.tta-hint",null,`${o} `),Ge("span.tta-price\
.tta-means",null,p("civil_actions",n.civil_actions_left),p("military_actions",n.military_actions_left),p("science",n.science),
p("food",n.food),p("resources",n.resources)),r&&Ge("span.tta-warning",{class:n.forecast.uprising&&"tta-dire"},k("warning"),
r)]}await z();import{h as le}from"/client/kit.js";var an=["turn_began","turn_ended","event_revealed","conflict_decided","aggression_played","war_declared"],Vo={ratings:s(
"Culture rate"),preparation:s("Preparing events"),famine:s("Famine")};function Do(e,t){let{type:n,seat:o,target:r}=e,a=A(
t).cards[e.card],i=(c,u,d)=>({title:c,quiet:d,body:()=>le("div.tta.tta-report",null,u(t,t.log.lastIndexOf(e)))});if(n===
"final_scoring_began")return i(s("Final scoring"),nn);if(n==="turn_ended")return i(s("The turn of {who}",{who:t.names[o]}),
jo,!0);if(n==="conflict_decided"){let c=![o,r].includes(t.seat)&&!(sn(a)&&e.winner!==null);return i(a.name,Uo,c)}return[
"event_revealed","wonder_completed"].includes(n)&&a.kind!=="territory"&&sn(a)?i(a.name,Wo):void 0}var sn=({effects:e=[],
reward:t})=>!!t||e.some(n=>n.do.endsWith("culture"));function cn(e,t){let n=[];for(let o=t+1;o<e.length&&!an.includes(e[o].
type);o++){let{cause:r,loser:a}=e[o];(r===e[t].card||Number.isInteger(a))&&n.push(e[o])}return n}var ln=(e,t,n)=>e.slice(
e.findLastIndex(({type:o},r)=>r<t&&n.includes(o))+1,t);function un(e,t,n,o){let r=e.log.slice(0,t),[a,i]=[r,o].map(c=>n.
map(u=>J(c,u))),l=[{heading:s("Culture before"),cells:a},{heading:A(e).cards[e.log[t].card].name,cells:i.map(ae)}];return Q(
e,n,l,{heading:s("Culture"),cells:a.map((c,u)=>c+i[u])})}function Wo(e,t){let{card:n,seat:o}=e.log[t],[r,a]=[A(e).cards[n],
cn(e.log,t)],i=a.filter(({type:c,science:u})=>c!=="points_changed"||u),l=r.effects?.some(({who:c="all",per:u={}})=>/_cultured|est$/.
test(c)||Object.keys(u).some(d=>d.endsWith("_place")));return[We(e,r),un(e,t,o===void 0?[...e.names.keys()]:[o],a),Se(e,
i,n),l&&le("p.soft",null,s("Of equals, the one who comes first from the player in turn ranks higher.")),a.some(({culture:c})=>c<
0)&&le("p.soft",null,s("Culture never falls below 0."))]}function Uo(e,t){let{log:n,names:o}=e,{card:r,seat:a,target:i,attack:l,
defence:c,winner:u}=n[t],d=A(e).cards[r],[h,m]=[ln(n,t,an),cn(n,t)],g=h.filter(({type:G})=>G==="units_sacrificed"),$=h.reduce(
(G,ye)=>G+(ye.type==="bonus_played"?ye.value:ye.cause===r?ye.ages?.length??0:0),0),N={heading:g.length?s("Strength, with\
 the units sacrificed"):s("Strength"),cells:[l,c-$]},w=$?[N,{heading:s("Cards played in defence"),cells:["",ae($)]}]:[],
Y={attacker:o[a],defender:o[i],lead:l-c,isWar:d.kind==="war"};return[le("p",null,le("b",null,Ut(Y))),Q(e,[a,i],w,$?{heading:s(
"In all"),cells:[l,c]}:N),We(e,d),Se(e,[...g,...m],r),m.some(({culture:G})=>G)&&un(e,t,[a,i],m),u!==null&&le("p.soft",null,
s("Nobody loses more than they have."))]}function jo(e,t){let{cards:n}=A(e),{seat:o,culture:r}=e.log[t],a=ln(e.log,t,["t\
urn_began"]).filter(h=>h.seat===o),i=a.filter(h=>h.type==="points_changed"&&h.culture),l=Fo(e,t,i.find(({cause:h})=>h===
"ratings")?.culture),c=i.flatMap(({cause:h,culture:m})=>[{heading:n[h]?K(e,n[h]):Vo[h],cells:[ae(m)]},...h==="ratings"?l:
[]]),u=a.filter(({type:h,cause:m})=>h==="uprising_broke_out"||m&&!n[m]),d={heading:s("Culture before"),cells:[r-J(i,o)]};
return[Q(e,[o],[d,...c],{heading:s("Culture"),cells:[r]}),le("p.soft",null,Yo(a,l.length>0)),Se(e,u)]}function Fo(e,t,n){
let{log:o,view:r}=e,{seat:a}=o[t],{value:i,sources:l}=r.players[a].ratings.culture;if(i!==n||t!==o.findLastIndex(u=>u.type===
"turn_ended"&&u.seat===a))return[];let{cards:c}=A(e);return l.map(({card:u,amount:d})=>({heading:K(e,c[u]),cells:[d],isDetail:!0}))}
function Yo(e,t){return e.some(({type:n})=>n==="uprising_broke_out")?s("An uprising comes when discontent workers outnum\
ber unused ones. More happiness or more unused workers prevent the next."):t?s("The small rows show what makes up that r\
ate now."):s("The culture rate is scored at the end of each turn. Touch Culture on a board to see where it comes from.")}var si=()=>pn().then(()=>dn),ai=({view:e},t)=>p("culture",e.players[t].culture);function ii(e){let t={...e,...A(e),step:e.
match.steps[0],news:Ko(e.recent),staged:pt(e),pieces:Wt(e.log)},{players:n}=e.view,o=Bt(t);return He("div.tta",{"data-as\
ks":e.match.decision&&t.step?.type,onclick:()=>ie(t),onkeydown:r=>r.key==="Escape"&&ie(t)},Vt(t),Kt(t),He("div.tta-desk",
null,$e(t,n[e.seat??o.seat]),Ct(t)),St(t),He("div.tta-boards",null,j(t,`standings ${o.seat}`,()=>Pt(t,o)),$t(t,o)),Tt(t),
He("div.tta-briefs",null,n.map(r=>r!==o&&Rt(t,r))),It(t))}var hn=new WeakMap;function Ko(e){let t=hn.get(e)??new Set(e.flatMap(
Qo));return hn.set(e,t),t}function Qo({type:e,seat:t,card:n,to:o}){return e==="event_revealed"?["event"]:e==="card_taken"?
[`taken ${n} ${t}`,O(t,n)]:n?[O(t,o??n)]:[]}export{No as breakdown,Oo as card,En as confirms,ii as draw,Eo as endings,si as guide,Ro as prompt,Do as report,ai as seatNote,
To as tells,ze as touches};
