import{$ as Vt,A as F,Aa as He,B as Be,Ba as I,C as B,Ca as at,D as cs,Da as vt,E as qt,Ea as et,F as N,Fa as zt,G as us,
Ga as qe,H as d,Ha as bs,I as Et,Ia as vs,J as M,Ja as X,K as S,Ka as W,L as ms,La as ks,M as Yt,Ma as lt,N as hs,Na as xs,
O as b,Oa as Pt,P as V,Pa as Z,Q as C,R as j,S as ht,T as $e,U as he,V as bt,W as q,X as U,Y as At,Z as ps,_ as v,a as fa,
aa as Wt,b as s,ba as qn,c as Le,ca as fs,d as ss,da as Mt,e as rs,ea as ds,f as Y,fa as Yn,g as z,ga as J,ha as nt,i as ut,
ia as K,j as is,ja as jt,k as as,ka as De,l as ue,la as Ot,m as i,ma as gs,n as _,na as pe,o as y,oa as fe,p as R,pa as Fe,
q as me,qa as rt,r as ls,ra as Ut,s as mt,sa as st,ta as ws,u as Re,ua as tt,v as D,va as L,w as Hn,wa as pt,x as A,xa as ys,
y as g,ya as it,z as E,za as Gt}from"./chunk-H7K7AJZY.js";var Vn="/service-worker.js",da,Wn=null;addEventListener("beforeinstallprompt",e=>jn(e));addEventListener("appinstalled",
()=>jn(null));function jn(e){Wn=e,d()}var Ye=()=>da??=ga().catch(()=>null);async function ga(){let e=navigator.serviceWorker;
if(!e)return null;e.addEventListener("message",({data:n})=>location.hash=n.goTo),e.startMessages();let t=window.trustedTypes?.
createPolicy("worker",{createScriptURL:()=>Vn});return await e.register(t?.createScriptURL(Vn)??Vn),as||wa().catch(()=>{}),
e.ready}async function wa(){let e={language:ut,title:i("No connection"),text:i("This page tries again by itself.")};await(await caches.
open("meadhall")).put("/offline-words",Response.json(e))}function Ss(){if(!Wn)return null;let e=async()=>{await Wn.prompt(),
jn(null)};return s("section.panel.column",null,s("h2",null,i("The hall as an app")),s("p.soft",null,i("It gets an icon a\
nd a window of its own.")),s("button",{onclick:b(e)},i("Install the app")))}var Gn=null,Un=!1,de=async e=>Gn=await g("/v1/notices",{signal:e});function ge(){return!Gn&&!Un&&de().then(d,()=>setTimeout(
()=>Un=!1,5e3)),Un=!0,Gn}function _s(){let e=ge();return e&&!e.push_key&&!e.email?null:s("section.panel.column",null,s("\
h2",null,i("Notifications")),s("p.soft",null,i("Hear of your turn while the hall is closed.")),s("a.button",{href:"#/not\
ifications"},i("Choose how you are told")))}var zn="/v1/me/push-subscriptions",Kn=async()=>"Notification"in window&&(await Ye())?.pushManager||null;async function Ts(e){
let t=await e.getSubscription();return t&&(await F(zn)).find(({endpoint:n})=>n===t.endpoint)}async function Ve(){let e=await Kn();
return e?Notification.permission==="denied"?"denied":await Ts(e)?"on":"off":isSecureContext?"unsupported":"insecure"}async function Es(e){
await Notification.requestPermission()==="granted"&&(await Ms(e),z("push",v()?.id))}async function As(){let e=await Kn(),
t=e&&await Ts(e);t&&await A("DELETE",`${zn}/${t.id}`),z("push",null),await(await e?.getSubscription())?.unsubscribe()}async function Qn(){
let e=v();if(!(!e||Y("push")!==e.id||window.Notification?.permission!=="granted"))try{let{push_key:t}=await de();t&&v()?.
id===e.id&&await Ms(t)}catch{}}async function Ms(e){let t=await Kn();if(!t)return;let n=Uint8Array.from(atob(e.replaceAll(
"-","+").replaceAll("_","/")),l=>l.charCodeAt(0)),o=await t.getSubscription(),r=o?.options.applicationServerKey;r&&new Uint8Array(
r).join()!==n.join()&&await o.unsubscribe();let a=await t.subscribe({userVisibleOnly:!0,applicationServerKey:n});await E(
zn,a.toJSON())}var We=new Map;addEventListener("hashchange",()=>We.clear());addEventListener("input",({target:e})=>{!e.name||e.type==="\
password"||!e.closest("main")||(We.delete(e.name),We.set(e.name,e.type==="checkbox"?e.checked:e.value))});async function Os(){
for(let[e,t]of ss??[]){let o=[...document.getElementsByName(e)].find(r=>r.type!=="radio"||r.value===t);if(o){o.type==="r\
adio"||o.type==="checkbox"?o.checked=t!==!1:o.value=String(t);for(let r of["input","change"])o.dispatchEvent(new Event(r,
{bubbles:!0}));await null}}}async function ya(){let e=await q(i("Language"),()=>[Object.entries(is).map(([n,o])=>s("butt\
on",{name:"language",value:n,lang:n,translate:"no",class:n===ut&&"primary","aria-current":n===ut,autofocus:n===ut},o)),U()]);
if(!e)return;z("language",e.language);let t=new URL(location.href);t.searchParams.delete("lang"),e.language!==ut&&rs(t,We)}
var Ps=()=>s("button.quiet",{"aria-label":i("Language"),title:i("Language"),"aria-haspopup":"dialog",onclick:ya},s("svg",
{viewBox:"0 0 20 20",width:20,height:20,"aria-hidden":!0,fill:"none",stroke:"currentColor"},s("circle",{cx:10,cy:10,r:8,
"stroke-width":1.6}),s("path",{d:"M10 2c-5 4-5 12 0 16c5-4 5-12 0-16M2.5 7.3h15M2.5 12.7h15","stroke-width":1.3})));var G={friends:[],chats:[]},Cs=(e,t)=>zt(async()=>{let n=v()?.id,o=n?await F(t):[];n===v()?.id&&(G[e]=o),d()}),ft=Cs("fr\
iends","/v1/me/friends"),Ct=Cs("chats","/v1/me/chats?unread=true");function Ns(){Object.assign(G,{friends:[],chats:[]})}
var Nt=e=>G.friends.find(t=>t.id===e),Is=e=>G.chats.find(t=>t.id===e)?.unread??0,Ls=()=>G.friends.filter(({status:e})=>e===
"asking").length+G.chats.length;async function je(e,t){let n=t?.message?i("A moderator will see this message and those around it."):i("A moderator will \
see what you two have lately written to each other.");for(let o="";;){let r=await q(i("Report {name}",{name:e.name}),()=>[
C(i("What happened?"),s("textarea",{name:"reason",required:!0,maxlength:1e3,rows:3,autofocus:!0,value:o}),n),ht("block",
i("Block this player too"),!1),U(s("button.primary",null,i("Send the report")))]);if(!r)return!1;o=r.reason;try{await E(
"/v1/reports",{player:e.id,reason:o,...t})}catch(a){S(a);continue}return M({text:i("Thank you. A moderator will look at \
it.")}),r.block&&await Bs(e),!!r.block}}async function Rs(e){let t=i("You two will no longer be paired, share a table, o\
r see each other's messages. They are not told."),n=await At(i("Block {name}?",{name:e.name}),t,i("Block"));return n&&await Bs(
e),n}async function Bs(e){await A("PUT",`/v1/me/blocks/${e.id}`),await Promise.all([ft(),Ct()])}var ba=1e3,va=500,ka=40,we=new Set,kt=class{messages=[];isThere=!1;#t=!1;#e="";#n=null;#o={};constructor(t,n,{isSpectators:o=!1,
authorView:r}={}){this.id=t,this.signal=n,this.path=`/v1/chats/${t}`,this.authorView=r,this.catchUp=zt(async()=>this.#r(
await F(this.#s(),{signal:n}))),we.add(this),n.addEventListener("abort",()=>we.delete(this)),document.addEventListener("\
visibilitychange",()=>this.#a(),{signal:n}),this.loaded=this.catchUp(),o&&this.loaded.then(()=>qe(()=>this.#s(),n,({items:a})=>this.#r(
a)).catch(()=>{}))}get isInView(){return this.#t&&!document.hidden}bringIntoView(){this.#n?.parentElement?.scrollIntoView(
{block:"center"})}view(t){return this.#o.of!==this.messages&&(this.#o={of:this.messages,view:this.#c()}),s("div.chat",null,
this.#o.view,t?s("small",null,t):this.#m())}#s(){return N(`${this.path}/messages`,{after:this.messages.at(-1)?.id??"0"})}#r(t){
let n=this.#n,o=!n||n.scrollHeight-n.scrollTop-n.clientHeight<ka,r=t.filter(({id:a})=>a>(this.messages.at(-1)?.id??""));
r.length&&(this.messages=[...this.messages,...r].slice(-va)),this.isThere=!0,this.#a(),r.length&&(o||r.at(-1)?.from===v()?.
id)?Et(()=>this.#i()):d()}#i(){this.#n?.scrollTo(0,this.#n.scrollHeight)}#a(){let t=this.messages.at(-1)?.id;!t||t===this.#e||
!this.isInView||(this.#e=t,A("PUT",`${this.path}/read`,{message:t}).then(Ct,()=>this.#e=""))}#l(t){this.#n=t,this.#i();let n=new IntersectionObserver(
o=>{this.#t=!!o.at(-1)?.isIntersecting,this.#a()},{threshold:.6});n.observe(t),this.signal.addEventListener("abort",()=>n.
disconnect())}#c(){return s("div.messages",{role:"log","aria-label":i("Messages"),tabindex:0,mounted:t=>this.#l(t)},this.
messages.length?this.messages.map(t=>this.#u(t)):s("small",null,i("Nobody has written yet.")))}#u(t){let n=t.from===v()?.
id,o=X(t.name),r=async()=>{await je({id:t.from,name:o},{message:t.id})&&(this.messages=this.messages.filter(({from:l})=>l!==
t.from))};return s("div.message",{key:t.id,class:n&&"own-message"},s("div.byline",null,s("a.abridged",{href:`#/players/${t.
from}`},this.authorView?.(t)||s("bdi",null,o)),s("time",{datetime:t.at},Sa(t.at)),!n&&s("button.quiet",{"aria-label":i("\
Report this message"),title:i("Report this message"),onclick:b(r)},_a())),s("p",{dir:"auto",translate:"no"},t.text))}#m(){
return s("form",{onsubmit:V(async({text:n},o)=>{if(!n.trim())return;await E(`${this.path}/messages`,{text:n}).catch(xa);
let r=o.elements.namedItem("text");r.value.startsWith(n)&&(r.value=r.value.slice(n.length)),this.catchUp()})},s("input",
{name:"text",dir:"auto",maxlength:ba,autocomplete:"off",enterkeyhint:"send","aria-label":i("Your message"),placeholder:i(
"Your message")}),s("button",null,i("Send")))}};async function xa(e){if(!(e instanceof B&&e.code==="muted"))throw e;let n=new Date(
(await g("/v1/me")).muted_until).toLocaleString(ue,{dateStyle:"medium",timeStyle:"short"});throw new B(e.status,e.code,i(
"A moderator has muted you until {until}.",{until:n}))}function Sa(e){let t=new Date(e).toLocaleTimeString(ue,{timeStyle:"\
short"});return new Date(e).toDateString()===new Date().toDateString()?t:`${rt(e)}, ${t}`}var _a=()=>s("svg",{viewBox:"0\
 0 16 16",width:14,height:14,"aria-hidden":!0,fill:"none",stroke:"currentColor","stroke-width":1.5},s("path",{d:"M3 15V2\
h10l-2.5 3.5L13 9H3"}));var $s=90;function Ds(){ft(),Ct();for(let e of we)e.catchUp()}function Fs(e){if(e.type==="chat_message")return Ta(e);let t=e.
type.startsWith("friend_");t&&ft(),e.type==="renamed"&&g("/v1/me").then(Mt,()=>{}),e.text&&M({text:e.text,href:t?"#/peop\
le":void 0,stays:!t})}function Ta({chat:e,message:t}){let n=[...we].find(l=>l.id===e);if(n?.catchUp(),!t||n?.isInView)return;
Ct();let o=[...t.text],r=o.length>$s?`${o.slice(0,$s).join("")}…`:t.text,a=i("{name}: {words}",{name:X(t.name),words:r});
M({text:a,href:n?location.hash:`#/chats/${e}`,onFollow:()=>n?.bringIntoView()})}var Ea={id:"meadhall.moving",title:i("Making a move"),text:i("The bar under the board says what is asked. Touch somethin\
g with a coloured outline, or a button in the bar. Touch a dimmed thing to learn why it cannot be used, and ask for a hi\
nt if you are stuck."),when:({match:e})=>!!e.decision},Jn="meadhall.other-side";async function Ue(e,t){let n=await t.guide?.()??
{lessons:Aa(e)},o={id:Jn,title:i("The other side"),text:i("The other side plays quite differently, and has lessons of it\
s own."),when:({match:r,seat:a})=>!!r.result&&Xn(n,a)!==void 0};return{...n,lessons:[...n.lessons,Ea,o]}}var Xn=({seats:e=[]},t)=>e[e.
indexOf(Number(t))+1],Aa=e=>(e.how_to_play.length?e.how_to_play:[e.summary]).map((t,n)=>({id:`paragraph ${n}`,title:i("H\
ow to play"),text:t}));var Ma={per_decision_s:7*86400},Oa=25;async function ye(e,t){let n=tt(e);await J();let o=location.hash,r=await Ue(n,await import(`\
/client/games/${e}/board.js`)),{players:a=n.min_players,options:l}=r,c=t??r.seat??r.seats?.[0]??0,u=Array.from({length:a},
(p,f)=>f===c?"me":"bot:easy"),h=await E("/v1/tables",{game:e,seats:u,options:l,clock:Ma,random_seating:!1,rated:!1,private:!0});
for(;h.status==="started"&&!h.match_url;)h=await g(`/v1/tables/${h.id}?wait=${Oa}`);location.hash===o&&(location.hash=h.
match_url?`${I(h)}?guide`:at(h))}var Zn=()=>Y("played")??[],Kt=e=>!Zn().includes(e);function Ge(e){let t=e.map(({game:n})=>n);t.some(Kt)&&z("played",[...new Set(
[...Zn(),...t])])}var ze=e=>s("button",{class:Kt(e)&&"primary",onclick:b(()=>ye(e))},i("Learn to play"));async function Pa(){
let e=await q(i("Which game shall we teach you?"),()=>[st.map(({id:t,name:n,summary:o})=>s("button.game-choice",{name:"g\
ame",value:t},s("strong",null,n),s("small",null,o))),U()]);e&&await ye(e.game)}var Hs=()=>!Zn().length&&s("button.learn",
{"aria-haspopup":"dialog",onclick:b(Pa)},i("Learn to play"));var It=e=>e.length>1&&e.every(t=>t===1),to=(e,t)=>e.some((n,o)=>o!==t&&n===e[t]);function Ke(e,t){if(!e)return i("Called\
 off");if(It(e))return y("result","Draw");if(e[t]===1)return to(e,t)?i("Shared win"):i("Won");if(e.length===2)return i("\
Lost");let n=De(e[t]);return to(e,t)?i("Joint {place}",{place:n}):n}function qs(e,t){return e?It(e)?i("Your match has en\
ded in a draw."):e[t]===1?to(e,t)?i("You share the win."):i("You have won your match."):e.length===2?i("You have lost yo\
ur match."):i("You have finished your match in place {place} of {seats}.",{place:e[t],seats:e.length}):i("Your match was\
 called off.")}var Ca=["match_found","deadline_near","match_ended","rematch_offered","challenge_received","rival_away","match_annulled",
"table_cancelled","ticket_lapsed"],$={matches:[],tables:[],tickets:[]},Qe=new AbortController;function eo(){if(Qe.abort(),
Qe=new AbortController,Object.assign($,{matches:[],tables:[],tickets:[]}),Ns(),!v())return;let{signal:e}=Qe,t=Re.followEvents(
Na,{signal:e,isInBackground:()=>document.hidden||!document.hasFocus()});t.subscribe(({connection:n})=>n==="live"&&Ys()),
Be(t,e),addEventListener("focus",Ys,{signal:e}),Q()}function Ys(){Q(),Ds()}function Na(e){if(!e.game&&e.type!=="events_m\
issed")return Fs(e);Q();let t=[e.match,e.table,e.ticket].some(o=>o&&location.hash.includes(o)),n=e.type==="match_found"&&
!e.ticket&&!$.tables.some(({id:o})=>o===e.table);if(Ca.includes(e.type)&&!t&&!n){let o=e.match_url?I(e):e.table&&`#/tabl\
es/${e.table}`,r=e.type==="match_ended"?qs(e.result.ranks,e.seat):e.text,a=e.type==="match_found"&&e.live;M({text:i("{ga\
me}: {news}",{game:L(e.game),news:r}),href:o,stays:a})}}async function Je(){let[e,t]=await Promise.all(["/v1/me/tables",
"/v1/queue"].map(n=>F(n)));await Promise.allSettled([...e.map(({id:n})=>E(`/v1/tables/${n}/leave`)),...t.map(({id:n})=>A(
"DELETE",`/v1/queue/${n}`))])}var Q=zt(async()=>{if(!v())return;let{signal:e}=Qe,[t,n,o]=await Promise.all(["/v1/me/matc\
hes","/v1/me/tables","/v1/queue"].map(r=>F(r,{signal:e})));Object.assign($,{matches:t,tables:n,tickets:o}),Ge(t),d()});async function no({id:e}){let t=await A("DELETE",`/v1/queue/${e}`);return $.tickets=$.tickets.filter(n=>n.id!==e),Q(),t.
status==="matched"&&M({text:i("Too late to stop: a match had just been found.")}),t}function Vs(){let e=$.tickets.filter(
({id:t})=>!location.hash.includes(t));return s("div.searches",{"aria-live":"polite"},e.map(t=>s("p",{key:t.id},s("a",{href:`\
#/queue/${t.id}`},i("Still looking for a match of {game}…",{game:L(t.game)})),s("button",{onclick:b(()=>no(t))},i("Sto\
p looking")))))}var Ws=8,oo=()=>[bt(i("New password"),"password","new-password",{minlength:Ws,placeholder:i("8 characters or more")}),s(
"button.primary",null,i("Save the password"))];function js({username:e,guest:t},n){function o(l,c,...u){let m=V(async(h,p)=>{
await n({username:e??"",...h},c);for(let f of p.querySelectorAll("input"))f.type==="password"&&(f.value="")});return s("\
form.panel.column",{key:l,onsubmit:m},u)}let r=i("Your password is saved."),a=oo();if(t){let l=ge()?.email?i("Only this \
browser knows you. Add a password to sign in elsewhere. Only a confirmed e-mail address can reset it."):i("Only this bro\
wser knows you. Add a password to sign in elsewhere. It cannot be reset, so keep it safe."),c=s("h2",null,i("Play on oth\
er devices"));return o("password",r,c,s("p.soft",null,l),he(),a)}return e?[o("username",i("Your username is saved."),s("\
h2",null,i("Change your username")),s("p.soft",null,i("You sign in with it, and nobody else sees it. Your devices stay s\
igned in.")),he(e),bt(i("Your password"),"password","current-password",{minlength:Ws}),s("button",null,i("Save the usern\
ame"))),o("password",r,s("h2",null,i("Change your password")),s("p.soft",null,i("A new password signs your other devices\
 out.")),bt(i("Current password"),"current_password","current-password"),a)]:null}function Us(e){function t({target:n}){A("PATCH","/v1/me",{hide_presence:n.checked}).catch(o=>{n.checked=!n.checked,S(o)})}
return s("section.panel.column",null,s("h2",null,i("Privacy")),s("p",null,R("Friends find you by searching for {name}.",
{name:s("strong",null,s("bdi",null,e.name),` ${e.tag}`)})),s("label.tick",null,s("input",{type:"checkbox",checked:e.hide_presence,
onchange:t}),i("Hide from everybody that I am online")),s("button",{onclick:b(Ia)},i("Download all my data")))}async function Ia(){
let e=new Blob([JSON.stringify(await g("/v1/me/export"),null,2)],{type:"application/json"}),t=Object.assign(document.createElement(
"a"),{href:URL.createObjectURL(e),download:"meadhall.json"});t.click(),setTimeout(()=>URL.revokeObjectURL(t.href),6e4)}var so=86400,La=7,[zs,Ks]=["/v1/me/away","/v1/me/auto-play"];async function Qs(e){let[t,{auto_play:n}]=await Promise.all(
[g(zs,{signal:e}),g(Ks,{signal:e})]),o=[Ra(t),$a(n)];return()=>o.map(r=>r())}var Gs=e=>Math.floor(D()/6e4)*6e4+e*so*1e3;
function Ra(e){let t=Math.min(La,Math.max(1,Math.floor(e.left_s/so)));async function n(a,l){e=await A(a,zs,l),Q()}function o(){
let a=e.until?Math.max(0,Date.parse(e.until)-D())/1e3:0,l=Math.floor((e.left_s+a)/so),c=u=>{t=Number(u.target.value),d()};
return l>0&&s("form.column",{onsubmit:V(()=>n("PUT",{until:new Date(Gs(t)).toISOString()}))},C(i("Days away, from now"),
s("input",{type:"number",min:1,max:l,required:!0,value:t||"",oninput:c}),t>=1&&t<=l&&i("Away until {time}",{time:Ut(Gs(t))})),
s("button",null,e.until?i("Change the return"):i("Take time away")))}let r=()=>({left:Ot(e.left_s,2),whole:Ot(e.allowance_s,
2)});return()=>!!(e.allowance_s||e.until)&&s("section.panel.column",null,s("h2",null,i("Time away")),s("p",null,i("While\
 you are away your clock stands still in slow matches, and your rivals see until when.")),e.until&&[s("p",{role:"status"},
s("strong",null,i("You are away until {time}",{time:Ut(e.until)}))),s("button.primary",{onclick:b(()=>n("DELETE"))},i("C\
ome back now"))],Ba(e.unpaused),o(),s("small",null,i("Left: {left}, of {whole} in any twelve months. If you come back ea\
rly, you keep the rest.",r())))}function Ba(e){let t=$.matches.filter(({id:n})=>e.includes(n));return t.length>0&&s("div\
.caution.column",null,_("Time away does not stop your clock in this match:","Time away does not stop your clock in these\
 matches:",{count:t.length}),t.map(n=>s("a",{key:n.id,href:I(n)},L(n.game))))}function $a(e){function t({target:n}){A(n.
checked?"PUT":"DELETE",Ks).catch(o=>{n.checked=!n.checked,S(o)})}return()=>s("section.panel.column",null,s("h2",null,i("\
When you have no choice")),s("label.tick",null,s("input",{type:"checkbox",checked:e,onchange:t}),i("In slow matches, pla\
y my only possible action for me")),s("small",null,i("This gives something away. An answer that comes at once tells your\
 rivals that you had no choice, such as no card to defend with. One that does not come tells them that you have a choice\
.")))}async function ro(e,t,n){let o=/Mobi/.test(navigator.userAgent)?"A phone":"A computer",r=await E("/v1/tokens",{...e,label:o});
v()?.guest&&await Je(),n.aborted||location.replace(t),ds(r)}async function xt({query:e,signal:t}){let n=`#/${e.get("then")??
""}`;v()&&Mt(await g("/v1/me",{signal:t}));let o=()=>s("div.page.narrow",null,s("form.panel.column",{onsubmit:V(r=>ro(r,
n,t))},s("h1",null,y("heading","Sign in")),Da(),he(),bt(i("Password"),"password","current-password"),s("button.primary",
null,i("Sign in")),ge()?.email&&s("p",null,s("a",{href:"#/email/forgot"},i("Forgot your password?"))),!v()&&s("p.soft",null,
R("New here? {link}. You can add a password later.",{link:s("a",{href:n},e.has("then")?i("Go on as a guest"):i("Just pic\
k a game"))}))));return Vt()||location.replace(n),{title:()=>y("heading","Sign in"),view:o}}function Da(){let e=v();if(!e?.
guest)return null;let t=$.matches.filter(n=>!n.has_left).length;return s("div.column.caution",null,s("p",null,R("You are\
 here as the guest {name}. The guest's matches and ratings do not move to your account. This browser returns to them whe\
n you sign out.",{name:s("bdi",null,e.name)})),t>0&&s("strong",null,_("The clock goes on in the guest's {count} running \
match.","The clocks go on in the guest's {count} running matches.",{count:t})),$.tables.length+$.tickets.length>0&&s("p",
null,i("The guest leaves all open tables, and stops looking for matches.")))}var Fa=new Map([["A phone",i("A phone")],["A computer",i("A computer")]]);async function Js(e){if(!v())return xt(e);let{
signal:t}=e,[n,o]=await Promise.all([g("/v1/me",{signal:t}),F("/v1/tokens",{signal:t})]),r=await Qs(t);async function a(h){
n=await A("PATCH","/v1/me",h),Mt(n),M({text:i("Your name is saved.")})}async function l(h,p){let f=await F("/v1/tokens");
n=await A("PUT","/v1/me/password",h),Mt(n),o=await F("/v1/tokens");let w=o.length<f.length;M({text:w?`${p} ${i("Your oth\
er devices are signed out.")}`:p})}async function c(h){let p=i("You have no password, so you could never come back to yo\
ur matches and ratings.");if(h.current&&n.guest){if(!await At(i("Sign out for good?"),p,i("Sign out")))return;await Je()}
await A("DELETE",`/v1/tokens/${h.id}`),o=o.filter(f=>f!==h),h.current&&Yn()}async function u(){let h=i("You resign your \
running matches, your name is taken off all the others, and your messages are erased. This cannot be undone.");await At(
i("Delete your account?"),h,i("Delete it"))&&(await A("DELETE","/v1/me"),Yn())}return{title:()=>i("Your account"),view:()=>s(
"div.page.narrow",null,s("header",null,s("h1",null,i("Your account")),s("a",{href:`#/players/${n.id}`},i("Your ratings a\
nd history"))),n.guest&&s("p",null,R("You are here as a guest. Already have an account? {link}.",{link:s("a",{href:"#/si\
gn-in"},y("request","Sign in"))})),s("form.panel.column",{onsubmit:V(a)},C(i("The name that others see"),$e({value:n.name})),
s("button",null,i("Save the name"))),_s(),js(n,l),r(),Us(n),s("section.panel.column",null,s("h2",null,i("Where you are s\
igned in")),s("ul.benches",null,o.map(h=>s("li",{key:h.id},s("span",null,h.current?i("This browser"):Fa.get(h.label)??(h.
label||i("Another device")),s("br"),s("small",null,i("since {day}",{day:rt(h.created_at)}))),s("button",{onclick:b(()=>c(
h))},i("Sign out")))))),s("button.danger",{onclick:b(u)},i("Delete the account")))}}async function Xs(e,t){await J(),await A(e,`/v1/me/friends/${t.id}`),await ft()}function Qt(e){let[t,n]=["PUT","DELETE"].
map(o=>({onclick:b(()=>Xs(o,e))}));switch(Nt(e.id)?.status){case"friends":return s("a.button",{href:`#/chats/${e.id}`},y(
"verb","Write"),ve(Is(e.id)));case"asking":return[s("button.primary",t,i("Accept as a friend")),s("button.quiet",n,i("De\
cline"))];case"asked":return s("button.quiet",n,i("Withdraw the request"));default:return s("button",t,i("Add as a frien\
d"))}}function be(e){async function t(){let n=await q(i("Challenge {name} to which game?",{name:e.name}),()=>[st.map(o=>s(
"button.game-choice",{name:"game",value:o.id},o.name,s("small",null,Gt(o)))),U()]);n&&(location.hash=`#/games/${n.game}?\
with=friends&against=${e.id}`)}return s("button",{onclick:b(t)},y("verb","Challenge"))}var ao=e=>A("DELETE",`/v1/me/bloc\
ks/${e.id}`);function Zs(e,t,n){let o=!1;v()&&F("/v1/me/blocks",{signal:t}).then(u=>o=u.some(({id:m})=>m===e.id)).then(d,
()=>{});async function r(){let u=i("You can no longer write to each other. They are not told.");await At(i("End your fri\
endship with {name}?",{name:e.name}),u,i("End the friendship"))&&await Xs("DELETE",e)}let a=b(()=>ao(e).then(()=>o=!1)),
l=b(async()=>o=await Rs(e)),c=b(async()=>o=await je(e,n)||o);return()=>s("div.row",null,o?s("button",{onclick:a},i("Lift\
 the block")):[Qt(e),be(e)],Nt(e.id)?.status==="friends"&&s("button.quiet",{onclick:b(r)},i("End the friendship")),v()&&
[!o&&s("button.quiet",{onclick:l},i("Block")),s("button.quiet",{onclick:c},y("verb","Report"))])}var ve=e=>e>0&&s("span.\
tag.urgent.count",null,e),Jt=(e,t)=>s("span.presence",{class:e&&"there",role:t&&"img","aria-label":t,title:t});async function tr(e){if(!v())return xt(e);let{parts:t,signal:n}=e,[o]=t,{title:r,href:a,isSpectators:l}=await Ha(o,n),c=new kt(
o,n,{isSpectators:l});await Promise.all([c.loaded,ft()]),c.isThere||await g(`${c.path}/messages`,{signal:n});let u=o.startsWith(
"p-");return{title:()=>r,view:()=>{let m=Nt(o)?.status==="friends";return s("div.page.narrow",null,s("section.panel.colu\
mn.chat-page",null,s("header.row.apart",null,s("h1",null,a?s("a",{href:a},s("bdi",null,r)):r),m&&be({id:o,name:r})),c.view(
u&&!m?i("Only friends can write to each other."):null)),s("a",{href:"#/people"},i("All your friends and chats")))}}}async function Ha(e,t){
if(e.startsWith("p-"))return{title:X((await g(`/v1/players/${e}`,{signal:t})).name),href:`#/players/${e}`};if(e.startsWith(
"t-")){let o=await g(`/v1/tables/${e}`,{signal:t});return{title:L(o.game),href:at(o)}}let n=await g(`/v1/me/matches/${e}`,
{signal:t}).catch(()=>null);return n?{title:L(n.game),href:I(n)}:{title:i("Spectators' chat"),isSpectators:!0}}var lo=(e="")=>C(i("E-mail address"),s("input",{name:"address",inputmode:"email",autocomplete:"email",autocapitalize:"no\
ne",spellcheck:"false",required:!0,maxlength:254,value:e})),co=e=>V(async(t,n)=>{try{await e(t,n)}catch(o){if(!(o instanceof
B&&o.code==="invalid_request"&&"address"in t))throw o;M({text:i("That is not an e-mail address."),isError:!0})}});function er({
address:e,verified:t},n,o){let r=co(async(c,u)=>{let m=await A("PUT","/v1/me/email",c);n&&(u.current_password.value=""),
o(m),M({text:m.verified?i("Your address is confirmed."):i("A link is on its way to you.")})}),a=async()=>{await A("DELET\
E","/v1/me/email"),o({address:null,verified:!1})},l=()=>R("Open the link that was sent to {address}. If none has come, s\
ave the address again.",{address:s("strong",null,e)});return s("form.panel.column",{onsubmit:r},s("h2",null,i("By e-mail")),
s("p.soft",null,i("No other player sees your address. With it you can also reset a forgotten password.")),e&&(t?s("p",null,
i("Your address is confirmed.")):s("p.caution",null,l())),lo(e??""),n&&bt(i("Your password"),"current_password","current\
-password"),s("div.row",null,s("button",{class:!e&&"primary"},i("Save the address")),e&&s("button",{type:"button",onclick:b(
a)},i("Remove the address"))))}var nr=["#/notifications",i("Choose how you are told")],uo={forgot:{title:i("Forgot your password?"),about:i("If your ac\
count has a confirmed e-mail address, you can get a link to choose a new password."),fields:()=>[lo(),s("button.primary",
null,i("Send me a link"))],async act(e,t){return await E("/v1/email/reset-link",t),i("If that address belongs to an acco\
unt, a link is on its way. Look in your spam folder too.")},next:["#/sign-in",i("Sign in")]},reset:{title:i("Choose a ne\
w password"),about:i("A new password signs your other devices out."),fields:oo,async act(e,{password:t},n){let{username:o}=await E(
"/v1/email/reset",{token:e,password:t});return await ro({username:o,password:t},"#/account",n),M({text:i("Your password \
is saved.")}),i("Your password is saved.")},next:["#/email/forgot",i("Ask for a new link")]},verify:{title:i("Confirm yo\
ur address"),about:i("Confirm it only if you gave it for your own account."),fields:()=>s("button.primary",null,i("Confi\
rm the address")),async act(e){return await E("/v1/email/verify",{token:e}),i("Your address is confirmed.")},next:nr},unsubscribe:{
title:i("No more e-mail"),about:i("Your address stays, so that you can still reset your password."),fields:()=>s("button\
.primary",null,i("Stop all notices by e-mail")),async act(e){return await E(N("/v1/email/unsubscribe",{token:e})),i("You\
 will get no more notices by e-mail.")},next:nr}};async function or({parts:[e],query:t,signal:n}){let o=Object.hasOwn(uo,
e)?uo[e]:uo.forgot,r="",a=co(async c=>{try{r=await o.act(t.get("token")?.slice(0,200)||"-",c,n)}catch(u){if(u.code!=="li\
nk_void")throw u;r=Yt(u)}});return{title:()=>o.title,view:()=>s("div.page.narrow",null,s("form.panel.column",{onsubmit:a},
s("h1",null,o.title),s("p",{role:"status"},r||o.about),r?s("a.button",{href:o.next[0]},o.next[1]):o.fields()))}}var dt=[{per_decision_s:60},{bank_s:300,increment_s:5},{bank_s:900,increment_s:10},{bank_s:3600,increment_s:15},{per_decision_s:86400},
{per_decision_s:259200},{per_turn_s:86400},{per_turn_s:259200}],[sr,fo]=[dt[2],dt[5]],ho="own",po="own turn",qa=dt.slice(
0,4),mo=3650*86400,rr=e=>qa.includes(dt[Number(e)]);function go(e){let t=String(dt.indexOf(e)),n=r=>{t=r.target.value,d()},
o=dt.map((r,a)=>[a,fe(r)]);return()=>[C(i("Clock"),j({name:"clock",value:t,onchange:n},[...o,[po,i("Hours a turn…")],[
ho,i("Another…")]]),t in dt&&Fe(dt[Number(t)])),t===po&&C(i("Hours for each turn"),s("input",{name:"hours",type:"numbe\
r",min:1,max:mo/3600,required:!0,value:12})),t===ho&&s("div.fields",null,C(i("Minutes each"),s("input",{name:"minutes",type:"\
number",min:1,max:mo/60,required:!0,value:10})),C(i("Seconds added a decision"),s("input",{name:"increment",type:"number",
min:0,max:mo,required:!0,value:5}))),ht("allow_undo",i("Moves can be taken back"),!0),!rr(t)&&ht("allow_away",i("Players\
 may take time away"),!0)]}function Ya({clock:e,minutes:t,increment:n,hours:o}){return e===po?{per_turn_s:Number(o)*3600}:
e===ho?{bank_s:Number(t)*60,increment_s:Number(n)}:dt[Number(e)]}var ir=e=>({clock:Ya(e),...!e.allow_undo&&{allow_undo:!1},
...!e.allow_away&&!rr(e.clock)&&{allow_away:!1}});var Va=12,Wa={ms:1e3,s:1};function wo(e,t){let n=st.find(({id:m})=>m===e)?.options[t]??{},[o,r]=[pt(e).options?.[t],pt(e).
choices?.[t]??{}],[,a,l]=!o&&n.type==="integer"&&/^(.+)_(ms|s)$/.exec(t)||[],c=Wa[n["x-unit"]??l],u=ja(n,r,!!c);return{key:t,
name:o??nt(a??t),schema:n,choices:r,values:u,perSecond:c}}var ke=e=>e.anyOf??[e];function ja(e,t,n){let o=Object.keys(t);
if(e["x-all-labelled"]&&o.length)return o.map(a=>yo(e,a));let r=ke(e).map(({enum:a,type:l,minimum:c,maximum:u})=>{if(a)return a;
if(l==="boolean")return[!0,!1];if(l==="null")return[null];let m=u-c+1;return l==="integer"&&m<=(n?1:Va)?Array.from({length:m},
(p,f)=>c+f):null});return r.includes(null)?null:r.flat()}function yo(e,t){return e.type==="string"&&!e.enum?t:ke(e).some(
({type:o})=>o==="array")&&!ke(e).some(o=>o.enum?.includes(t))?t.split(/[\s,]+/).map(ar):ar(t)}function ar(e){try{return JSON.
parse(e)}catch{return e}}var bo=({values:e,schema:t},n)=>e?.length!==1&&!Object.entries(t["x-unless"]??{}).some(([o,r])=>n[o]===
r);function Xe(e,t){let{choices:n,perSecond:o}=e;return Object.hasOwn(n,String(t))?n[String(t)]:Array.isArray(t)?t.map(r=>Xe(
e,r)).join(", "):typeof t=="number"?o?i("{seconds} s",{seconds:t/o}):K(t):typeof t=="boolean"?t?i("Yes"):i("No"):t===null?
i("Automatic"):nt(String(t))}var Ze=(e,t)=>Object.entries(t).flatMap(([n,o])=>{let r=wo(e,n),a=i("{option}: {value}",{option:r.
name,value:Xe(r,o)});return bo(r,t)?[a]:[]});var vo=e=>Object.keys(e.options).map(t=>wo(e.id,t)),ko=({key:e})=>`option ${e}`;function lr(e){let t=vo(e),n=Object.fromEntries(
t.map(({key:r,schema:a})=>[r,a.default]));function o(r){let a=cr(r)?.map((u,m)=>m%2?s("em",null,u):u);if(!r.values){let u=r.
perSecond?i("{option}, in seconds",{option:r.name}):r.name;return C(u,Ua(r),a)}let l=u=>{n[r.key]=JSON.parse(u.target.value),
d()},c=j({name:ko(r),value:JSON.stringify(r.schema.default),onchange:l},r.values.map(u=>[JSON.stringify(u),Xe(r,u)]));return C(
r.name,c,a)}return()=>t.map(r=>bo(r,n)&&o(r))}var cr=({schema:e,choices:t})=>e.description?.split("`").map((n,o)=>o%2?t[n]??
n:n);function Ua(e){let{schema:t,choices:n,perSecond:o}=e,r=ko(e);if(t.type==="integer"){let c=p=>p&&p/(o??1),[u,m,h]=[t.
minimum,t.maximum,t.default].map(c);return s("input",{name:r,type:"number",min:u,max:m,value:h,step:Number(o)>1&&"any"})}
let[a,l]=[r.replace(" ","-"),[t.default].flat().join(", ")];return[s("input",{name:r,type:"text",list:a,value:n[l]??l}),
s("datalist",{id:a},Object.values(n).map(c=>s("option",{value:c})))]}function xo(e,t){let n=vo(e).map(o=>[o.key,Ga(o,t[ko(
o)]?.trim())]);return Object.fromEntries(n.filter(([,o])=>o!==void 0))}function Ga({schema:e,choices:t,values:n,perSecond:o},r){
if(n?.length===1)return n[0];if(r)return n?JSON.parse(r):e.type==="integer"?Math.round(Number(r)*(o??1)):yo(e,Object.keys(
t).find(a=>Ka(t[a],r))??r)}function ur(e,t,n){if(!(e instanceof B&&e.code==="bad_setup"))return e;let o=xo(t,n),r=vo(t).
filter(({key:u,values:m,schema:h})=>!m&&u in o&&`${o[u]}`!=`${h.default}`),a=r.find(({key:u})=>e.detail.split(/\W+/).includes(
u))??r[0];if(!a)return e;let l=[...ke(a.schema).flatMap(u=>za(u,a.perSecond??1)),...Object.values(a.choices).map(u=>i("“\
{words}”",{words:u}))],c=[i("Check “{field}”.",{field:a.name}),cr(a)?.join(""),l.length>0&&i("You can enter {allow\
ed}.",{allowed:ls(l)})];return new B(e.status,"bad_option",c.filter(Boolean).join(" "))}function za(e,t){let{minimum:n,maximum:o}=e.
prefixItems?.[0]??e;if(n===void 0||o===void 0)return[];let[r,a,l]=[e.prefixItems?.length??1,n/t,o/t];return[_("{count} n\
umber from {least} to {most}","{count} numbers from {least} to {most}",{count:r,least:a,most:l})]}var Ka=(e,t)=>e.localeCompare(
t,ue,{sensitivity:"base"})===0;var Xt={bots:{name:i("Bots"),verb:i("Start the match"),clock:fo,about:i("The match starts at once.")},friends:{name:i("F\
riends"),verb:i("Open the table"),clock:fo,about:i("Challenge a friend, or get a link to send round. The match starts wh\
en the table is full.")},queue:{name:i("Quick match"),verb:i("Find a match"),clock:sr,about:i("A rated match against who\
ever else wants the same terms.")}},mr=30,hr=e=>e.startsWith("p-"),tn=e=>e.bots.map(t=>[`bot:${t}`,vs(t)]);function Qa(e){
let t=G.friends.filter(({status:n})=>n==="friends");return[...e&&!t.some(({id:n})=>n===e.id)?[e]:[],...t].map(({id:n,name:o})=>[
n,o])}async function Lt(e){await J(),location.hash=at(await E("/v1/tables",e)),Q()}function pr(e,t,n){let o=Object.keys(
Xt),r=o.find(w=>w===t)??"bots",a=e.min_players,l=go(Xt[r].clock),c=lr(e),u=w=>T=>{w(T.target.value),d()};async function m(w){
let T={game:e.id,options:xo(e,w),...ir(w)};if(r==="queue"){await J();let x=await E("/v1/queue",{...T,players:a,...w.bots&&
{bots_after_s:mr}});location.hash=x.match_url?I(x):`#/queue/${x.id}`,Q()}else{let x=Array.from({length:a-1},(O,k)=>w[`ot\
her ${k}`]),P=x.toSpliced(Number(w.seat),0,"me");if(new Set(x.filter(hr)).size<x.filter(hr).length)return M({text:i("A p\
layer may take only one seat."),isError:!0});await Lt({...T,seats:P,random_seating:w.seat==="",rated:"rated"in w,private:"\
private"in w})}}function h(){let w=Array.from({length:a},(x,P)=>P),T=r==="bots"?tn(e):[["open",i("A person")],...Qa(n),...tn(
e)];return[C(i("Your seat"),j({name:"seat"},[["",i("Drawn by lot")],...w.map(x=>[x,ys(e.id,x)])])),w.slice(1).map(x=>C(a>
2?i("Rival {number}",{number:x}):i("Rival"),j({key:r,name:`other ${x-1}`,value:r==="bots"?"bot:easy":x===1&&n?.id||"open"},
T)))]}let p=u(w=>{r=w,l=go(Xt[r].clock),history.replaceState(null,"",`#/games/${e.id}?with=${r}`)}),f=Array.from({length:e.
max_players-e.min_players+1},(w,T)=>e.min_players+T);return()=>s("form.panel.column",{onsubmit:V(w=>m(w).catch(T=>Promise.
reject(ur(T,e,w))))},s("h2",null,i("Play")),s("div.tabs",{role:"radiogroup","aria-label":i("Against whom")},o.map(w=>s("\
label",null,s("input",{type:"radio",name:"mode",value:w,checked:w===r,onchange:p}),Xt[w].name))),s("p.soft",null,Xt[r].about),
(f.length>1||r!=="queue")&&s("div.fields",null,f.length>1&&C(i("Players"),j({name:"players",onchange:u(w=>a=Number(w))},
f.map(w=>[w,String(w)]))),r!=="queue"&&h()),l(),c(),r==="queue"?ht("bots",_("Let bots fill the seats after {count} secon\
d","Let bots fill the seats after {count} seconds",{count:mr}),!0):[ht("rated",i("Rated: the result changes your rating"),
!1),ht("private",i("Private: unlisted, and nobody can watch"),!1)],s("button.primary",null,Xt[r].verb))}async function fr({parts:[e],query:t,signal:n}){let o=tt(e),r=t.get("against"),a=r?await g(`/v1/players/${encodeURIComponent(
r)}`,{signal:n}):null,l=pr(o,t.get("with"),a);return{title:()=>o.name,view:()=>s("div.page",null,s("header",null,s("h1",
null,o.name),s("p.soft",null,o.designers.length>0&&[i("By {designers}",{designers:o.designers})," · "],s("span.unbroken",
null,Gt(o)))),s("section.panel.row.apart.learning",{class:Kt(e)&&"first-time"},s("p",null,i("New to this game? A guided \
match against bots explains each step as it comes.")),ze(e)),s("div.halves",null,l(),s("section.panel.column.covered",null,
it(e),s("h2",null,i("How to play")),He(o),s("a",{href:`#/stats/${e}`},i("Leaderboard and statistics")))))}}function So(e,t,n,o){return s("li",{key:e.id},s("a",{href:t},it(e.game),s("span.what",null,s("strong",null,L(e.game)),s(
"small",null,n)),o))}var Rt=(e,t)=>e.length?s("ul.rows",null,e):s("p.soft",null,t);function dr({seats:e,seat:t}){let n=W(
{seats:e}).filter((o,r)=>r!==t);return t===null?me(n):i("With {others}",{others:n})}function en(e){if(!e.your_turn)return So(
e,I(e),dr(e),s("span.tag",null,Ja(e)));let t=e.deadline&&gs((Date.parse(e.deadline)-D())/1e3),n=t&&s("b",null,i("{time} \
left",{time:t}));return So(e,I(e),[dr(e),n],s("span.tag.urgent",null,y("short","Your turn")))}function Ja({result:e,seat:t,
has_left:n}){return t===null?i("Watch"):e?Ke(e.ranks,t):n?i("You left"):i("Waiting")}function _o(e){let t=e.seats,n=me(W(
e).filter((l,c)=>!t[c].open)),o=t.filter(l=>l.open&&!l.name).length,r=e.seats.some(l=>l.reserved_for&&l.reserved_for===v()?.
id),a=o&&!r?_("{count} free seat","{count} free seats",{count:o}):y("noun","Challenge");return So(e,`#/tables/${e.id}`,[
n,fe(e.clock),e.rated&&i("rated"),...gr(e)].filter(Boolean).join(" · "),s("span.tag",{class:r&&"urgent"},e.rematch_of?i(
"Rematch"):a))}var gr=({allow_undo:e,allow_away:t,live:n})=>[e===!1&&i("No undo"),t===!1&&!n&&i("No time away")];function Zt(e){
let t=Ze(e.game,e.options),n=[fe(e.clock),e.rated?i("Rated"):i("Unrated"),e.private&&i("Private"),...gr(e),...t];return s(
"div.row.terms",null,n.map(o=>o&&s("span.tag",null,o)))}var Xa=40,wr=()=>Array.isArray(Y("bookmarks"))?Y("bookmarks"):[],To=({id:e,seat:t})=>`${e} ${t}`,Eo=e=>wr().find(([t])=>t===
To(e))?.[1];function yr(e,t){let n=wr().filter(([o])=>o!==To(e));z("bookmarks",[...n.slice(1-Xa),[To(e),t]])}var Ao=e=>Eo(
e)?.sawEnd===!1;var br=8e3;async function vr({signal:e}){let t={tables:[],running:[],finished:[]},n=a=>l=>{t[a]=l.items,a==="finished"&&
Ge(l.items),d()};et("/v1/tables?limit=12",br,e,n("tables")).catch(S),et("/v1/matches?limit=6",br,e,n("running")).catch(S),
v()&&g("/v1/me/matches?status=finished&limit=4",{signal:e}).then(n("finished"),S),Q();let o=setInterval(()=>xe()&&d(),1e3);
e.addEventListener("abort",()=>clearInterval(o));function r(){let[a,l]=[t.finished.filter(Ao),t.finished.filter(m=>!Ao(m))],
c=[...[...a,...$.matches].map(en),...$.tables.map(_o)],u=m=>m.filter(h=>h.seat===null);return[Za(),s("div.page",null,c.length>
0&&s("section.panel.column.own",null,s("h2",null,i("Your matches")),Rt(c,"")),s("section",{"aria-labelledby":"games"},s(
"h2.ruled",{id:"games"},i("The games")),s("ul.games",null,st.map(tl))),s("div.halves",null,s("section.panel.column",null,
s("h2",null,i("Open tables")),Rt(u(t.tables).map(_o),i("Nobody is waiting. Pick a game, and open a table of your own.")),
el()),s("section.panel.column",null,s("h2",null,i("Matches to watch")),Rt(u(t.running).map(en),i("The hall is quiet just\
 now.")))),l.length>0&&s("section.panel.column.own",null,s("h2",null,i("Lately finished")),Rt(l.map(en),"")))]}return{title:()=>xe()?
i("Your turn ({count})",{count:xe()}):"",view:r}}var xe=()=>$.matches.filter(e=>e.your_turn).length;function Za(){let e=v(),
t=n=>qn.name=n.target.value;return s("section.welcome",{class:e&&"known"},s("div.column",null,e?[s("h1",null,R("Welcome,\
 {name}",{name:s("bdi",null,e.name)})),s("p",null,xe()?_("It is your turn in {count} match.","It is your turn in {count}\
 matches.",{count:xe()}):i("The fire is lit. What will you play?"))]:[s("h1",null,i("Come in from the cold")),s("p",null,
i("Board games of bluff and hidden hands, against friends, strangers or bots. All you need is a name.")),s("form.row",{onsubmit:V(
J)},$e({"aria-label":i("Your name"),placeholder:i("Your name"),value:qn.name,oninput:t}),s("button",null,i("Take a seat")))],
Hs()))}function tl(e){let t=["me",...Array(e.min_players-1).fill("bot:easy")],n=`#/games/${e.id}`;return s("li.panel",{key:e.
id,"data-game":e.id},s("a",{href:n,tabindex:-1,"aria-hidden":!0},it(e.id)),s("div.heading",null,s("h3",null,s("a",{href:n},
e.name)),s("span.tag",null,Gt(e))),s("p.soft",null,e.summary),s("div.row",null,ze(e.id),s("button",{class:!Kt(e.id)&&"pr\
imary",onclick:b(()=>Lt({game:e.id,seats:t}))},t.length>2?i("Play bots"):i("Play a bot")),s("a.button",{href:`${n}?with=\
friends`},i("Friends")),s("a.button",{href:`${n}?with=queue`},i("Quick match"))))}function el(){return s("form.row.invit\
ation",{onsubmit:V(async t=>{await J(),location.hash=at(await E("/v1/tables/join",t))})},s("input",{name:"invitation_cod\
e",required:!0,maxlength:40,autocomplete:"off","aria-label":i("Invitation code"),placeholder:i("Invitation code")}),s("b\
utton",null,i("Join")))}var _e={};fa(_e,{draw:()=>nl});var nl=e=>s("div.plain-board",{translate:"no"},Se(e.view)),te=e=>e===null||typeof e!="object";function Se(e){if(e==null||
!te(e)&&!Object.keys(e).length)return"–";if(typeof e=="boolean")return e?i("yes"):i("no");if(te(e))return String(e);if(Array.
isArray(e))return ol(e);let t=Object.entries(e).sort(([,n],[,o])=>Number(te(o))-Number(te(n)));return s("dl",null,t.map(
([n,o])=>s("div",{key:n},s("dt",null,nt(n)),s("dd",null,Se(o)))))}function ol(e){if(e.length>2&&e.every(o=>typeof o=="st\
ring"&&o.length===e[0].length)&&/[^\w\s-]/.test(e.join("")))return s("pre",null,e.join(`
`));if(e.every(te))return e.map(Se).join(", ");if(e.some(o=>te(o)||Array.isArray(o)))return s("ol",{start:0},e.map(o=>s(
"li",null,Se(o))));let n=[...new Set(e.flatMap(Object.keys))];return s("table",null,s("tr",null,n.map(o=>s("th",{scope:"\
col"},nt(o)))),e.map(o=>s("tr",null,n.map(r=>s("td",null,Se(o[r]))))))}var nn=(e,t)=>JSON.stringify({...e,info:0})===JSON.stringify({...t,info:0}),on=(e,t)=>e.actions.find(n=>n.label===t.label&&
nn(n,t)),sn=e=>e.actions.find(({type:t})=>t==="undo"),Te=(e,t)=>e.warnings?.find(n=>nn(e.actions[n.action],t))?.text;var sl=100;function kr(e,t){let n=o=>{let r=()=>{let a=Math.max(0,Math.min(t,e-D())),l=i("{seconds} s",{seconds:Math.ceil(
a/1e3)});o.textContent!==l&&(o.textContent=l),o.style.setProperty("--left",String(a/t)),a>0&&o.isConnected&&setTimeout(r,
sl)};r()};return s("span.countdown",{key:`countdown ${e}`,role:"timer",mounted:n})}var Sr=["x","y"];function Ee(e,t){let{left:n,right:o,top:r,bottom:a}=e.getBoundingClientRect();return t==="x"?[n,o]:[r,a]}
function _r(){let e=parseFloat(getComputedStyle(document.documentElement).scrollPaddingTop)||0,t=document.querySelector(
".action-bar")?.getBoundingClientRect();return[e,Math.min(innerHeight,t?.top??1/0)]}function rn(){let e=document.querySelector(
".action-bar"),t=e?.closest(".match");e&&t&&e.offsetHeight>(parseFloat(t.style.getPropertyValue("--bar-room"))||0)&&t.style.
setProperty("--bar-room",`${e.offsetHeight}px`)}var Tr=([e,t],[n,o])=>Math.min(t,o)-Math.max(e,n)>=Math.min(t-e-3,(o-n)*
.9);function Er(e){let t=[];for(let n=e.parentElement;n&&!n.matches(".board");n=n.parentElement)/auto|scroll/.test(getComputedStyle(
n).overflow)&&(n.scrollWidth>n.clientWidth+1||n.scrollHeight>n.clientHeight+1)&&t.push(n);return t}function Mo(e){let t=_r(),
n=(o,r,a)=>Tr(o,r)?[]:[{x:["left","right"],y:["up","down"]}[a][+(o[0]>r[0])]];return e.map(o=>{let r=Er(o).flatMap(a=>Sr.
flatMap(l=>n(Ee(o,l),Ee(a,l),l)));return[...n(Ee(o,"y"),t,"y"),...r][0]??null})}function xr(e,t,[n,o]){let r=e.map(({element:m})=>Ee(
m,t)),a=e.some(({isNeeded:m})=>m),l=m=>{let h=e.filter((p,f)=>Tr(r[f],[n+m,o+m]));return a&&!h.some(({isNeeded:p})=>p)?0:
[...new Map(h.map(({name:p,worth:f})=>[p,f])).values()].reduce((p,f)=>p+f,0)},c=[8,0].flatMap(m=>[...new Set(r.flatMap(([
h,p])=>[Math.floor(h-m-n),Math.ceil(p+m-o)]))].sort((h,p)=>Math.abs(h)-Math.abs(p))),u={shift:0,worth:l(0)};for(let m of c){
let h=l(m);h>u.worth&&(u={shift:m,worth:h})}return u.shift}function Ae(e){let t=new Map;for(let o of e)for(let r of Er(o.
element))t.set(r,[...t.get(r)??[],o]);for(let[o,r]of t){let[a,l]=Sr.map(c=>xr(r,c,Ee(o,c)));o.scrollBy({left:a,top:l,behavior:"\
instant"})}let n=xr(e,"y",_r());n&&scrollBy({top:n,behavior:matchMedia("(prefers-reduced-motion)").matches?"instant":"sm\
ooth"})}var Co=".board [data-pick=open]",rl=1500,il=["PageUp","PageDown","Home","End"],an={picked:.5,lit:1,stake:3},Ar={question:"",
step:"",picked:""},al={up:"↑",down:"↓",left:"←",right:"→"},cn=-1/0,Or=!1,un=null,mn=null,hn=class{#t=Ar;forget(){
this.#t=Ar}look(t,n){rn(),Cr(),un=Or?()=>this.look(t,n):null,un||this.#e(t,n.join())}#e({decision:t,optional:n,next_tick_at:o,
steps:r},a){let l=this.#t,c=r[0]?.type??"",u=n||!t&&!!o;if(!t&&!u)return this.forget();let m=u?{question:c,step:c,picked:""}:
{question:t??"",step:c,picked:a};if(m.question===l.question&&m.picked===l.picked)return;let h=ln(Co,an.lit),p=ln(".board\
 [data-in-view]",an.stake);if(u&&!h.length&&!p.length||(this.#t=m,performance.now()-cn<rl)||c===l.step&&!a&&Mo(h.map(({element:x})=>x)).
some(x=>!x))return;let f=ln(".board [data-pick=picked]",an.picked),[w,T]=h.length?[h,f]:[f,[]];Ae([...w.map(x=>({...x,isNeeded:!0})),
...T,...p])}};function ln(e,t){return[...document.querySelectorAll(e)].filter(n=>n.getClientRects().length).map(n=>({element:n,
worth:t,name:e===Co?n.getAttribute("data-target"):n}))}function Pr(){let e=ln(Co,an.lit),t=Mo(e.map(({element:a})=>a)),n=new Set(
e.filter((a,l)=>!t[l]).map(({name:a})=>a)),o=e.map((a,l)=>({...a,bearing:t[l]??""})),r=(...a)=>o.filter(({name:l,bearing:c})=>!n.
has(l)&&a.includes(c));return[...r("right"),...r("down"),...r("up","left")]}function ll(e){let[t,...n]=Pr();t&&(Ae([...n,
{...t,isNeeded:!0}]),e.detail||t.element.focus({preventScroll:!0}))}function Cr(){if(!mn?.isConnected)return;let e=Pr(),
t=new Set(e.map(({name:o})=>o)).size,n=_("{count} more lit thing is out of view","{count} more lit things are out of vie\
w",{count:t});Le(mn,t>0&&s("button.more-lit",{title:n,"aria-label":n,onclick:ll},_("{count} more","{count} more",{count:t}),
s("span",null,al[e[0].bearing])))}var Nr=()=>s("div.more",{mounted:e=>mn=e.appendChild(document.createElement("div"))}),
Oo=!1;function Mr(){Oo||!mn?.isConnected||(Oo=!0,requestAnimationFrame(()=>{Oo=!1,Cr()}))}var Po=()=>cn=performance.now();
function ee(e){Or=e,!e&&un&&setTimeout(()=>un?.(),150)}var cl={scroll:Mr,resize:Mr,wheel:Po,touchmove:Po,keydown:({key:e})=>il.
includes(e)?Po():e==="Enter"&&(cn=-1/0),click:()=>cn=-1/0,touchstart:()=>ee(!0),touchend:({touches:e})=>ee(e.length>0),touchcancel:()=>ee(
!1),pointerdown:({button:e})=>ee(e===0),pointerup:()=>ee(!1),pointercancel:({pointerType:e})=>e==="touch"||ee(!1)};for(let[
e,t]of Object.entries(cl))addEventListener(e,t,{capture:!0,passive:!0});var ul={ArrowLeft:[-1,0],ArrowRight:[1,0],ArrowUp:[0,-1],ArrowDown:[0,1]},ml=3;function Lr(e){let t=ul[e.key],[n,o]=[e.currentTarget,
e.target];if(!t||e.altKey||o.matches("input, select, textarea"))return;let a=[...n.querySelectorAll(e.shiftKey?"[data-ta\
rget]":"[data-pick=open], [data-pick=picked]")].filter(c=>c.getClientRects().length),l=o===n?a[0]:hl(t,o,a);a.length&&e.
preventDefault(),l?.focus()}function hl([e,t],n,o){let r=Ir(n);return o.flatMap(l=>{let{x:c,y:u}=Ir(l),m=(c-r.x)*e+(u-r.
y)*t,h=Math.abs((c-r.x)*t+(u-r.y)*e);return m>4?[{element:l,distance:m+ml*h}]:[]}).sort((l,c)=>l.distance-c.distance)[0]?.
element}function Ir(e){let{x:t,y:n,width:o,height:r}=e.getBoundingClientRect();return{x:t+o/2,y:n+r/2}}function Rr(e){let t=e.
parentElement,n=null;t.addEventListener("focusin",()=>n=document.activeElement),new MutationObserver(()=>{n&&!n.isConnected&&
document.activeElement===document.body&&e.focus({preventScroll:!0})}).observe(t,{childList:!0,subtree:!0})}var ne=class{touched=[];others=[];#t=[];#e={next:new Map,complete:[]};prospects=this.#e;isRace=!1;#n={touched:this.touched,
prospects:this.#e};get lit(){return this.#o?this.#e.next:this.prospects.next}get#o(){return this.isRace&&!this.prospects.
next.size}offer(t,n){this.others=[],this.#t=[];for(let o of t){let r=n(o);r?this.#t.push({action:o,groups:r.map(a=>[a].flat())}):
this.others.push(o)}this.#e=this.#r([]),this.#n={touched:[],prospects:this.#e},this.select(this.touched)}after(t){return t.
length?(t!==this.#n.touched&&(this.#n={touched:t,prospects:this.#r(t)}),this.#n.prospects):this.#e}select(t){this.touched=
t,this.prospects=this.after(t),t.length&&!this.prospects.next.size&&!this.prospects.complete.length&&this.select(t.slice(
0,-1))}stateOf(t){let n=this.prospects.next.has(t.name);return this.#s(t)>=0&&!(n&&t.copy===void 0)?"picked":this.lit.has(
t.name)?"open":this.#e.next.has(t.name)?"other":null}touch(t){let n=this.stateOf(t);n==="picked"?this.select(this.touched.
toSpliced(this.#s(t),1)):n&&this.select(n==="open"&&!this.#o?[...this.touched,t]:[t]);let{next:o,complete:r}=this.prospects;
return n==="open"&&!o.size&&r.length===1?r[0]:null}#s({name:t,copy:n}){return this.touched.findLastIndex(o=>o.name===t&&
o.copy===n)}#r(t){let n={next:new Map,complete:[]};for(let{action:o,groups:r}of this.#t){let a=pl(r,t);a?.length===0&&n.
complete.push(o);for(let l of new Set(a)){let c=n.next.get(l);c?c.push(o):n.next.set(l,[o])}}return n}};function pl(e,t){
let n=e.filter(o=>o.length);for(let{name:o}of t){let r=n[0]?.indexOf(o)??-1;if(r<0)return null;n[0]=n[0].toSpliced(r,1),
n[0].length||n.shift()}return n[0]??[]}var Br=400,gt=[],fl=0,No=new EventTarget,Io=()=>gt.length>0;function St(e){gt=[...gt,{sheet:e,key:fl+=1}],d()}function Bt(e,t){
let n=gt.findIndex(o=>o.sheet===e);n<0||(Dr(n),e.onPutAway?.(),t?.(),No.dispatchEvent(new Event("change")))}var pn=()=>Dr(
0);function $r(){let e=gt.at(-1)?.element?.lastElementChild?.getBoundingClientRect();if(pn(),!e)return;let t=n=>n.clientY>=
e.top&&n.clientY<=e.bottom&&n.stopPropagation();addEventListener("click",t,{capture:!0,signal:AbortSignal.timeout(Br)})}
function Lo(){Et(()=>{let e=document.querySelector(".result, .board");document.activeElement===document.body&&e?.focus({
preventScroll:!0})})}function Dr(e){let t=gt.slice(e);gt=gt.slice(0,e);for(let{element:n}of t.reverse())n?.close();t.length&&
Lo()}addEventListener("hashchange",pn);var fn=e=>gt.map(t=>{let{sheet:n,key:o}=t;return s("dialog.sheet",{key:o,class:n.
kind,"aria-label":n.title,mounted:r=>(t.element=r).showModal(),onclose:()=>Bt(n),onclick:r=>r.target===r.currentTarget&&
r.detail<2&&!n.onPutAway&&Bt(n)},s("header",null,s("h2",null,n.title),e),s("div.sheet-body",{tabindex:0,autofocus:!0,role:"\
group","aria-label":n.title},n.body()),s("div.row.sheet-foot",{mounted:n.onPutAway&&dl},n.foot?.()??_t(n)))}),dl=e=>e.animate(
{pointerEvents:["none","none"]},Br),_t=(e,t=i("Close"),n)=>s("button.primary",{onclick:o=>o.detail<2&&Bt(e,n)},t);var gl=".play-area, .action-bar, dialog",Hr="[data-pick], button, [role=button]",Fr={ms:400,px:20},wl=450,wt=null,Bo=!1,
qr=!1,Ro=new Map;function dn(){wt&&(wt.hasPlayed=!0)}function yl({detail:e,clientX:t,clientY:n,timeStamp:o}){if(!wt||!e)
return!1;let r=o-wt.at<Fr.ms;return e>1?r||!Bo:qr&&r&&Math.hypot(t-wt.x,n-wt.y)<Fr.px}function bl(e){let t=e.target,n=t.
closest(Hr);Bo=!(n===wt?.control&&!wt.hasPlayed&&!n?.matches("[data-pick=picked]"))&&yl(e)&&Yr(t),Bo?Vr(e):wt={control:n,
x:e.clientX,y:e.clientY,at:e.timeStamp,hasPlayed:!1}}function vl(e){let t=e.target;e.repeat&&oe(e)&&t.closest(Hr)&&Yr(t)&&
Vr(e)}var oe=e=>[" ","Enter"].includes(e.key),Yr=e=>!!(e.closest(gl)&&document.querySelector(".action-bar"));function Vr(e){
e.preventDefault(),e.stopPropagation()}function Wr(){let e=Ro,t=[...document.querySelectorAll(".action-bar button")];Ro=
new Map(t.map(n=>[n,n.getBoundingClientRect()]));for(let[n,o]of Ro)[...e].some(([a,l])=>a!==n&&kl(l,o))&&n.matches("[dat\
a-action]")&&n.animate({pointerEvents:["none","none"],opacity:[.5,.8]},wl)}var kl=(e,t)=>e.left<t.right&&t.left<e.right&&
e.top<t.bottom&&t.top<e.bottom;addEventListener("pointerdown",e=>qr=e.pointerType!=="mouse",!0);addEventListener("click",
bl,!0);addEventListener("keydown",vl,!0);function $o(e,{id:t,name:n},o=!1){St({kind:"reader",title:n,body:()=>[o&&e.reason&&s("p.reason",{role:"status"},e.reason),
e.ask(({card:a})=>a?.(t,e.sight))]})}function Me(e,t){let n=o=>{o.preventDefault(),o.stopPropagation(),$o(e,t,!!o.target.
closest(".board [data-target]"))};return{"data-card":t.id,"aria-haspopup":"dialog",role:"button",tabindex:0,onclick:n,onkeydown:o=>oe(
o)&&!o.repeat&&n(o)}}var xl=3,Sl=300,gn=class{state="unasked";#t=[];#e=new ne;#n=null;#o=0;#s;constructor(t){this.#s=t}follow(t){if(t.decision!==
this.#n?.decision)this.#r([]);else if(t.version===this.#n.version)return;this.#n=t,this.state=t.decision?"unasked":"know\
n",clearTimeout(this.#o),this.#o=0}async fetch(){let t=this.#n;if(!t||this.state==="coming"||this.state==="known")return;
this.state="coming";let n=await g(`/v1/games/${t.game}/matches/${t.id}/unavailable`).catch(()=>null),o=t===this.#n;n?.decision===
this.#n?.decision&&this.#r(n.items),o&&(this.state=n?"known":"failed"),d()}fetchWhenIdle(){this.state==="unasked"&&(this.#o||=
setTimeout(()=>this.fetch(),Sl))}against(t,n){let o=this.#e.after(n).next.get(t)??this.#e.after([]).next.get(t)??[];return Do(
o).slice(0,xl).join(" ")||void 0}get listed(){let t=Do([...this.#e.others,...this.#e.after([]).complete]);return{placeless:t,
placed:Do(this.#t).filter(n=>!t.includes(n))}}#r(t){this.#t=t,this.#e.offer(t,this.#s)}},Do=e=>[...new Set(e.map(({reason:t})=>t))];function jr(e,t,n){let o=e.picker.stateOf(t),r=a=>{a.preventDefault(),a.stopPropagation(),e.touch(t)};return{"data-targe\
t":t.name,"data-pick":o,"data-sent":e.isSentBy(t),"aria-label":n,"aria-pressed":o&&o==="picked",role:o?"button":"group",
tabindex:o==="open"||o==="picked"?0:-1,onclick:o&&r,onkeydown:o&&(a=>oe(a)&&!a.repeat&&r(a))}}function Ur(e,t){let n=o=>{
let r=o.target,a=[];for(let c=r.closest("[data-target]");c;c=c.parentElement?.closest("[data-target]")??null){if(c.hasAttribute(
"data-pick"))return;a.push(c.getAttribute("data-target")??"")}let l=!!r.closest("button, summary, a, [role=button]");a.length&&
!l&&o.preventDefault(),e.wonder(a,l)};t.addEventListener("click",n,!0),t.addEventListener("keydown",o=>oe(o)&&n(o),!0)}async function Gr(e,t){return!!(await q(i("Are you sure?"),()=>[s("p.warning",null,t),s("div.row",null,s("button.danger",
{name:"meant",value:"yes"},e),s("button",{autofocus:!0},i("Not now")))]))?.meant}var se=class e{picker=new ne;reasons=new gn(t=>this.#i(t));wondered=null;onAction=()=>{};#t=new Set;#e=new hn;#n=!1;#o={};static async load(t,n){
let o=`/client/games/${t.game}`,[{catalogue:r},a]=await Promise.all([g(`/v1/games/${t.game}/components?hash=${t.components}`),
n?_e:import(`${o}/board.js`).catch(zr),ks(`${o}/board.css`)]);return new e(a,r,t)}constructor(t,n,o){this.drawing=t,this.
sight={match:o,view:o.view,seat:o.seat,names:W(o),catalogue:n,log:[],recent:[],read:r=>$o(this,r),readable:r=>Me(this,r)}}update(t,n,o){
let r=t!==this.sight.match||!this.sight.log.length;t.decision!==this.sight.match.decision&&(this.wondered=null);let a=Math.
max(o,t.forked_from?n[0]?.version??0:-1/0),l=n.slice(n.findLastIndex(c=>c.version<=a)+1);this.sight={...this.sight,match:t,
view:t.view,seat:t.seat,names:W(t),log:n,recent:l},r&&this.#a()}ask(t){try{return t(this.drawing)}catch(n){if(this.drawing===
_e)throw n;return this.drawing=zr(n),this.#a(),t(this.drawing)}}touch(t){let n=this.picker.touch(t);this.wondered=null,n&&
!this.ask(o=>o.confirms?.(n,this.sight))&&this.play(n,t),d()}async play(t,n){dn();let o=Te(this.sight.match,t);if(o&&!await Gr(
t.label,o))return this.putDown();if(!on(this.sight.match,t))return M({text:i("That move is no longer possible."),isError:!0});
let r=t.type==="undo"?[]:this.ask(l=>l.staysPicked?.(t,this.sight)),a={action:t,touch:n};this.#t.add(a),this.#r(r??[]),await this.
onAction(t),this.#t.delete(a),d()}pickFor(t){this.#r(this.#i(t)?.flat()??[])}putDown(){this.picker.select([]),d()}showAsked(){
this.#e.forget(),d()}wonder(t,n){let o=t.length>0&&this.sight.match.decision;!o&&!this.wondered||(this.wondered=o?{names:t,
after:this.picker.touched,isReadable:n}:null,o&&this.reasons.fetch(),d())}get reason(){let{names:t=[],after:n=[]}=this.wondered??
{};return t.map(o=>this.reasons.against(o,n)).find(Boolean)}isSent(t){return[...this.#t].some(n=>n.action===t)}isSentBy({
name:t,copy:n}){return this.#t.size>0&&[...this.#t].some(({touch:o})=>o?.name===t&&o.copy===n)}get scene(){let{prospects:t,
touched:n,lit:o}=this.picker;return{...this.sight,target:(r,a,l)=>jr(this,{name:r,copy:l},a),leadsTo:r=>o.get(r)??[],whyNot:r=>{
if(!o.has(r))return this.reasons.fetchWhenIdle(),this.reasons.against(r,n)},picked:n.map(({name:r})=>r),putDown:()=>this.
putDown(),ready:n.length?t.complete:[],memory:this.#o,redraw:d,now:D,countdown:kr}}view(){let{game:t,version:n}=this.sight.
match;return this.#s(),s("section.board",{"aria-label":i("Board"),"data-game":t,"data-version":n,tabindex:0,onkeydown:Lr,
mounted:o=>{Rr(o),Ur(this,o)}},this.ask(o=>o.draw(this.scene)))}#s(){this.#n||(this.#n=!0,requestAnimationFrame(()=>{this.#n=
!1,Wr(),requestAnimationFrame(()=>this.#e.look(this.sight.match,this.scene.picked))}))}#r(t){this.picker.select(t.map(n=>({
name:n}))),this.wondered=null,d()}#i(t){return this.ask(n=>n.touches?.(t,this.sight)??null)}#a(){let{match:t}=this.sight,
n=t.actions.filter(o=>o.type!=="undo");this.picker.isRace=t.optional,this.ask(o=>this.picker.offer(n,r=>o.touches?.(r,this.
sight)??null)),this.reasons.follow(t)}};function zr(e){return console.error(e),M({text:i("This game's drawing failed, so\
 here is the plain board."),isError:!0}),_e}function wn(e,t){let n=tt(e.game),o=()=>[s("div.column",{tabindex:-1,autofocus:!0},Zt(e),t&&_l(t),He(n)),s("small",null,
i("By keyboard: Tab or the arrow keys move among the lit things, Enter touches one, and Escape puts it down. Shift with \
the arrow keys also reaches dimmed things, and Enter on one says why.")),U(t?.isStopped&&s("button",null,i("Go on with t\
he lessons")))];return s("button.quiet",{onclick:async()=>await q(n.name,o)&&t?.resume()},i("How to play"))}var _l=e=>[s(
"h3",null,i("The lessons so far")),e.lessons.map(({title:t,text:n})=>s("section.lessons-so-far",null,s("h4",null,t),s("p",
null,n))),s("h3",null,i("The game in brief"))];var Qr={off:0,usual:1,slow:1.8},Tl=3,[El,Al,Ml,Ol]=[450,22,600,3500],Kr={bank:3*3600,decision:600},Jr=()=>Object.hasOwn(
Qr,Y("pace"))?Y("pace"):"usual",$t=()=>Qr[Jr()];function Xr(e){let t=n=>{z("pace",n.target.value),e()};return C(i("Pace \
of others' moves"),j({value:Jr(),onchange:t},[["slow",y("pace","Slow")],["usual",y("pace","Usual")],["off",y("pace","At \
once")]]),!$t()&&i("Scorings then wait behind a button."))}function Dt(e){let t=e.filter(({text:r,weight:a})=>r&&a!=="mi\
nor"),o=[...new Set([...t.filter(({weight:r})=>r==="major"),...t])].slice(0,Tl);return t.filter(r=>o.includes(r))}function Fo(e){
let t=e.reduce((o,{text:r})=>o+r.length,0),n=e.some(({weight:o})=>o==="major")?Ml:0;return Math.min(Ol,El+t*Al+n)*$t()}var Tt=e=>!e.
result&&!!(e.decision&&e.optional||e.next_tick_at);function Ho({seat:e,clock:t,clocks:n,clocks_frozen:o,decision:r}){let a=e!==
null&&r&&!o&&n[e]?.deadline,l=t.bank_s?Kr.bank:Kr.decision;return!!(a&&Date.parse(a)-D()<=l*1e3)}var yn=e=>Tt(e)||Ho(e);var Pl=10,qo=()=>Y("lessons")??[],Zr=e=>qo().some(({match:t})=>t===e),bn=class{#t;#e;#n;#o=!1;constructor(t,n){this.#t=new Map(
n.map(l=>[l.id,l]));let o=qo().find(({match:l})=>l===t),r=(l=[])=>l.filter(c=>this.#t.has(c)),a=r(o?.due.slice(0,o.read)).
length;this.#e={match:t,due:r(o?.due),read:a,isStopped:o?.isStopped??!1},this.#n=a,this.#r()}get lessons(){return this.#e.
due.flatMap(t=>this.#t.get(t)??[])}get current(){return this.isStopped?void 0:this.lessons[this.#n]}get isStopped(){return this.#e.
isStopped}get hasEarlier(){return this.#n>0}get hasLater(){return this.#n<this.#e.due.length-1}notice(t){let n=this.#e,o=[
...this.#t.values()].filter(a=>!n.due.includes(a.id)&&Cl(a,t));if(!o.length)return;let r=o.map(({id:a})=>a);this.#o?(n.read=
Math.max(n.read,this.#n+1),n.due.splice(n.read,0,...r),this.#s(n.read)):(n.due.push(...r),this.#r())}playedOn(){this.#o=
!!this.current}next(){this.#s(this.#n+1)}back(){this.#s(Math.max(0,this.#n-1))}stop(){this.#e.isStopped=!0,this.#s(this.#n)}resume(){
this.#e.isStopped=!1,this.#s(this.#e.due.length)}#s(t){this.#n=Math.min(t,this.#e.due.length),this.#e.read=Math.max(this.#e.
read,this.#n),this.#o=!1,this.#r()}#r(){let t=qo().filter(({match:n})=>n!==this.#e.match);z("lessons",[this.#e,...t].slice(
0,Pl))}};function Cl(e,t){try{return e.when?.(t)??!0}catch(n){return console.error(n),!1}}var Nl=300,Il=100,ti=i("There is no hint just now. Please try again."),Ll=({rated:e,seats:t,seat:n,decision:o,optional:r})=>!!o&&
!r&&!e&&t.every((a,l)=>l===n||a.bot),vn=class{#t;#e;#n=null;constructor(t,n){this.#t=t,this.#e=n}get#o(){return this.#n?.
version===this.#t.sight.match.version?this.#n:null}get isOpen(){return!!this.#o}get selectors(){let t=this.#o?.action;return(t?
this.#r(t):[]).flat().map(n=>`[data-target="${CSS.escape(n)}"]`)}button(){let t=()=>this.isOpen&&!this.#o?.trouble||this.#a();
return Ll(this.#t.sight.match)&&s("button.quiet.hint-button",{onclick:t},i("Hint"))}view(){let t=this.#o;if(!t)return null;
let{action:n,trouble:o}=t,r=n&&R("The hard bot would play: {move}",{move:s("strong",null,n.label)});return s("section.hi\
nt",{key:"hint","aria-label":i("Hint")},s("p",{role:"status",tabindex:-1,class:!n&&!o&&"loading"},r??o??i("The hard bot \
is thinking…")),n&&s("button.hint-play",{onclick:()=>this.#s(n),mounted:Bl},i("Play it")),s("button.quiet",{"aria-labe\
l":i("Dismiss"),onclick:()=>this.close()},"×"))}close(){this.#n?.asking.abort(),this.#n=null,document.activeElement?.closest(
".hint")&&ei()?.focus({preventScroll:!0}),d()}#s(t){this.close(),this.#t.play(t)}#r(t){return this.#t.ask(n=>n.touches?.(
t,this.#t.sight))??[]}#i(t){let n=this.#r(t).slice(0,-1).flat();this.#t.picker.select(n.map(o=>({name:o})))}async#a(){this.
close();let{match:t}=this.#t.sight,n=new AbortController,o=this.#n={version:t.version,asking:n};try{let r=await Rl(t,()=>o===
this.#o,AbortSignal.any([n.signal,this.#e]));o.action=this.#t.sight.match.actions.find(a=>a.label===r),o.action?o===this.#o&&
this.#i(o.action):o.trouble=ti}catch(r){ms(r)||(o.trouble=r instanceof B&&r.status===404?ti:Yt(r))}d()}};async function Rl({
game:e,id:t,decision:n},o,r){for(let a=0;a<Il&&o();a++){let l=await E(`/v1/games/${e}/matches/${t}/hint`,{decision:n},{signal:r});
if(l.status==="done")return l.action?.label;await qt(Nl,r)}}var ei=()=>document.querySelector(".hint-button");function Bl(e){
ei()?.matches(":focus-visible")&&e.parentElement?.querySelector("p")?.focus({preventScroll:!0})}var kn=class{#t;#e;#n;#o;#s=0;constructor(t,n,o){this.#t=t,this.#e=n,this.#n=o,this.course=new bn(n.match.id,o.lessons)}keepUp(t){
let{sight:n}=this.#t;if(n===this.#o||!n.log.length)return;let o=this.#e.entries.filter(r=>"yours"in r).length;this.#o&&t&&
o>this.#s&&this.course.playedOn(),this.#o=n,this.#s=o,this.course.notice(n)}view({id:t,title:n,text:o}){let{course:r}=this,
{game:a,seat:l}=this.#e.match,c=b(()=>ye(a,Xn(this.#n,l))),u=m=>()=>{m(),r.current||document.querySelector(".board").focus(
{preventScroll:!0}),d()};return s("section.lesson",{key:"lesson","aria-label":i("Lesson"),"data-lesson":t},s("div",{role:"\
status"},s("div.lesson-words",{key:t,tabindex:0},s("h2",null,n),s("p",null,o))),t===Jn&&s("button",{onclick:c},i("Learn \
the other side")),s("div.lesson-buttons",null,s("button.quiet",{onclick:u(()=>r.stop())},i("Stop the lessons")),s("butto\
n.quiet",{"aria-disabled":!r.hasEarlier,onclick:u(()=>r.back())},y("lesson","Back")),s("button.lesson-next",{onclick:u(()=>r.
next())},r.hasLater?y("lesson","Next"):i("Got it"))))}};function Yo(e,t){let n=new Set(t.length?document.querySelectorAll(`.match :is(${t.join()})`):[]);for(let o of[...document.
querySelectorAll(`[${e}]`),...n])o.toggleAttribute(e,n.has(o))}function Vo(e){let t=r=>[...document.querySelectorAll(r)].
filter(a=>a.getClientRects().length),n=t(`.board [${e}]`).map(r=>({element:r,name:r,worth:100,isNeeded:!0})),o=t(".board\
 [data-pick=open]").map(r=>({element:r,name:r,worth:1}));return rn(),n.length&&Ae([...n,...o]),n.length>0}var ni="data-taught",oi="data-hinted",$l=3,xn=matchMedia("(min-width: 62rem)"),Sn=class e{#t;#e;#n;#o;#s="";static async load(t,n,{
query:o,signal:r}){let l=n.match.seat!==null&&(o.has("guide")||Zr(n.match.id))&&await Ue(tt(n.match.game),t.drawing).catch(
S);return xn.addEventListener("change",d,{signal:r}),new e(t,n,new vn(t,r),l?new kn(t,n,l):null)}constructor(t,n,o,r){this.#t=
t,this.#e=n,this.hint=o,this.#n=r}inBar(t){this.#i();let n=!xn.matches&&this.#r();return t?{...t,children:[n,this.hint.view(),
...t.children]}:n}beside(){return xn.matches&&this.#r()}button(){return wn(this.#e.match,this.#n?.course)}#r(){return this.#o&&
this.#n?.view(this.#o)}#i(){this.#n?.keepUp(!!this.#o);let t=Tt(this.#e.match),o=xn.matches||!(t||this.hint.isOpen)?this.#n?.
course.current:void 0,r=this.hint.selectors;if(!o&&!this.#o&&!r.length&&!this.#s)return;let a=o!==this.#o||r.join()!==this.#s;
this.#o=o,this.#s=r.join(),queueMicrotask(()=>{Yo(ni,o?.about&&!r.length?[o.about]:[]),Yo(oi,r)}),a&&!t&&this.#a()}async#a(){
for(let t=0;t<$l;t++)await new Promise(requestAnimationFrame);!Vo(oi)&&!Vo(ni)&&this.#t.showAsked()}};var Dl=2**31-1,Wo=new Set;function _n(e){let t=e&&e.away_until,n=t?Date.parse(t)-D():0;return!t||n<=0?null:(Wo.has(t)||(Wo.
add(t),setTimeout(()=>Wo.delete(t)&&d(),Math.min(n,Dl))),t)}function si(e){let t=_n(e);return t&&s("span.away",null,i("A\
way until {time}",{time:Ut(t)}))}var ri=({clocks:e,seat:t,to_act:n},o)=>e.map((r,a)=>{let l=(a===t||n.includes(a))&&_n(r);
if(!l)return null;let c=Ut(l);if(a!==t)return s("small.latest",null,i("{who} is away until {time}",{who:o[a],time:c}));let u=s(
"a",{href:"#/account"},i("Come back"));return s("small.latest",null,i("You are away until {time}",{time:c})," · ",u)});var Fl=15,Hl=3*3600,ql=250,Tn=!1;function En(e,t,n){let{seats:o}=e.sight.match,r=()=>{Tn=!Tn,d()};return s("div.seating",
{class:[o.length>2&&!Tn&&"folded",o.length>4&&"crowded"]},s("ol.players",{"aria-label":i("Players")},o.map((a,l)=>Yl(e,l,
t,n))),o.length>2&&s("button.quiet.unfold",{"aria-label":i("Players in full"),"aria-expanded":Tn,onclick:r},s("svg",{viewBox:"\
0 0 16 16","aria-hidden":!0},s("path",{d:"M3 5.5l5 5 5-5"}))))}function Yl(e,t,n,o){let{match:r,names:a}=e.sight,{player:l,
left:c}=r.seats[t],u=r.to_act.includes(t),m=n&&t===r.seat,h=n&&!n.result&&n.clocks[t],p=s("bdi",null,a[t]),f=e.ask(w=>w.
seatNote?.(e.sight,t));return s("li.player",{class:[lt(t),u&&"acts",m&&"you",h&&h.time_left_s<=Hl&&"short"]},Pt(t),s("di\
v.who",null,s("strong.abridged",null,o?.dot(t),l?s("a",{href:`#/players/${l}?match=${r.id}`},p):p),s("small.abridged",null,
m&&s("span",null,i("You")),c&&s("span",null,c==="timeout"?i("Out of time"):i("Resigned")),si(h),s("span",null,f)),u&&s("\
span.unseen",null,i("to act")),h&&Oe(n,t)))}function Oe(e,t){let n=e.clocks[t];if(!n)return null;let o=e.clocks_frozen||
_n(n)?null:n.deadline,r=o?ii(o):n.time_left_s;return s("span.clock",{key:o,role:"timer","data-deadline":o},pe(r))}var ii=e=>(Date.
parse(e)-D())/1e3;function Vl(e,t){Le(e,pe(t)),e.classList.toggle("hurry",t<Fl&&e.hasAttribute("data-deadline"))}function ai(e){
let t=setInterval(()=>{for(let n of document.querySelectorAll(".clock[data-deadline]"))Vl(n,ii(n.getAttribute("data-dead\
line")??""))},ql);e.addEventListener("abort",()=>clearInterval(t))}function ci({wondered:e,reason:t,reasons:n,picker:o}){return e?t||e.isReadable?t:mi(n)??(o.lit.size?i("That cannot be ch\
osen now. Touch something that is lit."):null):null}function ui({reasons:e}){return s("button.quiet.why",{onclick:()=>{e.
fetch(),q(i("Why can't I…?"),()=>[s("div.column.reasons",{tabindex:-1,autofocus:!0,"aria-live":"polite"},Wl(e)),U()])}},
i("Why can't I…?"))}function Wl(e){let{placeless:t,placed:n}=e.listed;return!t.length&&!n.length?(e.fetchWhenIdle(),s(
"p",null,mi(e)??i("All that you can do now is lit, or has a button."))):[t.length>0&&li(t),n.length>0&&s("details",{open:!t.
length},s("summary",null,i("Dimmed things on the board, which also say why when touched")),li(n))]}var li=e=>s("ul",null,
e.map(t=>s("li",null,t)));function mi({state:e}){return e==="failed"?i("The server cannot be reached."):e==="known"?null:
i("One moment…")}var jl=12,Ul=3600,jo={decision:"",words:""},hi=new WeakSet,pi=new WeakMap;function fi(e,t,{tools:n}={}){let{match:o}=e.sight;
return s("section.action-bar",{"aria-label":i("Your actions"),class:[o.decision&&"asked",o.optional&&"racing"]},s("p.rea\
son",{role:"status"},ci(e)??Kl(e,t)),s("div.question",null,s("p.prompt",{role:"status"},Xl(t),Zl(t)||tc(e),ri(t.match,e.
sight.names)),Ql(t.match),Nr()),s("div.answers",null,s("div.actions",null,Gl(e)),s("div.tools",null,o.decision&&ui(e),n,
zl(e,t))))}function Gl(e){let{decision:t}=e.sight.match,{others:n,prospects:o,touched:r}=e.picker,a=[...o.complete,...n],
l=jo.decision===t?jo.words:"",c=u=>s("button",{key:u.label,class:r.length>0&&o.complete.includes(u)&&"primary","data-act\
ion":u.type,"data-sent":e.isSent(u),onclick:()=>e.play(u)},u.label);return[a.length>jl&&Jl(t??"",l,a.length),a.filter(({
label:u})=>u.toLowerCase().includes(l.toLowerCase())).map(c),r.length>0&&s("button.quiet",{onclick:()=>e.putDown()},y("s\
election","Deselect"))]}function zl(e,t){let n=sn(e.sight.match);n&&hi.add(t);let o=()=>{dn(),pi.set(t,e.sight.match.version),
e.wonder([],!1),d()};return hi.has(t)&&s("button.quiet.undo",{title:n?.label,"aria-disabled":!n,"data-sent":n&&e.isSent(
n),onclick:()=>n?e.play(n):o()},i("Undo"))}var Kl=({sight:{match:e}},t)=>pi.get(t)===e.version?i("Nothing can be taken b\
ack now. A move that shows something hidden or asks a rival is final."):null;function Ql(e){let t=e.seat===null?null:e.clocks[e.
seat];return t?.deadline&&t.time_left_s<=Ul&&Oe(e,Number(e.seat))}function Jl(e,t,n){return s("input",{type:"search","ar\
ia-label":i("Search the actions"),placeholder:_("Search {count} action","Search {count} actions",{count:n}),value:t,oninput:o=>{
jo={decision:e,words:o.target.value},d()}})}function Xl({isConnected:e,outbox:t}){return e?t.wait==="unanswered"&&s("str\
ong.lost",null,i("The server does not answer. Still trying…")):s("strong.lost",null,i("The connection is lost. Trying \
again…"))}function Zl({isConnected:e,outbox:t}){let[n,...o]=t.actions.map(({label:r})=>r);return!n||e&&t.wait==="brief"&&
!o.length?null:[s("span.sending",null,i("Sending: {move}",{move:n})),o.length>0&&s("small.queued",null,i("Then: {moves}",
{moves:o}),s("button.quiet",{onclick:()=>t.dropWaiting()},i("Do not send")))]}function tc(e){let{match:t,names:n,log:o}=e.
sight;if(t.decision){let a=e.ask(c=>c.prompt?.(e.scene)),l=e.picker.lit.size?i("Touch something that is lit."):i("Choose\
 an action.");return[!t.optional&&[s("strong",null,i("Your turn."))," "],a??l]}let r=t.to_act.map(a=>n[a]);return[r.length?
i("Waiting for {who}…",{who:r}):i("Play goes on…"),s("small.latest.abridged",{"aria-hidden":!0},o.at(-1)?.text)]}var ec=6e4;function di(e){let{seat:t,seats:n,result:o}=e.match;return t!==null&&!o&&!n[t].left&&s("button.quiet",{onclick:()=>nc(
e)},i("Resign"))}async function nc(e){let{at:t,seat:n,to_act:o}=e.match,r=o.some(l=>l!==n)&&D()-Date.parse(t)>ec,a=await q(
i("Resign this match?"),()=>[s("p",null,i("You will rank below all who stay.")),r&&s("p",null,i("If a rival never came t\
o a live match, you can call it off instead, and it counts for nothing.")),U([s("button.danger",null,i("Resign")),r&&s("\
button",{name:"callOff",value:"yes"},i("Call it off"))])]);a&&await e.leave(!!a.callOff)}var oc=300,sc=3e3,An=class{#t=[];wait="brief";#e;#n;constructor(t,n){this.#e=t,this.#n=n}get actions(){return this.#t.map(
({action:t})=>t)}add(t){return new Promise(n=>{if(this.actions.some(o=>nn(o,t)))return this.wait==="brief"&&(this.wait="\
slow"),n();this.#t.push({action:t,madeOn:this.#e.match,settle:n}),this.#t.length===1&&this.#o()})}dropWaiting(){for(let{
settle:t}of this.#t.splice(1))t();this.#n()}async#o(){for(let t=!0,n=!0;this.#t.length;n=!1){let[o]=this.#t;if(n||this.#r(
o,t))t=await this.#s(o.action);else{t=!1;let r=i("“{move}” was not played, since the match had changed.",{move:o.action.
label});M({text:r,isError:!0})}this.#t.shift()?.settle()}this.#n()}async#s(t){let{version:n}=this.#e.match,o=[setTimeout(
()=>this.#i("slow"),oc),setTimeout(()=>this.#i("unanswered"),sc)],r=await this.#e.act(t).then(()=>!0,S);o.forEach(clearTimeout),
this.wait="brief";let{match:a}=this.#e;return!!(r&&a.version===n+1&&(t.type==="undo"||sn(a)))}#r({action:t,madeOn:n},o){
let{match:r}=this.#e,a=Te(r,t);return!on(r,t)||a&&a!==Te(n,t)?!1:n.optional?r.optional:o}#i(t){this.wait=t,this.#n()}};var Mn=class{onChange=()=>{};#t;#e=!1;constructor(t,n,o){this.entries=n,this.#t=Re.follow(t,{signal:o,after:n.length,isInBackground:()=>document.
hidden});let r=this.#t.state;this.#t.subscribe(a=>{this.entries=n.concat(a.versions);let l=a.versions!==r.versions&&a.match===
r.match&&this.entries.length!==this.match.version;r=a,!l&&!o.aborted&&this.onChange()}),this.#t.until(({connection:a})=>a===
"closed").catch(rc),this.outbox=new An(this.#t,()=>o.aborted||this.onChange()),Be(this.#t,o),addEventListener("offline",
()=>this.#n(),{signal:o}),addEventListener("online",()=>this.#o(!0),{signal:o})}get match(){return this.#t.match}get isConnected(){
return!this.#e&&this.#t.state.connection!=="reconnecting"}get isSending(){return this.outbox.actions.length>0}play(t){return this.
outbox.add(t)}leave(t){return(t?this.#t.callOff():this.#t.resign()).catch(S)}#n(){this.#o(!1),g("/v1/games",{retryForMs:0}).
then(()=>this.#o(!0),()=>{})}#o(t){this.#e=!t,this.onChange()}};function rc(e){if(!(e instanceof B&&e.code==="version_ah\
ead"))return S(e);M({text:i("The server lost the last moves of this match. It goes on from before them.")}),dispatchEvent(
new Event("hashchange"))}var ic=1e3,ac=12e4,Uo=(e,t)=>mt(Math.round(t)-Math.round(e),{signDisplay:"always"});function gi(e,t){if(!e.rated||e.seat===
null||!e.result?.ranks)return()=>null;let n=i("Your new rating is on its way…");return cc(e,t).then(o=>o??uc(e,t)).then(
o=>n=lc(o)).catch(()=>n=i("Your rating cannot be shown just now.")).then(d),()=>s("p.rating",{"aria-live":"polite"},n)}function lc({
before:e,after:t,provisional:n,annulled:o}){if(o)return i("A moderator has annulled this match. It does not count.");let r=K(
Math.round(t)),a=e===void 0?i("Your rating is now {rating}.",{rating:r}):i("Your rating after this match: {rating} ({cha\
nge}).",{rating:r,change:Uo(e,t)});return n?`${a} ${i("It rests on few matches, so it moves fast.")}`:a}async function cc({
id:e,at:t},n){let o=null;return await et(`/v1/me/matches/${e}`,ic,n,({rating:r,annulled:a})=>(o=a?{...r,annulled:a}:r,!!o||
D()-Date.parse(t)>ac)).catch(r=>{if(!(r instanceof B&&r.code==="match_not_found"))throw r}),o}async function uc({id:e,game:t,
at:n,seats:o,seat:r},a){let l=`/v1/stats/players/${o[Number(r)].player}`,c=new Date(Date.parse(n)+1).toISOString(),{items:u}=await g(
N(`${l}/ratings`,{game:t,since:n,until:c}),{signal:a}),m=u.find(f=>f.match===e);if(m)return{before:m.rating_before,after:m.
rating,provisional:m.provisional};let{rating:h,provisional:p}=(await g(l,{signal:a})).games[t]??{};if(typeof h!="number")
throw new Error("The match has not been counted yet");return{after:h,provisional:p}}function wi(e,t){if(e.seat===null)return()=>null;let n=null;g(`/v1/me/matches/${e.id}`,{signal:t}).then(({rematch:r})=>n=
r).then(d,()=>{});function o(){let r=$.tables.find(a=>a.rematch_of===e.id||a.id===n?.id);return r?.seat===null?i("Accept\
 the rematch"):r||$.matches.some(({id:a})=>a===n?.match)?i("Go to the rematch"):i("Rematch")}return()=>s("button.primary",
{onclick:b(()=>mc(e))},o())}async function mc(e){try{location.hash=at(await E(`/v1/matches/${e.id}/rematch`))}catch(t){if(!(t instanceof
B&&t.code==="match_not_found"))throw t;await Lt(hc(e))}}function hc({game:e,options:t,clock:n,rated:o,private:r,seats:a,
seat:l}){let c=a.map(({player:u,bot:m},h)=>h===l?"me":u?"open":`bot:${m}`);return{game:e,options:t,clock:n,rated:o,private:r,
seats:c,random_seating:!0}}var pc=12,yi=new EventTarget;function Ft(e,t,n){let o=e.ask(({report:a})=>a?.(t.event,e.sight)?.body()),r={kind:"report",
title:t.report?.title??t.text,body:()=>o,foot:n&&(()=>n(r)),onPutAway:()=>yi.dispatchEvent(new CustomEvent("read",{detail:t}))};
St(r)}var On=class{waiting=[];isDue=!0;#t;#e;constructor(t,n,o){this.#t=t,this.#e=n;let r=({detail:a})=>this.waiting=this.
waiting.filter(l=>l!==a);yi.addEventListener("read",r,{signal:o})}gather(t){let n=t.filter(({report:r})=>r&&!r.quiet),o=r=>this.#e.
lines.lastIndexOf(r)>=0;this.waiting=[...new Set([...this.waiting.filter(o),...n])].slice(-pc),this.isDue||=n.length>0}openNext(){
let[t]=this.waiting;this.isDue=!1,Ft(this.#t,t,n=>{let o=this.waiting.filter(r=>r!==t).length;return o?[s("button.quiet",
{onclick:()=>Bt(n)},i("The rest later")),_t(n,_("Next ({count} more)","Next ({count} more)",{count:o}),()=>this.openNext())]:
_t(n,i("Got it"))})}};function bi({names:e},{ranks:t,scores:n},{figures:o,seats:r}){let a=(c,u,m)=>s("tr",{class:m},s("th",{scope:"row"},c),u.
map(h=>s("td.number",null,typeof h=="number"?mt(h):h??"–"))),l=c=>o.filter(u=>u.kind===c&&r.some(m=>m[c][u.key])).map(
({key:u,title:m})=>a(m,r.map(h=>h[c][u]),c));return s("div.scrolls",{class:e.length>2&&"many-seats"},s("p.row.legend",{"\
aria-hidden":!0},e.map((c,u)=>Z(u,c))),s("table.figures",null,s("thead",null,s("tr",null,s("td"),e.map((c,u)=>s("th.numb\
er",{scope:"col"},Z(u,c))))),s("tbody",null,a(y("in a ranking","Place"),(t??[]).map(De),"total"),l("points"),n.some(Boolean)&&
a(i("Score"),n,"total"),l("numbers"))))}function vi(e,t,n,o,r){let a=vt(g(`${n}/figures`,{signal:r}),m=>bi(e.sight,o,m)),l=gi(e.sight.match,r),c=wi(e.sight.match,
r),u={};return()=>{if(u.sight!==e.sight){let m=e.ask(h=>h.breakdown?.(e.sight));u={sight:e.sight,breakdown:m,scorings:yc(
e,t)}}return s("section.result.panel.column",{tabindex:-1,mounted:fc},s("div.verdict",null,s("div",null,s("h2",null,wc(e.
sight,o)),s("p.soft",null,dc(e,o)),l()),s("div.row",null,c(),s("a.button",{href:I({match_url:n},"replay")},i("Replay")))),
o.ranks&&(u.breakdown?[u.breakdown,s("details",null,s("summary",null,i("All figures")),a())]:a()),u.scorings)}}function fc(e){
scrollTo(0,0),e.focus({preventScroll:!0})}function dc(e,{ranks:t,reason:n}){let{sight:o}=e,r=e.ask(({endings:l})=>{let c=l?.[n];
return typeof c=="function"?c(o):c}),a=gc(o);return t?!r&&a.length&&["resignation","timeout"].includes(n)?a.join(" "):[r??
pt(o.match.game).reasons?.[n]??`${nt(n)}.`,...a].join(" "):[...a,r??i("It counts for nothing.")].join(" ")}var gc=({match:e,
names:t})=>e.seats.flatMap(({left:n},o)=>{let r=t[o];return n?n==="timeout"?i("{who} ran out of time.",{who:r}):i("{who}\
 resigned.",{who:r}):[]});function wc({names:e,seat:t},{ranks:n}){if(!n)return i("The match was called off");if(It(n))return i(
"The match is a draw");let o=e.filter((r,a)=>n[a]===1);return t!==null&&n[t]===1?o.length>1?i("You share the win"):i("Yo\
u win!"):_("{winners} wins","{winners} share the win",{winners:o,count:o.length})}function yc(e,{lines:t}){let n=t.filter(
({report:o})=>o&&!o.quiet).map(o=>s("button",{"aria-haspopup":"dialog",onclick:()=>Ft(e,o)},o.report?.title));return n.length>
0&&s("details.scorings",null,s("summary",null,i("Every scoring, in order")),s("div.row",null,n))}var bc=/[\p{L}\p{N}]/u;function Pn(e,t,{isMarked:n,isRecent:o}){let{id:r,seat:a,text:l,weight:c,report:u}=t;return s("li\
.line",{key:r,class:[c,o&&"recent",a!==null&&lt(a)]},n&&a!==null&&Pt(a),e.drawing.card?vc(e,t):l,u&&[" ",s("button.expla\
in",{"aria-haspopup":"dialog","aria-description":u.title,onclick:()=>Ft(e,t)},i("See the scoring"))])}function vc(e,{text:t,
cards:n}){let o=[t],r=[],a=[...new Map(n.map(l=>[l.id,l])).values()];for(let l of a.sort((c,u)=>u.name.length-c.name.length)){
let c=o.findIndex(u=>typeof u=="string"&&ki(l.name,u)>=0);c<0?r.push(l):o=o.toSpliced(c,1,...kc(l,String(o[c])))}return[
o.map(l=>typeof l=="string"?l:s("span.card-name",Me(e,l),l.written)),r.map(l=>[" ",s("span.card-name.chip",Me(e,l),l.name)])]}
function kc({id:e,name:t},n){let o=ki(t,n),r=o+t.length;return[n.slice(0,o),{id:e,name:t,written:n.slice(o,r)},n.slice(r)]}
function ki(e,t){let[n,o]=[e.toLowerCase(),t.toLowerCase()];if(!e||o.length!==t.length)return-1;for(let r=o.indexOf(n);r>=
0;r=o.indexOf(n,r+1))if(!bc.test(o.charAt(r-1)+o.charAt(r+n.length)))return r;return-1}var xc=2,re=class{#t=new Map;#e=!1;#n=new WeakMap;#o;#s;constructor(t,n){this.#o=t,this.#s=n}panel(){return s("section.l\
og.panel",null,s("div.row.apart",null,s("h2",null,i("What happened")),this.#r()),s("div.rounds",{tabindex:0,role:"group",
"aria-label":i("Log, newest turn first")},this.#i()))}open(t){let n={kind:"whole-log",title:i("What happened"),body:()=>[
s("div.row.apart.settings",null,t?.(),this.#r()),this.#i()],foot:()=>_t(n)};St(n)}#r(){let t=o=>{this.#e=o.target.checked,
this.#t.clear(),d()},n=s("input",{type:"checkbox",checked:this.#e,onchange:t});return s("label.tick",null,n,i("Highlight\
s only"))}#i(){let{match:t,recent:n}=this.#o.sight,o=Math.max(2,n[0]?.version??1/0),r=this.#s.rounds.filter(({version:a})=>a<=
t.version);return r.map((a,l)=>{let c=this.#t.get(l)??(this.#e||l>=r.length-xc),u=a.title??this.#a(l),m=()=>a.turns.map(
f=>this.#l(f,u,t.version,o)).reverse();if(!u)return s("div.round",{key:l},m());let h=f=>{f.preventDefault(),this.#t.set(
l,!c),d()},p=()=>s("details.round",{key:l,open:c},s("summary",{onclick:h},u),c&&m());return c?p():this.#c(a,u,p)}).reverse()}#a(t){
let{rounds:n}=this.#s;return n.length===1?"":n[1].title&&!t?i("The start"):i("Part {number}",{number:t+1})}#l(t,n,o,r){let a=t.
lines.findLastIndex(({version:c})=>c<=o)+1,l=t.lines.findLastIndex(({version:c})=>c<r)+1;return this.#c(t,`${a} ${l} ${this.#e}`,
()=>{let{seat:c}=t,u=({text:h,weight:p,report:f})=>h&&h.replace(/\.$/,"")!==n&&(!this.#e||p==="major"||f),m=t.lines.slice(
0,a).filter(u);return m.length>0&&s("div.turn",{key:t.lines[0].id,class:c!==null&&lt(c)},c!==null&&s("h3",null,Z(c,this.#o.
sight.names[c])),s("ol.lines",null,m.map(h=>Pn(this.#o,h,{isMarked:h.seat!==c,isRecent:h.version>=r}))))})}#c(t,n,o){return this.#n.
get(t)?.state!==n&&this.#n.set(t,{state:n,view:o()}),this.#n.get(t)?.view}};var Sc={match_started:"minor",undone:"minor",time_returned:"minor",auto_played:"usual",seat_away:"usual",seat_left:"majo\
r",match_ended:"major"},_c=30,ie=class{version=0;log=[];lines=[];rounds=[];ownMoves=[];#t;#e=new WeakMap;#n=new WeakMap;#o;constructor(t){
this.#t=t}read(t,n){(n.version<this.version||t[0]!==this.#o)&&(Object.assign(this,{version:0,log:[],lines:[],rounds:[],ownMoves:[]}),
this.#o=t[0]);let o=t.slice(this.version,n.version);if(!o.length)return;this.version+=o.length;let r=new Set(o.flatMap(({
events:c})=>c.filter(({type:u})=>u==="undone").map(({version:u})=>u)));r.size&&this.#r(r);let a=o.filter(({version:c})=>!r.
has(c));this.log=this.log.concat(a.flatMap(c=>this.#i(c,t)));let l={...this.#t.sight,match:n,view:n.view,seat:n.seat,log:this.
log,recent:[]};for(let c of a){let u=this.#i(c,t).map((m,h)=>this.#a(m,h,c,l));for(let m of Ec(u))this.#l(m)}}between(t,n=1/0){
return this.lines.slice(this.#s(t),this.#s(n))}logUpTo(t){return t>=this.version?this.log:this.log.slice(0,this.#s(t))}#s(t){
return this.lines.findLastIndex(n=>n.version<=t)+1}#r(t){let n=({version:r})=>!t.has(r),o=this.lines.filter(n);Object.assign(
this,{log:this.log.filter(n),lines:[],rounds:[],ownMoves:[]});for(let r of o)this.#l(r)}#i(t,n){let o=this.#n.get(t)??t.
events.map(r=>({...r,text:Tc(r,n),version:t.version}));return this.#n.set(t,o),o}#a(t,n,{version:o,yours:r},a){let l=this.#e.
get(t);if(l)return l;let c=this.#t.ask(f=>f.tells?.(t,a))||{},u=this.#t.ask(f=>f.report?.(t,a))||void 0,h=(t.type==="sea\
t_away"?[null]:[c.seat,t.seat,c.turn]).find(f=>f===null||Number.isInteger(f)),p={id:`${o}.${n}`,event:t,version:o,isYours:!!r,
text:t.text||(u?.title??""),seat:h===void 0&&r&&!n?a.seat:h??null,weight:Sc[t.type]??c.weight??(u&&!u.quiet?"major":"usu\
al"),cards:c.cards??[],at:c.at??[],report:u,round:c.round,turn:c.turn,leads:c.leads};return this.#e.set(t,p),p}#l(t){let{
version:n,seat:o}=t,r=this.rounds.at(-1),a=r?.turns.at(-1);t.isYours&&this.ownMoves.at(-1)?.version!==n&&this.ownMoves.push(
{version:n,turn:a});let l=t.turn!==void 0||a&&!a.isTold&&Ac(a,t);if((!r||t.round||l&&!r.title&&r.turns.length>=_c)&&(this.
rounds.push(r={title:t.round??null,version:n,turns:[]}),a=void 0),!a||l){let c=t.turn!==void 0;r.turns.push(a={seat:c?t.
turn??null:t.round?null:o,isTold:c,lines:[]})}a.lines.push(t),this.lines.push(t)}};function Tc({type:e,version:t,text:n},o){
let r=e==="undone"&&o[t-1]?.events[0]?.text;return r?i("Taken back: {move}",{move:r}):n}function Ec(e){let t=[],n=0;for(let o of e)
o.round||o.turn!==void 0?n=t.push(o):t.splice(o.leads?n++:t.length,0,o);return t}function Ac({seat:e,lines:t},n){let o=t[t.
length-1];return e!==null&&o.version===n.version?!1:n.seat===null?o.isYours&&!n.isYours:n.seat!==e}var Mc=380,Oc=4e3,xi=[],_i=-1/0;for(let e of["wheel","touchmove"])addEventListener(e,()=>_i=performance.now(),{passive:!0});
var Ti=()=>document.hidden||matchMedia("(prefers-reduced-motion: reduce)").matches;function Cn(){if(Ti())return;let e=Si();
Et(()=>{for(let o of xi)o.cancel();let t=new Map,n=[];for(let[o,r]of Si()){let{element:a}=r,l=e.get(o);if(l||n.push([a,{
opacity:0}]),!l)continue;let c=Pc(r,l);t.set(a,c);let u=a.parentElement?.closest("[data-piece]"),m=u&&t.get(u)||new DOMPoint,
[h,p]=[c.x-m.x,c.y-m.y];Math.hypot(h,p)>=2&&n.push([a,{translate:Cc(a,h,p),composite:"add"}])}xi=n.map(([o,r])=>o.animate(
[{...r,offset:0}],{duration:Mc,easing:"ease-in-out"}))})}function Si(){let e=new Map,t=document.querySelector(".board");
for(let n of t?.querySelectorAll("[data-piece]")??[]){let{x:o,y:r,width:a,height:l}=n.getBoundingClientRect(),c=n.getAttribute(
"data-piece"),u=n.parentElement?.closest("svg")??null,m=h=>{let p=h?.getBoundingClientRect()??new DOMRect;return new DOMPoint(
o+a/2-p.x,r+l/2-p.y)};a&&!e.has(c)&&e.set(c,{element:n,onBoard:m(t),picture:u,inPicture:m(u)})}return e}function Pc(e,t){
let n=e.picture&&e.picture===t.picture?"inPicture":"onBoard";return new DOMPoint(t[n].x-e[n].x,t[n].y-e[n].y)}function Cc({
parentElement:e},t,n){let{a:o,b:r,c:a,d:l}=e instanceof SVGGraphicsElement&&e.getScreenCTM()?.inverse()||new DOMMatrix;return`${o*
t+a*n}px ${r*t+l*n}px`}function Nn(e,t=!0){Et(()=>{for(let o of document.querySelectorAll("[data-news]"))o.removeAttribute(
"data-news");let n=e.flatMap(o=>[...document.querySelectorAll(`.board :is([data-target="${CSS.escape(o)}"], [data-piece=\
"${CSS.escape(o)}"])`)]);for(let o of n)o.setAttribute("data-news","");!t||performance.now()-_i<Oc||n.findLast(o=>o.getClientRects().
length)?.scrollIntoView({block:"nearest",inline:"nearest",behavior:Ti()?"instant":"smooth"})})}var Nc=2e4,Ei=400,Ic=3e3,Lc=3,Rc={status:"running",result:null,decision:null,optional:!1,actions:[]},In=class{onChange=()=>{};isPaused=()=>!1;caption=[];#t=new Map;#e=new Set;#n=null;#o=0;#s=0;#r;#i;#a;#l;constructor(t,n,o,r){
this.present=n,this.shown=n,this.#r=n,this.#i=t,this.#a=o,this.#l=r,r.addEventListener("abort",()=>clearTimeout(this.#o))}get isPlaying(){
return this.shown!==this.present}follow(t=this.present){t.version>this.present.version&&(this.#t.set(t.version,t),this.#s=
Nc*$t()),this.present=t;let{decision:n}=this.shown;n&&n===t.decision||!$t()||document.hidden||yn(t)?this.skip():n?this.#h(
this.#m()):this.#c()}skip(){this.#p(null),this.#t.clear(),this.caption=[],this.shown=this.#r=this.present}#c(){if(this.#n===
"reading")return this.#f();if(this.#r.version===this.present.version)return this.skip();if(this.isPaused())return this.#p(
null);let t=this.#u();for(let{version:r}of t.slice(0,Lc))this.#d(r);let n=this.#a.version>=this.present.version,o=t.length?
this.#t.get(t[0].version):n&&this.present;o?this.#h(o):this.#n||this.#p("fetching",Ic)}#u(){let t=this.#a.between(this.#r.
version).filter(({isYours:n})=>!n);return[...Map.groupBy(t,({version:n})=>n)].map(([n,o])=>({version:n,caption:Dt(o)})).
filter(({caption:n})=>n.length).slice(-Math.max(1,Math.floor(this.#s/Ei)))}#m(){return this.#t.get(Math.min(...this.#t.keys()))??
this.present}#h(t){let n=this.#a.between(this.#r.version,t.version);this.caption=Dt(n.filter(({isYours:l})=>!l)),this.#r=
t;for(let l of this.#t.keys())l<=t.version&&this.#t.delete(l);let o=this.caption.length?Fo(this.caption):0,r=this.#u().reduce(
(l,{caption:c})=>l+Fo(c),o),a=o*Math.min(1,this.#s/(r||1));this.#f(),this.#p(this.shown.decision?null:"reading",Math.max(
Ei,a))}#f(){let t=this.#r;t.version===this.present.version&&!this.caption.length?this.shown=this.present:(this.shown.version!==
t.version||this.shown.decision||this.shown===this.present)&&(this.shown={...t,...Rc})}#p(t,n=0){clearTimeout(this.#o),this.#n=
t,t&&(this.#o=setTimeout(()=>{this.#n=null,this.#s=Math.max(0,this.#s-n),t==="fetching"&&this.#h(this.#m()),this.onChange()},
n))}async#d(t){if(this.#t.has(t)||this.#e.has(t))return;this.#e.add(t);let n=await g(N(this.#i,{version:t}),{signal:this.#l}).
catch(()=>null);!n||t<=this.#r.version||this.#l.aborted||(this.#t.set(t,n),this.onChange())}};function Pe(e,t,n){return t===null?(Pi(e,n).at(-2)?.lines[0].version??1)-1:e.ownMoves.findLast(o=>o.version<=n&&Oi(o,t))?.
version??0}function Ai(e,t,n){if(t===null)return Pe(e,t,n);let o=Pi(e,n).at(-1),a=o&&(o.seat===t||o.isTold&&o.seat===null)?
o.lines[0].version-+!o.isTold:n;return Pe(e,t,a)}var Mi=({ownMoves:e},t,n)=>e.filter(o=>o.version>n&&Oi(o,t)).map(({version:o})=>o),
Oi=({turn:e},t)=>!e?.isTold||e.seat===null||e.seat===t;function Pi({rounds:e},t){let n=e.findLastIndex(({version:o})=>o<=
t);return e.slice(Math.max(0,n-1),n+1).flatMap(({turns:o})=>o.filter(({lines:r})=>r[0].version<=t))}var Ci=60,Ln=e=>e.filter(({weight:t})=>t==="major");function Go(e,t){let n=Ln(e),o=e.findLast(({round:r,turn:a})=>!r&&a===
void 0);return n.findLast(r=>r.seat===t)??n.at(-1)??o??e.at(-1)}function Ni(e,t,n,o){let r=Ln(n).slice(-Ci),a=n.filter(({
weight:m})=>m!=="major").slice(-Ci),l=m=>s("ol.lines",null,m.map(h=>Pn(e,h,{isMarked:!0}))),c=[r.length>0&&l(r),r.length>
0&&a.length>0&&s("h3",null,i("Also")),a.length>0&&l(a),r.length+a.length<n.length&&s("p.soft",null,i("The log has what c\
ame before."))],u={kind:"summary",title:t,body:()=>c,foot:()=>[s("button.quiet",{onclick:()=>Bt(u,o)},i("The whole log")),
_t(u,i("Got it"))]};St(u)}var Bc=3,Rn=class{onChange=()=>{};missed=[];#t=[];#e=null;#n=0;#o=!1;#s=!1;#r=!1;#i=[];#a="";#l;constructor(t,n,o,r){this.#l=
n,this.board=o,this.chronicle=new ie(o),this.log=new re(o,this.chronicle),this.reports=new On(o,this.chronicle,r),this.playback=
new In(t,n.match,this.chronicle,r),this.playback.isPaused=Io;let a=this.playback.onChange=()=>this.update();r.addEventListener(
"abort",pn),No.addEventListener("change",a,{signal:r}),document.addEventListener("visibilitychange",a,{signal:r}),document.
addEventListener("close",a,{signal:r,capture:!0})}update(){let{board:t,chronicle:n,playback:o}=this,r=this.#l.match;n.read(
this.#l.entries,r),Tt(r)&&!this.#r&&r.seat!==null&&($r(),this.reports.isDue=!0),this.#r=Tt(r),o.follow(r);let{shown:a,caption:l}=o;
a.version!==t.sight.match.version&&Cn(),(l.length?l!==this.#i:this.#i.length)&&Nn(l.flatMap(({at:c})=>c)),this.#i=l,t.update(
a,n.logUpTo(a.version),Pe(n,a.seat,a.version)),n.version>=a.version&&this.#c(),this.onChange(),d()}get title(){return this.#s?
i("Since your last turn"):i("The latest moves")}skip(){this.playback.skip(),this.update(),Lo()}openLog(){this.log.open(()=>Xr(
()=>this.update()))}openSummary(){Ni(this.board,this.title,this.missed,()=>this.openLog())}view(){let{present:t}=this.playback,
n=Ho(t)&&s("p.row.trouble",null,i("Your clock is running."),Oe(t,Number(t.seat))),o=this.#t.map(({id:r,text:a})=>s("p",{
key:r},a));return[s("div.unseen.spoken",{"aria-live":"polite"},o),fn(n)]}#c(){let{chronicle:t,reports:n}=this,{seat:o,version:r}=this.
playback.shown,a=this.#e===null||this.#n<this.#e&&!document.hidden;this.#e===null?this.#u():r>this.#e&&(this.#t=Dt(t.between(
this.#e,r))),r!==this.#e&&n.gather(t.between(Number(this.#e),r)),this.#e=r;let l=Ai(t,o,r),c=t.between(Math.max(1,l-1),r).
filter($c),u=Mi(t,o,l);if(this.missed=c.filter(m=>m.report||m.seat!==o||!u.includes(m.version)),this.#s=o!==null&&l>0,a&&
this.#s){let m=this.missed.filter(h=>h.version>this.#n&&!h.isYours);this.#o=m.length>=Bc||Ln(m).length>0}document.hidden||
(this.#n=r),this.#m(),this.#h()}#u(){let{chronicle:t}=this,{shown:n}=this.playback,o=Eo(n),r=n.seat===null?n.version:Pe(
t,n.seat,n.version);this.#n=Math.max(o?.seen??0,r),this.#e=Math.max(o?.seen??1,n.seat===null?r:r-1);let a=new Set(o?.waiting);
a.size&&this.reports.gather(t.lines.filter(({id:l})=>a.has(l)))}#m(){let t=$t()&&!yn(this.playback.present);t||(this.#o=
!1),!(!t||document.hidden||Io()||document.querySelector("dialog[open]"))&&(this.#o?this.openSummary():this.reports.isDue&&
this.reports.waiting.length&&this.reports.openNext(),this.#o=!1)}#h(){let{result:t,version:n}=this.playback.shown,o=!!t&&
this.#n===n,r={seen:this.#n,waiting:this.reports.waiting.map(({id:a})=>a),sawEnd:o};JSON.stringify(r)!==this.#a&&yr(this.
playback.shown,r),this.#a=JSON.stringify(r)}},$c=({text:e,weight:t,isYours:n})=>!!e&&(t==="major"||t==="usual"&&!n);function Ii(e){let{playback:t,reports:n}=e,o=n.waiting.length;return Bi(Tt(t.present),()=>e.openLog(),t.isPlaying?s("but\
ton.lead.skip",{key:"skip",onclick:()=>e.skip()},i("Skip to the present")):Dc(e),o>0&&s("button.waiting",{"aria-haspopup":"\
dialog",onclick:()=>n.openNext()},_("{count} scoring","{count} scorings",{count:o})))}function Li(e,t,n){let o=t.between(
t.version-1).filter(({text:l})=>l),r=Go(Dt(o),null)??o[0],a=o.find(({report:l})=>l);return Bi(!1,()=>n.open(),s("p.lead",
{role:"status"},r&&$i(r)),a&&s("button.waiting",{"aria-haspopup":"dialog",onclick:()=>Ft(e,a)},i("Scoring")))}function Ri({
playback:{caption:e}}){return s("section.action-bar.playing",{key:"playing"},e.length?e.map(({id:t,seat:n,text:o,weight:r})=>s(
"p",{key:t,class:r},n!==null&&Pt(n),o)):s("p.soft",null,i("Play goes on…")))}var Bi=(e,t,...n)=>s("section.news",{"ari\
a-label":i("News"),class:e&&"stays-put"},n,s("button.open-log",{"aria-haspopup":"dialog",onclick:t},y("of a match","Log")));
function Dc(e){let{board:t,missed:n}=e,o=Go(n,t.sight.seat);return o?s("button.lead.headline",{"aria-haspopup":"dialog",
onclick:()=>e.openSummary()},s("span.words",null,s("small.abridged",null,e.title),$i(o)),n.length>1&&s("span.tag",null,`\
+${mt(n.length-1)}`)):s("p.lead.soft",null,s("span.abridged",null,i("Nothing new")))}var $i=({seat:e,text:t,weight:n})=>s(
"span.abridged",{class:[n,e!==null&&lt(e)]},e!==null&&Pt(e),t);var Bn=class{#t=[];#e="";#n;#o;constructor(t,n){this.#n=t;let[o,r]=[this.#s().length>0,t.seat===null],a=({from:l})=>{let c=t.
seats.findIndex(({player:u})=>u===l);return c>=0&&Z(c,W(t)[c])};v()&&(o||r)&&(this.#o=new kt(t.id,n,{isSpectators:r,authorView:a})),
o&&this.#r(n).catch(()=>{})}dot(t){let n=this.#t[t];return typeof n=="boolean"&&t!==this.#n.seat&&Jt(n,n?i("Connected"):
i("Not connected"))}panel(t){let n=this.#n.seat===null;return this.#o?.isThere&&s("section.panel.column.match-chat",null,
s("h2",null,n?i("Spectators' chat"):y("noun","Chat")),n&&s("small",null,i("The players cannot read it.")),this.#o.view(),
t&&!n&&this.#s().map(({seat:o,id:r,name:a})=>s("div.row.apart",{key:r},Z(o,a),Qt({id:r,name:a}))))}#s(){let t=W(this.#n);
return this.#n.seats.flatMap(({player:n,name:o},r)=>n&&r!==this.#n.seat&&o!==bs?{seat:r,id:n,name:t[r]}:[])}#r(t){return qe(
()=>N(`/v1/matches/${this.#n.id}/presence`,{after:this.#e}),t,({connected:o,state:r})=>[this.#t,this.#e]=[o,r])}};async function Di({parts:[e,t],query:n,signal:o}){let r=`/v1/games/${e}/matches/${t}`,a=await g(r,{signal:o}),[l,c]=await Promise.
all([se.load(a,n.has("plain")),F(`${r}/events`,{signal:o})]),u=new Mn(a,c.slice(0,a.version),o),m=await Sn.load(l,u,{query:n,
signal:o}),h=new Bn(u.match,o),p=new Rn(r,u,l,o),f;l.onAction=x=>u.play(x),u.onChange=()=>p.update(),p.onChange=()=>{let{
match:x}=l.sight;x.result&&(f??=vi(l,p.chronicle,r,x.result,o))},p.update(),ai(o);function w(x){x.key!=="Escape"||document.
querySelector("dialog[open]")||(x.preventDefault(),p.playback.isPlaying?p.skip():l.putDown())}addEventListener("keydown",
w,{signal:o});let T=()=>p.playback.isPlaying&&u.isConnected?Ri(p):fi(l,u,{tools:m.hint.button()});return{title:()=>(u.match.
decision&&!u.match.optional?`${y("short","Your turn")} · `:"")+L(e),view:()=>s("div.match",{"data-status":l.sight.match.
status,"aria-busy":u.isSending},s("h1.unseen",null,L(e)),En(l,u.match,h),Ii(p),s("div.play-area",null,f?.(),l.view(),m.inBar(
!f&&T())),s("aside",null,m.beside(),h.panel(!!f),p.log.panel(),s("div.row.apart",null,m.button(),di(u))),p.view())}}var Fc=Object.entries({turns:i("It is my turn"),deadlines:i("My time is running out"),results:i("A match of mine has end\
ed"),challenges:i("Challenges and rematches"),friends:i("New friends and requests"),chat:i("Messages in my chats"),moderation:i(
"What moderators decide")}),Hc={on:i("This device is notified, even while the hall is closed."),off:i("This device can b\
e notified, even while the hall is closed."),denied:i("Your browser blocks notifications from this hall. Allow them in i\
ts settings for this site."),insecure:i("Browsers give notifications only to sites with HTTPS, and this hall has none."),
unsupported:i("This browser takes no notifications. On an iPhone, first add the hall to your Home Screen.")};async function Fi(e){
if(!v())return xt({...e,query:new URLSearchParams({then:"notifications"})});let{signal:t}=e,[{push_key:n,email:o},r,a]=await Promise.
all([de(t),g("/v1/me",{signal:t}),g("/v1/me/notices",{signal:t})]),[l,c]=await Promise.all([Ve(),g("/v1/me/email",{signal:t})]),
u=Object.entries({...n&&{push:y("channel","Devices")},...o&&{email:y("channel","E-mail")}}),m=async()=>{[l,c]=await Promise.
all([Ve(),g("/v1/me/email",{signal:t})]),d()};addEventListener("focus",()=>m().catch(()=>{}),{signal:t});async function h(){
try{await(l==="on"?As():Es(n??""))}catch(P){if(!(P instanceof DOMException))throw P;M({text:i("Your browser cannot reach\
 its push service. Try again later."),isError:!0})}l=await Ve()}async function p(P,O,k){a[P][O]=k,d();try{await A("PATCH",
"/v1/me/notices",{[P]:{[O]:k}})}catch(H){a[P][O]=!k,S(H)}}let f=()=>s("section.panel.column",null,s("h2",null,i("On this\
 device")),s("p",{role:"status"},Hc[l]),l==="off"&&s("button.primary",{onclick:b(h)},i("Turn notifications on")),l==="on"&&
s("button",{onclick:b(h)},i("Turn notifications off"))),w=([P,O],[k,H])=>s("td",null,s("label",null,s("input",{type:"che\
ckbox",checked:a[k][P],"aria-label":i("{topic}: {channel}",{topic:O,channel:H}),onchange:({target:ce})=>p(k,P,ce.checked)}))),
T=()=>s("section.panel.column",null,s("h2",null,i("What you hear of")),s("p.soft",null,i("Nothing is sent while you are \
looking at the hall.")),s("table.topics",null,s("thead",null,s("tr",null,s("td"),u.map(([,P])=>s("th",{scope:"col"},P)))),
s("tbody",null,Fc.map(P=>s("tr",null,s("th",{scope:"row"},P[1]),u.map(O=>w(P,O)))))));return{title:()=>i("Notifications"),
view:()=>s("div.page.narrow",null,s("header",null,s("h1",null,i("Notifications")),s("a",{href:"#/account"},i("Your accou\
nt"))),n&&f(),o&&er(c,!!r.username,P=>c=P),u.length?T():s("p.panel",null,i("This hall sends no notifications.")),Ss())}}var qc=8e3,Yc=200,Vc={match:i("In a match"),table:i("At a table"),spectators:i("Spectators' chat")};async function Hi({signal:e}){
let[t,n,o]=[[],[],[]];v()&&([t,n,o,G.friends]=await Promise.all(["rivals?limit=10","blocks","chats?limit=12","friends"].
map(c=>F(`/v1/me/${c}`,{signal:e}))),et("/v1/me/friends",qc,e,({items:c})=>{G.friends=c}).catch(S));let r=Wc(e),a=c=>b(()=>ao(
c).then(()=>n=n.filter(u=>u!==c)));function l(){let c=G.friends.filter(({status:h})=>h==="friends").sort((h,p)=>+p.online-
+h.online),u=G.friends.filter(({status:h})=>h!=="friends"),m=[...G.chats,...o.filter(({id:h})=>!G.chats.some(p=>p.id===h))];
return s("div.page",null,s("h1",null,i("People")),s("div.halves",null,s("div.column",null,r(),u.length>0&&Ce(i("Friend r\
equests"),Ne(u.map(h=>ae(h,null,Qt(h))))),Ce(i("Friends"),c.length?Ne(c.map(jc)):s("p.soft",null,i("No friends yet. Sear\
ch for a name, or add a rival after a match.")))),s("div.column",null,m.length>0&&Ce(i("Chats"),Rt(m.map(Uc),"")),t.length>
0&&Ce(i("Recent rivals"),Ne(t.map(h=>ae(h,`${L(h.game)} · ${rt(h.started_at)}`,zo(h))))),n.length>0&&Ce(i("Blocked play\
ers"),Ne(n.map(h=>ae(h,null,s("button",{onclick:a(h)},i("Lift the block")))))))))}return{title:()=>i("People"),view:l}}function Wc(e){
let t=null,[n,o]=["",0];async function r(){let u=n,m=u?await g(N("/v1/players",{q:u}),{signal:e}):null;u===n&&(t=m),d()}
function a(u){n=u.target.value.trim(),clearTimeout(o),o=setTimeout(()=>r().catch(S),Yc)}async function l(){let u=t,{items:m,
next:h}=await g(u?.next??"",{signal:e});u&&u===t&&(t={items:[...u.items,...m],next:h})}let c=u=>u.id===v()?.id?ae(u,i("Y\
ou"),null):ae(u,u.is_bot&&i("program"),zo(u));return()=>s("section.panel.column",{role:"search"},s("input",{type:"search",
maxlength:60,autocomplete:"off","aria-label":i("Find a player by name"),placeholder:i("Find a player by name"),oninput:a}),
t&&(t.items.length?Ne(t.items.map(c)):s("p.soft",{role:"status"},i("Nobody's name begins like that."))),t?.next&&s("butt\
on.quiet",{onclick:b(l)},i("Show more")))}var Ce=(e,t)=>s("section.panel.column",{key:e,"aria-label":e},s("h2",null,e),t),
Ne=e=>s("ul.benches.people",null,e),zo=e=>[Qt(e),be(e)],ae=(e,t,n)=>s("li",{key:e.id},s("div",null,s("a",{href:`#/player\
s/${e.id}`},s("bdi",null,e.name)),t&&s("small",null,t)),s("div.row",null,n));function jc(e){let t=e.online?i("Online"):i(
"Offline");return ae(e,[Jt(e.online),t],zo(e))}function Uc(e){let{from:t,name:n,text:o}=e.last_message,r=Vc[e.kind]??Nt(
e.id)?.name??(t===e.id?X(n):y("noun","Chat"));return s("li",{key:e.id},s("a",{href:`#/chats/${e.id}`},s("span.what",null,
s("strong",null,s("bdi",null,r)),s("small.abridged",null,i("{name}: {words}",{name:X(n),words:o}))),G.chats.includes(e)&&
ve(e.unread)))}function Ht(e,{range:t,mark:n,hasLongNames:o}={}){let r=t??[0,...e.flatMap(({estimate:{value:m,high:h}})=>[m??0,h??0])],
[a,l]=[Math.min(...r),Math.max(...r)],c=m=>Math.min(100,Math.max(0,100*(m-a)/(l-a||1))),u=(m,h)=>({left:`${c(Math.min(m,
h))}%`,width:`${Math.abs(c(h)-c(m))}%`});return s("ul.bars",{class:o&&"long-names"},e.map(({name:m,estimate:{value:h,low:p,
high:f},words:w,isMuted:T})=>s("li",{class:T&&"muted"},s("span.name",null,m),s("span.track",{"aria-hidden":!0},s("i.bar",
{style:u(0,h??0)}),n!==void 0&&s("i.mark",{style:u(n,n)}),typeof p=="number"&&typeof f=="number"&&s("i.interval",{style:u(
p,f)})),s("span.number",null,w))))}function Ko(e,t){let n=Math.max(1,...t.map(({count:r})=>r)),o=Math.ceil(t.length/6);return s(
"ol.columns",{"aria-label":e},t.map(({name:r,count:a},l)=>s("li",{title:i("{column}: {count}",{column:r,count:a}),style:{
"--share":a/n}},s("b",{class:(a===0||t.length>14&&a<n)&&"unseen"},K(a)),s("i"),s("small",{class:l%o>0&&"unseen"},r))))}var Gc=6;function zc(e,t){let n=(t-e||4)/4,o=10**Math.floor(Math.log10(n)),r=[1,2,o<1||o>=10?2.5:5,5,10].map(c=>c*o).find(
c=>c>=n)??n,a=t>1?Math.max(1,r):r,l=Math.floor(e/a);return Array.from({length:Math.max(1,Math.ceil(t/a)-l)+1},(c,u)=>Number(
((l+u)*a).toPrecision(12)))}function le({title:e,lines:t,range:n,yWords:o=K,xWords:r=K,cursor:a,onPick:l}){let c=t.flatMap(
k=>k.points),u=n??c.flatMap(({y:k,low:H,high:ce})=>[H??k,ce??k]),m=zc(Math.min(...u),Math.max(...u)),[h,p]=[Math.min(...c.
map(({x:k})=>k)),Math.max(...c.map(({x:k})=>k))],f=k=>h===p?50:100*(k-h)/(p-h),w=k=>100-100*(k-m[0])/(m[m.length-1]-m[0]),
T=(k,H)=>`${f(k).toFixed(2)},${w(H).toFixed(2)}`,x=[...new Set([0,1,2,3,4].map(k=>Math.round(h+(p-h)*k/4)))],P=({seat:k,
points:H})=>{let ce=[...H.map(({x:yt,y:ct,high:Fn})=>T(yt,Fn??ct)),...H.map(({x:yt,y:ct,low:Fn})=>T(yt,Fn??ct)).reverse()],
pa=Math.ceil(H.length/Gc);return s("g",{class:lt(k)},s("svg",{viewBox:"0 0 100 100",preserveAspectRatio:"none"},s("polyg\
on.band",{points:ce.join(" ")}),s("polyline",{points:H.map(({x:yt,y:ct})=>T(yt,ct)).join(" ")})),H.filter((yt,ct)=>(H.length-
1-ct)%pa===0).map(({x:yt,y:ct})=>s("svg",{x:`${f(yt)}%`,y:`${w(ct)}%`},xs(k,0,0,5.5))))};return s("figure.chart",null,s(
"svg.plot",{role:"img","aria-label":e,class:l&&"picks",onclick:l&&(k=>{let H=k.currentTarget.getBoundingClientRect();l?.(
h+(p-h)*(k.clientX-H.left)/H.width)})},m.map(k=>[s("line.grid",{x2:"100%",y1:`${w(k)}%`,y2:`${w(k)}%`}),s("text.y",{x:-8,
y:`${w(k)}%`},o(k))]),x.map(k=>s("text",{x:`${f(k)}%`,y:"100%",dy:20},r(k))),t.map(P),a!==void 0&&a>=h&&s("line.cursor",
{x1:`${f(a)}%`,x2:`${f(a)}%`,y2:"100%"})),t.length>1&&s("figcaption.row",null,t.map(({seat:k,name:H})=>Z(k,H))))}var Kc=8,Qc=864e5,ot=(e,t,...n)=>s("section.panel.column",null,s("header",null,s("h2",null,e),t&&s("small",null,t)),n),Jc=e=>_(
"of {count} match","of {count} matches",{count:e}),Xc=e=>_("of {count} pick","of {count} picks",{count:e}),Ie=(e,t,n=Jc)=>({
name:e,estimate:t,words:[jt(t.value)," ",s("small.out-of",null,n(t.total))]}),qi=e=>e===null?"–":mt(e,{minimumFractionDigits:1,
maximumFractionDigits:1});function Yi({items:e}){if(!e.length)return s("p.soft",null,i("Nobody has played a rated match \
yet. A quick match is rated."));let t=[i("Rating"),i("Played"),i("Won or drawn")].map(n=>s("th.number",{scope:"col"},n));
return[s("div.scrolls",null,s("table.leaders",null,s("thead",null,s("tr",null,s("th",{scope:"col"},"#"),s("th",{scope:"c\
ol"},i("Player")),t)),s("tbody",null,e.map(n=>s("tr",null,s("td",null,n.rank),s("td",null,s("a",{href:`#/players/${n.id}`},
s("bdi",null,X(n.name))),n.is_bot&&[" ",s("span.tag",null,i("program"))]),s("td.number",null,Jo(n)),s("td.number",null,mt(
n.played)),s("td.number",null,jt(n.win_rate.value))))))),Qo(e)]}var Qo=e=>s("small",null,i("The number after ± says how \
far off a rating may be."),e.some(t=>t.provisional)&&[" ",i("A rating with ? rests on few matches, and ranks after the o\
thers.")]);function Jo({rating:e,rating_low:t,rating_high:n,provisional:o}){if(e===null)return y("player","Unrated");let r=K(
Math.round(e));return[s("strong",null,o?i("{rating}?",{rating:r}):r),s("small",null,` ±${Math.round((n-t)/2)}`)]}var Vi=e=>_(
"{count} match","{count} matches",{count:e});function Wi(e,{items:t}){let n=({players:o,options:r,matches:a,fair_share:l,
sides:c})=>[s("h3.soft",null,[_("{count} player","{count} players",{count:o}),...Ze(e,r),Vi(a)].join(" · ")),Ht(c.map(({
side:u,wins:m})=>Ie(pt(e).sides?.[u]??nt(u),m)),{range:[0,1],mark:l})];return t.length>0&&ot(i("Which side wins"),i("A d\
raw counts for every side. The dashed line is a fair share, and the thin lines show how far off a figure may be."),t.toSorted(
(o,r)=>r.matches-o.matches).slice(0,6).map(n))}function ji(e,{matches:t,decisions:n,minutes:o,endings:r}){let a=n.histogram.
map(({start:l,end:c,count:u})=>({name:`${K(l)}${c===null?"+":""}`,count:u}));return t>0&&[ot(i("How matches end"),null,Ht(
r.map(({name:l,share:c})=>Ie(pt(e).reasons?.[l]??nt(l),c)),{range:[0,1],hasLongNames:!0})),ot(i("How long they last"),_(
"Matches by their number of decisions. The median is {count} decision and {time}.","Matches by their number of decisions\
. The median is {count} decisions and {time}.",{count:Math.round(n.median),time:Ot(o.median*60,2)}),Ko(i("Matches by dec\
isions"),a))]}function Ui({points:e,numbers:t}){let o=(e.length?e:t).filter(r=>r.all.count).flatMap(({title:r,winners:a,
losers:l})=>[{name:r,estimate:a,words:qi(a.value)},{name:s("small",null,i("the others")),estimate:l,words:qi(l.value),isMuted:!0}]);
return o.length>0&&ot(e.length?i("Where the points come from"):i("What winners do"),i("The winners' mean, and under it t\
hat of the others."),Ht(o))}function Gi({items:e}){let t=(n,o,r)=>({name:o==="winners"?i("Winners"):i("Losers"),seat:r,points:n.
filter(a=>a[o].value!==null).map(a=>({x:a.round,y:a[o].value}))});return e.filter(({rounds:n})=>n.length).map(({title:n,
rounds:o})=>ot(n,i("The mean, round by round."),le({title:n,lines:[t(o,"winners",0),t(o,"losers",1)]})))}function zi(e,{
items:t}){return[...Map.groupBy(t,n=>n.figure)].map(([n,o])=>ot(o[0].title,i("How often each choice won, the most convin\
cing first."),Ht(o.slice(0,Kc).map(({pick:r,wins:a})=>Ie(pt(e).picks?.[n]?.[r]??nt(r),a,Xc)),{range:[0,1]})))}function Ki({
matches:e,players:t,days:n}){let o=new Map(n.map(l=>[l.day,l.matches])),a=Array.from({length:14},(l,c)=>new Date(Date.now()-
(13-c)*Qc).toISOString().slice(0,10)).map(l=>({name:rt(`${l}T12:00`),count:Number(o.get(l)??0)}));return e>0&&ot(i("The \
last two weeks"),_("Matches a day. In all, {count} player finished {matches}.","Matches a day. In all, {count} players f\
inished {matches}.",{count:t,matches:Vi(e)}),Ko(i("Matches a day"),a))}function $n(e,t){return vt(g(N("/v1/stats/matches",{...e,limit:10}),{signal:t}),n=>{async function o(){let{items:r,next:a}=await g(
n.next,{signal:t});Object.assign(n,{items:[...n.items,...r],next:a})}return n.items.length?[s("ul.rows.history",null,n.items.
map(r=>tu(r,e.player))),s("div.row.apart",null,s("a",{href:N("/v1/stats/matches",{...e,format:"csv"}),download:"matches.\
csv",hreflang:"en"},i("Download as CSV")),n.next&&s("button",{onclick:b(o)},i("Show older")))]:s("p.soft",null,i("No mat\
ch has been finished yet."))})}function tu(e,t){let n=e.seats,o=t&&n.find(p=>p.player===t),r=p=>me(W(e).filter((f,w)=>p(
n[w]))),a=r(p=>p.rank>1),l=o?.rating_after?Uo(o.rating_before,o.rating_after):null,{ranks:c}=e.result,u=It(c)?y("result",
"Draw"):i("beat {losers}",{losers:a}),[m,h]=o?[L(e.game),i("with {others}",{others:r(p=>p!==o)})]:[r(p=>p.rank===1),u];return s(
"li",{key:e.id},s("a",{href:I(e,"replay")},s("small.date",null,rt(e.ended_at)),s("span.what",null,s("strong",null,m),s("\
small",null,h,l&&s("b",null,i("Rating {change}",{change:l})))),s("span.tag",{class:o?.rank===1&&!It(c)&&"urgent"},o?Ke(c,
o.seat):i("Replay"))))}async function Qi({parts:[e],query:t,signal:n}){let o=`/v1/stats/players/${e}`,[r,a]=await Promise.all([g(o,{signal:n}),
g(`${o}/ratings?limit=200`,{signal:n})]),l=$n({player:e},n),c=v()?.id,u=c&&c!==e?vt(g(`/v1/stats/players/${c}/versus/${e}`,
{signal:n}),eu):null,m=t.get("match"),h=e!==c&&!r.deleted&&Zs(r,n,m?{match:m}:{}),p=Object.entries(r.games).filter(([,f])=>f.
played);return{title:()=>X(r.name),view:()=>s("div.page",null,s("header",null,s("h1",null,s("bdi",null,X(r.name)),r.is_bot&&
[" ",s("span.tag",null,i("program"))]),u?.()),h&&h(),s("div.cards",null,p.map(([f,w])=>nu(f,w,a.items.filter(T=>T.game===
f))),ot(i("Matches"),i("Private matches count in the totals, but are not listed."),l())))}}function eu({played:e,wins:t,
ties:n,losses:o}){return e>0&&s("p.soft",null,_("You have met in {count} match: you were ahead in {wins}, level in {ties\
} and behind in {losses}.","You have met in {count} matches: you were ahead in {wins}, level in {ties} and behind in {lo\
sses}.",{count:e,wins:t,ties:n,losses:o}))}function nu(e,t,n){let o=t.rated_matches-n.length+1,r=n.toReversed().map((a,l)=>({
x:o+l,y:a.rating,low:a.rating_low,high:a.rating_high}));return s("section.panel.column",null,s("header.row.apart",null,s(
"h2",null,s("a",{href:`#/stats/${e}`},L(e))),s("span",null,Jo(t))),t.rating!==null&&Qo([t]),Ht([Ie(i("Won or drawn"),t.win_rate)],
{range:[0,1]}),r.length>1&&[le({title:i("Rating after each rated match"),lines:[{name:i("Rating"),seat:0,points:r}]}),s(
"small",null,i("The rating after each rated match, in a band of its uncertainty."))])}var ou=1e3;async function Ji({parts:[e],signal:t}){let n=`/v1/queue/${e}`,o=await g(n,{signal:t});function r(l){return o.
status==="cancelled"?!0:(o=l,o.match_url&&!t.aborted&&location.replace(I(o)),!!o.match_url||o.status==="cancelled")}et(n,
ou,t,r).catch(S);function a(){if(o.status==="matched")return s("p.loading",{role:"status"},i("The match is starting…"));
if(o.status==="cancelled")return[s("p",{role:"status"},i("You are no longer in the queue.")),o.reason==="start_failed"&&
s("p.trouble",null,i("The server could not start your match.")),s("a",{href:`#/games/${o.game}?with=queue`},i("Look agai\
n"))];let l=(D()-Date.parse(o.created_at))/1e3;return[s("p.loading",{role:"status"},_("Looking for {count} rival…","Lo\
oking for {count} rivals…",{count:o.players-1})),s("p.soft",null,i("You have waited {time}.",{time:pe(l)}),o.bots_after_s!==
null&&[" ",i("Bots fill the seats after {time}.",{time:Ot(o.bots_after_s)})]),s("small",null,i("The search goes on while\
 you look at other pages.")),s("button",{onclick:b(async()=>r(await no(o)))},i("Stop looking"))]}return{title:()=>i("Qui\
ck match"),view:()=>s("div.page.narrow",null,s("section.panel.column.covered.slim",null,it(o.game),s("h1",null,L(o.game)),
Zt(o),a()))}}var su=1500;function Xi(e,t,n,o){let[r,a]=[`${e}/review`,W(t)],l=null;function c(p){return l=p,d(),p.status==="done"}let u=p=>c(
p)||void et(r,su,n,c).catch(S);g(r,{signal:n}).then(u,p=>p instanceof B&&p.code==="review_not_requested"||S(p));async function m(){
await J(),u(await E(r))}function h(p){if(!l)return s("div.row.apart",null,s("p.soft",null,i("The hard bot can go over ev\
ery decision. A long match takes it a few minutes.")),s("button",{onclick:b(m)},i("Review the match")));if(!l.decisions)
return s("p.loading",{role:"status"},i("The hard bot is going over the match…"));if(!l.decisions.length)return s("p.so\
ft",null,i("Nobody made a move, so there is nothing to judge."));let f=[...l.decisions,...ru(t)],w=f.find(x=>x.version>=
p)??f[f.length-1],T=l.decisions.find(x=>x.version===p);return[le({title:i("Each seat's chance of winning, step by step"),
lines:a.map((x,P)=>({name:`${x} ${jt(w.chances[P])}`,seat:P,points:f.map(O=>({x:O.version,y:O.chances[P]}))})),range:[0,
1],yWords:jt,cursor:p,onPick:o}),s("p.advice",null,T&&iu(T,a))]}return p=>s("section.review.panel.column",null,s("h2",null,
i("Chance of winning")),h(p))}function ru({result:e,version:t}){let n=e?.ranks?.map(o=>+(o===1));return n?[{version:t,chances:n.
map(o=>o/n.filter(Boolean).length)}]:[]}function iu({seat:e,played:t,suggested:n},o){let r=({label:c})=>s("em",null,ut!==
"en"?c:c.replace(/\bseat (\d+)/g,(u,m)=>o[m]??u)),a=n?n.label===t.label?i("The hard bot agrees."):R("The hard bot prefer\
s {move}.",{move:r(n)}):i("The hard bot would have waited."),l=Z(e,o[e]);return[R("{who} goes on with {move}.",{who:l,move:r(
t)})," ",a]}var au=700,lu=400,cu={start:"M3 3h2v10H3zM13 3v10L5 8z",back:"M11 2 12.5 3.5 8 8l4.5 4.5L11 14 5 8z",play:"M4 2v12l10-6z",
pause:"M3 2h4v12H3zM9 2h4v12H9z",on:"M5 2 3.5 3.5 8 8l-4.5 4.5L5 14l6-6z",end:"M11 3h2v10h-2zM3 3v10l8-5z"},Xo=class{#t=new Map;#e=!1;#n=0;playing=null;constructor(t,n,o,r){
this.url=t,this.final=n,this.board=o,this.signal=r,this.chronicle=new ie(o),this.log=new re(o,this.chronicle),this.wanted=
{version:1,seat:n.seat}}async goTo(t,n=this.wanted.seat){if(this.wanted={version:Math.min(Math.max(1,Math.round(t)),this.
final.version),seat:n},d(),!this.#e){this.#e=!0;try{for(let o;o!==this.wanted;)await this.#o(o=this.wanted)}finally{this.#e=
!1}}}async playOrPause(){if(this.playing)return this.playing.abort();let{signal:t}=this.playing=new AbortController,n=AbortSignal.
any([t,this.signal]);try{for(this.wanted.version===this.final.version&&await this.goTo(1);!n.aborted&&this.wanted.version<
this.final.version;)await this.goTo(this.wanted.version+1),await qt(au,n)}finally{this.playing=null,d()}}async#o({version:t,
seat:n}){let o={signal:this.signal},[r,a]=await Promise.all([g(N(this.url,{version:t,seat:n}),o),this.#t.get(n)??F(N(`${this.
url}/events`,{seat:n}),o)]);this.#t.set(n,a),this.chronicle.read(a,r),Math.abs(t-this.board.sight.match.version)===1&&Cn(),
this.board.update(r,this.chronicle.log,t-1),Nn(this.chronicle.between(t-1).flatMap(({at:c})=>c),!1);let l=N(I({match_url:this.
url},"replay"),{version:t,seat:n});clearTimeout(this.#n),this.#n=setTimeout(()=>this.signal.aborted||history.replaceState(
null,"",l),lu),d()}};async function Zi({parts:[e,t],query:n,signal:o}){let[r,a]=[tt(e),`/v1/games/${e}/matches/${t}`],l=await g(
a,{signal:o});if(!l.result)throw new B(409,"match_running",i("There is no replay until the match has ended."));let c=await se.
load(l,n.has("plain")),u=new Xo(a,l,c,o);await u.goTo(Number(n.get("version"))||1,n.has("seat")?Number(n.get("seat")):l.
seat);let m=Xi(a,l,o,p=>u.goTo(p).catch(S));function h({key:p,target:f,altKey:w}){let T={ArrowLeft:-1,ArrowRight:1}[p];T&&
!w&&!f.closest("input, select, dialog")&&u.goTo(u.wanted.version+T).catch(S)}return addEventListener("keydown",h,{signal:o}),
{title:()=>`${y("heading","Replay")} · ${r.name}`,view:()=>s("div.match.replay",null,s("h1.unseen",null,i("Replay of {g\
ame}",{game:r.name})),En(c),Li(c,u.chronicle,u.log),s("div.play-area",null,c.view(),uu(u),m(c.sight.match.version)),s("a\
side",null,s("div.panel.column",null,mu(u),s("button.primary",{disabled:u.wanted.version===l.version,onclick:b(()=>hu(u))},
i("Play on from here"))),u.log.panel(),s("div.row.apart",null,wn(l),s("a.button.quiet",{href:I({match_url:a})},i("The re\
sult")))),fn())}}function uu(e){let[{version:t},n]=[e.wanted,e.final.version],o=(r,a,l)=>s("button",{"aria-label":r,title:r,
onclick:()=>l().catch(S)},s("svg",{viewBox:"0 0 16 16",width:16,height:16,fill:"currentColor"},s("path",{d:cu[a]})));return s(
"section.action-bar.controls",{"aria-label":y("heading","Replay")},s("div.row",null,o(i("To the start"),"start",()=>e.goTo(
1)),o(i("Step back"),"back",()=>e.goTo(e.wanted.version-1)),o(e.playing?i("Pause"):y("a replay","Play"),e.playing?"pause":
"play",()=>e.playOrPause()),o(i("Step on"),"on",()=>e.goTo(e.wanted.version+1)),o(i("To the end"),"end",()=>e.goTo(n))),
s("output",null,`${K(t)} / ${K(n)}`),s("input",{type:"range","aria-label":i("Step"),min:1,max:n,value:t,oninput:r=>e.goTo(
Number(r.target.value)).catch(S)}))}var Zo=e=>W(e).map((t,n)=>[String(n),t]);function mu(e){let{final:t,wanted:n}=e,o=({
target:a})=>e.goTo(e.wanted.version,a.value?Number(a.value):null).catch(S),r=t.seat===null?Zo(t).toSpliced(0,0,["",i("A \
spectator")]):Zo(t);return C(i("Through the eyes of"),j({value:String(n.seat??""),onchange:o},r))}async function hu({final:e,
wanted:{version:t,seat:n}}){let o=await q(i("Play on from here"),()=>[s("p",null,i("A new, unrated match starts from thi\
s position. Whatever nobody had seen is shuffled afresh.")),C(i("You take the place of"),j({name:"seat",value:String(n??
0)},Zo(e))),C(i("Against"),j({name:"rivals",value:"bot:easy"},[...tn(tt(e.game)),["open",i("Friends, by a link")]])),U(s(
"button.primary",null,i("Start the match")))]);if(!o)return;let r=e.seats.map((a,l)=>l===Number(o.seat)?"me":o.rivals);await Lt(
{game:e.game,seats:r,private:e.private,fork:{match:e.id,version:t}})}async function ea({parts:[e],query:t,signal:n}){let o=tt(e||st[0].id),r={players:t.get("players"),bots:t.get("bots"),rated:t.
get("rated")},a=ta(o.id,r,n);function l(u,m,h){let p=f=>{r[m]=f.target.value,history.replaceState(null,"",N(`#/stats/${o.
id}`,r)),a=ta(o.id,r,n),d()};return C(u,j({value:r[m]??"",onchange:p},h))}let c=Array.from({length:o.max_players-o.min_players+
1},(u,m)=>o.min_players+m);return{title:()=>`${i("Statistics")} · ${o.name}`,view:()=>s("div.page",null,s("h1",null,i("\
Statistics")),s("nav.tabs",{"aria-label":i("Games")},st.map(u=>s("a",{href:`#/stats/${u.id}`,"aria-current":u===o?"page":
null},u.name))),s("div.row.filters",null,c.length>1&&l(i("Players"),"players",[["",y("numbers of players","All")],...c.map(
u=>[u,String(u)])]),l(i("Bots"),"bots",[["",y("with or without bots","All")],["false",i("Without")],["true",i("With")]]),
l(i("Stakes"),"rated",[["",y("matches","All")],["true",y("matches","Rated")],["false",y("matches","Unrated")]])),s("div.\
cards",null,a()))}}function ta(e,t,n){let o=(l,c)=>g(N(`/v1/stats/${l}`,{game:e,...t,...c}),{signal:n}),r=$n({game:e,...t},
n),a=Promise.all([o("leaderboard",{limit:20}),...["sides","lengths","points","series","picks","activity"].map(l=>o(l))]);
return vt(a,([l,c,u,m,h,p,f])=>[ot(i("Leaderboard"),null,Yi(l)),Wi(e,c),ji(e,u),Ui(m),Gi(h),zi(e,p),Ki(f),ot(i("Latest m\
atches"),null,r())])}var pu=/^(localhost|127(\.\d+){3}|\[::1\])$/,Dn=e=>N(`#/tables/${e.id}`,{code:e.invitation_code});function na(e){let t=location.
origin+location.pathname+Dn(e);async function n(o){o.currentTarget.previousElementSibling.select();let r=navigator.clipboard?
await navigator.clipboard.writeText(t).then(()=>!0,()=>!1):document.execCommand("copy");M({text:r?i("The link is copied."):
i("The link is selected, ready for you to copy.")})}return s("div.field",null,s("span",null,i("Send this link to your fr\
iends")),s("div.row.invitation",null,s("input",{readonly:!0,"aria-label":i("Invitation link"),value:t}),s("button.primar\
y",{onclick:b(n)},i("Copy"))),pu.test(location.hostname)&&s("small",null,i("This link works only on this computer. For o\
thers, play at the server's network address.")),e.invitation_code&&s("small",null,R("Or tell them the code {code}.",{code:s(
"code",{translate:"no"},e.invitation_code)})))}var fu=1e3,du={host_left:i("The host has left."),declined:i("One of the invited players has declined."),expired:i("It st\
ood open for too long."),start_failed:i("The server could not start its match. Please open another.")};async function oa({
parts:[e],query:t,signal:n}){let o=`/v1/tables/${e}`,r=t.get("code")?{invitation_code:t.get("code")}:{},a=await g(N(o,r),
{signal:n}),l=L(a.game),c=()=>a.seats.some(({player:O})=>O&&O===v()?.id),u=()=>a.seats.some(O=>O.open&&!O.reserved_for),
m=()=>a.seats.some(O=>O.reserved_for&&O.reserved_for===v()?.id),h;function p(){return c()||m()||a.host===v()?.id?(h??=new kt(
e,n),h.isThere&&s("section.panel.column",null,s("h2",null,y("noun","Chat")),h.view())):null}function f(O){return(a.status===
"open"||O.status!=="open")&&(a=O),n.aborted?!0:(a.match_url&&c()?location.replace(I(a)):a.invitation_code&&location.hash!==
Dn(a)&&location.hash.includes(e)&&history.replaceState(null,"",Dn(a)),!!a.match_url||a.status==="cancelled")}f(a)||et(N(
o,r),fu,n,f).catch(S);async function w(){await J(),f(await E(`${o}/join`,r)),Q()}async function T(){await(a.host===v()?.
id?A("DELETE",o):E(`${o}/leave`)),location.hash="#/",Q()}function x(){let O=a.host===v()?.id,k=a.rematch_of?i("Accept th\
e rematch"):i("Accept the challenge");return s("div.row",null,a.seat===null&&(m()||u())&&s("button.primary",{onclick:b(w)},
m()?k:i("Join the table")),O&&u()&&s("button",{onclick:b(async()=>f(await E(`${o}/fill`,{})))},i("Fill up with bots")),(O||
m()||a.seat!==null)&&s("button.quiet",{onclick:b(T)},O?i("Cancel the table"):m()?i("Decline"):i("Leave")))}function P(){
return a.status==="started"?c()?s("p.loading",{role:"status"},i("The match is starting…")):gu(a):a.status==="open"?[(c()||
a.host===v()?.id)&&u()&&na(a),x(),!c()&&sa()]:[s("p.trouble",{role:"alert"},i("This table was cancelled.")," ",du[a.reason]),
s("a",{href:"#/"},i("Back to the hall"))]}return{title:()=>i("A table of {game}",{game:l}),view:()=>s("div.page.narrow",
null,s("section.panel.column.covered.slim",null,it(a.game),s("h1",null,a.rematch_of?i("{game}: a rematch",{game:l}):l),Zt(
a),P(),s("ol.benches",{"aria-label":i("Seats"),"aria-live":"polite"},a.seats.map(wu)),a.status==="open"&&s("small",null,
Fe(a.clock),a.random_seating&&[" ",i("The seats are drawn by lot at the start.")])),p())}}var sa=()=>Vt()&&s("small",null,
R("Have an account? {link}.",{link:s("a",{href:Wt()},y("request","Sign in"))}));function gu(e){return[s("p.caution",{role:"\
alert"},i("This table is full, and its match has started without you."),e.private&&[" ",i("It is private, so it cannot b\
e watched.")]),s("div.row",null,e.match_url&&!e.private&&s("a.button.primary",{href:I(e)},i("Watch")),s("a.button",{href:`\
#/games/${e.game}?with=friends`},i("Open a table of your own"))),sa()]}function wu(e,t,n){let o=e.player&&e.player===v()?.
id,r=e.open?i("Waiting…"):o?i("You"):"connected"in e&&[Jt(!0),i("Connected")];return s("li",{class:e.open&&"open"},Z(t,
W({seats:n})[t]),r&&s("small",null,r))}var ts=matchMedia("(prefers-color-scheme: dark)");function ra(){document.documentElement.dataset.theme=Y("theme")??"",d()}
var ia=()=>Y("theme")?Y("theme")==="dark":ts.matches;function yu(){let e=!ia();z("theme",e===ts.matches?null:e?"dark":"l\
ight"),ra()}document.documentElement.dataset.theme=Y("theme")??"";ts.addEventListener("change",ra);function aa(){let e=v(),
t=$.matches.filter(o=>o.your_turn&&!location.hash.includes(o.id)),n=(o,r,a)=>s("a",{href:o,class:a,"aria-current":location.
hash.startsWith(o)?"page":null},r);return s("header.beam",null,s("a.brand.abridged",{href:"#/","aria-label":i("meadhall:\
 the hall")},s("img",{src:"/client/icon.svg",alt:""}),s("span",null,"meadhall")),s("nav",{"aria-label":i("Main")},t.length>
0&&s("a.your-turn",{href:I(t[0])},y("short","Your turn")," ",s("b",null,t.length)),bu(),n("#/stats",[vu(),s("span",null,
i("Statistics"))],"to-statistics"),e?n("#/account",s("bdi",null,e.name||i("Account")),"abridged"):n(Wt(),y("heading","Si\
gn in")),Ps(),s("button.quiet",{"aria-label":i("Dark theme"),title:i("Light or dark"),"aria-pressed":ia(),onclick:yu},ku())))}
function bu(){let e=Ls(),t=e?i("People: {count} new",{count:e}):i("People");return s("a.to-people",{href:"#/people","ari\
a-label":t,title:t,"aria-current":location.hash==="#/people"?"page":null},s("svg",{viewBox:"0 0 22 20",width:22,height:20,
"aria-hidden":!0,fill:"currentColor"},s("circle",{cx:8,cy:6,r:3.6}),s("circle",{cx:16,cy:7,r:2.8}),s("path",{d:"M1 18a7 \
7 0 0 1 14 0zM16.5 18a8.5 8.5 0 0 0-2.3-6.2A5.2 5.2 0 0 1 21.5 18z"})),ve(e))}var vu=()=>s("svg",{viewBox:"0 0 20 20",width:20,
height:20,"aria-hidden":!0,fill:"currentColor"},s("path",{d:"M2 18v-7h4v7zM8 18V3h4v15zM14 18V7h4v11z"}));function ku(){
return s("svg",{viewBox:"0 0 20 20",width:20,height:20,"aria-hidden":!0,fill:"currentColor"},s("circle",{cx:10,cy:10,r:8,
fill:"none",stroke:"currentColor","stroke-width":2}),s("path",{d:"M10 2a8 8 0 0 1 0 16z"}))}var la=()=>s("footer",null,R(
"All that these pages do, they do through {api}.",{api:s("a",{href:"/docs",hreflang:"en"},i("the public API"))}));var xu=new Map(Object.entries({"":vr,account:Js,admin:async e=>(await import("./console-C4OJ7SET.js")).open(e),chats:tr,
email:or,games:fr,match:Di,notifications:Fi,people:Hi,players:Qi,queue:Ji,replay:Zi,"sign-in":xt,stats:ea,tables:oa})),ma={
title:()=>"",view:()=>s("p.loading",{role:"status"},i("One moment…"))},Su=["match_not_found","table_not_found","token_\
required"],ns=ma,ha=0,ca=new AbortController;async function os(){ca.abort();let{signal:e}=ca=new AbortController,[t,n]=location.
hash.slice(2).split("?"),[o,...r]=t.split("/"),a=r.every(l=>/^[\w-]*$/.test(l))&&xu.get(o);es(a?ma:ua(i("There is no suc\
h page.")));for(let l=1;a&&!e.aborted;l++)try{await ws();let c=await a({parts:r,query:new URLSearchParams(n),signal:e});
return e.aborted||es(c)}catch(c){if(e.aborted)return;let u=Yt(c),m=c instanceof B&&Su.includes(c.code);if(es(ua(Hn(c)?i(
"{trouble} Trying again…",{trouble:u}):u,m)),!Hn(c))return;await qt(cs(l,c.retryAfterS),e)}}function es(e){ns=e,ha+=1,
d()}function ua(e,t=!1){return{title:()=>"",view:()=>s("div.page.narrow",null,s("section.panel.column",null,s("h1",null,
i("This page cannot be shown")),s("p",{role:"alert"},e),s("div.row",null,s("a.button.primary",{href:"#/"},i("Back to the\
 hall")),t&&Vt()&&s("a.button",{href:Wt()},i("Sign in")),s("button",{onclick:()=>location.reload()},i("Reload")))))}}function _u(e){
scrollTo(0,0),(document.activeElement===document.body||document.activeElement?.closest(".beam"))&&e.focus({preventScroll:!0})}
function Tu(){return document.title=[ns.title(),"meadhall"].filter(Boolean).join(" · "),[aa(),Vs(),s("main",{key:ha,tabindex:-1,
mounted:_u},ns.view()),la(),hs(),ps()]}document.querySelector("meta[name=description]")?.setAttribute("content",i("Board\
 games with hidden information, against friends or bots."));addEventListener("hashchange",os);fs(e=>{eo(),Qn(),(e||v()&&
location.hash.startsWith("#/match/"))&&os()});eo();us(document.getElementById("app"),Tu);os().then(Os).then(Ye).then(Qn);
