var Y=Object.defineProperty;var pt=(t,e)=>{for(var n in e)Y(t,n,{get:e[n],enumerable:!0})};var P="http://www.w3.org/2000/svg",v=["value","checked"],R=new WeakMap;function p(t,e,...n){let[o,...s]=t.split("."),l=[
...s,e?.class].flat().filter(Boolean).join(" ");return{tag:o,props:{...e,class:l||null},children:n}}function ht(t,e){let n=document.
activeElement;B(t,[e]),n!==document.activeElement&&n?.isConnected&&document.activeElement===document.body&&n.focus({preventScroll:!0})}
function B(t,e){let n=R.get(t)??new Map,o=G(e,"",new Map);for(let[d,{node:a}]of n)o.has(d)||a.remove();let s=new Map,l=t.
firstChild;for(let[d,a]of o){let u=n.get(d),m=u?.node??tt(t,a);m===l?l=m.nextSibling:t.insertBefore(m,l),typeof a=="stri\
ng"?(m.data!==a&&(m.data=a),s.set(d,{node:m})):(a!==u?.tag&&et(m,a,u?.tag.props),s.set(d,{node:m,tag:a}))}R.set(t,s)}function G(t,e,n){
return t.forEach((o,s)=>{if(Array.isArray(o))G(o,`${e}${s}.`,n);else if(typeof o=="string"||typeof o=="number")n.set(`${e}${s}`,
String(o));else if(o&&typeof o=="object"&&"tag"in o){let l=`${o.tag} ${o.props.key===void 0?e+s:`#${o.props.key}`}`;for(;n.
has(l);)l+="+";n.set(l,o)}}),n}function tt(t,e){return typeof e=="string"?document.createTextNode(e):e.tag==="svg"||t.namespaceURI===
P&&t.localName!=="foreignObject"?document.createElementNS(P,e.tag):document.createElement(e.tag)}function et(t,{props:e,
children:n},o){for(let s in{...o,...e})e[s]!==o?.[s]&&nt(t,s,e[s],o?.[s]);B(t,n);for(let s of v)s in e&&e[s]!==o?.[s]&&(t[s]=
e[s]);o||e.mounted?.(t)}function nt(t,e,n,o){if(!(e==="key"||e==="mounted"||v.includes(e)))if(e.startsWith("on"))o&&t.removeEventListener(
e.slice(2),o),n&&t.addEventListener(e.slice(2),n);else if(e==="style")for(let s in{...o,...n})n?.[s]!==o?.[s]&&t.style.setProperty(
s,n?.[s]??"");else n==null||n===!1&&!e.startsWith("aria-")?t.removeAttribute(e):t.setAttribute(e,n===!0&&!e.startsWith("\
aria-")?"":n)}import{pause as st}from"/client/generated/meadhall-client.js";var U=history.state??{};history.replaceState(null,"");var b=new Map(U.unsaved),yt=U.kept;function xt(t,e){history.replaceState(
{unsaved:[...b],kept:e},"",t),location.reload()}function V(t){if(b.has(t))return b.get(t);try{return JSON.parse(localStorage.
getItem(`meadhall.${t}`)??"null")}catch{return null}}function wt(t,e){try{e===null?localStorage.removeItem(`meadhall.${t}`):
localStorage.setItem(`meadhall.${t}`,JSON.stringify(e))}catch{b.set(t,e)}}var E={language:"en",locale:null,languages:{en:"English"},plurals:"",messages:{}},w=class{constructor(e,n){this.forms=e,
this.inForm=n}toString(){return this.inForm("")}},M=t=>t.charAt(0).toUpperCase()+t.slice(1);function _({locale:t,plurals:e,
messages:n}){let o=t??"en-GB",s=new Intl.NumberFormat(o),l=new Intl.ListFormat(o),d=new Intl.ListFormat(o,{type:"disjunc\
tion"});function a(r,c,i){let f=Object.hasOwn(n,r)?n[r]:void 0;if(f===void 0)return{"":ot(c)};if(typeof f=="string")return{
"":[f]};if(i===void 0)return f[0];let x=Math.abs(i);return f[Number(e[x<200?x:100+x%100]??f.length-1)]}function u(r,c){return r instanceof
w?r.inForm(c):Array.isArray(r)?l.format(r.map(i=>u(i,c))):typeof r=="number"?s.format(r):String(r)}function m({form:r="",
is_capital:c,choices:i,elision:f},x){let O=X=>String(x instanceof w&&x.forms[X]?.[0]||""),L=i?i[O(r)]??Object.values(i).
at(-1):u(x,r),q=O("elides")&&!i?O("elides")==="yes":rt(L);return(f?.[Number(q)]??"")+(c?M(L):L)}let g=(r,c)=>new w(r,i=>(r[i]??
r[""]).map(f=>typeof f=="string"?f:m(f,c[f.name])).join("")),C=(r,c={})=>g(a(r,r),c),F=(r,c,i)=>g(a(`${r}\0`,Math.abs(i.
count)===1?r:c,i.count),i),H=(r,c,i={})=>g(a(`${r}${c}`,c),i);return{locale:o,term:C,termCount:F,termIn:H,say:(...r)=>String(
C(...r)),sayCount:(...r)=>String(F(...r)),sayIn:(...r)=>String(H(...r)),sayParts:(r,c)=>a(r,r)[""].map(i=>{if(typeof i==
"string")return i;let f=c[i.name];return T(f)?[i.elision?.[0],f]:m(i,f)}),listed:r=>u(r,""),either:r=>new w({},c=>d.format(
r.map(i=>u(i,c)))),number:(r,c)=>c?r.toLocaleString(o,c):s.format(r)}}var ot=t=>t.split(/\{(\w+)\}/).map((e,n)=>n%2?{name:e}:
e),T=t=>Array.isArray(t)?t.some(T):Object.hasOwn(Object(t),"tag"),rt=t=>/^([aeiouæœ]|y[^aeiou])/i.test(t.normalize("NF\
D").replace(/\p{M}/gu,""));var at=[0,300,1e3];async function W(t,e){for(let n of at){n&&await st(n);try{let o=await fetch(e?`${t}?lang=${encodeURIComponent(
e)}`:t);if(o.ok)return await o.json()}catch{}}return E}var N=await W("/client/texts.json",new URLSearchParams(location.search).
get("lang")||V("language")),{language:j,languages:It}=N,kt=N===E,{locale:z,say:h,sayCount:Ot,sayIn:y,sayParts:Lt,listed:_t,
either:jt,number:I}=_(N);document.documentElement.lang=j;var it=async t=>_(j==="en"?E:await W(new URL("texts.json",t),j));var A=["M-9 0a9 9 0 1 0 18 0a9 9 0 1 0-18 0z","M0-10 10 0 0 10-10 0z","M-8-8H8V8H-8z","M0-10 10 8H-10z","M-5-8.7H5L10 0 \
5 8.7H-5L-10 0z","M-4-9h8v5h5v8H4v5h-8V4h-5v-8h5z","M0-10 3.2-4 10-3 5 2 6.2 9 0 5.6-6.2 9-5 2-10-3-3.2-4z","M-8-9H8V1Q8\
 7 0 10-8 7-8 1z"],D=t=>`seat-${t%A.length}`;function J(t,e=0,n=0,o=10){return p("path.seat-shape",{class:D(t),d:A[t%A.length],
transform:`translate(${e} ${n}) scale(${o/10})`})}var K=t=>p("svg.seat-mark",{viewBox:"-11 -11 22 22","aria-hidden":!0},
J(t)),ct=(t,e)=>p("span.seat-name",null,K(t),p("bdi",null,e));var k=48;function lt(t,e){let n={stroke:"#24160c","stroke-width":1.4,"stroke-linejoin":"round","stroke-linecap":"round"},
o=a=>p("path",{fill:a.split(" ",1)[0],d:a.slice(a.indexOf(" ")+1)}),s=p("svg.unseen",{key:"sprites","aria-hidden":!0},p(
"defs",null,Object.entries(e).map(([a,u])=>p("g",{id:`${t}-${a}`,...n},u.map(o))))),l=(a,u=0,m=0,g=k)=>p("use",{href:`#${t}\
-${a}`,transform:`translate(${u} ${m}) scale(${g/k})`});return{sheet:s,sprite:l,icon:(...a)=>p(`svg.${t}-icon`,{viewBox:`\
0 0 ${k} ${k}`,"aria-hidden":!0},a.map(u=>l(u)))}}var ft=t=>M(t.replace(/[_-]/g," ")),Rt=t=>I(t,{useGrouping:"min2"}),vt=t=>t===null?"–":I(t,{style:"percent"}),ut=y("or\
dinal other","{place}th",{place:""})!=="th",mt=new Intl.PluralRules(ut?z:"en",{type:"ordinal"}),Bt=t=>({zero:y("ordinal \
zero","{place}th",{place:t}),one:y("ordinal one","{place}st",{place:t}),two:y("ordinal two","{place}nd",{place:t}),few:y(
"ordinal few","{place}rd",{place:t}),many:y("ordinal many","{place}th",{place:t}),other:y("ordinal other","{place}th",{place:t})})[mt.
select(t)],Q=(t,e)=>I(t,{style:"unit",unit:e,unitDisplay:"long"});function Z(t){let e=Math.max(0,Math.floor(t));return[Math.
floor(e/86400),Math.floor(e/3600)%24,Math.floor(e/60)%60,e%60]}function $(t,e=4){let n=Z(t),[o,s,l,d]=n,a=[Q(o,"day"),Q(
s,"hour"),h("{minutes} min",{minutes:l}),h("{seconds} s",{seconds:d})],u=n.findIndex(Boolean);return a.filter((m,g)=>n[g]&&
g<u+e).join(" ")||a[3]}var S=t=>$(t).replace(/(\d) /g,"$1 "),Gt=t=>S(t<3600?t:t-t%60);function Ut(t){let[e,n,o,s]=Z(t);
if(e)return h("{days}d {hours}h",{days:e,hours:n});let l=d=>String(d).padStart(2,"0");return`${n?`${n}:${l(o)}`:o}:${l(s)}`}
function Vt({per_decision_s:t,bank_s:e=0,increment_s:n}){return t?h("{time} a decision",{time:$(t)}):n?`${$(e)} + ${$(n)}`:
h("{time} each",{time:$(e)})}function Tt({per_decision_s:t,bank_s:e=0,increment_s:n}){return t?h("Each player has {time}\
 for every decision.",{time:S(t)}):n?h("Each player has {time} for the whole match, and gains {more} with every decision\
.",{time:S(e),more:S(n)}):h("Each player has {time} for the whole match.",{time:S(e)})}var Wt=t=>new Date(t).toLocaleDateString(
z,{day:"numeric",month:"short"});var Jt=(t,e,n=`${e}s`)=>`${t.toLocaleString("en")} ${t===1?e:n}`,Kt=t=>new Intl.ListFormat("en-GB").format(t),Qt=t=>`${t}${[
"st","nd","rd"][t-1]??"th"}`;export{pt as a,p as b,ht as c,yt as d,xt as e,V as f,wt as g,M as h,j as i,It as j,kt as k,z as l,h as m,Ot as n,y as o,
Lt as p,_t as q,jt as r,I as s,it as t,ft as u,Rt as v,vt as w,Bt as x,$ as y,Gt as z,Ut as A,Vt as B,Tt as C,Wt as D,D as E,
J as F,K as G,ct as H,lt as I,Jt as J,Kt as K,Qt as L};
