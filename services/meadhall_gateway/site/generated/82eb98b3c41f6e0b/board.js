var ue=Object.defineProperty;var Q=(e,t,n)=>()=>{if(n)throw n[0];try{return e&&(t=e(e=0)),t}catch(o){throw n=[o],o}};var me=(e,t)=>{for(var n in t)ue(e,n,{get:t[n],enumerable:!0})};import{drawingTexts as fe}from"/client/kit.js";var a,b,u,_,v,W,w=Q(async()=>{({say:a,sayCount:b,sayIn:u,sayParts:_,term:v,
termCount:W}=await fe(import.meta.url))});var f,G,y,L=Q(()=>{f=({match:e},t)=>e.result?void 0:e.steps.find(n=>n.type===t),G=({view:e,seat:t})=>e.realms.map((n,o)=>(o+
(t??-1)+1)%e.realms.length).filter(n=>n!==t),y=({match:e},t)=>e.actions.filter(n=>n.type===t)});var le={};me(le,{lessons:()=>Fe,options:()=>We});var We,$,Fe,de=Q(async()=>{await w();L();We={opening_hand:3},$=(...e)=>t=>e.
some(n=>y(t,n).length>0),Fe=[{id:"goal",title:a("Be the first to grow rich"),text:a("Your score is the money under your \
castle, towns and abbeys. Rivals see how many money cards you have, but not their worth. The first to reach the goal bes\
ide your name wins."),about:".ot-own"},{id:"turn",title:a("A turn has four phases"),text:a("You draw a card and may buy \
or trade more. Then you attack, draw your income, and build. The cards in your hand are called things: touch the ? on on\
e to read it."),about:".ot-turn"},{id:"buying",title:a("Buy or trade"),text:a("A thing from the deck costs 2 florins, an\
d you may buy three a turn. Early on it pays, since buildings earn in every turn. You may also offer a rival one card fo\
r another."),when:$("end_reinforcements"),about:".ot-business"},{id:"paying",title:a("There is no change"),text:a("Pay c\
oin by coin until the price is covered. A red number on a coin is what you would overpay. Spend from your towns first, s\
ince money in the castle is safe."),when:$("pay"),about:".ot-own"},{id:"trading",title:a("One card for another"),text:a(
"A trade swaps one card for one of another kind. Hands are secret, so the partner may not hold the card wanted, and may \
always refuse."),when:$("cancel_trade","decline_trade")},{id:"attacking",title:a("Attack"),text:a("Red cards are weapons\
, and each is used once. Militia steal an open town's money, Saracens destroy it, a catapult breaks a wall, and a bishop\
 takes an abbey. All but Saracens also defend, so you may want to keep one."),when:$("end_attacks")},{id:"loot",title:a(
"Hide your loot"),text:a("Loot counts as yours at once. Share it among your towns, and prefer one with a wall."),when:e=>!!f(
e,"placing_loot")&&$("place_money")(e)},{id:"income",title:a("Hide your income"),text:a("Each castle, town, port, market\
 and abbey draws you a money card, worth 0 to 5 florins. The castle is safe but takes one card a turn, so give it the be\
st. The rest go under towns and abbeys."),when:e=>!!f(e,"placing_income")&&$("place_money")(e),about:".ot-business"},{id:"\
building",title:a("Build"),text:a("Building is free. A town, abbey, port or market adds a card to each later income, and\
 a wall keeps militia out. Ports, markets and walls need a town from an earlier turn."),when:$("found","improve")},{id:"\
defending",title:a("You are attacked"),text:a("The table shows what you would lose. Militia stop militia and Saracens; a\
 catapult or a bishop stops its like. Defending spends the card, so you may let a small loss pass."),when:$("give_way"),
about:".ot-business"},{id:"decks",title:a("The other ending"),text:a("The match also ends when a deck runs out for the s\
econd time. Then the richest player wins."),when:({view:e})=>e.round>=3,about:".ot-decks"}]});import{h as E}from"/client/kit.js";import{spriteSheet as he}from"/client/kit.js";var{sheet:J,sprite:B,icon:S}=he("ot",{castle:["none M24 12V1","var(--seat,\
#bd3a2c) M24 1l11 3.5L24 8z","#b9b2a3 M16 44V11h4v3h2v-3h4v3h2v-3h4v33z","#cfc9bb M10 44V28h28v16z","#ddd8cb M3 45V18h3.\
5v3h4v-3H14v27zM34 45V18h3.5v3h4v-3H45v27z","#4a2e1a M19 44v-6a5 5 0 0 1 10 0v6zM7.5 27h2v5h-2zM38.5 27h2v5h-2zM23 18h2v\
5h-2z"],town:["#e9d5a8 M18 44V16h13v28z","var(--seat,#a8502f) M16 17 24.5 3 33 17z","#f7ecd0 M4 45V28h17v17zM28 45V30h16\
v15z","#b9623f M2 29l10.5-12L23 29zM26 31l10-11 10 11z","#5a3a21 M10 45v-9h5v9zM33.5 35h5v5h-5zM23 21h3v5h-3z"],abbey:["\
none M13 9V1M10 3.5h6","#f2ead8 M18 45V29h27v16z","#6f5a96 M18 20h22l7 10H18z","#fbf5e6 M5 45V20h16v25z","var(--seat,#6f\
5a96) M3 21 13 8l10 13z","#5a3a21 M9.5 45v-7a3.5 3.5 0 0 1 7 0v7z","#eab04a M10 27a3 3 0 1 0 6 0 3 3 0 1 0-6 0M26 41v-5l\
2-2 2 2v5zM35 41v-5l2-2 2 2v5z"],port:["none M23 32V3","#fffaee M25 5q16 10 15 23H25zM21 10v18H9z","#8a5a30 M4 31h40l-7 \
10H11z","#5fa3c0 M2 40q5.5-4 11 0t11 0 11 0 11 0v6H2z"],market:["#8a5a30 M7 18h3v27H7zM38 18h3v27h-3z","#e58a2b M12 33a4\
 4 0 1 1 8 0zM28 33a4 4 0 1 1 8 0z","#7fae4a M20 33a4 5 0 1 1 8 0z","#c0935a M5 33h38v10H5z","#fffaee M9 6h30l7 13q-4 6-\
9 1-4 5-9 0-4 5-8 0-5 5-9 0-5 5-9-1z","#bd3a2c M9 6h6l-4 14q-5 5-9-1zM21 6h6l1 14q-4 5-8 0zM33 6h6l7 13q-4 6-9 1z"],wall:[
"#bdb6a6 M3 42V12h8v6h5v-6h6v6h4v-6h6v6h5v-6h8v30z","none M3 26h42M3 34h14m14 0h14M12 26v8m24-8v8M19 18v8m10-8v8","#4a2e\
1a M18 42v-6a6 6 0 0 1 12 0v6z"],rampart:["#bdb6a6 M0 48V34h3v2h3v-2h3v6h4v-2h4v2h5v-2h4v2h5v-2h4v2h4v-6h3v2h3v-2h3v14z",
"#4a2e1a M21 48v-3a3 3 0 0 1 6 0v3z","none M9 40v8m30-8v8"],catapult:["#8a5a30 M22 35l8-19h4l7 19h-4l-5-13-6 13z","#c093\
5a M10 15l3-3 22 21-3 3zM4 33h41v5H4z","#8d8a84 M7 7a5 5 0 1 0 10 0A5 5 0 1 0 7 7","#8a5a30 M3 8q1 11 13 7z","#5a3a21 M7\
 40a5.5 5.5 0 1 0 11 0 5.5 5.5 0 1 0-11 0M31 40a5.5 5.5 0 1 0 11 0 5.5 5.5 0 1 0-11 0"],saracens:["#e4e9ee M14 32Q32 22 \
36 3l4 6 5-1Q40 30 18 37z","#5a3a21 M13 34l3 4-9 7-3-4z","#eab04a M9 30l3-2 10 13-3 2z","#2f8a63 M3 14a10 10 0 1 0 20 0 \
10 10 0 1 0-20 0","#eab04a M13 7l2 5 5 2-5 2-2 5-2-5-5-2 5-2z"],militia:["#8a5a30 M8 44 35 11l2 2-27 33zM40 44 13 11l-2 \
2 27 33z","#e4e9ee M33 10l11-8-5 13zM15 10 4 2l5 13z","#fffaee M12 16h24v13q0 10-12 16-12-6-12-16z","#bd3a2c M12 29l12-9\
 12 9q0 3-2 6l-10-7-10 7q-2-3-2-6z"],bishop:["#8250b0 M15 36h6l-2 10h-7zM27 36h6l3 10h-7z","#fffaee M13 38Q3 17 24 2q21 \
15 11 36z","#eab04a M11.5 33h25L35 39H13zM22 11h4v6h5v4h-5v9h-4v-9h-5v-4h5z"],swap:["#eab04a M6 12h24V5l13 11-13 10v-7H6\
z","#fffaee M42 29H18v-7L5 32l13 11v-7h24z"]});import{h as z}from"/client/kit.js";await w();var x={town:{family:"site",name:a("Town"),use:a("Earns, and holds money")},abbey:{family:"site",name:a("Abbey"),
use:a("Earns, and holds money")},port:{family:"improvement",name:a("Port"),use:a("A town earns more")},market:{family:"i\
mprovement",name:a("Market"),use:a("A town earns more")},wall:{family:"improvement",name:a("Wall"),use:a("Shields a town")},
catapult:{family:"weapon",name:a("Catapult"),use:a("Breaks a wall")},saracens:{family:"weapon",name:a("Saracens"),use:a(
"Sack a town or its wall")},militia:{family:"weapon",name:a("Militia"),use:a("Loot a town, or guard it")},bishop:{family:"\
weapon",name:a("Bishop"),use:a("Takes or keeps an abbey")}},A={castle:{family:"site",name:a("Castle"),use:a("Earns, and \
is safe")},...x},V=e=>({id:e,name:A[e].name}),M=e=>W("{count} florin","{count} florins",{count:e}),R=e=>W("{count} money\
 card","{count} money cards",{count:e});function T(e){let t=M(e.reduce((n,o)=>n+o,0));return e.length>1?`${e.join(" + ")}\
 = ${t}`:String(t)}var D=e=>[...Map.groupBy(e,t=>t)].map(([t,{length:n}])=>({florins:t,copies:n})),N=(e,t)=>z("div.ot-ca\
rd",{class:`ot-${A[e].family}-card`,title:A[e].use,...t},z("b",null,A[e].name),S(e),z("span",null,A[e].use)),O=(e,t)=>N(
t,e.readable(V(t))),g=(e,t,n)=>z("div.ot-coin",t,e,n),q=e=>z("span.ot-backs",{"aria-hidden":!0},Array.from({length:Math.
min(e,5)},()=>z("i"))),j=e=>z("div.ot-hoard",{"aria-hidden":!0},z("span",null,Array.from({length:Math.min(e,7)},()=>z("i"))),
e>0&&`×${e}`);import{capitalised as pe,h,seatClass as ye,seatName as we}from"/client/kit.js";await w();L();var be={attacked:u("badge on a town or abbey","Attacked"),defended:u("badge on a town or abbey","Defended"),
razed:u("badge on a town","Wall down"),sacked:u("badge on a town","Sacked"),looted:u("badge on a town","Looted"),abbey_seized:u(
"badge on an abbey","Seized"),founded:u("badge on a town or abbey","New")},Z={port:{name:v("a port"),news:u("badge on a \
town","New port")},market:{name:v("a market"),news:u("badge on a town","New market")},wall:{name:v("a wall"),news:u("bad\
ge on a town","New wall")}};function C(e){let[t,n]=e.split("-");return t==="castle"?v("castle {number}",{number:n}):t===
"town"?v("town {number}",{number:n}):v("abbey {number}",{number:n})}function F(e,t){let{view:n,names:o,target:r,leadsTo:s}=e,
i=n.realms[t],[l]=t===e.seat?s("plot"):[];return h("section.ot-realm",{key:t,class:[ye(t),t===e.seat&&"ot-own",t===n.active&&
"ot-active"],"aria-label":a("The realm of {name}",{name:o[t]})},h("header",null,h("strong.abridged",null,we(t,o[t])),h("\
small",null,t!==e.seat&&[q(i.hand_count),b("{count} in hand","{count} in hand",{count:i.hand_count})," · "],b("earns {c\
ount} card","earns {count} cards",{count:i.income})),i.florins!==null&&ve(i.florins,n.goal)),h("div.ot-sites",null,i.sites.
map(c=>ge(e,c)),l&&h("div.ot-plot",r("plot",l.label),S(l.card),a("Found it here"))))}var ve=(e,t)=>h("div.ot-wealth",{style:{
"--share":`${Math.min(100,100*e/t)}%`}},_("{florins} of {goal} florins",{florins:h("b",null,e),goal:t}));function ge(e,t){
let{id:n,improvements:o,money:r,money_count:s}=t,i=_e(e,n),l=pe(String(C(n))),c=[...o.map(p=>Z[p].name),R(s)],d=e.leadsTo(
n)[0]?.label??a("{site}, with {contents}",{site:l,contents:c});return h("div.ot-site",{key:n,class:i&&"ot-recent",title:d,
"data-piece":n,...e.target(n,d)},Me(t,f(e,"defending")),i&&h("em",null,i),h("span.ot-site-name",null,l),r?h("div.ot-coin\
s",null,ke(e,n,r)):j(s))}function ke(e,t,n){return y(e,"pay").length?D(n).map(({florins:o,copies:r})=>{let s=`coin ${t} ${o}`,
[i]=e.leadsTo(s),l=i?.info.overpaid;return g(o,{key:o,...e.target(s,i?.label??String(M(o)))},[r>1&&h("sup",null,`×${r}`),
l>0&&h("sup.ot-lost",null,`−${l}`)])}):n.map(o=>g(o))}function Me({id:e,kind:t,improvements:n},o){return h("svg.ot-lan\
dscape",{viewBox:"0 0 80 60","aria-hidden":!0},h("path.ot-hill",{d:"M0 40Q20 28 42 36T80 34V60H0z"}),n.includes("port")&&
h("path.ot-bay",{d:"M80 36Q54 42 50 60H80z"}),B(t,16,4),n.includes("wall")&&B("rampart",12,-2,56),n.includes("market")&&
B("market",0,34,26),n.includes("port")&&B("port",54,33,26),o?.site===e&&[h("circle.ot-alarm",{cx:62,cy:19,r:16}),B(o.card,
49,6,26)])}function _e({recent:e},t){return e.filter(n=>n.site===t).map(({type:n,card:o})=>n==="improved"?Z[o].news:be[n.
replace("_unseen","")]).findLast(Boolean)}import{h as H}from"/client/kit.js";await w();var P=a("It draws you a money card in each of your turns."),K=a("Build it in a town that you had when your tur\
n began, one to a town."),ze={castle:[P,a("It cannot be attacked, but takes only one new money card a turn.")],town:[P,a(
"Money lies under it, where militia and Saracens can reach it unless it has a wall.")],abbey:[P,a("Only a bishop can att\
ack it, and he takes it with all its money.")],port:[P,K,a("Saracens destroy it.")],market:[P,K,a("Militia and Saracens \
destroy it.")],wall:[a("It keeps militia out. A catapult or Saracens break it, and do no other harm."),K],catapult:[a("A\
ttack: it breaks the wall of a town."),a("Defence: it stops a catapult.")],saracens:[a("Attack: they break the wall of a\
 town. If it has none, its port, market and money are discarded."),a("Militia stop them.")],militia:[a("Attack: you take\
 the money of a town with no wall, and its market is destroyed."),a("Defence: they stop militia or Saracens.")],bishop:[
a("Attack: you take an abbey, with its money."),a("Defence: he stops a bishop.")]};function xe(e,{catalogue:t}){let n=t.
things[e];return H("div.ot-reading",null,N(e),H("div",null,ze[e].map(o=>H("p",null,o)),n&&H("small",null,b("{count} in t\
he game.","{count} in the game.",{count:n}))))}var ee=e=>H("details.ot-key",{key:"key"},H("summary",null,a("What the car\
ds do")),H("div.ot-hand",null,Object.keys(A).map(t=>O(e,t))));import{h as k,seatName as Ne}from"/client/kit.js";import{h as m,seatName as U}from"/client/kit.js";import{h as te}from"/client/kit.js";await w();var Te={port:v("its port"),market:v("its market"),wall:v("its wall")};function ae({view:e,names:t,catalogue:n},o){
let r=e.realms[o.defender].sites.find(({id:d})=>d===o.site),s=r.kind==="town"?`${r.improvements.includes("wall")?"walled":
"open"}_town`:r.kind,i=n.blows?.find(({card:d,target:p})=>d===o.card&&p===s);if(!i)return null;let l=r.improvements.filter(
d=>i.razes.includes(d)).map(d=>Te[d]),c=[l.length>0&&a("The town loses {parts}.",{parts:l}),Se(i.money,r,t[o.seat])].filter(
Boolean);return[te("p",null,a("If nobody defends:")," ",c.join(" ")||a("Nothing is lost.")),te("p",null,a("The defence: \
{card}.",{card:x[n.defences[o.card]].name}))]}function Se(e,{money:t,money_count:n},o){let r=t?T(t):String(R(n));return e===
"seized"?a("{who} takes the abbey and its money ({money}).",{who:o,money:r}):n?e==="looted"?a("{who} takes its money ({m\
oney}).",{who:o,money:r}):e==="sacked"?a("Its money ({money}) is discarded.",{money:r}):a("Its money is safe."):null}await w();L();function ne(e){let{view:t,names:n,target:o}=e,r=d=>U(d,n[d]),s=f(e,"defending"),i=f(e,"paying");if(s){let d={
who:r(s.seat),site:C(s.site),defender:r(s.defender)},p=m("p",null,m("b",null,_("{who} attacks {site} of {defender}",d)));
return[O(e,s.card),m("div.ot-stake",{"data-in-view":!0},p,ae(e,s))]}if(i){let d={who:r(t.active),owed:m("b",null,String(
M(t.owed)))};return[q(i.count),m("p",null,_("{who} still owes {owed}",d))]}if(t.trade?.terms){let{give:d,want:p}=t.trade.
terms,ce={who:r(t.active),give:O(e,d),want:O(e,p)};return m("div.ot-offer",{"data-in-view":!0},_("{who} offers {give} fo\
r {want}",ce))}if(y(e,"offer_trade").length)return Object.entries(x).map(([d,{name:p}])=>N(d,o(`want ${d}`,a("Ask for: {\
card}",{card:p}))));let l=f(e,"answering_trade")??f(e,"offering_trade");if(l){let d={who:r(l.seat),partner:r(l.partner)};
return[S("swap"),m("p",null,_("{who} bargains with {partner}",d))]}if(t.realms[t.active].unplaced_count&&!e.match.result)
return Ae(e);if(y(e,"end_reinforcements").length)return[Oe(e),$e(e)];let c=b("The game ends at {count} florin.","The gam\
e ends at {count} florins.",{count:t.goal});return m("p.ot-goal",null,c)}var Oe=({catalogue:e,target:t,leadsTo:n})=>Array.
from({length:e.purchases_per_turn},(o,r)=>{let s=r+1,i=b("Buy {count}","Buy {count}",{count:s});return m("div.ot-lot.ot-\
choice",t(`lot ${s}`,n(`lot ${s}`)[0]?.label??i),q(s),m("b",null,i),String(M(s*e.thing_price)))}),$e=e=>m("div.ot-partne\
rs",null,a("Trade with:"),G(e).map(t=>{let n=e.names[t],o=e.target(`partner ${t}`,a("Trade with {name}",{name:n}));return m(
"div.ot-partner.ot-choice",o,m("span.abridged",null,U(t,n)))}));function Ae(e){let{view:t,names:n,target:o}=e,{unplaced:r,
unplaced_count:s}=t.realms[t.active],i=U(t.active,n[t.active]);return r?[D(r).reverse().map(({florins:l,copies:c})=>{let d=b(
"New money: {count} worth {florins}","New money: {count} worth {florins}",{count:c,florins:l}),p={key:l,...o(`purse ${l}`,
d)};return g(l,p,c>1&&m("sup",null,`×${c}`))}),y(e,"place_rest").length>0&&m("div.ot-lot",o("purse",a("All the new mone\
y")),m("b",null,u("the new money","All"))),m("small.ot-source",null,Ve(e))]:[j(s),m("p",null,_("{who} hides new money",{
who:i}))]}function Ve({log:e}){let t=e.slice(e.findLastIndex(({type:r})=>r==="turn_began")),n=t.filter(({type:r})=>r==="\
money_drawn").flatMap(({cards:r})=>r);if(n.length)return _("Income, a card for each castle, town, port, market and abbey\
: {sum}",{sum:m("b",null,T(n))});let o=t.findLast(({type:r})=>r==="looted");return o&&a("Loot: {sum}",{sum:T(o.cards)})}await w();L();var oe=[{name:u("phase","Reinforce"),steps:["reinforcing","paying","offering_trade","answering_trade"]},{name:u(
"phase","Attack"),steps:["attacking","defending","placing_loot"]},{name:u("phase","Income"),steps:["drawing_income","pla\
cing_income"]},{name:u("phase","Build"),steps:["building"]}],Ce={things:u("deck","Things"),money:u("deck","Money")};function se(e){
let{view:t,names:n}=e,o=oe.findIndex(({steps:i})=>i.some(l=>f(e,l))),[r,s]=[t.things.discards.at(-1),t.money.discards.at(
-1)];return k("section.ot-table",{key:"table","aria-label":a("The table")},k("div.ot-turn",null,k("span",null,a("Round {\
round}",{round:t.round})," · ",Ne(t.active,n[t.active])),k("ol",null,oe.map(({name:i},l)=>k("li",{"aria-current":l===o?
"step":null},i)))),k("div.ot-business",null,ne(e)),k("div.ot-decks",null,re("things",t.things,r&&He(e,r)),re("money",t.money,
s!==void 0&&g(s,{title:a("Last discard")}))))}var He=({readable:e},t)=>k("div.ot-discard",{...e(V(t)),title:a("Last disc\
ard: {card}",{card:x[t].name})},S(t)),re=(e,{deck_count:t,times_run_out:n},o)=>k("div.ot-supply",null,k("div.ot-deck",{class:`\
ot-${e}`},n?a("last deck"):Ce[e],k("b",null,t)),o);await w();L();import{capitalised as Ie,h as I,seatClass as Be,seatName as Re}from"/client/kit.js";await w();var ie=e=>e.reduce((t,n)=>t+n,0),X=({view:e,names:t})=>t[e.active],Le={goal_reached:e=>a("{who} reached the go\
al of {goal}.",{who:X(e),goal:M(e.view.goal)}),money_ran_out:e=>a("{who} drew the last card of the last money deck, so t\
he richest player wins.",{who:X(e)}),things_ran_out:e=>a("{who} drew the last card of the last things deck, so the riche\
st player wins.",{who:X(e)})};function Ee(e){let{realms:t,money_shown:n}=e.view,o=[...t.keys()].sort((r,s)=>Number(t[s].
florins)-Number(t[r].florins));return n?I("div.ot-count",null,o.map(r=>qe(e,r))):null}function qe({view:e,names:t,match:n},o){
let{sites:r,unplaced:s}=e.realms[o],i=r.map(({id:c,money:d})=>({name:Ie(String(C(c))),cards:d??[]}));s?.length&&i.push({
name:a("Not yet hidden"),cards:s});let l=i.filter(({cards:c})=>c.length);return I("section",{class:[Be(o),n.result?.ranks?.[o]===
1&&"ot-won"]},I("header",null,Re(o,t[o]),I("span",null,T(l.map(({cards:c})=>ie(c))))),l.map(({name:c,cards:d})=>[I("span",
null,c),I("div.ot-coins",null,d.map(p=>g(p))),I("b",null,ie(d))]))}import{h as Y}from"/client/kit.js";await w();function Pe(e,t){if(!(!(e.type==="abbey_seized"||["looted","sacked"].includes(e.type)&&e.cards.length)||![e.seat,
e.defender].includes(t.seat)))return{title:a("The attack on {site}",{site:C(e.site)}),body:()=>Ye(e,t)}}function Ye(e,t){
let n=De(e,t),o=T(e.cards),[r,s]=[t.names[e.seat],t.names[e.defender]];return Y("div.ot-reading",null,n[0].type==="attac\
ked"&&O(t,n[0].card),Y("div",null,n.map(({text:i})=>Y("p",null,i)),Y("div.ot-coins",null,e.cards.map(i=>g(i))),e.cards.length>
0&&Y("strong",null,e.type==="sacked"?a("{defender} loses {sum}, and nobody gains it.",{defender:s,sum:o}):a("{defender} \
loses {sum}, and {who} gains as much.",{defender:s,sum:o,who:r}))))}function De(e,{log:t}){let n=t.indexOf(e),o=t.findLastIndex(
({type:r},s)=>r==="attacked"&&s<n);return t.slice(o,n+1).filter(({site:r})=>r===e.site)}await w();var je=(e,t)=>({cards:[...new Set(Ge(e))].map(V),at:e.site?[e.site]:[],...Qe(e,t)});function Ge({type:e,card:t,
cards:n,give:o,want:r,site:s}){return e==="things_drawn"?n:e==="realm_granted"?["castle","town"]:[e==="sacked"?"saracens":
t,o,r,s?.split("-")[0]].filter(Boolean)}function Qe(e,{seat:t,log:n}){let o=t!==null&&(e.defender===t||e.partner===t);switch(e.
type.replace("_unseen","")){case"turn_began":return{round:e.seat===0?a("Round {round}",{round:e.round}):void 0,turn:e.seat,
weight:"minor"};case"defended":return{seat:e.defender,weight:"usual"};case"razed":case"sacked":case"looted":case"abbey_s\
eized":return{weight:o?"major":"usual"};case"deck_ran_out":case"money_shown":return{weight:"major"};case"trade_offered":
return{weight:o?"usual":"minor"};case"trade_refused":return{weight:n.findLast(({type:s,version:i})=>s==="trade_opened"&&
i<=e.version)?.seat===t&&e.seat!==t?"usual":"minor"};case"drawn":return{weight:e.deck==="money"?"usual":"minor"};case"at\
tacked":case"traded":case"lot_ordered":case"founded":case"improved":case"things_drawn":case"money_drawn":return{weight:"\
usual"};case"realm_granted":case"deck_renewed":case"money_paid":case"money_placed":case"trade_opened":return{weight:"min\
or"};default:return{}}}var oa=()=>de().then(()=>le);function ra(e){switch(e.type){case"buy":return[`lot ${e.count}`];case"pay":return[`coin ${e.
site} ${e.florins}`];case"open_trade":return[`partner ${e.partner}`];case"offer_trade":return[[`card ${e.give}`,`want ${e.
want}`]];case"attack":case"improve":return[`card ${e.card}`,e.site];case"defend":return[`card ${e.card}`];case"place_mon\
ey":return[`purse ${e.florins}`,e.site];case"place_rest":return["purse",e.site];case"found":return[`card ${e.card}`,"plo\
t"];default:return null}}var sa=e=>e.type==="offer_trade";function ia(e,{view:t}){let n=e.type==="place_money"?t.realms[t.
active].unplaced??[]:[],o=n.toSpliced(n.indexOf(e.florins),1);return o.length?[`purse ${Math.max(...o)}`]:[]}function la({
view:e},t){let{florins:n,sites:o,unplaced_count:r}=e.realms[t],s=o.reduce((i,l)=>i+l.money_count,r);return String(n===null?
R(s):M(n))}function da(e){let{view:t,picked:n,ready:o}=e,r=s=>y(e,s).length>0;return r("pay")?b("Touch your money to pay\
 {count} florin. There is no change.","Touch your money to pay {count} florins. There is no change.",{count:t.owed}):r("\
give_way")?r("defend")?a("Touch the lit card to defend."):a("You hold no defence."):r("decline_trade")?r("accept_trade")?
a("Will you swap?"):a("You do not hold the card wanted."):r("cancel_trade")?o.length?a("Make this offer?"):a("Touch a ca\
rd of yours to give, and one on the table to ask for."):r("end_reinforcements")?r("buy")&&r("open_trade")?a("Buy things \
or trade with a rival, if you like."):r("buy")?a("Buy things, if you like."):r("open_trade")?a("Trade with a rival, if y\
ou like."):a("Your reinforcements are complete."):r("end_attacks")?n.length?a("Touch the site to attack."):r("attack")?a(
"Touch a weapon to attack with it."):a("You have no attack to make."):r("end_turn")?n.length?a("Touch where to build it."):
r("found")||r("improve")?a("Touch a card to build it."):a("You have nothing to build."):n.length?a("Touch the site to hi\
de it under."):f(e,"placing_loot")?a("Hide your loot: touch a coin, then a site."):a("Hide your income: touch a coin, th\
en a site.")}function ca(e){let{view:t,seat:n}=e,o=G(e),r=n!==null&&Ke(e,t.realms[n].hand??[]),s=n!==null&&F(e,n),i=E("d\
iv.ot-rivals",{key:"rivals","data-count":o.length},o.map(d=>F(e,d))),l=y(e,"pay").length+y(e,"place_money").length>0,c=y(
e,"attack").length?[r,i,s]:l?[s,r,i]:[r,s,i];return E("div.ot",null,J,se(e),...c,ee(e))}var Ke=({target:e,readable:t},n)=>E(
"section.ot-hand",{key:"hand","aria-label":a("Your hand")},n.map((o,r)=>{let[s,{name:i,use:l}]=[r-n.indexOf(o),x[o]];return E(
"div.ot-held",{key:`${o} ${s}`,"data-piece":`held ${o} ${s}`},N(o,e(`card ${o}`,a("{card}: {use}",{card:i,use:l}),s)),E(
"span.ot-read",{...t(V(o)),"aria-label":a("Read: {card}",{card:i})},"?"))}),!n.length&&E("p.soft",null,a("Your hand is e\
mpty.")));export{Ee as breakdown,xe as card,sa as confirms,ca as draw,Le as endings,oa as guide,da as prompt,Pe as report,la as seatNote,
ia as staysPicked,je as tells,ra as touches};
