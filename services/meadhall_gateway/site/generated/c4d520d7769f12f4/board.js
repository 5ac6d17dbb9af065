var ot=Object.defineProperty;var R=(t,e,n)=>()=>{if(n)throw n[0];try{return t&&(e=t(t=0)),e}catch(o){throw n=[o],o}};var rt=(t,e)=>{for(var n in e)ot(t,n,{get:e[n],enumerable:!0})};import{drawingTexts as it}from"/client/kit.js";var s,w,B,x=R(async()=>{({say:s,sayCount:w,either:B}=await it(import.meta.
url))});var K=R(()=>{});var nt={};rt(nt,{lessons:()=>Nt,seats:()=>Ct});var T,q,Ct,Nt,at=R(async()=>{await x();K();T=t=>e=>e.match.actions.some(n=>n.
type===t),q=(t,e)=>n=>n.seat===t&&e(n),Ct=[0,1],Nt=[{id:"goal",title:s("A walk through the town"),text:s("The crowned ki\
ng wins by passing either castle gate before the last round ends. Assassins hide among the citizens, and win by killing \
him or holding him up."),about:".ka-gate"},{id:"guard",title:s("Bring the king home"),text:s("You lead the king and his \
knights. Only your rival knows which citizens are the assassins."),when:q(0,()=>!0),about:".ka-town :is(.ka-king, .ka-kn\
ight)"},{id:"plot",title:s("Stop the king"),text:s("You lead the citizens, and secretly make some of them assassins. Kil\
l the king, or keep him from the castle gates until the last round ends. Citizens near his way make good assassins."),when:q(
1,()=>!0),about:".ka-town"},{id:"points",title:s("Action points"),text:s("Each round a card gives action points (AP) to \
the king, to the knights together and to the citizens together. Every step and every blow spends some."),when:T("end_tur\
n"),about:".ka-card"},{id:"steps",title:s("Moving"),text:s("Touch a figure, then a lit square beside it; the number is t\
he cost. The red squares are roofs, where the king never goes. Undo takes a step back."),when:T("step"),about:".ka-town"},
{id:"haste",title:s("Make way for the king"),text:s("The king has few points to spare, so move him in nearly every round\
. First step a knight out of his way, and keep the others between him and the citizens."),when:q(0,T("step")),about:".ka\
-town .ka-king"},{id:"ending",title:s("Ending the turn"),text:s("When you have done enough, end the turn with the button\
 below. Points that you do not spend are lost."),when:({view:t,seat:e})=>e===0?t.points.knights<(t.card?.knights??0):t.points.
citizens<(t.card?.citizens??0)},{id:"trails",title:s("What has moved"),text:s("Dotted trails show where figures have jus\
t come from, and a cross where one was lost. The log names a square by its row, then its column."),when:({view:t})=>t.round>
1,about:".ka-town"},{id:"push",title:s("Pushing"),text:s("A knight can step onto a citizen, who is pushed one square on.\
 Touch the knight, then the citizen."),when:T("push")},{id:"capture",title:s("Shackles"),text:s("This round's card shows\
 shackles, so one knight may capture a citizen beside him. You are not told whether it was an assassin, but you win once\
 all of them are gone."),when:T("capture"),about:".ka-shackles"},{id:"assassin",title:s("An assassin!"),text:s("A reveal\
ed assassin climbs quickly, kills knights and wounds the king, who loses a heart each time. Bring a knight beside it, to\
uch him, and touch the assassin to kill it."),when:q(0,({view:t})=>t.revealed.length>0),about:".ka-town .ka-assassin"},{
id:"reveal",title:s("Choose your moment"),text:s("Only you see the daggers. To strike, touch an assassin and reveal it, \
then touch a knight or the king beside it. Knights can kill it from then on, so move decoys too, and wait until it is cl\
ose."),when:T("reveal"),about:".ka-secret"},{id:"wound",title:s("Strike the king"),text:s("Touch your assassin, then the\
 king. Each wound takes one of his hearts, and you win when he has none."),when:T("wound"),about:".ka-life"},{id:"gate",
title:s("At the gate"),text:s("Touch the king, then the gate, to win."),when:T("escape"),about:".ka-gate"}]});import{h as Ot}from"/client/kit.js";import{h as g}from"/client/kit.js";import{h as y}from"/client/kit.js";await x();import{h}from"/client/kit.js";var ut="M-16 22C-16 6-11-2 0-2S16 6 16 22Q0 27-16 22z",lt="M0-12 3-6V3H-3V-6zM-6\
 3H6V5.5H1.5V11H-1.5V5.5H-6z",ct=4;function z(t){let[e,n]=t.split("-");return e==="king"?s("King"):e==="knight"?s("Knigh\
t {number}",{number:n}):s("Citizen {number}",{number:n})}var I=(t,{revealed:e})=>e.includes(t)?"assassin":t.split("-")[0],
A=(t,e,n=!1)=>h("svg.ka-icon",{viewBox:"-30 -30 60 60","aria-hidden":!0},D(t,e,{isSecret:n}));function D(t,e,{isSecret:n=!1,
wounds:o=0}={}){let i=Number(e.split("-")[1]??0);return h("g.ka-art",{class:[`ka-${t}`,`ka-tunic-${i%ct}`]},h("ellipse.k\
a-foot",{cy:23,rx:19,ry:5}),h("path.ka-cloak",{d:ut}),h("g",{key:t},ht[t]()),i>0&&h("text",{y:14},i),n&&h("g.ka-secret",
{transform:"translate(17 -15)"},h("circle",{r:11}),H("rotate(35) scale(.72)")),t==="king"&&o>0&&h("path.ka-wound",{d:"M1\
9-16c9 12 7 18 0 18s-9-6 0-18z"}))}var H=t=>h("path.ka-steel",{d:lt,transform:t}),ht={king:()=>[h("path.ka-ermine",{d:"M\
-11 1Q0-5 11 1L4 8V24H-4V8z"}),h("circle.ka-skin",{cy:-8,r:9}),h("path.ka-crown",{d:"M-10-12-13-27-5-21 0-29 5-21 13-27 \
10-12z"})],knight:()=>[h("path.ka-steel",{d:"M19 22V-14l-2.5-2L20-28l3.5 12-2.5 2V22z"}),h("path.ka-steel",{d:"M-10 1V-1\
3Q-10-22 0-25 10-22 10-13V1Q0 5-10 1z"}),h("path.ka-visor",{d:"M-7-11H7M0-11V-2"})],citizen:()=>[h("circle.ka-skin",{cy:-9,
r:9}),h("path.ka-cap",{d:"M-11-11Q-10-22 0-22T11-11Q0-15-11-11z"})],assassin:()=>[h("path.ka-cloak",{d:"M-12-2Q-14-18 0-\
27 14-18 12-2 0 5-12-2z"}),h("path.ka-shadow",{d:"M-7-5Q-8-14 0-18 8-14 7-5 0-1-7-5z"}),h("path.ka-eyes",{d:"M-5-10-2-9M\
5-10 2-9"}),H("translate(20 1) rotate(20) scale(1.2)")]};await x();var v={id:"gate",name:s("Castle gate")},$={id:"round-card",name:s("Round cards")},S=t=>({id:t,name:z(t)});function dt(t,{
view:e,catalogue:n}){if(t===$.id)return pt(e,n.round_cards);if(t===v.id)return y("p",null,L(n.costs));let o=I(t,e),{level:i,
climb:a,drop:r}=n.costs[o],l=a===null?s("A step costs {level} AP. Roofs are out of reach.",{level:i}):s("A step costs {l\
evel} AP, a climb onto a roof {climb}, and a jump down {drop}.",{level:i,climb:a,drop:r});return y("div.ka-reader",null,
A(o,t,o==="citizen"&&e.assassins?.includes(t)),y("ul",null,[l,...gt[o](n)].map(u=>y("li",null,u))))}var L=({escape:t})=>s(
"From the square in front of a gate, the king enters his castle for {cost} AP, and wins.",{cost:t}),gt={king:({costs:t,wounds_to_kill:e})=>[
L(t),w("He dies of {count} wound.","He dies of {count} wounds.",{count:e})],knight:({costs:t})=>[s("Stepping onto a citi\
zen or an assassin pushes it one square on, with all who stand behind it."),s("Killing a revealed assassin beside him co\
sts {cost} AP.",{cost:t.kill_assassin}),s("Once in a round with shackles, he may capture a citizen beside him for {cost}\
 AP.",{cost:t.capture}),s("Nobody on a roof can be struck or captured from the street.")],citizen:()=>[s("A citizen cann\
ot strike, but stands in the king's way."),s("A hidden assassin moves and is captured like any citizen. It can be reveal\
ed on its own turn, at no cost.")],assassin:({costs:t})=>[s("Wounding the king beside it costs {cost} AP.",{cost:t.wound}),
w("The assassins may kill {count} knight a round, for {costs} AP.","The assassins may kill {count} knights a round, for \
{costs} AP in that order.",{count:t.kill_knights.length,costs:t.kill_knights.map(String)}),s("Nobody on a roof can be st\
ruck or captured from the street.")]};function pt({cards_left:t},e){let n=(r,l)=>y("span",{role:"img","aria-label":l,title:l},
A(r,r)),i=[...[n("king",s("King")),n("knight",s("Knights")),n("citizen",s("Citizens"))],s("Shackles"),s("Still to come")],
a=r=>[r.king,r.knights,r.citizens,r.shackles?"✓":"–",t.filter(l=>Object.entries(l).every(([u,p])=>r[u]===p)).length];
return[y("p",null,s("Each round's card gives action points (AP), and its shackles allow one capture. When the cards run \
out, the assassins win.")),y("table.figures.ka-deck",null,y("tr",null,i.map(r=>y("th.number",{scope:"col"},r))),e.map(r=>y(
"tr",null,a(r).map(l=>y("td.number",null,l)))))]}await x();K();var ft=[{who:"king",kind:"king",title:s("King"),seat:0},{who:"knights",kind:"knight",title:s("Knights"),seat:0},
{who:"citizens",kind:"citizen",title:s("Citizens"),seat:1}],kt={king:s("King"),knight:s("Knight"),citizen:s("Citizen"),assassin:s(
"Assassin")};function Y({view:t,catalogue:e,match:n,picked:o,readable:i}){let a=t.round+t.cards_left.length,r=t.round?s(
"Round {round} of {rounds}",{round:t.round,rounds:a}):s("Before the first round"),l=e.wounds_to_kill;return g("section.k\
a-card",{key:t.round,"data-in-view":!o.length},g("h3",null,g("span",i($),r)),g("div.ka-life",{title:s("The king's life")},
U(l-t.wounds,l,wt)),ft.map(({who:u,kind:p,title:M,seat:O})=>g("div.ka-points",{class:t.card&&n.to_act.includes(O)&&"ka-s\
pending","data-points":u},A(p,p),g("span.ka-spender",null,M),g("b",null,s("{points} AP",{points:t.points[u]})),U(t.points[u],
t.card?.[u]??0,mt))),t.card?.shackles&&g("p.ka-shackles",{class:!t.may_capture&&"spent"},s("Shackles: one capture")))}function F(t){
let{cards_left:e,captured:n,killed:o}=t.view,i=w("{count} card, {shackles} with shackles","{count} cards, {shackles} wit\
h shackles",{count:e.length,shackles:e.filter(a=>a.shackles).length});return g("section.ka-notes",null,g("h3",null,s("St\
ill to come")),g("p",t.readable($),i),Q(t,s("Captured"),n),Q(t,s("Killed"),o),g("h3",null,s("What each figure can do")),
g("div.ka-kinds",null,Object.entries(kt).map(([a,r])=>g("span",t.readable({id:a,name:r}),A(a,a),r))))}var mt=(t,e)=>w("{\
left} of {count} point left","{left} of {count} points left",{left:t,count:e}),wt=(t,e)=>w("{left} of {count} life left",
"{left} of {count} lives left",{left:t,count:e});function U(t,e,n){return g("span.ka-pips",{role:"img","aria-label":n(t,
e)},Array.from({length:e},(o,i)=>g("i",{class:i>=t&&"spent"})))}function Q({view:t,readable:e},n,o){let i=a=>{let r=I(a,
t);return g("span",{key:a,"data-piece":a,"aria-label":z(a),...e(S(a))},A(r,a,r==="citizen"&&t.assassins?.includes(a)))};
return o.length>0&&[g("h3",null,n),g("div.ka-kinds",null,o.map(i))]}import{h as k}from"/client/kit.js";await x();await x();import{h as d}from"/client/kit.js";var c=60,b=20,C={north:[-1,0,0],east:[0,1,90],south:[1,0,180],west:[0,-1,270]},
E=([t,e])=>[(e+.5)*c,(t+.5)*c],Z=([t,e])=>Object.values(C).map(([n,o])=>[t+n,e+o]);function J(t){let[e,n]=[t[0].length*c,
t.length*c],o=t.flatMap((l,u)=>[...l].map((p,M)=>[u,M])),i=o.filter(([l,u])=>t[l][u]==="#"),a=l=>l.map(([u,p])=>`M${p*c}\
 ${u*c}h${c}v${c}h${-c}z`).join(""),r=i.flatMap(([l,u])=>Object.values(C).filter(([p,M])=>t[l+p]?.[u+M]!=="#").map(([p,M])=>{
let[O,W]=E([l+p/2,u+M/2]);return p?`M${O-c/2} ${W}h${c}`:`M${O} ${W-c/2}v${c}`}));return d("g",{"aria-hidden":!0},yt(),d(
"rect.ka-wall",{x:-b,y:-b,width:e+2*b,height:n+2*b,rx:12}),d("rect",{width:e,height:n,fill:"url(#ka-cobbles)"}),d("path.\
ka-shade",{d:a(i),transform:"translate(5 7)"}),d("path",{d:a(i),fill:"url(#ka-tiles)"}),d("path.ka-grid",{d:a(o)}),d("pa\
th.ka-eaves",{d:r.join("")}),t.map((l,u)=>d("text.ka-rule",{x:-b/2,y:(u+.5)*c},u)),[...t[0]].map((l,u)=>d("text.ka-rule",
{x:(u+.5)*c,y:-b/2},u)))}function yt(){let t=[[2,2,15],[20,2,8],[1,12,8],[12,12,16],[3,22,11],[17,22,11]];return d("defs",
null,d("pattern",{id:"ka-cobbles",width:30,height:30,patternUnits:"userSpaceOnUse"},d("rect.ka-street",{width:30,height:30}),
t.map(([e,n,o])=>d("rect.ka-cobble",{x:e,y:n,width:o,height:7,rx:3}))),d("pattern",{id:"ka-tiles",width:15,height:20,patternUnits:"\
userSpaceOnUse"},d("rect.ka-roof",{width:15,height:20}),d("path.ka-tile",{d:"M0 2a7.5 8 0 0 0 15 0M-7.5 12a7.5 8 0 0 0 1\
5 0a7.5 8 0 0 0 15 0"})))}var V=({square:t,side:e})=>[t[0]+C[e][0]*.9,t[1]+C[e][1]*.9];function X(t,e){return d("g.ka-ga\
te",{...e,transform:`translate(${E(V(t))})`,"aria-label":s("A gate at ({r}, {c})",{r:t.square[0],c:t.square[1]})},d("pat\
h.ka-way",{d:"M-10 50 0 39 10 50M-10 62 0 51 10 62",transform:`rotate(${C[t.side][2]})`}),d("path.ka-tower",{d:"M-25 24v\
-46h10v7h10v-7h10v7h10v-7h10v46z"}),d("path.ka-door",{d:"M-12 24V5a12 12 0 0 1 24 0v19z"}),d("path.ka-bars",{d:"M-6-5v14\
M0-7v16M6-5v14M-12 3h24"}))}var bt={push:t=>s("push {cost}",t),capture:t=>s("seize {cost}",t),kill:t=>s("kill {cost}",t),wound:t=>s("wound {cost}",t),
escape:t=>s("leave {cost}",t)},xt=7;function tt(t){let{terrain:e,gates:n,figures:o}=t.view,[i,a]=[e[0].length*c,e.length*
c];return k("svg.ka-town",{viewBox:`${-b} ${-b} ${i+2*b} ${a+2*b}`,role:"group","aria-label":s("The town")},J(e),n.map(r=>X(
r,t.readable(v))),k("g.ka-trails",null,Tt(t)),k("g",null,At(t)),k("g",null,o.toSorted((r,l)=>r.id.localeCompare(l.id,"en",
{numeric:!0})).map(r=>zt(t,r))),n.map(r=>_t(t,r)))}function j(t){let[e,n]=E(t);return{transform:`translate(${e}px, ${n}p\
x)`}}var G=()=>k("rect.halo",{x:3-c/2,y:3-c/2,width:c-6,height:c-6,rx:9});function At({view:t,picked:e,leadsTo:n,target:o}){
let i=t.assassins_chosen&&t.figures.find(({id:a})=>a===e[0]);return i?Z(i.square).filter(([a,r])=>t.terrain[a]?.[r]&&!t.
figures.some(({square:l})=>`${l}`==`${a},${r}`)).map(a=>{let[r]=n(`square ${a}`),l=r?.label??s("The square ({r}, {c})",{
r:a[0],c:a[1]});return k("g.ka-step",{key:`${a}`,style:j(a),...o(`square ${a}`,l)},G(),r&&[k("circle",{r:14}),k("text",null,
r.info.cost)])}):null}function _t(t,e){let n=`gate ${e.square}`,o=t.view.figures.find(({id:r})=>r==="king");if(t.picked[0]!==
"king"||`${o?.square}`!=`${e.square}`)return null;let i=t.leadsTo(n),a=t.target(n,i[0]?.label??v.name);return k("g",{style:j(
V(e)),...a},G(),et(i))}function zt(t,{id:e,kind:n,square:o}){let i=n==="citizen"&&!!t.view.assassins?.includes(e),a=t.picked.
length?t.leadsTo(e).filter(u=>u.info):[],r=a.length?String(B(a.map(u=>u.label))):St({id:e,kind:n,square:o},i),l=!t.match.
decision&&{...t.readable(S(e)),tabindex:-1};return k("g.ka-figure",{key:e,"data-piece":e,style:j(o),...t.target(e,r),...l},
k("title",null,r),G(),D(n,e,{isSecret:i,wounds:t.view.wounds}),et(a))}function St({id:t,kind:e,square:[n,o]},i){let a={figure:z(
t),r:n,c:o};return e==="assassin"?s("{figure}, an assassin, at ({r}, {c})",a):i?s("{figure}, secretly an assassin, at ({\
r}, {c})",a):s("{figure}, at ({r}, {c})",a)}function et(t){if(!t.length)return null;let[{type:e,info:n}]=t,o=t.length>1?
s("choose"):bt[e](n),i=`scale(${Math.min(1,xt/o.length)} 1)`;return k("g.ka-cost",null,k("rect",{x:-29,y:11,width:58,height:19,
rx:9}),k("text",{y:21,transform:i},o))}function Tt({log:t,recent:e}){let n=new Map;return t.map((o,i)=>{if(o.type==="fig\
ures_placed")for(let[l,u]of o.squares)n.set(l,u);let a=n.get(o.to?o.figure:o.target);if(o.to&&n.set(o.figure,o.to),!a||i<
t.length-e.length)return null;let r=E(a);return o.to?[k("path",{d:`M${r}L${E(o.to)}`}),k("circle",{cx:r[0],cy:r[1],r:5})]:
k("path.fallen",{d:`M${r}m-12-12l24 24m0-24l-24 24`})})}await x();import{h as _,seatName as st}from"/client/kit.js";await x();K();function Mt(t,{log:e}){let n=e.findLast(({version:a})=>a<t.version),o=n?.type==="turn_ended"&&n.seat===0,i=t.
figure?.startsWith("citizen")||t.seat===1;return{...o&&i&&{turn:1},...vt(t)}}function vt(t){switch(t.type){case"round_be\
gan":return{round:s("Round {round}",{round:t.round}),turn:0,cards:[$]};case"assassins_chosen":case"assassins_hidden":return{
seat:1};case"figure_moved":return{...N(t.figure),leads:!0};case"figure_pushed":return{...N(t.figure),seat:0};case"citize\
n_captured":case"assassin_killed":case"knight_killed":return{...N(t.figure,t.target),weight:"major"};case"assassin_revea\
led":return{...N(t.figure),weight:"major"};case"king_wounded":return{...N(t.figure,"king"),weight:"major"};case"king_esc\
aped":return{seat:0,weight:"major",cards:[v]};case"assassins_shown":return{seat:1,weight:"major",at:t.citizens,cards:t.citizens.
map(S)};default:return{weight:"minor"}}}var N=(...t)=>({seat:t[0].startsWith("citizen")?1:0,at:t,cards:t.map(S)}),P=({names:t})=>({
king:t[0],assassins:t[1]}),$t={king_escaped:t=>s("{king} led the king into his castle, past the assassins of {assassins}\
.",P(t)),assassins_removed:t=>s("The knights of {king} killed or captured every assassin of {assassins}.",P(t)),king_killed:t=>s(
"The assassins of {assassins} killed the king, whom {king} was guarding.",P(t)),rounds_over:t=>s("{assassins} held the k\
ing up until the cards ran out, so {king} came too late.",P(t))};function Et(t){let{view:e,names:n,catalogue:o,readable:i}=t,
a=e.round+e.cards_left.length,r=e.assassins??e.revealed,l=u=>{let p=z(u);return e.captured.includes(u)?s("{figure} was c\
aptured.",{figure:p}):e.killed.includes(u)?s("{figure} was killed.",{figure:p}):e.revealed.includes(u)?s("{figure} was r\
evealed, and stayed free.",{figure:p}):s("{figure} stayed hidden.",{figure:p})};return _("div.ka-outcome",null,_("sectio\
n",null,_("h3",null,st(0,n[0])),_("p",null,s("The match ended in round {round} of {rounds}.",{round:e.round,rounds:a})),
_("p",null,w("The king took {count} wound; {fatal} are fatal.","The king took {count} wounds; {fatal} are fatal.",{count:e.
wounds,fatal:o.wounds_to_kill}))),_("section",null,_("h3",null,st(1,n[1])),r.map(u=>_("p",i(S(u)),A("assassin",u),l(u))),
e.assassins_chosen&&r.length<o.assassins&&_("p",null,s("The match was cut short, so the hidden assassins stay secret."))))}var be=()=>at().then(()=>nt),It=["capture","kill","wound"];function xe(t,{view:e}){switch(t.type){case"choose_assassins":
return[t.citizens];case"step":return[t.figure,`square ${t.to}`];case"push":return[t.figure,e.figures.find(({square:n})=>`${n}`==
`${t.to}`)?.id??""];case"capture":case"kill":return[t.figure,t.target];case"wound":return[t.figure,"king"];case"escape":
return["king",`gate ${e.figures.find(({id:n})=>n==="king")?.square}`];case"reveal":return[t.figure];default:return null}}
var Ae=t=>["choose_assassins","reveal"].includes(t.type),_e=t=>t.figure?[t.figure]:[],ze=(t,e)=>[s("King"),s("Assassins")][e];
function Se({view:t,picked:e,ready:n,catalogue:o,match:i}){if(!t.assassins_chosen){let a=o.assassins-e.length;return a?w(
"Touch {count} citizen to be your secret assassin.","Touch {count} citizens to be your secret assassins.",{count:a}):s("\
Are these your assassins?")}if(e.length>1&&n.length)return s("Choose what to do.");if(e.length){let a={points:t.points[Kt(
e[0])]};return i.actions.some(({type:r,figure:l})=>l===e[0]&&It.includes(r))?s("Move or strike. You have {points} AP.",a):
s("Where to? You have {points} AP.",a)}return i.actions.some(a=>a.info)?s("Touch one of your figures."):s("No figure can\
 move any more. End the turn.")}var Kt=t=>t==="king"?"king":t.startsWith("knight")?"knights":"citizens",Te=t=>Ot("div.ka",
null,Y(t),tt(t),F(t));export{Et as breakdown,dt as card,Ae as confirms,Te as draw,$t as endings,be as guide,Se as prompt,ze as seatNote,_e as staysPicked,
Mt as tells,xe as touches};
