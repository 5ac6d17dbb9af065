var ge=Object.defineProperty;var U=(e,t,r)=>()=>{if(r)throw r[0];try{return e&&(t=e(e=0)),t}catch(o){throw r=[o],o}};var be=(e,t)=>{for(var r in t)ge(e,r,{get:t[r],enumerable:!0})};import{drawingTexts as Me}from"/client/kit.js";var a,u,y,j,g=U(async()=>{({say:a,sayCount:u,sayIn:y,termIn:j}=await Me(import.meta.
url))});var $,F,D,P,h,R=U(()=>{$=({match:e},...t)=>e.steps.some(({type:r})=>t.includes(r)),F=e=>$(e,"getting_ready","dealing_liv\
e","dealing_lap","planning"),D=e=>!e.view.cards_left&&$(e,"dealing_live"),P=({recent:e})=>e.slice(e.findLastIndex(({type:t})=>t===
"round_began")+1),h=({match:e},t)=>e.actions.some(r=>r.type===t)});var fe={};be(fe,{lessons:()=>pt,options:()=>dt});var dt,pt,we=U(async()=>{await g();R();dt={pace:"turns"},pt=[{id:"goal",
title:a("Raise an army, win battles"),text:a("In each round you recruit two piles of cards as your army, and it fights f\
our battles for points. With four players the match ends once somebody has 9 points, and the highest score wins.")},{id:"\
cards",title:a("What makes a pile good"),text:a("Colours are peoples, and each people fights its own battle. A card's nu\
mber is its strength, and a chief doubles his people. Gold-edged mercenaries can join any battle. “What the cards do”, u\
nder the board, has them all.")},{id:"desertion",title:a("Cancel a card"),text:a("Cards fall on the piles lap by lap, an\
d nobody can recruit a pile until the start card turns up. After each lap you may spend a red cross, your desertion card\
, to cancel a pile's top card. You have only two a round, so it often pays to save them for a rival's pile."),when:e=>h(
e,"plan_desertions"),about:".orc-middle"},{id:"recruitment",title:a("Recruit two piles"),text:a("The start card is up, s\
o each of your two flags, the recruitment cards, can recruit a pile, with all that still falls on it. Recruit early and \
you gamble; recruit late and the best are gone. If a rival beats you to a pile, your flag comes back."),when:e=>h(e,"pla\
n_recruitments"),about:".orc-middle"},{id:"wizard",title:a("You are the wizard"),text:a("In this round you have no army.\
 Name a champion, and you score whatever the champion scores. Look for strength in several peoples, and for a player who\
 is not about to win."),when:e=>h(e,"name_champion")},{id:"champion",title:a("The wizard's champion"),text:a("One player\
 in each round is the wizard, who has no army and scores whatever a chosen champion scores. The champion loses nothing b\
y it. The role passes on every round."),when:({view:e,seat:t})=>e.champion!==null&&e.wizard!==t},{id:"spy",title:a("Spie\
s"),text:a("Before the war, each spy takes one card from a rival's army. A chief is often the best prize. Beware of a se\
cond giant: two giants quarrel, and both leave."),when:e=>h(e,"demand")||e.log.some(({type:t})=>t==="card_taken")},{id:"\
order",title:a("Choose the order of battle"),text:a("The wizard says which people fights next. The first two battles are\
 worth 1 point and the last two are worth 2, so keep your champion's best peoples for the end."),when:e=>h(e,"name_peopl\
e"),about:".orc-peoples"},{id:"battle",title:a("How a battle is scored"),text:a("All your cards of the fighting people f\
orm your stack, and the strongest stack scores. A round's battles are worth 1, 1, 2 and 2 points. All who tie score in f\
ull."),when:({view:e,log:t})=>e.fighting!==null||t.some(({type:r})=>r==="stacks_turned"),about:".orc-peoples"},{id:"merc\
enaries",title:a("Add mercenaries"),text:a("Each mercenary fights once, so spend them where they win. Rivals see how man\
y you add, but not which. A war machine counts 9 beside a goblin, and 0 without one."),when:e=>h(e,"hire"),about:".orc-o\
wn"},{id:"commando",title:a("Send a commando"),text:a("Your commando removes one random card from a rival's troops or me\
rcenaries. You can also pass, and keep it for a later battle of this round."),when:e=>h(e,"raid")},{id:"live",title:a("T\
he live deal"),text:a("A match can also be set up with the pace Live. Only there do cards fall on a timer: the first tou\
ch recruits a pile, and a flag that comes second is lost. To cancel a card, touch your red cross and then the pile. Afte\
r the last card, a countdown gives you a last chance."),when:e=>e.view.round>1||$(e,"getting_ready")}]});import{h as mt}from"/client/kit.js";import{spriteSheet as ke}from"/client/kit.js";var{sheet:te,icon:w}=ke("orc",{orc:["#7fb24a M12 22 1 15q1 14 11 16zM36 22\
l11-7q-1 14-11 16z","#8fc258 M11 24q0-14 13-14t13 14l2 11q-2 10-15 10T9 35z","#ffe36b M14 23l8 3q-6 4-8-3zM34 23l-8 3q6 \
4 8-3z","none M15 38q9-3 18 0M22 31h.1M26 31h.1M18.5 25.5h.1M29.5 25.5h.1","#fffaee M14 38l1-8 4 7zM34 38l-1-8-4 7z"],dwarf:[
"#f0c09a M11 24q0-14 13-14t13 14v6H11z","#cf5f22 M9 22l5 6h20l5-6q4 14-6 20l-3-2-6 7-6-7-3 2Q5 36 9 22z","#e8843c M11 35\
q5-9 13-5 8-4 13 5-8 2-13-2-5 4-13 2zM14 19l8 1v2h-8zM34 19l-8 1v2h8z","#e89c7c M20 28a4 3.5 0 1 0 8 0 4 3.5 0 1 0-8 0",
"none M18 24.5h.1M30 24.5h.1"],skeleton:["#fbf7ec M9 25q0-15 15-15t15 15q0 8-7 10v9H16v-9q-7-2-7-10z","#24160c M14 26a4 \
4 0 1 0 8 0 4 4 0 1 0-8 0M26 26a4 4 0 1 0 8 0 4 4 0 1 0-8 0M24 31l2 4h-4z","none M16 39h16M20 37v7M24 38v6M28 37v7"],barbarian:[
"#f2cd55 M5 44l4-20q0-15 15-15t15 15l4 20-8-3H13z","#e3a877 M13 20h22v14q-2 11-11 11T13 34z","#96291d M10 17h28v5H10z","\
#3b78c2 M13 29h7v3h-7zM28 29h7v3h-7z","none M16 24l5 2M32 24l-5 2M24 27v6","#fffaee M19 37h10v3H19z"],goblin:["#b5cf4e M\
14 24 1 10q0 18 13 22zM34 24l13-14q0 18-13 22z","#c6dc62 M12 27q0-12 12-12t12 12q0 9-12 17-12-8-12-17z","#fffaee M15 25a\
3 3 0 1 0 6 0 3 3 0 1 0-6 0M27 25a3 3 0 1 0 6 0 3 3 0 1 0-6 0M17 33q7 3 14 0-7 9-14 0z","none M19 25h.1M29 25h.1"],troll:[
"#3c4a45 M16 13l1-9 5 5 3-7 3 7 5-4-1 9z","#7fa3a0 M13 20q1-9 11-9t11 9q9 6 8 15-1 10-19 10T5 35q-1-9 8-15z","#99bab5 M2\
1 21h6q7 14-3 14t-3-14z","none M15 20h5m8 0h5M18 23h.1M30 23h.1M12 38q12 4 24 0","#fffaee M14 38l2-5 2 6z"],giant:["#d9a\
074 M1 47q1-13 14-14h18q13 1 14 14z","#e8b58a M10 18Q10 3 24 3t14 15v12q-2 10-14 10T10 30z","#fffaee M16 19q8-9 16 0-8 8\
-16 0z","#24160c M22 19a2 2 0 1 0 4 0 2 2 0 1 0-4 0M15 12q9-5 18 0-9-2-18 0z","none M17 33q7-4 14 0M22 27h4"],war_machine:[
"#96582e M7 36V20L22 8l15 12v16z","none M22 8v14M14 14v8M30 14v8","#d8b47c M2 23h37v7H2z","#c3cad0 M38 20l9 6.5-9 6.5z",
"#5a3a21 M6 38a6 6 0 1 0 12 0 6 6 0 1 0-12 0M26 38a6 6 0 1 0 12 0 6 6 0 1 0-12 0"],mercenary:["#c0935a M18 15 14 6h20l-4\
 9q12 10 11 20-1 9-17 9T7 35q-1-10 11-20z","#eab04a M17 31a7 7 0 1 0 14 0 7 7 0 1 0-14 0M17 14h14v3H17z"],commando:["#e4\
e9ee M13 32 36 7l8-3-3 8-24 24zM35 32 12 7 4 4l3 8 24 24z","#eab04a M10 27l12 12-2 2L8 29zM38 27 26 39l2 2 12-12z","#8a5\
a30 M12 35l3 3-7 7-3-3zM36 35l-3 3 7 7 3-3z"],spy:["#7a6aa8 M5 45Q6 14 24 4q18 10 19 41z","#24160c M13 33q1-13 11-17 10 \
4 11 17-11 9-22 0z","#ffe36b M15 26l8 2q-5 5-8-2zM33 26l-8 2q5 5 8-2z"],veteran:["#aab4bd M10 19Q10 6 22 5l2-4 2 4q12 1 \
12 14z","#7c8790 M9 16h30v4H9z"],chief:["#f7c331 M11 17 8 3l9 7 7-9 7 9 9-7-3 14z"],wizard:["#6a4fc0 M12 37 27 3l9 9-5 1\
 5 24z","#8068d4 M2 40q22-11 44 0-22 9-44 0z","#ffe36b M24 18l2 4 4 2-4 2-2 4-2-4-4-2 4-2z"],champion:["none M13 10H5q0 \
13 10 14M35 10h8q0 13-10 14","#f7c331 M12 5h24q1 22-9 25v7l7 3v4H14v-4l7-3v-7Q11 27 12 5z"],recruitment:["#8a5a30 M8 2h4\
v44H8z","var(--seat) M12 5h32l-8 11 8 11H12z"],desertion:["#d6301f M5 11l6-6 13 13L37 5l6 6-13 13 13 13-6 6-13-13-13 13-\
6-6 13-13z"]});import{h as M,seatClass as Oe}from"/client/kit.js";import{capitalised as _e,h as Y}from"/client/kit.js";await g();var ve={soldier:y("on a small card","Soldier"),veteran:y("on a small card","Veteran"),chief:y("on a small card",
"Chief"),war_machine:y("on a small card","War machine")},re=({catalogue:e})=>e.kinds,N=(e,t)=>re(e).find(({id:r})=>r===t.
kind),B=(e,t)=>_e(N(e,t).name),J=(e,t)=>({id:t.kind,name:B(e,t)}),x=(e,t)=>e.readable(J(e,t)),W=({needs:e},t)=>!!e&&!t.some(
({kind:r})=>r===e),A=(e,t)=>re(e).flatMap(({id:r})=>t.filter(({kind:o})=>o===r));function _(e,t,r,o){let n=N(e,t),{id:s,
family:i,strength:c,multiplier:m,needs:d}=n,l=B(e,t),p=s.slice(i.length+1),v=e.catalogue.peoples.includes(i),q=v&&p!=="s\
oldier"?[i,p]:[i==="mercenary"?s:i],I=m>1?`×${m}`:c,L=I?ze(s,{name:l,worth:I}):l,H=t.stack&&W(n,t.stack)?"0":I,ye=d&&!t.
stack?`${I}*`:H;return Y("div.orc-card",{key:t.id,title:L,role:"img","aria-label":L,...r,class:[`orc-of-${i}`,r?.class]},
w(...q),Y("b",null,i==="spy"?a("#{number}",{number:p}):ye||null),Y("span.abridged",null,ve[v?p:s]??l),o)}var E=({view:e},{
id:t})=>({"data-piece":`card ${e.round} ${t}`}),ze=(e,t)=>e==="war_machine"?a("{name}, strength {worth} with a goblin",t):
a("{name}, strength {worth}",t),oe=()=>Y("div.orc-card.orc-back",{title:a("A hidden mercenary")},w("mercenary"));await g();import{h as xe,seatName as $e}from"/client/kit.js";var qe=new Map([["orc",j("people","orc")],["dwarf",j("peopl\
e","dwarf")],["skeleton",j("people","skeleton")],["barbarian",j("people","barbarian")]]),V=({names:e},t)=>xe("span.abrid\
ged",null,$e(t,e[t])),S=e=>qe.get(e)??e,ae=e=>a("The {people} battle",{people:S(e)});await g();R();var Te={wizard:a("Wizard"),champion:a("Champion")},Ce={sealed:y("a player has chosen in secret","sealed"),
ready:y("a player is ready","ready"),passed:y("a player has passed","passed")};function ne(e){let{camps:t}=e.view,r=(e.seat??
0)+Number(h(e,"demand")||h(e,"name_champion"));return M("div.orc-camps",{key:"camps"},t.map((o,n)=>Ne(e,(n+r)%t.length)))}
function Ne(e,t){let{view:r,names:o}=e,{score:n,army:s}=r.camps[t],i=r.piles.filter(({owner:p})=>p===t).flatMap(({cards:p,
cancelled:v})=>p.filter(({id:q})=>!v.includes(q))),c=A(e,[...s,...i]),m=[...Map.groupBy(c,p=>t===e.seat?p.id:p.kind).values()],
d=t===r.wizard?"wizard":t===r.champion&&"champion",l=u("{count} point; more than {limit} ends the game","{count} points;\
 more than {limit} ends the game",{count:n,limit:r.score_to_beat});return M("section.orc-camp",{key:t,class:[Oe(t),t===e.
seat&&"orc-own"],...e.target(`camp ${t}`,a("The camp of {name}",{name:o[t]}))},M("header",null,V(e,t),d&&M("span.orc-rol\
e",null,w(d),Te[d]),Se(e,t),M("span.orc-score",{role:"img","aria-label":l},Array.from({length:r.score_to_beat+1},(p,v)=>M(
"i",{class:v<n&&"orc-scored"})),M("b",null,n))),c.length>0&&M("div.orc-cards",null,m.map(p=>Ve(e,t,p))),d==="wizard"&&M(
"small",null,Ae(e)))}var Ae=({view:e,names:t})=>e.champion===null?a("No army: scores with a champion."):a("No army: scor\
es with {name}.",{name:t[e.champion]});function Ve(e,t,r){let[o]=r,n=B(e,o),s=r.length>1?a("{name}, {number} of them",{name:n,
number:r.length}):n,i=h(e,"demand")||h(e,"hire")&&t===e.seat,c=!h(e,"name_champion")&&!$(e,"dealing_live")&&{...x(e,o),tabindex:-1},
m=i?e.target(`army ${t} ${o.kind}`,s,o.id):{...c,"aria-label":s},d=P(e).some(l=>l.type==="card_taken"&&r.some(({id:p})=>p===
l.card.id));return _(e,o,{...m,...E(e,o),class:r.length>1&&"orc-heap"},[r.length>1&&M("sup",null,r.length),d&&M("em",null,
y("badge on a card that a spy took","taken"))])}function Se(e,t){let{recruitments:r,desertions:o,sealed:n,ready:s,passed:i}=e.
view.camps[t],c=n.length?"sealed":s&&$(e,"getting_ready")?"ready":i&&"passed";return[e.view.piles.length>0&&M("span.orc-\
unplaced",{role:"img","aria-label":a("{recruitments} to recruit, {desertions} to cancel",{recruitments:r,desertions:o})},
Array.from({length:r},()=>w("recruitment")),Array.from({length:o},()=>w("desertion"))),c&&(c==="sealed"||e.view.piles.length>
0)&&M("span.tag",null,Ce[c])]}import{h as f,seatClass as ie,seatMark as ce}from"/client/kit.js";await g();R();var Ie=[a("1st choice"),a("2nd choice")],Le=10;function K(e){let{piles:t}=e.view;return f("section.orc-rin\
g",{key:"ring","data-in-view":F(e),class:t.length>Le&&"orc-crowded","aria-label":a("The piles"),style:{"--half":Math.ceil(
t.length/2)}},Be(e),t.map((r,o)=>je(e,r,o)))}function Be(e){let{view:t,seat:r,target:o}=e,n=r===null?null:t.camps[r],s=t.
cards_left?t.may_recruit?a("Recruit!"):a("No start card yet"):a("All dealt");return f("div.orc-middle",null,D(e)?Re(e):[
f("div.orc-deck",null,f("b",null,t.cards_left),y("under the number of cards left","to deal")),f("div.orc-start",{class:t.
may_recruit&&"orc-started",role:"status"},s)],n&&r!==null&&(r===t.wizard?f("div.orc-token.orc-wizard",null,w("wizard"),a(
"You are the wizard")):[f("div.orc-token",{class:ie(r)},w("recruitment"),u("{count} to recruit","{count} to recruit",{count:n.
recruitments})),f("div.orc-token",o("desertion",u("{count} desertion card","{count} desertion cards",{count:n.desertions})),
w("desertion"),u("{count} to cancel","{count} to cancel",{count:n.desertions}))]))}var Re=({match:e,catalogue:t,countdown:r})=>f(
"div.orc-last-chance",{key:"last chance"},a("Last chance"),e.next_tick_at&&r(Date.parse(e.next_tick_at),t.last_chance_ms));
function He(e,t){let r=Math.ceil(t/2),o=e<r,n=o?e:2*r-1-e,s=(2*n/(r-1)-1)**2;return{"--along":n+1,"--side":o?0:1,"--bend":(o?
s:-s).toFixed(2)}}function je(e,t,r){let{view:o,names:n,leadsTo:s}=e,{cards:i,owner:c}=t,m=e.picked.includes("desertion")&&
i.length?`top ${i.at(-1)?.id}`:`pile ${r}`,d=P(e).some(l=>l.pile===r&&l.type.endsWith("_placed"));return f("div.orc-pile",
{key:r,class:[c!==null&&`orc-owned ${ie(c)}`,c!==null&&s(m).every(({info:l})=>l?.wasted)&&"orc-futile",r===o.next_pile&&
"orc-next"],style:He(r,o.piles.length),...e.target(m,Pe(e,t,r))},f("header",{class:d&&"orc-fresh"},f("b",null,r),c!==null&&
V(e,c),t.markers.filter(({kind:l})=>l==="recruitment").slice(1).map(({seat:l})=>f("s",{title:a("{name} came too late",{name:n[l]})},
ce(l)))),f("div.orc-top",null,i.length>0&&se(e,t,i.length-1)),f("div.orc-cards",null,i.slice(0,-1).map((l,p)=>se(e,t,p)).
reverse()),Ye(e,r))}function Pe(e,{cards:t,cancelled:r,owner:o},n){let s=t.filter(({id:c})=>!r.includes(c)).map(c=>B(e,c)).
reverse(),i={number:n,cards:s,name:o===null?null:e.names[o]};return s.length?o===null?a("Pile {number}, free: {cards}",i):
a("Pile {number}, of {name}: {cards}",i):o===null?a("Pile {number}, free: no cards",i):a("Pile {number}, of {name}: no c\
ards",i)}function se(e,{cards:t,markers:r},o){let n=r.find(({kind:i,above:c})=>i==="desertion"&&c===o+1),s=n&&f("div.orc\
-cross",{title:a("Cancelled by {name}",{name:e.names[n.seat]})},w("desertion"),ce(n.seat));return _(e,t[o],{},s)}function Ye(e,t){
let{view:r,seat:o,picked:n,ready:s,names:i}=e,c=o===null?null:r.camps[o],m=n.includes(`pile ${t}`),[d,l]=["recruitments",
"desertions"].map(L=>s.find(({type:H})=>H===`plan_${L}`)),p=(d?.piles??c?.planned_recruitments??[]).indexOf(t),v=[Ie[p],
(c?.planned_desertions?.includes(t)||l&&m)&&a("cancel top")].filter(Boolean);if(v.length)return f("em.orc-plan",null,v.join(
", "));let q=P(e).findLast(({type:L,pile:H})=>L==="placement_returned"&&H===t);if(!q)return null;let I=q.seat===o?a("You\
: too late"):a("{name}: too late",{name:i[q.seat]});return f("em.abridged",{title:q.text},I)}import{h as C}from"/client/kit.js";await g();await g();var le=new WeakMap;function O({log:e}){let t=le.get(e)??We(e);return le.set(e,t),t}function We(e){let t=[],r={};
for(let o of e)o.type==="round_began"?r={round:o.round,wizard:o.wizard}:o.type==="champion_named"?r.champion=o.champion:
o.type==="battle_began"?r={...r,number:o.number,points:o.points,raids:[]}:o.type==="stack_raided"?r.raids.push(o):o.type===
"stacks_turned"?t.push({...r,...o.battle,turned:o,scores:[]}):o.type==="points_scored"&&t.at(-1)?.scores.push(o);return t}
var T=({round:e,number:t,people:r})=>({id:`battle ${e} ${t}`,name:a("Round {round}: the {people} battle",{round:e,people:S(
r)})});import{h as b,seatClass as pe,seatName as me}from"/client/kit.js";await g();function de(e,t){let r=t.map(n=>N(e,n)),o=r.filter(({family:n})=>n!=="mercenary");return{troops:o.filter(({strength:n})=>n).
map(({strength:n})=>n),factors:o.filter(({multiplier:n})=>n>1).map(({multiplier:n})=>n),hired:r.filter(n=>!o.includes(n)).
map(n=>W(n,t)?0:n.strength)}}function Q(e,t,r){let{troops:o,factors:n,hired:s}=de(e,t),i=o.length>1&&n.length?[`(${o.join(
" + ")})`]:o,m=[...n.length?[[i[0]??0,...n].join(" × ")]:o,...s].join(" + ");return m===String(r)?m:`${m} = ${r}`}function G(e,t){
let{troops:r,factors:o}=de(e,t);return[o.length>0&&!r.length&&a("A chief alone has no troops to multiply."),t.some(n=>W(
N(e,n),t))&&a("A war machine counts 0 without a goblin.")].filter(Boolean)}await g();function Ee(e,t){if(e.type!=="stacks_turned")return;let r=O(t).find(({turned:o})=>o===e);return r&&{title:T(r).name,body:()=>Z(
t,r)}}function Z(e,t){let{number:r,points:o,stacks:n,wizard:s,raids:i}=t,c=e.names.filter((d,l)=>l!==s&&!n.some(p=>p.seat===
l)),m=u("Battle {number} of the round is worth {count} point.","Battle {number} of the round is worth {count} points.",{
number:r,count:o});return b("div.orc-report",null,b("p",null,b("strong",null,Fe(e,t))," ",m),n.toSorted((d,l)=>l.strength-
d.strength).map(d=>Qe(e,t,d)),b("div.orc-turned",{class:[pe(s),X(t,s)&&"orc-won"]},b("header",null,me(s,e.names[s]),X(t,
s)),b("small",null,De(e,t))),i.map(({text:d,card:l})=>b("div.orc-raid",null,_(e,l,x(e,l)),d)),n.length>0&&c.length>0&&b(
"small",null,a("No cards in this battle: {names}.",{names:c})))}function Fe({names:e},{stacks:t,winners:r}){if(!t.length)
return a("Nobody has cards in this battle, so nobody scores.");if(!r.length)return a("A strength of 0 never wins, so nob\
ody scores.");let o=r.map(n=>e[n]);return r.length>1?a("{who} tie for the strongest stack, and each scores in full.",{who:o}):
a("{who} has the strongest stack.",{who:o[0]})}var De=({names:e},{champion:t,winners:r})=>r.includes(t)?a("The wizard sc\
ores too, since the champion, {name}, won.",{name:e[t]}):a("The wizard scores nothing, since the champion, {name}, did n\
ot win.",{name:e[t]});function X({scores:e},t){let r=e.find(o=>o.seat===t)?.points;return r&&b("b.orc-gain",null,u("+{co\
unt} point","+{count} points",{count:r}))}function Qe(e,t,{seat:r,cards:o,strength:n}){let s=A(e,o);return b("div.orc-tu\
rned",{class:[pe(r),t.winners.includes(r)&&"orc-won"]},b("header",null,me(r,e.names[r]),X(t,r)),b("div.orc-cards",null,s.
map(i=>_(e,{...i,stack:s},x(e,i)))),b("b.orc-sum",null,Q(e,s,n)),G(e,s).map(i=>b("small",null,i)))}function Ge(e,t){let r=O(t).find(n=>T(n).id===e);if(r)return Z(t,r);let o=N(t,{kind:e});return o&&C("div.orc-reading",null,
_(t,{kind:e}),C("div",null,Ue(t,o).map(n=>n&&C("p",null,n)),C("small",null,u("{count} in the deck.","{count} in the deck\
.",{count:o.copies}))))}function Ue({catalogue:e},{id:t,family:r,strength:o,multiplier:n,needs:s}){return r==="spy"?[a("\
Before the war, it takes one card from a rival's army, but not a spy. The lowest number acts first.")]:r==="commando"?[a(
"In one battle, it removes a random card from a rival's troops or from their hidden mercenaries.")]:[s?a("Strength {stre\
ngth} with a goblin in the same stack, and 0 without.",{strength:o}):o>0&&a("Strength {strength}.",{strength:o}),n>1&&a(
"Multiplies the troops in its stack by {multiplier}, but not the mercenaries.",{multiplier:n}),r==="mercenary"?a("A merc\
enary: add it in secret to one battle in which you have troops."):a("It fights once, in its own people's battle."),t==="\
goblin"&&a("One goblin drives all the war machines in its stack."),t==="giant"&&a("An army with {number} or more giants \
loses them all before the war.",{number:e.giants_that_quarrel})]}var ue=e=>C("details.orc-key",{key:"key"},C("summary",null,
a("What the cards do")),C("p.soft",null,a("Touch a card to read it.")),C("div.orc-cards",null,e.catalogue.kinds.map(({id:t})=>_(
e,{kind:t},x(e,{kind:t})))));await g();R();import{capitalised as Je,h as k,seatClass as Ke}from"/client/kit.js";await g();R();var ee=e=>k("section.orc-peoples",{key:"peoples","aria-label":a("The battles of this round")},e.catalogue.
peoples.map(t=>Xe(e,t)));function Xe(e,t){let{view:r}=e,o=O(e).find(n=>n.round===r.round&&n.people===t);return k("div.or\
c-people",{class:[`orc-of-${t}`,r.fought.includes(t)&&"orc-fought"],"aria-current":t===r.fighting,...e.target(`people ${t}`,
ae(t)),...o&&!h(e,"name_people")&&e.readable(T(o))},w(t),k("div",null,k("b",null,Je(String(S(t)))),k("small",null,o?.winners.
length?o.winners.map(n=>V(e,n)):Ze(e,t))))}function Ze({view:e,catalogue:t,leadsTo:r},o){if(e.fought.includes(o))return y(
"battle","Fought");let n=t.battle_points[e.fought.length];return o===e.fighting?u("Now, for {count} point","Now, for {co\
unt} points",{count:n}):r(`people ${o}`).length?u("For {count} point","For {count} points",{count:n}):y("battle","To com\
e")}function he(e){let{fighting:t,fought:r,camps:o}=e.view;if(!t)return null;let s=o.map((c,m)=>(m+(e.seat??-1)+1)%o.length).
map(c=>tt(e,o[c],c,t)),i=u("The {people} battle, for {count} point","The {people} battle, for {count} points",{people:S(
t),count:e.catalogue.battle_points[r.length]});return k("section.orc-field",{key:"field"},k("h3",{"data-in-view":!0},i),
s.some(Boolean)?s:k("p",null,a("Nobody has such troops.")),et(e))}function et(e){let t=e.ready[0]??e.match.actions.find(
({mercenaries:n})=>n?.length===0);if(t?.type!=="hire")return null;let r=t.mercenaries.map(n=>({kind:n})),o=A(e,[...e.view.
camps[Number(e.seat)].troops,...r]);return k("p.orc-prospect",{role:"status"},k("b",null,a("Your strength: {sum}",{sum:Q(
e,o,t.info.strength)})),G(e,o).map(n=>k("small",null,n)))}function tt(e,t,r,o){let n=[...t.troops,...t.hired??[]],s=d=>_(
e,{...d,stack:n},{...E(e,d),...!h(e,"raid")&&x(e,d)}),i=t.hired?.map(s)??Array.from({length:t.mercenary_backs??0},oe),c=A(
e,t.troops).map(s),m=(d,l)=>{let p=`stack ${r} ${d}`,v=e.leadsTo(p)[0]?.label??rt(d,l.length);return l.length>0&&k("div.\
orc-cards",e.target(p,v),l)};return c.length+i.length>0&&k("div.orc-stack",{key:r,class:Ke(r)},V(e,r),k("div.orc-parts",
null,m(o,c),m("mercenary",i)))}var rt=(e,t)=>e==="mercenary"?u("{count} mercenary card","{count} mercenary cards",{count:t}):
u("{count} {people} card","{count} {people} cards",{count:t,people:S(e)});import{h as z,seatClass as ot,seatName as at}from"/client/kit.js";await g();var nt={score_reached({view:e,names:t}){let r=t.filter((o,n)=>e.camps[n].score>e.score_to_beat);return u("{who} passed {\
limit} points, which ends the match.","{who} passed {limit} points in the same battle, which ends the match.",{who:r,limit:e.
score_to_beat,count:r.length})},rounds_over({view:e,names:t}){let r=Math.max(...e.camps.map(({score:n})=>n)),o=t.filter(
(n,s)=>e.camps[s].score===r);return a("Round {round} was the last, and the highest score is that of {who}.",{round:e.round,
who:o})}};function st(e){let{camps:t}=e.view,r=[...t.keys()].sort((o,n)=>t[n].score-t[o].score);return z("div.orc-report",
null,r.map(o=>it(e,o)),z("small",null,a("Touch a battle to see its stacks. A hat marks points scored as the wizard.")))}
function it(e,t){let r=O(e).flatMap(s=>s.scores.filter(i=>i.seat===t).map(i=>({battle:s,score:i}))),o=e.view.camps[t].score,
n=r.length>1?`${r.map(({score:s})=>s.points).join(" + ")} = ${o}`:o;return z("div.orc-turned",{class:[ot(t),e.match.result?.
ranks?.[t]===1&&"orc-won"]},z("header",null,at(t,e.names[t]),z("b.orc-sum",null,n)),z("div.orc-cards",null,r.map(({battle:s,
score:i})=>{let c=T(s);return z("div.orc-victory",{...e.readable(c),class:`orc-of-${s.people}`,"aria-label":`${c.name}. ${i.
text}`},z("small",null,a("Round {round}",{round:s.round})),z("span",null,i.as_wizard&&w("wizard"),w(s.people),z("b",null,
`+${i.points}`)))})))}await g();function ct(e,t){let r=e.cards??(e.card?[e.commando??[],e.card].flat():[]);return{cards:[...new Map(r.map(n=>[
n.kind,J(t,n)])).values()],...lt(e,t.seat)}}function lt(e,t){let r=o=>o===t?"major":"usual";switch(e.type){case"round_be\
gan":return{round:a("Round {round}",{round:e.round}),seat:e.wizard,weight:"major"};case"cards_dealt":return{weight:"mino\
r"};case"start_card_turned":return{weight:"usual"};case"recruitment_placed":return{weight:e.wasted?r(e.seat):"usual",at:[
`pile ${e.pile}`]};case"desertion_placed":return{weight:"usual",at:[`pile ${e.pile}`]};case"placement_returned":return{weight:r(
e.seat),at:[`pile ${e.pile}`]};case"champion_named":return{turn:null,seat:e.wizard,weight:r(e.champion),at:[`camp ${e.champion}`]};case"\
piles_handed_out":return{weight:"usual"};case"card_taken":return{weight:r(e.victim),at:[`camp ${e.victim}`,`camp ${e.seat}`]};case"\
giants_quarrelled":return{weight:r(e.seat),at:[`camp ${e.seat}`]};case"battle_began":return{turn:null,weight:"usual",at:[
`people ${e.people}`]};case"stack_raided":return{weight:r(e.victim),at:[`camp ${e.victim}`]};case"stacks_turned":return{
weight:"usual",at:[`people ${e.battle.people}`]};case"points_scored":return{weight:"major"};case"seat_ready":case"seat_p\
assed":case"choice_sealed":case"placements_planned":case"plans_opened":case"spy_discarded":case"mercenaries_hired":case"\
stacks_laid":case"commandos_kept":return{weight:"minor"};default:return{}}}var Sr=()=>we().then(()=>fe),ut=["plan_recruitments","plan_desertions","name_champion","demand","hire","raid"],ht=Object.
entries({ready:a("Cards will fall on a timer. One touch recruits a pile, once the start card is up."),recruit:a("Touch a\
 pile to recruit it, or your red cross first to cancel its top card."),desert:a("To cancel a top card, touch your red cr\
oss and then the pile."),plan_recruitments:a("In secret: touch the piles to recruit, the more urgent first, if you like."),
plan_desertions:a("In secret: touch piles to cancel their top cards, if you like."),name_champion:a("Touch the camp of y\
our champion. You score what it scores."),demand:a("Your spy may take a card: touch one in a rival's camp."),name_people:a(
"Touch the people that fights next."),hire:a("In secret: touch the mercenaries that join your stack."),raid:a("Your comm\
ando may remove a random card: touch a rival's troops or mercenaries.")});function Ir(e,{seat:t}){let r=e.piles?.map(o=>`\
pile ${o}`);switch(e.type){case"recruit":return[`pile ${e.pile}`];case"desert":return["desertion",`top ${e.card}`];case"\
plan_recruitments":return r;case"plan_desertions":return[r];case"name_champion":return[`camp ${e.seat}`];case"demand":return[
`army ${e.seat} ${e.kind}`];case"name_people":return[`people ${e.people}`];case"hire":return[e.mercenaries.map(o=>`army ${t}\
 ${o}`)];case"raid":return[`stack ${e.seat} ${e.back}`];default:return null}}var Lr=e=>ut.includes(e.type)||!!e.info?.wasted,
Br=({view:e},t)=>u("{count} pt","{count} pts",{count:e.camps[t].score});function Rr(e){return e.picked.includes("deserti\
on")?a("Touch the pile whose top card deserts."):e.ready.some(({info:t})=>t?.wasted)?a("That pile has an owner, so your \
card would be wasted."):D(e)&&h(e,"recruit")?a("Last chance: touch a pile to recruit it."):ht.find(([t])=>h(e,t))?.[1]??
a("You have nothing to decide.")}var Hr=e=>mt("div.orc",null,te,...ft(e),ue(e));function ft(e){let t=ne(e);return F(e)?[
K(e),t]:e.view.piles.length?[t,K(e)]:$(e,"spying")?[t,ee(e)]:[ee(e),he(e),t]}export{st as breakdown,Ge as card,Lr as confirms,Hr as draw,nt as endings,Sr as guide,Rr as prompt,Ee as report,Br as seatNote,
ct as tells,Ir as touches};
