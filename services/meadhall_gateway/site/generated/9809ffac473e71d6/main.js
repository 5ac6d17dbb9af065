import{$ as te,A as V,Aa as ne,B as Ke,Ba as Qe,C as $,Ca as C,D as Nr,Da as yt,E as Jt,Ea as ct,F as T,Fa as z,G as Cr,
Ga as Ct,H as g,Ha as Je,I as Ht,Ia as Vr,J as I,Ja as Wr,K as M,Ka as j,L as Ir,La as X,M as Xt,Ma as Yr,N as Lr,Na as bt,
O as v,Oa as jr,P as Y,Pa as Wt,Q as E,Qa as et,R as D,S as ut,T as Zt,U as ke,V as Pt,W as G,X as Z,Y as ot,Z as Rr,_ as k,
a as rl,aa as ee,b as r,ba as co,c as Ue,ca as Br,d as Er,da as qt,e as Ar,ea as $r,f as W,fa as uo,g as Q,ga as K,ha as J,
i as St,ia as H,j as Or,ja as gt,k as Mr,ka as Nt,l as ve,la as ht,m as s,ma as Dr,n as _,na as xe,o as y,oa as Vt,p as F,
pa as ze,q as Ft,qa as wt,r as Pr,ra as mt,s as it,sa as at,ta as Fr,u as Ge,ua as tt,v as B,va as L,w as lo,wa as pt,x as N,
xa as Hr,y as d,ya as qr,z as O,za as lt}from"./chunk-OYGGZKUB.js";var mo="/service-worker.js",sl,ho=null;addEventListener("beforeinstallprompt",e=>po(e));addEventListener("appinstalled",
()=>po(null));function po(e){ho=e,g()}var Xe=()=>sl??=il().catch(()=>null);async function il(){let e=navigator.serviceWorker;
if(!e)return null;e.addEventListener("message",({data:n})=>location.hash=n.goTo),e.startMessages();let t=window.trustedTypes?.
createPolicy("worker",{createScriptURL:()=>mo});return await e.register(t?.createScriptURL(mo)??mo),Mr||al().catch(()=>{}),
e.ready}async function al(){let e={language:St,title:s("No connection"),text:s("This page tries again by itself.")};await(await caches.
open("meadhall")).put("/offline-words",Response.json(e))}function Ur(){if(!ho)return null;let e=async()=>{await ho.prompt(),
po(null)};return r("section.panel.column",null,r("h2",null,s("The hall as an app")),r("p.soft",null,s("It gets an icon a\
nd a window of its own.")),r("button",{onclick:v(e)},s("Install the app")))}var go=null,fo=!1,Se=async e=>go=await d("/v1/notices",{signal:e});function oe(){return!go&&!fo&&Se().then(g,()=>setTimeout(
()=>fo=!1,5e3)),fo=!0,go}function Gr(){let e=oe();return e&&!e.push_key&&!e.email?null:r("section.panel.column",null,r("\
h2",null,s("Notifications")),r("p.soft",null,s("Hear of your turn while the hall is closed.")),r("a.button",{href:"#/not\
ifications"},s("Choose how you are told")))}function Ze(){let e=W("notices seen")?null:oe();return(e?.push_key||e?.email)&&
r("small",null,s("Hear of your turn while the hall is closed.")," ",r("a",{href:"#/notifications"},s("Choose how you are\
 told")))}var wo="/v1/me/push-subscriptions",yo=async()=>"Notification"in window&&(await Xe())?.pushManager||null;async function Kr(e){
let t=await e.getSubscription();return t&&(await V(wo)).find(({endpoint:n})=>n===t.endpoint)}async function tn(){let e=await yo();
return e?Notification.permission==="denied"?"denied":await Kr(e)?"on":"off":isSecureContext?"unsupported":"insecure"}async function zr(e){
await Notification.requestPermission()==="granted"&&(await Jr(e),Q("push",k()?.id))}async function Qr(){let e=await yo(),
t=e&&await Kr(e);t&&await N("DELETE",`${wo}/${t.id}`),Q("push",null),await(await e?.getSubscription())?.unsubscribe()}async function bo(){
let e=k();if(!(!e||W("push")!==e.id||window.Notification?.permission!=="granted"))try{let{push_key:t}=await Se();t&&k()?.
id===e.id&&await Jr(t)}catch{}}async function Jr(e){let t=await yo();if(!t)return;let n=Uint8Array.from(atob(e.replaceAll(
"-","+").replaceAll("_","/")),l=>l.charCodeAt(0)),o=await t.getSubscription(),i=o?.options.applicationServerKey;i&&new Uint8Array(
i).join()!==n.join()&&await o.unsubscribe();let a=await t.subscribe({userVisibleOnly:!0,applicationServerKey:n});await O(
wo,a.toJSON())}var en=new Map;addEventListener("hashchange",()=>en.clear());addEventListener("input",({target:e})=>{!e.name||e.type==="\
password"||!e.closest("main")||(en.delete(e.name),en.set(e.name,e.type==="checkbox"?e.checked:e.value))});async function Xr(){
for(let[e,t]of Er??[]){let o=[...document.getElementsByName(e)].find(i=>i.type!=="radio"||i.value===t);if(o){o.type==="r\
adio"||o.type==="checkbox"?o.checked=t!==!1:o.value=String(t);for(let i of["input","change"])o.dispatchEvent(new Event(i,
{bubbles:!0}));await null}}}async function ll(){let e=await G(s("Language"),()=>[Object.entries(Or).map(([n,o])=>r("butt\
on",{name:"language",value:n,lang:n,translate:"no",class:n===St&&"primary","aria-current":n===St,autofocus:n===St},o)),Z()]);
if(!e)return;Q("language",e.language);let t=new URL(location.href);t.searchParams.delete("lang"),e.language!==St&&Ar(t,en)}
var Zr=()=>r("button.quiet",{"aria-label":s("Language"),title:s("Language"),"aria-haspopup":"dialog",onclick:ll},r("svg",
{viewBox:"0 0 20 20",width:20,height:20,"aria-hidden":!0,fill:"none",stroke:"currentColor"},r("circle",{cx:10,cy:10,r:8,
"stroke-width":1.6}),r("path",{d:"M10 2c-5 4-5 12 0 16c5-4 5-12 0-16M2.5 7.3h15M2.5 12.7h15","stroke-width":1.3})));var nt={friends:[],chats:[]},ts=(e,t)=>Ct(async()=>{let n=k()?.id,o=n?await V(t):[];n===k()?.id&&(nt[e]=o),g()}),_t=ts("\
friends","/v1/me/friends"),Tt=ts("chats","/v1/me/chats?unread=true");function es(){Object.assign(nt,{friends:[],chats:[]})}
var Yt=e=>nt.friends.find(t=>t.id===e),ns=e=>nt.chats.find(t=>t.id===e)?.unread??0,os=()=>nt.friends.filter(({status:e})=>e===
"asking").length+nt.chats.length;async function nn(e,t){let n=t?.message?s("A moderator will see this message and those around it."):s("A moderator will \
see what you two have lately written to each other.");for(let o="";;){let i=await G(s("Report {name}",{name:e.name}),()=>[
E(s("What happened?"),r("textarea",{name:"reason",required:!0,maxlength:1e3,rows:3,autofocus:!0,value:o}),n),ut("block",
s("Block this player too"),!1),Z(r("button.primary",null,s("Send the report")))]);if(!i)return!1;if(o=i.reason.trim(),!!o){
try{await O("/v1/reports",{player:e.id,reason:o,...t})}catch(a){M(a);continue}return I({text:s("Thank you. A moderator w\
ill look at it.")}),i.block&&await ss(e),!!i.block}}}async function rs(e){let t=s("You two will no longer be paired, sha\
re a table, or see each other's messages. They get no notice, but may work it out from what is refused."),n=await ot(s("\
Block {name}?",{name:e.name}),t,s("Block"));return n&&await ss(e),n}async function ss(e){await N("PUT",`/v1/me/blocks/${e.
id}`),await Promise.all([_t(),Tt()])}var cl=1e3,ul=500,ml=40,_e=new Set,vt=class{messages=[];isThere=!1;#t=!1;#e="";#n=null;#o={};constructor(t,n,{isPolled:o=!1,
authorView:i}={}){this.id=t,this.signal=n,this.path=`/v1/chats/${t}`,this.authorView=i,this.catchUp=Ct(async()=>this.#s(
await V(this.#r(),{signal:n}))),_e.add(this),n.addEventListener("abort",()=>_e.delete(this)),document.addEventListener("\
visibilitychange",()=>this.#a(),{signal:n}),this.loaded=this.catchUp(),o&&this.loaded.then(()=>Je(()=>this.#r(),n,({items:a})=>this.#s(
a)).catch(()=>{}))}get isInView(){return this.#t&&!document.hidden}bringIntoView(){this.#n?.parentElement?.scrollIntoView(
{block:"center"})}view(t){return this.#o.of!==this.messages&&(this.#o={of:this.messages,view:this.#c()}),r("div.chat",null,
this.#o.view,t?r("small",null,t):this.#m())}#r(){return T(`${this.path}/messages`,{after:this.messages.at(-1)?.id??"0"})}#s(t){
let n=this.#n,o=!n||n.scrollHeight-n.scrollTop-n.clientHeight<ml,i=t.filter(({id:a})=>a>(this.messages.at(-1)?.id??""));
i.length&&(this.messages=[...this.messages,...i].slice(-ul)),this.isThere=!0,this.#a(),i.length&&(o||i.at(-1)?.from===k()?.
id)?Ht(()=>this.#i()):g()}#i(){this.#n?.scrollTo(0,this.#n.scrollHeight)}#a(){let t=this.messages.at(-1)?.id;!t||t===this.#e||
!this.isInView||(this.#e=t,N("PUT",`${this.path}/read`,{message:t}).then(Tt,()=>this.#e=""))}#l(t){this.#n=t,this.#i();let n=new IntersectionObserver(
o=>{this.#t=!!o.at(-1)?.isIntersecting,this.#a()},{threshold:.6});n.observe(t),this.signal.addEventListener("abort",()=>n.
disconnect())}#c(){return r("div.messages",{role:"log","aria-label":s("Messages"),tabindex:0,mounted:t=>this.#l(t)},this.
messages.length?this.messages.map(t=>this.#u(t)):r("small",null,s("Nobody has written yet.")))}#u(t){let n=t.from===k()?.
id,o=j(t.name),i=async()=>{await nn({id:t.from,name:o},{message:t.id})&&(this.messages=this.messages.filter(({from:l})=>l!==
t.from))};return r("div.message",{key:t.id,class:n&&"own-message"},r("div.byline",null,r("a.abridged",{href:`#/players/${t.
from}`},this.authorView?.(t)||r("bdi",null,o)),r("time",{datetime:t.at},pl(t.at)),!n&&r("button.quiet",{"aria-label":s("\
Report this message"),title:s("Report this message"),onclick:v(i)},fl())),r("p",{dir:"auto",translate:"no"},t.text))}#m(){
return r("form",{onsubmit:Y(async({text:n},o)=>{if(!n.trim())return;await O(`${this.path}/messages`,{text:n}).catch(hl);
let i=o.elements.namedItem("text");i.value.startsWith(n)&&(i.value=i.value.slice(n.length)),this.catchUp()})},r("input",
{name:"text",dir:"auto",maxlength:cl,autocomplete:"off",enterkeyhint:"send","aria-label":s("Your message"),placeholder:s(
"Your message")}),r("button",null,s("Send")))}};async function hl(e){if(!(e instanceof $&&e.code==="muted"))throw e;let n=new Date(
(await d("/v1/me")).muted_until).toLocaleString(ve,{dateStyle:"medium",timeStyle:"short"});throw new $(e.status,e.code,s(
"A moderator has muted you until {until}.",{until:n}))}function pl(e){let t=new Date(e).toLocaleTimeString(ve,{timeStyle:"\
short"});return new Date(e).toDateString()===new Date().toDateString()?t:`${wt(e)}, ${t}`}var fl=()=>r("svg",{viewBox:"0\
 0 16 16",width:14,height:14,"aria-hidden":!0,fill:"none",stroke:"currentColor","stroke-width":1.5},r("path",{d:"M3 15V2\
h10l-2.5 3.5L13 9H3"}));var is=90;function as(){_t(),Tt();for(let e of _e)e.catchUp()}function ls(e){if(e.type==="chat_message")return dl(e);let t=e.
type.startsWith("friend_");t&&_t(),e.type==="renamed"&&d("/v1/me").then(qt,()=>{}),e.text&&I({text:e.text,href:t?"#/peop\
le":void 0,stays:!t})}function dl({chat:e,message:t}){let n=[..._e].find(l=>l.id===e);if(n?.catchUp(),!t||n?.isInView)return;
Tt();let o=[...t.text],i=o.length>is?`${o.slice(0,is).join("")}…`:t.text,a=s("{name}: {words}",{name:j(t.name),words:i});
I({text:a,href:n?location.hash:`#/chats/${e}`,onFollow:()=>n?.bringIntoView()})}var gl={id:"meadhall.moving",title:s("Making a move"),text:s("The bar under the board says what is asked. Touch somethin\
g with a coloured outline, or a button in the bar. Touch a dimmed thing to learn why it cannot be used, and ask for a hi\
nt if you are stuck."),when:({match:e})=>!!e.decision},vo="meadhall.other-side";async function on(e,t){let n=await t.guide?.()??
{lessons:wl(e)},o={id:vo,title:s("The other side"),text:s("The other side plays quite differently, and has lessons of it\
s own."),when:({match:i,seat:a})=>!!i.result&&ko(n,a)!==void 0};return{...n,lessons:[...n.lessons,gl,o]}}var ko=({seats:e=[]},t)=>e[e.
indexOf(Number(t))+1],wl=e=>(e.how_to_play.length?e.how_to_play:[e.summary]).map((t,n)=>({id:`paragraph ${n}`,title:s("H\
ow to play"),text:t}));var yl={per_decision_s:7*86400},bl=25;async function Te(e,t){let n=tt(e);await K();let o=location.hash,i=await on(n,await import(`\
/client/games/${e}/board.js`)),{players:a=n.min_players,options:l}=i,c=t??i.seat??i.seats?.[0]??0,u=Array.from({length:a},
(p,f)=>f===c?"me":"bot:easy"),m=await O("/v1/tables",{game:e,seats:u,options:l,clock:yl,random_seating:!1,rated:!1,private:!0});
for(;m.status==="started"&&!m.match_url;)m=await d(`/v1/tables/${m.id}?wait=${bl}`);location.hash===o&&(location.hash=m.
match_url?`${C(m)}?guide`:yt(m))}var xo=()=>W("played")??[],re=e=>!xo().includes(e);function rn(e){let t=e.map(({game:n})=>n);t.some(re)&&Q("played",[...new Set(
[...xo(),...t])])}var sn=e=>r("button",{class:re(e)&&"primary",onclick:v(()=>Te(e))},s("Learn to play"));async function vl(){
let e=await G(s("Which game shall we teach you?"),()=>[at.map(({id:t,name:n,summary:o})=>r("button.game-choice",{name:"g\
ame",value:t},r("strong",null,n),r("small",null,o))),Z()]);e&&await Te(e.game)}var cs=()=>!xo().length&&r("button.learn",
{"aria-haspopup":"dialog",onclick:v(vl)},s("Learn to play"));var jt=e=>e.length>1&&e.every(t=>t===1),So=(e,t)=>e.some((n,o)=>o!==t&&n===e[t]);function an(e,t){if(!e)return s("Called\
 off");if(jt(e))return y("result","Draw");if(e[t]===1)return So(e,t)?s("Shared win"):s("Won");if(e.length===2)return s("\
Lost");let n=Nt(e[t]);return So(e,t)?s("Joint {place}",{place:n}):n}function us(e,t){return e?jt(e)?s("Your match has en\
ded in a draw."):e[t]===1?So(e,t)?s("You share the win."):s("You have won your match."):e.length===2?s("You have lost yo\
ur match."):s("You have finished your match in place {place} of {seats}.",{place:e[t],seats:e.length}):s("Your match was\
 called off.")}var kl=["match_found","deadline_near","match_ended","rematch_offered","challenge_received","rival_away","match_annulled",
"tournament_started","tournament_bye","tournament_dropped","tournament_ended","table_cancelled","ticket_lapsed"],R={matches:[],
tables:[],tickets:[]},ln=new AbortController;function _o(){if(ln.abort(),ln=new AbortController,Object.assign(R,{matches:[],
tables:[],tickets:[]}),es(),!k())return;let{signal:e}=ln,t=Ge.followEvents(xl,{signal:e,isInBackground:()=>document.hidden||
!document.hasFocus()});t.subscribe(({connection:n,error:o})=>{n==="live"&&ms(),n==="failed"&&o instanceof $&&o.code==="b\
anned"&&I({text:o.detail,stays:!0})}),Ke(t,e),addEventListener("focus",ms,{signal:e}),rt()}function ms(){rt(),as()}function xl(e){
if(!e.game&&e.type!=="events_missed")return ls(e);rt();let t=[e.match,e.table,e.ticket,e.tournament].some(hs),n=e.type===
"match_found";n&&e.live&&hs(e.tournament)&&(location.hash=C(e));let o=n&&e.table&&!R.tables.some(({id:i})=>i===e.table);
if(kl.includes(e.type)&&!t&&!o){let i=Sl(e),a=e.type==="match_ended"?us(e.result.ranks,e.seat):e.text,l=n&&e.live;I({text:s(
"{game}: {news}",{game:L(e.game),news:a}),href:i,stays:l})}}var hs=e=>e&&location.hash.includes(e);function Sl(e){return e.
match_url?C(e):e.tournament?`#/tournaments/${e.tournament}`:e.table&&`#/tables/${e.table}`}async function cn(){let[e,t]=await Promise.
all(["/v1/me/tables","/v1/queue"].map(n=>V(n)));await Promise.allSettled([...e.map(({id:n})=>O(`/v1/tables/${n}/leave`)),
...t.map(({id:n})=>N("DELETE",`/v1/queue/${n}`))])}var rt=Ct(async()=>{if(!k())return;let{signal:e}=ln,[t,n,o]=await Promise.
all(["/v1/me/matches","/v1/me/tables","/v1/queue"].map(i=>V(i,{signal:e})));Object.assign(R,{matches:t,tables:n,tickets:o}),
rn(t),g()});async function To({id:e}){let t=await N("DELETE",`/v1/queue/${e}`);return R.tickets=R.tickets.filter(n=>n.id!==e),rt(),t.
status==="matched"&&I({text:s("Too late to stop: a match had just been found.")}),t}function ps(){let e=R.tickets.filter(
({id:t})=>!location.hash.includes(t));return r("div.searches",{"aria-live":"polite"},e.map(t=>r("p",{key:t.id},r("a",{href:`\
#/queue/${t.id}`},s("Still looking for a match of {game}…",{game:L(t.game)})),r("button",{onclick:v(()=>To(t))},s("Sto\
p looking")))))}var fs=8,Eo=()=>[Pt(s("New password"),"password","new-password",{minlength:fs,placeholder:s("8 characters or more")}),r(
"button.primary",null,s("Save the password"))];function ds({username:e,guest:t},n){function o(l,c,...u){let h=Y(async(m,p)=>{
await n({username:e??"",...m},c);for(let f of p.querySelectorAll("input"))f.type==="password"&&(f.value="")});return r("\
form.panel.column",{key:l,onsubmit:h},u)}let i=s("Your password is saved."),a=Eo();if(t){let l=oe()?.email?s("Only this \
browser knows you. Add a password to sign in elsewhere. Only a confirmed e-mail address can reset it."):s("Only this bro\
wser knows you. Add a password to sign in elsewhere. It cannot be reset, so keep it safe."),c=r("h2",null,s("Play on oth\
er devices"));return o("password",i,c,r("p.soft",null,l),ke(),a)}return e?[o("username",s("Your username is saved."),r("\
h2",null,s("Change your username")),r("p.soft",null,s("You sign in with it, and nobody else sees it. Your devices stay s\
igned in.")),ke(e),Pt(s("Your password"),"password","current-password",{minlength:fs}),r("button",null,s("Save the usern\
ame"))),o("password",i,r("h2",null,s("Change your password")),r("p.soft",null,s("A new password signs your other devices\
 out.")),Pt(s("Current password"),"current_password","current-password"),a)]:null}function gs(e){function t({target:n}){N("PATCH","/v1/me",{hide_presence:n.checked}).catch(o=>{n.checked=!n.checked,M(o)})}
return r("section.panel.column",null,r("h2",null,s("Privacy")),r("p",null,F("Friends find you by searching for {name}.",
{name:r("strong",null,r("bdi",null,e.name),` ${e.tag}`)})),r("label.tick",null,r("input",{type:"checkbox",checked:e.hide_presence,
onchange:t}),s("Hide from everybody that I am online")),r("button",{onclick:v(_l)},s("Download all my data")))}async function _l(){
let e=new Blob([JSON.stringify(await d("/v1/me/export"),null,2)],{type:"application/json"}),t=Object.assign(document.createElement(
"a"),{href:URL.createObjectURL(e),download:"meadhall.json"});t.click(),setTimeout(()=>URL.revokeObjectURL(t.href),6e4)}var Ao=86400,Tl=7,[ys,bs]=["/v1/me/away","/v1/me/auto-play"];async function vs(e){let[t,{auto_play:n}]=await Promise.all(
[d(ys,{signal:e}),d(bs,{signal:e})]),o=[El(t),Ol(n)];return()=>o.map(i=>i())}var ws=e=>Math.floor(B()/6e4)*6e4+e*Ao*1e3;
function El(e){let t=Math.min(Tl,Math.max(1,Math.floor(e.left_s/Ao)));async function n(a,l){e=await N(a,ys,l),rt()}function o(){
let a=e.until?Math.max(0,Date.parse(e.until)-B())/1e3:0,l=Math.floor((e.left_s+a)/Ao),c=u=>{t=Number(u.target.value),g()};
return l>0&&r("form.column",{onsubmit:Y(()=>n("PUT",{until:new Date(ws(t)).toISOString()}))},E(s("Days away, from now"),
r("input",{type:"number",min:1,max:l,required:!0,value:t||"",oninput:c}),t>=1&&t<=l&&s("Away until {time}",{time:mt(ws(t))})),
r("button",null,e.until?s("Change the return"):s("Take time away")))}let i=()=>({left:ht(e.left_s,2),whole:ht(e.allowance_s,
2)});return()=>!!(e.allowance_s||e.until)&&r("section.panel.column",null,r("h2",null,s("Time away")),r("p",null,s("While\
 you are away your clock stands still in slow matches, and your rivals see until when.")),e.until&&[r("p",{role:"status"},
r("strong",null,s("You are away until {time}",{time:mt(e.until)}))),r("button.primary",{onclick:v(()=>n("DELETE"))},s("C\
ome back now"))],Al(e.unpaused),o(),r("small",null,s("Left: {left}, of {whole} in any twelve months. If you come back ea\
rly, you keep the rest.",i())))}function Al(e){let t=R.matches.filter(({id:n})=>e.includes(n));return t.length>0&&r("div\
.caution.column",null,_("Time away does not stop your clock in this match:","Time away does not stop your clock in these\
 matches:",{count:t.length}),t.map(n=>r("a",{key:n.id,href:C(n)},L(n.game))))}function Ol(e){function t({target:n}){N(n.
checked?"PUT":"DELETE",bs).catch(o=>{n.checked=!n.checked,M(o)})}return()=>r("section.panel.column",null,r("h2",null,s("\
When you have no choice")),r("label.tick",null,r("input",{type:"checkbox",checked:e,onchange:t}),s("In slow matches, pla\
y my only possible action for me")),r("small",null,s("This gives something away. An answer that comes at once tells your\
 rivals that you had no choice, such as no card to defend with. One that does not come tells them that you have a choice\
.")))}async function Oo(e,t,n){let o=/Mobi/.test(navigator.userAgent)?"A phone":"A computer",i=await O("/v1/tokens",{...e,label:o});
k()?.guest&&await cn(),n.aborted||location.replace(t),$r(i)}async function It({query:e,signal:t}){let n=`#/${e.get("then")??
""}`;k()&&qt(await d("/v1/me",{signal:t}));let o=()=>r("div.page.narrow",null,r("form.panel.column",{onsubmit:Y(i=>Oo(i,
n,t))},r("h1",null,y("heading","Sign in")),Ml(),ke(),Pt(s("Password"),"password","current-password"),r("button.primary",
null,s("Sign in")),oe()?.email&&r("p",null,r("a",{href:"#/email/forgot"},s("Forgot your password?"))),!k()&&r("p.soft",null,
F("New here? {link}. You can add a password later.",{link:r("a",{href:n},e.has("then")?s("Go on as a guest"):s("Just pic\
k a game"))}))));return te()||location.replace(n),{title:()=>y("heading","Sign in"),view:o}}function Ml(){let e=k();if(!e?.
guest)return null;let t=R.matches.filter(n=>!n.has_left).length;return r("div.column.caution",null,r("p",null,F("You are\
 here as the guest {name}. The guest's matches and ratings do not move to your account. This browser returns to them whe\
n you sign out.",{name:r("bdi",null,e.name)})),t>0&&r("strong",null,_("The clock goes on in the guest's {count} running \
match.","The clocks go on in the guest's {count} running matches.",{count:t})),R.tables.length+R.tickets.length>0&&r("p",
null,s("The guest leaves all open tables, and stops looking for matches.")))}var Pl=new Map([["A phone",s("A phone")],["A computer",s("A computer")]]);async function ks(e){if(!k())return It(e);let{
signal:t}=e,[n,o]=await Promise.all([d("/v1/me",{signal:t}),V("/v1/tokens",{signal:t})]),i=await vs(t);async function a(m){
n=await N("PATCH","/v1/me",m),qt(n),I({text:s("Your name is saved.")})}async function l(m,p){let f=await V("/v1/tokens");
n=await N("PUT","/v1/me/password",m),qt(n),o=await V("/v1/tokens");let w=o.length<f.length;I({text:w?`${p} ${s("Your oth\
er devices are signed out.")}`:p})}async function c(m){let p=s("You have no password, so you could never come back to yo\
ur matches and ratings.");if(m.current&&n.guest){if(!await ot(s("Sign out for good?"),p,s("Sign out")))return;await cn()}
await N("DELETE",`/v1/tokens/${m.id}`),o=o.filter(f=>f!==m),m.current&&uo()}async function u(){let m=s("You resign your \
running matches, your name is taken off all the others, and your messages are erased. This cannot be undone.");await ot(
s("Delete your account?"),m,s("Delete it"))&&(await N("DELETE","/v1/me"),uo())}return{title:()=>s("Your account"),view:()=>r(
"div.page.narrow",null,r("header",null,r("h1",null,s("Your account")),r("a",{href:`#/players/${n.id}`},s("Your ratings a\
nd history"))),n.guest&&r("p",null,F("You are here as a guest. Already have an account? {link}.",{link:r("a",{href:"#/si\
gn-in"},y("request","Sign in"))})),r("form.panel.column",{onsubmit:Y(a)},E(s("The name that others see"),Zt({value:n.name})),
r("button",null,s("Save the name"))),Gr(),ds(n,l),i(),gs(n),r("section.panel.column",null,r("h2",null,s("Where you are s\
igned in")),r("ul.benches",null,o.map(m=>r("li",{key:m.id},r("span",null,m.current?s("This browser"):Pl.get(m.label)??(m.
label||s("Another device")),r("br"),r("small",null,s("since {day}",{day:wt(m.created_at)}))),r("button",{onclick:v(()=>c(
m))},s("Sign out")))))),r("button.danger",{onclick:v(u)},s("Delete the account")))}}async function xs(e,t){await K(),await N(e,`/v1/me/friends/${t.id}`),await _t()}function se(e){let[t,n]=["PUT","DELETE"].
map(o=>({onclick:v(()=>xs(o,e))}));switch(Yt(e.id)?.status){case"friends":return r("a.button",{href:`#/chats/${e.id}`},y(
"verb","Write"),Ae(ns(e.id)));case"asking":return[r("button.primary",t,s("Accept as a friend")),r("button.quiet",n,s("De\
cline"))];case"asked":return r("button.quiet",n,s("Withdraw the request"));default:return r("button",t,s("Add as a frien\
d"))}}function Ee(e){async function t(){let n=await G(s("Challenge {name} to which game?",{name:e.name}),()=>[at.map(o=>r(
"button.game-choice",{name:"game",value:o.id},o.name,r("small",null,ne(o)))),Z()]);n&&(location.hash=`#/games/${n.game}?\
with=friends&against=${e.id}`)}return r("button",{onclick:v(t)},y("verb","Challenge"))}var Po=e=>N("DELETE",`/v1/me/bloc\
ks/${e.id}`);function Ss(e,t,n){let o=!1;k()&&V("/v1/me/blocks",{signal:t}).then(u=>o=u.some(({id:h})=>h===e.id)).then(g,
()=>{});async function i(){let u=s("You can no longer write to each other. They are not told.");await ot(s("End your fri\
endship with {name}?",{name:e.name}),u,s("End the friendship"))&&await xs("DELETE",e)}let a=v(()=>Po(e).then(()=>o=!1)),
l=v(async()=>o=await rs(e)),c=v(async()=>o=await nn(e,n)||o);return()=>r("div.row",null,o?r("button",{onclick:a},s("Lift\
 the block")):[se(e),Ee(e)],Yt(e.id)?.status==="friends"&&r("button.quiet",{onclick:v(i)},s("End the friendship")),k()&&
[!o&&r("button.quiet",{onclick:l},s("Block")),r("button.quiet",{onclick:c},y("verb","Report"))])}var Ae=e=>e>0&&r("span.\
tag.urgent.count",null,e),ie=(e,t)=>r("span.presence",{class:e&&"there",role:t&&"img","aria-label":t,title:t});async function _s(e){if(!k())return It(e);let{parts:t,signal:n}=e,[o]=t,{title:i,href:a,isPolled:l}=await Nl(o,n),c=new vt(
o,n,{isPolled:l});await Promise.all([c.loaded,_t()]),c.isThere||await d(`${c.path}/messages`,{signal:n});let u=o.startsWith(
"p-");return{title:()=>i,view:()=>{let h=Yt(o)?.status==="friends";return r("div.page.narrow",null,r("section.panel.colu\
mn.chat-page",null,r("header.row.apart",null,r("h1",null,a?r("a",{href:a},r("bdi",null,i)):i),h&&Ee({id:o,name:i})),c.view(
u&&!h?s("Only friends can write to each other."):null)),r("a",{href:"#/people"},s("All your friends and chats")))}}}async function Nl(e,t){
if(e.startsWith("p-"))return{title:j((await d(`/v1/players/${e}`,{signal:t})).name),href:`#/players/${e}`};if(e.startsWith(
"t-")){let o=await d(`/v1/tables/${e}`,{signal:t});return{title:L(o.game),href:yt(o)}}if(e.startsWith("n-"))return{title:(await d(
`/v1/tournaments/${e}`,{signal:t})).name,href:`#/tournaments/${e}`,isPolled:!0};let n=await d(`/v1/me/matches/${e}`,{signal:t}).
catch(()=>null);return n?{title:L(n.game),href:C(n)}:{title:s("Spectators' chat"),isPolled:!0}}var No=(e="")=>E(s("E-mail address"),r("input",{name:"address",inputmode:"email",autocomplete:"email",autocapitalize:"no\
ne",spellcheck:"false",required:!0,maxlength:254,value:e})),Co=e=>Y(async(t,n)=>{try{await e(t,n)}catch(o){if(!(o instanceof
$&&o.code==="invalid_request"&&"address"in t))throw o;I({text:s("That is not an e-mail address."),isError:!0})}});function Ts({
address:e,verified:t},n,o){let i=Co(async(c,u)=>{let h=await N("PUT","/v1/me/email",c);n&&(u.current_password.value=""),
o(h),I({text:h.verified?s("Your address is confirmed."):s("A link is on its way to you.")})}),a=async()=>{await N("DELET\
E","/v1/me/email"),o({address:null,verified:!1})},l=()=>F("Open the link that was sent to {address}. If none has come, s\
ave the address again.",{address:r("strong",null,e)});return r("form.panel.column",{onsubmit:i},r("h2",null,s("By e-mail")),
r("p.soft",null,s("No other player sees your address. With it you can also reset a forgotten password.")),e&&(t?r("p",null,
s("Your address is confirmed.")):r("p.caution",null,l())),No(e??""),n&&Pt(s("Your password"),"current_password","current\
-password"),r("div.row",null,r("button",{class:!e&&"primary"},s("Save the address")),e&&r("button",{type:"button",onclick:v(
a)},s("Remove the address"))))}var Es=["#/notifications",s("Choose how you are told")],Io={forgot:{title:s("Forgot your password?"),about:s("If your ac\
count has a confirmed e-mail address, you can get a link to choose a new password."),fields:()=>[No(),r("button.primary",
null,s("Send me a link"))],async act(e,t){return await O("/v1/email/reset-link",t),s("If that address belongs to an acco\
unt, a link is on its way. Look in your spam folder too.")},next:["#/sign-in",s("Sign in")]},reset:{title:s("Choose a ne\
w password"),about:s("A new password signs your other devices out."),fields:Eo,async act(e,{password:t},n){let{username:o}=await O(
"/v1/email/reset",{token:e,password:t});return await Oo({username:o,password:t},"#/account",n),I({text:s("Your password \
is saved.")}),s("Your password is saved.")},next:["#/email/forgot",s("Ask for a new link")]},verify:{title:s("Confirm yo\
ur address"),about:s("Confirm it only if you gave it for your own account."),fields:()=>r("button.primary",null,s("Confi\
rm the address")),async act(e){return await O("/v1/email/verify",{token:e}),s("Your address is confirmed.")},next:Es},unsubscribe:{
title:s("No more e-mail"),about:s("Your address stays, so that you can still reset your password."),fields:()=>r("button\
.primary",null,s("Stop all notices by e-mail")),async act(e){return await O(T("/v1/email/unsubscribe",{token:e})),s("You\
 will get no more notices by e-mail.")},next:Es}};async function As({parts:[e],query:t,signal:n}){let o=Object.hasOwn(Io,
e)?Io[e]:Io.forgot,i="",a=Co(async c=>{try{i=await o.act(t.get("token")?.slice(0,200)||"-",c,n)}catch(u){if(u.code!=="li\
nk_void")throw u;i=Xt(u)}});return{title:()=>o.title,view:()=>r("div.page.narrow",null,r("form.panel.column",{onsubmit:a},
r("h1",null,o.title),r("p",{role:"status"},i||o.about),i?r("a.button",{href:o.next[0]},o.next[1]):o.fields()))}}var Et=[{per_decision_s:60},{bank_s:300,increment_s:5},{bank_s:900,increment_s:10},{bank_s:3600,increment_s:15},{per_decision_s:86400},
{per_decision_s:259200},{per_turn_s:86400},{per_turn_s:259200}],[un,$o]=[Et[2],Et[7]],Ro="own",Bo="own turn",Cl=Et.slice(
0,4),Lo=3650*86400,Os=e=>Cl.includes(Et[Number(e)]);function Oe(e,{allowsAway:t=!0}={}){let n=String(Et.indexOf(e)),o=a=>{
n=a.target.value,g()},i=Et.map((a,l)=>[l,Vt(a)]);return()=>[E(s("Clock"),D({name:"clock",value:n,onchange:o},[...i,[Bo,s(
"Hours a turn…")],[Ro,s("Another…")]]),n in Et&&ze(Et[Number(n)])),n===Bo&&E(s("Hours for each turn"),r("input",{name:"\
hours",type:"number",min:1,max:Lo/3600,required:!0,value:12})),n===Ro&&r("div.fields",null,E(s("Minutes each"),r("input",
{name:"minutes",type:"number",min:1,max:Lo/60,required:!0,value:10})),E(s("Seconds added a decision"),r("input",{name:"i\
ncrement",type:"number",min:0,max:Lo,required:!0,value:5}))),ut("allow_undo",s("Moves can be taken back"),!0),!Os(n)&&ut(
"allow_away",s("Players may take time away"),t)]}function Il({clock:e,minutes:t,increment:n,hours:o}){return e===Bo?{per_turn_s:Number(
o)*3600}:e===Ro?{bank_s:Number(t)*60,increment_s:Number(n)}:Et[Number(e)]}var mn=e=>({clock:Il(e),...!e.allow_undo&&{allow_undo:!1},
...!e.allow_away&&!Os(e.clock)&&{allow_away:!1}});var Ll=12,Rl={ms:1e3,s:1};function Do(e,t){let n=at.find(({id:h})=>h===e)?.options[t]??{},[o,i]=[pt(e).options?.[t],pt(e).
choices?.[t]??{}],[,a,l]=!o&&n.type==="integer"&&/^(.+)_(ms|s)$/.exec(t)||[],c=Rl[n["x-unit"]??l],u=Bl(n,i,!!c);return{key:t,
name:o??J(a??t),schema:n,choices:i,values:u,perSecond:c}}var Me=e=>e.anyOf??[e];function Bl(e,t,n){let o=Object.keys(t);
if(e["x-all-labelled"]&&o.length)return o.map(a=>Fo(e,a));let i=Me(e).map(({enum:a,type:l,minimum:c,maximum:u})=>{if(a)return a;
if(l==="boolean")return[!0,!1];if(l==="null")return[null];let h=u-c+1;return l==="integer"&&h<=(n?1:Ll)?Array.from({length:h},
(p,f)=>c+f):null});return i.includes(null)?null:i.flat()}function Fo(e,t){return e.type==="string"&&!e.enum?t:Me(e).some(
({type:o})=>o==="array")&&!Me(e).some(o=>o.enum?.includes(t))?t.split(/[\s,]+/).map(Ms):Ms(t)}function Ms(e){try{return JSON.
parse(e)}catch{return e}}var Ho=({values:e,schema:t},n)=>e?.length!==1&&!Object.entries(t["x-unless"]??{}).some(([o,i])=>n[o]===
i);function hn(e,t){let{choices:n,perSecond:o}=e;return Object.hasOwn(n,String(t))?n[String(t)]:Array.isArray(t)?t.map(i=>hn(
e,i)).join(", "):typeof t=="number"?o?s("{seconds} s",{seconds:t/o}):H(t):typeof t=="boolean"?t?s("Yes"):s("No"):t===null?
s("Automatic"):J(String(t))}var pn=(e,t)=>Object.entries(t).flatMap(([n,o])=>{let i=Do(e,n),a=s("{option}: {value}",{option:i.
name,value:hn(i,o)});return Ho(i,t)?[a]:[]});var qo=e=>Object.keys(e.options).map(t=>Do(e.id,t)),Vo=({key:e})=>`option ${e}`;function Pe(e){let t=qo(e),n=Object.fromEntries(
t.map(({key:i,schema:a})=>[i,a.default]));function o(i){let a=Ps(i)?.map((u,h)=>h%2?r("em",null,u):u);if(!i.values){let u=i.
perSecond?s("{option}, in seconds",{option:i.name}):i.name;return E(u,$l(i),a)}let l=u=>{n[i.key]=JSON.parse(u.target.value),
g()},c=D({name:Vo(i),value:JSON.stringify(i.schema.default),onchange:l},i.values.map(u=>[JSON.stringify(u),hn(i,u)]));return E(
i.name,c,a)}return()=>t.map(i=>Ho(i,n)&&o(i))}var Ps=({schema:e,choices:t})=>e.description?.split("`").map((n,o)=>o%2?t[n]??
n:n);function $l(e){let{schema:t,choices:n,perSecond:o}=e,i=Vo(e);if(t.type==="integer"){let c=p=>p&&p/(o??1),[u,h,m]=[t.
minimum,t.maximum,t.default].map(c);return r("input",{name:i,type:"number",min:u,max:h,value:m,step:Number(o)>1&&"any"})}
let[a,l]=[i.replace(" ","-"),[t.default].flat().join(", ")];return[r("input",{name:i,type:"text",list:a,value:n[l]??l}),
r("datalist",{id:a},Object.values(n).map(c=>r("option",{value:c})))]}function Ne(e,t){let n=qo(e).map(o=>[o.key,Dl(o,t[Vo(
o)]?.trim())]);return Object.fromEntries(n.filter(([,o])=>o!==void 0))}function Dl({schema:e,choices:t,values:n,perSecond:o},i){
if(n?.length===1)return n[0];if(i)return n?JSON.parse(i):e.type==="integer"?Math.round(Number(i)*(o??1)):Fo(e,Object.keys(
t).find(a=>Hl(t[a],i))??i)}function fn(e,t,n){if(!(e instanceof $&&e.code==="bad_setup"))return e;let o=Ne(t,n),i=qo(t).
filter(({key:u,values:h,schema:m})=>!h&&u in o&&`${o[u]}`!=`${m.default}`),a=i.find(({key:u})=>e.detail.split(/\W+/).includes(
u))??i[0];if(!a)return e;let l=[...Me(a.schema).flatMap(u=>Fl(u,a.perSecond??1)),...Object.values(a.choices).map(u=>s("“\
{words}”",{words:u}))],c=[s("Check “{field}”.",{field:a.name}),Ps(a)?.join(""),l.length>0&&s("You can enter {allow\
ed}.",{allowed:Pr(l)})];return new $(e.status,"bad_option",c.filter(Boolean).join(" "))}function Fl(e,t){let{minimum:n,maximum:o}=e.
prefixItems?.[0]??e;if(n===void 0||o===void 0)return[];let[i,a,l]=[e.prefixItems?.length??1,n/t,o/t];return[_("{count} n\
umber from {least} to {most}","{count} numbers from {least} to {most}",{count:i,least:a,most:l})]}var Hl=(e,t)=>e.localeCompare(
t,ve,{sensitivity:"base"})===0;var ae={bots:{name:s("Bots"),verb:s("Start the match"),clock:$o,about:s("The match starts at once.")},friends:{name:s("F\
riends"),verb:s("Open the table"),clock:$o,about:s("Challenge a friend, or get a link to send round. The match starts wh\
en the table is full.")},queue:{name:s("Quick match"),verb:s("Find a match"),clock:un,about:s("A rated match against who\
ever else wants the same terms.")}},Ns=30,Cs=e=>e.startsWith("p-"),dn=e=>e.bots.map(t=>[`bot:${t}`,Wr(t)]);function ql(e){
let t=nt.friends.filter(({status:n})=>n==="friends");return[...e&&!t.some(({id:n})=>n===e.id)?[e]:[],...t].map(({id:n,name:o})=>[
n,o])}async function Ut(e){await K(),location.hash=yt(await O("/v1/tables",e)),rt()}function Is(e,t,n){let o=Object.keys(
ae),i=o.find(w=>w===t)??"bots",a=e.min_players,l=Oe(ae[i].clock),c=Pe(e),u=w=>x=>{w(x.target.value),g()};async function h(w){
let x={game:e.id,options:Ne(e,w),...mn(w)};if(i==="queue"){await K();let b=await O("/v1/queue",{...x,players:a,...w.bots&&
{bots_after_s:Ns}});location.hash=b.match_url?C(b):`#/queue/${b.id}`,rt()}else{let b=Array.from({length:a-1},(P,S)=>w[`o\
ther ${S}`]),A=b.toSpliced(Number(w.seat),0,"me");if(new Set(b.filter(Cs)).size<b.filter(Cs).length)return I({text:s("A \
player may take only one seat."),isError:!0});await Ut({...x,seats:A,random_seating:w.seat==="",rated:"rated"in w,private:"\
private"in w})}}function m(){let w=Array.from({length:a},(b,A)=>A),x=i==="bots"?dn(e):[["open",s("A person")],...ql(n),...dn(
e)];return[E(s("Your seat"),D({name:"seat"},[["",s("Drawn by lot")],...w.map(b=>[b,qr(e.id,b)])])),w.slice(1).map(b=>E(a>
2?s("Rival {number}",{number:b}):s("Rival"),D({key:i,name:`other ${b-1}`,value:i==="bots"?"bot:easy":b===1&&n?.id||"open"},
x)))]}let p=u(w=>{i=w,l=Oe(ae[i].clock),history.replaceState(null,"",`#/games/${e.id}?with=${i}`)}),f=Array.from({length:e.
max_players-e.min_players+1},(w,x)=>e.min_players+x);return()=>r("form.panel.column",{onsubmit:Y(w=>h(w).catch(x=>Promise.
reject(fn(x,e,w))))},r("h2",null,s("Play")),r("div.tabs",{role:"radiogroup","aria-label":s("Against whom")},o.map(w=>r("\
label",null,r("input",{type:"radio",name:"mode",value:w,checked:w===i,onchange:p}),ae[w].name))),r("p.soft",null,ae[i].about),
(f.length>1||i!=="queue")&&r("div.fields",null,f.length>1&&E(s("Players"),D({name:"players",onchange:u(w=>a=Number(w))},
f.map(w=>[w,String(w)]))),i!=="queue"&&m()),l(),c(),i==="queue"?ut("bots",_("Let bots fill the seats after {count} secon\
d","Let bots fill the seats after {count} seconds",{count:Ns}),!0):[ut("rated",s("Rated: the result changes your rating"),
!1),ut("private",s("Private: unlisted, and nobody can watch"),!1)],r("button.primary",null,ae[i].verb))}async function Ls({parts:[e],query:t,signal:n}){let o=tt(e),i=t.get("against"),a=i?await d(`/v1/players/${encodeURIComponent(
i)}`,{signal:n}):null,l=Is(o,t.get("with"),a);return{title:()=>o.name,view:()=>r("div.page",null,r("header",null,r("h1",
null,o.name),r("p.soft",null,o.designers.length>0&&[s("By {designers}",{designers:o.designers})," · "],r("span.unbroken",
null,ne(o)))),r("section.panel.row.apart.learning",{class:re(e)&&"first-time"},r("p",null,s("New to this game? A guided \
match against bots explains each step as it comes.")),sn(e)),r("div.halves",null,l(),r("section.panel.column.covered",null,
lt(e),r("h2",null,s("How to play")),Qe(o),r("a",{href:`#/stats/${e}`},s("Leaderboard and statistics")),r("a",{href:`#/to\
urnaments/new?game=${e}`},s("Host a tournament")))))}}function Wo(e,t,n,o){return r("li",{key:e.id},r("a",{href:t},lt(e.game),r("span.what",null,r("strong",null,L(e.game)),r(
"small",null,n)),o))}var kt=(e,t)=>e.length?r("ul.rows",null,e):r("p.soft",null,t);function Rs({seats:e,seat:t}){let n=X(
{seats:e}).filter((o,i)=>i!==t);return t===null?Ft(n):s("With {others}",{others:n})}function gn(e){if(!e.your_turn)return Wo(
e,C(e),Rs(e),r("span.tag",null,Vl(e)));let t=e.deadline&&Dr((Date.parse(e.deadline)-B())/1e3),n=t&&r("b",null,s("{time} \
left",{time:t}));return Wo(e,C(e),[Rs(e),n],r("span.tag.urgent",null,y("short","Your turn")))}function Vl({result:e,seat:t,
has_left:n}){return t===null?s("Watch"):e?an(e.ranks,t):n?s("You left"):s("Waiting")}function Yo(e){let t=e.seats,n=Ft(X(
e).filter((l,c)=>!t[c].open)),o=t.filter(l=>l.open&&!l.name).length,i=e.seats.some(l=>l.reserved_for&&l.reserved_for===k()?.
id),a=o&&!i?_("{count} free seat","{count} free seats",{count:o}):y("noun","Challenge");return Wo(e,`#/tables/${e.id}`,[
n,Vt(e.clock),e.rated&&s("rated"),...Bs(e)].filter(Boolean).join(" · "),r("span.tag",{class:i&&"urgent"},e.rematch_of?s(
"Rematch"):a))}var Bs=({allow_undo:e,allow_away:t,live:n})=>[e===!1&&s("No undo"),t===!1&&!n&&s("No time away")];function Lt(e){
let t=pn(e.game,e.options),n=[Vt(e.clock),e.rated?s("Rated"):s("Unrated"),e.private&&s("Private"),...Bs(e),...t];return r(
"div.row.terms",null,n.map(o=>o&&r("span.tag",null,o)))}var Wl=40,$s=()=>Array.isArray(W("bookmarks"))?W("bookmarks"):[],jo=({id:e,seat:t})=>`${e} ${t}`,Uo=e=>$s().find(([t])=>t===
jo(e))?.[1];function Ds(e,t){let n=$s().filter(([o])=>o!==jo(e));Q("bookmarks",[...n.slice(1-Wl),[jo(e),t]])}var Go=e=>Uo(
e)?.sawEnd===!1;var Rt={swiss:{name:s("Swiss"),about:s("Everybody plays every round, against others with a like score.")},round_robin:{name:s(
"Round robin"),about:s("Everybody meets everybody. For up to 32 players.")},knockout:{name:s("Knockout"),about:s("The be\
tter half of each table goes on, up to a final.")},arena:{name:s("Arena"),about:s("For a set time, whoever has finished \
a match gets the next.")}},Ce={eliminated:s("Knocked out"),withdrawn:y("player","Withdrawn"),absent:s("Did not come"),removed:y(
"player","Removed"),banned:y("player","Banned")},Yl={too_few_players:s("There were too few players."),host:s("The host h\
as cancelled it."),operator:s("A moderator has cancelled it."),expired:s("It waited too long for its host.")},ft=({status:e})=>e===
"finished"||e==="cancelled",wn=({entrants:e})=>_("{count} player","{count} players",{count:e});function yn({status:e,paused:t,
format:n,round:o,rounds:i}){return e==="open"?s("Open to join"):e!=="running"?e==="finished"?y("tournament","Finished"):
y("tournament","Cancelled"):t?y("tournament","Paused"):n==="arena"||!o?s("Under way"):i?s("Round {round} of {rounds}",{round:o,
rounds:i}):s("Round {round}",{round:o})}function Ko(e){let{status:t,paused:n,reason:o,starts_at:i,next_round_at:a,ends_at:l}=e;
return ft(e)?Yl[o]:t==="open"?i?s("It starts on {time}.",{time:mt(i)}):s("The host will start it."):n?s("Running matches\
 go on. No new one starts until the host resumes it."):l?s("New matches start until {time}.",{time:mt(l)}):a?s("The next\
 round starts on {time}.",{time:mt(a)}):s("It goes on by itself once all the tables have finished.")}var Fs=15e3;function Hs(e){let{id:t,game:n,name:o,format:i,clock:a,status:l,starts_at:c}=e,h=[...[L(n),Rt[i].name,Vt(a),
wn(e)],...l==="open"&&c?[mt(c)]:[]].join(" · ");return r("li",{key:t},r("a",{href:`#/tournaments/${t}`},lt(n),r("span.w\
hat",null,r("strong",null,r("bdi",null,o)),r("small",null,h)),r("span.tag",null,yn(e))))}function qs(e){let t=R.matches.
find(n=>n.id===e)?.tournament;return t&&r("a",{href:`#/tournaments/${t}`},s("This match's tournament"))}var Vs=()=>r("a.\
button",{href:"#/tournaments/new"},s("Host a tournament")),Ws=s("No tournament is open or under way.");function Ys(e){let t={
own:[],current:[]};return z("/v1/tournaments?status=current&limit=4",Fs,e,({items:n})=>{t.current=n}).catch(()=>{}),k()&&
z("/v1/me/tournaments?status=current",Fs,e,({items:n})=>{t.own=n}).catch(()=>{}),()=>{let n=t.current.filter(({id:o})=>!t.
own.some(i=>i.id===o));return r("section.panel.column.tournament-list",null,r("h2",null,s("Tournaments")),kt([...t.own,...n].
map(Hs),Ws),r("div.row.apart",null,Vs(),r("a",{href:"#/tournaments"},s("All tournaments"))))}}async function js({signal:e}){
let[t,n,o]=await Promise.all([k()?d("/v1/me/tournaments",{signal:e}):{items:[]},d("/v1/tournaments?status=current",{signal:e}),
d("/v1/tournaments?status=finished&limit=20",{signal:e})]);t.items.sort((a,l)=>Number(ft(a))-Number(ft(l)));function i(a,l,c){
async function u(){let h=await d(l.next,{signal:e});Object.assign(l,{items:[...l.items,...h.items],next:h.next})}return(c||
l.items.length>0)&&r("section.panel.column.tournament-list",null,r("h2",null,a),kt(l.items.map(Hs),c??""),l.next&&r("but\
ton",{onclick:v(u)},s("Show more")))}return{title:()=>s("Tournaments"),view:()=>r("div.page",null,r("header.row.apart",null,
r("h1",null,s("Tournaments")),Vs()),i(s("Your tournaments"),t),i(s("Open or under way"),n,Ws),i(s("Lately finished"),o))}}var Us=8e3;async function Gs({signal:e}){let t={tables:[],running:[],finished:[]},n=l=>c=>{t[l]=c.items,l==="finished"&&
rn(c.items),g()};z("/v1/tables?limit=12",Us,e,n("tables")).catch(M),z("/v1/matches?limit=6",Us,e,n("running")).catch(M),
k()&&d("/v1/me/matches?status=finished&limit=4",{signal:e}).then(n("finished"),M),rt();let o=Ys(e),i=setInterval(()=>Ie()&&
g(),1e3);e.addEventListener("abort",()=>clearInterval(i));function a(){let[l,c]=[t.finished.filter(Go),t.finished.filter(
m=>!Go(m))],u=[...[...l,...R.matches].map(gn),...R.tables.map(Yo)],h=m=>m.filter(p=>p.seat===null);return[Ul(),r("div.pa\
ge",null,u.length>0&&r("section.panel.column.own",null,r("h2",null,s("Your matches")),kt(u,""),R.matches.some(jl)&&Ze()),
r("section",{"aria-labelledby":"games"},r("h2.ruled",{id:"games"},s("The games")),r("ul.games",null,at.map(Gl))),r("div.\
halves",null,r("section.panel.column",null,r("h2",null,s("Open tables")),kt(h(t.tables).map(Yo),s("Nobody is waiting. Pi\
ck a game, and open a table of your own.")),Kl()),r("section.panel.column",null,r("h2",null,s("Matches to watch")),kt(h(
t.running).map(gn),s("The hall is quiet just now.")))),o(),c.length>0&&r("section.panel.column.own",null,r("h2",null,s("\
Lately finished")),kt(c.map(gn),"")))]}return{title:()=>Ie()?s("Your turn ({count})",{count:Ie()}):"",view:a}}var Ie=()=>R.
matches.filter(e=>e.your_turn).length,jl=({live:e,seats:t})=>!e&&t.filter(({player:n})=>n).length>1;function Ul(){let e=k(),
t=n=>co.name=n.target.value;return r("section.welcome",{class:e&&"known"},r("div.column",null,e?[r("h1",null,F("Welcome,\
 {name}",{name:r("bdi",null,e.name)})),r("p",null,Ie()?_("It is your turn in {count} match.","It is your turn in {count}\
 matches.",{count:Ie()}):s("The fire is lit. What will you play?"))]:[r("h1",null,s("Come in from the cold")),r("p",null,
s("Board games of bluff and hidden hands, against friends, strangers or bots. All you need is a name.")),r("form.row",{onsubmit:Y(
K)},Zt({"aria-label":s("Your name"),placeholder:s("Your name"),value:co.name,oninput:t}),r("button",null,s("Take a seat")))],
cs()))}function Gl(e){let t=["me",...Array(e.min_players-1).fill("bot:easy")],n=`#/games/${e.id}`;return r("li.panel",{key:e.
id,"data-game":e.id},r("a",{href:n,tabindex:-1,"aria-hidden":!0},lt(e.id)),r("div.heading",null,r("h3",null,r("a",{href:n},
e.name)),r("span.tag",null,ne(e))),r("p.soft",null,e.summary),r("div.row",null,sn(e.id),r("button",{class:!re(e.id)&&"pr\
imary",onclick:v(()=>Ut({game:e.id,seats:t}))},t.length>2?s("Play bots"):s("Play a bot")),r("a.button",{href:`${n}?with=\
friends`},s("Friends")),r("a.button",{href:`${n}?with=queue`},s("Quick match"))))}function Kl(){return r("form.row.invit\
ation",{onsubmit:Y(async t=>{await K(),location.hash=yt(await O("/v1/tables/join",t))})},r("input",{name:"invitation_cod\
e",required:!0,maxlength:40,autocomplete:"off","aria-label":s("Invitation code"),placeholder:s("Invitation code")}),r("b\
utton",null,s("Join")))}var Le={};rl(Le,{draw:()=>zl});function zl({view:e,viewBySeat:t=[],names:n}){let o=t.filter(l=>e[l]),i=Object.fromEntries(Object.entries(e).filter(([l])=>!o.
includes(l))),a=o.length>0&&Ql(e,o,n);return r("div.plain-board",{translate:"no"},a,(!a||Object.keys(i).length>0)&&ce(i))}
function Ql(e,t,n){let o=t.map(a=>r("th",{scope:"col"},J(a))),i=n.map((a,l)=>{let c=t.map(u=>r("td",null,ce(e[u][l])));return r(
"tr",null,r("th",{scope:"row"},a),c)});return r("div.by-seat",null,r("table",null,r("tr",null,r("td"),o),i))}var le=e=>e===
null||typeof e!="object";function ce(e){if(e==null||!le(e)&&!Object.keys(e).length)return"–";if(typeof e=="boolean")return e?
s("yes"):s("no");if(le(e))return String(e);if(Array.isArray(e))return Jl(e);let t=Object.entries(e).sort(([,n],[,o])=>Number(
le(o))-Number(le(n)));return r("dl",null,t.map(([n,o])=>r("div",{key:n},r("dt",null,J(n)),r("dd",null,ce(o)))))}function Jl(e){
if(e.length>2&&e.every(o=>o==="?"))return`${e.length} × ?`;if(e.length>2&&e.every(o=>typeof o=="string"&&o.length===e[0].
length)&&/[^\w\s-]/.test(e.join("")))return r("pre",null,e.join(`
`));if(e.every(le))return e.map(ce).join(", ");if(e.some(o=>le(o)||Array.isArray(o)))return r("ol",{start:0},e.map(o=>r(
"li",null,ce(o))));let n=[...new Set(e.flatMap(Object.keys))];return r("table",null,r("tr",null,n.map(o=>r("th",{scope:"\
col"},J(o)))),e.map(o=>r("tr",null,n.map(i=>r("td",null,ce(o[i]))))))}var bn=(e,t)=>JSON.stringify({...e,info:0})===JSON.stringify({...t,info:0}),vn=(e,t)=>e.actions.find(n=>n.label===t.label&&
bn(n,t)),kn=e=>e.actions.find(({type:t})=>t==="undo"),Re=(e,t)=>e.warnings?.find(n=>bn(e.actions[n.action],t))?.text;var Xl=100;function Ks(e,t){let n=o=>{let i=()=>{let a=Math.max(0,Math.min(t,e-B())),l=s("{seconds} s",{seconds:Math.ceil(
a/1e3)});o.textContent!==l&&(o.textContent=l),o.style.setProperty("--left",String(a/t)),a>0&&o.isConnected&&setTimeout(i,
Xl)};i()};return r("span.countdown",{key:`countdown ${e}`,role:"timer",mounted:n})}var Qs=["x","y"];function Be(e,t){let{left:n,right:o,top:i,bottom:a}=e.getBoundingClientRect();return t==="x"?[n,o]:[i,a]}
function Js(){let e=parseFloat(getComputedStyle(document.documentElement).scrollPaddingTop)||0,t=document.querySelector(
".action-bar")?.getBoundingClientRect();return[e,Math.min(innerHeight,t?.top??1/0)]}function xn(){let e=document.querySelector(
".action-bar"),t=e?.closest(".match");e&&t&&e.offsetHeight>(parseFloat(t.style.getPropertyValue("--bar-room"))||0)&&t.style.
setProperty("--bar-room",`${e.offsetHeight}px`)}var Xs=([e,t],[n,o])=>Math.min(t,o)-Math.max(e,n)>=Math.min(t-e-3,(o-n)*
.9);function Zs(e){let t=[];for(let n=e.parentElement;n&&!n.matches(".board");n=n.parentElement)/auto|scroll/.test(getComputedStyle(
n).overflow)&&(n.scrollWidth>n.clientWidth+1||n.scrollHeight>n.clientHeight+1)&&t.push(n);return t}function zo(e){let t=Js(),
n=(o,i,a)=>Xs(o,i)?[]:[{x:["left","right"],y:["up","down"]}[a][+(o[0]>i[0])]];return e.map(o=>{let i=Zs(o).flatMap(a=>Qs.
flatMap(l=>n(Be(o,l),Be(a,l),l)));return[...n(Be(o,"y"),t,"y"),...i][0]??null})}function zs(e,t,[n,o]){let i=e.map(({element:h})=>Be(
h,t)),a=e.some(({isNeeded:h})=>h),l=h=>{let m=e.filter((p,f)=>Xs(i[f],[n+h,o+h]));return a&&!m.some(({isNeeded:p})=>p)?0:
[...new Map(m.map(({name:p,worth:f})=>[p,f])).values()].reduce((p,f)=>p+f,0)},c=[8,0].flatMap(h=>[...new Set(i.flatMap(([
m,p])=>[Math.floor(m-h-n),Math.ceil(p+h-o)]))].sort((m,p)=>Math.abs(m)-Math.abs(p))),u={shift:0,worth:l(0)};for(let h of c){
let m=l(h);m>u.worth&&(u={shift:h,worth:m})}return u.shift}function $e(e){let t=new Map;for(let o of e)for(let i of Zs(o.
element))t.set(i,[...t.get(i)??[],o]);for(let[o,i]of t){let[a,l]=Qs.map(c=>zs(i,c,Be(o,c)));o.scrollBy({left:a,top:l,behavior:"\
instant"})}let n=zs(e,"y",Js());n&&scrollBy({top:n,behavior:matchMedia("(prefers-reduced-motion)").matches?"instant":"sm\
ooth"})}var Xo=".board [data-pick=open]",Zl=1500,tc=["PageUp","PageDown","Home","End"],Sn={picked:.5,lit:1,stake:3},ti={question:"",
step:"",picked:""},ec={up:"↑",down:"↓",left:"←",right:"→"},Tn=-1/0,ni=!1,En=null,An=null,On=class{#t=ti;forget(){
this.#t=ti}look(t,n){xn(),ri(),En=ni?()=>this.look(t,n):null,En||this.#e(t,n.join())}#e({decision:t,optional:n,next_tick_at:o,
steps:i},a){let l=this.#t,c=i[0]?.type??"",u=n||!t&&!!o;if(!t&&!u)return this.forget();let h=u?{question:c,step:c,picked:""}:
{question:t??"",step:c,picked:a};if(h.question===l.question&&h.picked===l.picked)return;let m=_n(Xo,Sn.lit),p=_n(".board\
 [data-in-view]",Sn.stake);if(u&&!m.length&&!p.length||(this.#t=h,performance.now()-Tn<Zl)||c===l.step&&!a&&zo(m.map(({element:b})=>b)).
some(b=>!b))return;let f=_n(".board [data-pick=picked]",Sn.picked),[w,x]=m.length?[m,f]:[f,[]];$e([...w.map(b=>({...b,isNeeded:!0})),
...x,...p])}};function _n(e,t){return[...document.querySelectorAll(e)].filter(n=>n.getClientRects().length).map(n=>({element:n,
worth:t,name:e===Xo?n.getAttribute("data-target"):n}))}function oi(){let e=_n(Xo,Sn.lit),t=zo(e.map(({element:a})=>a)),n=new Set(
e.filter((a,l)=>!t[l]).map(({name:a})=>a)),o=e.map((a,l)=>({...a,bearing:t[l]??""})),i=(...a)=>o.filter(({name:l,bearing:c})=>!n.
has(l)&&a.includes(c));return[...i("right"),...i("down"),...i("up","left")]}function nc(e){let[t,...n]=oi();t&&($e([...n,
{...t,isNeeded:!0}]),e.detail||t.element.focus({preventScroll:!0}))}function ri(){if(!An?.isConnected)return;let e=oi(),
t=new Set(e.map(({name:o})=>o)).size,n=_("{count} more lit thing is out of view","{count} more lit things are out of vie\
w",{count:t});Ue(An,t>0&&r("button.more-lit",{title:n,"aria-label":n,onclick:nc},_("{count} more","{count} more",{count:t}),
r("span",null,ec[e[0].bearing])))}var si=()=>r("div.more",{mounted:e=>An=e.appendChild(document.createElement("div"))}),
Qo=!1;function ei(){Qo||!An?.isConnected||(Qo=!0,requestAnimationFrame(()=>{Qo=!1,ri()}))}var Jo=()=>Tn=performance.now();
function ue(e){ni=e,!e&&En&&setTimeout(()=>En?.(),150)}var oc={scroll:ei,resize:ei,wheel:Jo,touchmove:Jo,keydown:({key:e})=>tc.
includes(e)?Jo():e==="Enter"&&(Tn=-1/0),click:()=>Tn=-1/0,touchstart:()=>ue(!0),touchend:({touches:e})=>ue(e.length>0),touchcancel:()=>ue(
!1),pointerdown:({button:e})=>ue(e===0),pointerup:()=>ue(!1),pointercancel:({pointerType:e})=>e==="touch"||ue(!1)};for(let[
e,t]of Object.entries(oc))addEventListener(e,t,{capture:!0,passive:!0});var rc={ArrowLeft:[-1,0],ArrowRight:[1,0],ArrowUp:[0,-1],ArrowDown:[0,1]},sc=3;function ai(e){let t=rc[e.key],[n,o]=[e.currentTarget,
e.target];if(!t||e.altKey||o.matches("input, select, textarea"))return;let a=[...n.querySelectorAll(e.shiftKey?"[data-ta\
rget]":"[data-pick=open], [data-pick=picked]")].filter(c=>c.getClientRects().length),l=o===n?a[0]:ic(t,o,a);a.length&&e.
preventDefault(),l?.focus()}function ic([e,t],n,o){let i=ii(n);return o.flatMap(l=>{let{x:c,y:u}=ii(l),h=(c-i.x)*e+(u-i.
y)*t,m=Math.abs((c-i.x)*t+(u-i.y)*e);return h>4?[{element:l,distance:h+sc*m}]:[]}).sort((l,c)=>l.distance-c.distance)[0]?.
element}function ii(e){let{x:t,y:n,width:o,height:i}=e.getBoundingClientRect();return{x:t+o/2,y:n+i/2}}function li(e){let t=e.
parentElement,n=null;t.addEventListener("focusin",()=>n=document.activeElement),new MutationObserver(()=>{n&&!n.isConnected&&
document.activeElement===document.body&&e.focus({preventScroll:!0})}).observe(t,{childList:!0,subtree:!0})}var me=class{touched=[];others=[];#t=[];#e={next:new Map,complete:[]};prospects=this.#e;isRace=!1;#n={touched:this.touched,
prospects:this.#e};get lit(){return this.#o?this.#e.next:this.prospects.next}get#o(){return this.isRace&&!this.prospects.
next.size}offer(t,n){this.others=[],this.#t=[];for(let o of t){let i=n(o);i?this.#t.push({action:o,groups:i.map(a=>[a].flat())}):
this.others.push(o)}this.#e=this.#s([]),this.#n={touched:[],prospects:this.#e},this.select(this.touched)}after(t){return t.
length?(t!==this.#n.touched&&(this.#n={touched:t,prospects:this.#s(t)}),this.#n.prospects):this.#e}select(t){this.touched=
t,this.prospects=this.after(t),t.length&&!this.prospects.next.size&&!this.prospects.complete.length&&this.select(t.slice(
0,-1))}stateOf(t){let n=this.prospects.next.has(t.name);return this.#r(t)>=0&&!(n&&t.copy===void 0)?"picked":this.lit.has(
t.name)?"open":this.#e.next.has(t.name)?"other":null}touch(t){let n=this.stateOf(t);n==="picked"?this.select(this.touched.
toSpliced(this.#r(t),1)):n&&this.select(n==="open"&&!this.#o?[...this.touched,t]:[t]);let{next:o,complete:i}=this.prospects;
return n==="open"&&!o.size&&i.length===1?i[0]:null}#r({name:t,copy:n}){return this.touched.findLastIndex(o=>o.name===t&&
o.copy===n)}#s(t){let n={next:new Map,complete:[]};for(let{action:o,groups:i}of this.#t){let a=ac(i,t);a?.length===0&&n.
complete.push(o);for(let l of new Set(a)){let c=n.next.get(l);c?c.push(o):n.next.set(l,[o])}}return n}};function ac(e,t){
let n=e.filter(o=>o.length);for(let{name:o}of t){let i=n[0]?.indexOf(o)??-1;if(i<0)return null;n[0]=n[0].toSpliced(i,1),
n[0].length||n.shift()}return n[0]??[]}var ci=400,At=[],lc=0,Zo=new EventTarget,tr=()=>At.length>0;function Bt(e){At=[...At,{sheet:e,key:lc+=1}],g()}function Gt(e,t){
let n=At.findIndex(o=>o.sheet===e);n<0||(mi(n),e.onPutAway?.(),t?.(),Zo.dispatchEvent(new Event("change")))}var Mn=()=>mi(
0);function ui(){let e=At.at(-1)?.element?.lastElementChild?.getBoundingClientRect();if(Mn(),!e)return;let t=n=>n.clientY>=
e.top&&n.clientY<=e.bottom&&n.stopPropagation();addEventListener("click",t,{capture:!0,signal:AbortSignal.timeout(ci)})}
function er(){Ht(()=>{let e=document.querySelector(".result, .board");document.activeElement===document.body&&e?.focus({
preventScroll:!0})})}function mi(e){let t=At.slice(e);At=At.slice(0,e);for(let{element:n}of t.reverse())n?.close();t.length&&
er()}addEventListener("hashchange",Mn);var Pn=e=>At.map(t=>{let{sheet:n,key:o}=t;return r("dialog.sheet",{key:o,class:n.
kind,"aria-label":n.title,mounted:i=>(t.element=i).showModal(),onclose:()=>Gt(n),onclick:i=>i.target===i.currentTarget&&
i.detail<2&&!n.onPutAway&&Gt(n)},r("header",null,r("h2",null,n.title),e),r("div.sheet-body",{tabindex:0,autofocus:!0,role:"\
group","aria-label":n.title},n.body()),r("div.row.sheet-foot",{mounted:n.onPutAway&&cc},n.foot?.()??$t(n)))}),cc=e=>e.animate(
{pointerEvents:["none","none"]},ci),$t=(e,t=s("Close"),n)=>r("button.primary",{onclick:o=>o.detail<2&&Gt(e,n)},t);var uc=".play-area, .action-bar, dialog",pi="[data-pick], button, [role=button]",hi={ms:400,px:20},mc=450,Ot=null,or=!1,
fi=!1,nr=new Map;function Nn(){Ot&&(Ot.hasPlayed=!0)}function hc({detail:e,clientX:t,clientY:n,timeStamp:o}){if(!Ot||!e)
return!1;let i=o-Ot.at<hi.ms;return e>1?i||!or:fi&&i&&Math.hypot(t-Ot.x,n-Ot.y)<hi.px}function pc(e){let t=e.target,n=t.
closest(pi);or=!(n===Ot?.control&&!Ot.hasPlayed&&!n?.matches("[data-pick=picked]"))&&hc(e)&&di(t),or?gi(e):Ot={control:n,
x:e.clientX,y:e.clientY,at:e.timeStamp,hasPlayed:!1}}function fc(e){let t=e.target;e.repeat&&he(e)&&t.closest(pi)&&di(t)&&
gi(e)}var he=e=>[" ","Enter"].includes(e.key),di=e=>!!(e.closest(uc)&&document.querySelector(".action-bar"));function gi(e){
e.preventDefault(),e.stopPropagation()}function wi(){let e=nr,t=[...document.querySelectorAll(".action-bar button")];nr=
new Map(t.map(n=>[n,n.getBoundingClientRect()]));for(let[n,o]of nr)[...e].some(([a,l])=>a!==n&&dc(l,o))&&n.matches("[dat\
a-action]")&&n.animate({pointerEvents:["none","none"],opacity:[.5,.8]},mc)}var dc=(e,t)=>e.left<t.right&&t.left<e.right&&
e.top<t.bottom&&t.top<e.bottom;addEventListener("pointerdown",e=>fi=e.pointerType!=="mouse",!0);addEventListener("click",
pc,!0);addEventListener("keydown",fc,!0);function rr(e,{id:t,name:n},o=!1){Bt({kind:"reader",title:n,body:()=>[o&&e.reason&&r("p.reason",{role:"status"},e.reason),
e.ask(({card:a})=>a?.(t,e.sight))]})}function De(e,t){let n=o=>{o.preventDefault(),o.stopPropagation(),rr(e,t,!!o.target.
closest(".board [data-target]"))};return{"data-card":t.id,"aria-haspopup":"dialog",role:"button",tabindex:0,onclick:n,onkeydown:o=>he(
o)&&!o.repeat&&n(o)}}var gc=3,wc=300,Cn=class{state="unasked";#t=[];#e=new me;#n=null;#o=0;#r;constructor(t){this.#r=t}follow(t){if(t.decision!==
this.#n?.decision)this.#s([]);else if(t.version===this.#n.version)return;this.#n=t,this.state=t.decision?"unasked":"know\
n",clearTimeout(this.#o),this.#o=0}async fetch(){let t=this.#n;if(!t||this.state==="coming"||this.state==="known")return;
this.state="coming";let n=await d(`/v1/games/${t.game}/matches/${t.id}/unavailable`).catch(()=>null),o=t===this.#n;n?.decision===
this.#n?.decision&&this.#s(n.items),o&&(this.state=n?"known":"failed"),g()}fetchWhenIdle(){this.state==="unasked"&&(this.#o||=
setTimeout(()=>this.fetch(),wc))}against(t,n){let o=this.#e.after(n).next.get(t)??this.#e.after([]).next.get(t)??[];return sr(
o).slice(0,gc).join(" ")||void 0}get listed(){let t=sr([...this.#e.others,...this.#e.after([]).complete]);return{placeless:t,
placed:sr(this.#t).filter(n=>!t.includes(n))}}#s(t){this.#t=t,this.#e.offer(t,this.#r)}},sr=e=>[...new Set(e.map(({reason:t})=>t))];function yi(e,t,n){let o=e.picker.stateOf(t),i=a=>{a.preventDefault(),a.stopPropagation(),e.touch(t)};return{"data-targe\
t":t.name,"data-pick":o,"data-sent":e.isSentBy(t),"aria-label":n,"aria-pressed":o&&o==="picked",role:o?"button":"group",
tabindex:o==="open"||o==="picked"?0:-1,onclick:o&&i,onkeydown:o&&(a=>he(a)&&!a.repeat&&i(a))}}function bi(e,t){let n=o=>{
let i=o.target,a=[];for(let c=i.closest("[data-target]");c;c=c.parentElement?.closest("[data-target]")??null){if(c.hasAttribute(
"data-pick"))return;a.push(c.getAttribute("data-target")??"")}let l=!!i.closest("button, summary, a, [role=button]");a.length&&
!l&&o.preventDefault(),e.wonder(a,l)};t.addEventListener("click",n,!0),t.addEventListener("keydown",o=>he(o)&&n(o),!0)}async function vi(e,t){return!!(await G(s("Are you sure?"),()=>[r("p.warning",null,t),r("div.row",null,r("button.danger",
{name:"meant",value:"yes"},e),r("button",{autofocus:!0},s("Not now")))]))?.meant}var pe=class e{picker=new me;reasons=new Cn(t=>this.#i(t));wondered=null;onAction=()=>{};#t=new Set;#e=new On;#n=!1;#o={};static async load(t,n){
let o=`/client/games/${t.game}`,[{catalogue:i},a]=await Promise.all([d(`/v1/games/${t.game}/components?hash=${t.components}`),
n?Le:import(`${o}/board.js`).catch(ki),Yr(`${o}/board.css`)]);return new e(a,i,t)}constructor(t,n,o){this.drawing=t,this.
sight={match:o,view:o.view,seat:o.seat,names:X(o),catalogue:n,viewBySeat:Hr(o.game),log:[],recent:[],read:i=>rr(this,i),
readable:i=>De(this,i)}}update(t,n,o){let i=t!==this.sight.match||!this.sight.log.length;t.decision!==this.sight.match.decision&&
(this.wondered=null);let a=Math.max(o,t.forked_from?n[0]?.version??0:-1/0),l=n.slice(n.findLastIndex(c=>c.version<=a)+1);
this.sight={...this.sight,match:t,view:t.view,seat:t.seat,names:X(t),log:n,recent:l},i&&this.#a()}ask(t){try{return t(this.
drawing)}catch(n){if(this.drawing===Le)throw n;return this.drawing=ki(n),this.#a(),t(this.drawing)}}touch(t){let n=this.
picker.touch(t);this.wondered=null,n&&!this.ask(o=>o.confirms?.(n,this.sight))&&this.play(n,t),g()}async play(t,n){Nn();
let o=Re(this.sight.match,t);if(o&&!await vi(t.label,o))return this.putDown();if(!vn(this.sight.match,t))return I({text:s(
"That move is no longer possible."),isError:!0});let i=t.type==="undo"?[]:this.ask(l=>l.staysPicked?.(t,this.sight)),a={
action:t,touch:n};this.#t.add(a),this.#s(i??[]),await this.onAction(t),this.#t.delete(a),g()}pickFor(t){this.#s(this.#i(
t)?.flat()??[])}putDown(){this.picker.select([]),g()}showAsked(){this.#e.forget(),g()}wonder(t,n){let o=t.length>0&&this.
sight.match.decision;!o&&!this.wondered||(this.wondered=o?{names:t,after:this.picker.touched,isReadable:n}:null,o&&this.
reasons.fetch(),g())}get reason(){let{names:t=[],after:n=[]}=this.wondered??{};return t.map(o=>this.reasons.against(o,n)).
find(Boolean)}isSent(t){return[...this.#t].some(n=>n.action===t)}isSentBy({name:t,copy:n}){return this.#t.size>0&&[...this.#t].
some(({touch:o})=>o?.name===t&&o.copy===n)}get scene(){let{prospects:t,touched:n,lit:o}=this.picker;return{...this.sight,
target:(i,a,l)=>yi(this,{name:i,copy:l},a),leadsTo:i=>o.get(i)??[],whyNot:i=>{if(!o.has(i))return this.reasons.fetchWhenIdle(),
this.reasons.against(i,n)},picked:n.map(({name:i})=>i),putDown:()=>this.putDown(),ready:n.length?t.complete:[],memory:this.#o,
redraw:g,now:B,countdown:Ks}}view(){let{game:t,version:n}=this.sight.match;return this.#r(),r("section.board",{"aria-lab\
el":s("Board"),"data-game":t,"data-version":n,tabindex:0,onkeydown:ai,mounted:o=>{li(o),bi(this,o)}},this.ask(o=>o.draw(
this.scene)))}#r(){this.#n||(this.#n=!0,requestAnimationFrame(()=>{this.#n=!1,wi(),requestAnimationFrame(()=>this.#e.look(
this.sight.match,this.scene.picked))}))}#s(t){this.picker.select(t.map(n=>({name:n}))),this.wondered=null,g()}#i(t){return this.
ask(n=>n.touches?.(t,this.sight)??null)}#a(){let{match:t}=this.sight,n=t.actions.filter(o=>o.type!=="undo");this.picker.
isRace=t.optional,this.ask(o=>this.picker.offer(n,i=>o.touches?.(i,this.sight)??null)),this.reasons.follow(t)}};function ki(e){
return console.error(e),I({text:s("This game's drawing failed, so here is the plain board."),isError:!0}),Le}function In(e,t){let n=tt(e.game),o=()=>[r("div.column",{tabindex:-1,autofocus:!0},Lt(e),t&&yc(t),Qe(n)),r("small",null,
s("By keyboard: Tab or the arrow keys move among the lit things, Enter touches one, and Escape puts it down. Shift with \
the arrow keys also reaches dimmed things, and Enter on one says why.")),Z(t?.isStopped&&r("button",null,s("Go on with t\
he lessons")))];return r("button.quiet",{onclick:async()=>await G(n.name,o)&&t?.resume()},s("How to play"))}var yc=e=>[r(
"h3",null,s("The lessons so far")),e.lessons.map(({title:t,text:n})=>r("section.lessons-so-far",null,r("h4",null,t),r("p",
null,n))),r("h3",null,s("The game in brief"))];var Si={off:0,usual:1,slow:1.8},bc=3,[vc,kc,xc,Sc]=[450,22,600,3500],xi={bank:3*3600,decision:600},_i=()=>Object.hasOwn(
Si,W("pace"))?W("pace"):"usual",Kt=()=>Si[_i()];function Ti(e){let t=n=>{Q("pace",n.target.value),e()};return E(s("Pace \
of others' moves"),D({value:_i(),onchange:t},[["slow",y("pace","Slow")],["usual",y("pace","Usual")],["off",y("pace","At \
once")]]),!Kt()&&s("Scorings then wait behind a button."))}function zt(e){let t=e.filter(({text:i,weight:a})=>i&&a!=="mi\
nor"),o=[...new Set([...t.filter(({weight:i})=>i==="major"),...t])].slice(0,bc);return t.filter(i=>o.includes(i))}function ir(e){
let t=e.reduce((o,{text:i})=>o+i.length,0),n=e.some(({weight:o})=>o==="major")?xc:0;return Math.min(Sc,vc+t*kc+n)*Kt()}var Dt=e=>!e.
result&&!!(e.decision&&e.optional||e.next_tick_at);function ar({seat:e,clock:t,clocks:n,clocks_frozen:o,decision:i}){let a=e!==
null&&i&&!o&&n[e]?.deadline,l=t.bank_s?xi.bank:xi.decision;return!!(a&&Date.parse(a)-B()<=l*1e3)}var Ln=e=>Dt(e)||ar(e);var _c=10,lr=()=>W("lessons")??[],Ei=e=>lr().some(({match:t})=>t===e),Rn=class{#t;#e;#n;#o=!1;constructor(t,n){this.#t=new Map(
n.map(l=>[l.id,l]));let o=lr().find(({match:l})=>l===t),i=(l=[])=>l.filter(c=>this.#t.has(c)),a=i(o?.due.slice(0,o.read)).
length;this.#e={match:t,due:i(o?.due),read:a,isStopped:o?.isStopped??!1},this.#n=a,this.#s()}get lessons(){return this.#e.
due.flatMap(t=>this.#t.get(t)??[])}get current(){return this.isStopped?void 0:this.lessons[this.#n]}get isStopped(){return this.#e.
isStopped}get hasEarlier(){return this.#n>0}get hasLater(){return this.#n<this.#e.due.length-1}notice(t){let n=this.#e,o=[
...this.#t.values()].filter(a=>!n.due.includes(a.id)&&Tc(a,t));if(!o.length)return;let i=o.map(({id:a})=>a);this.#o?(n.read=
Math.max(n.read,this.#n+1),n.due.splice(n.read,0,...i),this.#r(n.read)):(n.due.push(...i),this.#s())}playedOn(){this.#o=
!!this.current}next(){this.#r(this.#n+1)}back(){this.#r(Math.max(0,this.#n-1))}stop(){this.#e.isStopped=!0,this.#r(this.#n)}resume(){
this.#e.isStopped=!1,this.#r(this.#e.due.length)}#r(t){this.#n=Math.min(t,this.#e.due.length),this.#e.read=Math.max(this.#e.
read,this.#n),this.#o=!1,this.#s()}#s(){let t=lr().filter(({match:n})=>n!==this.#e.match);Q("lessons",[this.#e,...t].slice(
0,_c))}};function Tc(e,t){try{return e.when?.(t)??!0}catch(n){return console.error(n),!1}}var Ec=300,Ac=100,Ai=s("There is no hint just now. Please try again."),Oc=({rated:e,seats:t,seat:n,decision:o,optional:i})=>!!o&&
!i&&!e&&t.every((a,l)=>l===n||a.bot),Bn=class{#t;#e;#n=null;constructor(t,n){this.#t=t,this.#e=n}get#o(){return this.#n?.
version===this.#t.sight.match.version?this.#n:null}get isOpen(){return!!this.#o}get selectors(){let t=this.#o?.action;return(t?
this.#s(t):[]).flat().map(n=>`[data-target="${CSS.escape(n)}"]`)}button(){let t=()=>this.isOpen&&!this.#o?.trouble||this.#a();
return Oc(this.#t.sight.match)&&r("button.quiet.hint-button",{onclick:t},s("Hint"))}view(){let t=this.#o;if(!t)return null;
let{action:n,trouble:o}=t,i=n&&F("The hard bot would play: {move}",{move:r("strong",null,n.label)});return r("section.hi\
nt",{key:"hint","aria-label":s("Hint")},r("p",{role:"status",tabindex:-1,class:!n&&!o&&"loading"},i??o??s("The hard bot \
is thinking…")),n&&r("button.hint-play",{onclick:()=>this.#r(n),mounted:Pc},s("Play it")),r("button.quiet",{"aria-labe\
l":s("Dismiss"),onclick:()=>this.close()},"×"))}close(){this.#n?.asking.abort(),this.#n=null,document.activeElement?.closest(
".hint")&&Oi()?.focus({preventScroll:!0}),g()}#r(t){this.close(),this.#t.play(t)}#s(t){return this.#t.ask(n=>n.touches?.(
t,this.#t.sight))??[]}#i(t){let n=this.#s(t).slice(0,-1).flat();this.#t.picker.select(n.map(o=>({name:o})))}async#a(){this.
close();let{match:t}=this.#t.sight,n=new AbortController,o=this.#n={version:t.version,asking:n};try{let i=await Mc(t,()=>o===
this.#o,AbortSignal.any([n.signal,this.#e]));o.action=this.#t.sight.match.actions.find(a=>a.label===i),o.action?o===this.#o&&
this.#i(o.action):o.trouble=Ai}catch(i){Ir(i)||(o.trouble=i instanceof $&&i.status===404?Ai:Xt(i))}g()}};async function Mc({
game:e,id:t,decision:n},o,i){for(let a=0;a<Ac&&o();a++){let l=await O(`/v1/games/${e}/matches/${t}/hint`,{decision:n},{signal:i});
if(l.status==="done")return l.action?.label;await Jt(Ec,i)}}var Oi=()=>document.querySelector(".hint-button");function Pc(e){
Oi()?.matches(":focus-visible")&&e.parentElement?.querySelector("p")?.focus({preventScroll:!0})}var $n=class{#t;#e;#n;#o;#r=0;constructor(t,n,o){this.#t=t,this.#e=n,this.#n=o,this.course=new Rn(n.match.id,o.lessons)}keepUp(t){
let{sight:n}=this.#t;if(n===this.#o||!n.log.length)return;let o=this.#e.entries.filter(i=>"yours"in i).length;this.#o&&t&&
o>this.#r&&this.course.playedOn(),this.#o=n,this.#r=o,this.course.notice(n)}view({id:t,title:n,text:o}){let{course:i}=this,
{game:a,seat:l}=this.#e.match,c=v(()=>Te(a,ko(this.#n,l))),u=h=>()=>{h(),i.current||document.querySelector(".board").focus(
{preventScroll:!0}),g()};return r("section.lesson",{key:"lesson","aria-label":s("Lesson"),"data-lesson":t},r("div",{role:"\
status"},r("div.lesson-words",{key:t,tabindex:0},r("h2",null,n),r("p",null,o))),t===vo&&r("button",{onclick:c},s("Learn \
the other side")),r("div.lesson-buttons",null,r("button.quiet",{onclick:u(()=>i.stop())},s("Stop the lessons")),r("butto\
n.quiet",{"aria-disabled":!i.hasEarlier,onclick:u(()=>i.back())},y("lesson","Back")),r("button.lesson-next",{onclick:u(()=>i.
next())},i.hasLater?y("lesson","Next"):s("Got it"))))}};function cr(e,t){let n=new Set(t.length?document.querySelectorAll(`.match :is(${t.join()})`):[]);for(let o of[...document.
querySelectorAll(`[${e}]`),...n])o.toggleAttribute(e,n.has(o))}function ur(e){let t=i=>[...document.querySelectorAll(i)].
filter(a=>a.getClientRects().length),n=t(`.board [${e}]`).map(i=>({element:i,name:i,worth:100,isNeeded:!0})),o=t(".board\
 [data-pick=open]").map(i=>({element:i,name:i,worth:1}));return xn(),n.length&&$e([...n,...o]),n.length>0}var Mi="data-taught",Pi="data-hinted",Nc=3,Dn=matchMedia("(min-width: 62rem)"),Fn=class e{#t;#e;#n;#o;#r="";static async load(t,n,{
query:o,signal:i}){let l=n.match.seat!==null&&(o.has("guide")||Ei(n.match.id))&&await on(tt(n.match.game),t.drawing).catch(
M);return Dn.addEventListener("change",g,{signal:i}),new e(t,n,new Bn(t,i),l?new $n(t,n,l):null)}constructor(t,n,o,i){this.#t=
t,this.#e=n,this.hint=o,this.#n=i}inBar(t){this.#i();let n=!Dn.matches&&this.#s();return t?{...t,children:[n,this.hint.view(),
...t.children]}:n}beside(){return Dn.matches&&this.#s()}button(){return In(this.#e.match,this.#n?.course)}#s(){return this.#o&&
this.#n?.view(this.#o)}#i(){this.#n?.keepUp(!!this.#o);let t=Dt(this.#e.match),o=Dn.matches||!(t||this.hint.isOpen)?this.#n?.
course.current:void 0,i=this.hint.selectors;if(!o&&!this.#o&&!i.length&&!this.#r)return;let a=o!==this.#o||i.join()!==this.#r;
this.#o=o,this.#r=i.join(),queueMicrotask(()=>{cr(Mi,o?.about&&!i.length?[o.about]:[]),cr(Pi,i)}),a&&!t&&this.#a()}async#a(){
for(let t=0;t<Nc;t++)await new Promise(requestAnimationFrame);!ur(Pi)&&!ur(Mi)&&this.#t.showAsked()}};var Cc=2**31-1,mr=new Set;function Hn(e){let t=e&&e.away_until,n=t?Date.parse(t)-B():0;return!t||n<=0?null:(mr.has(t)||(mr.
add(t),setTimeout(()=>mr.delete(t)&&g(),Math.min(n,Cc))),t)}function Ni(e){let t=Hn(e);return t&&r("span.away",null,s("A\
way until {time}",{time:mt(t)}))}var Ci=({clocks:e,seat:t,to_act:n},o)=>e.map((i,a)=>{let l=(a===t||n.includes(a))&&Hn(i);
if(!l)return null;let c=mt(l);if(a!==t)return r("small.latest",null,s("{who} is away until {time}",{who:o[a],time:c}));let u=r(
"a",{href:"#/account"},s("Come back"));return r("small.latest",null,s("You are away until {time}",{time:c})," · ",u)});var Ic=15,Lc=3*3600,Rc=250,qn=!1;function Vn(e,t,n){let{seats:o}=e.sight.match,i=()=>{qn=!qn,g()};return r("div.seating",
{class:[o.length>2&&!qn&&"folded",o.length>4&&"crowded"]},r("ol.players",{"aria-label":s("Players")},o.map((a,l)=>Bc(e,l,
t,n))),o.length>2&&r("button.quiet.unfold",{"aria-label":s("Players in full"),"aria-expanded":qn,onclick:i},r("svg",{viewBox:"\
0 0 16 16","aria-hidden":!0},r("path",{d:"M3 5.5l5 5 5-5"}))))}function Bc(e,t,n,o){let{match:i,names:a}=e.sight,{player:l,
left:c}=i.seats[t],u=i.to_act.includes(t),h=n&&t===i.seat,m=n&&!n.result&&n.clocks[t],p=r("bdi",null,a[t]),f=e.ask(w=>w.
seatNote?.(e.sight,t));return r("li.player",{class:[bt(t),u&&"acts",h&&"you",m&&m.time_left_s<=Lc&&"short"]},Wt(t),r("di\
v.who",null,r("strong.abridged",null,!n?.result&&o?.dot(t),l?r("a",{href:`#/players/${l}?match=${i.id}`},p):p),r("small.\
abridged",null,h&&r("span",null,s("You")),c&&r("span",null,c==="timeout"?s("Out of time"):s("Resigned")),Ni(m),r("span",
null,f)),u&&r("span.unseen",null,s("to act")),m&&Fe(n,t)))}function Fe(e,t){let n=e.clocks[t];if(!n)return null;let o=e.
clocks_frozen||Hn(n)?null:n.deadline,i=o?Ii(o):n.time_left_s;return r("span.clock",{key:o,role:"timer","data-deadline":o},
xe(i))}var Ii=e=>(Date.parse(e)-B())/1e3;function $c(e,t){Ue(e,xe(t)),e.classList.toggle("hurry",t<Ic&&e.hasAttribute("d\
ata-deadline"))}function Li(e){let t=setInterval(()=>{for(let n of document.querySelectorAll(".clock[data-deadline]"))$c(
n,Ii(n.getAttribute("data-deadline")??""))},Rc);e.addEventListener("abort",()=>clearInterval(t))}function Bi({wondered:e,reason:t,reasons:n,picker:o}){return e?t||e.isReadable?t:Di(n)??(o.lit.size?s("That cannot be ch\
osen now. Touch something that is lit."):null):null}function $i({reasons:e}){return r("button.quiet.why",{onclick:()=>{e.
fetch(),G(s("Why can't I…?"),()=>[r("div.column.reasons",{tabindex:-1,autofocus:!0,"aria-live":"polite"},Dc(e)),Z()])}},
s("Why can't I…?"))}function Dc(e){let{placeless:t,placed:n}=e.listed;return!t.length&&!n.length?(e.fetchWhenIdle(),r(
"p",null,Di(e)??s("All that you can do now is lit, or has a button."))):[t.length>0&&Ri(t),n.length>0&&r("details",{open:!t.
length},r("summary",null,s("Dimmed things on the board, which also say why when touched")),Ri(n))]}var Ri=e=>r("ul",null,
e.map(t=>r("li",null,t)));function Di({state:e}){return e==="failed"?s("The server cannot be reached."):e==="known"?null:
s("One moment…")}var Fc=12,Hc=3600,hr={decision:"",words:""},Fi=new WeakSet,Hi=new WeakMap;function qi(e,t,{tools:n}={}){let{match:o}=e.sight;
return r("section.action-bar",{"aria-label":s("Your actions"),class:[o.decision&&"asked",o.optional&&"racing"]},r("p.rea\
son",{role:"status"},Bi(e)??Wc(e,t)),r("div.question",null,r("p.prompt",{role:"status"},Uc(t),Gc(t)||Kc(e),Ci(t.match,e.
sight.names)),Yc(t.match),si()),r("div.answers",null,r("div.actions",null,qc(e)),r("div.tools",null,o.decision&&$i(e),n,
Vc(e,t))))}function qc(e){let{decision:t}=e.sight.match,{others:n,prospects:o,touched:i}=e.picker,a=[...o.complete,...n],
l=hr.decision===t?hr.words:"",c=u=>r("button",{key:u.label,class:i.length>0&&o.complete.includes(u)&&"primary","data-act\
ion":u.type,"data-sent":e.isSent(u),onclick:()=>e.play(u)},u.label);return[a.length>Fc&&jc(t??"",l,a.length),a.filter(({
label:u})=>u.toLowerCase().includes(l.toLowerCase())).map(c),i.length>0&&r("button.quiet",{onclick:()=>e.putDown()},y("s\
election","Deselect"))]}function Vc(e,t){let n=kn(e.sight.match);n&&Fi.add(t);let o=()=>{Nn(),Hi.set(t,e.sight.match.version),
e.wonder([],!1),g()};return Fi.has(t)&&r("button.quiet.undo",{title:n?.label,"aria-disabled":!n,"data-sent":n&&e.isSent(
n),onclick:()=>n?e.play(n):o()},s("Undo"))}var Wc=({sight:{match:e}},t)=>Hi.get(t)===e.version?s("Nothing can be taken b\
ack now. A move that shows something hidden or asks a rival is final."):null;function Yc(e){let t=e.seat===null?null:e.clocks[e.
seat];return t?.deadline&&t.time_left_s<=Hc&&Fe(e,Number(e.seat))}function jc(e,t,n){return r("input",{type:"search","ar\
ia-label":s("Search the actions"),placeholder:_("Search {count} action","Search {count} actions",{count:n}),value:t,oninput:o=>{
hr={decision:e,words:o.target.value},g()}})}function Uc({isConnected:e,outbox:t}){return e?t.wait==="unanswered"&&r("str\
ong.lost",null,s("The server does not answer. Still trying…")):r("strong.lost",null,s("The connection is lost. Trying \
again…"))}function Gc({isConnected:e,outbox:t}){let[n,...o]=t.actions.map(({label:i})=>i);return!n||e&&t.wait==="brief"&&
!o.length?null:[r("span.sending",null,s("Sending: {move}",{move:n})),o.length>0&&r("small.queued",null,s("Then: {moves}",
{moves:o}),r("button.quiet",{onclick:()=>t.dropWaiting()},s("Do not send")))]}function Kc(e){let{match:t,names:n,log:o}=e.
sight;if(t.decision){let a=e.ask(c=>c.prompt?.(e.scene)),l=e.picker.lit.size?s("Touch something that is lit."):s("Choose\
 an action.");return[!t.optional&&[r("strong",null,s("Your turn."))," "],a??l]}let i=t.to_act.map(a=>n[a]);return[i.length?
s("Waiting for {who}…",{who:i}):s("Play goes on…"),r("small.latest.abridged",{"aria-hidden":!0},o.at(-1)?.text)]}var zc=6e4;function Vi(e){let{seat:t,seats:n,result:o}=e.match;return t!==null&&!o&&!n[t].left&&r("button.quiet",{onclick:()=>Qc(
e)},s("Resign"))}async function Qc(e){let{at:t,seat:n,to_act:o}=e.match,i=o.some(l=>l!==n)&&B()-Date.parse(t)>zc,a=await G(
s("Resign this match?"),()=>[r("p",null,s("You will rank below all who stay.")),i&&r("p",null,s("If a rival never came t\
o a live match, you can call it off instead, and it counts for nothing.")),Z([r("button.danger",null,s("Resign")),i&&r("\
button",{name:"callOff",value:"yes"},s("Call it off"))])]);a&&await e.leave(!!a.callOff)}var Jc=300,Xc=3e3,Wn=class{#t=[];wait="brief";#e;#n;constructor(t,n){this.#e=t,this.#n=n}get actions(){return this.#t.map(
({action:t})=>t)}add(t){return new Promise(n=>{if(this.actions.some(o=>bn(o,t)))return this.wait==="brief"&&(this.wait="\
slow"),n();this.#t.push({action:t,madeOn:this.#e.match,settle:n}),this.#t.length===1&&this.#o()})}dropWaiting(){for(let{
settle:t}of this.#t.splice(1))t();this.#n()}async#o(){for(let t=!0,n=!0;this.#t.length;n=!1){let[o]=this.#t;if(n||this.#s(
o,t))t=await this.#r(o.action);else{t=!1;let i=s("“{move}” was not played, since the match had changed.",{move:o.action.
label});I({text:i,isError:!0})}this.#t.shift()?.settle()}this.#n()}async#r(t){let{version:n}=this.#e.match,o=[setTimeout(
()=>this.#i("slow"),Jc),setTimeout(()=>this.#i("unanswered"),Xc)],i=await this.#e.act(t).then(()=>!0,M);o.forEach(clearTimeout),
this.wait="brief";let{match:a}=this.#e;return!!(i&&a.version===n+1&&(t.type==="undo"||kn(a)))}#s({action:t,madeOn:n},o){
let{match:i}=this.#e,a=Re(i,t);return!vn(i,t)||a&&a!==Re(n,t)?!1:n.optional?i.optional:o}#i(t){this.wait=t,this.#n()}};var Yn=class{onChange=()=>{};#t;#e=!1;constructor(t,n,o){this.entries=n,this.#t=Ge.follow(t,{signal:o,after:n.length,isInBackground:()=>document.
hidden});let i=this.#t.state;this.#t.subscribe(a=>{this.entries=n.concat(a.versions);let l=a.versions!==i.versions&&a.match===
i.match&&this.entries.length!==this.match.version;i=a,!l&&!o.aborted&&this.onChange()}),this.#t.until(({connection:a})=>a===
"closed").catch(Zc),this.outbox=new Wn(this.#t,()=>o.aborted||this.onChange()),Ke(this.#t,o),addEventListener("offline",
()=>this.#n(),{signal:o}),addEventListener("online",()=>this.#o(!0),{signal:o})}get match(){return this.#t.match}get isConnected(){
return!this.#e&&this.#t.state.connection!=="reconnecting"}get isSending(){return this.outbox.actions.length>0}play(t){return this.
outbox.add(t)}leave(t){return(t?this.#t.callOff():this.#t.resign()).catch(M)}#n(){this.#o(!1),d("/v1/games",{retryForMs:0}).
then(()=>this.#o(!0),()=>{})}#o(t){this.#e=!t,this.onChange()}};function Zc(e){if(!(e instanceof $&&e.code==="version_ah\
ead"))return M(e);I({text:s("The server lost the last moves of this match. It goes on from before them.")}),dispatchEvent(
new Event("hashchange"))}var tu=1e3,eu=12e4,pr=(e,t)=>it(Math.round(t)-Math.round(e),{signDisplay:"always"});function Wi(e,t){if(!e.rated||e.seat===
null||!e.result?.ranks)return()=>null;let n=s("Your new rating is on its way…");return ou(e,t).then(o=>o??ru(e,t)).then(
o=>n=nu(o)).catch(()=>n=s("Your rating cannot be shown just now.")).then(g),()=>r("p.rating",{"aria-live":"polite"},n)}function nu({
before:e,after:t,provisional:n,annulled:o}){if(o)return s("A moderator has annulled this match. It does not count.");let i=H(
Math.round(t)),a=e===void 0?s("Your rating is now {rating}.",{rating:i}):s("Your rating after this match: {rating} ({cha\
nge}).",{rating:i,change:pr(e,t)});return n?`${a} ${s("It is not yet established.")}`:a}async function ou({id:e,at:t},n){
let o=null;return await z(`/v1/me/matches/${e}`,tu,n,({rating:i,annulled:a})=>(o=a?{...i,annulled:a}:i,!!o||B()-Date.parse(
t)>eu)).catch(i=>{if(!(i instanceof $&&i.code==="match_not_found"))throw i}),o}async function ru({id:e,game:t,at:n,seats:o,
seat:i},a){let l=`/v1/stats/players/${o[Number(i)].player}`,c=new Date(Date.parse(n)+1).toISOString(),{items:u}=await d(
T(`${l}/ratings`,{game:t,since:n,until:c}),{signal:a}),h=u.find(f=>f.match===e);if(h)return{before:h.rating_before,after:h.
rating,provisional:h.provisional};let{rating:m,provisional:p}=(await d(l,{signal:a})).games[t]??{};if(typeof m!="number")
throw new Error("The match has not been counted yet");return{after:m,provisional:p}}function Yi(e,t){if(e.seat===null)return()=>null;let n=null,o=null;d(`/v1/me/matches/${e.id}`,{signal:t}).then(a=>({rematch:n,
tournament:o}=a)).then(g,()=>{});function i(){let a=R.tables.find(l=>l.rematch_of===e.id||l.id===n?.id);return a?.seat===
null?s("Accept the rematch"):a||R.matches.some(({id:l})=>l===n?.match)?s("Go to the rematch"):s("Rematch")}return()=>o?su(
o,e.id):r("button.primary",{onclick:v(()=>iu(e))},i())}function su(e,t){let n=R.matches.find(o=>o.tournament===e&&o.id!==
t&&!o.has_left);return n?r("a.button.primary",{href:C(n)},s("Go to your next match")):r("a.button.primary",{href:`#/tour\
naments/${e}`},s("Back to the tournament"))}async function iu(e){try{location.hash=yt(await O(`/v1/matches/${e.id}/remat\
ch`))}catch(t){if(!(t instanceof $&&t.code==="match_not_found"))throw t;await Ut(au(e))}}function au({game:e,options:t,clock:n,
rated:o,private:i,seats:a,seat:l}){let c=a.map(({player:u,bot:h},m)=>m===l?"me":u?"open":`bot:${h}`);return{game:e,options:t,
clock:n,rated:o,private:i,seats:c,random_seating:!0}}var lu=12,ji=new EventTarget;function Qt(e,t,n){let o=e.ask(({report:a})=>a?.(t.event,e.sight)?.body()),i={kind:"report",
title:t.report?.title??t.text,body:()=>o,foot:n&&(()=>n(i)),onPutAway:()=>ji.dispatchEvent(new CustomEvent("read",{detail:t}))};
Bt(i)}var jn=class{waiting=[];isDue=!0;#t;#e;constructor(t,n,o){this.#t=t,this.#e=n;let i=({detail:a})=>this.waiting=this.
waiting.filter(l=>l!==a);ji.addEventListener("read",i,{signal:o})}gather(t){let n=t.filter(({report:i})=>i&&!i.quiet),o=i=>this.#e.
lines.lastIndexOf(i)>=0;this.waiting=[...new Set([...this.waiting.filter(o),...n])].slice(-lu),this.isDue||=n.length>0}openNext(){
let[t]=this.waiting;this.isDue=!1,Qt(this.#t,t,n=>{let o=this.waiting.filter(i=>i!==t).length;return o?[r("button.quiet",
{onclick:()=>Gt(n)},s("The rest later")),$t(n,_("Next ({count} more)","Next ({count} more)",{count:o}),()=>this.openNext())]:
$t(n,s("Got it"))})}};function Ui({names:e},{ranks:t,scores:n},{figures:o,seats:i}){let a=(c,u,h)=>r("tr",{class:h},r("th",{scope:"row"},c),u.
map(m=>r("td.number",null,typeof m=="number"?it(m):m??"–"))),l=c=>o.filter(u=>u.kind===c&&i.some(h=>h[c][u.key])).map(
({key:u,title:h})=>a(h,i.map(m=>m[c][u]),c));return r("div.scrolls",{class:e.length>2&&"many-seats"},r("p.row.legend",{"\
aria-hidden":!0},e.map((c,u)=>et(u,c))),r("table.figures",null,r("thead",null,r("tr",null,r("td"),e.map((c,u)=>r("th.num\
ber",{scope:"col"},et(u,c))))),r("tbody",null,a(y("in a ranking","Place"),(t??[]).map(Nt),"total"),l("points"),n.some(Boolean)&&
a(s("Score"),n,"total"),l("numbers"))))}function Gi(e,t,n,o,i){let a=ct(d(`${n}/figures`,{signal:i}),h=>Ui(e.sight,o,h)),l=Wi(e.sight.match,i),c=Yi(e.sight.match,
i),u={};return()=>{if(u.sight!==e.sight){let h=e.ask(m=>m.breakdown?.(e.sight));u={sight:e.sight,breakdown:h,scorings:pu(
e,t)}}return r("section.result.panel.column",{tabindex:-1,mounted:cu},r("div.verdict",null,r("div",null,r("h2",null,hu(e.
sight,o)),r("p.soft",null,uu(e,o)),l()),r("div.row",null,c(),r("a.button",{href:C({match_url:n},"replay")},s("Replay")))),
o.ranks&&(u.breakdown?[u.breakdown,r("details",null,r("summary",null,s("All figures")),a())]:a()),u.scorings)}}function cu(e){
scrollTo(0,0),e.focus({preventScroll:!0})}function uu(e,{ranks:t,reason:n}){let{sight:o}=e,i=e.ask(({endings:l})=>{let c=l?.[n];
return typeof c=="function"?c(o):c}),a=mu(o);return t?!i&&a.length&&["resignation","timeout"].includes(n)?a.join(" "):[i??
pt(o.match.game).reasons?.[n]??`${J(n)}.`,...a].join(" "):[...a,i??s("It counts for nothing.")].join(" ")}var mu=({match:e,
names:t})=>e.seats.flatMap(({left:n},o)=>{let i=t[o];return n?n==="timeout"?s("{who} ran out of time.",{who:i}):s("{who}\
 resigned.",{who:i}):[]});function hu({names:e,seat:t},{ranks:n}){if(!n)return s("The match was called off");if(jt(n))return s(
"The match is a draw");let o=e.filter((i,a)=>n[a]===1);return t!==null&&n[t]===1?o.length>1?s("You share the win"):s("Yo\
u win!"):_("{winners} wins","{winners} share the win",{winners:o,count:o.length})}function pu(e,{lines:t}){let n=t.filter(
({report:o})=>o&&!o.quiet).map(o=>r("button",{"aria-haspopup":"dialog",onclick:()=>Qt(e,o)},o.report?.title));return n.length>
0&&r("details.scorings",null,r("summary",null,s("Every scoring, in order")),r("div.row",null,n))}var fu=/[\p{L}\p{N}]/u;function Un(e,t,{isMarked:n,isRecent:o}){let{id:i,seat:a,text:l,weight:c,report:u}=t;return r("li\
.line",{key:i,class:[c,o&&"recent",a!==null&&bt(a)]},n&&a!==null&&Wt(a),e.drawing.card?du(e,t):l,u&&[" ",r("button.expla\
in",{"aria-haspopup":"dialog","aria-description":u.title,onclick:()=>Qt(e,t)},s("See the scoring"))])}function du(e,{text:t,
cards:n}){let o=[t],i=[],a=[...new Map(n.map(l=>[l.id,l])).values()];for(let l of a.sort((c,u)=>u.name.length-c.name.length)){
let c=o.findIndex(u=>typeof u=="string"&&Ki(l.name,u)>=0);c<0?i.push(l):o=o.toSpliced(c,1,...gu(l,String(o[c])))}return[
o.map(l=>typeof l=="string"?l:r("span.card-name",De(e,l),l.written)),i.map(l=>[" ",r("span.card-name.chip",De(e,l),l.name)])]}
function gu({id:e,name:t},n){let o=Ki(t,n),i=o+t.length;return[n.slice(0,o),{id:e,name:t,written:n.slice(o,i)},n.slice(i)]}
function Ki(e,t){let[n,o]=[e.toLowerCase(),t.toLowerCase()];if(!e||o.length!==t.length)return-1;for(let i=o.indexOf(n);i>=
0;i=o.indexOf(n,i+1))if(!fu.test(o.charAt(i-1)+o.charAt(i+n.length)))return i;return-1}var wu=2,fe=class{#t=new Map;#e=!1;#n=new WeakMap;#o;#r;constructor(t,n){this.#o=t,this.#r=n}panel(){return r("section.l\
og.panel",null,r("div.row.apart",null,r("h2",null,s("What happened")),this.#s()),r("div.rounds",{tabindex:0,role:"group",
"aria-label":s("Log, newest turn first")},this.#i()))}open(t){let n={kind:"whole-log",title:s("What happened"),body:()=>[
r("div.row.apart.settings",null,t?.(),this.#s()),this.#i()],foot:()=>$t(n)};Bt(n)}#s(){let t=o=>{this.#e=o.target.checked,
this.#t.clear(),g()},n=r("input",{type:"checkbox",checked:this.#e,onchange:t});return r("label.tick",null,n,s("Highlight\
s only"))}#i(){let{match:t,recent:n}=this.#o.sight,o=Math.max(2,n[0]?.version??1/0),i=this.#r.rounds.filter(({version:a})=>a<=
t.version);return i.map((a,l)=>{let c=this.#t.get(l)??(this.#e||l>=i.length-wu),u=a.title??this.#a(l),h=()=>a.turns.map(
f=>this.#l(f,u,t.version,o)).reverse();if(!u)return r("div.round",{key:l},h());let m=f=>{f.preventDefault(),this.#t.set(
l,!c),g()},p=()=>r("details.round",{key:l,open:c},r("summary",{onclick:m},u),c&&h());return c?p():this.#c(a,u,p)}).reverse()}#a(t){
let{rounds:n}=this.#r;return n.length===1?"":n[1].title&&!t?s("The start"):s("Part {number}",{number:t+1})}#l(t,n,o,i){let a=t.
lines.findLastIndex(({version:c})=>c<=o)+1,l=t.lines.findLastIndex(({version:c})=>c<i)+1;return this.#c(t,`${a} ${l} ${this.#e}`,
()=>{let{seat:c}=t,u=({text:m,weight:p,report:f})=>m&&m.replace(/\.$/,"")!==n&&(!this.#e||p==="major"||f),h=t.lines.slice(
0,a).filter(u);return h.length>0&&r("div.turn",{key:t.lines[0].id,class:c!==null&&bt(c)},c!==null&&r("h3",null,et(c,this.#o.
sight.names[c])),r("ol.lines",null,h.map(m=>Un(this.#o,m,{isMarked:m.seat!==c,isRecent:m.version>=i}))))})}#c(t,n,o){return this.#n.
get(t)?.state!==n&&this.#n.set(t,{state:n,view:o()}),this.#n.get(t)?.view}};var yu={match_started:"minor",undone:"minor",time_returned:"minor",auto_played:"usual",seat_away:"usual",seat_left:"majo\
r",match_ended:"major"},bu=30,de=class{version=0;log=[];lines=[];rounds=[];ownMoves=[];#t;#e=new WeakMap;#n=new WeakMap;#o;constructor(t){
this.#t=t}read(t,n){(n.version<this.version||t[0]!==this.#o)&&(Object.assign(this,{version:0,log:[],lines:[],rounds:[],ownMoves:[]}),
this.#o=t[0]);let o=t.slice(this.version,n.version);if(!o.length)return;this.version+=o.length;let i=new Set(o.flatMap(({
events:c})=>c.filter(({type:u})=>u==="undone").map(({version:u})=>u)));i.size&&this.#s(i);let a=o.filter(({version:c})=>!i.
has(c));this.log=this.log.concat(a.flatMap(c=>this.#i(c,t)));let l={...this.#t.sight,match:n,view:n.view,seat:n.seat,log:this.
log,recent:[]};for(let c of a){let u=this.#i(c,t).map((h,m)=>this.#a(h,m,c,l));for(let h of ku(u))this.#l(h)}}between(t,n=1/0){
return this.lines.slice(this.#r(t),this.#r(n))}logUpTo(t){return t>=this.version?this.log:this.log.slice(0,this.#r(t))}#r(t){
return this.lines.findLastIndex(n=>n.version<=t)+1}#s(t){let n=({version:i})=>!t.has(i),o=this.lines.filter(n);Object.assign(
this,{log:this.log.filter(n),lines:[],rounds:[],ownMoves:[]});for(let i of o)this.#l(i)}#i(t,n){let o=this.#n.get(t)??t.
events.map(i=>({...i,text:vu(i,n),version:t.version}));return this.#n.set(t,o),o}#a(t,n,{version:o,yours:i},a){let l=this.#e.
get(t);if(l)return l;let c=this.#t.ask(f=>f.tells?.(t,a))||{},u=this.#t.ask(f=>f.report?.(t,a))||void 0,m=(t.type==="sea\
t_away"?[null]:[c.seat,t.seat,c.turn]).find(f=>f===null||Number.isInteger(f)),p={id:`${o}.${n}`,event:t,version:o,isYours:!!i,
text:t.text||(u?.title??""),seat:m===void 0&&i&&!n?a.seat:m??null,weight:yu[t.type]??c.weight??(u&&!u.quiet?"major":"usu\
al"),cards:c.cards??[],at:c.at??[],report:u,round:c.round,turn:c.turn,leads:c.leads};return this.#e.set(t,p),p}#l(t){let{
version:n,seat:o}=t,i=this.rounds.at(-1),a=i?.turns.at(-1);t.isYours&&this.ownMoves.at(-1)?.version!==n&&this.ownMoves.push(
{version:n,turn:a});let l=t.turn!==void 0||a&&!a.isTold&&xu(a,t);if((!i||t.round||l&&!i.title&&i.turns.length>=bu)&&(this.
rounds.push(i={title:t.round??null,version:n,turns:[]}),a=void 0),!a||l){let c=t.turn!==void 0;i.turns.push(a={seat:c?t.
turn??null:t.round?null:o,isTold:c,lines:[]})}a.lines.push(t),this.lines.push(t)}};function vu({type:e,version:t,text:n},o){
let i=e==="undone"&&o[t-1]?.events[0]?.text;return i?s("Taken back: {move}",{move:i}):n}function ku(e){let t=[],n=0;for(let o of e)
o.round||o.turn!==void 0?n=t.push(o):t.splice(o.leads?n++:t.length,0,o);return t}function xu({seat:e,lines:t},n){let o=t[t.
length-1];return e!==null&&o.version===n.version?!1:n.seat===null?o.isYours&&!n.isYours:n.seat!==e}var Su=380,_u=4e3,zi=[],Ji=-1/0;for(let e of["wheel","touchmove"])addEventListener(e,()=>Ji=performance.now(),{passive:!0});
var Xi=()=>document.hidden||matchMedia("(prefers-reduced-motion: reduce)").matches;function Gn(){if(Xi())return;let e=Qi();
Ht(()=>{for(let o of zi)o.cancel();let t=new Map,n=[];for(let[o,i]of Qi()){let{element:a}=i,l=e.get(o);if(l||n.push([a,{
opacity:0}]),!l)continue;let c=Tu(i,l);t.set(a,c);let u=a.parentElement?.closest("[data-piece]"),h=u&&t.get(u)||new DOMPoint,
[m,p]=[c.x-h.x,c.y-h.y];Math.hypot(m,p)>=2&&n.push([a,{translate:Eu(a,m,p),composite:"add"}])}zi=n.map(([o,i])=>o.animate(
[{...i,offset:0}],{duration:Su,easing:"ease-in-out"}))})}function Qi(){let e=new Map,t=document.querySelector(".board");
for(let n of t?.querySelectorAll("[data-piece]")??[]){let{x:o,y:i,width:a,height:l}=n.getBoundingClientRect(),c=n.getAttribute(
"data-piece"),u=n.parentElement?.closest("svg")??null,h=m=>{let p=m?.getBoundingClientRect()??new DOMRect;return new DOMPoint(
o+a/2-p.x,i+l/2-p.y)};a&&!e.has(c)&&e.set(c,{element:n,onBoard:h(t),picture:u,inPicture:h(u)})}return e}function Tu(e,t){
let n=e.picture&&e.picture===t.picture?"inPicture":"onBoard";return new DOMPoint(t[n].x-e[n].x,t[n].y-e[n].y)}function Eu({
parentElement:e},t,n){let{a:o,b:i,c:a,d:l}=e instanceof SVGGraphicsElement&&e.getScreenCTM()?.inverse()||new DOMMatrix;return`${o*
t+a*n}px ${i*t+l*n}px`}function Kn(e,t=!0){Ht(()=>{for(let o of document.querySelectorAll("[data-news]"))o.removeAttribute(
"data-news");let n=e.flatMap(o=>[...document.querySelectorAll(`.board :is([data-target="${CSS.escape(o)}"], [data-piece=\
"${CSS.escape(o)}"])`)]);for(let o of n)o.setAttribute("data-news","");!t||performance.now()-Ji<_u||n.findLast(o=>o.getClientRects().
length)?.scrollIntoView({block:"nearest",inline:"nearest",behavior:Xi()?"instant":"smooth"})})}var Au=2e4,Zi=400,Ou=3e3,Mu=3,Pu={status:"running",result:null,decision:null,optional:!1,actions:[]},zn=class{onChange=()=>{};isPaused=()=>!1;caption=[];#t=new Map;#e=new Set;#n=null;#o=0;#r=0;#s;#i;#a;#l;constructor(t,n,o,i){
this.present=n,this.shown=n,this.#s=n,this.#i=t,this.#a=o,this.#l=i,i.addEventListener("abort",()=>clearTimeout(this.#o))}get isPlaying(){
return this.shown!==this.present}follow(t=this.present){t.version>this.present.version&&(this.#t.set(t.version,t),this.#r=
Au*Kt()),this.present=t;let{decision:n}=this.shown;n&&n===t.decision||!Kt()||document.hidden||Ln(t)?this.skip():n?this.#h(
this.#m()):this.#c()}skip(){this.#p(null),this.#t.clear(),this.caption=[],this.shown=this.#s=this.present}#c(){if(this.#n===
"reading")return this.#f();if(this.#s.version===this.present.version)return this.skip();if(this.isPaused())return this.#p(
null);let t=this.#u();for(let{version:i}of t.slice(0,Mu))this.#d(i);let n=this.#a.version>=this.present.version,o=t.length?
this.#t.get(t[0].version):n&&this.present;o?this.#h(o):this.#n||this.#p("fetching",Ou)}#u(){let t=this.#a.between(this.#s.
version).filter(({isYours:n})=>!n);return[...Map.groupBy(t,({version:n})=>n)].map(([n,o])=>({version:n,caption:zt(o)})).
filter(({caption:n})=>n.length).slice(-Math.max(1,Math.floor(this.#r/Zi)))}#m(){return this.#t.get(Math.min(...this.#t.keys()))??
this.present}#h(t){let n=this.#a.between(this.#s.version,t.version);this.caption=zt(n.filter(({isYours:l})=>!l)),this.#s=
t;for(let l of this.#t.keys())l<=t.version&&this.#t.delete(l);let o=this.caption.length?ir(this.caption):0,i=this.#u().reduce(
(l,{caption:c})=>l+ir(c),o),a=o*Math.min(1,this.#r/(i||1));this.#f(),this.#p(this.shown.decision?null:"reading",Math.max(
Zi,a))}#f(){let t=this.#s;t.version===this.present.version&&!this.caption.length?this.shown=this.present:(this.shown.version!==
t.version||this.shown.decision||this.shown===this.present)&&(this.shown={...t,...Pu})}#p(t,n=0){clearTimeout(this.#o),this.#n=
t,t&&(this.#o=setTimeout(()=>{this.#n=null,this.#r=Math.max(0,this.#r-n),t==="fetching"&&this.#h(this.#m()),this.onChange()},
n))}async#d(t){if(this.#t.has(t)||this.#e.has(t))return;this.#e.add(t);let n=await d(T(this.#i,{version:t}),{signal:this.#l}).
catch(()=>null);!n||t<=this.#s.version||this.#l.aborted||(this.#t.set(t,n),this.onChange())}};function He(e,t,n){return t===null?(oa(e,n).at(-2)?.lines[0].version??1)-1:e.ownMoves.findLast(o=>o.version<=n&&na(o,t))?.
version??0}function ta(e,t,n){if(t===null)return He(e,t,n);let o=oa(e,n).at(-1),a=o&&(o.seat===t||o.isTold&&o.seat===null)?
o.lines[0].version-+!o.isTold:n;return He(e,t,a)}var ea=({ownMoves:e},t,n)=>e.filter(o=>o.version>n&&na(o,t)).map(({version:o})=>o),
na=({turn:e},t)=>!e?.isTold||e.seat===null||e.seat===t;function oa({rounds:e},t){let n=e.findLastIndex(({version:o})=>o<=
t);return e.slice(Math.max(0,n-1),n+1).flatMap(({turns:o})=>o.filter(({lines:i})=>i[0].version<=t))}var ra=60,Qn=e=>e.filter(({weight:t})=>t==="major");function fr(e,t){let n=Qn(e),o=e.findLast(({round:i,turn:a})=>!i&&a===
void 0);return n.findLast(i=>i.seat===t)??n.at(-1)??o??e.at(-1)}function sa(e,t,n,o){let i=Qn(n).slice(-ra),a=n.filter(({
weight:h})=>h!=="major").slice(-ra),l=h=>r("ol.lines",null,h.map(m=>Un(e,m,{isMarked:!0}))),c=[i.length>0&&l(i),i.length>
0&&a.length>0&&r("h3",null,s("Also")),a.length>0&&l(a),i.length+a.length<n.length&&r("p.soft",null,s("The log has what c\
ame before."))],u={kind:"summary",title:t,body:()=>c,foot:()=>[r("button.quiet",{onclick:()=>Gt(u,o)},s("The whole log")),
$t(u,s("Got it"))]};Bt(u)}var Nu=3,Jn=class{onChange=()=>{};missed=[];#t=[];#e=null;#n=0;#o=!1;#r=!1;#s=!1;#i=[];#a="";#l;constructor(t,n,o,i){this.#l=
n,this.board=o,this.chronicle=new de(o),this.log=new fe(o,this.chronicle),this.reports=new jn(o,this.chronicle,i),this.playback=
new zn(t,n.match,this.chronicle,i),this.playback.isPaused=tr;let a=this.playback.onChange=()=>this.update();i.addEventListener(
"abort",Mn),Zo.addEventListener("change",a,{signal:i}),document.addEventListener("visibilitychange",a,{signal:i}),document.
addEventListener("close",a,{signal:i,capture:!0})}update(){let{board:t,chronicle:n,playback:o}=this,i=this.#l.match;n.read(
this.#l.entries,i),Dt(i)&&!this.#s&&i.seat!==null&&(ui(),this.reports.isDue=!0),this.#s=Dt(i),o.follow(i);let{shown:a,caption:l}=o;
a.version!==t.sight.match.version&&Gn(),(l.length?l!==this.#i:this.#i.length)&&Kn(l.flatMap(({at:c})=>c)),this.#i=l,t.update(
a,n.logUpTo(a.version),He(n,a.seat,a.version)),n.version>=a.version&&this.#c(),this.onChange(),g()}get title(){return this.#r?
s("Since your last turn"):s("The latest moves")}skip(){this.playback.skip(),this.update(),er()}openLog(){this.log.open(()=>Ti(
()=>this.update()))}openSummary(){sa(this.board,this.title,this.missed,()=>this.openLog())}view(){let{present:t}=this.playback,
n=ar(t)&&r("p.row.trouble",null,s("Your clock is running."),Fe(t,Number(t.seat))),o=this.#t.map(({id:i,text:a})=>r("p",{
key:i},a));return[r("div.unseen.spoken",{"aria-live":"polite"},o),Pn(n)]}#c(){let{chronicle:t,reports:n}=this,{seat:o,version:i}=this.
playback.shown,a=this.#e===null||this.#n<this.#e&&!document.hidden;this.#e===null?this.#u():i>this.#e&&(this.#t=zt(t.between(
this.#e,i))),i!==this.#e&&n.gather(t.between(Number(this.#e),i)),this.#e=i;let l=ta(t,o,i),c=t.between(Math.max(1,l-1),i).
filter(Cu),u=ea(t,o,l);if(this.missed=c.filter(h=>h.report||h.seat!==o||!u.includes(h.version)),this.#r=o!==null&&l>0,a&&
this.#r){let h=this.missed.filter(m=>m.version>this.#n&&!m.isYours);this.#o=h.length>=Nu||Qn(h).length>0}document.hidden||
(this.#n=i),this.#m(),this.#h()}#u(){let{chronicle:t}=this,{shown:n}=this.playback,o=Uo(n),i=n.seat===null?n.version:He(
t,n.seat,n.version);this.#n=Math.max(o?.seen??0,i),this.#e=Math.max(o?.seen??1,n.seat===null?i:i-1);let a=new Set(o?.waiting);
a.size&&this.reports.gather(t.lines.filter(({id:l})=>a.has(l)))}#m(){let t=Kt()&&!Ln(this.playback.present);t||(this.#o=
!1),!(!t||document.hidden||tr()||document.querySelector("dialog[open]"))&&(this.#o?this.openSummary():this.reports.isDue&&
this.reports.waiting.length&&this.reports.openNext(),this.#o=!1)}#h(){let{result:t,version:n}=this.playback.shown,o=!!t&&
this.#n===n,i={seen:this.#n,waiting:this.reports.waiting.map(({id:a})=>a),sawEnd:o};JSON.stringify(i)!==this.#a&&Ds(this.
playback.shown,i),this.#a=JSON.stringify(i)}},Cu=({text:e,weight:t,isYours:n})=>!!e&&(t==="major"||t==="usual"&&!n);function ia(e){let{playback:t,reports:n}=e,o=n.waiting.length;return ca(Dt(t.present),()=>e.openLog(),t.isPlaying?r("but\
ton.lead.skip",{key:"skip",onclick:()=>e.skip()},s("Skip to the present")):Iu(e),o>0&&r("button.waiting",{"aria-haspopup":"\
dialog",onclick:()=>n.openNext()},_("{count} scoring","{count} scorings",{count:o})))}function aa(e,t,n){let o=t.between(
t.version-1).filter(({text:l})=>l),i=fr(zt(o),null)??o[0],a=o.find(({report:l})=>l);return ca(!1,()=>n.open(),r("p.lead",
{role:"status"},i&&ua(i)),a&&r("button.waiting",{"aria-haspopup":"dialog",onclick:()=>Qt(e,a)},s("Scoring")))}function la({
playback:{caption:e}}){return r("section.action-bar.playing",{key:"playing"},e.length?e.map(({id:t,seat:n,text:o,weight:i})=>r(
"p",{key:t,class:i},n!==null&&Wt(n),o)):r("p.soft",null,s("Play goes on…")))}var ca=(e,t,...n)=>r("section.news",{"ari\
a-label":s("News"),class:e&&"stays-put"},n,r("button.open-log",{"aria-haspopup":"dialog",onclick:t},y("of a match","Log")));
function Iu(e){let{board:t,missed:n}=e,o=fr(n,t.sight.seat);return o?r("button.lead.headline",{"aria-haspopup":"dialog",
onclick:()=>e.openSummary()},r("span.words",null,r("small.abridged",null,e.title),ua(o)),n.length>1&&r("span.tag",null,`\
+${it(n.length-1)}`)):r("p.lead.soft",null,r("span.abridged",null,s("Nothing new")))}var ua=({seat:e,text:t,weight:n})=>r(
"span.abridged",{class:[n,e!==null&&bt(e)]},e!==null&&Wt(e),t);var Xn=class{#t=[];#e="";#n;#o;constructor(t,n){this.#n=t;let[o,i]=[this.#r().length>0,t.seat===null],a=({from:l})=>{let c=t.
seats.findIndex(({player:u})=>u===l);return c>=0&&et(c,X(t)[c])};k()&&(o||i)&&(this.#o=new vt(t.id,n,{isPolled:i,authorView:a})),
o&&this.#s(n).catch(()=>{})}dot(t){let n=this.#t[t];return typeof n=="boolean"&&t!==this.#n.seat&&ie(n,n?s("Connected"):
s("Not connected"))}panel(t){let n=this.#n.seat===null;return this.#o?.isThere&&r("section.panel.column.match-chat",null,
r("h2",null,n?s("Spectators' chat"):y("noun","Chat")),n&&r("small",null,s("The players cannot read it.")),this.#o.view(),
!t&&!n&&!this.#n.live&&Ze(),t&&!n&&this.#r().map(({seat:o,id:i,name:a})=>r("div.row.apart",{key:i},et(o,a),se({id:i,name:a}))))}#r(){
let t=X(this.#n);return this.#n.seats.flatMap(({player:n,name:o},i)=>n&&i!==this.#n.seat&&o!==Vr?{seat:i,id:n,name:t[i]}:
[])}#s(t){return Je(()=>T(`/v1/matches/${this.#n.id}/presence`,{after:this.#e}),t,({connected:o,state:i})=>[this.#t,this.#e]=
[o,i])}};async function ma({parts:[e,t],query:n,signal:o}){let i=`/v1/games/${e}/matches/${t}`,a=await d(i,{signal:o}),[l,c]=await Promise.
all([pe.load(a,n.has("plain")),V(`${i}/events`,{signal:o})]),u=new Yn(a,c.slice(0,a.version),o),h=await Fn.load(l,u,{query:n,
signal:o}),m=new Xn(u.match,o),p=new Jn(i,u,l,o),f;l.onAction=b=>u.play(b),u.onChange=()=>p.update(),p.onChange=()=>{let{
match:b}=l.sight;b.result&&(f??=Gi(l,p.chronicle,i,b.result,o))},p.update(),Li(o);function w(b){b.key!=="Escape"||document.
querySelector("dialog[open]")||(b.preventDefault(),p.playback.isPlaying?p.skip():l.putDown())}addEventListener("keydown",
w,{signal:o});let x=()=>p.playback.isPlaying&&u.isConnected?la(p):qi(l,u,{tools:h.hint.button()});return{title:()=>(u.match.
decision&&!u.match.optional?`${y("short","Your turn")} · `:"")+L(e),view:()=>r("div.match",{"data-status":l.sight.match.
status,"aria-busy":u.isSending},r("h1.unseen",null,L(e)),Vn(l,u.match,m),ia(p),r("div.play-area",null,f?.(),l.view(),h.inBar(
!f&&x())),r("aside",null,h.beside(),!f&&qs(t),m.panel(!!f),p.log.panel(),r("div.row.apart",null,h.button(),Vi(u))),p.view())}}var Lu=Object.entries({turns:s("It is my turn"),deadlines:s("My time is running out"),results:s("A match of mine has end\
ed"),challenges:s("Challenges and rematches"),friends:s("New friends and requests"),chat:s("Messages in my chats"),tournaments:s(
"News of my tournaments"),moderation:s("What moderators decide")}),Ru={on:s("This device is notified, even while the hal\
l is closed."),off:s("This device can be notified, even while the hall is closed."),denied:s("Your browser blocks notifi\
cations from this hall. Allow them in its settings for this site."),insecure:s("Browsers give notifications only to site\
s with HTTPS, and this hall has none."),unsupported:s("This browser takes no notifications. On an iPhone, first add the \
hall to your Home Screen.")};async function ha(e){if(!k())return It({...e,query:new URLSearchParams({then:"notifications"})});
Q("notices seen","yes");let{signal:t}=e,[{push_key:n,email:o},i,a]=await Promise.all([Se(t),d("/v1/me",{signal:t}),d("/v\
1/me/notices",{signal:t})]),[l,c]=await Promise.all([tn(),d("/v1/me/email",{signal:t})]),u=Object.entries({...n&&{push:y(
"channel","Devices")},...o&&{email:y("channel","E-mail")}}),h=async()=>{[l,c]=await Promise.all([tn(),d("/v1/me/email",{
signal:t})]),g()};addEventListener("focus",()=>h().catch(()=>{}),{signal:t});async function m(){try{await(l==="on"?Qr():
zr(n??""))}catch(A){if(!(A instanceof DOMException))throw A;I({text:s("Your browser cannot reach its push service. Try a\
gain later."),isError:!0})}l=await tn()}async function p(A,P,S){a[A][P]=S,g();try{await N("PATCH","/v1/me/notices",{[A]:{
[P]:S}})}catch(q){a[A][P]=!S,M(q)}}let f=()=>r("section.panel.column",null,r("h2",null,s("On this device")),r("p",{role:"\
status"},Ru[l]),l==="off"&&r("button.primary",{onclick:v(m)},s("Turn notifications on")),l==="on"&&r("button",{onclick:v(
m)},s("Turn notifications off"))),w=([A,P],[S,q])=>r("td",null,r("label",null,r("input",{type:"checkbox",checked:a[S][A],
"aria-label":s("{topic}: {channel}",{topic:P,channel:q}),onchange:({target:be})=>p(S,A,be.checked)}))),x=()=>r("section.\
panel.column",null,r("h2",null,s("What you hear of")),r("p.soft",null,s("Nothing is sent while you are looking at the ha\
ll.")),r("table.topics",null,r("thead",null,r("tr",null,r("td"),u.map(([,A])=>r("th",{scope:"col"},A)))),r("tbody",null,
Lu.map(A=>r("tr",null,r("th",{scope:"row"},A[1]),u.map(P=>w(A,P)))))));return{title:()=>s("Notifications"),view:()=>r("d\
iv.page.narrow",null,r("header",null,r("h1",null,s("Notifications")),r("a",{href:"#/account"},s("Your account"))),n&&f(),
o&&Ts(c,!!i.username,A=>c=A),u.length?x():r("p.panel",null,s("This hall sends no notifications.")),Ur())}}var Bu=8e3,$u=200,Du={tournament:s("Tournament chat"),match:s("In a match"),table:s("At a table"),spectators:s("Spectato\
rs' chat")};async function pa({signal:e}){let[t,n,o]=[[],[],[]];k()&&([t,n,o,nt.friends]=await Promise.all(["rivals?limi\
t=10","blocks","chats?limit=12","friends"].map(c=>V(`/v1/me/${c}`,{signal:e}))),await Tt(),z("/v1/me/friends",Bu,e,({items:c})=>{
nt.friends=c}).catch(M));let i=Fu(e),a=c=>v(()=>Po(c).then(()=>n=n.filter(u=>u!==c)));function l(){let c=nt.friends.filter(
({status:m})=>m==="friends").sort((m,p)=>+p.online-+m.online),u=nt.friends.filter(({status:m})=>m!=="friends"),h=[...nt.
chats,...o.filter(({id:m})=>!nt.chats.some(p=>p.id===m))];return r("div.page",null,r("h1",null,s("People")),r("div.halve\
s",null,r("div.column",null,i(),u.length>0&&qe(s("Friend requests"),Ve(u.map(m=>ge(m,null,se(m))))),qe(s("Friends"),c.length?
Ve(c.map(Hu)):r("p.soft",null,s("No friends yet. Search for a name, or add a rival after a match.")))),r("div.column",null,
h.length>0&&qe(s("Chats"),kt(h.map(qu),"")),t.length>0&&qe(s("Recent rivals"),Ve(t.map(m=>ge(m,`${L(m.game)} · ${wt(m.started_at)}`,
dr(m))))),n.length>0&&qe(s("Blocked players"),Ve(n.map(m=>ge(m,null,r("button",{onclick:a(m)},s("Lift the block")))))))))}
return{title:()=>s("People"),view:l}}function Fu(e){let t=null,[n,o]=["",0];async function i(){let u=n,h=u?await d(T("/v\
1/players",{q:u}),{signal:e}):null;u===n&&(t=h),g()}function a(u){n=u.target.value.trim(),clearTimeout(o),o=setTimeout(()=>i().
catch(M),$u)}async function l(){let u=t,{items:h,next:m}=await d(u?.next??"",{signal:e});u&&u===t&&(t={items:[...u.items,
...h],next:m})}let c=u=>u.id===k()?.id?ge(u,s("You"),null):ge(u,u.is_bot&&s("program"),dr(u));return()=>r("section.panel\
.column",{role:"search"},r("input",{type:"search",maxlength:60,autocomplete:"off","aria-label":s("Find a player by name"),
placeholder:s("Find a player by name"),oninput:a}),t&&(t.items.length?Ve(t.items.map(c)):r("p.soft",{role:"status"},s("N\
obody's name begins like that."))),t?.next&&r("button.quiet",{onclick:v(l)},s("Show more")))}var qe=(e,t)=>r("section.pa\
nel.column",{key:e,"aria-label":e},r("h2",null,e),t),Ve=e=>r("ul.benches.people",null,e),dr=e=>[se(e),Ee(e)],ge=(e,t,n)=>r(
"li",{key:e.id},r("div",null,r("a",{href:`#/players/${e.id}`},r("bdi",null,e.name)),t&&r("small",null,t)),r("div.row",null,
n));function Hu(e){let t=e.online?s("Online"):s("Offline");return ge(e,[ie(e.online),t],dr(e))}function qu(e){let{from:t,
name:n,text:o}=e.last_message,i=Du[e.kind]??Yt(e.id)?.name??(t===e.id?j(n):y("noun","Chat"));return r("li",{key:e.id},r(
"a",{href:`#/chats/${e.id}`},r("span.what",null,r("strong",null,r("bdi",null,i)),r("small.abridged",null,s("{name}: {wor\
ds}",{name:j(n),words:o}))),nt.chats.includes(e)&&Ae(e.unread)))}function st(e,{range:t,mark:n,hasLongNames:o}={}){let i=t??[0,...e.flatMap(({estimate:{value:h,high:m}})=>[h??0,m??0])],
[a,l]=[Math.min(...i),Math.max(...i)],c=h=>Math.min(100,Math.max(0,100*(h-a)/(l-a||1))),u=(h,m)=>({left:`${c(Math.min(h,
m))}%`,width:`${Math.abs(c(m)-c(h))}%`});return r("ul.bars",{class:o&&"long-names"},e.map(({name:h,estimate:{value:m,low:p,
high:f},words:w,isMuted:x})=>r("li",{class:x&&"muted"},r("span.name",null,h),r("span.track",{"aria-hidden":!0},r("i.bar",
{style:u(0,m??0)}),n!==void 0&&r("i.mark",{style:u(n,n)}),typeof p=="number"&&typeof f=="number"&&r("i.interval",{style:u(
p,f)})),r("span.number",null,w))))}function We(e,t){let n=Math.max(1,...t.map(({count:i})=>i)),o=Math.ceil(t.length/6);return r(
"ol.columns",{"aria-label":e},t.map(({name:i,count:a},l)=>r("li",{title:s("{column}: {count}",{column:i,count:a}),style:{
"--share":a/n}},r("b",{class:(a===0||t.length>14&&a<n)&&"unseen"},H(a)),r("i"),r("small",{class:l%o>0&&"unseen"},i))))}var Vu=6;function Wu(e,t){let n=(t-e||4)/4,o=10**Math.floor(Math.log10(n)),i=[1,2,o<1||o>=10?2.5:5,5,10].map(c=>c*o).find(
c=>c>=n)??n,a=t>1?Math.max(1,i):i,l=Math.floor(e/a);return Array.from({length:Math.max(1,Math.ceil(t/a)-l)+1},(c,u)=>Number(
((l+u)*a).toPrecision(12)))}function we({title:e,lines:t,range:n,yWords:o=H,xWords:i=H,cursor:a,onPick:l}){let c=t.flatMap(
S=>S.points),u=n??c.flatMap(({y:S,low:q,high:be})=>[q??S,be??S]),h=Wu(Math.min(...u),Math.max(...u)),[m,p]=[Math.min(...c.
map(({x:S})=>S)),Math.max(...c.map(({x:S})=>S))],f=S=>m===p?50:100*(S-m)/(p-m),w=S=>100-100*(S-h[0])/(h[h.length-1]-h[0]),
x=(S,q)=>`${f(S).toFixed(2)},${w(q).toFixed(2)}`,b=[...new Set([0,1,2,3,4].map(S=>Math.round(m+(p-m)*S/4)))],A=({seat:S,
points:q})=>{let be=[...q.map(({x:Mt,y:xt,high:ao})=>x(Mt,ao??xt)),...q.map(({x:Mt,y:xt,low:ao})=>x(Mt,ao??xt)).reverse()],
ol=Math.ceil(q.length/Vu);return r("g",{class:bt(S)},r("svg",{viewBox:"0 0 100 100",preserveAspectRatio:"none"},r("polyg\
on.band",{points:be.join(" ")}),r("polyline",{points:q.map(({x:Mt,y:xt})=>x(Mt,xt)).join(" ")})),q.filter((Mt,xt)=>(q.length-
1-xt)%ol===0).map(({x:Mt,y:xt})=>r("svg",{x:`${f(Mt)}%`,y:`${w(xt)}%`},jr(S,0,0,5.5))))};return r("figure.chart",null,r(
"svg.plot",{role:"img","aria-label":e,class:l&&"picks",onclick:l&&(S=>{let q=S.currentTarget.getBoundingClientRect();l?.(
m+(p-m)*(S.clientX-q.left)/q.width)})},h.map(S=>[r("line.grid",{x2:"100%",y1:`${w(S)}%`,y2:`${w(S)}%`}),r("text.y",{x:-8,
y:`${w(S)}%`},o(S))]),b.map(S=>r("text",{x:`${f(S)}%`,y:"100%",dy:20},i(S))),t.map(A),a!==void 0&&a>=m&&r("line.cursor",
{x1:`${f(a)}%`,x2:`${f(a)}%`,y2:"100%"})),t.length>1&&r("figcaption.row",null,t.map(({seat:S,name:q})=>et(S,q))))}var Yu=8,ju=864e5,U=(e,t,...n)=>r("section.panel.column",null,r("header",null,r("h2",null,e),t&&r("small",null,t)),n),Uu=e=>_(
"of {count} match","of {count} matches",{count:e}),da=e=>_("of {count} pick","of {count} picks",{count:e}),dt=(e,t,n=Uu)=>({
name:e,estimate:t,words:[gt(t.value)," ",r("small.out-of",null,n(t.total))]}),fa=e=>e===null?"–":it(e,{minimumFractionDigits:1,
maximumFractionDigits:1});function ga({items:e}){if(!e.length)return r("p.soft",null,s("Nobody has played a rated match \
yet. A quick match is rated."));let t=e.some(o=>o.performance!==null),n=[t?s("Performance"):s("Rating"),s("Played"),s("W\
on or drawn")].map(o=>r("th.number",{scope:"col"},o));return[r("div.scrolls",null,r("table.leaders",null,r("thead",null,
r("tr",null,r("th",{scope:"col"},"#"),r("th",{scope:"col"},s("Player")),n)),r("tbody",null,e.map(o=>r("tr",null,r("td",null,
o.rank),r("td",null,r("a",{href:`#/players/${o.id}`},r("bdi",null,j(o.name))),o.is_bot&&[" ",r("span.tag",null,s("progra\
m"))],o.inactive&&!t&&[" ",r("span.tag",null,s("inactive"))]),r("td.number",null,t?Gu(o):wr(o)),r("td.number",null,it(o.
played)),r("td.number",null,gt(o.win_rate.value))))))),t?Ku(e):gr(e)]}function Gu({performance:e,provisional:t}){if(e===
null)return"–";let n=H(Math.round(e));return r("strong",null,t?s("{rating}?",{rating:n}):n)}var wa=e=>e.some(t=>t.provisional)&&
[" ",s("A rating with ? is not yet established. It ranks after the others, by what its matches have proved.")],Ku=e=>r("\
small",null,s("Performance is the rating that the chosen matches alone suggest."),wa(e)),gr=e=>r("small",null,s("The num\
ber after ± says how far off a rating may be."),wa(e));function wr({rating:e,rating_low:t,rating_high:n,provisional:o}){
if(e===null)return y("player","Unrated");let i=H(Math.round(e));return[r("strong",null,o?s("{rating}?",{rating:i}):i),r(
"small",null,` ±${Math.round((n-t)/2)}`)]}var ya=e=>_("{count} match","{count} matches",{count:e});function Zn(e,{items:t}){
let n=({players:o,options:i,matches:a,fair_share:l,sides:c})=>[r("h3.soft",null,[_("{count} player","{count} players",{count:o}),
...pn(e,i),ya(a)].join(" · ")),st(c.map(({side:u,wins:h})=>dt(pt(e).sides?.[u]??J(u),h)),{range:[0,1],mark:l})];return t.
length>0&&U(s("Which side wins"),s("A draw counts for every side. The dashed line is a fair share, and the thin lines sh\
ow how far off a figure may be."),t.toSorted((o,i)=>i.matches-o.matches).slice(0,6).map(n))}function ba(e,{matches:t,decisions:n,
minutes:o,endings:i}){let a=n.histogram.map(({start:l,end:c,count:u})=>({name:`${H(l)}${c===null?"+":""}`,count:u}));return t>
0&&[U(s("How matches end"),null,st(i.map(({name:l,share:c})=>dt(pt(e).reasons?.[l]??J(l),c)),{range:[0,1],hasLongNames:!0})),
U(s("How long they last"),_("Matches by their number of decisions. The median is about {count} decision and {time}.","Ma\
tches by their number of decisions. The median is about {count} decisions and {time}.",{count:Math.round(n.median),time:ht(
o.median*60,2)}),We(s("Matches by decisions"),a))]}function va({points:e,numbers:t}){let o=(e.length?e:t).filter(i=>i.all.
count).flatMap(({title:i,winners:a,losers:l})=>[{name:i,estimate:a,words:fa(a.value)},{name:r("small",null,s("the others")),
estimate:l,words:fa(l.value),isMuted:!0}]);return o.length>0&&U(e.length?s("Where the points come from"):s("What winners\
 do"),s("The winners' mean, and under it that of the others."),st(o))}function ka({items:e}){let t=(n,o,i)=>({name:o==="\
winners"?s("Winners"):s("Losers"),seat:i,points:n.filter(a=>a[o].value!==null).map(a=>({x:a.round,y:a[o].value}))});return e.
filter(({rounds:n})=>n.length).map(({title:n,rounds:o})=>U(n,s("The mean, round by round."),we({title:n,lines:[t(o,"winn\
ers",0),t(o,"losers",1)]})))}function to(e,{items:t}){return[...Map.groupBy(t,n=>n.figure)].map(([n,o])=>{let i=o.slice(
0,Yu),a=l=>pt(e).picks?.[n]?.[l]??J(l);return U(i[0].title,s("How often each choice won, the most convincing first."),st(
i.map(({pick:l,wins:c})=>dt(a(l),c,da)),{range:[0,1]}),zu(i,a))})}function zu(e,t){let n=a=>it(a,{style:"percent",signDisplay:"\
exceptZero"}),o=e.filter(a=>a.adjusted_lift.value!==null).flatMap(({pick:a,lift:l,wins:c,adjusted_lift:u})=>[{name:t(a),
estimate:u,words:[n(u.value)," ",r("small.out-of",null,da(c.total))]},{name:r("small",null,s("ignoring ratings")),estimate:l,
words:n(l.value),isMuted:!0}]),i=Math.max(.1,...o.flatMap(({estimate:a})=>[-a.low,a.high]));return o.length>0&&r("detail\
s.lifts",null,r("summary",null,s("Is it the choice, or the player?")),r("p",null,r("small",null,s("What each choice adds\
 to the win rate, once the players' ratings are allowed for."))),st(o,{range:[-i,i],mark:0}))}function xa({matches:e,players:t,
days:n}){let o=new Map(n.map(l=>[l.day,l.matches])),a=Array.from({length:14},(l,c)=>new Date(Date.now()-(13-c)*ju).toISOString().
slice(0,10)).map(l=>({name:wt(`${l}T12:00`),count:Number(o.get(l)??0)}));return e>0&&U(s("The last two weeks"),_("Matche\
s a day. In all, {count} player finished {matches}.","Matches a day. In all, {count} players finished {matches}.",{count:t,
matches:ya(e)}),We(s("Matches a day"),a))}function eo(e,t){return ct(d(T("/v1/stats/matches",{...e,limit:10}),{signal:t}),n=>{async function o(){let{items:i,next:a}=await d(
n.next,{signal:t});Object.assign(n,{items:[...n.items,...i],next:a})}return n.items.length?[r("ul.rows.history",null,n.items.
map(i=>Ju(i,e.player))),r("div.row.apart",null,r("a",{href:T("/v1/stats/matches",{...e,format:"csv"}),download:"matches.\
csv",hreflang:"en"},s("Download as CSV")),n.next&&r("button",{onclick:v(o)},s("Show older")))]:r("p.soft",null,s("No pub\
lic match has been finished yet."))})}function Ju(e,t){let n=e.seats,o=t&&n.find(f=>f.player===t),i=f=>Ft(X(e).filter((w,x)=>f(
n[x]))),a=i(f=>f.rank>1),l=o?.rating_after?pr(o.rating_before,o.rating_after):null,{ranks:c}=e.result,u=jt(c)?y("result",
"Draw"):s("beat {losers}",{losers:a}),[h,m]=o?[L(e.game),s("with {others}",{others:i(f=>f!==o)})]:[i(f=>f.rank===1),u],p=[
e.private&&y("match","private"),e.forked&&y("match","fork")].filter(Boolean);return r("li",{key:e.id},r("a",{href:C(e,"r\
eplay")},r("small.date",null,wt(e.ended_at)),r("span.what",null,r("strong",null,h,p.map(f=>[" ",r("span.tag",null,f)])),
r("small",null,m,l&&r("b",null,s("Rating {change}",{change:l})))),r("span.tag",{class:o?.rank===1&&!jt(c)&&"urgent"},o?an(
c,o.seat):s("Replay"))))}var Sa=200;async function _a({parts:[e],query:t,signal:n}){let o=`/v1/stats/players/${e}`,i=await d(o,{signal:n}),a=eo({
player:e},n),l=k()?.id,c=l&&l!==e?ct(d(`/v1/stats/players/${l}/versus/${e}`,{signal:n}),tm):null,u=t.get("match"),h=e!==
l&&!i.deleted&&Ss(i,n,u?{match:u}:{}),m=Object.entries(i.games).filter(([,w])=>w.played),p=await Promise.all(m.map(([w])=>d(
T(`${o}/ratings`,{game:w,limit:Sa}),{signal:n}))),f=m.map(([w])=>Zu(w,e,n));return{title:()=>j(i.name),view:()=>r("div.p\
age",null,r("header",null,r("h1",null,r("bdi",null,j(i.name)),i.is_bot&&[" ",r("span.tag",null,s("program"))]),c?.()),h&&
h(),r("div.cards",null,m.map(([w,x],b)=>em(w,x,p[b].items,f[b])),U(s("Matches"),Xu(Object.values(i.games),e===l),a())))}}
function Xu(e,t){let[n,o]=["private_matches","forks"].map(a=>e.reduce((l,c)=>l+c[a],0));return[n&&t&&s("Only you and the\
 others at their tables see your private matches."),n&&!t&&_("{count} private match counts in the totals and the rating,\
 but is not listed or drawn.","{count} private matches count in the totals and the rating, but are not listed or drawn.",
{count:n}),o&&s("A fork plays on from another match, and does not count in the totals.")].filter(Boolean).join(" ")||null}
function Zu(e,t,n){let o=null,i=l=>d(T(`/v1/stats/${l}`,{game:e,player:t}),{signal:n});function a(){o??=ct(Promise.all([
i("sides"),i("picks")]),([l,c])=>l.items.length?[r("small",null,s("Only public matches count here.")),Zn(e,l),to(e,c)]:r(
"p.soft",null,s("No public match has been finished yet."))),g()}return()=>r("details.by-side",{ontoggle:a},r("summary",null,
s("By side and choice")),o?.())}function tm({played:e,wins:t,ties:n,losses:o}){return e>0&&r("p.soft",null,_("You have m\
et in {count} match: you were ahead in {wins}, level in {ties} and behind in {losses}.","You have met in {count} matches\
: you were ahead in {wins}, level in {ties} and behind in {losses}.",{count:e,wins:t,ties:n,losses:o}))}function em(e,t,n,o){
let i=n.length<Sa?1:t.rated_matches-n.length+1,a=n.toReversed().map((l,c)=>({x:i+c,y:l.rating,low:l.rating_low,high:l.rating_high}));
return r("section.panel.column",null,r("header.row.apart",null,r("h2",null,r("a",{href:`#/stats/${e}`},L(e))),r("span",null,
wr(t))),t.rating!==null&&gr([t]),t.rating!==null&&t.needs&&r("p.needs",null,r("small",null,t.needs.text)),t.inactive&&r(
"small",null,s("Listed after the active players until the next rated match.")),st([dt(s("Won or drawn"),t.win_rate)],{range:[
0,1]}),a.length>1&&[we({title:s("Rating after each rated match"),lines:[{name:s("Rating"),seat:0,points:a}]}),r("small",
null,s("The rating after each rated match, in a band of its uncertainty."))],o())}var nm=1e3;async function Ta({parts:[e],signal:t}){let n=`/v1/queue/${e}`,o=await d(n,{signal:t});function i(l){return o.
status==="cancelled"?!0:(o=l,o.match_url&&!t.aborted&&location.replace(C(o)),!!o.match_url||o.status==="cancelled")}z(n,
nm,t,i).catch(M);function a(){if(o.status==="matched")return r("p.loading",{role:"status"},s("The match is starting…"));
if(o.status==="cancelled")return[r("p",{role:"status"},s("You are no longer in the queue.")),o.reason==="start_failed"&&
r("p.trouble",null,s("The server could not start your match.")),r("a",{href:`#/games/${o.game}?with=queue`},s("Look agai\
n"))];let l=(B()-Date.parse(o.created_at))/1e3;return[r("p.loading",{role:"status"},_("Looking for {count} rival…","Lo\
oking for {count} rivals…",{count:o.players-1})),r("p.soft",null,s("You have waited {time}.",{time:xe(l)}),o.bots_after_s!==
null&&[" ",s("Bots fill the seats after {time}.",{time:ht(o.bots_after_s)})]),r("small",null,s("The search goes on while\
 you look at other pages.")),r("button",{onclick:v(async()=>i(await To(o)))},s("Stop looking"))]}return{title:()=>s("Qui\
ck match"),view:()=>r("div.page.narrow",null,r("section.panel.column.covered.slim",null,lt(o.game),r("h1",null,L(o.game)),
Lt(o),a()))}}var om=1500;function Ea(e,t,n,o){let[i,a]=[`${e}/review`,X(t)],l=null;function c(p){return l=p,g(),p.status==="done"}let u=p=>c(
p)||void z(i,om,n,c).catch(M);d(i,{signal:n}).then(u,p=>p instanceof $&&p.code==="review_not_requested"||M(p));async function h(){
await K(),u(await O(i))}function m(p){if(!l)return r("div.row.apart",null,r("p.soft",null,s("The hard bot can go over ev\
ery decision. A long match takes it a few minutes.")),r("button",{onclick:v(h)},s("Review the match")));if(!l.decisions)
return r("p.loading",{role:"status"},s("The hard bot is going over the match…"));if(!l.decisions.length)return r("p.so\
ft",null,s("Nobody made a move, so there is nothing to judge."));let f=[...l.decisions,...rm(t)],w=f.find(b=>b.version>=
p)??f[f.length-1],x=l.decisions.find(b=>b.version===p);return[we({title:s("Each seat's chance of winning, step by step"),
lines:a.map((b,A)=>({name:`${b} ${gt(w.chances[A])}`,seat:A,points:f.map(P=>({x:P.version,y:P.chances[A]}))})),range:[0,
1],yWords:gt,cursor:p,onPick:o}),r("p.advice",null,x&&sm(x,a))]}return p=>r("section.review.panel.column",null,r("h2",null,
s("Chance of winning")),m(p))}function rm({result:e,version:t}){let n=e?.ranks?.map(o=>+(o===1));return n?[{version:t,chances:n.
map(o=>o/n.filter(Boolean).length)}]:[]}function sm({seat:e,played:t,suggested:n},o){let i=({label:c})=>r("em",null,St!==
"en"?c:c.replace(/\bseat (\d+)/g,(u,h)=>o[h]??u)),a=n?n.label===t.label?s("The hard bot agrees."):F("The hard bot prefer\
s {move}.",{move:i(n)}):s("The hard bot would have waited."),l=et(e,o[e]);return[F("{who} goes on with {move}.",{who:l,move:i(
t)})," ",a]}var im=700,am=400,lm={start:"M3 3h2v10H3zM13 3v10L5 8z",back:"M11 2 12.5 3.5 8 8l4.5 4.5L11 14 5 8z",play:"M4 2v12l10-6z",
pause:"M3 2h4v12H3zM9 2h4v12H9z",on:"M5 2 3.5 3.5 8 8l-4.5 4.5L5 14l6-6z",end:"M11 3h2v10h-2zM3 3v10l8-5z"},yr=class{#t=new Map;#e=!1;#n=0;playing=null;constructor(t,n,o,i){
this.url=t,this.final=n,this.board=o,this.signal=i,this.chronicle=new de(o),this.log=new fe(o,this.chronicle),this.wanted=
{version:1,seat:n.seat}}async goTo(t,n=this.wanted.seat){if(this.wanted={version:Math.min(Math.max(1,Math.round(t)),this.
final.version),seat:n},g(),!this.#e){this.#e=!0;try{for(let o;o!==this.wanted;)await this.#o(o=this.wanted)}finally{this.#e=
!1}}}async playOrPause(){if(this.playing)return this.playing.abort();let{signal:t}=this.playing=new AbortController,n=AbortSignal.
any([t,this.signal]);try{for(this.wanted.version===this.final.version&&await this.goTo(1);!n.aborted&&this.wanted.version<
this.final.version;)await this.goTo(this.wanted.version+1),await Jt(im,n)}finally{this.playing=null,g()}}async#o({version:t,
seat:n}){let o={signal:this.signal},[i,a]=await Promise.all([d(T(this.url,{version:t,seat:n}),o),this.#t.get(n)??V(T(`${this.
url}/events`,{seat:n}),o)]);this.#t.set(n,a),this.chronicle.read(a,i),Math.abs(t-this.board.sight.match.version)===1&&Gn(),
this.board.update(i,this.chronicle.log,t-1),Kn(this.chronicle.between(t-1).flatMap(({at:c})=>c),!1);let l=T(C({match_url:this.
url},"replay"),{version:t,seat:n});clearTimeout(this.#n),this.#n=setTimeout(()=>this.signal.aborted||!location.hash.startsWith(
"#/replay/")||history.replaceState(null,"",l),am),g()}};async function Aa({parts:[e,t],query:n,signal:o}){let[i,a]=[tt(e),
`/v1/games/${e}/matches/${t}`],l=await d(a,{signal:o});if(!l.result)throw new $(409,"match_running",s("There is no repla\
y until the match has ended."));let c=await pe.load(l,n.has("plain")),u=new yr(a,l,c,o);await u.goTo(Number(n.get("versi\
on"))||1,n.has("seat")?Number(n.get("seat")):l.seat);let h=Ea(a,l,o,p=>u.goTo(p).catch(M));function m({key:p,target:f,altKey:w}){
let x={ArrowLeft:-1,ArrowRight:1}[p];x&&!w&&!f.closest("input, select, dialog")&&u.goTo(u.wanted.version+x).catch(M)}return addEventListener(
"keydown",m,{signal:o}),{title:()=>`${y("heading","Replay")} · ${i.name}`,view:()=>r("div.match.replay",null,r("h1.unse\
en",null,s("Replay of {game}",{game:i.name})),Vn(c),aa(c,u.chronicle,u.log),r("div.play-area",null,c.view(),cm(u),h(c.sight.
match.version)),r("aside",null,r("div.panel.column",null,um(u),r("button.primary",{disabled:u.wanted.version===l.version,
onclick:v(()=>mm(u))},s("Play on from here"))),u.log.panel(),r("div.row.apart",null,In(l),r("a.button.quiet",{href:C({match_url:a})},
s("The result")))),Pn())}}function cm(e){let[{version:t},n]=[e.wanted,e.final.version],o=(i,a,l)=>r("button",{"aria-labe\
l":i,title:i,onclick:()=>l().catch(M)},r("svg",{viewBox:"0 0 16 16",width:16,height:16,fill:"currentColor"},r("path",{d:lm[a]})));
return r("section.action-bar.controls",{"aria-label":y("heading","Replay")},r("div.row",null,o(s("To the start"),"start",
()=>e.goTo(1)),o(s("Step back"),"back",()=>e.goTo(e.wanted.version-1)),o(e.playing?s("Pause"):y("a replay","Play"),e.playing?
"pause":"play",()=>e.playOrPause()),o(s("Step on"),"on",()=>e.goTo(e.wanted.version+1)),o(s("To the end"),"end",()=>e.goTo(
n))),r("output",null,`${H(t)} / ${H(n)}`),r("input",{type:"range","aria-label":s("Step"),min:1,max:n,value:t,oninput:i=>e.
goTo(Number(i.target.value)).catch(M)}))}var br=e=>X(e).map((t,n)=>[String(n),t]);function um(e){let{final:t,wanted:n}=e,
o=({target:a})=>e.goTo(e.wanted.version,a.value?Number(a.value):null).catch(M),i=t.seat===null?br(t).toSpliced(0,0,["",s(
"A spectator")]):br(t);return E(s("Through the eyes of"),D({value:String(n.seat??""),onchange:o},i))}async function mm({
final:e,wanted:{version:t,seat:n}}){let o=await G(s("Play on from here"),()=>[r("p",null,s("A new, unrated match starts \
from this position. Whatever nobody had seen is shuffled afresh.")),E(s("You take the place of"),D({name:"seat",value:String(
n??0)},br(e))),E(s("Against"),D({name:"rivals",value:"bot:easy"},[...dn(tt(e.game)),["open",s("Friends, by a link")]])),
Z(r("button.primary",null,s("Start the match")))]);if(!o)return;let i=e.seats.map((a,l)=>l===Number(o.seat)?"me":o.rivals);
await Ut({game:e.game,seats:i,private:e.private,fork:{match:e.id,version:t}})}var hm={filled:s("Filled after a wait"),full_at_once:s("Full from the start"),expired:s("Expired"),host_left:s("Given up\
 by the host"),declined:s("Declined")};function Oa({game:e,since:t,until:n,players:o,bots:i,rated:a},l){let c=Promise.all(
[d(T("/v1/stats/tables",{game:e,since:t,until:n,players:o,bots:i,rated:a}),{signal:l}),d(T("/v1/stats/newcomers",{game:e,
since:t,until:n}),{signal:l})]);return ct(c,([u,h])=>[pm(u),fm(h)])}function pm({tables:e,never_filled:t,outcomes:n}){let o=i=>_(
"of {count} table","of {count} tables",{count:i});return e>0&&U(s("What becomes of tables"),t.total?s("Of the public tab\
les with a seat to fill, {share} never filled.",{share:gt(t.value)}):null,st(n.map(({name:i,share:a})=>dt(hm[i]??J(i),a,
o)),{range:[0,1]}))}function fm({newcomers:e,reached:t,finished:n}){let o=a=>_("of {count} newcomer","of {count} newcome\
rs",{count:a}),i=[dt(s("Began a match"),t,o),dt(s("Finished one"),n,o)];return e>0&&U(s("Newcomers"),s("Of all who joine\
d the hall in this time, how many got to play this game."),st(i,{range:[0,1]}))}var vr=8,Ma=e=>t=>e&&Object.hasOwn(e,t)?e[t]:J(t),dm=e=>r("code",{translate:"no"},e.replaceAll("_"," ")),Pa=(e,t)=>[...new Set(
e)].map(n=>[n,t(n)]),gm=e=>_("of {count} seat","of {count} seats",{count:e});function Na(e,t){let n=(l,c)=>d(T(`/v1/stat\
s/${l}`,{...e,...c}),{signal:t}),o=pt(e.game??""),i={step:Ma(o.steps),action:Ma(o.actions)},a=Promise.all([n("decisions"),
n("steps")]).then(([l,c])=>({efforts:c,playsView:l.items.length>0&&wm(l,c.rounds,i,u=>n("decisions",u))}));return ct(a,({
efforts:l,playsView:c})=>[c&&c(),bm(l,i.step),vm(l,i.step)])}function wm(e,t,n,o){let[[i]]=[...Map.groupBy(e.items,h=>h.
step)].toSorted(([,h],[,m])=>m.length-h.length),a={step:i,round:"",type:""},l=({items:h})=>ym(h.filter(m=>m.step===a.step),
n.action),c=()=>l(e);function u(h,m,p){let f=w=>{Object.assign(a,m==="step"&&{type:""},{[m]:w.target.value}),c=ct(o(a),l),
g()};return E(h,D({value:a[m],onchange:f},p))}return()=>U(s("What is played"),s("How often the seats that made each move\
 went on to win, the commonest move first. The dashed line is how often all seats at this step won."),r("div.row.filters",
null,u(y("game","Step"),"step",Pa(e.items.map(h=>h.step),n.step)),u(y("game","Round"),"round",[["",y("rounds","All")],...t.
map(({round:h})=>[h,H(h)])]),u(s("Move"),"type",[["",y("moves","All")],...Pa(e.items.filter(h=>h.step===a.step).map(h=>h.
type),n.action)])),c())}function ym(e,t){if(!e.length)return r("p.soft",null,s("Nothing was played here."));let[{wins:n,
wins_without:o,picked:i}]=e;return st(e.slice(0,vr).map(a=>dt(a.choice?dm(a.choice):t(a.type),a.wins,gm)),{range:[0,1],mark:(n.
count+o.count)/i.total})}function bm({steps:e,rounds:t},n){let o=e.reduce((u,h)=>u+h.thinking_s,0),i=u=>u<10?s("{seconds\
} s",{seconds:it(u,{maximumFractionDigits:1})}):ht(u,2),a=e.filter(u=>u.decisions).slice(0,vr).map(({step:u,thinking_s:h,
mean_s:m})=>({name:n(u),estimate:{value:h/o},words:[gt(h/o)," ",r("small.out-of",null,i(m))]})),l=s("Seconds for a decis\
ion, round by round"),c=t.map(u=>({name:H(u.round),count:Math.round(u.mean_s??0)}));return o>0&&U(s("Where the time goes"),
s("Each step's share of people's thinking time, and the mean for one decision."),st(a,{range:[0,1]}),c.length>1&&c.some(
u=>u.count)&&[r("h3.soft",null,l),We(l,c)])}function vm({steps:e},t){function n(i,a){let c=e.filter(a).toSorted((u,h)=>a(
h)-a(u)).slice(0,vr).map(u=>({name:t(u.step),estimate:{value:a(u)},words:H(a(u))}));return c.length>0&&[r("h3.soft",null,
i),st(c)]}let o=[n(s("Moves taken back"),i=>i.undos.count),n(s("Resignations"),i=>i.resignations),n(y("heading","Out of \
time"),i=>i.timeouts)];return o.some(Boolean)&&U(s("Where players undo or give up"),null,o)}var km=["period","players","bots","rated","min_rating"],xm=[1500,1600,1700,1800];function Sm(e){return[e,s("{rating} or \
more",{rating:H(e)})]}async function Ia({parts:[e],query:t,signal:n}){let o=tt(e||at[0].id),i=Object.fromEntries(km.map(
u=>[u,t.get(u)])),a=Ca(o.id,i,n);function l(u,h,m){let p=f=>{i[h]=f.target.value,history.replaceState(null,"",T(`#/stats\
/${o.id}`,i)),a=Ca(o.id,i,n),g()};return E(u,D({value:i[h]??"",onchange:p},m))}let c=Array.from({length:o.max_players-o.
min_players+1},(u,h)=>o.min_players+h);return{title:()=>`${s("Statistics")} · ${o.name}`,view:()=>r("div.page",null,r("\
h1",null,s("Statistics")),r("nav.tabs",{"aria-label":s("Games")},at.map(u=>r("a",{href:`#/stats/${u.id}`,"aria-current":u===
o?"page":null},u.name))),r("div.row.filters",null,l(s("Period"),"period",[["",s("All time")],["month",s("This month")],[
"last-month",s("Last month")],["quarter",s("This quarter")],["year",s("This year")]]),c.length>1&&l(s("Players"),"player\
s",[["",y("numbers of players","All")],...c.map(u=>[u,String(u)])]),l(s("Bots"),"bots",[["",y("with or without bots","Al\
l")],["false",s("Without")],["true",s("With")],["random",s("Random bot")],["easy",s("Easy bot")],["hard",s("Hard bot")]]),
l(s("Stakes"),"rated",[["",y("matches","All")],["true",y("matches","Rated")],["false",y("matches","Unrated")]]),l(s("Rat\
ing"),"min_rating",[["",y("ratings","All")],...xm.map(Sm)])),r("div.cards",null,a()))}}function _m(e){let t=new Date(B()),
n=t.getUTCMonth(),o={month:n,"last-month":n-1,quarter:n-n%3,year:0}[e??""],i=(a,l)=>new Date(Date.UTC(t.getUTCFullYear(),
a,l)).toISOString().slice(0,10);return{since:o===void 0?null:i(o,1),until:e==="last-month"?i(n,0):null}}function Ca(e,{period:t,
bots:n,...o},i){let a=!!n&&n!=="true"&&n!=="false",l={...o,..._m(t),bots:a?"true":n,bot:a?n:null},c=(f,w)=>d(T(`/v1/stat\
s/${f}`,{game:e,...l,...w}),{signal:i}),u=eo({game:e,...l},i),h=Promise.all([c("leaderboard",{limit:20}),...["sides","le\
ngths","points","series","picks","activity"].map(f=>c(f))]),[m,p]=[Na,Oa].map(f=>f({game:e,...l},i));return ct(h,([f,w,x,
b,A,P,S])=>[U(s("Leaderboard"),null,ga(f)),Zn(e,w),ba(e,x),va(b),ka(A),to(e,P),m(),xa(S),p(),U(s("Latest matches"),null,
u())])}var Tm=/^(localhost|127(\.\d+){3}|\[::1\])$/,no=e=>T(`#/tables/${e.id}`,{code:e.invitation_code}),La=e=>kr(no(e),e.invitation_code);
function kr(e,t){let n=location.origin+location.pathname+e;async function o(i){i.currentTarget.previousElementSibling.select();
let a=navigator.clipboard?await navigator.clipboard.writeText(n).then(()=>!0,()=>!1):document.execCommand("copy");I({text:a?
s("The link is copied."):s("The link is selected, ready for you to copy.")})}return r("div.field",null,r("span",null,s("\
Send this link to your friends")),r("div.row.invitation",null,r("input",{readonly:!0,"aria-label":s("Invitation link"),value:n}),
r("button.primary",{onclick:v(o)},s("Copy"))),Tm.test(location.hostname)&&r("small",null,s("This link works only on this\
 computer. For others, play at the server's network address.")),t&&r("small",null,F("Or tell them the code {code}.",{code:r(
"code",{translate:"no"},t)})))}var Em=1e3,Am={host_left:s("The host has left."),declined:s("One of the invited players has declined."),expired:s("It st\
ood open for too long."),start_failed:s("The server could not start its match. Please open another.")};async function Ra({
parts:[e],query:t,signal:n}){let o=`/v1/tables/${e}`,i=t.get("code")?{invitation_code:t.get("code")}:{},a=await d(T(o,i),
{signal:n}),l=L(a.game),c=()=>a.seats.some(({player:P})=>P&&P===k()?.id),u=()=>a.seats.some(P=>P.open&&!P.reserved_for),
h=()=>a.seats.some(P=>P.reserved_for&&P.reserved_for===k()?.id),m;function p(){return c()||h()||a.host===k()?.id?(m??=new vt(
e,n),m.isThere&&r("section.panel.column",null,r("h2",null,y("noun","Chat")),m.view())):null}function f(P){return(a.status===
"open"||P.status!=="open")&&(a=P),n.aborted?!0:(a.match_url&&c()?location.replace(C(a)):a.invitation_code&&location.hash!==
no(a)&&location.hash.includes(e)&&history.replaceState(null,"",no(a)),!!a.match_url||a.status==="cancelled")}f(a)||z(T(o,
i),Em,n,f).catch(M);async function w(){await K(),f(await O(`${o}/join`,i)),rt()}async function x(){await(a.host===k()?.id?
N("DELETE",o):O(`${o}/leave`)),location.hash="#/",rt()}function b(){let P=a.host===k()?.id,S=a.rematch_of?s("Accept the \
rematch"):s("Accept the challenge");return r("div.row",null,a.seat===null&&(h()||u())&&r("button.primary",{onclick:v(w)},
h()?S:s("Join the table")),P&&u()&&r("button",{onclick:v(async()=>f(await O(`${o}/fill`,{})))},s("Fill up with bots")),(P||
h()||a.seat!==null)&&r("button.quiet",{onclick:v(x)},P?s("Cancel the table"):h()?s("Decline"):s("Leave")))}function A(){
return a.status==="started"?c()?r("p.loading",{role:"status"},s("The match is starting…")):Om(a):a.status==="open"?[(c()||
a.host===k()?.id)&&u()&&La(a),b(),!c()&&Ba()]:[r("p.trouble",{role:"alert"},s("This table was cancelled.")," ",Am[a.reason]),
r("a",{href:"#/"},s("Back to the hall"))]}return{title:()=>s("A table of {game}",{game:l}),view:()=>r("div.page.narrow",
null,r("section.panel.column.covered.slim",null,lt(a.game),r("h1",null,a.rematch_of?s("{game}: a rematch",{game:l}):l),Lt(
a),A(),r("ol.benches",{"aria-label":s("Seats"),"aria-live":"polite"},a.seats.map(Mm)),a.status==="open"&&r("small",null,
ze(a.clock),a.random_seating&&[" ",s("The seats are drawn by lot at the start.")])),p())}}var Ba=()=>te()&&r("small",null,
F("Have an account? {link}.",{link:r("a",{href:ee()},y("request","Sign in"))}));function Om(e){return[r("p.caution",{role:"\
alert"},s("This table is full, and its match has started without you."),e.private&&[" ",s("It is private, so it cannot b\
e watched.")]),r("div.row",null,e.match_url&&!e.private&&r("a.button.primary",{href:C(e)},s("Watch")),r("a.button",{href:`\
#/games/${e.game}?with=friends`},s("Open a table of your own"))),Ba()]}function Mm(e,t,n){let o=e.player&&e.player===k()?.
id,i=e.open?s("Waiting…"):o?s("You"):"connected"in e&&[ie(!0),s("Connected")];return r("li",{class:e.open&&"open"},et(
t,X({seats:n})[t]),i&&r("small",null,i))}var Pm=["swiss","arena"],Nm=["withdrawn","absent","banned"];function $a(e,t){let{me:n,status:o}=e;return!n||t||o==="canc\
elled"?null:n.status==="removed"?s("The host has removed you."):o==="finished"?n.rank&&s("Your place: {place}",{place:Nt(
n.rank)}):n.status==="absent"?s("You did not come to your match. Join again to be paired."):n.status==="eliminated"?s("Y\
ou have been knocked out."):n.status==="playing"&&s("You are in. Your next match will show here.")}function Da(e){let{tournament:t,
path:n}=e;if(ft(t))return null;let{me:o,status:i,format:a,paused:l,invitation_code:c}=t,u=t.host===k()?.id,h=o?Nm.includes(
o.status):i==="open"||Pm.includes(a),m=async(b,A)=>e.take(await O(`${n}/${b}`,A));async function p(){await K(),await m("\
join",{invitation_code:c})}async function f(){try{await m("start")}catch(b){if(!(b instanceof $&&b.code==="too_many_roun\
ds"))throw b;await ot(s("Start with fewer rounds?"),b.detail,s("Start now"))&&await m("start",{fit_rounds:!0})}}async function w(){
let b=s("You are paired no more. A match that you are playing goes on, and counts.");(i==="open"||await ot(s("Withdraw?"),
b,s("Withdraw")))&&await m("leave")}async function x(){let b=s("It ends with no winner. Running matches go on outside it\
.");await ot(s("Cancel the tournament?"),b,s("Cancel the tournament"))&&e.take(await N("DELETE",n))}return r("div.row",null,
h&&r("button.primary",{onclick:v(p)},o?s("Join again"):s("Join the tournament")),u&&(i==="open"?r("button",{onclick:v(f)},
s("Start now")):r("button",{onclick:v(()=>m(l?"resume":"pause"))},l?s("Resume"):s("Pause"))),o?.status==="playing"&&r("b\
utton.quiet",{onclick:v(w)},s("Withdraw")),u&&r("button.quiet",{onclick:v(x)},s("Cancel the tournament")))}var Cm=1500,Im=8,[Lm,Rm]=[100,1e3],oo=class e{standings=[];hasMoreStandings=!1;round=null;#t=Lm;#e=null;#n;static async open(t,n,o){
let i=await d(T(`/v1/tournaments/${t}`,{invitation_code:n}),{signal:o}),a=new e(i,o);await a.refresh();let l=Cm+Im*i.entrants;
return z(a.url(""),l,o,c=>a.take(c)).catch(M),a}constructor(t,n){this.tournament=t,this.path=`/v1/tournaments/${t.id}`,this.#n=
n,this.refresh=Ct(()=>this.#o())}url(t,n){return T(this.path+t,{...n,invitation_code:this.tournament.invitation_code})}take(t){
if(t.version<this.tournament.version)return;let n=!t.paused&&this.round?.tables.some(i=>i.status==="waiting"),o=t.version>
this.tournament.version;this.tournament=t,(o||n&&t.status==="running")&&this.refresh()}showRound(t){return this.#e=t<this.
tournament.round?t:null,this.refresh()}showMoreStandings(){return this.#t*=3,this.refresh()}async#o(){let[t,n]=[{signal:this.#n},
this.#e??this.tournament.round],o=n?await d(this.url(`/rounds/${n}`),t):null,i=Math.min(this.#t,Rm),[a,l]=[[],this.url("\
/standings",{limit:i})];for(;l&&a.length<this.#t;){let c=await d(l,t);[a,l]=[[...a,...c.items],c.next]}Object.assign(this,
{round:o,standings:a,hasMoreStandings:!!l}),g()}};var[ro,Ye,ye]=[60,3600,86400],Fa=[15,ro,5*ro,Ye,ye],Bm=[10*ro,30*ro,Ye,2*Ye,ye,7*ye],$m=365*ye*1e3,Ha=e=>e.map(t=>[t,ht(
t)]);async function qa({query:e}){let t=tt(e.get("game")??at[0].id),[n,o]=["swiss",""],i=Pe(t),a=Oe(un,{allowsAway:!1}),
l=p=>f=>{p(f.target.value),g()};async function c(p){let f=p.starts_at?new Date(p.starts_at):null;if(f&&!(f.getTime()>B()&&
f.getTime()<B()+$m))return I({text:s("Choose a start within the next year."),isError:!0});await K();let w=["players","ro\
unds","duration_s","break_s","repeat_every_s"].filter(b=>p[b]),x=await O("/v1/tournaments",{name:p.name,game:t.id,format:n,
options:Ne(t,p),...mn(p),...Object.fromEntries(w.map(b=>[b,Number(p[b])])),starts_at:f?.toISOString(),allow_away:"allow_\
away"in p,rated:"rated"in p,private:"private"in p}).catch(b=>Promise.reject(fn(b,t,p)));location.hash=`#/tournaments/${x.
id}`}function u(){let p=Math.max(2,t.min_players),f=Array.from({length:t.max_players-p+1},(x,b)=>p+b),w=l(x=>i=Pe(t=tt(x)));
return r("div.fields",null,E(s("Game"),D({name:"game",value:t.id,onchange:w},at.map(({id:x,name:b})=>[x,b]))),E(s("Playe\
rs at a table"),D({key:t.id,name:"players"},f.map(x=>[x,String(x)]))))}let h=()=>[E(s("Format"),D({name:"format",onchange:l(
p=>n=p)},Object.entries(Rt).map(([p,{name:f}])=>[p,f])),Rt[n].about),r("div.fields",null,n==="swiss"&&E(s("Rounds"),r("i\
nput",{name:"rounds",type:"number",min:1,max:32,placeholder:s("To suit the field")})),n==="arena"&&E(s("For how long"),D(
{name:"duration_s",value:String(Ye)},Ha(Bm))),E(s("Break between matches"),D({name:"break_s",value:String(Fa[0])},[[0,s(
"No break")],...Ha(Fa)])))],m=()=>[E(s("Start time"),r("input",{name:"starts_at",type:"datetime-local",oninput:l(p=>o=p)}),
s("Leave it empty to start by hand.")),o&&E(s("Repeat"),D({name:"repeat_every_s"},[["",s("Only once")],[Ye,s("Every hour")],
[ye,s("Every day")],[7*ye,s("Every week")]]))];return{title:()=>s("Host a tournament"),view:()=>r("div.page.narrow",null,
r("h1",null,s("Host a tournament")),r("form.panel.column",{onsubmit:Y(c)},E(s("The tournament's name"),Zt({maxlength:80,
autocomplete:"off"})),u(),h(),m(),a(),Object.keys(t.options).length>0&&r("div.column",{key:t.id},i()),ut("rated",s("Rate\
d: the result changes your rating"),!1),ut("private",s("Private: only for those with its link"),!1),r("button.primary",null,
s("Open the tournament"))))}}var Va={buchholz:[s("Rivals"),s("Rivals: the points of those whom a player has met (Buchholz).")],sonneborn_berger:[s("B\
eaten"),s("Beaten: the points of those whom they have beaten (Sonneborn-Berger).")],wins:[s("Wins"),s("Wins: tables won \
alone.")],round:[s("Round"),s("Whoever came further ranks higher.")],place:[s("Place"),s("Within a round, the place at t\
he table counts. A level table goes by its scores, and then by rating at joining.")]},so=e=>it(e,{maximumFractionDigits:2}),
io=(e,t)=>r("a",{href:`#/players/${e}`},r("bdi",null,j(t))),Wa=()=>[" ",r("span.tag",null,s("program"))];function Ya({tournament:e,
standings:t}){let n=t.filter(({rank:o,status:i})=>o<=3&&!["removed","banned"].includes(i));return e.status==="finished"&&
r("ol.podium",{"aria-label":s("Podium")},n.slice(0,8).map(({rank:o,player:i,name:a,is_bot:l})=>r("li",{key:i,class:`plac\
e-${o}`},r("b",null,Nt(o)),r("span",null,io(i,a),l&&Wa()))))}function ja(e){let{tournament:t,standings:n}=e,o=t.round>0,
i=o?Object.keys(n[0]?.tie_breaks??{}):[],a=o&&t.format!=="knockout",l=t.host===k()?.id&&!ft(t),c=h=>r("th.number",{scope:"\
col"},h),u=({rank:h,player:m,name:p,status:f,is_bot:w,points:x,tie_breaks:b})=>r("tr",{key:m,class:m===k()?.id&&"you"},o&&
r("td.number",null,h),r("th",{scope:"row"},l&&!["removed","deleted"].includes(f)&&Fm(e,m,p),io(m,p),w&&Wa(),Ce[f]&&r("sm\
all",null,Ce[f])),a&&r("td.number",null,r("b",null,so(x))),i.map(A=>r("td.number.soft",null,A==="place"&&!b[A]?"–":so(
b[A]))));return r("section.panel.column",null,r("h2",null,o?s("Standings"):s("Players")),n.length===0?r("p.soft",null,s(
"Nobody has joined yet.")):r("div.scrolls",{tabindex:0,role:"group","aria-label":s("Standings")},r("table.standings",null,
o&&r("thead",null,r("tr",null,c("#"),r("th",{scope:"col"},s("Player")),a&&c(s("Points")),i.map(h=>c(Va[h][0])))),r("tbod\
y",null,n.map(u)))),e.hasMoreStandings&&r("button",{onclick:v(()=>e.showMoreStandings())},s("Show more")),o&&r("small",null,
[...a?Dm:[],...i.map(h=>Va[h][1])].join(" ")))}var Dm=[s("A match gives the share of its rivals that a player has beaten\
, with a tie as half. A bye gives 1."),s("Ties go by the next columns, in their order.")];function Fm(e,t,n){async function o(){
let a=s("They cannot come back, and rank last. A match that they are playing goes on.");await ot(s("Remove {name}?",{name:n}),
a,s("Remove"))&&e.take(await N("DELETE",`${e.path}/players/${t}`))}let i=s("Remove {name}",{name:n});return r("button.qu\
iet",{"aria-label":i,title:i,onclick:v(o)},"×")}var Ua=100,Hm={waiting:s("Not started"),walkover:s("Walkover"),void:s("Does not count as played"),cancelled:s("Does not \
count as played")},je=({players:e})=>e.includes(k()?.id);function Ga(e){let{round:t,tournament:n}=e;if(!t)return null;let o=t.
tables.map((a,l)=>({...a,at:l}));o.sort((a,l)=>Number(je(l))-Number(je(a)));let i=(a,l,c)=>r("button",{"aria-label":l,title:l,
disabled:a<1||a>n.round,onclick:v(()=>e.showRound(a))},c);return r("section.panel.column",null,r("header.row.apart",null,
r("h2",null,s("Round {round}",{round:t.round})),n.round>1&&r("div.row",null,i(t.round-1,s("Earlier round"),"‹"),i(t.round+
1,s("Later round"),"›"))),r("ol.pairings",null,o.slice(0,Ua).map(a=>qm(e,a))),o.length>Ua&&r("small",null,s("The downl\
oad has all the other tables.")),t.byes.length>0&&r("p",null,s("Sitting out: {names}",{names:Ft(t.bye_names.map(j))})))}
function qm(e,t){let{tournament:n,round:o}=e,a=t.match_url&&(!n.private||je(t))&&C(t),l=t.status!=="running"?s("See the \
match"):je(t)?s("Play"):s("Watch"),c=o.round===n.round||n.format==="arena",u=n.host===k()?.id&&n.status==="running"&&c;async function h(){
let p=s("Its result here is dropped, and the same players get a new match.");await ot(s("Play this table again?"),p,s("P\
lay it again"))&&e.take(await O(`${e.path}/replay`,{match:t.match}))}let m=(p,f)=>r("div.row.apart.seat-row",null,r("spa\
n",null,et(f,j(t.names[f]))," ",t.absent.includes(p)&&r("small",null,Ce.absent)),t.points&&r("b",null,so(t.points[f])));
return r("li",{key:`${o.round} ${t.at}`,class:je(t)&&"you"},r("div.row.apart",null,r("small",null,[s("Table {number}",{number:t.
at+1}),Hm[t.status]].filter(Boolean).join(" · ")),r("div.row",null,u&&t.match&&t.points&&r("button.quiet",{onclick:v(h)},
s("Play it again")),a&&r("a.button.quiet",{href:a},l))),t.players.map(m))}async function Ka(e){let{parts:t,query:n,signal:o}=e,[i]=t;if(!i||i==="new")return i?qa(e):js(e);let a=await oo.open(i,n.
get("code"),o),l=()=>R.matches.find(m=>m.tournament===i&&!m.has_left),c;function u(){let{me:m,host:p}=a.tournament;return p!==
k()?.id&&(!m||m.status==="removed")?null:(c??=new vt(i,o,{isPolled:!0}),c.isThere&&r("section.panel.column",null,r("h2",
null,y("noun","Chat")),c.view()))}function h(){let{tournament:m}=a,{name:p,game:f,format:w,players:x,next:b,invitation_code:A}=m,
[P,S]=[l(),$a(m,!!l())],q=[L(f),Rt[w].name,s("Tables of {size}",{size:x}),wn(m)];return r("section.panel.column.covered.\
slim",null,lt(f),r("header.row.apart",null,r("h1",null,r("bdi",null,p)),r("span.tag.urgent",{role:"status"},yn(m))),r("p\
.soft",null,q.join(" · ")),r("small",null,F("Hosted by {name}",{name:io(m.host,m.host_name)})),Lt(m),Ya(a),Ko(m)&&r("p",
null,!ft(m)&&[Rt[w].about," "],Ko(m)),S&&r("p.caution",{role:"status"},S),P&&r("a.button.primary",{href:C(P)},s("Go to y\
our match")),Da(a),!ft(m)&&kr(T(`#/tournaments/${i}`,{code:A})),r("div.row.apart",null,b&&r("a",{href:T(`#/tournaments/${b}`,
{code:A})},s("The next of this series")),m.round>0&&r("a",{href:a.url("/export",{format:"csv"}),download:""},s("Download\
 all results"))))}return{title:()=>a.tournament.name,view:()=>r("div.page",null,r("div.halves.tournament",null,r("div.co\
lumn",null,h(),u()),r("div.column",null,ja(a),Ga(a))))}}var xr=matchMedia("(prefers-color-scheme: dark)");function za(){document.documentElement.dataset.theme=W("theme")??"",g()}
var Qa=()=>W("theme")?W("theme")==="dark":xr.matches;function Vm(){let e=!Qa();Q("theme",e===xr.matches?null:e?"dark":"l\
ight"),za()}document.documentElement.dataset.theme=W("theme")??"";xr.addEventListener("change",za);function Ja(){let e=k(),
t=R.matches.filter(o=>o.your_turn&&!location.hash.includes(o.id)),n=(o,i,a)=>r("a",{href:o,class:a,"aria-current":location.
hash.startsWith(o)?"page":null},i);return r("header.beam",null,r("a.brand.abridged",{href:"#/","aria-label":s("meadhall:\
 the hall")},r("img",{src:"/client/icon.svg",alt:""}),r("span",null,"meadhall")),r("nav",{"aria-label":s("Main")},t.length>
0&&r("a.your-turn",{href:C(t[0])},y("short","Your turn")," ",r("b",null,t.length)),Wm(),n("#/stats",[Ym(),r("span",null,
s("Statistics"))],"to-statistics"),e?n("#/account",r("bdi",null,e.name||s("Account")),"abridged"):n(ee(),y("heading","Si\
gn in")),Zr(),r("button.quiet",{"aria-label":s("Dark theme"),title:s("Light or dark"),"aria-pressed":Qa(),onclick:Vm},jm())))}
function Wm(){let e=os(),t=e?s("People: {count} new",{count:e}):s("People");return r("a.to-people",{href:"#/people","ari\
a-label":t,title:t,"aria-current":location.hash==="#/people"?"page":null},r("svg",{viewBox:"0 0 22 20",width:22,height:20,
"aria-hidden":!0,fill:"currentColor"},r("circle",{cx:8,cy:6,r:3.6}),r("circle",{cx:16,cy:7,r:2.8}),r("path",{d:"M1 18a7 \
7 0 0 1 14 0zM16.5 18a8.5 8.5 0 0 0-2.3-6.2A5.2 5.2 0 0 1 21.5 18z"})),Ae(e))}var Ym=()=>r("svg",{viewBox:"0 0 20 20",width:20,
height:20,"aria-hidden":!0,fill:"currentColor"},r("path",{d:"M2 18v-7h4v7zM8 18V3h4v15zM14 18V7h4v11z"}));function jm(){
return r("svg",{viewBox:"0 0 20 20",width:20,height:20,"aria-hidden":!0,fill:"currentColor"},r("circle",{cx:10,cy:10,r:8,
fill:"none",stroke:"currentColor","stroke-width":2}),r("path",{d:"M10 2a8 8 0 0 1 0 16z"}))}var Xa=()=>r("footer",null,F(
"All that these pages do, they do through {api}.",{api:r("a",{href:"/docs",hreflang:"en"},s("the public API"))}));var Um=new Map(Object.entries({"":Gs,account:ks,admin:async e=>(await import("./console-MEFOKWL5.js")).open(e),chats:_s,
email:As,games:Ls,match:ma,notifications:ha,people:pa,players:_a,queue:Ta,replay:Aa,"sign-in":It,stats:Ia,tables:Ra,tournaments:Ka})),
el={title:()=>"",view:()=>r("p.loading",{role:"status"},s("One moment…"))},Gm=["match_not_found","table_not_found","to\
urnament_not_found","token_required"],_r=el,nl=0,Za=new AbortController;async function Tr(){Za.abort();let{signal:e}=Za=
new AbortController,[t,n]=location.hash.slice(2).split("?"),[o,...i]=t.split("/"),a=i.every(l=>/^[\w-]*$/.test(l))&&Um.get(
o);Sr(a?el:tl(s("There is no such page.")));for(let l=1;a&&!e.aborted;l++)try{await Fr();let c=await a({parts:i,query:new URLSearchParams(
n),signal:e});return e.aborted||Sr(c)}catch(c){if(e.aborted)return;let u=Xt(c),h=c instanceof $&&Gm.includes(c.code);if(Sr(
tl(lo(c)?s("{trouble} Trying again…",{trouble:u}):u,h)),!lo(c))return;await Jt(Nr(l,c.retryAfterS),e)}}function Sr(e){
_r=e,nl+=1,g()}function tl(e,t=!1){return{title:()=>"",view:()=>r("div.page.narrow",null,r("section.panel.column",null,r(
"h1",null,s("This page cannot be shown")),r("p",{role:"alert"},e),r("div.row",null,r("a.button.primary",{href:"#/"},s("B\
ack to the hall")),t&&te()&&r("a.button",{href:ee()},s("Sign in")),r("button",{onclick:()=>location.reload()},s("Reload")))))}}
function Km(e){scrollTo(0,0),(document.activeElement===document.body||document.activeElement?.closest(".beam"))&&e.focus(
{preventScroll:!0})}function zm(){return document.title=[_r.title(),"meadhall"].filter(Boolean).join(" · "),[Ja(),ps(),
r("main",{key:nl,tabindex:-1,mounted:Km},_r.view()),Xa(),Lr(),Rr()]}document.querySelector("meta[name=description]")?.setAttribute(
"content",s("Board games with hidden information, against friends or bots."));addEventListener("hashchange",Tr);Br(e=>{_o(),
bo(),(e||k()&&location.hash.startsWith("#/match/"))&&Tr()});_o();Cr(document.getElementById("app"),zm);Tr().then(Xr).then(
Xe).then(bo);
