import{$ as te,A as V,Aa as ne,B as ze,Ba as Je,C as $,Ca as C,D as Cr,Da as yt,E as Jt,Ea as lt,F as T,Fa as z,G as Ir,
Ga as Ct,H as w,Ha as Xe,I as Ht,Ia as Wr,J as I,Ja as Yr,K as M,Ka as j,L as Lr,La as J,M as Xt,Ma as jr,N as Rr,Na as bt,
O as v,Oa as Ur,P as Y,Pa as Wt,Q as E,Qa as tt,R as D,S as ut,T as Zt,U as xe,V as Pt,W as G,X,Y as nt,Z as Br,_ as k,a as rl,
aa as ee,b as r,ba as mo,c as Ge,ca as $r,d as Ar,da as qt,e as Or,ea as Dr,f as W,fa as ho,g as Q,ga as K,ha as ct,i as St,
ia as q,j as Mr,ja as gt,k as Pr,ka as Nt,l as ke,la as ht,m as s,ma as Fr,n as _,na as Se,o as y,oa as Vt,p as F,pa as Qe,
q as Ft,qa as wt,r as Nr,ra as mt,s as st,sa as it,ta as Hr,u as Ke,ua as Z,v as B,va as L,w as uo,wa as pt,x as N,xa as qr,
y as d,ya as Vr,z as O,za as at}from"./chunk-OYGGZKUB.js";var po="/service-worker.js",sl,fo=null;addEventListener("beforeinstallprompt",t=>go(t));addEventListener("appinstalled",
()=>go(null));function go(t){fo=t,w()}var Ze=()=>sl??=il().catch(()=>null);async function il(){let t=navigator.serviceWorker;
if(!t)return null;t.addEventListener("message",({data:n})=>location.hash=n.goTo),t.startMessages();let e=window.trustedTypes?.
createPolicy("worker",{createScriptURL:()=>po});return await t.register(e?.createScriptURL(po)??po),Pr||al().catch(()=>{}),
t.ready}async function al(){let t={language:St,title:s("No connection"),text:s("This page tries again by itself.")};await(await caches.
open("meadhall")).put("/offline-words",Response.json(t))}function Gr(){if(!fo)return null;let t=async()=>{await fo.prompt(),
go(null)};return r("section.panel.column",null,r("h2",null,s("The hall as an app")),r("p.soft",null,s("It gets an icon a\
nd a window of its own.")),r("button",{onclick:v(t)},s("Install the app")))}var yo=null,wo=!1,_e=async t=>yo=await d("/v1/notices",{signal:t});function oe(){return!yo&&!wo&&_e().then(w,()=>setTimeout(
()=>wo=!1,5e3)),wo=!0,yo}function Kr(){let t=oe();return t&&!t.push_key&&!t.email?null:r("section.panel.column",null,r("\
h2",null,s("Notifications")),r("p.soft",null,s("Hear of your turn while the hall is closed.")),r("a.button",{href:"#/not\
ifications"},s("Choose how you are told")))}function tn(){let t=W("notices seen")?null:oe();return(t?.push_key||t?.email)&&
r("small",null,s("Hear of your turn while the hall is closed.")," ",r("a",{href:"#/notifications"},s("Choose how you are\
 told")))}var bo="/v1/me/push-subscriptions",vo=async()=>"Notification"in window&&(await Ze())?.pushManager||null;async function zr(t){
let e=await t.getSubscription();return e&&(await V(bo)).find(({endpoint:n})=>n===e.endpoint)}async function en(){let t=await vo();
return t?Notification.permission==="denied"?"denied":await zr(t)?"on":"off":isSecureContext?"unsupported":"insecure"}async function Qr(t){
await Notification.requestPermission()==="granted"&&(await Xr(t),Q("push",k()?.id))}async function Jr(){let t=await vo(),
e=t&&await zr(t);e&&await N("DELETE",`${bo}/${e.id}`),Q("push",null),await(await t?.getSubscription())?.unsubscribe()}async function ko(){
let t=k();if(!(!t||W("push")!==t.id||window.Notification?.permission!=="granted"))try{let{push_key:e}=await _e();e&&k()?.
id===t.id&&await Xr(e)}catch{}}async function Xr(t){let e=await vo();if(!e)return;let n=Uint8Array.from(atob(t.replaceAll(
"-","+").replaceAll("_","/")),l=>l.charCodeAt(0)),o=await e.getSubscription(),i=o?.options.applicationServerKey;i&&new Uint8Array(
i).join()!==n.join()&&await o.unsubscribe();let a=await e.subscribe({userVisibleOnly:!0,applicationServerKey:n});await O(
bo,a.toJSON())}var nn=new Map;addEventListener("hashchange",()=>nn.clear());addEventListener("input",({target:t})=>{!t.name||t.type==="\
password"||!t.closest("main")||(nn.delete(t.name),nn.set(t.name,t.type==="checkbox"?t.checked:t.value))});async function Zr(){
for(let[t,e]of Ar??[]){let o=[...document.getElementsByName(t)].find(i=>i.type!=="radio"||i.value===e);if(o){o.type==="r\
adio"||o.type==="checkbox"?o.checked=e!==!1:o.value=String(e);for(let i of["input","change"])o.dispatchEvent(new Event(i,
{bubbles:!0}));await null}}}async function ll(){let t=await G(s("Language"),()=>[Object.entries(Mr).map(([n,o])=>r("butt\
on",{name:"language",value:n,lang:n,translate:"no",class:n===St&&"primary","aria-current":n===St,autofocus:n===St},o)),X()]);
if(!t)return;Q("language",t.language);let e=new URL(location.href);e.searchParams.delete("lang"),t.language!==St&&Or(e,nn)}
var ts=()=>r("button.quiet",{"aria-label":s("Language"),title:s("Language"),"aria-haspopup":"dialog",onclick:ll},r("svg",
{viewBox:"0 0 20 20",width:20,height:20,"aria-hidden":!0,fill:"none",stroke:"currentColor"},r("circle",{cx:10,cy:10,r:8,
"stroke-width":1.6}),r("path",{d:"M10 2c-5 4-5 12 0 16c5-4 5-12 0-16M2.5 7.3h15M2.5 12.7h15","stroke-width":1.3})));var et={friends:[],chats:[]},es=(t,e)=>Ct(async()=>{let n=k()?.id,o=n?await V(e):[];n===k()?.id&&(et[t]=o),w()}),_t=es("\
friends","/v1/me/friends"),Tt=es("chats","/v1/me/chats?unread=true");function ns(){Object.assign(et,{friends:[],chats:[]})}
var Yt=t=>et.friends.find(e=>e.id===t),os=t=>et.chats.find(e=>e.id===t)?.unread??0,rs=()=>et.friends.filter(({status:t})=>t===
"asking").length+et.chats.length;async function on(t,e){let n=e?.message?s("A moderator will see this message and those around it."):s("A moderator will \
see what you two have lately written to each other.");for(let o="";;){let i=await G(s("Report {name}",{name:t.name}),()=>[
E(s("What happened?"),r("textarea",{name:"reason",required:!0,maxlength:1e3,rows:3,autofocus:!0,value:o}),n),ut("block",
s("Block this player too"),!1),X(r("button.primary",null,s("Send the report")))]);if(!i)return!1;if(o=i.reason.trim(),!!o){
try{await O("/v1/reports",{player:t.id,reason:o,...e})}catch(a){M(a);continue}return I({text:s("Thank you. A moderator w\
ill look at it.")}),i.block&&await is(t),!!i.block}}}async function ss(t){let e=s("You two will no longer be paired, sha\
re a table, or see each other's messages. They get no notice, but may work it out from what is refused."),n=await nt(s("\
Block {name}?",{name:t.name}),e,s("Block"));return n&&await is(t),n}async function is(t){await N("PUT",`/v1/me/blocks/${t.
id}`),await Promise.all([_t(),Tt()])}var cl=1e3,ul=500,ml=40,Te=new Set,vt=class{messages=[];isThere=!1;#t=!1;#e="";#n=null;#o={};constructor(e,n,{isPolled:o=!1,
authorView:i}={}){this.id=e,this.signal=n,this.path=`/v1/chats/${e}`,this.authorView=i,this.catchUp=Ct(async()=>this.#s(
await V(this.#r(),{signal:n}))),Te.add(this),n.addEventListener("abort",()=>Te.delete(this)),document.addEventListener("\
visibilitychange",()=>this.#a(),{signal:n}),this.loaded=this.catchUp(),o&&this.loaded.then(()=>Xe(()=>this.#r(),n,({items:a})=>this.#s(
a)).catch(()=>{}))}get isInView(){return this.#t&&!document.hidden}bringIntoView(){this.#n?.parentElement?.scrollIntoView(
{block:"center"})}view(e){return this.#o.of!==this.messages&&(this.#o={of:this.messages,view:this.#c()}),r("div.chat",null,
this.#o.view,e?r("small",null,e):this.#m())}#r(){return T(`${this.path}/messages`,{after:this.messages.at(-1)?.id??"0"})}#s(e){
let n=this.#n,o=!n||n.scrollHeight-n.scrollTop-n.clientHeight<ml,i=e.filter(({id:a})=>a>(this.messages.at(-1)?.id??""));
i.length&&(this.messages=[...this.messages,...i].slice(-ul)),this.isThere=!0,this.#a(),i.length&&(o||i.at(-1)?.from===k()?.
id)?Ht(()=>this.#i()):w()}#i(){this.#n?.scrollTo(0,this.#n.scrollHeight)}#a(){let e=this.messages.at(-1)?.id;!e||e===this.#e||
!this.isInView||(this.#e=e,N("PUT",`${this.path}/read`,{message:e}).then(Tt,()=>this.#e=""))}#l(e){this.#n=e,this.#i();let n=new IntersectionObserver(
o=>{this.#t=!!o.at(-1)?.isIntersecting,this.#a()},{threshold:.6});n.observe(e),this.signal.addEventListener("abort",()=>n.
disconnect())}#c(){return r("div.messages",{role:"log","aria-label":s("Messages"),tabindex:0,mounted:e=>this.#l(e)},this.
messages.length?this.messages.map(e=>this.#u(e)):r("small",null,s("Nobody has written yet.")))}#u(e){let n=e.from===k()?.
id,o=j(e.name),i=async()=>{await on({id:e.from,name:o},{message:e.id})&&(this.messages=this.messages.filter(({from:l})=>l!==
e.from))};return r("div.message",{key:e.id,class:n&&"own-message"},r("div.byline",null,r("a.abridged",{href:`#/players/${e.
from}`},this.authorView?.(e)||r("bdi",null,o)),r("time",{datetime:e.at},pl(e.at)),!n&&r("button.quiet",{"aria-label":s("\
Report this message"),title:s("Report this message"),onclick:v(i)},fl())),r("p",{dir:"auto",translate:"no"},e.text))}#m(){
return r("form",{onsubmit:Y(async({text:n},o)=>{if(!n.trim())return;await O(`${this.path}/messages`,{text:n}).catch(hl);
let i=o.elements.namedItem("text");i.value.startsWith(n)&&(i.value=i.value.slice(n.length)),this.catchUp()})},r("input",
{name:"text",dir:"auto",maxlength:cl,autocomplete:"off",enterkeyhint:"send","aria-label":s("Your message"),placeholder:s(
"Your message")}),r("button",null,s("Send")))}};async function hl(t){if(!(t instanceof $&&t.code==="muted"))throw t;let n=new Date(
(await d("/v1/me")).muted_until).toLocaleString(ke,{dateStyle:"medium",timeStyle:"short"});throw new $(t.status,t.code,s(
"A moderator has muted you until {until}.",{until:n}))}function pl(t){let e=new Date(t).toLocaleTimeString(ke,{timeStyle:"\
short"});return new Date(t).toDateString()===new Date().toDateString()?e:`${wt(t)}, ${e}`}var fl=()=>r("svg",{viewBox:"0\
 0 16 16",width:14,height:14,"aria-hidden":!0,fill:"none",stroke:"currentColor","stroke-width":1.5},r("path",{d:"M3 15V2\
h10l-2.5 3.5L13 9H3"}));var as=90;function ls(){_t(),Tt();for(let t of Te)t.catchUp()}function cs(t){if(t.type==="chat_message")return dl(t);let e=t.
type.startsWith("friend_");e&&_t(),t.type==="renamed"&&d("/v1/me").then(qt,()=>{}),t.text&&I({text:t.text,href:e?"#/peop\
le":void 0,stays:!e})}function dl({chat:t,message:e}){let n=[...Te].find(l=>l.id===t);if(n?.catchUp(),!e||n?.isInView)return;
Tt();let o=[...e.text],i=o.length>as?`${o.slice(0,as).join("")}…`:e.text,a=s("{name}: {words}",{name:j(e.name),words:i});
I({text:a,href:n?location.hash:`#/chats/${t}`,onFollow:()=>n?.bringIntoView()})}var gl={id:"meadhall.moving",title:s("Making a move"),text:s("The bar under the board says what is asked. Touch somethin\
g with a coloured outline, or a button in the bar. Touch a dimmed thing to learn why it cannot be used, and ask for a hi\
nt if you are stuck."),when:({match:t})=>!!t.decision},xo="meadhall.other-side";async function rn(t,e){let n=await e.guide?.()??
{lessons:wl(t)},o={id:xo,title:s("The other side"),text:s("The other side plays quite differently, and has lessons of it\
s own."),when:({match:i,seat:a})=>!!i.result&&So(n,a)!==void 0};return{...n,lessons:[...n.lessons,gl,o]}}var So=({seats:t=[]},e)=>t[t.
indexOf(Number(e))+1],wl=t=>(t.how_to_play.length?t.how_to_play:[t.summary]).map((e,n)=>({id:`paragraph ${n}`,title:s("H\
ow to play"),text:e}));var yl={per_decision_s:7*86400},bl=25;async function Ee(t,e){let n=Z(t);await K();let o=location.hash,i=await rn(n,await import(`\
/client/games/${t}/board.js`)),{players:a=n.min_players,options:l}=i,c=e??i.seat??i.seats?.[0]??0,u=Array.from({length:a},
(p,f)=>f===c?"me":"bot:easy"),h=await O("/v1/tables",{game:t,seats:u,options:l,clock:yl,random_seating:!1,rated:!1,private:!0});
for(;h.status==="started"&&!h.match_url;)h=await d(`/v1/tables/${h.id}?wait=${bl}`);location.hash===o&&(location.hash=h.
match_url?`${C(h)}?guide`:yt(h))}var _o=()=>W("played")??[],re=t=>!_o().includes(t);function sn(t){let e=t.map(({game:n})=>n);e.some(re)&&Q("played",[...new Set(
[..._o(),...e])])}var an=t=>r("button",{class:re(t)&&"primary",onclick:v(()=>Ee(t))},s("Learn to play"));async function vl(){
let t=await G(s("Which game shall we teach you?"),()=>[it.map(({id:e,name:n,summary:o})=>r("button.game-choice",{name:"g\
ame",value:e},r("strong",null,n),r("small",null,o))),X()]);t&&await Ee(t.game)}var us=()=>!_o().length&&r("button.learn",
{"aria-haspopup":"dialog",onclick:v(vl)},s("Learn to play"));var jt=t=>t.length>1&&t.every(e=>e===1),To=(t,e)=>t.some((n,o)=>o!==e&&n===t[e]);function ln(t,e){if(!t)return s("Called\
 off");if(jt(t))return y("result","Draw");if(t[e]===1)return To(t,e)?s("Shared win"):s("Won");if(t.length===2)return s("\
Lost");let n=Nt(t[e]);return To(t,e)?s("Joint {place}",{place:n}):n}function ms(t,e){return t?jt(t)?s("Your match has en\
ded in a draw."):t[e]===1?To(t,e)?s("You share the win."):s("You have won your match."):t.length===2?s("You have lost yo\
ur match."):s("You have finished your match in place {place} of {seats}.",{place:t[e],seats:t.length}):s("Your match was\
 called off.")}var kl=["match_found","deadline_near","match_ended","rematch_offered","challenge_received","rival_away","match_annulled",
"tournament_started","tournament_bye","tournament_dropped","tournament_ended","table_cancelled","ticket_lapsed"],R={matches:[],
tables:[],tickets:[]},cn=new AbortController;function Eo(){if(cn.abort(),cn=new AbortController,Object.assign(R,{matches:[],
tables:[],tickets:[]}),ns(),!k())return;let{signal:t}=cn,e=Ke.followEvents(xl,{signal:t,isInBackground:()=>document.hidden||
!document.hasFocus()});e.subscribe(({connection:n,error:o})=>{n==="live"&&hs(),n==="failed"&&o instanceof $&&o.code==="b\
anned"&&I({text:o.detail,stays:!0})}),ze(e,t),addEventListener("focus",hs,{signal:t}),ot()}function hs(){ot(),ls()}function xl(t){
if(!t.game&&t.type!=="events_missed")return cs(t);ot();let e=[t.match,t.table,t.ticket,t.tournament].some(ps),n=t.type===
"match_found";n&&t.live&&ps(t.tournament)&&(location.hash=C(t));let o=n&&t.table&&!R.tables.some(({id:i})=>i===t.table);
if(kl.includes(t.type)&&!e&&!o){let i=Sl(t),a=t.type==="match_ended"?ms(t.result.ranks,t.seat):t.text,l=n&&t.live;I({text:s(
"{game}: {news}",{game:L(t.game),news:a}),href:i,stays:l})}}var ps=t=>t&&location.hash.includes(t);function Sl(t){return t.
match_url?C(t):t.tournament?`#/tournaments/${t.tournament}`:t.table&&`#/tables/${t.table}`}async function un(){let[t,e]=await Promise.
all(["/v1/me/tables","/v1/queue"].map(n=>V(n)));await Promise.allSettled([...t.map(({id:n})=>O(`/v1/tables/${n}/leave`)),
...e.map(({id:n})=>N("DELETE",`/v1/queue/${n}`))])}var ot=Ct(async()=>{if(!k())return;let{signal:t}=cn,[e,n,o]=await Promise.
all(["/v1/me/matches","/v1/me/tables","/v1/queue"].map(i=>V(i,{signal:t})));Object.assign(R,{matches:e,tables:n,tickets:o}),
sn(e),w()});async function Ao({id:t}){let e=await N("DELETE",`/v1/queue/${t}`);return R.tickets=R.tickets.filter(n=>n.id!==t),ot(),e.
status==="matched"&&I({text:s("Too late to stop: a match had just been found.")}),e}function fs(){let t=R.tickets.filter(
({id:e})=>!location.hash.includes(e));return r("div.searches",{"aria-live":"polite"},t.map(e=>r("p",{key:e.id},r("a",{href:`\
#/queue/${e.id}`},s("Still looking for a match of {game}…",{game:L(e.game)})),r("button",{onclick:v(()=>Ao(e))},s("Sto\
p looking")))))}var ds=8,Oo=()=>[Pt(s("New password"),"password","new-password",{minlength:ds,placeholder:s("8 characters or more")}),r(
"button.primary",null,s("Save the password"))];function gs({username:t,guest:e},n){function o(l,c,...u){let m=Y(async(h,p)=>{
await n({username:t??"",...h},c);for(let f of p.querySelectorAll("input"))f.type==="password"&&(f.value="")});return r("\
form.panel.column",{key:l,onsubmit:m},u)}let i=s("Your password is saved."),a=Oo();if(e){let l=oe()?.email?s("Only this \
browser knows you. Add a password to sign in elsewhere. Only a confirmed e-mail address can reset it."):s("Only this bro\
wser knows you. Add a password to sign in elsewhere. It cannot be reset, so keep it safe."),c=r("h2",null,s("Play on oth\
er devices"));return o("password",i,c,r("p.soft",null,l),xe(),a)}return t?[o("username",s("Your username is saved."),r("\
h2",null,s("Change your username")),r("p.soft",null,s("You sign in with it, and nobody else sees it. Your devices stay s\
igned in.")),xe(t),Pt(s("Your password"),"password","current-password",{minlength:ds}),r("button",null,s("Save the usern\
ame"))),o("password",i,r("h2",null,s("Change your password")),r("p.soft",null,s("A new password signs your other devices\
 out.")),Pt(s("Current password"),"current_password","current-password"),a)]:null}function ws(t){function e({target:n}){N("PATCH","/v1/me",{hide_presence:n.checked}).catch(o=>{n.checked=!n.checked,M(o)})}
return r("section.panel.column",null,r("h2",null,s("Privacy")),r("p",null,F("Friends find you by searching for {name}.",
{name:r("strong",null,r("bdi",null,t.name),` ${t.tag}`)})),r("label.tick",null,r("input",{type:"checkbox",checked:t.hide_presence,
onchange:e}),s("Hide from everybody that I am online")),r("button",{onclick:v(_l)},s("Download all my data")))}async function _l(){
let t=new Blob([JSON.stringify(await d("/v1/me/export"),null,2)],{type:"application/json"}),e=Object.assign(document.createElement(
"a"),{href:URL.createObjectURL(t),download:"meadhall.json"});e.click(),setTimeout(()=>URL.revokeObjectURL(e.href),6e4)}var Mo=86400,Tl=7,[bs,vs]=["/v1/me/away","/v1/me/auto-play"];async function ks(t){let[e,{auto_play:n}]=await Promise.all(
[d(bs,{signal:t}),d(vs,{signal:t})]),o=[El(e),Ol(n)];return()=>o.map(i=>i())}var ys=t=>Math.floor(B()/6e4)*6e4+t*Mo*1e3;
function El(t){let e=Math.min(Tl,Math.max(1,Math.floor(t.left_s/Mo)));async function n(a,l){t=await N(a,bs,l),ot()}function o(){
let a=t.until?Math.max(0,Date.parse(t.until)-B())/1e3:0,l=Math.floor((t.left_s+a)/Mo),c=u=>{e=Number(u.target.value),w()};
return l>0&&r("form.column",{onsubmit:Y(()=>n("PUT",{until:new Date(ys(e)).toISOString()}))},E(s("Days away, from now"),
r("input",{type:"number",min:1,max:l,required:!0,value:e||"",oninput:c}),e>=1&&e<=l&&s("Away until {time}",{time:mt(ys(e))})),
r("button",null,t.until?s("Change the return"):s("Take time away")))}let i=()=>({left:ht(t.left_s,2),whole:ht(t.allowance_s,
2)});return()=>!!(t.allowance_s||t.until)&&r("section.panel.column",null,r("h2",null,s("Time away")),r("p",null,s("While\
 you are away your clock stands still in slow matches, and your rivals see until when.")),t.until&&[r("p",{role:"status"},
r("strong",null,s("You are away until {time}",{time:mt(t.until)}))),r("button.primary",{onclick:v(()=>n("DELETE"))},s("C\
ome back now"))],Al(t.unpaused),o(),r("small",null,s("Left: {left}, of {whole} in any twelve months. If you come back ea\
rly, you keep the rest.",i())))}function Al(t){let e=R.matches.filter(({id:n})=>t.includes(n));return e.length>0&&r("div\
.caution.column",null,_("Time away does not stop your clock in this match:","Time away does not stop your clock in these\
 matches:",{count:e.length}),e.map(n=>r("a",{key:n.id,href:C(n)},L(n.game))))}function Ol(t){function e({target:n}){N(n.
checked?"PUT":"DELETE",vs).catch(o=>{n.checked=!n.checked,M(o)})}return()=>r("section.panel.column",null,r("h2",null,s("\
When you have no choice")),r("label.tick",null,r("input",{type:"checkbox",checked:t,onchange:e}),s("In slow matches, pla\
y my only possible action for me")),r("small",null,s("This gives something away. An answer that comes at once tells your\
 rivals that you had no choice, such as no card to defend with. One that does not come tells them that you have a choice\
.")))}async function Po(t,e,n){let o=/Mobi/.test(navigator.userAgent)?"A phone":"A computer",i=await O("/v1/tokens",{...t,label:o});
k()?.guest&&await un(),n.aborted||location.replace(e),Dr(i)}async function It({query:t,signal:e}){let n=`#/${t.get("then")??
""}`;k()&&qt(await d("/v1/me",{signal:e}));let o=()=>r("div.page.narrow",null,r("form.panel.column",{onsubmit:Y(i=>Po(i,
n,e))},r("h1",null,y("heading","Sign in")),Ml(),xe(),Pt(s("Password"),"password","current-password"),r("button.primary",
null,s("Sign in")),oe()?.email&&r("p",null,r("a",{href:"#/email/forgot"},s("Forgot your password?"))),!k()&&r("p.soft",null,
F("New here? {link}. You can add a password later.",{link:r("a",{href:n},t.has("then")?s("Go on as a guest"):s("Just pic\
k a game"))}))));return te()||location.replace(n),{title:()=>y("heading","Sign in"),view:o}}function Ml(){let t=k();if(!t?.
guest)return null;let e=R.matches.filter(n=>!n.has_left).length;return r("div.column.caution",null,r("p",null,F("You are\
 here as the guest {name}. The guest's matches and ratings do not move to your account. This browser returns to them whe\
n you sign out.",{name:r("bdi",null,t.name)})),e>0&&r("strong",null,_("The clock goes on in the guest's {count} running \
match.","The clocks go on in the guest's {count} running matches.",{count:e})),R.tables.length+R.tickets.length>0&&r("p",
null,s("The guest leaves all open tables, and stops looking for matches.")))}var Pl=new Map([["A phone",s("A phone")],["A computer",s("A computer")]]);async function xs(t){if(!k())return It(t);let{
signal:e}=t,[n,o]=await Promise.all([d("/v1/me",{signal:e}),V("/v1/tokens",{signal:e})]),i=await ks(e);async function a(h){
n=await N("PATCH","/v1/me",h),qt(n),I({text:s("Your name is saved.")})}async function l(h,p){let f=await V("/v1/tokens");
n=await N("PUT","/v1/me/password",h),qt(n),o=await V("/v1/tokens");let g=o.length<f.length;I({text:g?`${p} ${s("Your oth\
er devices are signed out.")}`:p})}async function c(h){let p=s("You have no password, so you could never come back to yo\
ur matches and ratings.");if(h.current&&n.guest){if(!await nt(s("Sign out for good?"),p,s("Sign out")))return;await un()}
await N("DELETE",`/v1/tokens/${h.id}`),o=o.filter(f=>f!==h),h.current&&ho()}async function u(){let h=s("You resign your \
running matches, your name is taken off all the others, and your messages are erased. This cannot be undone.");await nt(
s("Delete your account?"),h,s("Delete it"))&&(await N("DELETE","/v1/me"),ho())}return{title:()=>s("Your account"),view:()=>r(
"div.page.narrow",null,r("header",null,r("h1",null,s("Your account")),r("a",{href:`#/players/${n.id}`},s("Your ratings a\
nd history"))),n.guest&&r("p",null,F("You are here as a guest. Already have an account? {link}.",{link:r("a",{href:"#/si\
gn-in"},y("request","Sign in"))})),r("form.panel.column",{onsubmit:Y(a)},E(s("The name that others see"),Zt({value:n.name})),
r("button",null,s("Save the name"))),Kr(),gs(n,l),i(),ws(n),r("section.panel.column",null,r("h2",null,s("Where you are s\
igned in")),r("ul.benches",null,o.map(h=>r("li",{key:h.id},r("span",null,h.current?s("This browser"):Pl.get(h.label)??(h.
label||s("Another device")),r("br"),r("small",null,s("since {day}",{day:wt(h.created_at)}))),r("button",{onclick:v(()=>c(
h))},s("Sign out")))))),r("button.danger",{onclick:v(u)},s("Delete the account")))}}async function Ss(t,e){await K(),await N(t,`/v1/me/friends/${e.id}`),await _t()}function se(t){let[e,n]=["PUT","DELETE"].
map(o=>({onclick:v(()=>Ss(o,t))}));switch(Yt(t.id)?.status){case"friends":return r("a.button",{href:`#/chats/${t.id}`},y(
"verb","Write"),Oe(os(t.id)));case"asking":return[r("button.primary",e,s("Accept as a friend")),r("button.quiet",n,s("De\
cline"))];case"asked":return r("button.quiet",n,s("Withdraw the request"));default:return r("button",e,s("Add as a frien\
d"))}}function Ae(t){async function e(){let n=await G(s("Challenge {name} to which game?",{name:t.name}),()=>[it.map(o=>r(
"button.game-choice",{name:"game",value:o.id},o.name,r("small",null,ne(o)))),X()]);n&&(location.hash=`#/games/${n.game}?\
with=friends&against=${t.id}`)}return r("button",{onclick:v(e)},y("verb","Challenge"))}var Co=t=>N("DELETE",`/v1/me/bloc\
ks/${t.id}`);function _s(t,e,n){let o=!1;k()&&V("/v1/me/blocks",{signal:e}).then(u=>o=u.some(({id:m})=>m===t.id)).then(w,
()=>{});async function i(){let u=s("You can no longer write to each other. They are not told.");await nt(s("End your fri\
endship with {name}?",{name:t.name}),u,s("End the friendship"))&&await Ss("DELETE",t)}let a=v(()=>Co(t).then(()=>o=!1)),
l=v(async()=>o=await ss(t)),c=v(async()=>o=await on(t,n)||o);return()=>r("div.row",null,o?r("button",{onclick:a},s("Lift\
 the block")):[se(t),Ae(t)],Yt(t.id)?.status==="friends"&&r("button.quiet",{onclick:v(i)},s("End the friendship")),k()&&
[!o&&r("button.quiet",{onclick:l},s("Block")),r("button.quiet",{onclick:c},y("verb","Report"))])}var Oe=t=>t>0&&r("span.\
tag.urgent.count",null,t),ie=(t,e)=>r("span.presence",{class:t&&"there",role:e&&"img","aria-label":e,title:e});async function Ts(t){if(!k())return It(t);let{parts:e,signal:n}=t,[o]=e,{title:i,href:a,isPolled:l}=await Nl(o,n),c=new vt(
o,n,{isPolled:l});await Promise.all([c.loaded,_t()]),c.isThere||await d(`${c.path}/messages`,{signal:n});let u=o.startsWith(
"p-");return{title:()=>i,view:()=>{let m=Yt(o)?.status==="friends";return r("div.page.narrow",null,r("section.panel.colu\
mn.chat-page",null,r("header.row.apart",null,r("h1",null,a?r("a",{href:a},r("bdi",null,i)):i),m&&Ae({id:o,name:i})),c.view(
u&&!m?s("Only friends can write to each other."):null)),r("a",{href:"#/people"},s("All your friends and chats")))}}}async function Nl(t,e){
if(t.startsWith("p-"))return{title:j((await d(`/v1/players/${t}`,{signal:e})).name),href:`#/players/${t}`};if(t.startsWith(
"t-")){let o=await d(`/v1/tables/${t}`,{signal:e});return{title:L(o.game),href:yt(o)}}if(t.startsWith("n-"))return{title:(await d(
`/v1/tournaments/${t}`,{signal:e})).name,href:`#/tournaments/${t}`,isPolled:!0};let n=await d(`/v1/me/matches/${t}`,{signal:e}).
catch(()=>null);return n?{title:L(n.game),href:C(n)}:{title:s("Spectators' chat"),isPolled:!0}}var Io=(t="")=>E(s("E-mail address"),r("input",{name:"address",inputmode:"email",autocomplete:"email",autocapitalize:"no\
ne",spellcheck:"false",required:!0,maxlength:254,value:t})),Lo=t=>Y(async(e,n)=>{try{await t(e,n)}catch(o){if(!(o instanceof
$&&o.code==="invalid_request"&&"address"in e))throw o;I({text:s("That is not an e-mail address."),isError:!0})}});function Es({
address:t,verified:e},n,o){let i=Lo(async(c,u)=>{let m=await N("PUT","/v1/me/email",c);n&&(u.current_password.value=""),
o(m),I({text:m.verified?s("Your address is confirmed."):s("A link is on its way to you.")})}),a=async()=>{await N("DELET\
E","/v1/me/email"),o({address:null,verified:!1})},l=()=>F("Open the link that was sent to {address}. If none has come, s\
ave the address again.",{address:r("strong",null,t)});return r("form.panel.column",{onsubmit:i},r("h2",null,s("By e-mail")),
r("p.soft",null,s("No other player sees your address. With it you can also reset a forgotten password.")),t&&(e?r("p",null,
s("Your address is confirmed.")):r("p.caution",null,l())),Io(t??""),n&&Pt(s("Your password"),"current_password","current\
-password"),r("div.row",null,r("button",{class:!t&&"primary"},s("Save the address")),t&&r("button",{type:"button",onclick:v(
a)},s("Remove the address"))))}var As=["#/notifications",s("Choose how you are told")],Ro={forgot:{title:s("Forgot your password?"),about:s("If your ac\
count has a confirmed e-mail address, you can get a link to choose a new password."),fields:()=>[Io(),r("button.primary",
null,s("Send me a link"))],async act(t,e){return await O("/v1/email/reset-link",e),s("If that address belongs to an acco\
unt, a link is on its way. Look in your spam folder too.")},next:["#/sign-in",s("Sign in")]},reset:{title:s("Choose a ne\
w password"),about:s("A new password signs your other devices out."),fields:Oo,async act(t,{password:e},n){let{username:o}=await O(
"/v1/email/reset",{token:t,password:e});return await Po({username:o,password:e},"#/account",n),I({text:s("Your password \
is saved.")}),s("Your password is saved.")},next:["#/email/forgot",s("Ask for a new link")]},verify:{title:s("Confirm yo\
ur address"),about:s("Confirm it only if you gave it for your own account."),fields:()=>r("button.primary",null,s("Confi\
rm the address")),async act(t){return await O("/v1/email/verify",{token:t}),s("Your address is confirmed.")},next:As},unsubscribe:{
title:s("No more e-mail"),about:s("Your address stays, so that you can still reset your password."),fields:()=>r("button\
.primary",null,s("Stop all notices by e-mail")),async act(t){return await O(T("/v1/email/unsubscribe",{token:t})),s("You\
 will get no more notices by e-mail.")},next:As}};async function Os({parts:[t],query:e,signal:n}){let o=Object.hasOwn(Ro,
t)?Ro[t]:Ro.forgot,i="",a=Lo(async c=>{try{i=await o.act(e.get("token")?.slice(0,200)||"-",c,n)}catch(u){if(u.code!=="li\
nk_void")throw u;i=Xt(u)}});return{title:()=>o.title,view:()=>r("div.page.narrow",null,r("form.panel.column",{onsubmit:a},
r("h1",null,o.title),r("p",{role:"status"},i||o.about),i?r("a.button",{href:o.next[0]},o.next[1]):o.fields()))}}var Et=[{per_decision_s:60},{bank_s:300,increment_s:5},{bank_s:900,increment_s:10},{bank_s:3600,increment_s:15},{per_decision_s:86400},
{per_decision_s:259200},{per_turn_s:86400},{per_turn_s:259200}],[mn,Fo]=[Et[2],Et[7]],$o="own",Do="own turn",Cl=Et.slice(
0,4),Bo=3650*86400,Ms=t=>Cl.includes(Et[Number(t)]);function Me(t,{allowsAway:e=!0}={}){let n=String(Et.indexOf(t)),o=a=>{
n=a.target.value,w()},i=Et.map((a,l)=>[l,Vt(a)]);return()=>[E(s("Clock"),D({name:"clock",value:n,onchange:o},[...i,[Do,s(
"Hours a turn…")],[$o,s("Another…")]]),n in Et&&Qe(Et[Number(n)])),n===Do&&E(s("Hours for each turn"),r("input",{name:"\
hours",type:"number",min:1,max:Bo/3600,required:!0,value:12})),n===$o&&r("div.fields",null,E(s("Minutes each"),r("input",
{name:"minutes",type:"number",min:1,max:Bo/60,required:!0,value:10})),E(s("Seconds added a decision"),r("input",{name:"i\
ncrement",type:"number",min:0,max:Bo,required:!0,value:5}))),ut("allow_undo",s("Moves can be taken back"),!0),!Ms(n)&&ut(
"allow_away",s("Players may take time away"),e)]}function Il({clock:t,minutes:e,increment:n,hours:o}){return t===Do?{per_turn_s:Number(
o)*3600}:t===$o?{bank_s:Number(e)*60,increment_s:Number(n)}:Et[Number(t)]}var hn=t=>({clock:Il(t),...!t.allow_undo&&{allow_undo:!1},
...!t.allow_away&&!Ms(t.clock)&&{allow_away:!1}});var Ll=12,Rl={ms:1e3,s:1};function Ho(t,e){let n=it.find(({id:m})=>m===t)?.options[e]??{},[o,i]=[pt(t).options?.[e],pt(t).
choices?.[e]??{}],[,a,l]=!o&&n.type==="integer"&&/^(.+)_(ms|s)$/.exec(e)||[],c=Rl[n["x-unit"]??l],u=Bl(n,i,!!c);return{key:e,
name:o??ct(a??e),schema:n,choices:i,values:u,perSecond:c}}var Pe=t=>t.anyOf??[t];function Bl(t,e,n){let o=Object.keys(e);
if(t["x-all-labelled"]&&o.length)return o.map(a=>qo(t,a));let i=Pe(t).map(({enum:a,type:l,minimum:c,maximum:u})=>{if(a)return a;
if(l==="boolean")return[!0,!1];if(l==="null")return[null];let m=u-c+1;return l==="integer"&&m<=(n?1:Ll)?Array.from({length:m},
(p,f)=>c+f):null});return i.includes(null)?null:i.flat()}function qo(t,e){return t.type==="string"&&!t.enum?e:Pe(t).some(
({type:o})=>o==="array")&&!Pe(t).some(o=>o.enum?.includes(e))?e.split(/[\s,]+/).map(Ps):Ps(e)}function Ps(t){try{return JSON.
parse(t)}catch{return t}}var Vo=({values:t,schema:e},n)=>t?.length!==1&&!Object.entries(e["x-unless"]??{}).some(([o,i])=>n[o]===
i);function pn(t,e){let{choices:n,perSecond:o}=t;return Object.hasOwn(n,String(e))?n[String(e)]:Array.isArray(e)?e.map(i=>pn(
t,i)).join(", "):typeof e=="number"?o?s("{seconds} s",{seconds:e/o}):q(e):typeof e=="boolean"?e?s("Yes"):s("No"):e===null?
s("Automatic"):ct(String(e))}var fn=(t,e)=>Object.entries(e).flatMap(([n,o])=>{let i=Ho(t,n),a=s("{option}: {value}",{option:i.
name,value:pn(i,o)});return Vo(i,e)?[a]:[]});var Wo=t=>Object.keys(t.options).map(e=>Ho(t.id,e)),Yo=({key:t})=>`option ${t}`;function Ne(t){let e=Wo(t),n=Object.fromEntries(
e.map(({key:i,schema:a})=>[i,a.default]));function o(i){let a=Ns(i)?.map((u,m)=>m%2?r("em",null,u):u);if(!i.values){let u=i.
perSecond?s("{option}, in seconds",{option:i.name}):i.name;return E(u,$l(i),a)}let l=u=>{n[i.key]=JSON.parse(u.target.value),
w()},c=D({name:Yo(i),value:JSON.stringify(i.schema.default),onchange:l},i.values.map(u=>[JSON.stringify(u),pn(i,u)]));return E(
i.name,c,a)}return()=>e.map(i=>Vo(i,n)&&o(i))}var Ns=({schema:t,choices:e})=>t.description?.split("`").map((n,o)=>o%2?e[n]??
n:n);function $l(t){let{schema:e,choices:n,perSecond:o}=t,i=Yo(t);if(e.type==="integer"){let c=p=>p&&p/(o??1),[u,m,h]=[e.
minimum,e.maximum,e.default].map(c);return r("input",{name:i,type:"number",min:u,max:m,value:h,step:Number(o)>1&&"any"})}
let[a,l]=[i.replace(" ","-"),[e.default].flat().join(", ")];return[r("input",{name:i,type:"text",list:a,value:n[l]??l}),
r("datalist",{id:a},Object.values(n).map(c=>r("option",{value:c})))]}function Ce(t,e){let n=Wo(t).map(o=>[o.key,Dl(o,e[Yo(
o)]?.trim())]);return Object.fromEntries(n.filter(([,o])=>o!==void 0))}function Dl({schema:t,choices:e,values:n,perSecond:o},i){
if(n?.length===1)return n[0];if(i)return n?JSON.parse(i):t.type==="integer"?Math.round(Number(i)*(o??1)):qo(t,Object.keys(
e).find(a=>Hl(e[a],i))??i)}function dn(t,e,n){if(!(t instanceof $&&t.code==="bad_setup"))return t;let o=Ce(e,n),i=Wo(e).
filter(({key:u,values:m,schema:h})=>!m&&u in o&&`${o[u]}`!=`${h.default}`),a=i.find(({key:u})=>t.detail.split(/\W+/).includes(
u))??i[0];if(!a)return t;let l=[...Pe(a.schema).flatMap(u=>Fl(u,a.perSecond??1)),...Object.values(a.choices).map(u=>s("“\
{words}”",{words:u}))],c=[s("Check “{field}”.",{field:a.name}),Ns(a)?.join(""),l.length>0&&s("You can enter {allow\
ed}.",{allowed:Nr(l)})];return new $(t.status,"bad_option",c.filter(Boolean).join(" "))}function Fl(t,e){let{minimum:n,maximum:o}=t.
prefixItems?.[0]??t;if(n===void 0||o===void 0)return[];let[i,a,l]=[t.prefixItems?.length??1,n/e,o/e];return[_("{count} n\
umber from {least} to {most}","{count} numbers from {least} to {most}",{count:i,least:a,most:l})]}var Hl=(t,e)=>t.localeCompare(
e,ke,{sensitivity:"base"})===0;var ae={bots:{name:s("Bots"),verb:s("Start the match"),clock:Fo,about:s("The match starts at once.")},friends:{name:s("F\
riends"),verb:s("Open the table"),clock:Fo,about:s("Challenge a friend, or get a link to send round. The match starts wh\
en the table is full.")},queue:{name:s("Quick match"),verb:s("Find a match"),clock:mn,about:s("A rated match against who\
ever else wants the same terms.")}},Cs=30,Is=t=>t.startsWith("p-"),gn=t=>t.bots.map(e=>[`bot:${e}`,Yr(e)]);function ql(t){
let e=et.friends.filter(({status:n})=>n==="friends");return[...t&&!e.some(({id:n})=>n===t.id)?[t]:[],...e].map(({id:n,name:o})=>[
n,o])}async function Ut(t){await K(),location.hash=yt(await O("/v1/tables",t)),ot()}function Ls(t,e,n){let o=Object.keys(
ae),i=o.find(g=>g===e)??"bots",a=t.min_players,l=Me(ae[i].clock),c=Ne(t),u=g=>x=>{g(x.target.value),w()};async function m(g){
let x={game:t.id,options:Ce(t,g),...hn(g)};if(i==="queue"){await K();let b=await O("/v1/queue",{...x,players:a,...g.bots&&
{bots_after_s:Cs}});location.hash=b.match_url?C(b):`#/queue/${b.id}`,ot()}else{let b=Array.from({length:a-1},(P,S)=>g[`o\
ther ${S}`]),A=b.toSpliced(Number(g.seat),0,"me");if(new Set(b.filter(Is)).size<b.filter(Is).length)return I({text:s("A \
player may take only one seat."),isError:!0});await Ut({...x,seats:A,random_seating:g.seat==="",rated:"rated"in g,private:"\
private"in g})}}function h(){let g=Array.from({length:a},(b,A)=>A),x=i==="bots"?gn(t):[["open",s("A person")],...ql(n),...gn(
t)];return[E(s("Your seat"),D({name:"seat"},[["",s("Drawn by lot")],...g.map(b=>[b,Vr(t.id,b)])])),g.slice(1).map(b=>E(a>
2?s("Rival {number}",{number:b}):s("Rival"),D({key:i,name:`other ${b-1}`,value:i==="bots"?"bot:easy":b===1&&n?.id||"open"},
x)))]}let p=u(g=>{i=g,l=Me(ae[i].clock),history.replaceState(null,"",`#/games/${t.id}?with=${i}`)}),f=Array.from({length:t.
max_players-t.min_players+1},(g,x)=>t.min_players+x);return()=>r("form.panel.column",{onsubmit:Y(g=>m(g).catch(x=>Promise.
reject(dn(x,t,g))))},r("h2",null,s("Play")),r("div.tabs",{role:"radiogroup","aria-label":s("Against whom")},o.map(g=>r("\
label",null,r("input",{type:"radio",name:"mode",value:g,checked:g===i,onchange:p}),ae[g].name))),r("p.soft",null,ae[i].about),
(f.length>1||i!=="queue")&&r("div.fields",null,f.length>1&&E(s("Players"),D({name:"players",onchange:u(g=>a=Number(g))},
f.map(g=>[g,String(g)]))),i!=="queue"&&h()),l(),c(),i==="queue"?ut("bots",_("Let bots fill the seats after {count} secon\
d","Let bots fill the seats after {count} seconds",{count:Cs}),!0):[ut("rated",s("Rated: the result changes your rating"),
!1),ut("private",s("Private: unlisted, and nobody can watch"),!1)],r("button.primary",null,ae[i].verb))}async function Rs({parts:[t],query:e,signal:n}){let o=Z(t),i=e.get("against"),a=i?await d(`/v1/players/${encodeURIComponent(
i)}`,{signal:n}):null,l=Ls(o,e.get("with"),a);return{title:()=>o.name,view:()=>r("div.page",null,r("header",null,r("h1",
null,o.name),r("p.soft",null,o.designers.length>0&&[s("By {designers}",{designers:o.designers})," · "],r("span.unbroken",
null,ne(o)))),r("section.panel.row.apart.learning",{class:re(t)&&"first-time"},r("p",null,s("New to this game? A guided \
match against bots explains each step as it comes.")),an(t)),r("div.halves",null,l(),r("section.panel.column.covered",null,
at(t),r("h2",null,s("How to play")),Je(o),r("a",{href:`#/stats/${t}`},s("Leaderboard and statistics")),r("a",{href:`#/to\
urnaments/new?game=${t}`},s("Host a tournament")))))}}function jo(t,e,n,o){return r("li",{key:t.id},r("a",{href:e},at(t.game),r("span.what",null,r("strong",null,L(t.game)),r(
"small",null,n)),o))}var kt=(t,e)=>t.length?r("ul.rows",null,t):r("p.soft",null,e);function Bs({seats:t,seat:e}){let n=J(
{seats:t}).filter((o,i)=>i!==e);return e===null?Ft(n):s("With {others}",{others:n})}function wn(t){if(!t.your_turn)return jo(
t,C(t),Bs(t),r("span.tag",null,Vl(t)));let e=t.deadline&&Fr((Date.parse(t.deadline)-B())/1e3),n=e&&r("b",null,s("{time} \
left",{time:e}));return jo(t,C(t),[Bs(t),n],r("span.tag.urgent",null,y("short","Your turn")))}function Vl({result:t,seat:e,
has_left:n}){return e===null?s("Watch"):t?ln(t.ranks,e):n?s("You left"):s("Waiting")}function Uo(t){let e=t.seats,n=Ft(J(
t).filter((l,c)=>!e[c].open)),o=e.filter(l=>l.open&&!l.name).length,i=t.seats.some(l=>l.reserved_for&&l.reserved_for===k()?.
id),a=o&&!i?_("{count} free seat","{count} free seats",{count:o}):y("noun","Challenge");return jo(t,`#/tables/${t.id}`,[
n,Vt(t.clock),t.rated&&s("rated"),...$s(t)].filter(Boolean).join(" · "),r("span.tag",{class:i&&"urgent"},t.rematch_of?s(
"Rematch"):a))}var $s=({allow_undo:t,allow_away:e,live:n})=>[t===!1&&s("No undo"),e===!1&&!n&&s("No time away")];function Lt(t){
let e=fn(t.game,t.options),n=[Vt(t.clock),t.rated?s("Rated"):s("Unrated"),t.private&&s("Private"),...$s(t),...e];return r(
"div.row.terms",null,n.map(o=>o&&r("span.tag",null,o)))}var Wl=40,Ds=()=>Array.isArray(W("bookmarks"))?W("bookmarks"):[],Go=({id:t,seat:e})=>`${t} ${e}`,Ko=t=>Ds().find(([e])=>e===
Go(t))?.[1];function Fs(t,e){let n=Ds().filter(([o])=>o!==Go(t));Q("bookmarks",[...n.slice(1-Wl),[Go(t),e]])}var zo=t=>Ko(
t)?.sawEnd===!1;var Rt={swiss:{name:s("Swiss"),about:s("Everybody plays every round, against others with a like score.")},round_robin:{name:s(
"Round robin"),about:s("Everybody meets everybody. For up to 32 players.")},knockout:{name:s("Knockout"),about:s("The be\
tter half of each table goes on, up to a final.")},arena:{name:s("Arena"),about:s("For a set time, whoever has finished \
a match gets the next.")}},Ie={eliminated:s("Knocked out"),withdrawn:y("player","Withdrawn"),absent:s("Did not come"),removed:y(
"player","Removed"),banned:y("player","Banned")},Yl={too_few_players:s("There were too few players."),host:s("The host h\
as cancelled it."),operator:s("A moderator has cancelled it."),expired:s("It waited too long for its host.")},ft=({status:t})=>t===
"finished"||t==="cancelled",yn=({entrants:t})=>_("{count} player","{count} players",{count:t});function bn({status:t,paused:e,
format:n,round:o,rounds:i}){return t==="open"?s("Open to join"):t!=="running"?t==="finished"?y("tournament","Finished"):
y("tournament","Cancelled"):e?y("tournament","Paused"):n==="arena"||!o?s("Under way"):i?s("Round {round} of {rounds}",{round:o,
rounds:i}):s("Round {round}",{round:o})}function Qo(t){let{status:e,paused:n,reason:o,starts_at:i,next_round_at:a,ends_at:l}=t;
return ft(t)?Yl[o]:e==="open"?i?s("It starts on {time}.",{time:mt(i)}):s("The host will start it."):n?s("Running matches\
 go on. No new one starts until the host resumes it."):l?s("New matches start until {time}.",{time:mt(l)}):a?s("The next\
 round starts on {time}.",{time:mt(a)}):s("It goes on by itself once all the tables have finished.")}var Hs=15e3;function qs(t){let{id:e,game:n,name:o,format:i,clock:a,status:l,starts_at:c}=t,m=[...[L(n),Rt[i].name,Vt(a),
yn(t)],...l==="open"&&c?[mt(c)]:[]].join(" · ");return r("li",{key:e},r("a",{href:`#/tournaments/${e}`},at(n),r("span.w\
hat",null,r("strong",null,r("bdi",null,o)),r("small",null,m)),r("span.tag",null,bn(t))))}function Vs(t){let e=R.matches.
find(n=>n.id===t)?.tournament;return e&&r("a",{href:`#/tournaments/${e}`},s("This match's tournament"))}var Ws=()=>r("a.\
button",{href:"#/tournaments/new"},s("Host a tournament")),Ys=s("No tournament is open or under way.");function js(t){let e={
own:[],current:[]};return z("/v1/tournaments?status=current&limit=4",Hs,t,({items:n})=>{e.current=n}).catch(()=>{}),k()&&
z("/v1/me/tournaments?status=current",Hs,t,({items:n})=>{e.own=n}).catch(()=>{}),()=>{let n=e.current.filter(({id:o})=>!e.
own.some(i=>i.id===o));return r("section.panel.column.tournament-list",null,r("h2",null,s("Tournaments")),kt([...e.own,...n].
map(qs),Ys),r("div.row.apart",null,Ws(),r("a",{href:"#/tournaments"},s("All tournaments"))))}}async function Us({signal:t}){
let[e,n,o]=await Promise.all([k()?d("/v1/me/tournaments",{signal:t}):{items:[]},d("/v1/tournaments?status=current",{signal:t}),
d("/v1/tournaments?status=finished&limit=20",{signal:t})]);e.items.sort((a,l)=>Number(ft(a))-Number(ft(l)));function i(a,l,c){
async function u(){let m=await d(l.next,{signal:t});Object.assign(l,{items:[...l.items,...m.items],next:m.next})}return(c||
l.items.length>0)&&r("section.panel.column.tournament-list",null,r("h2",null,a),kt(l.items.map(qs),c??""),l.next&&r("but\
ton",{onclick:v(u)},s("Show more")))}return{title:()=>s("Tournaments"),view:()=>r("div.page",null,r("header.row.apart",null,
r("h1",null,s("Tournaments")),Ws()),i(s("Your tournaments"),e),i(s("Open or under way"),n,Ys),i(s("Lately finished"),o))}}var Gs=8e3;async function Ks({signal:t}){let e={tables:[],running:[],finished:[]},n=l=>c=>{e[l]=c.items,l==="finished"&&
sn(c.items),w()};z("/v1/tables?limit=12",Gs,t,n("tables")).catch(M),z("/v1/matches?limit=6",Gs,t,n("running")).catch(M),
k()&&d("/v1/me/matches?status=finished&limit=4",{signal:t}).then(n("finished"),M),ot();let o=js(t),i=setInterval(()=>Le()&&
w(),1e3);t.addEventListener("abort",()=>clearInterval(i));function a(){let[l,c]=[e.finished.filter(zo),e.finished.filter(
h=>!zo(h))],u=[...[...l,...R.matches].map(wn),...R.tables.map(Uo)],m=h=>h.filter(p=>p.seat===null);return[Ul(),r("div.pa\
ge",null,u.length>0&&r("section.panel.column.own",null,r("h2",null,s("Your matches")),kt(u,""),R.matches.some(jl)&&tn()),
r("section",{"aria-labelledby":"games"},r("h2.ruled",{id:"games"},s("The games")),r("ul.games",null,it.map(Gl))),r("div.\
halves",null,r("section.panel.column",null,r("h2",null,s("Open tables")),kt(m(e.tables).map(Uo),s("Nobody is waiting. Pi\
ck a game, and open a table of your own.")),Kl()),r("section.panel.column",null,r("h2",null,s("Matches to watch")),kt(m(
e.running).map(wn),s("The hall is quiet just now.")))),o(),c.length>0&&r("section.panel.column.own",null,r("h2",null,s("\
Lately finished")),kt(c.map(wn),"")))]}return{title:()=>Le()?s("Your turn ({count})",{count:Le()}):"",view:a}}var Le=()=>R.
matches.filter(t=>t.your_turn).length,jl=({live:t,seats:e})=>!t&&e.filter(({player:n})=>n).length>1;function Ul(){let t=k(),
e=n=>mo.name=n.target.value;return r("section.welcome",{class:t&&"known"},r("div.column",null,t?[r("h1",null,F("Welcome,\
 {name}",{name:r("bdi",null,t.name)})),r("p",null,Le()?_("It is your turn in {count} match.","It is your turn in {count}\
 matches.",{count:Le()}):s("The fire is lit. What will you play?"))]:[r("h1",null,s("Come in from the cold")),r("p",null,
s("Board games of bluff and hidden hands, against friends, strangers or bots. All you need is a name.")),r("form.row",{onsubmit:Y(
K)},Zt({"aria-label":s("Your name"),placeholder:s("Your name"),value:mo.name,oninput:e}),r("button",null,s("Take a seat")))],
us()))}function Gl(t){let e=["me",...Array(t.min_players-1).fill("bot:easy")],n=`#/games/${t.id}`;return r("li.panel",{key:t.
id,"data-game":t.id},r("a",{href:n,tabindex:-1,"aria-hidden":!0},at(t.id)),r("div.heading",null,r("h3",null,r("a",{href:n},
t.name)),r("span.tag",null,ne(t))),r("p.soft",null,t.summary),r("div.row",null,an(t.id),r("button",{class:!re(t.id)&&"pr\
imary",onclick:v(()=>Ut({game:t.id,seats:e}))},e.length>2?s("Play bots"):s("Play a bot")),r("a.button",{href:`${n}?with=\
friends`},s("Friends")),r("a.button",{href:`${n}?with=queue`},s("Quick match"))))}function Kl(){return r("form.row.invit\
ation",{onsubmit:Y(async e=>{await K(),location.hash=yt(await O("/v1/tables/join",e))})},r("input",{name:"invitation_cod\
e",required:!0,maxlength:40,autocomplete:"off","aria-label":s("Invitation code"),placeholder:s("Invitation code")}),r("b\
utton",null,s("Join")))}var Re={};rl(Re,{draw:()=>zl});function zl({view:t,viewBySeat:e=[],names:n}){let o=e.filter(l=>t[l]),i=Object.fromEntries(Object.entries(t).filter(([l])=>!o.
includes(l))),a=o.length>0&&Ql(t,o,n);return r("div.plain-board",{translate:"no"},a,(!a||Object.keys(i).length>0)&&ce(i))}
function Ql(t,e,n){let o=e.map(a=>r("th",{scope:"col"},ct(a))),i=n.map((a,l)=>{let c=e.map(u=>r("td",null,ce(t[u][l])));
return r("tr",null,r("th",{scope:"row"},a),c)});return r("div.by-seat",null,r("table",null,r("tr",null,r("td"),o),i))}var le=t=>t===
null||typeof t!="object";function ce(t){if(t==null||!le(t)&&!Object.keys(t).length)return"–";if(typeof t=="boolean")return t?
s("yes"):s("no");if(le(t))return String(t);if(Array.isArray(t))return Jl(t);let e=Object.entries(t).sort(([,n],[,o])=>Number(
le(o))-Number(le(n)));return r("dl",null,e.map(([n,o])=>r("div",{key:n},r("dt",null,ct(n)),r("dd",null,ce(o)))))}function Jl(t){
if(t.length>2&&t.every(o=>o==="?"))return`${t.length} × ?`;if(t.length>2&&t.every(o=>typeof o=="string"&&o.length===t[0].
length)&&/[^\w\s-]/.test(t.join("")))return r("pre",null,t.join(`
`));if(t.every(le))return t.map(ce).join(", ");if(t.some(o=>le(o)||Array.isArray(o)))return r("ol",{start:0},t.map(o=>r(
"li",null,ce(o))));let n=[...new Set(t.flatMap(Object.keys))];return r("table",null,r("tr",null,n.map(o=>r("th",{scope:"\
col"},ct(o)))),t.map(o=>r("tr",null,n.map(i=>r("td",null,ce(o[i]))))))}var vn=(t,e)=>JSON.stringify({...t,info:0})===JSON.stringify({...e,info:0}),kn=(t,e)=>t.actions.find(n=>n.label===e.label&&
vn(n,e)),xn=t=>t.actions.find(({type:e})=>e==="undo"),Be=(t,e)=>t.warnings?.find(n=>vn(t.actions[n.action],e))?.text;var Xl=100;function zs(t,e){let n=o=>{let i=()=>{let a=Math.max(0,Math.min(e,t-B())),l=s("{seconds} s",{seconds:Math.ceil(
a/1e3)});o.textContent!==l&&(o.textContent=l),o.style.setProperty("--left",String(a/e)),a>0&&o.isConnected&&setTimeout(i,
Xl)};i()};return r("span.countdown",{key:`countdown ${t}`,role:"timer",mounted:n})}var Js=["x","y"];function $e(t,e){let{left:n,right:o,top:i,bottom:a}=t.getBoundingClientRect();return e==="x"?[n,o]:[i,a]}
function Xs(){let t=parseFloat(getComputedStyle(document.documentElement).scrollPaddingTop)||0,e=document.querySelector(
".action-bar")?.getBoundingClientRect();return[t,Math.min(innerHeight,e?.top??1/0)]}function Sn(){let t=document.querySelector(
".action-bar"),e=t?.closest(".match");t&&e&&t.offsetHeight>(parseFloat(e.style.getPropertyValue("--bar-room"))||0)&&e.style.
setProperty("--bar-room",`${t.offsetHeight}px`)}var Zs=([t,e],[n,o])=>Math.min(e,o)-Math.max(t,n)>=Math.min(e-t-3,(o-n)*
.9);function ti(t){let e=[];for(let n=t.parentElement;n&&!n.matches(".board");n=n.parentElement)/auto|scroll/.test(getComputedStyle(
n).overflow)&&(n.scrollWidth>n.clientWidth+1||n.scrollHeight>n.clientHeight+1)&&e.push(n);return e}function Jo(t){let e=Xs(),
n=(o,i,a)=>Zs(o,i)?[]:[{x:["left","right"],y:["up","down"]}[a][+(o[0]>i[0])]];return t.map(o=>{let i=ti(o).flatMap(a=>Js.
flatMap(l=>n($e(o,l),$e(a,l),l)));return[...n($e(o,"y"),e,"y"),...i][0]??null})}function Qs(t,e,[n,o]){let i=t.map(({element:m})=>$e(
m,e)),a=t.some(({isNeeded:m})=>m),l=m=>{let h=t.filter((p,f)=>Zs(i[f],[n+m,o+m]));return a&&!h.some(({isNeeded:p})=>p)?0:
[...new Map(h.map(({name:p,worth:f})=>[p,f])).values()].reduce((p,f)=>p+f,0)},c=[8,0].flatMap(m=>[...new Set(i.flatMap(([
h,p])=>[Math.floor(h-m-n),Math.ceil(p+m-o)]))].sort((h,p)=>Math.abs(h)-Math.abs(p))),u={shift:0,worth:l(0)};for(let m of c){
let h=l(m);h>u.worth&&(u={shift:m,worth:h})}return u.shift}function De(t){let e=new Map;for(let o of t)for(let i of ti(o.
element))e.set(i,[...e.get(i)??[],o]);for(let[o,i]of e){let[a,l]=Js.map(c=>Qs(i,c,$e(o,c)));o.scrollBy({left:a,top:l,behavior:"\
instant"})}let n=Qs(t,"y",Xs());n&&scrollBy({top:n,behavior:matchMedia("(prefers-reduced-motion)").matches?"instant":"sm\
ooth"})}var tr=".board [data-pick=open]",Zl=1500,tc=["PageUp","PageDown","Home","End"],_n={picked:.5,lit:1,stake:3},ei={question:"",
step:"",picked:""},ec={up:"↑",down:"↓",left:"←",right:"→"},En=-1/0,oi=!1,An=null,On=null,Mn=class{#t=ei;forget(){
this.#t=ei}look(e,n){Sn(),si(),An=oi?()=>this.look(e,n):null,An||this.#e(e,n.join())}#e({decision:e,optional:n,next_tick_at:o,
steps:i},a){let l=this.#t,c=i[0]?.type??"",u=n||!e&&!!o;if(!e&&!u)return this.forget();let m=u?{question:c,step:c,picked:""}:
{question:e??"",step:c,picked:a};if(m.question===l.question&&m.picked===l.picked)return;let h=Tn(tr,_n.lit),p=Tn(".board\
 [data-in-view]",_n.stake);if(u&&!h.length&&!p.length||(this.#t=m,performance.now()-En<Zl)||c===l.step&&!a&&Jo(h.map(({element:b})=>b)).
some(b=>!b))return;let f=Tn(".board [data-pick=picked]",_n.picked),[g,x]=h.length?[h,f]:[f,[]];De([...g.map(b=>({...b,isNeeded:!0})),
...x,...p])}};function Tn(t,e){return[...document.querySelectorAll(t)].filter(n=>n.getClientRects().length).map(n=>({element:n,
worth:e,name:t===tr?n.getAttribute("data-target"):n}))}function ri(){let t=Tn(tr,_n.lit),e=Jo(t.map(({element:a})=>a)),n=new Set(
t.filter((a,l)=>!e[l]).map(({name:a})=>a)),o=t.map((a,l)=>({...a,bearing:e[l]??""})),i=(...a)=>o.filter(({name:l,bearing:c})=>!n.
has(l)&&a.includes(c));return[...i("right"),...i("down"),...i("up","left")]}function nc(t){let[e,...n]=ri();e&&(De([...n,
{...e,isNeeded:!0}]),t.detail||e.element.focus({preventScroll:!0}))}function si(){if(!On?.isConnected)return;let t=ri(),
e=new Set(t.map(({name:o})=>o)).size,n=_("{count} more lit thing is out of view","{count} more lit things are out of vie\
w",{count:e});Ge(On,e>0&&r("button.more-lit",{title:n,"aria-label":n,onclick:nc},_("{count} more","{count} more",{count:e}),
r("span",null,ec[t[0].bearing])))}var ii=()=>r("div.more",{mounted:t=>On=t.appendChild(document.createElement("div"))}),
Xo=!1;function ni(){Xo||!On?.isConnected||(Xo=!0,requestAnimationFrame(()=>{Xo=!1,si()}))}var Zo=()=>En=performance.now();
function ue(t){oi=t,!t&&An&&setTimeout(()=>An?.(),150)}var oc={scroll:ni,resize:ni,wheel:Zo,touchmove:Zo,keydown:({key:t})=>tc.
includes(t)?Zo():t==="Enter"&&(En=-1/0),click:()=>En=-1/0,touchstart:()=>ue(!0),touchend:({touches:t})=>ue(t.length>0),touchcancel:()=>ue(
!1),pointerdown:({button:t})=>ue(t===0),pointerup:()=>ue(!1),pointercancel:({pointerType:t})=>t==="touch"||ue(!1)};for(let[
t,e]of Object.entries(oc))addEventListener(t,e,{capture:!0,passive:!0});var rc={ArrowLeft:[-1,0],ArrowRight:[1,0],ArrowUp:[0,-1],ArrowDown:[0,1]},sc=3;function li(t){let e=rc[t.key],[n,o]=[t.currentTarget,
t.target];if(!e||t.altKey||o.matches("input, select, textarea"))return;let a=[...n.querySelectorAll(t.shiftKey?"[data-ta\
rget]":"[data-pick=open], [data-pick=picked]")].filter(c=>c.getClientRects().length),l=o===n?a[0]:ic(e,o,a);a.length&&t.
preventDefault(),l?.focus()}function ic([t,e],n,o){let i=ai(n);return o.flatMap(l=>{let{x:c,y:u}=ai(l),m=(c-i.x)*t+(u-i.
y)*e,h=Math.abs((c-i.x)*e+(u-i.y)*t);return m>4?[{element:l,distance:m+sc*h}]:[]}).sort((l,c)=>l.distance-c.distance)[0]?.
element}function ai(t){let{x:e,y:n,width:o,height:i}=t.getBoundingClientRect();return{x:e+o/2,y:n+i/2}}function ci(t){let e=t.
parentElement,n=null;e.addEventListener("focusin",()=>n=document.activeElement),new MutationObserver(()=>{n&&!n.isConnected&&
document.activeElement===document.body&&t.focus({preventScroll:!0})}).observe(e,{childList:!0,subtree:!0})}var me=class{touched=[];others=[];#t=[];#e={next:new Map,complete:[]};prospects=this.#e;isRace=!1;#n={touched:this.touched,
prospects:this.#e};get lit(){return this.#o?this.#e.next:this.prospects.next}get#o(){return this.isRace&&!this.prospects.
next.size}offer(e,n){this.others=[],this.#t=[];for(let o of e){let i=n(o);i?this.#t.push({action:o,groups:i.map(a=>[a].flat())}):
this.others.push(o)}this.#e=this.#s([]),this.#n={touched:[],prospects:this.#e},this.select(this.touched)}after(e){return e.
length?(e!==this.#n.touched&&(this.#n={touched:e,prospects:this.#s(e)}),this.#n.prospects):this.#e}select(e){this.touched=
e,this.prospects=this.after(e),e.length&&!this.prospects.next.size&&!this.prospects.complete.length&&this.select(e.slice(
0,-1))}stateOf(e){let n=this.prospects.next.has(e.name);return this.#r(e)>=0&&!(n&&e.copy===void 0)?"picked":this.lit.has(
e.name)?"open":this.#e.next.has(e.name)?"other":null}touch(e){let n=this.stateOf(e);n==="picked"?this.select(this.touched.
toSpliced(this.#r(e),1)):n&&this.select(n==="open"&&!this.#o?[...this.touched,e]:[e]);let{next:o,complete:i}=this.prospects;
return n==="open"&&!o.size&&i.length===1?i[0]:null}#r({name:e,copy:n}){return this.touched.findLastIndex(o=>o.name===e&&
o.copy===n)}#s(e){let n={next:new Map,complete:[]};for(let{action:o,groups:i}of this.#t){let a=ac(i,e);a?.length===0&&n.
complete.push(o);for(let l of new Set(a)){let c=n.next.get(l);c?c.push(o):n.next.set(l,[o])}}return n}};function ac(t,e){
let n=t.filter(o=>o.length);for(let{name:o}of e){let i=n[0]?.indexOf(o)??-1;if(i<0)return null;n[0]=n[0].toSpliced(i,1),
n[0].length||n.shift()}return n[0]??[]}var ui=400,At=[],lc=0,er=new EventTarget,nr=()=>At.length>0;function Bt(t){At=[...At,{sheet:t,key:lc+=1}],w()}function Gt(t,e){
let n=At.findIndex(o=>o.sheet===t);n<0||(hi(n),t.onPutAway?.(),e?.(),er.dispatchEvent(new Event("change")))}var Pn=()=>hi(
0);function mi(){let t=At.at(-1)?.element?.lastElementChild?.getBoundingClientRect();if(Pn(),!t)return;let e=n=>n.clientY>=
t.top&&n.clientY<=t.bottom&&n.stopPropagation();addEventListener("click",e,{capture:!0,signal:AbortSignal.timeout(ui)})}
function or(){Ht(()=>{let t=document.querySelector(".result, .board");document.activeElement===document.body&&t?.focus({
preventScroll:!0})})}function hi(t){let e=At.slice(t);At=At.slice(0,t);for(let{element:n}of e.reverse())n?.close();e.length&&
or()}addEventListener("hashchange",Pn);var Nn=t=>At.map(e=>{let{sheet:n,key:o}=e;return r("dialog.sheet",{key:o,class:n.
kind,"aria-label":n.title,mounted:i=>(e.element=i).showModal(),onclose:()=>Gt(n),onclick:i=>i.target===i.currentTarget&&
i.detail<2&&!n.onPutAway&&Gt(n)},r("header",null,r("h2",null,n.title),t),r("div.sheet-body",{tabindex:0,autofocus:!0,role:"\
group","aria-label":n.title},n.body()),r("div.row.sheet-foot",{mounted:n.onPutAway&&cc},n.foot?.()??$t(n)))}),cc=t=>t.animate(
{pointerEvents:["none","none"]},ui),$t=(t,e=s("Close"),n)=>r("button.primary",{onclick:o=>o.detail<2&&Gt(t,n)},e);var uc=".play-area, .action-bar, dialog",fi="[data-pick], button, [role=button]",pi={ms:400,px:20},mc=450,Ot=null,sr=!1,
di=!1,rr=new Map;function Cn(){Ot&&(Ot.hasPlayed=!0)}function hc({detail:t,clientX:e,clientY:n,timeStamp:o}){if(!Ot||!t)
return!1;let i=o-Ot.at<pi.ms;return t>1?i||!sr:di&&i&&Math.hypot(e-Ot.x,n-Ot.y)<pi.px}function pc(t){let e=t.target,n=e.
closest(fi);sr=!(n===Ot?.control&&!Ot.hasPlayed&&!n?.matches("[data-pick=picked]"))&&hc(t)&&gi(e),sr?wi(t):Ot={control:n,
x:t.clientX,y:t.clientY,at:t.timeStamp,hasPlayed:!1}}function fc(t){let e=t.target;t.repeat&&he(t)&&e.closest(fi)&&gi(e)&&
wi(t)}var he=t=>[" ","Enter"].includes(t.key),gi=t=>!!(t.closest(uc)&&document.querySelector(".action-bar"));function wi(t){
t.preventDefault(),t.stopPropagation()}function yi(){let t=rr,e=[...document.querySelectorAll(".action-bar button")];rr=
new Map(e.map(n=>[n,n.getBoundingClientRect()]));for(let[n,o]of rr)[...t].some(([a,l])=>a!==n&&dc(l,o))&&n.matches("[dat\
a-action]")&&n.animate({pointerEvents:["none","none"],opacity:[.5,.8]},mc)}var dc=(t,e)=>t.left<e.right&&e.left<t.right&&
t.top<e.bottom&&e.top<t.bottom;addEventListener("pointerdown",t=>di=t.pointerType!=="mouse",!0);addEventListener("click",
pc,!0);addEventListener("keydown",fc,!0);function ir(t,{id:e,name:n},o=!1){Bt({kind:"reader",title:n,body:()=>[o&&t.reason&&r("p.reason",{role:"status"},t.reason),
t.ask(({card:a})=>a?.(e,t.sight))]})}function Fe(t,e){let n=o=>{o.preventDefault(),o.stopPropagation(),ir(t,e,!!o.target.
closest(".board [data-target]"))};return{"data-card":e.id,"aria-haspopup":"dialog",role:"button",tabindex:0,onclick:n,onkeydown:o=>he(
o)&&!o.repeat&&n(o)}}var gc=3,wc=300,In=class{state="unasked";#t=[];#e=new me;#n=null;#o=0;#r;constructor(e){this.#r=e}follow(e){if(e.decision!==
this.#n?.decision)this.#s([]);else if(e.version===this.#n.version)return;this.#n=e,this.state=e.decision?"unasked":"know\
n",clearTimeout(this.#o),this.#o=0}async fetch(){let e=this.#n;if(!e||this.state==="coming"||this.state==="known")return;
this.state="coming";let n=await d(`/v1/games/${e.game}/matches/${e.id}/unavailable`).catch(()=>null),o=e===this.#n;n?.decision===
this.#n?.decision&&this.#s(n.items),o&&(this.state=n?"known":"failed"),w()}fetchWhenIdle(){this.state==="unasked"&&(this.#o||=
setTimeout(()=>this.fetch(),wc))}against(e,n){let o=this.#e.after(n).next.get(e)??this.#e.after([]).next.get(e)??[];return ar(
o).slice(0,gc).join(" ")||void 0}get listed(){let e=ar([...this.#e.others,...this.#e.after([]).complete]);return{placeless:e,
placed:ar(this.#t).filter(n=>!e.includes(n))}}#s(e){this.#t=e,this.#e.offer(e,this.#r)}},ar=t=>[...new Set(t.map(({reason:e})=>e))];function bi(t,e,n){let o=t.picker.stateOf(e),i=a=>{a.preventDefault(),a.stopPropagation(),t.touch(e)};return{"data-targe\
t":e.name,"data-pick":o,"data-sent":t.isSentBy(e),"aria-label":n,"aria-pressed":o&&o==="picked",role:o?"button":"group",
tabindex:o==="open"||o==="picked"?0:-1,onclick:o&&i,onkeydown:o&&(a=>he(a)&&!a.repeat&&i(a))}}function vi(t,e){let n=o=>{
let i=o.target,a=[];for(let c=i.closest("[data-target]");c;c=c.parentElement?.closest("[data-target]")??null){if(c.hasAttribute(
"data-pick"))return;a.push(c.getAttribute("data-target")??"")}let l=!!i.closest("button, summary, a, [role=button]");a.length&&
!l&&o.preventDefault(),t.wonder(a,l)};e.addEventListener("click",n,!0),e.addEventListener("keydown",o=>he(o)&&n(o),!0)}async function ki(t,e){return!!(await G(s("Are you sure?"),()=>[r("p.warning",null,e),r("div.row",null,r("button.danger",
{name:"meant",value:"yes"},t),r("button",{autofocus:!0},s("Not now")))]))?.meant}var pe=class t{picker=new me;reasons=new In(e=>this.#i(e));wondered=null;onAction=()=>{};#t=new Set;#e=new Mn;#n=!1;#o={};static async load(e,n){
let o=`/client/games/${e.game}`,[{catalogue:i},a]=await Promise.all([d(`/v1/games/${e.game}/components?hash=${e.components}`),
n?Re:import(`${o}/board.js`).catch(xi),jr(`${o}/board.css`)]);return new t(a,i,e)}constructor(e,n,o){this.drawing=e,this.
sight={match:o,view:o.view,seat:o.seat,names:J(o),catalogue:n,viewBySeat:qr(o.game),log:[],recent:[],read:i=>ir(this,i),
readable:i=>Fe(this,i)}}update(e,n,o){let i=e!==this.sight.match||!this.sight.log.length;e.decision!==this.sight.match.decision&&
(this.wondered=null);let a=Math.max(o,e.forked_from?n[0]?.version??0:-1/0),l=n.slice(n.findLastIndex(c=>c.version<=a)+1);
this.sight={...this.sight,match:e,view:e.view,seat:e.seat,names:J(e),log:n,recent:l},i&&this.#a()}ask(e){try{return e(this.
drawing)}catch(n){if(this.drawing===Re)throw n;return this.drawing=xi(n),this.#a(),e(this.drawing)}}touch(e){let n=this.
picker.touch(e);this.wondered=null,n&&!this.ask(o=>o.confirms?.(n,this.sight))&&this.play(n,e),w()}async play(e,n){Cn();
let o=Be(this.sight.match,e);if(o&&!await ki(e.label,o))return this.putDown();if(!kn(this.sight.match,e))return I({text:s(
"That move is no longer possible."),isError:!0});let i=e.type==="undo"?[]:this.ask(l=>l.staysPicked?.(e,this.sight)),a={
action:e,touch:n};this.#t.add(a),this.#s(i??[]),await this.onAction(e),this.#t.delete(a),w()}pickFor(e){this.#s(this.#i(
e)?.flat()??[])}putDown(){this.picker.select([]),w()}showAsked(){this.#e.forget(),w()}wonder(e,n){let o=e.length>0&&this.
sight.match.decision;!o&&!this.wondered||(this.wondered=o?{names:e,after:this.picker.touched,isReadable:n}:null,o&&this.
reasons.fetch(),w())}get reason(){let{names:e=[],after:n=[]}=this.wondered??{};return e.map(o=>this.reasons.against(o,n)).
find(Boolean)}isSent(e){return[...this.#t].some(n=>n.action===e)}isSentBy({name:e,copy:n}){return this.#t.size>0&&[...this.#t].
some(({touch:o})=>o?.name===e&&o.copy===n)}get scene(){let{prospects:e,touched:n,lit:o}=this.picker;return{...this.sight,
target:(i,a,l)=>bi(this,{name:i,copy:l},a),leadsTo:i=>o.get(i)??[],whyNot:i=>{if(!o.has(i))return this.reasons.fetchWhenIdle(),
this.reasons.against(i,n)},picked:n.map(({name:i})=>i),putDown:()=>this.putDown(),ready:n.length?e.complete:[],memory:this.#o,
redraw:w,now:B,countdown:zs}}view(){let{game:e,version:n}=this.sight.match;return this.#r(),r("section.board",{"aria-lab\
el":s("Board"),"data-game":e,"data-version":n,tabindex:0,onkeydown:li,mounted:o=>{ci(o),vi(this,o)}},this.ask(o=>o.draw(
this.scene)))}#r(){this.#n||(this.#n=!0,requestAnimationFrame(()=>{this.#n=!1,yi(),requestAnimationFrame(()=>this.#e.look(
this.sight.match,this.scene.picked))}))}#s(e){this.picker.select(e.map(n=>({name:n}))),this.wondered=null,w()}#i(e){return this.
ask(n=>n.touches?.(e,this.sight)??null)}#a(){let{match:e}=this.sight,n=e.actions.filter(o=>o.type!=="undo");this.picker.
isRace=e.optional,this.ask(o=>this.picker.offer(n,i=>o.touches?.(i,this.sight)??null)),this.reasons.follow(e)}};function xi(t){
return console.error(t),I({text:s("This game's drawing failed, so here is the plain board."),isError:!0}),Re}function Ln(t,e){let n=Z(t.game),o=()=>[r("div.column",{tabindex:-1,autofocus:!0},Lt(t),e&&yc(e),Je(n)),r("small",null,s(
"By keyboard: Tab or the arrow keys move among the lit things, Enter touches one, and Escape puts it down. Shift with th\
e arrow keys also reaches dimmed things, and Enter on one says why.")),X(e?.isStopped&&r("button",null,s("Go on with the\
 lessons")))];return r("button.quiet",{onclick:async()=>await G(n.name,o)&&e?.resume()},s("How to play"))}var yc=t=>[r("\
h3",null,s("The lessons so far")),t.lessons.map(({title:e,text:n})=>r("section.lessons-so-far",null,r("h4",null,e),r("p",
null,n))),r("h3",null,s("The game in brief"))];var _i={off:0,usual:1,slow:1.8},bc=3,[vc,kc,xc,Sc]=[450,22,600,3500],Si={bank:3*3600,decision:600},Ti=()=>Object.hasOwn(
_i,W("pace"))?W("pace"):"usual",Kt=()=>_i[Ti()];function Ei(t){let e=n=>{Q("pace",n.target.value),t()};return E(s("Pace \
of others' moves"),D({value:Ti(),onchange:e},[["slow",y("pace","Slow")],["usual",y("pace","Usual")],["off",y("pace","At \
once")]]),!Kt()&&s("Scorings then wait behind a button."))}function zt(t){let e=t.filter(({text:i,weight:a})=>i&&a!=="mi\
nor"),o=[...new Set([...e.filter(({weight:i})=>i==="major"),...e])].slice(0,bc);return e.filter(i=>o.includes(i))}function lr(t){
let e=t.reduce((o,{text:i})=>o+i.length,0),n=t.some(({weight:o})=>o==="major")?xc:0;return Math.min(Sc,vc+e*kc+n)*Kt()}var Dt=t=>!t.
result&&!!(t.decision&&t.optional||t.next_tick_at);function cr({seat:t,clock:e,clocks:n,clocks_frozen:o,decision:i}){let a=t!==
null&&i&&!o&&n[t]?.deadline,l=e.bank_s?Si.bank:Si.decision;return!!(a&&Date.parse(a)-B()<=l*1e3)}var Rn=t=>Dt(t)||cr(t);var _c=10,ur=()=>W("lessons")??[],Ai=t=>ur().some(({match:e})=>e===t),Bn=class{#t;#e;#n;#o=!1;constructor(e,n){this.#t=new Map(
n.map(l=>[l.id,l]));let o=ur().find(({match:l})=>l===e),i=(l=[])=>l.filter(c=>this.#t.has(c)),a=i(o?.due.slice(0,o.read)).
length;this.#e={match:e,due:i(o?.due),read:a,isStopped:o?.isStopped??!1},this.#n=a,this.#s()}get lessons(){return this.#e.
due.flatMap(e=>this.#t.get(e)??[])}get current(){return this.isStopped?void 0:this.lessons[this.#n]}get isStopped(){return this.#e.
isStopped}get hasEarlier(){return this.#n>0}get hasLater(){return this.#n<this.#e.due.length-1}notice(e){let n=this.#e,o=[
...this.#t.values()].filter(a=>!n.due.includes(a.id)&&Tc(a,e));if(!o.length)return;let i=o.map(({id:a})=>a);this.#o?(n.read=
Math.max(n.read,this.#n+1),n.due.splice(n.read,0,...i),this.#r(n.read)):(n.due.push(...i),this.#s())}playedOn(){this.#o=
!!this.current}next(){this.#r(this.#n+1)}back(){this.#r(Math.max(0,this.#n-1))}stop(){this.#e.isStopped=!0,this.#r(this.#n)}resume(){
this.#e.isStopped=!1,this.#r(this.#e.due.length)}#r(e){this.#n=Math.min(e,this.#e.due.length),this.#e.read=Math.max(this.#e.
read,this.#n),this.#o=!1,this.#s()}#s(){let e=ur().filter(({match:n})=>n!==this.#e.match);Q("lessons",[this.#e,...e].slice(
0,_c))}};function Tc(t,e){try{return t.when?.(e)??!0}catch(n){return console.error(n),!1}}var Ec=300,Ac=100,Oi=s("There is no hint just now. Please try again."),Oc=({rated:t,seats:e,seat:n,decision:o,optional:i})=>!!o&&
!i&&!t&&e.every((a,l)=>l===n||a.bot),$n=class{#t;#e;#n=null;constructor(e,n){this.#t=e,this.#e=n}get#o(){return this.#n?.
version===this.#t.sight.match.version?this.#n:null}get isOpen(){return!!this.#o}get selectors(){let e=this.#o?.action;return(e?
this.#s(e):[]).flat().map(n=>`[data-target="${CSS.escape(n)}"]`)}button(){let e=()=>this.isOpen&&!this.#o?.trouble||this.#a();
return Oc(this.#t.sight.match)&&r("button.quiet.hint-button",{onclick:e},s("Hint"))}view(){let e=this.#o;if(!e)return null;
let{action:n,trouble:o}=e,i=n&&F("The hard bot would play: {move}",{move:r("strong",null,n.label)});return r("section.hi\
nt",{key:"hint","aria-label":s("Hint")},r("p",{role:"status",tabindex:-1,class:!n&&!o&&"loading"},i??o??s("The hard bot \
is thinking…")),n&&r("button.hint-play",{onclick:()=>this.#r(n),mounted:Pc},s("Play it")),r("button.quiet",{"aria-labe\
l":s("Dismiss"),onclick:()=>this.close()},"×"))}close(){this.#n?.asking.abort(),this.#n=null,document.activeElement?.closest(
".hint")&&Mi()?.focus({preventScroll:!0}),w()}#r(e){this.close(),this.#t.play(e)}#s(e){return this.#t.ask(n=>n.touches?.(
e,this.#t.sight))??[]}#i(e){let n=this.#s(e).slice(0,-1).flat();this.#t.picker.select(n.map(o=>({name:o})))}async#a(){this.
close();let{match:e}=this.#t.sight,n=new AbortController,o=this.#n={version:e.version,asking:n};try{let i=await Mc(e,()=>o===
this.#o,AbortSignal.any([n.signal,this.#e]));o.action=this.#t.sight.match.actions.find(a=>a.label===i),o.action?o===this.#o&&
this.#i(o.action):o.trouble=Oi}catch(i){Lr(i)||(o.trouble=i instanceof $&&i.status===404?Oi:Xt(i))}w()}};async function Mc({
game:t,id:e,decision:n},o,i){for(let a=0;a<Ac&&o();a++){let l=await O(`/v1/games/${t}/matches/${e}/hint`,{decision:n},{signal:i});
if(l.status==="done")return l.action?.label;await Jt(Ec,i)}}var Mi=()=>document.querySelector(".hint-button");function Pc(t){
Mi()?.matches(":focus-visible")&&t.parentElement?.querySelector("p")?.focus({preventScroll:!0})}var Dn=class{#t;#e;#n;#o;#r=0;constructor(e,n,o){this.#t=e,this.#e=n,this.#n=o,this.course=new Bn(n.match.id,o.lessons)}keepUp(e){
let{sight:n}=this.#t;if(n===this.#o||!n.log.length)return;let o=this.#e.entries.filter(i=>"yours"in i).length;this.#o&&e&&
o>this.#r&&this.course.playedOn(),this.#o=n,this.#r=o,this.course.notice(n)}view({id:e,title:n,text:o}){let{course:i}=this,
{game:a,seat:l}=this.#e.match,c=v(()=>Ee(a,So(this.#n,l))),u=m=>()=>{m(),i.current||document.querySelector(".board").focus(
{preventScroll:!0}),w()};return r("section.lesson",{key:"lesson","aria-label":s("Lesson"),"data-lesson":e},r("div",{role:"\
status"},r("div.lesson-words",{key:e,tabindex:0},r("h2",null,n),r("p",null,o))),e===xo&&r("button",{onclick:c},s("Learn \
the other side")),r("div.lesson-buttons",null,r("button.quiet",{onclick:u(()=>i.stop())},s("Stop the lessons")),r("butto\
n.quiet",{"aria-disabled":!i.hasEarlier,onclick:u(()=>i.back())},y("lesson","Back")),r("button.lesson-next",{onclick:u(()=>i.
next())},i.hasLater?y("lesson","Next"):s("Got it"))))}};function mr(t,e){let n=new Set(e.length?document.querySelectorAll(`.match :is(${e.join()})`):[]);for(let o of[...document.
querySelectorAll(`[${t}]`),...n])o.toggleAttribute(t,n.has(o))}function hr(t){let e=i=>[...document.querySelectorAll(i)].
filter(a=>a.getClientRects().length),n=e(`.board [${t}]`).map(i=>({element:i,name:i,worth:100,isNeeded:!0})),o=e(".board\
 [data-pick=open]").map(i=>({element:i,name:i,worth:1}));return Sn(),n.length&&De([...n,...o]),n.length>0}var Pi="data-taught",Ni="data-hinted",Nc=3,Fn=matchMedia("(min-width: 62rem)"),Hn=class t{#t;#e;#n;#o;#r="";static async load(e,n,{
query:o,signal:i}){let l=n.match.seat!==null&&(o.has("guide")||Ai(n.match.id))&&await rn(Z(n.match.game),e.drawing).catch(
M);return Fn.addEventListener("change",w,{signal:i}),new t(e,n,new $n(e,i),l?new Dn(e,n,l):null)}constructor(e,n,o,i){this.#t=
e,this.#e=n,this.hint=o,this.#n=i}inBar(e){this.#i();let n=!Fn.matches&&this.#s();return e?{...e,children:[n,this.hint.view(),
...e.children]}:n}beside(){return Fn.matches&&this.#s()}button(){return Ln(this.#e.match,this.#n?.course)}#s(){return this.#o&&
this.#n?.view(this.#o)}#i(){this.#n?.keepUp(!!this.#o);let e=Dt(this.#e.match),o=Fn.matches||!(e||this.hint.isOpen)?this.#n?.
course.current:void 0,i=this.hint.selectors;if(!o&&!this.#o&&!i.length&&!this.#r)return;let a=o!==this.#o||i.join()!==this.#r;
this.#o=o,this.#r=i.join(),queueMicrotask(()=>{mr(Pi,o?.about&&!i.length?[o.about]:[]),mr(Ni,i)}),a&&!e&&this.#a()}async#a(){
for(let e=0;e<Nc;e++)await new Promise(requestAnimationFrame);!hr(Ni)&&!hr(Pi)&&this.#t.showAsked()}};var Cc=2**31-1,pr=new Set;function qn(t){let e=t&&t.away_until,n=e?Date.parse(e)-B():0;return!e||n<=0?null:(pr.has(e)||(pr.
add(e),setTimeout(()=>pr.delete(e)&&w(),Math.min(n,Cc))),e)}function Ci(t){let e=qn(t);return e&&r("span.away",null,s("A\
way until {time}",{time:mt(e)}))}var Ii=({clocks:t,seat:e,to_act:n},o)=>t.map((i,a)=>{let l=(a===e||n.includes(a))&&qn(i);
if(!l)return null;let c=mt(l);if(a!==e)return r("small.latest",null,s("{who} is away until {time}",{who:o[a],time:c}));let u=r(
"a",{href:"#/account"},s("Come back"));return r("small.latest",null,s("You are away until {time}",{time:c})," · ",u)});var Ic=15,Lc=3*3600,Rc=250,Vn=!1;function Wn(t,e,n){let{seats:o}=t.sight.match,i=()=>{Vn=!Vn,w()};return r("div.seating",
{class:[o.length>2&&!Vn&&"folded",o.length>4&&"crowded"]},r("ol.players",{"aria-label":s("Players")},o.map((a,l)=>Bc(t,l,
e,n))),o.length>2&&r("button.quiet.unfold",{"aria-label":s("Players in full"),"aria-expanded":Vn,onclick:i},r("svg",{viewBox:"\
0 0 16 16","aria-hidden":!0},r("path",{d:"M3 5.5l5 5 5-5"}))))}function Bc(t,e,n,o){let{match:i,names:a}=t.sight,{player:l,
left:c}=i.seats[e],u=i.to_act.includes(e),m=n&&e===i.seat,h=n&&!n.result&&n.clocks[e],p=r("bdi",null,a[e]),f=t.ask(g=>g.
seatNote?.(t.sight,e));return r("li.player",{class:[bt(e),u&&"acts",m&&"you",h&&h.time_left_s<=Lc&&"short"]},Wt(e),r("di\
v.who",null,r("strong.abridged",null,!n?.result&&o?.dot(e),l?r("a",{href:`#/players/${l}?match=${i.id}`},p):p),r("small.\
abridged",null,m&&r("span",null,s("You")),c&&r("span",null,c==="timeout"?s("Out of time"):s("Resigned")),Ci(h),r("span",
null,f)),u&&r("span.unseen",null,s("to act")),h&&He(n,e)))}function He(t,e){let n=t.clocks[e];if(!n)return null;let o=t.
clocks_frozen||qn(n)?null:n.deadline,i=o?Li(o):n.time_left_s;return r("span.clock",{key:o,role:"timer","data-deadline":o},
Se(i))}var Li=t=>(Date.parse(t)-B())/1e3;function $c(t,e){Ge(t,Se(e)),t.classList.toggle("hurry",e<Ic&&t.hasAttribute("d\
ata-deadline"))}function Ri(t){let e=setInterval(()=>{for(let n of document.querySelectorAll(".clock[data-deadline]"))$c(
n,Li(n.getAttribute("data-deadline")??""))},Rc);t.addEventListener("abort",()=>clearInterval(e))}function $i({wondered:t,reason:e,reasons:n,picker:o}){return t?e||t.isReadable?e:Fi(n)??(o.lit.size?s("That cannot be ch\
osen now. Touch something that is lit."):null):null}function Di({reasons:t}){return r("button.quiet.why",{onclick:()=>{t.
fetch(),G(s("Why can't I…?"),()=>[r("div.column.reasons",{tabindex:-1,autofocus:!0,"aria-live":"polite"},Dc(t)),X()])}},
s("Why can't I…?"))}function Dc(t){let{placeless:e,placed:n}=t.listed;return!e.length&&!n.length?(t.fetchWhenIdle(),r(
"p",null,Fi(t)??s("All that you can do now is lit, or has a button."))):[e.length>0&&Bi(e),n.length>0&&r("details",{open:!e.
length},r("summary",null,s("Dimmed things on the board, which also say why when touched")),Bi(n))]}var Bi=t=>r("ul",null,
t.map(e=>r("li",null,e)));function Fi({state:t}){return t==="failed"?s("The server cannot be reached."):t==="known"?null:
s("One moment…")}var Fc=12,Hc=3600,fr={decision:"",words:""},Hi=new WeakSet,qi=new WeakMap;function Vi(t,e,{tools:n}={}){let{match:o}=t.sight;
return r("section.action-bar",{"aria-label":s("Your actions"),class:[o.decision&&"asked",o.optional&&"racing"]},r("p.rea\
son",{role:"status"},$i(t)??Wc(t,e)),r("div.question",null,r("p.prompt",{role:"status"},Uc(e),Gc(e)||Kc(t),Ii(e.match,t.
sight.names)),Yc(e.match),ii()),r("div.answers",null,r("div.actions",null,qc(t)),r("div.tools",null,o.decision&&Di(t),n,
Vc(t,e))))}function qc(t){let{decision:e}=t.sight.match,{others:n,prospects:o,touched:i}=t.picker,a=[...o.complete,...n],
l=fr.decision===e?fr.words:"",c=u=>r("button",{key:u.label,class:i.length>0&&o.complete.includes(u)&&"primary","data-act\
ion":u.type,"data-sent":t.isSent(u),onclick:()=>t.play(u)},u.label);return[a.length>Fc&&jc(e??"",l,a.length),a.filter(({
label:u})=>u.toLowerCase().includes(l.toLowerCase())).map(c),i.length>0&&r("button.quiet",{onclick:()=>t.putDown()},y("s\
election","Deselect"))]}function Vc(t,e){let n=xn(t.sight.match);n&&Hi.add(e);let o=()=>{Cn(),qi.set(e,t.sight.match.version),
t.wonder([],!1),w()};return Hi.has(e)&&r("button.quiet.undo",{title:n?.label,"aria-disabled":!n,"data-sent":n&&t.isSent(
n),onclick:()=>n?t.play(n):o()},s("Undo"))}var Wc=({sight:{match:t}},e)=>qi.get(e)===t.version?s("Nothing can be taken b\
ack now. A move that shows something hidden or asks a rival is final."):null;function Yc(t){let e=t.seat===null?null:t.clocks[t.
seat];return e?.deadline&&e.time_left_s<=Hc&&He(t,Number(t.seat))}function jc(t,e,n){return r("input",{type:"search","ar\
ia-label":s("Search the actions"),placeholder:_("Search {count} action","Search {count} actions",{count:n}),value:e,oninput:o=>{
fr={decision:t,words:o.target.value},w()}})}function Uc({isConnected:t,outbox:e}){return t?e.wait==="unanswered"&&r("str\
ong.lost",null,s("The server does not answer. Still trying…")):r("strong.lost",null,s("The connection is lost. Trying \
again…"))}function Gc({isConnected:t,outbox:e}){let[n,...o]=e.actions.map(({label:i})=>i);return!n||t&&e.wait==="brief"&&
!o.length?null:[r("span.sending",null,s("Sending: {move}",{move:n})),o.length>0&&r("small.queued",null,s("Then: {moves}",
{moves:o}),r("button.quiet",{onclick:()=>e.dropWaiting()},s("Do not send")))]}function Kc(t){let{match:e,names:n,log:o}=t.
sight;if(e.decision){let a=t.ask(c=>c.prompt?.(t.scene)),l=t.picker.lit.size?s("Touch something that is lit."):s("Choose\
 an action.");return[!e.optional&&[r("strong",null,s("Your turn."))," "],a??l]}let i=e.to_act.map(a=>n[a]);return[i.length?
s("Waiting for {who}…",{who:i}):s("Play goes on…"),r("small.latest.abridged",{"aria-hidden":!0},o.at(-1)?.text)]}var zc=6e4;function Wi(t){let{seat:e,seats:n,result:o}=t.match;return e!==null&&!o&&!n[e].left&&r("button.quiet",{onclick:()=>Qc(
t)},s("Resign"))}async function Qc(t){let{at:e,seat:n,to_act:o}=t.match,i=o.some(l=>l!==n)&&B()-Date.parse(e)>zc,a=await G(
s("Resign this match?"),()=>[r("p",null,s("You will rank below all who stay.")),i&&r("p",null,s("If a rival never came t\
o a live match, you can call it off instead, and it counts for nothing.")),X([r("button.danger",null,s("Resign")),i&&r("\
button",{name:"callOff",value:"yes"},s("Call it off"))])]);a&&await t.leave(!!a.callOff)}var Jc=300,Xc=3e3,Yn=class{#t=[];wait="brief";#e;#n;constructor(e,n){this.#e=e,this.#n=n}get actions(){return this.#t.map(
({action:e})=>e)}add(e){return new Promise(n=>{if(this.actions.some(o=>vn(o,e)))return this.wait==="brief"&&(this.wait="\
slow"),n();this.#t.push({action:e,madeOn:this.#e.match,settle:n}),this.#t.length===1&&this.#o()})}dropWaiting(){for(let{
settle:e}of this.#t.splice(1))e();this.#n()}async#o(){for(let e=!0,n=!0;this.#t.length;n=!1){let[o]=this.#t;if(n||this.#s(
o,e))e=await this.#r(o.action);else{e=!1;let i=s("“{move}” was not played, since the match had changed.",{move:o.action.
label});I({text:i,isError:!0})}this.#t.shift()?.settle()}this.#n()}async#r(e){let{version:n}=this.#e.match,o=[setTimeout(
()=>this.#i("slow"),Jc),setTimeout(()=>this.#i("unanswered"),Xc)],i=await this.#e.act(e).then(()=>!0,M);o.forEach(clearTimeout),
this.wait="brief";let{match:a}=this.#e;return!!(i&&a.version===n+1&&(e.type==="undo"||xn(a)))}#s({action:e,madeOn:n},o){
let{match:i}=this.#e,a=Be(i,e);return!kn(i,e)||a&&a!==Be(n,e)?!1:n.optional?i.optional:o}#i(e){this.wait=e,this.#n()}};var jn=class{onChange=()=>{};#t;#e=!1;constructor(e,n,o){this.entries=n,this.#t=Ke.follow(e,{signal:o,after:n.length,isInBackground:()=>document.
hidden});let i=this.#t.state;this.#t.subscribe(a=>{this.entries=n.concat(a.versions);let l=a.versions!==i.versions&&a.match===
i.match&&this.entries.length!==this.match.version;i=a,!l&&!o.aborted&&this.onChange()}),this.#t.until(({connection:a})=>a===
"closed").catch(Zc),this.outbox=new Yn(this.#t,()=>o.aborted||this.onChange()),ze(this.#t,o),addEventListener("offline",
()=>this.#n(),{signal:o}),addEventListener("online",()=>this.#o(!0),{signal:o})}get match(){return this.#t.match}get isConnected(){
return!this.#e&&this.#t.state.connection!=="reconnecting"}get isSending(){return this.outbox.actions.length>0}play(e){return this.
outbox.add(e)}leave(e){return(e?this.#t.callOff():this.#t.resign()).catch(M)}#n(){this.#o(!1),d("/v1/games",{retryForMs:0}).
then(()=>this.#o(!0),()=>{})}#o(e){this.#e=!e,this.onChange()}};function Zc(t){if(!(t instanceof $&&t.code==="version_ah\
ead"))return M(t);I({text:s("The server lost the last moves of this match. It goes on from before them.")}),dispatchEvent(
new Event("hashchange"))}var tu=1e3,eu=12e4,dr=(t,e)=>st(Math.round(e)-Math.round(t),{signDisplay:"always"});function Yi(t,e){if(!t.rated||t.seat===
null||!t.result?.ranks)return()=>null;let n=s("Your new rating is on its way…");return ou(t,e).then(o=>o??ru(t,e)).then(
o=>n=nu(o)).catch(()=>n=s("Your rating cannot be shown just now.")).then(w),()=>r("p.rating",{"aria-live":"polite"},n)}function nu({
before:t,after:e,provisional:n,annulled:o}){if(o)return s("A moderator has annulled this match. It does not count.");let i=q(
Math.round(e)),a=t===void 0?s("Your rating is now {rating}.",{rating:i}):s("Your rating after this match: {rating} ({cha\
nge}).",{rating:i,change:dr(t,e)});return n?`${a} ${s("It is not yet established.")}`:a}async function ou({id:t,at:e},n){
let o=null;return await z(`/v1/me/matches/${t}`,tu,n,({rating:i,annulled:a})=>(o=a?{...i,annulled:a}:i,!!o||B()-Date.parse(
e)>eu)).catch(i=>{if(!(i instanceof $&&i.code==="match_not_found"))throw i}),o}async function ru({id:t,game:e,at:n,seats:o,
seat:i},a){let l=`/v1/stats/players/${o[Number(i)].player}`,c=new Date(Date.parse(n)+1).toISOString(),{items:u}=await d(
T(`${l}/ratings`,{game:e,since:n,until:c}),{signal:a}),m=u.find(f=>f.match===t);if(m)return{before:m.rating_before,after:m.
rating,provisional:m.provisional};let{rating:h,provisional:p}=(await d(l,{signal:a})).games[e]??{};if(typeof h!="number")
throw new Error("The match has not been counted yet");return{after:h,provisional:p}}function ji(t,e){if(t.seat===null)return()=>null;let n=null,o=null;d(`/v1/me/matches/${t.id}`,{signal:e}).then(a=>({rematch:n,
tournament:o}=a)).then(w,()=>{});function i(){let a=R.tables.find(l=>l.rematch_of===t.id||l.id===n?.id);return a?.seat===
null?s("Accept the rematch"):a||R.matches.some(({id:l})=>l===n?.match)?s("Go to the rematch"):s("Rematch")}return()=>o?su(
o,t.id):r("button.primary",{onclick:v(()=>iu(t))},i())}function su(t,e){let n=R.matches.find(o=>o.tournament===t&&o.id!==
e&&!o.has_left);return n?r("a.button.primary",{href:C(n)},s("Go to your next match")):r("a.button.primary",{href:`#/tour\
naments/${t}`},s("Back to the tournament"))}async function iu(t){try{location.hash=yt(await O(`/v1/matches/${t.id}/remat\
ch`))}catch(e){if(!(e instanceof $&&e.code==="match_not_found"))throw e;await Ut(au(t))}}function au({game:t,options:e,clock:n,
rated:o,private:i,seats:a,seat:l}){let c=a.map(({player:u,bot:m},h)=>h===l?"me":u?"open":`bot:${m}`);return{game:t,options:e,
clock:n,rated:o,private:i,seats:c,random_seating:!0}}var lu=12,Ui=new EventTarget;function Qt(t,e,n){let o=t.ask(({report:a})=>a?.(e.event,t.sight)?.body()),i={kind:"report",
title:e.report?.title??e.text,body:()=>o,foot:n&&(()=>n(i)),onPutAway:()=>Ui.dispatchEvent(new CustomEvent("read",{detail:e}))};
Bt(i)}var Un=class{waiting=[];isDue=!0;#t;#e;constructor(e,n,o){this.#t=e,this.#e=n;let i=({detail:a})=>this.waiting=this.
waiting.filter(l=>l!==a);Ui.addEventListener("read",i,{signal:o})}gather(e){let n=e.filter(({report:i})=>i&&!i.quiet),o=i=>this.#e.
lines.lastIndexOf(i)>=0;this.waiting=[...new Set([...this.waiting.filter(o),...n])].slice(-lu),this.isDue||=n.length>0}openNext(){
let[e]=this.waiting;this.isDue=!1,Qt(this.#t,e,n=>{let o=this.waiting.filter(i=>i!==e).length;return o?[r("button.quiet",
{onclick:()=>Gt(n)},s("The rest later")),$t(n,_("Next ({count} more)","Next ({count} more)",{count:o}),()=>this.openNext())]:
$t(n,s("Got it"))})}};function Gi({names:t},{ranks:e,scores:n},{figures:o,seats:i}){let a=(c,u,m)=>r("tr",{class:m},r("th",{scope:"row"},c),u.
map(h=>r("td.number",null,typeof h=="number"?st(h):h??"–"))),l=c=>o.filter(u=>u.kind===c&&i.some(m=>m[c][u.key])).map(
({key:u,title:m})=>a(m,i.map(h=>h[c][u]),c));return r("div.scrolls",{class:t.length>2&&"many-seats"},r("p.row.legend",{"\
aria-hidden":!0},t.map((c,u)=>tt(u,c))),r("table.figures",null,r("thead",null,r("tr",null,r("td"),t.map((c,u)=>r("th.num\
ber",{scope:"col"},tt(u,c))))),r("tbody",null,a(y("in a ranking","Place"),(e??[]).map(Nt),"total"),l("points"),n.some(Boolean)&&
a(s("Score"),n,"total"),l("numbers"))))}function Ki(t,e,n,o,i){let a=lt(d(`${n}/figures`,{signal:i}),m=>Gi(t.sight,o,m)),l=Yi(t.sight.match,i),c=ji(t.sight.match,
i),u={};return()=>{if(u.sight!==t.sight){let m=t.ask(h=>h.breakdown?.(t.sight));u={sight:t.sight,breakdown:m,scorings:pu(
t,e)}}return r("section.result.panel.column",{tabindex:-1,mounted:cu},r("div.verdict",null,r("div",null,r("h2",null,hu(t.
sight,o)),r("p.soft",null,uu(t,o)),l()),r("div.row",null,c(),r("a.button",{href:C({match_url:n},"replay")},s("Replay")))),
o.ranks&&(u.breakdown?[u.breakdown,r("details",null,r("summary",null,s("All figures")),a())]:a()),u.scorings)}}function cu(t){
scrollTo(0,0),t.focus({preventScroll:!0})}function uu(t,{ranks:e,reason:n}){let{sight:o}=t,i=t.ask(({endings:l})=>{let c=l?.[n];
return typeof c=="function"?c(o):c}),a=mu(o);return e?!i&&a.length&&["resignation","timeout"].includes(n)?a.join(" "):[i??
pt(o.match.game).reasons?.[n]??`${ct(n)}.`,...a].join(" "):[...a,i??s("It counts for nothing.")].join(" ")}var mu=({match:t,
names:e})=>t.seats.flatMap(({left:n},o)=>{let i=e[o];return n?n==="timeout"?s("{who} ran out of time.",{who:i}):s("{who}\
 resigned.",{who:i}):[]});function hu({names:t,seat:e},{ranks:n}){if(!n)return s("The match was called off");if(jt(n))return s(
"The match is a draw");let o=t.filter((i,a)=>n[a]===1);return e!==null&&n[e]===1?o.length>1?s("You share the win"):s("Yo\
u win!"):_("{winners} wins","{winners} share the win",{winners:o,count:o.length})}function pu(t,{lines:e}){let n=e.filter(
({report:o})=>o&&!o.quiet).map(o=>r("button",{"aria-haspopup":"dialog",onclick:()=>Qt(t,o)},o.report?.title));return n.length>
0&&r("details.scorings",null,r("summary",null,s("Every scoring, in order")),r("div.row",null,n))}var fu=/[\p{L}\p{N}]/u;function Gn(t,e,{isMarked:n,isRecent:o}){let{id:i,seat:a,text:l,weight:c,report:u}=e;return r("li\
.line",{key:i,class:[c,o&&"recent",a!==null&&bt(a)]},n&&a!==null&&Wt(a),t.drawing.card?du(t,e):l,u&&[" ",r("button.expla\
in",{"aria-haspopup":"dialog","aria-description":u.title,onclick:()=>Qt(t,e)},s("See the scoring"))])}function du(t,{text:e,
cards:n}){let o=[e],i=[],a=[...new Map(n.map(l=>[l.id,l])).values()];for(let l of a.sort((c,u)=>u.name.length-c.name.length)){
let c=o.findIndex(u=>typeof u=="string"&&zi(l.name,u)>=0);c<0?i.push(l):o=o.toSpliced(c,1,...gu(l,String(o[c])))}return[
o.map(l=>typeof l=="string"?l:r("span.card-name",Fe(t,l),l.written)),i.map(l=>[" ",r("span.card-name.chip",Fe(t,l),l.name)])]}
function gu({id:t,name:e},n){let o=zi(e,n),i=o+e.length;return[n.slice(0,o),{id:t,name:e,written:n.slice(o,i)},n.slice(i)]}
function zi(t,e){let[n,o]=[t.toLowerCase(),e.toLowerCase()];if(!t||o.length!==e.length)return-1;for(let i=o.indexOf(n);i>=
0;i=o.indexOf(n,i+1))if(!fu.test(o.charAt(i-1)+o.charAt(i+n.length)))return i;return-1}var wu=2,fe=class{#t=new Map;#e=!1;#n=new WeakMap;#o;#r;constructor(e,n){this.#o=e,this.#r=n}panel(){return r("section.l\
og.panel",null,r("div.row.apart",null,r("h2",null,s("What happened")),this.#s()),r("div.rounds",{tabindex:0,role:"group",
"aria-label":s("Log, newest turn first")},this.#i()))}open(e){let n={kind:"whole-log",title:s("What happened"),body:()=>[
r("div.row.apart.settings",null,e?.(),this.#s()),this.#i()],foot:()=>$t(n)};Bt(n)}#s(){let e=o=>{this.#e=o.target.checked,
this.#t.clear(),w()},n=r("input",{type:"checkbox",checked:this.#e,onchange:e});return r("label.tick",null,n,s("Highlight\
s only"))}#i(){let{match:e,recent:n}=this.#o.sight,o=Math.max(2,n[0]?.version??1/0),i=this.#r.rounds.filter(({version:a})=>a<=
e.version);return i.map((a,l)=>{let c=this.#t.get(l)??(this.#e||l>=i.length-wu),u=a.title??this.#a(l),m=()=>a.turns.map(
f=>this.#l(f,u,e.version,o)).reverse();if(!u)return r("div.round",{key:l},m());let h=f=>{f.preventDefault(),this.#t.set(
l,!c),w()},p=()=>r("details.round",{key:l,open:c},r("summary",{onclick:h},u),c&&m());return c?p():this.#c(a,u,p)}).reverse()}#a(e){
let{rounds:n}=this.#r;return n.length===1?"":n[1].title&&!e?s("The start"):s("Part {number}",{number:e+1})}#l(e,n,o,i){let a=e.
lines.findLastIndex(({version:c})=>c<=o)+1,l=e.lines.findLastIndex(({version:c})=>c<i)+1;return this.#c(e,`${a} ${l} ${this.#e}`,
()=>{let{seat:c}=e,u=({text:h,weight:p,report:f})=>h&&h.replace(/\.$/,"")!==n&&(!this.#e||p==="major"||f),m=e.lines.slice(
0,a).filter(u);return m.length>0&&r("div.turn",{key:e.lines[0].id,class:c!==null&&bt(c)},c!==null&&r("h3",null,tt(c,this.#o.
sight.names[c])),r("ol.lines",null,m.map(h=>Gn(this.#o,h,{isMarked:h.seat!==c,isRecent:h.version>=i}))))})}#c(e,n,o){return this.#n.
get(e)?.state!==n&&this.#n.set(e,{state:n,view:o()}),this.#n.get(e)?.view}};var yu={match_started:"minor",undone:"minor",time_returned:"minor",auto_played:"usual",seat_away:"usual",seat_left:"majo\
r",match_ended:"major"},bu=30,de=class{version=0;log=[];lines=[];rounds=[];ownMoves=[];#t;#e=new WeakMap;#n=new WeakMap;#o;constructor(e){
this.#t=e}read(e,n){(n.version<this.version||e[0]!==this.#o)&&(Object.assign(this,{version:0,log:[],lines:[],rounds:[],ownMoves:[]}),
this.#o=e[0]);let o=e.slice(this.version,n.version);if(!o.length)return;this.version+=o.length;let i=new Set(o.flatMap(({
events:c})=>c.filter(({type:u})=>u==="undone").map(({version:u})=>u)));i.size&&this.#s(i);let a=o.filter(({version:c})=>!i.
has(c));this.log=this.log.concat(a.flatMap(c=>this.#i(c,e)));let l={...this.#t.sight,match:n,view:n.view,seat:n.seat,log:this.
log,recent:[]};for(let c of a){let u=this.#i(c,e).map((m,h)=>this.#a(m,h,c,l));for(let m of ku(u))this.#l(m)}}between(e,n=1/0){
return this.lines.slice(this.#r(e),this.#r(n))}logUpTo(e){return e>=this.version?this.log:this.log.slice(0,this.#r(e))}#r(e){
return this.lines.findLastIndex(n=>n.version<=e)+1}#s(e){let n=({version:i})=>!e.has(i),o=this.lines.filter(n);Object.assign(
this,{log:this.log.filter(n),lines:[],rounds:[],ownMoves:[]});for(let i of o)this.#l(i)}#i(e,n){let o=this.#n.get(e)??e.
events.map(i=>({...i,text:vu(i,n),version:e.version}));return this.#n.set(e,o),o}#a(e,n,{version:o,yours:i},a){let l=this.#e.
get(e);if(l)return l;let c=this.#t.ask(f=>f.tells?.(e,a))||{},u=this.#t.ask(f=>f.report?.(e,a))||void 0,h=(e.type==="sea\
t_away"?[null]:[c.seat,e.seat,c.turn]).find(f=>f===null||Number.isInteger(f)),p={id:`${o}.${n}`,event:e,version:o,isYours:!!i,
text:e.text||(u?.title??""),seat:h===void 0&&i&&!n?a.seat:h??null,weight:yu[e.type]??c.weight??(u&&!u.quiet?"major":"usu\
al"),cards:c.cards??[],at:c.at??[],report:u,round:c.round,turn:c.turn,leads:c.leads};return this.#e.set(e,p),p}#l(e){let{
version:n,seat:o}=e,i=this.rounds.at(-1),a=i?.turns.at(-1);e.isYours&&this.ownMoves.at(-1)?.version!==n&&this.ownMoves.push(
{version:n,turn:a});let l=e.turn!==void 0||a&&!a.isTold&&xu(a,e);if((!i||e.round||l&&!i.title&&i.turns.length>=bu)&&(this.
rounds.push(i={title:e.round??null,version:n,turns:[]}),a=void 0),!a||l){let c=e.turn!==void 0;i.turns.push(a={seat:c?e.
turn??null:e.round?null:o,isTold:c,lines:[]})}a.lines.push(e),this.lines.push(e)}};function vu({type:t,version:e,text:n},o){
let i=t==="undone"&&o[e-1]?.events[0]?.text;return i?s("Taken back: {move}",{move:i}):n}function ku(t){let e=[],n=0;for(let o of t)
o.round||o.turn!==void 0?n=e.push(o):e.splice(o.leads?n++:e.length,0,o);return e}function xu({seat:t,lines:e},n){let o=e[e.
length-1];return t!==null&&o.version===n.version?!1:n.seat===null?o.isYours&&!n.isYours:n.seat!==t}var Su=380,_u=4e3,Qi=[],Xi=-1/0;for(let t of["wheel","touchmove"])addEventListener(t,()=>Xi=performance.now(),{passive:!0});
var Zi=()=>document.hidden||matchMedia("(prefers-reduced-motion: reduce)").matches;function Kn(){if(Zi())return;let t=Ji();
Ht(()=>{for(let o of Qi)o.cancel();let e=new Map,n=[];for(let[o,i]of Ji()){let{element:a}=i,l=t.get(o);if(l||n.push([a,{
opacity:0}]),!l)continue;let c=Tu(i,l);e.set(a,c);let u=a.parentElement?.closest("[data-piece]"),m=u&&e.get(u)||new DOMPoint,
[h,p]=[c.x-m.x,c.y-m.y];Math.hypot(h,p)>=2&&n.push([a,{translate:Eu(a,h,p),composite:"add"}])}Qi=n.map(([o,i])=>o.animate(
[{...i,offset:0}],{duration:Su,easing:"ease-in-out"}))})}function Ji(){let t=new Map,e=document.querySelector(".board");
for(let n of e?.querySelectorAll("[data-piece]")??[]){let{x:o,y:i,width:a,height:l}=n.getBoundingClientRect(),c=n.getAttribute(
"data-piece"),u=n.parentElement?.closest("svg")??null,m=h=>{let p=h?.getBoundingClientRect()??new DOMRect;return new DOMPoint(
o+a/2-p.x,i+l/2-p.y)};a&&!t.has(c)&&t.set(c,{element:n,onBoard:m(e),picture:u,inPicture:m(u)})}return t}function Tu(t,e){
let n=t.picture&&t.picture===e.picture?"inPicture":"onBoard";return new DOMPoint(e[n].x-t[n].x,e[n].y-t[n].y)}function Eu({
parentElement:t},e,n){let{a:o,b:i,c:a,d:l}=t instanceof SVGGraphicsElement&&t.getScreenCTM()?.inverse()||new DOMMatrix;return`${o*
e+a*n}px ${i*e+l*n}px`}function zn(t,e=!0){Ht(()=>{for(let o of document.querySelectorAll("[data-news]"))o.removeAttribute(
"data-news");let n=t.flatMap(o=>[...document.querySelectorAll(`.board :is([data-target="${CSS.escape(o)}"], [data-piece=\
"${CSS.escape(o)}"])`)]);for(let o of n)o.setAttribute("data-news","");!e||performance.now()-Xi<_u||n.findLast(o=>o.getClientRects().
length)?.scrollIntoView({block:"nearest",inline:"nearest",behavior:Zi()?"instant":"smooth"})})}var Au=2e4,ta=400,Ou=3e3,Mu=3,Pu={status:"running",result:null,decision:null,optional:!1,actions:[]},Qn=class{onChange=()=>{};isPaused=()=>!1;caption=[];#t=new Map;#e=new Set;#n=null;#o=0;#r=0;#s;#i;#a;#l;constructor(e,n,o,i){
this.present=n,this.shown=n,this.#s=n,this.#i=e,this.#a=o,this.#l=i,i.addEventListener("abort",()=>clearTimeout(this.#o))}get isPlaying(){
return this.shown!==this.present}follow(e=this.present){e.version>this.present.version&&(this.#t.set(e.version,e),this.#r=
Au*Kt()),this.present=e;let{decision:n}=this.shown;n&&n===e.decision||!Kt()||document.hidden||Rn(e)?this.skip():n?this.#h(
this.#m()):this.#c()}skip(){this.#p(null),this.#t.clear(),this.caption=[],this.shown=this.#s=this.present}#c(){if(this.#n===
"reading")return this.#f();if(this.#s.version===this.present.version)return this.skip();if(this.isPaused())return this.#p(
null);let e=this.#u();for(let{version:i}of e.slice(0,Mu))this.#d(i);let n=this.#a.version>=this.present.version,o=e.length?
this.#t.get(e[0].version):n&&this.present;o?this.#h(o):this.#n||this.#p("fetching",Ou)}#u(){let e=this.#a.between(this.#s.
version).filter(({isYours:n})=>!n);return[...Map.groupBy(e,({version:n})=>n)].map(([n,o])=>({version:n,caption:zt(o)})).
filter(({caption:n})=>n.length).slice(-Math.max(1,Math.floor(this.#r/ta)))}#m(){return this.#t.get(Math.min(...this.#t.keys()))??
this.present}#h(e){let n=this.#a.between(this.#s.version,e.version);this.caption=zt(n.filter(({isYours:l})=>!l)),this.#s=
e;for(let l of this.#t.keys())l<=e.version&&this.#t.delete(l);let o=this.caption.length?lr(this.caption):0,i=this.#u().reduce(
(l,{caption:c})=>l+lr(c),o),a=o*Math.min(1,this.#r/(i||1));this.#f(),this.#p(this.shown.decision?null:"reading",Math.max(
ta,a))}#f(){let e=this.#s;e.version===this.present.version&&!this.caption.length?this.shown=this.present:(this.shown.version!==
e.version||this.shown.decision||this.shown===this.present)&&(this.shown={...e,...Pu})}#p(e,n=0){clearTimeout(this.#o),this.#n=
e,e&&(this.#o=setTimeout(()=>{this.#n=null,this.#r=Math.max(0,this.#r-n),e==="fetching"&&this.#h(this.#m()),this.onChange()},
n))}async#d(e){if(this.#t.has(e)||this.#e.has(e))return;this.#e.add(e);let n=await d(T(this.#i,{version:e}),{signal:this.#l}).
catch(()=>null);!n||e<=this.#s.version||this.#l.aborted||(this.#t.set(e,n),this.onChange())}};function qe(t,e,n){return e===null?(ra(t,n).at(-2)?.lines[0].version??1)-1:t.ownMoves.findLast(o=>o.version<=n&&oa(o,e))?.
version??0}function ea(t,e,n){if(e===null)return qe(t,e,n);let o=ra(t,n).at(-1),a=o&&(o.seat===e||o.isTold&&o.seat===null)?
o.lines[0].version-+!o.isTold:n;return qe(t,e,a)}var na=({ownMoves:t},e,n)=>t.filter(o=>o.version>n&&oa(o,e)).map(({version:o})=>o),
oa=({turn:t},e)=>!t?.isTold||t.seat===null||t.seat===e;function ra({rounds:t},e){let n=t.findLastIndex(({version:o})=>o<=
e);return t.slice(Math.max(0,n-1),n+1).flatMap(({turns:o})=>o.filter(({lines:i})=>i[0].version<=e))}var sa=60,Jn=t=>t.filter(({weight:e})=>e==="major");function gr(t,e){let n=Jn(t),o=t.findLast(({round:i,turn:a})=>!i&&a===
void 0);return n.findLast(i=>i.seat===e)??n.at(-1)??o??t.at(-1)}function ia(t,e,n,o){let i=Jn(n).slice(-sa),a=n.filter(({
weight:m})=>m!=="major").slice(-sa),l=m=>r("ol.lines",null,m.map(h=>Gn(t,h,{isMarked:!0}))),c=[i.length>0&&l(i),i.length>
0&&a.length>0&&r("h3",null,s("Also")),a.length>0&&l(a),i.length+a.length<n.length&&r("p.soft",null,s("The log has what c\
ame before."))],u={kind:"summary",title:e,body:()=>c,foot:()=>[r("button.quiet",{onclick:()=>Gt(u,o)},s("The whole log")),
$t(u,s("Got it"))]};Bt(u)}var Nu=3,Xn=class{onChange=()=>{};missed=[];#t=[];#e=null;#n=0;#o=!1;#r=!1;#s=!1;#i=[];#a="";#l;constructor(e,n,o,i){this.#l=
n,this.board=o,this.chronicle=new de(o),this.log=new fe(o,this.chronicle),this.reports=new Un(o,this.chronicle,i),this.playback=
new Qn(e,n.match,this.chronicle,i),this.playback.isPaused=nr;let a=this.playback.onChange=()=>this.update();i.addEventListener(
"abort",Pn),er.addEventListener("change",a,{signal:i}),document.addEventListener("visibilitychange",a,{signal:i}),document.
addEventListener("close",a,{signal:i,capture:!0})}update(){let{board:e,chronicle:n,playback:o}=this,i=this.#l.match;n.read(
this.#l.entries,i),Dt(i)&&!this.#s&&i.seat!==null&&(mi(),this.reports.isDue=!0),this.#s=Dt(i),o.follow(i);let{shown:a,caption:l}=o;
a.version!==e.sight.match.version&&Kn(),(l.length?l!==this.#i:this.#i.length)&&zn(l.flatMap(({at:c})=>c)),this.#i=l,e.update(
a,n.logUpTo(a.version),qe(n,a.seat,a.version)),n.version>=a.version&&this.#c(),this.onChange(),w()}get title(){return this.#r?
s("Since your last turn"):s("The latest moves")}skip(){this.playback.skip(),this.update(),or()}openLog(){this.log.open(()=>Ei(
()=>this.update()))}openSummary(){ia(this.board,this.title,this.missed,()=>this.openLog())}view(){let{present:e}=this.playback,
n=cr(e)&&r("p.row.trouble",null,s("Your clock is running."),He(e,Number(e.seat))),o=this.#t.map(({id:i,text:a})=>r("p",{
key:i},a));return[r("div.unseen.spoken",{"aria-live":"polite"},o),Nn(n)]}#c(){let{chronicle:e,reports:n}=this,{seat:o,version:i}=this.
playback.shown,a=this.#e===null||this.#n<this.#e&&!document.hidden;this.#e===null?this.#u():i>this.#e&&(this.#t=zt(e.between(
this.#e,i))),i!==this.#e&&n.gather(e.between(Number(this.#e),i)),this.#e=i;let l=ea(e,o,i),c=e.between(Math.max(1,l-1),i).
filter(Cu),u=na(e,o,l);if(this.missed=c.filter(m=>m.report||m.seat!==o||!u.includes(m.version)),this.#r=o!==null&&l>0,a&&
this.#r){let m=this.missed.filter(h=>h.version>this.#n&&!h.isYours);this.#o=m.length>=Nu||Jn(m).length>0}document.hidden||
(this.#n=i),this.#m(),this.#h()}#u(){let{chronicle:e}=this,{shown:n}=this.playback,o=Ko(n),i=n.seat===null?n.version:qe(
e,n.seat,n.version);this.#n=Math.max(o?.seen??0,i),this.#e=Math.max(o?.seen??1,n.seat===null?i:i-1);let a=new Set(o?.waiting);
a.size&&this.reports.gather(e.lines.filter(({id:l})=>a.has(l)))}#m(){let e=Kt()&&!Rn(this.playback.present);e||(this.#o=
!1),!(!e||document.hidden||nr()||document.querySelector("dialog[open]"))&&(this.#o?this.openSummary():this.reports.isDue&&
this.reports.waiting.length&&this.reports.openNext(),this.#o=!1)}#h(){let{result:e,version:n}=this.playback.shown,o=!!e&&
this.#n===n,i={seen:this.#n,waiting:this.reports.waiting.map(({id:a})=>a),sawEnd:o};JSON.stringify(i)!==this.#a&&Fs(this.
playback.shown,i),this.#a=JSON.stringify(i)}},Cu=({text:t,weight:e,isYours:n})=>!!t&&(e==="major"||e==="usual"&&!n);function aa(t){let{playback:e,reports:n}=t,o=n.waiting.length;return ua(Dt(e.present),()=>t.openLog(),e.isPlaying?r("but\
ton.lead.skip",{key:"skip",onclick:()=>t.skip()},s("Skip to the present")):Iu(t),o>0&&r("button.waiting",{"aria-haspopup":"\
dialog",onclick:()=>n.openNext()},_("{count} scoring","{count} scorings",{count:o})))}function la(t,e,n){let o=e.between(
e.version-1).filter(({text:l})=>l),i=gr(zt(o),null)??o[0],a=o.find(({report:l})=>l);return ua(!1,()=>n.open(),r("p.lead",
{role:"status"},i&&ma(i)),a&&r("button.waiting",{"aria-haspopup":"dialog",onclick:()=>Qt(t,a)},s("Scoring")))}function ca({
playback:{caption:t}}){return r("section.action-bar.playing",{key:"playing"},t.length?t.map(({id:e,seat:n,text:o,weight:i})=>r(
"p",{key:e,class:i},n!==null&&Wt(n),o)):r("p.soft",null,s("Play goes on…")))}var ua=(t,e,...n)=>r("section.news",{"ari\
a-label":s("News"),class:t&&"stays-put"},n,r("button.open-log",{"aria-haspopup":"dialog",onclick:e},y("of a match","Log")));
function Iu(t){let{board:e,missed:n}=t,o=gr(n,e.sight.seat);return o?r("button.lead.headline",{"aria-haspopup":"dialog",
onclick:()=>t.openSummary()},r("span.words",null,r("small.abridged",null,t.title),ma(o)),n.length>1&&r("span.tag",null,`\
+${st(n.length-1)}`)):r("p.lead.soft",null,r("span.abridged",null,s("Nothing new")))}var ma=({seat:t,text:e,weight:n})=>r(
"span.abridged",{class:[n,t!==null&&bt(t)]},t!==null&&Wt(t),e);var Zn=class{#t=[];#e="";#n;#o;constructor(e,n){this.#n=e;let[o,i]=[this.#r().length>0,e.seat===null],a=({from:l})=>{let c=e.
seats.findIndex(({player:u})=>u===l);return c>=0&&tt(c,J(e)[c])};k()&&(o||i)&&(this.#o=new vt(e.id,n,{isPolled:i,authorView:a})),
o&&this.#s(n).catch(()=>{})}dot(e){let n=this.#t[e];return typeof n=="boolean"&&e!==this.#n.seat&&ie(n,n?s("Connected"):
s("Not connected"))}panel(e){let n=this.#n.seat===null;return this.#o?.isThere&&r("section.panel.column.match-chat",null,
r("h2",null,n?s("Spectators' chat"):y("noun","Chat")),n&&r("small",null,s("The players cannot read it.")),this.#o.view(),
!e&&!n&&!this.#n.live&&tn(),e&&!n&&this.#r().map(({seat:o,id:i,name:a})=>r("div.row.apart",{key:i},tt(o,a),se({id:i,name:a}))))}#r(){
let e=J(this.#n);return this.#n.seats.flatMap(({player:n,name:o},i)=>n&&i!==this.#n.seat&&o!==Wr?{seat:i,id:n,name:e[i]}:
[])}#s(e){return Xe(()=>T(`/v1/matches/${this.#n.id}/presence`,{after:this.#e}),e,({connected:o,state:i})=>[this.#t,this.#e]=
[o,i])}};async function ha({parts:[t,e],query:n,signal:o}){let i=`/v1/games/${t}/matches/${e}`,a=await d(i,{signal:o}),[l,c]=await Promise.
all([pe.load(a,n.has("plain")),V(`${i}/events`,{signal:o})]),u=new jn(a,c.slice(0,a.version),o),m=await Hn.load(l,u,{query:n,
signal:o}),h=new Zn(u.match,o),p=new Xn(i,u,l,o),f;l.onAction=b=>u.play(b),u.onChange=()=>p.update(),p.onChange=()=>{let{
match:b}=l.sight;b.result&&(f??=Ki(l,p.chronicle,i,b.result,o))},p.update(),Ri(o);function g(b){b.key!=="Escape"||document.
querySelector("dialog[open]")||(b.preventDefault(),p.playback.isPlaying?p.skip():l.putDown())}addEventListener("keydown",
g,{signal:o});let x=()=>p.playback.isPlaying&&u.isConnected?ca(p):Vi(l,u,{tools:m.hint.button()});return{title:()=>(u.match.
decision&&!u.match.optional?`${y("short","Your turn")} · `:"")+L(t),view:()=>r("div.match",{"data-status":l.sight.match.
status,"aria-busy":u.isSending},r("h1.unseen",null,L(t)),Wn(l,u.match,h),aa(p),r("div.play-area",null,f?.(),l.view(),m.inBar(
!f&&x())),r("aside",null,m.beside(),!f&&Vs(e),h.panel(!!f),p.log.panel(),r("div.row.apart",null,m.button(),Wi(u))),p.view())}}var Lu=Object.entries({turns:s("It is my turn"),deadlines:s("My time is running out"),results:s("A match of mine has end\
ed"),challenges:s("Challenges and rematches"),friends:s("New friends and requests"),chat:s("Messages in my chats"),tournaments:s(
"News of my tournaments"),moderation:s("What moderators decide")}),Ru={on:s("This device is notified, even while the hal\
l is closed."),off:s("This device can be notified, even while the hall is closed."),denied:s("Your browser blocks notifi\
cations from this hall. Allow them in its settings for this site."),insecure:s("Browsers give notifications only to site\
s with HTTPS, and this hall has none."),unsupported:s("This browser takes no notifications. On an iPhone, first add the \
hall to your Home Screen.")};async function pa(t){if(!k())return It({...t,query:new URLSearchParams({then:"notifications"})});
Q("notices seen","yes");let{signal:e}=t,[{push_key:n,email:o},i,a]=await Promise.all([_e(e),d("/v1/me",{signal:e}),d("/v\
1/me/notices",{signal:e})]),[l,c]=await Promise.all([en(),d("/v1/me/email",{signal:e})]),u=Object.entries({...n&&{push:y(
"channel","Devices")},...o&&{email:y("channel","E-mail")}}),m=async()=>{[l,c]=await Promise.all([en(),d("/v1/me/email",{
signal:e})]),w()};addEventListener("focus",()=>m().catch(()=>{}),{signal:e});async function h(){try{await(l==="on"?Jr():
Qr(n??""))}catch(A){if(!(A instanceof DOMException))throw A;I({text:s("Your browser cannot reach its push service. Try a\
gain later."),isError:!0})}l=await en()}async function p(A,P,S){a[A][P]=S,w();try{await N("PATCH","/v1/me/notices",{[A]:{
[P]:S}})}catch(H){a[A][P]=!S,M(H)}}let f=()=>r("section.panel.column",null,r("h2",null,s("On this device")),r("p",{role:"\
status"},Ru[l]),l==="off"&&r("button.primary",{onclick:v(h)},s("Turn notifications on")),l==="on"&&r("button",{onclick:v(
h)},s("Turn notifications off"))),g=([A,P],[S,H])=>r("td",null,r("label",null,r("input",{type:"checkbox",checked:a[S][A],
"aria-label":s("{topic}: {channel}",{topic:P,channel:H}),onchange:({target:ve})=>p(S,A,ve.checked)}))),x=()=>r("section.\
panel.column",null,r("h2",null,s("What you hear of")),r("p.soft",null,s("Nothing is sent while you are looking at the ha\
ll.")),r("table.topics",null,r("thead",null,r("tr",null,r("td"),u.map(([,A])=>r("th",{scope:"col"},A)))),r("tbody",null,
Lu.map(A=>r("tr",null,r("th",{scope:"row"},A[1]),u.map(P=>g(A,P)))))));return{title:()=>s("Notifications"),view:()=>r("d\
iv.page.narrow",null,r("header",null,r("h1",null,s("Notifications")),r("a",{href:"#/account"},s("Your account"))),n&&f(),
o&&Es(c,!!i.username,A=>c=A),u.length?x():r("p.panel",null,s("This hall sends no notifications.")),Gr())}}var Bu=8e3,$u=200,Du={tournament:s("Tournament chat"),match:s("In a match"),table:s("At a table"),spectators:s("Spectato\
rs' chat")};async function fa({signal:t}){let[e,n,o]=[[],[],[]];k()&&([e,n,o,et.friends]=await Promise.all(["rivals?limi\
t=10","blocks","chats?limit=12","friends"].map(c=>V(`/v1/me/${c}`,{signal:t}))),await Tt(),z("/v1/me/friends",Bu,t,({items:c})=>{
et.friends=c}).catch(M));let i=Fu(t),a=c=>v(()=>Co(c).then(()=>n=n.filter(u=>u!==c)));function l(){let c=et.friends.filter(
({status:h})=>h==="friends").sort((h,p)=>+p.online-+h.online),u=et.friends.filter(({status:h})=>h!=="friends"),m=[...et.
chats,...o.filter(({id:h})=>!et.chats.some(p=>p.id===h))];return r("div.page",null,r("h1",null,s("People")),r("div.halve\
s",null,r("div.column",null,i(),u.length>0&&Ve(s("Friend requests"),We(u.map(h=>ge(h,null,se(h))))),Ve(s("Friends"),c.length?
We(c.map(Hu)):r("p.soft",null,s("No friends yet. Search for a name, or add a rival after a match.")))),r("div.column",null,
m.length>0&&Ve(s("Chats"),kt(m.map(qu),"")),e.length>0&&Ve(s("Recent rivals"),We(e.map(h=>ge(h,`${L(h.game)} · ${wt(h.started_at)}`,
wr(h))))),n.length>0&&Ve(s("Blocked players"),We(n.map(h=>ge(h,null,r("button",{onclick:a(h)},s("Lift the block")))))))))}
return{title:()=>s("People"),view:l}}function Fu(t){let e=null,[n,o]=["",0];async function i(){let u=n,m=u?await d(T("/v\
1/players",{q:u}),{signal:t}):null;u===n&&(e=m),w()}function a(u){n=u.target.value.trim(),clearTimeout(o),o=setTimeout(()=>i().
catch(M),$u)}async function l(){let u=e,{items:m,next:h}=await d(u?.next??"",{signal:t});u&&u===e&&(e={items:[...u.items,
...m],next:h})}let c=u=>u.id===k()?.id?ge(u,s("You"),null):ge(u,u.is_bot&&s("program"),wr(u));return()=>r("section.panel\
.column",{role:"search"},r("input",{type:"search",maxlength:60,autocomplete:"off","aria-label":s("Find a player by name"),
placeholder:s("Find a player by name"),oninput:a}),e&&(e.items.length?We(e.items.map(c)):r("p.soft",{role:"status"},s("N\
obody's name begins like that."))),e?.next&&r("button.quiet",{onclick:v(l)},s("Show more")))}var Ve=(t,e)=>r("section.pa\
nel.column",{key:t,"aria-label":t},r("h2",null,t),e),We=t=>r("ul.benches.people",null,t),wr=t=>[se(t),Ae(t)],ge=(t,e,n)=>r(
"li",{key:t.id},r("div",null,r("a",{href:`#/players/${t.id}`},r("bdi",null,t.name)),e&&r("small",null,e)),r("div.row",null,
n));function Hu(t){let e=t.online?s("Online"):s("Offline");return ge(t,[ie(t.online),e],wr(t))}function qu(t){let{from:e,
name:n,text:o}=t.last_message,i=Du[t.kind]??Yt(t.id)?.name??(e===t.id?j(n):y("noun","Chat"));return r("li",{key:t.id},r(
"a",{href:`#/chats/${t.id}`},r("span.what",null,r("strong",null,r("bdi",null,i)),r("small.abridged",null,s("{name}: {wor\
ds}",{name:j(n),words:o}))),et.chats.includes(t)&&Oe(t.unread)))}function rt(t,{range:e,mark:n,hasLongNames:o}={}){let i=e??[0,...t.flatMap(({estimate:{value:m,high:h}})=>[m??0,h??0])],
[a,l]=[Math.min(...i),Math.max(...i)],c=m=>Math.min(100,Math.max(0,100*(m-a)/(l-a||1))),u=(m,h)=>({left:`${c(Math.min(m,
h))}%`,width:`${Math.abs(c(h)-c(m))}%`});return r("ul.bars",{class:o&&"long-names"},t.map(({name:m,estimate:{value:h,low:p,
high:f},words:g,isMuted:x})=>r("li",{class:x&&"muted"},r("span.name",null,m),r("span.track",{"aria-hidden":!0},r("i.bar",
{style:u(0,h??0)}),n!==void 0&&r("i.mark",{style:u(n,n)}),typeof p=="number"&&typeof f=="number"&&r("i.interval",{style:u(
p,f)})),r("span.number",null,g))))}function Ye(t,e){let n=Math.max(1,...e.map(({count:i})=>i)),o=Math.ceil(e.length/6);return r(
"ol.columns",{"aria-label":t},e.map(({name:i,count:a},l)=>r("li",{title:s("{column}: {count}",{column:i,count:a}),style:{
"--share":a/n}},r("b",{class:(a===0||e.length>14&&a<n)&&"unseen"},q(a)),r("i"),r("small",{class:l%o>0&&"unseen"},i))))}var Vu=6;function Wu(t,e){let n=(e-t||4)/4,o=10**Math.floor(Math.log10(n)),i=[1,2,o<1||o>=10?2.5:5,5,10].map(c=>c*o).find(
c=>c>=n)??n,a=e>1?Math.max(1,i):i,l=Math.floor(t/a);return Array.from({length:Math.max(1,Math.ceil(e/a)-l)+1},(c,u)=>Number(
((l+u)*a).toPrecision(12)))}function we({title:t,lines:e,range:n,yWords:o=q,xWords:i=q,cursor:a,onPick:l}){let c=e.flatMap(
S=>S.points),u=n??c.flatMap(({y:S,low:H,high:ve})=>[H??S,ve??S]),m=Wu(Math.min(...u),Math.max(...u)),[h,p]=[Math.min(...c.
map(({x:S})=>S)),Math.max(...c.map(({x:S})=>S))],f=S=>h===p?50:100*(S-h)/(p-h),g=S=>100-100*(S-m[0])/(m[m.length-1]-m[0]),
x=(S,H)=>`${f(S).toFixed(2)},${g(H).toFixed(2)}`,b=[...new Set([0,1,2,3,4].map(S=>Math.round(h+(p-h)*S/4)))],A=({seat:S,
points:H})=>{let ve=[...H.map(({x:Mt,y:xt,high:co})=>x(Mt,co??xt)),...H.map(({x:Mt,y:xt,low:co})=>x(Mt,co??xt)).reverse()],
ol=Math.ceil(H.length/Vu);return r("g",{class:bt(S)},r("svg",{viewBox:"0 0 100 100",preserveAspectRatio:"none"},r("polyg\
on.band",{points:ve.join(" ")}),r("polyline",{points:H.map(({x:Mt,y:xt})=>x(Mt,xt)).join(" ")})),H.filter((Mt,xt)=>(H.length-
1-xt)%ol===0).map(({x:Mt,y:xt})=>r("svg",{x:`${f(Mt)}%`,y:`${g(xt)}%`},Ur(S,0,0,5.5))))};return r("figure.chart",null,r(
"svg.plot",{role:"img","aria-label":t,class:l&&"picks",onclick:l&&(S=>{let H=S.currentTarget.getBoundingClientRect();l?.(
h+(p-h)*(S.clientX-H.left)/H.width)})},m.map(S=>[r("line.grid",{x2:"100%",y1:`${g(S)}%`,y2:`${g(S)}%`}),r("text.y",{x:-8,
y:`${g(S)}%`},o(S))]),b.map(S=>r("text",{x:`${f(S)}%`,y:"100%",dy:20},i(S))),e.map(A),a!==void 0&&a>=h&&r("line.cursor",
{x1:`${f(a)}%`,x2:`${f(a)}%`,y2:"100%"})),e.length>1&&r("figcaption.row",null,e.map(({seat:S,name:H})=>tt(S,H))))}var Yu=8,ju=864e5,ye=t=>e=>t&&Object.hasOwn(t,e)?t[e]:ct(e),U=(t,e,...n)=>r("section.panel.column",null,r("header",null,
r("h2",null,t),e&&r("small",null,e)),n),Uu=t=>_("of {count} match","of {count} matches",{count:t}),ga=t=>_("of {count} p\
ick","of {count} picks",{count:t}),dt=(t,e,n=Uu)=>({name:t,estimate:e,words:[gt(e.value)," ",r("small.out-of",null,n(e.total))]}),
da=t=>t===null?"–":st(t,{minimumFractionDigits:1,maximumFractionDigits:1});function wa({items:t},e=s("Nobody has playe\
d a rated match yet. A quick match is rated.")){if(!t.length)return r("p.soft",null,e);let n=t.some(i=>i.performance!==null),
o=[n?s("Performance"):s("Rating"),s("Played"),s("Won or drawn")].map(i=>r("th.number",{scope:"col"},i));return[r("div.sc\
rolls",null,r("table.leaders",null,r("thead",null,r("tr",null,r("th",{scope:"col"},"#"),r("th",{scope:"col"},s("Player")),
o)),r("tbody",null,t.map(i=>r("tr",null,r("td",null,i.rank),r("td",null,r("a",{href:`#/players/${i.id}`},r("bdi",null,j(
i.name))),i.is_bot&&[" ",r("span.tag",null,s("program"))],i.inactive&&!n&&[" ",r("span.tag",null,s("inactive"))]),r("td.\
number",null,n?Gu(i):br(i)),r("td.number",null,st(i.played)),r("td.number",null,gt(i.win_rate.value))))))),n?Ku(t):yr(t)]}
function Gu({performance:t,provisional:e}){if(t===null)return"–";let n=q(Math.round(t));return r("strong",null,e?s("{r\
ating}?",{rating:n}):n)}var ya=(t,e)=>t.some(n=>n.provisional)&&[" ",e],Ku=t=>r("small",null,s("Performance is the ratin\
g that the chosen matches alone suggest."),ya(t,s("Players with ? have no established rating yet, and rank after the oth\
ers."))),yr=t=>r("small",null,s("The number after ± says how far off a rating may be."),ya(t,s("A rating with ? is not \
yet established. It ranks after the others, by what its matches have proved.")));function br({rating:t,rating_low:e,rating_high:n,
provisional:o}){if(t===null)return y("player","Unrated");let i=q(Math.round(t));return[r("strong",null,o?s("{rating}?",{
rating:i}):i),r("small",null,` ±${Math.round((n-e)/2)}`)]}var ba=t=>_("{count} match","{count} matches",{count:t});function to(t,{
items:e}){let n=({players:o,options:i,matches:a,fair_share:l,sides:c})=>[r("h3.soft",null,[_("{count} player","{count} p\
layers",{count:o}),...fn(t,i),ba(a)].join(" · ")),rt(c.map(({side:u,wins:m})=>dt(ye(pt(t).sides)(u),m)),{range:[0,1],mark:l})];
return e.length>0&&U(s("Which side wins"),s("A draw counts for every side. The dashed line is a fair share, and the thin\
 lines show how far off a figure may be."),e.toSorted((o,i)=>i.matches-o.matches).slice(0,6).map(n))}function va(t,{matches:e,
decisions:n,minutes:o,endings:i}){let a=n.histogram.map(({start:l,end:c,count:u})=>({name:`${q(l)}${c===null?"+":""}`,count:u}));
return e>0&&[U(s("How matches end"),null,rt(i.map(({name:l,share:c})=>dt(ye(pt(t).reasons)(l),c)),{range:[0,1],hasLongNames:!0})),
U(s("How long they last"),_("Matches by their number of decisions. The median is about {count} decision and {time}.","Ma\
tches by their number of decisions. The median is about {count} decisions and {time}.",{count:Math.round(n.median),time:ht(
o.median*60,2)}),Ye(s("Matches by decisions"),a))]}function ka({points:t,numbers:e}){let o=(t.length?t:e).filter(i=>i.all.
count).flatMap(({title:i,winners:a,losers:l})=>[{name:i,estimate:a,words:da(a.value)},{name:r("small",null,s("the others")),
estimate:l,words:da(l.value),isMuted:!0}]);return o.length>0&&U(t.length?s("Where the points come from"):s("What winners\
 do"),s("The winners' mean, and under it that of the others."),rt(o))}function xa({items:t}){let e=(n,o,i)=>({name:o==="\
winners"?s("Winners"):s("Losers"),seat:i,points:n.filter(a=>a[o].value!==null).map(a=>({x:a.round,y:a[o].value}))});return t.
filter(({rounds:n})=>n.length).map(({title:n,rounds:o})=>U(n,s("The mean, round by round."),we({title:n,lines:[e(o,"winn\
ers",0),e(o,"losers",1)]})))}function eo(t,{items:e}){return[...Map.groupBy(e,n=>n.figure)].map(([n,o])=>{let i=o.slice(
0,Yu),a=ye(pt(t).picks?.[n]);return U(i[0].title,s("How often each choice won, the most convincing first."),rt(i.map(({pick:l,
wins:c})=>dt(a(l),c,ga)),{range:[0,1]}),zu(i,a))})}function zu(t,e){let n=a=>st(a,{style:"percent",signDisplay:"exceptZe\
ro"}),o=t.filter(a=>a.adjusted_lift.value!==null).flatMap(({pick:a,lift:l,wins:c,adjusted_lift:u})=>[{name:e(a),estimate:u,
words:[n(u.value)," ",r("small.out-of",null,ga(c.total))]},{name:r("small",null,s("ignoring ratings")),estimate:l,words:n(
l.value),isMuted:!0}]),i=Math.max(.1,...o.flatMap(({estimate:a})=>[-a.low,a.high]));return o.length>0&&r("details.lifts",
null,r("summary",null,s("Is it the choice, or the player?")),r("p",null,r("small",null,s("What each choice adds to the w\
in rate, once the players' ratings are allowed for."))),rt(o,{range:[-i,i],mark:0}))}function Sa({matches:t,players:e,days:n}){
let o=new Map(n.map(l=>[l.day,l.matches])),a=Array.from({length:14},(l,c)=>new Date(Date.now()-(13-c)*ju).toISOString().
slice(0,10)).map(l=>({name:wt(`${l}T12:00`),count:Number(o.get(l)??0)}));return t>0&&U(s("The last two weeks"),_("Matche\
s a day. In all, {count} player finished {matches}.","Matches a day. In all, {count} players finished {matches}.",{count:e,
matches:ba(t)}),Ye(s("Matches a day"),a))}function no(t,e,n=s("No public match has been finished yet.")){return lt(d(T("/v1/stats/matches",{...t,limit:10}),{signal:e}),
o=>{async function i(){let{items:a,next:l}=await d(o.next,{signal:e});Object.assign(o,{items:[...o.items,...a],next:l})}
return o.items.length?[r("ul.rows.history",null,o.items.map(a=>Ju(a,t.player))),r("div.row.apart",null,r("a",{href:T("/v\
1/stats/matches",{...t,format:"csv"}),download:"matches.csv",hreflang:"en"},s("Download the public matches as CSV")),o.next&&
r("button",{onclick:v(i)},s("Show older")))]:r("p.soft",null,n)})}function Ju(t,e){let n=t.seats,o=e&&n.find(f=>f.player===
e),i=f=>Ft(J(t).filter((g,x)=>f(n[x]))),a=i(f=>f.rank>1),l=o?.rating_after?dr(o.rating_before,o.rating_after):null,{ranks:c}=t.
result,u=jt(c)?y("result","Draw"):s("beat {losers}",{losers:a}),[m,h]=o?[L(t.game),s("with {others}",{others:i(f=>f!==o)})]:
[i(f=>f.rank===1),u],p=[t.private&&y("match","private"),t.forked&&y("match","fork")].filter(Boolean);return r("li",{key:t.
id},r("a",{href:C(t,"replay")},r("small.date",null,wt(t.ended_at)),r("span.what",null,r("strong",null,m,p.map(f=>[" ",r(
"span.tag",null,f)])),r("small",null,h,l&&r("b",null,s("Rating {change}",{change:l})))),r("span.tag",{class:o?.rank===1&&
!jt(c)&&"urgent"},o?ln(c,o.seat):s("Replay"))))}var _a=200;async function Ta({parts:[t],query:e,signal:n}){let o=`/v1/stats/players/${t}`,i=await d(o,{signal:n}),a=no({
player:t},n),l=k()?.id,c=l&&l!==t?lt(d(`/v1/stats/players/${l}/versus/${t}`,{signal:n}),tm):null,u=e.get("match"),m=t!==
l&&!i.deleted&&_s(i,n,u?{match:u}:{}),h=Object.entries(i.games).filter(([,g])=>g.played),p=await Promise.all(h.map(([g])=>d(
T(`${o}/ratings`,{game:g,limit:_a}),{signal:n}))),f=h.map(([g])=>Zu(g,t,n));return{title:()=>j(i.name),view:()=>r("div.p\
age",null,r("header",null,r("h1",null,r("bdi",null,j(i.name)),i.is_bot&&[" ",r("span.tag",null,s("program"))]),c?.()),m&&
m(),r("div.cards",null,h.map(([g,x],b)=>em(g,x,p[b].items,f[b])),U(s("Matches"),Xu(Object.values(i.games),t===l),a())))}}
function Xu(t,e){let[n,o]=["private_matches","forks"].map(a=>t.reduce((l,c)=>l+c[a],0));return[n&&e&&s("Only you and the\
 others at their tables see your private matches."),n&&!e&&_("{count} private match counts in the totals and the rating,\
 but is not listed or drawn.","{count} private matches count in the totals and the rating, but are not listed or drawn.",
{count:n}),o&&s("A fork plays on from another match, and does not count in the totals.")].filter(Boolean).join(" ")||null}
function Zu(t,e,n){let o=null,i=l=>d(T(`/v1/stats/${l}`,{game:t,player:e}),{signal:n});function a(){o??=lt(Promise.all([
i("sides"),i("picks")]),([l,c])=>l.items.length?[r("small",null,s("Only public matches count here.")),to(t,l),eo(t,c)]:r(
"p.soft",null,s("No public match has been finished yet."))),w()}return()=>r("details.by-side",{ontoggle:a},r("summary",null,
s("By side and choice")),o?.())}function tm({played:t,wins:e,ties:n,losses:o}){return t>0&&r("p.soft",null,_("You have m\
et in {count} match: you were ahead in {wins}, level in {ties} and behind in {losses}.","You have met in {count} matches\
: you were ahead in {wins}, level in {ties} and behind in {losses}.",{count:t,wins:e,ties:n,losses:o}))}function em(t,e,n,o){
let i=n.length<_a?1:e.rated_matches-n.length+1,a=n.toReversed().map((l,c)=>({x:i+c,y:l.rating,low:l.rating_low,high:l.rating_high}));
return r("section.panel.column",null,r("header.row.apart",null,r("h2",null,r("a",{href:`#/stats/${t}`},L(t))),r("span",null,
br(e))),e.rating!==null&&yr([e]),e.rating!==null&&e.needs&&r("p.needs",null,r("small",null,e.needs.text)),e.inactive&&r(
"small",null,s("Listed after the active players until the next rated match.")),rt([dt(s("Won or drawn"),e.win_rate)],{range:[
0,1]}),a.length>1&&[we({title:s("Rating after each rated match"),lines:[{name:s("Rating"),seat:0,points:a}]}),r("small",
null,s("The rating after each rated match, in a band of its uncertainty."))],o())}var nm=1e3;async function Ea({parts:[t],signal:e}){let n=`/v1/queue/${t}`,o=await d(n,{signal:e});function i(l){return o.
status==="cancelled"?!0:(o=l,o.match_url&&!e.aborted&&location.replace(C(o)),!!o.match_url||o.status==="cancelled")}z(n,
nm,e,i).catch(M);function a(){if(o.status==="matched")return r("p.loading",{role:"status"},s("The match is starting…"));
if(o.status==="cancelled")return[r("p",{role:"status"},s("You are no longer in the queue.")),o.reason==="start_failed"&&
r("p.trouble",null,s("The server could not start your match.")),r("a",{href:`#/games/${o.game}?with=queue`},s("Look agai\
n"))];let l=(B()-Date.parse(o.created_at))/1e3;return[r("p.loading",{role:"status"},_("Looking for {count} rival…","Lo\
oking for {count} rivals…",{count:o.players-1})),r("p.soft",null,s("You have waited {time}.",{time:Se(l)}),o.bots_after_s!==
null&&[" ",s("Bots fill the seats after {time}.",{time:ht(o.bots_after_s)})]),r("small",null,s("The search goes on while\
 you look at other pages.")),r("button",{onclick:v(async()=>i(await Ao(o)))},s("Stop looking"))]}return{title:()=>s("Qui\
ck match"),view:()=>r("div.page.narrow",null,r("section.panel.column.covered.slim",null,at(o.game),r("h1",null,L(o.game)),
Lt(o),a()))}}var om=1500;function Aa(t,e,n,o){let[i,a]=[`${t}/review`,J(e)],l=null;function c(p){return l=p,w(),p.status==="done"}let u=p=>c(
p)||void z(i,om,n,c).catch(M);d(i,{signal:n}).then(u,p=>p instanceof $&&p.code==="review_not_requested"||M(p));async function m(){
await K(),u(await O(i))}function h(p){if(!l)return r("div.row.apart",null,r("p.soft",null,s("The hard bot can go over ev\
ery decision. A long match takes it a few minutes.")),r("button",{onclick:v(m)},s("Review the match")));if(!l.decisions)
return r("p.loading",{role:"status"},s("The hard bot is going over the match…"));if(!l.decisions.length)return r("p.so\
ft",null,s("Nobody made a move, so there is nothing to judge."));let f=[...l.decisions,...rm(e)],g=f.find(b=>b.version>=
p)??f[f.length-1],x=l.decisions.find(b=>b.version===p);return[we({title:s("Each seat's chance of winning, step by step"),
lines:a.map((b,A)=>({name:`${b} ${gt(g.chances[A])}`,seat:A,points:f.map(P=>({x:P.version,y:P.chances[A]}))})),range:[0,
1],yWords:gt,cursor:p,onPick:o}),r("p.advice",null,x&&sm(x,a))]}return p=>r("section.review.panel.column",null,r("h2",null,
s("Chance of winning")),h(p))}function rm({result:t,version:e}){let n=t?.ranks?.map(o=>+(o===1));return n?[{version:e,chances:n.
map(o=>o/n.filter(Boolean).length)}]:[]}function sm({seat:t,played:e,suggested:n},o){let i=({label:c})=>r("em",null,St!==
"en"?c:c.replace(/\bseat (\d+)/g,(u,m)=>o[m]??u)),a=n?n.label===e.label?s("The hard bot agrees."):F("The hard bot prefer\
s {move}.",{move:i(n)}):s("The hard bot would have waited."),l=tt(t,o[t]);return[F("{who} goes on with {move}.",{who:l,move:i(
e)})," ",a]}var im=700,am=400,lm={start:"M3 3h2v10H3zM13 3v10L5 8z",back:"M11 2 12.5 3.5 8 8l4.5 4.5L11 14 5 8z",play:"M4 2v12l10-6z",
pause:"M3 2h4v12H3zM9 2h4v12H9z",on:"M5 2 3.5 3.5 8 8l-4.5 4.5L5 14l6-6z",end:"M11 3h2v10h-2zM3 3v10l8-5z"},vr=class{#t=new Map;#e=!1;#n=0;playing=null;constructor(e,n,o,i){
this.url=e,this.final=n,this.board=o,this.signal=i,this.chronicle=new de(o),this.log=new fe(o,this.chronicle),this.wanted=
{version:1,seat:n.seat}}async goTo(e,n=this.wanted.seat){if(this.wanted={version:Math.min(Math.max(1,Math.round(e)),this.
final.version),seat:n},w(),!this.#e){this.#e=!0;try{for(let o;o!==this.wanted;)await this.#o(o=this.wanted)}finally{this.#e=
!1}}}async playOrPause(){if(this.playing)return this.playing.abort();let{signal:e}=this.playing=new AbortController,n=AbortSignal.
any([e,this.signal]);try{for(this.wanted.version===this.final.version&&await this.goTo(1);!n.aborted&&this.wanted.version<
this.final.version;)await this.goTo(this.wanted.version+1),await Jt(im,n)}finally{this.playing=null,w()}}async#o({version:e,
seat:n}){let o={signal:this.signal},[i,a]=await Promise.all([d(T(this.url,{version:e,seat:n}),o),this.#t.get(n)??V(T(`${this.
url}/events`,{seat:n}),o)]);this.#t.set(n,a),this.chronicle.read(a,i),Math.abs(e-this.board.sight.match.version)===1&&Kn(),
this.board.update(i,this.chronicle.log,e-1),zn(this.chronicle.between(e-1).flatMap(({at:c})=>c),!1);let l=T(C({match_url:this.
url},"replay"),{version:e,seat:n});clearTimeout(this.#n),this.#n=setTimeout(()=>this.signal.aborted||!location.hash.startsWith(
"#/replay/")||history.replaceState(null,"",l),am),w()}};async function Oa({parts:[t,e],query:n,signal:o}){let[i,a]=[Z(t),
`/v1/games/${t}/matches/${e}`],l=await d(a,{signal:o});if(!l.result)throw new $(409,"match_running",s("There is no repla\
y until the match has ended."));let c=await pe.load(l,n.has("plain")),u=new vr(a,l,c,o);await u.goTo(Number(n.get("versi\
on"))||1,n.has("seat")?Number(n.get("seat")):l.seat);let m=Aa(a,l,o,p=>u.goTo(p).catch(M));function h({key:p,target:f,altKey:g}){
let x={ArrowLeft:-1,ArrowRight:1}[p];x&&!g&&!f.closest("input, select, dialog")&&u.goTo(u.wanted.version+x).catch(M)}return addEventListener(
"keydown",h,{signal:o}),{title:()=>`${y("heading","Replay")} · ${i.name}`,view:()=>r("div.match.replay",null,r("h1.unse\
en",null,s("Replay of {game}",{game:i.name})),Wn(c),la(c,u.chronicle,u.log),r("div.play-area",null,c.view(),cm(u),m(c.sight.
match.version)),r("aside",null,r("div.panel.column",null,um(u),r("button.primary",{disabled:u.wanted.version===l.version,
onclick:v(()=>mm(u))},s("Play on from here"))),u.log.panel(),r("div.row.apart",null,Ln(l),r("a.button.quiet",{href:C({match_url:a})},
s("The result")))),Nn())}}function cm(t){let[{version:e},n]=[t.wanted,t.final.version],o=(i,a,l)=>r("button",{"aria-labe\
l":i,title:i,onclick:()=>l().catch(M)},r("svg",{viewBox:"0 0 16 16",width:16,height:16,fill:"currentColor"},r("path",{d:lm[a]})));
return r("section.action-bar.controls",{"aria-label":y("heading","Replay")},r("div.row",null,o(s("To the start"),"start",
()=>t.goTo(1)),o(s("Step back"),"back",()=>t.goTo(t.wanted.version-1)),o(t.playing?s("Pause"):y("a replay","Play"),t.playing?
"pause":"play",()=>t.playOrPause()),o(s("Step on"),"on",()=>t.goTo(t.wanted.version+1)),o(s("To the end"),"end",()=>t.goTo(
n))),r("output",null,`${q(e)} / ${q(n)}`),r("input",{type:"range","aria-label":s("Step"),min:1,max:n,value:e,oninput:i=>t.
goTo(Number(i.target.value)).catch(M)}))}var kr=t=>J(t).map((e,n)=>[String(n),e]);function um(t){let{final:e,wanted:n}=t,
o=({target:a})=>t.goTo(t.wanted.version,a.value?Number(a.value):null).catch(M),i=e.seat===null?kr(e).toSpliced(0,0,["",s(
"A spectator")]):kr(e);return E(s("Through the eyes of"),D({value:String(n.seat??""),onchange:o},i))}async function mm({
final:t,wanted:{version:e,seat:n}}){let o=await G(s("Play on from here"),()=>[r("p",null,s("A new, unrated match starts \
from this position. Whatever nobody had seen is shuffled afresh.")),E(s("You take the place of"),D({name:"seat",value:String(
n??0)},kr(t))),E(s("Against"),D({name:"rivals",value:"bot:easy"},[...gn(Z(t.game)),["open",s("Friends, by a link")]])),X(
r("button.primary",null,s("Start the match")))]);if(!o)return;let i=t.seats.map((a,l)=>l===Number(o.seat)?"me":o.rivals);
await Ut({game:t.game,seats:i,private:t.private,fork:{match:t.id,version:e}})}var hm={filled:s("Filled after a wait"),full_at_once:s("Full from the start"),expired:s("Expired"),host_left:s("Given up\
 by the host"),declined:s("Declined")};function Ma({game:t,since:e,until:n,players:o,bots:i,rated:a},l){let c=Promise.all(
[d(T("/v1/stats/tables",{game:t,since:e,until:n,players:o,bots:i,rated:a}),{signal:l}),d(T("/v1/stats/newcomers",{game:t,
since:e,until:n}),{signal:l})]);return lt(c,([u,m])=>[pm(u),fm(m)])}function pm({tables:t,never_filled:e,outcomes:n}){let o=i=>_(
"of {count} table","of {count} tables",{count:i});return t>0&&U(s("What becomes of tables"),e.total?s("Of the public tab\
les with a seat to fill, {share} never filled.",{share:gt(e.value)}):null,rt(n.map(({name:i,share:a})=>dt(hm[i]??ct(i),a,
o)),{range:[0,1]}))}function fm({newcomers:t,reached:e,finished:n}){let o=a=>_("of {count} newcomer","of {count} newcome\
rs",{count:a}),i=[dt(s("Began a match"),e,o),dt(s("Finished one"),n,o)];return t>0&&U(s("Newcomers"),s("Of all who joine\
d the hall in this time, how many got to play this game."),rt(i,{range:[0,1]}))}var oo=8,dm=t=>r("code",{translate:"no"},t.replaceAll("_"," ")),Pa=(t,e)=>[...new Set(t)].map(n=>[n,e(n)]),gm=t=>_("of {\
count} seat","of {count} seats",{count:t});function Na(t,e){let n=(l,c)=>d(T(`/v1/stats/${l}`,{...t,...c}),{signal:e}),o=pt(
t.game??""),i={step:ye(o.steps),action:ye(o.actions)},a=Promise.all([n("decisions"),n("steps")]).then(([l,c])=>({efforts:c,
playsView:l.items.length>0&&wm(l,c.rounds,i,u=>n("decisions",u))}));return lt(a,({efforts:l,playsView:c})=>[c&&c(),bm(l,
i.step),vm(l,i.step)])}function wm(t,e,n,o){let[[i]]=[...Map.groupBy(t.items,m=>m.step)].toSorted(([,m],[,h])=>h.length-
m.length),a={step:i,round:"",type:""},l=({items:m})=>ym(m.filter(h=>h.step===a.step),n.action),c=()=>l(t);function u(m,h,p){
let f=g=>{Object.assign(a,h==="step"&&{type:""},{[h]:g.target.value}),c=lt(o(a),l),w()};return E(m,D({value:a[h],onchange:f},
p))}return()=>U(s("What is played"),s("How often the seats that made each move went on to win, the commonest move first.\
 The dashed line is how often all seats at this step won."),r("div.row.filters",null,u(y("game","Step"),"step",Pa(t.items.
map(m=>m.step),n.step)),u(y("game","Round"),"round",[["",y("rounds","All")],...e.map(({round:m})=>[m,q(m)])]),u(s("Move"),
"type",[["",y("moves","All")],...Pa(t.items.filter(m=>m.step===a.step).map(m=>m.type),n.action)])),c())}function ym(t,e){
if(!t.length)return r("p.soft",null,s("Nothing was played here."));let[{wins:n,wins_without:o,picked:i}]=t,a=rt(t.slice(
0,oo).map(c=>dt(c.choice?dm(c.choice):e(c.type),c.wins,gm)),{range:[0,1],mark:(n.count+o.count)/i.total}),l=t.length-oo;
return[a,l>0&&r("small",null,_("{count} rarer one is not shown.","{count} rarer ones are not shown.",{count:l}))]}function bm({
steps:t,rounds:e},n){let o=t.reduce((u,m)=>u+m.thinking_s,0),i=u=>u<10?s("{seconds} s",{seconds:st(u,{maximumFractionDigits:1})}):
ht(u,2),a=t.filter(u=>u.decisions).slice(0,oo).map(({step:u,thinking_s:m,mean_s:h})=>({name:n(u),estimate:{value:m/o},words:[
gt(m/o)," ",r("small.out-of",null,i(h))]})),l=s("Seconds for a decision, round by round"),c=e.map(u=>({name:q(u.round),count:Math.
round(u.mean_s??0)}));return o>0&&U(s("Where the time goes"),s("Each step's share of people's thinking time, and the mea\
n for one decision."),rt(a,{range:[0,1]}),c.length>1&&c.some(u=>u.count)&&[r("h3.soft",null,l),Ye(l,c)])}function vm({steps:t},e){
let n=Math.max(...t.flatMap(a=>[a.undos.count,a.resignations,a.timeouts]));function o(a,l){let u=t.filter(l).toSorted((m,h)=>l(
h)-l(m)).slice(0,oo).map(m=>({name:e(m.step),estimate:{value:l(m)},words:q(l(m))}));return u.length>0&&[r("h3.soft",null,
a),rt(u,{range:[0,n]})]}let i=[o(s("Moves taken back"),a=>a.undos.count),o(s("Resignations"),a=>a.resignations),o(y("hea\
ding","Out of time"),a=>a.timeouts)];return i.some(Boolean)&&U(s("Where players undo or give up"),null,i)}var km=["period","players","bots","rated","min_rating"],xm=[1500,1600,1700,1800];function Sm(t){return[t,s("{rating} or \
more",{rating:q(t)})]}async function Ia({parts:[t],query:e,signal:n}){let o=Z(t||it[0].id),i=Object.fromEntries(km.map(u=>[
u,e.get(u)])),a=Ca(o.id,i,n);function l(u,m,h){let p=f=>{i[m]=f.target.value,history.replaceState(null,"",T(`#/stats/${o.
id}`,i)),a=Ca(o.id,i,n),w()};return E(u,D({value:i[m]??"",onchange:p},h))}let c=Array.from({length:o.max_players-o.min_players+
1},(u,m)=>o.min_players+m);return{title:()=>`${s("Statistics")} · ${o.name}`,view:()=>r("div.page",null,r("h1",null,s("\
Statistics")),r("nav.tabs",{"aria-label":s("Games")},it.map(u=>r("a",{href:`#/stats/${u.id}`,"aria-current":u===o?"page":
null},u.name))),r("div.row.filters",null,l(s("Period"),"period",[["",s("All time")],["month",s("This month")],["last-mon\
th",s("Last month")],["quarter",s("This quarter")],["year",s("This year")]]),c.length>1&&l(s("Players"),"players",[["",y(
"numbers of players","All")],...c.map(u=>[u,String(u)])]),l(s("Bots"),"bots",[["",y("with or without bots","All")],["fal\
se",s("Without")],["true",s("With")],["random",s("Random bot")],["easy",s("Easy bot")],["hard",s("Hard bot")]]),l(s("Sta\
kes"),"rated",[["",y("matches","All")],["true",y("matches","Rated")],["false",y("matches","Unrated")]]),l(s("Rating"),"m\
in_rating",[["",y("ratings","All")],...xm.map(Sm)])),r("div.cards",null,a()))}}function _m(t){let e=new Date(B()),n=e.getUTCMonth(),
o={month:n,"last-month":n-1,quarter:n-n%3,year:0}[t??""],i=(a,l)=>new Date(Date.UTC(e.getUTCFullYear(),a,l)).toISOString().
slice(0,10);return{since:o===void 0?null:i(o,1),until:t==="last-month"?i(n,0):null}}function Ca(t,{period:e,bots:n,...o},i){
let a=!!n&&n!=="true"&&n!=="false",l={...o,..._m(e),bots:a?"true":n,bot:a?n:null},c=(g,x)=>d(T(`/v1/stats/${g}`,{game:t,
...l,...x}),{signal:i}),u=Object.values(l).some(Boolean)?s("Nothing fits these filters."):void 0,m=no({game:t,...l},i,u),
h=Promise.all([c("leaderboard",{limit:20}),...["sides","lengths","points","series","picks","activity"].map(g=>c(g))]),[p,
f]=[Na,Ma].map(g=>g({game:t,...l},i));return lt(h,([g,x,b,A,P,S,H])=>[U(s("Leaderboard"),null,wa(g,u)),to(t,x),va(t,b),ka(
A),xa(P),eo(t,S),p(),Sa(H),f(),U(s("Latest matches"),null,m())])}var Tm=/^(localhost|127(\.\d+){3}|\[::1\])$/,ro=t=>T(`#/tables/${t.id}`,{code:t.invitation_code}),La=t=>xr(ro(t),t.invitation_code);
function xr(t,e){let n=location.origin+location.pathname+t;async function o(i){i.currentTarget.previousElementSibling.select();
let a=navigator.clipboard?await navigator.clipboard.writeText(n).then(()=>!0,()=>!1):document.execCommand("copy");I({text:a?
s("The link is copied."):s("The link is selected, ready for you to copy.")})}return r("div.field",null,r("span",null,s("\
Send this link to your friends")),r("div.row.invitation",null,r("input",{readonly:!0,"aria-label":s("Invitation link"),value:n}),
r("button.primary",{onclick:v(o)},s("Copy"))),Tm.test(location.hostname)&&r("small",null,s("This link works only on this\
 computer. For others, play at the server's network address.")),e&&r("small",null,F("Or tell them the code {code}.",{code:r(
"code",{translate:"no"},e)})))}var Em=1e3,Am={host_left:s("The host has left."),declined:s("One of the invited players has declined."),expired:s("It st\
ood open for too long."),start_failed:s("The server could not start its match. Please open another.")};async function Ra({
parts:[t],query:e,signal:n}){let o=`/v1/tables/${t}`,i=e.get("code")?{invitation_code:e.get("code")}:{},a=await d(T(o,i),
{signal:n}),l=L(a.game),c=()=>a.seats.some(({player:P})=>P&&P===k()?.id),u=()=>a.seats.some(P=>P.open&&!P.reserved_for),
m=()=>a.seats.some(P=>P.reserved_for&&P.reserved_for===k()?.id),h;function p(){return c()||m()||a.host===k()?.id?(h??=new vt(
t,n),h.isThere&&r("section.panel.column",null,r("h2",null,y("noun","Chat")),h.view())):null}function f(P){return(a.status===
"open"||P.status!=="open")&&(a=P),n.aborted?!0:(a.match_url&&c()?location.replace(C(a)):a.invitation_code&&location.hash!==
ro(a)&&location.hash.includes(t)&&history.replaceState(null,"",ro(a)),!!a.match_url||a.status==="cancelled")}f(a)||z(T(o,
i),Em,n,f).catch(M);async function g(){await K(),f(await O(`${o}/join`,i)),ot()}async function x(){await(a.host===k()?.id?
N("DELETE",o):O(`${o}/leave`)),location.hash="#/",ot()}function b(){let P=a.host===k()?.id,S=a.rematch_of?s("Accept the \
rematch"):s("Accept the challenge");return r("div.row",null,a.seat===null&&(m()||u())&&r("button.primary",{onclick:v(g)},
m()?S:s("Join the table")),P&&u()&&r("button",{onclick:v(async()=>f(await O(`${o}/fill`,{})))},s("Fill up with bots")),(P||
m()||a.seat!==null)&&r("button.quiet",{onclick:v(x)},P?s("Cancel the table"):m()?s("Decline"):s("Leave")))}function A(){
return a.status==="started"?c()?r("p.loading",{role:"status"},s("The match is starting…")):Om(a):a.status==="open"?[(c()||
a.host===k()?.id)&&u()&&La(a),b(),!c()&&Ba()]:[r("p.trouble",{role:"alert"},s("This table was cancelled.")," ",Am[a.reason]),
r("a",{href:"#/"},s("Back to the hall"))]}return{title:()=>s("A table of {game}",{game:l}),view:()=>r("div.page.narrow",
null,r("section.panel.column.covered.slim",null,at(a.game),r("h1",null,a.rematch_of?s("{game}: a rematch",{game:l}):l),Lt(
a),A(),r("ol.benches",{"aria-label":s("Seats"),"aria-live":"polite"},a.seats.map(Mm)),a.status==="open"&&r("small",null,
Qe(a.clock),a.random_seating&&[" ",s("The seats are drawn by lot at the start.")])),p())}}var Ba=()=>te()&&r("small",null,
F("Have an account? {link}.",{link:r("a",{href:ee()},y("request","Sign in"))}));function Om(t){return[r("p.caution",{role:"\
alert"},s("This table is full, and its match has started without you."),t.private&&[" ",s("It is private, so it cannot b\
e watched.")]),r("div.row",null,t.match_url&&!t.private&&r("a.button.primary",{href:C(t)},s("Watch")),r("a.button",{href:`\
#/games/${t.game}?with=friends`},s("Open a table of your own"))),Ba()]}function Mm(t,e,n){let o=t.player&&t.player===k()?.
id,i=t.open?s("Waiting…"):o?s("You"):"connected"in t&&[ie(!0),s("Connected")];return r("li",{class:t.open&&"open"},tt(
e,J({seats:n})[e]),i&&r("small",null,i))}var Pm=["swiss","arena"],Nm=["withdrawn","absent","banned"];function $a(t,e){let{me:n,status:o}=t;return!n||e||o==="canc\
elled"?null:n.status==="removed"?s("The host has removed you."):o==="finished"?n.rank&&s("Your place: {place}",{place:Nt(
n.rank)}):n.status==="absent"?s("You did not come to your match. Join again to be paired."):n.status==="eliminated"?s("Y\
ou have been knocked out."):n.status==="playing"&&s("You are in. Your next match will show here.")}function Da(t){let{tournament:e,
path:n}=t;if(ft(e))return null;let{me:o,status:i,format:a,paused:l,invitation_code:c}=e,u=e.host===k()?.id,m=o?Nm.includes(
o.status):i==="open"||Pm.includes(a),h=async(b,A)=>t.take(await O(`${n}/${b}`,A));async function p(){await K(),await h("\
join",{invitation_code:c})}async function f(){try{await h("start")}catch(b){if(!(b instanceof $&&b.code==="too_many_roun\
ds"))throw b;await nt(s("Start with fewer rounds?"),b.detail,s("Start now"))&&await h("start",{fit_rounds:!0})}}async function g(){
let b=s("You are paired no more. A match that you are playing goes on, and counts.");(i==="open"||await nt(s("Withdraw?"),
b,s("Withdraw")))&&await h("leave")}async function x(){let b=s("It ends with no winner. Running matches go on outside it\
.");await nt(s("Cancel the tournament?"),b,s("Cancel the tournament"))&&t.take(await N("DELETE",n))}return r("div.row",null,
m&&r("button.primary",{onclick:v(p)},o?s("Join again"):s("Join the tournament")),u&&(i==="open"?r("button",{onclick:v(f)},
s("Start now")):r("button",{onclick:v(()=>h(l?"resume":"pause"))},l?s("Resume"):s("Pause"))),o?.status==="playing"&&r("b\
utton.quiet",{onclick:v(g)},s("Withdraw")),u&&r("button.quiet",{onclick:v(x)},s("Cancel the tournament")))}var Cm=1500,Im=8,[Lm,Rm]=[100,1e3],so=class t{standings=[];hasMoreStandings=!1;round=null;#t=Lm;#e=null;#n;static async open(e,n,o){
let i=await d(T(`/v1/tournaments/${e}`,{invitation_code:n}),{signal:o}),a=new t(i,o);await a.refresh();let l=Cm+Im*i.entrants;
return z(a.url(""),l,o,c=>a.take(c)).catch(M),a}constructor(e,n){this.tournament=e,this.path=`/v1/tournaments/${e.id}`,this.#n=
n,this.refresh=Ct(()=>this.#o())}url(e,n){return T(this.path+e,{...n,invitation_code:this.tournament.invitation_code})}take(e){
if(e.version<this.tournament.version)return;let n=!e.paused&&this.round?.tables.some(i=>i.status==="waiting"),o=e.version>
this.tournament.version;this.tournament=e,(o||n&&e.status==="running")&&this.refresh()}showRound(e){return this.#e=e<this.
tournament.round?e:null,this.refresh()}showMoreStandings(){return this.#t*=3,this.refresh()}async#o(){let[e,n]=[{signal:this.#n},
this.#e??this.tournament.round],o=n?await d(this.url(`/rounds/${n}`),e):null,i=Math.min(this.#t,Rm),[a,l]=[[],this.url("\
/standings",{limit:i})];for(;l&&a.length<this.#t;){let c=await d(l,e);[a,l]=[[...a,...c.items],c.next]}Object.assign(this,
{round:o,standings:a,hasMoreStandings:!!l}),w()}};var[io,je,be]=[60,3600,86400],Fa=[15,io,5*io,je,be],Bm=[10*io,30*io,je,2*je,be,7*be],$m=365*be*1e3,Ha=t=>t.map(e=>[e,ht(
e)]);async function qa({query:t}){let e=Z(t.get("game")??it[0].id),[n,o]=["swiss",""],i=Ne(e),a=Me(mn,{allowsAway:!1}),l=p=>f=>{
p(f.target.value),w()};async function c(p){let f=p.starts_at?new Date(p.starts_at):null;if(f&&!(f.getTime()>B()&&f.getTime()<
B()+$m))return I({text:s("Choose a start within the next year."),isError:!0});await K();let g=["players","rounds","durat\
ion_s","break_s","repeat_every_s"].filter(b=>p[b]),x=await O("/v1/tournaments",{name:p.name,game:e.id,format:n,options:Ce(
e,p),...hn(p),...Object.fromEntries(g.map(b=>[b,Number(p[b])])),starts_at:f?.toISOString(),allow_away:"allow_away"in p,rated:"\
rated"in p,private:"private"in p}).catch(b=>Promise.reject(dn(b,e,p)));location.hash=`#/tournaments/${x.id}`}function u(){
let p=Math.max(2,e.min_players),f=Array.from({length:e.max_players-p+1},(x,b)=>p+b),g=l(x=>i=Ne(e=Z(x)));return r("div.f\
ields",null,E(s("Game"),D({name:"game",value:e.id,onchange:g},it.map(({id:x,name:b})=>[x,b]))),E(s("Players at a table"),
D({key:e.id,name:"players"},f.map(x=>[x,String(x)]))))}let m=()=>[E(s("Format"),D({name:"format",onchange:l(p=>n=p)},Object.
entries(Rt).map(([p,{name:f}])=>[p,f])),Rt[n].about),r("div.fields",null,n==="swiss"&&E(s("Rounds"),r("input",{name:"rou\
nds",type:"number",min:1,max:32,placeholder:s("To suit the field")})),n==="arena"&&E(s("For how long"),D({name:"duration\
_s",value:String(je)},Ha(Bm))),E(s("Break between matches"),D({name:"break_s",value:String(Fa[0])},[[0,s("No break")],...Ha(
Fa)])))],h=()=>[E(s("Start time"),r("input",{name:"starts_at",type:"datetime-local",oninput:l(p=>o=p)}),s("Leave it empt\
y to start by hand.")),o&&E(s("Repeat"),D({name:"repeat_every_s"},[["",s("Only once")],[je,s("Every hour")],[be,s("Every\
 day")],[7*be,s("Every week")]]))];return{title:()=>s("Host a tournament"),view:()=>r("div.page.narrow",null,r("h1",null,
s("Host a tournament")),r("form.panel.column",{onsubmit:Y(c)},E(s("The tournament's name"),Zt({maxlength:80,autocomplete:"\
off"})),u(),m(),h(),a(),Object.keys(e.options).length>0&&r("div.column",{key:e.id},i()),ut("rated",s("Rated: the result \
changes your rating"),!1),ut("private",s("Private: only for those with its link"),!1),r("button.primary",null,s("Open th\
e tournament"))))}}var Va={buchholz:[s("Rivals"),s("Rivals: the points of those whom a player has met (Buchholz).")],sonneborn_berger:[s("B\
eaten"),s("Beaten: the points of those whom they have beaten (Sonneborn-Berger).")],wins:[s("Wins"),s("Wins: tables won \
alone.")],round:[s("Round"),s("Whoever came further ranks higher.")],place:[s("Place"),s("Within a round, the place at t\
he table counts. A level table goes by its scores, and then by rating at joining.")]},ao=t=>st(t,{maximumFractionDigits:2}),
lo=(t,e)=>r("a",{href:`#/players/${t}`},r("bdi",null,j(e))),Wa=()=>[" ",r("span.tag",null,s("program"))];function Ya({tournament:t,
standings:e}){let n=e.filter(({rank:o,status:i})=>o<=3&&!["removed","banned"].includes(i));return t.status==="finished"&&
r("ol.podium",{"aria-label":s("Podium")},n.slice(0,8).map(({rank:o,player:i,name:a,is_bot:l})=>r("li",{key:i,class:`plac\
e-${o}`},r("b",null,Nt(o)),r("span",null,lo(i,a),l&&Wa()))))}function ja(t){let{tournament:e,standings:n}=t,o=e.round>0,
i=o?Object.keys(n[0]?.tie_breaks??{}):[],a=o&&e.format!=="knockout",l=e.host===k()?.id&&!ft(e),c=m=>r("th.number",{scope:"\
col"},m),u=({rank:m,player:h,name:p,status:f,is_bot:g,points:x,tie_breaks:b})=>r("tr",{key:h,class:h===k()?.id&&"you"},o&&
r("td.number",null,m),r("th",{scope:"row"},l&&!["removed","deleted"].includes(f)&&Fm(t,h,p),lo(h,p),g&&Wa(),Ie[f]&&r("sm\
all",null,Ie[f])),a&&r("td.number",null,r("b",null,ao(x))),i.map(A=>r("td.number.soft",null,A==="place"&&!b[A]?"–":ao(
b[A]))));return r("section.panel.column",null,r("h2",null,o?s("Standings"):s("Players")),n.length===0?r("p.soft",null,s(
"Nobody has joined yet.")):r("div.scrolls",{tabindex:0,role:"group","aria-label":s("Standings")},r("table.standings",null,
o&&r("thead",null,r("tr",null,c("#"),r("th",{scope:"col"},s("Player")),a&&c(s("Points")),i.map(m=>c(Va[m][0])))),r("tbod\
y",null,n.map(u)))),t.hasMoreStandings&&r("button",{onclick:v(()=>t.showMoreStandings())},s("Show more")),o&&r("small",null,
[...a?Dm:[],...i.map(m=>Va[m][1])].join(" ")))}var Dm=[s("A match gives the share of its rivals that a player has beaten\
, with a tie as half. A bye gives 1."),s("Ties go by the next columns, in their order.")];function Fm(t,e,n){async function o(){
let a=s("They cannot come back, and rank last. A match that they are playing goes on.");await nt(s("Remove {name}?",{name:n}),
a,s("Remove"))&&t.take(await N("DELETE",`${t.path}/players/${e}`))}let i=s("Remove {name}",{name:n});return r("button.qu\
iet",{"aria-label":i,title:i,onclick:v(o)},"×")}var Ua=100,Hm={waiting:s("Not started"),walkover:s("Walkover"),void:s("Does not count as played"),cancelled:s("Does not \
count as played")},Ue=({players:t})=>t.includes(k()?.id);function Ga(t){let{round:e,tournament:n}=t;if(!e)return null;let o=e.
tables.map((a,l)=>({...a,at:l}));o.sort((a,l)=>Number(Ue(l))-Number(Ue(a)));let i=(a,l,c)=>r("button",{"aria-label":l,title:l,
disabled:a<1||a>n.round,onclick:v(()=>t.showRound(a))},c);return r("section.panel.column",null,r("header.row.apart",null,
r("h2",null,s("Round {round}",{round:e.round})),n.round>1&&r("div.row",null,i(e.round-1,s("Earlier round"),"‹"),i(e.round+
1,s("Later round"),"›"))),r("ol.pairings",null,o.slice(0,Ua).map(a=>qm(t,a))),o.length>Ua&&r("small",null,s("The downl\
oad has all the other tables.")),e.byes.length>0&&r("p",null,s("Sitting out: {names}",{names:Ft(e.bye_names.map(j))})))}
function qm(t,e){let{tournament:n,round:o}=t,a=e.match_url&&(!n.private||Ue(e))&&C(e),l=e.status!=="running"?s("See the \
match"):Ue(e)?s("Play"):s("Watch"),c=o.round===n.round||n.format==="arena",u=n.host===k()?.id&&n.status==="running"&&c;async function m(){
let p=s("Its result here is dropped, and the same players get a new match.");await nt(s("Play this table again?"),p,s("P\
lay it again"))&&t.take(await O(`${t.path}/replay`,{match:e.match}))}let h=(p,f)=>r("div.row.apart.seat-row",null,r("spa\
n",null,tt(f,j(e.names[f]))," ",e.absent.includes(p)&&r("small",null,Ie.absent)),e.points&&r("b",null,ao(e.points[f])));
return r("li",{key:`${o.round} ${e.at}`,class:Ue(e)&&"you"},r("div.row.apart",null,r("small",null,[s("Table {number}",{number:e.
at+1}),Hm[e.status]].filter(Boolean).join(" · ")),r("div.row",null,u&&e.match&&e.points&&r("button.quiet",{onclick:v(m)},
s("Play it again")),a&&r("a.button.quiet",{href:a},l))),e.players.map(h))}async function Ka(t){let{parts:e,query:n,signal:o}=t,[i]=e;if(!i||i==="new")return i?qa(t):Us(t);let a=await so.open(i,n.
get("code"),o),l=()=>R.matches.find(h=>h.tournament===i&&!h.has_left),c;function u(){let{me:h,host:p}=a.tournament;return p!==
k()?.id&&(!h||h.status==="removed")?null:(c??=new vt(i,o,{isPolled:!0}),c.isThere&&r("section.panel.column",null,r("h2",
null,y("noun","Chat")),c.view()))}function m(){let{tournament:h}=a,{name:p,game:f,format:g,players:x,next:b,invitation_code:A}=h,
[P,S]=[l(),$a(h,!!l())],H=[L(f),Rt[g].name,s("Tables of {size}",{size:x}),yn(h)];return r("section.panel.column.covered.\
slim",null,at(f),r("header.row.apart",null,r("h1",null,r("bdi",null,p)),r("span.tag.urgent",{role:"status"},bn(h))),r("p\
.soft",null,H.join(" · ")),r("small",null,F("Hosted by {name}",{name:lo(h.host,h.host_name)})),Lt(h),Ya(a),Qo(h)&&r("p",
null,!ft(h)&&[Rt[g].about," "],Qo(h)),S&&r("p.caution",{role:"status"},S),P&&r("a.button.primary",{href:C(P)},s("Go to y\
our match")),Da(a),!ft(h)&&xr(T(`#/tournaments/${i}`,{code:A})),r("div.row.apart",null,b&&r("a",{href:T(`#/tournaments/${b}`,
{code:A})},s("The next of this series")),h.round>0&&r("a",{href:a.url("/export",{format:"csv"}),download:""},s("Download\
 all results"))))}return{title:()=>a.tournament.name,view:()=>r("div.page",null,r("div.halves.tournament",null,r("div.co\
lumn",null,m(),u()),r("div.column",null,ja(a),Ga(a))))}}var Sr=matchMedia("(prefers-color-scheme: dark)");function za(){document.documentElement.dataset.theme=W("theme")??"",w()}
var Qa=()=>W("theme")?W("theme")==="dark":Sr.matches;function Vm(){let t=!Qa();Q("theme",t===Sr.matches?null:t?"dark":"l\
ight"),za()}document.documentElement.dataset.theme=W("theme")??"";Sr.addEventListener("change",za);function Ja(){let t=k(),
e=R.matches.filter(o=>o.your_turn&&!location.hash.includes(o.id)),n=(o,i,a)=>r("a",{href:o,class:a,"aria-current":location.
hash.startsWith(o)?"page":null},i);return r("header.beam",null,r("a.brand.abridged",{href:"#/","aria-label":s("meadhall:\
 the hall")},r("img",{src:"/client/icon.svg",alt:""}),r("span",null,"meadhall")),r("nav",{"aria-label":s("Main")},e.length>
0&&r("a.your-turn",{href:C(e[0])},y("short","Your turn")," ",r("b",null,e.length)),Wm(),n("#/stats",[Ym(),r("span",null,
s("Statistics"))],"to-statistics"),t?n("#/account",r("bdi",null,t.name||s("Account")),"abridged"):n(ee(),y("heading","Si\
gn in")),ts(),r("button.quiet",{"aria-label":s("Dark theme"),title:s("Light or dark"),"aria-pressed":Qa(),onclick:Vm},jm())))}
function Wm(){let t=rs(),e=t?s("People: {count} new",{count:t}):s("People");return r("a.to-people",{href:"#/people","ari\
a-label":e,title:e,"aria-current":location.hash==="#/people"?"page":null},r("svg",{viewBox:"0 0 22 20",width:22,height:20,
"aria-hidden":!0,fill:"currentColor"},r("circle",{cx:8,cy:6,r:3.6}),r("circle",{cx:16,cy:7,r:2.8}),r("path",{d:"M1 18a7 \
7 0 0 1 14 0zM16.5 18a8.5 8.5 0 0 0-2.3-6.2A5.2 5.2 0 0 1 21.5 18z"})),Oe(t))}var Ym=()=>r("svg",{viewBox:"0 0 20 20",width:20,
height:20,"aria-hidden":!0,fill:"currentColor"},r("path",{d:"M2 18v-7h4v7zM8 18V3h4v15zM14 18V7h4v11z"}));function jm(){
return r("svg",{viewBox:"0 0 20 20",width:20,height:20,"aria-hidden":!0,fill:"currentColor"},r("circle",{cx:10,cy:10,r:8,
fill:"none",stroke:"currentColor","stroke-width":2}),r("path",{d:"M10 2a8 8 0 0 1 0 16z"}))}var Xa=()=>r("footer",null,F(
"All that these pages do, they do through {api}.",{api:r("a",{href:"/docs",hreflang:"en"},s("the public API"))}));var Um=new Map(Object.entries({"":Ks,account:xs,admin:async t=>(await import("./console-MEFOKWL5.js")).open(t),chats:Ts,
email:Os,games:Rs,match:ha,notifications:pa,people:fa,players:Ta,queue:Ea,replay:Oa,"sign-in":It,stats:Ia,tables:Ra,tournaments:Ka})),
el={title:()=>"",view:()=>r("p.loading",{role:"status"},s("One moment…"))},Gm=["match_not_found","table_not_found","to\
urnament_not_found","token_required"],Tr=el,nl=0,Za=new AbortController;async function Er(){Za.abort();let{signal:t}=Za=
new AbortController,[e,n]=location.hash.slice(2).split("?"),[o,...i]=e.split("/"),a=i.every(l=>/^[\w-]*$/.test(l))&&Um.get(
o);_r(a?el:tl(s("There is no such page.")));for(let l=1;a&&!t.aborted;l++)try{await Hr();let c=await a({parts:i,query:new URLSearchParams(
n),signal:t});return t.aborted||_r(c)}catch(c){if(t.aborted)return;let u=Xt(c),m=c instanceof $&&Gm.includes(c.code);if(_r(
tl(uo(c)?s("{trouble} Trying again…",{trouble:u}):u,m)),!uo(c))return;await Jt(Cr(l,c.retryAfterS),t)}}function _r(t){
Tr=t,nl+=1,w()}function tl(t,e=!1){return{title:()=>"",view:()=>r("div.page.narrow",null,r("section.panel.column",null,r(
"h1",null,s("This page cannot be shown")),r("p",{role:"alert"},t),r("div.row",null,r("a.button.primary",{href:"#/"},s("B\
ack to the hall")),e&&te()&&r("a.button",{href:ee()},s("Sign in")),r("button",{onclick:()=>location.reload()},s("Reload")))))}}
function Km(t){scrollTo(0,0),(document.activeElement===document.body||document.activeElement?.closest(".beam"))&&t.focus(
{preventScroll:!0})}function zm(){return document.title=[Tr.title(),"meadhall"].filter(Boolean).join(" · "),[Ja(),fs(),
r("main",{key:nl,tabindex:-1,mounted:Km},Tr.view()),Xa(),Rr(),Br()]}document.querySelector("meta[name=description]")?.setAttribute(
"content",s("Board games with hidden information, against friends or bots."));addEventListener("hashchange",Er);$r(t=>{Eo(),
ko(),(t||k()&&location.hash.startsWith("#/match/"))&&Er()});Eo();Ir(document.getElementById("app"),zm);Er().then(Zr).then(
Ze).then(ko);
