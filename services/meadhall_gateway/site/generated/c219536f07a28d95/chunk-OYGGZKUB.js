var oe=Object.defineProperty;var je=(t,e)=>{for(var n in e)oe(t,n,{get:e[n],enumerable:!0})};var wt="http://www.w3.org/2000/svg",xt=["value","checked"],X=new WeakMap,_t=new Map;function s(t,e,...n){let{name:o,classes:a}=_t.
get(t)??re(t),c=e?.class?[a,e.class].flat().filter(Boolean).join(" "):a;return{tag:o,props:{...e,class:c||null},children:n}}
function re(t){let[e,...n]=t.split("."),o={name:e,classes:n.filter(Boolean).join(" ")};return _t.set(t,o),o}function Et(t,e){
let n=document.activeElement;kt(t,[e]),n!==document.activeElement&&n?.isConnected&&document.activeElement===document.body&&
n.focus({preventScroll:!0})}function kt(t,e){let n=X.get(t)??new Map,o=St(e,"",new Map);for(let[y,{node:l}]of n)o.has(y)||
l.remove();let a=new Map,c=t.firstChild;for(let[y,l]of o){let d=n.get(y),g=d?.node??ae(t,l);g===c?c=g.nextSibling:t.insertBefore(
g,c),typeof l=="string"?(g.data!==l&&(g.data=l),a.set(y,{node:g})):(l!==d?.tag&&se(g,l,d?.tag.props),a.set(y,{node:g,tag:l}))}
X.set(t,a)}function St(t,e,n){return t.forEach((o,a)=>{if(Array.isArray(o))St(o,`${e}${a}.`,n);else if(typeof o=="string"||
typeof o=="number")n.set(`${e}${a}`,String(o));else if(o&&typeof o=="object"&&"tag"in o){let c=`${o.tag} ${o.props.key===
void 0?e+a:`#${o.props.key}`}`;for(;n.has(c);)c+="+";n.set(c,o)}}),n}function ae(t,e){return typeof e=="string"?document.
createTextNode(e):e.tag==="svg"||t.namespaceURI===wt&&t.localName!=="foreignObject"?document.createElementNS(wt,e.tag):document.
createElement(e.tag)}function se(t,{props:e,children:n},o){for(let a in o)a in e||bt(t,a,void 0,o[a]);for(let a in e)e[a]!==
o?.[a]&&bt(t,a,e[a],o?.[a]);(n.length||X.has(t))&&kt(t,n);for(let a of xt)a in e&&e[a]!==o?.[a]&&(t[a]=e[a]);o||e.mounted?.(
t)}function bt(t,e,n,o){if(!(e==="key"||e==="mounted"||xt.includes(e)))if(e.startsWith("on"))o&&t.removeEventListener(e.
slice(2),o),n&&t.addEventListener(e.slice(2),n);else if(e==="style")for(let a in{...o,...n})n?.[a]!==o?.[a]&&t.style.setProperty(
a,n?.[a]??"");else n==null||n===!1&&!e.startsWith("aria-")?t.removeAttribute(e):t.setAttribute(e,n===!0&&!e.startsWith("\
aria-")?"":n)}import{pause as le}from"/client/generated/meadhall-client.js";var vt=history.state??{};history.replaceState(null,"");var C=new Map(vt.unsaved),Be=vt.kept;function ze(t,e){history.replaceState(
{unsaved:[...C],kept:e},"",t),location.reload()}function x(t){if(C.has(t))return C.get(t);try{return JSON.parse(localStorage.
getItem(`meadhall.${t}`)??"null")}catch{return null}}function F(t,e){try{e===null?localStorage.removeItem(`meadhall.${t}`):
localStorage.setItem(`meadhall.${t}`,JSON.stringify(e))}catch{C.set(t,e)}}var R={language:"en",locale:null,languages:{en:"English"},plurals:"",messages:{}},v=class{constructor(e,n){this.forms=e,
this.inForm=n}toString(){return this.inForm("")}},D=t=>t.charAt(0).toUpperCase()+t.slice(1);function Tt(t,e){let n;return{
format:o=>(n??=new Intl.ListFormat(t,{type:e})).format(o)}}function tt({locale:t,plurals:e,messages:n}){let o=t??"en-GB",
a=new Intl.NumberFormat(o),c=Tt(o,"conjunction"),y=Tt(o,"disjunction");function l(i,m,u){let p=Object.hasOwn(n,i)?n[i]:void 0;
if(p===void 0)return{"":ie(m)};if(typeof p=="string")return{"":[p]};if(u===void 0)return p[0];let k=Math.abs(u);return p[Number(
e[k<200?k:100+k%100]??p.length-1)]}function d(i,m){return i instanceof v?i.inForm(m):Array.isArray(i)?c.format(i.map(u=>d(
u,m))):typeof i=="number"?a.format(i):String(i)}function g({form:i="",is_capital:m,choices:u,elision:p},k){let J=ne=>String(
k instanceof v&&k.forms[ne]?.[0]||""),Z=u?u[J(i)]??Object.values(u).at(-1):d(k,i),ee=J("elides")&&!u?J("elides")==="yes":
ce(Z);return(p?.[Number(ee)]??"")+(m?D(Z):Z)}let b=(i,m)=>new v(i,u=>(i[u]??i[""]).map(p=>typeof p=="string"?p:g(p,m[p.name])).
join("")),ht=(i,m={})=>b(l(i,i),m),gt=(i,m,u)=>b(l(`${i}\0`,Math.abs(u.count)===1?i:m,u.count),u),yt=(i,m,u={})=>b(l(`${i}\
${m}`,m),u);return{locale:o,term:ht,termCount:gt,termIn:yt,say:(...i)=>String(ht(...i)),sayCount:(...i)=>String(gt(...i)),
sayIn:(...i)=>String(yt(...i)),sayParts:(i,m)=>l(i,i)[""].map(u=>{if(typeof u=="string")return u;let p=m[u.name];return Mt(
p)?[u.elision?.[0],p]:g(u,p)}),listed:i=>d(i,""),either:i=>new v({},m=>y.format(i.map(u=>d(u,m)))),number:(i,m)=>m?i.toLocaleString(
o,m):a.format(i)}}var ie=t=>t.split(/\{(\w+)\}/).map((e,n)=>n%2?{name:e}:e),Mt=t=>Array.isArray(t)?t.some(Mt):Object.hasOwn(
Object(t),"tag"),ce=t=>/^([aeiouæœ]|y[^aeiou])/i.test(t.normalize("NFD").replace(/\p{M}/gu,""));var ue=[0,300,1e3];async function $t(t,e){for(let n of ue){n&&await le(n);try{let o=await fetch(e?`${t}?lang=${encodeURIComponent(
e)}`:t);if(o.ok)return await o.json()}catch{}}return R}var et=await $t("/client/texts.json",new URLSearchParams(location.
search).get("lang")||x("language")),{language:_,languages:Qe}=et,Lt=et===R,{locale:j,say:r,sayCount:A,sayIn:w,sayParts:Ot,
listed:Ke,either:Je,number:H}=tt(et);document.documentElement.lang=_;var me=async t=>tt(_==="en"?R:await $t(new URL("tex\
ts.json",t),_));var nt=["M-9 0a9 9 0 1 0 18 0a9 9 0 1 0-18 0z","M0-10 10 0 0 10-10 0z","M-8-8H8V8H-8z","M0-10 10 8H-10z","M-5-8.7H5L10 0\
 5 8.7H-5L-10 0z","M-4-9h8v5h5v8H4v5h-8V4h-5v-8h5z","M0-10 3.2-4 10-3 5 2 6.2 9 0 5.6-6.2 9-5 2-10-3-3.2-4z","M-8-9H8V1Q\
8 7 0 10-8 7-8 1z"],At=t=>`seat-${t%nt.length}`;function It(t,e=0,n=0,o=10){return s("path.seat-shape",{class:At(t),d:nt[t%
nt.length],transform:`translate(${e} ${n}) scale(${o/10})`})}var Nt=t=>s("svg.seat-mark",{viewBox:"-11 -11 22 22","aria-\
hidden":!0},It(t)),fe=(t,e)=>s("span.seat-name",null,Nt(t),s("bdi",null,e));var W=48;function pe(t,e){let n={stroke:"#24160c","stroke-width":1.4,"stroke-linejoin":"round","stroke-linecap":"round"},
o=l=>s("path",{fill:l.split(" ",1)[0],d:l.slice(l.indexOf(" ")+1)}),a=s("svg.unseen",{key:"sprites","aria-hidden":!0},s(
"defs",null,Object.entries(e).map(([l,d])=>s("g",{id:`${t}-${l}`,...n},d.map(o))))),c=(l,d=0,g=0,b=W)=>s("use",{href:`#${t}\
-${l}`,transform:`translate(${d} ${g}) scale(${b/W})`});return{sheet:a,sprite:c,icon:(...l)=>s(`svg.${t}-icon`,{viewBox:`\
0 0 ${W} ${W}`,"aria-hidden":!0},l.map(d=>c(d)))}}var I=t=>D(t.replace(/[_-]/g," ")),an=t=>H(t,{useGrouping:"min2"}),sn=t=>t===null?"–":H(t,{style:"percent"}),de=w("ord\
inal other","{place}th",{place:""})!=="th",he=new Intl.PluralRules(de?j:"en",{type:"ordinal"}),cn=t=>({zero:w("ordinal z\
ero","{place}th",{place:t}),one:w("ordinal one","{place}st",{place:t}),two:w("ordinal two","{place}nd",{place:t}),few:w(
"ordinal few","{place}rd",{place:t}),many:w("ordinal many","{place}th",{place:t}),other:w("ordinal other","{place}th",{place:t})})[he.
select(t)],Pt=(t,e)=>H(t,{style:"unit",unit:e,unitDisplay:"long"});function Ct(t){let e=Math.max(0,Math.floor(t));return[
Math.floor(e/86400),Math.floor(e/3600)%24,Math.floor(e/60)%60,e%60]}function T(t,e=4){let n=Ct(t),[o,a,c,y]=n,l=[Pt(o,"d\
ay"),Pt(a,"hour"),r("{minutes} min",{minutes:c}),r("{seconds} s",{seconds:y})],d=n.findIndex(Boolean);return l.filter((g,b)=>n[b]&&
b<d+e).join(" ")||l[3]}var M=t=>T(t).replace(/(\d) /g,"$1 "),ln=t=>M(t<3600?t:t-t%60);function un(t){let[e,n,o,a]=Ct(t);
if(e)return r("{days}d {hours}h",{days:e,hours:n});let c=y=>String(y).padStart(2,"0");return`${n?`${n}:${c(o)}`:o}:${c(a)}`}
function mn({per_decision_s:t,per_turn_s:e,bank_s:n=0,increment_s:o}){return e?r("{time} a turn",{time:T(e)}):t?r("{time\
} a decision",{time:T(t)}):o?`${T(n)} + ${T(o)}`:r("{time} each",{time:T(n)})}function fn({per_decision_s:t,per_turn_s:e,
bank_s:n=0,increment_s:o}){return e?r("Each player has {time} for a whole turn, however many decisions it takes.",{time:M(
e)}):t?r("Each player has {time} for every decision.",{time:M(t)}):o?r("Each player has {time} for the whole match, and \
gains {more} with every decision.",{time:M(n),more:M(o)}):r("Each player has {time} for the whole match.",{time:M(n)})}var pn=t=>new Date(
t).toLocaleDateString(j,{day:"numeric",month:"short"}),dn=t=>new Date(t).toLocaleString(j,{day:"numeric",month:"short",hour:"\
numeric",minute:"2-digit"});import{ApiError as ge,Client as ye}from"/client/generated/meadhall-client.js";import{ApiError as z,backOffMs as En,pause as q,withQuery as Y}from"/client/generated/meadhall-client.js";var we=3e3,$=new ye(
location.origin,{language:_,retryForMs:we,onTokenRefused:t=>dispatchEvent(new CustomEvent("token-refused",{detail:t}))}),
wn=()=>$.now(),ot=t=>t instanceof ge&&t.isPassing,B=(t,e,n,o)=>$.request(t,e,n,o),L=(t,e)=>B("GET",t,void 0,e),Ft=(t,e,n)=>B(
"POST",t,e,n),Rt=(t,e)=>$.all(L(t,e),e);function bn(t,e){for(let n of["visibilitychange","online","focus","blur"])(n==="\
visibilitychange"?document:window).addEventListener(n,()=>t.wake(),{signal:e})}var be=1500,xe=120,jt=()=>{},U=!1,at=!1,Dt=0,Ht=[];function Sn(t,e){jt=()=>Et(t,e()),addEventListener("pointerdown",()=>rt(
be),!0),addEventListener("pointerup",()=>rt(xe),!0),addEventListener("pointercancel",Bt,!0),addEventListener("click",()=>rt(
0),!0),h()}function h(){U||(U=!0,queueMicrotask(Wt))}function vn(t){Ht.push(t),h()}function Wt(){if(!(!U||at)){U=!1,jt();
for(let t of Ht.splice(0))t()}}function rt(t){at=t>0,clearTimeout(Dt),Dt=setTimeout(Bt,t)}function Bt(){at=!1,Wt()}var E=null,zt=0,qt=null;function st(t,e){return E?.answered(null),new Promise(n=>{E={title:t,body:e,answered:n},zt+=1,h()})}
function it(t){return s("div.row",null,t,s("button",{type:"button",class:t&&"quiet",onclick:()=>V(null)},t?r("Not now"):
r("Close")))}async function On(t,e,n){return!!await st(t,()=>[s("p",null,e),it(s("button.danger",null,n))])}function V(t){
qt?.close(),E?.answered(t),E=null,h()}addEventListener("hashchange",()=>V(null));function An(){let t=e=>{e.preventDefault(),
V(Object.fromEntries(new FormData(e.target,e.submitter)))};return E&&s("dialog.panel",{key:zt,"aria-label":E.title,mounted:e=>(qt=
e).showModal(),oncancel:()=>V(null)},s("form.column",{onsubmit:t},s("h2",null,E.title),E.body()))}var _e=8e3,Yt=r("The server is away for a moment."),Ut=r("That is too long for the server."),N=r("The server had trouble\
 with that."),Ee={stale_decision:r("Too late: the match had moved on."),decision_answered:r("You had already made anothe\
r move there, perhaps on another device."),action_not_on_offer:r("That move is no longer possible."),token_required:r("P\
lease sign in first."),invalid_token:r("You have been signed out."),wrong_password:r("The current password is wrong."),invalid_request:r(
"Something that you entered cannot be used. Check it, and try again."),guests_off:r("This hall takes no guests. Please s\
ign in."),match_not_found:r("There is no such match, or it is private."),match_finished:r("The match has ended."),unreachable:r(
"The server cannot be reached."),unknown_game:r("That game is not played in this hall."),unknown_player:r("There is no s\
uch player."),not_found:r("There is no such page."),service_away:Yt,store_away:Yt,body_too_large:Ut,request_uri_too_long:Ut,
bad_request:N,method_not_allowed:N,internal_error:N,not_json:N,unknown:N,bad_setup:r("This game cannot be played on thos\
e terms. Change them, and try again."),bad_fork:r("You cannot play on from that position in that seat. Choose another."),
player_not_found:r("There is no such player."),ticket_not_found:r("That search for a match is over."),too_many_tickets:r(
"You are looking for too many matches at once. Stop a search first."),too_many_running_matches:r("You have too many matc\
hes, tables and searches at once. End one first."),too_many_registrations:r("Too many guests have come from your network\
. Try again later, or sign in."),too_many_requests:r("That was too much at once for the server. Wait a moment."),too_many_streams:r(
"You have too many tabs of this hall open. Close some."),table_not_found:r("There is no such table. A private one needs \
its whole link, or its code."),tournament_not_found:r("There is no such tournament. A private one needs its whole link.")},
S=[];function G(t){S=[...S.filter(({text:e})=>e!==t.text).slice(-2),t],t.stays||ct(t),h()}function ct(t){document.hasFocus()?
setTimeout(()=>(document.hasFocus()?P:ct)(t),_e):addEventListener("focus",()=>ct(t),{once:!0})}addEventListener("hashcha\
nge",()=>S.filter(({href:t})=>t===location.hash).forEach(P));function Vt(t){lt(t)||G({text:ut(t),isError:!0})}var Gt=()=>S.
filter(({isError:t})=>t).forEach(P),lt=t=>t instanceof DOMException&&t.name==="AbortError";function ut(t){return t instanceof
z?Ee[t.code]??t.message:(console.error(t),r("Something went wrong in this page. Reloading it may help."))}function P(t){
S=S.filter(e=>e!==t),h()}function ke(t){P(t),t.onFollow?.()}function Rn(){return s("div.notices",{"aria-live":"polite"},
S.map(t=>s("div.notice",{key:t.text,class:t.isError&&"error",role:t.isError&&"alert"},t.href?s("a",{href:t.href,onclick:()=>ke(
t)},t.text):s("span",null,t.text),s("button.quiet",{"aria-label":r("Dismiss"),onclick:()=>P(t)},"×"))))}var Se=".*\\S.*",mt=new WeakSet;function ve(t){return async e=>{e.preventDefault();let n=e.currentTarget;if(!mt.has(n)){
mt.add(n),Gt(),n.classList.add("busy");try{await t(e)}catch(o){Vt(o)}finally{mt.delete(n),n.classList.remove("busy"),h()}}}}
var zn=t=>ve(e=>t(Object.fromEntries(new FormData(e.target,e.submitter)),e.target)),Q=(t,e,n)=>s("div.field",null,s("lab\
el",null,s("span",null,t),e),n&&s("small",null,n)),qn=(t,e)=>s("select",t,e.map(([n,o])=>s("option",{key:n,value:String(
n)},o))),Yn=(t,e,n)=>s("label.tick",null,s("input",{type:"checkbox",name:t,checked:n}),e),ft=t=>s("input",{name:"name",required:!0,
maxlength:40,pattern:Se,autocomplete:"nickname",...t}),Un=(t="",e=r("Username"))=>Q(e,ft({name:"username",autocomplete:"\
username",autocapitalize:"none",value:t})),Vn=(t,e,n,o)=>Q(t,s("input",{name:e,type:"password",required:!0,maxlength:1024,
autocomplete:n,...o}));function Te({validity:t,min:e,max:n,minLength:o,step:a}){return t.badInput&&a==="any"?r("Enter a \
number."):t.badInput||t.stepMismatch?r("Enter a whole number."):t.valueMissing?r("Fill in this field."):t.patternMismatch?
r("Enter more than spaces."):t.rangeUnderflow?r("Enter {least} or more.",{least:Number(e)}):t.rangeOverflow?r("Enter {mo\
st} or less.",{most:Number(n)}):t.tooShort?A("Enter at least {count} character.","Enter at least {count} characters.",{count:o}):
""}addEventListener("invalid",({target:t})=>t.setCustomValidity(Te(t)),!0);addEventListener("input",({target:t})=>t.setCustomValidity?.(
""),!0);var O=[];async function Xn(){O.length||O.splice(0,1/0,...await Rt("/v1/games"))}function to(t){let e=O.find(n=>n.id===t);
if(!e)throw new z(404,"unknown_game",r("That game is not played in this hall."));return e}var eo=t=>O.find(e=>e.id===t)?.
name??I(t),Me=t=>O.find(e=>e.id===t)?.labels??{},no=t=>O.find(e=>e.id===t)?.view_by_seat??[],oo=(t,e)=>Me(t).seats?.[e]??
r("Seat {number}",{number:e+1}),ro=t=>s("img.cover",{src:`/client/games/${t}/cover.svg`,alt:"",width:320,height:160}),ao=({
min_players:t,max_players:e})=>t===e?A("{count} player","{count} players",{count:e}):A("{least}–{count} player","{leas\
t}–{count} players",{least:t,count:e}),so=t=>(t.how_to_play.length?t.how_to_play:[t.summary]).map(e=>s("p",null,e)),$e=(t,e="\
match")=>t.match_url.replace(/^\/v1\/games\/(.+)\/matches\//,`#/${e}/$1/`),io=t=>t.match_url?$e(t):`#/tables/${t.id}`;var Qt=1e4,Le=55,Oe=300,Ae=3e3;function ho(t,e){let n=()=>s("p.loading",null,r("One moment…"));return t.then(o=>n=()=>e(
o),o=>{let a=lt(o)?"":ut(o);n=()=>s("p.trouble",{role:"alert"},a)}).then(h),()=>n()}async function go(t,e,n,o){for(;!n.aborted;){
try{let c=o(await L(t,{signal:n,retryForMs:0}));if(h(),c)return}catch(c){if(!n.aborted&&!ot(c))throw c}let a=new AbortController;
document.addEventListener("visibilitychange",()=>a.abort(),{signal:a.signal}),await q(document.hidden?Math.max(e,Qt):e,AbortSignal.
any([n,a.signal])),a.abort()}}function yo(t){let e=!1,n=null;async function o(){for(;e;)e=!1,await t().catch(()=>{});n=null}
return()=>(e=!0,n??=o())}async function wo(t,e,n){for(;!e.aborted;){let o=new AbortController,a=AbortSignal.any([e,o.signal]);
document.addEventListener("visibilitychange",()=>o.abort(),{signal:a});try{document.hidden||n(await L(Y(t(),{wait:Le}),{
signal:a,retryForMs:0})),h(),await q(document.hidden?Qt:Oe,a)}catch(c){if(!a.aborted&&!ot(c))throw c;await q(Ae,a)}o.abort()}}var pt="Deleted player",Kt={random:[r("Random bot"),t=>r("Random bot {number}",{number:t})],easy:[r("Easy bot"),t=>r("Ea\
sy bot {number}",{number:t})],hard:[r("Hard bot"),t=>r("Hard bot {number}",{number:t})]},Ie=t=>Kt[t]?.[0]??I(t),Ne=t=>t===
pt?r("Deleted player"):t,Pe=({name:t,bot:e})=>t?Ne(t):e?Ie(e):r("Open seat");function Eo({seats:t}){let e=t.filter(o=>o.
bot).length>1,n=t.filter(({name:o})=>o===pt).length>1;return t.map((o,a)=>o.name===pt&&n?r("Deleted player {number}",{number:a+
1}):o.bot&&e?Kt[o.bot][1](a+1):Pe(o))}var f=x("player"),Zt=()=>{};$.token=f?.token??null;var Io=()=>f,No=()=>!f||!!f.guest,Ce=()=>location.hash.startsWith("#/\
sign-in")?location.hash:Y("#/sign-in",{then:location.hash.slice(2)||null}),Jt={name:""};function Po(t){Zt=t,addEventListener(
"storage",()=>te(x("player"))),addEventListener("token-refused",({detail:e})=>{e===f?.token&&(G({text:r("You have been s\
igned out.")}),Re())}),f&&Xt()}async function Xt(){try{let t=await L("/v1/me");Fe(t),!Lt&&t.id===f?.id&&(t.language??"en")!==
_&&await B("PATCH","/v1/me",{language:_})}catch{}}function K(t){let e=t&&t.token!==f?.token;F("player",t&&{id:t.id,name:t.
name,token:t.token,guest:t.guest}),te(x("player")),e&&Xt()}function Fe({id:t,name:e,guest:n}){t===f?.id&&K({...f,name:e,
guest:n})}function Co(t){f?.guest&&F("guest",f),K(t)}function Re(){x("guest")?.id===f?.id&&F("guest",null),K(x("guest")),
f&&G({text:r("You are the guest {name} again.",{name:f.name})})}function te(t){let e=f;f=t,$.token=t?.token??null,e?.token!==
t?.token&&Zt(e),h()}async function Fo(){if(f)return;let t=Jt.name.trim()||(await De())?.name;if(!t)throw new DOMException(
"No name was given","AbortError");K({...await Ft("/v1/players",{name:t}),guest:!0}),Jt.name=""}function De(){return st(r(
"What shall we call you?"),()=>[Q(r("Your name"),ft({autofocus:!0}),Ot("Nothing more is needed. Been here before? {link}\
.",{link:s("a",{href:Ce()},w("request","Sign in"))})),it(s("button.primary",null,r("Take a seat")))])}var dt=new Map;function Do(t){if(!dt.has(t)){let e=Object.assign(document.createElement("link"),{rel:"stylesheet",href:t});
dt.set(t,new Promise(n=>e.onload=e.onerror=n)),document.head.append(e)}return dt.get(t)}var Ho=(t,e,n=`${e}s`)=>`${t.toLocaleString("en")} ${t===1?e:n}`,Wo=t=>new Intl.ListFormat("en-GB").format(t),Bo=t=>`${t}${[
"st","nd","rd"][t-1]??"th"}`;export{je as a,s as b,Et as c,Be as d,ze as e,x as f,F as g,D as h,_ as i,Qe as j,Lt as k,j as l,r as m,A as n,w as o,Ot as p,
Ke as q,Je as r,H as s,me as t,$ as u,wn as v,ot as w,B as x,L as y,Ft as z,Rt as A,bn as B,z as C,En as D,q as E,Y as F,
Sn as G,h as H,vn as I,G as J,Vt as K,lt as L,ut as M,Rn as N,ve as O,zn as P,Q,qn as R,Yn as S,ft as T,Un as U,Vn as V,
st as W,it as X,On as Y,An as Z,Io as _,No as $,Ce as aa,Jt as ba,Po as ca,Fe as da,Co as ea,Re as fa,Fo as ga,I as ha,an as ia,
sn as ja,cn as ka,T as la,ln as ma,un as na,mn as oa,fn as pa,pn as qa,dn as ra,O as sa,Xn as ta,to as ua,eo as va,Me as wa,
no as xa,oo as ya,ro as za,ao as Aa,so as Ba,$e as Ca,io as Da,ho as Ea,go as Fa,yo as Ga,wo as Ha,pt as Ia,Ie as Ja,Ne as Ka,
Eo as La,Do as Ma,At as Na,It as Oa,Nt as Pa,fe as Qa,pe as Ra,Ho as Sa,Wo as Ta,Bo as Ua};
