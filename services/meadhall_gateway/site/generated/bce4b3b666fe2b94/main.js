import{$ as Xt,A as q,Aa as ee,B as Ge,Ba as ze,C as $,Ca as P,D as Or,Da as ht,E as zt,Ea as Ot,F as N,Fa as G,G as Mr,
Ga as Mt,H as g,Ha as Qe,I as Bt,Ia as Fr,J as C,Ja as Hr,K as A,Ka as V,L as Pr,La as z,M as Qt,Ma as qr,N as Nr,Na as pt,
O as v,Oa as Yr,P as W,Pa as Ht,Q as T,Qa as X,R as F,S as it,T as Jt,U as ve,V as Et,W as j,X as Q,Y as tt,Z as Cr,_ as k,
a as Qa,aa as Zt,b as r,ba as io,c as je,ca as Ir,d as Sr,da as Dt,e as _r,ea as Lr,f as Y,fa as ao,g as K,ga as U,ha as st,
i as wt,ia as et,j as Tr,ja as te,k as Er,ka as At,l as be,la as yt,m as s,ma as Rr,n as O,na as ke,o as b,oa as Ft,p as B,
pa as Ke,q as $t,qa as mt,r as Ar,ra as at,s as ct,sa as ot,ta as $r,u as Ue,ua as J,v as D,va as L,w as so,wa as bt,x as M,
xa as Br,y as d,ya as Dr,z as _,za as rt}from"./chunk-OYGGZKUB.js";var lo="/service-worker.js",Ja,co=null;addEventListener("beforeinstallprompt",e=>uo(e));addEventListener("appinstalled",
()=>uo(null));function uo(e){co=e,g()}var Je=()=>Ja??=Xa().catch(()=>null);async function Xa(){let e=navigator.serviceWorker;
if(!e)return null;e.addEventListener("message",({data:n})=>location.hash=n.goTo),e.startMessages();let t=window.trustedTypes?.
createPolicy("worker",{createScriptURL:()=>lo});return await e.register(t?.createScriptURL(lo)??lo),Er||Za().catch(()=>{}),
e.ready}async function Za(){let e={language:wt,title:s("No connection"),text:s("This page tries again by itself.")};await(await caches.
open("meadhall")).put("/offline-words",Response.json(e))}function Wr(){if(!co)return null;let e=async()=>{await co.prompt(),
uo(null)};return r("section.panel.column",null,r("h2",null,s("The hall as an app")),r("p.soft",null,s("It gets an icon a\
nd a window of its own.")),r("button",{onclick:v(e)},s("Install the app")))}var ho=null,mo=!1,xe=async e=>ho=await d("/v1/notices",{signal:e});function ne(){return!ho&&!mo&&xe().then(g,()=>setTimeout(
()=>mo=!1,5e3)),mo=!0,ho}function Vr(){let e=ne();return e&&!e.push_key&&!e.email?null:r("section.panel.column",null,r("\
h2",null,s("Notifications")),r("p.soft",null,s("Hear of your turn while the hall is closed.")),r("a.button",{href:"#/not\
ifications"},s("Choose how you are told")))}function Xe(){let e=Y("notices seen")?null:ne();return(e?.push_key||e?.email)&&
r("small",null,s("Hear of your turn while the hall is closed.")," ",r("a",{href:"#/notifications"},s("Choose how you are\
 told")))}var po="/v1/me/push-subscriptions",fo=async()=>"Notification"in window&&(await Je())?.pushManager||null;async function jr(e){
let t=await e.getSubscription();return t&&(await q(po)).find(({endpoint:n})=>n===t.endpoint)}async function Ze(){let e=await fo();
return e?Notification.permission==="denied"?"denied":await jr(e)?"on":"off":isSecureContext?"unsupported":"insecure"}async function Ur(e){
await Notification.requestPermission()==="granted"&&(await Kr(e),K("push",k()?.id))}async function Gr(){let e=await fo(),
t=e&&await jr(e);t&&await M("DELETE",`${po}/${t.id}`),K("push",null),await(await e?.getSubscription())?.unsubscribe()}async function go(){
let e=k();if(!(!e||Y("push")!==e.id||window.Notification?.permission!=="granted"))try{let{push_key:t}=await xe();t&&k()?.
id===e.id&&await Kr(t)}catch{}}async function Kr(e){let t=await fo();if(!t)return;let n=Uint8Array.from(atob(e.replaceAll(
"-","+").replaceAll("_","/")),l=>l.charCodeAt(0)),o=await t.getSubscription(),i=o?.options.applicationServerKey;i&&new Uint8Array(
i).join()!==n.join()&&await o.unsubscribe();let a=await t.subscribe({userVisibleOnly:!0,applicationServerKey:n});await _(
po,a.toJSON())}var tn=new Map;addEventListener("hashchange",()=>tn.clear());addEventListener("input",({target:e})=>{!e.name||e.type==="\
password"||!e.closest("main")||(tn.delete(e.name),tn.set(e.name,e.type==="checkbox"?e.checked:e.value))});async function zr(){
for(let[e,t]of Sr??[]){let o=[...document.getElementsByName(e)].find(i=>i.type!=="radio"||i.value===t);if(o){o.type==="r\
adio"||o.type==="checkbox"?o.checked=t!==!1:o.value=String(t);for(let i of["input","change"])o.dispatchEvent(new Event(i,
{bubbles:!0}));await null}}}async function tl(){let e=await j(s("Language"),()=>[Object.entries(Tr).map(([n,o])=>r("butt\
on",{name:"language",value:n,lang:n,translate:"no",class:n===wt&&"primary","aria-current":n===wt,autofocus:n===wt},o)),Q()]);
if(!e)return;K("language",e.language);let t=new URL(location.href);t.searchParams.delete("lang"),e.language!==wt&&_r(t,tn)}
var Qr=()=>r("button.quiet",{"aria-label":s("Language"),title:s("Language"),"aria-haspopup":"dialog",onclick:tl},r("svg",
{viewBox:"0 0 20 20",width:20,height:20,"aria-hidden":!0,fill:"none",stroke:"currentColor"},r("circle",{cx:10,cy:10,r:8,
"stroke-width":1.6}),r("path",{d:"M10 2c-5 4-5 12 0 16c5-4 5-12 0-16M2.5 7.3h15M2.5 12.7h15","stroke-width":1.3})));var Z={friends:[],chats:[]},Jr=(e,t)=>Mt(async()=>{let n=k()?.id,o=n?await q(t):[];n===k()?.id&&(Z[e]=o),g()}),vt=Jr("fr\
iends","/v1/me/friends"),kt=Jr("chats","/v1/me/chats?unread=true");function Xr(){Object.assign(Z,{friends:[],chats:[]})}
var qt=e=>Z.friends.find(t=>t.id===e),Zr=e=>Z.chats.find(t=>t.id===e)?.unread??0,ts=()=>Z.friends.filter(({status:e})=>e===
"asking").length+Z.chats.length;async function en(e,t){let n=t?.message?s("A moderator will see this message and those around it."):s("A moderator will \
see what you two have lately written to each other.");for(let o="";;){let i=await j(s("Report {name}",{name:e.name}),()=>[
T(s("What happened?"),r("textarea",{name:"reason",required:!0,maxlength:1e3,rows:3,autofocus:!0,value:o}),n),it("block",
s("Block this player too"),!1),Q(r("button.primary",null,s("Send the report")))]);if(!i)return!1;if(o=i.reason.trim(),!!o){
try{await _("/v1/reports",{player:e.id,reason:o,...t})}catch(a){A(a);continue}return C({text:s("Thank you. A moderator w\
ill look at it.")}),i.block&&await ns(e),!!i.block}}}async function es(e){let t=s("You two will no longer be paired, sha\
re a table, or see each other's messages. They get no notice, but may work it out from what is refused."),n=await tt(s("\
Block {name}?",{name:e.name}),t,s("Block"));return n&&await ns(e),n}async function ns(e){await M("PUT",`/v1/me/blocks/${e.
id}`),await Promise.all([vt(),kt()])}var el=1e3,nl=500,ol=40,Se=new Set,ft=class{messages=[];isThere=!1;#t=!1;#e="";#n=null;#o={};constructor(t,n,{isPolled:o=!1,
authorView:i}={}){this.id=t,this.signal=n,this.path=`/v1/chats/${t}`,this.authorView=i,this.catchUp=Mt(async()=>this.#s(
await q(this.#r(),{signal:n}))),Se.add(this),n.addEventListener("abort",()=>Se.delete(this)),document.addEventListener("\
visibilitychange",()=>this.#a(),{signal:n}),this.loaded=this.catchUp(),o&&this.loaded.then(()=>Qe(()=>this.#r(),n,({items:a})=>this.#s(
a)).catch(()=>{}))}get isInView(){return this.#t&&!document.hidden}bringIntoView(){this.#n?.parentElement?.scrollIntoView(
{block:"center"})}view(t){return this.#o.of!==this.messages&&(this.#o={of:this.messages,view:this.#c()}),r("div.chat",null,
this.#o.view,t?r("small",null,t):this.#m())}#r(){return N(`${this.path}/messages`,{after:this.messages.at(-1)?.id??"0"})}#s(t){
let n=this.#n,o=!n||n.scrollHeight-n.scrollTop-n.clientHeight<ol,i=t.filter(({id:a})=>a>(this.messages.at(-1)?.id??""));
i.length&&(this.messages=[...this.messages,...i].slice(-nl)),this.isThere=!0,this.#a(),i.length&&(o||i.at(-1)?.from===k()?.
id)?Bt(()=>this.#i()):g()}#i(){this.#n?.scrollTo(0,this.#n.scrollHeight)}#a(){let t=this.messages.at(-1)?.id;!t||t===this.#e||
!this.isInView||(this.#e=t,M("PUT",`${this.path}/read`,{message:t}).then(kt,()=>this.#e=""))}#l(t){this.#n=t,this.#i();let n=new IntersectionObserver(
o=>{this.#t=!!o.at(-1)?.isIntersecting,this.#a()},{threshold:.6});n.observe(t),this.signal.addEventListener("abort",()=>n.
disconnect())}#c(){return r("div.messages",{role:"log","aria-label":s("Messages"),tabindex:0,mounted:t=>this.#l(t)},this.
messages.length?this.messages.map(t=>this.#u(t)):r("small",null,s("Nobody has written yet.")))}#u(t){let n=t.from===k()?.
id,o=V(t.name),i=async()=>{await en({id:t.from,name:o},{message:t.id})&&(this.messages=this.messages.filter(({from:l})=>l!==
t.from))};return r("div.message",{key:t.id,class:n&&"own-message"},r("div.byline",null,r("a.abridged",{href:`#/players/${t.
from}`},this.authorView?.(t)||r("bdi",null,o)),r("time",{datetime:t.at},sl(t.at)),!n&&r("button.quiet",{"aria-label":s("\
Report this message"),title:s("Report this message"),onclick:v(i)},il())),r("p",{dir:"auto",translate:"no"},t.text))}#m(){
return r("form",{onsubmit:W(async({text:n},o)=>{if(!n.trim())return;await _(`${this.path}/messages`,{text:n}).catch(rl);
let i=o.elements.namedItem("text");i.value.startsWith(n)&&(i.value=i.value.slice(n.length)),this.catchUp()})},r("input",
{name:"text",dir:"auto",maxlength:el,autocomplete:"off",enterkeyhint:"send","aria-label":s("Your message"),placeholder:s(
"Your message")}),r("button",null,s("Send")))}};async function rl(e){if(!(e instanceof $&&e.code==="muted"))throw e;let n=new Date(
(await d("/v1/me")).muted_until).toLocaleString(be,{dateStyle:"medium",timeStyle:"short"});throw new $(e.status,e.code,s(
"A moderator has muted you until {until}.",{until:n}))}function sl(e){let t=new Date(e).toLocaleTimeString(be,{timeStyle:"\
short"});return new Date(e).toDateString()===new Date().toDateString()?t:`${mt(e)}, ${t}`}var il=()=>r("svg",{viewBox:"0\
 0 16 16",width:14,height:14,"aria-hidden":!0,fill:"none",stroke:"currentColor","stroke-width":1.5},r("path",{d:"M3 15V2\
h10l-2.5 3.5L13 9H3"}));var os=90;function rs(){vt(),kt();for(let e of Se)e.catchUp()}function ss(e){if(e.type==="chat_message")return al(e);let t=e.
type.startsWith("friend_");t&&vt(),e.type==="renamed"&&d("/v1/me").then(Dt,()=>{}),e.text&&C({text:e.text,href:t?"#/peop\
le":void 0,stays:!t})}function al({chat:e,message:t}){let n=[...Se].find(l=>l.id===e);if(n?.catchUp(),!t||n?.isInView)return;
kt();let o=[...t.text],i=o.length>os?`${o.slice(0,os).join("")}…`:t.text,a=s("{name}: {words}",{name:V(t.name),words:i});
C({text:a,href:n?location.hash:`#/chats/${e}`,onFollow:()=>n?.bringIntoView()})}var ll={id:"meadhall.moving",title:s("Making a move"),text:s("The bar under the board says what is asked. Touch somethin\
g with a coloured outline, or a button in the bar. Touch a dimmed thing to learn why it cannot be used, and ask for a hi\
nt if you are stuck."),when:({match:e})=>!!e.decision},wo="meadhall.other-side";async function nn(e,t){let n=await t.guide?.()??
{lessons:cl(e)},o={id:wo,title:s("The other side"),text:s("The other side plays quite differently, and has lessons of it\
s own."),when:({match:i,seat:a})=>!!i.result&&yo(n,a)!==void 0};return{...n,lessons:[...n.lessons,ll,o]}}var yo=({seats:e=[]},t)=>e[e.
indexOf(Number(t))+1],cl=e=>(e.how_to_play.length?e.how_to_play:[e.summary]).map((t,n)=>({id:`paragraph ${n}`,title:s("H\
ow to play"),text:t}));var ul={per_decision_s:7*86400},ml=25;async function _e(e,t){let n=J(e);await U();let o=location.hash,i=await nn(n,await import(`\
/client/games/${e}/board.js`)),{players:a=n.min_players,options:l}=i,c=t??i.seat??i.seats?.[0]??0,u=Array.from({length:a},
(p,f)=>f===c?"me":"bot:easy"),m=await _("/v1/tables",{game:e,seats:u,options:l,clock:ul,random_seating:!1,rated:!1,private:!0});
for(;m.status==="started"&&!m.match_url;)m=await d(`/v1/tables/${m.id}?wait=${ml}`);location.hash===o&&(location.hash=m.
match_url?`${P(m)}?guide`:ht(m))}var bo=()=>Y("played")??[],oe=e=>!bo().includes(e);function on(e){let t=e.map(({game:n})=>n);t.some(oe)&&K("played",[...new Set(
[...bo(),...t])])}var rn=e=>r("button",{class:oe(e)&&"primary",onclick:v(()=>_e(e))},s("Learn to play"));async function hl(){
let e=await j(s("Which game shall we teach you?"),()=>[ot.map(({id:t,name:n,summary:o})=>r("button.game-choice",{name:"g\
ame",value:t},r("strong",null,n),r("small",null,o))),Q()]);e&&await _e(e.game)}var is=()=>!bo().length&&r("button.learn",
{"aria-haspopup":"dialog",onclick:v(hl)},s("Learn to play"));var Yt=e=>e.length>1&&e.every(t=>t===1),vo=(e,t)=>e.some((n,o)=>o!==t&&n===e[t]);function sn(e,t){if(!e)return s("Called\
 off");if(Yt(e))return b("result","Draw");if(e[t]===1)return vo(e,t)?s("Shared win"):s("Won");if(e.length===2)return s("\
Lost");let n=At(e[t]);return vo(e,t)?s("Joint {place}",{place:n}):n}function as(e,t){return e?Yt(e)?s("Your match has en\
ded in a draw."):e[t]===1?vo(e,t)?s("You share the win."):s("You have won your match."):e.length===2?s("You have lost yo\
ur match."):s("You have finished your match in place {place} of {seats}.",{place:e[t],seats:e.length}):s("Your match was\
 called off.")}var pl=["match_found","deadline_near","match_ended","rematch_offered","challenge_received","rival_away","match_annulled",
"tournament_started","tournament_bye","tournament_dropped","tournament_ended","table_cancelled","ticket_lapsed"],R={matches:[],
tables:[],tickets:[]},an=new AbortController;function ko(){if(an.abort(),an=new AbortController,Object.assign(R,{matches:[],
tables:[],tickets:[]}),Xr(),!k())return;let{signal:e}=an,t=Ue.followEvents(fl,{signal:e,isInBackground:()=>document.hidden||
!document.hasFocus()});t.subscribe(({connection:n,error:o})=>{n==="live"&&ls(),n==="failed"&&o instanceof $&&o.code==="b\
anned"&&C({text:o.detail,stays:!0})}),Ge(t,e),addEventListener("focus",ls,{signal:e}),nt()}function ls(){nt(),rs()}function fl(e){
if(!e.game&&e.type!=="events_missed")return ss(e);nt();let t=[e.match,e.table,e.ticket,e.tournament].some(cs),n=e.type===
"match_found";n&&e.live&&cs(e.tournament)&&(location.hash=P(e));let o=n&&e.table&&!R.tables.some(({id:i})=>i===e.table);
if(pl.includes(e.type)&&!t&&!o){let i=dl(e),a=e.type==="match_ended"?as(e.result.ranks,e.seat):e.text,l=n&&e.live;C({text:s(
"{game}: {news}",{game:L(e.game),news:a}),href:i,stays:l})}}var cs=e=>e&&location.hash.includes(e);function dl(e){return e.
match_url?P(e):e.tournament?`#/tournaments/${e.tournament}`:e.table&&`#/tables/${e.table}`}async function ln(){let[e,t]=await Promise.
all(["/v1/me/tables","/v1/queue"].map(n=>q(n)));await Promise.allSettled([...e.map(({id:n})=>_(`/v1/tables/${n}/leave`)),
...t.map(({id:n})=>M("DELETE",`/v1/queue/${n}`))])}var nt=Mt(async()=>{if(!k())return;let{signal:e}=an,[t,n,o]=await Promise.
all(["/v1/me/matches","/v1/me/tables","/v1/queue"].map(i=>q(i,{signal:e})));Object.assign(R,{matches:t,tables:n,tickets:o}),
on(t),g()});async function xo({id:e}){let t=await M("DELETE",`/v1/queue/${e}`);return R.tickets=R.tickets.filter(n=>n.id!==e),nt(),t.
status==="matched"&&C({text:s("Too late to stop: a match had just been found.")}),t}function us(){let e=R.tickets.filter(
({id:t})=>!location.hash.includes(t));return r("div.searches",{"aria-live":"polite"},e.map(t=>r("p",{key:t.id},r("a",{href:`\
#/queue/${t.id}`},s("Still looking for a match of {game}…",{game:L(t.game)})),r("button",{onclick:v(()=>xo(t))},s("Sto\
p looking")))))}var ms=8,So=()=>[Et(s("New password"),"password","new-password",{minlength:ms,placeholder:s("8 characters or more")}),r(
"button.primary",null,s("Save the password"))];function hs({username:e,guest:t},n){function o(l,c,...u){let h=W(async(m,p)=>{
await n({username:e??"",...m},c);for(let f of p.querySelectorAll("input"))f.type==="password"&&(f.value="")});return r("\
form.panel.column",{key:l,onsubmit:h},u)}let i=s("Your password is saved."),a=So();if(t){let l=ne()?.email?s("Only this \
browser knows you. Add a password to sign in elsewhere. Only a confirmed e-mail address can reset it."):s("Only this bro\
wser knows you. Add a password to sign in elsewhere. It cannot be reset, so keep it safe."),c=r("h2",null,s("Play on oth\
er devices"));return o("password",i,c,r("p.soft",null,l),ve(),a)}return e?[o("username",s("Your username is saved."),r("\
h2",null,s("Change your username")),r("p.soft",null,s("You sign in with it, and nobody else sees it. Your devices stay s\
igned in.")),ve(e),Et(s("Your password"),"password","current-password",{minlength:ms}),r("button",null,s("Save the usern\
ame"))),o("password",i,r("h2",null,s("Change your password")),r("p.soft",null,s("A new password signs your other devices\
 out.")),Et(s("Current password"),"current_password","current-password"),a)]:null}function ps(e){function t({target:n}){M("PATCH","/v1/me",{hide_presence:n.checked}).catch(o=>{n.checked=!n.checked,A(o)})}
return r("section.panel.column",null,r("h2",null,s("Privacy")),r("p",null,B("Friends find you by searching for {name}.",
{name:r("strong",null,r("bdi",null,e.name),` ${e.tag}`)})),r("label.tick",null,r("input",{type:"checkbox",checked:e.hide_presence,
onchange:t}),s("Hide from everybody that I am online")),r("button",{onclick:v(gl)},s("Download all my data")))}async function gl(){
let e=new Blob([JSON.stringify(await d("/v1/me/export"),null,2)],{type:"application/json"}),t=Object.assign(document.createElement(
"a"),{href:URL.createObjectURL(e),download:"meadhall.json"});t.click(),setTimeout(()=>URL.revokeObjectURL(t.href),6e4)}var _o=86400,wl=7,[ds,gs]=["/v1/me/away","/v1/me/auto-play"];async function ws(e){let[t,{auto_play:n}]=await Promise.all(
[d(ds,{signal:e}),d(gs,{signal:e})]),o=[yl(t),vl(n)];return()=>o.map(i=>i())}var fs=e=>Math.floor(D()/6e4)*6e4+e*_o*1e3;
function yl(e){let t=Math.min(wl,Math.max(1,Math.floor(e.left_s/_o)));async function n(a,l){e=await M(a,ds,l),nt()}function o(){
let a=e.until?Math.max(0,Date.parse(e.until)-D())/1e3:0,l=Math.floor((e.left_s+a)/_o),c=u=>{t=Number(u.target.value),g()};
return l>0&&r("form.column",{onsubmit:W(()=>n("PUT",{until:new Date(fs(t)).toISOString()}))},T(s("Days away, from now"),
r("input",{type:"number",min:1,max:l,required:!0,value:t||"",oninput:c}),t>=1&&t<=l&&s("Away until {time}",{time:at(fs(t))})),
r("button",null,e.until?s("Change the return"):s("Take time away")))}let i=()=>({left:yt(e.left_s,2),whole:yt(e.allowance_s,
2)});return()=>!!(e.allowance_s||e.until)&&r("section.panel.column",null,r("h2",null,s("Time away")),r("p",null,s("While\
 you are away your clock stands still in slow matches, and your rivals see until when.")),e.until&&[r("p",{role:"status"},
r("strong",null,s("You are away until {time}",{time:at(e.until)}))),r("button.primary",{onclick:v(()=>n("DELETE"))},s("C\
ome back now"))],bl(e.unpaused),o(),r("small",null,s("Left: {left}, of {whole} in any twelve months. If you come back ea\
rly, you keep the rest.",i())))}function bl(e){let t=R.matches.filter(({id:n})=>e.includes(n));return t.length>0&&r("div\
.caution.column",null,O("Time away does not stop your clock in this match:","Time away does not stop your clock in these\
 matches:",{count:t.length}),t.map(n=>r("a",{key:n.id,href:P(n)},L(n.game))))}function vl(e){function t({target:n}){M(n.
checked?"PUT":"DELETE",gs).catch(o=>{n.checked=!n.checked,A(o)})}return()=>r("section.panel.column",null,r("h2",null,s("\
When you have no choice")),r("label.tick",null,r("input",{type:"checkbox",checked:e,onchange:t}),s("In slow matches, pla\
y my only possible action for me")),r("small",null,s("This gives something away. An answer that comes at once tells your\
 rivals that you had no choice, such as no card to defend with. One that does not come tells them that you have a choice\
.")))}async function To(e,t,n){let o=/Mobi/.test(navigator.userAgent)?"A phone":"A computer",i=await _("/v1/tokens",{...e,label:o});
k()?.guest&&await ln(),n.aborted||location.replace(t),Lr(i)}async function Pt({query:e,signal:t}){let n=`#/${e.get("then")??
""}`;k()&&Dt(await d("/v1/me",{signal:t}));let o=()=>r("div.page.narrow",null,r("form.panel.column",{onsubmit:W(i=>To(i,
n,t))},r("h1",null,b("heading","Sign in")),kl(),ve(),Et(s("Password"),"password","current-password"),r("button.primary",
null,s("Sign in")),ne()?.email&&r("p",null,r("a",{href:"#/email/forgot"},s("Forgot your password?"))),!k()&&r("p.soft",null,
B("New here? {link}. You can add a password later.",{link:r("a",{href:n},e.has("then")?s("Go on as a guest"):s("Just pic\
k a game"))}))));return Xt()||location.replace(n),{title:()=>b("heading","Sign in"),view:o}}function kl(){let e=k();if(!e?.
guest)return null;let t=R.matches.filter(n=>!n.has_left).length;return r("div.column.caution",null,r("p",null,B("You are\
 here as the guest {name}. The guest's matches and ratings do not move to your account. This browser returns to them whe\
n you sign out.",{name:r("bdi",null,e.name)})),t>0&&r("strong",null,O("The clock goes on in the guest's {count} running \
match.","The clocks go on in the guest's {count} running matches.",{count:t})),R.tables.length+R.tickets.length>0&&r("p",
null,s("The guest leaves all open tables, and stops looking for matches.")))}var xl=new Map([["A phone",s("A phone")],["A computer",s("A computer")]]);async function ys(e){if(!k())return Pt(e);let{
signal:t}=e,[n,o]=await Promise.all([d("/v1/me",{signal:t}),q("/v1/tokens",{signal:t})]),i=await ws(t);async function a(m){
n=await M("PATCH","/v1/me",m),Dt(n),C({text:s("Your name is saved.")})}async function l(m,p){let f=await q("/v1/tokens");
n=await M("PUT","/v1/me/password",m),Dt(n),o=await q("/v1/tokens");let w=o.length<f.length;C({text:w?`${p} ${s("Your oth\
er devices are signed out.")}`:p})}async function c(m){let p=s("You have no password, so you could never come back to yo\
ur matches and ratings.");if(m.current&&n.guest){if(!await tt(s("Sign out for good?"),p,s("Sign out")))return;await ln()}
await M("DELETE",`/v1/tokens/${m.id}`),o=o.filter(f=>f!==m),m.current&&ao()}async function u(){let m=s("You resign your \
running matches, your name is taken off all the others, and your messages are erased. This cannot be undone.");await tt(
s("Delete your account?"),m,s("Delete it"))&&(await M("DELETE","/v1/me"),ao())}return{title:()=>s("Your account"),view:()=>r(
"div.page.narrow",null,r("header",null,r("h1",null,s("Your account")),r("a",{href:`#/players/${n.id}`},s("Your ratings a\
nd history"))),n.guest&&r("p",null,B("You are here as a guest. Already have an account? {link}.",{link:r("a",{href:"#/si\
gn-in"},b("request","Sign in"))})),r("form.panel.column",{onsubmit:W(a)},T(s("The name that others see"),Jt({value:n.name})),
r("button",null,s("Save the name"))),Vr(),hs(n,l),i(),ps(n),r("section.panel.column",null,r("h2",null,s("Where you are s\
igned in")),r("ul.benches",null,o.map(m=>r("li",{key:m.id},r("span",null,m.current?s("This browser"):xl.get(m.label)??(m.
label||s("Another device")),r("br"),r("small",null,s("since {day}",{day:mt(m.created_at)}))),r("button",{onclick:v(()=>c(
m))},s("Sign out")))))),r("button.danger",{onclick:v(u)},s("Delete the account")))}}async function bs(e,t){await U(),await M(e,`/v1/me/friends/${t.id}`),await vt()}function re(e){let[t,n]=["PUT","DELETE"].
map(o=>({onclick:v(()=>bs(o,e))}));switch(qt(e.id)?.status){case"friends":return r("a.button",{href:`#/chats/${e.id}`},b(
"verb","Write"),Ee(Zr(e.id)));case"asking":return[r("button.primary",t,s("Accept as a friend")),r("button.quiet",n,s("De\
cline"))];case"asked":return r("button.quiet",n,s("Withdraw the request"));default:return r("button",t,s("Add as a frien\
d"))}}function Te(e){async function t(){let n=await j(s("Challenge {name} to which game?",{name:e.name}),()=>[ot.map(o=>r(
"button.game-choice",{name:"game",value:o.id},o.name,r("small",null,ee(o)))),Q()]);n&&(location.hash=`#/games/${n.game}?\
with=friends&against=${e.id}`)}return r("button",{onclick:v(t)},b("verb","Challenge"))}var Ao=e=>M("DELETE",`/v1/me/bloc\
ks/${e.id}`);function vs(e,t,n){let o=!1;k()&&q("/v1/me/blocks",{signal:t}).then(u=>o=u.some(({id:h})=>h===e.id)).then(g,
()=>{});async function i(){let u=s("You can no longer write to each other. They are not told.");await tt(s("End your fri\
endship with {name}?",{name:e.name}),u,s("End the friendship"))&&await bs("DELETE",e)}let a=v(()=>Ao(e).then(()=>o=!1)),
l=v(async()=>o=await es(e)),c=v(async()=>o=await en(e,n)||o);return()=>r("div.row",null,o?r("button",{onclick:a},s("Lift\
 the block")):[re(e),Te(e)],qt(e.id)?.status==="friends"&&r("button.quiet",{onclick:v(i)},s("End the friendship")),k()&&
[!o&&r("button.quiet",{onclick:l},s("Block")),r("button.quiet",{onclick:c},b("verb","Report"))])}var Ee=e=>e>0&&r("span.\
tag.urgent.count",null,e),se=(e,t)=>r("span.presence",{class:e&&"there",role:t&&"img","aria-label":t,title:t});async function ks(e){if(!k())return Pt(e);let{parts:t,signal:n}=e,[o]=t,{title:i,href:a,isPolled:l}=await Sl(o,n),c=new ft(
o,n,{isPolled:l});await Promise.all([c.loaded,vt()]),c.isThere||await d(`${c.path}/messages`,{signal:n});let u=o.startsWith(
"p-");return{title:()=>i,view:()=>{let h=qt(o)?.status==="friends";return r("div.page.narrow",null,r("section.panel.colu\
mn.chat-page",null,r("header.row.apart",null,r("h1",null,a?r("a",{href:a},r("bdi",null,i)):i),h&&Te({id:o,name:i})),c.view(
u&&!h?s("Only friends can write to each other."):null)),r("a",{href:"#/people"},s("All your friends and chats")))}}}async function Sl(e,t){
if(e.startsWith("p-"))return{title:V((await d(`/v1/players/${e}`,{signal:t})).name),href:`#/players/${e}`};if(e.startsWith(
"t-")){let o=await d(`/v1/tables/${e}`,{signal:t});return{title:L(o.game),href:ht(o)}}if(e.startsWith("n-"))return{title:(await d(
`/v1/tournaments/${e}`,{signal:t})).name,href:`#/tournaments/${e}`,isPolled:!0};let n=await d(`/v1/me/matches/${e}`,{signal:t}).
catch(()=>null);return n?{title:L(n.game),href:P(n)}:{title:s("Spectators' chat"),isPolled:!0}}var Oo=(e="")=>T(s("E-mail address"),r("input",{name:"address",inputmode:"email",autocomplete:"email",autocapitalize:"no\
ne",spellcheck:"false",required:!0,maxlength:254,value:e})),Mo=e=>W(async(t,n)=>{try{await e(t,n)}catch(o){if(!(o instanceof
$&&o.code==="invalid_request"&&"address"in t))throw o;C({text:s("That is not an e-mail address."),isError:!0})}});function xs({
address:e,verified:t},n,o){let i=Mo(async(c,u)=>{let h=await M("PUT","/v1/me/email",c);n&&(u.current_password.value=""),
o(h),C({text:h.verified?s("Your address is confirmed."):s("A link is on its way to you.")})}),a=async()=>{await M("DELET\
E","/v1/me/email"),o({address:null,verified:!1})},l=()=>B("Open the link that was sent to {address}. If none has come, s\
ave the address again.",{address:r("strong",null,e)});return r("form.panel.column",{onsubmit:i},r("h2",null,s("By e-mail")),
r("p.soft",null,s("No other player sees your address. With it you can also reset a forgotten password.")),e&&(t?r("p",null,
s("Your address is confirmed.")):r("p.caution",null,l())),Oo(e??""),n&&Et(s("Your password"),"current_password","current\
-password"),r("div.row",null,r("button",{class:!e&&"primary"},s("Save the address")),e&&r("button",{type:"button",onclick:v(
a)},s("Remove the address"))))}var Ss=["#/notifications",s("Choose how you are told")],Po={forgot:{title:s("Forgot your password?"),about:s("If your ac\
count has a confirmed e-mail address, you can get a link to choose a new password."),fields:()=>[Oo(),r("button.primary",
null,s("Send me a link"))],async act(e,t){return await _("/v1/email/reset-link",t),s("If that address belongs to an acco\
unt, a link is on its way. Look in your spam folder too.")},next:["#/sign-in",s("Sign in")]},reset:{title:s("Choose a ne\
w password"),about:s("A new password signs your other devices out."),fields:So,async act(e,{password:t},n){let{username:o}=await _(
"/v1/email/reset",{token:e,password:t});return await To({username:o,password:t},"#/account",n),C({text:s("Your password \
is saved.")}),s("Your password is saved.")},next:["#/email/forgot",s("Ask for a new link")]},verify:{title:s("Confirm yo\
ur address"),about:s("Confirm it only if you gave it for your own account."),fields:()=>r("button.primary",null,s("Confi\
rm the address")),async act(e){return await _("/v1/email/verify",{token:e}),s("Your address is confirmed.")},next:Ss},unsubscribe:{
title:s("No more e-mail"),about:s("Your address stays, so that you can still reset your password."),fields:()=>r("button\
.primary",null,s("Stop all notices by e-mail")),async act(e){return await _(N("/v1/email/unsubscribe",{token:e})),s("You\
 will get no more notices by e-mail.")},next:Ss}};async function _s({parts:[e],query:t,signal:n}){let o=Object.hasOwn(Po,
e)?Po[e]:Po.forgot,i="",a=Mo(async c=>{try{i=await o.act(t.get("token")?.slice(0,200)||"-",c,n)}catch(u){if(u.code!=="li\
nk_void")throw u;i=Qt(u)}});return{title:()=>o.title,view:()=>r("div.page.narrow",null,r("form.panel.column",{onsubmit:a},
r("h1",null,o.title),r("p",{role:"status"},i||o.about),i?r("a.button",{href:o.next[0]},o.next[1]):o.fields()))}}var xt=[{per_decision_s:60},{bank_s:300,increment_s:5},{bank_s:900,increment_s:10},{bank_s:3600,increment_s:15},{per_decision_s:86400},
{per_decision_s:259200},{per_turn_s:86400},{per_turn_s:259200}],[cn,Lo]=[xt[2],xt[7]],Co="own",Io="own turn",_l=xt.slice(
0,4),No=3650*86400,Ts=e=>_l.includes(xt[Number(e)]);function Ae(e,{allowsAway:t=!0}={}){let n=String(xt.indexOf(e)),o=a=>{
n=a.target.value,g()},i=xt.map((a,l)=>[l,Ft(a)]);return()=>[T(s("Clock"),F({name:"clock",value:n,onchange:o},[...i,[Io,s(
"Hours a turn…")],[Co,s("Another…")]]),n in xt&&Ke(xt[Number(n)])),n===Io&&T(s("Hours for each turn"),r("input",{name:"\
hours",type:"number",min:1,max:No/3600,required:!0,value:12})),n===Co&&r("div.fields",null,T(s("Minutes each"),r("input",
{name:"minutes",type:"number",min:1,max:No/60,required:!0,value:10})),T(s("Seconds added a decision"),r("input",{name:"i\
ncrement",type:"number",min:0,max:No,required:!0,value:5}))),it("allow_undo",s("Moves can be taken back"),!0),!Ts(n)&&it(
"allow_away",s("Players may take time away"),t)]}function Tl({clock:e,minutes:t,increment:n,hours:o}){return e===Io?{per_turn_s:Number(
o)*3600}:e===Co?{bank_s:Number(t)*60,increment_s:Number(n)}:xt[Number(e)]}var un=e=>({clock:Tl(e),...!e.allow_undo&&{allow_undo:!1},
...!e.allow_away&&!Ts(e.clock)&&{allow_away:!1}});var El=12,Al={ms:1e3,s:1};function Ro(e,t){let n=ot.find(({id:h})=>h===e)?.options[t]??{},[o,i]=[bt(e).options?.[t],bt(e).
choices?.[t]??{}],[,a,l]=!o&&n.type==="integer"&&/^(.+)_(ms|s)$/.exec(t)||[],c=Al[n["x-unit"]??l],u=Ol(n,i,!!c);return{key:t,
name:o??st(a??t),schema:n,choices:i,values:u,perSecond:c}}var Oe=e=>e.anyOf??[e];function Ol(e,t,n){let o=Object.keys(t);
if(e["x-all-labelled"]&&o.length)return o.map(a=>$o(e,a));let i=Oe(e).map(({enum:a,type:l,minimum:c,maximum:u})=>{if(a)return a;
if(l==="boolean")return[!0,!1];if(l==="null")return[null];let h=u-c+1;return l==="integer"&&h<=(n?1:El)?Array.from({length:h},
(p,f)=>c+f):null});return i.includes(null)?null:i.flat()}function $o(e,t){return e.type==="string"&&!e.enum?t:Oe(e).some(
({type:o})=>o==="array")&&!Oe(e).some(o=>o.enum?.includes(t))?t.split(/[\s,]+/).map(Es):Es(t)}function Es(e){try{return JSON.
parse(e)}catch{return e}}var Bo=({values:e,schema:t},n)=>e?.length!==1&&!Object.entries(t["x-unless"]??{}).some(([o,i])=>n[o]===
i);function mn(e,t){let{choices:n,perSecond:o}=e;return Object.hasOwn(n,String(t))?n[String(t)]:Array.isArray(t)?t.map(i=>mn(
e,i)).join(", "):typeof t=="number"?o?s("{seconds} s",{seconds:t/o}):et(t):typeof t=="boolean"?t?s("Yes"):s("No"):t===null?
s("Automatic"):st(String(t))}var hn=(e,t)=>Object.entries(t).flatMap(([n,o])=>{let i=Ro(e,n),a=s("{option}: {value}",{option:i.
name,value:mn(i,o)});return Bo(i,t)?[a]:[]});var Do=e=>Object.keys(e.options).map(t=>Ro(e.id,t)),Fo=({key:e})=>`option ${e}`;function Me(e){let t=Do(e),n=Object.fromEntries(
t.map(({key:i,schema:a})=>[i,a.default]));function o(i){let a=As(i)?.map((u,h)=>h%2?r("em",null,u):u);if(!i.values){let u=i.
perSecond?s("{option}, in seconds",{option:i.name}):i.name;return T(u,Ml(i),a)}let l=u=>{n[i.key]=JSON.parse(u.target.value),
g()},c=F({name:Fo(i),value:JSON.stringify(i.schema.default),onchange:l},i.values.map(u=>[JSON.stringify(u),mn(i,u)]));return T(
i.name,c,a)}return()=>t.map(i=>Bo(i,n)&&o(i))}var As=({schema:e,choices:t})=>e.description?.split("`").map((n,o)=>o%2?t[n]??
n:n);function Ml(e){let{schema:t,choices:n,perSecond:o}=e,i=Fo(e);if(t.type==="integer"){let c=p=>p&&p/(o??1),[u,h,m]=[t.
minimum,t.maximum,t.default].map(c);return r("input",{name:i,type:"number",min:u,max:h,value:m,step:Number(o)>1&&"any"})}
let[a,l]=[i.replace(" ","-"),[t.default].flat().join(", ")];return[r("input",{name:i,type:"text",list:a,value:n[l]??l}),
r("datalist",{id:a},Object.values(n).map(c=>r("option",{value:c})))]}function Pe(e,t){let n=Do(e).map(o=>[o.key,Pl(o,t[Fo(
o)]?.trim())]);return Object.fromEntries(n.filter(([,o])=>o!==void 0))}function Pl({schema:e,choices:t,values:n,perSecond:o},i){
if(n?.length===1)return n[0];if(i)return n?JSON.parse(i):e.type==="integer"?Math.round(Number(i)*(o??1)):$o(e,Object.keys(
t).find(a=>Cl(t[a],i))??i)}function pn(e,t,n){if(!(e instanceof $&&e.code==="bad_setup"))return e;let o=Pe(t,n),i=Do(t).
filter(({key:u,values:h,schema:m})=>!h&&u in o&&`${o[u]}`!=`${m.default}`),a=i.find(({key:u})=>e.detail.split(/\W+/).includes(
u))??i[0];if(!a)return e;let l=[...Oe(a.schema).flatMap(u=>Nl(u,a.perSecond??1)),...Object.values(a.choices).map(u=>s("“\
{words}”",{words:u}))],c=[s("Check “{field}”.",{field:a.name}),As(a)?.join(""),l.length>0&&s("You can enter {allow\
ed}.",{allowed:Ar(l)})];return new $(e.status,"bad_option",c.filter(Boolean).join(" "))}function Nl(e,t){let{minimum:n,maximum:o}=e.
prefixItems?.[0]??e;if(n===void 0||o===void 0)return[];let[i,a,l]=[e.prefixItems?.length??1,n/t,o/t];return[O("{count} n\
umber from {least} to {most}","{count} numbers from {least} to {most}",{count:i,least:a,most:l})]}var Cl=(e,t)=>e.localeCompare(
t,be,{sensitivity:"base"})===0;var ie={bots:{name:s("Bots"),verb:s("Start the match"),clock:Lo,about:s("The match starts at once.")},friends:{name:s("F\
riends"),verb:s("Open the table"),clock:Lo,about:s("Challenge a friend, or get a link to send round. The match starts wh\
en the table is full.")},queue:{name:s("Quick match"),verb:s("Find a match"),clock:cn,about:s("A rated match against who\
ever else wants the same terms.")}},Os=30,Ms=e=>e.startsWith("p-"),fn=e=>e.bots.map(t=>[`bot:${t}`,Hr(t)]);function Il(e){
let t=Z.friends.filter(({status:n})=>n==="friends");return[...e&&!t.some(({id:n})=>n===e.id)?[e]:[],...t].map(({id:n,name:o})=>[
n,o])}async function Wt(e){await U(),location.hash=ht(await _("/v1/tables",e)),nt()}function Ps(e,t,n){let o=Object.keys(
ie),i=o.find(w=>w===t)??"bots",a=e.min_players,l=Ae(ie[i].clock),c=Me(e),u=w=>x=>{w(x.target.value),g()};async function h(w){
let x={game:e.id,options:Pe(e,w),...un(w)};if(i==="queue"){await U();let y=await _("/v1/queue",{...x,players:a,...w.bots&&
{bots_after_s:Os}});location.hash=y.match_url?P(y):`#/queue/${y.id}`,nt()}else{let y=Array.from({length:a-1},(I,S)=>w[`o\
ther ${S}`]),E=y.toSpliced(Number(w.seat),0,"me");if(new Set(y.filter(Ms)).size<y.filter(Ms).length)return C({text:s("A \
player may take only one seat."),isError:!0});await Wt({...x,seats:E,random_seating:w.seat==="",rated:"rated"in w,private:"\
private"in w})}}function m(){let w=Array.from({length:a},(y,E)=>E),x=i==="bots"?fn(e):[["open",s("A person")],...Il(n),...fn(
e)];return[T(s("Your seat"),F({name:"seat"},[["",s("Drawn by lot")],...w.map(y=>[y,Dr(e.id,y)])])),w.slice(1).map(y=>T(a>
2?s("Rival {number}",{number:y}):s("Rival"),F({key:i,name:`other ${y-1}`,value:i==="bots"?"bot:easy":y===1&&n?.id||"open"},
x)))]}let p=u(w=>{i=w,l=Ae(ie[i].clock),history.replaceState(null,"",`#/games/${e.id}?with=${i}`)}),f=Array.from({length:e.
max_players-e.min_players+1},(w,x)=>e.min_players+x);return()=>r("form.panel.column",{onsubmit:W(w=>h(w).catch(x=>Promise.
reject(pn(x,e,w))))},r("h2",null,s("Play")),r("div.tabs",{role:"radiogroup","aria-label":s("Against whom")},o.map(w=>r("\
label",null,r("input",{type:"radio",name:"mode",value:w,checked:w===i,onchange:p}),ie[w].name))),r("p.soft",null,ie[i].about),
(f.length>1||i!=="queue")&&r("div.fields",null,f.length>1&&T(s("Players"),F({name:"players",onchange:u(w=>a=Number(w))},
f.map(w=>[w,String(w)]))),i!=="queue"&&m()),l(),c(),i==="queue"?it("bots",O("Let bots fill the seats after {count} secon\
d","Let bots fill the seats after {count} seconds",{count:Os}),!0):[it("rated",s("Rated: the result changes your rating"),
!1),it("private",s("Private: unlisted, and nobody can watch"),!1)],r("button.primary",null,ie[i].verb))}async function Ns({parts:[e],query:t,signal:n}){let o=J(e),i=t.get("against"),a=i?await d(`/v1/players/${encodeURIComponent(
i)}`,{signal:n}):null,l=Ps(o,t.get("with"),a);return{title:()=>o.name,view:()=>r("div.page",null,r("header",null,r("h1",
null,o.name),r("p.soft",null,o.designers.length>0&&[s("By {designers}",{designers:o.designers})," · "],r("span.unbroken",
null,ee(o)))),r("section.panel.row.apart.learning",{class:oe(e)&&"first-time"},r("p",null,s("New to this game? A guided \
match against bots explains each step as it comes.")),rn(e)),r("div.halves",null,l(),r("section.panel.column.covered",null,
rt(e),r("h2",null,s("How to play")),ze(o),r("a",{href:`#/stats/${e}`},s("Leaderboard and statistics")),r("a",{href:`#/to\
urnaments/new?game=${e}`},s("Host a tournament")))))}}function Ho(e,t,n,o){return r("li",{key:e.id},r("a",{href:t},rt(e.game),r("span.what",null,r("strong",null,L(e.game)),r(
"small",null,n)),o))}var dt=(e,t)=>e.length?r("ul.rows",null,e):r("p.soft",null,t);function Cs({seats:e,seat:t}){let n=z(
{seats:e}).filter((o,i)=>i!==t);return t===null?$t(n):s("With {others}",{others:n})}function dn(e){if(!e.your_turn)return Ho(
e,P(e),Cs(e),r("span.tag",null,Ll(e)));let t=e.deadline&&Rr((Date.parse(e.deadline)-D())/1e3),n=t&&r("b",null,s("{time} \
left",{time:t}));return Ho(e,P(e),[Cs(e),n],r("span.tag.urgent",null,b("short","Your turn")))}function Ll({result:e,seat:t,
has_left:n}){return t===null?s("Watch"):e?sn(e.ranks,t):n?s("You left"):s("Waiting")}function qo(e){let t=e.seats,n=$t(z(
e).filter((l,c)=>!t[c].open)),o=t.filter(l=>l.open&&!l.name).length,i=e.seats.some(l=>l.reserved_for&&l.reserved_for===k()?.
id),a=o&&!i?O("{count} free seat","{count} free seats",{count:o}):b("noun","Challenge");return Ho(e,`#/tables/${e.id}`,[
n,Ft(e.clock),e.rated&&s("rated"),...Is(e)].filter(Boolean).join(" · "),r("span.tag",{class:i&&"urgent"},e.rematch_of?s(
"Rematch"):a))}var Is=({allow_undo:e,allow_away:t,live:n})=>[e===!1&&s("No undo"),t===!1&&!n&&s("No time away")];function Nt(e){
let t=hn(e.game,e.options),n=[Ft(e.clock),e.rated?s("Rated"):s("Unrated"),e.private&&s("Private"),...Is(e),...t];return r(
"div.row.terms",null,n.map(o=>o&&r("span.tag",null,o)))}var Rl=40,Ls=()=>Array.isArray(Y("bookmarks"))?Y("bookmarks"):[],Yo=({id:e,seat:t})=>`${e} ${t}`,Wo=e=>Ls().find(([t])=>t===
Yo(e))?.[1];function Rs(e,t){let n=Ls().filter(([o])=>o!==Yo(e));K("bookmarks",[...n.slice(1-Rl),[Yo(e),t]])}var Vo=e=>Wo(
e)?.sawEnd===!1;var Ct={swiss:{name:s("Swiss"),about:s("Everybody plays every round, against others with a like score.")},round_robin:{name:s(
"Round robin"),about:s("Everybody meets everybody. For up to 32 players.")},knockout:{name:s("Knockout"),about:s("The be\
tter half of each table goes on, up to a final.")},arena:{name:s("Arena"),about:s("For a set time, whoever has finished \
a match gets the next.")}},Ne={eliminated:s("Knocked out"),withdrawn:b("player","Withdrawn"),absent:s("Did not come"),removed:b(
"player","Removed"),banned:b("player","Banned")},$l={too_few_players:s("There were too few players."),host:s("The host h\
as cancelled it."),operator:s("A moderator has cancelled it."),expired:s("It waited too long for its host.")},ut=({status:e})=>e===
"finished"||e==="cancelled",gn=({entrants:e})=>O("{count} player","{count} players",{count:e});function wn({status:e,paused:t,
format:n,round:o,rounds:i}){return e==="open"?s("Open to join"):e!=="running"?e==="finished"?b("tournament","Finished"):
b("tournament","Cancelled"):t?b("tournament","Paused"):n==="arena"||!o?s("Under way"):i?s("Round {round} of {rounds}",{round:o,
rounds:i}):s("Round {round}",{round:o})}function jo(e){let{status:t,paused:n,reason:o,starts_at:i,next_round_at:a,ends_at:l}=e;
return ut(e)?$l[o]:t==="open"?i?s("It starts on {time}.",{time:at(i)}):s("The host will start it."):n?s("Running matches\
 go on. No new one starts until the host resumes it."):l?s("New matches start until {time}.",{time:at(l)}):a?s("The next\
 round starts on {time}.",{time:at(a)}):s("It goes on by itself once all the tables have finished.")}var $s=15e3;function Bs(e){let{id:t,game:n,name:o,format:i,clock:a,status:l,starts_at:c}=e,h=[...[L(n),Ct[i].name,Ft(a),
gn(e)],...l==="open"&&c?[at(c)]:[]].join(" · ");return r("li",{key:t},r("a",{href:`#/tournaments/${t}`},rt(n),r("span.w\
hat",null,r("strong",null,r("bdi",null,o)),r("small",null,h)),r("span.tag",null,wn(e))))}function Ds(e){let t=R.matches.
find(n=>n.id===e)?.tournament;return t&&r("a",{href:`#/tournaments/${t}`},s("This match's tournament"))}var Fs=()=>r("a.\
button",{href:"#/tournaments/new"},s("Host a tournament")),Hs=s("No tournament is open or under way.");function qs(e){let t={
own:[],current:[]};return G("/v1/tournaments?status=current&limit=4",$s,e,({items:n})=>{t.current=n}).catch(()=>{}),k()&&
G("/v1/me/tournaments?status=current",$s,e,({items:n})=>{t.own=n}).catch(()=>{}),()=>{let n=t.current.filter(({id:o})=>!t.
own.some(i=>i.id===o));return r("section.panel.column.tournament-list",null,r("h2",null,s("Tournaments")),dt([...t.own,...n].
map(Bs),Hs),r("div.row.apart",null,Fs(),r("a",{href:"#/tournaments"},s("All tournaments"))))}}async function Ys({signal:e}){
let[t,n,o]=await Promise.all([k()?d("/v1/me/tournaments",{signal:e}):{items:[]},d("/v1/tournaments?status=current",{signal:e}),
d("/v1/tournaments?status=finished&limit=20",{signal:e})]);t.items.sort((a,l)=>Number(ut(a))-Number(ut(l)));function i(a,l,c){
async function u(){let h=await d(l.next,{signal:e});Object.assign(l,{items:[...l.items,...h.items],next:h.next})}return(c||
l.items.length>0)&&r("section.panel.column.tournament-list",null,r("h2",null,a),dt(l.items.map(Bs),c??""),l.next&&r("but\
ton",{onclick:v(u)},s("Show more")))}return{title:()=>s("Tournaments"),view:()=>r("div.page",null,r("header.row.apart",null,
r("h1",null,s("Tournaments")),Fs()),i(s("Your tournaments"),t),i(s("Open or under way"),n,Hs),i(s("Lately finished"),o))}}var Ws=8e3;async function Vs({signal:e}){let t={tables:[],running:[],finished:[]},n=l=>c=>{t[l]=c.items,l==="finished"&&
on(c.items),g()};G("/v1/tables?limit=12",Ws,e,n("tables")).catch(A),G("/v1/matches?limit=6",Ws,e,n("running")).catch(A),
k()&&d("/v1/me/matches?status=finished&limit=4",{signal:e}).then(n("finished"),A),nt();let o=qs(e),i=setInterval(()=>Ce()&&
g(),1e3);e.addEventListener("abort",()=>clearInterval(i));function a(){let[l,c]=[t.finished.filter(Vo),t.finished.filter(
m=>!Vo(m))],u=[...[...l,...R.matches].map(dn),...R.tables.map(qo)],h=m=>m.filter(p=>p.seat===null);return[Dl(),r("div.pa\
ge",null,u.length>0&&r("section.panel.column.own",null,r("h2",null,s("Your matches")),dt(u,""),R.matches.some(Bl)&&Xe()),
r("section",{"aria-labelledby":"games"},r("h2.ruled",{id:"games"},s("The games")),r("ul.games",null,ot.map(Fl))),r("div.\
halves",null,r("section.panel.column",null,r("h2",null,s("Open tables")),dt(h(t.tables).map(qo),s("Nobody is waiting. Pi\
ck a game, and open a table of your own.")),Hl()),r("section.panel.column",null,r("h2",null,s("Matches to watch")),dt(h(
t.running).map(dn),s("The hall is quiet just now.")))),o(),c.length>0&&r("section.panel.column.own",null,r("h2",null,s("\
Lately finished")),dt(c.map(dn),"")))]}return{title:()=>Ce()?s("Your turn ({count})",{count:Ce()}):"",view:a}}var Ce=()=>R.
matches.filter(e=>e.your_turn).length,Bl=({live:e,seats:t})=>!e&&t.filter(({player:n})=>n).length>1;function Dl(){let e=k(),
t=n=>io.name=n.target.value;return r("section.welcome",{class:e&&"known"},r("div.column",null,e?[r("h1",null,B("Welcome,\
 {name}",{name:r("bdi",null,e.name)})),r("p",null,Ce()?O("It is your turn in {count} match.","It is your turn in {count}\
 matches.",{count:Ce()}):s("The fire is lit. What will you play?"))]:[r("h1",null,s("Come in from the cold")),r("p",null,
s("Board games of bluff and hidden hands, against friends, strangers or bots. All you need is a name.")),r("form.row",{onsubmit:W(
U)},Jt({"aria-label":s("Your name"),placeholder:s("Your name"),value:io.name,oninput:t}),r("button",null,s("Take a seat")))],
is()))}function Fl(e){let t=["me",...Array(e.min_players-1).fill("bot:easy")],n=`#/games/${e.id}`;return r("li.panel",{key:e.
id,"data-game":e.id},r("a",{href:n,tabindex:-1,"aria-hidden":!0},rt(e.id)),r("div.heading",null,r("h3",null,r("a",{href:n},
e.name)),r("span.tag",null,ee(e))),r("p.soft",null,e.summary),r("div.row",null,rn(e.id),r("button",{class:!oe(e.id)&&"pr\
imary",onclick:v(()=>Wt({game:e.id,seats:t}))},t.length>2?s("Play bots"):s("Play a bot")),r("a.button",{href:`${n}?with=\
friends`},s("Friends")),r("a.button",{href:`${n}?with=queue`},s("Quick match"))))}function Hl(){return r("form.row.invit\
ation",{onsubmit:W(async t=>{await U(),location.hash=ht(await _("/v1/tables/join",t))})},r("input",{name:"invitation_cod\
e",required:!0,maxlength:40,autocomplete:"off","aria-label":s("Invitation code"),placeholder:s("Invitation code")}),r("b\
utton",null,s("Join")))}var Ie={};Qa(Ie,{draw:()=>ql});function ql({view:e,viewBySeat:t=[],names:n}){let o=t.filter(l=>e[l]),i=Object.fromEntries(Object.entries(e).filter(([l])=>!o.
includes(l))),a=o.length>0&&Yl(e,o,n);return r("div.plain-board",{translate:"no"},a,(!a||Object.keys(i).length>0)&&le(i))}
function Yl(e,t,n){let o=t.map(a=>r("th",{scope:"col"},st(a))),i=n.map((a,l)=>{let c=t.map(u=>r("td",null,le(e[u][l])));
return r("tr",null,r("th",{scope:"row"},a),c)});return r("div.by-seat",null,r("table",null,r("tr",null,r("td"),o),i))}var ae=e=>e===
null||typeof e!="object";function le(e){if(e==null||!ae(e)&&!Object.keys(e).length)return"–";if(typeof e=="boolean")return e?
s("yes"):s("no");if(ae(e))return String(e);if(Array.isArray(e))return Wl(e);let t=Object.entries(e).sort(([,n],[,o])=>Number(
ae(o))-Number(ae(n)));return r("dl",null,t.map(([n,o])=>r("div",{key:n},r("dt",null,st(n)),r("dd",null,le(o)))))}function Wl(e){
if(e.length>2&&e.every(o=>o==="?"))return`${e.length} × ?`;if(e.length>2&&e.every(o=>typeof o=="string"&&o.length===e[0].
length)&&/[^\w\s-]/.test(e.join("")))return r("pre",null,e.join(`
`));if(e.every(ae))return e.map(le).join(", ");if(e.some(o=>ae(o)||Array.isArray(o)))return r("ol",{start:0},e.map(o=>r(
"li",null,le(o))));let n=[...new Set(e.flatMap(Object.keys))];return r("table",null,r("tr",null,n.map(o=>r("th",{scope:"\
col"},st(o)))),e.map(o=>r("tr",null,n.map(i=>r("td",null,le(o[i]))))))}var yn=(e,t)=>JSON.stringify({...e,info:0})===JSON.stringify({...t,info:0}),bn=(e,t)=>e.actions.find(n=>n.label===t.label&&
yn(n,t)),vn=e=>e.actions.find(({type:t})=>t==="undo"),Le=(e,t)=>e.warnings?.find(n=>yn(e.actions[n.action],t))?.text;var Vl=100;function js(e,t){let n=o=>{let i=()=>{let a=Math.max(0,Math.min(t,e-D())),l=s("{seconds} s",{seconds:Math.ceil(
a/1e3)});o.textContent!==l&&(o.textContent=l),o.style.setProperty("--left",String(a/t)),a>0&&o.isConnected&&setTimeout(i,
Vl)};i()};return r("span.countdown",{key:`countdown ${e}`,role:"timer",mounted:n})}var Gs=["x","y"];function Re(e,t){let{left:n,right:o,top:i,bottom:a}=e.getBoundingClientRect();return t==="x"?[n,o]:[i,a]}
function Ks(){let e=parseFloat(getComputedStyle(document.documentElement).scrollPaddingTop)||0,t=document.querySelector(
".action-bar")?.getBoundingClientRect();return[e,Math.min(innerHeight,t?.top??1/0)]}function kn(){let e=document.querySelector(
".action-bar"),t=e?.closest(".match");e&&t&&e.offsetHeight>(parseFloat(t.style.getPropertyValue("--bar-room"))||0)&&t.style.
setProperty("--bar-room",`${e.offsetHeight}px`)}var zs=([e,t],[n,o])=>Math.min(t,o)-Math.max(e,n)>=Math.min(t-e-3,(o-n)*
.9);function Qs(e){let t=[];for(let n=e.parentElement;n&&!n.matches(".board");n=n.parentElement)/auto|scroll/.test(getComputedStyle(
n).overflow)&&(n.scrollWidth>n.clientWidth+1||n.scrollHeight>n.clientHeight+1)&&t.push(n);return t}function Uo(e){let t=Ks(),
n=(o,i,a)=>zs(o,i)?[]:[{x:["left","right"],y:["up","down"]}[a][+(o[0]>i[0])]];return e.map(o=>{let i=Qs(o).flatMap(a=>Gs.
flatMap(l=>n(Re(o,l),Re(a,l),l)));return[...n(Re(o,"y"),t,"y"),...i][0]??null})}function Us(e,t,[n,o]){let i=e.map(({element:h})=>Re(
h,t)),a=e.some(({isNeeded:h})=>h),l=h=>{let m=e.filter((p,f)=>zs(i[f],[n+h,o+h]));return a&&!m.some(({isNeeded:p})=>p)?0:
[...new Map(m.map(({name:p,worth:f})=>[p,f])).values()].reduce((p,f)=>p+f,0)},c=[8,0].flatMap(h=>[...new Set(i.flatMap(([
m,p])=>[Math.floor(m-h-n),Math.ceil(p+h-o)]))].sort((m,p)=>Math.abs(m)-Math.abs(p))),u={shift:0,worth:l(0)};for(let h of c){
let m=l(h);m>u.worth&&(u={shift:h,worth:m})}return u.shift}function $e(e){let t=new Map;for(let o of e)for(let i of Qs(o.
element))t.set(i,[...t.get(i)??[],o]);for(let[o,i]of t){let[a,l]=Gs.map(c=>Us(i,c,Re(o,c)));o.scrollBy({left:a,top:l,behavior:"\
instant"})}let n=Us(e,"y",Ks());n&&scrollBy({top:n,behavior:matchMedia("(prefers-reduced-motion)").matches?"instant":"sm\
ooth"})}var zo=".board [data-pick=open]",jl=1500,Ul=["PageUp","PageDown","Home","End"],xn={picked:.5,lit:1,stake:3},Js={question:"",
step:"",picked:""},Gl={up:"↑",down:"↓",left:"←",right:"→"},_n=-1/0,Zs=!1,Tn=null,En=null,An=class{#t=Js;forget(){
this.#t=Js}look(t,n){kn(),ei(),Tn=Zs?()=>this.look(t,n):null,Tn||this.#e(t,n.join())}#e({decision:t,optional:n,next_tick_at:o,
steps:i},a){let l=this.#t,c=i[0]?.type??"",u=n||!t&&!!o;if(!t&&!u)return this.forget();let h=u?{question:c,step:c,picked:""}:
{question:t??"",step:c,picked:a};if(h.question===l.question&&h.picked===l.picked)return;let m=Sn(zo,xn.lit),p=Sn(".board\
 [data-in-view]",xn.stake);if(u&&!m.length&&!p.length||(this.#t=h,performance.now()-_n<jl)||c===l.step&&!a&&Uo(m.map(({element:y})=>y)).
some(y=>!y))return;let f=Sn(".board [data-pick=picked]",xn.picked),[w,x]=m.length?[m,f]:[f,[]];$e([...w.map(y=>({...y,isNeeded:!0})),
...x,...p])}};function Sn(e,t){return[...document.querySelectorAll(e)].filter(n=>n.getClientRects().length).map(n=>({element:n,
worth:t,name:e===zo?n.getAttribute("data-target"):n}))}function ti(){let e=Sn(zo,xn.lit),t=Uo(e.map(({element:a})=>a)),n=new Set(
e.filter((a,l)=>!t[l]).map(({name:a})=>a)),o=e.map((a,l)=>({...a,bearing:t[l]??""})),i=(...a)=>o.filter(({name:l,bearing:c})=>!n.
has(l)&&a.includes(c));return[...i("right"),...i("down"),...i("up","left")]}function Kl(e){let[t,...n]=ti();t&&($e([...n,
{...t,isNeeded:!0}]),e.detail||t.element.focus({preventScroll:!0}))}function ei(){if(!En?.isConnected)return;let e=ti(),
t=new Set(e.map(({name:o})=>o)).size,n=O("{count} more lit thing is out of view","{count} more lit things are out of vie\
w",{count:t});je(En,t>0&&r("button.more-lit",{title:n,"aria-label":n,onclick:Kl},O("{count} more","{count} more",{count:t}),
r("span",null,Gl[e[0].bearing])))}var ni=()=>r("div.more",{mounted:e=>En=e.appendChild(document.createElement("div"))}),
Go=!1;function Xs(){Go||!En?.isConnected||(Go=!0,requestAnimationFrame(()=>{Go=!1,ei()}))}var Ko=()=>_n=performance.now();
function ce(e){Zs=e,!e&&Tn&&setTimeout(()=>Tn?.(),150)}var zl={scroll:Xs,resize:Xs,wheel:Ko,touchmove:Ko,keydown:({key:e})=>Ul.
includes(e)?Ko():e==="Enter"&&(_n=-1/0),click:()=>_n=-1/0,touchstart:()=>ce(!0),touchend:({touches:e})=>ce(e.length>0),touchcancel:()=>ce(
!1),pointerdown:({button:e})=>ce(e===0),pointerup:()=>ce(!1),pointercancel:({pointerType:e})=>e==="touch"||ce(!1)};for(let[
e,t]of Object.entries(zl))addEventListener(e,t,{capture:!0,passive:!0});var Ql={ArrowLeft:[-1,0],ArrowRight:[1,0],ArrowUp:[0,-1],ArrowDown:[0,1]},Jl=3;function ri(e){let t=Ql[e.key],[n,o]=[e.currentTarget,
e.target];if(!t||e.altKey||o.matches("input, select, textarea"))return;let a=[...n.querySelectorAll(e.shiftKey?"[data-ta\
rget]":"[data-pick=open], [data-pick=picked]")].filter(c=>c.getClientRects().length),l=o===n?a[0]:Xl(t,o,a);a.length&&e.
preventDefault(),l?.focus()}function Xl([e,t],n,o){let i=oi(n);return o.flatMap(l=>{let{x:c,y:u}=oi(l),h=(c-i.x)*e+(u-i.
y)*t,m=Math.abs((c-i.x)*t+(u-i.y)*e);return h>4?[{element:l,distance:h+Jl*m}]:[]}).sort((l,c)=>l.distance-c.distance)[0]?.
element}function oi(e){let{x:t,y:n,width:o,height:i}=e.getBoundingClientRect();return{x:t+o/2,y:n+i/2}}function si(e){let t=e.
parentElement,n=null;t.addEventListener("focusin",()=>n=document.activeElement),new MutationObserver(()=>{n&&!n.isConnected&&
document.activeElement===document.body&&e.focus({preventScroll:!0})}).observe(t,{childList:!0,subtree:!0})}var ue=class{touched=[];others=[];#t=[];#e={next:new Map,complete:[]};prospects=this.#e;isRace=!1;#n={touched:this.touched,
prospects:this.#e};get lit(){return this.#o?this.#e.next:this.prospects.next}get#o(){return this.isRace&&!this.prospects.
next.size}offer(t,n){this.others=[],this.#t=[];for(let o of t){let i=n(o);i?this.#t.push({action:o,groups:i.map(a=>[a].flat())}):
this.others.push(o)}this.#e=this.#s([]),this.#n={touched:[],prospects:this.#e},this.select(this.touched)}after(t){return t.
length?(t!==this.#n.touched&&(this.#n={touched:t,prospects:this.#s(t)}),this.#n.prospects):this.#e}select(t){this.touched=
t,this.prospects=this.after(t),t.length&&!this.prospects.next.size&&!this.prospects.complete.length&&this.select(t.slice(
0,-1))}stateOf(t){let n=this.prospects.next.has(t.name);return this.#r(t)>=0&&!(n&&t.copy===void 0)?"picked":this.lit.has(
t.name)?"open":this.#e.next.has(t.name)?"other":null}touch(t){let n=this.stateOf(t);n==="picked"?this.select(this.touched.
toSpliced(this.#r(t),1)):n&&this.select(n==="open"&&!this.#o?[...this.touched,t]:[t]);let{next:o,complete:i}=this.prospects;
return n==="open"&&!o.size&&i.length===1?i[0]:null}#r({name:t,copy:n}){return this.touched.findLastIndex(o=>o.name===t&&
o.copy===n)}#s(t){let n={next:new Map,complete:[]};for(let{action:o,groups:i}of this.#t){let a=Zl(i,t);a?.length===0&&n.
complete.push(o);for(let l of new Set(a)){let c=n.next.get(l);c?c.push(o):n.next.set(l,[o])}}return n}};function Zl(e,t){
let n=e.filter(o=>o.length);for(let{name:o}of t){let i=n[0]?.indexOf(o)??-1;if(i<0)return null;n[0]=n[0].toSpliced(i,1),
n[0].length||n.shift()}return n[0]??[]}var ii=400,St=[],tc=0,Qo=new EventTarget,Jo=()=>St.length>0;function It(e){St=[...St,{sheet:e,key:tc+=1}],g()}function Vt(e,t){
let n=St.findIndex(o=>o.sheet===e);n<0||(li(n),e.onPutAway?.(),t?.(),Qo.dispatchEvent(new Event("change")))}var On=()=>li(
0);function ai(){let e=St.at(-1)?.element?.lastElementChild?.getBoundingClientRect();if(On(),!e)return;let t=n=>n.clientY>=
e.top&&n.clientY<=e.bottom&&n.stopPropagation();addEventListener("click",t,{capture:!0,signal:AbortSignal.timeout(ii)})}
function Xo(){Bt(()=>{let e=document.querySelector(".result, .board");document.activeElement===document.body&&e?.focus({
preventScroll:!0})})}function li(e){let t=St.slice(e);St=St.slice(0,e);for(let{element:n}of t.reverse())n?.close();t.length&&
Xo()}addEventListener("hashchange",On);var Mn=e=>St.map(t=>{let{sheet:n,key:o}=t;return r("dialog.sheet",{key:o,class:n.
kind,"aria-label":n.title,mounted:i=>(t.element=i).showModal(),onclose:()=>Vt(n),onclick:i=>i.target===i.currentTarget&&
i.detail<2&&!n.onPutAway&&Vt(n)},r("header",null,r("h2",null,n.title),e),r("div.sheet-body",{tabindex:0,autofocus:!0,role:"\
group","aria-label":n.title},n.body()),r("div.row.sheet-foot",{mounted:n.onPutAway&&ec},n.foot?.()??Lt(n)))}),ec=e=>e.animate(
{pointerEvents:["none","none"]},ii),Lt=(e,t=s("Close"),n)=>r("button.primary",{onclick:o=>o.detail<2&&Vt(e,n)},t);var nc=".play-area, .action-bar, dialog",ui="[data-pick], button, [role=button]",ci={ms:400,px:20},oc=450,_t=null,tr=!1,
mi=!1,Zo=new Map;function Pn(){_t&&(_t.hasPlayed=!0)}function rc({detail:e,clientX:t,clientY:n,timeStamp:o}){if(!_t||!e)
return!1;let i=o-_t.at<ci.ms;return e>1?i||!tr:mi&&i&&Math.hypot(t-_t.x,n-_t.y)<ci.px}function sc(e){let t=e.target,n=t.
closest(ui);tr=!(n===_t?.control&&!_t.hasPlayed&&!n?.matches("[data-pick=picked]"))&&rc(e)&&hi(t),tr?pi(e):_t={control:n,
x:e.clientX,y:e.clientY,at:e.timeStamp,hasPlayed:!1}}function ic(e){let t=e.target;e.repeat&&me(e)&&t.closest(ui)&&hi(t)&&
pi(e)}var me=e=>[" ","Enter"].includes(e.key),hi=e=>!!(e.closest(nc)&&document.querySelector(".action-bar"));function pi(e){
e.preventDefault(),e.stopPropagation()}function fi(){let e=Zo,t=[...document.querySelectorAll(".action-bar button")];Zo=
new Map(t.map(n=>[n,n.getBoundingClientRect()]));for(let[n,o]of Zo)[...e].some(([a,l])=>a!==n&&ac(l,o))&&n.matches("[dat\
a-action]")&&n.animate({pointerEvents:["none","none"],opacity:[.5,.8]},oc)}var ac=(e,t)=>e.left<t.right&&t.left<e.right&&
e.top<t.bottom&&t.top<e.bottom;addEventListener("pointerdown",e=>mi=e.pointerType!=="mouse",!0);addEventListener("click",
sc,!0);addEventListener("keydown",ic,!0);function er(e,{id:t,name:n},o=!1){It({kind:"reader",title:n,body:()=>[o&&e.reason&&r("p.reason",{role:"status"},e.reason),
e.ask(({card:a})=>a?.(t,e.sight))]})}function Be(e,t){let n=o=>{o.preventDefault(),o.stopPropagation(),er(e,t,!!o.target.
closest(".board [data-target]"))};return{"data-card":t.id,"aria-haspopup":"dialog",role:"button",tabindex:0,onclick:n,onkeydown:o=>me(
o)&&!o.repeat&&n(o)}}var lc=3,cc=300,Nn=class{state="unasked";#t=[];#e=new ue;#n=null;#o=0;#r;constructor(t){this.#r=t}follow(t){if(t.decision!==
this.#n?.decision)this.#s([]);else if(t.version===this.#n.version)return;this.#n=t,this.state=t.decision?"unasked":"know\
n",clearTimeout(this.#o),this.#o=0}async fetch(){let t=this.#n;if(!t||this.state==="coming"||this.state==="known")return;
this.state="coming";let n=await d(`/v1/games/${t.game}/matches/${t.id}/unavailable`).catch(()=>null),o=t===this.#n;n?.decision===
this.#n?.decision&&this.#s(n.items),o&&(this.state=n?"known":"failed"),g()}fetchWhenIdle(){this.state==="unasked"&&(this.#o||=
setTimeout(()=>this.fetch(),cc))}against(t,n){let o=this.#e.after(n).next.get(t)??this.#e.after([]).next.get(t)??[];return nr(
o).slice(0,lc).join(" ")||void 0}get listed(){let t=nr([...this.#e.others,...this.#e.after([]).complete]);return{placeless:t,
placed:nr(this.#t).filter(n=>!t.includes(n))}}#s(t){this.#t=t,this.#e.offer(t,this.#r)}},nr=e=>[...new Set(e.map(({reason:t})=>t))];function di(e,t,n){let o=e.picker.stateOf(t),i=a=>{a.preventDefault(),a.stopPropagation(),e.touch(t)};return{"data-targe\
t":t.name,"data-pick":o,"data-sent":e.isSentBy(t),"aria-label":n,"aria-pressed":o&&o==="picked",role:o?"button":"group",
tabindex:o==="open"||o==="picked"?0:-1,onclick:o&&i,onkeydown:o&&(a=>me(a)&&!a.repeat&&i(a))}}function gi(e,t){let n=o=>{
let i=o.target,a=[];for(let c=i.closest("[data-target]");c;c=c.parentElement?.closest("[data-target]")??null){if(c.hasAttribute(
"data-pick"))return;a.push(c.getAttribute("data-target")??"")}let l=!!i.closest("button, summary, a, [role=button]");a.length&&
!l&&o.preventDefault(),e.wonder(a,l)};t.addEventListener("click",n,!0),t.addEventListener("keydown",o=>me(o)&&n(o),!0)}async function wi(e,t){return!!(await j(s("Are you sure?"),()=>[r("p.warning",null,t),r("div.row",null,r("button.danger",
{name:"meant",value:"yes"},e),r("button",{autofocus:!0},s("Not now")))]))?.meant}var he=class e{picker=new ue;reasons=new Nn(t=>this.#i(t));wondered=null;onAction=()=>{};#t=new Set;#e=new An;#n=!1;#o={};static async load(t,n){
let o=`/client/games/${t.game}`,[{catalogue:i},a]=await Promise.all([d(`/v1/games/${t.game}/components?hash=${t.components}`),
n?Ie:import(`${o}/board.js`).catch(yi),qr(`${o}/board.css`)]);return new e(a,i,t)}constructor(t,n,o){this.drawing=t,this.
sight={match:o,view:o.view,seat:o.seat,names:z(o),catalogue:n,viewBySeat:Br(o.game),log:[],recent:[],read:i=>er(this,i),
readable:i=>Be(this,i)}}update(t,n,o){let i=t!==this.sight.match||!this.sight.log.length;t.decision!==this.sight.match.decision&&
(this.wondered=null);let a=Math.max(o,t.forked_from?n[0]?.version??0:-1/0),l=n.slice(n.findLastIndex(c=>c.version<=a)+1);
this.sight={...this.sight,match:t,view:t.view,seat:t.seat,names:z(t),log:n,recent:l},i&&this.#a()}ask(t){try{return t(this.
drawing)}catch(n){if(this.drawing===Ie)throw n;return this.drawing=yi(n),this.#a(),t(this.drawing)}}touch(t){let n=this.
picker.touch(t);this.wondered=null,n&&!this.ask(o=>o.confirms?.(n,this.sight))&&this.play(n,t),g()}async play(t,n){Pn();
let o=Le(this.sight.match,t);if(o&&!await wi(t.label,o))return this.putDown();if(!bn(this.sight.match,t))return C({text:s(
"That move is no longer possible."),isError:!0});let i=t.type==="undo"?[]:this.ask(l=>l.staysPicked?.(t,this.sight)),a={
action:t,touch:n};this.#t.add(a),this.#s(i??[]),await this.onAction(t),this.#t.delete(a),g()}pickFor(t){this.#s(this.#i(
t)?.flat()??[])}putDown(){this.picker.select([]),g()}showAsked(){this.#e.forget(),g()}wonder(t,n){let o=t.length>0&&this.
sight.match.decision;!o&&!this.wondered||(this.wondered=o?{names:t,after:this.picker.touched,isReadable:n}:null,o&&this.
reasons.fetch(),g())}get reason(){let{names:t=[],after:n=[]}=this.wondered??{};return t.map(o=>this.reasons.against(o,n)).
find(Boolean)}isSent(t){return[...this.#t].some(n=>n.action===t)}isSentBy({name:t,copy:n}){return this.#t.size>0&&[...this.#t].
some(({touch:o})=>o?.name===t&&o.copy===n)}get scene(){let{prospects:t,touched:n,lit:o}=this.picker;return{...this.sight,
target:(i,a,l)=>di(this,{name:i,copy:l},a),leadsTo:i=>o.get(i)??[],whyNot:i=>{if(!o.has(i))return this.reasons.fetchWhenIdle(),
this.reasons.against(i,n)},picked:n.map(({name:i})=>i),putDown:()=>this.putDown(),ready:n.length?t.complete:[],memory:this.#o,
redraw:g,now:D,countdown:js}}view(){let{game:t,version:n}=this.sight.match;return this.#r(),r("section.board",{"aria-lab\
el":s("Board"),"data-game":t,"data-version":n,tabindex:0,onkeydown:ri,mounted:o=>{si(o),gi(this,o)}},this.ask(o=>o.draw(
this.scene)))}#r(){this.#n||(this.#n=!0,requestAnimationFrame(()=>{this.#n=!1,fi(),requestAnimationFrame(()=>this.#e.look(
this.sight.match,this.scene.picked))}))}#s(t){this.picker.select(t.map(n=>({name:n}))),this.wondered=null,g()}#i(t){return this.
ask(n=>n.touches?.(t,this.sight)??null)}#a(){let{match:t}=this.sight,n=t.actions.filter(o=>o.type!=="undo");this.picker.
isRace=t.optional,this.ask(o=>this.picker.offer(n,i=>o.touches?.(i,this.sight)??null)),this.reasons.follow(t)}};function yi(e){
return console.error(e),C({text:s("This game's drawing failed, so here is the plain board."),isError:!0}),Ie}function Cn(e,t){let n=J(e.game),o=()=>[r("div.column",{tabindex:-1,autofocus:!0},Nt(e),t&&uc(t),ze(n)),r("small",null,s(
"By keyboard: Tab or the arrow keys move among the lit things, Enter touches one, and Escape puts it down. Shift with th\
e arrow keys also reaches dimmed things, and Enter on one says why.")),Q(t?.isStopped&&r("button",null,s("Go on with the\
 lessons")))];return r("button.quiet",{onclick:async()=>await j(n.name,o)&&t?.resume()},s("How to play"))}var uc=e=>[r("\
h3",null,s("The lessons so far")),e.lessons.map(({title:t,text:n})=>r("section.lessons-so-far",null,r("h4",null,t),r("p",
null,n))),r("h3",null,s("The game in brief"))];var vi={off:0,usual:1,slow:1.8},mc=3,[hc,pc,fc,dc]=[450,22,600,3500],bi={bank:3*3600,decision:600},ki=()=>Object.hasOwn(
vi,Y("pace"))?Y("pace"):"usual",jt=()=>vi[ki()];function xi(e){let t=n=>{K("pace",n.target.value),e()};return T(s("Pace \
of others' moves"),F({value:ki(),onchange:t},[["slow",b("pace","Slow")],["usual",b("pace","Usual")],["off",b("pace","At \
once")]]),!jt()&&s("Scorings then wait behind a button."))}function Ut(e){let t=e.filter(({text:i,weight:a})=>i&&a!=="mi\
nor"),o=[...new Set([...t.filter(({weight:i})=>i==="major"),...t])].slice(0,mc);return t.filter(i=>o.includes(i))}function or(e){
let t=e.reduce((o,{text:i})=>o+i.length,0),n=e.some(({weight:o})=>o==="major")?fc:0;return Math.min(dc,hc+t*pc+n)*jt()}var Rt=e=>!e.
result&&!!(e.decision&&e.optional||e.next_tick_at);function rr({seat:e,clock:t,clocks:n,clocks_frozen:o,decision:i}){let a=e!==
null&&i&&!o&&n[e]?.deadline,l=t.bank_s?bi.bank:bi.decision;return!!(a&&Date.parse(a)-D()<=l*1e3)}var In=e=>Rt(e)||rr(e);var gc=10,sr=()=>Y("lessons")??[],Si=e=>sr().some(({match:t})=>t===e),Ln=class{#t;#e;#n;#o=!1;constructor(t,n){this.#t=new Map(
n.map(l=>[l.id,l]));let o=sr().find(({match:l})=>l===t),i=(l=[])=>l.filter(c=>this.#t.has(c)),a=i(o?.due.slice(0,o.read)).
length;this.#e={match:t,due:i(o?.due),read:a,isStopped:o?.isStopped??!1},this.#n=a,this.#s()}get lessons(){return this.#e.
due.flatMap(t=>this.#t.get(t)??[])}get current(){return this.isStopped?void 0:this.lessons[this.#n]}get isStopped(){return this.#e.
isStopped}get hasEarlier(){return this.#n>0}get hasLater(){return this.#n<this.#e.due.length-1}notice(t){let n=this.#e,o=[
...this.#t.values()].filter(a=>!n.due.includes(a.id)&&wc(a,t));if(!o.length)return;let i=o.map(({id:a})=>a);this.#o?(n.read=
Math.max(n.read,this.#n+1),n.due.splice(n.read,0,...i),this.#r(n.read)):(n.due.push(...i),this.#s())}playedOn(){this.#o=
!!this.current}next(){this.#r(this.#n+1)}back(){this.#r(Math.max(0,this.#n-1))}stop(){this.#e.isStopped=!0,this.#r(this.#n)}resume(){
this.#e.isStopped=!1,this.#r(this.#e.due.length)}#r(t){this.#n=Math.min(t,this.#e.due.length),this.#e.read=Math.max(this.#e.
read,this.#n),this.#o=!1,this.#s()}#s(){let t=sr().filter(({match:n})=>n!==this.#e.match);K("lessons",[this.#e,...t].slice(
0,gc))}};function wc(e,t){try{return e.when?.(t)??!0}catch(n){return console.error(n),!1}}var yc=300,bc=100,_i=s("There is no hint just now. Please try again."),vc=({rated:e,seats:t,seat:n,decision:o,optional:i})=>!!o&&
!i&&!e&&t.every((a,l)=>l===n||a.bot),Rn=class{#t;#e;#n=null;constructor(t,n){this.#t=t,this.#e=n}get#o(){return this.#n?.
version===this.#t.sight.match.version?this.#n:null}get isOpen(){return!!this.#o}get selectors(){let t=this.#o?.action;return(t?
this.#s(t):[]).flat().map(n=>`[data-target="${CSS.escape(n)}"]`)}button(){let t=()=>this.isOpen&&!this.#o?.trouble||this.#a();
return vc(this.#t.sight.match)&&r("button.quiet.hint-button",{onclick:t},s("Hint"))}view(){let t=this.#o;if(!t)return null;
let{action:n,trouble:o}=t,i=n&&B("The hard bot would play: {move}",{move:r("strong",null,n.label)});return r("section.hi\
nt",{key:"hint","aria-label":s("Hint")},r("p",{role:"status",tabindex:-1,class:!n&&!o&&"loading"},i??o??s("The hard bot \
is thinking…")),n&&r("button.hint-play",{onclick:()=>this.#r(n),mounted:xc},s("Play it")),r("button.quiet",{"aria-labe\
l":s("Dismiss"),onclick:()=>this.close()},"×"))}close(){this.#n?.asking.abort(),this.#n=null,document.activeElement?.closest(
".hint")&&Ti()?.focus({preventScroll:!0}),g()}#r(t){this.close(),this.#t.play(t)}#s(t){return this.#t.ask(n=>n.touches?.(
t,this.#t.sight))??[]}#i(t){let n=this.#s(t).slice(0,-1).flat();this.#t.picker.select(n.map(o=>({name:o})))}async#a(){this.
close();let{match:t}=this.#t.sight,n=new AbortController,o=this.#n={version:t.version,asking:n};try{let i=await kc(t,()=>o===
this.#o,AbortSignal.any([n.signal,this.#e]));o.action=this.#t.sight.match.actions.find(a=>a.label===i),o.action?o===this.#o&&
this.#i(o.action):o.trouble=_i}catch(i){Pr(i)||(o.trouble=i instanceof $&&i.status===404?_i:Qt(i))}g()}};async function kc({
game:e,id:t,decision:n},o,i){for(let a=0;a<bc&&o();a++){let l=await _(`/v1/games/${e}/matches/${t}/hint`,{decision:n},{signal:i});
if(l.status==="done")return l.action?.label;await zt(yc,i)}}var Ti=()=>document.querySelector(".hint-button");function xc(e){
Ti()?.matches(":focus-visible")&&e.parentElement?.querySelector("p")?.focus({preventScroll:!0})}var $n=class{#t;#e;#n;#o;#r=0;constructor(t,n,o){this.#t=t,this.#e=n,this.#n=o,this.course=new Ln(n.match.id,o.lessons)}keepUp(t){
let{sight:n}=this.#t;if(n===this.#o||!n.log.length)return;let o=this.#e.entries.filter(i=>"yours"in i).length;this.#o&&t&&
o>this.#r&&this.course.playedOn(),this.#o=n,this.#r=o,this.course.notice(n)}view({id:t,title:n,text:o}){let{course:i}=this,
{game:a,seat:l}=this.#e.match,c=v(()=>_e(a,yo(this.#n,l))),u=h=>()=>{h(),i.current||document.querySelector(".board").focus(
{preventScroll:!0}),g()};return r("section.lesson",{key:"lesson","aria-label":s("Lesson"),"data-lesson":t},r("div",{role:"\
status"},r("div.lesson-words",{key:t,tabindex:0},r("h2",null,n),r("p",null,o))),t===wo&&r("button",{onclick:c},s("Learn \
the other side")),r("div.lesson-buttons",null,r("button.quiet",{onclick:u(()=>i.stop())},s("Stop the lessons")),r("butto\
n.quiet",{"aria-disabled":!i.hasEarlier,onclick:u(()=>i.back())},b("lesson","Back")),r("button.lesson-next",{onclick:u(()=>i.
next())},i.hasLater?b("lesson","Next"):s("Got it"))))}};function ir(e,t){let n=new Set(t.length?document.querySelectorAll(`.match :is(${t.join()})`):[]);for(let o of[...document.
querySelectorAll(`[${e}]`),...n])o.toggleAttribute(e,n.has(o))}function ar(e){let t=i=>[...document.querySelectorAll(i)].
filter(a=>a.getClientRects().length),n=t(`.board [${e}]`).map(i=>({element:i,name:i,worth:100,isNeeded:!0})),o=t(".board\
 [data-pick=open]").map(i=>({element:i,name:i,worth:1}));return kn(),n.length&&$e([...n,...o]),n.length>0}var Ei="data-taught",Ai="data-hinted",Sc=3,Bn=matchMedia("(min-width: 62rem)"),Dn=class e{#t;#e;#n;#o;#r="";static async load(t,n,{
query:o,signal:i}){let l=n.match.seat!==null&&(o.has("guide")||Si(n.match.id))&&await nn(J(n.match.game),t.drawing).catch(
A);return Bn.addEventListener("change",g,{signal:i}),new e(t,n,new Rn(t,i),l?new $n(t,n,l):null)}constructor(t,n,o,i){this.#t=
t,this.#e=n,this.hint=o,this.#n=i}inBar(t){this.#i();let n=!Bn.matches&&this.#s();return t?{...t,children:[n,this.hint.view(),
...t.children]}:n}beside(){return Bn.matches&&this.#s()}button(){return Cn(this.#e.match,this.#n?.course)}#s(){return this.#o&&
this.#n?.view(this.#o)}#i(){this.#n?.keepUp(!!this.#o);let t=Rt(this.#e.match),o=Bn.matches||!(t||this.hint.isOpen)?this.#n?.
course.current:void 0,i=this.hint.selectors;if(!o&&!this.#o&&!i.length&&!this.#r)return;let a=o!==this.#o||i.join()!==this.#r;
this.#o=o,this.#r=i.join(),queueMicrotask(()=>{ir(Ei,o?.about&&!i.length?[o.about]:[]),ir(Ai,i)}),a&&!t&&this.#a()}async#a(){
for(let t=0;t<Sc;t++)await new Promise(requestAnimationFrame);!ar(Ai)&&!ar(Ei)&&this.#t.showAsked()}};var _c=2**31-1,lr=new Set;function Fn(e){let t=e&&e.away_until,n=t?Date.parse(t)-D():0;return!t||n<=0?null:(lr.has(t)||(lr.
add(t),setTimeout(()=>lr.delete(t)&&g(),Math.min(n,_c))),t)}function Oi(e){let t=Fn(e);return t&&r("span.away",null,s("A\
way until {time}",{time:at(t)}))}var Mi=({clocks:e,seat:t,to_act:n},o)=>e.map((i,a)=>{let l=(a===t||n.includes(a))&&Fn(i);
if(!l)return null;let c=at(l);if(a!==t)return r("small.latest",null,s("{who} is away until {time}",{who:o[a],time:c}));let u=r(
"a",{href:"#/account"},s("Come back"));return r("small.latest",null,s("You are away until {time}",{time:c})," · ",u)});var Tc=15,Ec=3*3600,Ac=250,Hn=!1;function qn(e,t,n){let{seats:o}=e.sight.match,i=()=>{Hn=!Hn,g()};return r("div.seating",
{class:[o.length>2&&!Hn&&"folded",o.length>4&&"crowded"]},r("ol.players",{"aria-label":s("Players")},o.map((a,l)=>Oc(e,l,
t,n))),o.length>2&&r("button.quiet.unfold",{"aria-label":s("Players in full"),"aria-expanded":Hn,onclick:i},r("svg",{viewBox:"\
0 0 16 16","aria-hidden":!0},r("path",{d:"M3 5.5l5 5 5-5"}))))}function Oc(e,t,n,o){let{match:i,names:a}=e.sight,{player:l,
left:c}=i.seats[t],u=i.to_act.includes(t),h=n&&t===i.seat,m=n&&!n.result&&n.clocks[t],p=r("bdi",null,a[t]),f=e.ask(w=>w.
seatNote?.(e.sight,t));return r("li.player",{class:[pt(t),u&&"acts",h&&"you",m&&m.time_left_s<=Ec&&"short"]},Ht(t),r("di\
v.who",null,r("strong.abridged",null,!n?.result&&o?.dot(t),l?r("a",{href:`#/players/${l}?match=${i.id}`},p):p),r("small.\
abridged",null,h&&r("span",null,s("You")),c&&r("span",null,c==="timeout"?s("Out of time"):s("Resigned")),Oi(m),r("span",
null,f)),u&&r("span.unseen",null,s("to act")),m&&De(n,t)))}function De(e,t){let n=e.clocks[t];if(!n)return null;let o=e.
clocks_frozen||Fn(n)?null:n.deadline,i=o?Pi(o):n.time_left_s;return r("span.clock",{key:o,role:"timer","data-deadline":o},
ke(i))}var Pi=e=>(Date.parse(e)-D())/1e3;function Mc(e,t){je(e,ke(t)),e.classList.toggle("hurry",t<Tc&&e.hasAttribute("d\
ata-deadline"))}function Ni(e){let t=setInterval(()=>{for(let n of document.querySelectorAll(".clock[data-deadline]"))Mc(
n,Pi(n.getAttribute("data-deadline")??""))},Ac);e.addEventListener("abort",()=>clearInterval(t))}function Ii({wondered:e,reason:t,reasons:n,picker:o}){return e?t||e.isReadable?t:Ri(n)??(o.lit.size?s("That cannot be ch\
osen now. Touch something that is lit."):null):null}function Li({reasons:e}){return r("button.quiet.why",{onclick:()=>{e.
fetch(),j(s("Why can't I…?"),()=>[r("div.column.reasons",{tabindex:-1,autofocus:!0,"aria-live":"polite"},Pc(e)),Q()])}},
s("Why can't I…?"))}function Pc(e){let{placeless:t,placed:n}=e.listed;return!t.length&&!n.length?(e.fetchWhenIdle(),r(
"p",null,Ri(e)??s("All that you can do now is lit, or has a button."))):[t.length>0&&Ci(t),n.length>0&&r("details",{open:!t.
length},r("summary",null,s("Dimmed things on the board, which also say why when touched")),Ci(n))]}var Ci=e=>r("ul",null,
e.map(t=>r("li",null,t)));function Ri({state:e}){return e==="failed"?s("The server cannot be reached."):e==="known"?null:
s("One moment…")}var Nc=12,Cc=3600,cr={decision:"",words:""},$i=new WeakSet,Bi=new WeakMap;function Di(e,t,{tools:n}={}){let{match:o}=e.sight;
return r("section.action-bar",{"aria-label":s("Your actions"),class:[o.decision&&"asked",o.optional&&"racing"]},r("p.rea\
son",{role:"status"},Ii(e)??Rc(e,t)),r("div.question",null,r("p.prompt",{role:"status"},Dc(t),Fc(t)||Hc(e),Mi(t.match,e.
sight.names)),$c(t.match),ni()),r("div.answers",null,r("div.actions",null,Ic(e)),r("div.tools",null,o.decision&&Li(e),n,
Lc(e,t))))}function Ic(e){let{decision:t}=e.sight.match,{others:n,prospects:o,touched:i}=e.picker,a=[...o.complete,...n],
l=cr.decision===t?cr.words:"",c=u=>r("button",{key:u.label,class:i.length>0&&o.complete.includes(u)&&"primary","data-act\
ion":u.type,"data-sent":e.isSent(u),onclick:()=>e.play(u)},u.label);return[a.length>Nc&&Bc(t??"",l,a.length),a.filter(({
label:u})=>u.toLowerCase().includes(l.toLowerCase())).map(c),i.length>0&&r("button.quiet",{onclick:()=>e.putDown()},b("s\
election","Deselect"))]}function Lc(e,t){let n=vn(e.sight.match);n&&$i.add(t);let o=()=>{Pn(),Bi.set(t,e.sight.match.version),
e.wonder([],!1),g()};return $i.has(t)&&r("button.quiet.undo",{title:n?.label,"aria-disabled":!n,"data-sent":n&&e.isSent(
n),onclick:()=>n?e.play(n):o()},s("Undo"))}var Rc=({sight:{match:e}},t)=>Bi.get(t)===e.version?s("Nothing can be taken b\
ack now. A move that shows something hidden or asks a rival is final."):null;function $c(e){let t=e.seat===null?null:e.clocks[e.
seat];return t?.deadline&&t.time_left_s<=Cc&&De(e,Number(e.seat))}function Bc(e,t,n){return r("input",{type:"search","ar\
ia-label":s("Search the actions"),placeholder:O("Search {count} action","Search {count} actions",{count:n}),value:t,oninput:o=>{
cr={decision:e,words:o.target.value},g()}})}function Dc({isConnected:e,outbox:t}){return e?t.wait==="unanswered"&&r("str\
ong.lost",null,s("The server does not answer. Still trying…")):r("strong.lost",null,s("The connection is lost. Trying \
again…"))}function Fc({isConnected:e,outbox:t}){let[n,...o]=t.actions.map(({label:i})=>i);return!n||e&&t.wait==="brief"&&
!o.length?null:[r("span.sending",null,s("Sending: {move}",{move:n})),o.length>0&&r("small.queued",null,s("Then: {moves}",
{moves:o}),r("button.quiet",{onclick:()=>t.dropWaiting()},s("Do not send")))]}function Hc(e){let{match:t,names:n,log:o}=e.
sight;if(t.decision){let a=e.ask(c=>c.prompt?.(e.scene)),l=e.picker.lit.size?s("Touch something that is lit."):s("Choose\
 an action.");return[!t.optional&&[r("strong",null,s("Your turn."))," "],a??l]}let i=t.to_act.map(a=>n[a]);return[i.length?
s("Waiting for {who}…",{who:i}):s("Play goes on…"),r("small.latest.abridged",{"aria-hidden":!0},o.at(-1)?.text)]}var qc=6e4;function Fi(e){let{seat:t,seats:n,result:o}=e.match;return t!==null&&!o&&!n[t].left&&r("button.quiet",{onclick:()=>Yc(
e)},s("Resign"))}async function Yc(e){let{at:t,seat:n,to_act:o}=e.match,i=o.some(l=>l!==n)&&D()-Date.parse(t)>qc,a=await j(
s("Resign this match?"),()=>[r("p",null,s("You will rank below all who stay.")),i&&r("p",null,s("If a rival never came t\
o a live match, you can call it off instead, and it counts for nothing.")),Q([r("button.danger",null,s("Resign")),i&&r("\
button",{name:"callOff",value:"yes"},s("Call it off"))])]);a&&await e.leave(!!a.callOff)}var Wc=300,Vc=3e3,Yn=class{#t=[];wait="brief";#e;#n;constructor(t,n){this.#e=t,this.#n=n}get actions(){return this.#t.map(
({action:t})=>t)}add(t){return new Promise(n=>{if(this.actions.some(o=>yn(o,t)))return this.wait==="brief"&&(this.wait="\
slow"),n();this.#t.push({action:t,madeOn:this.#e.match,settle:n}),this.#t.length===1&&this.#o()})}dropWaiting(){for(let{
settle:t}of this.#t.splice(1))t();this.#n()}async#o(){for(let t=!0,n=!0;this.#t.length;n=!1){let[o]=this.#t;if(n||this.#s(
o,t))t=await this.#r(o.action);else{t=!1;let i=s("“{move}” was not played, since the match had changed.",{move:o.action.
label});C({text:i,isError:!0})}this.#t.shift()?.settle()}this.#n()}async#r(t){let{version:n}=this.#e.match,o=[setTimeout(
()=>this.#i("slow"),Wc),setTimeout(()=>this.#i("unanswered"),Vc)],i=await this.#e.act(t).then(()=>!0,A);o.forEach(clearTimeout),
this.wait="brief";let{match:a}=this.#e;return!!(i&&a.version===n+1&&(t.type==="undo"||vn(a)))}#s({action:t,madeOn:n},o){
let{match:i}=this.#e,a=Le(i,t);return!bn(i,t)||a&&a!==Le(n,t)?!1:n.optional?i.optional:o}#i(t){this.wait=t,this.#n()}};var Wn=class{onChange=()=>{};#t;#e=!1;constructor(t,n,o){this.entries=n,this.#t=Ue.follow(t,{signal:o,after:n.length,isInBackground:()=>document.
hidden});let i=this.#t.state;this.#t.subscribe(a=>{this.entries=n.concat(a.versions);let l=a.versions!==i.versions&&a.match===
i.match&&this.entries.length!==this.match.version;i=a,!l&&!o.aborted&&this.onChange()}),this.#t.until(({connection:a})=>a===
"closed").catch(jc),this.outbox=new Yn(this.#t,()=>o.aborted||this.onChange()),Ge(this.#t,o),addEventListener("offline",
()=>this.#n(),{signal:o}),addEventListener("online",()=>this.#o(!0),{signal:o})}get match(){return this.#t.match}get isConnected(){
return!this.#e&&this.#t.state.connection!=="reconnecting"}get isSending(){return this.outbox.actions.length>0}play(t){return this.
outbox.add(t)}leave(t){return(t?this.#t.callOff():this.#t.resign()).catch(A)}#n(){this.#o(!1),d("/v1/games",{retryForMs:0}).
then(()=>this.#o(!0),()=>{})}#o(t){this.#e=!t,this.onChange()}};function jc(e){if(!(e instanceof $&&e.code==="version_ah\
ead"))return A(e);C({text:s("The server lost the last moves of this match. It goes on from before them.")}),dispatchEvent(
new Event("hashchange"))}var Uc=1e3,Gc=12e4,ur=(e,t)=>ct(Math.round(t)-Math.round(e),{signDisplay:"always"});function Hi(e,t){if(!e.rated||e.seat===
null||!e.result?.ranks)return()=>null;let n=s("Your new rating is on its way…");return zc(e,t).then(o=>o??Qc(e,t)).then(
o=>n=Kc(o)).catch(()=>n=s("Your rating cannot be shown just now.")).then(g),()=>r("p.rating",{"aria-live":"polite"},n)}function Kc({
before:e,after:t,provisional:n,annulled:o}){if(o)return s("A moderator has annulled this match. It does not count.");let i=et(
Math.round(t)),a=e===void 0?s("Your rating is now {rating}.",{rating:i}):s("Your rating after this match: {rating} ({cha\
nge}).",{rating:i,change:ur(e,t)});return n?`${a} ${s("It rests on few matches, so it moves fast.")}`:a}async function zc({
id:e,at:t},n){let o=null;return await G(`/v1/me/matches/${e}`,Uc,n,({rating:i,annulled:a})=>(o=a?{...i,annulled:a}:i,!!o||
D()-Date.parse(t)>Gc)).catch(i=>{if(!(i instanceof $&&i.code==="match_not_found"))throw i}),o}async function Qc({id:e,game:t,
at:n,seats:o,seat:i},a){let l=`/v1/stats/players/${o[Number(i)].player}`,c=new Date(Date.parse(n)+1).toISOString(),{items:u}=await d(
N(`${l}/ratings`,{game:t,since:n,until:c}),{signal:a}),h=u.find(f=>f.match===e);if(h)return{before:h.rating_before,after:h.
rating,provisional:h.provisional};let{rating:m,provisional:p}=(await d(l,{signal:a})).games[t]??{};if(typeof m!="number")
throw new Error("The match has not been counted yet");return{after:m,provisional:p}}function qi(e,t){if(e.seat===null)return()=>null;let n=null,o=null;d(`/v1/me/matches/${e.id}`,{signal:t}).then(a=>({rematch:n,
tournament:o}=a)).then(g,()=>{});function i(){let a=R.tables.find(l=>l.rematch_of===e.id||l.id===n?.id);return a?.seat===
null?s("Accept the rematch"):a||R.matches.some(({id:l})=>l===n?.match)?s("Go to the rematch"):s("Rematch")}return()=>o?Jc(
o,e.id):r("button.primary",{onclick:v(()=>Xc(e))},i())}function Jc(e,t){let n=R.matches.find(o=>o.tournament===e&&o.id!==
t&&!o.has_left);return n?r("a.button.primary",{href:P(n)},s("Go to your next match")):r("a.button.primary",{href:`#/tour\
naments/${e}`},s("Back to the tournament"))}async function Xc(e){try{location.hash=ht(await _(`/v1/matches/${e.id}/remat\
ch`))}catch(t){if(!(t instanceof $&&t.code==="match_not_found"))throw t;await Wt(Zc(e))}}function Zc({game:e,options:t,clock:n,
rated:o,private:i,seats:a,seat:l}){let c=a.map(({player:u,bot:h},m)=>m===l?"me":u?"open":`bot:${h}`);return{game:e,options:t,
clock:n,rated:o,private:i,seats:c,random_seating:!0}}var tu=12,Yi=new EventTarget;function Gt(e,t,n){let o=e.ask(({report:a})=>a?.(t.event,e.sight)?.body()),i={kind:"report",
title:t.report?.title??t.text,body:()=>o,foot:n&&(()=>n(i)),onPutAway:()=>Yi.dispatchEvent(new CustomEvent("read",{detail:t}))};
It(i)}var Vn=class{waiting=[];isDue=!0;#t;#e;constructor(t,n,o){this.#t=t,this.#e=n;let i=({detail:a})=>this.waiting=this.
waiting.filter(l=>l!==a);Yi.addEventListener("read",i,{signal:o})}gather(t){let n=t.filter(({report:i})=>i&&!i.quiet),o=i=>this.#e.
lines.lastIndexOf(i)>=0;this.waiting=[...new Set([...this.waiting.filter(o),...n])].slice(-tu),this.isDue||=n.length>0}openNext(){
let[t]=this.waiting;this.isDue=!1,Gt(this.#t,t,n=>{let o=this.waiting.filter(i=>i!==t).length;return o?[r("button.quiet",
{onclick:()=>Vt(n)},s("The rest later")),Lt(n,O("Next ({count} more)","Next ({count} more)",{count:o}),()=>this.openNext())]:
Lt(n,s("Got it"))})}};function Wi({names:e},{ranks:t,scores:n},{figures:o,seats:i}){let a=(c,u,h)=>r("tr",{class:h},r("th",{scope:"row"},c),u.
map(m=>r("td.number",null,typeof m=="number"?ct(m):m??"–"))),l=c=>o.filter(u=>u.kind===c&&i.some(h=>h[c][u.key])).map(
({key:u,title:h})=>a(h,i.map(m=>m[c][u]),c));return r("div.scrolls",{class:e.length>2&&"many-seats"},r("p.row.legend",{"\
aria-hidden":!0},e.map((c,u)=>X(u,c))),r("table.figures",null,r("thead",null,r("tr",null,r("td"),e.map((c,u)=>r("th.numb\
er",{scope:"col"},X(u,c))))),r("tbody",null,a(b("in a ranking","Place"),(t??[]).map(At),"total"),l("points"),n.some(Boolean)&&
a(s("Score"),n,"total"),l("numbers"))))}function Vi(e,t,n,o,i){let a=Ot(d(`${n}/figures`,{signal:i}),h=>Wi(e.sight,o,h)),l=Hi(e.sight.match,i),c=qi(e.sight.match,
i),u={};return()=>{if(u.sight!==e.sight){let h=e.ask(m=>m.breakdown?.(e.sight));u={sight:e.sight,breakdown:h,scorings:su(
e,t)}}return r("section.result.panel.column",{tabindex:-1,mounted:eu},r("div.verdict",null,r("div",null,r("h2",null,ru(e.
sight,o)),r("p.soft",null,nu(e,o)),l()),r("div.row",null,c(),r("a.button",{href:P({match_url:n},"replay")},s("Replay")))),
o.ranks&&(u.breakdown?[u.breakdown,r("details",null,r("summary",null,s("All figures")),a())]:a()),u.scorings)}}function eu(e){
scrollTo(0,0),e.focus({preventScroll:!0})}function nu(e,{ranks:t,reason:n}){let{sight:o}=e,i=e.ask(({endings:l})=>{let c=l?.[n];
return typeof c=="function"?c(o):c}),a=ou(o);return t?!i&&a.length&&["resignation","timeout"].includes(n)?a.join(" "):[i??
bt(o.match.game).reasons?.[n]??`${st(n)}.`,...a].join(" "):[...a,i??s("It counts for nothing.")].join(" ")}var ou=({match:e,
names:t})=>e.seats.flatMap(({left:n},o)=>{let i=t[o];return n?n==="timeout"?s("{who} ran out of time.",{who:i}):s("{who}\
 resigned.",{who:i}):[]});function ru({names:e,seat:t},{ranks:n}){if(!n)return s("The match was called off");if(Yt(n))return s(
"The match is a draw");let o=e.filter((i,a)=>n[a]===1);return t!==null&&n[t]===1?o.length>1?s("You share the win"):s("Yo\
u win!"):O("{winners} wins","{winners} share the win",{winners:o,count:o.length})}function su(e,{lines:t}){let n=t.filter(
({report:o})=>o&&!o.quiet).map(o=>r("button",{"aria-haspopup":"dialog",onclick:()=>Gt(e,o)},o.report?.title));return n.length>
0&&r("details.scorings",null,r("summary",null,s("Every scoring, in order")),r("div.row",null,n))}var iu=/[\p{L}\p{N}]/u;function jn(e,t,{isMarked:n,isRecent:o}){let{id:i,seat:a,text:l,weight:c,report:u}=t;return r("li\
.line",{key:i,class:[c,o&&"recent",a!==null&&pt(a)]},n&&a!==null&&Ht(a),e.drawing.card?au(e,t):l,u&&[" ",r("button.expla\
in",{"aria-haspopup":"dialog","aria-description":u.title,onclick:()=>Gt(e,t)},s("See the scoring"))])}function au(e,{text:t,
cards:n}){let o=[t],i=[],a=[...new Map(n.map(l=>[l.id,l])).values()];for(let l of a.sort((c,u)=>u.name.length-c.name.length)){
let c=o.findIndex(u=>typeof u=="string"&&ji(l.name,u)>=0);c<0?i.push(l):o=o.toSpliced(c,1,...lu(l,String(o[c])))}return[
o.map(l=>typeof l=="string"?l:r("span.card-name",Be(e,l),l.written)),i.map(l=>[" ",r("span.card-name.chip",Be(e,l),l.name)])]}
function lu({id:e,name:t},n){let o=ji(t,n),i=o+t.length;return[n.slice(0,o),{id:e,name:t,written:n.slice(o,i)},n.slice(i)]}
function ji(e,t){let[n,o]=[e.toLowerCase(),t.toLowerCase()];if(!e||o.length!==t.length)return-1;for(let i=o.indexOf(n);i>=
0;i=o.indexOf(n,i+1))if(!iu.test(o.charAt(i-1)+o.charAt(i+n.length)))return i;return-1}var cu=2,pe=class{#t=new Map;#e=!1;#n=new WeakMap;#o;#r;constructor(t,n){this.#o=t,this.#r=n}panel(){return r("section.l\
og.panel",null,r("div.row.apart",null,r("h2",null,s("What happened")),this.#s()),r("div.rounds",{tabindex:0,role:"group",
"aria-label":s("Log, newest turn first")},this.#i()))}open(t){let n={kind:"whole-log",title:s("What happened"),body:()=>[
r("div.row.apart.settings",null,t?.(),this.#s()),this.#i()],foot:()=>Lt(n)};It(n)}#s(){let t=o=>{this.#e=o.target.checked,
this.#t.clear(),g()},n=r("input",{type:"checkbox",checked:this.#e,onchange:t});return r("label.tick",null,n,s("Highlight\
s only"))}#i(){let{match:t,recent:n}=this.#o.sight,o=Math.max(2,n[0]?.version??1/0),i=this.#r.rounds.filter(({version:a})=>a<=
t.version);return i.map((a,l)=>{let c=this.#t.get(l)??(this.#e||l>=i.length-cu),u=a.title??this.#a(l),h=()=>a.turns.map(
f=>this.#l(f,u,t.version,o)).reverse();if(!u)return r("div.round",{key:l},h());let m=f=>{f.preventDefault(),this.#t.set(
l,!c),g()},p=()=>r("details.round",{key:l,open:c},r("summary",{onclick:m},u),c&&h());return c?p():this.#c(a,u,p)}).reverse()}#a(t){
let{rounds:n}=this.#r;return n.length===1?"":n[1].title&&!t?s("The start"):s("Part {number}",{number:t+1})}#l(t,n,o,i){let a=t.
lines.findLastIndex(({version:c})=>c<=o)+1,l=t.lines.findLastIndex(({version:c})=>c<i)+1;return this.#c(t,`${a} ${l} ${this.#e}`,
()=>{let{seat:c}=t,u=({text:m,weight:p,report:f})=>m&&m.replace(/\.$/,"")!==n&&(!this.#e||p==="major"||f),h=t.lines.slice(
0,a).filter(u);return h.length>0&&r("div.turn",{key:t.lines[0].id,class:c!==null&&pt(c)},c!==null&&r("h3",null,X(c,this.#o.
sight.names[c])),r("ol.lines",null,h.map(m=>jn(this.#o,m,{isMarked:m.seat!==c,isRecent:m.version>=i}))))})}#c(t,n,o){return this.#n.
get(t)?.state!==n&&this.#n.set(t,{state:n,view:o()}),this.#n.get(t)?.view}};var uu={match_started:"minor",undone:"minor",time_returned:"minor",auto_played:"usual",seat_away:"usual",seat_left:"majo\
r",match_ended:"major"},mu=30,fe=class{version=0;log=[];lines=[];rounds=[];ownMoves=[];#t;#e=new WeakMap;#n=new WeakMap;#o;constructor(t){
this.#t=t}read(t,n){(n.version<this.version||t[0]!==this.#o)&&(Object.assign(this,{version:0,log:[],lines:[],rounds:[],ownMoves:[]}),
this.#o=t[0]);let o=t.slice(this.version,n.version);if(!o.length)return;this.version+=o.length;let i=new Set(o.flatMap(({
events:c})=>c.filter(({type:u})=>u==="undone").map(({version:u})=>u)));i.size&&this.#s(i);let a=o.filter(({version:c})=>!i.
has(c));this.log=this.log.concat(a.flatMap(c=>this.#i(c,t)));let l={...this.#t.sight,match:n,view:n.view,seat:n.seat,log:this.
log,recent:[]};for(let c of a){let u=this.#i(c,t).map((h,m)=>this.#a(h,m,c,l));for(let h of pu(u))this.#l(h)}}between(t,n=1/0){
return this.lines.slice(this.#r(t),this.#r(n))}logUpTo(t){return t>=this.version?this.log:this.log.slice(0,this.#r(t))}#r(t){
return this.lines.findLastIndex(n=>n.version<=t)+1}#s(t){let n=({version:i})=>!t.has(i),o=this.lines.filter(n);Object.assign(
this,{log:this.log.filter(n),lines:[],rounds:[],ownMoves:[]});for(let i of o)this.#l(i)}#i(t,n){let o=this.#n.get(t)??t.
events.map(i=>({...i,text:hu(i,n),version:t.version}));return this.#n.set(t,o),o}#a(t,n,{version:o,yours:i},a){let l=this.#e.
get(t);if(l)return l;let c=this.#t.ask(f=>f.tells?.(t,a))||{},u=this.#t.ask(f=>f.report?.(t,a))||void 0,m=(t.type==="sea\
t_away"?[null]:[c.seat,t.seat,c.turn]).find(f=>f===null||Number.isInteger(f)),p={id:`${o}.${n}`,event:t,version:o,isYours:!!i,
text:t.text||(u?.title??""),seat:m===void 0&&i&&!n?a.seat:m??null,weight:uu[t.type]??c.weight??(u&&!u.quiet?"major":"usu\
al"),cards:c.cards??[],at:c.at??[],report:u,round:c.round,turn:c.turn,leads:c.leads};return this.#e.set(t,p),p}#l(t){let{
version:n,seat:o}=t,i=this.rounds.at(-1),a=i?.turns.at(-1);t.isYours&&this.ownMoves.at(-1)?.version!==n&&this.ownMoves.push(
{version:n,turn:a});let l=t.turn!==void 0||a&&!a.isTold&&fu(a,t);if((!i||t.round||l&&!i.title&&i.turns.length>=mu)&&(this.
rounds.push(i={title:t.round??null,version:n,turns:[]}),a=void 0),!a||l){let c=t.turn!==void 0;i.turns.push(a={seat:c?t.
turn??null:t.round?null:o,isTold:c,lines:[]})}a.lines.push(t),this.lines.push(t)}};function hu({type:e,version:t,text:n},o){
let i=e==="undone"&&o[t-1]?.events[0]?.text;return i?s("Taken back: {move}",{move:i}):n}function pu(e){let t=[],n=0;for(let o of e)
o.round||o.turn!==void 0?n=t.push(o):t.splice(o.leads?n++:t.length,0,o);return t}function fu({seat:e,lines:t},n){let o=t[t.
length-1];return e!==null&&o.version===n.version?!1:n.seat===null?o.isYours&&!n.isYours:n.seat!==e}var du=380,gu=4e3,Ui=[],Ki=-1/0;for(let e of["wheel","touchmove"])addEventListener(e,()=>Ki=performance.now(),{passive:!0});
var zi=()=>document.hidden||matchMedia("(prefers-reduced-motion: reduce)").matches;function Un(){if(zi())return;let e=Gi();
Bt(()=>{for(let o of Ui)o.cancel();let t=new Map,n=[];for(let[o,i]of Gi()){let{element:a}=i,l=e.get(o);if(l||n.push([a,{
opacity:0}]),!l)continue;let c=wu(i,l);t.set(a,c);let u=a.parentElement?.closest("[data-piece]"),h=u&&t.get(u)||new DOMPoint,
[m,p]=[c.x-h.x,c.y-h.y];Math.hypot(m,p)>=2&&n.push([a,{translate:yu(a,m,p),composite:"add"}])}Ui=n.map(([o,i])=>o.animate(
[{...i,offset:0}],{duration:du,easing:"ease-in-out"}))})}function Gi(){let e=new Map,t=document.querySelector(".board");
for(let n of t?.querySelectorAll("[data-piece]")??[]){let{x:o,y:i,width:a,height:l}=n.getBoundingClientRect(),c=n.getAttribute(
"data-piece"),u=n.parentElement?.closest("svg")??null,h=m=>{let p=m?.getBoundingClientRect()??new DOMRect;return new DOMPoint(
o+a/2-p.x,i+l/2-p.y)};a&&!e.has(c)&&e.set(c,{element:n,onBoard:h(t),picture:u,inPicture:h(u)})}return e}function wu(e,t){
let n=e.picture&&e.picture===t.picture?"inPicture":"onBoard";return new DOMPoint(t[n].x-e[n].x,t[n].y-e[n].y)}function yu({
parentElement:e},t,n){let{a:o,b:i,c:a,d:l}=e instanceof SVGGraphicsElement&&e.getScreenCTM()?.inverse()||new DOMMatrix;return`${o*
t+a*n}px ${i*t+l*n}px`}function Gn(e,t=!0){Bt(()=>{for(let o of document.querySelectorAll("[data-news]"))o.removeAttribute(
"data-news");let n=e.flatMap(o=>[...document.querySelectorAll(`.board :is([data-target="${CSS.escape(o)}"], [data-piece=\
"${CSS.escape(o)}"])`)]);for(let o of n)o.setAttribute("data-news","");!t||performance.now()-Ki<gu||n.findLast(o=>o.getClientRects().
length)?.scrollIntoView({block:"nearest",inline:"nearest",behavior:zi()?"instant":"smooth"})})}var bu=2e4,Qi=400,vu=3e3,ku=3,xu={status:"running",result:null,decision:null,optional:!1,actions:[]},Kn=class{onChange=()=>{};isPaused=()=>!1;caption=[];#t=new Map;#e=new Set;#n=null;#o=0;#r=0;#s;#i;#a;#l;constructor(t,n,o,i){
this.present=n,this.shown=n,this.#s=n,this.#i=t,this.#a=o,this.#l=i,i.addEventListener("abort",()=>clearTimeout(this.#o))}get isPlaying(){
return this.shown!==this.present}follow(t=this.present){t.version>this.present.version&&(this.#t.set(t.version,t),this.#r=
bu*jt()),this.present=t;let{decision:n}=this.shown;n&&n===t.decision||!jt()||document.hidden||In(t)?this.skip():n?this.#h(
this.#m()):this.#c()}skip(){this.#p(null),this.#t.clear(),this.caption=[],this.shown=this.#s=this.present}#c(){if(this.#n===
"reading")return this.#f();if(this.#s.version===this.present.version)return this.skip();if(this.isPaused())return this.#p(
null);let t=this.#u();for(let{version:i}of t.slice(0,ku))this.#d(i);let n=this.#a.version>=this.present.version,o=t.length?
this.#t.get(t[0].version):n&&this.present;o?this.#h(o):this.#n||this.#p("fetching",vu)}#u(){let t=this.#a.between(this.#s.
version).filter(({isYours:n})=>!n);return[...Map.groupBy(t,({version:n})=>n)].map(([n,o])=>({version:n,caption:Ut(o)})).
filter(({caption:n})=>n.length).slice(-Math.max(1,Math.floor(this.#r/Qi)))}#m(){return this.#t.get(Math.min(...this.#t.keys()))??
this.present}#h(t){let n=this.#a.between(this.#s.version,t.version);this.caption=Ut(n.filter(({isYours:l})=>!l)),this.#s=
t;for(let l of this.#t.keys())l<=t.version&&this.#t.delete(l);let o=this.caption.length?or(this.caption):0,i=this.#u().reduce(
(l,{caption:c})=>l+or(c),o),a=o*Math.min(1,this.#r/(i||1));this.#f(),this.#p(this.shown.decision?null:"reading",Math.max(
Qi,a))}#f(){let t=this.#s;t.version===this.present.version&&!this.caption.length?this.shown=this.present:(this.shown.version!==
t.version||this.shown.decision||this.shown===this.present)&&(this.shown={...t,...xu})}#p(t,n=0){clearTimeout(this.#o),this.#n=
t,t&&(this.#o=setTimeout(()=>{this.#n=null,this.#r=Math.max(0,this.#r-n),t==="fetching"&&this.#h(this.#m()),this.onChange()},
n))}async#d(t){if(this.#t.has(t)||this.#e.has(t))return;this.#e.add(t);let n=await d(N(this.#i,{version:t}),{signal:this.#l}).
catch(()=>null);!n||t<=this.#s.version||this.#l.aborted||(this.#t.set(t,n),this.onChange())}};function Fe(e,t,n){return t===null?(ta(e,n).at(-2)?.lines[0].version??1)-1:e.ownMoves.findLast(o=>o.version<=n&&Zi(o,t))?.
version??0}function Ji(e,t,n){if(t===null)return Fe(e,t,n);let o=ta(e,n).at(-1),a=o&&(o.seat===t||o.isTold&&o.seat===null)?
o.lines[0].version-+!o.isTold:n;return Fe(e,t,a)}var Xi=({ownMoves:e},t,n)=>e.filter(o=>o.version>n&&Zi(o,t)).map(({version:o})=>o),
Zi=({turn:e},t)=>!e?.isTold||e.seat===null||e.seat===t;function ta({rounds:e},t){let n=e.findLastIndex(({version:o})=>o<=
t);return e.slice(Math.max(0,n-1),n+1).flatMap(({turns:o})=>o.filter(({lines:i})=>i[0].version<=t))}var ea=60,zn=e=>e.filter(({weight:t})=>t==="major");function mr(e,t){let n=zn(e),o=e.findLast(({round:i,turn:a})=>!i&&a===
void 0);return n.findLast(i=>i.seat===t)??n.at(-1)??o??e.at(-1)}function na(e,t,n,o){let i=zn(n).slice(-ea),a=n.filter(({
weight:h})=>h!=="major").slice(-ea),l=h=>r("ol.lines",null,h.map(m=>jn(e,m,{isMarked:!0}))),c=[i.length>0&&l(i),i.length>
0&&a.length>0&&r("h3",null,s("Also")),a.length>0&&l(a),i.length+a.length<n.length&&r("p.soft",null,s("The log has what c\
ame before."))],u={kind:"summary",title:t,body:()=>c,foot:()=>[r("button.quiet",{onclick:()=>Vt(u,o)},s("The whole log")),
Lt(u,s("Got it"))]};It(u)}var Su=3,Qn=class{onChange=()=>{};missed=[];#t=[];#e=null;#n=0;#o=!1;#r=!1;#s=!1;#i=[];#a="";#l;constructor(t,n,o,i){this.#l=
n,this.board=o,this.chronicle=new fe(o),this.log=new pe(o,this.chronicle),this.reports=new Vn(o,this.chronicle,i),this.playback=
new Kn(t,n.match,this.chronicle,i),this.playback.isPaused=Jo;let a=this.playback.onChange=()=>this.update();i.addEventListener(
"abort",On),Qo.addEventListener("change",a,{signal:i}),document.addEventListener("visibilitychange",a,{signal:i}),document.
addEventListener("close",a,{signal:i,capture:!0})}update(){let{board:t,chronicle:n,playback:o}=this,i=this.#l.match;n.read(
this.#l.entries,i),Rt(i)&&!this.#s&&i.seat!==null&&(ai(),this.reports.isDue=!0),this.#s=Rt(i),o.follow(i);let{shown:a,caption:l}=o;
a.version!==t.sight.match.version&&Un(),(l.length?l!==this.#i:this.#i.length)&&Gn(l.flatMap(({at:c})=>c)),this.#i=l,t.update(
a,n.logUpTo(a.version),Fe(n,a.seat,a.version)),n.version>=a.version&&this.#c(),this.onChange(),g()}get title(){return this.#r?
s("Since your last turn"):s("The latest moves")}skip(){this.playback.skip(),this.update(),Xo()}openLog(){this.log.open(()=>xi(
()=>this.update()))}openSummary(){na(this.board,this.title,this.missed,()=>this.openLog())}view(){let{present:t}=this.playback,
n=rr(t)&&r("p.row.trouble",null,s("Your clock is running."),De(t,Number(t.seat))),o=this.#t.map(({id:i,text:a})=>r("p",{
key:i},a));return[r("div.unseen.spoken",{"aria-live":"polite"},o),Mn(n)]}#c(){let{chronicle:t,reports:n}=this,{seat:o,version:i}=this.
playback.shown,a=this.#e===null||this.#n<this.#e&&!document.hidden;this.#e===null?this.#u():i>this.#e&&(this.#t=Ut(t.between(
this.#e,i))),i!==this.#e&&n.gather(t.between(Number(this.#e),i)),this.#e=i;let l=Ji(t,o,i),c=t.between(Math.max(1,l-1),i).
filter(_u),u=Xi(t,o,l);if(this.missed=c.filter(h=>h.report||h.seat!==o||!u.includes(h.version)),this.#r=o!==null&&l>0,a&&
this.#r){let h=this.missed.filter(m=>m.version>this.#n&&!m.isYours);this.#o=h.length>=Su||zn(h).length>0}document.hidden||
(this.#n=i),this.#m(),this.#h()}#u(){let{chronicle:t}=this,{shown:n}=this.playback,o=Wo(n),i=n.seat===null?n.version:Fe(
t,n.seat,n.version);this.#n=Math.max(o?.seen??0,i),this.#e=Math.max(o?.seen??1,n.seat===null?i:i-1);let a=new Set(o?.waiting);
a.size&&this.reports.gather(t.lines.filter(({id:l})=>a.has(l)))}#m(){let t=jt()&&!In(this.playback.present);t||(this.#o=
!1),!(!t||document.hidden||Jo()||document.querySelector("dialog[open]"))&&(this.#o?this.openSummary():this.reports.isDue&&
this.reports.waiting.length&&this.reports.openNext(),this.#o=!1)}#h(){let{result:t,version:n}=this.playback.shown,o=!!t&&
this.#n===n,i={seen:this.#n,waiting:this.reports.waiting.map(({id:a})=>a),sawEnd:o};JSON.stringify(i)!==this.#a&&Rs(this.
playback.shown,i),this.#a=JSON.stringify(i)}},_u=({text:e,weight:t,isYours:n})=>!!e&&(t==="major"||t==="usual"&&!n);function oa(e){let{playback:t,reports:n}=e,o=n.waiting.length;return ia(Rt(t.present),()=>e.openLog(),t.isPlaying?r("but\
ton.lead.skip",{key:"skip",onclick:()=>e.skip()},s("Skip to the present")):Tu(e),o>0&&r("button.waiting",{"aria-haspopup":"\
dialog",onclick:()=>n.openNext()},O("{count} scoring","{count} scorings",{count:o})))}function ra(e,t,n){let o=t.between(
t.version-1).filter(({text:l})=>l),i=mr(Ut(o),null)??o[0],a=o.find(({report:l})=>l);return ia(!1,()=>n.open(),r("p.lead",
{role:"status"},i&&aa(i)),a&&r("button.waiting",{"aria-haspopup":"dialog",onclick:()=>Gt(e,a)},s("Scoring")))}function sa({
playback:{caption:e}}){return r("section.action-bar.playing",{key:"playing"},e.length?e.map(({id:t,seat:n,text:o,weight:i})=>r(
"p",{key:t,class:i},n!==null&&Ht(n),o)):r("p.soft",null,s("Play goes on…")))}var ia=(e,t,...n)=>r("section.news",{"ari\
a-label":s("News"),class:e&&"stays-put"},n,r("button.open-log",{"aria-haspopup":"dialog",onclick:t},b("of a match","Log")));
function Tu(e){let{board:t,missed:n}=e,o=mr(n,t.sight.seat);return o?r("button.lead.headline",{"aria-haspopup":"dialog",
onclick:()=>e.openSummary()},r("span.words",null,r("small.abridged",null,e.title),aa(o)),n.length>1&&r("span.tag",null,`\
+${ct(n.length-1)}`)):r("p.lead.soft",null,r("span.abridged",null,s("Nothing new")))}var aa=({seat:e,text:t,weight:n})=>r(
"span.abridged",{class:[n,e!==null&&pt(e)]},e!==null&&Ht(e),t);var Jn=class{#t=[];#e="";#n;#o;constructor(t,n){this.#n=t;let[o,i]=[this.#r().length>0,t.seat===null],a=({from:l})=>{let c=t.
seats.findIndex(({player:u})=>u===l);return c>=0&&X(c,z(t)[c])};k()&&(o||i)&&(this.#o=new ft(t.id,n,{isPolled:i,authorView:a})),
o&&this.#s(n).catch(()=>{})}dot(t){let n=this.#t[t];return typeof n=="boolean"&&t!==this.#n.seat&&se(n,n?s("Connected"):
s("Not connected"))}panel(t){let n=this.#n.seat===null;return this.#o?.isThere&&r("section.panel.column.match-chat",null,
r("h2",null,n?s("Spectators' chat"):b("noun","Chat")),n&&r("small",null,s("The players cannot read it.")),this.#o.view(),
!t&&!n&&!this.#n.live&&Xe(),t&&!n&&this.#r().map(({seat:o,id:i,name:a})=>r("div.row.apart",{key:i},X(o,a),re({id:i,name:a}))))}#r(){
let t=z(this.#n);return this.#n.seats.flatMap(({player:n,name:o},i)=>n&&i!==this.#n.seat&&o!==Fr?{seat:i,id:n,name:t[i]}:
[])}#s(t){return Qe(()=>N(`/v1/matches/${this.#n.id}/presence`,{after:this.#e}),t,({connected:o,state:i})=>[this.#t,this.#e]=
[o,i])}};async function la({parts:[e,t],query:n,signal:o}){let i=`/v1/games/${e}/matches/${t}`,a=await d(i,{signal:o}),[l,c]=await Promise.
all([he.load(a,n.has("plain")),q(`${i}/events`,{signal:o})]),u=new Wn(a,c.slice(0,a.version),o),h=await Dn.load(l,u,{query:n,
signal:o}),m=new Jn(u.match,o),p=new Qn(i,u,l,o),f;l.onAction=y=>u.play(y),u.onChange=()=>p.update(),p.onChange=()=>{let{
match:y}=l.sight;y.result&&(f??=Vi(l,p.chronicle,i,y.result,o))},p.update(),Ni(o);function w(y){y.key!=="Escape"||document.
querySelector("dialog[open]")||(y.preventDefault(),p.playback.isPlaying?p.skip():l.putDown())}addEventListener("keydown",
w,{signal:o});let x=()=>p.playback.isPlaying&&u.isConnected?sa(p):Di(l,u,{tools:h.hint.button()});return{title:()=>(u.match.
decision&&!u.match.optional?`${b("short","Your turn")} · `:"")+L(e),view:()=>r("div.match",{"data-status":l.sight.match.
status,"aria-busy":u.isSending},r("h1.unseen",null,L(e)),qn(l,u.match,m),oa(p),r("div.play-area",null,f?.(),l.view(),h.inBar(
!f&&x())),r("aside",null,h.beside(),!f&&Ds(t),m.panel(!!f),p.log.panel(),r("div.row.apart",null,h.button(),Fi(u))),p.view())}}var Eu=Object.entries({turns:s("It is my turn"),deadlines:s("My time is running out"),results:s("A match of mine has end\
ed"),challenges:s("Challenges and rematches"),friends:s("New friends and requests"),chat:s("Messages in my chats"),tournaments:s(
"News of my tournaments"),moderation:s("What moderators decide")}),Au={on:s("This device is notified, even while the hal\
l is closed."),off:s("This device can be notified, even while the hall is closed."),denied:s("Your browser blocks notifi\
cations from this hall. Allow them in its settings for this site."),insecure:s("Browsers give notifications only to site\
s with HTTPS, and this hall has none."),unsupported:s("This browser takes no notifications. On an iPhone, first add the \
hall to your Home Screen.")};async function ca(e){if(!k())return Pt({...e,query:new URLSearchParams({then:"notifications"})});
K("notices seen","yes");let{signal:t}=e,[{push_key:n,email:o},i,a]=await Promise.all([xe(t),d("/v1/me",{signal:t}),d("/v\
1/me/notices",{signal:t})]),[l,c]=await Promise.all([Ze(),d("/v1/me/email",{signal:t})]),u=Object.entries({...n&&{push:b(
"channel","Devices")},...o&&{email:b("channel","E-mail")}}),h=async()=>{[l,c]=await Promise.all([Ze(),d("/v1/me/email",{
signal:t})]),g()};addEventListener("focus",()=>h().catch(()=>{}),{signal:t});async function m(){try{await(l==="on"?Gr():
Ur(n??""))}catch(E){if(!(E instanceof DOMException))throw E;C({text:s("Your browser cannot reach its push service. Try a\
gain later."),isError:!0})}l=await Ze()}async function p(E,I,S){a[E][I]=S,g();try{await M("PATCH","/v1/me/notices",{[E]:{
[I]:S}})}catch(H){a[E][I]=!S,A(H)}}let f=()=>r("section.panel.column",null,r("h2",null,s("On this device")),r("p",{role:"\
status"},Au[l]),l==="off"&&r("button.primary",{onclick:v(m)},s("Turn notifications on")),l==="on"&&r("button",{onclick:v(
m)},s("Turn notifications off"))),w=([E,I],[S,H])=>r("td",null,r("label",null,r("input",{type:"checkbox",checked:a[S][E],
"aria-label":s("{topic}: {channel}",{topic:I,channel:H}),onchange:({target:ye})=>p(S,E,ye.checked)}))),x=()=>r("section.\
panel.column",null,r("h2",null,s("What you hear of")),r("p.soft",null,s("Nothing is sent while you are looking at the ha\
ll.")),r("table.topics",null,r("thead",null,r("tr",null,r("td"),u.map(([,E])=>r("th",{scope:"col"},E)))),r("tbody",null,
Eu.map(E=>r("tr",null,r("th",{scope:"row"},E[1]),u.map(I=>w(E,I)))))));return{title:()=>s("Notifications"),view:()=>r("d\
iv.page.narrow",null,r("header",null,r("h1",null,s("Notifications")),r("a",{href:"#/account"},s("Your account"))),n&&f(),
o&&xs(c,!!i.username,E=>c=E),u.length?x():r("p.panel",null,s("This hall sends no notifications.")),Wr())}}var Ou=8e3,Mu=200,Pu={tournament:s("Tournament chat"),match:s("In a match"),table:s("At a table"),spectators:s("Spectato\
rs' chat")};async function ua({signal:e}){let[t,n,o]=[[],[],[]];k()&&([t,n,o,Z.friends]=await Promise.all(["rivals?limit\
=10","blocks","chats?limit=12","friends"].map(c=>q(`/v1/me/${c}`,{signal:e}))),await kt(),G("/v1/me/friends",Ou,e,({items:c})=>{
Z.friends=c}).catch(A));let i=Nu(e),a=c=>v(()=>Ao(c).then(()=>n=n.filter(u=>u!==c)));function l(){let c=Z.friends.filter(
({status:m})=>m==="friends").sort((m,p)=>+p.online-+m.online),u=Z.friends.filter(({status:m})=>m!=="friends"),h=[...Z.chats,
...o.filter(({id:m})=>!Z.chats.some(p=>p.id===m))];return r("div.page",null,r("h1",null,s("People")),r("div.halves",null,
r("div.column",null,i(),u.length>0&&He(s("Friend requests"),qe(u.map(m=>de(m,null,re(m))))),He(s("Friends"),c.length?qe(
c.map(Cu)):r("p.soft",null,s("No friends yet. Search for a name, or add a rival after a match.")))),r("div.column",null,
h.length>0&&He(s("Chats"),dt(h.map(Iu),"")),t.length>0&&He(s("Recent rivals"),qe(t.map(m=>de(m,`${L(m.game)} · ${mt(m.started_at)}`,
hr(m))))),n.length>0&&He(s("Blocked players"),qe(n.map(m=>de(m,null,r("button",{onclick:a(m)},s("Lift the block")))))))))}
return{title:()=>s("People"),view:l}}function Nu(e){let t=null,[n,o]=["",0];async function i(){let u=n,h=u?await d(N("/v\
1/players",{q:u}),{signal:e}):null;u===n&&(t=h),g()}function a(u){n=u.target.value.trim(),clearTimeout(o),o=setTimeout(()=>i().
catch(A),Mu)}async function l(){let u=t,{items:h,next:m}=await d(u?.next??"",{signal:e});u&&u===t&&(t={items:[...u.items,
...h],next:m})}let c=u=>u.id===k()?.id?de(u,s("You"),null):de(u,u.is_bot&&s("program"),hr(u));return()=>r("section.panel\
.column",{role:"search"},r("input",{type:"search",maxlength:60,autocomplete:"off","aria-label":s("Find a player by name"),
placeholder:s("Find a player by name"),oninput:a}),t&&(t.items.length?qe(t.items.map(c)):r("p.soft",{role:"status"},s("N\
obody's name begins like that."))),t?.next&&r("button.quiet",{onclick:v(l)},s("Show more")))}var He=(e,t)=>r("section.pa\
nel.column",{key:e,"aria-label":e},r("h2",null,e),t),qe=e=>r("ul.benches.people",null,e),hr=e=>[re(e),Te(e)],de=(e,t,n)=>r(
"li",{key:e.id},r("div",null,r("a",{href:`#/players/${e.id}`},r("bdi",null,e.name)),t&&r("small",null,t)),r("div.row",null,
n));function Cu(e){let t=e.online?s("Online"):s("Offline");return de(e,[se(e.online),t],hr(e))}function Iu(e){let{from:t,
name:n,text:o}=e.last_message,i=Pu[e.kind]??qt(e.id)?.name??(t===e.id?V(n):b("noun","Chat"));return r("li",{key:e.id},r(
"a",{href:`#/chats/${e.id}`},r("span.what",null,r("strong",null,r("bdi",null,i)),r("small.abridged",null,s("{name}: {wor\
ds}",{name:V(n),words:o}))),Z.chats.includes(e)&&Ee(e.unread)))}function Kt(e,{range:t,mark:n,hasLongNames:o}={}){let i=t??[0,...e.flatMap(({estimate:{value:h,high:m}})=>[h??0,m??0])],
[a,l]=[Math.min(...i),Math.max(...i)],c=h=>Math.min(100,Math.max(0,100*(h-a)/(l-a||1))),u=(h,m)=>({left:`${c(Math.min(h,
m))}%`,width:`${Math.abs(c(m)-c(h))}%`});return r("ul.bars",{class:o&&"long-names"},e.map(({name:h,estimate:{value:m,low:p,
high:f},words:w,isMuted:x})=>r("li",{class:x&&"muted"},r("span.name",null,h),r("span.track",{"aria-hidden":!0},r("i.bar",
{style:u(0,m??0)}),n!==void 0&&r("i.mark",{style:u(n,n)}),typeof p=="number"&&typeof f=="number"&&r("i.interval",{style:u(
p,f)})),r("span.number",null,w))))}function pr(e,t){let n=Math.max(1,...t.map(({count:i})=>i)),o=Math.ceil(t.length/6);return r(
"ol.columns",{"aria-label":e},t.map(({name:i,count:a},l)=>r("li",{title:s("{column}: {count}",{column:i,count:a}),style:{
"--share":a/n}},r("b",{class:(a===0||t.length>14&&a<n)&&"unseen"},et(a)),r("i"),r("small",{class:l%o>0&&"unseen"},i))))}var Lu=6;function Ru(e,t){let n=(t-e||4)/4,o=10**Math.floor(Math.log10(n)),i=[1,2,o<1||o>=10?2.5:5,5,10].map(c=>c*o).find(
c=>c>=n)??n,a=t>1?Math.max(1,i):i,l=Math.floor(e/a);return Array.from({length:Math.max(1,Math.ceil(t/a)-l)+1},(c,u)=>Number(
((l+u)*a).toPrecision(12)))}function ge({title:e,lines:t,range:n,yWords:o=et,xWords:i=et,cursor:a,onPick:l}){let c=t.flatMap(
S=>S.points),u=n??c.flatMap(({y:S,low:H,high:ye})=>[H??S,ye??S]),h=Ru(Math.min(...u),Math.max(...u)),[m,p]=[Math.min(...c.
map(({x:S})=>S)),Math.max(...c.map(({x:S})=>S))],f=S=>m===p?50:100*(S-m)/(p-m),w=S=>100-100*(S-h[0])/(h[h.length-1]-h[0]),
x=(S,H)=>`${f(S).toFixed(2)},${w(H).toFixed(2)}`,y=[...new Set([0,1,2,3,4].map(S=>Math.round(m+(p-m)*S/4)))],E=({seat:S,
points:H})=>{let ye=[...H.map(({x:Tt,y:gt,high:ro})=>x(Tt,ro??gt)),...H.map(({x:Tt,y:gt,low:ro})=>x(Tt,ro??gt)).reverse()],
za=Math.ceil(H.length/Lu);return r("g",{class:pt(S)},r("svg",{viewBox:"0 0 100 100",preserveAspectRatio:"none"},r("polyg\
on.band",{points:ye.join(" ")}),r("polyline",{points:H.map(({x:Tt,y:gt})=>x(Tt,gt)).join(" ")})),H.filter((Tt,gt)=>(H.length-
1-gt)%za===0).map(({x:Tt,y:gt})=>r("svg",{x:`${f(Tt)}%`,y:`${w(gt)}%`},Yr(S,0,0,5.5))))};return r("figure.chart",null,r(
"svg.plot",{role:"img","aria-label":e,class:l&&"picks",onclick:l&&(S=>{let H=S.currentTarget.getBoundingClientRect();l?.(
m+(p-m)*(S.clientX-H.left)/H.width)})},h.map(S=>[r("line.grid",{x2:"100%",y1:`${w(S)}%`,y2:`${w(S)}%`}),r("text.y",{x:-8,
y:`${w(S)}%`},o(S))]),y.map(S=>r("text",{x:`${f(S)}%`,y:"100%",dy:20},i(S))),t.map(E),a!==void 0&&a>=m&&r("line.cursor",
{x1:`${f(a)}%`,x2:`${f(a)}%`,y2:"100%"})),t.length>1&&r("figcaption.row",null,t.map(({seat:S,name:H})=>X(S,H))))}var $u=8,Bu=864e5,lt=(e,t,...n)=>r("section.panel.column",null,r("header",null,r("h2",null,e),t&&r("small",null,t)),n),Du=e=>O(
"of {count} match","of {count} matches",{count:e}),Fu=e=>O("of {count} pick","of {count} picks",{count:e}),Ye=(e,t,n=Du)=>({
name:e,estimate:t,words:[te(t.value)," ",r("small.out-of",null,n(t.total))]}),ma=e=>e===null?"–":ct(e,{minimumFractionDigits:1,
maximumFractionDigits:1});function ha({items:e}){if(!e.length)return r("p.soft",null,s("Nobody has played a rated match \
yet. A quick match is rated."));let t=[s("Rating"),s("Played"),s("Won or drawn")].map(n=>r("th.number",{scope:"col"},n));
return[r("div.scrolls",null,r("table.leaders",null,r("thead",null,r("tr",null,r("th",{scope:"col"},"#"),r("th",{scope:"c\
ol"},s("Player")),t)),r("tbody",null,e.map(n=>r("tr",null,r("td",null,n.rank),r("td",null,r("a",{href:`#/players/${n.id}`},
r("bdi",null,V(n.name))),n.is_bot&&[" ",r("span.tag",null,s("program"))]),r("td.number",null,dr(n)),r("td.number",null,ct(
n.played)),r("td.number",null,te(n.win_rate.value))))))),fr(e)]}var fr=e=>r("small",null,s("The number after ± says how \
far off a rating may be."),e.some(t=>t.provisional)&&[" ",s("A rating with ? rests on few matches, and ranks after the o\
thers.")]);function dr({rating:e,rating_low:t,rating_high:n,provisional:o}){if(e===null)return b("player","Unrated");let i=et(
Math.round(e));return[r("strong",null,o?s("{rating}?",{rating:i}):i),r("small",null,` ±${Math.round((n-t)/2)}`)]}var pa=e=>O(
"{count} match","{count} matches",{count:e});function fa(e,{items:t}){let n=({players:o,options:i,matches:a,fair_share:l,
sides:c})=>[r("h3.soft",null,[O("{count} player","{count} players",{count:o}),...hn(e,i),pa(a)].join(" · ")),Kt(c.map(({
side:u,wins:h})=>Ye(bt(e).sides?.[u]??st(u),h)),{range:[0,1],mark:l})];return t.length>0&&lt(s("Which side wins"),s("A d\
raw counts for every side. The dashed line is a fair share, and the thin lines show how far off a figure may be."),t.toSorted(
(o,i)=>i.matches-o.matches).slice(0,6).map(n))}function da(e,{matches:t,decisions:n,minutes:o,endings:i}){let a=n.histogram.
map(({start:l,end:c,count:u})=>({name:`${et(l)}${c===null?"+":""}`,count:u}));return t>0&&[lt(s("How matches end"),null,
Kt(i.map(({name:l,share:c})=>Ye(bt(e).reasons?.[l]??st(l),c)),{range:[0,1],hasLongNames:!0})),lt(s("How long they last"),
O("Matches by their number of decisions. The median is {count} decision and {time}.","Matches by their number of decisio\
ns. The median is {count} decisions and {time}.",{count:Math.round(n.median),time:yt(o.median*60,2)}),pr(s("Matches by d\
ecisions"),a))]}function ga({points:e,numbers:t}){let o=(e.length?e:t).filter(i=>i.all.count).flatMap(({title:i,winners:a,
losers:l})=>[{name:i,estimate:a,words:ma(a.value)},{name:r("small",null,s("the others")),estimate:l,words:ma(l.value),isMuted:!0}]);
return o.length>0&&lt(e.length?s("Where the points come from"):s("What winners do"),s("The winners' mean, and under it t\
hat of the others."),Kt(o))}function wa({items:e}){let t=(n,o,i)=>({name:o==="winners"?s("Winners"):s("Losers"),seat:i,points:n.
filter(a=>a[o].value!==null).map(a=>({x:a.round,y:a[o].value}))});return e.filter(({rounds:n})=>n.length).map(({title:n,
rounds:o})=>lt(n,s("The mean, round by round."),ge({title:n,lines:[t(o,"winners",0),t(o,"losers",1)]})))}function ya(e,{
items:t}){return[...Map.groupBy(t,n=>n.figure)].map(([n,o])=>lt(o[0].title,s("How often each choice won, the most convin\
cing first."),Kt(o.slice(0,$u).map(({pick:i,wins:a})=>Ye(bt(e).picks?.[n]?.[i]??st(i),a,Fu)),{range:[0,1]})))}function ba({
matches:e,players:t,days:n}){let o=new Map(n.map(l=>[l.day,l.matches])),a=Array.from({length:14},(l,c)=>new Date(Date.now()-
(13-c)*Bu).toISOString().slice(0,10)).map(l=>({name:mt(`${l}T12:00`),count:Number(o.get(l)??0)}));return e>0&&lt(s("The \
last two weeks"),O("Matches a day. In all, {count} player finished {matches}.","Matches a day. In all, {count} players f\
inished {matches}.",{count:t,matches:pa(e)}),pr(s("Matches a day"),a))}function Xn(e,t){return Ot(d(N("/v1/stats/matches",{...e,limit:10}),{signal:t}),n=>{async function o(){let{items:i,next:a}=await d(
n.next,{signal:t});Object.assign(n,{items:[...n.items,...i],next:a})}return n.items.length?[r("ul.rows.history",null,n.items.
map(i=>qu(i,e.player))),r("div.row.apart",null,r("a",{href:N("/v1/stats/matches",{...e,format:"csv"}),download:"matches.\
csv",hreflang:"en"},s("Download as CSV")),n.next&&r("button",{onclick:v(o)},s("Show older")))]:r("p.soft",null,s("No mat\
ch has been finished yet."))})}function qu(e,t){let n=e.seats,o=t&&n.find(p=>p.player===t),i=p=>$t(z(e).filter((f,w)=>p(
n[w]))),a=i(p=>p.rank>1),l=o?.rating_after?ur(o.rating_before,o.rating_after):null,{ranks:c}=e.result,u=Yt(c)?b("result",
"Draw"):s("beat {losers}",{losers:a}),[h,m]=o?[L(e.game),s("with {others}",{others:i(p=>p!==o)})]:[i(p=>p.rank===1),u];return r(
"li",{key:e.id},r("a",{href:P(e,"replay")},r("small.date",null,mt(e.ended_at)),r("span.what",null,r("strong",null,h),r("\
small",null,m,l&&r("b",null,s("Rating {change}",{change:l})))),r("span.tag",{class:o?.rank===1&&!Yt(c)&&"urgent"},o?sn(c,
o.seat):s("Replay"))))}async function va({parts:[e],query:t,signal:n}){let o=`/v1/stats/players/${e}`,[i,a]=await Promise.all([d(o,{signal:n}),
d(`${o}/ratings?limit=200`,{signal:n})]),l=Xn({player:e},n),c=k()?.id,u=c&&c!==e?Ot(d(`/v1/stats/players/${c}/versus/${e}`,
{signal:n}),Yu):null,h=t.get("match"),m=e!==c&&!i.deleted&&vs(i,n,h?{match:h}:{}),p=Object.entries(i.games).filter(([,f])=>f.
played);return{title:()=>V(i.name),view:()=>r("div.page",null,r("header",null,r("h1",null,r("bdi",null,V(i.name)),i.is_bot&&
[" ",r("span.tag",null,s("program"))]),u?.()),m&&m(),r("div.cards",null,p.map(([f,w])=>Wu(f,w,a.items.filter(x=>x.game===
f))),lt(s("Matches"),s("Private matches count in the totals, but are not listed."),l())))}}function Yu({played:e,wins:t,
ties:n,losses:o}){return e>0&&r("p.soft",null,O("You have met in {count} match: you were ahead in {wins}, level in {ties\
} and behind in {losses}.","You have met in {count} matches: you were ahead in {wins}, level in {ties} and behind in {lo\
sses}.",{count:e,wins:t,ties:n,losses:o}))}function Wu(e,t,n){let o=t.rated_matches-n.length+1,i=n.toReversed().map((a,l)=>({
x:o+l,y:a.rating,low:a.rating_low,high:a.rating_high}));return r("section.panel.column",null,r("header.row.apart",null,r(
"h2",null,r("a",{href:`#/stats/${e}`},L(e))),r("span",null,dr(t))),t.rating!==null&&fr([t]),Kt([Ye(s("Won or drawn"),t.win_rate)],
{range:[0,1]}),i.length>1&&[ge({title:s("Rating after each rated match"),lines:[{name:s("Rating"),seat:0,points:i}]}),r(
"small",null,s("The rating after each rated match, in a band of its uncertainty."))])}var Vu=1e3;async function ka({parts:[e],signal:t}){let n=`/v1/queue/${e}`,o=await d(n,{signal:t});function i(l){return o.
status==="cancelled"?!0:(o=l,o.match_url&&!t.aborted&&location.replace(P(o)),!!o.match_url||o.status==="cancelled")}G(n,
Vu,t,i).catch(A);function a(){if(o.status==="matched")return r("p.loading",{role:"status"},s("The match is starting…"));
if(o.status==="cancelled")return[r("p",{role:"status"},s("You are no longer in the queue.")),o.reason==="start_failed"&&
r("p.trouble",null,s("The server could not start your match.")),r("a",{href:`#/games/${o.game}?with=queue`},s("Look agai\
n"))];let l=(D()-Date.parse(o.created_at))/1e3;return[r("p.loading",{role:"status"},O("Looking for {count} rival…","Lo\
oking for {count} rivals…",{count:o.players-1})),r("p.soft",null,s("You have waited {time}.",{time:ke(l)}),o.bots_after_s!==
null&&[" ",s("Bots fill the seats after {time}.",{time:yt(o.bots_after_s)})]),r("small",null,s("The search goes on while\
 you look at other pages.")),r("button",{onclick:v(async()=>i(await xo(o)))},s("Stop looking"))]}return{title:()=>s("Qui\
ck match"),view:()=>r("div.page.narrow",null,r("section.panel.column.covered.slim",null,rt(o.game),r("h1",null,L(o.game)),
Nt(o),a()))}}var ju=1500;function xa(e,t,n,o){let[i,a]=[`${e}/review`,z(t)],l=null;function c(p){return l=p,g(),p.status==="done"}let u=p=>c(
p)||void G(i,ju,n,c).catch(A);d(i,{signal:n}).then(u,p=>p instanceof $&&p.code==="review_not_requested"||A(p));async function h(){
await U(),u(await _(i))}function m(p){if(!l)return r("div.row.apart",null,r("p.soft",null,s("The hard bot can go over ev\
ery decision. A long match takes it a few minutes.")),r("button",{onclick:v(h)},s("Review the match")));if(!l.decisions)
return r("p.loading",{role:"status"},s("The hard bot is going over the match…"));if(!l.decisions.length)return r("p.so\
ft",null,s("Nobody made a move, so there is nothing to judge."));let f=[...l.decisions,...Uu(t)],w=f.find(y=>y.version>=
p)??f[f.length-1],x=l.decisions.find(y=>y.version===p);return[ge({title:s("Each seat's chance of winning, step by step"),
lines:a.map((y,E)=>({name:`${y} ${te(w.chances[E])}`,seat:E,points:f.map(I=>({x:I.version,y:I.chances[E]}))})),range:[0,
1],yWords:te,cursor:p,onPick:o}),r("p.advice",null,x&&Gu(x,a))]}return p=>r("section.review.panel.column",null,r("h2",null,
s("Chance of winning")),m(p))}function Uu({result:e,version:t}){let n=e?.ranks?.map(o=>+(o===1));return n?[{version:t,chances:n.
map(o=>o/n.filter(Boolean).length)}]:[]}function Gu({seat:e,played:t,suggested:n},o){let i=({label:c})=>r("em",null,wt!==
"en"?c:c.replace(/\bseat (\d+)/g,(u,h)=>o[h]??u)),a=n?n.label===t.label?s("The hard bot agrees."):B("The hard bot prefer\
s {move}.",{move:i(n)}):s("The hard bot would have waited."),l=X(e,o[e]);return[B("{who} goes on with {move}.",{who:l,move:i(
t)})," ",a]}var Ku=700,zu=400,Qu={start:"M3 3h2v10H3zM13 3v10L5 8z",back:"M11 2 12.5 3.5 8 8l4.5 4.5L11 14 5 8z",play:"M4 2v12l10-6z",
pause:"M3 2h4v12H3zM9 2h4v12H9z",on:"M5 2 3.5 3.5 8 8l-4.5 4.5L5 14l6-6z",end:"M11 3h2v10h-2zM3 3v10l8-5z"},gr=class{#t=new Map;#e=!1;#n=0;playing=null;constructor(t,n,o,i){
this.url=t,this.final=n,this.board=o,this.signal=i,this.chronicle=new fe(o),this.log=new pe(o,this.chronicle),this.wanted=
{version:1,seat:n.seat}}async goTo(t,n=this.wanted.seat){if(this.wanted={version:Math.min(Math.max(1,Math.round(t)),this.
final.version),seat:n},g(),!this.#e){this.#e=!0;try{for(let o;o!==this.wanted;)await this.#o(o=this.wanted)}finally{this.#e=
!1}}}async playOrPause(){if(this.playing)return this.playing.abort();let{signal:t}=this.playing=new AbortController,n=AbortSignal.
any([t,this.signal]);try{for(this.wanted.version===this.final.version&&await this.goTo(1);!n.aborted&&this.wanted.version<
this.final.version;)await this.goTo(this.wanted.version+1),await zt(Ku,n)}finally{this.playing=null,g()}}async#o({version:t,
seat:n}){let o={signal:this.signal},[i,a]=await Promise.all([d(N(this.url,{version:t,seat:n}),o),this.#t.get(n)??q(N(`${this.
url}/events`,{seat:n}),o)]);this.#t.set(n,a),this.chronicle.read(a,i),Math.abs(t-this.board.sight.match.version)===1&&Un(),
this.board.update(i,this.chronicle.log,t-1),Gn(this.chronicle.between(t-1).flatMap(({at:c})=>c),!1);let l=N(P({match_url:this.
url},"replay"),{version:t,seat:n});clearTimeout(this.#n),this.#n=setTimeout(()=>this.signal.aborted||!location.hash.startsWith(
"#/replay/")||history.replaceState(null,"",l),zu),g()}};async function Sa({parts:[e,t],query:n,signal:o}){let[i,a]=[J(e),
`/v1/games/${e}/matches/${t}`],l=await d(a,{signal:o});if(!l.result)throw new $(409,"match_running",s("There is no repla\
y until the match has ended."));let c=await he.load(l,n.has("plain")),u=new gr(a,l,c,o);await u.goTo(Number(n.get("versi\
on"))||1,n.has("seat")?Number(n.get("seat")):l.seat);let h=xa(a,l,o,p=>u.goTo(p).catch(A));function m({key:p,target:f,altKey:w}){
let x={ArrowLeft:-1,ArrowRight:1}[p];x&&!w&&!f.closest("input, select, dialog")&&u.goTo(u.wanted.version+x).catch(A)}return addEventListener(
"keydown",m,{signal:o}),{title:()=>`${b("heading","Replay")} · ${i.name}`,view:()=>r("div.match.replay",null,r("h1.unse\
en",null,s("Replay of {game}",{game:i.name})),qn(c),ra(c,u.chronicle,u.log),r("div.play-area",null,c.view(),Ju(u),h(c.sight.
match.version)),r("aside",null,r("div.panel.column",null,Xu(u),r("button.primary",{disabled:u.wanted.version===l.version,
onclick:v(()=>Zu(u))},s("Play on from here"))),u.log.panel(),r("div.row.apart",null,Cn(l),r("a.button.quiet",{href:P({match_url:a})},
s("The result")))),Mn())}}function Ju(e){let[{version:t},n]=[e.wanted,e.final.version],o=(i,a,l)=>r("button",{"aria-labe\
l":i,title:i,onclick:()=>l().catch(A)},r("svg",{viewBox:"0 0 16 16",width:16,height:16,fill:"currentColor"},r("path",{d:Qu[a]})));
return r("section.action-bar.controls",{"aria-label":b("heading","Replay")},r("div.row",null,o(s("To the start"),"start",
()=>e.goTo(1)),o(s("Step back"),"back",()=>e.goTo(e.wanted.version-1)),o(e.playing?s("Pause"):b("a replay","Play"),e.playing?
"pause":"play",()=>e.playOrPause()),o(s("Step on"),"on",()=>e.goTo(e.wanted.version+1)),o(s("To the end"),"end",()=>e.goTo(
n))),r("output",null,`${et(t)} / ${et(n)}`),r("input",{type:"range","aria-label":s("Step"),min:1,max:n,value:t,oninput:i=>e.
goTo(Number(i.target.value)).catch(A)}))}var wr=e=>z(e).map((t,n)=>[String(n),t]);function Xu(e){let{final:t,wanted:n}=e,
o=({target:a})=>e.goTo(e.wanted.version,a.value?Number(a.value):null).catch(A),i=t.seat===null?wr(t).toSpliced(0,0,["",s(
"A spectator")]):wr(t);return T(s("Through the eyes of"),F({value:String(n.seat??""),onchange:o},i))}async function Zu({
final:e,wanted:{version:t,seat:n}}){let o=await j(s("Play on from here"),()=>[r("p",null,s("A new, unrated match starts \
from this position. Whatever nobody had seen is shuffled afresh.")),T(s("You take the place of"),F({name:"seat",value:String(
n??0)},wr(e))),T(s("Against"),F({name:"rivals",value:"bot:easy"},[...fn(J(e.game)),["open",s("Friends, by a link")]])),Q(
r("button.primary",null,s("Start the match")))]);if(!o)return;let i=e.seats.map((a,l)=>l===Number(o.seat)?"me":o.rivals);
await Wt({game:e.game,seats:i,private:e.private,fork:{match:e.id,version:t}})}async function Ta({parts:[e],query:t,signal:n}){let o=J(e||ot[0].id),i={players:t.get("players"),bots:t.get("bots"),rated:t.
get("rated")},a=_a(o.id,i,n);function l(u,h,m){let p=f=>{i[h]=f.target.value,history.replaceState(null,"",N(`#/stats/${o.
id}`,i)),a=_a(o.id,i,n),g()};return T(u,F({value:i[h]??"",onchange:p},m))}let c=Array.from({length:o.max_players-o.min_players+
1},(u,h)=>o.min_players+h);return{title:()=>`${s("Statistics")} · ${o.name}`,view:()=>r("div.page",null,r("h1",null,s("\
Statistics")),r("nav.tabs",{"aria-label":s("Games")},ot.map(u=>r("a",{href:`#/stats/${u.id}`,"aria-current":u===o?"page":
null},u.name))),r("div.row.filters",null,c.length>1&&l(s("Players"),"players",[["",b("numbers of players","All")],...c.map(
u=>[u,String(u)])]),l(s("Bots"),"bots",[["",b("with or without bots","All")],["false",s("Without")],["true",s("With")]]),
l(s("Stakes"),"rated",[["",b("matches","All")],["true",b("matches","Rated")],["false",b("matches","Unrated")]])),r("div.\
cards",null,a()))}}function _a(e,t,n){let o=(l,c)=>d(N(`/v1/stats/${l}`,{game:e,...t,...c}),{signal:n}),i=Xn({game:e,...t},
n),a=Promise.all([o("leaderboard",{limit:20}),...["sides","lengths","points","series","picks","activity"].map(l=>o(l))]);
return Ot(a,([l,c,u,h,m,p,f])=>[lt(s("Leaderboard"),null,ha(l)),fa(e,c),da(e,u),ga(h),wa(m),ya(e,p),ba(f),lt(s("Latest m\
atches"),null,i())])}var tm=/^(localhost|127(\.\d+){3}|\[::1\])$/,Zn=e=>N(`#/tables/${e.id}`,{code:e.invitation_code}),Ea=e=>yr(Zn(e),e.invitation_code);
function yr(e,t){let n=location.origin+location.pathname+e;async function o(i){i.currentTarget.previousElementSibling.select();
let a=navigator.clipboard?await navigator.clipboard.writeText(n).then(()=>!0,()=>!1):document.execCommand("copy");C({text:a?
s("The link is copied."):s("The link is selected, ready for you to copy.")})}return r("div.field",null,r("span",null,s("\
Send this link to your friends")),r("div.row.invitation",null,r("input",{readonly:!0,"aria-label":s("Invitation link"),value:n}),
r("button.primary",{onclick:v(o)},s("Copy"))),tm.test(location.hostname)&&r("small",null,s("This link works only on this\
 computer. For others, play at the server's network address.")),t&&r("small",null,B("Or tell them the code {code}.",{code:r(
"code",{translate:"no"},t)})))}var em=1e3,nm={host_left:s("The host has left."),declined:s("One of the invited players has declined."),expired:s("It st\
ood open for too long."),start_failed:s("The server could not start its match. Please open another.")};async function Aa({
parts:[e],query:t,signal:n}){let o=`/v1/tables/${e}`,i=t.get("code")?{invitation_code:t.get("code")}:{},a=await d(N(o,i),
{signal:n}),l=L(a.game),c=()=>a.seats.some(({player:I})=>I&&I===k()?.id),u=()=>a.seats.some(I=>I.open&&!I.reserved_for),
h=()=>a.seats.some(I=>I.reserved_for&&I.reserved_for===k()?.id),m;function p(){return c()||h()||a.host===k()?.id?(m??=new ft(
e,n),m.isThere&&r("section.panel.column",null,r("h2",null,b("noun","Chat")),m.view())):null}function f(I){return(a.status===
"open"||I.status!=="open")&&(a=I),n.aborted?!0:(a.match_url&&c()?location.replace(P(a)):a.invitation_code&&location.hash!==
Zn(a)&&location.hash.includes(e)&&history.replaceState(null,"",Zn(a)),!!a.match_url||a.status==="cancelled")}f(a)||G(N(o,
i),em,n,f).catch(A);async function w(){await U(),f(await _(`${o}/join`,i)),nt()}async function x(){await(a.host===k()?.id?
M("DELETE",o):_(`${o}/leave`)),location.hash="#/",nt()}function y(){let I=a.host===k()?.id,S=a.rematch_of?s("Accept the \
rematch"):s("Accept the challenge");return r("div.row",null,a.seat===null&&(h()||u())&&r("button.primary",{onclick:v(w)},
h()?S:s("Join the table")),I&&u()&&r("button",{onclick:v(async()=>f(await _(`${o}/fill`,{})))},s("Fill up with bots")),(I||
h()||a.seat!==null)&&r("button.quiet",{onclick:v(x)},I?s("Cancel the table"):h()?s("Decline"):s("Leave")))}function E(){
return a.status==="started"?c()?r("p.loading",{role:"status"},s("The match is starting…")):om(a):a.status==="open"?[(c()||
a.host===k()?.id)&&u()&&Ea(a),y(),!c()&&Oa()]:[r("p.trouble",{role:"alert"},s("This table was cancelled.")," ",nm[a.reason]),
r("a",{href:"#/"},s("Back to the hall"))]}return{title:()=>s("A table of {game}",{game:l}),view:()=>r("div.page.narrow",
null,r("section.panel.column.covered.slim",null,rt(a.game),r("h1",null,a.rematch_of?s("{game}: a rematch",{game:l}):l),Nt(
a),E(),r("ol.benches",{"aria-label":s("Seats"),"aria-live":"polite"},a.seats.map(rm)),a.status==="open"&&r("small",null,
Ke(a.clock),a.random_seating&&[" ",s("The seats are drawn by lot at the start.")])),p())}}var Oa=()=>Xt()&&r("small",null,
B("Have an account? {link}.",{link:r("a",{href:Zt()},b("request","Sign in"))}));function om(e){return[r("p.caution",{role:"\
alert"},s("This table is full, and its match has started without you."),e.private&&[" ",s("It is private, so it cannot b\
e watched.")]),r("div.row",null,e.match_url&&!e.private&&r("a.button.primary",{href:P(e)},s("Watch")),r("a.button",{href:`\
#/games/${e.game}?with=friends`},s("Open a table of your own"))),Oa()]}function rm(e,t,n){let o=e.player&&e.player===k()?.
id,i=e.open?s("Waiting…"):o?s("You"):"connected"in e&&[se(!0),s("Connected")];return r("li",{class:e.open&&"open"},X(t,
z({seats:n})[t]),i&&r("small",null,i))}var sm=["swiss","arena"],im=["withdrawn","absent","banned"];function Ma(e,t){let{me:n,status:o}=e;return!n||t||o==="canc\
elled"?null:n.status==="removed"?s("The host has removed you."):o==="finished"?n.rank&&s("Your place: {place}",{place:At(
n.rank)}):n.status==="absent"?s("You did not come to your match. Join again to be paired."):n.status==="eliminated"?s("Y\
ou have been knocked out."):n.status==="playing"&&s("You are in. Your next match will show here.")}function Pa(e){let{tournament:t,
path:n}=e;if(ut(t))return null;let{me:o,status:i,format:a,paused:l,invitation_code:c}=t,u=t.host===k()?.id,h=o?im.includes(
o.status):i==="open"||sm.includes(a),m=async(y,E)=>e.take(await _(`${n}/${y}`,E));async function p(){await U(),await m("\
join",{invitation_code:c})}async function f(){try{await m("start")}catch(y){if(!(y instanceof $&&y.code==="too_many_roun\
ds"))throw y;await tt(s("Start with fewer rounds?"),y.detail,s("Start now"))&&await m("start",{fit_rounds:!0})}}async function w(){
let y=s("You are paired no more. A match that you are playing goes on, and counts.");(i==="open"||await tt(s("Withdraw?"),
y,s("Withdraw")))&&await m("leave")}async function x(){let y=s("It ends with no winner. Running matches go on outside it\
.");await tt(s("Cancel the tournament?"),y,s("Cancel the tournament"))&&e.take(await M("DELETE",n))}return r("div.row",null,
h&&r("button.primary",{onclick:v(p)},o?s("Join again"):s("Join the tournament")),u&&(i==="open"?r("button",{onclick:v(f)},
s("Start now")):r("button",{onclick:v(()=>m(l?"resume":"pause"))},l?s("Resume"):s("Pause"))),o?.status==="playing"&&r("b\
utton.quiet",{onclick:v(w)},s("Withdraw")),u&&r("button.quiet",{onclick:v(x)},s("Cancel the tournament")))}var am=1500,lm=8,[cm,um]=[100,1e3],to=class e{standings=[];hasMoreStandings=!1;round=null;#t=cm;#e=null;#n;static async open(t,n,o){
let i=await d(N(`/v1/tournaments/${t}`,{invitation_code:n}),{signal:o}),a=new e(i,o);await a.refresh();let l=am+lm*i.entrants;
return G(a.url(""),l,o,c=>a.take(c)).catch(A),a}constructor(t,n){this.tournament=t,this.path=`/v1/tournaments/${t.id}`,this.#n=
n,this.refresh=Mt(()=>this.#o())}url(t,n){return N(this.path+t,{...n,invitation_code:this.tournament.invitation_code})}take(t){
if(t.version<this.tournament.version)return;let n=!t.paused&&this.round?.tables.some(i=>i.status==="waiting"),o=t.version>
this.tournament.version;this.tournament=t,(o||n&&t.status==="running")&&this.refresh()}showRound(t){return this.#e=t<this.
tournament.round?t:null,this.refresh()}showMoreStandings(){return this.#t*=3,this.refresh()}async#o(){let[t,n]=[{signal:this.#n},
this.#e??this.tournament.round],o=n?await d(this.url(`/rounds/${n}`),t):null,i=Math.min(this.#t,um),[a,l]=[[],this.url("\
/standings",{limit:i})];for(;l&&a.length<this.#t;){let c=await d(l,t);[a,l]=[[...a,...c.items],c.next]}Object.assign(this,
{round:o,standings:a,hasMoreStandings:!!l}),g()}};var[eo,We,we]=[60,3600,86400],Na=[15,eo,5*eo,We,we],mm=[10*eo,30*eo,We,2*We,we,7*we],hm=365*we*1e3,Ca=e=>e.map(t=>[t,yt(
t)]);async function Ia({query:e}){let t=J(e.get("game")??ot[0].id),[n,o]=["swiss",""],i=Me(t),a=Ae(cn,{allowsAway:!1}),l=p=>f=>{
p(f.target.value),g()};async function c(p){let f=p.starts_at?new Date(p.starts_at):null;if(f&&!(f.getTime()>D()&&f.getTime()<
D()+hm))return C({text:s("Choose a start within the next year."),isError:!0});await U();let w=["players","rounds","durat\
ion_s","break_s","repeat_every_s"].filter(y=>p[y]),x=await _("/v1/tournaments",{name:p.name,game:t.id,format:n,options:Pe(
t,p),...un(p),...Object.fromEntries(w.map(y=>[y,Number(p[y])])),starts_at:f?.toISOString(),allow_away:"allow_away"in p,rated:"\
rated"in p,private:"private"in p}).catch(y=>Promise.reject(pn(y,t,p)));location.hash=`#/tournaments/${x.id}`}function u(){
let p=Math.max(2,t.min_players),f=Array.from({length:t.max_players-p+1},(x,y)=>p+y),w=l(x=>i=Me(t=J(x)));return r("div.f\
ields",null,T(s("Game"),F({name:"game",value:t.id,onchange:w},ot.map(({id:x,name:y})=>[x,y]))),T(s("Players at a table"),
F({key:t.id,name:"players"},f.map(x=>[x,String(x)]))))}let h=()=>[T(s("Format"),F({name:"format",onchange:l(p=>n=p)},Object.
entries(Ct).map(([p,{name:f}])=>[p,f])),Ct[n].about),r("div.fields",null,n==="swiss"&&T(s("Rounds"),r("input",{name:"rou\
nds",type:"number",min:1,max:32,placeholder:s("To suit the field")})),n==="arena"&&T(s("For how long"),F({name:"duration\
_s",value:String(We)},Ca(mm))),T(s("Break between matches"),F({name:"break_s",value:String(Na[0])},[[0,s("No break")],...Ca(
Na)])))],m=()=>[T(s("Start time"),r("input",{name:"starts_at",type:"datetime-local",oninput:l(p=>o=p)}),s("Leave it empt\
y to start by hand.")),o&&T(s("Repeat"),F({name:"repeat_every_s"},[["",s("Only once")],[We,s("Every hour")],[we,s("Every\
 day")],[7*we,s("Every week")]]))];return{title:()=>s("Host a tournament"),view:()=>r("div.page.narrow",null,r("h1",null,
s("Host a tournament")),r("form.panel.column",{onsubmit:W(c)},T(s("The tournament's name"),Jt({maxlength:80,autocomplete:"\
off"})),u(),h(),m(),a(),Object.keys(t.options).length>0&&r("div.column",{key:t.id},i()),it("rated",s("Rated: the result \
changes your rating"),!1),it("private",s("Private: only for those with its link"),!1),r("button.primary",null,s("Open th\
e tournament"))))}}var La={buchholz:[s("Rivals"),s("Rivals: the points of those whom a player has met (Buchholz).")],sonneborn_berger:[s("B\
eaten"),s("Beaten: the points of those whom they have beaten (Sonneborn-Berger).")],wins:[s("Wins"),s("Wins: tables won \
alone.")],round:[s("Round"),s("Whoever came further ranks higher.")],place:[s("Place"),s("Within a round, the place at t\
he table counts. A level table goes by its scores, and then by rating at joining.")]},no=e=>ct(e,{maximumFractionDigits:2}),
oo=(e,t)=>r("a",{href:`#/players/${e}`},r("bdi",null,V(t))),Ra=()=>[" ",r("span.tag",null,s("program"))];function $a({tournament:e,
standings:t}){let n=t.filter(({rank:o,status:i})=>o<=3&&!["removed","banned"].includes(i));return e.status==="finished"&&
r("ol.podium",{"aria-label":s("Podium")},n.slice(0,8).map(({rank:o,player:i,name:a,is_bot:l})=>r("li",{key:i,class:`plac\
e-${o}`},r("b",null,At(o)),r("span",null,oo(i,a),l&&Ra()))))}function Ba(e){let{tournament:t,standings:n}=e,o=t.round>0,
i=o?Object.keys(n[0]?.tie_breaks??{}):[],a=o&&t.format!=="knockout",l=t.host===k()?.id&&!ut(t),c=h=>r("th.number",{scope:"\
col"},h),u=({rank:h,player:m,name:p,status:f,is_bot:w,points:x,tie_breaks:y})=>r("tr",{key:m,class:m===k()?.id&&"you"},o&&
r("td.number",null,h),r("th",{scope:"row"},l&&!["removed","deleted"].includes(f)&&fm(e,m,p),oo(m,p),w&&Ra(),Ne[f]&&r("sm\
all",null,Ne[f])),a&&r("td.number",null,r("b",null,no(x))),i.map(E=>r("td.number.soft",null,E==="place"&&!y[E]?"–":no(
y[E]))));return r("section.panel.column",null,r("h2",null,o?s("Standings"):s("Players")),n.length===0?r("p.soft",null,s(
"Nobody has joined yet.")):r("div.scrolls",{tabindex:0,role:"group","aria-label":s("Standings")},r("table.standings",null,
o&&r("thead",null,r("tr",null,c("#"),r("th",{scope:"col"},s("Player")),a&&c(s("Points")),i.map(h=>c(La[h][0])))),r("tbod\
y",null,n.map(u)))),e.hasMoreStandings&&r("button",{onclick:v(()=>e.showMoreStandings())},s("Show more")),o&&r("small",null,
[...a?pm:[],...i.map(h=>La[h][1])].join(" ")))}var pm=[s("A match gives the share of its rivals that a player has beaten\
, with a tie as half. A bye gives 1."),s("Ties go by the next columns, in their order.")];function fm(e,t,n){async function o(){
let a=s("They cannot come back, and rank last. A match that they are playing goes on.");await tt(s("Remove {name}?",{name:n}),
a,s("Remove"))&&e.take(await M("DELETE",`${e.path}/players/${t}`))}let i=s("Remove {name}",{name:n});return r("button.qu\
iet",{"aria-label":i,title:i,onclick:v(o)},"×")}var Da=100,dm={waiting:s("Not started"),walkover:s("Walkover"),void:s("Does not count as played"),cancelled:s("Does not \
count as played")},Ve=({players:e})=>e.includes(k()?.id);function Fa(e){let{round:t,tournament:n}=e;if(!t)return null;let o=t.
tables.map((a,l)=>({...a,at:l}));o.sort((a,l)=>Number(Ve(l))-Number(Ve(a)));let i=(a,l,c)=>r("button",{"aria-label":l,title:l,
disabled:a<1||a>n.round,onclick:v(()=>e.showRound(a))},c);return r("section.panel.column",null,r("header.row.apart",null,
r("h2",null,s("Round {round}",{round:t.round})),n.round>1&&r("div.row",null,i(t.round-1,s("Earlier round"),"‹"),i(t.round+
1,s("Later round"),"›"))),r("ol.pairings",null,o.slice(0,Da).map(a=>gm(e,a))),o.length>Da&&r("small",null,s("The downl\
oad has all the other tables.")),t.byes.length>0&&r("p",null,s("Sitting out: {names}",{names:$t(t.bye_names.map(V))})))}
function gm(e,t){let{tournament:n,round:o}=e,a=t.match_url&&(!n.private||Ve(t))&&P(t),l=t.status!=="running"?s("See the \
match"):Ve(t)?s("Play"):s("Watch"),c=o.round===n.round||n.format==="arena",u=n.host===k()?.id&&n.status==="running"&&c;async function h(){
let p=s("Its result here is dropped, and the same players get a new match.");await tt(s("Play this table again?"),p,s("P\
lay it again"))&&e.take(await _(`${e.path}/replay`,{match:t.match}))}let m=(p,f)=>r("div.row.apart.seat-row",null,r("spa\
n",null,X(f,V(t.names[f]))," ",t.absent.includes(p)&&r("small",null,Ne.absent)),t.points&&r("b",null,no(t.points[f])));return r(
"li",{key:`${o.round} ${t.at}`,class:Ve(t)&&"you"},r("div.row.apart",null,r("small",null,[s("Table {number}",{number:t.at+
1}),dm[t.status]].filter(Boolean).join(" · ")),r("div.row",null,u&&t.match&&t.points&&r("button.quiet",{onclick:v(h)},s(
"Play it again")),a&&r("a.button.quiet",{href:a},l))),t.players.map(m))}async function Ha(e){let{parts:t,query:n,signal:o}=e,[i]=t;if(!i||i==="new")return i?Ia(e):Ys(e);let a=await to.open(i,n.
get("code"),o),l=()=>R.matches.find(m=>m.tournament===i&&!m.has_left),c;function u(){let{me:m,host:p}=a.tournament;return p!==
k()?.id&&(!m||m.status==="removed")?null:(c??=new ft(i,o,{isPolled:!0}),c.isThere&&r("section.panel.column",null,r("h2",
null,b("noun","Chat")),c.view()))}function h(){let{tournament:m}=a,{name:p,game:f,format:w,players:x,next:y,invitation_code:E}=m,
[I,S]=[l(),Ma(m,!!l())],H=[L(f),Ct[w].name,s("Tables of {size}",{size:x}),gn(m)];return r("section.panel.column.covered.\
slim",null,rt(f),r("header.row.apart",null,r("h1",null,r("bdi",null,p)),r("span.tag.urgent",{role:"status"},wn(m))),r("p\
.soft",null,H.join(" · ")),r("small",null,B("Hosted by {name}",{name:oo(m.host,m.host_name)})),Nt(m),$a(a),jo(m)&&r("p",
null,!ut(m)&&[Ct[w].about," "],jo(m)),S&&r("p.caution",{role:"status"},S),I&&r("a.button.primary",{href:P(I)},s("Go to y\
our match")),Pa(a),!ut(m)&&yr(N(`#/tournaments/${i}`,{code:E})),r("div.row.apart",null,y&&r("a",{href:N(`#/tournaments/${y}`,
{code:E})},s("The next of this series")),m.round>0&&r("a",{href:a.url("/export",{format:"csv"}),download:""},s("Download\
 all results"))))}return{title:()=>a.tournament.name,view:()=>r("div.page",null,r("div.halves.tournament",null,r("div.co\
lumn",null,h(),u()),r("div.column",null,Ba(a),Fa(a))))}}var br=matchMedia("(prefers-color-scheme: dark)");function qa(){document.documentElement.dataset.theme=Y("theme")??"",g()}
var Ya=()=>Y("theme")?Y("theme")==="dark":br.matches;function wm(){let e=!Ya();K("theme",e===br.matches?null:e?"dark":"l\
ight"),qa()}document.documentElement.dataset.theme=Y("theme")??"";br.addEventListener("change",qa);function Wa(){let e=k(),
t=R.matches.filter(o=>o.your_turn&&!location.hash.includes(o.id)),n=(o,i,a)=>r("a",{href:o,class:a,"aria-current":location.
hash.startsWith(o)?"page":null},i);return r("header.beam",null,r("a.brand.abridged",{href:"#/","aria-label":s("meadhall:\
 the hall")},r("img",{src:"/client/icon.svg",alt:""}),r("span",null,"meadhall")),r("nav",{"aria-label":s("Main")},t.length>
0&&r("a.your-turn",{href:P(t[0])},b("short","Your turn")," ",r("b",null,t.length)),ym(),n("#/stats",[bm(),r("span",null,
s("Statistics"))],"to-statistics"),e?n("#/account",r("bdi",null,e.name||s("Account")),"abridged"):n(Zt(),b("heading","Si\
gn in")),Qr(),r("button.quiet",{"aria-label":s("Dark theme"),title:s("Light or dark"),"aria-pressed":Ya(),onclick:wm},vm())))}
function ym(){let e=ts(),t=e?s("People: {count} new",{count:e}):s("People");return r("a.to-people",{href:"#/people","ari\
a-label":t,title:t,"aria-current":location.hash==="#/people"?"page":null},r("svg",{viewBox:"0 0 22 20",width:22,height:20,
"aria-hidden":!0,fill:"currentColor"},r("circle",{cx:8,cy:6,r:3.6}),r("circle",{cx:16,cy:7,r:2.8}),r("path",{d:"M1 18a7 \
7 0 0 1 14 0zM16.5 18a8.5 8.5 0 0 0-2.3-6.2A5.2 5.2 0 0 1 21.5 18z"})),Ee(e))}var bm=()=>r("svg",{viewBox:"0 0 20 20",width:20,
height:20,"aria-hidden":!0,fill:"currentColor"},r("path",{d:"M2 18v-7h4v7zM8 18V3h4v15zM14 18V7h4v11z"}));function vm(){
return r("svg",{viewBox:"0 0 20 20",width:20,height:20,"aria-hidden":!0,fill:"currentColor"},r("circle",{cx:10,cy:10,r:8,
fill:"none",stroke:"currentColor","stroke-width":2}),r("path",{d:"M10 2a8 8 0 0 1 0 16z"}))}var Va=()=>r("footer",null,B(
"All that these pages do, they do through {api}.",{api:r("a",{href:"/docs",hreflang:"en"},s("the public API"))}));var km=new Map(Object.entries({"":Vs,account:ys,admin:async e=>(await import("./console-MEFOKWL5.js")).open(e),chats:ks,
email:_s,games:Ns,match:la,notifications:ca,people:ua,players:va,queue:ka,replay:Sa,"sign-in":Pt,stats:Ta,tables:Aa,tournaments:Ha})),
Ga={title:()=>"",view:()=>r("p.loading",{role:"status"},s("One moment…"))},xm=["match_not_found","table_not_found","to\
urnament_not_found","token_required"],kr=Ga,Ka=0,ja=new AbortController;async function xr(){ja.abort();let{signal:e}=ja=
new AbortController,[t,n]=location.hash.slice(2).split("?"),[o,...i]=t.split("/"),a=i.every(l=>/^[\w-]*$/.test(l))&&km.get(
o);vr(a?Ga:Ua(s("There is no such page.")));for(let l=1;a&&!e.aborted;l++)try{await $r();let c=await a({parts:i,query:new URLSearchParams(
n),signal:e});return e.aborted||vr(c)}catch(c){if(e.aborted)return;let u=Qt(c),h=c instanceof $&&xm.includes(c.code);if(vr(
Ua(so(c)?s("{trouble} Trying again…",{trouble:u}):u,h)),!so(c))return;await zt(Or(l,c.retryAfterS),e)}}function vr(e){
kr=e,Ka+=1,g()}function Ua(e,t=!1){return{title:()=>"",view:()=>r("div.page.narrow",null,r("section.panel.column",null,r(
"h1",null,s("This page cannot be shown")),r("p",{role:"alert"},e),r("div.row",null,r("a.button.primary",{href:"#/"},s("B\
ack to the hall")),t&&Xt()&&r("a.button",{href:Zt()},s("Sign in")),r("button",{onclick:()=>location.reload()},s("Reload")))))}}
function Sm(e){scrollTo(0,0),(document.activeElement===document.body||document.activeElement?.closest(".beam"))&&e.focus(
{preventScroll:!0})}function _m(){return document.title=[kr.title(),"meadhall"].filter(Boolean).join(" · "),[Wa(),us(),
r("main",{key:Ka,tabindex:-1,mounted:Sm},kr.view()),Va(),Nr(),Cr()]}document.querySelector("meta[name=description]")?.setAttribute(
"content",s("Board games with hidden information, against friends or bots."));addEventListener("hashchange",xr);Ir(e=>{ko(),
go(),(e||k()&&location.hash.startsWith("#/match/"))&&xr()});ko();Mr(document.getElementById("app"),_m);xr().then(zr).then(
Je).then(go);
