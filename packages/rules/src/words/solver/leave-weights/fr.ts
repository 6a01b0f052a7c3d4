/** Points for each of `leaveTerms`. Written by scripts/fit-leaves.ts. */
export const fr = `
?=25.7 ??=9 A=1.5 AA=-5 AAA=-6.9 B=-5.1 BB=-9.6 C=1.4 CC=-6.7 D=-5.3 DD=-11.4 DDD=-1.2 E=0.7 EE=-1.7 EEE=-5.7 F=-5.5
FF=-6.2 G=-7.6 GG=-11.3 H=-6.4 HH=-9 I=-0.3 II=-6 III=-9.3 J=-4.7 K=-3.8 L=-4.2 LL=-7.8 LLL=-8.8 M=-4.5 MM=-8.5
MMM=-4.4 N=-1.5 NN=-7.4 NNN=-6.9 O=-3.2 OO=-10.3 OOO=-8.4 P=-3.6 PP=-6.3 Q=-13.1 R=2.4 RR=-5.7 RRR=-13.2 S=4.8 SS=-0.9
SSS=0.3 T=-0.4 TT=-4.8 TTT=-5.4 U=-3.5 UU=-10.9 UUU=-9.2 V=-5.7 VV=-10.3 W=-18.8 X=4 Y=-1.6 Z=8.6 ?A=-0.3 ?B=1.1
AB=1.5 ?C=0.2 AC=0.8 BC=-3.9 ?D=0.5 AD=0.7 BD=-3.3 CD=-2.4 ?E=0.7 AE=-0.2 BE=0.4 CE=0.9 DE=0.9 AF=-0.4 BF=-3 CF=-4
DF=-1.4 EF=0.3 ?G=1 AG=1.9 BG=-3.4 CG=-4 EG=1.2 FG=0.2 ?H=1.3 AH=0.5 BH=-0.3 CH=7.7 DH=0.1 EH=-0.8 FH=-3.2 GH=-1.7
?I=0.1 AI=2.1 BI=-1.9 CI=-1.6 DI=-0.5 EI=2 FI=1.9 GI=0.5 HI=-0.6 ?J=-0.6 AJ=-0.1 BJ=-1.1 CJ=-2.7 DJ=-1.1 FJ=-1.6 GJ=1
HJ=-0.5 IJ=-2.5 ?K=-1.6 AK=-0.4 BK=2.5 CK=1.8 DK=-0.2 EK=-2.9 FK=1.4 GK=-1.4 HK=3.4 IK=-0.4 JK=1.4 ?L=0.3 AL=1.2
BL=1.9 CL=1.7 DL=-2.1 EL=1.2 FL=2.2 GL=3.3 HL=-0.2 IL=0.2 JL=-1.2 KL=0.9 ?M=0.4 AM=1 BM=-0.8 CM=-1.3 DM=-1.2 EM=0.2
FM=0.5 GM=-1.3 HM=0.1 IM=-0.1 JM=-1.5 KM=-1.6 LM=-0.5 ?N=0.4 AN=1.1 BN=-0.6 CN=0.5 DN=-0.1 EN=1.4 FN=0.1 GN=0.5
HN=-1.4 IN=1.1 JN=1.5 KN=-0.8 LN=-1.3 MN=-0.3 ?O=0.7 AO=-1.7 BO=1.6 CO=0.8 DO=1.1 EO=-0.9 FO=-1.6 GO=1.2 HO=-0.9
IO=0.6 JO=1.2 KO=-1.3 LO=1.4 MO=-0.2 NO=2.5 ?P=0.5 AP=1.3 BP=-5.4 CP=-1.7 DP=-1.5 EP=1.5 FP=-2.8 GP=-2.8 HP=1.1 IP=0.9
JP=-0.6 KP=-0.5 LP=0.9 MP=-2.2 NP=-1.7 OP=1.9 ?Q=0.5 AQ=-2.9 BQ=-1 CQ=0.3 DQ=0.3 EQ=-2 FQ=-1 GQ=-2.9 HQ=-0.6 IQ=-1.1
JQ=-2.4 KQ=-1.2 LQ=-0.4 MQ=-1.9 NQ=-2.6 OQ=-1.4 PQ=-2 ?R=-0.7 AR=1.4 BR=1 CR=0.6 DR=0.5 ER=2.6 FR=1.9 GR=0.3 HR=1.1
JR=-2.8 KR=0.5 LR=-1.8 MR=-1 NR=-0.5 OR=-0.1 PR=-0.1 QR=-3.4 ?S=-0.8 AS=0.8 BS=-0.2 CS=1 DS=-1.1 ES=1.5 FS=1 GS=-0.1
HS=0.4 IS=1.1 JS=-0.1 KS=1.3 LS=1 MS=0.3 NS=0.3 OS=0.1 PS=-0.7 QS=-2.7 RS=0.3 AT=0.9 BT=0.1 CT=-0.9 DT=-0.6 ET=1.3
FT=0.1 GT=-2.1 HT=-0.6 IT=0.9 JT=-1 KT=-0.2 LT=-0.4 MT=-0.2 NT=2.5 PT=0.7 QT=-1.3 RT=1.3 ST=0.2 ?U=0.7 AU=0.1 BU=0.8
CU=-1.6 DU=-0.3 EU=2 FU=1.4 GU=-0.5 HU=0.7 IU=-0.1 JU=5.2 KU=-1 LU=0.2 MU=-0.3 NU=-2.1 OU=1.3 PU=-0.3 QU=11.6 RU=-0.7
SU=1.2 TU=0.6 ?V=-1.4 AV=1.2 BV=-1.8 CV=-2.9 DV=-2 EV=1.6 FV=-4.6 GV=-1.6 HV=-0.7 IV=0.5 JV=0.6 KV=-1.3 LV=0.3 MV=-5.3
NV=-0.5 OV=0.1 PV=-2.3 QV=-2 RV=-0.1 SV=0.4 TV=0.4 UV=-0.3 ?W=-2.5 AW=-2.4 BW=-0.9 DW=3.2 EW=-3.5 FW=-1.3 GW=4.2
HW=7.7 IW=-3.1 JW=3.3 KW=5.7 LW=2.8 MW=0.6 NW=0.8 OW=1.4 PW=3.2 QW=7.9 RW=-1 SW=-0.6 TW=0.7 UW=-2.7 VW=1.1 ?X=-1.4
AX=0.2 BX=-1.2 CX=-0.3 DX=-1.2 EX=1.2 FX=3.7 HX=-0.2 IX=-0.1 JX=-2.9 KX=-1.3 LX=-3.4 MX=-1.7 NX=-1.2 OX=-0.9 PX=0.9
QX=0.1 RX=-2.6 SX=-1.2 TX=-1.5 UX=3 VX=1.1 WX=0.5 ?Y=-0.5 AY=1.9 BY=-4.2 CY=-3.1 DY=-0.2 EY=0.4 FY=-1 GY=0.3 HY=2
IY=-1.5 JY=-3.2 KY=2 LY=-2.1 NY=0.7 OY=4.3 PY=1.4 QY=-2 RY=-2.3 SY=-2.3 TY=-2.4 VY=-2 WY=-1.7 XY=3.1 ?Z=-0.9 AZ=-2.2
BZ=0.6 CZ=-1.2 DZ=1.2 EZ=1.9 FZ=1.3 GZ=1.5 HZ=1.2 IZ=1 JZ=0.7 KZ=-2.1 LZ=-1.4 MZ=-1.4 NZ=-2.3 OZ=-2.8 PZ=0.2 QZ=0.6
RZ=-2.1 SZ=-1 TZ=-2.8 UZ=-0.6 WZ=-0.5 XZ=-3.1 YZ=-2.5 0v2c=-0.6 0v3c=-3.2 0v4c=-5.6 0v5c=-9.5 0v6c=-17.2 1v0c=2.1
1v1c=2.8 1v2c=1.6 1v3c=0.1 1v4c=-3.5 1v5c=-6.4 2v0c=2.3 2v1c=3.1 2v2c=3.1 2v3c=1.6 2v4c=-3.7 3v0c=0.3 3v1c=1.6
3v2c=2.9 3v3c=3.1 4v0c=-3.1 4v1c=-2 4v2c=-0.3 5v0c=-8.1 5v1c=-4.8 6v0c=-4.5
`;
