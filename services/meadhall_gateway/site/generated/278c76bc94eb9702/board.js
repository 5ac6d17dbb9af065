var ve=Object.defineProperty;var K=(e,t,n)=>()=>{if(n)throw n[0];try{return e&&(t=e(e=0)),t}catch(a){throw n=[a],a}};var ke=(e,t)=>{for(var n in t)ve(e,n,{get:t[n],enumerable:!0})};import{drawingTexts as ze}from"/client/kit.js";var r,_,V,A,x=K(async()=>{({say:r,sayCount:_,sayParts:V,term:A}=await ze(
import.meta.url))});var ge={};ke(ge,{lessons:()=>ht});var C,ht,ye=K(async()=>{await x();C=e=>t=>t.match.actions.some(n=>n.type===e),ht=[{id:"\
goal",title:r("Be strongest on the land"),text:r("Longships carry your Vikings to three strips of land, A, B and C. When\
 the ships run out, each strip pays its two strongest players. After the last such invasion, the most points win."),about:"\
.wa-head"},{id:"guest",title:r("An invitation"),text:r("A rival's ship has a place in your colour. You may put a Viking \
there, but the rival chooses where the ship docks."),when:C("join"),about:".wa-slip"},{id:"boarding",title:r("Man your s\
hip"),text:r("Each turn brings you a ship. Touch the places that your Vikings should take; a marked one is kept for its \
colour. Your supply must last the whole invasion, so you may leave places empty."),when:C("board"),about:".wa-slip"},{id:"\
docking",title:r("Dock"),text:r("Touch a lit berth, then choose which way round the ship lies. Each Viking will land on \
a space beside its place."),when:C("dock")},{id:"terrain",title:r("What the land gives"),text:r("A forest scores at once\
, and a stone circle gives a card. A village makes its Viking count for more. Wheat scores at every scoring, and its Vik\
ing stays. Touch an unlit space to read it."),when:C("dock")},{id:"landing",title:r("Go ashore"),text:r("Between two str\
ips a Viking chooses its side. Landing on a rival's Viking starts a fight."),when:C("land")},{id:"presence",title:r("Pre\
sence"),text:r("The head of each strip shows its two prizes and everybody's presence on it, which is their strength. Tou\
ch a head to see who leads there."),when:({view:e,seat:t})=>Object.values(e.land).some(n=>n.seat===t),about:".wa-head"},
{id:"attack",title:r("You attack"),text:r("The defender either yields the space, or holds it by giving up Vikings from V\
alhalla. An Axe makes holding dearer. Whoever loses goes to Valhalla."),when:C("attack"),about:".wa-slip"},{id:"defence",
title:r("Hold or yield"),text:r("To hold the space you pay with Vikings from Valhalla, fewer with a Shield. If you yield\
, your Viking goes to Valhalla instead. With nobody there, you must yield, and are not asked."),when:C("yield"),about:".\
wa-slip"},{id:"valhalla",title:r("Valhalla and Asgard"),text:r("Losing a fight has its reward. The more Vikings you have\
 in Valhalla, the more come from Asgard, your reserve, for the next invasion. At the very end Valhalla also pays like a \
strip."),when:({view:e,log:t})=>e.invasion>1||t.some(({type:n})=>["space_held","space_yielded"].includes(n)),about:".wa-\
valhalla"},{id:"trade",title:r("Cards for Vikings"),text:r("Before you draw your ship, you may give up cards for a Vikin\
g from Asgard. To keep your cards, touch the ships."),when:C("trade"),about:".wa-hand"},{id:"scoring",title:r("The scori\
ng"),text:r("Everybody now picks cards in secret. A Tribute scores for your Vikings on its terrain, and a Banner adds pr\
esence on one strip. Cards that you do not play stay in your hand."),when:C("play_cards"),about:".wa-hand"}]});import{h as ut}from"/client/kit.js";import{h as _e,seatClass as Ve,seatShape as xe,spriteSheet as Me}from"/client/kit.js";var{sheet:J,sprite:Te,icon:T}=Me("\
wa",{forest:["#5a3a21 M12 36h4v7h-4zM31 37h4v8h-4z","#3f8049 M14 5l8 13h-4l7 10h-4l6 9H1l6-9H3l7-10H6z","#2b6538 M33 10l\
8 12h-4l7 9h-4l6 9H20l6-9h-4l7-9h-4z"],circle:["#a7a59f M11 28l1-13 5-1 1 13zM30 27l1-13 5 1 1 13z","#bdbbb4 M9 15l1-6 2\
8-1 1 7z","#dcdad2 M2 38l1-14 5-2 2 17zM38 39l2-17 5 2 1 14zM19 44l1-15 7-2 2 17z"],village:["#c0935a M24 30V20h20v10z",
"#7c4a28 M21 22 34 8l13 14z","#e2bf85 M5 43V29h28v14z","#96582e M1 31 19 12l18 19z","none M15 8l4 4 4-4M31 5l3 3 3-3","#\
3b2717 M15 43v-6a4 4 0 0 1 8 0v6z"],wheat:["none M24 45V20M22 45 12 24M26 45l10-21","#f7d560 M24 2q8 11 0 23-8-12 0-23zM\
6 9q12 6 8 19Q3 22 6 9zM42 9q3 13-8 19-4-13 8-19z","none M21 10l3 3 3-3M21 16l3 3 3-3M7 18l4 2 1-4M41 18l-4 2-1-4","#a85\
02f M18 35h12v4H18z"],axe:["#8a5a30 M8 43 31 5l4 2-23 39z","#dde3e8 M26 9l7 4q6 2 13-1 1 15-14 21 1-10-4-13l-6-4z"],shield:[
"#fffaee M4 24a20 20 0 1 0 40 0 20 20 0 1 0-40 0","#2d6285 M24 24V4a20 20 0 0 1 20 20zM24 24v20A20 20 0 0 1 4 24z","#c3c\
ad0 M18 24a6 6 0 1 0 12 0 6 6 0 1 0-12 0"],banner:["#8a5a30 M8 2h3v44H8z","#bd3a2c M11 5h33Q42 30 11 33z","#24160c M16 1\
3l7 2 9-5-4 8-7 6v-5z"],warrior:["#fffaee M16 11Q8 10 9 1q3 5 9 5zM32 11q8-1 7-10-3 5-9 5z","var(--seat) M3 47Q2 19 24 1\
9t21 28z","#f0c9a0 M17 11h14v9H17z","#d98a35 M16 17q8 3 16 0 0 8-8 9-8-1-8-9z","var(--seat) M15 12q1-9 9-10 8 1 9 10h-8v\
4h-2v-4z","none M20 15h.1M28 15h.1"],sail:["none M24 36V2","#fffaee M11 6h26q4 11 0 22H11q4-11 0-22z","#bd3a2c M16 6h5q4\
 11 0 22h-5q4-11 0-22zM27 6h5q4 11 0 22h-5q4-11 0-22z","#8a5a30 M2 22q2 12 10 12h24q7 0 6-12l5 2q0 20-13 20H14Q1 44 2 22\
z"]}),z=(e,t)=>_e("svg.wa-viking",{viewBox:"0 0 48 48","aria-hidden":!0,...t,class:[Ve(e),t?.class]},Te("warrior"),xe(e,
24,36.5,8.5));import{h as y,seatName as Ae}from"/client/kit.js";await x();var v=({catalogue:e},t)=>[...e.cards,...e.terrains].find(n=>n.id===t),I=({view:e},t)=>e.strips.flatMap(({spaces:n})=>n).
find(({id:n})=>n===t)?.terrain??"",j=e=>T(e.replace("tribute_","")),Q=e=>({id:`strip-${e}`,name:r("Strip {strip}",{strip:e})});
function $e(e,t){let n=t.view.strips.findIndex(a=>Q(a.id).id===e);return n<0?y("p.wa-entry.wa-read",null,j(e),v(t,e).text):
Oe(t,n)}function Oe({view:e,names:t},n){let{high:a,low:s}=e.strips[n],o=e.clans.map((i,l)=>({seat:l,presence:i.presence[n]})).
sort((i,l)=>l.presence-i.presence);return y("div.column",null,y("p",null,r("At each scoring, the greatest presence here \
earns {high} and the second {low}. Players who tie share the points.",{high:a,low:s})),y("p",null,r("Each Viking on a st\
rip gives 1 presence. Villages and Banners add to it.")),y("table",null,y("tr",null,y("td"),y("th.number",{scope:"col"},
r("Presence"))),o.map(({seat:i,presence:l})=>y("tr",null,y("th",{scope:"row"},Ae(i,t[i])),y("td.number",null,l)))))}var U=({
catalogue:e})=>y("details.wa-fold",null,y("summary",null,r("What terrains and cards do")),y("ul.wa-legend",null,[...e.terrains,
...e.cards].map(({id:t,name:n,text:a})=>y("li.wa-entry",null,j(t),y("span",null,y("b",null,`${n}. `),a)))));import{h as B,seatClass as Se,seatName as qe}from"/client/kit.js";await x();var X=e=>B("div.wa-clans",null,e.view.clans.map((t,n)=>Ce(e,t,n)));function Ce({names:e,view:t},n,a){let s=(i,l)=>B(
"div.wa-band",{class:`wa-${i}`},B("span",null,`${l} `,B("b",null,n[i].length)),n[i].map(d=>z(a,{key:d,"data-piece":d}))),
o=[r("Asgard {vikings}",{vikings:n.asgard.length}),_("{count} card","{count} cards",{count:n.hand_size}),n.has_sealed&&r(
"sealed")];return B("section.wa-clan",{class:[Se(a),a===t.active&&"wa-active"],"aria-label":r("The clan of {who}",{who:e[a]})},
B("header",null,qe(a,e[a]),B("b",{title:r("Points")},n.score)),s("supply",r("Supply")),s("valhalla",r("Valhalla")),B("sm\
all",null,o.filter(Boolean).join(" · ")))}import{h as g,seatMark as Ee}from"/client/kit.js";import{h as P,seatClass as je,seatMark as Be}from"/client/kit.js";await x();var $=["bow","middle","stern"],ee={bow:A("bow"),middle:A("middle"),stern:A("stern")},Pe={red:A("red"),blue:A("\
blue"),green:A("green"),yellow:A("yellow")},te=({colour:e,marked:t})=>({colour:Pe[e]??e,place:ee[t]}),ae=e=>A("{colour} \
{place}",te(e)),Z=e=>P("svg.wa-hull",{class:e?"wa-upright":"wa-level",viewBox:e?"0 0 50 150":"0 0 150 50",preserveAspectRatio:"\
none","aria-hidden":!0},P("g",{transform:e?"matrix(0 1 1 0 0 0)":null},P("path.wa-oars",{d:"M38 8l5-7M60 6l5-5M84 6l5-5M\
106 8l5-7M38 42l5 7M60 44l5 5M84 44l5 5M106 42l5 7"}),P("path.wa-planks",{d:"M6 25Q20 5 50 5h55q38 0 43 20-5 20-43 20H50\
Q20 45 6 25z"}),P("path.wa-deck",{d:"M15 25Q26 10 50 10h55q32 0 37 15-5 15-37 15H50Q26 40 15 25zM54 10v30M98 10v30"}),P(
"path.wa-prow",{d:"M0 25l9-7 6-3-2 7 5 3-5 3 2 7-6-3z"})));function N(e,{ship:t,leading:n,crew:a,isBoarding:s,isPreview:o},i){
let l=e.catalogue.colours.indexOf(t.colour),d=c=>{let u=`place ${c}`,h=a[c]?.seat??(s&&e.picked.includes(u)?e.seat:null),
p=h===null?A("empty"):e.names[h],f=c===t.marked?r("The {place}, marked {colour}: {holder}",{...te(t),holder:p}):r("The {\
place}: {holder}",{place:ee[c],holder:p});return P("div.wa-place",{title:f,...s&&e.target(u,f)},h===null?c===t.marked&&Be(
l):z(h,{"data-piece":!o&&a[c]?.id}))};return P("div.wa-ship",{"data-piece":!o&&t.id,...i,class:[je(l),n==="stern"&&"wa-a\
stern",i?.class].flat()},Z(!1),Z(!0),(n==="bow"?$:$.toReversed()).map(d))}await x();var W=4,ne={viking_landed:r("new"),space_held:r("held"),space_yielded:r("won")},S=(e,t,n=1)=>({"--lane":e,"--a\
long":`${t} / span ${n}`}),re=e=>2+e*$.length;function oe(e){let{strips:t,fjords:n,docked:a,crew:s}=e.view,o=l=>1+2*n.findIndex(
({id:d})=>d===l),i=e.recent.filter(({type:l})=>l==="ship_docked").length;return g("section.wa-coast",{"aria-label":r("Th\
e coast"),style:{"--length":Math.max(...t.map(({spaces:l})=>l.length))}},g("div.wa-mainland",{style:S("1 / -1",1)}),t.map(
(l,d)=>He(e,l,d)),a.map((l,d)=>N(e,{...l,crew:d===a.length-1&&!e.view.ship?s:{}},{key:l.ship.id,class:["wa-docked",d>=a.
length-i&&"wa-fresh"],style:S(o(l.fjord),re(l.berth),$.length)})),n.map(({id:l})=>Ne(e,l,o(l))))}function He(e,{id:t,spaces:n,
high:a,low:s},o){let i=2+2*o,l=e.view.clans.map(h=>h.presence[o]),d=e.match.actions.some(({type:h})=>h==="land"),c=l.map(
(h,p)=>`${e.names[p]} ${h}`).join(", "),u=e.readable(Q(t));return[g("div.wa-head",{style:S(i,1),...u,"aria-label":r("Str\
ip {strip}. Presence: {standing}",{strip:t,standing:c}),title:r("Presence")},g("b",null,t,g("small",null,` ${a}/${s}`)),
l.map((h,p)=>h>0&&g("span",null,Ee(p),h))),n.map((h,p)=>{let f=`space ${h.id}`,O=e.leadsTo(f)[0]?.label??se(e,h),M=!d&&{
...e.readable(v(e,h.terrain)),tabindex:-1};return ie(e,h,{style:S(i,2+p),...e.target(f,O),...M})}),g("div.wa-prizes",{style:S(
i,2+n.length),title:r("Strip {strip} pays {high} to the strongest and {low} to the next",{strip:t,high:a,low:s})},g("b",
null,a),g("span",null,`/${s}`))]}function se(e,{id:t,terrain:n}){let[{view:a,names:s},{name:o,text:i}]=[e,v(e,n)],l={space:t,
terrain:o,effect:i};return a.land[t]?r("{space}, {terrain}, held by {who}. {effect}",{...l,who:s[a.land[t].seat]}):r("{s\
pace}, {terrain}. {effect}",l)}function ie(e,t,n,a=!1){let{land:s,fight:o}=e.view,i=s[t.id],l=i&&e.recent.findLast(c=>c.
space===t.id&&c.type in ne),d=o?.space===t.id?r("fight!"):l&&ne[l.type];return g("div.wa-space",{class:[`wa-on-${t.terrain}`,
i&&"wa-held"],title:se(e,t),...n},T(t.terrain),g("small",null,t.id),i&&z(i.seat,{key:i.id,"data-piece":!a&&i.id}),d&&g("\
em",null,d))}function Ne(e,t,n){let a=e.match.actions.filter(h=>h.type==="dock"&&h.fjord===t),{ship:s}=e.view;if(!s||!e.
match.actions.some(({type:h})=>h==="dock"))return null;let o=`fjord ${t}`;if(!a.length)return g("div.wa-full",{style:{"-\
-lane":n,"--along":"2 / -1"},...e.target(o,r("A full fjord"))});let i=re(a[0].info.berth),[l,d]=t,c=d?r("The free berth \
between {strip} and {other}",{strip:l,other:d}):r("The free berth outside {strip}",{strip:l}),u=i>W+1?i-W:i+$.length;return[
g("div.wa-berth",{style:S(n,i,$.length),...e.target(o,c)},T("sail")),e.picked.includes(o)&&g("div.wa-choice",{style:S("1\
 / -1",u,W)},a.map(h=>Ie(e,s,h)))]}function Ie(e,t,{fjord:n,leading:a,label:s,info:o}){let{strips:i,fjords:l,crew:d}=e.view,
c=l.findIndex(({id:p})=>p===n),h=(a==="bow"?$:$.toReversed()).map((p,f)=>i.map(({spaces:O},M)=>{let E=O.find(({id:R})=>o.
facing[p].includes(R)),k={...S(M<c?1:3,1+f),opacity:d[p]?1:.4};return E&&ie(e,E,{style:k},!0)}));return g("div.wa-dockin\
g",e.target(`${a} first`,s),g("b",null,a==="bow"?r("Bow first"):r("Stern first")),g("div.wa-inlet",null,h,N(e,{ship:t,leading:a,
crew:d,isPreview:!0},{style:S(2,1,$.length)})))}import{h as m,seatMark as Qe,seatName as We}from"/client/kit.js";import{h as q}from"/client/kit.js";await x();function le(e,t){let{hand:n,sealed:a}=e.view.clans[t];return q("div.wa-hand",{role:"group","aria-label":r("You\
r hand")},n?.map((s,o)=>{let i=o-n.indexOf(s),l=a?.tributes.filter(u=>s===`tribute_${u}`)??[],d=s==="banner"?a?.banners[i]:
l[i],c=s==="banner"?r("Sealed: {strip}",{strip:d}):r("Sealed");return Le(e,s,i,d?c:Ye(e,s))}),!n?.length&&q("p",null,r("\
You hold no cards.")))}function Ye({match:e},t){let n=e.actions.find(({tributes:a})=>`tribute_${a}`===t);return n&&`+${n.
info.tribute_points}`}function Le(e,t,n,a){let s=v(e,t),{name:o,text:i}=s,l=t==="banner"&&e.match.actions.some(({type:u})=>u===
"play_cards"),c=!!e.match.decision&&!l?e.target(`card ${t}`,`${o}. ${i}`,n):!l&&e.readable(s);return q("div.wa-held-card",
{key:`${t} ${n}`},q("div.wa-card",{title:i,...c},j(t),q("b",null,o),l&&Re(e,n),a&&q("em",null,a)),e.match.decision&&q("s\
pan.wa-about",{"aria-label":r("Read {card}",{card:o}),...e.readable(s)},"?"))}function Re({view:e,target:t},n){let a=e.strips.
map(({id:o})=>({id:o,props:t(`banner ${o}`,r("Raise a Banner on strip {strip}",{strip:o}),n)})),s=a.filter(({props:o})=>o["\
data-pick"]==="picked");return q("div.wa-raise",null,(s.length?s:a).map(({id:o,props:i})=>q("div",{key:o,...i},o)))}await x();var Fe=["trade","join","board","attack","yield","play_cards"];function ce(e){let{view:t,seat:n,catalogue:a,target:s,
match:o}=e,i={count:t.ships_left.length,ships:t.ships_left.map(ae)},l=_("{count} ship left","{count} ships left",i),d=i.
count?_("{count} ship to come: {ships}","{count} ships to come: {ships}",i):l;return m("section.wa-quay",{"aria-label":r(
"The quay")},m("div.wa-fleet",{title:d,...s("ships",e.leadsTo("ships")[0]?.label??d)},m("b",null,r("Invasion {number} of\
 {all}",{number:t.invasion,all:a.invasions})),T("sail"),l),m("div.wa-slip",{"data-in-view":o.actions.some(({type:c})=>Fe.
includes(c))},De(e)),n!==null&&le(e,n))}var H=({names:e},t)=>We(t,e[t]);function De(e){let{ship:t,fight:n,active:a,ships_left:s}=e.
view;if(n)return Ke(e,n);if(t)return Ge(e,t);if(e.match.result)return m("p",null,r("The last invasion is over."));let o=e.
match.steps.find(({type:i})=>i==="landing");return o?[m("div.wa-duel",null,z(o.seat)),m("p",null,V("{who} goes ashore",{
who:H(e,o.seat)}))]:s.length?[m("p",null,V("{who} may trade cards before sailing.",{who:H(e,a)})),de(e)]:[m("p",null,r("\
The scoring of invasion {number}",{number:e.view.invasion})),he(e)]}function Ge(e,t){let{crew:n,active:a}=e.view,s=e.catalogue.
colours.indexOf(t.colour),o=s!==a&&s<e.names.length;return[N(e,{ship:t,crew:n,leading:"bow",isBoarding:!0},{key:t.id}),m(
"p",null,o?V("{who} sails, and invites {whom}",{who:H(e,a),whom:H(e,s)}):V("{who} sails",{who:H(e,a)})),de(e)]}var de=({
view:e,seat:t})=>t!==null&&m("p",null,_("Your supply: {count} Viking","Your supply: {count} Vikings",{count:e.clans[t].supply.
length}));function Ke(e,{attacker:t,defender:n,space:a,axe:s}){let o={who:H(e,t.seat),whom:H(e,n.seat),space:a},i=v(e,I(
e,a)),l={who:o.whom,fallen:e.view.clans[n.seat].valhalla.length};return[m("div.wa-duel",null,z(t.seat),s?T("axe"):m("b",
null,r("against")),z(n.seat)),m("p",null,s?V("{who} attacks {whom} on {space} with an Axe",o):V("{who} attacks {whom} on\
 {space}",o)),m("p.wa-entry",null,T(i.id),m("span",null,m("b",null,`${i.name}. `),i.text)),he(e,a[0]),m("p",null,V("{who\
} has {fallen} in Valhalla to pay with.",l))]}function he({view:e,names:t},n){let a=t.map((s,o)=>m("th",{scope:"col","ar\
ia-label":s},Qe(o)));return m("table.wa-standings",null,m("tr",null,m("th",{scope:"col"},r("Presence")),a,m("th",{scope:"\
col"},r("Prizes"))),e.strips.map(({id:s,high:o,low:i},l)=>(n??s)===s&&m("tr",null,m("th",{scope:"row"},s),e.clans.map(({
presence:d})=>m("td",null,d[l])),m("td",null,`${o}/${i}`))))}await x();import{h as w,seatMark as Xe,seatName as G}from"/client/kit.js";await x();import{h as b,seatName as Je}from"/client/kit.js";await x();function ue(e,{events:t,land:n},{strip:a,presence:s,points:o}){let{high:i,low:l,spaces:d}=e.view.strips.find(({
id:p})=>p===a),c=p=>{let f=n.filter(([k,R])=>R===p&&d.some(({id:be})=>be===k)).length,M=(t.find(k=>k.type==="cards_shown"&&
k.seat===p)?.choice.banners??[]).filter(k=>k===a).length*e.catalogue.effects.banner_presence,E=s[p]-f-M;return[f,...[E,M].
map(k=>k?`+${k}`:""),`= ${s[p]}`]},u=[b("span.wa-heading",{role:"img","aria-label":r("Vikings")},T("warrior")),...["vill\
age","banner"].map(p=>{let f=v(e,p);return b("span.wa-heading",{"aria-label":f.name,...e.readable(f)},j(p))}),r("Presenc\
e")],h=r("Strip {strip}",{strip:a});return fe(e,{title:h,high:i,low:l,strengths:s,points:o,headings:u,cells:c})}function pe(e,{
vikings:t,points:n}){let[a,s]=e.catalogue.prizes.valhalla,[o,i]=[r("Valhalla"),[r("Vikings")]];return fe(e,{title:o,high:a,
low:s,strengths:t,points:n,headings:i,cells:l=>[t[l]]})}function fe({names:e},t){let{title:n,high:a,low:s,strengths:o,points:i,
headings:l,cells:d}=t,c=[...o.keys()].filter(h=>o[h]).sort((h,p)=>o[p]-o[h]),u=h=>b("tr",null,b("th",{scope:"row"},Je(h,
e[h])),d(h).map(p=>b("td.number",null,p)),b("td.number",null,b("b",null,i[h])));return b("section.wa-majority",null,b("h\
3",null,n," ",b("small",null,r("{high} for the strongest, {low} for the second",{high:a,low:s}))),c.length>0&&b("table.f\
igures",null,b("tr",null,b("td"),[...l,r("Points")].map(h=>b("th.number",{scope:"col"},h))),c.map(u)),Ue(e,t,c).map(h=>b(
"p",null,h)))}function Ue(e,{high:t,low:n,strengths:a,points:s},o){if(!o.length)return[r("Nobody has a Viking here, so n\
o prize is paid.")];let i=e.filter((c,u)=>!a[u]),l=o.filter(c=>a[c]===a[o[1]]),d={who:l.map(c=>e[c]),high:t,low:n,ways:l.
length,each:s[l[0]]};return[l.length>1&&(l.includes(o[0])?r("{who} tie for first and share both prizes: ({high} + {low})\
 ÷ {ways}, rounded down, is {each} each. Nobody is second.",d):r("{who} tie for second and share that prize: {low} ÷ {w\
ays}, rounded down, is {each} each.",d)),o.length===1&&r("Nobody else has a Viking here, so the second prize is not paid\
."),o.length>1&&i.length>0&&r("No Viking here, and so no points: {who}.",{who:i})].filter(Boolean)}var Y=(e,t)=>e.reduce((n,a)=>Array.isArray(a.points)?n+a.points[t]:a.type==="points_scored"&&a.seat===t?n+a.points:n,0);
function F({names:e,catalogue:t},n){let a=e.map(()=>t.start.valhalla);for(let{type:s,attacker:o,defender:i,paid:l}of n)s===
"space_yielded"&&(a[i.seat]+=1),s==="space_held"&&(a[o.seat]+=1,a[i.seat]-=l.length);return a}function D(e){let{log:t,names:n}=e,
a=[],s=new Map,o=[];for(let i of t){if(i.type==="invasion_began"&&(o=[]),o.push(i),i.type==="viking_landed"&&s.set(i.space,
i.viking.seat),i.type==="land_cleared")for(let l of i.spaces)s.delete(l);if(i.type==="strip_scored"&&a.at(-1)?.events!==
o){let l=a.flatMap(u=>u.events),d=n.map((u,h)=>Y(l,h)),c=F(e,[...l,...o]);a.push({invasion:a.length+1,events:o,land:[...s],
fallen:c,before:d})}}return a}function Ze(e,t){if(e.type==="space_yielded")return et(e,t);if(!(e.type==="reinforcements_arrived"&&e.seat===t.names.length-
1)&&e.type!=="valhalla_scored")return;let a=D(t).find(({events:s})=>s.at(-1)?.version===e.version);return a&&{title:r("T\
he scoring of invasion {number}",{number:a.invasion}),body:()=>at(t,a)}}function et(e,t){let{defender:n,space:a}=e;if(F(
t,t.log.slice(0,t.log.indexOf(e)))[n.seat])return;let s=r("Holding a space takes Vikings from Valhalla. {who} had nobody\
 there, and so had to yield.",{who:t.names[n.seat]});return{title:r("The fight for {space}",{space:a}),body:()=>w("p",null,
s),quiet:!0}}var tt=e=>me(e,D(e).map(({invasion:t,events:n})=>[r("Invasion {number}",{number:t}),a=>Y(n,a)]));function at(e,t){
let{events:n,before:a,invasion:s}=t,o=n.filter(({type:c})=>c==="strip_scored"),i=n.find(({type:c})=>c==="valhalla_scored"),
l=c=>u=>Y(n.filter(h=>h.source===c),u),d=[[r("Forests taken"),l("forests")],...o.map(({strip:c,points:u})=>[r("Strip {st\
rip}",{strip:c}),h=>u[h]]),[r("Wheat"),l("wheat")],[r("Tributes"),l("tributes")]];return s>1&&d.unshift([r("Earlier inva\
sions"),c=>a[c]]),i&&d.push([r("Valhalla"),c=>i.points[c]]),w("div.wa-report",null,me(e,d),w("p",null,r("Each Viking on \
a strip gives 1 presence. Villages and Banners add to it.")),o.map(c=>ue(e,t,c)),i&&pe(e,i),w("section.wa-yields",null,w(
"h3",null,r("Forests, wheat and Tributes")),e.names.map((c,u)=>nt(e,t,u))),!i&&rt(e,t))}function me({names:e},t){let n=([
a,s],o)=>w("tr",{class:o},w("th",{scope:"row"},a),e.map((i,l)=>w("td.number",null,s(l))));return w("div.wa-sums",null,w(
"p.row",{"aria-hidden":!0},e.map((a,s)=>G(s,a))),w("table.figures",null,w("tr",null,w("td"),e.map((a,s)=>w("th.number",{
scope:"col","aria-label":a},Xe(s)))),t.map(a=>n(a)),n([r("Score"),a=>t.reduce((s,[,o])=>s+o(a),0)],"total")))}function nt(e,{
events:t,land:n},a){let{forest_points:s,wheat_points:o,tribute_points:i}=e.catalogue.effects,l=t.filter(f=>f.seat===a),d=f=>n.
filter(([O,M])=>M===a&&I(e,O)===f).length,c=(f,O,M)=>{let E=v(e,f),k=_("{count} Viking × {each} = {points}","{count} Vi\
kings × {each} = {points}",{count:O,each:M,points:O*M});return w("li",null,w("span.wa-entry",e.readable(E),j(f),E.name),
w("span",null,k))},u=l.filter(({source:f})=>f==="forests").length,h=l.find(({type:f})=>f==="cards_shown")?.choice.tributes??
[],p=[u>0&&c("forest",u,s),d("wheat")>0&&c("wheat",d("wheat"),o),...h.map(f=>c(`tribute_${f}`,d(f),i))].filter(Boolean);
return[w("h4",null,G(a,e.names[a])),p.length?w("ul",null,p):w("p",null,r("No forest, no wheat and no Tribute."))]}function rt({
names:e,catalogue:t},{events:n,fallen:a}){let s=({seat:o,vikings:{length:i}})=>{let l=ot(t,a[o]),d={who:G(o,e[o]),fallen:a[o],
due:l,sent:i};return i===l?V("{who} has {fallen} in Valhalla, and so gets {due}.",d):i?V("{who} has {fallen} in Valhalla\
, which earns {due}, but Asgard has only {sent} left to send.",d):V("{who} has {fallen} in Valhalla, which earns {due}, \
but Asgard has nobody left to send.",d)};return w("section.wa-reinforcements",null,w("h3",null,r("New Vikings")),w("p",null,
r("The Vikings on land go back to Asgard, the reserve, except those on wheat. The more a player has in Valhalla, the mor\
e Asgard sends to their supply.")),n.filter(({type:o})=>o==="reinforcements_arrived").map(o=>w("p",null,s(o))))}var ot=({
reinforcements:e},t)=>e[Math.min(t,e.length-1)];await x();var we=["cards_sealed","hidden_cards_sealed","strip_scored"];function st(e,t){let{cards:n=[],...a}=it(e,t);return{
...a,...ct(e,t)&&{turn:null},cards:[...new Set(n)].map(s=>v(t,s))}}function it(e,t){let n=[`space ${e.space}`],a=(...s)=>s.
some(({seat:o})=>o===t.seat)?"major":"usual";switch(e.type){case"invasion_began":return{round:r("Invasion {number}",{number:e.
invasion}),seat:e.starter,weight:"major"};case"turn_began":return{turn:e.seat,weight:"minor"};case"card_drawn":return{cards:[
e.card]};case"cards_traded":return{seat:e.viking.seat,cards:e.cards};case"viking_boarded":return{seat:e.viking.seat,at:[
`place ${e.place}`]};case"viking_turned_back":return{seat:e.viking.seat};case"viking_landed":return{seat:e.viking.seat,at:n};case"\
fight_began":return{seat:e.attacker.seat,at:n};case"axe_played":return{cards:["axe"]};case"shield_played":return{cards:[
"shield"]};case"space_held":case"space_yielded":return{seat:e.defender.seat,at:n,weight:a(e.attacker,e.defender)};case"c\
ards_sealed":case"cards_shown":return{cards:lt(e.choice)};case"points_scored":return{cards:e.source==="forests"?["forest"]:
e.source==="wheat"?["wheat"]:[]};case"strip_scored":case"valhalla_scored":return{seat:null,weight:"major"};case"ship_dra\
wn":case"ship_docked":case"guest_declined":case"land_cleared":return{};default:return{weight:"minor"}}}var lt=({tributes:e,
banners:t})=>[...e.map(n=>`tribute_${n}`),...t.map(()=>"banner")];function ct(e,{log:t}){if(!we.includes(e.type))return!1;
let n=t.findLastIndex(({type:a,version:s})=>a==="ship_docked"&&s<=e.version);return t.slice(n).find(({type:a})=>we.includes(
a))===e}var dt={final_scoring({match:e,names:t,view:n}){let{ranks:a,scores:s}=e.result,o=Math.max(...s),[i,l]=[t.filter(
(c,u)=>s[u]===o),t.filter((c,u)=>a[u]===1)];if(i.length===1)return _("{who} ended the last invasion ahead, with {count} \
point.","{who} ended the last invasion ahead, with {count} points.",{who:l,count:o});let d=n.clans[a.indexOf(1)].valhalla.
length;return l.length<i.length?r("{tied} tied at {score}. The most Vikings in Valhalla break the tie: {fallen}, for {wh\
o}.",{tied:i,score:o,who:l,fallen:d}):r("{tied} tied at {score}, and have equally many Vikings in Valhalla.",{tied:i,score:o})}};var ga=()=>ye().then(()=>ge),L=(e,t)=>t.map(n=>e+n);function ya(e){switch(e.type){case"trade":return[L("card ",e.cards)];case"\
draw_ship":return["ships"];case"join":return[`place ${e.info.place}`];case"board":return[L("place ",e.places)];case"dock":
return[`fjord ${e.fjord}`,`${e.leading} first`];case"land":return[`space ${e.space}`];case"attack":return e.axe?["card a\
xe"]:null;case"hold":return e.shield?["card shield"]:null;case"play_cards":return[[...L("card tribute_",e.tributes),...L(
"banner ",e.banners)]];default:return null}}var ba=e=>["trade","attack","hold","play_cards"].includes(e.type),va=({view:e},t)=>_(
"{count} pt","{count} pts",{count:e.clans[t].score});function ka({match:e,picked:t,leadsTo:n,catalogue:a,view:s}){switch(e.
actions.find(({type:o})=>o!=="undo")?.type){case"trade":case"draw_ship":return _("Touch the ships to draw one, or {count\
} card to trade for a Viking.","Touch the ships to draw one, or {count} cards to trade for a Viking.",{count:a.effects.trade_cards});case"\
join":case"decline":return r("You are invited aboard. Touch your place to sail.");case"board":return r("Touch the places\
 that your Vikings take.");case"dock":return t.length?r("Which way round?"):pt(s);case"land":return r("Touch the space o\
n which to land.");case"attack":return n("card axe").length?r("Touch your Axe to make holding dearer."):r("You attack, a\
nd have no Axe to play.");case"play_cards":return e.actions.every(o=>!o.tributes?.length&&!o.banners?.length)?r("You hav\
e no card to play at this scoring."):r("In secret: touch the Tributes to play, and a strip's letter on each Banner.");default:
return n("card shield").length?r("Hold or yield. Touch your Shield to use it."):r("You are attacked. Whoever loses the f\
ight goes to Valhalla.")}}function pt({clans:e,crew:t,active:n}){return Object.values(t).some(({seat:s})=>s===n)||e[n].supply.
length?r("Touch a berth to dock in."):r("Your supply is empty, but the ship must still dock. Touch a berth.")}var _a=e=>ut(
"div.wa",null,J,ce(e),oe(e),X(e),U(e));export{tt as breakdown,$e as card,ba as confirms,_a as draw,dt as endings,ga as guide,ka as prompt,Ze as report,va as seatNote,
st as tells,ya as touches};
