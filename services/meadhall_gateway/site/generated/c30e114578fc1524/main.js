import{A as ge,B as we,C as We,D as at,E as lt,F as nr,G as Mt,H as X,a as ea,b as r,c as Vt,d as Qo,e as Jo,f as B,g as V,
i as rt,j as Xo,k as Zo,l as fe,m as i,n as x,o as w,p as I,q as de,r as tr,s as dt,u as Y,v as Q,w as Yt,x as qe,y as He,
z as er}from"./chunk-D3LNLFLP.js";var na=1500,oa=120,rr=()=>{},Ve=!1,Kn=!1,or=0,sr=[];function ir(t,e){rr=()=>Vt(t,e()),addEventListener("pointerdown",()=>zn(
na),!0),addEventListener("pointerup",()=>zn(oa),!0),addEventListener("pointercancel",lr,!0),addEventListener("click",()=>zn(
0),!0),f()}function f(){Ve||(Ve=!0,queueMicrotask(ar))}function At(t){sr.push(t),f()}function ar(){if(!(!Ve||Kn)){Ve=!1,
rr();for(let t of sr.splice(0))t()}}function zn(t){Kn=t>0,clearTimeout(or),or=setTimeout(lr,t)}function lr(){Kn=!1,ar()}var vt=null,cr=0,ur=null;function $(t,e){return vt?.answered(null),new Promise(n=>{vt={title:t,body:e,answered:n},cr+=1,
f()})}function q(t){return r("div.row",null,t,r("button",{type:"button",class:t&&"quiet",onclick:()=>Ye(null)},t?i("Not \
now"):i("Close")))}async function Ot(t,e,n){return!!await $(t,()=>[r("p",null,e),q(r("button.danger",null,n))])}function Ye(t){
ur?.close(),vt?.answered(t),vt=null,f()}addEventListener("hashchange",()=>Ye(null));function mr(){let t=e=>{e.preventDefault(),
Ye(Object.fromEntries(new FormData(e.target,e.submitter)))};return vt&&r("dialog.panel",{key:cr,"aria-label":vt.title,mounted:e=>(ur=
e).showModal(),oncancel:()=>Ye(null)},r("form.column",{onsubmit:t},r("h2",null,vt.title),vt.body()))}var je=new Map;addEventListener("hashchange",()=>je.clear());addEventListener("input",({target:t})=>{!t.name||t.type==="\
password"||!t.closest("main")||(je.delete(t.name),je.set(t.name,t.type==="checkbox"?t.checked:t.value))});async function hr(){
for(let[t,e]of Qo??[]){let o=[...document.getElementsByName(t)].find(s=>s.type!=="radio"||s.value===e);if(o){o.type==="r\
adio"||o.type==="checkbox"?o.checked=e!==!1:o.value=String(e);for(let s of["input","change"])o.dispatchEvent(new Event(s,
{bubbles:!0}));await null}}}async function ra(){let t=await $(i("Language"),()=>[Object.entries(Xo).map(([n,o])=>r("butt\
on",{name:"language",value:n,lang:n,translate:"no",class:n===rt&&"primary","aria-current":n===rt,autofocus:n===rt},o)),q()]);
if(!t)return;V("language",t.language);let e=new URL(location.href);e.searchParams.delete("lang"),t.language!==rt&&Jo(e,je)}
var pr=()=>r("button.quiet",{"aria-label":i("Language"),title:i("Language"),"aria-haspopup":"dialog",onclick:ra},r("svg",
{viewBox:"0 0 20 20",width:20,height:20,"aria-hidden":!0,fill:"none",stroke:"currentColor"},r("circle",{cx:10,cy:10,r:8,
"stroke-width":1.6}),r("path",{d:"M10 2c-5 4-5 12 0 16c5-4 5-12 0-16M2.5 7.3h15M2.5 12.7h15","stroke-width":1.3})));import{ApiError as sa,Client as ia}from"/client/generated/meadhall-client.js";import{ApiError as N,backOffMs as fr,pause as ut,withQuery as E}from"/client/generated/meadhall-client.js";var aa=3e3,ct=new ia(
location.origin,{language:rt,retryForMs:aa,onTokenRefused:t=>dispatchEvent(new CustomEvent("token-refused",{detail:t}))}),
j=()=>ct.now(),jt=t=>t instanceof sa&&t.isPassing,C=(t,e,n,o)=>ct.request(t,e,n,o),g=(t,e)=>C("GET",t,void 0,e),M=(t,e,n)=>C(
"POST",t,e,n),D=(t,e)=>ct.all(g(t,e),e);function Ue(t,e){for(let n of["visibilitychange","online","focus","blur"])(n==="\
visibilitychange"?document:window).addEventListener(n,()=>t.wake(),{signal:e})}var U=[];async function dr(){U.length||U.splice(0,1/0,...await D("/v1/games"))}function tt(t){let e=U.find(n=>n.id===t);
if(!e)throw new N(404,"unknown_game",i("That game is not played in this hall."));return e}var L=t=>U.find(e=>e.id===t)?.
name??Y(t),mt=t=>U.find(e=>e.id===t)?.labels??{},gr=(t,e)=>mt(t).seats?.[e]??i("Seat {number}",{number:e+1}),ht=t=>r("im\
g.cover",{src:`/client/games/${t}/cover.svg`,alt:"",width:320,height:160}),Ut=({min_players:t,max_players:e})=>t===e?x("\
{count} player","{count} players",{count:e}):x("{least}–{count} player","{least}–{count} players",{least:t,count:e}),
Ge=t=>(t.how_to_play.length?t.how_to_play:[t.summary]).map(e=>r("p",null,e)),P=(t,e="match")=>t.match_url.replace(/^\/v1\/games\/(.+)\/matches\//,
`#/${e}/$1/`),pt=t=>t.match_url?P(t):`#/tables/${t.id}`;var la=8e3,wr=i("The server is away for a moment."),yr=i("That is too long for the server."),ye=i("The server had troubl\
e with that."),ca={stale_decision:i("Too late: the match had moved on."),decision_answered:i("You had already made anoth\
er move there, perhaps on another device."),action_not_on_offer:i("That move is no longer possible."),token_required:i("\
Please sign in first."),invalid_token:i("You have been signed out."),wrong_password:i("The current password is wrong."),
invalid_request:i("Something that you entered cannot be used. Check it, and try again."),guests_off:i("This hall takes n\
o guests. Please sign in."),match_not_found:i("There is no such match, or it is private."),match_finished:i("The match h\
as ended."),unreachable:i("The server cannot be reached."),unknown_game:i("That game is not played in this hall."),unknown_player:i(
"There is no such player."),not_found:i("There is no such page."),service_away:wr,store_away:wr,body_too_large:yr,request_uri_too_long:yr,
bad_request:ye,method_not_allowed:ye,internal_error:ye,not_json:ye,unknown:ye,bad_setup:i("This game cannot be played on\
 those terms. Change them, and try again."),bad_fork:i("You cannot play on from that position in that seat. Choose anoth\
er."),player_not_found:i("There is no such player."),ticket_not_found:i("That search for a match is over."),too_many_tickets:i(
"You are looking for too many matches at once. Stop a search first."),too_many_running_matches:i("You have too many matc\
hes, tables and searches at once. End one first."),too_many_registrations:i("Too many guests have come from your network\
. Try again later, or sign in."),too_many_requests:i("That was too much at once for the server. Wait a moment."),too_many_streams:i(
"You have too many tabs of this hall open. Close some."),table_not_found:i("There is no such table. A private one needs \
its whole link, or its code.")},Gt=[];function A(t){Gt=[...Gt.filter(({text:e})=>e!==t.text).slice(-2),t],t.stays||Qn(t),
f()}function Qn(t){document.hasFocus()?setTimeout(()=>(document.hasFocus()?ze:Qn)(t),la):addEventListener("focus",()=>Qn(
t),{once:!0})}addEventListener("hashchange",()=>Gt.filter(({href:t})=>t===location.hash).forEach(ze));function _(t){be(t)||
A({text:Pt(t),isError:!0})}var be=t=>t instanceof DOMException&&t.name==="AbortError";function Pt(t){return t instanceof
N?ca[t.code]??t.message:(console.error(t),i("Something went wrong in this page. Reloading it may help."))}function ze(t){
Gt=Gt.filter(e=>e!==t),f()}function ua(t){ze(t),t.onFollow?.()}function br(){return r("div.notices",{"aria-live":"polite"},
Gt.map(t=>r("div.notice",{key:t.text,class:t.isError&&"error",role:t.isError&&"alert"},t.href?r("a",{href:t.href,onclick:()=>ua(
t)},t.text):r("span",null,t.text),r("button.quiet",{"aria-label":i("Dismiss"),onclick:()=>ze(t)},"×"))))}var ma=".*\\S.*",Jn=new WeakSet;function v(t){return async e=>{e.preventDefault();let n=e.currentTarget;if(!Jn.has(n)){Jn.
add(n),n.classList.add("busy");try{await t(e)}catch(o){_(o)}finally{Jn.delete(n),n.classList.remove("busy"),f()}}}}var et=t=>v(
e=>t(Object.fromEntries(new FormData(e.target,e.submitter)),e.target)),O=(t,e,n)=>r("div.field",null,r("label",null,r("s\
pan",null,t),e),n&&r("small",null,n)),G=(t,e)=>r("select",t,e.map(([n,o])=>r("option",{key:n,value:String(n)},o))),zt=(t,e,n)=>r(
"label.tick",null,r("input",{type:"checkbox",name:t,checked:n}),e),Ct=t=>r("input",{name:"name",required:!0,maxlength:40,
pattern:ma,autocomplete:"nickname",...t}),ve=(t="",e=i("Username"))=>O(e,Ct({name:"username",autocomplete:"username",autocapitalize:"\
none",value:t})),Kt=(t,e,n,o)=>O(t,r("input",{name:e,type:"password",required:!0,maxlength:1024,autocomplete:n,...o}));function ha({
validity:t,min:e,max:n,minLength:o,step:s}){return t.badInput&&s==="any"?i("Enter a number."):t.badInput||t.stepMismatch?
i("Enter a whole number."):t.valueMissing?i("Fill in this field."):t.patternMismatch?i("Enter more than spaces."):t.rangeUnderflow?
i("Enter {least} or more.",{least:Number(e)}):t.rangeOverflow?i("Enter {most} or less.",{most:Number(n)}):t.tooShort?x("\
Enter at least {count} character.","Enter at least {count} characters.",{count:o}):""}addEventListener("invalid",({target:t})=>t.
setCustomValidity(ha(t)),!0);addEventListener("input",({target:t})=>t.setCustomValidity?.(""),!0);var H=B("player"),vr=()=>{};ct.token=H?.token??null;var b=()=>H,Qt=()=>!H||!!H.guest,Nt=()=>location.hash.startsWith("#/\
sign-in")?location.hash:E("#/sign-in",{then:location.hash.slice(2)||null}),ke={name:""};function kr(t){vr=t,addEventListener(
"storage",()=>_r(B("player"))),addEventListener("token-refused",({detail:e})=>{e===H?.token&&(A({text:i("You have been s\
igned out.")}),Qe())}),H&&xr()}async function xr(){try{let t=await g("/v1/me");kt(t),!Zo&&t.id===H?.id&&(t.language??"en")!==
rt&&await C("PATCH","/v1/me",{language:rt})}catch{}}function Ke(t){let e=t&&t.token!==H?.token;V("player",t&&{id:t.id,name:t.
name,token:t.token,guest:t.guest}),_r(B("player")),e&&xr()}function kt({id:t,name:e,guest:n}){t===H?.id&&Ke({...H,name:e,
guest:n})}function Sr(t){H?.guest&&V("guest",H),Ke(t)}function Qe(){B("guest")?.id===H?.id&&V("guest",null),Ke(B("guest")),
H&&A({text:i("You are the guest {name} again.",{name:H.name})})}function _r(t){let e=H;H=t,ct.token=t?.token??null,e?.token!==
t?.token&&vr(e),f()}async function Z(){if(H)return;let t=ke.name.trim()||(await pa())?.name;if(!t)throw new DOMException(
"No name was given","AbortError");Ke({...await M("/v1/players",{name:t}),guest:!0}),ke.name=""}function pa(){return $(i(
"What shall we call you?"),()=>[O(i("Your name"),Ct({autofocus:!0}),I("Nothing more is needed. Been here before? {link}.",
{link:r("a",{href:Nt()},w("request","Sign in"))})),q(r("button.primary",null,i("Take a seat")))])}var Tr=1e4,fa=55,da=300,ga=3e3;function xt(t,e){let n=()=>r("p.loading",null,i("One moment…"));return t.then(o=>n=()=>e(
o),o=>{let s=be(o)?"":Pt(o);n=()=>r("p.trouble",{role:"alert"},s)}).then(f),()=>n()}async function nt(t,e,n,o){for(;!n.aborted;){
try{let a=o(await g(t,{signal:n,retryForMs:0}));if(f(),a)return}catch(a){if(!n.aborted&&!jt(a))throw a}let s=new AbortController;
document.addEventListener("visibilitychange",()=>s.abort(),{signal:s.signal}),await ut(document.hidden?Math.max(e,Tr):e,
AbortSignal.any([n,s.signal])),s.abort()}}function Jt(t){let e=!1,n=null;async function o(){for(;e;)e=!1,await t().catch(
()=>{});n=null}return()=>(e=!0,n??=o())}async function Je(t,e,n){for(;!e.aborted;){let o=new AbortController,s=AbortSignal.
any([e,o.signal]);document.addEventListener("visibilitychange",()=>o.abort(),{signal:s});try{document.hidden||n(await g(
E(t(),{wait:fa}),{signal:s,retryForMs:0})),f(),await ut(document.hidden?Tr:da,s)}catch(a){if(!s.aborted&&!jt(a))throw a;
await ut(ga,s)}o.abort()}}var z={friends:[],chats:[]},Er=(t,e)=>Jt(async()=>{let n=b()?.id,o=n?await D(e):[];n===b()?.id&&(z[t]=o),f()}),gt=Er("fr\
iends","/v1/me/friends"),It=Er("chats","/v1/me/chats?unread=true");function Mr(){Object.assign(z,{friends:[],chats:[]})}
var Lt=t=>z.friends.find(e=>e.id===t),Ar=t=>z.chats.find(e=>e.id===t)?.unread??0,Or=()=>z.friends.filter(({status:t})=>t===
"asking").length+z.chats.length;var xe="Deleted player",Pr={random:[i("Random bot"),t=>i("Random bot {number}",{number:t})],easy:[i("Easy bot"),t=>i("Ea\
sy bot {number}",{number:t})],hard:[i("Hard bot"),t=>i("Hard bot {number}",{number:t})]},Xn=t=>Pr[t]?.[0]??Y(t),J=t=>t===
xe?i("Deleted player"):t,wa=({name:t,bot:e})=>t?J(t):e?Xn(e):i("Open seat");function W({seats:t}){let e=t.filter(o=>o.bot).
length>1,n=t.filter(({name:o})=>o===xe).length>1;return t.map((o,s)=>o.name===xe&&n?i("Deleted player {number}",{number:s+
1}):o.bot&&e?Pr[o.bot][1](s+1):wa(o))}async function Xe(t,e){let n=e?.message?i("A moderator will see this message and those around it."):i("A moderator will \
see what you two have lately written to each other.");for(let o="";;){let s=await $(i("Report {name}",{name:t.name}),()=>[
O(i("What happened?"),r("textarea",{name:"reason",required:!0,maxlength:1e3,rows:3,autofocus:!0,value:o}),n),zt("block",
i("Block this player too"),!1),q(r("button.primary",null,i("Send the report")))]);if(!s)return!1;o=s.reason;try{await M(
"/v1/reports",{player:t.id,reason:o,...e})}catch(a){_(a);continue}return A({text:i("Thank you. A moderator will look at \
it.")}),s.block&&await Nr(t),!!s.block}}async function Cr(t){let e=i("You two will no longer be paired, share a table, o\
r see each other's messages. They are not told."),n=await Ot(i("Block {name}?",{name:t.name}),e,i("Block"));return n&&await Nr(
t),n}async function Nr(t){await C("PUT",`/v1/me/blocks/${t.id}`),await Promise.all([gt(),It()])}var ya=1e3,ba=500,va=40,Se=new Set,St=class{messages=[];isThere=!1;#t=!1;#e="";#n=null;#o={};constructor(e,n,{isSpectators:o=!1,
authorView:s}={}){this.id=e,this.signal=n,this.path=`/v1/chats/${e}`,this.authorView=s,this.catchUp=Jt(async()=>this.#s(
await D(this.#r(),{signal:n}))),Se.add(this),n.addEventListener("abort",()=>Se.delete(this)),document.addEventListener("\
visibilitychange",()=>this.#a(),{signal:n}),this.loaded=this.catchUp(),o&&this.loaded.then(()=>Je(()=>this.#r(),n,({items:a})=>this.#s(
a)).catch(()=>{}))}get isInView(){return this.#t&&!document.hidden}bringIntoView(){this.#n?.parentElement?.scrollIntoView(
{block:"center"})}view(e){return this.#o.of!==this.messages&&(this.#o={of:this.messages,view:this.#c()}),r("div.chat",null,
this.#o.view,e?r("small",null,e):this.#m())}#r(){return E(`${this.path}/messages`,{after:this.messages.at(-1)?.id??"0"})}#s(e){
let n=this.#n,o=!n||n.scrollHeight-n.scrollTop-n.clientHeight<va,s=e.filter(({id:a})=>a>(this.messages.at(-1)?.id??""));
s.length&&(this.messages=[...this.messages,...s].slice(-ba)),this.isThere=!0,this.#a(),s.length&&(o||s.at(-1)?.from===b()?.
id)?At(()=>this.#i()):f()}#i(){this.#n?.scrollTo(0,this.#n.scrollHeight)}#a(){let e=this.messages.at(-1)?.id;!e||e===this.#e||
!this.isInView||(this.#e=e,C("PUT",`${this.path}/read`,{message:e}).then(It,()=>this.#e=""))}#l(e){this.#n=e,this.#i();let n=new IntersectionObserver(
o=>{this.#t=!!o.at(-1)?.isIntersecting,this.#a()},{threshold:.6});n.observe(e),this.signal.addEventListener("abort",()=>n.
disconnect())}#c(){return r("div.messages",{role:"log","aria-label":i("Messages"),tabindex:0,mounted:e=>this.#l(e)},this.
messages.length?this.messages.map(e=>this.#u(e)):r("small",null,i("Nobody has written yet.")))}#u(e){let n=e.from===b()?.
id,o=J(e.name),s=async()=>{await Xe({id:e.from,name:o},{message:e.id})&&(this.messages=this.messages.filter(({from:l})=>l!==
e.from))};return r("div.message",{key:e.id,class:n&&"own-message"},r("div.byline",null,r("a.abridged",{href:`#/players/${e.
from}`},this.authorView?.(e)||r("bdi",null,o)),r("time",{datetime:e.at},xa(e.at)),!n&&r("button.quiet",{"aria-label":i("\
Report this message"),title:i("Report this message"),onclick:v(s)},Sa())),r("p",{dir:"auto",translate:"no"},e.text))}#m(){
return r("form",{onsubmit:et(async({text:n},o)=>{if(!n.trim())return;await M(`${this.path}/messages`,{text:n}).catch(ka);
let s=o.elements.namedItem("text");s.value.startsWith(n)&&(s.value=s.value.slice(n.length)),this.catchUp()})},r("input",
{name:"text",dir:"auto",maxlength:ya,autocomplete:"off",enterkeyhint:"send","aria-label":i("Your message"),placeholder:i(
"Your message")}),r("button",null,i("Send")))}};async function ka(t){if(!(t instanceof N&&t.code==="muted"))throw t;let n=new Date(
(await g("/v1/me")).muted_until).toLocaleString(fe,{dateStyle:"medium",timeStyle:"short"});throw new N(t.status,t.code,i(
"A moderator has muted you until {until}.",{until:n}))}function xa(t){let e=new Date(t).toLocaleTimeString(fe,{timeStyle:"\
short"});return new Date(t).toDateString()===new Date().toDateString()?e:`${at(t)}, ${e}`}var Sa=()=>r("svg",{viewBox:"0\
 0 16 16",width:14,height:14,"aria-hidden":!0,fill:"none",stroke:"currentColor","stroke-width":1.5},r("path",{d:"M3 15V2\
h10l-2.5 3.5L13 9H3"}));var Ir=90;function Lr(){gt(),It();for(let t of Se)t.catchUp()}function Rr(t){if(t.type==="chat_message")return _a(t);let e=t.
type.startsWith("friend_");e&&gt(),t.type==="renamed"&&g("/v1/me").then(kt,()=>{}),t.text&&A({text:t.text,href:e?"#/peop\
le":void 0,stays:!e})}function _a({chat:t,message:e}){let n=[...Se].find(l=>l.id===t);if(n?.catchUp(),!e||n?.isInView)return;
It();let o=[...e.text],s=o.length>Ir?`${o.slice(0,Ir).join("")}…`:e.text,a=i("{name}: {words}",{name:J(e.name),words:s});
A({text:a,href:n?location.hash:`#/chats/${t}`,onFollow:()=>n?.bringIntoView()})}var Ta={id:"meadhall.moving",title:i("Making a move"),text:i("The bar under the board says what is asked. Touch somethin\
g with a coloured outline, or a button in the bar. Touch a dimmed thing to learn why it cannot be used, and ask for a hi\
nt if you are stuck."),when:({match:t})=>!!t.decision},Zn="meadhall.other-side";async function Ze(t,e){let n=await e.guide?.()??
{lessons:Ea(t)},o={id:Zn,title:i("The other side"),text:i("The other side plays quite differently, and has lessons of it\
s own."),when:({match:s,seat:a})=>!!s.result&&to(n,a)!==void 0};return{...n,lessons:[...n.lessons,Ta,o]}}var to=({seats:t=[]},e)=>t[t.
indexOf(Number(e))+1],Ea=t=>(t.how_to_play.length?t.how_to_play:[t.summary]).map((e,n)=>({id:`paragraph ${n}`,title:i("H\
ow to play"),text:e}));var Ma={per_decision_s:7*86400},Aa=25;async function _e(t,e){let n=tt(t);await Z();let o=location.hash,s=await Ze(n,await import(`\
/client/games/${t}/board.js`)),{players:a=n.min_players,options:l}=s,c=e??s.seat??s.seats?.[0]??0,u=Array.from({length:a},
(p,d)=>d===c?"me":"bot:easy"),h=await M("/v1/tables",{game:t,seats:u,options:l,clock:Ma,random_seating:!1,rated:!1,private:!0});
for(;h.status==="started"&&!h.match_url;)h=await g(`/v1/tables/${h.id}?wait=${Aa}`);location.hash===o&&(location.hash=h.
match_url?`${P(h)}?guide`:pt(h))}var eo=()=>B("played")??[],Xt=t=>!eo().includes(t);function tn(t){let e=t.map(({game:n})=>n);e.some(Xt)&&V("played",[...new Set(
[...eo(),...e])])}var en=t=>r("button",{class:Xt(t)&&"primary",onclick:v(()=>_e(t))},i("Learn to play"));async function Oa(){
let t=await $(i("Which game shall we teach you?"),()=>[U.map(({id:e,name:n,summary:o})=>r("button.game-choice",{name:"ga\
me",value:e},r("strong",null,n),r("small",null,o))),q()]);t&&await _e(t.game)}var Br=()=>!eo().length&&r("button.learn",
{"aria-haspopup":"dialog",onclick:v(Oa)},i("Learn to play"));var Rt=t=>t.length>1&&t.every(e=>e===1),no=(t,e)=>t.some((n,o)=>o!==e&&n===t[e]);function nn(t,e){if(!t)return i("Called\
 off");if(Rt(t))return w("result","Draw");if(t[e]===1)return no(t,e)?i("Shared win"):i("Won");if(t.length===2)return i("\
Lost");let n=qe(t[e]);return no(t,e)?i("Joint {place}",{place:n}):n}function $r(t,e){return t?Rt(t)?i("Your match has en\
ded in a draw."):t[e]===1?no(t,e)?i("You share the win."):i("You have won your match."):t.length===2?i("You have lost yo\
ur match."):i("You have finished your match in place {place} of {seats}.",{place:t[e],seats:t.length}):i("Your match was\
 called off.")}var Pa=["match_found","deadline_near","match_ended","rematch_offered","challenge_received","rival_away","match_annulled",
"table_cancelled","ticket_lapsed"],F={matches:[],tables:[],tickets:[]},on=new AbortController;function oo(){if(on.abort(),
on=new AbortController,Object.assign(F,{matches:[],tables:[],tickets:[]}),Mr(),!b())return;let{signal:t}=on,e=ct.followEvents(
Ca,{signal:t,isInBackground:()=>document.hidden||!document.hasFocus()});e.subscribe(({connection:n})=>n==="live"&&Dr()),
Ue(e,t),addEventListener("focus",Dr,{signal:t}),ot()}function Dr(){ot(),Lr()}function Ca(t){if(!t.game&&t.type!=="events\
_missed")return Rr(t);ot();let e=[t.match,t.table,t.ticket].some(o=>o&&location.hash.includes(o)),n=t.type==="match_foun\
d"&&!t.ticket&&!F.tables.some(({id:o})=>o===t.table);if(Pa.includes(t.type)&&!e&&!n){let o=t.match_url?P(t):t.table&&`#/\
tables/${t.table}`,s=t.type==="match_ended"?$r(t.result.ranks,t.seat):t.text,a=t.type==="match_found"&&t.live;A({text:i(
"{game}: {news}",{game:L(t.game),news:s}),href:o,stays:a})}}async function rn(){let[t,e]=await Promise.all(["/v1/me/tabl\
es","/v1/queue"].map(n=>D(n)));await Promise.allSettled([...t.map(({id:n})=>M(`/v1/tables/${n}/leave`)),...e.map(({id:n})=>C(
"DELETE",`/v1/queue/${n}`))])}var ot=Jt(async()=>{if(!b())return;let{signal:t}=on,[e,n,o]=await Promise.all(["/v1/me/mat\
ches","/v1/me/tables","/v1/queue"].map(s=>D(s,{signal:t})));Object.assign(F,{matches:e,tables:n,tickets:o}),tn(e),f()});async function ro({id:t}){let e=await C("DELETE",`/v1/queue/${t}`);return F.tickets=F.tickets.filter(n=>n.id!==t),ot(),e.
status==="matched"&&A({text:i("Too late to stop: a match had just been found.")}),e}function Fr(){let t=F.tickets.filter(
({id:e})=>!location.hash.includes(e));return r("div.searches",{"aria-live":"polite"},t.map(e=>r("p",{key:e.id},r("a",{href:`\
#/queue/${e.id}`},i("Still looking for a match of {game}…",{game:L(e.game)})),r("button",{onclick:v(()=>ro(e))},i("Sto\
p looking")))))}var qr=8;function Hr({username:t,guest:e},n){function o(l,c,...u){let m=et(async(h,p)=>{await n({username:t??"",...h},c);
for(let d of p.querySelectorAll("input"))d.type==="password"&&(d.value="")});return r("form.panel.column",{key:l,onsubmit:m},
u)}let s=i("Your password is saved."),a=[Kt(i("New password"),"password","new-password",{minlength:qr,placeholder:i("8 c\
haracters or more")}),r("button.primary",null,i("Save the password"))];if(e){let l=i("Only this browser knows you. Add a\
 password to sign in elsewhere. It cannot be reset, so keep it safe."),c=r("h2",null,i("Play on other devices"));return o(
"password",s,c,r("p.soft",null,l),ve(),a)}return t?[o("username",i("Your username is saved."),r("h2",null,i("Change your\
 username")),r("p.soft",null,i("You sign in with it, and nobody else sees it. Your devices stay signed in.")),ve(t),Kt(i(
"Your password"),"password","current-password",{minlength:qr}),r("button",null,i("Save the username"))),o("password",s,r(
"h2",null,i("Change your password")),r("p.soft",null,i("A new password signs your other devices out.")),Kt(i("Current pa\
ssword"),"current_password","current-password"),a)]:null}function Wr(t){function e({target:n}){C("PATCH","/v1/me",{hide_presence:n.checked}).catch(o=>{n.checked=!n.checked,_(o)})}
return r("section.panel.column",null,r("h2",null,i("Privacy")),r("p",null,I("Friends find you by searching for {name}.",
{name:r("strong",null,r("bdi",null,t.name),` ${t.tag}`)})),r("label.tick",null,r("input",{type:"checkbox",checked:t.hide_presence,
onchange:e}),i("Hide from everybody that I am online")),r("button",{onclick:v(Na)},i("Download all my data")))}async function Na(){
let t=new Blob([JSON.stringify(await g("/v1/me/export"),null,2)],{type:"application/json"}),e=Object.assign(document.createElement(
"a"),{href:URL.createObjectURL(t),download:"meadhall.json"});e.click(),setTimeout(()=>URL.revokeObjectURL(e.href),6e4)}async function Zt({query:t,signal:e}){let n=`#/${t.get("then")??""}`;b()&&kt(await g("/v1/me",{signal:e}));async function o(a){
let l=/Mobi/.test(navigator.userAgent)?"A phone":"A computer",c=await M("/v1/tokens",{...a,label:l});b()?.guest&&await rn(),
e.aborted||location.replace(n),Sr(c)}let s=()=>r("div.page.narrow",null,r("form.panel.column",{onsubmit:et(o)},r("h1",null,
w("heading","Sign in")),Ia(),ve(),Kt(i("Password"),"password","current-password"),r("button.primary",null,i("Sign in")),
!b()&&r("p.soft",null,I("New here? {link}. You can add a password later.",{link:r("a",{href:n},t.has("then")?i("Go on as\
 a guest"):i("Just pick a game"))}))));return Qt()||location.replace(n),{title:()=>w("heading","Sign in"),view:s}}function Ia(){
let t=b();if(!t?.guest)return null;let e=F.matches.filter(n=>!n.has_left).length;return r("div.column.caution",null,r("p",
null,I("You are here as the guest {name}. The guest's matches and ratings do not move to your account. This browser retu\
rns to them when you sign out.",{name:r("bdi",null,t.name)})),e>0&&r("strong",null,x("The clock goes on in the guest's {\
count} running match.","The clocks go on in the guest's {count} running matches.",{count:e})),F.tables.length+F.tickets.
length>0&&r("p",null,i("The guest leaves all open tables, and stops looking for matches.")))}var La=new Map([["A phone",i("A phone")],["A computer",i("A computer")]]);async function Yr(t){if(!b())return Zt(t);let{
signal:e}=t,[n,o]=await Promise.all([g("/v1/me",{signal:e}),D("/v1/tokens",{signal:e})]);async function s(m){n=await C("\
PATCH","/v1/me",m),kt(n),A({text:i("Your name is saved.")})}async function a(m,h){let p=await D("/v1/tokens");n=await C(
"PUT","/v1/me/password",m),kt(n),o=await D("/v1/tokens");let d=o.length<p.length;A({text:d?`${h} ${i("Your other devices\
 are signed out.")}`:h})}async function l(m){let h=i("You have no password, so you could never come back to your matches\
 and ratings.");if(m.current&&n.guest){if(!await Ot(i("Sign out for good?"),h,i("Sign out")))return;await rn()}await C("\
DELETE",`/v1/tokens/${m.id}`),o=o.filter(p=>p!==m),m.current&&Qe()}async function c(){let m=i("You resign your running m\
atches, your name is taken off all the others, and your messages are erased. This cannot be undone.");await Ot(i("Delete\
 your account?"),m,i("Delete it"))&&(await C("DELETE","/v1/me"),Qe())}return{title:()=>i("Your account"),view:()=>r("div\
.page.narrow",null,r("header",null,r("h1",null,i("Your account")),r("a",{href:`#/players/${n.id}`},i("Your ratings and h\
istory"))),n.guest&&r("p",null,I("You are here as a guest. Already have an account? {link}.",{link:r("a",{href:"#/sign-i\
n"},w("request","Sign in"))})),r("form.panel.column",{onsubmit:et(s)},O(i("The name that others see"),Ct({value:n.name})),
r("button",null,i("Save the name"))),Hr(n,a),Wr(n),r("section.panel.column",null,r("h2",null,i("Where you are signed in")),
r("ul.benches",null,o.map(m=>r("li",{key:m.id},r("span",null,m.current?i("This browser"):La.get(m.label)??(m.label||i("A\
nother device")),r("br"),r("small",null,i("since {day}",{day:at(m.created_at)}))),r("button",{onclick:v(()=>l(m))},i("Si\
gn out")))))),r("button.danger",{onclick:v(c)},i("Delete the account")))}}async function jr(t,e){await Z(),await C(t,`/v1/me/friends/${e.id}`),await gt()}function te(t){let[e,n]=["PUT","DELETE"].
map(o=>({onclick:v(()=>jr(o,t))}));switch(Lt(t.id)?.status){case"friends":return r("a.button",{href:`#/chats/${t.id}`},w(
"verb","Write"),Ee(Ar(t.id)));case"asking":return[r("button.primary",e,i("Accept as a friend")),r("button.quiet",n,i("De\
cline"))];case"asked":return r("button.quiet",n,i("Withdraw the request"));default:return r("button",e,i("Add as a frien\
d"))}}function Te(t){async function e(){let n=await $(i("Challenge {name} to which game?",{name:t.name}),()=>[U.map(o=>r(
"button.game-choice",{name:"game",value:o.id},o.name,r("small",null,Ut(o)))),q()]);n&&(location.hash=`#/games/${n.game}?\
with=friends&against=${t.id}`)}return r("button",{onclick:v(e)},w("verb","Challenge"))}var so=t=>C("DELETE",`/v1/me/bloc\
ks/${t.id}`);function Ur(t,e,n){let o=!1;b()&&D("/v1/me/blocks",{signal:e}).then(u=>o=u.some(({id:m})=>m===t.id)).then(f,
()=>{});async function s(){let u=i("You can no longer write to each other. They are not told.");await Ot(i("End your fri\
endship with {name}?",{name:t.name}),u,i("End the friendship"))&&await jr("DELETE",t)}let a=v(()=>so(t).then(()=>o=!1)),
l=v(async()=>o=await Cr(t)),c=v(async()=>o=await Xe(t,n)||o);return()=>r("div.row",null,o?r("button",{onclick:a},i("Lift\
 the block")):[te(t),Te(t)],Lt(t.id)?.status==="friends"&&r("button.quiet",{onclick:v(s)},i("End the friendship")),b()&&
[!o&&r("button.quiet",{onclick:l},i("Block")),r("button.quiet",{onclick:c},w("verb","Report"))])}var Ee=t=>t>0&&r("span.\
tag.urgent.count",null,t),ee=(t,e)=>r("span.presence",{class:t&&"there",role:e&&"img","aria-label":e,title:e});async function Gr(t){if(!b())return Zt(t);let{parts:e,signal:n}=t,[o]=e,{title:s,href:a,isSpectators:l}=await Ra(o,n),c=new St(
o,n,{isSpectators:l});await Promise.all([c.loaded,gt()]),c.isThere||await g(`${c.path}/messages`,{signal:n});let u=o.startsWith(
"p-");return{title:()=>s,view:()=>{let m=Lt(o)?.status==="friends";return r("div.page.narrow",null,r("section.panel.colu\
mn.chat-page",null,r("header.row.apart",null,r("h1",null,a?r("a",{href:a},r("bdi",null,s)):s),m&&Te({id:o,name:s})),c.view(
u&&!m?i("Only friends can write to each other."):null)),r("a",{href:"#/people"},i("All your friends and chats")))}}}async function Ra(t,e){
if(t.startsWith("p-"))return{title:J((await g(`/v1/players/${t}`,{signal:e})).name),href:`#/players/${t}`};if(t.startsWith(
"t-")){let o=await g(`/v1/tables/${t}`,{signal:e});return{title:L(o.game),href:pt(o)}}let n=await g(`/v1/me/matches/${t}`,
{signal:e}).catch(()=>null);return n?{title:L(n.game),href:P(n)}:{title:i("Spectators' chat"),isSpectators:!0}}var ne=[{per_decision_s:60},{bank_s:300,increment_s:5},{bank_s:900,increment_s:10},{bank_s:3600,increment_s:15},{per_decision_s:86400},
{per_decision_s:259200}],[Kr,io]=[ne[2],ne[5]],sn="own",zr=3650*86400;function ao(t){let e=String(ne.indexOf(t)),n=s=>{e=
s.target.value,f()},o=ne.map((s,a)=>[a,we(s)]);return()=>[O(i("Clock"),G({name:"clock",value:e,onchange:n},[...o,[sn,i("\
Another…")]]),e!==sn&&We(ne[Number(e)])),e===sn&&r("div.fields",null,O(i("Minutes each"),r("input",{name:"minutes",type:"\
number",min:1,max:zr/60,required:!0,value:10})),O(i("Seconds added a decision"),r("input",{name:"increment",type:"number",
min:0,max:zr,required:!0,value:5})))]}var Qr=({clock:t,minutes:e,increment:n})=>t===sn?{bank_s:Number(e)*60,increment_s:Number(
n)}:ne[Number(t)];var Ba=12,$a={ms:1e3,s:1};function lo(t,e){let n=U.find(({id:m})=>m===t)?.options[e]??{},[o,s]=[mt(t).options?.[e],mt(t).
choices?.[e]??{}],[,a,l]=!o&&n.type==="integer"&&/^(.+)_(ms|s)$/.exec(e)||[],c=$a[n["x-unit"]??l],u=Da(n,s,!!c);return{key:e,
name:o??Y(a??e),schema:n,choices:s,values:u,perSecond:c}}var Me=t=>t.anyOf??[t];function Da(t,e,n){let o=Object.keys(e);
if(t["x-all-labelled"]&&o.length)return o.map(a=>co(t,a));let s=Me(t).map(({enum:a,type:l,minimum:c,maximum:u})=>{if(a)return a;
if(l==="boolean")return[!0,!1];if(l==="null")return[null];let m=u-c+1;return l==="integer"&&m<=(n?1:Ba)?Array.from({length:m},
(p,d)=>c+d):null});return s.includes(null)?null:s.flat()}function co(t,e){return t.type==="string"&&!t.enum?e:Me(t).some(
({type:o})=>o==="array")&&!Me(t).some(o=>o.enum?.includes(e))?e.split(/[\s,]+/).map(Jr):Jr(e)}function Jr(t){try{return JSON.
parse(t)}catch{return t}}var uo=({values:t,schema:e},n)=>t?.length!==1&&!Object.entries(e["x-unless"]??{}).some(([o,s])=>n[o]===
s);function an(t,e){let{choices:n,perSecond:o}=t;return Object.hasOwn(n,String(e))?n[String(e)]:Array.isArray(e)?e.map(s=>an(
t,s)).join(", "):typeof e=="number"?o?i("{seconds} s",{seconds:e/o}):Q(e):typeof e=="boolean"?e?i("Yes"):i("No"):e===null?
i("Automatic"):Y(String(e))}var ln=(t,e)=>Object.entries(e).flatMap(([n,o])=>{let s=lo(t,n),a=i("{option}: {value}",{option:s.
name,value:an(s,o)});return uo(s,e)?[a]:[]});var mo=t=>Object.keys(t.options).map(e=>lo(t.id,e)),ho=({key:t})=>`option ${t}`;function Xr(t){let e=mo(t),n=Object.fromEntries(
e.map(({key:s,schema:a})=>[s,a.default]));function o(s){let a=Zr(s)?.map((u,m)=>m%2?r("em",null,u):u);if(!s.values){let u=s.
perSecond?i("{option}, in seconds",{option:s.name}):s.name;return O(u,Fa(s),a)}let l=u=>{n[s.key]=JSON.parse(u.target.value),
f()},c=G({name:ho(s),value:JSON.stringify(s.schema.default),onchange:l},s.values.map(u=>[JSON.stringify(u),an(s,u)]));return O(
s.name,c,a)}return()=>e.map(s=>uo(s,n)&&o(s))}var Zr=({schema:t,choices:e})=>t.description?.split("`").map((n,o)=>o%2?e[n]??
n:n);function Fa(t){let{schema:e,choices:n,perSecond:o}=t,s=ho(t);if(e.type==="integer"){let c=p=>p&&p/(o??1),[u,m,h]=[e.
minimum,e.maximum,e.default].map(c);return r("input",{name:s,type:"number",min:u,max:m,value:h,step:Number(o)>1&&"any"})}
let[a,l]=[s.replace(" ","-"),[e.default].flat().join(", ")];return[r("input",{name:s,type:"text",list:a,value:n[l]??l}),
r("datalist",{id:a},Object.values(n).map(c=>r("option",{value:c})))]}function po(t,e){let n=mo(t).map(o=>[o.key,qa(o,e[ho(
o)]?.trim())]);return Object.fromEntries(n.filter(([,o])=>o!==void 0))}function qa({schema:t,choices:e,values:n,perSecond:o},s){
if(n?.length===1)return n[0];if(s)return n?JSON.parse(s):t.type==="integer"?Math.round(Number(s)*(o??1)):co(t,Object.keys(
e).find(a=>Wa(e[a],s))??s)}function ts(t,e,n){if(!(t instanceof N&&t.code==="bad_setup"))return t;let o=po(e,n),s=mo(e).
filter(({key:u,values:m,schema:h})=>!m&&u in o&&`${o[u]}`!=`${h.default}`),a=s.find(({key:u})=>t.detail.split(/\W+/).includes(
u))??s[0];if(!a)return t;let l=[...Me(a.schema).flatMap(u=>Ha(u,a.perSecond??1)),...Object.values(a.choices).map(u=>i("“\
{words}”",{words:u}))],c=[i("Check “{field}”.",{field:a.name}),Zr(a)?.join(""),l.length>0&&i("You can enter {allow\
ed}.",{allowed:tr(l)})];return new N(t.status,"bad_option",c.filter(Boolean).join(" "))}function Ha(t,e){let{minimum:n,maximum:o}=t.
prefixItems?.[0]??t;if(n===void 0||o===void 0)return[];let[s,a,l]=[t.prefixItems?.length??1,n/e,o/e];return[x("{count} n\
umber from {least} to {most}","{count} numbers from {least} to {most}",{count:s,least:a,most:l})]}var Wa=(t,e)=>t.localeCompare(
e,fe,{sensitivity:"base"})===0;var oe={bots:{name:i("Bots"),verb:i("Start the match"),clock:io,about:i("The match starts at once.")},friends:{name:i("F\
riends"),verb:i("Open the table"),clock:io,about:i("Challenge a friend, or get a link to send round. The match starts wh\
en the table is full.")},queue:{name:i("Quick match"),verb:i("Find a match"),clock:Kr,about:i("A rated match against who\
ever else wants the same terms.")}},es=30,ns=t=>t.startsWith("p-"),cn=t=>t.bots.map(e=>[`bot:${e}`,Xn(e)]);function Va(t){
let e=z.friends.filter(({status:n})=>n==="friends");return[...t&&!e.some(({id:n})=>n===t.id)?[t]:[],...e].map(({id:n,name:o})=>[
n,o])}async function Bt(t){await Z(),location.hash=pt(await M("/v1/tables",t)),ot()}function os(t,e,n){let o=Object.keys(
oe),s=o.find(y=>y===e)??"bots",a=t.min_players,l=ao(oe[s].clock),c=Xr(t),u=y=>T=>{y(T.target.value),f()};async function m(y){
let T={game:t.id,options:po(t,y),clock:Qr(y)};if(s==="queue"){await Z();let k=await M("/v1/queue",{...T,players:a,...y.bots&&
{bots_after_s:es}});location.hash=k.match_url?P(k):`#/queue/${k.id}`,ot()}else{let k=Array.from({length:a-1},(R,S)=>y[`o\
ther ${S}`]),it=k.toSpliced(Number(y.seat),0,"me");if(new Set(k.filter(ns)).size<k.filter(ns).length)return A({text:i("A\
 player may take only one seat."),isError:!0});await Bt({...T,seats:it,random_seating:y.seat==="",rated:"rated"in y,private:"\
private"in y})}}function h(){let y=Array.from({length:a},(k,it)=>it),T=s==="bots"?cn(t):[["open",i("A person")],...Va(n),
...cn(t)];return[O(i("Your seat"),G({name:"seat"},[["",i("Drawn by lot")],...y.map(k=>[k,gr(t.id,k)])])),y.slice(1).map(
k=>O(a>2?i("Rival {number}",{number:k}):i("Rival"),G({key:s,name:`other ${k-1}`,value:s==="bots"?"bot:easy":k===1&&n?.id||
"open"},T)))]}let p=u(y=>{s=y,l=ao(oe[s].clock),history.replaceState(null,"",`#/games/${t.id}?with=${s}`)}),d=Array.from(
{length:t.max_players-t.min_players+1},(y,T)=>t.min_players+T);return()=>r("form.panel.column",{onsubmit:et(y=>m(y).catch(
T=>Promise.reject(ts(T,t,y))))},r("h2",null,i("Play")),r("div.tabs",{role:"radiogroup","aria-label":i("Against whom")},o.
map(y=>r("label",null,r("input",{type:"radio",name:"mode",value:y,checked:y===s,onchange:p}),oe[y].name))),r("p.soft",null,
oe[s].about),(d.length>1||s!=="queue")&&r("div.fields",null,d.length>1&&O(i("Players"),G({name:"players",onchange:u(y=>a=
Number(y))},d.map(y=>[y,String(y)]))),s!=="queue"&&h()),l(),c(),s==="queue"?zt("bots",x("Let bots fill the seats after {\
count} second","Let bots fill the seats after {count} seconds",{count:es}),!0):[zt("rated",i("Rated: the result changes \
your rating"),!1),zt("private",i("Private: unlisted, and nobody can watch"),!1)],r("button.primary",null,oe[s].verb))}async function rs({parts:[t],query:e,signal:n}){let o=tt(t),s=e.get("against"),a=s?await g(`/v1/players/${encodeURIComponent(
s)}`,{signal:n}):null,l=os(o,e.get("with"),a);return{title:()=>o.name,view:()=>r("div.page",null,r("header",null,r("h1",
null,o.name),r("p.soft",null,o.designers.length>0&&[i("By {designers}",{designers:o.designers})," · "],r("span.unbroken",
null,Ut(o)))),r("section.panel.row.apart.learning",{class:Xt(t)&&"first-time"},r("p",null,i("New to this game? A guided \
match against bots explains each step as it comes.")),en(t)),r("div.halves",null,l(),r("section.panel.column.covered",null,
ht(t),r("h2",null,i("How to play")),Ge(o),r("a",{href:`#/stats/${t}`},i("Leaderboard and statistics")))))}}function fo(t,e,n,o){return r("li",{key:t.id},r("a",{href:e},ht(t.game),r("span.what",null,r("strong",null,L(t.game)),r(
"small",null,n)),o))}var $t=(t,e)=>t.length?r("ul.rows",null,t):r("p.soft",null,e);function ss({seats:t,seat:e}){let n=W(
{seats:t}).filter((o,s)=>s!==e);return e===null?de(n):i("With {others}",{others:n})}function un(t){if(!t.your_turn)return fo(
t,P(t),ss(t),r("span.tag",null,Ya(t)));let e=t.deadline&&er((Date.parse(t.deadline)-j())/1e3),n=e&&r("b",null,i("{time} \
left",{time:e}));return fo(t,P(t),[ss(t),n],r("span.tag.urgent",null,w("short","Your turn")))}function Ya({result:t,seat:e,
has_left:n}){return e===null?i("Watch"):t?nn(t.ranks,e):n?i("You left"):i("Waiting")}function go(t){let e=t.seats,n=de(W(
t).filter((l,c)=>!e[c].open)),o=e.filter(l=>l.open&&!l.name).length,s=t.seats.some(l=>l.reserved_for&&l.reserved_for===b()?.
id),a=o&&!s?x("{count} free seat","{count} free seats",{count:o}):w("noun","Challenge");return fo(t,`#/tables/${t.id}`,[
n,we(t.clock),t.rated&&i("rated")].filter(Boolean).join(" · "),r("span.tag",{class:s&&"urgent"},t.rematch_of?i("Rematch"):
a))}function re(t){let e=ln(t.game,t.options),n=[we(t.clock),t.rated?i("Rated"):i("Unrated"),t.private&&i("Private"),...e];
return r("div.row.terms",null,n.map(o=>o&&r("span.tag",null,o)))}var ja=40,is=()=>Array.isArray(B("bookmarks"))?B("bookmarks"):[],wo=({id:t,seat:e})=>`${t} ${e}`,yo=t=>is().find(([e])=>e===
wo(t))?.[1];function as(t,e){let n=is().filter(([o])=>o!==wo(t));V("bookmarks",[...n.slice(1-ja),[wo(t),e]])}var bo=t=>yo(
t)?.sawEnd===!1;var ls=8e3;async function cs({signal:t}){let e={tables:[],running:[],finished:[]},n=a=>l=>{e[a]=l.items,a==="finished"&&
tn(l.items),f()};nt("/v1/tables?limit=12",ls,t,n("tables")).catch(_),nt("/v1/matches?limit=6",ls,t,n("running")).catch(_),
b()&&g("/v1/me/matches?status=finished&limit=4",{signal:t}).then(n("finished"),_),ot();let o=setInterval(()=>Ae()&&f(),1e3);
t.addEventListener("abort",()=>clearInterval(o));function s(){let[a,l]=[e.finished.filter(bo),e.finished.filter(m=>!bo(m))],
c=[...[...a,...F.matches].map(un),...F.tables.map(go)],u=m=>m.filter(h=>h.seat===null);return[Ua(),r("div.page",null,c.length>
0&&r("section.panel.column.own",null,r("h2",null,i("Your matches")),$t(c,"")),r("section",{"aria-labelledby":"games"},r(
"h2.ruled",{id:"games"},i("The games")),r("ul.games",null,U.map(Ga))),r("div.halves",null,r("section.panel.column",null,
r("h2",null,i("Open tables")),$t(u(e.tables).map(go),i("Nobody is waiting. Pick a game, and open a table of your own.")),
za()),r("section.panel.column",null,r("h2",null,i("Matches to watch")),$t(u(e.running).map(un),i("The hall is quiet just\
 now.")))),l.length>0&&r("section.panel.column.own",null,r("h2",null,i("Lately finished")),$t(l.map(un),"")))]}return{title:()=>Ae()?
i("Your turn ({count})",{count:Ae()}):"",view:s}}var Ae=()=>F.matches.filter(t=>t.your_turn).length;function Ua(){let t=b(),
e=n=>ke.name=n.target.value;return r("section.welcome",{class:t&&"known"},r("div.column",null,t?[r("h1",null,I("Welcome,\
 {name}",{name:r("bdi",null,t.name)})),r("p",null,Ae()?x("It is your turn in {count} match.","It is your turn in {count}\
 matches.",{count:Ae()}):i("The fire is lit. What will you play?"))]:[r("h1",null,i("Come in from the cold")),r("p",null,
i("Board games of bluff and hidden hands, against friends, strangers or bots. All you need is a name.")),r("form.row",{onsubmit:et(
Z)},Ct({"aria-label":i("Your name"),placeholder:i("Your name"),value:ke.name,oninput:e}),r("button",null,i("Take a seat")))],
Br()))}function Ga(t){let e=["me",...Array(t.min_players-1).fill("bot:easy")],n=`#/games/${t.id}`;return r("li.panel",{key:t.
id,"data-game":t.id},r("a",{href:n,tabindex:-1,"aria-hidden":!0},ht(t.id)),r("div.heading",null,r("h3",null,r("a",{href:n},
t.name)),r("span.tag",null,Ut(t))),r("p.soft",null,t.summary),r("div.row",null,en(t.id),r("button",{class:!Xt(t.id)&&"pr\
imary",onclick:v(()=>Bt({game:t.id,seats:e}))},e.length>2?i("Play bots"):i("Play a bot")),r("a.button",{href:`${n}?with=\
friends`},i("Friends")),r("a.button",{href:`${n}?with=queue`},i("Quick match"))))}function za(){return r("form.row.invit\
ation",{onsubmit:et(async e=>{await Z(),location.hash=pt(await M("/v1/tables/join",e))})},r("input",{name:"invitation_co\
de",required:!0,maxlength:40,autocomplete:"off","aria-label":i("Invitation code"),placeholder:i("Invitation code")}),r("\
button",null,i("Join")))}var vo=new Map;function us(t){if(!vo.has(t)){let e=Object.assign(document.createElement("link"),{rel:"stylesheet",href:t});
vo.set(t,new Promise(n=>e.onload=e.onerror=n)),document.head.append(e)}return vo.get(t)}var Pe={};ea(Pe,{draw:()=>Ka});var Ka=t=>r("div.plain-board",{translate:"no"},Oe(t.view)),se=t=>t===null||typeof t!="object";function Oe(t){if(t==null||
!se(t)&&!Object.keys(t).length)return"–";if(typeof t=="boolean")return t?i("yes"):i("no");if(se(t))return String(t);if(Array.
isArray(t))return Qa(t);let e=Object.entries(t).sort(([,n],[,o])=>Number(se(o))-Number(se(n)));return r("dl",null,e.map(
([n,o])=>r("div",{key:n},r("dt",null,Y(n)),r("dd",null,Oe(o)))))}function Qa(t){if(t.length>2&&t.every(o=>typeof o=="str\
ing"&&o.length===t[0].length)&&/[^\w\s-]/.test(t.join("")))return r("pre",null,t.join(`
`));if(t.every(se))return t.map(Oe).join(", ");if(t.some(o=>se(o)||Array.isArray(o)))return r("ol",{start:0},t.map(o=>r(
"li",null,Oe(o))));let n=[...new Set(t.flatMap(Object.keys))];return r("table",null,r("tr",null,n.map(o=>r("th",{scope:"\
col"},Y(o)))),t.map(o=>r("tr",null,n.map(s=>r("td",null,Oe(o[s]))))))}var mn=(t,e)=>JSON.stringify({...t,info:0})===JSON.stringify({...e,info:0}),hn=(t,e)=>t.actions.find(n=>n.label===e.label&&
mn(n,e)),pn=t=>t.actions.find(({type:e})=>e==="undo"),Ce=(t,e)=>t.warnings?.find(n=>mn(t.actions[n.action],e))?.text;var Ja=100;function ms(t,e){let n=o=>{let s=()=>{let a=Math.max(0,Math.min(e,t-j())),l=i("{seconds} s",{seconds:Math.ceil(
a/1e3)});o.textContent!==l&&(o.textContent=l),o.style.setProperty("--left",String(a/e)),a>0&&o.isConnected&&setTimeout(s,
Ja)};s()};return r("span.countdown",{key:`countdown ${t}`,role:"timer",mounted:n})}var ps=["x","y"];function Ne(t,e){let{left:n,right:o,top:s,bottom:a}=t.getBoundingClientRect();return e==="x"?[n,o]:[s,a]}
function fs(){let t=parseFloat(getComputedStyle(document.documentElement).scrollPaddingTop)||0,e=document.querySelector(
".action-bar")?.getBoundingClientRect();return[t,Math.min(innerHeight,e?.top??1/0)]}function fn(){let t=document.querySelector(
".action-bar"),e=t?.closest(".match");t&&e&&t.offsetHeight>(parseFloat(e.style.getPropertyValue("--bar-room"))||0)&&e.style.
setProperty("--bar-room",`${t.offsetHeight}px`)}var ds=([t,e],[n,o])=>Math.min(e,o)-Math.max(t,n)>=Math.min(e-t-3,(o-n)*
.9);function gs(t){let e=[];for(let n=t.parentElement;n&&!n.matches(".board");n=n.parentElement)/auto|scroll/.test(getComputedStyle(
n).overflow)&&(n.scrollWidth>n.clientWidth+1||n.scrollHeight>n.clientHeight+1)&&e.push(n);return e}function ko(t){let e=fs(),
n=(o,s,a)=>ds(o,s)?[]:[{x:["left","right"],y:["up","down"]}[a][+(o[0]>s[0])]];return t.map(o=>{let s=gs(o).flatMap(a=>ps.
flatMap(l=>n(Ne(o,l),Ne(a,l),l)));return[...n(Ne(o,"y"),e,"y"),...s][0]??null})}function hs(t,e,[n,o]){let s=t.map(({element:m})=>Ne(
m,e)),a=t.some(({isNeeded:m})=>m),l=m=>{let h=t.filter((p,d)=>ds(s[d],[n+m,o+m]));return a&&!h.some(({isNeeded:p})=>p)?0:
[...new Map(h.map(({name:p,worth:d})=>[p,d])).values()].reduce((p,d)=>p+d,0)},c=[8,0].flatMap(m=>[...new Set(s.flatMap(([
h,p])=>[Math.floor(h-m-n),Math.ceil(p+m-o)]))].sort((h,p)=>Math.abs(h)-Math.abs(p))),u={shift:0,worth:l(0)};for(let m of c){
let h=l(m);h>u.worth&&(u={shift:m,worth:h})}return u.shift}function Ie(t){let e=new Map;for(let o of t)for(let s of gs(o.
element))e.set(s,[...e.get(s)??[],o]);for(let[o,s]of e){let[a,l]=ps.map(c=>hs(s,c,Ne(o,c)));o.scrollBy({left:a,top:l,behavior:"\
instant"})}let n=hs(t,"y",fs());n&&scrollBy({top:n,behavior:matchMedia("(prefers-reduced-motion)").matches?"instant":"sm\
ooth"})}var _o=".board [data-pick=open]",Xa=1500,Za=["PageUp","PageDown","Home","End"],dn={picked:.5,lit:1,stake:3},ws={question:"",
step:"",picked:""},tl={up:"↑",down:"↓",left:"←",right:"→"},wn=-1/0,bs=!1,yn=null,bn=null,vn=class{#t=ws;forget(){
this.#t=ws}look(e,n){fn(),ks(),yn=bs?()=>this.look(e,n):null,yn||this.#e(e,n.join())}#e({decision:e,optional:n,next_tick_at:o,
steps:s},a){let l=this.#t,c=s[0]?.type??"",u=n||!e&&!!o;if(!e&&!u)return this.forget();let m=u?{question:c,step:c,picked:""}:
{question:e??"",step:c,picked:a};if(m.question===l.question&&m.picked===l.picked)return;let h=gn(_o,dn.lit),p=gn(".board\
 [data-in-view]",dn.stake);if(u&&!h.length&&!p.length||(this.#t=m,performance.now()-wn<Xa)||c===l.step&&!a&&ko(h.map(({element:k})=>k)).
some(k=>!k))return;let d=gn(".board [data-pick=picked]",dn.picked),[y,T]=h.length?[h,d]:[d,[]];Ie([...y.map(k=>({...k,isNeeded:!0})),
...T,...p])}};function gn(t,e){return[...document.querySelectorAll(t)].filter(n=>n.getClientRects().length).map(n=>({element:n,
worth:e,name:t===_o?n.getAttribute("data-target"):n}))}function vs(){let t=gn(_o,dn.lit),e=ko(t.map(({element:a})=>a)),n=new Set(
t.filter((a,l)=>!e[l]).map(({name:a})=>a)),o=t.map((a,l)=>({...a,bearing:e[l]??""})),s=(...a)=>o.filter(({name:l,bearing:c})=>!n.
has(l)&&a.includes(c));return[...s("right"),...s("down"),...s("up","left")]}function el(t){let[e,...n]=vs();e&&(Ie([...n,
{...e,isNeeded:!0}]),t.detail||e.element.focus({preventScroll:!0}))}function ks(){if(!bn?.isConnected)return;let t=vs(),
e=new Set(t.map(({name:o})=>o)).size,n=x("{count} more lit thing is out of view","{count} more lit things are out of vie\
w",{count:e});Vt(bn,e>0&&r("button.more-lit",{title:n,"aria-label":n,onclick:el},x("{count} more","{count} more",{count:e}),
r("span",null,tl[t[0].bearing])))}var xs=()=>r("div.more",{mounted:t=>bn=t.appendChild(document.createElement("div"))}),
xo=!1;function ys(){xo||!bn?.isConnected||(xo=!0,requestAnimationFrame(()=>{xo=!1,ks()}))}var So=()=>wn=performance.now();
function ie(t){bs=t,!t&&yn&&setTimeout(()=>yn?.(),150)}var nl={scroll:ys,resize:ys,wheel:So,touchmove:So,keydown:({key:t})=>Za.
includes(t)?So():t==="Enter"&&(wn=-1/0),click:()=>wn=-1/0,touchstart:()=>ie(!0),touchend:({touches:t})=>ie(t.length>0),touchcancel:()=>ie(
!1),pointerdown:({button:t})=>ie(t===0),pointerup:()=>ie(!1),pointercancel:({pointerType:t})=>t==="touch"||ie(!1)};for(let[
t,e]of Object.entries(nl))addEventListener(t,e,{capture:!0,passive:!0});var ol={ArrowLeft:[-1,0],ArrowRight:[1,0],ArrowUp:[0,-1],ArrowDown:[0,1]},rl=3;function _s(t){let e=ol[t.key],[n,o]=[t.currentTarget,
t.target];if(!e||t.altKey||o.matches("input, select, textarea"))return;let a=[...n.querySelectorAll(t.shiftKey?"[data-ta\
rget]":"[data-pick=open], [data-pick=picked]")].filter(c=>c.getClientRects().length),l=o===n?a[0]:sl(e,o,a);a.length&&t.
preventDefault(),l?.focus()}function sl([t,e],n,o){let s=Ss(n);return o.flatMap(l=>{let{x:c,y:u}=Ss(l),m=(c-s.x)*t+(u-s.
y)*e,h=Math.abs((c-s.x)*e+(u-s.y)*t);return m>4?[{element:l,distance:m+rl*h}]:[]}).sort((l,c)=>l.distance-c.distance)[0]?.
element}function Ss(t){let{x:e,y:n,width:o,height:s}=t.getBoundingClientRect();return{x:e+o/2,y:n+s/2}}function Ts(t){let e=t.
parentElement,n=null;e.addEventListener("focusin",()=>n=document.activeElement),new MutationObserver(()=>{n&&!n.isConnected&&
document.activeElement===document.body&&t.focus({preventScroll:!0})}).observe(e,{childList:!0,subtree:!0})}var ae=class{touched=[];others=[];#t=[];#e={next:new Map,complete:[]};prospects=this.#e;isRace=!1;#n={touched:this.touched,
prospects:this.#e};get lit(){return this.#o?this.#e.next:this.prospects.next}get#o(){return this.isRace&&!this.prospects.
next.size}offer(e,n){this.others=[],this.#t=[];for(let o of e){let s=n(o);s?this.#t.push({action:o,groups:s.map(a=>[a].flat())}):
this.others.push(o)}this.#e=this.#s([]),this.#n={touched:[],prospects:this.#e},this.select(this.touched)}after(e){return e.
length?(e!==this.#n.touched&&(this.#n={touched:e,prospects:this.#s(e)}),this.#n.prospects):this.#e}select(e){this.touched=
e,this.prospects=this.after(e),e.length&&!this.prospects.next.size&&!this.prospects.complete.length&&this.select(e.slice(
0,-1))}stateOf(e){let n=this.prospects.next.has(e.name);return this.#r(e)>=0&&!(n&&e.copy===void 0)?"picked":this.lit.has(
e.name)?"open":this.#e.next.has(e.name)?"other":null}touch(e){let n=this.stateOf(e);n==="picked"?this.select(this.touched.
toSpliced(this.#r(e),1)):n&&this.select(n==="open"&&!this.#o?[...this.touched,e]:[e]);let{next:o,complete:s}=this.prospects;
return n==="open"&&!o.size&&s.length===1?s[0]:null}#r({name:e,copy:n}){return this.touched.findLastIndex(o=>o.name===e&&
o.copy===n)}#s(e){let n={next:new Map,complete:[]};for(let{action:o,groups:s}of this.#t){let a=il(s,e);a?.length===0&&n.
complete.push(o);for(let l of new Set(a)){let c=n.next.get(l);c?c.push(o):n.next.set(l,[o])}}return n}};function il(t,e){
let n=t.filter(o=>o.length);for(let{name:o}of e){let s=n[0]?.indexOf(o)??-1;if(s<0)return null;n[0]=n[0].toSpliced(s,1),
n[0].length||n.shift()}return n[0]??[]}var Es=400,wt=[],al=0,To=new EventTarget,Eo=()=>wt.length>0;function _t(t){wt=[...wt,{sheet:t,key:al+=1}],f()}function Dt(t,e){
let n=wt.findIndex(o=>o.sheet===t);n<0||(As(n),t.onPutAway?.(),e?.(),To.dispatchEvent(new Event("change")))}var kn=()=>As(
0);function Ms(){let t=wt.at(-1)?.element?.lastElementChild?.getBoundingClientRect();if(kn(),!t)return;let e=n=>n.clientY>=
t.top&&n.clientY<=t.bottom&&n.stopPropagation();addEventListener("click",e,{capture:!0,signal:AbortSignal.timeout(Es)})}
function Mo(){At(()=>{let t=document.querySelector(".result, .board");document.activeElement===document.body&&t?.focus({
preventScroll:!0})})}function As(t){let e=wt.slice(t);wt=wt.slice(0,t);for(let{element:n}of e.reverse())n?.close();e.length&&
Mo()}addEventListener("hashchange",kn);var xn=t=>wt.map(e=>{let{sheet:n,key:o}=e;return r("dialog.sheet",{key:o,class:n.
kind,"aria-label":n.title,mounted:s=>(e.element=s).showModal(),onclose:()=>Dt(n),onclick:s=>s.target===s.currentTarget&&
s.detail<2&&!n.onPutAway&&Dt(n)},r("header",null,r("h2",null,n.title),t),r("div.sheet-body",{tabindex:0,autofocus:!0,role:"\
group","aria-label":n.title},n.body()),r("div.row.sheet-foot",{mounted:n.onPutAway&&ll},n.foot?.()??Tt(n)))}),ll=t=>t.animate(
{pointerEvents:["none","none"]},Es),Tt=(t,e=i("Close"),n)=>r("button.primary",{onclick:o=>o.detail<2&&Dt(t,n)},e);var cl=".play-area, .action-bar, dialog",Ps="[data-pick], button, [role=button]",Os={ms:400,px:20},ul=450,yt=null,Oo=!1,
Cs=!1,Ao=new Map;function Sn(){yt&&(yt.hasPlayed=!0)}function ml({detail:t,clientX:e,clientY:n,timeStamp:o}){if(!yt||!t)
return!1;let s=o-yt.at<Os.ms;return t>1?s||!Oo:Cs&&s&&Math.hypot(e-yt.x,n-yt.y)<Os.px}function hl(t){let e=t.target,n=e.
closest(Ps);Oo=!(n===yt?.control&&!yt.hasPlayed&&!n?.matches("[data-pick=picked]"))&&ml(t)&&Ns(e),Oo?Is(t):yt={control:n,
x:t.clientX,y:t.clientY,at:t.timeStamp,hasPlayed:!1}}function pl(t){let e=t.target;t.repeat&&le(t)&&e.closest(Ps)&&Ns(e)&&
Is(t)}var le=t=>[" ","Enter"].includes(t.key),Ns=t=>!!(t.closest(cl)&&document.querySelector(".action-bar"));function Is(t){
t.preventDefault(),t.stopPropagation()}function Ls(){let t=Ao,e=[...document.querySelectorAll(".action-bar button")];Ao=
new Map(e.map(n=>[n,n.getBoundingClientRect()]));for(let[n,o]of Ao)[...t].some(([a,l])=>a!==n&&fl(l,o))&&n.matches("[dat\
a-action]")&&n.animate({pointerEvents:["none","none"],opacity:[.5,.8]},ul)}var fl=(t,e)=>t.left<e.right&&e.left<t.right&&
t.top<e.bottom&&e.top<t.bottom;addEventListener("pointerdown",t=>Cs=t.pointerType!=="mouse",!0);addEventListener("click",
hl,!0);addEventListener("keydown",pl,!0);function Po(t,{id:e,name:n},o=!1){_t({kind:"reader",title:n,body:()=>[o&&t.reason&&r("p.reason",{role:"status"},t.reason),
t.ask(({card:a})=>a?.(e,t.sight))]})}function Le(t,e){let n=o=>{o.preventDefault(),o.stopPropagation(),Po(t,e,!!o.target.
closest(".board [data-target]"))};return{"data-card":e.id,"aria-haspopup":"dialog",role:"button",tabindex:0,onclick:n,onkeydown:o=>le(
o)&&!o.repeat&&n(o)}}var dl=3,gl=300,_n=class{state="unasked";#t=[];#e=new ae;#n=null;#o=0;#r;constructor(e){this.#r=e}follow(e){if(e.decision!==
this.#n?.decision)this.#s([]);else if(e.version===this.#n.version)return;this.#n=e,this.state=e.decision?"unasked":"know\
n",clearTimeout(this.#o),this.#o=0}async fetch(){let e=this.#n;if(!e||this.state==="coming"||this.state==="known")return;
this.state="coming";let n=await g(`/v1/games/${e.game}/matches/${e.id}/unavailable`).catch(()=>null),o=e===this.#n;n?.decision===
this.#n?.decision&&this.#s(n.items),o&&(this.state=n?"known":"failed"),f()}fetchWhenIdle(){this.state==="unasked"&&(this.#o||=
setTimeout(()=>this.fetch(),gl))}against(e,n){let o=this.#e.after(n).next.get(e)??this.#e.after([]).next.get(e)??[];return Co(
o).slice(0,dl).join(" ")||void 0}get listed(){let e=Co([...this.#e.others,...this.#e.after([]).complete]);return{placeless:e,
placed:Co(this.#t).filter(n=>!e.includes(n))}}#s(e){this.#t=e,this.#e.offer(e,this.#r)}},Co=t=>[...new Set(t.map(({reason:e})=>e))];function Rs(t,e,n){let o=t.picker.stateOf(e),s=a=>{a.preventDefault(),a.stopPropagation(),t.touch(e)};return{"data-targe\
t":e.name,"data-pick":o,"data-sent":t.isSentBy(e),"aria-label":n,"aria-pressed":o&&o==="picked",role:o?"button":"group",
tabindex:o==="open"||o==="picked"?0:-1,onclick:o&&s,onkeydown:o&&(a=>le(a)&&!a.repeat&&s(a))}}function Bs(t,e){let n=o=>{
let s=o.target,a=[];for(let c=s.closest("[data-target]");c;c=c.parentElement?.closest("[data-target]")??null){if(c.hasAttribute(
"data-pick"))return;a.push(c.getAttribute("data-target")??"")}let l=!!s.closest("button, summary, a, [role=button]");a.length&&
!l&&o.preventDefault(),t.wonder(a,l)};e.addEventListener("click",n,!0),e.addEventListener("keydown",o=>le(o)&&n(o),!0)}async function $s(t,e){return!!(await $(i("Are you sure?"),()=>[r("p.warning",null,e),r("div.row",null,r("button.danger",
{name:"meant",value:"yes"},t),r("button",{autofocus:!0},i("Not now")))]))?.meant}var ce=class t{picker=new ae;reasons=new _n(e=>this.#i(e));wondered=null;onAction=()=>{};#t=new Set;#e=new vn;#n=!1;#o={};static async load(e,n){
let o=`/client/games/${e.game}`,[{catalogue:s},a]=await Promise.all([g(`/v1/games/${e.game}/components?hash=${e.components}`),
n?Pe:import(`${o}/board.js`).catch(Ds),us(`${o}/board.css`)]);return new t(a,s,e)}constructor(e,n,o){this.drawing=e,this.
sight={match:o,view:o.view,seat:o.seat,names:W(o),catalogue:n,log:[],recent:[],read:s=>Po(this,s),readable:s=>Le(this,s)}}update(e,n,o){
let s=e!==this.sight.match||!this.sight.log.length;e.decision!==this.sight.match.decision&&(this.wondered=null);let a=Math.
max(o,e.forked_from?n[0]?.version??0:-1/0),l=n.slice(n.findLastIndex(c=>c.version<=a)+1);this.sight={...this.sight,match:e,
view:e.view,seat:e.seat,names:W(e),log:n,recent:l},s&&this.#a()}ask(e){try{return e(this.drawing)}catch(n){if(this.drawing===
Pe)throw n;return this.drawing=Ds(n),this.#a(),e(this.drawing)}}touch(e){let n=this.picker.touch(e);this.wondered=null,n&&
!this.ask(o=>o.confirms?.(n,this.sight))&&this.play(n,e),f()}async play(e,n){Sn();let o=Ce(this.sight.match,e);if(o&&!await $s(
e.label,o))return this.putDown();if(!hn(this.sight.match,e))return A({text:i("That move is no longer possible."),isError:!0});
let s=e.type==="undo"?[]:this.ask(l=>l.staysPicked?.(e,this.sight)),a={action:e,touch:n};this.#t.add(a),this.#s(s??[]),await this.
onAction(e),this.#t.delete(a),f()}pickFor(e){this.#s(this.#i(e)?.flat()??[])}putDown(){this.picker.select([]),f()}showAsked(){
this.#e.forget(),f()}wonder(e,n){let o=e.length>0&&this.sight.match.decision;!o&&!this.wondered||(this.wondered=o?{names:e,
after:this.picker.touched,isReadable:n}:null,o&&this.reasons.fetch(),f())}get reason(){let{names:e=[],after:n=[]}=this.wondered??
{};return e.map(o=>this.reasons.against(o,n)).find(Boolean)}isSent(e){return[...this.#t].some(n=>n.action===e)}isSentBy({
name:e,copy:n}){return this.#t.size>0&&[...this.#t].some(({touch:o})=>o?.name===e&&o.copy===n)}get scene(){let{prospects:e,
touched:n,lit:o}=this.picker;return{...this.sight,target:(s,a,l)=>Rs(this,{name:s,copy:l},a),leadsTo:s=>o.get(s)??[],whyNot:s=>{
if(!o.has(s))return this.reasons.fetchWhenIdle(),this.reasons.against(s,n)},picked:n.map(({name:s})=>s),putDown:()=>this.
putDown(),ready:n.length?e.complete:[],memory:this.#o,redraw:f,now:j,countdown:ms}}view(){let{game:e,version:n}=this.sight.
match;return this.#r(),r("section.board",{"aria-label":i("Board"),"data-game":e,"data-version":n,tabindex:0,onkeydown:_s,
mounted:o=>{Ts(o),Bs(this,o)}},this.ask(o=>o.draw(this.scene)))}#r(){this.#n||(this.#n=!0,requestAnimationFrame(()=>{this.#n=
!1,Ls(),requestAnimationFrame(()=>this.#e.look(this.sight.match,this.scene.picked))}))}#s(e){this.picker.select(e.map(n=>({
name:n}))),this.wondered=null,f()}#i(e){return this.ask(n=>n.touches?.(e,this.sight)??null)}#a(){let{match:e}=this.sight,
n=e.actions.filter(o=>o.type!=="undo");this.picker.isRace=e.optional,this.ask(o=>this.picker.offer(n,s=>o.touches?.(s,this.
sight)??null)),this.reasons.follow(e)}};function Ds(t){return console.error(t),A({text:i("This game's drawing failed, so\
 here is the plain board."),isError:!0}),Pe}function Tn(t,e){let n=tt(t.game),o=()=>[r("div.column",{tabindex:-1,autofocus:!0},re(t),e&&wl(e),Ge(n)),r("small",null,
i("By keyboard: Tab or the arrow keys move among the lit things, Enter touches one, and Escape puts it down. Shift with \
the arrow keys also reaches dimmed things, and Enter on one says why.")),q(e?.isStopped&&r("button",null,i("Go on with t\
he lessons")))];return r("button.quiet",{onclick:async()=>await $(n.name,o)&&e?.resume()},i("How to play"))}var wl=t=>[r(
"h3",null,i("The lessons so far")),t.lessons.map(({title:e,text:n})=>r("section.lessons-so-far",null,r("h4",null,e),r("p",
null,n))),r("h3",null,i("The game in brief"))];var qs={off:0,usual:1,slow:1.8},yl=3,[bl,vl,kl,xl]=[450,22,600,3500],Fs={bank:3*3600,decision:600},Hs=()=>Object.hasOwn(
qs,B("pace"))?B("pace"):"usual",Ft=()=>qs[Hs()];function Ws(t){let e=n=>{V("pace",n.target.value),t()};return O(i("Pace \
of others' moves"),G({value:Hs(),onchange:e},[["slow",w("pace","Slow")],["usual",w("pace","Usual")],["off",w("pace","At \
once")]]),!Ft()&&i("Scorings then wait behind a button."))}function qt(t){let e=t.filter(({text:s,weight:a})=>s&&a!=="mi\
nor"),o=[...new Set([...e.filter(({weight:s})=>s==="major"),...e])].slice(0,yl);return e.filter(s=>o.includes(s))}function No(t){
let e=t.reduce((o,{text:s})=>o+s.length,0),n=t.some(({weight:o})=>o==="major")?kl:0;return Math.min(xl,bl+e*vl+n)*Ft()}var Et=t=>!t.
result&&!!(t.decision&&t.optional||t.next_tick_at);function Io({seat:t,clock:e,clocks:n,clocks_frozen:o,decision:s}){let a=t!==
null&&s&&!o&&n[t]?.deadline,l=e.per_decision_s?Fs.decision:Fs.bank;return!!(a&&Date.parse(a)-j()<=l*1e3)}var En=t=>Et(t)||
Io(t);var Sl=10,Lo=()=>B("lessons")??[],Vs=t=>Lo().some(({match:e})=>e===t),Mn=class{#t;#e;#n;#o=!1;constructor(e,n){this.#t=new Map(
n.map(l=>[l.id,l]));let o=Lo().find(({match:l})=>l===e),s=(l=[])=>l.filter(c=>this.#t.has(c)),a=s(o?.due.slice(0,o.read)).
length;this.#e={match:e,due:s(o?.due),read:a,isStopped:o?.isStopped??!1},this.#n=a,this.#s()}get lessons(){return this.#e.
due.flatMap(e=>this.#t.get(e)??[])}get current(){return this.isStopped?void 0:this.lessons[this.#n]}get isStopped(){return this.#e.
isStopped}get hasEarlier(){return this.#n>0}get hasLater(){return this.#n<this.#e.due.length-1}notice(e){let n=this.#e,o=[
...this.#t.values()].filter(a=>!n.due.includes(a.id)&&_l(a,e));if(!o.length)return;let s=o.map(({id:a})=>a);this.#o?(n.read=
Math.max(n.read,this.#n+1),n.due.splice(n.read,0,...s),this.#r(n.read)):(n.due.push(...s),this.#s())}playedOn(){this.#o=
!!this.current}next(){this.#r(this.#n+1)}back(){this.#r(Math.max(0,this.#n-1))}stop(){this.#e.isStopped=!0,this.#r(this.#n)}resume(){
this.#e.isStopped=!1,this.#r(this.#e.due.length)}#r(e){this.#n=Math.min(e,this.#e.due.length),this.#e.read=Math.max(this.#e.
read,this.#n),this.#o=!1,this.#s()}#s(){let e=Lo().filter(({match:n})=>n!==this.#e.match);V("lessons",[this.#e,...e].slice(
0,Sl))}};function _l(t,e){try{return t.when?.(e)??!0}catch(n){return console.error(n),!1}}var Tl=300,El=100,Ys=i("There is no hint just now. Please try again."),Ml=({rated:t,seats:e,seat:n,decision:o,optional:s})=>!!o&&
!s&&!t&&e.every((a,l)=>l===n||a.bot),An=class{#t;#e;#n=null;constructor(e,n){this.#t=e,this.#e=n}get#o(){return this.#n?.
version===this.#t.sight.match.version?this.#n:null}get isOpen(){return!!this.#o}get selectors(){let e=this.#o?.action;return(e?
this.#s(e):[]).flat().map(n=>`[data-target="${CSS.escape(n)}"]`)}button(){let e=()=>this.isOpen&&!this.#o?.trouble||this.#a();
return Ml(this.#t.sight.match)&&r("button.quiet.hint-button",{onclick:e},i("Hint"))}view(){let e=this.#o;if(!e)return null;
let{action:n,trouble:o}=e,s=n&&I("The hard bot would play: {move}",{move:r("strong",null,n.label)});return r("section.hi\
nt",{key:"hint","aria-label":i("Hint")},r("p",{role:"status",tabindex:-1,class:!n&&!o&&"loading"},s??o??i("The hard bot \
is thinking…")),n&&r("button.hint-play",{onclick:()=>this.#r(n),mounted:Ol},i("Play it")),r("button.quiet",{"aria-labe\
l":i("Dismiss"),onclick:()=>this.close()},"×"))}close(){this.#n?.asking.abort(),this.#n=null,document.activeElement?.closest(
".hint")&&js()?.focus({preventScroll:!0}),f()}#r(e){this.close(),this.#t.play(e)}#s(e){return this.#t.ask(n=>n.touches?.(
e,this.#t.sight))??[]}#i(e){let n=this.#s(e).slice(0,-1).flat();this.#t.picker.select(n.map(o=>({name:o})))}async#a(){this.
close();let{match:e}=this.#t.sight,n=new AbortController,o=this.#n={version:e.version,asking:n};try{let s=await Al(e,()=>o===
this.#o,AbortSignal.any([n.signal,this.#e]));o.action=this.#t.sight.match.actions.find(a=>a.label===s),o.action?o===this.#o&&
this.#i(o.action):o.trouble=Ys}catch(s){be(s)||(o.trouble=s instanceof N&&s.status===404?Ys:Pt(s))}f()}};async function Al({
game:t,id:e,decision:n},o,s){for(let a=0;a<El&&o();a++){let l=await M(`/v1/games/${t}/matches/${e}/hint`,{decision:n},{signal:s});
if(l.status==="done")return l.action?.label;await ut(Tl,s)}}var js=()=>document.querySelector(".hint-button");function Ol(t){
js()?.matches(":focus-visible")&&t.parentElement?.querySelector("p")?.focus({preventScroll:!0})}var On=class{#t;#e;#n;#o;#r=0;constructor(e,n,o){this.#t=e,this.#e=n,this.#n=o,this.course=new Mn(n.match.id,o.lessons)}keepUp(e){
let{sight:n}=this.#t;if(n===this.#o||!n.log.length)return;let o=this.#e.entries.filter(s=>"yours"in s).length;this.#o&&e&&
o>this.#r&&this.course.playedOn(),this.#o=n,this.#r=o,this.course.notice(n)}view({id:e,title:n,text:o}){let{course:s}=this,
{game:a,seat:l}=this.#e.match,c=v(()=>_e(a,to(this.#n,l))),u=m=>()=>{m(),s.current||document.querySelector(".board").focus(
{preventScroll:!0}),f()};return r("section.lesson",{key:"lesson","aria-label":i("Lesson"),"data-lesson":e},r("div",{role:"\
status"},r("div.lesson-words",{key:e,tabindex:0},r("h2",null,n),r("p",null,o))),e===Zn&&r("button",{onclick:c},i("Learn \
the other side")),r("div.lesson-buttons",null,r("button.quiet",{onclick:u(()=>s.stop())},i("Stop the lessons")),r("butto\
n.quiet",{"aria-disabled":!s.hasEarlier,onclick:u(()=>s.back())},w("lesson","Back")),r("button.lesson-next",{onclick:u(()=>s.
next())},s.hasLater?w("lesson","Next"):i("Got it"))))}};function Ro(t,e){let n=new Set(e.length?document.querySelectorAll(`.match :is(${e.join()})`):[]);for(let o of[...document.
querySelectorAll(`[${t}]`),...n])o.toggleAttribute(t,n.has(o))}function Bo(t){let e=s=>[...document.querySelectorAll(s)].
filter(a=>a.getClientRects().length),n=e(`.board [${t}]`).map(s=>({element:s,name:s,worth:100,isNeeded:!0})),o=e(".board\
 [data-pick=open]").map(s=>({element:s,name:s,worth:1}));return fn(),n.length&&Ie([...n,...o]),n.length>0}var Us="data-taught",Gs="data-hinted",Pl=3,Pn=matchMedia("(min-width: 62rem)"),Cn=class t{#t;#e;#n;#o;#r="";static async load(e,n,{
query:o,signal:s}){let l=n.match.seat!==null&&(o.has("guide")||Vs(n.match.id))&&await Ze(tt(n.match.game),e.drawing).catch(
_);return Pn.addEventListener("change",f,{signal:s}),new t(e,n,new An(e,s),l?new On(e,n,l):null)}constructor(e,n,o,s){this.#t=
e,this.#e=n,this.hint=o,this.#n=s}inBar(e){this.#i();let n=!Pn.matches&&this.#s();return e?{...e,children:[n,this.hint.view(),
...e.children]}:n}beside(){return Pn.matches&&this.#s()}button(){return Tn(this.#e.match,this.#n?.course)}#s(){return this.#o&&
this.#n?.view(this.#o)}#i(){this.#n?.keepUp(!!this.#o);let e=Et(this.#e.match),o=Pn.matches||!(e||this.hint.isOpen)?this.#n?.
course.current:void 0,s=this.hint.selectors;if(!o&&!this.#o&&!s.length&&!this.#r)return;let a=o!==this.#o||s.join()!==this.#r;
this.#o=o,this.#r=s.join(),queueMicrotask(()=>{Ro(Us,o?.about&&!s.length?[o.about]:[]),Ro(Gs,s)}),a&&!e&&this.#a()}async#a(){
for(let e=0;e<Pl;e++)await new Promise(requestAnimationFrame);!Bo(Gs)&&!Bo(Us)&&this.#t.showAsked()}};var Cl=15,Nl=3*3600,Il=250,Nn=!1;function In(t,e,n){let{seats:o}=t.sight.match,s=()=>{Nn=!Nn,f()};return r("div.seating",
{class:[o.length>2&&!Nn&&"folded",o.length>4&&"crowded"]},r("ol.players",{"aria-label":i("Players")},o.map((a,l)=>Ll(t,l,
e,n))),o.length>2&&r("button.quiet.unfold",{"aria-label":i("Players in full"),"aria-expanded":Nn,onclick:s},r("svg",{viewBox:"\
0 0 16 16","aria-hidden":!0},r("path",{d:"M3 5.5l5 5 5-5"}))))}function Ll(t,e,n,o){let{match:s,names:a}=t.sight,{player:l,
left:c}=s.seats[e],u=s.to_act.includes(e),m=n&&e===s.seat,h=n&&!n.result&&n.clocks[e],p=r("bdi",null,a[e]),d=t.ask(y=>y.
seatNote?.(t.sight,e));return r("li.player",{class:[lt(e),u&&"acts",m&&"you",h&&h.time_left_s<=Nl&&"short"]},Mt(e),r("di\
v.who",null,r("strong.abridged",null,o?.dot(e),l?r("a",{href:`#/players/${l}?match=${s.id}`},p):p),r("small.abridged",null,
m&&r("span",null,i("You")),c&&r("span",null,c==="timeout"?i("Out of time"):i("Resigned")),r("span",null,d)),u&&r("span.u\
nseen",null,i("to act")),h&&Re(n,e)))}function Re(t,e){let n=t.clocks[e];if(!n)return null;let o=t.clocks_frozen?null:n.
deadline,s=o?zs(o):n.time_left_s;return r("span.clock",{key:o,role:"timer","data-deadline":o},ge(s))}var zs=t=>(Date.parse(
t)-j())/1e3;function Rl(t,e){Vt(t,ge(e)),t.classList.toggle("hurry",e<Cl&&t.hasAttribute("data-deadline"))}function Ks(t){
let e=setInterval(()=>{for(let n of document.querySelectorAll(".clock[data-deadline]"))Rl(n,zs(n.getAttribute("data-dead\
line")??""))},Il);t.addEventListener("abort",()=>clearInterval(e))}function Js({wondered:t,reason:e,reasons:n,picker:o}){return t?e||t.isReadable?e:Zs(n)??(o.lit.size?i("That cannot be ch\
osen now. Touch something that is lit."):null):null}function Xs({reasons:t}){return r("button.quiet.why",{onclick:()=>{t.
fetch(),$(i("Why can't I…?"),()=>[r("div.column.reasons",{tabindex:-1,autofocus:!0,"aria-live":"polite"},Bl(t)),q()])}},
i("Why can't I…?"))}function Bl(t){let{placeless:e,placed:n}=t.listed;return!e.length&&!n.length?(t.fetchWhenIdle(),r(
"p",null,Zs(t)??i("All that you can do now is lit, or has a button."))):[e.length>0&&Qs(e),n.length>0&&r("details",{open:!e.
length},r("summary",null,i("Dimmed things on the board, which also say why when touched")),Qs(n))]}var Qs=t=>r("ul",null,
t.map(e=>r("li",null,e)));function Zs({state:t}){return t==="failed"?i("The server cannot be reached."):t==="known"?null:
i("One moment…")}var $l=12,Dl=3600,$o={decision:"",words:""},ti=new WeakSet,ei=new WeakMap;function ni(t,e,{tools:n}={}){let{match:o}=t.sight;
return r("section.action-bar",{"aria-label":i("Your actions"),class:[o.decision&&"asked",o.optional&&"racing"]},r("p.rea\
son",{role:"status"},Js(t)??Hl(t,e)),r("div.question",null,r("p.prompt",{role:"status"},Yl(e),jl(e)||Ul(t)),Wl(e.match),
xs()),r("div.answers",null,r("div.actions",null,Fl(t)),r("div.tools",null,o.decision&&Xs(t),n,ql(t,e))))}function Fl(t){
let{decision:e}=t.sight.match,{others:n,prospects:o,touched:s}=t.picker,a=[...o.complete,...n],l=$o.decision===e?$o.words:
"",c=u=>r("button",{key:u.label,class:s.length>0&&o.complete.includes(u)&&"primary","data-action":u.type,"data-sent":t.isSent(
u),onclick:()=>t.play(u)},u.label);return[a.length>$l&&Vl(e??"",l,a.length),a.filter(({label:u})=>u.toLowerCase().includes(
l.toLowerCase())).map(c),s.length>0&&r("button.quiet",{onclick:()=>t.putDown()},w("selection","Deselect"))]}function ql(t,e){
let n=pn(t.sight.match);n&&ti.add(e);let o=()=>{Sn(),ei.set(e,t.sight.match.version),t.wonder([],!1),f()};return ti.has(
e)&&r("button.quiet.undo",{title:n?.label,"aria-disabled":!n,"data-sent":n&&t.isSent(n),onclick:()=>n?t.play(n):o()},i("\
Undo"))}var Hl=({sight:{match:t}},e)=>ei.get(e)===t.version?i("Nothing can be taken back now. A move that shows somethin\
g hidden or asks a rival is final."):null;function Wl(t){let e=t.seat===null?null:t.clocks[t.seat];return e?.deadline&&e.
time_left_s<=Dl&&Re(t,Number(t.seat))}function Vl(t,e,n){return r("input",{type:"search","aria-label":i("Search the acti\
ons"),placeholder:x("Search {count} action","Search {count} actions",{count:n}),value:e,oninput:o=>{$o={decision:t,words:o.
target.value},f()}})}function Yl({isConnected:t,outbox:e}){return t?e.wait==="unanswered"&&r("strong.lost",null,i("The s\
erver does not answer. Still trying…")):r("strong.lost",null,i("The connection is lost. Trying again…"))}function jl({
isConnected:t,outbox:e}){let[n,...o]=e.actions.map(({label:s})=>s);return!n||t&&e.wait==="brief"&&!o.length?null:[r("spa\
n.sending",null,i("Sending: {move}",{move:n})),o.length>0&&r("small.queued",null,i("Then: {moves}",{moves:o}),r("button.\
quiet",{onclick:()=>e.dropWaiting()},i("Do not send")))]}function Ul(t){let{match:e,names:n,log:o}=t.sight;if(e.decision){
let a=t.ask(c=>c.prompt?.(t.scene)),l=t.picker.lit.size?i("Touch something that is lit."):i("Choose an action.");return[
!e.optional&&[r("strong",null,i("Your turn."))," "],a??l]}let s=e.to_act.map(a=>n[a]);return[s.length?i("Waiting for {wh\
o}…",{who:s}):i("Play goes on…"),r("small.latest.abridged",{"aria-hidden":!0},o.at(-1)?.text)]}var Gl=6e4;function oi(t){let{seat:e,seats:n,result:o}=t.match;return e!==null&&!o&&!n[e].left&&r("button.quiet",{onclick:()=>zl(
t)},i("Resign"))}async function zl(t){let{at:e,seat:n,to_act:o}=t.match,s=o.some(l=>l!==n)&&j()-Date.parse(e)>Gl,a=await $(
i("Resign this match?"),()=>[r("p",null,i("You will rank below all who stay.")),s&&r("p",null,i("If a rival never came t\
o a live match, you can call it off instead, and it counts for nothing.")),q([r("button.danger",null,i("Resign")),s&&r("\
button",{name:"callOff",value:"yes"},i("Call it off"))])]);a&&await t.leave(!!a.callOff)}var Kl=300,Ql=3e3,Ln=class{#t=[];wait="brief";#e;#n;constructor(e,n){this.#e=e,this.#n=n}get actions(){return this.#t.map(
({action:e})=>e)}add(e){return new Promise(n=>{if(this.actions.some(o=>mn(o,e)))return this.wait==="brief"&&(this.wait="\
slow"),n();this.#t.push({action:e,madeOn:this.#e.match,settle:n}),this.#t.length===1&&this.#o()})}dropWaiting(){for(let{
settle:e}of this.#t.splice(1))e();this.#n()}async#o(){for(let e=!0,n=!0;this.#t.length;n=!1){let[o]=this.#t;if(n||this.#s(
o,e))e=await this.#r(o.action);else{e=!1;let s=i("“{move}” was not played, since the match had changed.",{move:o.action.
label});A({text:s,isError:!0})}this.#t.shift()?.settle()}this.#n()}async#r(e){let{version:n}=this.#e.match,o=[setTimeout(
()=>this.#i("slow"),Kl),setTimeout(()=>this.#i("unanswered"),Ql)],s=await this.#e.act(e).then(()=>!0,_);o.forEach(clearTimeout),
this.wait="brief";let{match:a}=this.#e;return!!(s&&a.version===n+1&&(e.type==="undo"||pn(a)))}#s({action:e,madeOn:n},o){
let{match:s}=this.#e,a=Ce(s,e);return!hn(s,e)||a&&a!==Ce(n,e)?!1:n.optional?s.optional:o}#i(e){this.wait=e,this.#n()}};var Rn=class{onChange=()=>{};#t;#e=!1;constructor(e,n,o){this.entries=n,this.#t=ct.follow(e,{signal:o,after:n.length,isInBackground:()=>document.
hidden});let s=this.#t.state;this.#t.subscribe(a=>{this.entries=n.concat(a.versions);let l=a.versions!==s.versions&&a.match===
s.match&&this.entries.length!==this.match.version;s=a,!l&&!o.aborted&&this.onChange()}),this.#t.until(({connection:a})=>a===
"closed").catch(Jl),this.outbox=new Ln(this.#t,()=>o.aborted||this.onChange()),Ue(this.#t,o),addEventListener("offline",
()=>this.#n(),{signal:o}),addEventListener("online",()=>this.#o(!0),{signal:o})}get match(){return this.#t.match}get isConnected(){
return!this.#e&&this.#t.state.connection!=="reconnecting"}get isSending(){return this.outbox.actions.length>0}play(e){return this.
outbox.add(e)}leave(e){return(e?this.#t.callOff():this.#t.resign()).catch(_)}#n(){this.#o(!1),g("/v1/games",{retryForMs:0}).
then(()=>this.#o(!0),()=>{})}#o(e){this.#e=!e,this.onChange()}};function Jl(t){if(!(t instanceof N&&t.code==="version_ah\
ead"))return _(t);A({text:i("The server lost the last moves of this match. It goes on from before them.")}),dispatchEvent(
new Event("hashchange"))}var Xl=1e3,Zl=12e4,Do=(t,e)=>dt(Math.round(e)-Math.round(t),{signDisplay:"always"});function ri(t,e){if(!t.rated||t.seat===
null||!t.result?.ranks)return()=>null;let n=i("Your new rating is on its way…");return ec(t,e).then(o=>o??nc(t,e)).then(
o=>n=tc(o)).catch(()=>n=i("Your rating cannot be shown just now.")).then(f),()=>r("p.rating",{"aria-live":"polite"},n)}function tc({
before:t,after:e,provisional:n}){let o=Q(Math.round(e)),s=t===void 0?i("Your rating is now {rating}.",{rating:o}):i("You\
r rating after this match: {rating} ({change}).",{rating:o,change:Do(t,e)});return n?`${s} ${i("It rests on few matches,\
 so it moves fast.")}`:s}async function ec({id:t,at:e},n){let o=null;return await nt(`/v1/me/matches/${t}`,Xl,n,({rating:s})=>(o=
s,!!s||j()-Date.parse(e)>Zl)).catch(s=>{if(!(s instanceof N&&s.code==="match_not_found"))throw s}),o}async function nc({
id:t,game:e,at:n,seats:o,seat:s},a){let l=`/v1/stats/players/${o[Number(s)].player}`,c=new Date(Date.parse(n)+1).toISOString(),
{items:u}=await g(E(`${l}/ratings`,{game:e,since:n,until:c}),{signal:a}),m=u.find(d=>d.match===t);if(m)return{before:m.rating_before,
after:m.rating,provisional:m.provisional};let{rating:h,provisional:p}=(await g(l,{signal:a})).games[e]??{};if(typeof h!=
"number")throw new Error("The match has not been counted yet");return{after:h,provisional:p}}function si(t,e){if(t.seat===null)return()=>null;let n=null;g(`/v1/me/matches/${t.id}`,{signal:e}).then(({rematch:s})=>n=
s).then(f,()=>{});function o(){let s=F.tables.find(a=>a.rematch_of===t.id||a.id===n?.id);return s?.seat===null?i("Accept\
 the rematch"):s||F.matches.some(({id:a})=>a===n?.match)?i("Go to the rematch"):i("Rematch")}return()=>r("button.primary",
{onclick:v(()=>oc(t))},o())}async function oc(t){try{location.hash=pt(await M(`/v1/matches/${t.id}/rematch`))}catch(e){if(!(e instanceof
N&&e.code==="match_not_found"))throw e;await Bt(rc(t))}}function rc({game:t,options:e,clock:n,rated:o,private:s,seats:a,
seat:l}){let c=a.map(({player:u,bot:m},h)=>h===l?"me":u?"open":`bot:${m}`);return{game:t,options:e,clock:n,rated:o,private:s,
seats:c,random_seating:!0}}var sc=12,ii=new EventTarget;function Ht(t,e,n){let o=t.ask(({report:a})=>a?.(e.event,t.sight)?.body()),s={kind:"report",
title:e.report?.title??e.text,body:()=>o,foot:n&&(()=>n(s)),onPutAway:()=>ii.dispatchEvent(new CustomEvent("read",{detail:e}))};
_t(s)}var Bn=class{waiting=[];isDue=!0;#t;#e;constructor(e,n,o){this.#t=e,this.#e=n;let s=({detail:a})=>this.waiting=this.
waiting.filter(l=>l!==a);ii.addEventListener("read",s,{signal:o})}gather(e){let n=e.filter(({report:s})=>s&&!s.quiet),o=s=>this.#e.
lines.lastIndexOf(s)>=0;this.waiting=[...new Set([...this.waiting.filter(o),...n])].slice(-sc),this.isDue||=n.length>0}openNext(){
let[e]=this.waiting;this.isDue=!1,Ht(this.#t,e,n=>{let o=this.waiting.filter(s=>s!==e).length;return o?[r("button.quiet",
{onclick:()=>Dt(n)},i("The rest later")),Tt(n,x("Next ({count} more)","Next ({count} more)",{count:o}),()=>this.openNext())]:
Tt(n,i("Got it"))})}};function ai({names:t},{ranks:e,scores:n},{figures:o,seats:s}){let a=(c,u,m)=>r("tr",{class:m},r("th",{scope:"row"},c),u.
map(h=>r("td.number",null,typeof h=="number"?dt(h):h??"–"))),l=c=>o.filter(u=>u.kind===c&&s.some(m=>m[c][u.key])).map(
({key:u,title:m})=>a(m,s.map(h=>h[c][u]),c));return r("div.scrolls",{class:t.length>2&&"many-seats"},r("p.row.legend",{"\
aria-hidden":!0},t.map((c,u)=>X(u,c))),r("table.figures",null,r("thead",null,r("tr",null,r("td"),t.map((c,u)=>r("th.numb\
er",{scope:"col"},X(u,c))))),r("tbody",null,a(w("in a ranking","Place"),(e??[]).map(qe),"total"),l("points"),n.some(Boolean)&&
a(i("Score"),n,"total"),l("numbers"))))}function li(t,e,n,o,s){let a=xt(g(`${n}/figures`,{signal:s}),m=>ai(t.sight,o,m)),l=ri(t.sight.match,s),c=si(t.sight.match,
s),u={};return()=>{if(u.sight!==t.sight){let m=t.ask(h=>h.breakdown?.(t.sight));u={sight:t.sight,breakdown:m,scorings:uc(
t,e)}}return r("section.result.panel.column",{tabindex:-1,mounted:ic},r("div.verdict",null,r("div",null,r("h2",null,cc(t.
sight,o)),r("p.soft",null,ac(t,o)),l()),r("div.row",null,c(),r("a.button",{href:P({match_url:n},"replay")},i("Replay")))),
o.ranks&&(u.breakdown?[u.breakdown,r("details",null,r("summary",null,i("All figures")),a())]:a()),u.scorings)}}function ic(t){
scrollTo(0,0),t.focus({preventScroll:!0})}function ac(t,{ranks:e,reason:n}){let{sight:o}=t,s=t.ask(({endings:l})=>{let c=l?.[n];
return typeof c=="function"?c(o):c}),a=lc(o);return e?!s&&a.length&&["resignation","timeout"].includes(n)?a.join(" "):[s??
mt(o.match.game).reasons?.[n]??`${Y(n)}.`,...a].join(" "):[...a,s??i("It counts for nothing.")].join(" ")}var lc=({match:t,
names:e})=>t.seats.flatMap(({left:n},o)=>{let s=e[o];return n?n==="timeout"?i("{who} ran out of time.",{who:s}):i("{who}\
 resigned.",{who:s}):[]});function cc({names:t,seat:e},{ranks:n}){if(!n)return i("The match was called off");if(Rt(n))return i(
"The match is a draw");let o=t.filter((s,a)=>n[a]===1);return e!==null&&n[e]===1?o.length>1?i("You share the win"):i("Yo\
u win!"):x("{winners} wins","{winners} share the win",{winners:o,count:o.length})}function uc(t,{lines:e}){let n=e.filter(
({report:o})=>o&&!o.quiet).map(o=>r("button",{"aria-haspopup":"dialog",onclick:()=>Ht(t,o)},o.report?.title));return n.length>
0&&r("details.scorings",null,r("summary",null,i("Every scoring, in order")),r("div.row",null,n))}var mc=/[\p{L}\p{N}]/u;function $n(t,e,{isMarked:n,isRecent:o}){let{id:s,seat:a,text:l,weight:c,report:u}=e;return r("li\
.line",{key:s,class:[c,o&&"recent",a!==null&&lt(a)]},n&&a!==null&&Mt(a),t.drawing.card?hc(t,e):l,u&&[" ",r("button.expla\
in",{"aria-haspopup":"dialog","aria-description":u.title,onclick:()=>Ht(t,e)},i("See the scoring"))])}function hc(t,{text:e,
cards:n}){let o=[e],s=[],a=[...new Map(n.map(l=>[l.id,l])).values()];for(let l of a.sort((c,u)=>u.name.length-c.name.length)){
let c=o.findIndex(u=>typeof u=="string"&&ci(l.name,u)>=0);c<0?s.push(l):o=o.toSpliced(c,1,...pc(l,String(o[c])))}return[
o.map(l=>typeof l=="string"?l:r("span.card-name",Le(t,l),l.written)),s.map(l=>[" ",r("span.card-name.chip",Le(t,l),l.name)])]}
function pc({id:t,name:e},n){let o=ci(e,n),s=o+e.length;return[n.slice(0,o),{id:t,name:e,written:n.slice(o,s)},n.slice(s)]}
function ci(t,e){let[n,o]=[t.toLowerCase(),e.toLowerCase()];if(!t||o.length!==e.length)return-1;for(let s=o.indexOf(n);s>=
0;s=o.indexOf(n,s+1))if(!mc.test(o.charAt(s-1)+o.charAt(s+n.length)))return s;return-1}var fc=2,ue=class{#t=new Map;#e=!1;#n=new WeakMap;#o;#r;constructor(e,n){this.#o=e,this.#r=n}panel(){return r("section.l\
og.panel",null,r("div.row.apart",null,r("h2",null,i("What happened")),this.#s()),r("div.rounds",{tabindex:0,role:"group",
"aria-label":i("Log, newest turn first")},this.#i()))}open(e){let n={kind:"whole-log",title:i("What happened"),body:()=>[
r("div.row.apart.settings",null,e?.(),this.#s()),this.#i()],foot:()=>Tt(n)};_t(n)}#s(){let e=o=>{this.#e=o.target.checked,
this.#t.clear(),f()},n=r("input",{type:"checkbox",checked:this.#e,onchange:e});return r("label.tick",null,n,i("Highlight\
s only"))}#i(){let{match:e,recent:n}=this.#o.sight,o=Math.max(2,n[0]?.version??1/0),s=this.#r.rounds.filter(({version:a})=>a<=
e.version);return s.map((a,l)=>{let c=this.#t.get(l)??(this.#e||l>=s.length-fc),u=a.title??this.#a(l),m=()=>a.turns.map(
d=>this.#l(d,u,e.version,o)).reverse();if(!u)return r("div.round",{key:l},m());let h=d=>{d.preventDefault(),this.#t.set(
l,!c),f()},p=()=>r("details.round",{key:l,open:c},r("summary",{onclick:h},u),c&&m());return c?p():this.#c(a,u,p)}).reverse()}#a(e){
let{rounds:n}=this.#r;return n.length===1?"":n[1].title&&!e?i("The start"):i("Part {number}",{number:e+1})}#l(e,n,o,s){let a=e.
lines.findLastIndex(({version:c})=>c<=o)+1,l=e.lines.findLastIndex(({version:c})=>c<s)+1;return this.#c(e,`${a} ${l} ${this.#e}`,
()=>{let{seat:c}=e,u=({text:h,weight:p,report:d})=>h&&h.replace(/\.$/,"")!==n&&(!this.#e||p==="major"||d),m=e.lines.slice(
0,a).filter(u);return m.length>0&&r("div.turn",{key:e.lines[0].id,class:c!==null&&lt(c)},c!==null&&r("h3",null,X(c,this.#o.
sight.names[c])),r("ol.lines",null,m.map(h=>$n(this.#o,h,{isMarked:h.seat!==c,isRecent:h.version>=s}))))})}#c(e,n,o){return this.#n.
get(e)?.state!==n&&this.#n.set(e,{state:n,view:o()}),this.#n.get(e)?.view}};var dc={match_started:"minor",undone:"minor",time_returned:"minor",seat_left:"major",match_ended:"major"},gc=30,me=class{version=0;log=[];lines=[];rounds=[];ownMoves=[];#t;#e=new WeakMap;#n=new WeakMap;#o;constructor(e){
this.#t=e}read(e,n){(n.version<this.version||e[0]!==this.#o)&&(Object.assign(this,{version:0,log:[],lines:[],rounds:[],ownMoves:[]}),
this.#o=e[0]);let o=e.slice(this.version,n.version);if(!o.length)return;this.version+=o.length;let s=new Set(o.flatMap(({
events:c})=>c.filter(({type:u})=>u==="undone").map(({version:u})=>u)));s.size&&this.#s(s);let a=o.filter(({version:c})=>!s.
has(c));this.log=this.log.concat(a.flatMap(c=>this.#i(c,e)));let l={...this.#t.sight,match:n,view:n.view,seat:n.seat,log:this.
log,recent:[]};for(let c of a){let u=this.#i(c,e).map((m,h)=>this.#a(m,h,c,l));for(let m of yc(u))this.#l(m)}}between(e,n=1/0){
return this.lines.slice(this.#r(e),this.#r(n))}logUpTo(e){return e>=this.version?this.log:this.log.slice(0,this.#r(e))}#r(e){
return this.lines.findLastIndex(n=>n.version<=e)+1}#s(e){let n=({version:s})=>!e.has(s),o=this.lines.filter(n);Object.assign(
this,{log:this.log.filter(n),lines:[],rounds:[],ownMoves:[]});for(let s of o)this.#l(s)}#i(e,n){let o=this.#n.get(e)??e.
events.map(s=>({...s,text:wc(s,n),version:e.version}));return this.#n.set(e,o),o}#a(e,n,{version:o,yours:s},a){let l=this.#e.
get(e);if(l)return l;let c=this.#t.ask(p=>p.tells?.(e,a))||{},u=this.#t.ask(p=>p.report?.(e,a))||void 0,m=[c.seat,e.seat,
c.turn].find(p=>p===null||Number.isInteger(p)),h={id:`${o}.${n}`,event:e,version:o,isYours:!!s,text:e.text||(u?.title??""),
seat:m===void 0&&s&&!n?a.seat:m??null,weight:dc[e.type]??c.weight??(u&&!u.quiet?"major":"usual"),cards:c.cards??[],at:c.
at??[],report:u,round:c.round,turn:c.turn,leads:c.leads};return this.#e.set(e,h),h}#l(e){let{version:n,seat:o}=e,s=this.
rounds.at(-1),a=s?.turns.at(-1);e.isYours&&this.ownMoves.at(-1)?.version!==n&&this.ownMoves.push({version:n,turn:a});let l=e.
turn!==void 0||a&&!a.isTold&&bc(a,e);if((!s||e.round||l&&!s.title&&s.turns.length>=gc)&&(this.rounds.push(s={title:e.round??
null,version:n,turns:[]}),a=void 0),!a||l){let c=e.turn!==void 0;s.turns.push(a={seat:c?e.turn??null:e.round?null:o,isTold:c,
lines:[]})}a.lines.push(e),this.lines.push(e)}};function wc({type:t,version:e,text:n},o){let s=t==="undone"&&o[e-1]?.events[0]?.
text;return s?i("Taken back: {move}",{move:s}):n}function yc(t){let e=[],n=0;for(let o of t)o.round||o.turn!==void 0?n=e.
push(o):e.splice(o.leads?n++:e.length,0,o);return e}function bc({seat:t,lines:e},n){let o=e[e.length-1];return t!==null&&
o.version===n.version?!1:n.seat===null?o.isYours&&!n.isYours:n.seat!==t}var vc=380,kc=4e3,ui=[],hi=-1/0;for(let t of["wheel","touchmove"])addEventListener(t,()=>hi=performance.now(),{passive:!0});
var pi=()=>document.hidden||matchMedia("(prefers-reduced-motion: reduce)").matches;function Dn(){if(pi())return;let t=mi();
At(()=>{for(let o of ui)o.cancel();let e=new Map,n=[];for(let[o,s]of mi()){let{element:a}=s,l=t.get(o);if(l||n.push([a,{
opacity:0}]),!l)continue;let c=xc(s,l);e.set(a,c);let u=a.parentElement?.closest("[data-piece]"),m=u&&e.get(u)||new DOMPoint,
[h,p]=[c.x-m.x,c.y-m.y];Math.hypot(h,p)>=2&&n.push([a,{translate:Sc(a,h,p),composite:"add"}])}ui=n.map(([o,s])=>o.animate(
[{...s,offset:0}],{duration:vc,easing:"ease-in-out"}))})}function mi(){let t=new Map,e=document.querySelector(".board");
for(let n of e?.querySelectorAll("[data-piece]")??[]){let{x:o,y:s,width:a,height:l}=n.getBoundingClientRect(),c=n.getAttribute(
"data-piece"),u=n.parentElement?.closest("svg")??null,m=h=>{let p=h?.getBoundingClientRect()??new DOMRect;return new DOMPoint(
o+a/2-p.x,s+l/2-p.y)};a&&!t.has(c)&&t.set(c,{element:n,onBoard:m(e),picture:u,inPicture:m(u)})}return t}function xc(t,e){
let n=t.picture&&t.picture===e.picture?"inPicture":"onBoard";return new DOMPoint(e[n].x-t[n].x,e[n].y-t[n].y)}function Sc({
parentElement:t},e,n){let{a:o,b:s,c:a,d:l}=t instanceof SVGGraphicsElement&&t.getScreenCTM()?.inverse()||new DOMMatrix;return`${o*
e+a*n}px ${s*e+l*n}px`}function Fn(t,e=!0){At(()=>{for(let o of document.querySelectorAll("[data-news]"))o.removeAttribute(
"data-news");let n=t.flatMap(o=>[...document.querySelectorAll(`.board :is([data-target="${CSS.escape(o)}"], [data-piece=\
"${CSS.escape(o)}"])`)]);for(let o of n)o.setAttribute("data-news","");!e||performance.now()-hi<kc||n.findLast(o=>o.getClientRects().
length)?.scrollIntoView({block:"nearest",inline:"nearest",behavior:pi()?"instant":"smooth"})})}var _c=2e4,fi=400,Tc=3e3,Ec=3,Mc={status:"running",result:null,decision:null,optional:!1,actions:[]},qn=class{onChange=()=>{};isPaused=()=>!1;caption=[];#t=new Map;#e=new Set;#n=null;#o=0;#r=0;#s;#i;#a;#l;constructor(e,n,o,s){
this.present=n,this.shown=n,this.#s=n,this.#i=e,this.#a=o,this.#l=s,s.addEventListener("abort",()=>clearTimeout(this.#o))}get isPlaying(){
return this.shown!==this.present}follow(e=this.present){e.version>this.present.version&&(this.#t.set(e.version,e),this.#r=
_c*Ft()),this.present=e;let{decision:n}=this.shown;n&&n===e.decision||!Ft()||document.hidden||En(e)?this.skip():n?this.#h(
this.#m()):this.#c()}skip(){this.#p(null),this.#t.clear(),this.caption=[],this.shown=this.#s=this.present}#c(){if(this.#n===
"reading")return this.#f();if(this.#s.version===this.present.version)return this.skip();if(this.isPaused())return this.#p(
null);let e=this.#u();for(let{version:s}of e.slice(0,Ec))this.#d(s);let n=this.#a.version>=this.present.version,o=e.length?
this.#t.get(e[0].version):n&&this.present;o?this.#h(o):this.#n||this.#p("fetching",Tc)}#u(){let e=this.#a.between(this.#s.
version).filter(({isYours:n})=>!n);return[...Map.groupBy(e,({version:n})=>n)].map(([n,o])=>({version:n,caption:qt(o)})).
filter(({caption:n})=>n.length).slice(-Math.max(1,Math.floor(this.#r/fi)))}#m(){return this.#t.get(Math.min(...this.#t.keys()))??
this.present}#h(e){let n=this.#a.between(this.#s.version,e.version);this.caption=qt(n.filter(({isYours:l})=>!l)),this.#s=
e;for(let l of this.#t.keys())l<=e.version&&this.#t.delete(l);let o=this.caption.length?No(this.caption):0,s=this.#u().reduce(
(l,{caption:c})=>l+No(c),o),a=o*Math.min(1,this.#r/(s||1));this.#f(),this.#p(this.shown.decision?null:"reading",Math.max(
fi,a))}#f(){let e=this.#s;e.version===this.present.version&&!this.caption.length?this.shown=this.present:(this.shown.version!==
e.version||this.shown.decision||this.shown===this.present)&&(this.shown={...e,...Mc})}#p(e,n=0){clearTimeout(this.#o),this.#n=
e,e&&(this.#o=setTimeout(()=>{this.#n=null,this.#r=Math.max(0,this.#r-n),e==="fetching"&&this.#h(this.#m()),this.onChange()},
n))}async#d(e){if(this.#t.has(e)||this.#e.has(e))return;this.#e.add(e);let n=await g(E(this.#i,{version:e}),{signal:this.#l}).
catch(()=>null);!n||e<=this.#s.version||this.#l.aborted||(this.#t.set(e,n),this.onChange())}};function Be(t,e,n){return e===null?(yi(t,n).at(-2)?.lines[0].version??1)-1:t.ownMoves.findLast(o=>o.version<=n&&wi(o,e))?.
version??0}function di(t,e,n){if(e===null)return Be(t,e,n);let o=yi(t,n).at(-1),a=o&&(o.seat===e||o.isTold&&o.seat===null)?
o.lines[0].version-+!o.isTold:n;return Be(t,e,a)}var gi=({ownMoves:t},e,n)=>t.filter(o=>o.version>n&&wi(o,e)).map(({version:o})=>o),
wi=({turn:t},e)=>!t?.isTold||t.seat===null||t.seat===e;function yi({rounds:t},e){let n=t.findLastIndex(({version:o})=>o<=
e);return t.slice(Math.max(0,n-1),n+1).flatMap(({turns:o})=>o.filter(({lines:s})=>s[0].version<=e))}var bi=60,Hn=t=>t.filter(({weight:e})=>e==="major");function Fo(t,e){let n=Hn(t),o=t.findLast(({round:s,turn:a})=>!s&&a===
void 0);return n.findLast(s=>s.seat===e)??n.at(-1)??o??t.at(-1)}function vi(t,e,n,o){let s=Hn(n).slice(-bi),a=n.filter(({
weight:m})=>m!=="major").slice(-bi),l=m=>r("ol.lines",null,m.map(h=>$n(t,h,{isMarked:!0}))),c=[s.length>0&&l(s),s.length>
0&&a.length>0&&r("h3",null,i("Also")),a.length>0&&l(a),s.length+a.length<n.length&&r("p.soft",null,i("The log has what c\
ame before."))],u={kind:"summary",title:e,body:()=>c,foot:()=>[r("button.quiet",{onclick:()=>Dt(u,o)},i("The whole log")),
Tt(u,i("Got it"))]};_t(u)}var Ac=3,Wn=class{onChange=()=>{};missed=[];#t=[];#e=null;#n=0;#o=!1;#r=!1;#s=!1;#i=[];#a="";#l;constructor(e,n,o,s){this.#l=
n,this.board=o,this.chronicle=new me(o),this.log=new ue(o,this.chronicle),this.reports=new Bn(o,this.chronicle,s),this.playback=
new qn(e,n.match,this.chronicle,s),this.playback.isPaused=Eo;let a=this.playback.onChange=()=>this.update();s.addEventListener(
"abort",kn),To.addEventListener("change",a,{signal:s}),document.addEventListener("visibilitychange",a,{signal:s}),document.
addEventListener("close",a,{signal:s,capture:!0})}update(){let{board:e,chronicle:n,playback:o}=this,s=this.#l.match;n.read(
this.#l.entries,s),Et(s)&&!this.#s&&s.seat!==null&&(Ms(),this.reports.isDue=!0),this.#s=Et(s),o.follow(s);let{shown:a,caption:l}=o;
a.version!==e.sight.match.version&&Dn(),(l.length?l!==this.#i:this.#i.length)&&Fn(l.flatMap(({at:c})=>c)),this.#i=l,e.update(
a,n.logUpTo(a.version),Be(n,a.seat,a.version)),n.version>=a.version&&this.#c(),this.onChange(),f()}get title(){return this.#r?
i("Since your last turn"):i("The latest moves")}skip(){this.playback.skip(),this.update(),Mo()}openLog(){this.log.open(()=>Ws(
()=>this.update()))}openSummary(){vi(this.board,this.title,this.missed,()=>this.openLog())}view(){let{present:e}=this.playback,
n=Io(e)&&r("p.row.trouble",null,i("Your clock is running."),Re(e,Number(e.seat))),o=this.#t.map(({id:s,text:a})=>r("p",{
key:s},a));return[r("div.unseen.spoken",{"aria-live":"polite"},o),xn(n)]}#c(){let{chronicle:e,reports:n}=this,{seat:o,version:s}=this.
playback.shown,a=this.#e===null||this.#n<this.#e&&!document.hidden;this.#e===null?this.#u():s>this.#e&&(this.#t=qt(e.between(
this.#e,s))),s!==this.#e&&n.gather(e.between(Number(this.#e),s)),this.#e=s;let l=di(e,o,s),c=e.between(Math.max(1,l-1),s).
filter(Oc),u=gi(e,o,l);if(this.missed=c.filter(m=>m.report||m.seat!==o||!u.includes(m.version)),this.#r=o!==null&&l>0,a&&
this.#r){let m=this.missed.filter(h=>h.version>this.#n&&!h.isYours);this.#o=m.length>=Ac||Hn(m).length>0}document.hidden||
(this.#n=s),this.#m(),this.#h()}#u(){let{chronicle:e}=this,{shown:n}=this.playback,o=yo(n),s=n.seat===null?n.version:Be(
e,n.seat,n.version);this.#n=Math.max(o?.seen??0,s),this.#e=Math.max(o?.seen??1,n.seat===null?s:s-1);let a=new Set(o?.waiting);
a.size&&this.reports.gather(e.lines.filter(({id:l})=>a.has(l)))}#m(){let e=Ft()&&!En(this.playback.present);e||(this.#o=
!1),!(!e||document.hidden||Eo()||document.querySelector("dialog[open]"))&&(this.#o?this.openSummary():this.reports.isDue&&
this.reports.waiting.length&&this.reports.openNext(),this.#o=!1)}#h(){let{result:e,version:n}=this.playback.shown,o=!!e&&
this.#n===n,s={seen:this.#n,waiting:this.reports.waiting.map(({id:a})=>a),sawEnd:o};JSON.stringify(s)!==this.#a&&as(this.
playback.shown,s),this.#a=JSON.stringify(s)}},Oc=({text:t,weight:e,isYours:n})=>!!t&&(e==="major"||e==="usual"&&!n);function ki(t){let{playback:e,reports:n}=t,o=n.waiting.length;return _i(Et(e.present),()=>t.openLog(),e.isPlaying?r("but\
ton.lead.skip",{key:"skip",onclick:()=>t.skip()},i("Skip to the present")):Pc(t),o>0&&r("button.waiting",{"aria-haspopup":"\
dialog",onclick:()=>n.openNext()},x("{count} scoring","{count} scorings",{count:o})))}function xi(t,e,n){let o=e.between(
e.version-1).filter(({text:l})=>l),s=Fo(qt(o),null)??o[0],a=o.find(({report:l})=>l);return _i(!1,()=>n.open(),r("p.lead",
{role:"status"},s&&Ti(s)),a&&r("button.waiting",{"aria-haspopup":"dialog",onclick:()=>Ht(t,a)},i("Scoring")))}function Si({
playback:{caption:t}}){return r("section.action-bar.playing",{key:"playing"},t.length?t.map(({id:e,seat:n,text:o,weight:s})=>r(
"p",{key:e,class:s},n!==null&&Mt(n),o)):r("p.soft",null,i("Play goes on…")))}var _i=(t,e,...n)=>r("section.news",{"ari\
a-label":i("News"),class:t&&"stays-put"},n,r("button.open-log",{"aria-haspopup":"dialog",onclick:e},w("of a match","Log")));
function Pc(t){let{board:e,missed:n}=t,o=Fo(n,e.sight.seat);return o?r("button.lead.headline",{"aria-haspopup":"dialog",
onclick:()=>t.openSummary()},r("span.words",null,r("small.abridged",null,t.title),Ti(o)),n.length>1&&r("span.tag",null,`\
+${dt(n.length-1)}`)):r("p.lead.soft",null,r("span.abridged",null,i("Nothing new")))}var Ti=({seat:t,text:e,weight:n})=>r(
"span.abridged",{class:[n,t!==null&&lt(t)]},t!==null&&Mt(t),e);var Vn=class{#t=[];#e="";#n;#o;constructor(e,n){this.#n=e;let[o,s]=[this.#r().length>0,e.seat===null],a=({from:l})=>{let c=e.
seats.findIndex(({player:u})=>u===l);return c>=0&&X(c,W(e)[c])};b()&&(o||s)&&(this.#o=new St(e.id,n,{isSpectators:s,authorView:a})),
o&&this.#s(n).catch(()=>{})}dot(e){let n=this.#t[e];return typeof n=="boolean"&&e!==this.#n.seat&&ee(n,n?i("Connected"):
i("Not connected"))}panel(e){let n=this.#n.seat===null;return this.#o?.isThere&&r("section.panel.column.match-chat",null,
r("h2",null,n?i("Spectators' chat"):w("noun","Chat")),n&&r("small",null,i("The players cannot read it.")),this.#o.view(),
e&&!n&&this.#r().map(({seat:o,id:s,name:a})=>r("div.row.apart",{key:s},X(o,a),te({id:s,name:a}))))}#r(){let e=W(this.#n);
return this.#n.seats.flatMap(({player:n,name:o},s)=>n&&s!==this.#n.seat&&o!==xe?{seat:s,id:n,name:e[s]}:[])}#s(e){return Je(
()=>E(`/v1/matches/${this.#n.id}/presence`,{after:this.#e}),e,({connected:o,state:s})=>[this.#t,this.#e]=[o,s])}};async function Ei({parts:[t,e],query:n,signal:o}){let s=`/v1/games/${t}/matches/${e}`,a=await g(s,{signal:o}),[l,c]=await Promise.
all([ce.load(a,n.has("plain")),D(`${s}/events`,{signal:o})]),u=new Rn(a,c.slice(0,a.version),o),m=await Cn.load(l,u,{query:n,
signal:o}),h=new Vn(u.match,o),p=new Wn(s,u,l,o),d;l.onAction=k=>u.play(k),u.onChange=()=>p.update(),p.onChange=()=>{let{
match:k}=l.sight;k.result&&(d??=li(l,p.chronicle,s,k.result,o))},p.update(),Ks(o);function y(k){k.key!=="Escape"||document.
querySelector("dialog[open]")||(k.preventDefault(),p.playback.isPlaying?p.skip():l.putDown())}addEventListener("keydown",
y,{signal:o});let T=()=>p.playback.isPlaying&&u.isConnected?Si(p):ni(l,u,{tools:m.hint.button()});return{title:()=>(u.match.
decision&&!u.match.optional?`${w("short","Your turn")} · `:"")+L(t),view:()=>r("div.match",{"data-status":l.sight.match.
status,"aria-busy":u.isSending},r("h1.unseen",null,L(t)),In(l,u.match,h),ki(p),r("div.play-area",null,d?.(),l.view(),m.inBar(
!d&&T())),r("aside",null,m.beside(),h.panel(!!d),p.log.panel(),r("div.row.apart",null,m.button(),oi(u))),p.view())}}var Cc=8e3,Nc=200,Ic={match:i("In a match"),table:i("At a table"),spectators:i("Spectators' chat")};async function Mi({signal:t}){
let[e,n,o]=[[],[],[]];b()&&([e,n,o,z.friends]=await Promise.all(["rivals?limit=10","blocks","chats?limit=12","friends"].
map(c=>D(`/v1/me/${c}`,{signal:t}))),nt("/v1/me/friends",Cc,t,({items:c})=>{z.friends=c}).catch(_));let s=Lc(t),a=c=>v(()=>so(
c).then(()=>n=n.filter(u=>u!==c)));function l(){let c=z.friends.filter(({status:h})=>h==="friends").sort((h,p)=>+p.online-
+h.online),u=z.friends.filter(({status:h})=>h!=="friends"),m=[...z.chats,...o.filter(({id:h})=>!z.chats.some(p=>p.id===h))];
return r("div.page",null,r("h1",null,i("People")),r("div.halves",null,r("div.column",null,s(),u.length>0&&$e(i("Friend r\
equests"),De(u.map(h=>he(h,null,te(h))))),$e(i("Friends"),c.length?De(c.map(Rc)):r("p.soft",null,i("No friends yet. Sear\
ch for a name, or add a rival after a match.")))),r("div.column",null,m.length>0&&$e(i("Chats"),$t(m.map(Bc),"")),e.length>
0&&$e(i("Recent rivals"),De(e.map(h=>he(h,`${L(h.game)} · ${at(h.started_at)}`,qo(h))))),n.length>0&&$e(i("Blocked play\
ers"),De(n.map(h=>he(h,null,r("button",{onclick:a(h)},i("Lift the block")))))))))}return{title:()=>i("People"),view:l}}function Lc(t){
let e=null,[n,o]=["",0];async function s(){let u=n,m=u?await g(E("/v1/players",{q:u}),{signal:t}):null;u===n&&(e=m),f()}
function a(u){n=u.target.value.trim(),clearTimeout(o),o=setTimeout(()=>s().catch(_),Nc)}async function l(){let u=e,{items:m,
next:h}=await g(u?.next??"",{signal:t});u&&u===e&&(e={items:[...u.items,...m],next:h})}let c=u=>u.id===b()?.id?he(u,i("Y\
ou"),null):he(u,u.is_bot&&i("program"),qo(u));return()=>r("section.panel.column",{role:"search"},r("input",{type:"search",
maxlength:60,autocomplete:"off","aria-label":i("Find a player by name"),placeholder:i("Find a player by name"),oninput:a}),
e&&(e.items.length?De(e.items.map(c)):r("p.soft",{role:"status"},i("Nobody's name begins like that."))),e?.next&&r("butt\
on.quiet",{onclick:v(l)},i("Show more")))}var $e=(t,e)=>r("section.panel.column",{key:t,"aria-label":t},r("h2",null,t),e),
De=t=>r("ul.benches.people",null,t),qo=t=>[te(t),Te(t)],he=(t,e,n)=>r("li",{key:t.id},r("div",null,r("a",{href:`#/player\
s/${t.id}`},r("bdi",null,t.name)),e&&r("small",null,e)),r("div.row",null,n));function Rc(t){let e=t.online?i("Online"):i(
"Offline");return he(t,[ee(t.online),e],qo(t))}function Bc(t){let{from:e,name:n,text:o}=t.last_message,s=Ic[t.kind]??Lt(
t.id)?.name??(e===t.id?J(n):w("noun","Chat"));return r("li",{key:t.id},r("a",{href:`#/chats/${t.id}`},r("span.what",null,
r("strong",null,r("bdi",null,s)),r("small.abridged",null,i("{name}: {words}",{name:J(n),words:o}))),z.chats.includes(t)&&
Ee(t.unread)))}function Wt(t,{range:e,mark:n,hasLongNames:o}={}){let s=e??[0,...t.flatMap(({estimate:{value:m,high:h}})=>[m??0,h??0])],
[a,l]=[Math.min(...s),Math.max(...s)],c=m=>Math.min(100,Math.max(0,100*(m-a)/(l-a||1))),u=(m,h)=>({left:`${c(Math.min(m,
h))}%`,width:`${Math.abs(c(h)-c(m))}%`});return r("ul.bars",{class:o&&"long-names"},t.map(({name:m,estimate:{value:h,low:p,
high:d},words:y,isMuted:T})=>r("li",{class:T&&"muted"},r("span.name",null,m),r("span.track",{"aria-hidden":!0},r("i.bar",
{style:u(0,h??0)}),n!==void 0&&r("i.mark",{style:u(n,n)}),typeof p=="number"&&typeof d=="number"&&r("i.interval",{style:u(
p,d)})),r("span.number",null,y))))}function Ho(t,e){let n=Math.max(1,...e.map(({count:s})=>s)),o=Math.ceil(e.length/6);return r(
"ol.columns",{"aria-label":t},e.map(({name:s,count:a},l)=>r("li",{title:i("{column}: {count}",{column:s,count:a}),style:{
"--share":a/n}},r("b",{class:(a===0||e.length>14&&a<n)&&"unseen"},Q(a)),r("i"),r("small",{class:l%o>0&&"unseen"},s))))}var $c=6;function Dc(t,e){let n=(e-t||4)/4,o=10**Math.floor(Math.log10(n)),s=[1,2,o<1||o>=10?2.5:5,5,10].map(c=>c*o).find(
c=>c>=n)??n,a=e>1?Math.max(1,s):s,l=Math.floor(t/a);return Array.from({length:Math.max(1,Math.ceil(e/a)-l)+1},(c,u)=>Number(
((l+u)*a).toPrecision(12)))}function pe({title:t,lines:e,range:n,yWords:o=Q,xWords:s=Q,cursor:a,onPick:l}){let c=e.flatMap(
S=>S.points),u=n??c.flatMap(({y:S,low:K,high:Un})=>[K??S,Un??S]),m=Dc(Math.min(...u),Math.max(...u)),[h,p]=[Math.min(...c.
map(({x:S})=>S)),Math.max(...c.map(({x:S})=>S))],d=S=>h===p?50:100*(S-h)/(p-h),y=S=>100-100*(S-m[0])/(m[m.length-1]-m[0]),
T=(S,K)=>`${d(S).toFixed(2)},${y(K).toFixed(2)}`,k=[...new Set([0,1,2,3,4].map(S=>Math.round(h+(p-h)*S/4)))],it=({seat:S,
points:K})=>{let Un=[...K.map(({x:bt,y:ft,high:Gn})=>T(bt,Gn??ft)),...K.map(({x:bt,y:ft,low:Gn})=>T(bt,Gn??ft)).reverse()],
ta=Math.ceil(K.length/$c);return r("g",{class:lt(S)},r("svg",{viewBox:"0 0 100 100",preserveAspectRatio:"none"},r("polyg\
on.band",{points:Un.join(" ")}),r("polyline",{points:K.map(({x:bt,y:ft})=>T(bt,ft)).join(" ")})),K.filter((bt,ft)=>(K.length-
1-ft)%ta===0).map(({x:bt,y:ft})=>r("svg",{x:`${d(bt)}%`,y:`${y(ft)}%`},nr(S,0,0,5.5))))};return r("figure.chart",null,r(
"svg.plot",{role:"img","aria-label":t,class:l&&"picks",onclick:l&&(S=>{let K=S.currentTarget.getBoundingClientRect();l?.(
h+(p-h)*(S.clientX-K.left)/K.width)})},m.map(S=>[r("line.grid",{x2:"100%",y1:`${y(S)}%`,y2:`${y(S)}%`}),r("text.y",{x:-8,
y:`${y(S)}%`},o(S))]),k.map(S=>r("text",{x:`${d(S)}%`,y:"100%",dy:20},s(S))),e.map(it),a!==void 0&&a>=h&&r("line.cursor",
{x1:`${d(a)}%`,x2:`${d(a)}%`,y2:"100%"})),e.length>1&&r("figcaption.row",null,e.map(({seat:S,name:K})=>X(S,K))))}var Fc=8,qc=864e5,st=(t,e,...n)=>r("section.panel.column",null,r("header",null,r("h2",null,t),e&&r("small",null,e)),n),Hc=t=>x(
"of {count} match","of {count} matches",{count:t}),Wc=t=>x("of {count} pick","of {count} picks",{count:t}),Fe=(t,e,n=Hc)=>({
name:t,estimate:e,words:[Yt(e.value)," ",r("small.out-of",null,n(e.total))]}),Ai=t=>t===null?"–":dt(t,{minimumFractionDigits:1,
maximumFractionDigits:1});function Oi({items:t}){if(!t.length)return r("p.soft",null,i("Nobody has played a rated match \
yet. A quick match is rated."));let e=[i("Rating"),i("Played"),i("Won or drawn")].map(n=>r("th.number",{scope:"col"},n));
return[r("div.scrolls",null,r("table.leaders",null,r("thead",null,r("tr",null,r("th",{scope:"col"},"#"),r("th",{scope:"c\
ol"},i("Player")),e)),r("tbody",null,t.map(n=>r("tr",null,r("td",null,n.rank),r("td",null,r("a",{href:`#/players/${n.id}`},
r("bdi",null,J(n.name))),n.is_bot&&[" ",r("span.tag",null,i("program"))]),r("td.number",null,Vo(n)),r("td.number",null,dt(
n.played)),r("td.number",null,Yt(n.win_rate.value))))))),Wo(t)]}var Wo=t=>r("small",null,i("The number after ± says how \
far off a rating may be."),t.some(e=>e.provisional)&&[" ",i("A rating with ? rests on few matches, and ranks after the o\
thers.")]);function Vo({rating:t,rating_low:e,rating_high:n,provisional:o}){if(t===null)return w("player","Unrated");let s=Q(
Math.round(t));return[r("strong",null,o?i("{rating}?",{rating:s}):s),r("small",null,` ±${Math.round((n-e)/2)}`)]}var Pi=t=>x(
"{count} match","{count} matches",{count:t});function Ci(t,{items:e}){let n=({players:o,options:s,matches:a,fair_share:l,
sides:c})=>[r("h3.soft",null,[x("{count} player","{count} players",{count:o}),...ln(t,s),Pi(a)].join(" · ")),Wt(c.map(({
side:u,wins:m})=>Fe(mt(t).sides?.[u]??Y(u),m)),{range:[0,1],mark:l})];return e.length>0&&st(i("Which side wins"),i("A dr\
aw counts for every side. The dashed line is a fair share, and the thin lines show how far off a figure may be."),e.toSorted(
(o,s)=>s.matches-o.matches).slice(0,6).map(n))}function Ni(t,{matches:e,decisions:n,minutes:o,endings:s}){let a=n.histogram.
map(({start:l,end:c,count:u})=>({name:`${Q(l)}${c===null?"+":""}`,count:u}));return e>0&&[st(i("How matches end"),null,Wt(
s.map(({name:l,share:c})=>Fe(mt(t).reasons?.[l]??Y(l),c)),{range:[0,1],hasLongNames:!0})),st(i("How long they last"),x("\
Matches by their number of decisions. The median is {count} decision and {time}.","Matches by their number of decisions.\
 The median is {count} decisions and {time}.",{count:Math.round(n.median),time:He(o.median*60,2)}),Ho(i("Matches by deci\
sions"),a))]}function Ii({points:t,numbers:e}){let o=(t.length?t:e).filter(s=>s.all.count).flatMap(({title:s,winners:a,losers:l})=>[
{name:s,estimate:a,words:Ai(a.value)},{name:r("small",null,i("the others")),estimate:l,words:Ai(l.value),isMuted:!0}]);return o.
length>0&&st(t.length?i("Where the points come from"):i("What winners do"),i("The winners' mean, and under it that of th\
e others."),Wt(o))}function Li({items:t}){let e=(n,o,s)=>({name:o==="winners"?i("Winners"):i("Losers"),seat:s,points:n.filter(
a=>a[o].value!==null).map(a=>({x:a.round,y:a[o].value}))});return t.filter(({rounds:n})=>n.length).map(({title:n,rounds:o})=>st(
n,i("The mean, round by round."),pe({title:n,lines:[e(o,"winners",0),e(o,"losers",1)]})))}function Ri(t,{items:e}){return[
...Map.groupBy(e,n=>n.figure)].map(([n,o])=>st(o[0].title,i("How often each choice won, the most convincing first."),Wt(
o.slice(0,Fc).map(({pick:s,wins:a})=>Fe(mt(t).picks?.[n]?.[s]??Y(s),a,Wc)),{range:[0,1]})))}function Bi({matches:t,players:e,
days:n}){let o=new Map(n.map(l=>[l.day,l.matches])),a=Array.from({length:14},(l,c)=>new Date(Date.now()-(13-c)*qc).toISOString().
slice(0,10)).map(l=>({name:at(`${l}T12:00`),count:Number(o.get(l)??0)}));return t>0&&st(i("The last two weeks"),x("Match\
es a day. In all, {count} player finished {matches}.","Matches a day. In all, {count} players finished {matches}.",{count:e,
matches:Pi(t)}),Ho(i("Matches a day"),a))}function Yn(t,e){return xt(g(E("/v1/stats/matches",{...t,limit:10}),{signal:e}),n=>{async function o(){let{items:s,next:a}=await g(
n.next,{signal:e});Object.assign(n,{items:[...n.items,...s],next:a})}return n.items.length?[r("ul.rows.history",null,n.items.
map(s=>Yc(s,t.player))),r("div.row.apart",null,r("a",{href:E("/v1/stats/matches",{...t,format:"csv"}),download:"matches.\
csv",hreflang:"en"},i("Download as CSV")),n.next&&r("button",{onclick:v(o)},i("Show older")))]:r("p.soft",null,i("No mat\
ch has been finished yet."))})}function Yc(t,e){let n=t.seats,o=e&&n.find(p=>p.player===e),s=p=>de(W(t).filter((d,y)=>p(
n[y]))),a=s(p=>p.rank>1),l=o?.rating_after?Do(o.rating_before,o.rating_after):null,{ranks:c}=t.result,u=Rt(c)?w("result",
"Draw"):i("beat {losers}",{losers:a}),[m,h]=o?[L(t.game),i("with {others}",{others:s(p=>p!==o)})]:[s(p=>p.rank===1),u];return r(
"li",{key:t.id},r("a",{href:P(t,"replay")},r("small.date",null,at(t.ended_at)),r("span.what",null,r("strong",null,m),r("\
small",null,h,l&&r("b",null,i("Rating {change}",{change:l})))),r("span.tag",{class:o?.rank===1&&!Rt(c)&&"urgent"},o?nn(c,
o.seat):i("Replay"))))}async function $i({parts:[t],query:e,signal:n}){let o=`/v1/stats/players/${t}`,[s,a]=await Promise.all([g(o,{signal:n}),
g(`${o}/ratings?limit=200`,{signal:n})]),l=Yn({player:t},n),c=b()?.id,u=c&&c!==t?xt(g(`/v1/stats/players/${c}/versus/${t}`,
{signal:n}),jc):null,m=e.get("match"),h=t!==c&&!s.deleted&&Ur(s,n,m?{match:m}:{}),p=Object.entries(s.games).filter(([,d])=>d.
played);return{title:()=>J(s.name),view:()=>r("div.page",null,r("header",null,r("h1",null,r("bdi",null,J(s.name)),s.is_bot&&
[" ",r("span.tag",null,i("program"))]),u?.()),h&&h(),r("div.cards",null,p.map(([d,y])=>Uc(d,y,a.items.filter(T=>T.game===
d))),st(i("Matches"),i("Private matches count in the totals, but are not listed."),l())))}}function jc({played:t,wins:e,
ties:n,losses:o}){return t>0&&r("p.soft",null,x("You have met in {count} match: you were ahead in {wins}, level in {ties\
} and behind in {losses}.","You have met in {count} matches: you were ahead in {wins}, level in {ties} and behind in {lo\
sses}.",{count:t,wins:e,ties:n,losses:o}))}function Uc(t,e,n){let o=e.rated_matches-n.length+1,s=n.toReversed().map((a,l)=>({
x:o+l,y:a.rating,low:a.rating_low,high:a.rating_high}));return r("section.panel.column",null,r("header.row.apart",null,r(
"h2",null,r("a",{href:`#/stats/${t}`},L(t))),r("span",null,Vo(e))),e.rating!==null&&Wo([e]),Wt([Fe(i("Won or drawn"),e.win_rate)],
{range:[0,1]}),s.length>1&&[pe({title:i("Rating after each rated match"),lines:[{name:i("Rating"),seat:0,points:s}]}),r(
"small",null,i("The rating after each rated match, in a band of its uncertainty."))])}var Gc=1e3;async function Di({parts:[t],signal:e}){let n=`/v1/queue/${t}`,o=await g(n,{signal:e});function s(l){return o.
status==="cancelled"?!0:(o=l,o.match_url&&!e.aborted&&location.replace(P(o)),!!o.match_url||o.status==="cancelled")}nt(n,
Gc,e,s).catch(_);function a(){if(o.status==="matched")return r("p.loading",{role:"status"},i("The match is starting…"));
if(o.status==="cancelled")return[r("p",{role:"status"},i("You are no longer in the queue.")),o.reason==="start_failed"&&
r("p.trouble",null,i("The server could not start your match.")),r("a",{href:`#/games/${o.game}?with=queue`},i("Look agai\
n"))];let l=(j()-Date.parse(o.created_at))/1e3;return[r("p.loading",{role:"status"},x("Looking for {count} rival…","Lo\
oking for {count} rivals…",{count:o.players-1})),r("p.soft",null,i("You have waited {time}.",{time:ge(l)}),o.bots_after_s!==
null&&[" ",i("Bots fill the seats after {time}.",{time:He(o.bots_after_s)})]),r("small",null,i("The search goes on while\
 you look at other pages.")),r("button",{onclick:v(async()=>s(await ro(o)))},i("Stop looking"))]}return{title:()=>i("Qui\
ck match"),view:()=>r("div.page.narrow",null,r("section.panel.column.covered.slim",null,ht(o.game),r("h1",null,L(o.game)),
re(o),a()))}}var zc=1500;function Fi(t,e,n,o){let[s,a]=[`${t}/review`,W(e)],l=null;function c(p){return l=p,f(),p.status==="done"}let u=p=>c(
p)||void nt(s,zc,n,c).catch(_);g(s,{signal:n}).then(u,p=>p instanceof N&&p.code==="review_not_requested"||_(p));async function m(){
await Z(),u(await M(s))}function h(p){if(!l)return r("div.row.apart",null,r("p.soft",null,i("The hard bot can go over ev\
ery decision. A long match takes it a few minutes.")),r("button",{onclick:v(m)},i("Review the match")));if(!l.decisions)
return r("p.loading",{role:"status"},i("The hard bot is going over the match…"));if(!l.decisions.length)return r("p.so\
ft",null,i("Nobody made a move, so there is nothing to judge."));let d=[...l.decisions,...Kc(e)],y=d.find(k=>k.version>=
p)??d[d.length-1],T=l.decisions.find(k=>k.version===p);return[pe({title:i("Each seat's chance of winning, step by step"),
lines:a.map((k,it)=>({name:`${k} ${Yt(y.chances[it])}`,seat:it,points:d.map(R=>({x:R.version,y:R.chances[it]}))})),range:[
0,1],yWords:Yt,cursor:p,onPick:o}),r("p.advice",null,T&&Qc(T,a))]}return p=>r("section.review.panel.column",null,r("h2",
null,i("Chance of winning")),h(p))}function Kc({result:t,version:e}){let n=t?.ranks?.map(o=>+(o===1));return n?[{version:e,
chances:n.map(o=>o/n.filter(Boolean).length)}]:[]}function Qc({seat:t,played:e,suggested:n},o){let s=({label:c})=>r("em",
null,rt!=="en"?c:c.replace(/\bseat (\d+)/g,(u,m)=>o[m]??u)),a=n?n.label===e.label?i("The hard bot agrees."):I("The hard \
bot prefers {move}.",{move:s(n)}):i("The hard bot would have waited."),l=X(t,o[t]);return[I("{who} goes on with {move}.",
{who:l,move:s(e)})," ",a]}var Jc=700,Xc=400,Zc={start:"M3 3h2v10H3zM13 3v10L5 8z",back:"M11 2 12.5 3.5 8 8l4.5 4.5L11 14 5 8z",play:"M4 2v12l10-6z",
pause:"M3 2h4v12H3zM9 2h4v12H9z",on:"M5 2 3.5 3.5 8 8l-4.5 4.5L5 14l6-6z",end:"M11 3h2v10h-2zM3 3v10l8-5z"},Yo=class{#t=new Map;#e=!1;#n=0;playing=null;constructor(e,n,o,s){
this.url=e,this.final=n,this.board=o,this.signal=s,this.chronicle=new me(o),this.log=new ue(o,this.chronicle),this.wanted=
{version:1,seat:n.seat}}async goTo(e,n=this.wanted.seat){if(this.wanted={version:Math.min(Math.max(1,Math.round(e)),this.
final.version),seat:n},f(),!this.#e){this.#e=!0;try{for(let o;o!==this.wanted;)await this.#o(o=this.wanted)}finally{this.#e=
!1}}}async playOrPause(){if(this.playing)return this.playing.abort();let{signal:e}=this.playing=new AbortController,n=AbortSignal.
any([e,this.signal]);try{for(this.wanted.version===this.final.version&&await this.goTo(1);!n.aborted&&this.wanted.version<
this.final.version;)await this.goTo(this.wanted.version+1),await ut(Jc,n)}finally{this.playing=null,f()}}async#o({version:e,
seat:n}){let o={signal:this.signal},[s,a]=await Promise.all([g(E(this.url,{version:e,seat:n}),o),this.#t.get(n)??D(E(`${this.
url}/events`,{seat:n}),o)]);this.#t.set(n,a),this.chronicle.read(a,s),Math.abs(e-this.board.sight.match.version)===1&&Dn(),
this.board.update(s,this.chronicle.log,e-1),Fn(this.chronicle.between(e-1).flatMap(({at:c})=>c),!1);let l=E(P({match_url:this.
url},"replay"),{version:e,seat:n});clearTimeout(this.#n),this.#n=setTimeout(()=>this.signal.aborted||history.replaceState(
null,"",l),Xc),f()}};async function qi({parts:[t,e],query:n,signal:o}){let[s,a]=[tt(t),`/v1/games/${t}/matches/${e}`],l=await g(
a,{signal:o});if(!l.result)throw new N(409,"match_running",i("There is no replay until the match has ended."));let c=await ce.
load(l,n.has("plain")),u=new Yo(a,l,c,o);await u.goTo(Number(n.get("version"))||1,n.has("seat")?Number(n.get("seat")):l.
seat);let m=Fi(a,l,o,p=>u.goTo(p).catch(_));function h({key:p,target:d,altKey:y}){let T={ArrowLeft:-1,ArrowRight:1}[p];T&&
!y&&!d.closest("input, select, dialog")&&u.goTo(u.wanted.version+T).catch(_)}return addEventListener("keydown",h,{signal:o}),
{title:()=>`${w("heading","Replay")} · ${s.name}`,view:()=>r("div.match.replay",null,r("h1.unseen",null,i("Replay of {g\
ame}",{game:s.name})),In(c),xi(c,u.chronicle,u.log),r("div.play-area",null,c.view(),tu(u),m(c.sight.match.version)),r("a\
side",null,r("div.panel.column",null,eu(u),r("button.primary",{disabled:u.wanted.version===l.version,onclick:v(()=>nu(u))},
i("Play on from here"))),u.log.panel(),r("div.row.apart",null,Tn(l),r("a.button.quiet",{href:P({match_url:a})},i("The re\
sult")))),xn())}}function tu(t){let[{version:e},n]=[t.wanted,t.final.version],o=(s,a,l)=>r("button",{"aria-label":s,title:s,
onclick:()=>l().catch(_)},r("svg",{viewBox:"0 0 16 16",width:16,height:16,fill:"currentColor"},r("path",{d:Zc[a]})));return r(
"section.action-bar.controls",{"aria-label":w("heading","Replay")},r("div.row",null,o(i("To the start"),"start",()=>t.goTo(
1)),o(i("Step back"),"back",()=>t.goTo(t.wanted.version-1)),o(t.playing?i("Pause"):w("a replay","Play"),t.playing?"pause":
"play",()=>t.playOrPause()),o(i("Step on"),"on",()=>t.goTo(t.wanted.version+1)),o(i("To the end"),"end",()=>t.goTo(n))),
r("output",null,`${Q(e)} / ${Q(n)}`),r("input",{type:"range","aria-label":i("Step"),min:1,max:n,value:e,oninput:s=>t.goTo(
Number(s.target.value)).catch(_)}))}var jo=t=>W(t).map((e,n)=>[String(n),e]);function eu(t){let{final:e,wanted:n}=t,o=({
target:a})=>t.goTo(t.wanted.version,a.value?Number(a.value):null).catch(_),s=e.seat===null?jo(e).toSpliced(0,0,["",i("A \
spectator")]):jo(e);return O(i("Through the eyes of"),G({value:String(n.seat??""),onchange:o},s))}async function nu({final:t,
wanted:{version:e,seat:n}}){let o=await $(i("Play on from here"),()=>[r("p",null,i("A new, unrated match starts from thi\
s position. Whatever nobody had seen is shuffled afresh.")),O(i("You take the place of"),G({name:"seat",value:String(n??
0)},jo(t))),O(i("Against"),G({name:"rivals",value:"bot:easy"},[...cn(tt(t.game)),["open",i("Friends, by a link")]])),q(r(
"button.primary",null,i("Start the match")))]);if(!o)return;let s=t.seats.map((a,l)=>l===Number(o.seat)?"me":o.rivals);await Bt(
{game:t.game,seats:s,private:t.private,fork:{match:t.id,version:e}})}async function Wi({parts:[t],query:e,signal:n}){let o=tt(t||U[0].id),s={players:e.get("players"),bots:e.get("bots"),rated:e.
get("rated")},a=Hi(o.id,s,n);function l(u,m,h){let p=d=>{s[m]=d.target.value,history.replaceState(null,"",E(`#/stats/${o.
id}`,s)),a=Hi(o.id,s,n),f()};return O(u,G({value:s[m]??"",onchange:p},h))}let c=Array.from({length:o.max_players-o.min_players+
1},(u,m)=>o.min_players+m);return{title:()=>`${i("Statistics")} · ${o.name}`,view:()=>r("div.page",null,r("h1",null,i("\
Statistics")),r("nav.tabs",{"aria-label":i("Games")},U.map(u=>r("a",{href:`#/stats/${u.id}`,"aria-current":u===o?"page":
null},u.name))),r("div.row.filters",null,c.length>1&&l(i("Players"),"players",[["",w("numbers of players","All")],...c.map(
u=>[u,String(u)])]),l(i("Bots"),"bots",[["",w("with or without bots","All")],["false",i("Without")],["true",i("With")]]),
l(i("Stakes"),"rated",[["",w("matches","All")],["true",w("matches","Rated")],["false",w("matches","Unrated")]])),r("div.\
cards",null,a()))}}function Hi(t,e,n){let o=(l,c)=>g(E(`/v1/stats/${l}`,{game:t,...e,...c}),{signal:n}),s=Yn({game:t,...e},
n),a=Promise.all([o("leaderboard",{limit:20}),...["sides","lengths","points","series","picks","activity"].map(l=>o(l))]);
return xt(a,([l,c,u,m,h,p,d])=>[st(i("Leaderboard"),null,Oi(l)),Ci(t,c),Ni(t,u),Ii(m),Li(h),Ri(t,p),Bi(d),st(i("Latest m\
atches"),null,s())])}var ou=/^(localhost|127(\.\d+){3}|\[::1\])$/,jn=t=>E(`#/tables/${t.id}`,{code:t.invitation_code});function Vi(t){let e=location.
origin+location.pathname+jn(t);async function n(o){o.currentTarget.previousElementSibling.select();let s=navigator.clipboard?
await navigator.clipboard.writeText(e).then(()=>!0,()=>!1):document.execCommand("copy");A({text:s?i("The link is copied."):
i("The link is selected, ready for you to copy.")})}return r("div.field",null,r("span",null,i("Send this link to your fr\
iends")),r("div.row.invitation",null,r("input",{readonly:!0,"aria-label":i("Invitation link"),value:e}),r("button.primar\
y",{onclick:v(n)},i("Copy"))),ou.test(location.hostname)&&r("small",null,i("This link works only on this computer. For o\
thers, play at the server's network address.")),t.invitation_code&&r("small",null,I("Or tell them the code {code}.",{code:r(
"code",{translate:"no"},t.invitation_code)})))}var ru=1e3,su={host_left:i("The host has left."),declined:i("One of the invited players has declined."),expired:i("It st\
ood open for too long."),start_failed:i("The server could not start its match. Please open another.")};async function Yi({
parts:[t],query:e,signal:n}){let o=`/v1/tables/${t}`,s=e.get("code")?{invitation_code:e.get("code")}:{},a=await g(E(o,s),
{signal:n}),l=L(a.game),c=()=>a.seats.some(({player:R})=>R&&R===b()?.id),u=()=>a.seats.some(R=>R.open&&!R.reserved_for),
m=()=>a.seats.some(R=>R.reserved_for&&R.reserved_for===b()?.id),h;function p(){return c()||m()||a.host===b()?.id?(h??=new St(
t,n),h.isThere&&r("section.panel.column",null,r("h2",null,w("noun","Chat")),h.view())):null}function d(R){return(a.status===
"open"||R.status!=="open")&&(a=R),n.aborted?!0:(a.match_url&&c()?location.replace(P(a)):a.invitation_code&&location.hash!==
jn(a)&&location.hash.includes(t)&&history.replaceState(null,"",jn(a)),!!a.match_url||a.status==="cancelled")}d(a)||nt(E(
o,s),ru,n,d).catch(_);async function y(){await Z(),d(await M(`${o}/join`,s)),ot()}async function T(){await(a.host===b()?.
id?C("DELETE",o):M(`${o}/leave`)),location.hash="#/",ot()}function k(){let R=a.host===b()?.id,S=a.rematch_of?i("Accept t\
he rematch"):i("Accept the challenge");return r("div.row",null,a.seat===null&&(m()||u())&&r("button.primary",{onclick:v(
y)},m()?S:i("Join the table")),R&&u()&&r("button",{onclick:v(async()=>d(await M(`${o}/fill`,{})))},i("Fill up with bots")),
(R||m()||a.seat!==null)&&r("button.quiet",{onclick:v(T)},R?i("Cancel the table"):m()?i("Decline"):i("Leave")))}function it(){
return a.status==="started"?c()?r("p.loading",{role:"status"},i("The match is starting…")):iu(a):a.status==="open"?[(c()||
a.host===b()?.id)&&u()&&Vi(a),k(),!c()&&ji()]:[r("p.trouble",{role:"alert"},i("This table was cancelled.")," ",su[a.reason]),
r("a",{href:"#/"},i("Back to the hall"))]}return{title:()=>i("A table of {game}",{game:l}),view:()=>r("div.page.narrow",
null,r("section.panel.column.covered.slim",null,ht(a.game),r("h1",null,a.rematch_of?i("{game}: a rematch",{game:l}):l),re(
a),it(),r("ol.benches",{"aria-label":i("Seats"),"aria-live":"polite"},a.seats.map(au)),a.status==="open"&&r("small",null,
We(a.clock),a.random_seating&&[" ",i("The seats are drawn by lot at the start.")])),p())}}var ji=()=>Qt()&&r("small",null,
I("Have an account? {link}.",{link:r("a",{href:Nt()},w("request","Sign in"))}));function iu(t){return[r("p.caution",{role:"\
alert"},i("This table is full, and its match has started without you."),t.private&&[" ",i("It is private, so it cannot b\
e watched.")]),r("div.row",null,t.match_url&&!t.private&&r("a.button.primary",{href:P(t)},i("Watch")),r("a.button",{href:`\
#/games/${t.game}?with=friends`},i("Open a table of your own"))),ji()]}function au(t,e,n){let o=t.player&&t.player===b()?.
id,s=t.open?i("Waiting…"):o?i("You"):"connected"in t&&[ee(!0),i("Connected")];return r("li",{class:t.open&&"open"},X(e,
W({seats:n})[e]),s&&r("small",null,s))}var Uo=matchMedia("(prefers-color-scheme: dark)");function Ui(){document.documentElement.dataset.theme=B("theme")??"",f()}
var Gi=()=>B("theme")?B("theme")==="dark":Uo.matches;function lu(){let t=!Gi();V("theme",t===Uo.matches?null:t?"dark":"l\
ight"),Ui()}document.documentElement.dataset.theme=B("theme")??"";Uo.addEventListener("change",Ui);function zi(){let t=b(),
e=F.matches.filter(o=>o.your_turn&&!location.hash.includes(o.id)),n=(o,s,a)=>r("a",{href:o,class:a,"aria-current":location.
hash.startsWith(o)?"page":null},s);return r("header.beam",null,r("a.brand.abridged",{href:"#/","aria-label":i("meadhall:\
 the hall")},r("img",{src:"/client/icon.svg",alt:""}),r("span",null,"meadhall")),r("nav",{"aria-label":i("Main")},e.length>
0&&r("a.your-turn",{href:P(e[0])},w("short","Your turn")," ",r("b",null,e.length)),cu(),n("#/stats",[uu(),r("span",null,
i("Statistics"))],"to-statistics"),t?n("#/account",r("bdi",null,t.name||i("Account")),"abridged"):n(Nt(),w("heading","Si\
gn in")),pr(),r("button.quiet",{"aria-label":i("Dark theme"),title:i("Light or dark"),"aria-pressed":Gi(),onclick:lu},mu())))}
function cu(){let t=Or(),e=t?i("People: {count} new",{count:t}):i("People");return r("a.to-people",{href:"#/people","ari\
a-label":e,title:e,"aria-current":location.hash==="#/people"?"page":null},r("svg",{viewBox:"0 0 22 20",width:22,height:20,
"aria-hidden":!0,fill:"currentColor"},r("circle",{cx:8,cy:6,r:3.6}),r("circle",{cx:16,cy:7,r:2.8}),r("path",{d:"M1 18a7 \
7 0 0 1 14 0zM16.5 18a8.5 8.5 0 0 0-2.3-6.2A5.2 5.2 0 0 1 21.5 18z"})),Ee(t))}var uu=()=>r("svg",{viewBox:"0 0 20 20",width:20,
height:20,"aria-hidden":!0,fill:"currentColor"},r("path",{d:"M2 18v-7h4v7zM8 18V3h4v15zM14 18V7h4v11z"}));function mu(){
return r("svg",{viewBox:"0 0 20 20",width:20,height:20,"aria-hidden":!0,fill:"currentColor"},r("circle",{cx:10,cy:10,r:8,
fill:"none",stroke:"currentColor","stroke-width":2}),r("path",{d:"M10 2a8 8 0 0 1 0 16z"}))}var Ki=()=>r("footer",null,I(
"All that these pages do, they do through {api}.",{api:r("a",{href:"/docs",hreflang:"en"},i("the public API"))}));var hu=new Map(Object.entries({"":cs,account:Yr,chats:Gr,games:rs,match:Ei,people:Mi,players:$i,queue:Di,replay:qi,"sign\
-in":Zt,stats:Wi,tables:Yi})),Xi={title:()=>"",view:()=>r("p.loading",{role:"status"},i("One moment…"))},pu=["match_no\
t_found","table_not_found","token_required"],zo=Xi,Zi=0,Qi=new AbortController;async function Ko(){Qi.abort();let{signal:t}=Qi=
new AbortController,[e,n]=location.hash.slice(2).split("?"),[o,...s]=e.split("/"),a=s.every(l=>/^[\w-]*$/.test(l))&&hu.get(
o);Go(a?Xi:Ji(i("There is no such page.")));for(let l=1;a&&!t.aborted;l++)try{await dr();let c=await a({parts:s,query:new URLSearchParams(
n),signal:t});return t.aborted||Go(c)}catch(c){if(t.aborted)return;let u=Pt(c),m=c instanceof N&&pu.includes(c.code);if(Go(
Ji(jt(c)?i("{trouble} Trying again…",{trouble:u}):u,m)),!jt(c))return;await ut(fr(l,c.retryAfterS),t)}}function Go(t){
zo=t,Zi+=1,f()}function Ji(t,e=!1){return{title:()=>"",view:()=>r("div.page.narrow",null,r("section.panel.column",null,r(
"h1",null,i("This page cannot be shown")),r("p",{role:"alert"},t),r("div.row",null,r("a.button.primary",{href:"#/"},i("B\
ack to the hall")),e&&Qt()&&r("a.button",{href:Nt()},i("Sign in")),r("button",{onclick:()=>location.reload()},i("Reload")))))}}
function fu(t){scrollTo(0,0),(document.activeElement===document.body||document.activeElement?.closest(".beam"))&&t.focus(
{preventScroll:!0})}function du(){return document.title=[zo.title(),"meadhall"].filter(Boolean).join(" · "),[zi(),Fr(),
r("main",{key:Zi,tabindex:-1,mounted:fu},zo.view()),Ki(),br(),mr()]}document.querySelector("meta[name=description]")?.setAttribute(
"content",i("Board games with hidden information, against friends or bots."));addEventListener("hashchange",Ko);kr(t=>{oo(),
(t||b()&&location.hash.startsWith("#/match/"))&&Ko()});oo();ir(document.getElementById("app"),du);Ko().then(hr);
